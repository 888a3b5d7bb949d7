import { ActionSet, NO_ACTION } from "../core/action-set";
import { Blocks } from "../core/blocks";
import { Dice } from "../core/dice";
import { Hex } from "../core/hex";
import { Refusal, refuse } from "../core/refusal";
import { Action } from "./actions";
import { Arcs } from "./arcs";
import { Collisions } from "./collisions";
import { Displacement } from "./displacement";
import { journal, Moved, Pose, poseOf, Shot } from "./events";
import { Fate, Loss } from "./fate";
import { aim, Fire } from "./fire";
import { Altitude, chosenSpeedChange, Manoeuvre, RefusalReason, Step, stepsOf } from "./manoeuvres";
import { Moves } from "./move-lists";
import { Movement } from "./movement";
import { CollisionTiming, Setup } from "./setup";
import { SKY_BYTES, Sky, Slots } from "./sky";
import { Turn } from "./turn";
import { scoreOf } from "./victory";

export class Move {
  aircraft: i32 = 0;
  steps: Step[] = [];
  speedChange: i32 = 0;
}

/** What a legal move would do. */
export class Preview {
  /** NO_ACTION unless the aircraft is the one that numbered actions move. */
  action: i32 = 0;
  move: Move = new Move();
  /** The pose after each step, at the speed that the move is flown. */
  path: Pose[] = [];
  end: Pose = new Pose();
  loss: Loss = Loss.NONE;
  shots: Shot[] = [];
  collisionRisks: i32[] = [];
}

const actions = ActionSet.allocate();
const trial = Blocks.allocate<Sky>(SKY_BYTES);

export function moveOf(sky: Sky, slot: i32, action: i32): Move {
  return {
    aircraft: slot,
    steps: stepsOf(action, sky.aircraft(slot).speed),
    speedChange: chosenSpeedChange(action),
  };
}

export function judgeAircraft(sky: Sky, side: i32, slot: i32): Refusal | null {
  if (Slots.sideOf(slot) !== side) return refuse("MBA-4", RefusalReason.AIRCRAFT_NOT_YOURS);
  // Only in a supposed turn: a real loss leaves no aircraft doomed.
  if (Slots.has(sky.doomed & ~sky.flying, slot)) return refuse("MBA-24", RefusalReason.AIRCRAFT_DOOMED);
  if (!Slots.has(sky.flying, slot)) return refuse("MBA-4", RefusalReason.AIRCRAFT_LOST);
  if (!Slots.has(sky.toMove, slot)) return refuse("MBA-4", RefusalReason.AIRCRAFT_HAS_MOVED);
  return null;
}

export function judgeMove(sky: Sky, side: i32, move: Move): Refusal | null {
  const wrongAircraft = judgeAircraft(sky, side, move.aircraft);
  if (wrongAircraft !== null) return wrongAircraft;
  const aircraft = sky.aircraft(move.aircraft);
  const type = Setup.typeOf(move.aircraft);
  const manoeuvre = new Manoeuvre(move.steps, move.speedChange);
  const badManoeuvre = manoeuvre.judge(type, aircraft.speed);
  return badManoeuvre !== null
    ? badManoeuvre
    : Altitude.judge(type, aircraft.altitude, Action.climb(manoeuvre.action));
}

function pathOf(from: Pose, steps: Step[]): Pose[] {
  const path: Pose[] = [];
  let pose = from;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index];
    const forward = i32(step === Step.FORWARD);
    pose = {
      q: pose.q + forward * Hex.stepQ(pose.facing),
      r: pose.r + forward * Hex.stepR(pose.facing),
      facing: Hex.turned(pose.facing, i32(step === Step.RIGHT) - i32(step === Step.LEFT)),
      altitude: Altitude.after(pose.altitude, i32(step === Step.CLIMB) - i32(step === Step.DIVE)),
      speed: pose.speed,
    };
    path.push(pose);
  }
  return path;
}

export function previewMove(sky: Sky, move: Move): Preview {
  const slot = move.aircraft;
  const action = new Manoeuvre(move.steps, move.speedChange).action;
  Blocks.copy(trial, sky, SKY_BYTES);
  const aircraft = trial.aircraft(slot);
  const way = Displacement.of(aircraft.speed, aircraft.facing, action);
  const loss = Fate.of(aircraft, Setup.typeOf(slot), action, way);
  const path = pathOf(poseOf(aircraft), move.steps);
  Movement.advance(aircraft, action, way);
  const shots: Shot[] = [];
  const collisionRisks: i32[] = [];
  if (Fate.fliesOn(loss)) {
    const targets = Fire.engaged(slot, Arcs.targets(trial, slot, aircraft.q, aircraft.r, aircraft.facing));
    for (let left = targets; left !== 0; left &= left - 1) shots.push(aim(trial, slot, Slots.first(left)));
    // Friends that have yet to move may be gone before the test.
    const leaving =
      Setup.parameters.collisionTiming === CollisionTiming.AFTER_SIDE ? sky.toMove : Slots.only(slot);
    const others = Collisions.occupants(trial, aircraft.q, aircraft.r, aircraft.altitude) & ~leaving;
    for (let left = others; left !== 0; left &= left - 1) collisionRisks.push(Slots.first(left));
  }
  const number = slot === Slots.first(sky.toMove) ? action : NO_ACTION;
  return { action: number, move, path, end: poseOf(aircraft), loss, shots, collisionRisks };
}

export function previewAll(sky: Sky, slot: i32): Preview[] {
  const previews: Preview[] = [];
  actions.clear();
  Moves.addLegal(sky.aircraft(slot), Setup.typeOf(slot), actions);
  for (let action = actions.next(0); action !== NO_ACTION; action = actions.next(action + 1)) {
    previews.push(previewMove(sky, moveOf(sky, slot, action)));
  }
  return previews;
}

export function playMove(sky: Sky, move: Move, dice: Dice): void {
  const from = poseOf(sky.aircraft(move.aircraft));
  const preview = previewMove(sky, move);
  const doomed = Fate.isDelayed(preview.loss);
  const moved: Moved = {
    aircraft: move.aircraft,
    steps: move.steps,
    from,
    path: preview.path,
    to: preview.end,
    doomed,
  };
  if (doomed) {
    trial.doomed |= Slots.only(move.aircraft);
    moved.score = scoreOf(trial);
  }
  journal.add({ moved });
  Turn.move(sky, move.aircraft, new Manoeuvre(move.steps, move.speedChange).action, dice);
}
