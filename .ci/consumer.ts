// .ci/package compiles and runs this against an installed copy of the package, with a server's address.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dogfight, openTable, SPECTATOR, simulate } from "sandtable";
import { createClient, graphql } from "sandtable/client";
import { createHandler } from "sandtable/server";

const table = await openTable({ ruleset: dogfight, scenario: "dogfight/duel" });
const [first] = table.view(table.opening, SPECTATOR).aircraft;
assert.equal(first?.pose.altitude, 3);
// @ts-expect-error A view's types come from the kernel, and must not decay to `any` on their way here.
assert.equal(first?.pose.height, undefined);
// @ts-expect-error A typed move has its ruleset's fields.
assert.throws(() => table.preview(table.opening, 0, { typed: { aircraft: "b1", stepz: [] } }));

assert.equal((await simulate({ scenario: "dogfight/duel", games: 100, threads: 2 })).games, 100);

const client = createClient({ url: process.argv[2] ?? "" });
const { createGame } = await client.request(
  graphql(`mutation { createGame(input: { scenario: "dogfight/duel" }) { game { toAct } } }`),
);
assert.deepEqual(createGame.game.toAct, ["blue"]);
// @ts-expect-error The operation does not ask for it.
assert.equal(createGame.game.version, undefined);

const handler = await createHandler({
  path: "/wargames",
  db: "embedded.db",
  player: () => ({ id: "ada" }),
  // @ts-expect-error A notice has no such field.
  onNotice: (notice) => notice.game,
});
const server = createServer(handler.handle);
handler.attach(server);
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/wargames/graphql`;
await createClient({ url }).request(
  `mutation { createGame(input: { scenario: "dogfight/duel" }) { game { id } } }`,
);
await handler.close();
server.close();
console.log("The library, the client, the handler and their types work.");
