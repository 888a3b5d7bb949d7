import { afterAll, expect, vi } from "vitest";
import { Thread } from "../../src/simulation/threads/thread.js";

/** Watches the threads of this process for the file's tests. Gives a check that awaits so many tasks of a name. */
export function watchThreads() {
  const running = new Set();
  const { run } = Thread.prototype;
  const spy = vi.spyOn(Thread.prototype, "run").mockImplementation(function (order, signal) {
    running.add(order);
    return run.call(this, order, signal).finally(() => running.delete(order));
  });
  afterAll(() => spy.mockRestore());
  // Sooner than a hint ends by itself.
  return (task, count) =>
    expect
      .poll(() => [...running].filter(({ name }) => name === task).length, { timeout: 8000, interval: 10 })
      .toBe(count);
}
