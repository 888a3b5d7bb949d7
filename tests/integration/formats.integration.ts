import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { expectLeaksClosed, LEAKS } from "../formats/leaks.js";
import { expectPlaysOn, folderOf, VERSIONS } from "../formats/stored.js";
import { newDatabase, query } from "./databases.js";

test.each(VERSIONS)("a dump of format %i restores, and its games and its run play on", async (version) => {
  const db = await newDatabase();
  await query(db, readFileSync(join(folderOf(version), "postgres.sql"), "utf8"));
  await expectPlaysOn(db, version, "postgres");
});

test("what format 1 gave away is made private, and its owners still reach it", async () => {
  const db = await newDatabase();
  await query(db, readFileSync(join(LEAKS, "postgres.sql"), "utf8"));
  await expectLeaksClosed(db, "postgres");
});
