import { Plane } from "../core/plane";
import { Refusal, refuse } from "../core/refusal";
import { Gunnery } from "./gunnery";
import { Move, MoveKind } from "./moves";
import { Setup, Slots } from "./setup";
import { Phase, Sky } from "./sky";

export enum RefusalReason {
  NOT_OPENED,
  ALREADY_OPENED,
  NOT_YOURS,
  NOT_FLYING,
  MOVEMENT_IS_OVER,
  MOVEMENT_COMES_FIRST,
  HAS_MOVED,
  CLOUDS_COME_FIRST,
  HELD,
  NOT_HELD,
  HAS_NOT_ROLLED,
  HAS_ROLLED,
  TOO_FAR,
  NOT_FULL_SPEED,
  TURN_ON_THE_WAY,
  TURN_BEYOND_THE_END,
  TURN_TOO_WIDE,
  SHOOTER_HELD,
  WEAPON_WRECKED,
  WEAPON_NOT_READY,
  TARGET_FRIENDLY,
  TARGET_GONE,
  TARGET_HELD,
  OUT_OF_RANGE,
  OUT_OF_ARC,
  OUT_OF_SIGHT,
  NO_WEAPON_READY,
}

function judgeOwnership(sky: Sky, slot: i32): Refusal | null {
  if (sky.phase === Phase.OPENING) return refuse("AIR-2", RefusalReason.NOT_OPENED);
  if (Slots.sideOf(slot) !== sky.side) return refuse("AIR-2", RefusalReason.NOT_YOURS);
  return Slots.holds(sky.flying, slot) ? null : refuse("AIR-9", RefusalReason.NOT_FLYING);
}

/** Whether an aircraft owes a decision now. */
export function judgeAircraft(sky: Sky, slot: i32): Refusal | null {
  const notOwned = judgeOwnership(sky, slot);
  if (notOwned !== null || Slots.holds(sky.deciding, slot)) return notOwned;
  if (sky.phase === Phase.FIRE) return refuse("AIR-9", RefusalReason.NO_WEAPON_READY);
  if (!Slots.holds(sky.waiting, slot)) return refuse("AIR-9", RefusalReason.HAS_MOVED);
  return refuse("AIR-20", RefusalReason.CLOUDS_COME_FIRST);
}

/** The limits of a flight that its sheet does not print. */
export class FlightLimits {
  /** AIR-10, AIR-12 */
  static shortest(slot: i32): i32 {
    return Setup.isAirship(slot) ? 0 : Setup.sheet(slot).speed;
  }

  /** AIR-11, AIR-13 */
  static turnOnTheWay(slot: i32): i32 {
    return Setup.isAirship(slot) ? 0 : Setup.sheet(slot).turn;
  }
}

function judgeFlight(move: Move): Refusal | null {
  const sheet = Setup.sheet(move.aircraft);
  const isAirship = Setup.isAirship(move.aircraft);
  if (move.distance < FlightLimits.shortest(move.aircraft) || move.distance > sheet.speed)
    return isAirship
      ? refuse("AIR-10", RefusalReason.TOO_FAR, sheet.speed, move.distance)
      : refuse("AIR-12", RefusalReason.NOT_FULL_SPEED, sheet.speed, move.distance);
  if (move.turn !== 0 && FlightLimits.turnOnTheWay(move.aircraft) === 0)
    return refuse("AIR-11", RefusalReason.TURN_ON_THE_WAY);
  const rule = isAirship ? "AIR-11" : "AIR-13";
  if (move.turnAfter > move.distance)
    return refuse(rule, RefusalReason.TURN_BEYOND_THE_END, move.distance, move.turnAfter);
  const widest = max(abs(move.turn), abs(move.endTurn));
  return widest > sheet.turn ? refuse(rule, RefusalReason.TURN_TOO_WIDE, sheet.turn, widest) : null;
}

