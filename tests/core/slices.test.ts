import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inTurn } from "../../src/engine/slices.js";

let now;
let done;
const nextTurn = () => new Promise(setImmediate);
/** Work that takes this long by the mocked clock. */
const work = (name, ms) => () => {
  now += ms;
  done.push(name);
};

beforeEach(async () => {
  [now, done] = [0, []];
  await nextTurn();
  vi.spyOn(performance, "now").mockImplementation(() => now);
});

afterEach(() => vi.restoreAllMocks());

test("the event loop turns between slices of 5 ms", async () => {
  const owner = {};
  const all = Promise.all(Array.from({ length: 9 }, () => inTurn(owner, work("a", 2))));
  const counts = [done.length];
  while (done.length < 9) counts.push(await nextTurn().then(() => done.length));
  await all;
  expect([...new Set(counts)]).toEqual([3, 6, 9]);
});

test("heavy owners alternate, and a newcomer goes before them", async () => {
  const heavy = ["a", "b"].flatMap((name) => {
    const owner = {};
    return Array.from({ length: 8 }, () => inTurn(owner, work(name, 5)));
  });
  while (done.length < 4) await nextTurn();
  const before = done.length;
  await inTurn({}, work("light", 0));
  await Promise.all(heavy);
  expect(done.indexOf("light")).toBe(before);
  expect(done.slice(before + 1, before + 9).join("")).toMatch(/^(abababab|babababa)$/);
});
