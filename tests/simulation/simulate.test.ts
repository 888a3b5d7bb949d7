import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundledScenarioText, openTable, simulate } from "../../src/index.js";
import { wilsonInterval } from "../../src/sdk/odds/intervals.js";
import { parseBot } from "../../src/simulation/bots/bots.js";
import { checkRunOptions, planRun } from "../../src/simulation/runs/plan.js";
import { tallyGames } from "../../src/simulation/runs/play.js";
import { summarise } from "../../src/simulation/runs/summary.js";
import { addOutcomes, emptyTally, mergeTallies } from "../../src/simulation/runs/tally.js";
import { runCli, temporaryFolder } from "../support/server.js";

const run = { scenario: "dogfight/sweep", games: 5000, seed: "threads", bots: ["random", "greedy"] };

test("the summary is the same on any number of threads, and on none", async () => {
  const table = await openTable(run);
  const alone = summarise(table, tallyGames(table.machine, planRun(table, run), 0, run.games), run);
  for (const threads of [1, 3])
    expect(await simulate({ ...run, threads })).toEqual({ ...alone, seconds: expect.any(Number) });
});

test("a run can be aborted", async () => {
  const stop = new AbortController();
  const running = simulate({
    ...run,
    games: 2e9,
    threads: 1,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
});

describe("tallies", () => {
  // Winner, ending, rounds, decisions, and each side's losses.
  const outcomes = [
    [0, 0, 2, 10, 1, 4],
    [1, 2, 30, 200, 3, 1],
    [-1, 2, 30, 190, 2, 2],
    [0, 0, 6, 40, 0, 4],
  ];
  const tallyOf = (first, games) => {
    const tally = emptyTally();
    addOutcomes(tally, first, Int32Array.from(games.flat()));
    return tally;
  };

  test("are summarised as a hand count gives", async () => {
    expect(summarise(await openTable(run), tallyOf(0, outcomes), run)).toMatchObject({
      draws: 1,
      decisions: 440,
      sides: [
        { wins: 2, score: 0.625, meanLosses: 1.5 },
        { wins: 1, score: 0.375, meanLosses: 2.75 },
      ],
      rounds: { mean: 17, min: 2, median: 6, max: 30 },
      endings: [
        { ending: "ENEMY_CLEARED", games: 2 },
        { ending: "TURN_LIMIT", games: 2 },
      ],
    });
  });

  test("merge in any order, and their checksum tells which game ended how", () => {
    expect(mergeTallies(tallyOf(1, outcomes.slice(1)), tallyOf(0, outcomes.slice(0, 1)))).toEqual(
      tallyOf(0, outcomes),
    );
    expect(tallyOf(0, outcomes.toReversed()).checksum).not.toEqual(tallyOf(0, outcomes).checksum);
  });

  test("Wilson's interval solves its defining equation", () => {
    for (const bound of Object.values(wilsonInterval(81, 263))) {
      expect(Math.abs(81 / 263 - bound) / Math.sqrt((bound * (1 - bound)) / 263)).toBeCloseTo(1.96, 3);
    }
    expect([wilsonInterval(0, 10).low, wilsonInterval(10, 10).high]).toEqual([0, 1]);
  });
});

test("a bot's options follow colons, and wrong ones are named", () => {
  expect(parseBot("mcts:iterations=200:depth=3")).toMatchObject({ kind: "mcts", iterations: 200, depth: 3 });
  expect(() => parseBot("mcts:iteration=5")).toThrow(/no option "iteration"/);
  expect(() => parseBot("mcts:depth=-1")).toThrow(/depth: must be a whole number from 0/);
  expect(() => parseBot("mcts:ms=5:iterations=5")).toThrow(/not both/);
  expect(() => parseBot("greedy:depth=1")).toThrow(/takes no option/);
});

test("a ruleset's own defaults for a search give way to the user's options", () => {
  const ruleset = { search: { width: 40, depth: 2 } };
  expect(parseBot("mcts:depth=5", ruleset)).toMatchObject({ width: 40, depth: 5, iterations: 1000 });
});

describe("the command line", () => {
  const file = join(temporaryFolder(), "my duel.yaml");

  test("simulate --json prints one object, for a file as for its id", async () => {
    writeFileSync(file, bundledScenarioText("dogfight/duel"));
    const { stdout, stderr } = await runCli("simulate", file, "--games", "100", "--seed", "cli", "--json");
    const { seconds, ...summary } = await simulate({
      scenario: "dogfight/duel",
      games: 100,
      seed: "cli",
      threads: 1,
    });
    expect(JSON.parse(stdout)).toMatchObject(summary);
    expect(stderr).toBe("");
  });

  test("validate gives each fault's line and cause", async () => {
    writeFileSync(file, bundledScenarioText("dogfight/duel"));
    expect((await runCli("validate", file)).code).toBe(0);
    writeFileSync(file, bundledScenarioText("dogfight/duel").replace("facing: S", "facing: E"));
    expect(await runCli("validate", file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(
        'line 12: sides[1].aircraft[0].facing: must be one of N, NE, SE, S, SW, NW, not "E"',
      ),
    });
  });
});

test("a run's settings play the same bots under other defaults", async () => {
  const table = await openTable({ scenario: "fleet/frigates" });
  const settings = checkRunOptions(table, { games: 1, bots: ["MCTS:ms=5", "mcts:rollout=random"] });
  const search = { depth: 77, width: 77, exploration: 77, rounds: 77, rerolls: 77, trust: 0.77 };
  const later = Object.create(table, { ruleset: { value: { ...table.ruleset, search } } });
  expect(planRun(later, settings).bots).toEqual(settings.bots.map((bot) => parseBot(bot, table.ruleset)));
});
