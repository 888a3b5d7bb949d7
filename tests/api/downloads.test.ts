import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import fetch from "node-fetch";
import { afterAll, expect, test, vi } from "vitest";
import { Pool, simulate } from "../../src/index.js";
import { MAX_DOWNLOADS } from "../../src/server/downloads.js";
import { parseLines } from "../simulation/support.js";
import { Api, collect, temporaryFolder, useServer } from "../support/server.js";

const KEYS = [
  { name: "large", key: "large-0123456789abcdef" },
  { name: "small", key: "small-0123456789abcdef", workPerDay: 0 },
];
const errors = [];
const server = useServer({
  apiKeys: KEYS,
  corsOrigin: ["https://club.example"],
  onError: (error) => errors.push(error.message),
});
const pool = new Pool(1);
afterAll(async () => {
  await pool.close();
  expect(errors).toEqual([]);
});
const folder = temporaryFolder();
const keyOf = (name) => ({ "x-api-key": `${name}-0123456789abcdef` });
const api = () => new Api(server.url, keyOf("large"));
const get = (url, headers = keyOf("large"), signal = undefined) => fetch(url, { headers, signal });
const run = { scenario: "dogfight/duel", games: 100, seed: "rows" };

async function start(input) {
  return (
    await api().ask("mutation ($input: SimulationInput!) { startSimulation(input: $input) { id } }", {
      input,
    })
  ).id;
}

async function finished(input = run) {
  const id = await start(input);
  await collect(server.subscribe(`subscription { simulationProgress(id: "${id}") { status } }`));
  return id;
}

async function urlOf(id, rows = "GAMES", format = "CSV") {
  const query = `{ simulation(id: "${id}") { downloadUrl(rows: ${rows}, format: ${format}) } }`;
  return (await server.ask(query)).downloadUrl;
}

test("a download is the file that --out writes", async () => {
  const id = await finished();
  for (const [rows, format] of [
    ["games", "csv"],
    ["games", "ndjson"],
    ["decisions", "parquet"],
  ]) {
    const out = join(folder, `${rows}.${format}`);
    await simulate({ ...run, rows, out, pool });
    const url = await urlOf(id, rows.toUpperCase(), format.toUpperCase());
    const response = await get(url, { ...keyOf("large"), origin: "https://club.example" });
    expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(out))).toBe(true);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-disposition": `attachment; filename="${id}-${rows}.${format}"`,
      "access-control-allow-origin": "https://club.example",
      "cache-control": "no-store",
    });
  }
});

test("a row's game opens by its index, and ends as the row says", async () => {
  const id = await finished({ ...run, scenario: "fleet/ambush", games: 3, bots: ["greedy", "random"] });
  const rows = parseLines(await (await get(await urlOf(id, "GAMES", "NDJSON"))).text());
  const { winner, ending, decisions } = rows[2];
  const { game, umpireToken } = await api().ask(
    `mutation { openSimulatedGame(simulationId: "${id}", index: 2) { game { id } umpireToken } }`,
  );
  expect(await server.read(game.id, "version result { winner ending }", umpireToken)).toEqual({
    version: decisions,
    result: { winner, ending },
  });
});

test("it needs a key, and room in that key's quota", async () => {
  const url = await urlOf(await finished());
  expect((await get(url, {})).status).toBe(401);
  const {
    errors: [refusal],
  } = await (await get(url, keyOf("small"))).json();
  expect(refusal.extensions).toMatchObject({ limit: "workPerDay" });
});

test("there is none of a run that goes on, or that cannot be played again, or by another name", async () => {
  const endless = await start({ ...run, games: 5e8 });
  const timed = await finished({ ...run, games: 1, bots: ["mcts:ms=1", "random"] });
  const statusOf = async (path) => (await get(new URL(`/simulations/${path}`, server.url))).status;
  expect([await urlOf(endless), await urlOf(timed)]).toEqual([null, null]);
  const paths = [`${endless}/games.csv`, `${timed}/games.csv`, `${timed}/games.xlsx`, "none/games.csv"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([400, 400, 404, 404]);
  await api().ask(`mutation { deleteSimulation(id: "${endless}") }`);
});

test("only so many run at once, and a reader that leaves frees its place", async () => {
  const [large, small] = [
    await urlOf(await finished({ ...run, games: 200_000 }), "DECISIONS"),
    await urlOf(await finished()),
  ];
  const leave = new AbortController();
  for (let reader = 0; reader < MAX_DOWNLOADS; reader++)
    (await get(large, undefined, leave.signal)).body.on("error", () => undefined);
  const refused = await get(small);
  expect([refused.status, refused.headers.has("retry-after")]).toEqual([429, true]);
  leave.abort();
  await vi.waitFor(async () => expect(await (await get(small)).text()).toMatch(/^game,/), {
    timeout: 30_000,
  });
});

test("one that fails midway is broken off, and does not end as if whole", async () => {
  const id = await finished();
  const db = new DatabaseSync(server.db, { timeout: 10_000 });
  db.prepare("update runs set progress = json_set(progress, '$.checksum[0]', 0) where id = ?").run(id);
  db.close();
  const reading = get(await urlOf(id)).then((response) => response.text());
  await expect(reading).rejects.toThrow(/ECONNRESET|aborted|Premature close/);
  expect(errors.splice(0)).toEqual([expect.stringContaining("no longer give its checksum")]);
});
