// Keep and drop, by a dynamic programme over faces. Faces are taken in order of rank. A state is how many dice have
// shown the faces so far, and its row holds the chances of what the kept ones among them score. Each face takes a
// binomial share of the dice that are left, and a state that has passed the last kept rank joins the result.
//
// A pool that explodes has two kinds of dice, those that exploded and those that did not, so a state has two counts.
import { Arena } from "./arena";
import { negative } from "./arithmetic";
import { Cells } from "./cells";
import { NEGLIGIBLE } from "./chances";
import { binomial } from "./dice-odds";
import { Spread } from "./spread";
import { Dice } from "./terms";
import { isEven } from "./totals";

/** Up to this many dice, Pascal's rule alone is quicker than `binomial`. */
const FEW = 32;

/** The dice of one kind, with their faces in falling order of rank. */
@unmanaged
@final
class Kind {
  count: i32 = 0;
  die: Spread = changetype<Spread>(0);
  /** The cell of its next face, or -1 when it has none left. */
  next: i32 = 0;
  /** For each cell, the weight of all those below it. */
  below: Cells = changetype<Cells>(0);
  /** The fewest and the most of these dice that a state can have placed. */
  fewest: i32 = 0;
  most: i32 = 0;
  /** How many cells apart the rows of its states lie. */
  stride: i32 = 0;

  static of(count: i32, die: Spread, stride: i32): Kind {
    const kind = Arena.make<Kind>();
    kind.count = count;
    kind.die = die;
    kind.next = count === 0 ? -1 : die.length - 1;
    kind.below = Cells.zeroed(die.length);
    for (let index = 1; index < die.length; index++)
      kind.below.set(index, kind.below.get(index - 1) + die.cells.get(index - 1));
    kind.fewest = kind.most = 0;
    kind.stride = stride;
    return kind;
  }

  @inline get face(): i32 {
    return this.next < 0 ? i32.MIN_VALUE : this.die.valueAt(this.next);
  }
}

/** The dice that are kept come after the first `skipped`, and before `end`. */
let skipped = 0;
let end = 0;
/** The score of the face in hand, and the least and greatest so far, in steps above the least of all. */
let score = 0;
let leastScore = 0;
let greatestScore = 0;
/** Every row is its own mirror image, so only the half that takes a quarter of the work is worked out. */
let isMirrored = false;
/** For each state, the chances that the face takes 0, 1, 2… of its dice. The last column is for that many or more. */
let shares = changetype<Cells>(0);
let columns = 0;

/** What is kept of `count` dice like `die` and `extraCount` like `extraDie`. */
export function keptOf(dice: Dice, count: i32, die: Spread, extraCount: i32, extraDie: Spread): Spread {
  const all = count + extraCount;
  const from = dice.keptFrom(all);
  const until = dice.keptUntil(all);
  if (from >= until) return Spread.certain(0);
  // It starts from the end that is nearer. To start from the lowest is to start from the highest of the negatives.
  if (all - from <= until)
    return keptFromTop(dice, 1, all - until, all - from, count, die, extraCount, extraDie);
  return negative(keptFromTop(dice, -1, from, until, count, negative(die), extraCount, negative(extraDie)));
}

function keptFromTop(
  dice: Dice,
  sign: i32,
  from: i32,
  until: i32,
  count: i32,
  die: Spread,
  extraCount: i32,
  extraDie: Spread,
): Spread {
  const isCounted = dice.success !== null;
  const lowest = isCounted ? -1 : min(die.lowest, extraDie.lowest);
  const step = isCounted ? 1 : max(die.stepWith(extraDie), 1);
  const span = isCounted ? 2 : (max(die.highest, extraDie.highest) - lowest) / step;
  const kept = until - from;
  skipped = from;
  end = until;
  leastScore = span;
  greatestScore = 0;
  isMirrored = !isCounted && from === 0 && extraCount === 0 && die.step === step && isEven(die);

  const result = Spread.blank(kept * lowest, kept * (lowest + span * step), step);
  // Rows are read in fours, each as far as the longest of them, and so up to three spans past either end.
  const gap = min(until - 1, 3) * span + 2;
  const rowCells = keptAmong(until - 1) * span + 1 + gap;
  const first = Kind.of(count, die, rowCells);
  const second = Kind.of(extraCount, extraDie, rowCells * min(count + 1, until));
  const rows = Cells.zeroed(gap + second.stride * min(extraCount + 1, until)).from(gap);
  const longest = min(max(count, extraCount), until) + 1;
  shares = Cells.zeroed(longest * longest);
  rows.set(0, 1);

  while (max(first.next, second.next) >= 0 && first.fewest + second.fewest < until) {
    const kind = first.face >= second.face ? first : second;
    const weight = kind.die.cells.get(kind.next);
    if (weight > 0) {
      score = (sign * dice.score(sign * kind.face) - lowest) / step;
      leastScore = min(leastScore, score);
      greatestScore = max(greatestScore, score);
      shareOut(kind, weight, kind.below.get(kind.next));
      placeFace(kind, kind === first ? second : first, rows, result.cells);
    }
    kind.next--;
  }
  return result.normalise().tidy();
}

