// Bounds on a distribution that has not yet been worked out, from which its price follows.
import { likelyCounts } from "../sdk/index.js";
import { type Die, matches, sidesThat, type Test } from "./terms.js";

export interface Reach {
  low: number;
  high: number;
  /** Every value is `low` plus a multiple of this. It is 0 for a single value. */
  step: number;
  /** How far apart two values can lie once negligible tails are gone. */
  width: number;
  /** The most cells that the kernel needs for it, and the most values that can occur. */
  cells: number;
  outcomes: number;
  /** Whether it is known to have every one of its steps, and each as likely. */
  isEven: boolean;
}

/** Explosions are carried as far as the kernel's NEGLECTED. */
export const NEGLECTED = 1e-16;

export function gcd(first: number, second: number): number {
  let [a, b] = [Math.abs(first), Math.abs(second)];
  while (b > 1) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return b === 1 ? 1 : a;
}

export const cellsIn = (width: number, step: number): number =>
  step === 0 ? 1 : Math.floor(width / step) + 1;

export const magnitude = ({ low, high }: Reach): number => Math.max(-low, high);

export function reach(
  low: number,
  high: number,
  anyStep: number,
  likelyWidth = Infinity,
  outcomes = Infinity,
  isEven = false,
): Reach {
  const step = low === high ? 0 : anyStep;
  const width = Math.min(likelyWidth, high - low);
  const cells = cellsIn(width, step);
  return { low, high, step, width, cells, outcomes: Math.min(outcomes, cells), isEven };
}

export const exactly = (value: number): Reach => reach(value, value, 0);

const stepOfBoth = (a: Reach, b: Reach): number => gcd(a.low - b.low, gcd(a.step, b.step));

export function either(a: Reach, b: Reach): Reach {
  return reach(
    Math.min(a.low, b.low),
    Math.max(a.high, b.high),
    stepOfBoth(a, b),
    Infinity,
    a.outcomes + b.outcomes,
  );
}

export function negative(a: Reach): Reach {
  return reach(0 - a.high, 0 - a.low, a.step, a.width, a.outcomes);
}

export function sum(a: Reach, b: Reach): Reach {
  return reach(
    a.low + b.low,
    a.high + b.high,
    gcd(a.step, b.step),
    a.width + b.width,
    a.outcomes * b.outcomes,
  );
}

export function product(a: Reach, b: Reach): Reach {
  const corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
  const step = gcd(a.step * gcd(b.low, b.step), b.step * gcd(a.low, a.step));
  const width = a.width * magnitude(b) + b.width * magnitude(a);
  return reach(Math.min(...corners), Math.max(...corners), step, width, a.outcomes * b.outcomes);
}

/** The divisor is not always zero. */
export function quotient(a: Reach, b: Reach): Reach {
  let [low, high] = [Infinity, -Infinity];
  for (const divisor of [b.low, -1, 1, b.high]) {
    if (divisor === 0 || divisor < b.low || divisor > b.high) continue;
    low = Math.min(low, Math.floor((divisor > 0 ? a.low : a.high) / divisor));
    high = Math.max(high, Math.floor((divisor > 0 ? a.high : a.low) / divisor));
  }
  const width = b.step === 0 ? Math.ceil(a.width / magnitude(b)) : Infinity;
  return reach(low, high, 1, width, a.outcomes * b.outcomes);
}

export function greater(a: Reach, b: Reach): Reach {
  const width = Math.max(a.width, b.width);
  return reach(
    Math.max(a.low, b.low),
    Math.max(a.high, b.high),
    stepOfBoth(a, b),
    width,
    a.outcomes + b.outcomes,
  );
}

/** The total of some dice. Hoeffding's bound gives its width. */
export function total(counts: Reach, die: Reach): Reach {
  return reach(
    Math.min(counts.low * die.low, counts.high * die.low),
    Math.max(counts.low * die.high, counts.high * die.high),
    gcd(die.step, die.low * counts.step),
    counts.width * magnitude(die) + (likelyCounts(counts.high) - 1) * die.width,
  );
}

export function facesOf({ sides, lowest, highest, faces }: Die): Reach {
  const step = faces ? faces.reduce((all, face) => gcd(all, face - lowest), 0) : 1;
  return reach(lowest, highest, step, Infinity, sides, !faces);
}

/** Those that pass a test, or those that do not. There must be some. */
export function facesThat(isPassed: boolean, test: Test, die: Die): Reach {
  if (die.faces) {
    const faces = die.faces.filter((face) => matches(test, face) === isPassed);
    return facesOf({ sides: faces.length, lowest: Math.min(...faces), highest: Math.max(...faces), faces });
  }
  const isInside = isPassed !== test.isOutside;
  const low = matches(test, die.lowest) === isPassed ? die.lowest : isInside ? test.low : test.high + 1;
  const high = matches(test, die.highest) === isPassed ? die.highest : isInside ? test.high : test.low - 1;
  const sides = isPassed ? sidesThat(test, die) : die.sides - sidesThat(test, die);
  return reach(low, high, 1, Infinity, sides, sides === high - low + 1);
}

/**
 * When each throw has this chance of calling for another, more than this many others are rarer than `neglected`.
 * It is Chernoff's bound, solved by Newton's method, every round of which errs on the high side.
 */
export function mostRepeats(throws: number, chance: number, neglected: number): number {
  if (throws === 0 || chance === 0) return 0;
  const rarity = -Math.log(neglected);
  let repeats =
    (throws * chance + Math.sqrt(2 * rarity * throws * chance)) / (1 - chance) - rarity / Math.log(chance);
  for (let round = 0; round < 2; round++) {
    const all = throws + repeats;
    const slope = Math.log(repeats / (all * chance));
    repeats = (rarity - throws * Math.log(throws / (all * (1 - chance)))) / slope;
  }
  return Math.ceil(repeats);
}
