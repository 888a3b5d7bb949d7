import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { Api, useServer } from "../../tests/support/server.js";
import { STRAIGHT } from "../api/duel.js";
import { blocksOf } from "../docs/pages.js";
import { startRun } from "../harness/client.js";
import { runWhen } from "./cluster.js";
import { startProgram } from "./programs.js";

const server = useServer({ trustProxy: true });

async function behindNginx(location) {
  const port = await startProgram("nginx", (folder, port) => {
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${kind};`,
    );
    const site = location.replace("http://127.0.0.1:4000", new URL(server.url).origin);
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; pid pid; events {}
      http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port}; ${site} } }`,
    );
    return ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  });
  return new Api(`http://127.0.0.1:${port}/graphql`);
}

test("nginx with its defaults passes each event on as it happens", async () => {
  const api = await behindNginx("location / { proxy_pass http://127.0.0.1:4000; }");
  const { id, tokens } = await api.createGame({ scenario: "dogfight/duel" });
  const events = api.subscribe("subscription ($id: ID!) { gameEvents(gameId: $id) { version } }", { id });
  const first = events.next();
  await api.move(id, tokens.blue, STRAIGHT);
  expect((await first).value).toEqual({ version: 1 });
  await events.return();
}, 30_000);

test("nginx as the docs set it up passes WebSockets and large bodies, and links lead back through it", async () => {
  const api = await behindNginx(blocksOf("docs/deployment.md", "nginx")[0].code);
  const socket = new WebSocket(api.url.replace("http", "ws"), "graphql-transport-ws");
  await once(socket, "open");
  socket.close();
  expect(await api.ask("{ __typename }", { padding: " ".repeat(7_000_000) })).toBe("Query");
  const id = await startRun(api.url, { scenario: "dogfight/duel", games: 1 });
  await runWhen(api, id, ({ status }) => status === "DONE");
  const { downloadUrl } = await api.ask(
    `{ simulation(id: "${id}") { downloadUrl(rows: GAMES, format: CSV) } }`,
  );
  expect(new URL(downloadUrl).origin).toBe(new URL(api.url).origin);
});

test("curl --http2 is answered", async () => {
  const body = ["--header", "content-type: application/json", "--data", '{"query":"{__typename}"}'];
  const { stdout } = await promisify(execFile)("curl", [
    "--silent",
    "--noproxy",
    "*",
    "--http2",
    ...body,
    server.url,
  ]);
  expect(stdout).toBe('{"data":{"__typename":"Query"}}');
});
