// Checks an expression's limits and prices it, before the kernel sees it. It follows assembly/odds/exact.ts.
import { MAX_POOL } from "../sdk/index.js";
import { Bill, type RankedPool } from "./bill.js";
import {
  either,
  exactly,
  facesOf,
  facesThat,
  greater,
  magnitude,
  mostRepeats,
  NEGLECTED,
  negative,
  product,
  quotient,
  type Reach,
  reach,
  sum,
  total,
} from "./reach.js";
import {
  type Binary,
  type Dice,
  MAX_VALUE,
  type Place,
  type Ranking,
  refusalAt,
  sidesThat,
  type Term,
} from "./terms.js";

/** The cells and the steps of handing one part of an expression to the kernel. */
const [TERM_CELLS, DICE_CELLS, TERM] = [4, 16, 200];
/** Multiplying or dividing one pair of values; and weighing one value for `min` or `max`. */
const [PAIR, COMPARISON] = [8, 12];

export class Estimate {
  /** Of its exact odds. */
  readonly bill: Bill = new Bill();
  readonly reach: Reach;
  /** The cells that the expression itself takes. */
  termCells = 0;
  /** The most dice that one roll throws. */
  throws = 0;
  /** Whether only its exact odds can tell that no divisor is ever zero. */
  mayDivideByZero = false;

  constructor(term: Term) {
    this.reach = this.of(term);
    this.bill.cells += this.termCells;
  }

  private of(term: Term): Reach {
    const { bill } = this;
    this.termCells += TERM_CELLS;
    bill.work += TERM;
    if (term.operation === "DICE") return checked(term, this.ofDice(term));
    if (term.operation !== "CONSTANT" && term.operation !== "NEGATE")
      return checked(term, this.ofBinary(term));
    const result = term.operation === "CONSTANT" ? exactly(term.value) : negative(this.of(term.left));
    bill.hold(result.cells);
    return result;
  }

  private ofBinary(term: Binary): Reach {
    const { bill } = this;
    const { operation } = term;
    const [a, b] = [this.of(term.left), this.of(term.right)];
    if (operation === "ADD") return bill.sum(a, b);
    if (operation === "MIN" || operation === "MAX") {
      const result = operation === "MAX" ? greater(a, b) : negative(greater(negative(a), negative(b)));
      bill.hold(result.cells, 2);
      bill.hold(a.cells + b.cells + 16);
      bill.work += COMPARISON * (a.cells + b.cells);
      return result;
    }
    if (operation === "DIVIDE" && b.low <= 0 && b.high >= 0) {
      if (b.step === 0) throw divisionByZero(term);
      this.mayDivideByZero = true;
    }
    const result = operation === "DIVIDE" ? quotient(a, b) : product(a, b);
    bill.hold(result.cells);
    bill.work += b.outcomes * (a.cells + PAIR * (a.outcomes + 2)) + 2 * b.cells;
    return result;
  }

  private ofDice(dice: Dice): Reach {
    const { bill } = this;
    const { die, explode, reroll } = dice;
    const counts = this.of(dice.count);
    if (counts.low < 0)
      throw refusalAt(dice, `the number of dice can be ${counts.low}; write max(0, …) to roll none then`);
    if (counts.high > MAX_POOL)
      throw refusalAt(dice, `the limit is ${MAX_POOL} dice, not ${counts.high}`, "LIMIT_EXCEEDED");
    this.termCells += DICE_CELLS + (die.faces?.length ?? 0);
    const plain = facesOf(die);
    bill.hold(plain.cells, explode ? 3 : 1);
    bill.work += PAIR * die.sides;
    const chance = explode ? sidesThat(explode, die) / die.sides : 0;
    const explosions = mostRepeats(counts.high, chance, NEGLECTED);
    const thrown = counts.high + explosions;
    this.throws += thrown;
    if (reroll)
      this.throws += dice.isRerolledOnce
        ? thrown
        : thrown + mostRepeats(thrown, sidesThat(reroll, die) / die.sides, NEGLECTED);

    if (!explode) return this.ofLike(dice, counts, this.modified(plain, dice));
    const [quiet, exploding] = [facesThat(false, explode, die), facesThat(true, explode, die)];
    if (dice.isCompound && (reroll || dice.ranking || dice.success)) {
      const chain = explosionsOf(bill, mostRepeats(1, chance, NEGLECTED / Math.max(counts.high, 1)));
      const compounded = checked(dice, bill.sum(quiet, bill.totalOfSome(chain, exploding)));
      return this.ofLike(dice, counts, this.modified(compounded, dice));
    }
    return this.ofMixture(
      dice,
      counts,
      this.modified(quiet, dice),
      explosions,
      this.modified(exploding, dice),
    );
  }

