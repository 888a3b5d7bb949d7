import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import fetch from "node-fetch";
import { describe, expect, test } from "vitest";
import { startServer } from "../../src/server/server.js";
import { Api, CLI, collect, temporaryFolder, useServer } from "../support/server.js";
import { STRAIGHT } from "./duel.js";

const key = (name, quotas = {}) => ({ name, key: `${name}-0123456789abcdef`, ...quotas });
const KEYS = [
  key("alpha"),
  key("beta"),
  key("small", { storedGames: 2 }),
  key("slow", { requestsPerMinute: 3 }),
];
const api = useServer({ apiKeys: KEYS, corsOrigin: ["https://club.example"] });
const folder = temporaryFolder();
const as = (name) => new Api(api.url, { "x-api-key": key(name).key });
const CREATE = 'mutation { createGame(input: { scenario: "dogfight/duel" }) { game { id } } }';
const START =
  'mutation ($games: Int!, $bots: [String!]) { startSimulation(input: { scenario: "dogfight/duel", games: $games, bots: $bots }) { id } }';
const URL_TOKEN =
  "mutation ($id: ID!, $seconds: Int! = 60) { createUrlToken(gameId: $id, seconds: $seconds) { token } }";
const WATCH = "subscription ($id: ID!) { gameEvents(gameId: $id) { sequence } }";
const route = (path) => new URL(path, api.url);

describe("API keys", () => {
  test("are needed to create games and start runs, and not to play or read", async () => {
    expect((await api.refusal(CREATE)).code).toBe("UNAUTHENTICATED");
    expect((await api.refusal(START, { games: 1 })).code).toBe("UNAUTHENTICATED");
    expect((await as("unknown").post(CREATE)).status).toBe(401);
    const { id, tokens } = await as("alpha").createGame({ scenario: "dogfight/duel" });
    expect((await api.move(id, tokens.blue, STRAIGHT)).game.version).toBe(1);
  });

  test("keep only so many games, however the requests race", async () => {
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => as("small").send(CREATE)));
    const created = answers.flatMap(({ data }) => data?.createGame.game ?? []);
    expect(created).toHaveLength(2);
    expect(await as("small").refusal(CREATE)).toMatchObject({ code: "LIMIT_EXCEEDED", limit: "storedGames" });
    await as("small").ask("mutation ($id: ID!) { deleteGame(id: $id) }", created[0]);
    expect(await as("small").ask("{ usage { storedGames storedGamesQuota } }")).toEqual({
      storedGames: 1,
      storedGamesQuota: 2,
    });
  });

  test("have a request rate of their own", async () => {
    for (let request = 0; request < 3; request++) await as("slow").ask("{ __typename }");
    const refused = await as("slow").post("{ __typename }");
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
    expect((await refused.json()).errors[0].extensions.code).toBe("RATE_LIMITED");
    expect(await as("alpha").ask("{ __typename }")).toBe("Query");
  });

  test("alone may stop or delete the runs that they started", async () => {
    const run = await as("alpha").ask(START, { games: 500_000_000 });
    const CANCEL = "mutation ($id: ID!) { cancelSimulation(id: $id) { status } }";
    const DELETE = "mutation ($id: ID!) { deleteSimulation(id: $id) }";
    for (const operation of [CANCEL, DELETE]) {
      expect((await api.refusal(operation, run)).code).toBe("UNAUTHENTICATED");
      expect((await as("beta").refusal(operation, run)).code).toBe("FORBIDDEN");
    }
    expect((await as("alpha").ask(CANCEL, run)).status).toBe("CANCELLED");
    await as("alpha").ask(DELETE, run);
    expect(await api.ask("query ($id: ID!) { simulation(id: $id) { id } }", run)).toBeNull();
  });

  test("are asked for before it listens beyond loopback", async () => {
    await expect(startServer({ host: "0.0.0.0", port: 0, db: join(folder, "never.db") })).rejects.toThrow(
      /--allow-anyone/,
    );
  });
});

test("a private game is found only with one of its tokens or its creator's key", async () => {
  const { game, spectatorToken } = await as("alpha").ask(
    'mutation { createGame(input: { scenario: "dogfight/duel", private: true }) { game { id } spectatorToken } }',
  );
  const other = await as("beta").createGame({ scenario: "dogfight/duel" });
  const isListedFor = async (caller) =>
    (await caller.ask("{ games(first: 100) { games { id } } }")).games.some(({ id }) => id === game.id);
  for (const token of [undefined, other.tokens.blue])
    expect(await as("beta").read(game.id, "id", token)).toBeNull();
  expect((await fetch(route(`/games/${game.id}.svg`))).status).toBe(404);
  expect([await isListedFor(api), await isListedFor(as("beta")), await isListedFor(as("alpha"))]).toEqual([
    false,
    false,
    true,
  ]);
  expect(await api.read(game.id, "viewerSeat private", spectatorToken)).toEqual({
    viewerSeat: null,
    private: true,
  });
});

