// On a server with one thread, long work keeps nobody waiting, and stops once it is not wanted.
import { createClient } from "graphql-ws";
import fetch from "node-fetch";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { Pool } from "../../src/simulation/threads/pool.js";
import { collect, useServer } from "../support/server.js";
import { watchThreads } from "../support/threads.js";
import { CLOSE_DUEL, STRAIGHT } from "./duel.js";

const api = useServer();
const expectRunning = watchThreads();
const ENDLESS = "mcts:ms=60000";
const DELETE = "mutation ($id: ID!) { deleteGame(id: $id) }";
const START = "mutation ($input: SimulationInput!) { startSimulation(input: $input) { id } }";
const act = (name, { id }, token) =>
  api.ask(`mutation ($id: ID!) { ${name}(input: { gameId: $id }) { __typename } }`, { id }, token);

/** A game whose bot has just been given the move. */
async function thinkingGame(bot) {
  const game = await api.createGame({
    scenario: "dogfight/duel",
    seed: "fair",
    bots: [{ seat: "red", bot }],
  });
  onTestFinished(() => api.send(DELETE, game, game.tokens.umpire));
  await api.move(game.id, game.tokens.blue, STRAIGHT);
  return game;
}

async function replyOf(bot) {
  const { id } = await thinkingGame(bot);
  await expect.poll(() => api.read(id, "version"), { timeout: 20_000 }).toEqual({ version: 2 });
  return api.read(id, "events { description }");
}

test("beside a long search, other bots, a hint and a long scenario are served, and a seeded bot repeats", async () => {
  const alone = await replyOf("mcts:iterations=300");
  await thinkingGame(ENDLESS);
  await expectRunning("chooseAction", 1);
  expect(await replyOf("mcts:iterations=300")).toEqual(alone);
  await replyOf("greedy");
  const { id, tokens } = await api.createGame({
    scenarioText: `${CLOSE_DUEL}${"# A comment\n".repeat(5000)}`,
  });
  expect((await api.read(id, "hints(first: 1) { visits }", tokens.blue)).hints).toHaveLength(1);
  await expectRunning("chooseAction", 1);
});

test.each([
  ["deleted", (game) => api.ask(DELETE, game, game.tokens.umpire)],
  ["resigned", (game) => act("resign", game, game.tokens.blue)],
  ["paused", (game) => act("pauseGame", game, game.tokens.umpire)],
  ["taken back", (game) => act("askTakeBack", game, game.tokens.blue)],
])("a bot stops thinking when its game is %s", async (_, end) => {
  await expectRunning("chooseAction", 0);
  const game = await thinkingGame(ENDLESS);
  await expectRunning("chooseAction", 1);
  await end(game);
  await expectRunning("chooseAction", 0);
});

const LONG_HINT = `query ($id: ID!) { game(id: $id) { hints(bot: "${ENDLESS}") { visits } } }`;

test("a hint stops when its game is deleted", async () => {
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
  const refusal = api.refusal(LONG_HINT, { id }, tokens.blue);
  await expectRunning("rankActions", 1);
  await api.ask(DELETE, { id }, tokens.umpire);
  expect(await refusal).toMatchObject({ code: "NOT_FOUND" });
});

/** Sends a request, awaits its task, leaves, and awaits the task's end. */
async function leaveDuring(task, send) {
  const left = new AbortController();
  const request = send(left.signal);
  await expectRunning(task, 1);
  left.abort();
  await expect(request).rejects.toThrow("aborted");
  await expectRunning(task, 0);
}

test("a hint stops when its HTTP caller leaves, as a new operation and as a known one", async () => {
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
  const query = LONG_HINT.replace("query", "query Left");
  for (let round = 0; round < 2; round++)
    await leaveDuring("rankActions", (signal) => api.post(query, { id }, tokens.blue, { signal }));
});

test("a hint stops when a WebSocket withdraws it, or closes", async () => {
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
  const connectionParams = { authorization: `Bearer ${tokens.blue}` };
  const client = createClient({
    url: api.url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams,
    retryAttempts: 0,
  });
  const ask = () =>
    client.subscribe({ query: LONG_HINT, variables: { id } }, { next() {}, error() {}, complete() {} });
  const [withdraw] = [ask(), ask()];
  await expectRunning("rankActions", 2);
  withdraw();
  await expectRunning("rankActions", 1);
  client.terminate();
  await expectRunning("rankActions", 0);
});

test("the bots of a run's game stop when whoever opens it leaves", async () => {
  const bots = Array(2).fill("mcts:iterations=1000000");
  const { id } = await api.ask(START, { input: { scenario: "dogfight/sweep", games: 1, bots } });
  await api.ask("mutation ($id: ID!) { cancelSimulation(id: $id) { id } }", { id });
  const OPEN = "mutation ($id: ID!) { openSimulatedGame(simulationId: $id, index: 0) { game { id } } }";
  await leaveDuring("listActions", (signal) => api.post(OPEN, { id }, undefined, { signal }));
});

test("a picture stops when its reader leaves", async () => {
  const url = new URL("/scenarios/dogfight/duel.png?width=4000", api.url);
  const outcomes = [];
  const { run } = Pool.prototype;
  const spy = vi.spyOn(Pool.prototype, "run").mockImplementation(function (...args) {
    const painting = run.apply(this, args);
    // The run that the test before cancelled may still be asking for a thread.
    if (args[0].name !== "paint") return painting;
    outcomes.push(
      painting.then(
        () => "painted",
        ({ message }) => message,
      ),
    );
    return painting;
  });
  onTestFinished(() => spy.mockRestore());
  await leaveDuring("paint", (signal) => fetch(url, { signal }));
  expect(await Promise.all(outcomes)).toEqual(["The caller has left."]);
});

test.each([
  ["four long runs", 4, ["random", "random"]],
  ["more long runs than a server drives at once", 13, ["random", "random"]],
  ["a run whose games take hours", 1, [ENDLESS, ENDLESS]],
])("a short run finishes beside %s", async (_, count, bots) => {
  for (let run = 0; run < count; run++) {
    const { id } = await api.ask(START, {
      input: { scenario: "dogfight/sweep", games: 2_000_000_000, bots },
    });
    onTestFinished(() => api.ask("mutation ($id: ID!) { cancelSimulation(id: $id) { id } }", { id }));
  }
  const { id } = await api.ask(START, { input: { scenario: "dogfight/duel", games: 100 } });
  const progress = api.subscribe(
    "subscription ($id: ID!) { simulationProgress(id: $id) { status gamesDone } }",
    { id },
  );
  expect((await collect(progress)).at(-1)).toEqual({ status: "DONE", gamesDone: 100 });
});
