// Policies as bots, and what is known of a network without its runtime. tests/networks/ has the rest.
import { spawnSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { botMove, Environment, openTable, Pool, replayGame, simulate, sweep } from "../../src/index.js";
import { writeNetwork } from "../support/onnx.js";
import { CLI, runCli, temporaryFolder } from "../support/server.js";

const pool = new Pool(1);
afterAll(() => pool.close());
const folder = temporaryFolder();
const duel = { scenario: "dogfight/duel", seed: "a", pool };
const table = await openTable(duel);
const middle = ({ legalActions }) => legalActions[legalActions.length >> 1];

test("a policy meets the dice and the replies that it would in the environment", async () => {
  const games = 20;
  const environment = await Environment.open({
    scenario: duel.scenario,
    seed: "a",
    games,
    opponent: "random",
    autoReset: "disabled",
  });
  const rewards = [];
  for (
    let step = environment.current();
    step.seats.some((seat) => seat >= 0);
    rewards.push(...step.rewards)
  ) {
    const legal = (game) => ({ legalActions: environment.legalMoves(game).map(({ action }) => action) });
    step = environment.step(Array.from(step.seats, (_, game) => middle(legal(game)) ?? 0));
  }
  // While the policy thinks, another game is played in the same kernel.
  const busy = async (decision) => {
    await botMove(table, table.opening, 0, { bot: "mcts:iterations=2" });
    return middle(decision);
  };
  const { sides } = await simulate({ ...duel, games, bots: [busy, "random"] });
  const count = (result) => rewards.filter((reward) => reward === result).length;
  expect(sides.map(({ bot, wins }) => [bot, wins])).toEqual([
    ["policy", count(1)],
    ["random", count(-1)],
  ]);
  expect(Math.min(count(1), count(-1))).toBeGreaterThan(0);
});

test("a policy plays a run's games in order, and a dataset and a replay show those games", async () => {
  const asked = [];
  const policy = async ({ legalActions, random, game }) => {
    const action = legalActions[Math.floor(random() * legalActions.length)];
    asked.push({ game, action });
    return action;
  };
  const [run, out] = [{ ...duel, bots: ["greedy", policy] }, join(folder, "decisions.ndjson")];
  await simulate({ ...run, games: 30, out, rows: "decisions" });
  const rows = readFileSync(out, "utf8").trim().split("\n").map(JSON.parse);
  const own = rows.filter(({ seat }) => seat === "red").map(({ game, action }) => ({ game, action }));
  expect(asked.splice(0)).toEqual(own);
  const { steps, result } = await replayGame({ ...run, game: 17 });
  expect(asked).toEqual(own.filter(({ game }) => game === 17));
  const seventeenth = rows.filter(({ game }) => game === 17);
  expect([steps.length, result.winner]).toEqual([seventeenth.length, seventeenth[0].winner]);
});

test("a policy plays in a sweep and for botMove, and can ask for entities", async () => {
  const run = { ...duel, bots: [middle, "random"] };
  const { cells } = await sweep({
    ...run,
    vary: [{ field: "turnLimit", values: [table.scenario.turnLimit] }],
    maxGames: 10,
  });
  expect(cells[0].summary.checksum).toBe((await simulate({ ...run, games: 10 })).checksum);
  const asked = [];
  const act = (decision) => asked.push(decision) && middle(decision);
  const { action } = await botMove(table, table.opening, 0, { bot: { encoding: "entities", act } });
  expect(action).toBe(middle({ legalActions: table.legalActions(table.opening, 0) }));
  expect(asked[0].observation).toEqual(table.observe(table.opening, 0, "entities"));
  expect(asked[0].mask).toHaveLength(table.observationSpec("entities").actionCount);
});

test("a module is a bot on the command line, and its logs stay out of the result", async () => {
  const file = join(folder, "middle.mjs");
  writeFileSync(file, `export default (decision) => (console.log("hm"), (${middle})(decision));`);
  const { stdout } = await runCli(
    "simulate",
    duel.scenario,
    `--bots=${file},greedy`,
    "--games=5",
    "--seed=a",
    "--json",
  );
  expect(JSON.parse(stdout).checksum).toBe(
    (await simulate({ ...duel, games: 5, bots: [middle, "greedy"] })).checksum,
  );
});

const network = (name, options) => `onnx:${writeNetwork(join(folder, `${name}.onnx`), table, options)}`;
function resized(name, length) {
  const bot = network(name);
  truncateSync(bot.slice("onnx:".length), length);
  return bot;
}

test.each([
  [
    network("fleet", { stamp: { ruleset: "fleet" } }),
    /fleet.onnx" was made for the ruleset "fleet", not dogfight/,
  ],
  [network("later", { stamp: { observationVersion: 9 } }), /later.onnx" was made for version 9 of the flat/],
  [
    network("wide", { stamp: { observationSize: 33 } }),
    /wide.onnx" was made for 33 flat values .* has 32 and 120/,
  ],
  [network("bare", { stamp: { encoding: null } }), /bare.onnx" has no valid sandtable.encoding/],
  [resized("cut", 1000), /cut.onnx" is damaged/],
  [resized("huge", 2 ** 28 + 1), /huge.onnx" has 268435457 bytes/],
  [`onnx:${folder}`, /is not a file/],
  ["onnx:nothing.onnx", /"nothing.onnx" cannot be read: there is no such file/],
  ["onnx:a.onnx:depth=3", /no option "depth"/],
  ["onnx:a.onnx:temperature=hot", /temperature: must be from 0 to 100/],
  ["a.onnx", /put onnx: before "a.onnx"/],
  ["nothing.mjs", /Bot "nothing.mjs" cannot be loaded/],
  [() => -1, /Bot "policy" answered -1 as blue in game 0/],
])("bad bot %# is refused by name", async (bot, message) => {
  await expect(simulate({ ...duel, games: 2, bots: [bot, "random"] })).rejects.toThrow(message);
});

test("without the runtime, a network is refused with the way to install it", () => {
  const hider = join(folder, "hide-runtime.cjs");
  writeFileSync(
    hider,
    `const Module = require("node:module"), load = Module._load;
    Module._load = (name, ...rest) => load(name.replace("onnxruntime-node", "./absent"), ...rest);`,
  );
  const command = [CLI, "replay", duel.scenario, "--seed=a", `--bots=${network("good")},random`];
  const { status, stderr } = spawnSync(process.execPath, ["--require", hider, ...command], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^A network needs onnxruntime-node, which is not installed.*npm install.*\n$/),
  ]);
});
