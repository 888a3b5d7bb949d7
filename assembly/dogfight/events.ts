import { EVERYONE, Journal } from "../core/journal";
import { Loss } from "./fate";
import { ShotResult } from "./gunnery";
import { Step } from "./manoeuvres";
import { Aircraft, Slots } from "./sky";

/** What a die is rolled for. */
export enum Roll {
  COLLISION,
  SHOT,
}

export class Pose {
  q: i32 = 0;
  r: i32 = 0;
  facing: i32 = 0;
  altitude: i32 = 0;
  speed: i32 = 0;
}

export function poseOf(aircraft: Aircraft): Pose {
  return {
    q: aircraft.q,
    r: aircraft.r,
    facing: aircraft.facing,
    altitude: aircraft.altitude,
    speed: aircraft.speed,
  };
}

/** A shot before its die is rolled. */
export class Shot {
  target: i32 = 0;
  distance: i32 = 0;
  bonus: i32 = 0;
  hitChance: f64 = 0;
  destroyChance: f64 = 0;
}

export class Score {
  pointsLost: i32[] = [];
  progress: i32[] = [];
}

export class Moved {
  aircraft: i32 = 0;
  steps: Step[] = [];
  from: Pose = new Pose();
  path: Pose[] = [];
  to: Pose = new Pose();
  doomed: bool = false;
  score: Score | null = null;
}

export class CollisionTested {
  aircraft: i32 = 0;
  other: i32 = 0;
  dice: i32[] = [];
  collided: bool = false;
}

export class Fired {
  aircraft: i32 = 0;
  shot: Shot = new Shot();
  die: i32 = 0;
  result: ShotResult = ShotResult.MISSED;
}

export class Lost {
  aircraft: i32 = 0;
  cause: Loss = Loss.NONE;
  withdrawn: bool = false;
  score: Score | null = null;
}

export class Arrived {
  aircraft: i32 = 0;
  objective: i32 = 0;
  score: Score | null = null;
}

export class TurnBegan {
  round: i32 = 0;
  side: i32 = 0;
  toMove: i32[] = [];
}

/** Exactly one of the records is set. */
export class Event {
  audience: u32 = EVERYONE;
  moved: Moved | null = null;
  collisionTested: CollisionTested | null = null;
  fired: Fired | null = null;
  lost: Lost | null = null;
  arrived: Arrived | null = null;
  turnBegan: TurnBegan | null = null;
}

export const journal = new Journal<Event>();

export function recordCollisionTest(
  aircraft: i32,
  other: i32,
  die: i32,
  otherDie: i32,
  collided: bool,
): void {
  journal.add({ collisionTested: { aircraft, other, dice: [die, otherDie], collided } });
}

export function recordLoss(aircraft: i32, cause: Loss, withdrawn: bool, score: Score): void {
  journal.add({ lost: { aircraft, cause, withdrawn, score } });
}

export function recordArrival(aircraft: i32, objective: i32, score: Score): void {
  journal.add({ arrived: { aircraft, objective, score } });
}

export function recordTurn(round: i32, side: i32, movers: u64): void {
  const toMove: i32[] = [];
  for (let left = movers; left !== 0; left &= left - 1) toMove.push(Slots.first(left));
  journal.add({ turnBegan: { round, side, toMove } });
}
