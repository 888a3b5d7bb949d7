import { Pose, poseOf } from "./events";
import { Setup } from "./setup";
import { Sky, Slots } from "./sky";
import { scoreOf } from "./victory";

export enum Condition {
  INTACT,
  DAMAGED,
  LOST,
}

export class AircraftView {
  slot: i32 = 0;
  pose: Pose = new Pose();
  condition: Condition = Condition.INTACT;
  toMove: bool = false;
  doomed: bool = false;
  withdrawn: bool = false;
}

export class View {
  round: i32 = 0;
  side: i32 = 0;
  aircraft: AircraftView[] = [];
  pointsLost: i32[] = [];
  objectiveProgress: i32[] = [];
}

function conditionOf(sky: Sky, slot: i32): Condition {
  if (!Slots.has(sky.flying, slot)) return Condition.LOST;
  return Slots.has(sky.damaged, slot) ? Condition.DAMAGED : Condition.INTACT;
}

export function viewOf(sky: Sky): View {
  const score = scoreOf(sky);
  const view: View = {
    round: sky.round,
    side: sky.side,
    pointsLost: score.pointsLost,
    objectiveProgress: score.progress,
  };
  for (let left = Setup.roster.aircraft; left !== 0; left &= left - 1) {
    const slot = Slots.first(left);
    view.aircraft.push({
      slot,
      pose: poseOf(sky.aircraft(slot)),
      condition: conditionOf(sky, slot),
      toMove: Slots.has(sky.toMove, slot),
      doomed: Slots.has(sky.doomed, slot),
      withdrawn: Slots.has(sky.withdrawn, slot),
    });
  }
  return view;
}
