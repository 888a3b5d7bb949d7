// What one server is told holds on the other.
import { createHash } from "node:crypto";
import fetch from "node-fetch";
import { beforeAll, expect, test } from "vitest";
import { startServer } from "../../src/server/server.js";
import { Api, collect } from "../../tests/support/server.js";
import { CLOSE_DUEL, ONE_TURN, STRAIGHT } from "../api/duel.js";
import { postgres } from "../harness/processes.js";
import { newDatabase, query } from "./databases.js";

const key = (name, quotas = {}) => ({ name, key: `${name}-0123456789abcdef`, ...quotas });
const KEYS = [key("alpha"), key("beta"), key("small", { storedGames: 3, workPerDay: 15e6 })];
const DUEL = { scenario: "dogfight/duel" };
const CREATE = 'mutation { createGame(input: { scenario: "dogfight/duel" }) { game { id } } }';
/** Two moves of a minute each: 6,000,000 units. */
const START = `mutation { startSimulation(input: {
  scenarioText: ${JSON.stringify(ONE_TURN)}, games: 1, bots: ["mcts:ms=60000", "mcts:ms=60000"] }) { id } }`;
const WATCH = "subscription ($id: ID!) { gameEvents(gameId: $id) { __typename } }";
const DELETE = "mutation ($id: ID!) { deleteGame(id: $id) }";
const URL_TOKEN = "mutation ($id: ID!) { createUrlToken(gameId: $id) { token } }";
const REISSUE = 'mutation ($id: ID!) { reissueSeatToken(gameId: $id, seat: "blue") { token } }';
const MOVE = "mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { game { version } } }";

let db;
let servers;
const as = (name) => servers.map(({ url }) => new Api(url, { "x-api-key": key(name).key }));
const codeOf = ({ errors }) => errors?.[0].extensions.code ?? "done";
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

beforeAll(async () => {
  db = await newDatabase();
  const faults = [];
  const onError = (error) => faults.push(error);
  servers = await times(2, () => startServer({ port: 0, db, threads: 1, apiKeys: KEYS, onError }));
  return async () => {
    await Promise.all(servers.map((server) => server.close()));
    expect(faults).toEqual([]);
  };
});

test("a key's quotas hold over both, however its requests race", async () => {
  const small = as("small");
  for (const [operation, allowed] of [
    [CREATE, 3],
    [START, 2],
  ]) {
    const codes = (await times(10, (index) => small[index % 2].send(operation))).map(codeOf);
    expect(codes.sort()).toEqual([
      ...Array(10 - allowed).fill("LIMIT_EXCEEDED"),
      ...Array(allowed).fill("done"),
    ]);
  }
  expect(await small[1].ask("{ usage { storedGames workToday } }")).toEqual({
    storedGames: 3,
    workToday: expect.closeTo(12e6, -6),
  });
});

test("a run is deleted on the other server, by its owner alone", async () => {
  const [first, second] = as("alpha");
  const run = await first.ask(START);
  const progress = first.subscribe("subscription ($id: ID!) { simulationProgress(id: $id) { status } }", run);
  await progress.next();
  const DELETE_RUN = "mutation ($id: ID!) { deleteSimulation(id: $id) }";
  expect((await as("beta")[1].refusal(DELETE_RUN, run)).code).toBe("FORBIDDEN");
  await second.ask(DELETE_RUN, run);
  const last = (await collect(progress)).at(-1);
  expect(last.status ?? codeOf(last)).toMatch(/^(CANCELLED|NOT_FOUND)$/);
  expect(await first.ask("query ($id: ID!) { simulation(id: $id) { id } }", run)).toBeNull();
});

test("clocks start once when a seat is claimed on both, and fire once", async () => {
  const both = as("alpha");
  await times(8, async () => {
    const { id, invitations } = await both[0].createGame({ ...DUEL, playAs: "blue", clock: { seconds: 1 } });
    const CLAIM = "mutation ($invitation: String!) { claimSeat(invitation: $invitation) { seat } }";
    const claims = await Promise.all(both.map((api) => api.send(CLAIM, invitations[0])));
    expect(claims.map(codeOf).sort()).toEqual(["FORBIDDEN", "done"]);
    for (const api of both)
      expect(await collect(api.subscribe(WATCH, { id }))).toEqual([
        { __typename: "SeatClaimed" },
        { __typename: "ClocksStarted" },
        { __typename: "GameEnded" },
      ]);
  });
});

