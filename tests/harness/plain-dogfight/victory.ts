import { distance } from "./hexes.js";
import { type Aircraft, type Setup, type Side, type State, typeOf } from "./model.js";
import { isFatalSpeed } from "./moves.js";

function countsAsLost(setup: Setup, aircraft: Aircraft): boolean {
  if (aircraft.status !== "flying") return aircraft.status === "destroyed";
  return setup.rules.doomedCountAsLost && isFatalSpeed(typeOf(setup, aircraft), aircraft.speed);
}

export function pointsLost(setup: Setup, state: State, side: Side): number {
  return state.aircraft
    .filter((aircraft) => aircraft.side === side && countsAsLost(setup, aircraft))
    .reduce((points, aircraft) => points + typeOf(setup, aircraft).points, 0);
}

export function noteArrivals(setup: Setup, state: State): void {
  setup.objectives.forEach(({ side, zone, aircraft: named }, objective) => {
    if (!zone || side !== state.activeSide) return;
    const arrivals = state.arrivals[objective] as number[];
    for (const index of named) {
      const aircraft = state.aircraft[index] as Aircraft;
      if (
        aircraft.status === "flying" &&
        distance(aircraft, zone) <= zone.radius &&
        !arrivals.includes(index)
      )
        arrivals.push(index);
    }
  });
}

/** How many of its aircraft meet each objective. */
export function progress(setup: Setup, state: State): number[] {
  return setup.objectives.map(({ kind, aircraft: named }, objective) => {
    if (kind === "reach") return (state.arrivals[objective] as number[]).length;
    const aircraft = named.map((index) => state.aircraft[index] as Aircraft);
    return kind === "destroy"
      ? aircraft.filter(({ status }) => status === "destroyed").length
      : aircraft.filter((one) => !countsAsLost(setup, one)).length;
  });
}

function soleWinner(first: boolean, second: boolean): Side | null {
  if (first === second) return null;
  return first ? 0 : 1;
}

function isWipedOut(state: State, side: Side): boolean {
  return !state.aircraft.some((aircraft) => aircraft.side === side && aircraft.status === "flying");
}

/** Aircraft are protected only once time is up. */
function hasMetObjective(setup: Setup, state: State, side: Side, isTimeUp: boolean): boolean {
  return setup.objectives.some(
    (objective, index) =>
      objective.side === side &&
      (isTimeUp || objective.kind !== "protect") &&
      (progress(setup, state)[index] as number) >= objective.count,
  );
}

/** MBA-6, MBA-7 */
export function judge(setup: Setup, state: State, isTimeUp: boolean): State["result"] {
  const firstWins = isWipedOut(state, 1) || hasMetObjective(setup, state, 0, isTimeUp);
  const secondWins = isWipedOut(state, 0) || hasMetObjective(setup, state, 1, isTimeUp);
  if (firstWins || secondWins) {
    const ending = isWipedOut(state, 0) || isWipedOut(state, 1) ? "ENEMY_CLEARED" : "OBJECTIVE_MET";
    return { winner: soleWinner(firstWins, secondWins), ending };
  }
  if (!isTimeUp) return null;
  const lead = pointsLost(setup, state, 1) - pointsLost(setup, state, 0);
  return { winner: soleWinner(lead > 0, lead < 0), ending: "TURN_LIMIT" };
}
