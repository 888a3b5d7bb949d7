import { limitExceeded } from "../../errors.js";
import type { Table } from "../../sdk/table.js";
import { versionedOf } from "../scenarios/stored-tables.js";
import type { Pool, Task } from "../threads/pool.js";
import { WORK_A_MS } from "./meter.js";
import type { Probe } from "./probe.js";

const PROBE_RUN: Task<Probe, number> = { module: "simulation/work/probe.js", name: "probeRun" };
/** A probe stops itself long before this, unless it gets no processor or one step of a search is that slow. */
const MAX_PROBE_MS = 60_000;
const SAMPLE_MS = 60;
/** Code that has only just been loaded runs up to this many times slower. */
const COLD_SLOWDOWN = 8;

async function probe(request: Probe, pool: Pool): Promise<number> {
  const limit = AbortSignal.timeout(MAX_PROBE_MS);
  const msPerGame = await pool.run(PROBE_RUN, request, limit).catch((error: unknown) => {
    if (!limit.aborted) throw error;
    const why = "the server is too busy, or a bot searches too deep";
    throw limitExceeded("estimateTime", `A sample of these games took more than ${MAX_PROBE_MS} ms: ${why}.`);
  });
  return Math.ceil(request.settings.games * msPerGame * WORK_A_MS);
}

/**
 * The work that a run's games are likely to be, from playing a little of them on the pool. Where that is not far
 * past the `room` that there is for it, a longer look is taken, so that a first impression refuses nobody.
 */
export async function estimateWork(
  table: Table,
  settings: Probe["settings"],
  pool: Pool,
  room: number,
): Promise<number> {
  const scenario = versionedOf(table);
  const work = await probe({ scenario, settings, sampleMs: SAMPLE_MS }, pool);
  if (work <= room || work > COLD_SLOWDOWN * room) return work;
  return Math.min(work, await probe({ scenario, settings, sampleMs: COLD_SLOWDOWN * SAMPLE_MS }, pool));
}
