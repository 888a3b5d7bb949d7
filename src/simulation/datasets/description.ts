import { expandScenarioSet } from "../../catalogue/scenarios.js";
import { itemAt } from "../../engine/kernel.js";
import { sha256 } from "../../engine/seeds.js";
import { badInput } from "../../errors.js";
import type { Table } from "../../sdk/table.js";
import type { SimulationSettings } from "../runs/simulation-run.js";
import { bundledIdOf } from "../scenarios/bundled-id.js";
import { type Column, decisionLayout, gameLayout, type RowKind, type RowLayout } from "./columns.js";

/** What Rules.ending may give (assembly/core/rules.ts). */
const MAX_ENDINGS = 8;
const HASH_BYTES = 8;

export interface DatasetSettings extends Omit<SimulationSettings, "sources"> {
  /** Leaves the opening's moves out of the metadata, since their dice are still a secret. */
  hidesOpening?: boolean;
}

export interface Description extends RowLayout {
  /** JSON: all that is needed to play the run again and to read its observations. */
  metadata: string;
}

function endingsOf(table: Table): string[] {
  return Array.from({ length: MAX_ENDINGS }, (_, ending) => {
    try {
      return table.endingName(ending);
    } catch {
      // The ruleset has no ending of this number.
      return "";
    }
  });
}

/** A dataset's columns. Each row names its run, so that files can be joined end to end and still be told apart. */
export function describeDataset(table: Table, settings: DatasetSettings, rows: RowKind): Description {
  const { ruleset, scenario, sides, seats } = table;
  const { games, seed, bots, botsInFull, opening, set } = settings;
  if (set && rows === "decisions")
    throw badInput(
      "rows",
      `the scenarios of ${set.id} have observations of different sizes, so give one of them`,
    );
  const { rulesVersion, observationVersion, lossUnit } = ruleset;
  const names = { sides, seats, endings: endingsOf(table) };
  const { words, columns } =
    rows === "games"
      ? gameLayout(names, set && expandScenarioSet(set.id))
      : decisionLayout(names, table.machine.layout);
  const run = {
    ...(!set && { scenario: bundledIdOf(table) ?? scenario.name }),
    scenario_hash: sha256(JSON.stringify([set?.id ?? scenario, opening])).toString("hex", 0, HASH_BYTES),
    rules_version: rulesVersion,
    ...(rows === "decisions" && { observation_version: observationVersion }),
    seed,
    first_side: itemAt(sides, 0),
    first_bot: itemAt(bots, 0),
    second_side: itemAt(sides, 1),
    second_bot: itemAt(bots, 1),
  };
  const constants = Object.entries(run).map(([name, value]): Column => ({ name, kind: "constant", value }));
  const observations = { observationVersion, observationLayout: ruleset.observationLayout(scenario) };
  return {
    words,
    columns: [...columns, ...constants],
    metadata: JSON.stringify({
      rows,
      games,
      seed,
      bots,
      botsInFull,
      rulesVersion,
      lossUnit,
      scenario: set?.id ?? scenario,
      from: settings.hidesOpening ? null : opening,
      ...(rows === "decisions" && observations),
    }),
  };
}
