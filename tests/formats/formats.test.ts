// While a format is unreleased, `npm run write-formats` renews these files after a change of rules or tables.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { verifyGame } from "../../src/games/verify.js";
import { startServer } from "../../src/server/server.js";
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