  private modified(faces: Reach, dice: Dice): Reach {
    const { die, explode, reroll, isRerolledOnce, success, ranking } = dice;
    let settled = faces;
    if (reroll) {
      const replacement = isRerolledOnce ? facesOf(die) : facesThat(false, reroll, die);
      const all = either(faces, replacement);
      this.bill.hold(either(faces, facesOf(die)).cells, 2);
      // Only a compounded die can keep a value that is no face.
      settled = explode && dice.isCompound ? all : replacement;
      if (explode || isRerolledOnce) settled = { ...settled, isEven: false };
    }
    if (!success || ranking) return settled;
    this.bill.hold(3);
    this.bill.work += PAIR * settled.cells;
    return scoresOf(dice);
  }

  private ofLike(dice: Dice, counts: Reach, die: Reach): Reach {
    return dice.ranking ? this.ofMixture(dice, counts, die, 0, die) : this.bill.totalOfSome(counts, die);
  }

  /** Every count, and every number of explosions, is priced as the greatest. */
  private ofMixture(dice: Dice, counts: Reach, die: Reach, explosions: number, extraDie: Reach): Reach {
    const round = new Bill();
    const extras = explosionsOf(round, explosions);
    let result: Reach;
    if (dice.ranking) {
      const faces = explosions > 0 ? either(die, extraDie) : die;
      const scores = dice.success ? scoresOf(dice) : faces;
      const pool = rankedPool(dice, dice.ranking, counts.high, die, explosions, extraDie);
      const fewest = Math.min(
        keptOf(dice.ranking, counts.low),
        keptOf(dice.ranking, counts.high + explosions),
      );
      result = total(reach(fewest, pool.kept, 1), scores);
      // Kept dice are not independent, so Hoeffding's bound does not hold.
      result = reach(result.low, result.high, result.step);
      const part = new Bill();
      part.keep(pool);
      part.hold(faces.cells, 5);
      if (explosions > 0) part.hold(result.cells, 2);
      round.repeat(extras.cells, part);
    } else {
      round.sum(round.total(counts.high, die), round.totalOfSome(extras, extraDie));
      result = sum(total(counts, die), total(extras, extraDie));
    }
    if (counts.step > 0) round.hold(result.cells, 2);
    this.bill.repeat(counts.outcomes, round);
    return result;
  }
}

export const estimate = (term: Term): Estimate => new Estimate(term);

export const divisionByZero = (place: Place): Error =>
  refusalAt(place, "division by zero: the divisor can be 0");

function checked(place: Place, result: Reach): Reach {
  if (magnitude(result) <= MAX_VALUE) return result;
  throw refusalAt(
    place,
    `this can come to ${result.high > MAX_VALUE ? result.high : result.low}, and the limit is ${MAX_VALUE} either side of zero`,
    "LIMIT_EXCEEDED",
  );
}

const scoresOf = ({ failure }: Dice): Reach => reach(failure ? -1 : 0, 1, 1);

/** The kernel looks somewhat further than it keeps. */
function explosionsOf(bill: Bill, most: number): Reach {
  bill.hold(2 * most + 2);
  bill.work += 4 * PAIR * most;
  return reach(0, most, 1);
}

function keptOf({ keepHighest, keepLowest, dropHighest, dropLowest }: Ranking, count: number): number {
  return Math.max(0, Math.min(count - dropHighest, keepLowest) - Math.max(count - keepHighest, dropLowest));
}

function rankedPool(
  { success }: Dice,
  ranking: Ranking,
  count: number,
  die: Reach,
  explosions: number,
  extraDie: Reach,
): RankedPool {
  const { keepHighest, keepLowest, dropHighest, dropLowest } = ranking;
  const all = count + explosions;
  const end = Math.max(1, Math.min(all - dropLowest, keepHighest, all - dropHighest, keepLowest));
  const kept = Math.max(
    0,
    Math.min(all - dropLowest - dropHighest, keepHighest - dropHighest, keepLowest - dropLowest),
  );
  const faces = either(die, extraDie);
  const span = success ? 2 : faces.cells - 1;
  return {
    first: { count, faces: die.outcomes },
    second: { count: explosions, faces: extraDie.outcomes },
    end,
    kept,
    span,
    spans: success ? 2 * die.outcomes : Math.min(die.outcomes * span, (span * (span + 1)) / 2),
    isInterleaved: die.low <= extraDie.high && extraDie.low <= die.high,
    isMirrored: !success && explosions === 0 && die.isEven && isOneSided(ranking),
  };
}

/** Whether the kept dice are always the very highest, or always the very lowest. */
function isOneSided({ keepHighest, keepLowest, dropHighest, dropLowest }: Ranking): boolean {
  return (dropHighest === 0 && keepLowest > MAX_VALUE) || (dropLowest === 0 && keepHighest > MAX_VALUE);
}
