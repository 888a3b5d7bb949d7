// The kernel for the odds of plain dice. The host checks and prices every question first: nothing here does.
// It calls `begin`, builds an expression from its leaves up, and asks about it. Parts are passed by their addresses.
import { Arena } from "./arena";
import { rollTotals, tabulate } from "./draws";
import { chancesOf } from "./exact";
import { Column, LANE_CAPACITY, Lanes, SAMPLES, Samples } from "./lanes";
import { RolledPool, roll } from "./roller";
import { Spread } from "./spread";
import { PAIR_WAYS } from "./success-die";
import { Dice, Fault, NO_FAULT, Operation, Term, Test } from "./terms";

export { lookUpTotals } from "./draws";
export { BATCH } from "./lanes";
export { lookUp, seedSamplers } from "./sampling";
export { Reroll, successWays } from "./success-die";
export { Operation } from "./terms";

// Building an expression. An address of 0 stands for a part that is left out.

export function begin(cells: i32): void {
  Arena.begin(cells);
  Fault.division = NO_FAULT;
}

export function term(operation: Operation, value: i32, left: usize, right: usize, dice: usize): usize {
  const made = Arena.make<Term>();
  made.operation = operation;
  made.value = value;
  made.left = changetype<Term>(left);
  made.right = changetype<Term>(right);
  made.dice = changetype<Dice>(dice);
  return changetype<usize>(made);
}

export function test(low: i32, high: i32, isOutside: bool): usize {
  const made = Arena.make<Test>();
  made.low = low;
  made.high = high;
  made.isOutside = isOutside;
  return changetype<usize>(made);
}

export function faceList(faces: StaticArray<i32>): usize {
  const bytes = <usize>faces.length * sizeof<i32>();
  const list = Arena.take(bytes);
  memory.copy(list, changetype<usize>(faces), bytes);
  return list;
}

export function dice(
  sides: i32,
  lowest: i32,
  list: usize,
  explode: usize,
  isCompound: bool,
  reroll: usize,
  isRerolledOnce: bool,
  success: usize,
  failure: usize,
): usize {
  const made = Arena.make<Dice>();
  made.sides = sides;
  made.lowest = lowest;
  made.list = list;
  made.explode = changetype<Test | null>(explode);
  made.isCompound = isCompound;
  made.reroll = changetype<Test | null>(reroll);
  made.isRerolledOnce = isRerolledOnce;
  made.isRanked = false;
  made.success = changetype<Test | null>(success);
  made.failure = changetype<Test | null>(failure);
  return changetype<usize>(made);
}

export function rank(
  dice: usize,
  keepHighest: i32,
  keepLowest: i32,
  dropHighest: i32,
  dropLowest: i32,
): void {
  const ranked = changetype<Dice>(dice);
  ranked.isRanked = true;
  ranked.keepHighest = keepHighest;
  ranked.keepLowest = keepLowest;
  ranked.dropHighest = dropHighest;
  ranked.dropLowest = dropLowest;
}

/** The number of a division that has met a zero since `begin`, or -1. */
export function faultyDivision(): i32 {
  return Fault.division;
}

// Exact odds. The host reads the answer where it lies, since a copy would take longer than a small question.

let answer = changetype<Spread>(0);

/** Gives the address of the chances. */
export function calculate(expression: usize): usize {
  answer = chancesOf(changetype<Term>(expression));
  return changetype<usize>(answer.cells);
}

export function answerLength(): i32 {
  return answer.length;
}

export function answerLowest(): i32 {
  return answer.lowest;
}

export function answerStep(): i32 {
  return answer.step;
}

// Samples

/** Readies `lookUpTotals`. */
export function tabulateTotals(): void {
  tabulate(answer, 0);
}

/** Readies `lookUp`, for an answer that counts successes, and so has no gaps. */
export function tabulateSuccesses(): void {
  tabulate(answer, answer.lowest);
}

export function rollBatch(expression: usize, count: i32): usize {
  return rollTotals(changetype<Term>(expression), count);
}

class Rolled {
  total: i32 = 0;
  pools: RolledPool[] = [];
}

export function rollOnce(expression: usize): Rolled {
  const rolled = new Rolled();
  rolled.total = roll(changetype<Term>(expression), rolled.pools);
  return rolled;
}

const successes = Column.allocate();

/** With `ways` from `successWays`. */
export function rollPool(size: i32, ways: i32): usize {
  Samples.clear();
  for (let left = size; left > 0; left -= LANE_CAPACITY) {
    successes.clear();
    Lanes.rollAtOdds(min(left, LANE_CAPACITY), ways, PAIR_WAYS, successes);
    Samples.add(successes);
  }
  return SAMPLES;
}
