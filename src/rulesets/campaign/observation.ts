// What assembly/campaign/observation/tables.ts writes: the commander's desk.
import {
  type Columns,
  type Entities,
  type EntityTable,
  layoutOf,
  type ObservationField,
  type Range,
  rangesOf,
} from "../../sdk/index.js";
import { colleague, commander } from "./observation/commander.js";
import { road, town } from "./observation/country.js";
import { aims, command, formation } from "./observation/formations.js";
import { Roster } from "./roster.js";
import type { CampaignScenario } from "./scenario.js";

interface Counts {
  formations: number;
  towns: number;
  roads: number;
}

const ENTITY_ROWS: Counts = { formations: 128, towns: 192, roads: 320 };

function countsOf(scenario: CampaignScenario): Counts {
  const { formations, chart } = new Roster(scenario);
  return { formations: formations.entries.length, towns: chart.towns.length, roads: chart.roads.length };
}

function tables(rows: Counts, commandColumns: Columns): EntityTable[] {
  return [
    {
      name: "commander",
      rows: 1,
      columns: commander,
      description: "The clock, myself and the score",
      actions: [
        { name: "wait, return", first: 0, perRow: 5 },
        { name: "confirm", first: 9, perRow: 1 },
      ],
    },
    {
      name: "colleagues",
      rows: 4,
      columns: colleague,
      description: "The first four other commanders of my side",
      actions: [{ name: "write", first: 5, perRow: 1 }],
    },
    {
      name: "commands",
      rows: 15,
      columns: commandColumns,
      description: "The formations that I believe to be mine, with my orders to them. Each keeps its row.",
      actions: [{ name: "order", first: 32, perRow: 32 }],
    },
    {
      name: "formations",
      rows: rows.formations,
      columns: formation,
      description: "All that I have news of, in scenario order and then their detachments",
    },
    {
      name: "towns",
      rows: rows.towns,
      columns: town,
      description: "As I believe them to be, in scenario order",
    },
    { name: "roads", rows: rows.roads, columns: road, description: "Each stage between two towns" },
  ];
}

export function observationLayout(scenario: CampaignScenario): ObservationField[] {
  return layoutOf(tables(countsOf(scenario), command));
}

export function observationRanges(scenario: CampaignScenario): Range[] {
  return rangesOf(tables(countsOf(scenario), command));
}

export const entities: Entities<CampaignScenario> = {
  version: 1,
  tables: tables(ENTITY_ROWS, { ...command, ...aims }),
  limits: (["formations", "towns", "roads"] as const).map((name) => ({
    what: name === "formations" ? "formations and possible detachments" : name,
    most: ENTITY_ROWS[name],
    count: (scenario) => countsOf(scenario)[name],
  })),
};
