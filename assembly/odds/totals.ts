// The total of many like dice. A die's cells may be weights that do not add up to 1.
import { Arena } from "./arena";
import { product, sum } from "./arithmetic";
import { NEGLIGIBLE } from "./chances";
import { binomial, sumOfDice } from "./dice-odds";
import { gcd, Spread } from "./spread";

/** Up to this many even dice, squaring in SIMD is quicker than the recurrence of `sumOfDice`. */
const FEW = 8;

/** Whether its values are all as likely. */
export function isEven(die: Spread): bool {
  for (let index = 1; index < die.length; index++)
    if (die.cells.get(index) !== die.cells.get(0)) return false;
  return true;
}

export function totalOf(count: i32, die: Spread): Spread {
  if (count === 0 || die.length === 1) return Spread.certain(count * die.lowest);
  if (count === 1) return die.normalise();
  if (die.length === 2)
    return Spread.of(binomial(count, die.cells.get(1) / die.total), count * die.lowest, die.step);
  if (count > FEW && isEven(die)) {
    const chances = sumOfDice(count, die.length);
    chances.lowest -= count;
    return Spread.of(chances, count * die.lowest, die.step);
  }
  let total = die.normalise();
  for (let bit = 30 - clz(count); bit >= 0; bit--) {
    total = sum(total, total);
    if ((count >> bit) & 1) total = sum(total, die);
  }
  // Each squaring doubles the rounding error of the whole.
  return total.normalise();
}

/** When the number of dice is itself a matter of chance. */
export function totalOfSome(counts: Spread, die: Spread): Spread {
  if (counts.length === 1) return totalOf(counts.lowest, die);
  if (die.length === 1) return product(counts, Spread.certain(die.lowest));
  const result = Spread.blank(
    min(counts.lowest * die.lowest, counts.highest * die.lowest),
    max(counts.lowest * die.highest, counts.highest * die.highest),
    gcd(die.step, die.lowest * counts.step),
  );
  const more = totalOf(counts.step, die);
  let total = totalOf(counts.lowest, die);
  const mark = Arena.mark;
  for (let index = 0; index < counts.length; index++) {
    if (index > 0) total = sum(total, more).keptFrom(mark);
    result.include(total, counts.cells.get(index));
  }
  return result.normalise().tidy();
}

/**
 * How many explosions `count` dice set off in all, which is a negative binomial. It is worked outward from the
 * likeliest number, so that nothing overflows, and carried until less than `neglected` is left.
 */
export function explosionsOf(count: i32, chance: f64, neglected: f64): Spread {
  if (count === 0) return Spread.certain(0);
  const likeliest = <i32>(((count - 1) * chance) / (1 - chance));
  let last = likeliest;
  for (let weight: f64 = 1, ratio: f64 = 1; weight > 1e-3 * neglected * (1 - ratio); last++) {
    ratio = (chance * (count + last)) / (last + 1);
    weight *= ratio;
  }
  const result = Spread.blank(0, last, 1);
  const cells = result.cells;
  cells.set(likeliest, 1);
  for (let at = likeliest; at < last; at++)
    cells.set(at + 1, (cells.get(at) * chance * (count + at)) / (at + 1));
  for (let at = likeliest; at > 0 && cells.get(at) > NEGLIGIBLE; at--)
    cells.set(at - 1, (cells.get(at) * at) / (chance * (count + at - 1)));
  result.normalise();
  for (let left = cells.get(last); left < neglected; left += cells.get(last)) cells.set(last--, 0);
  return result.tidy();
}
