import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const LOG_KEPT = 100_000;

const children = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});

export interface Launched {
  /** Its first line of output: for a server, the address. */
  line: string;
  /** The end of its standard error. */
  log(): string;
  isAlive(): boolean;
  signal(signal: NodeJS.Signals): void;
  /** Resolves with its exit code once it has gone. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Node with these arguments, once it has printed a line. It ends with this process at the latest. */
export async function launchNode(args: readonly string[]): Promise<Launched> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  children.add(child);
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-LOG_KEPT);
  });
  const closed = once(child, "close").finally(() => children.delete(child));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  if (typeof line !== "string") throw new Error(`${args.slice(0, 2).join(" ")} did not start: ${log}`);
  return {
    line,
    log: () => log,
    isAlive: () => children.has(child),
    signal: (signal) => void child.kill(signal),
    async kill(signal = "SIGKILL") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}

/** A `sandtable` command on one thread, once it is ready. */
export function launch(args: readonly string[], cli: string = CLI): Promise<Launched> {
  return launchNode([cli, ...args, "--threads", "1"]);
}

export function serve(db: string, ...flags: string[]): Promise<Launched> {
  return launch(["serve", "--port", "0", "--db", db, ...flags]);
}

/** A path for a database, removed when this process ends. */
export function sqliteFile(parent: string = tmpdir()): string {
  const folder = mkdtempSync(join(parent, "sandtable-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "games.db");
}

/** The private instance of .ci/postgres. */
export function postgres(): { url: string; ctl(...args: string[]): Promise<unknown> } {
  const { POSTGRES_URL: url, POSTGRES_CTL: ctl } = process.env;
  if (!url || !ctl) throw new Error("There is no PostgreSQL to test against: run this under .ci/postgres.");
  return { url, ctl: (...args) => promisify(execFile)(ctl, args) };
}

/** Waits until `check` gives something, and fails if it never does. */
export async function until<Value>(
  what: string,
  check: () => Value | Promise<Value>,
  limitMs = 60_000,
): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(20)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
