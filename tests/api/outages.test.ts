// The store is made to fail here. benchmarks/faults and tests/integration stop a real one.
import { join } from "node:path";
import fetch from "node-fetch";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../../src/server/server.js";
import { LogStore } from "../../src/store/log-store.js";
import { Store } from "../../src/store/store.js";
import { StoreUnavailable } from "../../src/store/unavailable.js";
import { Api, collect, temporaryFolder, useServer } from "../support/server.js";
import { STRAIGHT } from "./duel.js";

const api = useServer();
const folder = temporaryFolder();
const DUEL = { scenario: "dogfight/duel" };
const WATCH = "subscription ($id: ID!) { gameEvents(gameId: $id) { __typename version } }";
const DOWN = new StoreUnavailable("down", new Error("connect to db.internal failed"));
const { append } = LogStore.prototype;

afterEach(() => vi.restoreAllMocks());

test("requests are refused as UNAVAILABLE, with 503 outside GraphQL, and the cause stays in the server", async () => {
  const { id, tokens } = await api.createGame(DUEL);
  vi.spyOn(LogStore.prototype, "entriesAfter").mockRejectedValue(DOWN);
  vi.spyOn(Store.prototype, "ping").mockRejectedValue(DOWN);
  for (const _ of [1, 2]) {
    const refusal = await api.refusedMove(id, tokens.blue, STRAIGHT);
    expect(refusal).toEqual({ code: "UNAVAILABLE", message: DOWN.message, retryAfter: 1 });
  }
  const answers = await Promise.all(
    [`/games/${id}.svg`, "/ready", "/health"].map((path) => fetch(new URL(path, api.url))),
  );
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 200]);
  expect(answers[0].headers.get("retry-after")).toBe("1");
  vi.restoreAllMocks();
  expect((await api.move(id, tokens.blue, STRAIGHT)).game.version).toBe(1);
});

test("subscriptions wait it out", async () => {
  const { id, tokens } = await api.createGame({ scenario: "dogfight/sweep" });
  await api.move(id, tokens.blue, STRAIGHT);
  const events = api.subscribe(WATCH, { id });
  const waiting = api.subscribe(
    "subscription ($tokens: [String!]!) { gamesWaiting(tokens: $tokens) { version } }",
    { tokens: [tokens.blue] },
  );
  await Promise.all([events.next(), waiting.next()]);
  let reads;
  vi.spyOn(LogStore.prototype, "append").mockImplementationOnce(function (...entry) {
    reads = vi.spyOn(LogStore.prototype, "entriesAfter").mockRejectedValue(DOWN);
    return append.apply(this, entry);
  });
  await api.move(id, tokens.blue, STRAIGHT);
  await expect.poll(() => reads.mock.calls.length, { timeout: 20_000 }).toBeGreaterThanOrEqual(2);
  vi.restoreAllMocks();
  expect([(await events.next()).value.version, (await waiting.next()).value]).toEqual([2, [{ version: 2 }]]);
  await Promise.all([events.return(), waiting.return()]);
});

test("a bot and a clock act once it is over", async () => {
  const writes = vi.spyOn(LogStore.prototype, "append").mockRejectedValue(DOWN);
  const bots = ["blue", "red"].map((seat) => ({ seat, bot: "random" }));
  const games = [
    await api.createGame({ ...DUEL, bots }),
    await api.createGame({ ...DUEL, clock: { seconds: 1 } }),
  ];
  const refusedGames = () => new Set(writes.mock.calls.map(([{ entry }]) => entry.game_id)).size;
  await expect.poll(refusedGames, { timeout: 30_000 }).toBe(2);
  vi.restoreAllMocks();
  for (const { id } of games)
    expect((await collect(api.subscribe(WATCH, { id }))).at(-1).__typename).toBe("GameEnded");
});

test("a move that was stored unanswered is played once, and its repeat wakes the bot", async () => {
  const { id, tokens } = await api.createGame({ ...DUEL, bots: [{ seat: "red", bot: "greedy" }] });
  vi.spyOn(LogStore.prototype, "append").mockImplementationOnce(async function (...entry) {
    await append.apply(this, entry);
    throw DOWN;
  });
  const move = { ...STRAIGHT, idempotencyKey: "first" };
  expect((await api.refusedMove(id, tokens.blue, move)).code).toBe("UNAVAILABLE");
  expect((await api.move(id, tokens.blue, move)).game.version).toBe(1);
  await expect.poll(() => api.read(id, "version"), { timeout: 30_000 }).toEqual({ version: 2 });
});

test("clocks start once, even if the server that took the last claim could not start them", async () => {
  const options = { port: 0, db: join(folder, "claims.db"), threads: 1 };
  const doomed = await startServer(options);
  const first = new Api(doomed.url);
  const { id, invitations } = await first.createGame({ ...DUEL, playAs: "blue", clock: { seconds: 600 } });
  vi.spyOn(LogStore.prototype, "append").mockImplementationOnce(append).mockRejectedValue(DOWN);
  const CLAIM = "mutation ($invitation: String!) { claimSeat(invitation: $invitation) { seat } }";
  expect(await first.ask(CLAIM, invitations[0])).toEqual({ seat: "red" });
  await doomed.close();
  vi.restoreAllMocks();
  const next = await startServer(options);
  onTestFinished(() => next.close());
  const FIELDS = "events { __typename } clock { deadlines { seat } }";
  await expect
    .poll(() => new Api(next.url).read(id, FIELDS), { timeout: 30_000 })
    .toEqual({
      events: [{ __typename: "SeatClaimed" }, { __typename: "ClocksStarted" }],
      clock: { deadlines: [{ seat: "blue" }] },
    });
});
