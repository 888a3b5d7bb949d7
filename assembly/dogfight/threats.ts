// The fire that the ends of an outlook may draw next turn. Each enemy is taken alone, in open sky, with its best shot.
import { Blocks } from "../core/blocks";
import { Hex, HexDirection } from "../core/hex";
import { Action, Mode } from "./actions";
import { isInArc, MAX_RANGE } from "./arcs";
import { Displacement } from "./displacement";
import { EIGHT, Eights, Ends } from "./ends";
import { Fire } from "./fire";
import { Gunnery, HitTest } from "./gunnery";
import { Altitude } from "./manoeuvres";
import { Moves } from "./move-lists";
import { AircraftType, MAX_SPEED, Setup } from "./setup";
import { ShotWorth } from "./shot-worth";
import { Aircraft, Sky, Slots } from "./sky";

/*
 * A map shows the hexes round an aircraft that faces north, with an empty border. Each has a byte: the best range in
 * hexes at which it could be fired at after level flight + 16 × the same after a climb or a dive. 0 is for none.
 */
const RADIUS = MAX_SPEED + MAX_RANGE + 1;
const SIDE = 2 * RADIUS + 1;
/** Maps are kept by what they were drawn from, so that they serve any scenario, until half the places are taken. */
const KEPT_BITS = 9;
const KEYS = memory.data(8 << KEPT_BITS, 8);
const MAPS = heap.alloc((SIDE * SIDE) << KEPT_BITS);
let kept = 0;

/** For each altitude, a byte at each end: the faces that kill in all the enemies' shots, and then those that wound. */
const WOUNDS = 32;
const SUM_BYTES = 2 * WOUNDS;
const SUMS = memory.data(3 * SUM_BYTES + EIGHT, 16);

function draw(map: usize, aircraft: Aircraft, type: AircraftType, mode: Mode, shift: i32): void {
  for (let left = Moves.paths(aircraft, type, mode); left !== 0; left &= left - 1) {
    const way = Displacement.of(aircraft.speed, HexDirection.N, Action.of(mode, ctz(left)));
    for (let dq = -type.range; dq <= type.range; dq++) {
      for (let dr = -type.range; dr <= type.range; dr++) {
        if (!isInArc(type, way.facing, dq, dr)) continue;
        const hex = map + (RADIUS + way.dq + dq) * SIDE + RADIUS + way.dr + dr;
        const before = (<i32>load<u8>(hex) >> shift) & 15;
        const hexes = Hex.distance(dq, dr);
        // MBA-35: by the printed test, a longer shot is the better.
        const isBetter = Setup.parameters.hitTest === HitTest.PRINTED ? hexes > before : hexes < before;
        if (before === 0 || isBetter) store<u8>(hex, load<u8>(hex) + ((hexes - before) << shift));
      }
    }
  }
}

export class Threats {
  private static mapOf(aircraft: Aircraft, type: AircraftType): usize {
    const paths =
      ((<u64>Moves.paths(aircraft, type, Mode.CLIMB)) << 24) | Moves.paths(aircraft, type, Mode.STEADY);
    const key =
      (paths << 12) |
      <u64>((aircraft.speed << 8) | (type.range << 4) | (Setup.parameters.hitTest << 2) | type.arc);
    let place = <i32>((key * 0x9e3779b97f4a7c15) >> (64 - KEPT_BITS));
    for (; load<u64>(KEYS + 8 * place) !== 0; place = (place + 1) & ((1 << KEPT_BITS) - 1))
      if (load<u64>(KEYS + 8 * place) === key) return MAPS + place * SIDE * SIDE;
    const map = MAPS + place * SIDE * SIDE;
    store<u64>(KEYS + 8 * place, key);
    memory.fill(map, 0, SIDE * SIDE);
    draw(map, aircraft, type, Mode.STEADY, 0);
    draw(map, aircraft, type, Mode.CLIMB, 4);
    if (++kept % (1 << (KEPT_BITS - 1)) === 0) memory.fill(KEYS, 0, 8 << KEPT_BITS);
    return map;
  }

  /** The map's bytes for eight ends, as i8. */
  @inline private static read(map: usize, enemy: Aircraft, ends: Ends): v128 {
    const dq = i16x8.sub(ends.q, i16x8.splat(<i16>enemy.q));
    const dr = i16x8.sub(ends.r, i16x8.splat(<i16>enemy.r));
    const stepQ = i16x8.splat(<i16>Hex.stepQ(enemy.facing));
    const stepR = i16x8.splat(<i16>Hex.stepR(enemy.facing));
    const east = Threats.onMap(Hex.northwardQ(stepQ, stepR, dq, dr));
    const south = Threats.onMap(Hex.northwardR(stepQ, stepR, dq, dr));
    const hexes = i16x8.add(i16x8.mul(east, i16x8.splat(<i16>SIDE)), south);
    let bytes = v128.load8_splat(map + i16x8.extract_lane_u(hexes, 0));
    bytes = v128.load8_lane(map + i16x8.extract_lane_u(hexes, 1), bytes, 1);
    bytes = v128.load8_lane(map + i16x8.extract_lane_u(hexes, 2), bytes, 2);
    bytes = v128.load8_lane(map + i16x8.extract_lane_u(hexes, 3), bytes, 3);
    bytes = v128.load8_lane(map + i16x8.extract_lane_u(hexes, 4), bytes, 4);
    bytes = v128.load8_lane(map + i16x8.extract_lane_u(hexes, 5), bytes, 5);
    bytes = v128.load8_lane(map + i16x8.extract_lane_u(hexes, 6), bytes, 6);
    return v128.load8_lane(map + i16x8.extract_lane_u(hexes, 7), bytes, 7);
  }

