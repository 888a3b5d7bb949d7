import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { type BotOptions, type Lineup, withBots } from "../bots/bot-sources.js";
import { type OpeningOptions, playOpening } from "./opening.js";
import { checkRunOptions, planRun, type RunOptions } from "./plan.js";
import { tallyRunHere } from "./play-run.js";
import { openRun } from "./sets.js";
import type { SimulationResult } from "./simulate.js";
import { summarise } from "./summary.js";
import { emptyTally, mergeTallies } from "./tally.js";

/** How long to play before other work, such as a page's, gets its turn. */
const SLICE_MS = 25;
const MAX_GROWTH = 4;

export interface InThreadOptions
  extends ScenarioSource,
    OpeningOptions,
    Omit<RunOptions, "bots">,
    BotOptions {
  onProgress?: ((gamesDone: number) => void) | undefined;
}

/** Unlike a timer, a message is not held back in a hidden tab. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Plays many games between bots on this thread, a slice at a time. A seed gives the same summary as on a pool. */
export function simulateInThread(options: InThreadOptions): Promise<SimulationResult> {
  return withBots(options, "here", (lineup) => playInSlices(options, lineup));
}

async function playInSlices(options: InThreadOptions, { bots, agents }: Lineup): Promise<SimulationResult> {
  const { table, set } = await openRun(options);
  const settings = { ...checkRunOptions(table, { ...options, bots }, agents), set };
  const plan = planRun(table, settings, playOpening(table, options.from).position);
  const started = performance.now();
  let tally = emptyTally();
  for (let slice = 1; tally.games < settings.games; ) {
    options.signal?.throwIfAborted();
    const sliceStarted = performance.now();
    const count = Math.min(slice, settings.games - tally.games);
    tally = mergeTallies(tally, await tallyRunHere(table.machine, plan, tally.games, count));
    slice = Math.ceil(count * Math.min(MAX_GROWTH, SLICE_MS / (performance.now() - sliceStarted)));
    options.onProgress?.(tally.games);
    await breathe();
  }
  return { ...summarise(table, tally, settings), seconds: (performance.now() - started) / 1000 };
}
