// examples/embedded.ts, in a process of its own and through the package's entry point.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import fetch from "node-fetch";
import { expect, onTestFinished, test } from "vitest";
import { overWebSocket } from "../embedding/support.js";
import { Api, temporaryFolder } from "../support/server.js";

const db = join(temporaryFolder(), "club.db");

test("two members play by their logins alone, and the process ends by itself", async () => {
  const club = spawn(process.execPath, ["--import", "tsx", "examples/embedded.ts", "0", db], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => club.kill("SIGKILL"));
  const exited = once(club, "exit");
  const [home] = await Promise.race([once(createInterface(club.stdout), "line"), exited]);
  expect(await (await fetch(home)).text()).toContain("Log in");
  const logIn = async (name) => {
    const form = { method: "POST", body: new URLSearchParams({ name }), redirect: "manual" };
    const [cookie] = (await fetch(`${home}login`, form)).headers.get("set-cookie").split(";");
    return new Api(`${home}wargames/graphql`, { cookie });
  };
  const [ada, bob] = [await logIn("Ada"), await logIn("Bob")];

  const { id, invitations } = await ada.createGame({ scenario: "dogfight/duel", playAs: "blue" });
  await bob.ask(`mutation { claimSeat(invitation: "${invitations[0].invitation}") { seat } }`);
  await bob.refusedMove(id, null, { move: { action: 24 } });
  await ada.move(id, null, { move: { action: 24 } });
  const look = `{ game(id: "${id}") { viewerSeat toAct } }`;
  expect((await overWebSocket(bob.url, look, bob.headers)).data.game).toEqual({
    viewerSeat: "red",
    toAct: ["red"],
  });
  const [notice] = await (await fetch(`${home}inbox`, { headers: bob.headers })).json();
  expect(notice).toMatchObject({ kind: "TURN_OWED", gameId: id, player: { id: "bob", name: "Bob" } });

  // A picture's thread and an open stream must not hold the process.
  expect((await fetch(`${home}wargames/games/${id}.png`).then((png) => png.blob())).type).toBe("image/png");
  await bob.subscribe(`subscription { gameEvents(gameId: "${id}") { sequence } }`).next();
  club.kill("SIGTERM");
  expect(await exited).toEqual([0, null]);
});
