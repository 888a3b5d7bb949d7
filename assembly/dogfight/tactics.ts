// The bots' judgement. Nothing here is a rule.
import { Flat } from "../core/flat";
import { Scores } from "../core/scores";
import { ACTION_COUNT, Action, Mode, PATHS } from "./actions";
import { EIGHT, Eights, Ends, Prospects } from "./ends";
import { Fate, Loss } from "./fate";
import { Outlook } from "./outlook";
import { AircraftType, Objective, Setup } from "./setup";
import { DAMAGE_WORTH, ShotWorth } from "./shot-worth";
import { Aircraft, Sky, Slots } from "./sky";
import { pointsOf, progressOf } from "./victory";

/** Scores are in aircraft destroyed. */
const FATAL: f32 = -10;
const COLLISION_RISK: f32 = -0.35;
const FACING_THE_EDGE: f32 = -0.05;
const PER_HEX_FROM_ENEMY: f32 = -0.01;
const PER_HALF_HEX_AHEAD: f32 = 0.002;
const PER_HEX_FROM_ZONE: f32 = -0.15;
const PER_POINT_OFF_CRUISE: f32 = -0.015;
const CRUISING_SPEED = 3;

/** Where each action's score is kept, since the outlook takes the paths in an order of its own. */
const PLACES = memory.data(ACTION_COUNT);
for (let action = 0; action < ACTION_COUNT; action++)
  store<u8>(PLACES + action, Action.mode(action) * PATHS + Eights.placeOf(Action.path(action)));

export class Tactics {
  /** Makes for its zone if it has one, and otherwise closes on the nearest enemy, nose towards it. */
  static weighMoves(sky: Sky, slot: i32): void {
    Outlook.survey(sky, slot);
    const zone = Outlook.zoneOf(sky, slot);
    const self = sky.aircraft(slot);
    const type = Setup.typeOf(slot);
    for (let eight = Eights.at(self.speed) - 1; eight >= 0; eight--) {
      Tactics.weighEight(Mode.SLOWER, eight, self, type, zone);
      Tactics.weighEight(Mode.STEADY, eight, self, type, zone);
      Tactics.weighEight(Mode.FASTER, eight, self, type, zone);
      Tactics.weighEight(Mode.CLIMB, eight, self, type, zone);
      Tactics.weighEight(Mode.DIVE, eight, self, type, zone);
    }
  }

  @inline private static weighEight(
    mode: Mode,
    eight: i32,
    self: Aircraft,
    type: AircraftType,
    zone: Objective | null,
  ): void {
    const straight = Action.of(mode, 0);
    const ends = Ends.of(Action.climb(straight), eight);
    const prospects = Prospects.of(Action.climb(straight), eight);
    const speed = self.speed + Action.speedChange(straight);
    const speeds = i16x8.splat(<i16>speed);
    let first: v128;
    let last: v128;
    if (zone) {
      const toZone = i16x8.sub_sat_u(ends.hexesFrom(zone.q, zone.r), i16x8.splat(<i16>zone.radius));
      const hexes = i16x8.sub(toZone, speeds);
      first = Tactics.times(false, hexes, PER_HEX_FROM_ZONE);
      last = Tactics.times(true, hexes, PER_HEX_FROM_ZONE);
    } else {
      const hexes = i16x8.shr_s(prospects.nearest, 5);
      const pace = f32x4.splat(<f32>abs(speed - CRUISING_SPEED) * PER_POINT_OFF_CRUISE);
      first = f32x4.add(Tactics.pursuit(false, hexes, prospects.ahead), pace);
      last = f32x4.add(Tactics.pursuit(true, hexes, prospects.ahead), pace);
    }
    first = f32x4.add(first, ShotWorth.perDie(prospects.firstShots));
    last = f32x4.add(last, ShotWorth.perDie(prospects.lastShots));
    const isTooFastOrSlow = i16x8.splat(-i16(Fate.atSpeed(type, speed) !== Loss.NONE));
    const falls = v128.and(ends.isInPlace, i16x8.splat(-i16(Fate.fallsInItsHex(straight))));
    const isFatal = v128.or(v128.or(ends.isOffBoard, isTooFastOrSlow), falls);
    const facesEdge = ends.facesEdge(speeds);
    first = Tactics.lessRisks(false, first, prospects.isTaken, facesEdge, isFatal);
    last = Tactics.lessRisks(true, last, prospects.isTaken, facesEdge, isFatal);
    Scores.setFour(straight + eight * EIGHT, first);
    Scores.setFour(straight + eight * EIGHT + 4, last);
  }

  /** Of a move that `weighMoves` has just weighed. */
  @inline static scoreOf(action: i32): f32 {
    return Scores.of(Flat.get<u8>(PLACES, action, ACTION_COUNT));
  }

  /** The first four lanes of eight, or the last, as i32. */
  @inline private static four(isLast: bool, lanes: v128): v128 {
    return isLast ? i32x4.extend_high_i16x8_s(lanes) : i32x4.extend_low_i16x8_s(lanes);
  }

  @inline private static times(isLast: bool, lanes: v128, worth: f32): v128 {
    return f32x4.mul(f32x4.convert_i32x4_s(Tactics.four(isLast, lanes)), f32x4.splat(worth));
  }

  @inline private static pursuit(isLast: bool, hexes: v128, ahead: v128): v128 {
    return f32x4.add(
      Tactics.times(isLast, hexes, PER_HEX_FROM_ENEMY),
      Tactics.times(isLast, ahead, PER_HALF_HEX_AHEAD),
    );
  }

  @inline private static lessRisks(
    isLast: bool,
    gain: v128,
    isTaken: v128,
    facesEdge: v128,
    isFatal: v128,
  ): v128 {
    const collision = v128.and(Tactics.four(isLast, isTaken), f32x4.splat(COLLISION_RISK));
    const edge = v128.and(Tactics.four(isLast, facesEdge), f32x4.splat(FACING_THE_EDGE));
    return v128.bitselect(
      f32x4.splat(FATAL),
      f32x4.add(f32x4.add(gain, collision), edge),
      Tactics.four(isLast, isFatal),
    );
  }
}

function strengthOf(sky: Sky, side: i32): f32 {
  const sound = sky.flying & ~sky.doomed & Slots.ofSide(side);
  let strength = <f32>pointsOf(sound) - DAMAGE_WORTH * <f32>pointsOf(sound & sky.damaged);
  for (let index = 0; index < Setup.roster.objectiveCount; index++) {
    const objective = Setup.objective(index);
    if (objective.side === side) strength += <f32>progressOf(sky, index) / <f32>objective.count;
  }
  return strength;
}

/** Each side's share of the squared strengths, after Lanchester's square law. */
export function evaluateSky(sky: Sky): f32 {
  const first = strengthOf(sky, 0);
  const second = strengthOf(sky, 1);
  const total = first * first + second * second;
  return total === 0 ? 0.5 : (first * first) / total;
}
