import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  createPostgresBackend,
  type PostgresConnectionOptions,
  type PostgresQueueBackend,
  QueueEvents,
} from "bullmq";
import { asOutage } from "../../store/postgres/connections.js";
import { MAX_THREADS, Pool, type Task } from "../threads/pool.js";
import { census, openQueue, pack, queueConnection, type ShardQueue, unpack, WORKER_TASKS } from "./queue.js";
import { rulesHash } from "./rules-hash.js";
import { type RunningWorker, startWorker, type WorkerOptions } from "./shard-worker.js";

const CENSUS_EVERY_MS = 500;
/** BullMQ's events can be late or lost, so a shard that has not been heard of is looked up. */
const LOOK_EVERY_MS = 2000;
/** A run's first shards pass those of runs that have had more, so a short run does not wait for long ones. */
const HEAD_START = 32;
const JOB_OPTIONS = {
  // A connection that breaks as a worker hands in its result counts as a failed attempt.
  attempts: 5,
  // A server removes each job that it has read. These limits are for those of a server that died.
  removeOnComplete: { age: 600 },
  removeOnFail: { age: 600 },
};

export interface QueuePoolOptions extends Pick<WorkerOptions, "db" | "threads"> {
  /** Be a worker as well. */
  runShards?: boolean | undefined;
  onError(error: unknown): void;
}

/** A pool whose threads are those of every worker on the database. */
export class QueuePool extends Pool {
  /** A shard costs several commits. */
  override readonly shardMs = 400;
  private readonly events: QueueEvents<string, PostgresQueueBackend, PostgresConnectionOptions>;
  private readonly waiting = new Map<string, (result?: string) => void>();
  private readonly tidying = new Set<Promise<unknown>>();
  private readonly shardsSent = new WeakMap<object, number>();
  private readonly strangers = new Set<string>();
  private readonly timer = setInterval(() => this.countWorkers(), CENSUS_EVERY_MS).unref();
  private isCounting = false;
  private hasWorkers = false;
  private ownWorker: RunningWorker | undefined;

  private constructor(
    private readonly queue: ShardQueue,
    private readonly rules: string,
    private readonly options: QueuePoolOptions,
  ) {
    super(1);
    this.events = new QueueEvents(
      queue.name,
      { connection: queueConnection(options.db) },
      createPostgresBackend,
    );
    this.events.on("error", () => undefined);
    this.events.on("completed", ({ jobId, returnvalue }) => this.waiting.get(jobId)?.(returnvalue));
    this.events.on("failed", ({ jobId }) => this.waiting.get(jobId)?.());
  }

  static async open(options: QueuePoolOptions): Promise<QueuePool> {
    const rules = await rulesHash();
    const pool = new QueuePool(await openQueue(options.db, rules), rules, options);
    try {
      await pool.events.waitUntilReady();
      if (options.runShards) pool.ownWorker = await startWorker(options);
    } catch (error) {
      await pool.close();
      throw error;
    }
    await pool.countWorkers();
    return pool;
  }

  override async whenStaffed(signal: AbortSignal): Promise<void> {
    while (!this.hasWorkers) await sleep(CENSUS_EVERY_MS / 5, undefined, { signal });
  }

  /** However often workers play the shard, one result comes back. Aborting withdraws it. */
  override async run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    signal?: AbortSignal,
  ): Promise<Output> {
    if (!WORKER_TASKS.some(({ module, name }) => module === task.module && name === task.name))
      throw new Error(`Workers do not run ${task.name}: it is not one of WORKER_TASKS`);
    signal?.throwIfAborted();
    const jobId = randomUUID();
    const priority = Math.min((this.shardsSent.get(this) ?? 0) + 1, HEAD_START);
    this.shardsSent.set(this, priority);
    const abort = (): void => this.waiting.get(jobId)?.();
    signal?.addEventListener("abort", abort);
    let adding: Promise<unknown> | undefined;
    try {
      for (;;) {
        const heard = this.hear(jobId);
        adding ??= reaching(
          this.queue.add(
            task.name,
            { input: pack(input), claim: this.claim },
            { ...JOB_OPTIONS, jobId, priority },
          ),
        );
        const [result] = await Promise.all([heard, adding]);
        signal?.throwIfAborted();
        if (result !== undefined) return unpack(result);
        const job = await reaching(this.queue.getJob(jobId));
        signal?.throwIfAborted();
        if (!job) adding = undefined;
        else if (job.returnvalue) return unpack(job.returnvalue);
        else if (await reaching(job.isFailed()))
          throw new Error(`A worker could not play a shard: ${job.failedReason}`);
      }
    } finally {
      abort();
      signal?.removeEventListener("abort", abort);
      this.waiting.delete(jobId);
      this.tidy(jobId);
    }
  }

  override async close(): Promise<void> {
    clearInterval(this.timer);
    await this.ownWorker?.close();
    await Promise.all(this.tidying);
    await Promise.allSettled([this.events.close(), this.queue.close()]);
  }

  /** The job's result, or nothing when it is time to look. */
  private hear(jobId: string): Promise<string | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LOOK_EVERY_MS, undefined);
      this.waiting.set(jobId, (result) => {
        clearTimeout(timer);
        resolve(result);
      });
    });
  }

  /** A job that is being played cannot be removed, so its worker is told to stop. */
  private tidy(jobId: string): void {
    const remove = async (): Promise<void> => {
      if (await this.queue.remove(jobId)) return;
      await (await this.queue.getJob(jobId))?.updateData({ input: "", isAbandoned: true });
    };
    const done: Promise<unknown> = remove()
      .catch(() => undefined)
      .finally(() => this.tidying.delete(done));
    this.tidying.add(done);
  }

  private async countWorkers(): Promise<void> {
    if (this.isCounting) return;
    this.isCounting = true;
    const workers = (await census(this.queue).catch(() => [])).filter(({ threads }) => threads > 0);
    this.isCounting = false;
    const threads = workers.reduce(
      (sum, worker) => sum + (worker.rules === this.rules ? worker.threads : 0),
      0,
    );
    this.hasWorkers = threads > 0;
    this.size = Math.min(Math.max(threads, 1), MAX_THREADS);
    for (const { rules } of workers) {
      if (rules === this.rules || this.strangers.has(rules)) continue;
      this.strangers.add(rules);
      this.options.onError(
        new Error(
          `A worker has other rules (${rules}) than this server (${this.rules}), and refuses its shards.`,
        ),
      );
    }
  }
}

/** With StoreUnavailable a run is put aside and resumed, where any other error would fail it. */
function reaching<Result>(call: Promise<Result>): Promise<Result> {
  return call.catch((error: unknown) => {
    throw asOutage(error);
  });
}
