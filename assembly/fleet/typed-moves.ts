import { NO_ACTION } from "../core/action-set";
import { Dice } from "../core/dice";
import { Journal } from "../core/journal";
import { ACTIVATE, DETECT, FIRE, HOLD_FIRE, Manoeuvre, PASS } from "./actions";
import { Battle, Phase, Ship, Ships, UNKNOWN } from "./battle";
import { Attack, attackOf, EventKind, journal, Moved, Pose, poseOf } from "./events";
import { Gunnery } from "./gunnery";
import { Movement, plotted, stepsOf } from "./movement";
import { activate, fire, giveOrders, holdFire, move, pass } from "./round";
import { Salvo } from "./salvo";
import { MAX_GROUPS, Setup } from "./setup";

export enum MoveKind {
  ORDERS,
  ACTIVATE,
  PASS,
  MANOEUVRE,
  FIRE,
  HOLD_FIRE,
}

export class Move {
  kind: MoveKind = MoveKind.PASS;
  /** The orders on detection, MAX_GROUPS × side + group, the ship that moves, or the target. */
  subject: i32 = 0;
  steps: i32[] = [];
  /** Those that fire; when empty, every ship of the group that can. */
  ships: i32[] = [];
}

/** What a legal move would do. Each kind fills in its own fields. */
export class Preview {
  action: i32 = NO_ACTION;
  aimTarget: i32 = 0;
  activations: i32 = 0;
  path: Pose[] = [];
  end: Pose | null = null;
  targets: i32[] = [];
  attack: Attack | null = null;
  structure: i32 = 0;
  isAimKnown: bool = false;
}

/** The move that a number stands for, legal or not; `slot` is the ship that a manoeuvre would move. */
export function moveOf(seat: i32, slot: i32, action: i32): Move | null {
  if (action >= DETECT) return { kind: MoveKind.ORDERS, subject: action - DETECT };
  if (action >= ACTIVATE) {
    if (action - ACTIVATE >= Setup.force(seat).groupCount) return null;
    return { kind: MoveKind.ACTIVATE, subject: MAX_GROUPS * seat + action - ACTIVATE };
  }
  if (action === PASS) return { kind: MoveKind.PASS };
  if (action === HOLD_FIRE) return { kind: MoveKind.HOLD_FIRE };
  if (action >= FIRE) {
    const enemy = Setup.force(1 - seat);
    if (action - FIRE >= <i32>popcnt(enemy.ships)) return null;
    return { kind: MoveKind.FIRE, subject: enemy.firstShip + action - FIRE };
  }
  const speed = Setup.classOf(slot).hull.speed;
  if (!Manoeuvre.exists(action, speed)) return null;
  return { kind: MoveKind.MANOEUVRE, subject: slot, steps: stepsOf(action, speed) };
}

/** The ship that a numbered manoeuvre moves; out of turn, any of the seat's, so that it is refused by its phase. */
export function nextShip(battle: Battle, seat: i32): i32 {
  return battle.phase === Phase.MOVEMENT ? Ships.first(battle.toMove) : Setup.force(seat).firstShip;
}

export function previewMove(known: Battle, seat: i32, typed: Move): Preview {
  const subject = typed.subject;
  if (typed.kind === MoveKind.ORDERS) {
    const paid = (Setup.force(seat).orders - subject) / Setup.parameters.activationCost;
    const aimTarget = Salvo.detectionTarget(subject, Setup.parameters.detectionBand);
    return { action: DETECT + subject, aimTarget, activations: paid };
  }
  if (typed.kind === MoveKind.ACTIVATE) return { action: ACTIVATE + (subject % MAX_GROUPS) };
  if (typed.kind === MoveKind.MANOEUVRE) return previewManoeuvre(known, typed);
  if (typed.kind !== MoveKind.FIRE) return { action: typed.kind === MoveKind.PASS ? PASS : HOLD_FIRE };
  const isEveryShip =
    Gunnery.aim(known, known.loaded, subject) === Gunnery.aim(known, shootersOf(known, typed), subject);
  return {
    action: isEveryShip ? FIRE + subject - Setup.force(1 - seat).firstShip : NO_ACTION,
    attack: attackOf(known),
    structure: known.ship(subject).structure,
    isAimKnown: known.command(seat).detection !== UNKNOWN,
  };
}

export function playMove(battle: Battle, seat: i32, typed: Move, dice: Dice): void {
  const subject = typed.subject;
  if (typed.kind === MoveKind.ORDERS) giveOrders(battle, seat, subject);
  else if (typed.kind === MoveKind.ACTIVATE) activate(battle, subject % MAX_GROUPS);
  else if (typed.kind === MoveKind.PASS) pass(battle, dice);
  else if (typed.kind === MoveKind.HOLD_FIRE) holdFire(battle, dice);
  else if (typed.kind === MoveKind.FIRE) fire(battle, shootersOf(battle, typed), subject, dice);
  else {
    const path = plotPath(battle.ship(subject), typed.steps);
    if (Journal.isOpen) {
      const moved: Moved = {
        ship: subject,
        steps: typed.steps,
        from: poseOf(battle.ship(subject)),
        path,
        to: poseOf(plotted),
      };
      journal.add({ kind: EventKind.SHIP_MOVED, side: seat, moved });
    }
    move(battle, subject, dice);
  }
}

/** Plots the manoeuvre, and gives the pose after each step. */
function plotPath(ship: Ship, steps: i32[]): Pose[] {
  const path: Pose[] = [];
  for (let taken = 0; taken <= steps.length; taken++) {
    Movement.plotSteps(ship, steps.slice(0, taken));
    if (taken > 0) path.push(poseOf(plotted));
  }
  return path;
}

function shootersOf(battle: Battle, typed: Move): u64 {
  let ships: u64 = 0;
  for (let index = 0; index < typed.ships.length; index++) ships |= Ships.only(typed.ships[index]);
  return ships === 0 ? battle.loaded : ships;
}

function previewManoeuvre(known: Battle, typed: Move): Preview {
  const slot = typed.subject;
  const ship = known.ship(slot);
  const start = poseOf(ship);
  const path = plotPath(ship, typed.steps);
  const end = poseOf(plotted);
  // The ship is put there for a moment, to see what it could fire at.
  place(known, slot, end);
  const targets = Ships.list(Gunnery.targets(known, Ships.only(slot), known.fleet(1 - known.side)));
  place(known, slot, start);
  return { action: slot === Ships.first(known.toMove) ? numberOf(typed) : NO_ACTION, path, end, targets };
}

function place(known: Battle, slot: i32, pose: Pose): void {
  const ship = known.ship(slot);
  ship.x = pose.x;
  ship.y = pose.y;
  ship.heading = pose.heading;
}

function numberOf(typed: Move): i32 {
  const shipClass = Setup.classOf(typed.subject);
  for (let index = 0; index < shipClass.manoeuvreCount; index++) {
    const steps = stepsOf(shipClass.manoeuvre(index), shipClass.hull.speed);
    let isSame = steps.length === typed.steps.length;
    for (let step = 0; isSame && step < steps.length; step++) isSame = steps[step] === typed.steps[step];
    if (isSame) return shipClass.manoeuvre(index);
  }
  return NO_ACTION;
}
