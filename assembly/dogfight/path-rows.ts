// The `paths` table of the entities: what the aircraft to move would find at the end of each path. Its columns are
// worked out for four paths at a time, in the order of src/rulesets/dogfight/entities.ts.
import { Hex } from "../core/hex";
import { Mode, PATHS } from "./actions";
import { EIGHT, Eights, Ends, Prospects } from "./ends";
import { Altitude } from "./manoeuvres";
import { Moves } from "./move-lists";
import { PER_HALF_HEX, PER_HEX } from "./observation";
import { Outlook } from "./outlook";
import { Setup, SIDE_CAPACITY } from "./setup";
import { ShotWorth } from "./shot-worth";
import { Sky, Slots } from "./sky";
import { Threats } from "./threats";

const ROW_BYTES = 15 * 4;
export const PATH_ROWS_BYTES = PATHS * ROW_BYTES;

/** For each place in the outlook's order, as i32: its path's bit, and the offset of its row. */
const BITS = memory.data(4 * PATHS, 16);
const OFFSETS = memory.data(4 * PATHS, 16);
for (let path = 0; path < PATHS; path++) {
  store<i32>(BITS + 4 * Eights.placeOf(path), 1 << path);
  store<i32>(OFFSETS + 4 * Eights.placeOf(path), path * ROW_BYTES);
}

/** For the eight in hand, as i16. */
@unmanaged
class LevelEnds {
  facesEdge: v128;
  toZone: v128;
  distance: v128;
  meAhead: v128;
}

const level = changetype<LevelEnds>(memory.data(<i32>offsetof<LevelEnds>(), 16));

/** Of four paths, from a place in the outlook's order. */
class Four {
  @inline static lanes<Record>(record: Record, field: usize, place: i32): v128 {
    return v128.load16x4_s(changetype<usize>(record) + field + 2 * (place & (EIGHT - 1)));
  }

  @inline static measures(field: usize, place: i32, scale: f32): v128 {
    return f32x4.mul(f32x4.convert_i32x4_s(Four.lanes<LevelEnds>(level, field, place)), f32x4.splat(scale));
  }

  /** All ones for each that is among these. */
  @inline static among(paths: u32, place: i32): v128 {
    return i32x4.ne(v128.and(v128.load(BITS + 4 * place), i32x4.splat(paths)), i32x4.splat(0));
  }

  @inline static safe(climb: i32, place: i32): v128 {
    const risk = v128.or(
      Four.lanes<Ends>(Ends.of(climb, place >> 3), offsetof<Ends>("isOffBoard"), place),
      Four.lanes<Prospects>(Prospects.of(climb, place >> 3), offsetof<Prospects>("isTaken"), place),
    );
    return v128.andnot(f32x4.splat(1), risk);
  }

  @inline static shots(climb: i32, place: i32): v128 {
    const prospects = changetype<usize>(Prospects.of(climb, place >> 3));
    return ShotWorth.perDie(
      v128.load(prospects + 4 * (place & (EIGHT - 1)), offsetof<Prospects>("firstShots")),
    );
  }

  /** Writes four columns, from the one numbered `first`, to the rows of the paths that are present. */
  @inline static put(
    rows: usize,
    place: i32,
    first: i32,
    isPresent: v128,
    a: v128,
    b: v128,
    c: v128,
    d: v128,
  ): void {
    const lowAB = v128.and(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(isPresent, isPresent, 0, 0, 1, 1));
    const lowCD = v128.and(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(isPresent, isPresent, 0, 0, 1, 1));
    const highAB = v128.and(i32x4.shuffle(a, b, 2, 6, 3, 7), i32x4.shuffle(isPresent, isPresent, 2, 2, 3, 3));
    const highCD = v128.and(i32x4.shuffle(c, d, 2, 6, 3, 7), i32x4.shuffle(isPresent, isPresent, 2, 2, 3, 3));
    const offsets = OFFSETS + 4 * place;
    v128.store(rows + load<i32>(offsets) + 4 * first, i64x2.shuffle(lowAB, lowCD, 0, 2));
    v128.store(rows + load<i32>(offsets, 4) + 4 * first, i64x2.shuffle(lowAB, lowCD, 1, 3));
    v128.store(rows + load<i32>(offsets, 8) + 4 * first, i64x2.shuffle(highAB, highCD, 0, 2));
    v128.store(rows + load<i32>(offsets, 12) + 4 * first, i64x2.shuffle(highAB, highCD, 1, 3));
  }
}

