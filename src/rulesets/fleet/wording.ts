import { count, list, percent } from "../../sdk/index.js";
import type { FleetFired } from "./model/events.js";
import type { Shot, Step } from "./model/moves.js";
import type { Pose } from "./model/view.js";
import type { FleetEvent, FleetLegalMove } from "./model.js";

const COMPASS: Record<number, string> = { 0: "north", 90: "east", 180: "south", 270: "west" };
const TURNS = { PORT: "turns to port", STARBOARD: "turns to starboard", ABOUT: "turns about" };

type Leg = number | "PORT" | "STARBOARD" | "ABOUT";

/** Distances and turns; two rotations the same way are one turn about. */
export function legsOf(steps: readonly Step[]): Leg[] {
  const legs: Leg[] = [];
  for (const { advance = 0, rotate } of steps) {
    if (rotate && legs.at(-1) === rotate) legs.splice(-1, 1, "ABOUT");
    else legs.push(rotate ?? advance);
  }
  return legs;
}

export function shootersOf(shots: readonly Shot[]): string[] {
  return [...new Set(shots.map(({ ship }) => ship))];
}

/** Shots of one kind, at one range and aim number, with their aim dice added up. */
export function poolsOf(shots: readonly Shot[]): Shot[] {
  const pools = new Map<string, Shot>();
  for (const shot of shots) {
    const key = `${shot.weapon} ${shot.aimTarget} ${shot.range}`;
    pools.set(key, { ...shot, aimDice: shot.aimDice + (pools.get(key)?.aimDice ?? 0) });
  }
  return [...pools.values()];
}

function describeCourse(ship: string, steps: readonly Step[], { x, y, heading }: Pose): string {
  const course = list(
    legsOf(steps).map((leg) => (typeof leg === "number" ? `advances ${leg} cm` : TURNS[leg])),
  );
  return `${ship} ${course ? `${course}, ending` : "holds its position"} at (${x}, ${y}) heading ${COMPASS[heading] ?? `${heading}°`}`;
}

/** "f1 and f2 fire at c1 with 4 laser dice at 4+ (standard range)" */
function describeShots(shots: readonly Shot[], target: string): string {
  const ships = shootersOf(shots);
  const dice = poolsOf(shots).map(
    ({ weapon, aimTarget, range, aimDice }) =>
      `${aimDice} ${weapon.toLowerCase()} ${aimDice === 1 ? "die" : "dice"} at ${aimTarget}+ (${range.toLowerCase()} range)`,
  );
  return `${list(ships)} ${ships.length === 1 ? "fires" : "fire"} at ${target} with ${list(dice)}`;
}

function describeSalvo({
  shots,
  target,
  hits,
  successes,
  saves,
  structureLost,
  structureLeft,
}: FleetFired): string {
  const attack = describeShots(shots, target);
  if (hits === 0) return `${attack}: no hit.`;
  const rolls = `${count(hits, "hit")}, ${count(successes, "success", "successes")}, ${count(saves, "save")}`;
  if (structureLost === 0) return `${attack}: ${rolls}; no damage.`;
  return `${attack}: ${rolls}; ${target} loses ${structureLost} structure, leaving ${structureLeft}.`;
}

export function describeMove(move: FleetLegalMove): string {
  switch (move.type) {
    case "FleetOrders":
      return `Put ${count(move.detection, "order")} on detection: aim at ${move.aimTarget}+, and pay for ${count(move.activations, "activation")}`;
    case "FleetActivation":
      return `Activate group ${move.group}`;
    case "FleetPass":
      return "Pass for the rest of the round";
    case "FleetManoeuvre":
      return (
        describeCourse(move.ship, move.steps, move.end) +
        (move.targets.length > 0 ? `; bears on ${list(move.targets)}` : "")
      );
    case "FleetAttack":
      return `${describeShots(move.shots, move.target)}: ${move.damage.mean.toFixed(1)} damage on average, ${percent(move.destroyChance)} to destroy it`;
    case "FleetHoldFire":
      return "Hold fire";
  }
}

export function describeEvent(event: FleetEvent): string {
  const { side } = event;
  switch (event.type) {
    case "FleetRoundBegan":
      return `Round ${event.round}: ${side} will activate first.`;
    case "FleetOrdersGiven":
      return event.detection === null
        ? `${side} divides its orders in secret.`
        : `${side} secretly puts ${count(event.detection, "order")} on detection.`;
    case "FleetOrdersRevealed":
      return `${side} opens fire, revealing ${count(event.detection, "order")} on detection.`;
    case "FleetGroupActivated":
      return `${side} activates group ${event.group}.`;
    case "FleetPassed":
      return `${side} passes.`;
    case "FleetShipMoved":
      return `${describeCourse(event.ship, event.steps, event.to)}.`;
    case "FleetFired":
      return describeSalvo(event);
    case "FleetFireHeld":
      return `Group ${event.group} holds its fire.`;
    case "FleetShipDestroyed":
      return `${event.ship} is destroyed.`;
    case "FleetMoraleTested":
      return `${side} rolls ${event.dice[0]} for morale and ${event.broken ? "breaks off" : "fights on"}.`;
  }
}