test("a revoked token, its URL tokens and its subscriptions end on the other server", async () => {
  const [first, second] = as("alpha");
  const { id, tokens } = await first.createGame({ scenario: "dogfight/sweep" });
  await second.move(id, tokens.blue, STRAIGHT);
  const { token: inUrl } = await second.ask(URL_TOKEN, { id }, tokens.blue);
  const stream = second.subscribe(WATCH, { id }, tokens.blue);
  await stream.next();
  const { token } = await first.ask(REISSUE, { id }, tokens.umpire);
  expect((await collect(stream)).map(codeOf)).toEqual(["UNAUTHENTICATED"]);
  expect((await second.refusedMove(id, tokens.blue, STRAIGHT)).code).toBe("UNAUTHENTICATED");
  expect((await fetch(new URL(`/games/${id}.svg?token=${inUrl}`, second.url))).status).toBe(401);
  expect((await second.move(id, token, STRAIGHT)).game.version).toBe(2);
});

test("reissues that race each other and a URL token leave the seat one credential", async () => {
  const both = as("alpha");
  await times(10, async () => {
    const { id, tokens } = await both[0].createGame(DUEL);
    await Promise.all(
      both.flatMap((api) => [
        api.send(URL_TOKEN, { id }, tokens.blue),
        api.ask(REISSUE, { id }, tokens.umpire),
      ]),
    );
    const held = await query(db, "select kind from credentials where game_id = $1 and viewer = 0", [id]);
    expect(held).toEqual([{ kind: "token" }]);
  });
});

test("a deleted game goes from the other server, with its subscriptions", async () => {
  const [first, second] = as("alpha");
  const { id, tokens } = await first.createGame({ scenario: "dogfight/sweep" });
  await second.move(id, tokens.blue, STRAIGHT);
  const stream = second.subscribe(WATCH, { id });
  await stream.next();
  await first.ask(DELETE, { id }, tokens.umpire);
  expect((await collect(stream)).map(codeOf)).toEqual(["NOT_FOUND"]);
  expect(await second.read(id, "version")).toBeNull();
});

test("deletions that race moves and new games of their scenario harm neither, and leave nothing behind", async () => {
  const [first, second] = as("alpha");
  await times(6, async (lane) => {
    const input = { scenarioText: CLOSE_DUEL.replace("Close", `Doomed ${lane}`) };
    let game = await first.createGame(input);
    for (let round = 0; round < 5; round++) {
      const { id, tokens } = game;
      const [move, , next] = await Promise.all([
        second.send(MOVE, { input: { gameId: id, ...STRAIGHT } }, tokens.blue),
        first.ask(DELETE, { id }),
        second.createGame(input),
      ]);
      expect(codeOf(move)).toMatch(/^(done|NOT_FOUND|UNAUTHENTICATED)$/);
      game = next;
    }
    await first.ask(DELETE, { id: game.id });
  });
  expect(await query(db, "select hash from scenarios where body like '%Doomed%'")).toEqual([]);
});

test("no token is stored as it was given", async () => {
  const { id, tokens } = await as("alpha")[0].createGame(DUEL);
  const stored = await query(db, "select hash from credentials where game_id = $1", [id]);
  const hashes = Object.values(tokens).map((token) => createHash("sha256").update(token).digest("hex"));
  expect(stored.map(({ hash }) => hash).sort()).toEqual(hashes.sort());
});

test("while PostgreSQL is stopped both refuse, and afterwards a clock fires and its subscriber hears", async () => {
  const [first, second] = as("alpha");
  const { id, tokens } = await first.createGame({ scenario: "dogfight/sweep", clock: { seconds: 5 } });
  await first.move(id, tokens.blue, STRAIGHT);
  const stream = second.subscribe(WATCH, { id });
  await stream.next();
  await postgres().ctl("stop", "--mode", "immediate");
  try {
    for (const api of [first, second]) {
      expect((await api.refusedMove(id, tokens.blue, STRAIGHT)).code).toBe("UNAVAILABLE");
      for (const path of ["/ready", `/games/${id}.svg`])
        expect((await fetch(new URL(path, api.url))).status).toBe(503);
    }
  } finally {
    await postgres().ctl("start");
  }
  expect(await collect(stream)).toEqual([{ __typename: "GameEnded" }]);
});
