import {
  badInput,
  checkInteger,
  collectGarbage,
  enumeration,
  type KernelBuild,
  kernelValues,
  loadKernel,
  nameOf,
  parametersSchema,
  quote,
  readInput,
  readWord,
  type ValueOf,
} from "../../../sdk/index.js";
import type { EaglesKernel } from "../kernel.js";
import type { FlagResult } from "../model/flag-test.js";
import { FlagTest } from "../model/flag-test.js";
import { MAX_CHARISMA, type OfficerFate, spoken } from "../names.js";
import { rulings as declared } from "../rulings.js";
import type { Casualties, EngagementOdds, EngagementResult, VictoryResult } from "./answers.js";
import { type Book, bearingOf, partyOf, type Rulings } from "./book.js";
import { casualtiesOf } from "./casualties.js";
import { type Rolling, resolveEngagement } from "./engagement.js";
import {
  type CasualtiesInput,
  casualtiesSchema,
  EngagementInput,
  type FlagTestInput,
  flagTestSchema,
  MAX_FACTOR,
  MAX_FIGURES,
  MAX_LOSSES,
  type VictoryInput,
  victorySchema,
} from "./inputs.js";
import { engagementOdds } from "./odds.js";

export const Test = enumeration("EaglesTest", "What a die is rolled for.", {
  MELEE: "Charisma counts (AIG-13 to AIG-18).",
  FIRE: "Charisma does not count (AIG-20).",
  MORALE: "The same as FIRE.",
});

export const OpenOrder = enumeration("EaglesOpenOrder", "A dispersed formation.", {
  SKIRMISHERS: "Tirailleurs (AIG-30 to AIG-32).",
  FORAGERS: "Fourrageurs (AIG-33 to AIG-35).",
});

export const CloseOrder = enumeration("EaglesCloseOrder", "A formation that a unit deploys from.", {
  LINE: "Its size is in figures.",
  MARCH_COLUMN: "Its size is in ranks.",
  DIVISION_COLUMN: "Its size is in ranks.",
});

export type Test = ValueOf<typeof Test>;
export type OpenOrder = ValueOf<typeof OpenOrder>;
export type CloseOrder = ValueOf<typeof CloseOrder>;

const rulingsSchema = parametersSchema(declared);

/** Reads the printed tables of Les Aigles for people who play with figures. It keeps no game. */
export class EaglesReferee {
  private readonly book: Book;

  private constructor(
    kernel: EaglesKernel,
    readonly rulings: Readonly<Rulings>,
  ) {
    this.book = { kernel, rulings: kernelValues(kernel, declared, rulings) };
  }

  /** The rulings that are not given take our defaults. */
  static async open(rulings: Partial<Rulings> = {}, build: KernelBuild = "fast"): Promise<EaglesReferee> {
    const checked = readInput("rulings", rulingsSchema, rulings);
    return new EaglesReferee(await loadKernel<EaglesKernel>("eagles", build), checked);
  }

  losses(factor: number, figures: number): number {
    checkInteger("factor", factor, -MAX_FACTOR, MAX_FACTOR);
    checkInteger("figures", figures, 1, MAX_FIGURES);
    return this.book.kernel.tableLosses(this.book.rulings, factor, figures);
  }

  /** Charisma counts in melee alone, and only for an officer in contact (AIG-19, AIG-20). */
  dieBonus(test: Test, die: number, charisma: number = 0): number {
    return this.book.kernel.dieBonus(
      readWord("test", test, Test.values) === "MELEE",
      checkInteger("die", die, 1, 6),
      checkInteger("charisma", charisma, 0, MAX_CHARISMA),
    );
  }

  strengthPercent(initial: number, remaining: number): number {
    checkInteger("initial", initial, 1, MAX_FIGURES);
    checkInteger("remaining", remaining, 0, initial);
    return this.book.kernel.strengthPercent(this.book.rulings, initial, remaining);
  }

  officerFate(figures: number, losses: number, die: number): OfficerFate {
    const { kernel, rulings } = this.book;
    checkInteger("figures", figures, 0, MAX_FIGURES);
    checkInteger("losses", losses, 0, MAX_LOSSES);
    return nameOf(
      kernel.OfficerFate,
      kernel.officerFate(rulings, figures, losses, checkInteger("die", die, 1, 6)),
    );
  }

