import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "bullmq";

/** Five times what a shard should take: one of its games alone must be long. */
const LONG_MS = 2000;
const LOOK_EVERY_MS = 200;

interface Taker<Shard> {
  getNextJob(token: string, options: { block: boolean }): Promise<Shard | undefined>;
  processJob(job: Shard, token: string, fetchNext: () => boolean): Promise<unknown>;
}

/**
 * A worker holds as many shards as it has threads. Long ones would keep every other run in the queue, so they are
 * not counted, and the worker's pool shares its threads between all that it then holds. Servers queue only a few
 * shards of each run, which bounds them. Resolves once stopped, when the extra shards have been handed in or back.
 */
export async function takeExtraShards<Shard extends Job>(
  worker: Taker<Shard>,
  threads: number,
  held: ReadonlyMap<string, { since: number }>,
  stop: AbortSignal,
): Promise<void> {
  const extras = new Set<Promise<unknown>>();
  while (!stop.aborted) {
    const fresh = [...held.values()].filter(({ since }) => performance.now() - since < LONG_MS).length;
    for (let room = held.size < threads ? 0 : threads - fresh; room > 0; room--) {
      const token = randomUUID();
      // The worker's own loop reports a queue that fails.
      const job = await worker.getNextJob(token, { block: false }).catch(() => undefined);
      if (!job) break;
      const extra: Promise<unknown> = worker
        .processJob(job, token, () => false)
        .catch(() => undefined)
        .finally(() => extras.delete(extra));
      extras.add(extra);
    }
    await sleep(LOOK_EVERY_MS, undefined, { signal: stop, ref: false }).catch(() => undefined);
  }
  await Promise.all(extras);
}
