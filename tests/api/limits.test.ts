import { once } from "node:events";
import { request } from "node:http";
import { getIntrospectionQuery } from "graphql";
import { auditServer } from "graphql-http";
import { createClient } from "graphql-ws";
import fetch from "node-fetch";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { collect, useServer } from "../support/server.js";
import { CLOSE_DUEL, STRAIGHT } from "./duel.js";

const api = useServer({ limits: { subscriptions: 3, slowSubscriberMs: 500 } });
const WATCH = "subscription ($id: ID!, $after: Int) { gameEvents(gameId: $id, after: $after) { sequence } }";
const repeat = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join(" ");
const openSubscriptions = async () =>
  Number(/^sandtable_subscriptions (\d+)/m.exec(await (await fetch(new URL("/metrics", api.url))).text())[1]);
const waitForSubscriptions = (count) => expect.poll(openSubscriptions, { timeout: 30_000 }).toBe(count);

function socketClient(connectionParams) {
  const client = createClient({
    url: api.url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams,
    retryAttempts: 0,
    lazy: false,
    onNonLazyError: () => undefined,
  });
  onTestFinished(() => client.dispose());
  return client;
}

test("every MUST and SHOULD audit of graphql-http passes", async () => {
  const results = await auditServer({ url: api.url });
  expect(results.length).toBeGreaterThan(50);
  expect(
    results.filter(({ status }) => status === "error" || status === "warn").map(({ name }) => name),
  ).toEqual([]);
});

test("introspection is within the limits", async () => {
  expect((await api.ask(getIntrospectionQuery({ oneOf: true }))).types.length).toBeGreaterThan(50);
});

const fragmentBomb = `{ game(id: "x") { ...f0 } } ${repeat(15, (n) => `fragment f${n} on GameView { a: viewedBy { ...f${n + 1} } b: viewedBy { ...f${n + 1} } }`)} fragment f15 on GameView { svg }`;

test.each([
  ["queryTokens", `{ gamesWaiting(tokens: [${repeat(11_000, () => '"x"')}]) { id } }`],
  ["queryDepth", `{ game(id: "x") { ${"viewedBy { ".repeat(25)} key ${"} ".repeat(25)} } }`],
  ["aliases", `{ ${repeat(201, (n) => `a${n}: __typename`)} }`],
  ["introspectionAliases", `{ ${repeat(4, (n) => `a${n}: __schema { types { name } }`)} }`],
  ["repeatedFields", `{ ${repeat(301, () => "__typename")} }`],
  ["queryCost", fragmentBomb],
  ["pageSize", "{ games(first: 101) { nextCursor } }"],
])("past %s, the refusal names it", async (limit, query) => {
  expect(await api.refusal(query)).toMatchObject({ code: "LIMIT_EXCEEDED", limit });
});

test("a query's cost counts its variables", async () => {
  const query = "query ($first: Int!) { games(first: $first) { games { a: svg b: svg c: svg } } }";
  expect((await api.send(query, { first: 5 })).errors).toBeUndefined();
  expect(await api.refusal(query, { first: 100 })).toMatchObject({ limit: "queryCost" });
});

test("a scenario that is too large, or long and wrong, is refused with its cause", async () => {
  const CREATE = "mutation ($text: String!) { createGame(input: { scenarioText: $text }) { game { id } } }";
  const padding = (characters) => `\n#${"-".repeat(characters)}`;
  expect((await api.refusal(CREATE, { text: CLOSE_DUEL + padding(1_000_000) })).code).toBe("LIMIT_EXCEEDED");
  expect(
    await api.refusal(CREATE, { text: CLOSE_DUEL.replace("radius: 8", "radius: 0") + padding(9000) }),
  ).toMatchObject({
    code: "BAD_INPUT",
    faults: [{ line: 3, field: "board.radius" }],
  });
  expect((await api.send(CREATE, { text: CLOSE_DUEL + padding(9000) })).errors).toBeUndefined();
});

describe("graphql-ws", () => {
  test("plays and follows a game with the connection's token, or an operation's own", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    const client = socketClient({ Authorization: `Bearer ${tokens.blue}` });
    const events = client.iterate({ query: WATCH, variables: { id } });
    const move = async (extensions) => {
      const query = "mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { game { version } } }";
      return (
        await collect(
          client.iterate({ query, variables: { input: { gameId: id, ...STRAIGHT } }, extensions }),
        )
      )[0];
    };
    expect((await move()).data.submitMove.game.version).toBe(1);
    expect((await events.next()).value.data.gameEvents.sequence).toBe(1);
    expect((await move()).errors[0].extensions.code).toBe("NOT_YOUR_TURN");
    expect((await move({ authorization: `Bearer ${tokens.red}` })).data.submitMove.game.version).toBe(2);
    await events.return();
    await waitForSubscriptions(0);
  });

  test("is under the same limits and origins", async () => {
    const client = socketClient();
    const errorOf = (query) =>
      collect(client.iterate({ query })).then(
        ([{ errors }]) => errors[0],
        ([error]) => error,
      );
    expect((await errorOf(fragmentBomb)).extensions).toEqual({ code: "LIMIT_EXCEEDED", limit: "queryCost" });
    expect((await errorOf(`{ ${repeat(201, (n) => `a${n}: __typename`)} }`)).extensions.limit).toBe(
      "aliases",
    );
    for (const query of ["{", "{ nothing }"])
      expect((await errorOf(query)).extensions.code).toBe("BAD_INPUT");
    const odd = client.iterate({ query: "{ __typename }", extensions: { authorization: { toString: 1 } } });
    expect(await collect(odd)).toEqual([{ data: { __typename: "Query" } }]);
    const foreign = new WebSocket(api.url.replace("http", "ws"), "graphql-transport-ws", {
      origin: "https://elsewhere.example",
    });
    expect((await once(foreign, "error"))[0].message).toMatch(/403/);
  });
});

describe("subscriptions", () => {
  test("are limited in number over both transports, and freed when their readers leave", async () => {
    const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
    await api.move(id, tokens.blue, STRAIGHT);
    const streams = [
      api.subscribe(WATCH, { id }),
      api.subscribe(WATCH, { id }),
      socketClient().iterate({ query: WATCH, variables: { id } }),
    ];
    for (const stream of streams) await stream.next();
    expect((await collect(api.subscribe(WATCH, { id })))[0].errors[0].extensions).toMatchObject({
      limit: "subscriptions",
    });
    for (const stream of streams) await stream.return();
    await waitForSubscriptions(0);
  });

  test("one that reads nothing is dropped, and can resume", async () => {
    const bots = ["blue", "red"].map((seat) => ({ seat, bot: "random" }));
    const { id } = await api.createGame({ scenario: "dogfight/duel", seed: "slow", bots });
    const whole = await collect(api.subscribe(WATCH, { id }));
    await waitForSubscriptions(0);
    // A long alias makes each message large enough to fill the connection's buffers.
    const query = `subscription { gameEvents(gameId: "${id}") { ${"x".repeat(1_000_000)}: sequence } }`;
    const stalled = request(api.url, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "text/event-stream" },
    });
    const [response] = await once(stalled.end(JSON.stringify({ query })), "response");
    await waitForSubscriptions(0);
    await expect(collect(response)).rejects.toThrow(/aborted|ECONNRESET/);
    expect(await collect(api.subscribe(WATCH, { id, after: 2 }))).toEqual(whole.slice(2));
  });
});
