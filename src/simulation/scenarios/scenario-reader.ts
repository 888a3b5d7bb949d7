// What pool threads do with a server's large scenarios, so that they hold up no other request.
import { LRUCache } from "lru-cache";
import type { CheckedScenario } from "../../catalogue/parse.js";
import { resolveScenario, type ScenarioSource } from "../../catalogue/scenarios.js";
import { checkVersioned, readStored, type Versioned } from "../../catalogue/versions.js";
import { Table } from "../../sdk/table.js";
import type { Language } from "../../sdk/wording.js";
import { checkSweep, type SweepInput, type SweepSettings } from "../studies/sweep.js";

export interface Unopened extends Versioned {
  hash: string;
  /** It has been checked once, and no later check may refuse it. */
  isChecked: boolean;
}

export interface SweepRequest extends Unopened {
  input: SweepInput;
}

/** A checked scenario as JSON, and its kernel's setup. */
export interface BuiltScenario {
  body: string;
  setup: Uint8Array;
}

export interface DrawingRequest extends Unopened {
  view: { type: string };
  language: Language;
}

/** A ruleset lays a map out once for each scenario object. */
const drawn = new LRUCache<string, CheckedScenario>({ max: 8 });

export function keyOf({ hash, rulesVersion }: Pick<Unopened, "hash" | "rulesVersion">): string {
  return `${hash} ${rulesVersion}`;
}

export async function readScenario(source: ScenarioSource): Promise<Versioned> {
  const { ruleset, scenario } = resolveScenario(source);
  return { body: JSON.stringify(scenario), rulesVersion: ruleset.rulesVersion };
}

export async function setUp(unopened: Unopened): Promise<Table> {
  const { ruleset, scenario } = await (unopened.isChecked ? readStored : checkVersioned)(unopened);
  return Table.open(ruleset, scenario);
}

export async function buildScenario(unopened: Unopened): Promise<BuiltScenario> {
  const { scenario, machine } = await setUp(unopened);
  return { body: JSON.stringify(scenario), setup: machine.setup };
}

export async function drawView(request: DrawingRequest): Promise<string> {
  const checked = drawn.get(keyOf(request)) ?? (await readStored(request));
  drawn.set(keyOf(request), checked);
  return checked.ruleset.draw(checked.scenario, request.view, request.language);
}

export async function readSweep(request: SweepRequest): Promise<SweepSettings> {
  return checkSweep(await setUp(request), request.input);
}
