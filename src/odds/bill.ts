// What each of the kernel's methods costs, in the steps of src/sdk/odds/budget.ts, reckoned from above.
import { likelyCounts, STEPS } from "../sdk/index.js";
import { cellsIn, exactly, gcd, type Reach, sum, total } from "./reach.js";

/** Holding a cell of 8 bytes. With MAX_STEPS, it keeps a question within the kernel's arena. */
const HELD = 12;
/** The cells that a distribution takes beside its chances, and the steps of making one. */
const [SPARE_CELLS, SPREAD] = [12, 100];
/** A multiplication and addition in SIMD, four rows at a time and one at a time. */
const [IN_FOURS, IN_ROWS] = [0.3, 0.6];
/** Clearing, tidying and copying a cell. */
const PASS = 3;
/** FEW in assembly/odds/totals.ts, and in keeping.ts. */
const [FEW, FEW_SHARES] = [8, 32];

/** The most dice of one kind in a ranked pool, and how many faces they can show. */
interface Kind {
  count: number;
  faces: number;
}

export interface RankedPool {
  /** Those that did not explode, and those that did. */
  first: Kind;
  second: Kind;
  /** The rank, from the nearer end, that follows the last kept die. */
  end: number;
  kept: number;
  /** From the least score of a die to the greatest, in steps. */
  span: number;
  /** The sum over faces of the span that has been met by then. */
  spans: number;
  /** Whether the faces of one kind can lie among those of the other. */
  isInterleaved: boolean;
  isMirrored: boolean;
}

export class Bill {
  work = 0;
  /** Of the kernel's arena. */
  cells = 0;

  get steps(): number {
    return Math.ceil(this.work + HELD * this.cells);
  }

  /** Distributions of this many cells. */
  hold(cells: number, count = 1): void {
    this.work += count * (SPREAD + PASS * cells);
    this.cells += count * (SPARE_CELLS + cells);
  }

  /** Work that is done many times over in the same memory. */
  repeat(times: number, { work, cells }: Bill): void {
    this.work += times * work;
    this.cells += cells;
  }

  sum(a: Reach, b: Reach): Reach {
    const result = sum(a, b);
    const [outer, inner] = a.step > b.step || (a.step === b.step && a.cells < b.cells) ? [a, b] : [b, a];
    // The result is laid out before its tails are dropped.
    this.hold(cellsIn(a.width + b.width, result.step), a.step === b.step ? 1 : 2);
    if (a.step === 0 || b.step === 0) return result;
    const run = cellsIn(inner.width, gcd(a.step, b.step)) + 8;
    this.work += a.step === b.step ? IN_FOURS * (outer.cells + 3) * run : IN_ROWS * outer.cells * run;
    return result;
  }

  /** Of `totalOf`. */
  total(count: number, die: Reach): Reach {
    const result = total(exactly(count), die);
    this.hold(result.cells);
    if (count < 2 || die.step === 0) return result;
    // Any die may turn out to have two values, or to be even, and then takes one of these two ways.
    this.work += STEPS.allocation + (STEPS.term + STEPS.value) * likelyCounts(count);
    if (die.cells === 2) return result;
    const sides = die.isEven ? die.cells : Math.min(die.outcomes, die.cells);
    if (count > FEW) this.work += count * sides * (sides + STEPS.value);
    if (count > FEW && die.isEven) return result;
    for (let bit = 30 - Math.clz32(count); bit >= 0; bit--) {
      const half = total(exactly(count >> (bit + 1)), die);
      this.sum(half, half);
      if ((count >> bit) & 1) this.sum(total(exactly((count >> bit) - 1), die), die);
    }
    return result;
  }

  /** Of `totalOfSome`. */
  totalOfSome(counts: Reach, die: Reach): Reach {
    if (counts.step === 0) return this.total(counts.low, die);
    const result = total(counts, die);
    this.hold(result.cells + cellsIn(counts.high * die.width, result.step), 1);
    if (die.step === 0) return result;
    // Once negligible counts are gone, the least of them, and their step, may be any.
    const first = counts.width < counts.high - counts.low || !counts.isEven ? counts.high : counts.low;
    this.total(first, die);
    const round = new Bill();
    const most = total(exactly(counts.high), die);
    round.sum(most, this.total(counts.step, die));
    round.hold(most.cells);
    this.repeat(counts.cells, round);
    return result;
  }

  /** Of `keptOf`. */
  keep(pool: RankedPool): void {
    const { first, second, end, kept, span } = pool;
    const table =
      (rowsOf(first, end) * rowsOf(second, end) + 1) * ((kept + 3) * span + 3) + columnsOf(pool) ** 2;
    this.cells += table;
    this.work += table + placing(pool, first, second) + placing(pool, second, first);
    this.hold(kept * span + 1, 2);
  }
}

const rowsOf = ({ count }: Kind, end: number): number => Math.min(count + 1, end);

const columnsOf = ({ first, second, end }: RankedPool): number =>
  Math.min(Math.max(first.count, second.count), end) + 1;

/** The work of placing every face of one kind of dice. */
function placing(pool: RankedPool, { count, faces }: Kind, other: Kind): number {
  if (count === 0) return 0;
  const { end, kept, span, spans, isMirrored } = pool;
  const columns = columnsOf(pool);
  const rows = Math.min(count + 1, end);
  // Dice that are all placed, or none of them, have only one state.
  const lines = other.faces > 1 && pool.isInterleaved ? rowsOf(other, end) : 1;
  const sources = faces > 1 ? rows : 1;
  // Rows are gathered in fours. Those that are read most often have placed the fewest dice, and so are the shortest.
  const pairs = faces > 1 ? (rows * (rows + 6)) / 2 : 8;
  const meanKept = faces > 1 ? Math.min(kept, rows / 3 + 2 + other.count) : kept;
  const adding = IN_FOURS * pairs * meanKept * (isMirrored ? 0.25 + 6 / (rows + 8) : 1);
  const scaling = 2 * IN_ROWS * sources * Math.min(kept, rows / 2 + 1 + other.count);
  const width = other.count > 0 ? faces * span : spans;
  const pascal = 4 * sources * columns + 3 * Math.min(count, FEW_SHARES) * Math.min(columns, FEW_SHARES);
  const binomial = count > FEW_SHARES ? STEPS.allocation + 3 * STEPS.term * likelyCounts(count) : 0;
  return lines * (adding + scaling) * width + faces * (SPREAD + pascal + binomial + 8 * lines * pairs);
}
