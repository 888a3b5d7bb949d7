// tsx benchmarks/faults/main.ts TRIAL STORE [TIMES]: harms a store under load and counts what was lost.
import { statfsSync } from "node:fs";
import { fillDisk, killServers, restartPostgres } from "../../tests/harness/harms.js";
import { postgres, sqliteFile } from "../../tests/harness/processes.js";
import { type Findings, report } from "../../tests/harness/trial.js";

const LIMIT_MINUTES = 60;
const LARGEST_DISK = 1 << 30;

function smallDisk(): string {
  const disk = process.env.SMALL_DISK;
  const stats = disk && statfsSync(disk);
  if (disk && stats && stats.blocks * stats.bsize <= LARGEST_DISK) return disk;
  throw new Error("This trial fills a disk: run it under benchmarks/faults/small-disk, which makes one.");
}

// On a slow machine, SIGUSR2 ends the kills early and still gives the findings.
const enough = new AbortController();
process.once("SIGUSR2", () => enough.abort());

const TRIALS: Readonly<Record<string, (times?: number) => Promise<Findings>>> = {
  "kill sqlite": (times = 200) => killServers(sqliteFile(), times, enough.signal),
  "kill postgres": (times = 200) => killServers(postgres().url, times, enough.signal),
  "restart postgres": (times = 5) => restartPostgres(postgres().url, times),
  "full sqlite": (times = 5) => fillDisk(sqliteFile(smallDisk()), smallDisk(), times),
  "full postgres": (times = 5) => fillDisk(postgres().url, smallDisk(), times),
};

const [harm, store, times] = process.argv.slice(2);
const trial = TRIALS[`${harm} ${store}`];
if (!trial || !/^[1-9]\d*$/.test(times ?? "1")) {
  console.error(`Name a trial: ${Object.keys(TRIALS).join(", ")}; then how many times, if you like.`);
  process.exit(1);
}
await report(LIMIT_MINUTES, () => trial(times === undefined ? undefined : Number(times)));
