import { setTimeout as sleep } from "node:timers/promises";
import {
  createPostgresBackend,
  ErrorCode,
  type Job,
  type JobProgress,
  type PostgresConnectionOptions,
  type PostgresQueueBackend,
  UnrecoverableError,
  WaitingError,
  Worker,
} from "bullmq";
import { badInput, quote } from "../../errors.js";
import { isPostgres } from "../../store/address.js";
import type { PostgresPool } from "../../store/postgres/pool.js";
import { Pool } from "../threads/pool.js";
import { takeExtraShards } from "./extra-shards.js";
import {
  census,
  openQueue,
  pack,
  queueConnection,
  type ShardJob,
  type ShardQueue,
  unpack,
  WORKER_TASKS,
} from "./queue.js";
import { rulesHash } from "./rules-hash.js";

/** A dead worker's shard is queued again once its lock has run out and two checks have seen it. */
const RECOVERY = { lockDuration: 8000, lockRenewTime: 2000, stalledInterval: 2000, maxStalledCount: 10 };
const RETRY_MS = 500;
const LOOK_EVERY_MS = 2000;
const REPEAT_ERROR_AFTER_MS = 60_000;
const CLOSE_WITHIN_MS = 5000;

export interface WorkerOptions {
  /** A postgres:// URL. */
  db: string;
  /** One for each core by default. */
  threads?: number | undefined;
  /** Told of outages, failed shards and servers with other rules; they go to standard error by default. */
  onError?: ((error: Error) => void) | undefined;
}

export interface RunningWorker {
  /** It takes the shards of servers with the same hash. */
  rules: string;
  threads: number;
  /** Hands the shards that it is playing back to the queue. */
  close(): Promise<void>;
}

/** BullMQ waits before asking again only after a refused connection. On a full disk it would spin. */
class PatientWorker extends Worker<
  ShardJob,
  string,
  string,
  PostgresQueueBackend,
  JobProgress,
  PostgresConnectionOptions
> {
  protected override async moveToActive(token: string, name?: string): Promise<Job<ShardJob, string>> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await sleep(RETRY_MS);
      throw error;
    }
  }
}

/**
 * BullMQ checks a job's lock and removes the job in two steps, so a worker can take a shard just as its server
 * withdraws it. A lock that is lost for any other reason is reported when the result is handed in.
 */
function mayBeWithdrawal(error: Error): boolean {
  return (
    ("code" in error && error.code === ErrorCode.JobNotExist) ||
    error.message.startsWith("could not renew lock")
  );
}

class ShardWorker implements RunningWorker {
  readonly worker: PatientWorker;
  private readonly connections: PostgresPool;
  private readonly stop = new AbortController();
  private readonly timer = setInterval(() => this.lookAround().catch(() => undefined), LOOK_EVERY_MS).unref();
  private readonly playing = new Map<string, { shard: AbortController; since: number }>();
  private readonly extras: Promise<void>;
  private readonly reported = new Set<string>();

  constructor(
    private readonly queue: ShardQueue,
    private readonly pool: Pool,
    readonly rules: string,
    private readonly options: WorkerOptions,
  ) {
    this.connections = queueConnection(options.db);
    this.worker = new PatientWorker(
      queue.name,
      (job, token) => this.play(job, token),
      {
        ...RECOVERY,
        connection: this.connections,
        name: `${pool.threads}`,
        concurrency: pool.threads,
        runRetryDelay: RETRY_MS,
      },
      createPostgresBackend,
    );
    this.worker.on("error", (error) => {
      if (!mayBeWithdrawal(error)) this.report(`The shard queue failed: ${error.message}`);
    });
    this.worker.on("failed", (_, error) => this.report(`A shard failed: ${error.message}`));
    this.extras = takeExtraShards(this.worker, pool.threads, this.playing, this.stop.signal);
  }

  get threads(): number {
    return this.pool.threads;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    const closed = this.worker
      .pause(true)
      .then(() => this.extras)
      .then(() => this.worker.close())
      .then(() => (this.connections.ending ? undefined : this.connections.end()));
    this.stop.abort();
    for (const { shard } of this.playing.values()) shard.abort();
    await Promise.race([closed, sleep(CLOSE_WITHIN_MS, undefined, { ref: false })]);
    await Promise.allSettled([this.pool.close(), this.queue.close()]);
  }

  private async play(job: Job<ShardJob, string>, token: string | undefined): Promise<string> {
    const task = WORKER_TASKS.find(({ name }) => name === job.name);
    if (!task) throw new UnrecoverableError(`there is no task ${quote(job.name)}`);
    if (job.data.isAbandoned) return "";
    // Threads load kernels when they start, which may be after an upgrade has replaced the files.
    if ((await rulesHash().catch(() => null)) !== this.rules) {
      this.report("The rules on disk have changed, so this worker refuses shards: restart it.");
      void this.close();
    }
    const shard = new AbortController();
    this.playing.set(job.id ?? "", { shard, since: performance.now() });
    try {
      this.stop.signal.throwIfAborted();
      const { input, claim } = job.data;
      const pool = claim ? this.pool.jobFor(claim.caller, claim.job) : this.pool;
      return pack(await pool.run(task, unpack(input), shard.signal));
    } catch (error) {
      if (this.stop.signal.aborted) {
        await job.moveToWait(token);
        throw new WaitingError();
      }
      if (shard.signal.aborted) return "";
      throw error;
    } finally {
      this.playing.delete(job.id ?? "");
    }
  }

  /** Stops shards that are no longer wanted, and says why a server's are not being taken. */
  private async lookAround(): Promise<void> {
    for (const [id, { shard }] of [...this.playing]) {
      const job = await this.queue.getJob(id);
      if (!job || job.data.isAbandoned) shard.abort();
    }
    for (const { rules, threads } of await census(this.queue)) {
      if (threads === 0 && rules !== this.rules)
        this.report(
          `Refusing the shards of a server with other rules (${rules}) than this worker (${this.rules}).`,
        );
    }
  }

  private report(message: string): void {
    if (this.reported.has(message)) return;
    this.reported.add(message);
    setTimeout(() => this.reported.delete(message), REPEAT_ERROR_AFTER_MS).unref();
    if (this.options.onError) this.options.onError(new Error(message));
    else console.error(message);
  }
}

/** Plays shards for the servers on a database until it is closed. It outlasts a restart of the database. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  if (!isPostgres(options.db))
    throw badInput("db", "a worker needs a postgres:// URL: with SQLite the server plays its own runs");
  const pool = new Pool(options.threads, { isShared: true });
  const rules = await rulesHash();
  const shardWorker = new ShardWorker(await openQueue(options.db, rules), pool, rules, options);
  await shardWorker.worker.waitUntilReady();
  return shardWorker;
}
