import { type Interval, TAIL, Z_95 } from "../../sdk/odds/intervals.js";
import type { Tally } from "../runs/tally.js";

export interface Score {
  /** Wins and half the draws, over the games. */
  score: number;
  scoreInterval: Interval;
  /** Half the interval's width, before it is cut short of 0 and 1. */
  margin: number;
}

/**
 * The mean of results that are evenly spaced from 0 to 1, given how often each came up. The interval is Agresti
 * and Coull's, with the results' own variance: about two made-up results at each end keep it honest in a rout.
 * It reaches `errors` standard errors each way.
 */
export function scoreOf(counts: readonly number[], errors: number = Z_95): Score {
  const top = counts.length - 1;
  const moment = (power: number): number =>
    counts.reduce((total, count, index) => total + count * (index / top) ** power, 0);
  const padding = errors ** 2 / 2;
  const trials = moment(0) + 2 * padding;
  const centre = (moment(1) + padding) / trials;
  const margin = errors * Math.sqrt(((moment(2) + padding) / trials - centre ** 2) / trials);
  const score = moment(1) / moment(0);
  // By Markov's inequality, one result away from an end rules that end out.
  const tail = TAIL ** ((errors / Z_95) ** 2);
  const low = Math.max(centre - margin, tail * score);
  const high = Math.min(centre + margin, 1 - tail * (1 - score));
  return { score, scoreInterval: { low, high }, margin };
}

export function firstSideScore({ wins: [won = 0, lost = 0], draws }: Tally, errors?: number): Score {
  return scoreOf([lost, draws, won], errors);
}
