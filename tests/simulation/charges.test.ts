// Work whose estimate was wrong, which the API's own estimates make hard to come by.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Runs } from "../../src/simulation/runs/runs.js";
import { simulationRuns } from "../../src/simulation/runs/simulation-run.js";
import { StoredTables } from "../../src/simulation/scenarios/stored-tables.js";
import { Pool } from "../../src/simulation/threads/pool.js";
import { RequestBill } from "../../src/simulation/work/bills.js";
import { Store } from "../../src/store/store.js";
import { collect, temporaryFolder } from "../support/server.js";

const DAY_MS = 86_400_000;
const db = join(temporaryFolder(), "charges.db");
const pool = new Pool(1);
const errors = [];
let store;
let tables;
let runs;
const openRuns = () => new Runs(store, tables, pool, [simulationRuns], (error) => errors.push(error));

beforeAll(async () => {
  store = await Store.open(db);
  tables = new StoredTables(store, pool);
  runs = openRuns();
});
afterAll(async () => {
  await runs.close();
  await pool.close();
  await store.close();
  expect(errors).toEqual([]);
});

async function start(name, { workPerDay = 1e9, estimate = 10, games = 2e9, bot = "random" }) {
  const table = await tables.resolve({ scenario: "dogfight/duel" });
  const settings = { games, seed: "charges", bots: [bot, bot], opening: [], sources: [] };
  const readers = { owner: name, visibility: "PUBLIC", game_id: null, token_hash: null };
  return (
    await runs.start(simulationRuns, table, settings, readers, { payer: { name, workPerDay }, estimate })
  ).id;
}

const ended = async (id) =>
  (await collect(runs.watch(simulationRuns, id, new AbortController().signal))).at(-1);
const workOf = (name) => store.games.usage.workToday(name);

test.each([
  ["many games", "random"],
  ["one game that never ends", "mcts:ms=60000"],
])("a run of %s, far past its estimate, pays for that and stops at its key's quota", async (name, bot) => {
  const run = await ended(await start(name, { workPerDay: 1000, bot }));
  expect(run).toMatchObject({ status: "FAILED", error: expect.stringContaining("none left today") });
  expect(await workOf(name)).toBeGreaterThanOrEqual(1000);
  expect(await workOf(name)).toBe(Math.round(run.workDone));
});

test("one with quota to spare goes on, through a restart, and pays once for all that it did", async () => {
  const id = await start("rich", {});
  const workDone = async () => (await runs.get(simulationRuns, id)).workDone;
  await vi.waitFor(async () => expect(await workDone()).toBeGreaterThan(1000), { timeout: 50_000 });
  await runs.close();
  const before = await workDone();
  runs = openRuns();
  await runs.resume();
  await vi.waitFor(async () => expect(await workDone()).toBeGreaterThan(before), { timeout: 50_000 });
  expect((await runs.cancel(simulationRuns, id)).status).toBe("CANCELLED");
  await runs.close();
  expect(await workOf("rich")).toBe(Math.round(await workDone()));
});

test("what a request reserved and did not use goes back, once, to the day that paid", async () => {
  const { usage } = store.games;
  const payer = { name: "reader", workPerDay: 1000 };
  const bill = await RequestBill.open(usage, payer, 600);
  await expect(RequestBill.open(usage, payer, 600)).rejects.toThrow("400 of 1000 left");
  expect(await bill.add(250)).toEqual({ reserved: 600, done: 250, left: 400 });

  const tomorrow = vi.spyOn(Date, "now").mockReturnValue(Date.now() + DAY_MS);
  await bill.close();
  await bill.close();
  const next = await workOf("reader");
  tomorrow.mockRestore();
  expect([await workOf("reader"), next]).toEqual([250, 0]);
});
