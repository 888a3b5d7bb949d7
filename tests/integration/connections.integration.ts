// PostgreSQL as its owners set it up: behind a pooler, with TLS, with other defaults, beside other applications.
import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Kysely, Migrator, PostgresDialect } from "kysely";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startServer } from "../../src/server/server.js";
import { startWorker } from "../../src/simulation/cluster/shard-worker.js";
import { scenarioRow } from "../../src/simulation/scenarios/stored-tables.js";
import { SERVER_LEFT } from "../../src/store/changes.js";
import { newId } from "../../src/store/ids.js";
import { PostgresPool } from "../../src/store/postgres/pool.js";
import { Store } from "../../src/store/store.js";
import { Api, collect } from "../../tests/support/server.js";
import { playOut } from "../api/duel.js";
import { folderOf } from "../formats/stored.js";
import { startRun } from "../harness/client.js";
import { postgres, until } from "../harness/processes.js";
import { runWhen } from "./cluster.js";
import { newDatabase, query } from "./databases.js";
import { startProgram } from "./programs.js";

const DUEL = { scenario: "dogfight/duel" };
const instance = dirname(process.env.POSTGRES_CTL);
const { username, password, port } = new URL(postgres().url);
const nameOf = (db) => new URL(db).pathname.slice(1);

async function closedAfterTest(opening) {
  const opened = await opening;
  onTestFinished(() => opened.close());
  return opened;
}

const serverOn = async (db) => new Api((await closedAfterTest(startServer({ port: 0, db, threads: 1 }))).url);

/** A game played on one server is followed on another, and a worker plays a run. */
async function expectClusterWorks(db) {
  const [first, second] = [await serverOn(db), await serverOn(db)];
  await closedAfterTest(startWorker({ db, threads: 1 }));
  const { id, tokens } = await first.createGame(DUEL);
  const followed = collect(second.subscribe(`subscription { gameEvents(gameId: "${id}") { __typename } }`));
  await playOut(first, id, tokens);
  expect((await followed).at(-1).__typename).toBe("GameEnded");
  const run = await startRun(first.url, { ...DUEL, games: 100 });
  const ended = await runWhen(first, run, ({ status }) => status === "DONE" || status === "FAILED");
  expect(ended).toMatchObject({ status: "DONE", gamesDone: 100 });
}

async function firstRow(url, text) {
  const pool = new PostgresPool(url, {});
  return (await pool.query(text).finally(() => pool.end())).rows[0];
}

describe("through PgBouncer in session mode", () => {
  async function pooled(db) {
    const listening = await startProgram("pgbouncer", (folder, own) => {
      writeFileSync(join(folder, "users"), `"${username}" "${password}"\n`);
      const lines = [
        ...["[databases]", `* = host=127.0.0.1 port=${port}`, "[pgbouncer]", "pool_mode = session"],
        ...["listen_addr = 127.0.0.1", `listen_port = ${own}`, "unix_socket_dir =", "default_pool_size = 50"],
        ...["auth_type = scram-sha-256", `auth_file = ${join(folder, "users")}`],
      ];
      writeFileSync(join(folder, "pgbouncer.ini"), `${lines.join("\n")}\n`);
      return [
        "--quiet",
        ...(process.getuid() === 0 ? ["--user", "nobody"] : []),
        join(folder, "pgbouncer.ini"),
      ];
    });
    return Object.assign(new URL(db), { port: listening }).href;
  }

  test("a cluster works", async () => expectClusterWorks(await pooled(await newDatabase())));

  test("a server's leaving is noticed, and frees its leases", async () => {
    const db = await pooled(await newDatabase());
    const [first, second] = [await closedAfterTest(Store.open(db)), await Store.open(db)];
    await second.leases.take("work");
    const changes = first.changes.watch(SERVER_LEFT, new AbortController().signal);
    await changes.next();
    await second.close();
    await changes.next();
    await until("the lease to be free", () => first.leases.take("work"));
  });
});

test("a lease that was given up writes nothing, although its backend holds the next", async () => {
  const store = await closedAfterTest(Store.open(await newDatabase()));
  const scenario = scenarioRow({});
  const run = { id: newId(), kind: "test", rules_version: 1, scenario_hash: scenario.hash, settings: "{}" };
  await store.runs.create(scenario, { ...run, status: "QUEUED", seconds: 0, created_at: 0 });
  const old = await store.leases.take(run.id);
  await old.release();
  const next = await store.leases.take(run.id);
  const update = (lease) => store.runs.update(run.id, { progress: "1" }, lease);
  expect([await update(old), await update(next)]).toEqual([false, true]);
});

test("?options= can put the tables in a schema of their own", async () => {
  const db = await newDatabase();
  await query(db, "create schema wargames; create table games (title text)");
  await expectClusterWorks(`${db}?options=-c%20search_path%3Dwargames`);
  expect(await query(db, "select count(*)::int from wargames.games")).toEqual([{ count: 1 }]);
});

