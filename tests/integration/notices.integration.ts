// A key's notices, with two servers writing at once.
import { expect, test } from "vitest";
import { startServer } from "../../src/server/server.js";
import { act, CLAIM, CLUB, challenge, NOTICES, noticesUntil, REMATCH, withKey } from "../api/club-support.js";
import { STRAIGHT } from "../api/duel.js";
import { newDatabase } from "./databases.js";

const GAMES = 12;
/** Blue's turn, the claim, red's turn, an end for each; then in the rematch blue's turn and a claim. */
const NOTICES_A_GAME = 7;

test("none is missed or repeated, on either server or after a restart", async () => {
  const faults = [];
  const options = {
    ...CLUB,
    port: 0,
    db: await newDatabase(),
    threads: 1,
    onError: (error) => faults.push(error),
  };
  const servers = await Promise.all([startServer(options), startServer(options)]);
  const count = GAMES * NOTICES_A_GAME;
  const isLast = ({ cursor }) => cursor === `${count}`;
  const followed = servers.map((server) => noticesUntil(withKey(server).subscribe(NOTICES), isLast));

  async function play(name, index) {
    const [here, there] = (index % 2 ? servers : servers.toReversed()).map((server) => withKey(server, name));
    const game = await challenge(here);
    const { token } = await there.ask(CLAIM, game);
    await here.move(game.id, game.token, STRAIGHT);
    await there.ask(act("resign"), game, token);
    const both = await Promise.all([here.ask(REMATCH, game, game.token), there.ask(REMATCH, game, token)]);
    expect(both[0].game.id).toBe(both[1].game.id);
  }
  await Promise.all(
    ["players", "rival"].flatMap((name) => Array.from({ length: GAMES }, (_, index) => play(name, index))),
  );
  const [first, second] = await Promise.all(followed);
  expect(first.map(({ cursor }) => Number(cursor))).toEqual(
    Array.from({ length: count }, (_, index) => index + 1),
  );
  expect(second).toEqual(first);
  await Promise.all(servers.map((server) => server.close()));

  const restarted = await startServer(options);
  expect(await noticesUntil(withKey(restarted).subscribe(NOTICES, { after: "40" }), isLast)).toEqual(
    first.slice(40),
  );
  await restarted.close();
  expect(faults).toEqual([]);
});
