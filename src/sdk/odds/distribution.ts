import { badInput, checkInteger, quote } from "../../errors.js";

/** Rounding must not push a quantile past a value whose share is reached exactly. */
const ROUNDING = 1e-13;

export const USUAL_SHARES = [0.05, 0.25, 0.5, 0.75, 0.95];

export interface Outcome {
  value: number;
  probability: number;
}

/** `probabilities[n]` is the chance of `lowest + n`: what a kernel gives, and what JSON can hold. */
export interface Chances {
  lowest: number;
  probabilities: ArrayLike<number>;
}

export interface DistributionSummary {
  mean: number;
  deviation: number;
  /** By share, as `quantile` gives them. */
  quantiles: Record<string, number>;
  outcomes: (Outcome & { atLeast: number })[];
}

/** The chances of each value of a whole number. */
export class Distribution {
  readonly mean: number;
  /** The standard deviation. */
  readonly deviation: number;
  /** The values that can occur, lowest first. */
  readonly outcomes: Outcome[] = [];
  /** Each is summed from its own end, so that a tiny tail keeps its digits. */
  private heads: number[] | undefined;
  private tails: number[] | undefined;

  /** `probabilities[n]` is the chance of `lowest + n * step`. They must add up to 1. */
  constructor(probabilities: ArrayLike<number>, lowest: number = 0, step: number = 1) {
    const { outcomes } = this;
    let mean = 0;
    for (let index = 0; index < probabilities.length; index++) {
      const probability = Math.min(probabilities[index] ?? 0, 1);
      if (probability > 0) outcomes.push({ value: lowest + index * step, probability });
      mean += probability * index;
    }
    mean = lowest + mean * step;
    let variance = 0;
    for (const { value, probability } of outcomes)
      variance += probability * ((value - mean) * (value - mean));
    this.mean = mean;
    this.deviation = Math.sqrt(variance);
  }

  static of({ probabilities, lowest }: Chances): Distribution {
    return new Distribution(probabilities, lowest);
  }

  get median(): number {
    return this.quantile(0.5);
  }

  exactly(value: number): number {
    const outcome = this.outcomes[this.rankOf(value)];
    return outcome?.value === value ? outcome.probability : 0;
  }

  atLeast(value: number): number {
    return this.tailFrom(this.rankOf(value));
  }

  atMost(value: number): number {
    const count = this.rankOf(value) + (this.exactly(value) > 0 ? 1 : 0);
    if (count === this.outcomes.length) return 1;
    this.heads ??= runningTotals(this.outcomes);
    return this.heads[count - 1] ?? 0;
  }

  /** The lowest value that at least this share of results do not exceed. */
  quantile(share: number): number {
    if (typeof share !== "number" || !(share >= 0 && share <= 1))
      throw badInput("share", `must be a number from 0 to 1, not ${quote(share)}`);
    const allowed = share === 1 ? 0 : 1 - share + ROUNDING;
    return this.outcomes[this.firstRank((rank) => this.tailFrom(rank + 1) <= allowed)]?.value ?? 0;
  }

  quantiles(shares: readonly number[]): number[] {
    return shares.map((share) => this.quantile(share));
  }

  toJSON(): DistributionSummary {
    return {
      mean: this.mean,
      deviation: this.deviation,
      quantiles: Object.fromEntries(USUAL_SHARES.map((share) => [share, this.quantile(share)])),
      outcomes: this.outcomes.map((outcome, rank) => ({ ...outcome, atLeast: this.tailFrom(rank) })),
    };
  }

  /** How many outcomes lie below the value. */
  private rankOf(value: number): number {
    checkInteger("value", value, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    return this.firstRank((rank) => (this.outcomes[rank]?.value ?? value) >= value);
  }

  private firstRank(isReached: (rank: number) => boolean): number {
    let low = 0;
    for (let high = this.outcomes.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (isReached(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private tailFrom(rank: number): number {
    if (rank === 0) return 1;
    this.tails ??= runningTotals(this.outcomes.toReversed()).reverse();
    return this.tails[rank] ?? 0;
  }
}

function runningTotals(outcomes: readonly Outcome[]): number[] {
  let total = 0;
  return outcomes.map(({ probability }) => {
    total += probability;
    return Math.min(total, 1);
  });
}
