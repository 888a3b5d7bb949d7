// A network's games are checked against those of its twin in JavaScript, which plays them one at a time.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  balance,
  botMove,
  Environment,
  openTable,
  replayGame,
  simulate,
  sweep,
  tournament,
} from "../../src/index.js";
import { policyRandom } from "../../src/simulation/bots/policy.js";
import { writeNetwork, writeTwins } from "../support/onnx.js";
import { runCli, temporaryFolder } from "../support/server.js";

const folder = temporaryFolder();
const duel = { scenario: "dogfight/duel", seed: "a", threads: 1 };
const table = await openTable(duel);
const flat = writeTwins(join(folder, "flat.onnx"), table);
const entities = writeTwins(join(folder, "entities.onnx"), table, "entities");
const network = (name, options) => `onnx:${writeNetwork(join(folder, `${name}.onnx`), table, options)}`;
const checksumOf = async (options) => (await simulate({ ...duel, games: 70, ...options })).checksum;

test("a network plays its twin's games, on any number of threads", async () => {
  const expected = await checksumOf({ bots: ["random", flat.policy] });
  for (const threads of [1, 3])
    expect(await checksumOf({ bots: ["random", flat.bot], threads })).toBe(expected);
});

test("two networks meet each other, or a policy", async () => {
  const expected = await checksumOf({ games: 20, bots: [entities.policy, flat.policy] });
  for (const second of [flat.bot, flat.policy])
    expect(await checksumOf({ games: 20, bots: [entities.bot, second] })).toBe(expected);
});

test("a network of entities plays a tournament over a set, from the command line", async () => {
  const flags = ["--games=40", "--seed=a", "--threads=1", "--json"];
  const blank = network("blank", { encoding: "entities" });
  const { stdout } = await runCli(
    "tournament",
    "dogfight/held-out",
    `net=${entities.bot}`,
    `first=${blank}`,
    ...flags,
  );
  const entrants = [
    { name: "net", policy: entities.policy },
    { name: "first", policy: ({ legalActions }) => legalActions[0] },
  ];
  const { pairings } = await tournament({ ...duel, scenario: "dogfight/held-out", games: 40, entrants });
  expect(JSON.parse(stdout).pairings).toEqual(pairings);
  expect(Math.min(pairings[0].wins, pairings[0].losses)).toBeGreaterThan(0);
});

test("a replay shows the game that the run played, also with a temperature", async () => {
  const [run, out] = [
    { ...duel, bots: [`${flat.bot}:temperature=2`, "greedy"] },
    join(folder, "rows.ndjson"),
  ];
  const { checksum } = await simulate({ ...run, games: 40, out, rows: "decisions" });
  expect(checksum).not.toBe(await checksumOf({ games: 40, bots: [flat.bot, "greedy"] }));
  const rows = readFileSync(out, "utf8").trim().split("\n").map(JSON.parse);
  for (const game of [0, 21, 39]) {
    const { steps } = await replayGame({ ...run, game });
    const from = steps.slice(0, 2);
    const played = rows.filter((row) => row.game === game);
    expect(steps).toHaveLength(played.length);
    let position = table.opening;
    for (const [index, { seat, move, dice }] of steps.entries()) {
      const byNumber = table.play(position, seat, { action: played[index].action }, dice);
      expect(byNumber.move).toEqual(move);
      ({ position } = byNumber);
    }
    expect((await replayGame({ ...run, game, moves: 2 })).steps).toEqual(from);
  }
});

