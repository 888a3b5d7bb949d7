// Whatever is made from a secret is as secret as its source: who made it, who asks, and what they get.
import fetch from "node-fetch";
import { beforeAll, describe, expect, test } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { finish } from "../support/any-game.js";
import { Maker } from "../support/maker.js";
import { Api, collect, useServer } from "../support/server.js";
import { FRONT } from "./campaign-support.js";
import { CLOSE_DUEL } from "./duel.js";

const KEYS = ["owner", "other"].map((name) => ({ name, key: `${name}-0123456789abcdef` }));
const OWN_CAMPAIGN = { scenarioText: JSON.stringify(FRONT) };
const OWN_DUEL = { scenarioText: CLOSE_DUEL };
const DUEL = { scenario: "dogfight/duel" };

/** The tokens are those of the row's source game, and go with another key than the owner's. */
const WHOLE_VIEW = ["umpire", "umpire by URL"];
const TOKENS = [...WHOLE_VIEW, "seat", "seat by URL", "spectator"];
const ALL = ["no key", "other key", "owner's key", "another game's umpire", ...TOKENS];
const OWNER = ["owner's key"];
const NOT_OF_THIS_GAME = ["another game's umpire", ...TOKENS];
/** A token that is sent for another game is refused, even where none is needed. */
const PUBLIC = ALL.filter((asker) => !NOT_OF_THIS_GAME.includes(asker));

const fromGame = (kind, make) => async (maker) => {
  const source = await make(maker);
  return { source, run: await maker.run(kind, source) };
};
const privateDuel = (maker) => maker.live({ ...DUEL, private: true });
const liveFleet = (maker) => maker.live({ scenario: "fleet/frigates" });

/** What is made; who gets all of it on a server with keys; and who does without keys, if that differs. */
const ROWS = [
  ...["Simulation", "Sweep", "Tournament"].flatMap((kind) => [
    [`a ${kind} of a bundled scenario`, async (m) => ({ run: await m.run(kind, DUEL) }), ALL],
    [
      `a ${kind} of a saved scenario`,
      async (m) => ({ run: await m.run(kind, await m.save(OWN_DUEL)) }),
      OWNER,
      ALL,
    ],
  ]),
  ["a run of scenarioText", async (m) => ({ run: await m.run("Simulation", OWN_CAMPAIGN) }), OWNER, ALL],
  [
    "a run of a bundled scenario's text",
    async (m) => ({ run: await m.run("Simulation", { scenarioText: bundledScenarioText("dogfight/duel") }) }),
    ALL,
  ],
  ...["Simulation", "Tournament"].flatMap((kind) => [
    [`a ${kind} from a public game with no fog`, fromGame(kind, (m) => m.live(OWN_DUEL)), ALL],
    [`a ${kind} from a private game with no fog`, fromGame(kind, privateDuel), [...OWNER, ...TOKENS]],
    [`a ${kind} from a public game under fog`, fromGame(kind, liveFleet), [...OWNER, ...WHOLE_VIEW]],
  ]),
  [
    "a run from a private game under fog",
    fromGame("Simulation", (m) => m.live(OWN_CAMPAIGN)),
    [...OWNER, ...WHOLE_VIEW],
  ],
  [
    "a run from a finished private game",
    fromGame("Simulation", (m) => m.over(OWN_CAMPAIGN)),
    [...OWNER, ...TOKENS],
  ],
  [
    "a run from a finished public game",
    fromGame("Simulation", (m) => m.over({ scenario: "fleet/frigates" })),
    ALL,
  ],
  [
    "a run from a fork of a game under fog",
    fromGame("Simulation", async (m) => m.fork(await liveFleet(m))),
    [...OWNER, ...WHOLE_VIEW],
  ],
  [
    "a run from a public game whose fog has since lifted",
    async (m) => {
      const made = await fromGame("Simulation", liveFleet)(m);
      await finish(m.api, made.source);
      return made;
    },
    ALL.filter((asker) => asker !== "another game's umpire"),
  ],
  [
    "a run from a private game that has since been deleted",
    async (m) => {
      const made = await fromGame("Simulation", privateDuel)(m);
      const { id, tokens } = made.source;
      return {
        ...made,
        afterwards: () => m.api.ask(`mutation { deleteGame(id: "${id}") }`, {}, tokens.umpire),
      };
    },
    [...OWNER, "umpire"],
  ],

  [
    "a game opened from a run of a bundled scenario",
    async (m) => ({ game: await m.open(await m.run("Simulation", DUEL)) }),
    PUBLIC,
  ],
  [
    "a game opened from a run of a saved scenario",
    async (m) => ({ game: await m.open(await m.run("Simulation", await m.save(OWN_CAMPAIGN))) }),
    OWNER,
  ],
  [
    "a game opened from a run of scenarioText",
    async (m) => ({ game: await m.open(await m.run("Simulation", OWN_DUEL)) }),
    OWNER,
  ],
  [
    "a game opened from a run from a game under fog",
    async (m) => {
      const { source, run } = await fromGame("Simulation", liveFleet)(m);
      return { source, game: await m.open(run) };
    },
    OWNER,
  ],
  [
    "a fork of such a game",
    async (m) => ({ game: await m.fork(await m.open(await m.run("Simulation", OWN_DUEL))) }),
    OWNER,
  ],

  ...[
    ["a finished campaign of scenarioText", (m) => m.over(OWN_CAMPAIGN), [...OWNER, ...TOKENS]],
    [
      "a finished campaign of a saved scenario",
      async (m) => m.over(await m.save(OWN_CAMPAIGN)),
      [...OWNER, ...TOKENS],
    ],
    [
      "one that its creator made public",
      (m) => m.over({ ...OWN_CAMPAIGN, private: false }),
      [...PUBLIC, ...TOKENS],
    ],
    [
      "a finished campaign of a bundled scenario",
      (m) => m.over({ scenario: "campaign/adige" }),
      [...PUBLIC, ...TOKENS],
    ],
    ["a finished game of a scenario that hides nothing", (m) => m.over(OWN_DUEL), [...PUBLIC, ...TOKENS]],
  ].map(([name, make, readers]) => [
    name,
    (m) => make(m).then((source) => ({ source, game: source })),
    readers,
  ]),

  ...[
    ["a fork of a public game with no fog", (m) => m.live(DUEL), (m, game) => m.fork(game), PUBLIC],
    ["a fork of a private game", privateDuel, (m, game) => m.fork(game), OWNER],
    ["a fork of a fork of a game under fog", liveFleet, async (m, game) => m.fork(await m.fork(game)), OWNER],
    [
      "a fork that its creator made public",
      privateDuel,
      (m, game) => m.fork(game, { private: false }),
      PUBLIC,
    ],
    ["an import of a public game", (m) => m.over(OWN_DUEL), (m, game) => m.import(game), PUBLIC],
    [
      "an import of a bundled campaign",
      (m) => m.over({ scenario: "campaign/adige" }),
      (m, game) => m.import(game),
      PUBLIC,
    ],
    [
      "an import of a private game",
      (m) => m.over({ ...DUEL, private: true }),
      (m, game) => m.import(game),
      OWNER,
    ],
    [
      "an import of a campaign of a user's scenario",
      (m) => m.over({ ...OWN_CAMPAIGN, private: false }),
      (m, game) => m.import(game),
      OWNER,
    ],
  ].map(([name, makeSource, derive, readers]) => [
    name,
    async (m) => {
      const source = await makeSource(m);
      return { source, game: await derive(m, source) };
    },
    readers,
  ]),
];