function measureLevelEnds(sky: Sky, slot: i32, eight: i32): void {
  const ends = Ends.of(0, eight);
  const zone = Outlook.zoneOf(sky, slot);
  const nearest = v128.and(Prospects.of(0, eight).nearest, i16x8.splat(<i16>(SIDE_CAPACITY - 1)));
  let distance = i16x8.splat(0);
  let meAhead = distance;
  level.facesEdge = i16x8.neg(ends.facesEdge(i16x8.splat(<i16>sky.aircraft(slot).speed)));
  level.toZone = zone ? ends.hexesFrom(zone.q, zone.r) : distance;
  for (let left = sky.flying & Slots.ofSide(1 - Slots.sideOf(slot)); left !== 0; left &= left - 1) {
    const enemy = sky.aircraft(Slots.first(left));
    const isNearest = i16x8.eq(nearest, i16x8.splat(<i16>(Slots.first(left) & (SIDE_CAPACITY - 1))));
    const dq = i16x8.sub(ends.q, i16x8.splat(<i16>enemy.q));
    const dr = i16x8.sub(ends.r, i16x8.splat(<i16>enemy.r));
    const stepQ = i16x8.splat(<i16>Hex.stepQ(enemy.facing));
    const stepR = i16x8.splat(<i16>Hex.stepR(enemy.facing));
    distance = v128.or(distance, v128.and(Hex.distances(dq, dr), isNearest));
    meAhead = v128.or(meAhead, v128.and(Hex.aheadOf(stepQ, stepR, dq, dr), isNearest));
  }
  level.distance = distance;
  level.meAhead = meAhead;
}

/** Into zeroed rows. */
export function putPaths(sky: Sky, slot: i32, rows: usize): void {
  const self = sky.aircraft(slot);
  const type = Setup.typeOf(slot);
  const isDamaged = Slots.has(sky.damaged, slot);
  const paths = Moves.paths(self, type, Mode.STEADY);
  const climbs = select(Moves.paths(self, type, Mode.CLIMB), 0, Altitude.allowsClimb(type, self.altitude));
  const dives = select(Moves.paths(self, type, Mode.DIVE), 0, Altitude.allowsDive(self.altitude));
  Outlook.survey(sky, slot);
  Threats.survey(sky, slot);
  for (let place = 0, end = EIGHT * Eights.at(self.speed); place < end; place += 4) {
    if (place % EIGHT === 0) measureLevelEnds(sky, slot, place >> 3);
    const isPresent = Four.among(paths, place);
    const mayDive = Four.among(dives, place);
    const mayClimb = Four.among(climbs, place);
    const halfHexesAhead = Four.lanes<Prospects>(
      Prospects.of(0, place >> 3),
      offsetof<Prospects>("ahead"),
      place,
    );
    const facesEdge = Four.measures(offsetof<LevelEnds>("facesEdge"), place, 1);
    const toZone = Four.measures(offsetof<LevelEnds>("toZone"), place, PER_HEX);
    const distance = Four.measures(offsetof<LevelEnds>("distance"), place, PER_HEX);
    Four.put(rows, place, 0, isPresent, f32x4.splat(1), facesEdge, toZone, distance);
    const ahead = f32x4.mul(f32x4.convert_i32x4_s(halfHexesAhead), f32x4.splat(PER_HALF_HEX));
    const meAhead = Four.measures(offsetof<LevelEnds>("meAhead"), place, PER_HALF_HEX);
    const diveSafe = v128.and(Four.safe(-1, place), mayDive);
    Four.put(rows, place, 4, isPresent, ahead, meAhead, diveSafe, v128.and(Four.shots(-1, place), mayDive));
    const diveThreats = v128.and(Threats.at(-1, place, isDamaged), mayDive);
    const threats = Threats.at(0, place, isDamaged);
    Four.put(rows, place, 8, isPresent, diveThreats, Four.safe(0, place), Four.shots(0, place), threats);
    const climbSafe = v128.and(Four.safe(1, place), mayClimb);
    const climbShots = v128.and(Four.shots(1, place), mayClimb);
    const climbThreats = v128.and(Threats.at(1, place, isDamaged), mayClimb);
    // Only three columns are left, so the last one is written again.
    Four.put(rows, place, 11, isPresent, threats, climbSafe, climbShots, climbThreats);
  }
}
