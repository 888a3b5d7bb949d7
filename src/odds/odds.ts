import {
  type Budget,
  bySteps,
  checkLimit,
  type Distribution,
  distribution,
  int,
  type KernelBuild,
  loadKernel,
  resolvers,
  type SampleOptions,
  sample,
  text,
} from "../sdk/index.js";
import { Calculator, type DiceKernel } from "./calculator.js";
import { estimate } from "./estimate.js";
import { parse } from "./notation.js";
import {
  checkOpposed,
  checkPool,
  checkSum,
  comparisonTerm,
  EXPRESSION,
  exactPrice,
  OPPOSED,
  OpposedOdds,
  type OpposedQuestion,
  opposedTerm,
  POOL,
  type Pool,
  type PoolQuestion,
  poolTerm,
  RolledExpression,
  rollingPrice,
  SEED,
  SUM,
  type SumQuestion,
  sumTerm,
} from "./questions.js";
import type { Term } from "./terms.js";

const MAX_SAMPLES_SENT = 10_000;
/** Drawing one sample and sending it over the API. */
const STEPS_A_SAMPLE = 200;

/** Exact odds, and seeded samples. Each question is checked and priced before it runs. */
export interface DiceOdds {
  /** The total of an expression in dice notation, such as `4d6kh3`. */
  roll(expression: string): Distribution;
  /** Which of two expressions, rolled apart, comes to more. */
  compare(first: string, second: string): OpposedOdds;
  /** Rolls an expression, and shows every die. */
  rollOnce(expression: string, options?: { seed?: string | undefined }): RolledExpression;
  sampleRoll(expression: string, options: SampleOptions<Int32Array>): Int32Array;
  pool(question: PoolQuestion): Distribution;
  opposed(question: OpposedQuestion): OpposedOdds;
  sum(question: SumQuestion): Distribution;
  samplePool(question: PoolQuestion, options: SampleOptions): Uint16Array;
}

const termOf = (expression: string): Term => parse("expression", expression);

export async function diceOdds(build?: KernelBuild, budget?: Budget): Promise<DiceOdds> {
  const kernel = await loadKernel<DiceKernel>("odds", build);
  const calculator = (term: Term): Calculator => new Calculator(kernel, term, budget);
  const waysOf = ({ target, modifier, reroll, naturals }: Pool): number =>
    kernel.successWays(target, modifier, kernel.Reroll[reroll], naturals);
  const contest = (difference: Term): OpposedOdds => {
    const margin = calculator(difference).distribution();
    return { win: margin.atLeast(1), tie: margin.exactly(0), loss: margin.atMost(-1), margin };
  };
  return {
    roll: (expression) => calculator(termOf(expression)).distribution(),
    compare: (first, second) => contest(comparisonTerm(first, second)),
    rollOnce: (expression, { seed } = {}) => calculator(termOf(expression)).rollOnce(seed),
    sampleRoll: (expression, options) => calculator(termOf(expression)).sample(options),
    pool(question) {
      const pool = checkPool(question);
      return calculator(poolTerm(pool, waysOf(pool))).distribution();
    },
    opposed: (question) => contest(opposedTerm(checkOpposed(question), waysOf)),
    sum: (question) => calculator(sumTerm(checkSum(question))).distribution(),
    samplePool(question, options) {
      const pool = checkPool(question);
      const ways = waysOf(pool);
      const tabulate = (): void => {
        calculator(poolTerm(pool, ways)).calculate();
        kernel.tabulateSuccesses();
      };
      return sample(kernel, options, () => kernel.rollPool(pool.dice, ways), tabulate);
    },
  };
}

type Asked = { expression: string };

const priced = <Args>(term: (args: Args) => Term) =>
  bySteps((args: Args) => {
    const estimated = estimate(term(args));
    return { steps: exactPrice(estimated), outcomes: estimated.reach.outcomes };
  });

function oneRollPrice({ expression }: Asked): { steps: number; outcomes: number } {
  const estimated = estimate(termOf(expression));
  const steps = rollingPrice(estimated) + (estimated.mayDivideByZero ? exactPrice(estimated) : 0);
  return { steps, outcomes: 0 };
}

function samplesPrice(count: number): number {
  checkLimit("count", count, MAX_SAMPLES_SENT, "samples");
  return STEPS_A_SAMPLE * Math.max(count, 0);
}

/** The fields of Odds that belong to no ruleset. */
export const diceQuestions = resolvers((t) => ({
  roll: t(
    distribution("The total of an expression in dice notation.").price(
      priced(({ expression }: Asked) => termOf(expression)),
    ),
    EXPRESSION,
    async (_, { expression }, { budget }) => (await diceOdds("fast", budget)).roll(expression),
  ),
  compare: t(
    OpposedOdds("Which of two expressions, rolled apart, comes to more.").price(
      priced(({ first, second }: { first: string; second: string }) => comparisonTerm(first, second)),
    ),
    { first: text("In dice notation."), second: text("In dice notation.") },
    async (_, { first, second }, { budget }) => (await diceOdds("fast", budget)).compare(first, second),
  ),
  rollOnce: t(
    RolledExpression("Rolls an expression, and shows every die.").price(bySteps(oneRollPrice)),
    { ...EXPRESSION, ...SEED },
    async (_, { expression, seed }, { budget }) =>
      (await diceOdds("fast", budget)).rollOnce(expression, { seed }),
  ),
  sampleRoll: t(
    int("Totals of an expression, drawn from its exact distribution.")
      .list()
      .price(
        bySteps(
          ({ expression, count }: Asked & { count: number }) =>
            exactPrice(estimate(termOf(expression))) + samplesPrice(count),
        ),
      ),
    { ...EXPRESSION, count: int("0 to 10,000."), ...SEED },
    async (_, { expression, count, seed }, { budget }) => {
      budget.spend(samplesPrice(count));
      return [...(await diceOdds("fast", budget)).sampleRoll(expression, { count, seed })];
    },
  ),
  pool: t(
    distribution("Successes among `dice` D6 that each need `target` or more.").price(
      priced((pool: PoolQuestion) => poolTerm(checkPool(pool))),
    ),
    POOL,
    async (_, pool, { budget }) => (await diceOdds("fast", budget)).pool(pool),
  ),
  opposed: t(
    OpposedOdds("Which of two pools scores more successes.").price(
      priced((pools: OpposedQuestion) => opposedTerm(checkOpposed(pools))),
    ),
    OPPOSED,
    async (_, pools, { budget }) => (await diceOdds("fast", budget)).opposed(pools),
  ),
  sum: t(
    distribution("The total of some dice.").price(priced((sum: SumQuestion) => sumTerm(checkSum(sum)))),
    SUM,
    async (_, sum, { budget }) => (await diceOdds("fast", budget)).sum(sum),
  ),
}));
