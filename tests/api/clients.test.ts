// What ordinary HTTP clients and proxies send. tests/integration/proxy.integration.ts has real ones.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import fetch from "node-fetch";
import { expect, onTestFinished, test, vi } from "vitest";
import { callerNetwork } from "../../src/server/proxies.js";
import { Pool } from "../../src/simulation/threads/pool.js";
import { Api, collect, useServer } from "../support/server.js";

const KEY = { "x-api-key": "club-0123456789abcdef" };
const server = useServer({ apiKeys: [{ name: "club", key: KEY["x-api-key"] }], trustProxy: true });
const club = () => new Api(server.url, KEY);
const at = (path) => new URL(path, server.url);

async function finishedRun() {
  const { id } = await club().ask(
    'mutation { startSimulation(input: { scenario: "dogfight/duel", games: 10 }) { id } }',
  );
  await collect(club().subscribe(`subscription { simulationProgress(id: "${id}") { status } }`));
  return id;
}

test("an offer of HTTP/2 is declined, and the request answered on a connection that stays open", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = {
    connection: "Upgrade, HTTP2-Settings",
    upgrade: "h2c",
    "http2-settings": "AAMAAABkAAQCAAAAAAIAAAAA",
    "content-type": "application/json",
  };
  async function send(method, path, ...pieces) {
    const sent = request(at(path), { method, headers, agent });
    for (const piece of pieces.slice(0, -1)) sent.write(piece);
    const [response] = await once(sent.end(pieces.at(-1)), "response");
    return [await text(response), sent.reusedSocket];
  }
  const [query, answer] = ['{"query":"{__typename}"}', '{"data":{"__typename":"Query"}}'];
  expect(await send("GET", "/health")).toEqual(["ok\n", false]);
  expect(await send("POST", "/graphql", query)).toEqual([answer, true]);
  expect(await send("POST", "/graphql", " ".repeat(300_000), query)).toEqual([answer, true]);
  expect(await send("GET", "/graphql?query={__typename}")).toEqual([answer, true]);
});

test("HEAD is answered as GET is, with no body", async () => {
  const { id } = await club().createGame({ scenario: "dogfight/duel" });
  const download = `/simulations/${await finishedRun()}/games.csv`;
  const facts = async (path, method, headers) => {
    const response = await fetch(at(path), { method, headers });
    await response.arrayBuffer();
    const names = ["content-type", "content-disposition", "cache-control"];
    return [response.status, ...names.map((name) => response.headers.get(name))];
  };
  for (const [path, headers, status] of [
    [`/games/${id}.svg`, {}, 200],
    ["/scenarios/dogfight/duel.svg", {}, 200],
    ["/games/none.svg", {}, 404],
    ["/metrics", KEY, 200],
    ["/metrics", {}, 401],
    [download, KEY, 200],
    [download, {}, 401],
  ]) {
    const head = await facts(path, "HEAD", headers);
    expect([head, head[0]]).toEqual([await facts(path, "GET", headers), status]);
  }
});

test("HEAD neither plays a download, nor charges for it, nor keeps its place", async () => {
  const url = at(`/simulations/${await finishedRun()}/games.csv`);
  const used = async () => (await club().ask("{ usage { workToday } }")).workToday;
  const before = await used();
  const tasks = vi.spyOn(Pool.prototype, "run");
  onTestFinished(() => tasks.mockRestore());
  for (let count = 0; count < 6; count++) {
    const { status, headers } = await fetch(url, { method: "HEAD", headers: KEY });
    expect([status, headers.get("content-length")]).toEqual([200, null]);
  }
  expect([await used(), tasks.mock.calls.length]).toEqual([before, 0]);
  await (await fetch(url, { headers: KEY })).text();
  expect([(await used()) > before, tasks.mock.calls.length > 0]).toEqual([true, true]);
});

test.each([
  ["192.0.2.1:50123", "192.0.2.1"],
  ["forged, 192.0.2.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["[::FFFF:c000:201]:443", "192.0.2.1"],
  ["64:ff9b::192.0.2.1", "192.0.2.1"],
  ["2001:db8::1", "2001:db8:0:0::/64"],
  ["[2001:0DB8:0:0:a:b:c:d]:50123", "2001:db8:0:0::/64"],
  ["2001:db8:0:0:a:b:c:d:50123", "2001:db8:0:0::/64"],
  ["[2001:db8::1:2:3:4:5]", "2001:db8:0:1::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["unknown", "198.51.100.7"],
  ["", "198.51.100.7"],
  [undefined, "198.51.100.7"],
])("a request forwarded for %s counts against %s", (forwarded, network) => {
  const request = {
    headers: { "x-forwarded-for": forwarded },
    socket: { remoteAddress: "::ffff:198.51.100.7" },
  };
  expect([callerNetwork(request, true), callerNetwork(request, false)]).toEqual([network, "198.51.100.7"]);
});

test("links have the scheme by which the caller reached the first proxy", async () => {
  const query = `{ simulation(id: "${await finishedRun()}") { downloadUrl(rows: GAMES, format: CSV) } }`;
  const schemes = [];
  for (const proto of ["https", "https, https", "HTTPS,http", "http, https"]) {
    const { downloadUrl } = await new Api(server.url, { ...KEY, "x-forwarded-proto": proto }).ask(query);
    schemes.push(new URL(downloadUrl).protocol);
  }
  expect(schemes).toEqual(["https:", "https:", "https:", "http:"]);
});
