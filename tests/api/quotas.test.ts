// Bots that think by the clock give work that can be counted by hand: a millisecond is 50 units.
import fetch from "node-fetch";
import { expect, test, vi } from "vitest";
import { Api, collect, useServer } from "../support/server.js";
import { ONE_TURN } from "./duel.js";

const key = (name, workPerDay) => ({ name, key: `${name}-0123456789abcdef`, workPerDay });
const server = useServer({
  apiKeys: [
    key("default"),
    key("none", 0),
    key("small", 15e6),
    key("runner"),
    key("reader"),
    key("leaver"),
    key("greedy"),
  ],
});
const as = (name) => new Api(server.url, { "x-api-key": key(name).key });
const workOf = async (name) => (await as(name).ask("{ usage { workToday } }")).workToday;
const start = (kind) => `mutation ($input: ${kind}Input!) { start${kind}(input: $input) { id } }`;
const START = start("Simulation");
const cancel = (name, { id }) => as(name).ask(`mutation { cancelSimulation(id: "${id}") { status } }`);
const MINUTE = "mcts:ms=60000";

async function finished(name, input, kind = "Simulation") {
  const { id } = await as(name).ask(start(kind), { input });
  const progress = `subscription { ${kind.toLowerCase()}Progress(id: "${id}") { status } }`;
  expect((await collect(as(name).subscribe(progress))).at(-1)).toEqual({ status: "DONE" });
  return id;
}

/** What a key is charged while it does something. */
async function chargeFor(name, action) {
  const before = await workOf(name);
  await action();
  return (await workOf(name)) - before;
}

test("the default quota takes 20,000 searched duels, and not 999 million campaigns", async () => {
  const duels = { scenario: "dogfight/duel", games: 20_000, bots: ["mcts", "mcts"] };
  await cancel("default", await as("default").ask(START, { input: duels }));
  const campaigns = { scenario: "campaign/1799", games: 999_000_000 };
  expect(await as("default").refusal(START, { input: campaigns })).toMatchObject({
    code: "LIMIT_EXCEEDED",
    limit: "workPerDay",
  });
});

test.each([
  ["Simulation", { games: 10, bots: [MINUTE, "random"] }, 10 * 60],
  // Three pairings of 10 games. The slow entrant has one move in each game of two of them.
  ["Tournament", { games: 10, entrants: [MINUTE, "random", "greedy"] }, 20 * 60],
  // Cells of 2, 4 and 6 moves.
  [
    "Sweep",
    { maxGames: 10, bots: [MINUTE, MINUTE], vary: [{ field: "turnLimit", values: ["1..3"] }] },
    120 * 60,
  ],
])("a %s is estimated for all its games", async (kind, input, seconds) => {
  const { message } = await as("none").refusal(start(kind), { input: { scenarioText: ONE_TURN, ...input } });
  expect(Number(/about (\d+) units/.exec(message)[1]) / 50_000 / seconds).toBeCloseTo(1, 1);
  expect(await workOf("none")).toBe(0);
});

test("a run holds its estimate while it lasts, and pays only for what it played once cancelled", async () => {
  // Two minutes, or 6,000,000 units, of a quota of 15,000,000.
  const input = { scenarioText: ONE_TURN, games: 1, bots: [MINUTE, MINUTE] };
  const began = performance.now();
  const answers = await Promise.all([1, 2, 3].map(() => as("small").send(START, { input })));
  const runs = answers.flatMap(({ data }) => data?.startSimulation ?? []);
  expect(runs).toHaveLength(2);
  expect(await workOf("small")).toBeCloseTo(12e6, -6);
  await cancel("small", runs[0]);
  await as("small").ask(`mutation { deleteSimulation(id: "${runs[1].id}") }`);
  expect(await workOf("small")).toBeLessThanOrEqual(2 * 50 * (performance.now() - began));
});

test.each([
  ["Simulation", { games: 4, bots: ["mcts:ms=20", "mcts:ms=20"] }],
  ["Tournament", { games: 4, entrants: ["a=mcts:ms=20", "b=mcts:ms=20"] }],
  [
    "Sweep",
    { maxGames: 2, bots: ["mcts:ms=20", "mcts:ms=20"], vary: [{ field: "name", values: ["a", "b"] }] },
  ],
])("a %s pays for the time that its games took", async (kind, input) => {
  const began = performance.now();
  const work = await chargeFor("runner", () =>
    finished("runner", { scenarioText: ONE_TURN, ...input }, kind),
  );
  // Eight moves of 20 ms are 8,000 units, less where other programs had the processor.
  expect(work).toBeGreaterThan(80);
  expect(work).toBeLessThanOrEqual(50 * (performance.now() - began));
});

test("a download and an opened game are charged to whoever asks, and HEAD to nobody", async () => {
  const id = await finished("runner", { scenario: "dogfight/duel", games: 300 });
  const read = async (name, file, method) => {
    const url = new URL(`/simulations/${id}/${file}`, server.url);
    const response = await fetch(url, { method, headers: as(name).headers });
    await response.arrayBuffer();
    return response;
  };
  const open = `mutation { openSimulatedGame(simulationId: "${id}", index: 0) { game { id } } }`;
  const ownersWork = await workOf("runner");

  const head = await read("none", "games.csv", "HEAD");
  expect([head.status, head.headers.get("content-type")]).toEqual([200, "text/csv; charset=utf-8"]);
  expect(await chargeFor("reader", () => read("reader", "games.csv", "HEAD"))).toBe(0);
  expect((await as("none").refusal(open)).limit).toBe("workPerDay");

  const games = await chargeFor("reader", () => read("reader", "games.csv"));
  expect(games).toBeGreaterThan(0);
  // There are some 37 decisions to a game, each of hundreds of values.
  expect(await chargeFor("reader", () => read("reader", "decisions.csv"))).toBeGreaterThan(games);
  expect(await chargeFor("reader", () => as("reader").ask(open))).toBeGreaterThan(0);
  expect(await workOf("runner")).toBe(ownersWork);
});

test("a download that is given up pays only for what was played", async () => {
  const id = await finished("greedy", {
    scenario: "dogfight/duel",
    games: 30_000,
    bots: ["greedy", "greedy"],
  });
  const leave = new AbortController();
  const url = new URL(`/simulations/${id}/games.csv`, server.url);
  (await fetch(url, { headers: as("leaver").headers, signal: leave.signal })).body.on(
    "error",
    () => undefined,
  );
  leave.abort();
  const whole = await workOf("greedy");
  await vi.waitFor(async () => expect(await workOf("leaver")).toBeLessThan(whole / 2), { timeout: 30_000 });
});
