import { DatabaseSync } from "@photostructure/sqlite";
import fetch from "node-fetch";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { replayGame } from "../../src/simulation/runs/replay.js";
import { LogStore } from "../../src/store/log-store.js";
import { finishedGame } from "../support/any-game.js";
import { collect, useServer } from "../support/server.js";
import { FRONT, ServedCampaign } from "./campaign-support.js";
import { STRAIGHT } from "./duel.js";

const api = useServer({ limits: { bodyBytes: 20_000, importBytes: 2_000_000, answerCharacters: 3_000_000 } });
const SOURCE = { scenarioText: JSON.stringify({ ...FRONT, days: 40 }) };
const IMPORT =
  "mutation ($file: String!) { importGame(file: $file, private: false) { game { id } umpireToken } }";
const FORK =
  "mutation ($from: PositionInput!) { forkGame(input: { from: $from }) { game { id } umpireToken } }";
const TRUTH =
  "state { ... on CampaignState { time truth { formations { id: key infantry point { x y } } } } }";
const aliases = (count, field) => Array.from({ length: count }, (_, n) => `a${n}: ${field}`).join(" ");
let file;
let game;

function inDatabase(use) {
  const db = new DatabaseSync(api.db);
  db.exec("pragma busy_timeout = 5000");
  try {
    return use(db);
  } finally {
    db.close();
  }
}

const rowCounts = () =>
  inDatabase((db) =>
    db.prepare("select (select count(*) from games) a, (select count(*) from entries) b").get(),
  );

async function imported() {
  const { game, umpireToken } = await api.ask(IMPORT, { file });
  return { id: game.id, token: umpireToken };
}

beforeAll(async () => {
  const { id, token } = await finishedGame(api, SOURCE, "random");
  file = (await api.read(id, "exportFile", token)).exportFile;
  game = await imported();
});

afterEach(() => vi.restoreAllMocks());

test("an answer's fields are in the order of the query, whichever is ready first", async () => {
  const fields = "first: at(version: 3) { svg } id events(first: 1) { sequence } status";
  expect(Object.keys(await api.read(game.id, fields, game.token))).toEqual([
    "first",
    "id",
    "events",
    "status",
  ]);
});

test("events read from the store, in pages or as a stream, are those that the library gives", async () => {
  const played = { ...SOURCE, seed: "whole", bots: ["random", "random"], game: 0 };
  const expected = (await replayGame({ ...played, viewer: "Red" })).events.map(
    ({ description }) => description,
  );
  expect(expected.length).toBeGreaterThan(300);
  const page = async (args) =>
    (await api.read(game.id, `viewedBy(seat: "Red") { events${args} { description } }`)).viewedBy.events.map(
      ({ description }) => description,
    );
  expect((await page("")).slice(0, -1)).toEqual(expected);
  expect(await page("(after: 17, first: 260)")).toEqual(expected.slice(17, 277));
  const { events } = await api.read(game.id, "events { sequence version description }", game.token);
  const follow = `subscription { gameEvents(gameId: "${game.id}") { sequence version description } }`;
  expect(await collect(api.subscribe(follow, {}, game.token))).toEqual(events);
});

test("a list of games reads no log until it is asked for something that only the log says", async () => {
  const reads = vi.spyOn(LogStore.prototype, "entriesAfter");
  const row =
    "id status createdAt private dice ruleset { id } scenario { name } seats { id: key bot } result { winner ending }";
  const [listed] = (await api.ask(`{ games(first: 1) { games { ${row} } } }`)).games;
  expect(reads).not.toHaveBeenCalled();
  expect(listed).toEqual(await api.read(listed.id, row));
  const log = `version toAct eventCount paused luck { actual } ${TRUTH}`;
  expect((await api.ask(`{ games(first: 1) { games { ${log} } } }`)).games).toEqual([
    await api.read(listed.id, log),
  ]);
});

describe("a spectator of a campaign", () => {
  test("reads, draws and forks its middle once it is over", async () => {
    const { version } = await api.read(game.id, "version", game.token);
    const middle = `version at(version: ${version >> 1}) { svg ${TRUTH} }`;
    const { at } = await api.read(game.id, middle, game.token);
    expect(await api.read(game.id, middle)).toEqual({ version, at });
    const picture = await fetch(new URL(`/games/${game.id}.svg?version=${version >> 1}`, api.url));
    expect(await picture.text()).toBe(at.svg);
    const fork = await api.ask(FORK, { from: { gameId: game.id, version: version >> 1 } });
    expect((await api.read(fork.game.id, TRUTH, fork.umpireToken)).state).toEqual(at.state);
  });

  test("sees nothing of it before, and keeps his place in its events afterwards", async () => {
    const live = await ServedCampaign.create(api);
    await live.order("Blue", { kind: "WAIT", minutes: 60 });
    await live.act("umpire", "pauseGame");
    const fields =
      "version events { sequence version } at(version: 1) { state { ... on CampaignState { truth { __typename } } } }";
    expect(await live.read(null, fields)).toEqual({
      version: 1,
      events: [{ sequence: 1, version: 1 }],
      at: { state: { truth: null } },
    });
    await live.act("Red", "resign");
    expect(await live.read(null, "version events(after: 1) { __typename sequence version }")).toEqual({
      version: 3,
      events: [{ __typename: "GameEnded", sequence: 2, version: 3 }],
    });
  });
});

