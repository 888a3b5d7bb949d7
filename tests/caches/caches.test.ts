// What a client with a normalising cache shows must be what the server sent, whatever else it has read since.
import { isObjectType } from "graphql";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { finish, playSome } from "../support/any-game.js";
import { collect, temporaryFolder, useServer } from "../support/server.js";
import { CLIENTS, compile } from "./clients.js";
import { allOf, schema } from "./selections.js";

const SCENARIOS = {
  dogfight: "dogfight/duel",
  airships: "airships/squadrons",
  fleet: "fleet/frigates",
  eagles: "eagles/rearguard",
  campaign: "campaign/adige",
};
const RULESETS = Object.keys(SCENARIOS);
const RUNS = {
  Simulation: "games: 2",
  Sweep: 'maxGames: 100, vary: [{ field: "turnLimit", values: ["1..2"] }]',
  Tournament: 'games: 2, entrants: ["a=random", "b=random"]',
};

// No frontend selects as much at once as these tests do.
const api = useServer({
  limits: { queryTokens: 100_000, repeatedFields: 5000, aliases: 5000, queryCost: 1e9 },
});
const folder = temporaryFolder();
const ofGame = (fields, more = "") => `query ($id: ID!${more}) { game(id: $id) ${fields} }`;
let operations;

beforeAll(() => {
  const texts = {
    play: "mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { __typename game { id version } } }",
    hindsight: ofGame(
      `{ __typename id hindsight(time: $time) ${allOf("CampaignHindsight")} }`,
      ", $time: String!",
    ),
    catalogue: `query { rulesets ${allOf("Ruleset")} }`,
    scenario: `query ($id: ID!) { scenario(id: $id) ${allOf("Scenario")} }`,
    saved: `query { savedScenarios ${allOf("SavedScenario")} }`,
    origin: ofGame(`{ __typename id ruleset ${allOf("Ruleset")} scenario ${allOf("Scenario")} }`),
    list: "query { games { __typename games { __typename id version status toAct viewerSeat viewerIsUmpire } } }",
  };
  for (const kind of Object.keys(RUNS))
    texts[kind] = `query ($id: ID!) { ${kind.toLowerCase()}(id: $id) ${allOf(kind)} }`;
  for (const ruleset of RULESETS) {
    const view = `{ __typename key version viewerSeat state ${allOf("GameState", ruleset)} }`;
    texts[ruleset] = ofGame(allOf("Game", ruleset));
    texts[`${ruleset}Views`] = ofGame(
      `{ __typename id at(version: 0) ${view} viewedBy(seat: $seat) ${view} }`,
      ", $seat: ID",
    );
    if (ruleset !== "campaign")
      texts[`${ruleset}Limits`] = ofGame(
        `{ __typename id limits(unit: $unit) ${allOf("UnitLimits", ruleset)} }`,
        ", $unit: ID!",
      );
  }
  operations = compile(texts, folder);
  // Graphcache remarks on each type that has no id.
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  return () => warn.mockRestore();
});

