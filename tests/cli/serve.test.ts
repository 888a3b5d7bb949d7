// A server among other programs: one that locks its file, a second server, a log with no room.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, truncateSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DatabaseSync } from "@photostructure/sqlite";
import fetch from "node-fetch";
import { expect, onTestFinished, test } from "vitest";
import { STRAIGHT } from "../api/duel.js";
import { Api, CLI, runCli, spawnServer, temporaryFolder } from "../support/server.js";

const folder = temporaryFolder();
const DUEL = { scenario: "dogfight/duel" };

async function serverOn(file) {
  const api = await spawnServer(file, "--threads", "1");
  onTestFinished(() => api.kill());
  return api;
}

test("under another program's write lock, reads and probes are answered while writes wait and give up", async () => {
  const file = join(folder, "locked.db");
  const api = await serverOn(file);
  const { id, tokens } = await api.createGame(DUEL);
  const other = new DatabaseSync(file, { timeout: 10_000 });
  other.exec("begin immediate");
  let isWaiting = true;
  const writes = Promise.all([
    api.refusedMove(id, tokens.blue, STRAIGHT).finally(() => {
      isWaiting = false;
    }),
    api.refusal('mutation { createGame(input: { scenario: "dogfight/duel" }) { game { id } } }'),
  ]);
  for (let round = 0; round < 10; round++) {
    expect(await api.read(id, "version", tokens.blue)).toEqual({ version: 0 });
    for (const path of ["/health", "/ready"]) expect((await fetch(new URL(path, api.url))).status).toBe(200);
  }
  expect(isWaiting).toBe(true);
  expect((await writes).map(({ code }) => code)).toEqual(["UNAVAILABLE", "UNAVAILABLE"]);
  other.close();
  expect((await api.move(id, tokens.blue, STRAIGHT)).game.version).toBe(1);
});

test("a file in use refuses a second server and play, allows a backup, and is free after kill -9", async () => {
  const file = join(folder, "one.db");
  const first = await serverOn(file);
  const { id } = await first.createGame(DUEL);
  for (const command of [
    ["serve", "--port", "0"],
    ["play", "dogfight/duel"],
  ]) {
    expect(await runCli(...command, "--db", file)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^db: cannot open .*another Sandtable is using it.*\n$/),
    });
  }
  const other = new DatabaseSync(file);
  other.exec(`vacuum into '${join(folder, "backup.db")}'`);
  other.close();
  await first.kill();
  for (const path of [file, join(folder, "backup.db")])
    expect(await (await serverOn(path)).read(id, "status")).toEqual({ status: "ACTIVE" });
});

test.skipIf(!existsSync("/dev/full"))(
  "a server starts and serves with all its output on a full disk",
  async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const full = openSync("/dev/full", "w");
    const flags = ["--port", `${port}`, "--db", join(folder, "full.db"), "--log-level", "debug"];
    const child = spawn(process.execPath, [CLI, "serve", ...flags], { stdio: ["ignore", full, full] });
    closeSync(full);
    onTestFinished(() => child.kill("SIGKILL"));
    const api = new Api(`http://127.0.0.1:${port}/graphql`);
    await expect.poll(() => api.ask("{ __typename }"), { timeout: 30_000 }).toBe("Query");
    await api.createGame(DUEL);
    child.kill();
    expect(await once(child, "exit")).toEqual([0, null]);
  },
);

test.skipIf(process.platform === "win32")(
  "a log that ran out of room goes on when it has some, in whole lines",
  async () => {
    const log = join(folder, "log");
    const serve = [process.execPath, CLI, "serve", "--port", "0", "--db", ":memory:", "--log-level", "debug"];
    const child = spawn("sh", ["-c", 'ulimit -f 2; exec "$@" 2>>"$0"', log, ...serve]);
    onTestFinished(() => child.kill("SIGKILL"));
    const [url] = await once(createInterface(child.stdout), "line");
    for (let count = 0; count < 100; count++) await fetch(new URL("/health", url));
    const before = readFileSync(log, "utf8");
    truncateSync(log);
    child.kill();
    expect(await once(child, "exit")).toEqual([0, null]);
    const lines = (before + readFileSync(log, "utf8")).trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).msg).at(-1)).toBe("stopped");
    expect(lines.length).toBeLessThan(30);
  },
);
