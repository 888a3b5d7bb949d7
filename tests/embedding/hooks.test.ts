import fetch from "node-fetch";
import { beforeAll, expect, test } from "vitest";
import { Api, collect } from "../support/server.js";
import { listen, overWebSocket, useHandlers } from "./support.js";

const open = useHandlers();
const KEY = "the-key-of-the-club-itself";
const FRONTEND = "https://play.example.org";
const CREATE = `mutation { createGame(input: { scenario: "dogfight/duel" }) { game { version } } }`;
const ADA = { cookie: "member=ada" };
const faults = [];
let onEvent = () => undefined;
let sandtable;

async function player({ headers }, connectionParams) {
  const id = connectionParams?.member ?? /member=(\w+)/.exec(headers.cookie ?? headers.authorization)?.[1];
  if (id === "broken") throw new Error("The sessions are down");
  return id === "odd" ? { id: 7 } : id && { id };
}

beforeAll(async () => {
  sandtable = await open({
    path: "/",
    apiKeys: [{ name: "players", key: KEY }],
    corsOrigin: [FRONTEND, "*"],
    player,
    onEvent: (event) => onEvent(event),
    onError(error) {
      faults.push(error.message);
    },
  });
});

async function serve(handler = sandtable) {
  const { server, origin } = await listen(handler.handle);
  handler.attach(server);
  const url = `${origin}/graphql`;
  return { origin, url, as: (headers) => new Api(url, headers) };
}

const codeOf = ({ errors }) => errors?.[0].extensions.code ?? "OK";

test("a login counts only from the application's own pages and the origins that it names", async () => {
  const { origin, url, as } = await serve();
  for (const [headers, code] of [
    [{}, "UNAUTHENTICATED"],
    [ADA, "OK"],
    [{ authorization: "Bearer member=ada" }, "OK"],
    [{ ...ADA, origin }, "OK"],
    [{ ...ADA, origin, "sec-fetch-site": "same-origin" }, "OK"],
    [{ ...ADA, origin: FRONTEND, "sec-fetch-site": "cross-site" }, "OK"],
    [{ ...ADA, origin: "https://example.net" }, "UNAUTHENTICATED"],
    [{ ...ADA, origin: "http://127.0.0.1:1" }, "UNAUTHENTICATED"],
    [{ ...ADA, origin: "null" }, "UNAUTHENTICATED"],
    [{ ...ADA, "sec-fetch-site": "same-site" }, "UNAUTHENTICATED"],
  ]) {
    const answers = [await as(headers).send(CREATE), await overWebSocket(url, CREATE, headers)];
    expect([headers, ...answers.map(codeOf)]).toEqual([headers, code, code]);
  }
  expect(codeOf(await overWebSocket(url, CREATE, {}, { member: "ada" }))).toBe("OK");

  for (const [origin, allowed] of [
    [FRONTEND, "true"],
    ["https://example.net", null],
  ]) {
    const preflight = await fetch(url, { method: "OPTIONS", headers: { origin } });
    for (const { headers } of [preflight, await as({ origin }).post(CREATE)])
      expect([
        headers.get("access-control-allow-origin"),
        headers.get("access-control-allow-credentials"),
      ]).toEqual([origin, allowed]);
  }
});

test("a player creates games on the quota of the key `players`, and has none of its other rights", async () => {
  const { origin, as } = await serve();
  const [ada, club] = [as(ADA), as({ "x-api-key": KEY })];
  const stored = async () => (await club.ask("{ usage { storedGames } }")).storedGames;
  const before = await stored();
  const { id, tokens } = await ada.createGame({ scenario: "dogfight/duel", private: true });
  expect(await stored()).toBe(before + 1);
  expect(await ada.read(id, "version", tokens.blue)).toEqual({ version: 0 });

  const start = `mutation { startSimulation(input: { from: { gameId: "${id}" }, games: 1 }) { id } }`;
  const run = await club.ask(start, {}, tokens.umpire);
  await collect(club.subscribe(`subscription { simulationProgress(id: "${run.id}") { status } }`));
  for (const query of [
    start,
    `{ simulation(id: "${run.id}") { status } }`,
    `mutation { deleteSimulation(id: "${run.id}") }`,
    "{ savedScenarios { __typename } }",
  ])
    expect((await ada.refusal(query)).code).toMatch(/UNAUTHENTICATED|FORBIDDEN|NOT_FOUND/);
  expect((await fetch(`${origin}/metrics`, { headers: ADA })).status).toBe(401);
});

test("a login's game is the same object in a list as by its id, as a client's cache needs", async () => {
  const { as } = await serve();
  const { id } = await as(ADA).createGame({ scenario: "dogfight/duel", playAs: "red" });
  const query = `{ game(id: "${id}") { id viewerSeat } games(first: 1) { games { id viewerSeat } } }`;
  for (const [cookie, viewerSeat] of [
    [ADA.cookie, "red"],
    ["member=bob", null],
  ]) {
    const game = { id, viewerSeat };
    expect((await as({ cookie }).send(query)).data).toEqual({ game, games: { games: [game] } });
  }
});

test("with a login and no keys, a visitor creates nothing, and any host name is served", async () => {
  const { as } = await serve(await open({ path: "/", player }));
  expect(codeOf(await as({}).send(CREATE))).toBe("UNAUTHENTICATED");
  expect(codeOf(await as({ ...ADA, host: "club.example.org" }).send(CREATE))).toBe("OK");
});

test("a login that fails is the application's fault, and lets nobody in", async () => {
  const { url, as } = await serve();
  for (const cookie of ["member=broken", "member=odd"]) {
    for (const answer of [await as({ cookie }).send(CREATE), await overWebSocket(url, CREATE, { cookie })]) {
      expect(codeOf(answer)).toBe("INTERNAL_SERVER_ERROR");
      expect(JSON.stringify(answer)).not.toContain("sessions");
    }
  }
  expect(faults.splice(0).join()).toMatch(/sessions are down.*player hook must give/s);
});

test("a hook for events that spoils them, throws or never ends harms no game", async () => {
  const ada = (await serve()).as(ADA);
  const { id, tokens } = await ada.createGame({ scenario: "dogfight/duel", seed: "1" });
  const heard = [];
  const harms = [
    () => new Promise(() => undefined),
    () => {
      throw new Error("No mail today");
    },
  ];
  for (const [turn, harm] of harms.entries()) {
    onEvent = ({ gameId, event }) => {
      heard.push([gameId, event.type]);
      event.type = "Spoilt";
      return harm();
    };
    const [seat] = (await ada.read(id, "toAct", tokens.umpire)).toAct;
    expect((await ada.move(id, tokens[seat], { move: { action: 24 } })).game.version).toBe(turn + 1);
  }
  const { events } = await ada.read(id, "events { __typename version }", tokens.umpire);
  expect(heard).toEqual(
    events.filter(({ version }) => version > 0).map(({ __typename }) => [id, __typename]),
  );
  expect(new Set(faults.splice(0))).toEqual(new Set(["No mail today"]));
});
