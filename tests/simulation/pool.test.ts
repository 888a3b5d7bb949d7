import { writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { getPriority } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import threads from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { Pool } from "../../src/simulation/threads/pool.js";
import { temporaryFolder } from "../support/server.js";

const tasks = pathToFileURL(join(temporaryFolder(), "tasks.mjs"));
writeFileSync(
  tasks,
  `import { getPriority } from "node:os";
  export const echo = (input) => input;
  export const priority = () => getPriority();
  export const quit = () => process.exit(3);
  export function spin(started) { Atomics.add(started, 0, 1); for (;;); }`,
);
const [ECHO, SPIN, PRIORITY, QUIT] = ["echo", "spin", "priority", "quit"].map((name) => ({
  module: tasks.href,
  name,
}));

/** What the next threads run before their own code, or an error for `new Worker` to throw. */
const mishap = { next: null };

// Test files share their modules, so `vi.mock` would come too late for one that another file has loaded.
function startThreadsWith(next) {
  const { Worker } = threads;
  mishap.next = next;
  threads.Worker = class extends Worker {
    constructor(main, options) {
      if (mishap.next instanceof Error) throw mishap.next;
      const code = encodeURIComponent(`${mishap.next}; await import("${main}")`);
      super(mishap.next ? new URL(`data:text/javascript,${code}`) : main, options);
    }
  };
  syncBuiltinESMExports();
  onTestFinished(() => {
    threads.Worker = Worker;
    syncBuiltinESMExports();
  });
}

function poolOf(threads, options = {}) {
  const pool = new Pool(threads, options);
  onTestFinished(() => pool.close());
  return pool;
}

test("an answer that crosses its task's abort is dropped, and the process lives on", async () => {
  const crashes = [];
  const record = (error) => crashes.push(error.message);
  process.on("uncaughtExceptionMonitor", record);
  onTestFinished(() => process.off("uncaughtExceptionMonitor", record));
  const [pool, stop] = [poolOf(1), new AbortController()];
  await pool.run(ECHO, 1);
  const late = pool.run(ECHO, 2, stop.signal);
  for (let tick = 0; tick < 5; tick++) await Promise.resolve();
  // The thread answers while this one is held up.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  stop.abort();
  await expect(late).rejects.toThrow("aborted");
  await nextTurn();
  expect(crashes).toEqual([]);
  expect(await pool.run(ECHO, 3)).toBe(3);
});

test.each([1, 2])("a waiting task runs when the tasks on all %i threads are aborted", async (threads) => {
  const [pool, stop] = [poolOf(threads), new AbortController()];
  const started = new Int32Array(new SharedArrayBuffer(4));
  const spinning = Array.from({ length: threads }, () => pool.run(SPIN, started, stop.signal));
  await expect.poll(() => Atomics.load(started, 0), { timeout: 30_000 }).toBe(threads);
  const waiting = pool.run(ECHO, "played", new AbortController().signal);
  await nextTurn();
  stop.abort();
  await Promise.allSettled(spinning);
  expect(await waiting).toBe("played");
});

test("on one shared thread, a short task passes one that never ends", async () => {
  const [pool, stop] = [poolOf(1, { isShared: true }), new AbortController()];
  const endless = pool.run(SPIN, new Int32Array(new SharedArrayBuffer(4)), stop.signal);
  expect(await pool.run(ECHO, "read")).toBe("read");
  stop.abort(new Error("unwanted"));
  await expect(endless).rejects.toThrow("unwanted");
});

test("closing fails the tasks that run and those that wait", async () => {
  const pool = poolOf(1);
  const started = new Int32Array(new SharedArrayBuffer(4));
  const outcomes = Promise.allSettled([pool.run(SPIN, started), pool.run(SPIN, started)]);
  await nextTurn();
  await pool.close();
  expect((await outcomes).map(({ reason }) => reason.message)).toEqual(Array(2).fill("The pool is closed"));
});

test.each([
  ["cannot be made", new Error("EAGAIN"), ECHO, "EAGAIN"],
  ["throws as it starts", `throw new Error("no start")`, ECHO, "no start"],
  ["exits in its task", null, QUIT, "A thread ended early (3)"],
])("a thread that %s fails its task alone", async (_, next, task, message) => {
  const pool = poolOf(1);
  startThreadsWith(next);
  await Promise.all([1, 2].map((input) => expect(pool.run(task, input)).rejects.toThrow(message)));
  mishap.next = null;
  expect(await pool.run(ECHO, 3)).toBe(3);
});

test.runIf(process.platform === "linux").each([
  ["linux", 3],
  ["darwin", 0],
  ["win32", 0],
])("on %s a niceness of 3 adds %i to the thread's, and none to the process's", async (platform, added) => {
  const before = getPriority();
  startThreadsWith(`Object.defineProperty(process, "platform", { value: "${platform}" })`);
  expect(await poolOf(1, { niceness: 3 }).run(PRIORITY)).toBe(Math.min(before + added, 19));
  expect(getPriority()).toBe(before);
});
