import { quote, SandtableError } from "../../errors.js";
import type { Table } from "../../sdk/table.js";
import { newId } from "../../store/ids.js";
import { UNFINISHED } from "../../store/run-store.js";
import type { Store } from "../../store/store.js";
import type { RunRow } from "../../store/tables.js";
import { type StoredTables, scenarioRow } from "../scenarios/stored-tables.js";
import type { Pool } from "../threads/pool.js";
import { chargedKind, type Payer, tooMuchWork } from "../work/bills.js";
import type { Run, RunKind, RunReaders } from "./run.js";
import { RunDriver } from "./run-driver.js";

export const MAX_UNFINISHED = 1000;

/** A server's long work: stored, queued, run on the pool, and resumed after a restart. */
export class Runs {
  private readonly driver: RunDriver;

  constructor(
    private readonly store: Store,
    private readonly tables: StoredTables,
    /** This process's threads, for work that a request waits for. */
    readonly pool: Pool,
    kinds: readonly RunKind[],
    onError: (error: unknown) => void,
    /** Where runs are played. It is closed with them. */
    private readonly shardPool: Pool = pool,
  ) {
    this.driver = new RunDriver({
      store,
      pool: shardPool,
      kinds: kinds.map((kind) => chargedKind(kind, store)),
      onError,
      read: (row) => this.read(row),
    });
  }

  /** Takes up the runs that no server is driving, now and from now on. */
  resume(): Promise<void> {
    return this.driver.review();
  }

  async start<Settings, Progress>(
    kind: RunKind<Settings, Progress>,
    table: Table,
    settings: Settings,
    readers: RunReaders,
    charge: { payer: Payer; estimate: number } | null,
  ): Promise<Run<Settings, Progress>> {
    if ((await this.store.runs.unfinished()).length >= MAX_UNFINISHED) {
      throw new SandtableError(
        "LIMIT_EXCEEDED",
        `At most ${MAX_UNFINISHED} runs may be unfinished: wait, or cancel one.`,
      );
    }
    const scenario = scenarioRow(table.scenario);
    const run = { id: newId(), status: "QUEUED", progress: null, error: null, seconds: 0 } as const;
    const workQuota = charge?.payer.workPerDay ?? null;
    const isStored = await this.store.runs.create(scenario, {
      ...run,
      ...readers,
      work_quota: workQuota,
      work_reserved: charge?.estimate ?? 0,
      work_done: 0,
      kind: kind.name,
      rules_version: table.ruleset.rulesVersion,
      scenario_hash: scenario.hash,
      settings: JSON.stringify(settings),
      created_at: Date.now(),
    });
    if (charge && !isStored) throw await tooMuchWork(this.store.games.usage, charge.payer, charge.estimate);
    void this.driver.review();
    return { ...run, readers, workQuota, workDone: 0, table, settings };
  }

  async find<Settings, Progress>(
    kind: RunKind<Settings, Progress>,
    id: string,
  ): Promise<Run<Settings, Progress> | null> {
    const row = await this.store.runs.find(id);
    return row?.kind === kind.name ? this.read(row) : null;
  }

  async get<Settings, Progress>(
    kind: RunKind<Settings, Progress>,
    id: string,
  ): Promise<Run<Settings, Progress>> {
    const run = await this.find(kind, id);
    if (!run) throw new SandtableError("NOT_FOUND", `There is no ${kind.name} ${quote(id)}.`);
    return run;
  }

  /** A run that has already ended stays as it is. */
  async cancel<Settings, Progress>(
    kind: RunKind<Settings, Progress>,
    id: string,
  ): Promise<Run<Settings, Progress>> {
    await this.get(kind, id);
    await this.store.runs.update(id, { status: "CANCELLED" });
    await this.driver.review();
    return this.get(kind, id);
  }

  async delete(kind: RunKind, id: string): Promise<void> {
    await this.cancel(kind, id);
    await this.store.runs.delete(id);
  }

  /** The run as it is now, then as it changes, until it ends. */
  async *watch<Settings, Progress>(
    kind: RunKind<Settings, Progress>,
    id: string,
    signal: AbortSignal,
  ): AsyncGenerator<Run<Settings, Progress>> {
    for await (const run of this.store.changes.follow(id, signal, () => this.get(kind, id))) {
      yield run;
      if (!UNFINISHED.includes(run.status)) return;
    }
  }

  /** Stops the work, leaving it to be resumed. */
  async close(): Promise<void> {
    await this.driver.close();
    if (this.shardPool !== this.pool) await this.shardPool.close();
  }

  private async read<Settings, Progress>(row: RunRow): Promise<Run<Settings, Progress>> {
    const { id, status, error, seconds, owner, visibility, game_id, token_hash } = row;
    const table = await this.tables.open(row);
    return {
      id,
      status,
      error,
      seconds,
      readers: { owner, visibility, game_id, token_hash },
      workQuota: row.work_quota,
      workDone: row.work_done,
      table,
      settings: JSON.parse(row.settings),
      progress: JSON.parse(row.progress ?? "null"),
    };
  }
}
