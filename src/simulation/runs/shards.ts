import { setMaxListeners } from "node:events";
import { hasPolicy } from "../bots/agents.js";
import { MAX_THREADS, Pool, type Task } from "../threads/pool.js";
import type { Plan } from "./plan.js";
import type { Shard } from "./shard-task.js";

const MAX_GROWTH = 4;
/** Enough are queued that no thread waits for this one to hand it the next. */
const SHARDS_A_THREAD = 3;

export interface Sharding<Result> {
  /** The games from `first` up to, and not including, `end`. */
  first: number;
  end: number;
  /** Given the pool itself, shards follow its threads as they come and go, and take the time that suits it. */
  threads: number | Pool;
  /** The most games in one shard, where results take memory. */
  maxShard?: number;
  signal?: AbortSignal | undefined;
  play(first: number, count: number, signal: AbortSignal): Promise<Result>;
  /** How long the playing took. Where other runs share the threads, the time from asking would shrink shards to one game. */
  threadMs?(result: Result): number;
}

/** Plays a plan's shards as `task` on the pool; or, if it has a policy, with the same function here and in order. */
export function shardPlayer<Result>(
  pool: Pool,
  plan: Plan,
  task: Task<Shard, Result>,
  here: (shard: Shard) => Promise<Result>,
): Sharding<Result>["play"] {
  if (!hasPolicy(plan.agents)) return (first, count, stop) => pool.run(task, { plan, first, count }, stop);
  let last: Promise<unknown> = Promise.resolve();
  return (first, count, stop) => {
    const played = last.then(() => {
      stop.throwIfAborted();
      return here({ plan, first, count });
    });
    last = played;
    return played;
  };
}

/**
 * Cuts a run into shards sized by how long the last ones took, and yields their results in game order. A few
 * shards are in flight at a time, so memory does not grow with the run.
 */
export async function* inShards<Result>(sharding: Sharding<Result>): AsyncGenerator<Result> {
  const { end, maxShard = Number.POSITIVE_INFINITY } = sharding;
  const pool = typeof sharding.threads === "number" ? new Pool(sharding.threads) : sharding.threads;
  const stop = new AbortController();
  const signal = sharding.signal ? AbortSignal.any([sharding.signal, stop.signal]) : stop.signal;
  setMaxListeners(SHARDS_A_THREAD * MAX_THREADS + 1, signal);
  const pending: Promise<Result>[] = [];
  let next = sharding.first;
  let size = 1;

  const launch = (): void => {
    const grains = Math.ceil(Math.min(size, (end - next) / (2 * pool.threads)) / pool.shardGrain);
    const count = Math.min(grains * pool.shardGrain, maxShard, end - next);
    const started = performance.now();
    const result = sharding.play(next, count, signal).then((played) => {
      // A shard spends about two thirds of its time in the queue.
      const ms = sharding.threadMs?.(played) ?? (performance.now() - started) / SHARDS_A_THREAD;
      const fitting = (count * pool.shardMs) / ms;
      size = Math.max(1, Math.floor(Math.min(fitting, Math.max(size, pool.shardGrain) * MAX_GROWTH)));
      return played;
    });
    // A failure is thrown when its turn comes, or never if the run has stopped by then.
    result.catch(() => undefined);
    pending.push(result);
    next += count;
  };

  try {
    for (;;) {
      signal.throwIfAborted();
      while (next < end && pending.length < SHARDS_A_THREAD * pool.threads) launch();
      const oldest = pending.shift();
      if (!oldest) return;
      yield await oldest;
    }
  } finally {
    stop.abort();
  }
}
