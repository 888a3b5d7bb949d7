// The baseline for exact odds: the algorithms of assembly/odds in plain TypeScript, with a Map for each distribution.
// It reads expressions with the same parser, gives the same answer, and prices nothing.
// It leaves out only the ranking of dice that explode without compounding, which the benchmark does not ask for.
import { parse } from "../src/odds/notation.js";
import { type Dice, matches, type Ranking, type Term, type Test } from "../src/odds/terms.js";
import type { Outcome } from "../src/sdk/odds/distribution.js";

type Chances = Map<number, number>;

const NEGLIGIBLE = 1e-150;
const NEGLECTED = 1e-16;

const certain = (value: number): Chances => new Map([[value, 1]]);
const valuesOf = (chances: Chances): number[] => [...chances.keys()].sort((a, b) => a - b);

function add(chances: Chances, value: number, chance: number): void {
  if (chance >= NEGLIGIBLE) chances.set(value, (chances.get(value) ?? 0) + chance);
}

function include(chances: Chances, part: Chances, weight: number, shift = 0): Chances {
  for (const [value, chance] of part) add(chances, value + shift, chance * weight);
  return chances;
}

function mapped(chances: Chances, change: (value: number) => number): Chances {
  const result: Chances = new Map();
  for (const [value, chance] of chances) add(result, change(value), chance);
  return result;
}

function massOf(chances: Chances): number {
  let mass = 0;
  for (const chance of chances.values()) mass += chance;
  return mass;
}

const normalised = (weights: Chances): Chances => include(new Map(), weights, 1 / massOf(weights));
const negative = (chances: Chances): Chances => mapped(chances, (value) => 0 - value);
const isEven = (die: Chances, values: number[]): boolean =>
  values.every((value, rank) => value - rank === values[0] && die.get(value) === die.get(values[0]));

function sum(a: Chances, b: Chances): Chances {
  const result: Chances = new Map();
  for (const [value, chance] of a) include(result, b, chance, value);
  return result;
}

function combined(a: Chances, b: Chances, combine: (left: number, right: number) => number): Chances {
  const result: Chances = new Map();
  for (const [left, chance] of a)
    for (const [right, share] of b) add(result, combine(left, right), chance * share);
  return result;
}

function greater(a: Chances, b: Chances): Chances {
  const result: Chances = new Map();
  let [belowA, belowB] = [0, 0];
  for (const value of valuesOf(new Map([...a, ...b]))) {
    const [ofA, ofB] = [a.get(value) ?? 0, b.get(value) ?? 0];
    add(result, value, ofA * (belowB + ofB) + ofB * belowA);
    belowA += ofA;
    belowB += ofB;
  }
  return result;
}

/** Outward from the likeliest value. `ratio` is that of the next value's chance to this one's. */
function outward(likeliest: number, least: number, ratio: (value: number) => number): Chances {
  const weights = certain(likeliest);
  for (let value = likeliest, weight = 1; weight > least; add(weights, ++value, weight))
    weight *= ratio(value);
  for (let value = likeliest, weight = 1; value > 0 && weight > NEGLIGIBLE; add(weights, value, weight))
    weight /= ratio(--value);
  return normalised(weights);
}

function binomial(count: number, chance: number): Chances {
  if (chance >= 1) return certain(count);
  const odds = chance / (1 - chance);
  return outward(
    Math.floor((count + 1) * chance),
    NEGLIGIBLE,
    (value) => (odds * (count - value)) / (value + 1),
  );
}

function explosionsOf(count: number, chance: number, neglected: number): Chances {
  const likeliest = Math.floor(((count - 1) * chance) / (1 - chance));
  const result = outward(likeliest, neglected / 1000, (value) => (chance * (count + value)) / (value + 1));
  let left = 0;
  for (const value of valuesOf(result).reverse()) {
    left += result.get(value) ?? 0;
    if (left >= neglected) break;
    result.delete(value);
  }
  return result;
}

/** Miller's recurrence, up to the middle. */
function evenTotal(count: number, sides: number, lowest: number): Chances {
  const span = count * (sides - 1);
  const ways = certain(0);
  for (let total = 1; total <= span / 2; total++) {
    let next = 0;
    for (let back = Math.min(total, sides - 1); back > 0; back--)
      next += (back * (count + 1) - total) * (ways.get(total - back) ?? 0);
    ways.set(total, next / total);
  }
  for (let total = 0; total <= span / 2; total++) ways.set(span - total, ways.get(total) ?? 0);
  return include(new Map(), ways, 1 / massOf(ways), count * lowest);
}