describe("tokens", () => {
  test("reissuing a seat's ends all that the old one could do", async () => {
    const { id, tokens } = await as("alpha").createGame({ scenario: "dogfight/sweep" });
    const REISSUE = 'mutation ($id: ID!) { reissueSeatToken(gameId: $id, seat: "blue") { token } }';
    await api.move(id, tokens.blue, STRAIGHT);
    const url = await api.ask(URL_TOKEN, { id }, tokens.blue);
    const stream = api.subscribe(WATCH, { id }, tokens.blue);
    await stream.next();
    expect((await api.refusal(REISSUE, { id }, tokens.red)).code).toBe("FORBIDDEN");
    const { token } = await api.ask(REISSUE, { id }, tokens.umpire);
    expect((await collect(stream)).map(({ errors }) => errors[0].extensions.code)).toEqual([
      "UNAUTHENTICATED",
    ]);
    expect((await api.refusedMove(id, tokens.blue, STRAIGHT)).code).toBe("UNAUTHENTICATED");
    expect((await fetch(route(`/games/${id}.svg?token=${url.token}`))).status).toBe(401);
    expect((await api.move(id, token, STRAIGHT)).game.version).toBe(2);
    await api.ask(
      'mutation ($id: ID!) { revokeSeatToken(gameId: $id, seat: "blue") }',
      { id },
      tokens.umpire,
    );
    expect((await api.refusedMove(id, token, STRAIGHT)).code).toBe("UNAUTHENTICATED");
  });

  test("a URL token shows pictures and streams, changes nothing, and expires", async () => {
    const { id, tokens } = await as("alpha").createGame({ scenario: "dogfight/sweep", private: true });
    await api.move(id, tokens.blue, STRAIGHT);
    const { token } = await api.ask(URL_TOKEN, { id }, tokens.blue);
    const picture = await fetch(route(`/games/${id}.svg?token=${token}&version=0`));
    expect(await picture.text()).toBe((await api.read(id, "at(version: 0) { svg }", tokens.blue)).at.svg);

    const query = new URLSearchParams({
      token,
      query: `subscription { gameEvents(gameId: "${id}") { sequence } }`,
    });
    const stream = await fetch(route(`/graphql?${query}`), { headers: { accept: "text/event-stream" } });
    for await (const line of createInterface(stream.body)) if (line.includes('"sequence":1')) break;
    stream.body.destroy();

    expect((await api.refusedMove(id, token, STRAIGHT)).code).toBe("FORBIDDEN");
    expect((await api.refusal(URL_TOKEN, { id }, token)).code).toBe("FORBIDDEN");
    expect((await fetch(route(`/games/${id}.svg?token=${tokens.blue}`))).status).toBe(401);
    const brief = await api.ask(URL_TOKEN, { id, seconds: 1 }, tokens.blue);
    await expect
      .poll(async () => (await fetch(route(`/games/${id}.svg?token=${brief.token}`))).status, {
        timeout: 10_000,
        interval: 250,
      })
      .toBe(401);
  });
});

test("an allow-list of origins replaces loopback's", async () => {
  const allowed = async (origin) =>
    (await api.post("{ __typename }", {}, null, { headers: { origin } })).headers.get(
      "access-control-allow-origin",
    );
  expect([await allowed("https://club.example"), await allowed("http://localhost:5173")]).toEqual([
    "https://club.example",
    null,
  ]);
});

test("behind a trusted proxy, each address has its own request rate", async () => {
  const limits = { requestsPerMinute: 2 };
  const server = await startServer({ port: 0, db: join(folder, "proxy.db"), trustProxy: true, limits });
  const statuses = [];
  // Only the last entry is the proxy's own.
  for (const forwarded of ["192.0.2.1", "forged, 192.0.2.1", "192.0.2.2, 192.0.2.1", "192.0.2.2"])
    statuses.push(
      (await new Api(server.url, { "x-forwarded-for": forwarded }).post("{ __typename }")).status,
    );
  await server.close();
  expect(statuses).toEqual([200, 200, 429, 200]);
});

test("probes are open, and metrics need a key", async () => {
  for (const path of ["/health", "/ready"]) expect((await fetch(route(path))).status).toBe(200);
  expect((await fetch(route("/metrics"))).status).toBe(401);
  const metrics = await (
    await fetch(route("/metrics"), { headers: { "x-api-key": key("alpha").key } })
  ).text();
  expect(metrics).toMatch(/^sandtable_operation_seconds_count\{type="mutation"\} [1-9]/m);
  expect(metrics).toMatch(/^sandtable_errors_total\{code="UNAUTHENTICATED"\} [1-9]/m);
});

test("settings come from the environment, the log holds no secret, and SIGTERM stops it cleanly", async () => {
  writeFileSync(join(folder, "keys.yaml"), `- { name: alpha, key: ${key("alpha").key} }`);
  const settings = {
    PORT: "0",
    DB: join(folder, "log.db"),
    KEYS: join(folder, "keys.yaml"),
    LOG_LEVEL: "debug",
    TRUST_PROXY: "false",
  };
  const env = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [`SANDTABLE_${name}`, value]),
  );
  const child = spawn(process.execPath, [CLI, "serve"], { env, timeout: 50_000 });
  const log = text(child.stderr);
  const own = new Api((await once(createInterface(child.stdout), "line"))[0], {
    "x-api-key": key("alpha").key,
  });
  const { id, tokens } = await own.createGame({ scenario: "dogfight/duel" });
  const { token } = await own.ask(URL_TOKEN, { id }, tokens.blue);
  await fetch(new URL(`/games/${id}.svg?token=${token}`, own.url));
  await own
    .post(WATCH, { id }, token, { headers: { accept: "text/event-stream" } })
    .then(({ body }) => body.on("error", () => undefined));
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
  const lines = (await log)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ path }) => path)).toContain(`/games/${id}.svg`);
  expect(lines.at(-1).msg).toBe("stopped");
  for (const secret of [token, key("alpha").key, ...Object.values(tokens)])
    expect(await log).not.toContain(secret);
});
