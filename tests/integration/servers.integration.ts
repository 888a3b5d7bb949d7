import { expect, test } from "vitest";
import { collect } from "../../tests/support/server.js";
import { playOut, STRAIGHT } from "../api/duel.js";
import { killServers, restartPostgres } from "../harness/harms.js";
import { server } from "./cluster.js";
import { newDatabase } from "./databases.js";

const EVENTS = "subscription ($id: ID!) { gameEvents(gameId: $id) { __typename sequence description } }";

async function twoServers() {
  const db = await newDatabase();
  return Promise.all([server(db), server(db)]);
}

test("a game played on one server is followed on another", async () => {
  const [first, second] = await twoServers();
  const { id, tokens } = await first.createGame({ scenario: "dogfight/duel" });
  const followed = collect(second.subscribe(EVENTS, { id }));
  await playOut(first, id, tokens);
  expect(await followed).toEqual((await first.read(id, "events { __typename sequence description }")).events);
});

test("of two servers given the same moves at once, one plays each", async () => {
  const servers = await twoServers();
  const games = await Promise.all(
    Array.from({ length: 40 }, () => servers[0].createGame({ scenario: "dogfight/duel" })),
  );
  const MOVE = "mutation ($input: SubmitMoveInput!) { submitMove(input: $input) { game { version } } }";
  // In opposite orders, so that the servers' batches of writes cross.
  const answers = await Promise.all(
    [games, games.toReversed()].flatMap((order, index) =>
      order.map(({ id, tokens }) =>
        servers[index].send(MOVE, { input: { gameId: id, ...STRAIGHT, expectedVersion: 0 } }, tokens.blue),
      ),
    ),
  );
  expect(answers.map(({ errors }) => errors?.[0].extensions.code ?? "played").sort()).toEqual([
    ...games.map(() => "STALE_VERSION"),
    ...games.map(() => "played"),
  ]);
});

test("another server plays the bots of one that was killed", async () => {
  const [first, second] = await twoServers();
  const bots = ["blue", "red"].map((seat) => ({ seat, bot: "mcts:ms=30" }));
  const { id } = await first.createGame({ scenario: "dogfight/duel", bots });
  await first.kill();
  expect((await collect(second.subscribe(EVENTS, { id }))).at(-1).__typename).toBe("GameEnded");
});

test("a clock fires once although two servers watch it", async () => {
  const servers = await twoServers();
  const { id } = await servers[0].createGame({ scenario: "dogfight/duel", clock: { seconds: 1 } });
  for (const api of servers) {
    await expect
      .poll(() => api.read(id, "events { __typename }"), { timeout: 20_000 })
      .toEqual({ events: [{ __typename: "GameEnded" }] });
  }
});

test.each([
  ["servers are killed", (db) => killServers(db, 3)],
  ["PostgreSQL restarts and crashes", (db) => restartPostgres(db, 1)],
])("nothing is lost, doubled or missed when %s under play", async (_, trial) => {
  const { counts, faults } = await trial(await newDatabase());
  expect(counts.brokenConnections + counts.unavailable).toBeGreaterThan(0);
  expect(Object.entries(faults).filter(([, count]) => count > 0)).toEqual([]);
});
