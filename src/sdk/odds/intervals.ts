export const Z_95 = 1.959963984540054;
/** The chance of missing that a 95% interval allows at each end. */
export const TAIL = 0.025;

/** An end that the data cannot give is infinite, which JSON writes as null. */
export interface Interval {
  low: number;
  high: number;
}

/** Student's 97.5th percentile for 0 to 4 degrees of freedom, where the series below is poor. */
const FIRST_T_95 = [Infinity, 12.7062, 4.3027, 3.1824, 2.7764];

/** What takes the place of Z_95 when the variance is itself estimated (Abramowitz and Stegun, 26.7.5). */
export function studentT95(observations: number): number {
  const [z, freedom] = [Z_95, observations - 1];
  return (
    FIRST_T_95[freedom] ??
    z +
      (z ** 3 + z) / (4 * freedom) +
      (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2) +
      (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * freedom ** 3)
  );
}

/** The Poisson means at which 0, 1, 2 or 3 successes, or more, come 5 times in 100. */
const RARE_MEANS = [0, 0.0513, 0.3554, 0.8177];

/**
 * Wilson's 95% interval, with Brown, Cai and DasGupta's change for up to three successes or failures.
 * Without it, the interval holds a rare event's rate as seldom as 84 times in 100.
 */
export function wilsonInterval(successes: number, trials: number): Interval {
  const spread = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  const lowFor = (count: number): number =>
    count === 0
      ? 0
      : Math.min(
          (count + Z_95 ** 2 / 2 - spread) / (trials + Z_95 ** 2),
          (RARE_MEANS[count] ?? Infinity) / trials,
        );
  return { low: lowFor(successes), high: 1 - lowFor(trials - successes) };
}
