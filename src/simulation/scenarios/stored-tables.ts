import { LRUCache } from "lru-cache";
import { bundledScenarioText, findBundledId, type ScenarioSource } from "../../catalogue/scenarios.js";
import { rulesetOf, type Versioned } from "../../catalogue/versions.js";
import { loadKernel } from "../../engine/kernel.js";
import type { Position } from "../../engine/machine.js";
import { sha256 } from "../../engine/seeds.js";
import { inTurn } from "../../engine/slices.js";
import { badInput, quote, SandtableError } from "../../errors.js";
import type { ScenarioBase } from "../../sdk/ruleset.js";
import { Table } from "../../sdk/table.js";
import type { Language } from "../../sdk/wording.js";
import { isId } from "../../store/ids.js";
import type { Store } from "../../store/store.js";
import type { GameRow, ScenarioRow } from "../../store/tables.js";
import type { SweepInput, SweepSettings } from "../studies/sweep.js";
import type { Asker } from "../threads/allowance.js";
import type { Pool, Task } from "../threads/pool.js";
import { learnBundledId } from "./bundled-id.js";
import { SavedScenarios } from "./saved-scenarios.js";
import {
  type BuiltScenario,
  type DrawingRequest,
  keyOf,
  readScenario,
  type SweepRequest,
  setUp,
  type Unopened,
} from "./scenario-reader.js";

const TABLES_KEPT = 200;
const TABLE_BYTES_KEPT = 128_000_000;
/** Reading, setting up or drawing a longer scenario would hold up other requests, so a pool thread does it. */
const SHORT_CHARACTERS = 8000;
const READER = "simulation/scenarios/scenario-reader.js";
const READ_SCENARIO: Task<ScenarioSource, Versioned> = { module: READER, name: "readScenario" };
const BUILD_SCENARIO: Task<Unopened, BuiltScenario> = { module: READER, name: "buildScenario" };
const DRAW_VIEW: Task<DrawingRequest, string> = { module: READER, name: "drawView" };
const READ_SWEEP: Task<SweepRequest, SweepSettings> = { module: READER, name: "readSweep" };

const rows = new WeakMap<object, ScenarioRow>();

function rowOf(body: string): ScenarioRow {
  return { hash: sha256(body).toString("hex"), body };
}

export function scenarioRow(scenario: object): ScenarioRow {
  const row = rows.get(scenario) ?? rowOf(JSON.stringify(scenario));
  rows.set(scenario, row);
  return row;
}

function unopened({ body, rulesVersion }: Versioned, isChecked: boolean): Unopened {
  return { ...rowOf(body), rulesVersion, isChecked };
}

/** What another thread needs to open the same table. */
export function versionedOf({ scenario, ruleset }: Table): Unopened {
  return { ...scenarioRow(scenario), rulesVersion: ruleset.rulesVersion, isChecked: true };
}

/** Gives the work under this key, and begins it if there is none. What fails is forgotten. */
function shared<Value>(
  works: Map<string, Promise<Value>>,
  key: string,
  begin: () => Promise<Value>,
): Promise<Value> {
  const work = works.get(key) ?? begin();
  if (!works.has(key)) work.catch(() => works.delete(key));
  works.set(key, work);
  return work;
}

/** The tables of a server's scenarios. Games and runs of one scenario share its table. */
export class StoredTables {
  readonly saved: SavedScenarios;
  private readonly tables = new LRUCache<string, Table>({
    max: TABLES_KEPT,
    maxSize: TABLE_BYTES_KEPT,
    sizeCalculation: ({ machine }) => machine.setup.length + machine.opening.length,
  });
  private readonly building = new Map<string, Promise<Table>>();
  private readonly bundledRows = new Map<string, Promise<Unopened>>();

  constructor(
    private readonly store: Store,
    private readonly pool: Pool,
    /** The rulesets that the server's schema has. The process may load more, for another server. */
    private readonly served?: readonly string[],
  ) {
    this.saved = new SavedScenarios(store.savedScenarios, (scenarioText) => this.resolve({ scenarioText }));
  }

