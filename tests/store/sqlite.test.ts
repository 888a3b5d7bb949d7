import { chmodSync, copyFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { Kysely, sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { sqliteDialect } from "../../src/store/sqlite.js";
import { Store } from "../../src/store/store.js";
import { folderOf } from "../formats/stored.js";
import { temporaryFolder } from "../support/server.js";

const folder = temporaryFolder();
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

async function open(path) {
  const store = await Store.open(path);
  onTestFinished(() => store.close());
  return store;
}

async function numbers(path) {
  const db = new Kysely({ dialect: sqliteDialect(path) });
  onTestFinished(() => db.destroy());
  await sql`create table numbers (n integer)`.execute(db);
  return db;
}

const add = (db, n) => db.insertInto("numbers").values({ n }).execute();
const read = async (db) => (await db.selectFrom("numbers").select("n").execute()).map(({ n }) => n);

describe.skipIf(process.platform === "win32")("only its owner may read", () => {
  test("a new database, the files beside it and the folders made for it", async () => {
    const inner = join(folder, "outer", "inner");
    await open(join(inner, "games.db"));
    expect([join(folder, "outer"), inner].map(modeOf)).toEqual(["700", "700"]);
    expect(readdirSync(inner).map((name) => `${name} ${modeOf(join(inner, name))}`)).toEqual(
      ["", "-lock", "-shm", "-wal"].map((suffix) => `games.db${suffix} 600`),
    );
  });

  test("a database of format 1, and the log that its server left, also through a link", async () => {
    const file = join(folder, "old.db");
    copyFileSync(join(folderOf(1), "games.sqlite"), file);
    chmodSync(file, 0o644);
    const old = new DatabaseSync(file);
    onTestFinished(() => old.close());
    old.exec("pragma journal_mode = wal; insert into usage values ('club', 1, 1)");
    const modes = () => ["", "-wal", "-shm"].map((suffix) => modeOf(file + suffix));
    expect(modes()).toEqual(["644", "644", "644"]);
    symlinkSync(file, join(folder, "old-link.db"));
    await open(join(folder, "old-link.db"));
    expect(modes()).toEqual(["600", "600", "600"]);
  });

  test("but a file that is no database is left as it was", async () => {
    const file = join(folder, "notes.txt");
    writeFileSync(file, "These are my notes, and they are long enough to be mistaken for a header.");
    chmodSync(file, 0o644);
    await expect(Store.open(file)).rejects.toThrow("not a database");
    expect(modeOf(file)).toBe("644");
    expect(readdirSync(folder).filter((name) => name.startsWith("notes"))).toEqual(["notes.txt"]);
  });
});

test("a file has one server at a time, however its path is spelt", async () => {
  const file = join(folder, "one", "games.db");
  const first = await Store.open(file);
  symlinkSync(file, join(folder, "link.db"));
  symlinkSync(join(folder, "one"), join(folder, "linked"));
  const links = [join(folder, "link.db"), join(folder, "linked", "games.db")];
  for (const path of [file, relative(".", file), `${folder}/one/../one//games.db`, `file:${file}`, ...links])
    await expect(Store.open(path)).rejects.toThrow("another Sandtable is using it");
  await first.ping();
  await first.close();
  await open(links[0]);
});

test("a read neither waits for a transaction nor sees into it, and a write waits its turn", async () => {
  const db = await numbers(join(folder, "turns.db"));
  await add(db, 1);
  let later;
  const undone = db.transaction().execute(async (transaction) => {
    await add(transaction, 2);
    later = add(db, 3);
    expect([await read(db), await read(transaction)]).toEqual([[1], [1, 2]]);
    throw new Error("undo");
  });
  await expect(undone).rejects.toThrow("undo");
  await later;
  expect(await read(db)).toEqual([1, 3]);
});

test("in memory, a read sees nothing of a transaction that is undone", async () => {
  const db = await numbers(":memory:");
  let seen;
  const undone = db.transaction().execute(async (transaction) => {
    await add(transaction, 1);
    seen = read(db);
    await new Promise(setImmediate);
    throw new Error("undo");
  });
  await expect(undone).rejects.toThrow("undo");
  expect(await seen).toEqual([]);
});

test("writes wait for another program's lock, in order, while reads go on", async () => {
  const file = join(folder, "locked.db");
  const db = await numbers(file);
  const other = new DatabaseSync(file);
  other.exec("begin immediate; insert into numbers values (1)");
  const writes = [add(db, 2), db.transaction().execute((transaction) => add(transaction, 3))];
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(await read(db)).toEqual([]);
  other.exec("commit");
  other.close();
  await Promise.all(writes);
  expect(await read(db)).toEqual([1, 2, 3]);
});

test("commits are flushed in full, as macOS needs", async () => {
  const db = await numbers(join(folder, "flushed.db"));
  const { rows } = await sql`select * from pragma_synchronous, pragma_fullfsync`.execute(db);
  expect(rows).toEqual([{ synchronous: 2, fullfsync: 1 }]);
});

test("another application's migrations are left alone, and a newer format is refused", async () => {
  const file = join(folder, "shared.db");
  const other = new DatabaseSync(file);
  onTestFinished(() => other.close());
  other.exec(
    "create table kysely_migration (name, timestamp); insert into kysely_migration values ('shop', '')",
  );
  await (await Store.open(file)).close();
  expect(other.prepare("select name from kysely_migration").all()).toEqual([{ name: "shop" }]);
  other.exec("insert into sandtable_migrations values ('999-later')");
  await expect(Store.open(file)).rejects.toThrow("newer Sandtable");
});