function totalOf(count: number, die: Chances): Chances {
  const values = valuesOf(die);
  const [lowest = 0, second = 0] = values;
  if (count === 0 || die.size === 1) return certain(count * lowest);
  if (count === 1) return die;
  if (die.size === 2)
    return mapped(
      binomial(count, die.get(second) ?? 0),
      (highs) => count * lowest + highs * (second - lowest),
    );
  if (count > 8 && isEven(die, values)) return evenTotal(count, die.size, lowest);
  let total = die;
  for (let bit = 30 - Math.clz32(count); bit >= 0; bit--) {
    total = sum(total, total);
    if ((count >> bit) & 1) total = sum(total, die);
  }
  return total;
}

function totalOfSome(counts: Chances, die: Chances): Chances {
  if (die.size === 1) return combined(counts, die, (count, face) => count * face);
  const values = valuesOf(counts);
  let [reached = 0] = values;
  let total = totalOf(reached, die);
  if (counts.size === 1) return total;
  const result: Chances = new Map();
  for (const count of values) {
    for (; reached < count; reached++) total = sum(total, die);
    include(result, total, counts.get(count) ?? 0);
  }
  return result;
}

/** The dynamic programme over faces, from the highest. Where rows are their own mirror images, it works out half. */
function keptFromTop(
  count: number,
  die: Chances,
  skipped: number,
  end: number,
  score: (face: number) => number,
  isMirrored: boolean,
): Chances {
  const faces = valuesOf(die).reverse();
  const keptAmong = (placed: number): number => Math.max(placed - skipped, 0);
  const result: Chances = new Map();
  const below = faces.map(() => 0);
  for (let rank = faces.length - 2; rank >= 0; rank--)
    below[rank] = (below[rank + 1] ?? 0) + (die.get(faces[rank + 1] ?? 0) ?? 0);
  let rows = [certain(0)];
  for (const [rank, face] of faces.entries()) {
    const weight = die.get(face) ?? 0;
    const chance = weight / (weight + (below[rank] ?? 0));
    const next = Array.from({ length: end }, (): Chances => new Map());
    const shares = sharesOf(count, chance, end);
    for (const [before, row] of rows.entries()) {
      for (let after = before; after <= end; after++) {
        let share = shares[before]?.[after - before] ?? 0;
        if (after === end)
          for (let more = end - before + 1; more <= end; more++) share += shares[before]?.[more] ?? 0;
        if (share === 0) continue;
        const shift = (keptAmong(after) - keptAmong(before)) * score(face);
        const into = next[after];
        if (!into || !isMirrored) {
          include(into ?? result, row, share, shift);
          continue;
        }
        const middle = Math.ceil((after * (face + (faces[0] ?? 0))) / 2);
        for (let total = before * (faces[0] ?? 0); total + shift >= middle && row.has(total); total--)
          add(into, total + shift, (row.get(total) ?? 0) * share);
      }
    }
    if (isMirrored)
      for (const [placed, row] of next.entries())
        for (const [total, share] of [...row]) row.set(placed * (face + (faces[0] ?? 0)) - total, share);
    rows = next;
  }
  return result;
}

/** By Pascal's rule: for each number of dice placed, the chances that a face takes 0, 1… up to `end` or more of the rest. */
function sharesOf(count: number, chance: number, end: number): number[][] {
  const fewest = count - end + 1;
  let row = new Array<number>(end + 1).fill(0);
  for (const [taken, share] of binomial(fewest, chance))
    row[Math.min(taken, end)] = (row[Math.min(taken, end)] ?? 0) + share;
  const rows = [row];
  for (let left = fewest; left < count; left++) {
    row = row.map(
      (share, taken, before) =>
        share * (taken === end ? 1 : 1 - chance) + (taken > 0 ? (before[taken - 1] ?? 0) * chance : 0),
    );
    rows.push(row);
  }
  return rows.reverse();
}

