import { Distribution, itemAt } from "../../../sdk/index.js";
import type { EngagementOdds, UnitOdds } from "./answers.js";
import { type Book, encounterOf, penaltyOf, type Toll } from "./book.js";
import { type Engagement, ROLE_NAMES } from "./inputs.js";

/** Two dice; the kernel counts officers' fates out of this, and flags out of its square. */
const PAIRS = 36;

function distributionOf(values: readonly number[]): Distribution {
  const lowest = Math.min(...values);
  const counts = new Float64Array(Math.max(...values) - lowest + 1);
  for (const value of values) counts[value - lowest] = itemAt(counts, value - lowest) + 1;
  return new Distribution(
    counts.map((times) => times / values.length),
    lowest,
  );
}

/** Exact: every roll of the dice goes through the code that resolves one. */
export function engagementOdds(book: Book, engagement: Engagement): EngagementOdds {
  const { kernel, rulings } = book;
  const branches = kernel.branches(rulings, encounterOf(book, engagement));
  const chance = (
    weigh: (branch: (typeof branches)[number]) => number | boolean,
    outOf: number = 1,
  ): number => branches.reduce((total, branch) => total + Number(weigh(branch)), 0) / (PAIRS * outOf);
  const oddsOf = (role: "attacker" | "defender", own: number): UnitOdds => {
    const unit = engagement[role];
    const spread = (measure: (toll: Toll) => number): Distribution =>
      distributionOf(branches.map(({ result }) => measure(result[role])));
    const fate = (which: number): number => chance((branch) => itemAt(branch[`${role}Fates`], which), PAIRS);
    return {
      name: unit.name ?? ROLE_NAMES[role],
      losses: spread(({ losses }) => losses),
      removed: spread(({ removed }) => removed),
      strengthPercent: spread(({ figures }) => kernel.strengthPercent(rulings, unit.initial, figures)),
      penalty: spread((toll) => penaltyOf(book, unit, toll) ?? 0 - (rulings.penaltyCap ?? 0)),
      wins: chance(({ result }) => result.winner === own),
      destroyed: chance(({ result }) => result[role].figures === 0),
      officerWounded: fate(kernel.OfficerFate.WOUNDED),
      officerKilled: fate(kernel.OfficerFate.KILLED),
      flagLost: chance(({ result, captures }) => (result.winner === own ? 0 : captures), PAIRS * PAIRS),
    };
  };
  return {
    attacker: oddsOf("attacker", kernel.Winner.ATTACKER),
    defender: oddsOf("defender", kernel.Winner.DEFENDER),
    drawn: chance(({ result }) => engagement.kind === "MELEE" && result.winner === kernel.Winner.NEITHER),
  };
}
