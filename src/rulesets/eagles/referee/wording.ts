// The referee's answers as text for a terminal.
import type { Language } from "../../../sdk/index.js";
import type { FlagResult } from "../model/flag-test.js";
import type { EngagementOdds, EngagementResult, Step, UnitOdds, VictoryResult } from "./answers.js";
import { PHRASES } from "./phrasebook.js";
import type { Phrases } from "./phrases.js";

const SPREADS = ["losses", "removed", "strengthPercent", "penalty"] as const;
const RISKS = ["wins", "destroyed", "officerWounded", "officerKilled", "flagLost"] as const;

export function describeSteps(steps: readonly Step[], language: Language): string {
  return steps.map(({ rule, description }) => `${rule.padEnd(7)} ${description[language]}`).join("\n");
}

export function describeEngagement({ steps, seed }: EngagementResult, language: Language): string {
  return `${describeSteps(steps, language)}${seed === null ? "" : `\n${PHRASES[language].seed(seed)}`}`;
}

export function describeFlagTest(test: FlagResult, language: Language): string {
  return PHRASES[language].flagAlone(test);
}

export function describeVictory(
  { winner, firstLost, secondLost, ...rest }: VictoryResult,
  language: Language,
): string {
  const say = PHRASES[language];
  return say.victory(firstLost, secondLost, { ...rest, winner: winner && say.armies[winner] });
}

function describeUnitOdds(say: Phrases, odds: UnitOdds): string[] {
  const width = Math.max(...Object.values(say.odds).map(({ length }) => length));
  const row = (what: keyof Phrases["odds"], text: string): string =>
    `  ${say.odds[what].padEnd(width)}  ${text}`;
  return [
    say.name(odds.name),
    ...SPREADS.map((what) => {
      const outcomes = odds[what].outcomes.map(
        ({ value, probability }) => `${value} (${say.chance(probability)})`,
      );
      return row(what, say.spread(outcomes.join(", "), odds[what].mean));
    }),
    ...RISKS.filter((what) => odds[what] > 0).map((what) => row(what, say.chance(odds[what]))),
  ];
}

export function describeOdds({ attacker, defender, drawn }: EngagementOdds, language: Language): string {
  const say = PHRASES[language];
  const isUntouched = attacker.losses.mean === 0 && attacker.wins === 0;
  return [
    ...(isUntouched ? [] : describeUnitOdds(say, attacker)),
    ...describeUnitOdds(say, defender),
    ...(drawn > 0 ? [say.drawn(say.chance(drawn))] : []),
  ].join("\n");
}
