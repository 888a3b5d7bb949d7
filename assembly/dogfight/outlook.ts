// What an aircraft would find at the end of each of its moves, for the bots and the observation. Nothing here is a rule.
import { Hex, HexDirection } from "../core/hex";
import { Arcs, MAX_RANGE } from "./arcs";
import { EIGHTS, Eights, Ends, Prospects, Ways } from "./ends";
import { Fire } from "./fire";
import { Gunnery } from "./gunnery";
import { Altitude } from "./manoeuvres";
import { Objective, ObjectiveKind, Setup, SIDE_CAPACITY } from "./setup";
import { ShotWorth } from "./shot-worth";
import { Aircraft, Sky, Slots } from "./sky";

/** For each eight, the shots that are left at its level ends and then at its short ones, as i8. */
const SHOTS_LEFT = memory.data(16 * EIGHTS, 16);

export class Outlook {
  /** The first zone that this aircraft has yet to reach. */
  @inline static zoneOf(sky: Sky, slot: i32): Objective | null {
    for (let index = 0; index < Setup.roster.objectiveCount; index++) {
      const zone = Setup.objective(index);
      if (zone.kind === ObjectiveKind.REACH && Slots.has(zone.aircraft & ~sky.arrivals(index), slot))
        return zone;
    }
    return null;
  }

  /** Fills the `Ends` and the `Prospects`. Those of a move that is not legal mean nothing. */
  static survey(sky: Sky, slot: i32): void {
    const self = sky.aircraft(slot);
    const eights = Eights.at(self.speed);
    const enemies = sky.flying & Slots.ofSide(1 - Slots.sideOf(slot));
    const nobody = i16x8.splat(enemies === 0 ? 0 : i16.MAX_VALUE);
    for (let eight = 0; eight < eights; eight++) {
      Outlook.plot(Ends.of(0, eight), self, Ways.of(self.speed, self.facing, eight));
      Outlook.plot(Ends.of(1, eight), self, Ways.of(self.speed - 1, self.facing, eight));
      Prospects.of(-1, eight).clear(nobody);
      Prospects.of(0, eight).clear(nobody);
      Prospects.of(1, eight).clear(nobody);
      v128.store(SHOTS_LEFT + 16 * eight, i8x16.splat(<i8>Setup.typeOf(slot).shots));
    }
    let inRange: u64 = 0;
    let inTheWay: u64 = 0;
    for (let left = sky.flying & ~sky.toMove; left !== 0; left &= left - 1) {
      const other = Slots.first(left);
      const gap = Hex.distance(sky.aircraft(other).q - self.q, sky.aircraft(other).r - self.r) - self.speed;
      inRange |= u64(gap <= Setup.typeOf(slot).range) << other;
      inTheWay |= u64(gap <= 0) << other;
    }
    for (let left = inTheWay; left !== 0; left &= left - 1)
      Outlook.avoid(self, sky.aircraft(Slots.first(left)), eights);
    for (let left = enemies; left !== 0; left &= left - 1)
      Outlook.measure(self, sky.aircraft(Slots.first(left)), Slots.first(left), eights);
    for (let left = enemies & inRange; left !== 0; left &= left - 1)
      Outlook.aim(sky, slot, Slots.first(left), eights);
  }

  @inline private static plot(ends: Ends, self: Aircraft, ways: Ways): void {
    const q = i16x8.add(i16x8.splat(<i16>self.q), ways.dq);
    const r = i16x8.add(i16x8.splat(<i16>self.r), ways.dr);
    ends.isOffBoard = Setup.board.excludes(q, r);
    ends.q = q;
    ends.r = r;
    ends.stepQ = ways.stepQ;
    ends.stepR = ways.stepR;
    ends.isInPlace = i16x8.eq(v128.or(ways.dq, ways.dr), i16x8.splat(0));
  }

  @inline private static avoid(self: Aircraft, other: Aircraft, eights: i32): void {
    const climb = i32(other.altitude > self.altitude) - i32(other.altitude < self.altitude);
    const isLevelWith = i16x8.splat(-i16(Altitude.after(self.altitude, climb) === other.altitude));
    const q = i16x8.splat(<i16>other.q);
    const r = i16x8.splat(<i16>other.r);
    for (let eight = 0; eight < eights; eight++) {
      const ends = Ends.of(climb, eight);
      const isThere = v128.and(v128.and(i16x8.eq(ends.q, q), i16x8.eq(ends.r, r)), isLevelWith);
      Prospects.of(climb, eight).isTaken = v128.or(Prospects.of(climb, eight).isTaken, isThere);
    }
  }

  /** What the firing distance has besides the hexes. */
  @inline private static beyondHexes(self: Aircraft, climb: i32, enemy: Aircraft): i32 {
    const levels = enemy.altitude - Altitude.after(self.altitude, climb);
    return Gunnery.distance(0, levels, Setup.parameters.countTargetHex);
  }