function keptAmong(placed: i32): i32 {
  return max(placed - skipped, 0);
}

/** Fills `shares` by Pascal's rule, from the state with the fewest dice left. */
function shareOut(kind: Kind, weight: f64, below: f64): void {
  const chance = weight / (weight + below);
  const miss = below / (weight + below);
  const last = min(kind.count, end);
  columns = last + 1;
  let left = kind.count - kind.most;
  let row = shares.from(kind.most * columns);
  row.clear(columns);
  if (left <= FEW) {
    row.set(0, 1);
    for (let added = 0; added < left; added++) addDie(row, row, min(added + 1, last), chance, miss);
  } else {
    const taken = binomial(left, chance);
    for (let index = 0; index < taken.probabilities.length; index++) {
      const share = taken.probabilities[index];
      if (share >= NEGLIGIBLE) row.add(min(taken.lowest + index, last), share);
    }
  }
  for (; left < kind.count - kind.fewest; left++) {
    addDie(row.from(-columns), row, last, chance, miss);
    row = row.from(-columns);
  }
}

function addDie(row: Cells, before: Cells, last: i32, chance: f64, miss: f64): void {
  row.set(last, before.get(last) + before.get(last - 1) * chance);
  for (let taken = last - 1; taken >= 0; taken--) {
    const share = before.get(taken) * miss + (taken > 0 ? before.get(taken - 1) * chance : 0);
    row.set(taken, share < NEGLIGIBLE ? 0 : share);
  }
}

/** Moves every state on by one face. The fullest go first, so that each is made from rows that have not yet changed. */
function placeFace(kind: Kind, other: Kind, rows: Cells, result: Cells): void {
  const fewest = kind.next === 0 ? kind.count : 0;
  for (let others = other.fewest; others <= min(other.most, end - 1 - kind.fewest); others++) {
    const line = rows.from(others * other.stride);
    const room = end - others;
    const most = min(kind.most, room - 1);
    if (kind.count >= room)
      gather(result.from(keptAmong(end) * score), kind, line, others, room, most, i32.MIN_VALUE);
    for (let placed = min(kind.count, room - 1); placed >= fewest; placed--) {
      const row = rowOf(kind, line, others, placed);
      const kept = keptAmong(others + placed);
      const top = kept * (greatestScore - score);
      const bottom = isMirrored ? top >> 1 : kept * (leastScore - score);
      if (placed <= most) row.from(bottom).scale(top - bottom + 1, shares.get(placed * columns));
      gather(row, kind, line, others, placed, min(most, placed - 1), bottom);
      row.from(bottom).scale(top - bottom + 1, 1);
      if (isMirrored) for (let index = 0; index < bottom; index++) row.set(index, row.get(top - index));
    }
  }
  kind.fewest = fewest;
  kind.most = min(kind.count, end - 1);
}

/**
 * A state's row, from the cell where every kept die has the score in hand. Dice that show this face then move no
 * chance sideways, so rows are simply added.
 */
function rowOf(kind: Kind, line: Cells, others: i32, placed: i32): Cells {
  return line.from(placed * kind.stride + keptAmong(others + placed) * score);
}

/** Adds to a row, from cell `bottom` up, what reaches it from the states that have placed up to `most`. */
function gather(row: Cells, kind: Kind, line: Cells, others: i32, placed: i32, most: i32, bottom: i32): void {
  const isEnd = others + placed === end;
  const fewest = kind.fewest;
  for (let a = most; a >= fewest; a -= 4) {
    const kept = keptAmong(others + a);
    const first = max(kept * (leastScore - score), bottom);
    const count = kept * (greatestScore - score) - first + 1;
    if (count <= 0) return;
    const b = max(a - 1, fewest);
    const c = max(a - 2, fewest);
    const d = max(a - 3, fewest);
    row
      .from(first)
      .addFour(
        count,
        rowOf(kind, line, others, a).from(first),
        rowOf(kind, line, others, b).from(first),
        rowOf(kind, line, others, c).from(first),
        rowOf(kind, line, others, d).from(first),
        shareOf(a, placed, isEnd),
        b < a ? shareOf(b, placed, isEnd) : 0,
        c < b ? shareOf(c, placed, isEnd) : 0,
        d < c ? shareOf(d, placed, isEnd) : 0,
      );
  }
}

function shareOf(before: i32, after: i32, orMore: bool): f64 {
  const taken = after - before;
  const share = shares.from(before * columns + taken);
  return orMore ? share.sum(columns - taken) : share.get(0);
}