describe("an answer", () => {
  test("is charged for the events that it really holds", async () => {
    const pages = `{ game(id: "$id") { ${aliases(150, "events { sequence }")} } }`;
    const duel = await api.createGame({ scenario: "dogfight/duel" });
    await api.move(duel.id, duel.tokens.blue, STRAIGHT);
    expect((await api.send(pages.replace("$id", duel.id))).errors).toBeUndefined();
    expect(await api.refusal(pages.replace("$id", game.id), {}, game.token)).toMatchObject({
      limit: "queryCost",
    });
  });

  test("that is long arrives whole, with its errors, by either path", async () => {
    const { exportFile } = await api.read(game.id, "exportFile");
    const query = `{ game(id: "${game.id}") { ${aliases(5, "exportFile")} } scenario(id: "none") { id } b: game(id: "${game.id}") { at(version: -1) { key } } }`;
    for (const _ of ["through Yoga", "directly"]) {
      const { data, errors } = await api.send(query);
      expect(JSON.stringify(data).length).toBeGreaterThan(500_000);
      expect(Object.values(data.game)).toEqual(Array(5).fill(exportFile));
      expect(errors.map(({ extensions }) => extensions.code)).toEqual(["BAD_INPUT"]);
    }
  });

  test.each([
    ["answerCharacters", `events { ${"x".repeat(10_000)}: sequence }`],
    ["aliasLength", `events { ${"x".repeat(10_000)}: __typename }`],
  ])("cannot be swollen by an alias (%s)", async (limit, fields) => {
    expect(await api.refusal(`{ game(id: "${game.id}") { ${fields} } }`, {}, game.token)).toMatchObject({
      limit,
    });
  });
});

test("only a game file may pass bodyBytes, and it may not pass importBytes", async () => {
  expect(file.length).toBeGreaterThan(20_000);
  expect(await api.refusal(IMPORT, { file: "x".repeat(20_000) })).toMatchObject({ limit: "bodyBytes" });
  expect(await api.refusal(IMPORT, { file: file + " ".repeat(2_000_000) })).toMatchObject({
    limit: "importBytes",
  });
  const many = { file: "sandtable-game", more: Array(130_000).fill(0) };
  expect(await api.refusal(IMPORT, many)).toMatchObject({ limit: "variableValues" });
});

describe("a game that is stored a part at a time", () => {
  test("leaves nothing behind if its file is wrong in the middle", async () => {
    const before = rowCounts();
    const altered = JSON.parse(file);
    const middle = altered.log.length >> 1;
    altered.log[middle].digest = "0".repeat(32);
    expect((await api.refusal(IMPORT, { file: JSON.stringify(altered) })).message).toContain(
      `log[${middle}]: digest`,
    );
    expect(rowCounts()).toEqual(before);
  });

  test("is deleted whole", async () => {
    const before = rowCounts();
    const { id, token } = await imported();
    expect(rowCounts().b - before.b).toBeGreaterThan(500);
    await api.ask(`mutation { deleteGame(id: "${id}") }`, {}, token);
    expect(rowCounts()).toEqual(before);
  });

  test("cannot be found if its server died, and is cleared away an hour later", async () => {
    const before = rowCounts();
    const { id, token } = await imported();
    inDatabase((db) => db.prepare("update games set status = 'PARTIAL' where id = ?").run(id));
    expect(await api.read(id, "id", token)).toBeNull();
    expect((await api.ask("{ games { games { id } } }")).games).not.toContainEqual({ id });
    const next = await imported();
    expect(rowCounts().a).toBe(before.a + 2);
    await api.ask(`mutation { deleteGame(id: "${next.id}") }`, {}, next.token);
    // Its age is read from its id, and ids never go back: another test may have set the clock ahead.
    vi.spyOn(Date, "now").mockReturnValue(Number.parseInt(id.slice(0, 12), 16) + 3_700_000);
    await api.refusal(IMPORT, { file: file.replace(/"digest":"\w/, '"digest":"g') });
    expect(rowCounts()).toEqual(before);
  });
});
