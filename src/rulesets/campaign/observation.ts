import { type ObservationField, type Range, repeated, SIGNED, UNIT, upTo, within } from "../../sdk/index.js";
import { Roster } from "./roster.js";
import type { CampaignScenario } from "./scenario.js";

const FORMATION_VALUES = 14;
const TOWN_VALUES = 4;
const HUNDRED_KM = 100_000;

/** What assembly/campaign/play/observation.ts writes: the commander's desk. */
export function observationLayout(scenario: CampaignScenario): ObservationField[] {
  const { formations, chart } = new Roster(scenario);
  return [
    {
      name: "clock",
      size: 2,
      description: "The part of the campaign, and of the day, gone when I last woke",
    },
    { name: "weather", size: 1, description: "Where I am: fair, rain, storm or snow, as 0 to 1" },
    { name: "self", size: 3, description: "1 if I am at my headquarters; my km east and south / 100" },
    {
      name: "formations",
      size: FORMATION_VALUES * formations.entries.length,
      description:
        "My last news of each, in scenario order and then their detachments: 1 if my side's and -1 if theirs, 1 if under my command, the news's " +
        "age in days, km east and south of me / 100, infantry and cavalry / 10,000, morale and fatigue grades as " +
        "up to 1 (0 if unknown), state as 0 to 1, 1 if in battle, 1 if retreating, " +
        "stage of supply as up to 1 (0 if unknown), 1 if in a fortress; all 0 if unknown or destroyed",
    },
    {
      name: "towns",
      size: TOWN_VALUES * chart.towns.length,
      description:
        "As I believe each to be: 1 if my side's, -1 if theirs, else 0; its manned fortress's level / 5; how closely " +
        "that is invested, as 0 to 1; 1 for a major depot and 0.5 for a secondary one",
    },
    {
      name: "roads",
      size: chart.roads.length,
      description: "0.5 if I believe its bridge damaged, and 1 if destroyed",
    },
  ];
}

/** Numbered orders lead to towns, bridges and formations, all on the map, and return a detachment to its parent. */
export function observationRanges(scenario: CampaignScenario): Range[] {
  const { formations, chart } = new Roster(scenario);
  const offset = (size: number): Range => within(size + scenario.rules.positionError, HUNDRED_KM);
  const news = [SIGNED, UNIT, upTo(scenario.days, 1), offset(chart.width), offset(chart.height)];
  return [
    ...[UNIT, UNIT, UNIT, UNIT, upTo(chart.width, HUNDRED_KM), upTo(chart.height, HUNDRED_KM)],
    ...formations.entries.flatMap(({ infantry, cavalry }) => {
      // The wounded may come back to either arm, and a miscount never doubles a figure.
      const men = upTo(2 * (infantry + cavalry), 10_000);
      return [...news, men, men, ...repeated(7, UNIT)];
    }),
    ...repeated(chart.towns.length, SIGNED, UNIT, UNIT, UNIT),
    ...repeated(chart.roads.length, UNIT),
  ];
}