const REFUSALS = ["FORBIDDEN", "NOT_FOUND", "UNAUTHENTICATED"];

function isGiven({ data, errors }) {
  if (errors) expect(REFUSALS).toContain(errors[0].extensions.code);
  return !errors && Object.values(data)[0] !== null;
}

const ask = (operation) => async (api, token) => isGiven(await api.send(operation, {}, token));

const follow = (operation) => async (api, token) => {
  const [first] = await collect(api.subscribe(operation, {}, token));
  return isGiven(first.errors ? first : { data: { first } });
};

const get = (path) => async (api, token) => {
  const isInUrl = token?.startsWith("url.");
  const headers = { ...api.headers, ...(token && !isInUrl && { authorization: `Bearer ${token}` }) };
  const response = await fetch(new URL(isInUrl ? `${path}?token=${token}` : path, api.url), { headers });
  await response.arrayBuffer();
  expect([200, 401, 403, 404]).toContain(response.status);
  return response.ok;
};

/** Every way to its content. Where a server has keys, those of `withKey` need one. */
function waysToRun({ kind, id }) {
  const name = kind.toLowerCase();
  const fields = {
    Simulation: "summary { seed } downloadUrl",
    Sweep: "cells { values } csv chart",
    Tournament: "standings { name }",
  }[kind];
  return {
    open: {
      query: ask(`{ ${name}(id: "${id}") { ${fields} } }`),
      subscription: follow(`subscription { ${name}Progress(id: "${id}") { ${fields} } }`),
    },
    withKey: kind === "Simulation" && {
      download: get(`/simulations/${id}/games.csv`),
      openSimulatedGame: ask(
        `mutation { openSimulatedGame(simulationId: "${id}", index: 0) { game { id } } }`,
      ),
    },
  };
}

function waysToGame({ id }, isOver) {
  const from = `from: { gameId: "${id}", version: 0 }`;
  return {
    open: {
      query: ask(`{ game(id: "${id}") { id } }`),
      picture: get(`/games/${id}.svg`),
      ...(isOver && {
        exportFile: ask(`{ game(id: "${id}") { exportFile } }`),
        subscription: follow(`subscription { gameEvents(gameId: "${id}", after: 0) { sequence } }`),
      }),
    },
    withKey: { fork: ask(`mutation { forkGame(input: { ${from} }) { game { id } } }`) },
  };
}