function keptOf(dice: Dice, ranking: Ranking, count: number, die: Chances): Chances {
  const from = Math.max(count - ranking.keepHighest, ranking.dropLowest);
  const until = Math.min(count - ranking.dropHighest, ranking.keepLowest);
  if (from >= until) return certain(0);
  const isMirrored = !dice.success && (from === 0 || until === count) && isEven(die, valuesOf(die));
  if (count - from <= until)
    return keptFromTop(count, die, count - until, count - from, (face) => scoreOf(dice, face), isMirrored);
  return negative(
    keptFromTop(count, negative(die), from, until, (face) => 0 - scoreOf(dice, -face), isMirrored),
  );
}

function scoreOf({ success, failure }: Dice, value: number): number {
  if (!success) return value;
  return matches(success, value) ? 1 : failure && matches(failure, value) ? -1 : 0;
}

const facesThat = (isPassed: boolean, test: Test, die: Chances): Chances =>
  new Map([...die].filter(([face]) => matches(test, face) === isPassed));

function modified(die: Chances, dice: Dice, plain: Chances): Chances {
  const { reroll, isRerolledOnce, success, ranking } = dice;
  let settled = normalised(die);
  if (reroll) {
    const replacement = isRerolledOnce ? plain : normalised(facesThat(false, reroll, plain));
    settled = include(
      facesThat(false, reroll, settled),
      replacement,
      massOf(facesThat(true, reroll, settled)),
    );
  }
  return success && !ranking ? mapped(settled, (value) => scoreOf(dice, value)) : settled;
}

function mixture(counts: Chances, part: (count: number) => Chances): Chances {
  const result: Chances = new Map();
  for (const [count, chance] of counts) {
    if (counts.size === 1) return part(count);
    include(result, part(count), chance);
  }
  return result;
}

function poolOf(counts: Chances, dice: Dice): Chances {
  const { die, explode, ranking } = dice;
  const plain: Chances = new Map();
  for (let side = 0; side < die.sides; side++)
    add(plain, die.faces?.[side] ?? die.lowest + side, 1 / die.sides);
  const ofLike = (like: Chances): Chances =>
    ranking ? mixture(counts, (count) => keptOf(dice, ranking, count, like)) : totalOfSome(counts, like);
  if (!explode) return ofLike(modified(plain, dice, plain));
  const [quiet, exploding] = [facesThat(false, explode, plain), facesThat(true, explode, plain)];
  const chance = massOf(exploding);
  if (dice.isCompound && (dice.reroll || ranking || dice.success)) {
    const explosions = explosionsOf(1, chance, NEGLECTED / Math.max(...counts.keys()));
    return ofLike(modified(sum(quiet, totalOfSome(explosions, normalised(exploding))), dice, plain));
  }
  if (ranking) throw new Error("The baseline does not rank dice that explode");
  const [last, extra] = [modified(quiet, dice, plain), modified(exploding, dice, plain)];
  return mixture(counts, (count) =>
    sum(totalOf(count, last), totalOfSome(explosionsOf(count, chance, NEGLECTED), extra)),
  );
}

function chancesOf(term: Term): Chances {
  if (term.operation === "CONSTANT") return certain(term.value);
  if (term.operation === "NEGATE") return negative(chancesOf(term.left));
  if (term.operation === "DICE") return poolOf(chancesOf(term.count), term);
  const [a, b] = [chancesOf(term.left), chancesOf(term.right)];
  if (term.operation === "ADD") return sum(a, b);
  if (term.operation === "MAX") return greater(a, b);
  if (term.operation === "MIN") return negative(greater(negative(a), negative(b)));
  if (term.operation === "MULTIPLY") return combined(a, b, (left, right) => left * right);
  return combined(a, b, (left, right) => Math.floor(left / right));
}

export function plainRoll(expression: string): { mean: number; deviation: number; outcomes: Outcome[] } {
  const chances = chancesOf(parse("expression", expression));
  const outcomes = valuesOf(chances).map((value) => ({ value, probability: chances.get(value) ?? 0 }));
  const mean = outcomes.reduce((total, { value, probability }) => total + value * probability, 0);
  const variance = outcomes.reduce(
    (total, { value, probability }) => total + (value - mean) ** 2 * probability,
    0,
  );
  return { mean, deviation: Math.sqrt(variance), outcomes };
}
