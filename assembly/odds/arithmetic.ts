// Arithmetic on independent values. The host has made sure that no result leaves the range of an i32.
import { gcd, Spread } from "./spread";

export function sum(a: Spread, b: Spread): Spread {
  if (a.length === 1) return b.shifted(a.lowest);
  if (b.length === 1) return a.shifted(b.lowest);
  // The inner loop is the one in SIMD, so it takes the denser, or else the longer.
  if (a.step < b.step || (a.step === b.step && a.length > b.length)) return sum(b, a);
  const step = gcd(a.step, b.step);
  const result = Spread.blank(a.lowest + b.lowest, a.highest + b.highest, step);
  const weights = a.cells;
  if (a.step === b.step) {
    const run = b.cells;
    for (let index = 0; index < a.length; index += 4) {
      result.cells
        .from(index)
        .addFour(
          b.length + 3,
          run,
          run.from(-1),
          run.from(-2),
          run.from(-3),
          weights.get(index),
          weights.get(index + 1),
          weights.get(index + 2),
          weights.get(index + 3),
        );
    }
    return result.tidy();
  }
  const run = b.step === step ? b : Spread.blank(b.lowest, b.highest, step).include(b, 1);
  for (let index = 0, stride = a.step / step; index < a.length; index++) {
    const weight = weights.get(index);
    if (weight !== 0) result.cells.from(index * stride).addScaled(run.length, run.cells, weight);
  }
  return result.tidy();
}

export function negative(a: Spread): Spread {
  const result = Spread.blank(-a.highest, -a.lowest, a.step);
  for (let index = 0; index < a.length; index++) result.cells.set(a.length - 1 - index, a.cells.get(index));
  return result;
}

export function product(a: Spread, b: Spread): Spread {
  const first = a.lowest * b.lowest;
  const second = a.lowest * b.highest;
  const third = a.highest * b.lowest;
  const fourth = a.highest * b.highest;
  const result = Spread.blank(
    min(min(first, second), min(third, fourth)),
    max(max(first, second), max(third, fourth)),
    gcd(a.step * gcd(b.lowest, b.step), b.step * gcd(a.lowest, a.step)),
  );
  return combine(false, a, b, result);
}

/** Rounds down, so -7 / 2 is -4. */
export function divide(dividend: i32, divisor: i32): i32 {
  return <i32>floor(<f64>dividend / <f64>divisor);
}

/** Null if the divisor can be zero. */
export function quotient(a: Spread, b: Spread): Spread | null {
  let lowest = i32.MAX_VALUE;
  let highest = i32.MIN_VALUE;
  for (let index = 0; index < b.length; index++) {
    if (b.cells.get(index) === 0) continue;
    const divisor = b.valueAt(index);
    if (divisor === 0) return null;
    lowest = min(lowest, divide(divisor > 0 ? a.lowest : a.highest, divisor));
    highest = max(highest, divide(divisor > 0 ? a.highest : a.lowest, divisor));
  }
  return combine(true, a, b, Spread.blank(lowest, highest, 1));
}

function combine(isDivision: bool, a: Spread, b: Spread, result: Spread): Spread {
  for (let outer = 0; outer < b.length; outer++) {
    const weight = b.cells.get(outer);
    if (weight === 0) continue;
    const right = b.valueAt(outer);
    for (let inner = 0; inner < a.length; inner++) {
      const chance = a.cells.get(inner);
      if (chance === 0) continue;
      const left = a.valueAt(inner);
      result.add(isDivision ? divide(left, right) : left * right, chance * weight);
    }
  }
  return result.tidy();
}

export function greater(a: Spread, b: Spread): Spread {
  const result = Spread.blank(max(a.lowest, b.lowest), max(a.highest, b.highest), a.stepWith(b));
  addWins(result, a, b, 0);
  addWins(result, b, a, 1);
  return result.tidy();
}

export function lesser(a: Spread, b: Spread): Spread {
  return negative(greater(negative(a), negative(b)));
}

/** Adds the chance of each value of the winner, with the loser at least `lead` below it. */
function addWins(result: Spread, winner: Spread, loser: Spread, lead: i32): void {
  let below: f64 = 0;
  for (let index = 0, passed = 0; index < winner.length; index++) {
    const value = winner.valueAt(index);
    while (passed < loser.length && loser.valueAt(passed) <= value - lead) below += loser.cells.get(passed++);
    if (passed > 0) result.add(value, winner.cells.get(index) * below);
  }
}
