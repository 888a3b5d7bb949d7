import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { type BotOptions, type Lineup, withBots } from "../bots/bot-sources.js";
import { NetworkPool } from "../bots/network-pool.js";
import { datasetBytes } from "../datasets/dataset.js";
import { checkDataset, type DatasetOptions } from "../datasets/formats.js";
import { writeWholeFile } from "../datasets/whole-file.js";
import { Pool } from "../threads/pool.js";
import { type OpeningOptions, playOpening } from "./opening.js";
import { checkRunOptions, planRun, type RunOptions } from "./plan.js";
import { openRun } from "./sets.js";
import { type SimulationSummary, summarise } from "./summary.js";
import { emptyTally, type Tally } from "./tally.js";
import { tallyRun, warmUp } from "./tally-run.js";

export interface ThreadOptions {
  /** One for each core by default. */
  threads?: number | undefined;
  /** Threads that are already running, in place of `threads`. The caller closes it. */
  pool?: Pool | undefined;
  signal?: AbortSignal | undefined;
}

export interface SimulateOptions
  extends ScenarioSource,
    OpeningOptions,
    Omit<RunOptions, "bots">,
    BotOptions,
    DatasetOptions,
    ThreadOptions {
  onProgress?: ((gamesDone: number) => void) | undefined;
}

export interface SimulationResult extends SimulationSummary {
  /** The wall time of the playing, with the writing of any dataset. */
  seconds: number;
}

/** Runs `work` on the caller's pool, or on one that lasts as long as the work. Networks need one of their own. */
export async function withPool<Result>(
  { pool: given, threads, files = [] }: ThreadOptions & Partial<Pick<Lineup, "files">>,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const pool =
    files.length > 0 ? new NetworkPool(files, given?.threads ?? threads) : (given ?? new Pool(threads));
  try {
    return await work(pool);
  } finally {
    if (pool !== given) await pool.close();
  }
}

/** Plays many games between bots on a pool of threads. It needs no server. */
export function simulate(options: SimulateOptions): Promise<SimulationResult> {
  return withBots(options, "pool", (lineup) => playOnPool(options, lineup));
}

async function playOnPool(
  options: SimulateOptions,
  { bots, agents, files }: Lineup,
): Promise<SimulationResult> {
  const { table, set } = await openRun(options);
  const settings = { ...checkRunOptions(table, { ...options, bots }, agents), set };
  const dataset = checkDataset(options);
  const opening = playOpening(table, options.from);
  const plan = planRun(table, settings, opening.position);
  const { signal } = options;
  return withPool({ ...options, files }, async (pool) => {
    await warmUp(pool, plan, settings.games);
    const started = performance.now();
    let tally = emptyTally();
    const onTally = (latest: Tally): void => {
      tally = latest;
      options.onProgress?.(tally.games);
    };
    if (dataset) {
      const run = { table, settings: { ...settings, opening: opening.steps } };
      await writeWholeFile(dataset.out, datasetBytes({ ...dataset, ...run, pool, signal, onTally }));
    } else {
      for await (const latest of tallyRun(pool, plan, settings.games, tally, signal)) onTally(latest);
    }
    return { ...summarise(table, tally, settings), seconds: (performance.now() - started) / 1000 };
  });
}
