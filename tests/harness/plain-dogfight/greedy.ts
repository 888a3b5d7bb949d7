// The greedy bot, scoring each move by itself with the weights of assembly/dogfight/tactics.ts.
import { firingDistance, isTarget, sharesAirspace, shotResult } from "./combat.js";
import { direction, distance, isOnBoard } from "./hexes.js";
import { type Aircraft, type Setup, type State, typeOf } from "./model.js";
import { legalMoves, type Move } from "./moves.js";

const DAMAGE_WORTH = 0.4;

/** What one shot should destroy, in aircraft. */
export function worthOfShot(setup: Setup, shooter: Aircraft, target: Aircraft): number {
  let worth = 0;
  for (let die = 1; die <= 6; die++) {
    const result = shotResult(setup, shooter, target, die);
    if (result === "damaged") worth += DAMAGE_WORTH;
    if (result === "destroyed") worth += target.damaged ? 1 - DAMAGE_WORTH : 1;
  }
  return worth / 6;
}

export function worthOfShots(setup: Setup, state: State, shooter: Aircraft): number {
  let shotsLeft = typeOf(setup, shooter).shots;
  let worth = 0;
  for (const target of state.aircraft)
    if (isTarget(setup, shooter, target) && shotsLeft-- > 0) worth += worthOfShot(setup, shooter, target);
  return worth;
}

function worthOfPursuit(setup: Setup, state: State, moved: Aircraft): number {
  let nearest: Aircraft | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const enemy of state.aircraft) {
    if (enemy.side === moved.side || enemy.status !== "flying") continue;
    const range = firingDistance(setup, moved, enemy);
    if (range >= least) continue;
    least = range;
    nearest = enemy;
  }
  if (!nearest) return 0;
  const nose = direction(moved.facing);
  const q = nearest.q - moved.q;
  const r = nearest.r - moved.r;
  return 0.002 * (nose.q * (2 * q + r) + nose.r * (q + 2 * r)) - 0.01 * least;
}

export function scoreMove(setup: Setup, state: State, aircraft: Aircraft, move: Move): number {
  if (move.fatal) return -10;
  const { q, r, facing, altitude, speed } = move;
  const { index, side, status, damaged, toMove } = aircraft;
  // Spelt out, since V8 spreads objects slowly.
  const moved = { q, r, facing, altitude, speed, index, side, status, damaged, toMove };
  const zone = setup.objectives.find(
    (objective, place) =>
      objective.zone && objective.aircraft.includes(index) && !state.arrivals[place]?.includes(index),
  )?.zone;
  let score = zone
    ? -0.15 * (Math.max(0, distance(moved, zone) - zone.radius) - speed)
    : worthOfPursuit(setup, state, moved) - 0.015 * Math.abs(speed - 3);
  score += worthOfShots(setup, state, moved);
  if (state.aircraft.some((other) => sharesAirspace(moved, other) && !other.toMove)) score -= 0.35;
  const nose = direction(facing);
  return isOnBoard(setup.board, q + Math.imul(speed, nose.q), r + Math.imul(speed, nose.r))
    ? score
    : score - 0.05;
}

export function greedyMove(setup: Setup, aircraft: Aircraft, state: State): Move {
  let best: Move | undefined;
  let most = Number.NEGATIVE_INFINITY;
  let equals = 0;
  for (const move of legalMoves(setup, aircraft)) {
    const score = scoreMove(setup, state, aircraft, move);
    if (score > most) equals = 0;
    if (score < most || ++equals * Math.random() >= 1) continue;
    most = score;
    best = move;
  }
  return best as Move;
}
