import { SandtableError } from "../../errors.js";
import type { Lease } from "../../store/leases.js";
import type { Store } from "../../store/store.js";
import type { RunRow, RunStatus } from "../../store/tables.js";
import { StoreUnavailable } from "../../store/unavailable.js";
import type { Pool } from "../threads/pool.js";
import { Scheduler, SPARE_PLACES } from "../threads/scheduler.js";
import type { Run, RunKind } from "./run.js";

/** On each server. With the spare places, this bounds the scenarios and shards in memory. */
const USUAL_PLACES = 4;
const SAVE_EVERY_MS = 200;
const REVIEW_EVERY_MS = 1000;

interface Means {
  store: Store;
  pool: Pool;
  kinds: readonly RunKind[];
  read(row: RunRow): Promise<Run>;
  onError(error: unknown): void;
}

/**
 * Drives stored runs, each under a lease, and a few at a time. The store is the only queue, so a run that is dropped
 * for any reason (a kill, a lost connection, a full disk) is taken up again from its last saved progress.
 */
export class RunDriver {
  private readonly running = new Map<string, { stop: AbortController; done: Promise<void> }>();
  private readonly scheduler = new Scheduler(USUAL_PLACES, SPARE_PLACES, "OLDEST");
  /** Runs that need a newer server, or rules that this one lacks. */
  private readonly declined = new Set<string>();
  private reviewing: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly means: Means) {}

  /** Stops the runs that have been cancelled and takes up waiting ones. It repeats by itself and never rejects. */
  review(): Promise<void> {
    this.reviewing = this.reviewing.then(async () => {
      clearTimeout(this.timer);
      if (this.isClosed) return;
      await this.takeRuns().catch((error: unknown) => this.report(error));
      this.timer = setTimeout(() => this.review(), REVIEW_EVERY_MS).unref();
    });
    return this.reviewing;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.review();
    const running = [...this.running.values()];
    for (const { stop } of running) stop.abort();
    await Promise.all(running.map(({ done }) => done));
  }

  private async takeRuns(): Promise<void> {
    const { store } = this.means;
    const unfinished = new Set(await store.runs.unfinished());
    for (const [id, { stop }] of this.running) if (!unfinished.has(id)) stop.abort();
    for (const id of unfinished) {
      if (this.running.has(id) || this.declined.has(id)) continue;
      const lease = await store.leases.take(`run ${id}`);
      if (lease) this.launch(id, lease);
    }
  }

  private launch(id: string, lease: Lease): void {
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    lease.signal.addEventListener("abort", abort);
    const drive = async (): Promise<void> => {
      let isSettled = true;
      try {
        await this.takeTurns(id, lease, stop.signal).catch((error: unknown) =>
          stop.signal.aborted ? undefined : this.fail(id, lease, error),
        );
      } catch (error) {
        isSettled = false;
        this.report(error);
      }
      lease.signal.removeEventListener("abort", abort);
      await lease.release();
      this.running.delete(id);
      // After an outage the timer tries again, so that a full disk is not hammered.
      if (isSettled) void this.review();
    };
    this.running.set(id, { stop, done: drive() });
  }

  /** A run that is displaced carries on from its saved progress. */
  private async takeTurns(id: string, lease: Lease, signal: AbortSignal): Promise<void> {
    const caller = (await this.means.store.runs.find(id))?.owner ?? null;
    await this.scheduler.run({ caller, job: lease }, (turn) => this.work(id, lease, turn), signal);
  }

  private async work(id: string, lease: Lease, signal: AbortSignal): Promise<void> {
    const { store, pool, kinds, read } = this.means;
    const row = await store.runs.find(id);
    if (!row) return;
    const kind = kinds.find(({ name }) => name === row.kind);
    const run = await read(row).catch((error: unknown) => {
      if (!(error instanceof SandtableError && error.details.ruleset)) throw error;
    });
    if (!kind || !run) {
      this.declined.add(id);
      return;
    }
    await pool.whenStaffed(signal);
    if (!(await store.runs.update(id, { status: "RUNNING" }, lease))) return;
    const started = performance.now();
    let savedAt = started;
    let progress = run.progress;
    const save = (status: RunStatus): Promise<boolean> => {
      savedAt = performance.now();
      const seconds = run.seconds + (savedAt - started) / 1000;
      return store.runs.update(id, { status, progress: JSON.stringify(progress), seconds }, lease);
    };
    for await (progress of kind.work(run, pool.jobFor(row.owner), signal)) {
      if (performance.now() - savedAt >= SAVE_EVERY_MS && !(await save("RUNNING"))) return;
    }
    await save("DONE");
  }

  private async fail(id: string, lease: Lease, error: unknown): Promise<void> {
    if (error instanceof StoreUnavailable) throw error;
    if (!(error instanceof SandtableError)) this.report(error);
    const message = error instanceof SandtableError ? error.message : "An internal error stopped the run.";
    await this.means.store.runs.update(id, { status: "FAILED", error: message }, lease);
  }

  private report(error: unknown): void {
    if (!(error instanceof StoreUnavailable)) this.means.onError(error);
  }
}
