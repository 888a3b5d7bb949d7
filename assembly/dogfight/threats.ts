// The fire that the ends of an outlook may draw next turn. Each enemy is taken alone, in open sky, with its best shot.
import { Hex, HexDirection } from "../core/hex";
import { Action, Mode } from "./actions";
import { isInArc, MAX_RANGE } from "./arcs";
import { Displacement } from "./displacement";
import { Fire } from "./fire";
import { Gunnery, HitTest } from "./gunnery";
import { Altitude } from "./manoeuvres";
import { Moves } from "./move-lists";
import { Ends } from "./outlook";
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

  @inline private static facesFrom(hexes: v128, levels: i32, bonus: i32, isDamaged: bool): v128 {
    const beyondHexes = Gunnery.distance(0, levels, Setup.parameters.countTargetHex);
    const faces = ShotWorth.faces(hexes, beyondHexes, bonus, isDamaged);
    return v128.andnot(faces, i8x16.eq(hexes, i8x16.splat(0)));
  }

  /** Writes eight f32, in aircraft, for the one in `slot` at ends that `Outlook.survey` has just filled. */
  static write(ends: Ends, sky: Sky, slot: i32, altitude: i32, out: usize): void {
    const self = sky.aircraft(slot);
    const isDamaged = Slots.has(sky.damaged, slot);
    let first = f32x4.splat(0);
    let last = first;
    for (
      let left = sky.flying & ~sky.doomed & Slots.ofSide(1 - Slots.sideOf(slot));
      left !== 0;
      left &= left - 1
    ) {
      const shooter = Slots.first(left);
      const enemy = sky.aircraft(shooter);
      const type = Setup.typeOf(shooter);
      if (Hex.distance(enemy.q - self.q, enemy.r - self.r) > self.speed + enemy.speed + type.range) continue;
      if (type.shots === 0) continue;
      const hexes = Threats.read(Threats.mapOf(enemy, type), enemy, ends);
      const bonus = Fire.bonus(shooter, slot);
      const level = v128.and(hexes, i8x16.splat(15));
      let faces = Threats.facesFrom(level, enemy.altitude - altitude, bonus, isDamaged);
      const short = i8x16.shr_u(hexes, 4);
      if (Altitude.allowsClimb(type, enemy.altitude)) {
        const levels = Altitude.after(enemy.altitude, 1) - altitude;
        faces = i8x16.max_u(faces, Threats.facesFrom(short, levels, bonus, isDamaged));
      }
      if (Altitude.allowsDive(enemy.altitude)) {
        const levels = Altitude.after(enemy.altitude, -1) - altitude;
        faces = i8x16.max_u(faces, Threats.facesFrom(short, levels, bonus, isDamaged));
      }
      first = f32x4.add(first, ShotWorth.of(false, i16x8.extend_low_i8x16_u(faces), isDamaged));
      last = f32x4.add(last, ShotWorth.of(true, i16x8.extend_low_i8x16_u(faces), isDamaged));
    }
    v128.store(out, ShotWorth.perDie(first));
    v128.store(out, ShotWorth.perDie(last), 16);
  }
}
