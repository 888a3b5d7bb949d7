import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { simulate } from "../../src/index.js";
import { collect, runCli, spawnServer, temporaryFolder } from "../support/server.js";
import { playOut, STRAIGHT } from "./duel.js";

const folder = temporaryFolder();

async function serverOn(file) {
  const api = await spawnServer(join(folder, "new folder", file), "--threads", "1");
  onTestFinished(() => api.kill());
  return api;
}

test("kill -9 amid play loses no acknowledged move, and the games play on", async () => {
  const first = await serverOn("play.db");
  const games = await Promise.all(
    [1, 2, 3, 4].map((seed) => first.createGame({ scenario: "dogfight/sweep", seed: `${seed}` })),
  );
  const keyed = { ...STRAIGHT, idempotencyKey: "opening" };
  const answer = await first.move(games[0].id, games[0].tokens.blue, keyed);
  const acknowledged = new Map();
  const watched = Object.assign(Object.create(first), {
    async move(id, token, input) {
      const played = await first.move(id, token, input);
      acknowledged.set(id, played.game.version);
      if (played.game.version === 12) first.kill();
      return played;
    },
  });
  await Promise.allSettled(games.map(({ id, tokens }) => playOut(watched, id, tokens)));
  await first.kill();

  const second = await serverOn("play.db");
  for (const { id } of games) {
    // The one move in flight may have been stored without its answer arriving.
    expect([0, 1]).toContain((await second.read(id, "version svg")).version - acknowledged.get(id));
  }
  expect(await second.move(games[0].id, games[0].tokens.blue, keyed)).toEqual(answer);
  await playOut(second, games[1].id, games[1].tokens);
  expect((await second.read(games[1].id, "status")).status).toBe("FINISHED");
});

test("after an orderly stop, the SQLite file alone holds every game", async () => {
  const first = await serverOn("stopped.db");
  const { id } = await first.createGame({ scenario: "dogfight/duel" });
  await first.kill("SIGTERM");
  copyFileSync(join(folder, "new folder", "stopped.db"), join(folder, "new folder", "copy.db"));
  expect(await (await serverOn("copy.db")).read(id, "status")).toEqual({ status: "ACTIVE" });
});

test("bots and runs carry on after a kill", async () => {
  const first = await serverOn("work.db");
  const input = { scenario: "dogfight/sweep", games: 150_000, seed: "resume" };
  const PROGRESS =
    "subscription ($id: ID!) { simulationProgress(id: $id) { status gamesDone summary { checksum } } }";
  const run = await first.ask(
    "mutation ($input: SimulationInput!) { startSimulation(input: $input) { id } }",
    { input },
  );
  for await (const { gamesDone } of first.subscribe(PROGRESS, run)) if (gamesDone > 0) break;
  const bots = ["blue", "red"].map((seat) => ({ seat, bot: "mcts:ms=30" }));
  const { id } = await first.createGame({ scenario: "dogfight/duel", bots });
  await first.kill();

  const second = await serverOn("work.db");
  const events = await collect(
    second.subscribe("subscription ($id: ID!) { gameEvents(gameId: $id) { __typename } }", { id }),
  );
  expect(events.at(-1).__typename).toBe("GameEnded");
  const { checksum } = await simulate(input);
  expect((await collect(second.subscribe(PROGRESS, run))).at(-1)).toEqual({
    status: "DONE",
    gamesDone: input.games,
    summary: { checksum },
  });
});

test("a file that is not a database is refused by name", async () => {
  const file = join(folder, "notes.txt");
  writeFileSync(
    file,
    "These are my notes, and they are long enough to be mistaken for the header of a database.",
  );
  expect(await runCli("serve", "--port", "0", "--db", file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^--db: .* exists and is not a SQLite database/),
  });
});
