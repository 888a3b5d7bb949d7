import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Scheduler } from "../../src/simulation/threads/scheduler.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** Tasks that take so many milliseconds in a place. A task is named by its caller's letter and its job's number. */
function bench(width, spare, givesWay = undefined) {
  const scheduler = new Scheduler(width, spare, givesWay);
  const [jobs, running, finished, stopped] = [{}, [], [], []];
  const add = (name, ms, signal = undefined) => {
    jobs[name] ??= {};
    const work = (stop) =>
      new Promise((resolve, reject) => {
        running.push(name);
        const leave = (list, settle) => {
          clearTimeout(timer);
          running.splice(running.indexOf(name), 1);
          list.push(name);
          settle();
        };
        const timer = setTimeout(leave, ms, finished, resolve);
        stop.addEventListener("abort", () => leave(stopped, reject));
      });
    return scheduler.run({ caller: name[0], job: jobs[name] }, work, signal);
  };
  return { add, running, finished, stopped };
}
const DAY = 86_400_000;

test("callers take turns, and so do one caller's jobs", async () => {
  const { add, finished } = bench(1, 0);
  for (const name of "z1 a1 a1 a1 a2 a2 b1 b1".split(" ")) add(name, 10);
  await pass(100);
  expect(finished.join(" ")).toBe("z1 a1 b1 a2 b1 a1 a2 a1");
});

test("short tasks never take a spare place, nor does one job however long its tasks", async () => {
  const { add, running } = bench(2, 4);
  for (let job = 0; job < 60; job++) add(`a${job}`, 40);
  await pass(1000);
  expect(running).toHaveLength(2);
  await pass(1000);
  for (let shard = 0; shard < 6; shard++) add("b1", DAY);
  await pass(60_000);
  expect(running).toEqual(["b1", "b1"]);
});

test("one caller's long tasks leave places for another's", async () => {
  const { add, running, finished, stopped } = bench(1, 4);
  for (const name of ["a1", "a2", "a3"]) add(name, DAY);
  await pass(5000);
  add("b1", DAY);
  add("c1", 10);
  await pass(300);
  expect([running, finished, stopped]).toEqual([["a1", "a2", "a3", "b1"], ["c1"], []]);
  for (let job = 4; job < 40; job++) add(`a${job}`, DAY);
  await pass(20_000);
  expect(running.map((name) => name[0]).sort()).toEqual(["a", "a", "a", "b"]);
});

test("with every place full, a short task displaces the newest of the caller who holds most", async () => {
  const { add, running, finished, stopped } = bench(1, 4);
  for (const name of ["a1", "a2", "a3", "b1", "b2"]) add(name, DAY);
  await pass(5000);
  await Promise.all([add("c1", 10), pass(20)]);
  expect([finished, stopped]).toEqual([["c1"], ["a3"]]);
  await pass(5000);
  expect(running.toSorted()).toEqual(["a1", "a2", "a3", "b1", "b2"]);
});

test("many more long tasks than places all finish, at no more than twice their work", async () => {
  const { add, running, finished } = bench(1, 4);
  for (let job = 0; job < 30; job++) add(`${"abc"[job % 3]}${job}`, 20_000);
  for (let second = 0; second < (2 * 30 * 20) / 5; second++) {
    await pass(1000);
    expect(running.length).toBeLessThanOrEqual(5);
  }
  expect(new Set(finished).size).toBe(30);
});

test("where the oldest gives way, a task of a few seconds keeps its place while others wait", async () => {
  const { add, finished, stopped } = bench(4, 8, "OLDEST");
  for (let job = 0; job < 13; job++) add(`a${job}`, DAY);
  await pass(30_000);
  add("a99", 5000);
  await pass(5100);
  expect(finished).toEqual(["a99"]);
  expect(stopped).not.toContain("a99");
});

test("where the oldest gives way, turns still grow until tasks that must start afresh finish", async () => {
  const { add, finished } = bench(1, 4, "OLDEST");
  for (let job = 0; job < 12; job++) add(`a${job}`, 20_000);
  await pass(600_000);
  expect(new Set(finished).size).toBe(12);
});

test("an abort stops a running task, and a waiting one never starts", async () => {
  const { add, running, stopped } = bench(1, 0);
  const stop = new AbortController();
  const outcomes = Promise.allSettled([add("a1", DAY, stop.signal), add("a2", DAY, stop.signal)]);
  add("b1", DAY);
  await pass(10);
  stop.abort("unwanted");
  expect((await outcomes).map(({ reason }) => reason)).toEqual(["unwanted", "unwanted"]);
  expect([running, stopped]).toEqual([["b1"], ["a1"]]);
});
