import { setTimeout as sleep } from "node:timers/promises";
import { cancelRun, type Operation, readRun, startRun } from "../../tests/harness/client.js";
import { CLI, launchNode, sqliteFile, until } from "../../tests/harness/processes.js";
import type { Suite } from "../measure.js";
import { overHttp } from "../serving/connections.js";
import { playScript, readOf, SCENARIO } from "../serving/games.js";
import { inTurns, quantile } from "../serving/rounds.js";

const ROUNDS = 3;
const READING_MS = 4000;
const PAUSE_MS = 2;
/** Time for threads to start, or to stop. */
const SETTLE_MS = 1000;

/** Of reads made one at a time, with a pause, so that each must wake the server. */
async function percentile99(url: string, read: Operation): Promise<number> {
  await sleep(SETTLE_MS);
  const connection = await overHttp(url);
  const times: number[] = [];
  for (const end = performance.now() + READING_MS; performance.now() < end; await sleep(PAUSE_MS)) {
    const started = performance.now();
    await connection.send(read);
    times.push(performance.now() - started);
  }
  connection.close();
  return quantile(times, 0.99);
}

export const suite: Suite = {
  title: `Reads while a run has a thread on every core, on ${SCENARIO}`,
  async run() {
    const { line: url, kill } = await launchNode([CLI, "serve", "--port", "0", "--db", sqliteFile()]);
    try {
      const read = readOf((await playScript(url, 8)).game);
      const { idle, busy } = await inTurns(ROUNDS, {
        idle: () => percentile99(url, read),
        async busy() {
          const id = await startRun(url, { scenario: SCENARIO, games: 2_000_000_000 });
          await until("the run to start", async () => (await readRun(url, id)).gamesDone > 0);
          return percentile99(url, read).finally(() => cancelRun(url, id));
        },
      });
      return [
        { measure: "99th percentile of reads, idle", value: idle, unit: "ms" },
        { measure: "During the run", value: busy, unit: "ms" },
        { measure: "During the run against idle", value: busy / idle, unit: "times", atMost: 5 },
      ];
    } finally {
      await kill();
    }
  },
};
