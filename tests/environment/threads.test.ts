import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { open } from "./support.js";

const digest = (...arrays) =>
  arrays.reduce((hash, array) => hash.update(array), createHash("sha256")).digest("hex");

/** Steps in runs of several, with every other kind of call between the runs, and gives all that it was shown. */
async function transcript(options) {
  const environment = await open({ games: 11, ...options });
  const { games, actionCount } = environment;
  const shown = [];
  const counts = { terminated: 0, truncated: 0 };
  let step = environment.current();
  const anyLegal = (game, turn) => {
    const legal = [...step.masks.subarray(game * actionCount, (game + 1) * actionCount).entries()];
    const actions = legal.filter(([, isLegal]) => isLegal).map(([action]) => action);
    return actions[(7 * turn + game) % actions.length] ?? 0;
  };
  const all = Array.from({ length: games }, (_, game) => game);
  let snapshot = environment.clone();
  for (let turn = 0; turn < 120; turn++) {
    const some = turn % 4 === 3 ? [9, 0, 5, 6] : null;
    const actions = (some ?? all).map((game) => anyLegal(game, turn));
    step = environment.step(actions, { games: some });
    shown.push(digest(step.bytes));
    for (const flag of Object.keys(counts)) counts[flag] += step[flag].reduce((sum, one) => sum + one);
    if (turn % 3 === 0) shown.push(digest(...Object.values(environment.truncatedDecisions())));
    if (turn % 13 === 0) shown.push(digest(environment.botActions("greedy"), environment.informationKeys()));
    if (turn % 17 === 0) snapshot = environment.clone();
    if (turn % 29 === 0) step = environment.restore(snapshot, { resample: `${turn}` });
    if (turn % 37 === 0) step = environment.reset({ seed: ["own", null], games: [10, 1] });
  }
  environment.close();
  shown.push(digest(environment.step(all.map((game) => anyLegal(game, 0))).bytes, environment.clone()));
  return { shown, counts };
}

describe("a batch on several threads", () => {
  test.each([
    { scenario: "dogfight/duel", opponent: "greedy", alternateSides: true, maxSteps: 4, scores: true },
    {
      scenario: null,
      scenarios: ["dogfight/duel", "dogfight/escort"],
      trueStates: true,
      maxSteps: 9,
      autoReset: "next-step",
    },
  ])("shows the same bytes as on one, whatever calls come between its steps: %o", async (options) => {
    const alone = await transcript(options);
    expect(Math.min(alone.counts.terminated, alone.counts.truncated)).toBeGreaterThan(5);
    expect(await transcript({ ...options, threads: 3 })).toEqual(alone);
  });

  test("moves no game when another thread's action is masked out", async () => {
    const environment = await open({ games: 4, threads: 2 });
    environment.step(environment.botActions("greedy"));
    const [before, actions] = [environment.clone(), environment.botActions("greedy")];
    const refusal = "Action 9 is masked out in game 3, so no game was stepped";
    expect(() => environment.step(actions.with(3, 9))).toThrow(refusal);
    expect(environment.clone()).toEqual(before);
    environment.step(actions);
    expect(environment.clone()).not.toEqual(before);
    environment.close();
  });

  test("gives ordinary arrays, since ONNX Runtime refuses those on shared memory", async () => {
    const environment = await open({ games: 4, threads: 2 });
    expect(environment.step(environment.botActions("random")).observations.buffer).toBeInstanceOf(
      ArrayBuffer,
    );
    environment.close();
  });

  test("refuses what it cannot share out", async () => {
    await expect(open({ threads: 0 })).rejects.toThrow("threads");
    await expect(open({ games: 2, threads: 2, opponent: "onnx:net.onnx" })).rejects.toThrow("on one thread");
    await expect(open({ games: 65_536, threads: 256 })).rejects.toThrow(/at most \d+ games on 256 threads/);
  });
});
