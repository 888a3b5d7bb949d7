import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import express from "express";
import Fastify from "fastify";
import fetch from "node-fetch";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import WebSocket, { WebSocketServer } from "ws";
import { createHandler } from "../../src/server/index.js";
import { Api, collect } from "../support/server.js";
import { listen, overWebSocket, useHandlers } from "./support.js";

const open = useHandlers();
const PATH = "/club/war.games";
const JSON_TYPE = { "content-type": "application/json" };
let sandtable;
beforeAll(async () => {
  sandtable = await open({ path: PATH, allowAnyone: true, limits: { bodyBytes: 300_000 } });
});

const own = (_, response) => response.end("the application");
const inExpress = (...before) =>
  listen(
    express()
      .use(...before, sandtable.handle)
      .use(own),
  );
const APPLICATIONS = {
  "node:http": () =>
    listen((request, response) => sandtable.handle(request, response, () => own(request, response))),
  "Express, at its path": () => inExpress(PATH),
  "Express, after a JSON parser": () => inExpress(express.json({ limit: "1mb" })),
  "Express, after a raw parser": () => inExpress(express.raw({ type: "*/*", limit: "1mb" })),
  async Fastify() {
    const app = Fastify({ forceCloseConnections: true });
    app.addHook("onRequest", (request, reply, done) => sandtable.handle(request.raw, reply.raw, done));
    app.get("/*", async () => "the application");
    onTestFinished(() => app.close());
    return { server: app.server, origin: await app.listen({ host: "127.0.0.1", port: 0 }) };
  },
};

test.each(Object.keys(APPLICATIONS))("it serves beside the routes of %s", async (name) => {
  const { server, origin } = await APPLICATIONS[name]();
  sandtable.attach(server);
  const api = new Api(`${origin}${PATH}/graphql`);
  const get = async (path, headers) => (await fetch(origin + path, { headers })).text();
  for (const path of ["/graphql", "/health", `${PATH}/index.html`, `${PATH}x/graphql`])
    expect(await get(path)).toBe("the application");

  // The second time, the operation is known and goes around Yoga.
  await api.createGame({ scenario: "dogfight/duel" });
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
  await api.move(id, tokens.blue, { move: { action: 24 } });
  const events = `subscription { gameEvents(gameId: "${id}") { sequence } }`;
  expect((await api.subscribe(events).next()).value).toEqual({ sequence: 1 });
  expect((await overWebSocket(api.url, events)).data).toEqual({ gameEvents: { sequence: 1 } });
  expect(await get(`${PATH}/games/${id}.svg`)).toMatch(/^<svg/);
  expect(await get(`${PATH}/ready`)).toBe("ok\n");
  expect(await get(`${PATH}/graphql?query={__typename}`)).toBe('{"data":{"__typename":"Query"}}');

  expect(await api.ask("{ __typename }", { padding: "é".repeat(125_000) })).toBe("Query");
  expect(await api.refusal("{ __typename }", { padding: "é".repeat(150_000) })).toMatchObject({
    limit: "bodyBytes",
  });
  for (const body of ["", "[".repeat(20_000) + "]".repeat(20_000)]) {
    const { errors } = await (await fetch(api.url, { method: "POST", headers: JSON_TYPE, body })).json();
    expect(errors[0].extensions.code).toBe("BAD_INPUT");
  }
});

test("a parser neither lets a form in nor a packed body past the limit", async () => {
  const { origin } = await inExpress(express.urlencoded(), express.json({ limit: "1mb" }));
  const post = (headers, body) => fetch(`${origin}${PATH}/graphql`, { method: "POST", headers, body });
  expect((await post({}, new URLSearchParams({ query: "{ __typename }" }))).status).toBe(415);
  const long = JSON.stringify({ query: "{ __typename }", variables: { padding: "x".repeat(400_000) } });
  expect((await post({ ...JSON_TYPE, "content-encoding": "gzip" }, gzipSync(long))).status).toBe(413);
});

test("downloads and GraphiQL are under the path", async () => {
  const { origin } = await inExpress(PATH);
  const api = new Api(`${origin}${PATH}/graphql`);
  const { id } = await api.ask(
    `mutation { startSimulation(input: { scenario: "dogfight/duel", games: 3 }) { id } }`,
  );
  const progress = `subscription { simulationProgress(id: "${id}") { downloadUrl(format: CSV) } }`;
  const { downloadUrl } = (await collect(api.subscribe(progress))).at(-1);
  expect(downloadUrl).toBe(`${origin}${PATH}/simulations/${id}/games.csv`);
  expect((await (await fetch(downloadUrl)).text()).trim().split("\n")).toHaveLength(4);
  const page = await fetch(api.url, { headers: { accept: "text/html" } });
  expect(await page.text()).toContain("<title>Sandtable</title>");
});

test("two handlers share a server with its own WebSockets, and one closes alone", async () => {
  const signals = () => ["SIGINT", "SIGTERM"].map((signal) => process.listenerCount(signal));
  const before = signals();
  const second = await open({ path: "/second/", allowAnyone: true });
  const { server, origin } = await listen(express().use(sandtable.handle, second.handle, own));
  sandtable.attach(server);
  second.attach(server);
  const [first, other] = [PATH, "/second"].map((path) => new Api(`${origin}${path}/graphql`));
  const { id } = await other.createGame({ scenario: "dogfight/duel" });
  const read = `{ game(id: "${id}") { version } }`;
  expect((await overWebSocket(first.url, read)).data).toEqual({ game: null });
  expect((await overWebSocket(other.url, read)).data).toEqual({ game: { version: 0 } });

  const openChat = () => new WebSocket(`${origin.replace("http", "ws")}/chat`);
  expect((await once(openChat(), "error"))[0].message).toMatch(/404/);
  const chats = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    if (request.url === "/chat")
      chats.handleUpgrade(request, socket, head, (chat) => chat.on("message", (said) => chat.send(said)));
  });
  const chat = openChat();
  await once(chat, "open");

  const stream = await other.post(`subscription { gameEvents(gameId: "${id}") { sequence } }`, {}, null, {
    headers: { accept: "text/event-stream" },
  });
  const cut = expect(stream.text()).rejects.toThrow();
  const inFlight = request(other.url, { method: "POST", headers: JSON_TYPE });
  inFlight.write('{ "query": ');
  await once(server, "request");
  const closed = second.close();
  await cut;
  inFlight.end(`${JSON.stringify(read)} }`);
  expect(JSON.parse(await text((await once(inFlight, "response"))[0])).data.game).toEqual({ version: 0 });
  await closed;

  expect((await other.refusal(read)).code).toBe("UNAVAILABLE");
  expect((await fetch(`${origin}/second/ready`)).status).toBe(503);
  expect(await first.ask(read)).toBeNull();
  chat.send("still here");
  expect(String((await once(chat, "message"))[0])).toBe("still here");
  chat.close();
  expect(server.listenerCount("upgrade")).toBe(2);
  expect(signals()).toEqual(before);
});

test.each([
  [{ path: "/games" }, /player, apiKeys or allowAnyone/],
  [{ allowAnyone: true }, /^path/],
  [{ allowAnyone: true, path: "games" }, /^path/],
  [{ allowAnyone: true, path: "/:club/games" }, /^path/],
  [{ allowAnyone: true, path: "/a/../b" }, /^path/],
  [{ path: "/", player: "ada" }, /^player: must be a function/],
  [{ path: "/", allowAnyone: true, rulesets: ["./no-such-ruleset"] }, /Cannot load the ruleset/],
])("%j is refused", (options, message) => expect(createHandler(options)).rejects.toThrow(message));
