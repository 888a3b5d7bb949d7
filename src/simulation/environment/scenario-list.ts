// The scenarios of one batch, and what they must have in common.
import { openTable } from "../../catalogue/open-table.js";
import { expandScenarioSet, type ScenarioSource } from "../../catalogue/scenarios.js";
import { itemAt, type KernelBuild } from "../../engine/kernel.js";
import { badInput, limitExceeded, quote, SandtableError } from "../../errors.js";
import type { Encoding, ObservationSpec } from "../../sdk/observations.js";
import type { Table } from "../../sdk/table.js";
import { type EnvironmentOptions, MAX_BATCH_BYTES, MAX_SCENARIOS } from "./options.js";

export interface ScenarioList {
  /** Each one's id, or for a text its name. */
  names: readonly string[];
  tables: readonly Table[];
}

/** A scenario's text has several lines, or is one mapping in braces. */
export function isScenarioText(entry: string): boolean {
  return /\n|^\s*\{/.test(entry);
}

/** A refusal then says which entry of `scenarios` it is about. */
async function openEntry(source: ScenarioSource, entry: number, build: KernelBuild): Promise<Table> {
  try {
    return await openTable(source, build);
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
    throw new SandtableError(error.code, `scenarios[${entry}]: ${error.message}`, error.details);
  }
}

export async function openScenarios(options: EnvironmentOptions, build: KernelBuild): Promise<ScenarioList> {
  if (options.scenarios == null) {
    const table = await openTable(options, build);
    return { names: [options.scenario ?? table.scenario.name], tables: [table] };
  }
  if (options.scenario != null || options.scenarioText != null)
    throw badInput("scenarios", "give it in place of scenario or scenarioText, not beside them");
  const names: string[] = [];
  const tables: Table[] = [];
  let bytes = 0;
  for (const [entry, written] of options.scenarios.entries()) {
    const sources: ScenarioSource[] = isScenarioText(written)
      ? [{ scenarioText: written }]
      : expandScenarioSet(written).map((scenario) => ({ scenario }));
    for (const source of sources) {
      const table = await openEntry(source, entry, build);
      const { ruleset } = tables[0] ?? table;
      if (table.ruleset !== ruleset)
        throw badInput(
          `scenarios[${entry}]`,
          `it is for ${table.ruleset.id}, and the first for ${ruleset.id}`,
        );
      bytes += table.machine.setup.length + table.opening.length;
      if (bytes > MAX_BATCH_BYTES || tables.length === MAX_SCENARIOS)
        throw limitExceeded(
          "scenarios",
          `scenarios: a batch holds only the first ${tables.length} of these.`,
        );
      names.push(source.scenario ?? table.scenario.name);
      tables.push(table);
    }
  }
  return { names, tables };
}

/** The observation that all the tables give, with bounds and actions wide enough for each. */
export function sharedSpec({ names, tables }: ScenarioList, encoding: Encoding): ObservationSpec {
  const first = itemAt(tables, 0).observationSpec(encoding);
  const shared = { ...first, low: first.low.slice(), high: first.high.slice() };
  const shapeOf = ({ layout }: ObservationSpec): string => layout.map(({ size }) => size).join();
  for (const [index, table] of tables.entries()) {
    const spec = table.observationSpec(encoding);
    if (shapeOf(spec) !== shapeOf(first)) {
      const pair = `${quote(names[0])} and ${quote(names[index])}`;
      throw badInput("encoding", `${pair} lay out their ${encoding} observations differently`);
    }
    shared.actionCount = Math.max(shared.actionCount, spec.actionCount);
    for (let value = 0; value < spec.size; value++) {
      shared.low[value] = Math.min(itemAt(shared.low, value), itemAt(spec.low, value));
      shared.high[value] = Math.max(itemAt(shared.high, value), itemAt(spec.high, value));
    }
  }
  return shared;
}

/** The setups as assembly/core/batch-scenarios.ts holds them: the distinct chunks, and a list of numbers for each. */
export function chunkSetups(tables: readonly Table[], chunkBytes: number) {
  const setupBytes = tables.reduce((most, { machine }) => Math.max(most, machine.setup.length), 0);
  const listLength = Math.ceil(setupBytes / chunkBytes);
  const lists = new Int32Array(tables.length * listLength).fill(-1);
  const numbers = new Map<string, number>();
  for (const [index, { machine }] of tables.entries()) {
    const setup = Buffer.from(machine.setup);
    for (let place = 0; place * chunkBytes < setup.length; place++) {
      const start = place * chunkBytes;
      const chunk = setup.toString("latin1", start, start + chunkBytes).padEnd(chunkBytes, "\0");
      const number = numbers.get(chunk) ?? numbers.size;
      numbers.set(chunk, number);
      lists[index * listLength + place] = number;
    }
  }
  const chunks = Buffer.alloc(numbers.size * chunkBytes);
  for (const [chunk, number] of numbers) chunks.write(chunk, number * chunkBytes, "latin1");
  return { setupBytes, chunkCount: numbers.size, chunks, lists: new Uint8Array(lists.buffer) };
}
