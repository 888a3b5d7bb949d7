import { expect, test } from "vitest";
import { sweep, sweepChart, sweepCsv, tournament } from "../../src/index.js";
import { Api, collect, useServer } from "../support/server.js";
import { CLOSE_DUEL, STRAIGHT } from "./duel.js";

const KEYS = [
  { name: "large", key: "large-0123456789abcdef" },
  { name: "small", key: "small-0123456789abcdef", workPerDay: 0 },
];
const server = useServer({ apiKeys: KEYS });
const as = (name) => new Api(server.url, { "x-api-key": `${name}-0123456789abcdef` });
const START_SWEEP = "mutation ($input: SweepInput!) { startSweep(input: $input) { id cellCount } }";
const START_TOURNAMENT = "mutation ($input: TournamentInput!) { startTournament(input: $input) { id } }";
const duel = { scenario: "dogfight/duel", seed: "api" };
const grid = { ...duel, vary: [{ field: "turnLimit", values: ["5", "10..11"] }], precision: 0.05 };
const cup = { ...duel, entrants: ["random", "best=greedy", "other=random"], games: 20 };

async function finished(kind, id, fields) {
  const progress = `subscription ($id: ID!) { ${kind}Progress(id: $id) { status ${fields} } }`;
  return (await collect(server.subscribe(progress, { id }))).at(-1);
}

test("a sweep gives what the library gives", async () => {
  const { id, cellCount } = await as("large").ask(START_SWEEP, { input: grid });
  const result = await sweep({ ...grid, vary: [{ field: "turnLimit", values: [5, 10, 11] }], threads: 1 });
  expect(cellCount).toBe(3);
  expect(await finished("sweep", id, "csv chart cells { values score }")).toEqual({
    status: "DONE",
    csv: sweepCsv(result),
    chart: sweepChart(result),
    cells: result.cells.map(({ values, score }) => ({ values: values.map(String), score })),
  });
});

test("a tournament gives what the library gives", async () => {
  const { id } = await as("large").ask(START_TOURNAMENT, { input: cup });
  const { standings, pairings } = await tournament({ ...cup, threads: 1 });
  const results = "score wins draws losses";
  const fields = `games gamesDone standings { name elo eloInterval { low high } ${results} }
    pairings { first second scoreInterval { low high } ${results} }`;
  expect(await finished("tournament", id, fields)).toEqual({
    status: "DONE",
    games: 60,
    gamesDone: 60,
    standings,
    pairings,
  });
});

test("an open end is flagged, and is still a Float", async () => {
  const input = { scenario: "dogfight/sweep", entrants: ["random", "greedy"], games: 20, seed: "a" };
  const { id } = await as("large").ask(START_TOURNAMENT, { input });
  const fields = "standings { losses eloInterval { low high isLowOpen isHighOpen } }";
  // Ten seeds of ten: 0.025^(1/10) is a score of 69.2%, or a lead of 140.
  expect((await finished("tournament", id, fields)).standings).toEqual([
    {
      losses: 0,
      eloInterval: { low: expect.closeTo(70, 0), high: Number.MAX_VALUE, isLowOpen: false, isHighOpen: true },
    },
    {
      losses: 20,
      eloInterval: {
        low: -Number.MAX_VALUE,
        high: expect.closeTo(-70, 0),
        isLowOpen: true,
        isHighOpen: false,
      },
    },
  ]);
});

test("a tournament starts from a position, if the caller may see all of it", async () => {
  const api = as("large");
  // Blue's 6 is yet to be beaten in the one round that there is.
  const scenarioText = CLOSE_DUEL.replace("turnLimit: 5", "turnLimit: 1").replace(
    "altitude: 3 }\n  - id: red\n    aircraft:\n",
    "$&      - { id: r2, type: bomber, q: 6, r: -6, facing: NW, speed: 1, altitude: 1 }\n",
  );
  const { id: gameId, tokens } = await api.createGame({ scenarioText, dice: "MANUAL" });
  await api.move(gameId, tokens.blue, { ...STRAIGHT, dice: [6] });
  const { entrants, games } = cup;
  const { id } = await api.ask(START_TOURNAMENT, { input: { from: { gameId }, entrants, games } });
  expect((await finished("tournament", id, "pairings { wins losses }")).pairings).toEqual(
    Array(3).fill({ wins: 10, losses: 10 }),
  );

  const hidden = await api.createGame({ scenario: "fleet/ambush" });
  const input = { from: { gameId: hidden.id }, entrants, games: 2 };
  const seatToken = Object.values(hidden.tokens)[1];
  expect((await api.refusal(START_TOURNAMENT, { input }, seatToken)).code).toBe("FORBIDDEN");
  await api.ask(START_TOURNAMENT, { input }, hidden.tokens.umpire);
});

test("a server runs no user's code", async () => {
  for (const entrant of ["policy.mjs", "python:policy.py"]) {
    expect(
      await as("large").refusal(START_TOURNAMENT, { input: { ...cup, entrants: ["random", entrant] } }),
    ).toMatchObject({
      code: "BAD_INPUT",
      message: expect.stringContaining("there is no bot"),
    });
  }
});

test("a cell that is not a valid scenario is refused before anything runs", async () => {
  const input = { ...grid, vary: [{ field: "turnLimit", values: ["5", "0"] }] };
  expect(await as("large").refusal(START_SWEEP, { input })).toMatchObject({
    code: "BAD_INPUT",
    field: "vary",
    message: expect.stringContaining("with turnLimit = 0"),
  });
});

test("a study needs a key, and room in that key's quota", async () => {
  for (const [start, input] of [
    [START_SWEEP, grid],
    [START_TOURNAMENT, cup],
  ]) {
    expect((await server.refusal(start, { input })).code).toBe("UNAUTHENTICATED");
    expect((await as("small").refusal(start, { input })).limit).toBe("workPerDay");
  }
});

test.each([
  ["Sweep", START_SWEEP, { ...grid, precision: 0.0001, maxGames: 1e8 }],
  ["Tournament", START_TOURNAMENT, { ...cup, entrants: ["random", "mcts"], games: 1000 }],
])("only its owner may stop or delete a %s", async (kind, start, input) => {
  const { id } = await as("large").ask(start, { input });
  const cancel = `mutation { cancel${kind}(id: "${id}") { status } }`;
  expect((await as("small").refusal(cancel)).code).toBe("FORBIDDEN");
  expect(await as("large").ask(cancel)).toEqual({ status: "CANCELLED" });
  await as("large").ask(`mutation { delete${kind}(id: "${id}") }`);
  expect(await server.ask(`{ ${kind.toLowerCase()}(id: "${id}") { id } }`)).toBeNull();
});

test("a sweep's chart is priced", async () => {
  const charts = Array.from({ length: 11 }, (_, index) => `c${index}: chart`).join(" ");
  expect((await server.refusal(`{ sweep(id: "x") { ${charts} } }`)).limit).toBe("queryCost");
});
