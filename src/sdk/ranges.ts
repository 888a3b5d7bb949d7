/** The least and the most that a value of an observation can be. They are never equal: learners divide by the gap. */
export type Range = readonly [low: number, high: number];

/** A flag or a share. */
export const UNIT: Range = [0, 1];
/** A sign, a cosine or a sine. */
export const SIGNED: Range = [-1, 1];

/** Room for the kernel's rounding, in float32 and in its table of sines. */
const MARGIN = 1.001;

/** For a measure that can be 0, and that the observation divides by `unit`. */
export function between(low: number, high: number, unit: number): Range {
  return [(MARGIN * low) / unit, (MARGIN * Math.max(high, 1)) / unit];
}

export function upTo(high: number, unit: number): Range {
  return between(0, high, unit);
}

export function within(reach: number, unit: number): Range {
  return between(-reach, reach, unit);
}

export function repeated(times: number, ...ranges: Range[]): Range[] {
  return Array.from({ length: times }, () => ranges).flat();
}
