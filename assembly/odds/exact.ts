// The exact chances of an expression. src/odds/estimate.ts prices each step of this, and must change with it.
import { Arena } from "./arena";
import { greater, lesser, negative, product, quotient, sum } from "./arithmetic";
import { keptOf } from "./keeping";
import { gcd, Spread } from "./spread";
import { Dice, Fault, NO_FAULT, Operation, Term, Test } from "./terms";
import { explosionsOf, totalOf, totalOfSome } from "./totals";

/** The chance of the explosions that one pool leaves out. The longest expression leaves out less than 1e-13. */
const NEGLECTED: f64 = 1e-16;

export function chancesOf(term: Term): Spread {
  const operation = term.operation;
  if (operation === Operation.CONSTANT) return Spread.certain(term.value);
  const left = chancesOf(term.left);
  if (Fault.division !== NO_FAULT) return left;
  if (operation === Operation.DICE) return poolOf(left, term.dice);
  if (operation === Operation.NEGATE) return negative(left);
  const right = chancesOf(term.right);
  if (Fault.division !== NO_FAULT) return left;
  if (operation === Operation.ADD) return sum(left, right);
  if (operation === Operation.MULTIPLY) return product(left, right);
  if (operation === Operation.MIN) return lesser(left, right);
  if (operation === Operation.MAX) return greater(left, right);
  const result = quotient(left, right);
  if (result !== null) return result;
  Fault.division = term.value;
  return left;
}

/**
 * However its explosions fall, a pool ends with as many dice that did not explode as it began with, and one that did
 * for each explosion. Given their numbers, all these dice are independent.
 */
function poolOf(counts: Spread, dice: Dice): Spread {
  const plain = facesOf(dice);
  const explode = dice.explode;
  if (explode === null) return poolOfLike(counts, dice, modified(plain, dice, plain));
  const quiet = facesThat(false, explode, plain);
  const exploding = facesThat(true, explode, plain);
  const chance = exploding.total / plain.total;
  // To a bare total it is all one whether an explosion makes a new die.
  if (dice.isCompound && (dice.reroll !== null || dice.isRanked || dice.success !== null)) {
    const explosions = explosionsOf(1, chance, NEGLECTED / max(counts.highest, 1));
    const compounded = sum(quiet, totalOfSome(explosions, exploding));
    return poolOfLike(counts, dice, modified(compounded, dice, plain));
  }
  return mixture(counts, dice, modified(quiet, dice, plain), chance, modified(exploding, dice, plain));
}

function poolOfLike(counts: Spread, dice: Dice, die: Spread): Spread {
  return dice.isRanked ? mixture(counts, dice, die, 0, die) : totalOfSome(counts, die);
}

/** Works out the pool for each count in turn, and where dice are ranked, for each number of explosions. */
function mixture(counts: Spread, dice: Dice, die: Spread, chance: f64, extraDie: Spread): Spread {
  let result: Spread | null = null;
  const mark = Arena.mark;
  for (let index = 0; index < counts.length; index++) {
    const weight = counts.cells.get(index);
    if (weight === 0) continue;
    const count = counts.valueAt(index);
    const extras = chance > 0 ? explosionsOf(count, chance, NEGLECTED) : Spread.certain(0);
    const part = dice.isRanked
      ? keptOfSome(dice, count, die, extras, extraDie)
      : sum(totalOf(count, die), totalOfSome(extras, extraDie));
    if (counts.length === 1) return part;
    result = mixed(result, part, weight).keptFrom(mark);
  }
  return (result as Spread).tidy();
}

function keptOfSome(dice: Dice, count: i32, die: Spread, extras: Spread, extraDie: Spread): Spread {
  if (extras.length === 1) return keptOf(dice, count, die, extras.lowest, extraDie);
  let result: Spread | null = null;
  const mark = Arena.mark;
  for (let index = 0; index < extras.length; index++) {
    const part = keptOf(dice, count, die, extras.valueAt(index), extraDie);
    result = mixed(result, part, extras.cells.get(index)).keptFrom(mark);
  }
  return (result as Spread).tidy();
}

function mixed(earlier: Spread | null, part: Spread, weight: f64): Spread {
  const result =
    earlier === null ? Spread.covering(part, part) : Spread.covering(earlier, part).include(earlier, 1);
  return result.include(part, weight);
}

/** Each value with its number of faces. Whole weights keep a chance such as 1/2 exact. */
function facesOf(dice: Dice): Spread {
  let lowest = dice.face(0);
  let highest = lowest;
  let step = 0;
  for (let side = 1; side < dice.sides; side++) {
    const face = dice.face(side);
    step = gcd(face - lowest, step);
    lowest = min(lowest, face);
    highest = max(highest, face);
  }
  const die = Spread.blank(lowest, highest, step);
  for (let side = 0; side < dice.sides; side++) die.add(dice.face(side), 1);
  return die;
}

/** The host has made sure that there are some. */
function facesThat(match: bool, test: Test, die: Spread): Spread {
  const faces = Spread.covering(die, die);
  for (let index = 0; index < die.length; index++)
    if (test.matches(die.valueAt(index)) === match) faces.cells.set(index, die.cells.get(index));
  return faces.tidy();
}

/** A die after its rerolls; and unless it has yet to be ranked, after it is counted. */
function modified(die: Spread, dice: Dice, plain: Spread): Spread {
  const reroll = dice.reroll;
  const settled =
    reroll === null
      ? die
      : rerolled(die, reroll, dice.isRerolledOnce ? plain : facesThat(false, reroll, plain));
  if (dice.success === null || dice.isRanked) return settled;
  const scores = Spread.blank(-1, 1, 1);
  for (let index = 0; index < settled.length; index++)
    scores.add(dice.score(settled.valueAt(index)), settled.cells.get(index));
  return scores.tidy();
}

function rerolled(die: Spread, reroll: Test, replacement: Spread): Spread {
  const result = Spread.covering(die, replacement);
  let replaced: f64 = 0;
  for (let index = 0; index < die.length; index++) {
    if (reroll.matches(die.valueAt(index))) replaced += die.cells.get(index);
    else result.add(die.valueAt(index), die.cells.get(index));
  }
  return result.include(replacement, replaced / replacement.total).tidy();
}
