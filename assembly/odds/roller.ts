// Rolls an expression die by die. It shares only the expression with the exact odds, so each is a check on the other.
import { divide } from "./arithmetic";
import { samplingDice } from "./sampling";
import { Dice, Fault, Operation, passes, Term } from "./terms";

export class RolledDie {
  /** One face, or all those of a compounded die. */
  faces: i32[] = [];
  rerolls: i32[] = [];
  value: i32 = 0;
  exploded: bool = false;
  kept: bool = true;
  score: i32 = 0;
}

export class RolledPool {
  /** The host's number for it. */
  term: i32 = 0;
  dice: RolledDie[] = [];
  total: i32 = 0;
}

/** The dice of the pool in hand, each as its value above its place, so that they sort by value. */
const ranked: i64[] = [];

/** Each pool is added to `shown`, if there is one. */
export function roll(term: Term, shown: RolledPool[] | null): i32 {
  const operation = term.operation;
  if (operation === Operation.CONSTANT) return term.value;
  const left = roll(term.left, shown);
  if (operation === Operation.NEGATE) return -left;
  if (operation === Operation.DICE) {
    if (shown === null) return rollPool(left, term.dice, null);
    const pool = new RolledPool();
    pool.term = term.value;
    pool.total = rollPool(left, term.dice, pool.dice);
    shown.push(pool);
    return pool.total;
  }
  const right = roll(term.right, shown);
  if (operation === Operation.ADD) return left + right;
  if (operation === Operation.MULTIPLY) return left * right;
  if (operation === Operation.MIN) return min(left, right);
  if (operation === Operation.MAX) return max(left, right);
  if (right !== 0) return divide(left, right);
  Fault.division = term.value;
  return 0;
}

function rollPool(count: i32, dice: Dice, shown: RolledDie[] | null): i32 {
  ranked.length = 0;
  for (let left = count; left > 0; ) {
    const die = shown !== null ? new RolledDie() : null;
    const faces = die !== null ? die.faces : null;
    let face = throwDie(dice, faces);
    let value = face;
    const exploded = passes(dice.explode, face);
    if (dice.isCompound || !exploded) left--;
    while (dice.isCompound && passes(dice.explode, face)) {
      face = throwDie(dice, faces);
      value += face;
    }
    while (passes(dice.reroll, value)) {
      value = throwDie(dice, die !== null ? die.rerolls : null);
      if (dice.isRerolledOnce) break;
    }
    ranked.push(((<i64>value) << 32) | ranked.length);
    if (die === null || shown === null) continue;
    die.value = value;
    die.exploded = exploded;
    shown.push(die);
  }
  return scoreKept(dice, shown);
}

function scoreKept(dice: Dice, shown: RolledDie[] | null): i32 {
  const count = ranked.length;
  if (dice.isRanked) ranked.sort();
  const from = dice.isRanked ? dice.keptFrom(count) : 0;
  const until = dice.isRanked ? dice.keptUntil(count) : count;
  let total = 0;
  for (let rank = 0; rank < count; rank++) {
    const kept = rank >= from && rank < until;
    const score = kept ? dice.score(<i32>(ranked[rank] >> 32)) : 0;
    total += score;
    if (shown === null) continue;
    const die = shown[<i32>ranked[rank]];
    die.kept = kept;
    die.score = score;
  }
  return total;
}

function throwDie(dice: Dice, shown: i32[] | null): i32 {
  const face = dice.face(samplingDice.generator.below(dice.sides));
  if (shown !== null) shown.push(face);
  return face;
}
