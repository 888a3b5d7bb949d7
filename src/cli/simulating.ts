// The work of `simulate`. The build bundles this file with all that it imports, so that it starts quickly.

import { checkDataset, type DatasetOptions } from "../simulation/datasets/formats.js";
import { STANDARD_OUTPUT } from "../simulation/datasets/whole-file.js";
import { simulateInThread } from "../simulation/runs/in-thread.js";
import { type SimulationResult, simulate } from "../simulation/runs/simulate.js";
import { inWords, percent as percentTo, whole } from "./figures.js";
import { checkOutputs } from "./outputs.js";
import { withProgress } from "./progress.js";
import { interruptible, readStart, withPolicies } from "./runs.js";

export interface Options extends DatasetOptions {
  games: number;
  seed?: string;
  bots?: string[];
  threads?: number;
  from?: string;
  json?: boolean;
}

const percent = (share: number): string => percentTo(share, 2);

function report(result: SimulationResult): string {
  const { games, rounds, seconds } = result;
  const endings = result.endings.map(
    ({ ending, games: count }) => `${inWords(ending)} ${percent(count / games)}`,
  );
  return [
    `${whole(games)} ${games === 1 ? "game" : "games"} in ${seconds.toFixed(2)} s, ${whole(result.decisions / seconds)} decisions/s`,
    ...result.sides.map(
      ({ side, bot, winRate, winRateInterval: { low, high }, meanLosses }) =>
        `${side} (${bot}) wins ${percent(winRate)} (95% interval ${percent(low)} to ${percent(high)}), ` +
        `losing ${meanLosses.toFixed(2)} ${result.lossUnit} a game`,
    ),
    `Draws ${percent(result.draws / games)}`,
    `Rounds: mean ${rounds.mean.toFixed(1)}, median ${rounds.median}, from ${rounds.min} to ${rounds.max}`,
    `Endings: ${endings.join(", ")}`,
    `Seed ${result.seed}, checksum ${result.checksum}`,
  ].join("\n");
}

export async function simulateAndReport(
  scenario: string,
  { json, from, ...options }: Options,
): Promise<void> {
  if (checkDataset(options))
    await checkOutputs({ "the scenario": scenario, "--from": from }, { "--out": [options.out, "a dataset"] });
  const start = await readStart(scenario, from);
  // One game has nothing to share out, and takes less time than a thread does to start.
  const isAlone =
    options.games === 1 && !options.out && !options.rows && !options.format && options.threads === undefined;
  const play = (signal?: AbortSignal): Promise<SimulationResult> =>
    withProgress(options.games, "games", (onProgress) =>
      withPolicies(() =>
        (isAlone ? simulateInThread : simulate)({ ...start, ...options, onProgress, signal }),
      ),
    );
  const result = await (options.out === undefined ? play() : interruptible(play));
  // Where the rows go to standard output, they have it to themselves.
  const print = options.out === STANDARD_OUTPUT ? console.error : console.log;
  print(json ? JSON.stringify(result) : report(result));
}
