// Starting and interrupting a run, for the commands that play them.
import { Console } from "node:console";
import { constants } from "node:os";
import type { ScenarioSource } from "../catalogue/scenarios.js";
import { SandtableError } from "../errors.js";
import type { OpeningOptions } from "../simulation/runs/opening.js";

const MAX_STEPS_BYTES = 20_000_000;
const STEPS_LIMITS = { values: 5_000_000, aliases: 100_000 };
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

async function readSteps(path: string): Promise<OpeningOptions["from"]> {
  const { readTextFile } = await import("../sdk/scenarios/text-file.js");
  const { readYaml } = await import("../sdk/scenarios/input.js");
  const text = await readTextFile(path, MAX_STEPS_BYTES, "A file of moves");
  return readYaml("from", text, STEPS_LIMITS).value as OpeningOptions["from"];
}

/** The scenario, and any steps, that a command's arguments name. */
export async function readStart(scenario: string, from?: string): Promise<ScenarioSource & OpeningOptions> {
  const { sourceOfIdOrFile } = await import("../catalogue/scenarios.js");
  return {
    ...(await sourceOfIdOrFile(scenario)),
    from: from === undefined ? undefined : await readSteps(from),
  };
}

/** The author of a policy needs to see where it failed, which is in their frames of the stack and not in ours. */
function showWhere(error: unknown): never {
  const stack =
    error instanceof SandtableError && error.cause instanceof Error ? (error.cause.stack ?? "") : "";
  const ours = new URL("..", import.meta.url).href;
  const theirs = stack
    .split("\n")
    .filter((line) => /^\s+at .*:\d+/.test(line) && !line.includes(ours) && !line.includes("node:"));
  if (error instanceof Error) error.message = [error.message, ...theirs].join("\n");
  throw error;
}

/** For work in which a user's policy may run. What that logs must not get among the results. */
export async function withPolicies<Result>(work: () => Promise<Result>): Promise<Result> {
  const ours = globalThis.console;
  globalThis.console = new Console(process.stderr);
  try {
    return await work().catch(showWhere);
  } finally {
    globalThis.console = ours;
  }
}

/** Lets `work` clean up after Ctrl-C, and then exits as a shell expects. A second Ctrl-C ends it at once. */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const stop = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => stop.abort(name);
  for (const name of SIGNALS) process.once(name, interrupt);
  try {
    return await work(stop.signal);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    console.error("Interrupted: no file was written.");
    return process.exit(128 + constants.signals[stop.signal.reason as NodeJS.Signals]);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
