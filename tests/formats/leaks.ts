// What a server of format 1 gave away, and who may reach it after the migration.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { startServer } from "../../src/server/server.js";
import { FRONT } from "../api/campaign-support.js";
import { CLOSE_DUEL } from "../api/duel.js";
import { Api } from "../support/server.js";
import { folderOf } from "./stored.js";

export const LEAKS = join(folderOf(1), "leaks");
export const KEYS = ["owner", "other"].map((name) => ({ name, key: `${name}-0123456789abcdef` }));

const DUEL = { scenario: "dogfight/duel" };
const OWN_DUEL = { scenarioText: CLOSE_DUEL };
/** Scenarios of two names are two secrets. */
const campaign = (name) => ({ scenarioText: JSON.stringify({ ...FRONT, name, days: 1 }) });
const opened = async (m, scenario) => m.open(await m.run("Simulation", scenario));
const from = async (m, kind, game) => m.run(kind, await game);

const ALL = ["no key", "other key", "owner's key", "its token"];
const OWNER = ["owner's key", "its token"];

/**
 * What was made; who reaches it now if a key made it; and who does if the server had no keys. "Its token" is the
 * umpire's of the game, or of the game that a run started from. "Its id" is a game's id, sent as a token.
 */
export const CASES = [
  ["a game opened from a bundled run", (m) => opened(m, DUEL), ALL, ALL],
  [
    "a game opened from a saved scenario's run",
    async (m) => opened(m, await m.save(campaign("Playtest"))),
    OWNER,
    ["its token", "its id"],
  ],
  ["a game opened from a run of scenarioText", (m) => opened(m, OWN_DUEL), OWNER, ["its token", "its id"]],
  [
    "a fork of a fork of such a game",
    async (m) => m.fork(await m.fork(await opened(m, OWN_DUEL))),
    OWNER,
    ["its token"],
  ],
  [
    "a finished campaign whose scenario is being played again",
    (m, name) => m.live(campaign(name)).then(() => m.over(campaign(name))),
    OWNER,
    ["its token"],
  ],
  [
    "a live campaign of a saved scenario",
    async (m, name) => m.live(await m.save(campaign(name))),
    OWNER,
    ["its token"],
  ],
  ["a finished campaign whose scenario has no other use", (m, name) => m.over(campaign(name)), ALL, ALL],
  [
    "an import of a private game",
    async (m) => m.import(await m.over({ ...DUEL, private: true })),
    OWNER,
    ["its token", "its id"],
  ],
  ["an import of a public game", async (m) => m.import(await m.over(OWN_DUEL)), ALL, ALL],
  [
    "a fork that was made public",
    async (m) => m.fork(await m.live({ ...DUEL, private: true }), { private: false }),
    ALL,
    ALL,
  ],

  ["a run of a bundled scenario", (m) => m.run("Simulation", DUEL), ALL, ALL],
  ["a tournament of a bundled scenario", (m) => m.run("Tournament", DUEL), ALL, ALL],
  ["a sweep of scenarioText", (m) => m.run("Sweep", OWN_DUEL), ["owner's key"], ALL],
  ["a run from a public game", (m) => from(m, "Simulation", m.live(OWN_DUEL)), ALL, ALL],
  [
    "a run from a private game",
    (m) => from(m, "Simulation", m.live({ ...DUEL, private: true })),
    OWNER,
    ["its token"],
  ],
  [
    "a run from a game under fog",
    (m) => from(m, "Simulation", m.live({ scenario: "fleet/frigates" })),
    OWNER,
    ["its token"],
  ],
  [
    "a tournament from a game under fog",
    async (m) => {
      const game = await m.live({ scenario: "fleet/frigates" });
      return m.run("Tournament", { from: { gameId: game.id } }, game.tokens.umpire);
    },
    ["owner's key"],
    ALL,
  ],
  [
    "a run from a game that was deleted",
    async (m) => {
      const game = await m.live({ ...DUEL, private: true });
      const run = await m.run("Simulation", game);
      await m.api.ask(`mutation { deleteGame(id: "${game.id}") }`, {}, game.tokens.umpire);
      return run;
    },
    ["owner's key"],
    ALL,
  ],
];

async function expectReaders(url, hasKeys, { id, kind = "Game", token }, readers, name) {
  const as = (key) => new Api(url, { "x-api-key": `${key}-0123456789abcdef` });
  const askers = [
    ["no key", new Api(url)],
    ...(hasKeys
      ? [
          ["other key", as("other")],
          ["owner's key", as("owner")],
        ]
      : []),
    ...(token ? [["its token", new Api(url), token]] : []),
    ...(kind === "Game" ? [["its id", new Api(url), id]] : []),
  ];
  const reached = [];
  for (const [asker, api, bearer] of askers) {
    const { data } = await api.send(`{ found: ${kind.toLowerCase()}(id: "${id}") { status } }`, {}, bearer);
    if (data?.found) reached.push(asker);
  }
  const expected = askers.map(([asker]) => asker).filter((asker) => readers.includes(asker));
  expect({ [name]: reached }).toEqual({ [name]: expected });
  const { games } = await new Api(url).ask("{ games(first: 100) { games { id } } }");
  expect(games.some((game) => game.id === id)).toBe(kind === "Game" && readers.includes("no key"));
}

/** `db` is a copy of what write-leaks.ts stored. */
export async function expectLeaksClosed(db, store) {
  const { withKeys, withoutKeys } = JSON.parse(readFileSync(join(LEAKS, `${store}.json`), "utf8"));
  for (const [apiKeys, made] of [
    [KEYS, withKeys],
    [[], withoutKeys],
  ]) {
    const hasKeys = apiKeys.length > 0;
    const server = await startServer({ port: 0, db, threads: 1, apiKeys });
    try {
      for (const [name, , keyed, keyless] of CASES)
        await expectReaders(server.url, hasKeys, made[name], hasKeys ? keyed : keyless, name);
    } finally {
      await server.close();
    }
  }
}
