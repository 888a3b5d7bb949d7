import { Hex } from "../core/hex";
import { Journal } from "../core/journal";
import { DRAW } from "../core/rules";
import { recordArrival, Score } from "./events";
import { ObjectiveKind, Setup } from "./setup";
import { Ending, Sky, Slots } from "./sky";

export function pointsOf(slots: u64): i32 {
  let points = 0;
  for (let left = slots; left !== 0; left &= left - 1) points += Setup.typeOf(Slots.first(left)).points;
  return points;
}

export function lostAircraft(sky: Sky): u64 {
  return Setup.roster.aircraft & ~sky.flying & ~sky.withdrawn;
}

/** MBA-6: the losses that are weighed at the turn limit. */
export function writtenOff(sky: Sky): u64 {
  return lostAircraft(sky) | (Setup.parameters.doomedCountAsLost ? sky.doomed : 0);
}

/** MBA-6: how many aircraft count towards an objective so far. */
export function progressOf(sky: Sky, index: i32): i32 {
  const objective = Setup.objective(index);
  if (objective.kind === ObjectiveKind.REACH) return <i32>popcnt(sky.arrivals(index));
  const counted = objective.kind === ObjectiveKind.DESTROY ? lostAircraft(sky) : ~writtenOff(sky);
  return <i32>popcnt(objective.aircraft & counted);
}

export function scoreOf(sky: Sky): Score {
  const lost = writtenOff(sky);
  const score: Score = { pointsLost: [pointsOf(lost & Slots.ofSide(0)), pointsOf(lost & Slots.ofSide(1))] };
  for (let index = 0; index < Setup.roster.objectiveCount; index++)
    score.progress.push(progressOf(sky, index));
  return score;
}

/** MBA-6: an aircraft has reached a zone once it ends its side's turn there, still flying. */
function noteArrivals(sky: Sky, index: i32): void {
  const zone = Setup.objective(index);
  const awaited = zone.aircraft & sky.flying & Slots.ofSide(sky.side) & ~sky.arrivals(index);
  for (let left = awaited; left !== 0; left &= left - 1) {
    const slot = Slots.first(left);
    const aircraft = sky.aircraft(slot);
    if (Hex.distance(aircraft.q - zone.q, aircraft.r - zone.r) > zone.radius) continue;
    sky.setArrivals(index, sky.arrivals(index) | Slots.only(slot));
    if (Journal.isOpen) recordArrival(slot, index, scoreOf(sky));
  }
}

/** A bit for each side that has met an objective. Protection is judged at the turn limit only. */
function objectiveClaims(sky: Sky, isLastTurn: bool): i32 {
  let claims = 0;
  for (let index = 0; index < Setup.roster.objectiveCount; index++) {
    const objective = Setup.objective(index);
    if (objective.kind === ObjectiveKind.PROTECT && !isLastTurn) continue;
    if (progressOf(sky, index) >= objective.count) claims |= 1 << objective.side;
  }
  return claims;
}

/** `claims` has a bit for each side with a claim to victory. Both, or neither, is a draw. */
function finish(sky: Sky, claims: i32, ending: Ending): void {
  sky.winner = claims === 1 ? 0 : claims === 2 ? 1 : DRAW;
  sky.ending = ending;
  sky.toMove = 0;
}

export class Victory {
  static noteArrivals(sky: Sky): void {
    for (let index = 0; index < Setup.roster.objectiveCount; index++) {
      if (Setup.objective(index).kind === ObjectiveKind.REACH) noteArrivals(sky, index);
    }
  }

  /** Ends the game if it is decided, and says whether it was. */
  @inline static check(sky: Sky, isLastTurn: bool): bool {
    // MBA-7
    const cleared =
      i32((sky.flying & Slots.ofSide(1)) === 0) | (i32((sky.flying & Slots.ofSide(0)) === 0) << 1);
    if ((cleared | Setup.roster.objectiveCount | i32(isLastTurn)) === 0) return false;
    return Victory.decide(sky, cleared, isLastTurn);
  }

  private static decide(sky: Sky, cleared: i32, isLastTurn: bool): bool {
    const met = objectiveClaims(sky, isLastTurn);
    if ((cleared | met) !== 0) {
      finish(sky, cleared | met, cleared !== 0 ? Ending.ENEMY_CLEARED : Ending.OBJECTIVE_MET);
    } else if (isLastTurn) {
      // MBA-6
      const lost = writtenOff(sky);
      const lead = pointsOf(lost & Slots.ofSide(1)) - pointsOf(lost & Slots.ofSide(0));
      finish(sky, i32(lead > 0) | (i32(lead < 0) << 1), Ending.TURN_LIMIT);
    }
    return (cleared | met) !== 0 || isLastTurn;
  }
}
