import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { openTable, Pool, replayGame, simulate, tournament } from "../../src/index.js";
import { checkBotTournament, tournamentRuns } from "../../src/simulation/studies/tournament-run.js";
import { collect, runCli, temporaryFolder } from "../support/server.js";

const pool = new Pool(1);
afterAll(() => pool.close());
const duel = { scenario: "dogfight/duel", seed: "cup", pool };
const folder = temporaryFolder();

test("a pairing is two runs on the same seeds, with the sides swapped", async () => {
  const entrants = ["random", "thinker=mcts:iterations=2", "greedy"];
  const { pairings, standings } = await tournament({ ...duel, entrants, games: 100 });
  const home = await simulate({ ...duel, games: 50, bots: ["random", "greedy"] });
  const away = await simulate({ ...duel, games: 50, bots: ["greedy", "random"] });
  expect(pairings[1]).toMatchObject({
    first: "random",
    second: "greedy",
    wins: home.sides[0].wins + away.sides[1].wins,
    draws: home.draws + away.draws,
    losses: home.sides[1].wins + away.sides[0].wins,
  });
  expect(standings.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([200, 200, 200]);
  expect(standings.at(-1).name).toBe("random");
});

test("a stored tournament resumes from any progress with the same result", async () => {
  const table = await openTable(duel);
  const settings = {
    ...checkBotTournament(table, { entrants: ["random", "greedy"], games: 60 }),
    opening: [],
  };
  const play = (progress) => collect(tournamentRuns.work({ table, settings, progress }, pool));
  const whole = await play(null);
  expect(whole.at(-1).seeds).toBe(30);
  expect((await play(JSON.parse(JSON.stringify(whole[2])))).at(-1)).toEqual(whole.at(-1));
});

test("the command shows a clean sweep's bounds as open, in its table and in JSON", async () => {
  const command = [
    "tournament",
    "dogfight/sweep",
    "random",
    "greedy",
    "--games=20",
    "--seed=a",
    "--threads=1",
  ];
  // Ten seeds of ten: 0.025^(1/10) is a score of 69.2%, or a lead of 140.
  expect((await runCli(...command)).stdout).toMatch(/greedy .* 70 to open .*\n.*random .* open to -70 /);
  const { standings } = JSON.parse((await runCli(...command, "--json")).stdout);
  expect(standings[0].eloInterval).toEqual({ low: expect.closeTo(70, 0), high: null });
});

describe("a policy", () => {
  const against = (policy, options = {}) =>
    tournament({ ...duel, entrants: [{ name: "mine", policy }, "greedy", "random"], games: 4, ...options });

  test("plays both sides from the given position, and sees what its seat sees", async () => {
    const { steps: from } = await replayGame({ ...duel, game: 0, moves: 2 });
    const table = await openTable(duel);
    const position = from.reduce(
      (before, { seat, move }) => table.play(before, seat, { typed: move }, { faces: [] }).position,
      table.opening,
    );
    const asked = [];
    await against((decision) => asked.push(decision) && decision.legalActions[0], { from });
    expect(asked[0]).toMatchObject({
      seat: "blue",
      game: 0,
      step: 0,
      observation: table.observe(position, 0),
      legalActions: table.legalActions(position, 0),
    });
    expect([...asked[0].mask.keys()].filter((action) => asked[0].mask[action])).toEqual(
      asked[0].legalActions,
    );
    expect(new Set(asked.map(({ seat, game }) => `${seat} ${game}`))).toContain("red 1");
  });

  test("repeats with the generator that it is given, and leaves the bots' games as they were", async () => {
    const policy = async ({ legalActions, random }) =>
      legalActions[Math.floor(random() * legalActions.length)];
    const result = await against(policy, { games: 40 });
    expect(await against(policy, { games: 40 })).toEqual(result);
    const bots = await tournament({ ...duel, entrants: ["greedy", "random"], games: 40 });
    expect(result.pairings[2]).toEqual(bots.pairings[0]);
  });

  test("is named when it answers wrongly or throws", async () => {
    await expect(against(() => -1)).rejects.toThrow(/"mine" answered -1 as blue in game 0 of seed "cup"/);
    await expect(against(() => JSON.parse("{"))).rejects.toThrow(/"mine" failed as blue in game 0/);
  });

  test("enters the command line as a module, whose logs stay out of the result", async () => {
    const file = join(folder, "first.mjs");
    writeFileSync(file, "export default ({ legalActions }) => (console.log('hm'), legalActions[0]);");
    const flags = ["--games", "4", "--seed", "cup", "--threads", "1", "--json"];
    const { stdout, stderr } = await runCli(
      "tournament",
      "dogfight/duel",
      `mine=${file}`,
      "greedy",
      "random",
      ...flags,
    );
    expect(JSON.parse(stdout)).toEqual(
      JSON.parse(JSON.stringify(await against(({ legalActions }) => legalActions[0]))),
    );
    expect(stderr).toContain("hm");
  });
});

test.each([
  [{ entrants: ["random"] }, /give from 2 to 16/],
  [{ entrants: ["random", "random"] }, /entered twice/],
  [{ entrants: ["random", "clever"] }, /"clever" is not random, greedy, mcts/],
  [{ entrants: ["random", "missing.mjs"] }, /there is no file "missing.mjs"/],
  [{ entrants: ["random", "greedy"], games: 3 }, /must be even/],
  [{ entrants: ["random", "greedy"], from: [{ action: 9999 }] }, /^from\[0\]/],
])("%j is refused", async (options, message) => {
  await expect(tournament({ ...duel, ...options })).rejects.toThrow(message);
});