/** A client with an empty cache. `check` compares all that it has read with what the server last sent for it. */
function frontend(name, token) {
  const shown = new Map();
  let sent;
  const client = CLIENTS[name](api.url, async (url, options) => {
    const headers = { ...options.headers, ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(url, { ...options, headers });
    sent = await response.clone().json();
    return response;
  });
  return {
    play: (input) => client.run(operations.play, { input }),
    async read(key, variables = {}) {
      const data = await client.run(operations[key], variables);
      expect(sent.errors).toBeUndefined();
      shown.set(JSON.stringify([key, variables]), sent.data);
      return data;
    },
    async check() {
      for (const [asked, data] of shown) {
        const [key, variables] = JSON.parse(asked);
        expect(await client.cached(operations[key], variables), asked).toEqual(data);
      }
    },
  };
}

const eachClient = test.each(Object.keys(CLIENTS));

test("only these types have an id, and the tests below read each by every way to it", () => {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  const identified = types.filter((type) => "id" in type.getFields() || "_id" in type.getFields());
  expect(identified.map(String).sort()).toEqual(
    ["Game", "Ruleset", "Scenario", "SavedScenario", ...Object.keys(RUNS)].sort(),
  );
});

describe.each(RULESETS)("%s", (ruleset) => {
  const create = () => api.createGame({ scenario: SCENARIOS[ruleset], seed: "caches" });
  let played;
  let fresh;
  beforeAll(async () => {
    [played, fresh] = [await create(), await create()];
    await playSome(api, played, 4);
  });

  eachClient("%s keeps apart units, games, versions and viewers", async (name) => {
    const umpire = frontend(name, played.tokens.umpire);
    const { game } = await umpire.read(ruleset, { id: played.id });
    expect(game.version).toBeGreaterThan(0);
    for (const { key } of game.seats.slice(0, 2))
      await umpire.read(`${ruleset}Views`, { id: played.id, seat: key });
    if (ruleset !== "campaign" && game.actingUnit)
      await umpire.read(`${ruleset}Limits`, { id: played.id, unit: game.actingUnit });
    await umpire.read("list");
    await umpire.check();

    const spectator = frontend(name);
    for (const { id } of [played, fresh]) await spectator.read(ruleset, { id });
    await spectator.check();
  });

  eachClient("%s sends a legal move back as it read it, and then shows the new position", async (name) => {
    const { id, tokens } = await create();
    const [seat] = (await api.read(id, "toAct", tokens.umpire)).toAct;
    const player = frontend(name, tokens[seat]);
    const { game } = await player.read(ruleset, { id });
    const legal = game.legalMoves.at(-1);
    const move = Object.entries(legal).find(([field]) => /^move(Of|$)/.test(field))[1];
    expect(move).toHaveProperty("__typename");
    await player.play({ gameId: id, move: { [ruleset]: move } });
    expect((await player.read(ruleset, { id })).game.version).toBeGreaterThan(game.version);
    await player.check();
  });
});

eachClient("%s shows each commander his own false rumour in hindsight", async (name) => {
  const game = await api.createGame({ scenario: SCENARIOS.campaign, seed: "caches" });
  const { id, tokens } = game;
  const fields =
    "seats { key side } state { ... on CampaignState { time truth { formations { key side } } map { towns { key } } } }";
  const { seats, state } = await api.read(id, fields, tokens.umpire);
  const {
    time,
    truth: { formations },
  } = state;
  const formation = formations.find(({ side }) => side !== seats[0].side).key;
  const rumour = {
    commander: seats[0].key,
    formation,
    town: state.map.towns[0].key,
    infantry: 17_777,
    cavalry: 0,
  };
  const intervene = "mutation ($input: InterveneInput!) { intervene(input: $input) { __typename } }";
  await api.ask(intervene, { input: { gameId: id, act: { campaign: { rumour } } } }, tokens.umpire);
  await finish(api, game);

  const reader = frontend(name, tokens.umpire);
  const { commanders } = (await reader.read("hindsight", { id, time })).game.hindsight;
  const isMisled = (commander) => JSON.stringify(commander).includes(":17777");
  expect(commanders.map(isMisled)).toEqual(seats.map((_, seat) => seat === 0));
  await reader.check();
});

describe("what has an id", () => {
  const ids = {};
  beforeAll(async () => {
    const text = `${bundledScenarioText("dogfight/duel")}\n# A copy`;
    ids.saved = (
      await api.ask("mutation ($text: String!) { saveScenario(text: $text) { id } }", { text })
    ).id;
    const sources = [{ scenario: "dogfight/duel" }, { scenario: ids.saved }, { scenarioText: text }];
    ids.games = await Promise.all(sources.map(async (source) => (await api.createGame(source)).id));
    for (const [kind, settings] of Object.entries(RUNS)) {
      const start = `mutation { start${kind}(input: { scenario: "dogfight/duel", ${settings} }) { id } }`;
      ids[kind] = (await api.ask(start)).id;
      await collect(
        api.subscribe(`subscription { ${kind.toLowerCase()}Progress(id: "${ids[kind]}") { status } }`),
      );
    }
  });

  eachClient("is one object to %s, wherever it is met", async (name) => {
    const reader = frontend(name);
    await reader.read("catalogue");
    // Relay knows an object by its id alone, and a line of this list has its Scenario's: docs/client.md says so.
    if (!/relay/i.test(name)) await reader.read("saved");
    for (const id of ["dogfight/duel", ids.saved]) await reader.read("scenario", { id });
    for (const id of ids.games) await reader.read("origin", { id });
    for (const kind of Object.keys(RUNS)) await reader.read(kind, { id: ids[kind] });
    await reader.check();
  });
});
