import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import type { Readable, Writable } from "node:stream";
import { inPackage } from "../../engine/package.js";
import type { Decision, Policy } from "./policy.js";

type Child = ChildProcessByStdio<Writable, Readable, null>;

/** In a checkout, the Python package needs no installing. */
const PACKAGE_FOLDER = inPackage("python");
const ANSWER_BYTES = 4;
/** How long a policy has, after its input ends, to save what it wants to. */
const EXIT_MS = 2000;

function frameOf({ observation, mask }: Decision): Buffer {
  const frame = Buffer.allocUnsafe(8 + observation.byteLength + mask.length);
  let at = frame.writeUInt32LE(mask.length, frame.writeUInt32LE(observation.length));
  for (const value of observation) at = frame.writeFloatLE(value, at);
  frame.set(mask, at);
  return frame;
}

/** `python -m sandtable.policy FILE` in a process of its own. Its standard error is ours. */
export class PythonPolicy implements Policy {
  private readonly answers: AsyncIterator<Buffer>;
  private readonly exited: Promise<string>;

  private constructor(private readonly child: Child) {
    this.answers = child.stdout[Symbol.asyncIterator]();
    this.exited = new Promise((resolve) =>
      child.once("exit", (code, signal) => resolve(signal ? `signal ${signal}` : `exit code ${code}`)),
    );
    // A write to a dead process fails; `act` reports the death itself.
    child.stdin.on("error", () => undefined);
  }

  static async start(file: string, python?: string): Promise<PythonPolicy> {
    const programs = python === undefined ? ["python", "python3"] : [python];
    const PYTHONPATH = [process.env.PYTHONPATH, PACKAGE_FOLDER].filter(Boolean).join(delimiter);
    for (const program of programs) {
      const child = spawn(program, ["-m", "sandtable.policy", file], {
        stdio: ["pipe", "pipe", "inherit"],
        env: { ...process.env, PYTHONPATH },
      });
      if (await once(child, "spawn").catch(() => null)) return new PythonPolicy(child);
    }
    throw new Error(`cannot run ${programs.join(" or ")}; name an interpreter with the python option`);
  }

  async act(decision: Decision): Promise<number> {
    this.child.stdin.write(frameOf(decision));
    let answer = Buffer.alloc(0);
    while (answer.length < ANSWER_BYTES) {
      const { done, value } = await this.answers.next();
      if (done) throw new Error(`Python stopped with ${await this.exited}`);
      answer = Buffer.concat([answer, value]);
    }
    if (answer.length > ANSWER_BYTES) throw new Error("Python wrote more than an answer to standard output");
    return answer.readInt32LE();
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    const timer = setTimeout(() => this.child.kill("SIGKILL"), EXIT_MS);
    await this.exited;
    clearTimeout(timer);
    this.child.stdout.destroy();
  }
}