test("with a temperature, actions are drawn by the softmax of their logits", async () => {
  const [likely, rare] = table.legalActions(table.opening, 0);
  // At a temperature of 2, the odds are 3 to 1.
  const bias = (action) => (action === likely ? 2 * Math.log(3) : action === rare ? 0 : -99);
  const out = join(folder, "drawn.ndjson");
  await simulate({
    ...duel,
    games: 400,
    bots: [`${network("two", { bias })}:temperature=2`, "random"],
    out,
    rows: "decisions",
  });
  const firsts = readFileSync(out, "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse)
    .filter(({ step }) => step === 0);
  const count = (action) => firsts.filter((row) => row.action === action).length;
  expect(count(likely) + count(rare)).toBe(400);
  expect(Math.abs(count(likely) - 300)).toBeLessThan(3 * Math.sqrt(400 * 0.75 * 0.25));
});

test("a network plays in a sweep, in a balance and for botMove", async () => {
  const vary = { field: "turnLimit", values: [2, 5] };
  const study = async (bot) => {
    const options = { ...duel, bots: [bot, "random"], maxGames: 20 };
    const { cells } = await sweep({ ...options, vary: [vary] });
    const { trials } = await balance({ ...options, vary });
    return [
      cells.map(({ summary }) => summary.checksum),
      trials,
      await botMove(table, table.opening, 0, { bot }),
    ];
  };
  expect(await study(flat.bot)).toEqual(await study(flat.policy));
});

test("with simulations, a network plays what the environment's search finds with the same opinions", async () => {
  const scenario = "fleet/frigates";
  const environment = await Environment.open({ scenario, encoding: "entities" });
  const { table: fleet, actionCount } = environment;
  const bias = (action) => Math.sin(action);
  const bot = `onnx:${writeNetwork(join(folder, "sine.onnx"), fleet, { encoding: "entities", bias })}`;
  const opinions = ({ seats }) => ({
    logits: Float32Array.from({ length: seats.length * actionCount }, (_, at) => bias(at % actionCount)),
    values: new Float32Array(seats.length),
  });
  const played = new Set();
  for (const seed of "abcdef") {
    const [seat] = environment.current().seats;
    const options = { simulations: 24, noise: 1, seed: String(policyRandom(seed, 0, seat)()) };
    const { actions } = await environment.search(opinions, options);
    const asked = { bot: `${bot}:simulations=24:temperature=1`, seed };
    expect(await botMove(fleet, environment.position(0), seat, asked)).toEqual({ action: actions[0] });
    environment.step(actions);
    played.add(actions[0]);
  }
  expect(played.size).toBeGreaterThan(2);
});

test("a search makes a blank network stronger, and its games repeat on other threads and in a replay", async () => {
  const blank = network("blank", { encoding: "entities" });
  const run = { ...duel, scenario: "dogfight/held-out", games: 20, bots: [`${blank}:simulations=32`, blank] };
  const out = join(folder, "searched.ndjson");
  const { sides, checksum } = await simulate({ ...run, out });
  const unsearched = await simulate({ ...run, bots: [blank, blank] });
  expect(sides[0].wins).toBeGreaterThan(unsearched.sides[0].wins);
  expect(await checksumOf({ ...run, threads: 2 })).toBe(checksum);
  const last = JSON.parse(readFileSync(out, "utf8").trim().split("\n").at(-1));
  const { steps, result } = await replayGame({ ...run, game: 19 });
  expect([steps.length, result.winner]).toEqual([last.decisions, last.winner]);
});

test("a run that is stopped in the middle of a batch leaves its process alive", async () => {
  const stop = new AbortController();
  const options = { games: 1e6, signal: stop.signal, onProgress: () => stop.abort(new Error("Enough")) };
  await expect(checksumOf({ ...options, bots: [entities.bot, "random"] })).rejects.toThrow("Enough");
});

function withUnknownOperator() {
  const file = writeNetwork(join(folder, "odd.onnx"), table);
  writeFileSync(file, readFileSync(file, "latin1").replace("Tanh", "Tang"), "latin1");
  return `onnx:${file}`;
}

test.each([
  [network("nan", { bias: () => Number.NaN }), /nan.onnx" gave NaN as the logit of a legal action/],
  [network("valueless", { value: Number.NaN }), /valueless.onnx" gave NaN as a value/],
  [network("single", { rows: 1 }), /single.onnx" must have observations .* for a batch of any size/],
  [withUnknownOperator(), /odd.onnx" cannot be loaded: .*Tang/s],
])("bad network %# is refused by name", async (bot, message) => {
  await expect(checksumOf({ bots: [bot, "random"] })).rejects.toThrow(message);
});

test("a flat network is refused for a scenario of another size, and by another ruleset", async () => {
  const bots = [flat.bot, "random"];
  await expect(checksumOf({ scenario: "dogfight/held-out", bots })).rejects.toThrow(
    /flat.onnx" was made for 32 flat/,
  );
  await expect(checksumOf({ scenario: "fleet/frigates", bots })).rejects.toThrow(/"dogfight", not fleet/);
});