function judgeMovement(sky: Sky, move: Move): Refusal | null {
  if (sky.phase !== Phase.MOVEMENT) return refuse("AIR-9", RefusalReason.MOVEMENT_IS_OVER);
  const isHeld = Slots.holds(sky.held, move.aircraft);
  if (move.kind === MoveKind.FLY && isHeld) return refuse("AIR-19", RefusalReason.HELD);
  if (move.kind !== MoveKind.FLY && !isHeld) return refuse("AIR-20", RefusalReason.NOT_HELD);
  const notNow = judgeAircraft(sky, move.aircraft);
  if (notNow !== null) return notNow;
  if (move.kind === MoveKind.FLY) return judgeFlight(move);
  const hasRolled = sky.aircraft(move.aircraft).exitRoll !== 0;
  if (move.kind === MoveKind.EMERGE) return hasRolled ? null : refuse("AIR-20", RefusalReason.HAS_NOT_ROLLED);
  return hasRolled ? refuse("AIR-21", RefusalReason.HAS_ROLLED) : null;
}

function judgeTarget(sky: Sky, slot: i32, weapon: i32, target: i32): Refusal | null {
  if (Slots.sideOf(target) === sky.side) return refuse("AIR-9", RefusalReason.TARGET_FRIENDLY);
  if (!Slots.holds(sky.flying, target)) return refuse("AIR-9", RefusalReason.TARGET_GONE);
  if (Slots.holds(sky.held, target)) return refuse("AIR-16", RefusalReason.TARGET_HELD);
  const shooter = sky.aircraft(slot);
  const mount = Setup.mount(slot, weapon);
  const dx = sky.aircraft(target).x - shooter.x;
  const dy = sky.aircraft(target).y - shooter.y;
  if (!Gunnery.isInRange(slot, mount.range, target, dx, dy)) {
    const range = Plane.distance(dx, dy) - Gunnery.allowance(slot, target);
    return refuse("AIR-27", RefusalReason.OUT_OF_RANGE, mount.range, range);
  }
  if (!Gunnery.isInArc(shooter.heading, mount, dx, dy)) {
    const offAxis = Plane.turnBetween(Plane.turned(shooter.heading, mount.facing), Plane.bearing(dx, dy));
    return refuse("AIR-35", RefusalReason.OUT_OF_ARC, mount.traverse, abs(offAxis));
  }
  return Gunnery.isInSight(sky, shooter.x, shooter.y, dx, dy)
    ? null
    : refuse("AIR-35", RefusalReason.OUT_OF_SIGHT);
}

function judgeFire(sky: Sky, move: Move): Refusal | null {
  const slot = move.aircraft;
  if (sky.phase !== Phase.FIRE) return refuse("AIR-9", RefusalReason.MOVEMENT_COMES_FIRST);
  if (Slots.holds(sky.held, slot)) return refuse("AIR-16", RefusalReason.SHOOTER_HELD);
  if (!Gunnery.isWorking(sky, slot, Setup.mount(slot, move.weapon)))
    return refuse("AIR-33", RefusalReason.WEAPON_WRECKED);
  const badTarget = move.kind === MoveKind.FIRE ? judgeTarget(sky, slot, move.weapon, move.target) : null;
  if (badTarget !== null) return badTarget;
  return Slots.holds(sky.aircraft(slot).ready, move.weapon)
    ? null
    : refuse("AIR-28", RefusalReason.WEAPON_NOT_READY);
}

/** For the side that is to act. */
export function judgeMove(sky: Sky, move: Move): Refusal | null {
  if (move.kind === MoveKind.OPEN)
    return sky.phase === Phase.OPENING ? null : refuse("AIR-2", RefusalReason.ALREADY_OPENED);
  const notOwned = judgeOwnership(sky, move.aircraft);
  if (notOwned !== null) return notOwned;
  return move.kind >= MoveKind.FIRE ? judgeFire(sky, move) : judgeMovement(sky, move);
}
