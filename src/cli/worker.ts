import { Command, Option } from "commander";
import type { LogLevel } from "../server/log.js";
import type { WorkerOptions } from "../simulation/cluster/shard-worker.js";
import { examples, wholeNumber } from "./options.js";

export const workerCommand = new Command("worker")
  .description("play the shards of runs for the servers on a PostgreSQL database")
  .addOption(
    new Option("--db <url>", "the servers' postgres:// URL").env("SANDTABLE_DB").makeOptionMandatory(),
  )
  .addOption(
    new Option("--threads <n>", "shards played at once (default: one for each core)")
      .env("SANDTABLE_THREADS")
      .argParser(wholeNumber),
  )
  .addOption(
    new Option("--log-level <level>", "silent, error, warn or info")
      .env("SANDTABLE_LOG_LEVEL")
      .default("info"),
  )
  .addHelpText("after", examples("worker --db postgres://sandtable@localhost/sandtable --threads 8"))
  .action(async ({ logLevel, ...options }: WorkerOptions & { logLevel: LogLevel }) => {
    const { startWorker } = await import("../simulation/cluster/shard-worker.js");
    const log = (await import("../server/log.js")).createLog(logLevel);
    const worker = await startWorker({ ...options, onError: (error) => log.warn(error.message) });
    for (const signal of ["SIGINT", "SIGTERM"])
      process.once(signal, () => worker.close().finally(() => process.exit()));
    // As for a server, a log that cannot be written is no reason to stop.
    process.stdout.removeAllListeners("error");
    console.log(`Ready for shards: rules ${worker.rules}, threads ${worker.threads}`);
  });
