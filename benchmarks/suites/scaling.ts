import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { openTable } from "../../src/catalogue/open-table.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { tallyRun } from "../../src/simulation/runs/tally-run.js";
import { Pool } from "../../src/simulation/threads/pool.js";
import { type Row, rates, type Suite, type Work } from "../measure.js";

const SCENARIO = "dogfight/sweep";
const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const REPORT_PEAK = new URL("../report-peak-memory.js", import.meta.url).href;

function node(...args: string[]): Promise<{ stderr: string }> {
  return promisify(execFile)(process.execPath, args);
}

/** Whole runs, from the first shard to the last, on threads that are already started. */
export async function threadRows(games: number): Promise<Row[]> {
  const plan = planRun(await openTable({ scenario: SCENARIO }), {
    seed: "bench",
    bots: ["random", "random"],
  });
  const runOn =
    (pool: Pool): Work =>
    async () => {
      let played = 0;
      for await (const tally of tallyRun(pool, plan, games)) played = tally.games;
      return played;
    };
  const pools = [new Pool(1), new Pool(2)] as const;
  try {
    const { one, two } = await rates({ one: runOn(pools[0]), two: runOn(pools[1]) });
    return [
      { measure: "One thread", value: one, unit: "games/s" },
      { measure: "Two threads", value: two, unit: "games/s" },
      { measure: "Two threads against one", value: two / one, unit: "times", atLeast: 1.9 },
    ];
  } finally {
    await Promise.all(pools.map((pool) => pool.close()));
  }
}

async function peakMemory(games: number): Promise<Row> {
  const options = ["--games", String(games), "--threads", "2"];
  const { stderr } = await node("--import", REPORT_PEAK, COMMAND, "simulate", SCENARIO, ...options);
  return {
    measure: `Peak memory, ${games.toLocaleString("en")} games on two threads`,
    value: (Number(stderr.split("\n").at(-1)) * 1024) / 1e6,
    unit: "MB",
    atMost: 300,
  };
}

export async function memoryRows(games: number): Promise<Row[]> {
  const short = await peakMemory(games);
  const long = await peakMemory(10 * games);
  // When garbage happens to be collected moves a peak a little, so "the same" is within a tenth.
  const growth = { measure: "The longer run's peak against the shorter's", unit: "times", atMost: 1.1 };
  return [short, long, { ...growth, value: long.value / short.value }];
}

export async function startRows(): Promise<Row[]> {
  const { bare, game } = await rates({
    bare: () => node("-e", "0").then(() => 1),
    game: () => node(COMMAND, "simulate", SCENARIO, "--games", "1").then(() => 1),
  });
  return [
    { measure: "`node -e 0`", value: 1000 / bare, unit: "ms" },
    { measure: "`sandtable simulate --games 1`", value: 1000 / game, unit: "ms" },
    { measure: "One game's command against bare Node", value: bare / game, unit: "times", atMost: 4 },
  ];
}

export const suite: Suite = {
  title: `Threads, memory and start-up, on ${SCENARIO}`,
  async run() {
    return [...(await threadRows(1_000_000)), ...(await memoryRows(1_000_000)), ...(await startRows())];
  },
};
