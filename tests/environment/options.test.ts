import { describe, expect, test } from "vitest";
import { refusalOf } from "../support/tables.js";
import { BRINK, fighter, open, STRAIGHT_ON, sky } from "./support.js";

const results = (step) => [step.seats[0], step.rewards[0], step.terminated[0], step.truncated[0]];

describe("the end of a game", () => {
  test("same-step reports it with the next game's first decision", async () => {
    const environment = await open(BRINK);
    const opening = environment.current().observations.slice();
    const step = environment.step([STRAIGHT_ON]);
    expect(results(step)).toEqual([0, -1, 1, 0]);
    expect(step.observations).toEqual(opening);
    // The seat's own aircraft comes after 14 values of header, and is no longer flying.
    expect([opening[14], step.finalObservations[14]]).toEqual([1, 0]);
  });

  test("next-step begins the next game at the following step, whatever its action", async () => {
    const environment = await open({ ...BRINK, autoReset: "next-step" });
    expect(results(environment.step([STRAIGHT_ON]))).toEqual([-1, -1, 1, 0]);
    expect(results(environment.step([-7]))).toEqual([0, 0, 0, 0]);
  });

  test("disabled leaves the game, with nothing to see or play, until it is reset", async () => {
    const environment = await open({ ...BRINK, autoReset: "disabled" });
    environment.step([STRAIGHT_ON]);
    const step = environment.step([STRAIGHT_ON]);
    expect(results(step)).toEqual([-1, 0, 0, 0]);
    expect([...step.observations, ...step.masks].some(Boolean)).toBe(false);
    expect(environment.table.result(environment.position(0)).winner).toBe("red");
    expect([environment.botActions("greedy")[0], environment.legalMoves(0)]).toEqual([-1, []]);
    expect(environment.reset({ games: [0] }).seats[0]).toBe(0);
  });

  test("maxSteps truncates a game, unless that very step ends it", async () => {
    const environment = await open({ maxSteps: 2 });
    for (let game = 0; game < 2; game++) {
      expect(results(environment.step([STRAIGHT_ON]))).toEqual([1, 0, 0, 0]);
      expect(results(environment.step([STRAIGHT_ON]))).toEqual([0, 0, 0, 1]);
    }
    expect(results((await open({ ...BRINK, maxSteps: 1 })).step([STRAIGHT_ON]))).toEqual([0, -1, 1, 0]);
  });
});

test.each(["same-step", "next-step", "disabled"])(
  "with %s, a truncated game leaves the decision that it would have had",
  async (autoReset) => {
    const [cut, whole] = [await open({ ...BRINK, games: 3, maxSteps: 1, autoReset }), await open(BRINK)];
    const safe = whole.legalMoves(0).find(({ fatal }) => !fatal).action;
    expect([...cut.step([safe, STRAIGHT_ON, safe]).truncated]).toEqual([1, 0, 1]);
    const { observations, masks } = whole.step([safe]);
    expect(Object.values(cut.truncatedDecisions()).map((rows) => [...rows])).toEqual([
      [1, 1],
      [...observations, ...observations],
      [...masks, ...masks],
    ]);
    cut.reset();
    expect(cut.truncatedDecisions().seats).toHaveLength(0);
  },
);

test("with a list of seeds, each place plays game after game as a batch of one would", async () => {
  const options = { opponent: "random", maxSteps: 3 };
  const course = (environment, place) =>
    Array.from({ length: 20 }, () => {
      environment.step(environment.botActions("random"));
      return environment.position(place).join();
    });
  const batch = await open({ ...options, games: 3 });
  const unseeded = course(batch, 1);
  for (const [place, seed] of ["a", null, "b"].entries()) {
    batch.reset({ seed: "tests" });
    batch.reset({ seed: ["b", "a"], games: [2, 0] });
    expect(course(batch, place)).toEqual(seed ? course(await open({ ...options, seed }), 0) : unseeded);
  }
});

test("alternateSides changes the caller's side from place to place and from game to game", async () => {
  const environment = await open({ games: 3, opponent: "random", side: "red", alternateSides: true });
  expect([...environment.current().seats]).toEqual([1, 0, 1]);
  expect([...environment.reset({ games: [0, 1] }).seats]).toEqual([0, 1, 1]);
});

test("asking one bot for advice leaves the opponent as it was", async () => {
  const frames = [];
  for (const adviser of [null, "mcts:iterations=5"]) {
    const environment = await open({ games: 8, opponent: "greedy" });
    if (adviser) environment.botActions(adviser);
    frames.push(environment.step(Array(8).fill(STRAIGHT_ON)).observations);
  }
  expect(frames[1]).toEqual(frames[0]);
});

