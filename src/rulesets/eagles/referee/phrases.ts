// All that the referee says, in English. phrases-fr.ts has the same in French.
import { count, percent as writeShare } from "../../../sdk/index.js";
import type { FlagResult } from "../model/flag-test.js";
import type { Standing } from "../model/view.js";
import { type OfficerFate, signed, spoken } from "../names.js";
import { describeFlagSum, describeStanding } from "../wording.js";

const losses = (amount: number): string => count(amount, "loss", "losses");
const figures = (amount: number): string => count(amount, "figure");
const authority = (isNamed: boolean): string =>
  isNamed ? "as the players say" : "by our ruling, which goes by losses";

/** A reading of the loss table. `asked` is the factor before it is brought within the table. */
export interface LossReading {
  asked: number;
  factor: number;
  fighting: number;
  /** Such as "12 + 2 = ", where the bonus is added to the losses. */
  sum: string;
  losses: number;
}

export interface Removal {
  losses: number;
  carried: number;
  removed: number;
  figures: number;
  remainder: number;
}

export const en = {
  name: (unit: string): string => unit,
  sentence: (unit: string, text: string, isRuling: boolean): string =>
    `${unit}: ${text}${isRuling ? " (beyond the printed table: our ruling)" : ""}.`,
  bonus: (die: number, charisma: number | null, bonus: number): string =>
    `die ${die}${charisma === null ? "" : ` at charisma ${charisma}`} gives ${signed(bonus)}`,
  losses: ({ asked, factor, fighting, sum, ...blow }: LossReading): string =>
    `factor ${asked}${asked === factor ? "" : `, read as ${factor},`} with ${figures(fighting)} inflicts ${sum}${losses(blow.losses)}`,
  removal: (toll: Removal): string =>
    `${losses(toll.losses)} and ${toll.carried} carried take ${figures(toll.removed)}, leaving ${toll.figures} with ${toll.remainder} carried`,
  companyShare: (removed: number, company: number): string => `${removed} from no. ${company}`,
  companies: (shares: string, left: string): string => `take ${shares}; the companies now have ${left}`,
  sections: (left: number, initial: number): string => `${count(left, "gun section")} left of ${initial}`,
  spiked: (left: number): string =>
    `the guns are spiked: remove every section, and count ${figures(left)} as lost at half value`,
  strength: (left: number, initial: number, percent: number): string =>
    `${left} of ${figures(initial)} is ${percent}% strength`,
  penalty: (taken: number, left: number, penalty: number): string =>
    `${losses(taken)} on ${figures(left)} is a penalty of ${penalty}`,
  officer: (left: number, die: number, band: string, taken: number, fate: OfficerFate): string =>
    `with ${figures(left)}, die ${die} wounds on ${band} losses; at ${taken} the officer is ${spoken(fate)}`,
  officerAlone: (fate: OfficerFate): string =>
    `no figure is left, so by our ruling the officer is ${spoken(fate)}`,
  wins: (isNamed: boolean): string => `wins the melee, ${authority(isNamed)}`,
  noWinner: (isNamed: boolean): string => `the melee has no winner, ${authority(isNamed)}`,
  flagTest: (test: FlagResult, threshold: number): string =>
    `flag test with ${describeFlagSum(test)}, ${test.captured ? "beyond" : "not beyond"} ${threshold}`,
  flagLost: "loses its flag and 1 morale point",
  flagKept: "keeps its flag",
  flagAlone: (test: FlagResult): string =>
    `The flag is ${test.captured ? "taken" : "kept"} (${describeFlagSum(test)}).`,
  armies: { FIRST: "the first side", SECOND: "the second side" },
  victory: (first: number, second: number, standing: Standing): string =>
    `Losses of ${first} and ${second} points make ${describeStanding(standing)}.`,
  seed: (seed: string): string => `Seed: ${seed}`,
  chance: (probability: number): string => writeShare(probability, 1),
  spread: (outcomes: string, mean: number): string => `${outcomes}; mean ${mean.toFixed(2)}`,
  odds: {
    losses: "losses taken",
    removed: "figures removed",
    strengthPercent: "strength, %",
    penalty: "penalty",
    wins: "wins",
    destroyed: "wiped out",
    officerWounded: "officer wounded",
    officerKilled: "officer killed",
    flagLost: "flag lost",
  },
  drawn: (chance: string): string => `No winner: ${chance}`,
};

export type Phrases = typeof en;
