import { join } from "node:path";
import { buildSync } from "esbuild";
import { getNamedType, isInputObjectType } from "graphql";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { rulesets } from "../../src/catalogue/registry.js";
import * as forBrowsers from "../../src/client/browser.js";
import * as forNode from "../../src/client/index.js";
import { KEYED_MUTATIONS } from "../../src/client/operations.js";
import { buildSchema } from "../../src/graphql/schema.js";
import { startServer } from "../../src/server/server.js";
import { playOut, STRAIGHT } from "../api/duel.js";
import { Api, collect, temporaryFolder, useServer } from "../support/server.js";
import { flakyLink } from "./flaky-link.js";

const schema = buildSchema(rulesets);

const { graphql, ClientError } = forNode;
const api = useServer();
const folder = temporaryFolder();

const RULESETS = graphql("{ rulesets { id } }");
const CREATE = graphql('mutation { createGame(input: { scenario: "dogfight/duel" }) { game { id } } }');
const MOVE = graphql(
  "mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { game { version } } }",
);
const EVENTS = graphql("subscription ($id: ID!) { gameEvents(gameId: $id) { description } }");
const newDuel = (server = api) => server.createGame({ scenario: "dogfight/duel", seed: "client" });
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const logOf = async (id, server = api) =>
  (await server.read(id, "events { description }")).events.map((gameEvents) => ({ gameEvents }));

describe.each([
  ["node-fetch", forNode.createClient],
  ["the platform's fetch", forBrowsers.createClient],
])("the client with %s", (_, createClient) => {
  async function throughLink(options = {}) {
    const link = await flakyLink(api.url);
    return { link, client: createClient({ url: link.url, ...options }) };
  }

  it("throws a refusal at once, with its code and details", async () => {
    const { id, tokens } = await newDuel();
    const { link, client } = await throughLink({ token: tokens.blue });
    const error = await failure(
      client.request(MOVE, { input: { gameId: id, ...STRAIGHT, expectedVersion: 7 } }),
    );
    expect(error).toBeInstanceOf(ClientError);
    expect(error).toMatchObject({ code: "STALE_VERSION", details: { version: 0 } });
    expect(link.requests).toBe(1);
    expect(await failure(collect(client.subscribe(EVENTS, { id: "none" })))).toBeInstanceOf(ClientError);
    expect(await failure(collect(client.subscribe("subscription { nothing }")))).toMatchObject({
      code: "BAD_INPUT",
      message: expect.stringContaining("nothing"),
    });
    expect(link.requests).toBe(3);
  });

  it("plays a move once although its request and then its answer are lost", async () => {
    const { id, tokens } = await newDuel();
    const { link, client } = await throughLink({ token: tokens.blue });
    link.faults.push("loseRequest", "loseAnswer", { bytes: 10 });
    const input = Object.freeze({ gameId: id, ...STRAIGHT });
    expect(await client.request(MOVE, { input })).toEqual({ submitMove: { game: { version: 1 } } });
    expect(link.requests).toBe(4);
    expect(await api.read(id, "version")).toEqual({ version: 1 });
  });

  it("does not create a game twice when the answer is lost", async () => {
    const { link, client } = await throughLink();
    link.faults.push("loseAnswer");
    expect(await failure(client.request(CREATE))).toMatchObject({
      code: "NETWORK_ERROR",
      message: expect.stringContaining("may have run"),
    });
    expect(link.requests).toBe(1);
  });

  it("misses and repeats no event when the stream is cut in the middle of one", async () => {
    const { id, tokens } = await newDuel();
    await playOut(api, id, tokens);
    const { link, client } = await throughLink();
    link.faults.push({ bytes: 250 }, 502, { bytes: 300, politely: true }, { bytes: 20 });
    expect(await collect(client.subscribe(EVENTS, { id }))).toEqual(await logOf(id));
    expect(link.requests).toBe(5);
  });

  it("takes silence for a lost connection", async () => {
    const { id, tokens } = await newDuel();
    await playOut(api, id, tokens);
    const reasons = [];
    const { link, client } = await throughLink({
      timeoutMs: 200,
      onRetry: ({ message }) => reasons.push(message),
    });
    link.faults.push("fallSilent");
    expect(await collect(client.subscribe(EVENTS, { id }))).toEqual(await logOf(id));
    link.faults.push("fallSilent");
    expect((await client.request(RULESETS)).rulesets).toContainEqual({ id: "dogfight" });
    expect(reasons.length).toBeGreaterThanOrEqual(2);
    for (const reason of reasons) expect(reason).toContain("silent for 200 ms");
  });

  it("carries a move, a new game and a subscription across a restart", async () => {
    const options = { db: join(folder, `${crypto.randomUUID()}.db`), threads: 1 };
    let server = await startServer({ ...options, port: 0 });
    onTestFinished(() => server.close());
    const direct = new Api(server.url);
    const { id, tokens } = await newDuel(direct);
    const onRetry = vi.fn();
    const client = createClient({ url: server.url, onRetry });
    const events = client.subscribe(EVENTS, { id });
    await direct.move(id, tokens.blue, STRAIGHT);
    const first = await events.next();
    await server.close();
    const rest = collect(events);
    const moved = client.with({ token: tokens.red }).request(MOVE, { input: { gameId: id, ...STRAIGHT } });
    await vi.waitUntil(() => onRetry.mock.calls.filter(([{ details }]) => !details.sent).length >= 2, 10_000);
    const created = client.with({ onRetry: () => onRetry("create") }).request(CREATE);
    await vi.waitFor(() => expect(onRetry).toHaveBeenCalledWith("create"), 10_000);
    server = await startServer({ ...options, port: Number(new URL(server.url).port) });
    expect(await moved).toEqual({ submitMove: { game: { version: 2 } } });
    await created;
    await playOut(direct, id, tokens);
    expect([first.value, ...(await rest)]).toEqual(await logOf(id, direct));
    expect((await direct.ask("{ games { games { id } } }")).games).toHaveLength(2);
  });

  it("ends a quiet subscription and a retrying request when their signal aborts", async () => {
    const { id } = await newDuel();
    const stop = new AbortController();
    const { link, client } = await throughLink({ onRetry: () => stop.abort(new Error("enough")) });
    const onOpen = vi.fn();
    const events = collect(client.subscribe(EVENTS, { id }, { signal: stop.signal, onOpen }));
    await vi.waitFor(() => expect(onOpen).toHaveBeenCalled(), 10_000);
    link.faults.push(503);
    await expect(client.request(RULESETS, {}, { signal: stop.signal })).rejects.toThrow("enough");
    expect(await events).toEqual(await logOf(id));
  });
});

