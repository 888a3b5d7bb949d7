// Bradley and Terry's model for a group in which nobody is out of the others' reach. Strengths are in log-odds.
import { itemAt } from "../../engine/kernel.js";
import { type Interval, studentT95, Z_95 } from "../../sdk/odds/intervals.js";

const MAX_STEPS = 200;
const CLOSE_ENOUGH = 1e-9;
/** A kind of seed that should come up this often is still missed altogether 2 times in 100. */
const UNSEEN_SEEDS = 4;

type Matrix = number[][];

export interface Group {
  seeds: number;
  /** Of the games between members. */
  drawShare: number;
  /** What each member took from each other, in two games a seed: 1 for a win, and a half for a draw. */
  points: Matrix;
  /** For any two members, the sum over the seeds of the product of their points' departures from the mean. */
  scatter: Matrix;
}

export interface Strength extends Interval {
  estimate: number;
}

export const expectedScore = (lead: number): number => 1 / (1 + Math.exp(-lead));

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((total, value, index) => total + value * (b[index] ?? 0), 0);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const times = (matrix: Matrix, vector: readonly number[]): number[] => matrix.map((row) => dot(row, vector));

function moved(from: readonly number[], direction: readonly number[], distance: number): number[] {
  return from.map((value, index) => value + distance * (direction[index] ?? 0));
}

/** Gauss-Jordan elimination, which a positive definite matrix lets us do with no pivoting. */
function invert(matrix: Matrix): Matrix {
  let rows = matrix.map((row, index) => [...row, ...row.map((_, at) => Number(at === index))]);
  for (let pivot = 0; pivot < matrix.length; pivot++) {
    const unit = itemAt(rows, pivot).map((value, _, row) => value / itemAt(row, pivot));
    rows = rows.map((row, index) => (index === pivot ? unit : moved(row, unit, -itemAt(row, pivot))));
  }
  return rows.map((row) => row.slice(matrix.length));
}

/** The log-likelihood, and its gradient: the points that each member took beyond what its strength predicts. */
function likelihoodAt({ points }: Group, strengths: readonly number[]): { log: number; surplus: number[] } {
  const surplus = strengths.map(() => 0);
  let log = 0;
  points.forEach((row, one) => {
    row.forEach((taken, other) => {
      if (taken === 0) return;
      const lead = (strengths[one] ?? 0) - (strengths[other] ?? 0);
      // Written so that no lead overflows.
      const odds = Math.exp(-Math.abs(lead));
      const unexpected = (taken * (lead > 0 ? odds : 1)) / (1 + odds);
      log += taken * (Math.min(lead, 0) - Math.log1p(odds));
      surplus[one] = (surplus[one] ?? 0) + unexpected;
      surplus[other] = (surplus[other] ?? 0) - unexpected;
    });
  });
  return { log, surplus };
}

/** The strengths' covariance about their mean, were every game an independent win or loss. */
function covarianceAt({ seeds }: Group, strengths: readonly number[]): Matrix {
  const information = strengths.map((own, one) => {
    const weights = strengths.map(
      (other) => 2 * seeds * expectedScore(own - other) * expectedScore(other - own),
    );
    // Only differences are known. Adding 1 throughout makes the matrix invertible, and is taken off again below.
    return weights.map((weight, other) => 1 + (one === other ? sum(weights) : 0) - weight);
  });
  return invert(information).map((row) => row.map((value) => value - 1 / row.length ** 2));
}

/** Maximum likelihood, by Newton's method. */
function fit(group: Group): { strengths: number[]; covariance: Matrix } {
  let strengths = group.points.map(() => 0);
  for (let steps = 1; ; steps++) {
    const covariance = covarianceAt(group, strengths);
    const step = times(covariance, likelihoodAt(group, strengths).surplus);
    const longest = Math.max(...step.map(Math.abs));
    if (longest < CLOSE_ENOUGH || steps === MAX_STEPS) return { strengths, covariance };
    // Far from the answer a whole step can overshoot.
    strengths = moved(strengths, step, 1 / Math.max(1, longest));
  }
}

/** How far along `direction` the log-likelihood has fallen by `fall`. It is concave, so Newton's method converges. */
function distanceTo(group: Group, best: number[], direction: number[], fall: number, guess: number): number {
  const target = likelihoodAt(group, best).log - fall;
  let distance = guess;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const { log, surplus } = likelihoodAt(group, moved(best, direction, distance));
    const step = (target - log) / dot(surplus, direction);
    distance += step;
    if (Math.abs(step / distance) < 1e-4) break;
  }
  return distance;
}

/**
 * How far the log-likelihood falls within a 95% interval. Draws, and games that share a seed, make results vary less
 * or more than the model supposes, so the usual fall is scaled by that ratio, the dispersion. It is estimated by the
 * sandwich formula, in which a seed, across all the pairings, is one observation.
 */
function allowedFall({ seeds, drawShare, scatter }: Group, covariances: number[], variance: number): number {
  // At most, every game of a seed goes the same way.
  const most = scatter.length * (scatter.length - 1);
  // Seeds that all went alike do not prove that no other kind exists, so we allow for a few in which one game differs:
  // by half a point if it was drawn, and else by a whole one. At even odds, the model gives a seed a variance of 1/2.
  const least = (UNSEEN_SEEDS * (drawShare / 4 + 1 - drawShare)) / (seeds / 2);
  const sandwich = (dot(covariances, times(scatter, covariances)) * seeds) / (seeds - 1);
  const seen = seeds > 1 ? (sandwich / variance) * (studentT95(seeds) / Z_95) ** 2 : most;
  return (Math.min(most, Math.max(least, seen)) * Z_95 ** 2) / 2;
}

/** Strengths whose mean is 0, with 95% likelihood-ratio intervals, which near a rout are rightly lopsided. */
export function strengthsOf(group: Group): Strength[] {
  if (group.points.length === 1) return [{ estimate: 0, low: 0, high: 0 }];
  const { strengths, covariance } = fit(group);
  return covariance.map((row, member) => {
    const [estimate, variance] = [itemAt(strengths, member), itemAt(row, member)];
    const fall = allowedFall(group, row, variance);
    // As this member's strength moves by 1, the others follow as the fit would have them.
    const direction = row.map((value) => value / variance);
    const end = (sign: number): number =>
      estimate + distanceTo(group, strengths, direction, fall, sign * Math.sqrt(2 * fall * variance));
    return { estimate, low: end(-1), high: end(1) };
  });
}
