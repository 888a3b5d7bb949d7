import { expect, onTestFinished, test, vi } from "vitest";
import { thoughtOf } from "../../src/conformance/bots.js";
import { Draft } from "../../src/games/draft.js";
import { GameView } from "../../src/games/game-view.js";
import { Networks } from "../../src/games/networks.js";
import { Thinker } from "../../src/games/thinker.js";
import { openTable } from "../../src/index.js";
import { botAction, parseBot, search } from "../../src/simulation/bots/bots.js";
import { rankActions } from "../../src/simulation/bots/thinking.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { beginRun } from "../../src/simulation/runs/play.js";
import { Allowance } from "../../src/simulation/threads/allowance.js";
import { Pool } from "../../src/simulation/threads/pool.js";
import { Changes } from "../../src/store/changes.js";

const table = await openTable({ scenario: "dogfight/sweep" });
const plan = planRun(table, { seed: "a", bots: ["mcts:iterations=777", "mcts:iterations=777"] });

/** A clock that each look at it moves on. */
function onEachLook(step) {
  let now = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => {
    now += step();
    return now;
  });
  onTestFinished(() => spy.mockRestore());
}

test.each([0, 0.7, 5])(
  "a search sliced by a clock that moves %d ms is the kernel's own, in one call",
  (ms) => {
    const searched = (choose) => {
      const kernel = beginRun(table.machine, plan);
      kernel.beginGame(0);
      return [choose(kernel), kernel.triedActions()];
    };
    const whole = searched((kernel) => kernel.botAction(0));
    let looks = 0;
    onEachLook(() => ms * (looks++ % 3));
    expect(searched((kernel) => search(kernel, 0, plan.bots[0]))).toEqual(whole);
  },
);

test("a search with slow iterations stops within one of its limit", () => {
  let iterations = 0;
  const kernel = { beginSearch: () => undefined, continueSearch: (count) => (iterations += count) };
  const spy = vi.spyOn(performance, "now").mockImplementation(() => 300 * iterations);
  onTestFinished(() => spy.mockRestore());
  search(kernel, 0, parseBot("mcts"), 10_000);
  expect(iterations).toBe(34);
});

test("a search that waited past its deadline makes one iteration", async () => {
  expect(await rankActions({ plan, seat: 0, deadline: Date.now() - 1 })).toMatchObject([{ visits: 1 }]);
});

test("at its limit, a search that never got a thread is a refused hint, or a greedy move", async () => {
  vi.useFakeTimers();
  const run = vi.spyOn(Pool.prototype, "run").mockImplementation(async (_, { plan: { bots } }, signal) => {
    if (bots[0].kind === "greedy") return "the greedy move";
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  });
  onTestFinished(() => {
    run.mockRestore();
    vi.useRealTimers();
  });
  const { history } = new Draft(table, {});
  const thinker = new Thinker(new Pool(1), await Networks.open(), new Changes(), {
    find: async () => history,
  });
  const [game, { signal }, outcomes] = [new GameView(history, 0), new AbortController(), []];
  thinker.choose(game, "mcts", signal, async () => true).then((move) => outcomes.push(move));
  thinker.hints(game, "mcts", 1, { caller: null, signal }).catch(({ code }) => outcomes.push(code));
  for (const [ms, count] of [
    [9999, 0],
    [1, 1],
    [49_999, 1],
    [1, 2],
  ]) {
    await vi.advanceTimersByTimeAsync(ms);
    expect(outcomes).toEqual(["RATE_LIMITED", "the greedy move"].slice(0, count));
  }
});

test("a caller gets half of what is free of an allowance, and all of it back", async () => {
  const allowance = new Allowance("hints", 16);
  const ends = [];
  const grab = async (caller) => {
    const before = ends.length;
    for (let tries = 0; tries < 20; tries++)
      allowance.spend(caller, () => new Promise((resolve) => ends.push(resolve))).catch(() => undefined);
    return ends.length - before;
  };
  expect(await Promise.all(["a", "b", "c", "d", "e", "f"].map(grab))).toEqual([8, 4, 2, 1, 1, 0]);
  await expect(allowance.spend("a", vi.fn())).rejects.toMatchObject({ code: "RATE_LIMITED" });
  for (const end of ends.splice(0)) end();
  await new Promise(setImmediate);
  expect(await grab(null)).toBe(16);
});

test("the tree search spends its iterations exactly, however the host paces it", () => {
  for (const think of [botAction, search]) {
    const { tried } = thoughtOf(table, "mcts:iterations=34", table.opening, table.toAct(table.opening)[0], {
      think,
    });
    expect(tried.reduce((sum, { visits }) => sum + visits, 0)).toBe(34);
  }
});
