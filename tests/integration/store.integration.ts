import { expect, onTestFinished, test } from "vitest";
import { scenarioRow } from "../../src/simulation/scenarios/stored-tables.js";
import { SERVER_LEFT } from "../../src/store/changes.js";
import { newId } from "../../src/store/ids.js";
import { Store } from "../../src/store/store.js";
import { StoreUnavailable } from "../../src/store/unavailable.js";
import { runCli } from "../../tests/support/server.js";
import { postgres, until } from "../harness/processes.js";
import { newDatabase, query, unusedUrl } from "./databases.js";

const END_SESSIONS = `select pg_terminate_backend(pid, 5000) from pg_stat_activity
  where datname = current_database() and application_name = 'sandtable server'`;

async function open(db) {
  const store = await Store.open(db);
  onTestFinished(() => store.close());
  return store;
}

async function storeRun(store) {
  const scenario = scenarioRow({});
  const run = { id: newId(), kind: "test", rules_version: 1, scenario_hash: scenario.hash, settings: "{}" };
  await store.runs.create(scenario, { ...run, status: "QUEUED", seconds: 0.25, created_at: 2 ** 53 - 1 });
  return run.id;
}

/** A stream of an id's changes, already listening. */
async function watching(store, id, read = async () => undefined) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const stream = store.changes.follow(id, stop.signal, read);
  await stream.next();
  return async () => (await stream.next()).value;
}

test("servers that start together on an empty database all open it", async () => {
  const db = await newDatabase();
  const stores = await Promise.all(Array.from({ length: 8 }, () => open(db)));
  const id = await storeRun(stores[0]);
  for (const store of stores) expect(await store.runs.unfinished()).toEqual([id]);
});

test("a bigint comes back as a number", async () => {
  const store = await open(await newDatabase());
  expect(await store.runs.find(await storeRun(store))).toMatchObject({
    created_at: 2 ** 53 - 1,
    seconds: 0.25,
  });
});

test("a database of a newer format is refused", async () => {
  const db = await newDatabase();
  await open(db);
  await query(db, "insert into sandtable_migrations values ('999-later')");
  await expect(Store.open(db)).rejects.toThrow("newer Sandtable");
});

test("a commit is announced even if its writer says nothing", async () => {
  const db = await newDatabase();
  const store = await open(db);
  const id = await storeRun(store);
  const next = await watching(store, id, () => store.runs.find(id));
  await query(db, "update runs set status = 'DONE'");
  expect((await next()).status).toBe("DONE");
});

test("watchers read again after a lost connection", async () => {
  const db = await newDatabase();
  const store = await open(db);
  const id = await storeRun(store);
  const next = await watching(store, id, () => store.runs.find(id));
  // A replica fires no trigger, so nobody hears of this change.
  await query(db, "set session_replication_role = replica; update runs set status = 'DONE'");
  await query(db, END_SESSIONS);
  expect((await next()).status).toBe("DONE");
});

test("a lease is one server's until it is released or the server goes", async () => {
  const db = await newDatabase();
  const [first, second] = [await open(db), await Store.open(db)];
  const lease = await first.leases.take("work");
  expect(await second.leases.take("work")).toBeNull();
  await lease.release();
  expect(await second.leases.take("work")).not.toBeNull();
  const serverLeft = await watching(first, SERVER_LEFT);
  await second.close();
  await serverLeft();
  expect(await first.leases.take("work")).not.toBeNull();
});

test("a lost lease aborts, and writes nothing", async () => {
  const db = await newDatabase();
  const store = await open(db);
  const id = await storeRun(store);
  const lease = await store.leases.take(id);
  expect(await store.runs.update(id, { progress: "1" }, lease)).toBe(true);
  await query(db, END_SESSIONS);
  await until("the lease to abort", () => lease.signal.aborted);
  expect(await store.runs.update(id, { progress: "2" }, lease)).toBe(false);
  expect((await store.runs.find(id)).progress).toBe("1");
});

test("a stopped database is unavailable, and a watcher waits for its return", async () => {
  const store = await open(await newDatabase());
  const id = await storeRun(store);
  const next = await watching(store, id, () => store.runs.find(id));
  await postgres().ctl("stop", "--mode", "immediate");
  store.changes.announce(id);
  const read = next();
  const failures = await Promise.all(
    [store.ping(), storeRun(store)].map((call) => call.catch((error) => error)),
  );
  await postgres().ctl("start");
  expect(failures).toEqual([expect.any(StoreUnavailable), expect.any(StoreUnavailable)]);
  expect((await read).id).toBe(id);
  await store.ping();
});

test.each(["serve", "worker"])(
  "%s says why it cannot open a database, without the password",
  async (command) => {
    const wrong = Object.assign(new URL(postgres().url), { password: "hunter2" });
    for (const [db, why] of [
      [wrong.href, /cannot open "postgres:\/\/127.0.0.1:\d+\/postgres": password authentication failed/],
      [`postgres://sandtable@${wrong.host}/postgres?password=hunter2`, /password authentication failed/],
      [unusedUrl(), /database "test_\w+" does not exist/],
    ]) {
      const { code, stdout, stderr } = await runCli(command, "--db", db);
      expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(why) });
      expect(stderr).not.toContain("hunter2");
      expect(stderr).not.toContain(new URL(postgres().url).password);
    }
  },
);
