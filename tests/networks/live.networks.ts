import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTable } from "../../src/index.js";
import { startServer } from "../../src/server/server.js";
import { writeNetwork, writeTwins } from "../support/onnx.js";
import { Api, CLI, spawnServer, temporaryFolder } from "../support/server.js";

const folder = temporaryFolder();
const scenario = "dogfight/duel";
const table = await openTable({ scenario });
const twins = writeTwins(join(folder, "twin.onnx"), table, "entities");
const CREATE = "mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id } } }";
const against = (bot) => ({ scenario, seed: "a", playAs: "red", bots: [{ seat: "blue", bot }] });

/** The actions of a view's seat, as the twin ranks them. */
const rankOf = ({ observation, actionMask }) =>
  twins.rank({ observation, legalActions: [...actionMask.keys()].filter((action) => actionMask[action]) });
const SIGHT = "observation(encoding: ENTITIES) actionMask(encoding: ENTITIES)";

async function whenRedIsToAct(api, { id, tokens }) {
  await expect
    .poll(async () => (await api.read(id, "toAct", tokens.red)).toAct, { timeout: 30_000 })
    .toEqual(["red"]);
}

test("a registered network plays a seat and gives hints, and its game outlives it", async () => {
  const db = join(folder, "games.db");
  const copy = writeTwins(join(folder, "copy.onnx"), table, "entities").file;
  const first = await spawnServer(db, "--threads=1", "--network", `champion=${copy}`);
  let game;
  try {
    rmSync(copy);
    game = await first.createGame(against("onnx:champion"));
    await whenRedIsToAct(first, game);
    const { id, tokens } = game;
    const now = await first.read(
      id,
      `${SIGHT} seats { bot botFault } hints(bot: "onnx:champion") { value visits move { action } }`,
      tokens.red,
    );
    const [action] = twins.rank({
      observation: table.observe(table.opening, 0, "entities"),
      legalActions: table.legalActions(table.opening, 0),
    });
    const { position } = table.play(table.opening, 0, { action }, { faces: [] });
    expect(now.observation).toEqual([...table.observe(position, 1, "entities")].map((value) => value + 0));
    expect(now.seats[0]).toEqual({ bot: "onnx:champion", botFault: null });
    expect(now.hints).toEqual(
      rankOf(now)
        .slice(0, 3)
        .map((hinted) => ({ value: expect.closeTo(0.75), visits: 0, move: { action: hinted } })),
    );
    const searched = 'hints(first: 512, bot: "onnx:champion:simulations=40") { visits }';
    const visits = (await first.read(id, searched, tokens.red)).hints.map((hint) => hint.visits);
    expect(visits.reduce((total, count) => total + count)).toBe(40);
    expect(visits).toEqual(visits.toSorted((a, b) => b - a));
    const { message } = await first.refusal(CREATE, {
      input: { ...against("onnx:champion"), scenario: "fleet/frigates" },
    });
    expect(message).toBe('The network "champion" was made for the ruleset "dogfight", not fleet.');
  } finally {
    await first.kill();
  }

  const second = await spawnServer(db, "--threads=1");
  try {
    const { id, tokens } = game;
    const { seats, version, legalMoves } = await second.read(
      id,
      "version seats { botFault } legalMoves { action fatal }",
      tokens.red,
    );
    expect(seats[0].botFault).toMatch(/"champion" is not registered/);
    await second.move(id, tokens.red, { move: { action: legalMoves.find(({ fatal }) => !fatal).action } });
    await expect
      .poll(async () => (await second.read(id, "version", tokens.red)).version, { timeout: 30_000 })
      .toBeGreaterThan(version + 1);
  } finally {
    await second.kill();
  }
});

test("a network that fails is reported to the operator, and the game goes on", async () => {
  const errors = [];
  const networks = { broken: writeNetwork(join(folder, "nan.onnx"), table, { bias: () => Number.NaN }) };
  const server = await startServer({
    port: 0,
    db: ":memory:",
    threads: 1,
    networks,
    onError: (error) => errors.push(error),
  });
  try {
    const api = new Api(server.url);
    const game = await api.createGame(against("onnx:broken"));
    await whenRedIsToAct(api, game);
    expect(errors.map(String)).toEqual([expect.stringMatching(/"broken" gave NaN/)]);
    const hints = `{ game(id: "${game.id}") { hints(bot: "onnx:broken") { value } } }`;
    expect(await api.refusal(hints, {}, game.tokens.red)).toMatchObject({ code: "UNAVAILABLE" });
  } finally {
    await server.close();
  }
});

test.each([
  [
    { old: writeNetwork(join(folder, "old.onnx"), table, { stamp: { observationVersion: 9 } }) },
    /"old" was made for version 9/,
  ],
  [{ one: writeNetwork(join(folder, "one.onnx"), table, { rows: 1 }) }, /"one" must have observations/],
  [{ "a/b": twins.file }, /a name is 1 to 40 letters/],
])("server %# does not start", async (networks, message) => {
  await expect(startServer({ port: 0, db: ":memory:", networks })).rejects.toThrow(message);
});

test("play takes a file, and says how to resume with it", () => {
  const db = join(folder, "play.db");
  const play = (...flags) =>
    spawnSync(process.execPath, [CLI, "play", "--db", db, ...flags], { input: "", encoding: "utf8" });
  const { stdout, status } = play("--seat=red", "--bot", twins.bot);
  const [, resume] = new RegExp(`--bot ${twins.bot} --resume (\\S+)`).exec(stdout);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^ {2}b1: /m)]);
  expect(play("--bot", twins.bot, "--resume", resume)).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining("not registered"),
  });
  expect(play("--resume", resume).stdout).toMatch(/not registered .* greedy bot plays/);
});
