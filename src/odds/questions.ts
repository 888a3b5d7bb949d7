// What can be asked of plain dice, with its limits and its price.

import type * as z from "zod";
import {
  boolean,
  checkLimit,
  distribution,
  enumeration,
  float,
  int,
  MAX_POOL,
  readInput,
  record,
  schemaOf,
  text,
  type ValueOf,
  whole,
} from "../sdk/index.js";
import type { Estimate } from "./estimate.js";
import { parse } from "./notation.js";
import { binary, constant, diceOf, difference, numbered, type Term } from "./terms.js";

const MAX_SIDES = 1000;
const MAX_THROWS = 100_000;
/** In steps: making an object of one value, and one of a die that is thrown. */
const [OUTCOME, THROW] = [200, 400];
/** A die and its reroll fall in this many ways, as in assembly/odds/success-die.ts. */
const PAIR_WAYS = 36;

const Reroll = enumeration("Reroll", "Which dice are rolled again. The second roll stands.", {
  NONE: "None.",
  ONES: "Those that show a 1.",
  FAILURES: "Those that fail.",
  SUCCESSES: "Those that succeed.",
});

export const POOL = {
  dice: int("0 to 10,000.").check(whole(0)),
  target: int("What a die needs, 1 to 6.").check(whole(1, 6)),
  modifier: int("Added to each die, -6 to 6.").check(whole(-6, 6)).default(0),
  reroll: Reroll("None by default.").default("NONE"),
  naturals: boolean("Whatever the modifier, a 1 fails and a 6 succeeds. Off by default.").default(false),
};
const PoolInput = record("PoolInput", "A pool of D6.", POOL);
export const OPPOSED = {
  attacker: PoolInput("The first pool."),
  defender: PoolInput("The second."),
};
export const SUM = {
  dice: int("0 to 10,000.").check(whole(0)),
  sides: int("1 to 1,000; 6 by default.").check(whole(1)).default(6),
  modifier: int("Added once, to the total.").check(whole(-1_000_000, 1_000_000)).default(0),
};

export const EXPRESSION = {
  expression: text(
    "In dice notation, such as `4d6kh3`, `3d6!+2` or `(20d6>=3)d6>=4`. At most 1,000 characters.",
  ),
};
export const SEED = {
  seed: text("The same seed gives the same dice. A random one by default.").optional(),
};

const RolledDie = record(
  "RolledDie",
  "One die of a pool. An explosion makes another, unless it is compounded.",
  {
    faces: int("What it first showed: one face, or all those that were compounded.").list(),
    rerolls: int("What it showed each time that it was rerolled.").list(),
    value: int("What it came to."),
    exploded: boolean("Whether its first face exploded."),
    kept: boolean("False if it was dropped."),
    score: int("What it adds to the pool: its value, 1 for a success, -1 for a failure, or 0."),
  },
);
const RolledPool = record("RolledPool", "The dice of one part of an expression.", {
  notation: text("That part, as it was typed."),
  total: int("The sum of their scores."),
  dice: RolledDie("In the order that they were thrown.").list(),
});
export const RolledExpression = record("RolledExpression", "One roll of an expression, with its faces.", {
  total: int("The result."),
  seed: text("It gives this roll again."),
  pools: RolledPool(
    "In the order that they were rolled, so a pool follows those that give its count.",
  ).list(),
});
export type RolledExpression = ValueOf<typeof RolledExpression>;

export const OpposedOdds = record(
  "OpposedOdds",
  "Two pools compared by their successes, or two expressions by their totals.",
  {
    win: float("The chance that the attacker, or the first, has more."),
    tie: float("The chance that they have as many."),
    loss: float("The chance that the defender, or the second, has more."),
    margin: distribution("The attacker's less the defender's, or the first less the second."),
  },
);
export type OpposedOdds = ValueOf<typeof OpposedOdds>;

const [poolSchema, opposedSchema, sumSchema] = [PoolInput.schema(), schemaOf(OPPOSED), schemaOf(SUM)];

export type PoolQuestion = z.input<typeof poolSchema>;
export type OpposedQuestion = z.input<typeof opposedSchema>;
export type SumQuestion = z.input<typeof sumSchema>;

/** The same questions once checked, with every default filled in. */
export type Pool = z.output<typeof poolSchema>;
type Opposed = z.output<typeof opposedSchema>;
type Sum = z.output<typeof sumSchema>;

export function checkPool(question: PoolQuestion): Pool {
  const pool = readInput("pool", poolSchema, question);
  checkLimit("pool.dice", pool.dice, MAX_POOL, "dice");
  return pool;
}

export function checkOpposed(question: OpposedQuestion): Opposed {
  const pools = readInput("opposed", opposedSchema, question);
  for (const [name, { dice }] of Object.entries(pools))
    checkLimit(`opposed.${name}.dice`, dice, MAX_POOL, "dice");
  return pools;
}

export function checkSum(question: SumQuestion): Sum {
  const sum = readInput("sum", sumSchema, question);
  checkLimit("sum.dice", sum.dice, MAX_POOL, "dice");
  checkLimit("sum.sides", sum.sides, MAX_SIDES, "sides");
  return sum;
}

/** Checked questions are within every limit that would name a column. */
const NOWHERE = { field: "dice", column: 1 };

/** Each die succeeds in `ways` of PAIR_WAYS. The price is the same for any. */
export function poolTerm({ dice }: Pool, ways = 1): Term {
  const pool = diceOf(constant(dice), numbered(1, PAIR_WAYS), NOWHERE);
  pool.success = { low: 1, high: ways, isOutside: false };
  return pool;
}

export function opposedTerm({ attacker, defender }: Opposed, waysOf?: (pool: Pool) => number): Term {
  return difference(poolTerm(attacker, waysOf?.(attacker)), poolTerm(defender, waysOf?.(defender)), NOWHERE);
}

export function sumTerm({ dice, sides, modifier }: Sum): Term {
  return binary("ADD", diceOf(constant(dice), numbered(1, sides), NOWHERE), constant(modifier), NOWHERE);
}

export function comparisonTerm(first: string, second: string): Term {
  return difference(parse("first", first), parse("second", second), { field: "first", column: 1 });
}

export function exactPrice({ bill, reach }: Estimate): number {
  return bill.steps + reach.cells + OUTCOME * reach.outcomes;
}

/** Of one roll. */
export function rollingPrice({ throws, termCells }: Estimate): number {
  checkLimit(
    "expression",
    throws,
    MAX_THROWS,
    "throws of a die in one roll, with all the explosions and rerolls that may come",
  );
  return THROW * (throws + termCells);
}