test("a URL may leave out its host, and a socket needs no TLS", async () => {
  const name = nameOf(await newDatabase());
  const start = `postgres://${username}:${password}@`;
  for (const [url, address] of [
    [`${start}/${name}?host=127.0.0.1&port=${port}`, "127.0.0.1"],
    [`${start}:${port}/${name}?host=${instance}&sslmode=require`, null],
    [`postgresql:///${name}?host=${instance}&port=${port}&user=${username}&password=${password}`, null],
    [`${start}${encodeURIComponent(instance)}:${port}/${name}`, null],
  ]) {
    await (await Store.open(url)).close();
    expect(await firstRow(url, "select current_database() as name, inet_client_addr() as address")).toEqual({
      name,
      address,
    });
  }
  await expect(Store.open(`${postgres().url}?dbname=${name}`)).rejects.toThrow("dbname is not supported");
});

test.each(["repeatable read", "serializable"])(
  "a default of %s fails no concurrent writer",
  async (level) => {
    const db = await newDatabase();
    await query(db, `alter database ${nameOf(db)} set default_transaction_isolation = '${level}'`);
    const key = "club-0123456789abcdef";
    const { url } = await closedAfterTest(
      startServer({ port: 0, db, threads: 1, apiKeys: [{ name: "club", key }] }),
    );
    const api = new Api(url, { "x-api-key": key });
    await Promise.all(Array.from({ length: 20 }, () => api.createGame(DUEL)));
    expect(await api.ask("{ usage { storedGames } }")).toEqual({ storedGames: 20 });
  },
);

test.each([
  ["off", "on"],
  ["remote_apply", "remote_apply"],
])("where synchronous_commit is %s, ours is %s", async (theirs, ours) => {
  const db = await newDatabase();
  await query(db, `alter database ${nameOf(db)} set synchronous_commit = ${theirs}`);
  expect(await firstRow(db, "show synchronous_commit")).toEqual({ synchronous_commit: ours });
});

describe("another Kysely application", () => {
  async function migrateShop(url, migrationTableSchema) {
    const db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }) });
    const shop = { up: ({ schema }) => schema.createTable("orders").addColumn("id", "text").execute() };
    const provider = { getMigrations: async () => ({ shop }) };
    const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
    await db.destroy();
    expect(error).toBeUndefined();
  }

  test.each([undefined, "shop"])("may be there first, with its ledger in schema %s", async (schema) => {
    const db = await newDatabase();
    await migrateShop(db, schema);
    for (const _ of [1, 2]) await (await Store.open(db)).close();
    await migrateShop(db, schema);
  });

  test("may join a database that was of format 1", async () => {
    const db = await newDatabase();
    await query(db, readFileSync(join(folderOf(1), "postgres.sql"), "utf8"));
    await (await Store.open(db)).close();
    await migrateShop(db);
    expect(await (await closedAfterTest(Store.open(db))).runs.unfinished()).toHaveLength(1);
  });
});

describe("sslmode means what it does to psql", () => {
  const data = join(instance, "data");
  const rules = readFileSync(join(data, "pg_hba.conf"), "utf8");
  const USES_TLS = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

  async function configure(ssl, connectionType) {
    await postgres().ctl("stop");
    writeFileSync(join(data, "postgresql.auto.conf"), `ssl = ${ssl}\n`);
    writeFileSync(join(data, "pg_hba.conf"), rules.replace(/^host\b/gm, connectionType));
    await postgres().ctl("start");
  }

  beforeAll(() => {
    const { uid, gid } = statSync(data);
    for (const name of ["server", "stranger"]) {
      const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
      execFileSync("openssl", request.split(" "), { cwd: data, stdio: "ignore" });
      chownSync(join(data, `${name}.key`), uid, gid);
    }
  });
  afterAll(() => configure("off", "host"));

  const [own, other] = ["server", "stranger"].map((name) => `sslrootcert=${join(data, `${name}.crt`)}`);
  const SETTINGS = [
    ...[
      "",
      "ssl=true",
      "sslmode=disable",
      "sslmode=allow",
      "sslmode=prefer",
      "sslmode=require",
      "sslmode=requir",
    ],
    ...["sslmode=verify-ca", "sslmode=verify-full", `sslmode=require&${own}`, `sslmode=require&${other}`],
    ...[`sslmode=verify-ca&${own}`, `sslmode=verify-ca&${other}`, `sslmode=verify-full&${own}`],
    `sslmode=verify-full&${own}&host=localhost`,
  ];

  test.each([
    ["off", "host", "f"],
    ["on", "host", "t"],
    ["on", "hostssl", "t"],
    ["on", "hostnossl", "f"],
  ])("with ssl = %s and %s rules", async (ssl, connectionType, byDefault) => {
    await configure(ssl, connectionType);
    const [ours, theirs] = [{}, {}];
    for (const settings of SETTINGS) {
      const url = `${postgres().url}?${settings}`;
      const psql = spawnSync(join(process.env.POSTGRES_BIN, "psql"), ["-XAtc", USES_TLS, url], {
        encoding: "utf8",
      });
      theirs[settings] = psql.stdout.trim() || "refused";
      ours[settings] = await firstRow(url, USES_TLS).then(
        (row) => (row.ssl ? "t" : "f"),
        () => "refused",
      );
    }
    expect([ours, ours[""]]).toEqual([theirs, byDefault]);
  });

  test("a cluster works where only TLS is taken, with no sslmode", async () => {
    await configure("on", "host");
    const db = await newDatabase();
    await configure("on", "hostssl");
    await expectClusterWorks(db);
  });
});