  /** The table of a scenario that a request names or holds. */
  async resolve({ scenario, scenarioText }: ScenarioSource): Promise<Table> {
    if (scenario == null || scenarioText != null)
      return this.tableOf(await this.read({ scenario, scenarioText }));
    return isId(scenario)
      ? this.openSaved(scenario)
      : this.tableOf(await this.bundled(findBundledId(scenario) ?? scenario));
  }

  /** The table of a scenario that a program has written, as in a game file. */
  check(scenario: Versioned): Promise<Table> {
    return this.tableOf(unopened(scenario, false));
  }

  /** The table of a stored game or run, under the rules that it began with. */
  async open({
    scenario_hash: hash,
    rules_version: rulesVersion,
  }: Pick<GameRow, "scenario_hash" | "rules_version">): Promise<Table> {
    return (
      this.tables.get(keyOf({ hash, rulesVersion })) ??
      this.tableOf({ hash, rulesVersion, body: await this.store.scenario(hash), isChecked: true })
    );
  }

  /** As `table.draw`. The drawings for one connection are one job, so that their number holds up no other. */
  draw(
    table: Table,
    position: Position,
    viewer: number,
    language: Language,
    { caller, signal }: Asker,
  ): string | Promise<string> {
    signal.throwIfAborted();
    const row = versionedOf(table);
    if (row.body.length <= SHORT_CHARACTERS) return table.draw(position, viewer, language);
    return this.pool
      .jobFor(caller, signal)
      .run(DRAW_VIEW, { ...row, view: table.view(position, viewer), language }, signal);
  }

  /** A sweep has hundreds of scenarios to check, so a pool thread does it. */
  checkSweep(table: Table, input: SweepInput): Promise<SweepSettings> {
    return this.pool.run(READ_SWEEP, { ...versionedOf(table), input });
  }

  /** Under today's rules or, if those refuse it, under the rules that it was saved with. */
  private async openSaved(id: string): Promise<Table> {
    const { ruleset, body, rules_version: rulesVersion } = await this.saved.get(id);
    const today = await rulesetOf(ruleset);
    return this.check({ body, rulesVersion: today.rulesVersion }).catch((error: unknown) => {
      if (!(error instanceof SandtableError && error.details.faults)) throw error;
      return this.tableOf(unopened({ body, rulesVersion }, true));
    });
  }

  private async tableOf(scenario: Unopened): Promise<Table> {
    const key = keyOf(scenario);
    const table = this.tables.get(key) ?? (await shared(this.building, key, () => this.build(scenario)));
    this.tables.set(key, table);
    this.building.delete(key);
    return table;
  }

  private async read(source: ScenarioSource): Promise<Unopened> {
    const isLong = (source.scenarioText?.length ?? 0) > SHORT_CHARACTERS;
    return unopened(
      await (isLong ? this.pool.run(READ_SCENARIO, source) : inTurn(source, () => readScenario(source))),
      true,
    );
  }

  private bundled(id: string): Promise<Unopened> {
    return shared(this.bundledRows, id, async () => this.read({ scenarioText: bundledScenarioText(id) }));
  }

  private async build(scenario: Unopened): Promise<Table> {
    const isLong = scenario.body.length > SHORT_CHARACTERS;
    const table = await (isLong ? this.setUpElsewhere(scenario) : inTurn(this, () => setUp(scenario)));
    if (this.served?.includes(table.ruleset.id) === false)
      throw badInput("scenario", `this server does not have the ruleset ${quote(table.ruleset.id)}`);
    await learnBundledId(
      table,
      scenarioRow(table.scenario).body,
      async (id) => (await this.bundled(id)).body,
    );
    return table;
  }

  private async setUpElsewhere(given: Unopened): Promise<Table> {
    const { body, setup } = await this.pool.run(BUILD_SCENARIO, given);
    const scenario: ScenarioBase = JSON.parse(body);
    rows.set(scenario, body === given.body ? { hash: given.hash, body } : rowOf(body));
    const ruleset = await rulesetOf(scenario.ruleset, given.rulesVersion);
    const kernel = await loadKernel(ruleset.kernel);
    return inTurn(this, () => new Table(ruleset, scenario, kernel, setup));
  }
}