  @inline private static onMap(offsets: v128): v128 {
    return i16x8.min_u(i16x8.add(offsets, i16x8.splat(<i16>RADIUS)), i16x8.splat(<i16>(SIDE - 1)));
  }

  /** The enemy's best shot at 16 ends at one altitude, from the map's bytes for them. */
  @inline private static best(
    ranges: v128,
    enemy: Aircraft,
    type: AircraftType,
    altitude: i32,
    bonus: i32,
    isDamaged: bool,
  ): v128 {
    const level = v128.and(ranges, i8x16.splat(15));
    const short = i8x16.shr_u(ranges, 4);
    // Where it may not climb or dive, one of its other choices is taken again.
    const mayClimb = Altitude.allowsClimb(type, enemy.altitude);
    const mayDive = Altitude.allowsDive(enemy.altitude);
    const faces = Threats.facesFrom(level, enemy.altitude - altitude, bonus, isDamaged);
    if (!mayClimb && !mayDive) return faces;
    const higher = Altitude.after(enemy.altitude, select(1, -1, mayClimb)) - altitude;
    const lower = Altitude.after(enemy.altitude, select(-1, 1, mayDive)) - altitude;
    return i8x16.max_u(
      faces,
      i8x16.max_u(
        Threats.facesFrom(short, higher, bonus, isDamaged),
        Threats.facesFrom(short, lower, bonus, isDamaged),
      ),
    );
  }

  @inline private static facesFrom(hexes: v128, levels: i32, bonus: i32, isDamaged: bool): v128 {
    const beyondHexes = Gunnery.distance(0, levels, Setup.parameters.countTargetHex);
    return v128.andnot(
      ShotWorth.faces(hexes, beyondHexes, bonus, isDamaged),
      i8x16.eq(hexes, i8x16.splat(0)),
    );
  }

  @inline private static add(climb: i32, eight: i32, faces: v128): void {
    const at = SUMS + (climb + 1) * SUM_BYTES + EIGHT * eight;
    v128.store(at, i8x16.add(v128.load(at), v128.and(faces, i8x16.splat(15))));
    v128.store(at, i8x16.add(v128.load(at, WOUNDS), i8x16.shr_u(faces, 4)), WOUNDS);
  }

  /** For the aircraft that `Outlook.survey` has just been given. */
  static survey(sky: Sky, slot: i32): void {
    const self = sky.aircraft(slot);
    const isDamaged = Slots.has(sky.damaged, slot);
    const eights = Eights.at(self.speed);
    Blocks.clear<usize>(SUMS, 3 * SUM_BYTES);
    let inReach: u64 = 0;
    for (
      let left = sky.flying & ~sky.doomed & Slots.ofSide(1 - Slots.sideOf(slot));
      left !== 0;
      left &= left - 1
    ) {
      const enemy = sky.aircraft(Slots.first(left));
      const type = Setup.typeOf(Slots.first(left));
      const gap = Hex.distance(enemy.q - self.q, enemy.r - self.r) - self.speed - enemy.speed;
      inReach |= u64(i32(gap <= type.range) & i32(type.shots > 0)) << Slots.first(left);
    }
    for (; inReach !== 0; inReach &= inReach - 1) {
      const enemy = sky.aircraft(Slots.first(inReach));
      const type = Setup.typeOf(Slots.first(inReach));
      const bonus = Fire.bonus(Slots.first(inReach), slot);
      const map = Threats.mapOf(enemy, type);
      for (let eight = 0; eight < eights; eight += 2) {
        const next = min(eight + 1, eights - 1);
        const level = Threats.readBoth(map, enemy, Ends.of(0, eight), Ends.of(0, next));
        const short = Threats.readBoth(map, enemy, Ends.of(1, eight), Ends.of(1, next));
        Threats.add(
          -1,
          eight,
          Threats.best(short, enemy, type, Altitude.after(self.altitude, -1), bonus, isDamaged),
        );
        Threats.add(0, eight, Threats.best(level, enemy, type, self.altitude, bonus, isDamaged));
        Threats.add(
          1,
          eight,
          Threats.best(short, enemy, type, Altitude.after(self.altitude, 1), bonus, isDamaged),
        );
      }
    }
  }

  @inline private static readBoth(map: usize, enemy: Aircraft, first: Ends, second: Ends): v128 {
    return i64x2.shuffle(Threats.read(map, enemy, first), Threats.read(map, enemy, second), 0, 2);
  }

  /** In aircraft, as f32, at the four ends from this place in the outlook's order. */
  @inline static at(climb: i32, place: i32, isDamaged: bool): v128 {
    const at = SUMS + (climb + 1) * SUM_BYTES + place;
    const kills = i32x4.extend_low_i16x8_u(v128.load8x8_u(at));
    return ShotWorth.perDie(
      ShotWorth.ofCounts(kills, i32x4.extend_low_i16x8_u(v128.load8x8_u(at, WOUNDS)), isDamaged),
    );
  }
}
