import { randomInt } from "node:crypto";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { postgres, serve, until } from "./processes.js";
import { type Findings, runTrial } from "./trial.js";

const LATEST_KILL_MS = 200;
const OUTAGE_MS = 1000;
const REFUSALS_WHILE_FULL = 50;

/** Each kill comes at a random moment after every server has been seen to acknowledge a move. `enough` ends them early. */
export function killServers(db: string, kills: number, enough?: AbortSignal): Promise<Findings> {
  return runTrial({ db, withRun: false }, async ({ players, servers, recovery }) => {
    let done = 0;
    for (; done < kills && !enough?.aborted; done++) {
      await players.playOn(1);
      await sleep(randomInt(LATEST_KILL_MS));
      const victim = randomInt(servers.length);
      await servers[victim]?.kill("SIGKILL");
      servers[victim] = await serve(db);
      if (enough && done % 10 === 9) console.error(`${done + 1} of ${kills} kills`);
    }
    await recovery();
    return { kills: done };
  });
}

/** Each round is an orderly restart, then a crash from which PostgreSQL recovers by its log. */
export function restartPostgres(db: string, rounds: number): Promise<Findings> {
  const { ctl } = postgres();
  return runTrial({ db, withRun: true }, async ({ recovery }) => {
    for (let round = 0; round < rounds; round++) {
      for (const mode of ["fast", "immediate"]) {
        await ctl("stop", "--mode", mode);
        await sleep(OUTAGE_MS);
        await ctl("start");
        await recovery();
      }
    }
    return { fastRestarts: rounds, crashes: rounds };
  });
}

function fill(ballast: string): void {
  for (const bytes of [1 << 20, 4096]) {
    try {
      for (;;) appendFileSync(ballast, Buffer.alloc(bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
    }
  }
}

/** `disk` is a small filesystem that holds the store and nothing else. */
export function fillDisk(db: string, disk: string, fillings: number): Promise<Findings> {
  const ballast = join(disk, "ballast");
  const ctl = db.startsWith("postgres://") ? postgres().ctl : null;
  return runTrial({ db, withRun: true }, async ({ players, recovery }) => {
    let postgresStops = 0;
    for (let filling = 0; filling < fillings; filling++) {
      const enough = players.counts.unavailable + REFUSALS_WHILE_FULL;
      const isRefusing = (): boolean => {
        fill(ballast);
        return players.counts.unavailable >= enough;
      };
      await until("writes to fail", isRefusing, 300_000);
      rmSync(ballast);
      // Without room for its write-ahead log PostgreSQL stops, and it is for a service manager to start it.
      await ctl?.("status").catch(() => {
        postgresStops++;
        return ctl("start");
      });
      await recovery();
    }
    return { fillings, ...(ctl && { postgresStops }) };
  });
}