describe.each([
  ["with keys", KEYS],
  ["without keys", []],
])("on a server %s", (_, apiKeys) => {
  const hasKeys = apiKeys.length > 0;
  const server = useServer({ apiKeys });
  const as = (key) => new Api(server.url, hasKeys ? { "x-api-key": `${key}-0123456789abcdef` } : {});
  let maker;
  let anotherGame;
  beforeAll(async () => {
    maker = new Maker(as("owner"));
    anotherGame = await privateDuel(maker);
  });

  async function askersOf(source) {
    const tokens = {
      "another game's umpire": anotherGame.tokens.umpire,
      ...(source && {
        umpire: source.tokens.umpire,
        "umpire by URL": await maker.urlToken(source, source.tokens.umpire),
        seat: source.seat,
        "seat by URL": await maker.urlToken(source, source.seat),
        spectator: source.tokens.spectator,
      }),
    };
    return [
      ["no key", server],
      ...(hasKeys
        ? [
            ["other key", as("other")],
            ["owner's key", as("owner")],
          ]
        : []),
      ...Object.entries(tokens).flatMap(([name, token]) => (token ? [[name, as("other"), token]] : [])),
    ];
  }

  test.each(
    ROWS.map(([name, make, readers, keyless = readers]) => [name, make, hasKeys ? readers : keyless]),
  )("%s", async (_, make, readers) => {
    const { source, run, game, afterwards } = await make(maker);
    const askers = await askersOf(source);
    await afterwards?.();
    const isOver =
      game && (await maker.api.read(game.id, "status", game.tokens.umpire)).status === "FINISHED";
    const { open, withKey } = run ? waysToRun(run) : waysToGame(game, isOver);
    // A game that is found under fog is not thereby seen whole.
    const hasFog =
      game &&
      !isOver &&
      (await maker.api.read(game.id, "ruleset { id }", game.tokens.umpire)).ruleset.id === "fleet";
    for (const [way, tryIt] of Object.entries({ ...open, ...(!hasFog && withKey) })) {
      const given = [];
      for (const [name, api, token] of askers) if (await tryIt(api, token)) given.push(name);
      const isAllowed = (name) => readers.includes(name) && !(hasKeys && name === "no key" && !open[way]);
      expect({ [way]: given }).toEqual({ [way]: askers.map(([name]) => name).filter(isAllowed) });
    }
    if (!game) return;
    const { games } = await as("other").ask("{ games(first: 100) { games { id } } }");
    expect(games.some(({ id }) => id === game.id)).toBe(readers.includes("no key"));
  });

  test("a run's results are not handed out by stopping it", async () => {
    const { run } = await fromGame("Simulation", liveFleet)(maker);
    for (const operation of [
      `cancelSimulation(id: "${run.id}") { gamesDone }`,
      `deleteSimulation(id: "${run.id}")`,
    ])
      expect((await as("other").refusal(`mutation { ${operation} }`)).code).toBe("FORBIDDEN");
  });

  test("the list of saved scenarios shows a campaign only to the key that saved it", async () => {
    const [campaign, duel] = [await maker.save(OWN_CAMPAIGN), await maker.save(OWN_DUEL)];
    const listed = (await maker.api.ask("{ savedScenarios { id } }")).map(({ id }) => id);
    expect([listed.includes(campaign.scenario), listed.includes(duel.scenario)]).toEqual([hasKeys, true]);
  });

  test("not even the umpire gets the seeds of a live game's dice", async () => {
    const source = await maker.live(OWN_CAMPAIGN);
    const fork = await maker.fork(source, { from: { gameId: source.id } });
    const input = { from: { gameId: fork.id }, games: 1 };
    const { id } = await maker.api.ask(
      "mutation ($input: SimulationInput!) { startSimulation(input: $input) { id } }",
      { input },
      fork.tokens.umpire,
    );
    await collect(
      maker.api.subscribe(
        `subscription { simulationProgress(id: "${id}") { status } }`,
        {},
        fork.tokens.umpire,
      ),
    );
    const opened = await maker.open({ id, token: fork.tokens.umpire });
    await maker.api.ask(
      `mutation { resign(input: { gameId: "${fork.id}" }) { game { id } } }`,
      {},
      fork.seat,
    );
    const seedsShown = async () => {
      const headers = { ...maker.api.headers, authorization: `Bearer ${fork.tokens.umpire}` };
      const parquet = await fetch(new URL(`/simulations/${id}/games.parquet`, server.url), { headers });
      expect(parquet.status).toBe(200);
      const exports = [fork, opened].map((game) =>
        ask(`{ game(id: "${game.id}") { exportFile } }`)(maker.api, game.tokens.umpire),
      );
      return [(await parquet.text()).includes('"dice":{"seed"'), ...(await Promise.all(exports))];
    };
    expect(await seedsShown()).toEqual([false, false, false]);
    await finish(maker.api, source);
    expect(await seedsShown()).toEqual([true, true, true]);
  });
});