  lossPenalty(figures: number, losses: number): number {
    checkInteger("figures", figures, 1, MAX_FIGURES);
    checkInteger("losses", losses, 0, MAX_LOSSES);
    return this.book.kernel.lossPenalty(this.book.rulings, figures, losses);
  }

  /** `size` is figures from a line, and ranks from a column. */
  deploymentPeriods(into: OpenOrder, from: CloseOrder, size: number): number {
    const { kernel, rulings } = this.book;
    const [openName, closeName] = [
      readWord("into", into, OpenOrder.values),
      readWord("from", from, CloseOrder.values),
    ];
    const [open, close] = [kernel.OpenOrder[openName], kernel.CloseOrder[closeName]];
    const isSize = Number.isInteger(size) && size >= 1 && size <= MAX_FIGURES;
    const halfPeriods = isSize ? kernel.deploymentHalfPeriods(rulings, open, close, size) : 0;
    if (halfPeriods > 0) return halfPeriods / 2;
    const range = `1 to ${kernel.largestDeployment(open, close)} ${closeName === "LINE" ? "figures" : "ranks"}`;
    throw badInput(
      "size",
      `the table for ${spoken(openName)} from ${spoken(closeName)} covers ${range}, not ${quote(size)} (AIG-36)`,
    );
  }

  /** Takes a known number of losses off a unit. */
  casualties(input: CasualtiesInput): Casualties {
    const { unit, losses } = readInput("input", casualtiesSchema, input);
    const book = this.tidyBook();
    const toll = book.kernel.tollOf(book.rulings, partyOf(book, unit), losses);
    return casualtiesOf(book, unit.name ?? "Unit", unit, toll);
  }

  /** For players who take the loser's morale test before they test for its flag. */
  flagTest(input: FlagTestInput): FlagResult {
    const { winner, loser } = readInput("input", flagTestSchema, input);
    const book = this.tidyBook();
    const both = (field: "inflicted" | "charisma" | "die"): number[] => [winner[field], loser[field]];
    const bearings = [bearingOf(book, winner, true), bearingOf(book, loser, true)];
    return FlagTest.read(
      book.kernel.flagTest(book.rulings, bearings, both("inflicted"), both("charisma"), both("die")),
      this.book,
    );
  }

  victory(input: VictoryInput): VictoryResult {
    const armies = readInput("input", victorySchema, input);
    const { kernel, rulings } = this.tidyBook();
    const halfPoints = (side: keyof typeof armies): number => {
      const { lost, units, budget } = armies[side];
      const total = units.reduce(
        (sum, { initial, figures, cost, spiked }) =>
          sum + kernel.halfPointsLost(initial, figures, cost, spiked),
        2 * lost,
      );
      if (total <= 2 * budget) return total;
      throw badInput(`input.${side}`, `its losses must be from 0 to its budget, ${budget}, not ${total / 2}`);
    };
    const [first, second] = [halfPoints("first"), halfPoints("second")];
    const { winner, margin, lead } = kernel.verdict(
      rulings,
      [first, second],
      [armies.first.budget, armies.second.budget],
    );
    return {
      winner: (["FIRST", "SECOND"] as const)[winner] ?? null,
      margin: nameOf(kernel.Margin, margin),
      gapPercent: Math.abs(lead),
      firstLost: first / 2,
      secondLost: second / 2,
    };
  }

  /** A whole volley or melee, with its working. */
  engagement(input: EngagementInput, rolling: Rolling = {}): EngagementResult {
    return resolveEngagement(this.tidyBook(), readInput("input", EngagementInput.schema(), input), rolling);
  }

  engagementOdds(input: EngagementInput): EngagementOdds {
    return engagementOdds(this.tidyBook(), readInput("input", EngagementInput.schema(), input));
  }

  /** For calls that pass arrays and records, which leave garbage in the kernel. */
  private tidyBook(): Book {
    collectGarbage(this.book.kernel);
    return this.book;
  }
}
