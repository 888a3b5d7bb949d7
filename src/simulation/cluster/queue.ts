// What servers and workers agree on. Each set of rules has a queue of its own, so a worker is never handed a
// shard that it would play differently, and two releases can share a database during an upgrade.
import { deserialize, serialize } from "node:v8";
import {
  createPostgresBackend,
  DEFAULT_SCHEMA,
  type PostgresConnectionOptions,
  type PostgresQueueBackend,
  Queue,
  runMigrations,
} from "bullmq";
import { cannotOpen } from "../../store/address.js";
import { PostgresPool } from "../../store/postgres/pool.js";
import type { Task } from "../threads/pool.js";
import type { Claim } from "../threads/scheduler.js";

/** The only tasks that a worker runs. A job names one of them, and never a module. */
export const WORKER_TASKS: readonly Task<unknown, unknown>[] = [
  { module: "simulation/runs/shard-task.js", name: "tallyShard" },
  { module: "simulation/studies/round-robin.js", name: "scoreRoundRobin" },
];

export interface ShardJob {
  /** Packed. */
  input: string;
  /** Whose run it is part of. */
  claim?: Claim | undefined;
  /** Set once no server wants the result. */
  isAbandoned?: true;
}

export class ShardQueue extends Queue<
  ShardJob,
  string,
  string,
  ShardJob,
  string,
  string,
  PostgresQueueBackend,
  PostgresConnectionOptions
> {
  constructor(
    rules: string,
    private readonly pool: PostgresPool,
  ) {
    super(`sandtable-${rules}`, { connection: pool }, createPostgresBackend);
    // The same errors reach the calls that they fail.
    this.on("error", () => undefined);
  }

  override async close(): Promise<void> {
    await super.close();
    if (!this.pool.ending) await this.pool.end();
  }
}

/** Jobs are JSON, while tasks take and give whatever can pass between threads. */
export function pack(value: unknown): string {
  return serialize(value).toString("base64");
}

export function unpack<Value>(packed: string): Value {
  return deserialize(Buffer.from(packed, "base64"));
}

/**
 * A pool that BullMQ made itself would pick its schema with a startup parameter, which a pooler refuses and a URL's
 * own `options` replaces. BullMQ does not end one of ours. Left alone, it closes each connection that stays idle.
 */
export function queueConnection(url: string): PostgresPool {
  return new PostgresPool(url, { max: 4, searchPath: DEFAULT_SCHEMA, allowExitOnIdle: true });
}

export async function openQueue(url: string, rules: string): Promise<ShardQueue> {
  let pool: PostgresPool | undefined;
  try {
    pool = queueConnection(url);
    const client = await pool.connect();
    await runMigrations(client).finally(() => client.release());
    const queue = new ShardQueue(rules, pool);
    await queue.waitUntilReady();
    return queue;
  } catch (error) {
    await pool?.end();
    throw cannotOpen(url, error);
  }
}

export interface Member {
  rules: string;
  /** 0 for a server. */
  threads: number;
}

/** Who is connected, by the names that BullMQ gives their connections. A worker's own name is its thread count. */
export async function census(queue: ShardQueue): Promise<Member[]> {
  const names = (await queue.getBackend().getClientList()).join("\n");
  return [...names.matchAll(/^name=sandtable-(\w+):(?:qe|w:(\d+))$/gm)].map(([, rules = "", threads]) => ({
    rules,
    threads: Number(threads ?? 0),
  }));
}