describe("the client", () => {
  const { createClient } = forNode;

  it.each([
    "mutation ($id: ID!) { resign(input: { gameId: $id }) { game { status } } }",
    "mutation ($id: ID!, $key: String) { resign(input: { gameId: $id, idempotencyKey: $key }) { game { status } } }",
    "mutation ($id: ID!) { resign(input: { gameId: $id, idempotencyKey: null }) { game { status } } }",
  ])("finds the place for a key in %s", async (mutation) => {
    const { id, tokens } = await newDuel();
    const link = await flakyLink(api.url);
    link.faults.push("loseAnswer");
    expect(await createClient({ url: link.url, token: tokens.red }).request(mutation, { id })).toEqual({
      resign: { game: { status: "FINISHED" } },
    });
  });

  it("keeps the caller's own key, and otherwise gives each call a new one", async () => {
    const { id, tokens } = await newDuel();
    const blue = createClient({ url: api.url, token: tokens.blue });
    const input = { gameId: id, ...STRAIGHT, idempotencyKey: "mine" };
    expect(await blue.request(MOVE, { input })).toEqual(await blue.request(MOVE, { input }));
    const other = await newDuel();
    const move = () =>
      blue.with({ token: other.tokens.blue }).request(MOVE, { input: { gameId: other.id, ...STRAIGHT } });
    await move();
    expect(await failure(move())).toMatchObject({ code: "NOT_YOUR_TURN" });
  });

  it("knows every mutation whose input takes a key", () => {
    const keyed = Object.values(schema.getMutationType().getFields()).filter(({ args }) =>
      args
        .map(({ type }) => getNamedType(type))
        .some((type) => isInputObjectType(type) && type.getFields().idempotencyKey),
    );
    expect(keyed.map(({ name }) => name).sort()).toEqual(KEYED_MUTATIONS.toSorted());
  });

  it.each([
    ["subscription ($id: ID!, $n: Int) { e: gameEvents(gameId: $id, after: $n) { sequence } }", { n: 2 }],
    ["subscription ($id: ID!) { e: gameEvents(gameId: $id, after: 2) { sequence } }", {}],
  ])("resumes %s", async (subscription, variables) => {
    const { id, tokens } = await newDuel();
    await playOut(api, id, tokens);
    const link = await flakyLink(api.url);
    link.faults.push({ bytes: 200 });
    const { events } = await api.read(id, "events(after: 2) { sequence }");
    const client = createClient({ url: link.url });
    expect(await collect(client.subscribe(subscription, { id, ...variables }))).toEqual(
      events.map((e) => ({ e })),
    );
    expect(link.requests).toBe(2);
  });

  it("does not repeat an unchanged answer of gamesWaiting on a new connection", async () => {
    const { id, tokens } = await newDuel();
    const link = await flakyLink(api.url);
    const onOpen = vi.fn();
    const waiting = createClient({ url: link.url }).subscribe(
      "subscription ($tokens: [String!]!) { gamesWaiting(tokens: $tokens) { id } }",
      { tokens: [tokens.blue] },
      { onOpen },
    );
    expect((await waiting.next()).value).toEqual({ gamesWaiting: [{ id }] });
    link.cutAll();
    const next = waiting.next();
    await vi.waitFor(() => expect(onOpen).toHaveBeenCalledTimes(2), 10_000);
    await api.move(id, tokens.blue, STRAIGHT);
    expect((await next).value).toEqual({ gamesWaiting: [] });
    await waiting.return();
    const metrics = async () => (await fetch(new URL("/metrics", api.url))).text();
    await vi.waitFor(async () => expect(await metrics()).toMatch(/^\w*subscriptions\w* 0$/m), 10_000);
  });

  it("sends its API key, and waits as long as a rate limit asks", async () => {
    const apiKey = "k".repeat(32);
    const apiKeys = [{ name: "tool", key: apiKey, requestsPerMinute: 1 }];
    const server = await startServer({ port: 0, db: join(folder, "keys.db"), threads: 1, apiKeys });
    onTestFinished(() => server.close());
    const client = createClient({ url: server.url });
    expect(await failure(client.request(CREATE))).toMatchObject({ code: "UNAUTHENTICATED" });
    await client.with({ apiKey }).request(CREATE);
    const stop = new AbortController();
    const onRetry = vi.fn(() => stop.abort());
    await failure(client.with({ apiKey, onRetry, retryForMs: Infinity }).request(CREATE, {}, stop));
    const [[error, delayMs]] = onRetry.mock.calls;
    expect(error.code).toBe("RATE_LIMITED");
    expect(delayMs).toBeGreaterThan(1000 * error.details.retryAfter);
  });

  it("asks for its language", async () => {
    const { id, tokens } = await newDuel();
    const french = createClient({ url: api.url, token: tokens.blue, language: "fr" });
    const { game } = await french.request(`{ game(id: "${id}") { legalMoves { description } } }`);
    expect(game).toEqual(await api.read(id, "legalMoves { description(language: FR) }", tokens.blue));
  });

  it("gives up when its time is spent, and at once on an address that is not the API", async () => {
    const link = await flakyLink(api.url);
    link.faults.push(404, ...Array(20).fill(502));
    const client = createClient({ url: `${link.url}?token=secret`, retryForMs: 300 });
    const { message } = await failure(client.request(RULESETS));
    expect(message).toBe(
      `${link.url} answered with HTTP 404 and no GraphQL. Is it the server's /graphql address?`,
    );
    expect(await failure(client.request(RULESETS))).toMatchObject({
      code: "NETWORK_ERROR",
      details: { status: 502 },
    });
  });

  it("refuses bad options and documents by name", async () => {
    expect(() => createClient({ url: "localhost:4000" })).toThrow(/^url: /);
    expect(() => createClient({ url: api.url, token: "abc\n" })).toThrow(/^token: /);
    const client = createClient({ url: api.url });
    await expect(client.request(EVENTS, { id: "a" })).rejects.toThrow("subscribe()");
    await expect(client.subscribe(RULESETS).next()).rejects.toThrow("request()");
    await expect(client.request("{ rulesets {")).rejects.toMatchObject({ code: "BAD_INPUT" });
  });

  it("imports nothing else of the package, and for browsers nothing of Node", () => {
    const { metafile } = buildSync({
      entryPoints: ["src/client/browser.ts"],
      bundle: true,
      write: false,
      metafile: true,
    });
    expect(
      Object.keys(metafile.inputs).filter((path) => !/^src\/client\/|node_modules\//.test(path)),
    ).toEqual([]);
  });
});
