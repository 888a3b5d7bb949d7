import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { startServer } from "../../src/server/server.js";
import { simulate } from "../../src/simulation/runs/simulate.js";
import { STORE_VERSION } from "../../src/store/migrations.js";
import { cancelRun, readRun } from "../harness/client.js";
import { until } from "../harness/processes.js";
import { finish, playSome } from "../support/any-game.js";
import { Api } from "../support/server.js";

export const VERSIONS = Array.from({ length: STORE_VERSION }, (_, index) => index + 1);
/** Format 1 stored its first bot as `mcts:iterations=20`, which then meant this. */
export const RUN = {
  scenario: "dogfight/duel",
  seed: "formats",
  bots: [
    "mcts:iterations=20:depth=8:width=40:exploration=0.2:expandAfter=1:rollout=greedy:rounds=0:rerolls=0:trust=0",
    "greedy",
  ],
};
/** What no release may change of a stored game. */
export const FACTS =
  "status version toAct private events { __typename dice } diceProof { secretHash } clock { deadlines { seat at } }";
export const IMPORT = "mutation ($file: String!) { importGame(file: $file) { game { status } } }";

export const folderOf = (version) => fileURLToPath(new URL(`v${version}`, import.meta.url));

async function expectRunResumes({ url }, id) {
  const { gamesDone: before } = await readRun(url, id);
  await until("the run to go on", async () => (await readRun(url, id)).gamesDone > before);
  await cancelRun(url, id);
  const { gamesDone: games, summary } = await readRun(url, id);
  expect(summary.checksum).toBe((await simulate({ ...RUN, games, threads: 1 })).checksum);
}

/** `db` is a copy of what write.ts stored. */
export async function expectPlaysOn(db, version, store) {
  const { games, run } = JSON.parse(readFileSync(join(folderOf(version), `${store}.json`), "utf8"));
  const server = await startServer({ port: 0, db, threads: 1, runShards: true });
  try {
    const api = new Api(server.url);
    await expectRunResumes(api, run);
    expect(games).not.toEqual([]);
    for (const game of games) {
      const { id, tokens, facts, lastMove } = game;
      expect(await api.read(id, FACTS, tokens.umpire)).toEqual(facts);
      expect(await api.move(id, lastMove.token, lastMove.input, "game { version }")).toEqual(lastMove.answer);
      await playSome(api, game, 3);
      expect((await api.read(id, "version", tokens.umpire)).version).toBeGreaterThan(facts.version);
      // An import checks the old moves and the new against the secret.
      expect((await api.ask(IMPORT, { file: await finish(api, game) })).game.status).toBe("FINISHED");
    }
  } finally {
    await server.close();
  }
}
