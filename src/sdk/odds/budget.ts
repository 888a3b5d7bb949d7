// What a question will cost, reckoned from above before it runs. A step is about one multiplication and addition.
import { collectGarbage, type Kernel } from "../../engine/kernel.js";
import { SandtableError } from "../../errors.js";
import type { Price } from "../model/fields.js";

/** Enough for any one pool of the largest size, and little enough for the thread that serves requests. */
export const MAX_STEPS = 50_000_000;

/** One term of a binomial; allocating, trimming and copying one value of a distribution; and one distribution. */
export const STEPS = { term: 6, value: 30, allocation: 500 } as const;
/** Sending one outcome over the API. */
export const STEPS_AN_OUTCOME = 4000;
/** The garbage of a question this costly is not left to pile up. */
const COLLECT_ABOVE_STEPS = 1_000_000;

const STEPS_A_FIELD = 200;
/** In plain fields: checking a question and calling the kernel; and what a list of outcomes counts for by itself. */
const QUESTION = 100;
const LISTED = 10;

/** What one question, or all those of one request, may still spend. */
export class Budget {
  private left = MAX_STEPS;

  spend(steps: number): void {
    if (steps <= this.left) {
      this.left -= steps;
      return;
    }
    const advice =
      steps > MAX_STEPS
        ? `This question would take about ${Math.ceil(steps)} steps, and the limit is ${MAX_STEPS}: use fewer dice, or smaller numbers.`
        : `Together these questions take more than ${MAX_STEPS} steps: ask for less in one request.`;
    throw new SandtableError("LIMIT_EXCEEDED", advice, { limit: MAX_STEPS });
  }
}

/** By Hoeffding's bound, how many counts of successes have a chance above the kernel's NEGLIGIBLE. */
export function likelyCounts(dice: number): number {
  return Math.min(dice + 1, 26.3 * Math.sqrt(dice) + 3);
}

/** Readies a kernel for a question. Without a budget to share, the question has one of its own. */
export function pay(kernel: Pick<Kernel, "__collect">, steps: number, budget: Budget = new Budget()): void {
  budget.spend(steps);
  if (steps > COLLECT_ABOVE_STEPS) kernel.__collect();
  else collectGarbage(kernel);
}

/** A question that will be refused costs little, so that its own refusal, which names the field, is the one sent. */
function unlessRefused<Cost>(cost: () => Cost): Cost | 0 {
  try {
    return cost();
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    return 0;
  }
}

/** The price of a question whose work is reckoned in plain fields. */
export function byWork<Args>(workOf: (args: Args) => number): (args: Args) => Price {
  return (args) => ({ field: QUESTION + unlessRefused(() => workOf(args)) });
}

/** The price of a question whose work is reckoned in steps. Unless its outcomes are counted too, the steps bound them. */
export function bySteps<Args>(
  workOf: (args: Args) => number | { steps: number; outcomes: number },
): (args: Args) => Price {
  return (args) => {
    const work = unlessRefused(() => workOf(args));
    const { steps, outcomes } =
      typeof work === "number" ? { steps: work, outcomes: work / STEPS.value } : work;
    if (steps > MAX_STEPS) return { field: QUESTION };
    return {
      field: QUESTION + Math.ceil(steps / STEPS_A_FIELD),
      multiplier: 1 + Math.floor(Math.min(outcomes, MAX_STEPS / STEPS_AN_OUTCOME) / LISTED),
    };
  };
}
