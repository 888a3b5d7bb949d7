// What a pool's thread runs: one task at a time, by the name of a module's export.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import type { Build } from "../../engine/builds.js";
import { type Answer, answerOf } from "./refusals.js";

export interface Order {
  url: string;
  name: string;
  input: unknown;
  /** Those that the process has added. */
  rulesets: Pick<Build, "url" | "hash">[];
}

export type Reply = Answer<unknown> | { error: unknown };

function send(reply: Reply): void {
  if (parentPort) parentPort.postMessage(reply);
  else process.send?.(reply, () => undefined);
}

async function obey({ url, name, input, rulesets }: Order): Promise<void> {
  const work = async (): Promise<unknown> => {
    for (const build of rulesets) await (await import("../../catalogue/load.js")).loadAgain(build);
    return (await import(url))[name](input);
  };
  try {
    send(await answerOf(work));
  } catch (error) {
    send({ error });
  }
}

// Only on Linux has a thread a priority of its own: elsewhere this call would slow the whole process.
const niceness = Number(process.argv.at(-1));
if (niceness > 0 && process.platform === "linux") {
  try {
    setPriority(Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, and the work is the same without.
  }
}

(parentPort ?? process).on("message", obey);
// A signal to the whole group is the parent's to act on.
if (!parentPort) for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