test("copies of one game share its dice, unless they are resampled", async () => {
  const environment = await open({ ...sky(fighter("b", 4, "N"), fighter("r", 0, "N")), games: 64 });
  const snapshot = environment.clone([5]);
  const outcomesOfAShot = (options) => {
    environment.restore(snapshot, options);
    environment.step(Array(64).fill(STRAIGHT_ON));
    return new Set(Array.from({ length: 64 }, (_, game) => environment.position(game).join())).size;
  };
  expect(outcomesOfAShot({})).toBe(1);
  expect(outcomesOfAShot({ resample: "search" })).toBeGreaterThan(1);
});

test("a dogfight observation is the sky from the cockpit", async () => {
  const red = { ...fighter("r", -1, "SE", 2), q: 3, altitude: 5, damaged: true };
  const { observations } = (await open(sky(fighter("b", 4, "NE"), red))).current();
  // Red is 3 hexes NE of blue and then 2 N: 4 ahead and 2 columns to the left, turned one side to the right.
  const column = Math.sqrt(3) / 2;
  const room = [10, 6, 6, 6, 10, 14].map((hexes) => hexes / 8);
  const header = [1 / 20, 1, 3 / 6, ...room, 0, 0, 0, 0, 0];
  const self = [1, 0, 1, 0, 0, 0, 1, 0, 3 / 6];
  const enemy = [1, 1, 0, 4 / 8, (-2 * column) / 8, 2 / 6, 0.5, column, 2 / 6];
  expect([...observations]).toEqual([...header, ...self, ...enemy].map((value) => expect.closeTo(value, 6)));
});

describe("refusals", () => {
  test.each([
    [{ games: 0 }, "games"],
    [{ games: 65_537 }, "games"],
    [{ gmaes: 2 }, "gmaes"],
    [{ seed: "a\n" }, "seed"],
    [{ opponent: "clever" }, 'no bot "clever"'],
    [{ opponent: "mcts:ms=5" }, "in iterations"],
    [{ opponent: "random", side: "green" }, "blue, red"],
    [{ side: "red" }, "name a bot"],
    [{ autoReset: "never" }, "autoReset"],
    [
      {
        ...sky(fighter("b", -10, "N", 6), fighter("r", 5, "N"), { types: { fighter: { maxTurns: 0 } } }),
        opponent: "random",
        side: "red",
      },
      "ends every game",
    ],
  ])("options %j", async (options, cause) => {
    await expect(open(options)).rejects.toThrow(cause);
  });

  test("a wrong option of reset or restore is named, and changes nothing", async () => {
    const environment = await open({ games: 2 });
    const snapshot = environment.clone();
    for (const [call, cause] of [
      [() => environment.reset({ sede: "a" }), "sede"],
      [() => environment.reset("a"), "options"],
      [() => environment.reset({ seed: 1 }), "seed"],
      [() => environment.reset({ seed: ["a"] }), "each of 2 games"],
      [() => environment.reset({ seed: ["a", "b\n"] }), "control character"],
      [() => environment.restore(snapshot, { resampel: "a" }), "resampel"],
    ]) {
      expect(refusalOf(call).message).toContain(cause);
      expect(environment.clone()).toEqual(snapshot);
    }
  });

  test("an action that is not a whole number is not rounded into a legal one", async () => {
    const environment = await open();
    for (const actions of [[24.5], [2 ** 32 + 24], ["24"], [Number.NaN], [], [24, 24], null])
      expect(refusalOf(() => environment.step(actions)).code).toBe("BAD_INPUT");
  });

  test("writing over a mask does not make an action legal", async () => {
    const environment = await open();
    const { masks } = environment.current();
    const maskedOut = masks.indexOf(0);
    masks.fill(1);
    expect(refusalOf(() => environment.step([maskedOut])).message).toContain("masked out in game 0");
  });

  test("a damaged, foreign or ill-fitting snapshot changes nothing", async () => {
    const environment = await open({ games: 3 });
    const snapshot = environment.clone();
    for (const [wrong, options] of [
      [snapshot.with(200, snapshot[200] ^ 1)],
      [snapshot.subarray(0, -1)],
      [(await open(BRINK)).clone()],
      [(await open({ opponent: "random" })).clone()],
      [environment.clone([0, 1])],
      [environment.clone([0]), { games: [1, 3] }],
    ]) {
      expect(refusalOf(() => environment.restore(wrong, options)).code).toBe("BAD_INPUT");
      expect(environment.clone()).toEqual(snapshot);
    }
  });
});
