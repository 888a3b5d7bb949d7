// Hands expressions to the kernel. Every question about plain dice is answered here.
import type { instantiate } from "#kernels/odds";
import {
  Budget,
  checkSeed,
  Distribution,
  itemAt,
  pay,
  randomSeed,
  type SampleOptions,
  seedWords,
} from "../sdk/index.js";
import { sampleTotals } from "../sdk/odds/sampling.js";
import { divisionByZero, type Estimate, estimate } from "./estimate.js";
import { exactPrice, type RolledExpression, rollingPrice } from "./questions.js";
import type { Binary, Dice, Term, Test } from "./terms.js";

export type DiceKernel = Awaited<ReturnType<typeof instantiate>>;

/** The kernel holds one expression at a time, so each of these is finished with before the next is made. */
export class Calculator {
  private readonly estimate: Estimate;
  /** Those parts that the kernel may name, by its number for them. */
  private readonly named: (Dice | Binary)[] = [];

  constructor(
    private readonly kernel: DiceKernel,
    private readonly term: Term,
    private readonly budget: Budget = new Budget(),
  ) {
    this.estimate = estimate(term);
  }

  distribution(): Distribution {
    const { kernel } = this;
    const address = this.calculate();
    const chances = new Float64Array(kernel.memory.buffer, address, kernel.answerLength());
    return new Distribution(chances, kernel.answerLowest(), kernel.answerStep());
  }

  /** Leaves the exact odds in the kernel, and gives their address. */
  calculate(): number {
    const address = this.kernel.calculate(this.load(exactPrice(this.estimate), this.estimate.bill.cells));
    this.checkDivisions();
    return address;
  }

  sample(options: SampleOptions<Int32Array>): Int32Array {
    const { kernel } = this;
    let expression: number | undefined;
    const roll = (count: number): number => {
      expression ??= this.loadToRoll();
      const address = kernel.rollBatch(expression, count);
      this.checkDivisions();
      return address;
    };
    return sampleTotals(kernel, options, roll, () => {
      this.calculate();
      kernel.tabulateTotals();
    });
  }

  rollOnce(seed: string = randomSeed()): RolledExpression {
    const { kernel } = this;
    kernel.seedSamplers(...seedWords(checkSeed(seed)));
    const { total, pools } = kernel.rollOnce(this.loadToRoll());
    this.checkDivisions();
    return {
      total,
      seed,
      pools: pools.map(({ term, total, dice }) => ({
        notation: (itemAt(this.named, term) as Dice).notation,
        total,
        dice,
      })),
    };
  }

  /** Whether an expression is refused must not depend on luck. */
  private loadToRoll(): number {
    const steps = rollingPrice(this.estimate);
    if (this.estimate.mayDivideByZero) this.calculate();
    return this.load(steps, this.estimate.termCells);
  }

  private load(steps: number, cells: number): number {
    pay(this.kernel, steps, this.budget);
    this.kernel.begin(cells);
    return this.send(this.term);
  }

  private send(term: Term): number {
    const { kernel } = this;
    const operation = kernel.Operation[term.operation];
    if (term.operation === "CONSTANT") return kernel.term(operation, term.value, 0, 0, 0);
    if (term.operation === "NEGATE") return kernel.term(operation, 0, this.send(term.left), 0, 0);
    const number = this.named.push(term) - 1;
    return term.operation === "DICE"
      ? kernel.term(operation, number, this.send(term.count), 0, this.sendDice(term))
      : kernel.term(operation, number, this.send(term.left), this.send(term.right), 0);
  }

  private sendDice({
    die,
    explode,
    isCompound,
    reroll,
    isRerolledOnce,
    ranking,
    success,
    failure,
  }: Dice): number {
    const { kernel } = this;
    const dice = kernel.dice(
      die.sides,
      die.lowest,
      die.faces ? kernel.faceList(die.faces) : 0,
      this.sendTest(explode),
      isCompound,
      this.sendTest(reroll),
      isRerolledOnce,
      this.sendTest(success),
      this.sendTest(failure),
    );
    if (ranking)
      kernel.rank(dice, ranking.keepHighest, ranking.keepLowest, ranking.dropHighest, ranking.dropLowest);
    return dice;
  }

  private sendTest(test: Test | null): number {
    return test ? this.kernel.test(test.low, test.high, test.isOutside) : 0;
  }

  private checkDivisions(): void {
    const division = this.kernel.faultyDivision();
    if (division >= 0) throw divisionByZero(itemAt(this.named, division));
  }
}
