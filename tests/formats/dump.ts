import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { postgres, sqliteFile } from "../harness/processes.js";

/** Has `fill` write to each kind of store, and keeps in the folder what it stored and what it gave. */
export async function dumpStores(folder, fill) {
  const write = (name, text) => writeFileSync(join(folder, name), text);

  const file = sqliteFile();
  write("sqlite.json", `${JSON.stringify(await fill(file))}\n`);
  const sqlite = new DatabaseSync(file);
  sqlite.exec("pragma page_size = 1024");
  sqlite.prepare("vacuum into ?").run(join(folder, "games.sqlite"));
  sqlite.close();

  const { url } = postgres();
  write("postgres.json", `${JSON.stringify(await fill(url))}\n`);
  const flags = ["--no-owner", "--no-privileges", "--inserts", "--exclude-schema=bullmq"];
  const dump = execFileSync(join(process.env.POSTGRES_BIN, "pg_dump"), [...flags, url], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  // Without its comments and psql's own commands, any client can restore it.
  write("postgres.sql", dump.replace(/^(--.*|\\.*|)\n/gm, ""));
}
