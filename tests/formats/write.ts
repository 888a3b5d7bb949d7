// npm run write-formats: stores games of every ruleset in the present format, for the tests to open ever after.
// It replaces this format's folder, so run it only while the format and the rules in it are unreleased.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rulesets } from "../../src/catalogue/registry.js";
import { startServer } from "../../src/server/server.js";
import { STORE_VERSION } from "../../src/store/migrations.js";
import { readRun, startRun } from "../harness/client.js";
import { until } from "../harness/processes.js";
import { finish, playSome, smallestScenario } from "../support/any-game.js";
import { Api } from "../support/server.js";
import { dumpStores } from "./dump.js";
import { FACTS, folderOf, RUN } from "./stored.js";

const MOVES = 6;
const folder = folderOf(STORE_VERSION);
const write = (name, text) => writeFileSync(join(folder, name), text);

async function fill(db) {
  const server = await startServer({ port: 0, db, threads: 1, runShards: true });
  const api = new Api(server.url);
  const games = [];
  for (const { id: ruleset } of rulesets) {
    const input = { scenario: smallestScenario(ruleset), seed: "formats" };
    const live = await api.createGame({ ...input, private: true, clock: { seconds: 60, onTimeout: "WAIT" } });
    let lastMove = await playSome(api, live, 1);
    const over = await api.createGame(input);
    await playSome(api, over, MOVES);
    const { status } = await api.read(over.id, "status");
    if (status === "ACTIVE") lastMove = await playSome(api, live, MOVES - 1);
    write(`${ruleset}.game.json`, await finish(api, over));
    games.push({ ...live, lastMove, facts: await api.read(live.id, FACTS, live.tokens.umpire) });
    await api.ask("mutation ($id: ID!) { deleteGame(id: $id) }", { id: over.id }, over.tokens.umpire);
  }
  const run = await startRun(api.url, { ...RUN, games: 2_000_000_000 });
  await until("the run to start", async () => (await readRun(api.url, run)).gamesDone > 0);
  await server.close();
  return { games, run };
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
await dumpStores(folder, fill);
