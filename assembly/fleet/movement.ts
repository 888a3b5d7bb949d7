import { ActionSet } from "../core/action-set";
import { Plane, QUARTER_TURN } from "../core/plane";
import { Refusal, refuse } from "../core/refusal";
import { FIRE, Manoeuvre, TURNS } from "./actions";
import { Ship } from "./battle";
import { RefusalReason } from "./refusal-reasons";
import { Hull, RotationTiming, Setup, ShipClass } from "./setup";

/** A step of a typed manoeuvre is one of these, or a distance to advance. */
export const PORT = -1;
export const STARBOARD = -2;

/** Where the manoeuvre last plotted ends. Its structure is unused. */
export const plotted = changetype<Ship>(memory.data(<i32>offsetof<Ship>(), 8));

export class Movement {
  /** Plots a numbered manoeuvre that the class can make, and says whether it stays on the table. */
  @inline static plot(ship: Ship, speed: i32, action: i32): bool {
    plotted.x = ship.x;
    plotted.y = ship.y;
    plotted.heading = ship.heading;
    Movement.rotate(Manoeuvre.turnBefore(action));
    const isOnTable = Movement.advance(Manoeuvre.distance(action, speed));
    Movement.rotate(Manoeuvre.turnAfter(action));
    return isOnTable;
  }

  static addLegal(ship: Ship, shipClass: ShipClass, actions: ActionSet): void {
    const speed = shipClass.hull.speed;
    const rulings = Setup.parameters;
    if (min(min(ship.x, rulings.width - ship.x), min(ship.y, rulings.height - ship.y)) >= speed) {
      actions.addAll(0, shipClass.firstManoeuvres);
      actions.addAll(64, shipClass.lastManoeuvres);
      return;
    }
    // The turn after the advance has no bearing on the edge.
    for (let first = 0; first < FIRE; first += TURNS) {
      const turns = ((first < 64 ? shipClass.firstManoeuvres : shipClass.lastManoeuvres) >> first) & 15;
      if (turns !== 0 && Movement.plot(ship, speed, first)) actions.addAll(first, turns);
    }
  }

  /** As `plot`, for any steps that `judgeSteps` has passed. */
  static plotSteps(ship: Ship, steps: i32[]): bool {
    Movement.plot(ship, 0, 0);
    for (let index = 0; index < steps.length; index++) {
      if (steps[index] < 0) Movement.rotate(steps[index] === STARBOARD ? 1 : TURNS - 1);
      else if (!Movement.advance(steps[index])) return false;
    }
    return true;
  }

  /** FLT-4 */
  @inline private static rotate(quarterTurns: i32): void {
    plotted.heading = Plane.turned(plotted.heading, quarterTurns * QUARTER_TURN);
  }

  @inline private static advance(distance: i32): bool {
    plotted.x += Plane.stepX(plotted.heading, distance);
    plotted.y += Plane.stepY(plotted.heading, distance);
    return Plane.isOnTable(plotted.x, plotted.y, Setup.parameters.width, Setup.parameters.height);
  }
}

/** What the hull allows, wherever the ship is. */
export function judgeSteps(hull: Hull, steps: i32[]): Refusal | null {
  const timing = Setup.parameters.rotationTiming;
  let distance = 0;
  let rotations = 0;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index];
    // FLT-5
    if (step < 0 && distance > 0 && timing === RotationTiming.BEFORE_MOVING)
      return refuse("FLT-5", RefusalReason.ROTATES_TOO_LATE);
    if (step > 0 && rotations > 0 && timing === RotationTiming.AFTER_MOVING)
      return refuse("FLT-5", RefusalReason.ROTATES_TOO_EARLY);
    if (step < 0) rotations++;
    else distance += step;
  }
  if (distance > hull.speed) return refuse("FLT-3", RefusalReason.TOO_FAR, hull.speed, distance);
  if (rotations > hull.rotations)
    return refuse("FLT-4", RefusalReason.TOO_MANY_ROTATIONS, hull.rotations, rotations);
  return null;
}

export function stepsOf(action: i32, speed: i32): i32[] {
  const steps = turnOf(Manoeuvre.turnBefore(action));
  const distance = Manoeuvre.distance(action, speed);
  if (distance > 0) steps.push(distance);
  return steps.concat(turnOf(Manoeuvre.turnAfter(action)));
}

/** The fewest steps that make these quarter turns clockwise. */
export function turnOf(quarterTurns: i32): i32[] {
  return quarterTurns === TURNS - 1 ? [PORT] : new Array<i32>(quarterTurns).fill(STARBOARD);
}

/** Lists the numbered manoeuvres that pass the checks of a typed one, so that games need not repeat them. */
export function tabulateManoeuvres(shipClass: ShipClass): void {
  const hull = shipClass.hull;
  for (let action = 0; action < FIRE; action++) {
    if (Manoeuvre.exists(action, hull.speed) && judgeSteps(hull, stepsOf(action, hull.speed)) === null)
      shipClass.addManoeuvre(action);
  }
}
