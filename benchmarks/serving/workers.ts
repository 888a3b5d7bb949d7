import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { cancelRun, type RunState, readRun, startRun } from "../../tests/harness/client.js";
import { type Launched, launch, serve, until } from "../../tests/harness/processes.js";
import type { Row } from "../measure.js";
import { SCENARIO } from "./games.js";

const POSTGRES = fileURLToPath(new URL("../../.ci/postgres", import.meta.url));
/** Time for shards to grow to their full size. */
const SETTLE_MS = 4000;
const WINDOW_MS = 8000;

async function withPostgres<Result>(use: (url: string) => Promise<Result>): Promise<Result> {
  const child = spawn(POSTGRES, ["sh", "-c", 'echo "$POSTGRES_URL"; cat'], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  if (typeof url !== "string") throw new Error("PostgreSQL did not start");
  try {
    return await use(url);
  } finally {
    child.stdin.end();
    await closed;
  }
}

/** One endless run, by its own saved progress and time: on a worker of one thread, then with a second. */
export function workerRows(): Promise<Row[]> {
  return withPostgres(async (db) => {
    const server = await serve(db);
    const processes: Launched[] = [server];
    try {
      const id = await startRun(server.line, { scenario: SCENARIO, seed: "bench", games: 2_000_000_000 });
      const after = (ms: number): Promise<RunState> => sleep(ms).then(() => readRun(server.line, id));
      const withOneMore = async (): Promise<number> => {
        processes.push(await launch(["worker", "--db", db]));
        await until("the run to start", async () => (await after(100)).gamesDone > 0);
        const from = await after(SETTLE_MS);
        const to = await after(WINDOW_MS);
        return (to.gamesDone - from.gamesDone) / (to.seconds - from.seconds);
      };
      const [one, two] = [await withOneMore(), await withOneMore()];
      await cancelRun(server.line, id);
      return [
        { measure: "One worker", value: one, unit: "games/s" },
        { measure: "Two workers", value: two, unit: "games/s" },
        { measure: "Two workers against one", value: two / one, unit: "times", atLeast: 1.8 },
      ];
    } finally {
      await Promise.all(processes.map(({ kill }) => kill()));
    }
  });
}