  @inline private static measure(self: Aircraft, enemy: Aircraft, target: i32, eights: i32): void {
    const place = target & (SIDE_CAPACITY - 1);
    const q = i16x8.splat(<i16>enemy.q);
    const r = i16x8.splat(<i16>enemy.r);
    const dived = i16x8.splat(<i16>(SIDE_CAPACITY * Outlook.beyondHexes(self, -1, enemy) + place));
    const level = i16x8.splat(<i16>(SIDE_CAPACITY * Outlook.beyondHexes(self, 0, enemy) + place));
    const climbed = i16x8.splat(<i16>(SIDE_CAPACITY * Outlook.beyondHexes(self, 1, enemy) + place));
    for (let eight = 0; eight < eights; eight++) {
      let ends = Ends.of(0, eight);
      let dq = i16x8.sub(q, ends.q);
      let dr = i16x8.sub(r, ends.r);
      let rank = i16x8.shl(Hex.distances(dq, dr), 5);
      Prospects.of(0, eight).meet(i16x8.add(rank, level), Hex.aheadOf(ends.stepQ, ends.stepR, dq, dr));
      ends = Ends.of(1, eight);
      dq = i16x8.sub(q, ends.q);
      dr = i16x8.sub(r, ends.r);
      rank = i16x8.shl(Hex.distances(dq, dr), 5);
      const ahead = Hex.aheadOf(ends.stepQ, ends.stepR, dq, dr);
      Prospects.of(-1, eight).meet(i16x8.add(rank, dived), ahead);
      Prospects.of(1, eight).meet(i16x8.add(rank, climbed), ahead);
    }
  }

  /** Takes eight level ends and eight short ones together, as i8. Each is turned to face north, to share one arc. */
  @inline private static aim(sky: Sky, slot: i32, target: i32, eights: i32): void {
    const self = sky.aircraft(slot);
    const enemy = sky.aircraft(target);
    const arc = Setup.arcAddress(Setup.typeOf(slot), HexDirection.N);
    const isDamaged = Slots.has(sky.damaged, target);
    const bonus = Fire.bonus(slot, target);
    for (let eight = 0; eight < eights; eight++) {
      const level = Ends.of(0, eight);
      const short = Ends.of(1, eight);
      const levelQ = i16x8.sub(i16x8.splat(<i16>enemy.q), level.q);
      const levelR = i16x8.sub(i16x8.splat(<i16>enemy.r), level.r);
      const shortQ = i16x8.sub(i16x8.splat(<i16>enemy.q), short.q);
      const shortR = i16x8.sub(i16x8.splat(<i16>enemy.r), short.r);
      const east = i8x16.narrow_i16x8_s(
        Hex.northwardQ(level.stepQ, level.stepR, levelQ, levelR),
        Hex.northwardQ(short.stepQ, short.stepR, shortQ, shortR),
      );
      const south = i8x16.narrow_i16x8_s(
        Hex.northwardR(level.stepQ, level.stepR, levelQ, levelR),
        Hex.northwardR(short.stepQ, short.stepR, shortQ, shortR),
      );
      const isInArc = Arcs.holds(arc, i8x16.add(east, i8x16.splat(<i8>MAX_RANGE)), south);
      if (!v128.any_true(isInArc)) continue;
      const shotsLeft = v128.load(SHOTS_LEFT + 16 * eight);
      const isEngaged = v128.and(isInArc, i8x16.gt_s(shotsLeft, i8x16.splat(0)));
      v128.store(SHOTS_LEFT + 16 * eight, i8x16.add(shotsLeft, isInArc));
      const hexes = i8x16.narrow_i16x8_s(Hex.distances(levelQ, levelR), Hex.distances(shortQ, shortR));
      const dived = Outlook.faces(hexes, isEngaged, Outlook.beyondHexes(self, -1, enemy), bonus, isDamaged);
      const steady = Outlook.faces(hexes, isEngaged, Outlook.beyondHexes(self, 0, enemy), bonus, isDamaged);
      const climbed = Outlook.faces(hexes, isEngaged, Outlook.beyondHexes(self, 1, enemy), bonus, isDamaged);
      Prospects.of(-1, eight).addShots(i16x8.extend_high_i8x16_u(dived), isDamaged);
      Prospects.of(0, eight).addShots(i16x8.extend_low_i8x16_u(steady), isDamaged);
      Prospects.of(1, eight).addShots(i16x8.extend_high_i8x16_u(climbed), isDamaged);
    }
  }

  @inline private static faces(
    hexes: v128,
    isEngaged: v128,
    beyondHexes: i32,
    bonus: i32,
    isDamaged: bool,
  ): v128 {
    return v128.and(ShotWorth.faces(hexes, beyondHexes, bonus, isDamaged), isEngaged);
  }
}
