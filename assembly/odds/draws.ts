// Batches of an expression's totals. A total may be negative or large, so each is an i32.
import { Flat } from "../core/flat";
import { BATCH, SAMPLES } from "./lanes";
import { LookUp } from "./look-up";
import { roll } from "./roller";
import { samplingDice } from "./sampling";
import { Spread } from "./spread";
import { Term } from "./terms";

/** As many values as `LookUp` can tell apart. */
const MOST_RANKS = 0x8000;
const FRACTION_BITS = 53;
const TOTALS = memory.data(BATCH * sizeof<i32>(), 16);

/** The values that can occur, and their chances. Beyond MOST_RANKS, the chances are running totals. */
let values = new Int32Array(0);
let chances = new Float64Array(0);

/** `lookUp` will give each value's rank, counted from `first`. */
export function tabulate(spread: Spread, first: i32): void {
  let count = 0;
  for (let index = 0; index < spread.length; index++) count += i32(spread.cells.get(index) > 0);
  values = new Int32Array(count);
  chances = new Float64Array(count);
  for (let index = 0, rank = 0; index < spread.length; index++) {
    if (spread.cells.get(index) === 0) continue;
    values[rank] = spread.valueAt(index);
    chances[rank++] = spread.cells.get(index);
  }
  if (count <= MOST_RANKS) LookUp.tabulate({ lowest: first, probabilities: chances });
  else for (let rank = 1; rank < count; rank++) chances[rank] += chances[rank - 1];
}

/** From the spread last tabulated, with ranks from 0. */
export function lookUpTotals(): usize {
  if (values.length > MOST_RANKS) {
    for (let index = 0; index < BATCH; index++) Flat.set<i32>(TOTALS, index, BATCH, values[searchRank()]);
    return TOTALS;
  }
  LookUp.fill(samplingDice.generator);
  const table = values.dataStart;
  const count = values.length;
  for (let index = 0; index < BATCH; index += 4) {
    setTotal(index, table, count);
    setTotal(index + 1, table, count);
    setTotal(index + 2, table, count);
    setTotal(index + 3, table, count);
  }
  return TOTALS;
}

function setTotal(index: i32, table: usize, count: i32): void {
  Flat.set<i32>(TOTALS, index, BATCH, Flat.get<i32>(table, Flat.get<u16>(SAMPLES, index, BATCH), count));
}

function searchRank(): i32 {
  const bits = samplingDice.generator.next() >> (64 - FRACTION_BITS);
  const fraction = <f64>bits / <f64>((<i64>1) << FRACTION_BITS);
  let low = 0;
  for (let high = chances.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (chances[middle] > fraction) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function rollTotals(term: Term, count: i32): usize {
  for (let index = 0; index < count; index++) Flat.set<i32>(TOTALS, index, BATCH, roll(term, null));
  return TOTALS;
}
