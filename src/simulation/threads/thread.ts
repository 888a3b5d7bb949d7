import { type ChildProcess, fork } from "node:child_process";
import { Worker } from "node:worker_threads";
import { frugalFlags } from "../../engine/address-space.js";
import { PACKAGE } from "../../engine/package.js";
import { accepted } from "./refusals.js";
import type { Order, Reply } from "./thread-main.js";

/** Threads run compiled code, even when this file is run from its source. */
export const COMPILED = new URL("dist/", PACKAGE);
const MAIN = new URL("simulation/threads/thread-main.js", COMPILED);

/** Threads allocate little, and V8 would otherwise let each young generation grow with the run. */
const YOUNG_MEGABYTES = 4;

/** The flags of the host process, such as --input-type or a loader, are not passed on. */
function start(niceness: number, isProcess: boolean): Worker | ChildProcess {
  const argv = [`${niceness}`];
  const flags = frugalFlags();
  // A limit on address space holds for each process, and only a new process can be given flags.
  if (isProcess || flags.length > 0)
    return fork(MAIN, argv, {
      execArgv: [...flags, "--max-semi-space-size=1"],
      serialization: "advanced",
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    });
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_MEGABYTES };
  return new Worker(MAIN, { argv, execArgv: [], resourceLimits });
}

/** Runs one task at a time. If it fails to start or dies, that task alone fails. While idle it lets the process exit. */
export class Thread {
  isAlive = true;
  readonly ended: Promise<void>;
  private readonly body: Worker | ChildProcess;
  private settle: ((reply: Reply) => void) | undefined;

  constructor(niceness: number, isProcess = false) {
    this.body = start(niceness, isProcess);
    this.body.on("message", (reply: Reply) => this.settle?.(reply));
    this.ended = new Promise((resolve) => {
      const end = (error: unknown): void => {
        this.stop(error);
        resolve();
      };
      this.body.on("error", end);
      this.body.on("exit", (code, signal) => end(new Error(`A thread ended early (${signal ?? code})`)));
    });
  }

  /** Aborting ends the thread. */
  async run(order: Order, signal: AbortSignal): Promise<unknown> {
    const abort = (): void => this.stop(signal.reason);
    signal.addEventListener("abort", abort);
    this.holdProcess("ref");
    try {
      const reply = await new Promise<Reply>((resolve) => {
        this.settle = resolve;
        if ("postMessage" in this.body) this.body.postMessage(order);
        else this.body.send(order);
      });
      if ("error" in reply) throw reply.error;
      return accepted(reply);
    } finally {
      this.settle = undefined;
      signal.removeEventListener("abort", abort);
      if (this.isAlive) this.holdProcess("unref");
    }
  }

  /** Its task, if it has one, fails with `error`. */
  stop(error?: unknown): void {
    this.settle?.({ error });
    if (!this.isAlive) return;
    this.isAlive = false;
    this.holdProcess("ref");
    if ("terminate" in this.body) void this.body.terminate();
    else this.body.kill("SIGKILL");
  }

  private holdProcess(method: "ref" | "unref"): void {
    this.body[method]();
    if ("channel" in this.body) this.body.channel?.[method]();
  }
}
