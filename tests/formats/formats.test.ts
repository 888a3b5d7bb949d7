// While a format is unreleased, `npm run write-formats` renews these files after a change of rules or tables.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { verifyGame } from "../../src/games/verify.js";
import { startServer } from "../../src/server/server.js";
import { readRun } from "../harness/client.js";
import { until } from "../harness/processes.js";
import { playSome } from "../support/any-game.js";
import { Api, temporaryFolder, useServer } from "../support/server.js";
import { expectLeaksClosed, LEAKS } from "./leaks.js";
import { expectPlaysOn, folderOf, VERSIONS } from "./stored.js";

const api = useServer();
const scratch = temporaryFolder();
const IMPORT = "mutation ($file: String!) { importGame(file: $file) { game { id } umpireToken } }";
const FORK = `mutation ($id: ID!) {
  forkGame(input: { from: { gameId: $id, version: 1 } }) { game { id } umpireToken seats { seat token } }
}`;

test("what format 1 gave away is made private, and its owners still reach it", async () => {
  const db = join(scratch, "leaks.db");
  copyFileSync(join(LEAKS, "games.sqlite"), db);
  await expectLeaksClosed(db, "sqlite");
});

test("a game of a bundled scenario that has since changed keeps its own, and does not show the new text", async () => {
  const db = join(scratch, "changed.db");
  copyFileSync(join(folderOf(1), "games.sqlite"), db);
  const { games } = JSON.parse(readFileSync(join(folderOf(1), "sqlite.json"), "utf8"));
  const fields = "scenario { id key text } state { ... on EaglesState { objectives { id: key } } }";
  const server = await startServer({ port: 0, db, threads: 1 });
  try {
    const stored = new Api(server.url);
    const old = games.find(({ tokens }) => tokens.austrian);
    expect(await stored.read(old.id, fields, old.tokens.umpire)).toEqual({
      scenario: { id: expect.stringMatching(/^eagles.crossroads@/), key: "eagles/crossroads", text: null },
      state: { objectives: [] },
    });
    expect(
      await stored.read((await stored.createGame({ scenario: "eagles/crossroads" })).id, fields),
    ).toEqual({
      scenario: {
        id: "eagles/crossroads",
        key: "eagles/crossroads",
        text: bundledScenarioText("eagles/crossroads"),
      },
      state: { objectives: [{ id: "village" }] },
    });
  } finally {
    await server.close();
  }
});

test("a run that format 1 stored plays by the defaults that mcts had then", async () => {
  // Release 9b09c09 gave these for dogfight/duel, fleet/frigates and airships/patrol.
  const checksums = { dogfight: "882132f67716a560", fleet: "4b42ba7833548f8a", airships: "84c6f88e6c35b618" };
  const bots = ["mcts:iterations=60", "mcts:rollout=random:iterations=200"];
  const db = join(scratch, "searches.db");
  copyFileSync(join(folderOf(1), "games.sqlite"), db);
  const old = new DatabaseSync(db);
  old.exec("delete from runs");
  const queue =
    old.prepare(`insert into runs (id, kind, rules_version, scenario_hash, settings, status, seconds, created_at)
    select id, 'simulation', 1, scenario_hash, ?, 'QUEUED', 0, created_at from games where ruleset = ? returning id`);
  const settings = JSON.stringify({ games: 4, seed: "formats", bots, opening: [], sources: [] });
  const runs = Object.entries(checksums).map(([ruleset, sum]) => [queue.get(settings, ruleset).id, sum]);
  old.close();
  const server = await startServer({ port: 0, db, threads: 1, runShards: true });
  try {
    for (const [id, checksum] of runs) {
      await until("the run to end", async () => (await readRun(server.url, id)).status === "DONE");
      expect((await readRun(server.url, id)).summary.checksum).toBe(checksum);
    }
  } finally {
    await server.close();
  }
});

describe.each(VERSIONS)("format %i", (version) => {
  const folder = folderOf(version);

  test("its SQLite file opens, and its games and its run play on", async () => {
    const db = join(scratch, `${version}.db`);
    copyFileSync(join(folder, "games.sqlite"), db);
    await expectPlaysOn(db, version, "sqlite");
  });

  test.each(readdirSync(folder).filter((name) => name.endsWith(".game.json")))(
    "%s verifies, imports, and plays on as a fork",
    async (name) => {
      const file = readFileSync(join(folder, name), "utf8");
      const { result, secretHash } = JSON.parse(file);
      expect(await verifyGame(file, secretHash)).toMatchObject(result);
      const imported = await api.ask(IMPORT, { file });
      const { game, seats, umpireToken } = await api.ask(FORK, imported.game, imported.umpireToken);
      const tokens = {
        umpire: umpireToken,
        ...Object.fromEntries(seats.map(({ seat, token }) => [seat, token])),
      };
      expect((await playSome(api, { id: game.id, tokens }, 1)).answer.game.version).toBeGreaterThan(0);
    },
  );
});
