import { hasPolicy } from "../bots/agents.js";
import type { Pool, Task } from "../threads/pool.js";
import type { Timed } from "../work/stopwatch.js";
import type { Plan } from "./plan.js";
import { type Shard, tallyShard } from "./shard-task.js";
import { inShards, shardPlayer } from "./shards.js";
import { emptyTally, mergeTallies, type Tally } from "./tally.js";

const TALLY_SHARD: Task<Shard, Tally & Timed> = {
  module: "simulation/runs/shard-task.js",
  name: "tallyShard",
};

/** Plays on from the games that `done` holds up to `games`, yielding the tally of the first n as n grows. */
export async function* tallyRun(
  pool: Pool,
  plan: Plan,
  games: number,
  done: Tally = emptyTally(),
  signal?: AbortSignal,
): AsyncGenerator<Tally> {
  let tally = done;
  for await (const shard of inShards<Tally & Timed>({
    first: done.games,
    end: games,
    threads: pool,
    signal,
    play: shardPlayer(pool, plan, TALLY_SHARD, tallyShard),
    threadMs: ({ threadMs }) => threadMs,
  })) {
    tally = mergeTallies(tally, shard);
    yield tally;
  }
}

/** Starts the threads and loads the kernel in them, so that `seconds` times the playing alone. */
export async function warmUp(pool: Pool, plan: Plan, games: number): Promise<void> {
  const threads = hasPolicy(plan.agents) ? 0 : Math.min(pool.threads, Math.ceil(games / pool.shardGrain));
  await Promise.all(
    Array.from({ length: threads }, () => pool.run(TALLY_SHARD, { plan, first: 0, count: 0 })),
  );
}
