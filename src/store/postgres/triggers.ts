import { type Kysely, sql } from "kysely";
import type { Tables } from "../tables.js";

export const CHANNEL = "sandtable_changes";

/** The writes that watchers wait for, and the column that holds the id they watch. */
const WATCHED: readonly { table: keyof Tables; writes: string; id: string }[] = [
  { table: "entries", writes: "insert", id: "game_id" },
  { table: "credentials", writes: "update or delete", id: "game_id" },
  { table: "games", writes: "delete", id: "id" },
  { table: "notice_counts", writes: "insert or update", id: "owner" },
  { table: "runs", writes: "update or delete", id: "id" },
];

/** A NOTIFY from a trigger is part of the commit. One sent after it would be lost with a server killed between. */
export async function installTriggers(db: Kysely<Tables>): Promise<void> {
  for (const { table, writes, id } of WATCHED) {
    const name = `announce_${table}`;
    // Replacing a trigger would lock its table against the servers that are running.
    const found =
      await sql`select from pg_trigger where tgname = ${name} and tgrelid = to_regclass(${table})`.execute(
        db,
      );
    if (found.rows.length > 0) continue;
    await sql`create or replace function ${sql.id(name)}() returns trigger language plpgsql as $$ begin
      perform pg_notify(${sql.lit(CHANNEL)}, coalesce(new.${sql.id(id)}, old.${sql.id(id)}));
      return null;
    end $$`.execute(db);
    await sql`create trigger ${sql.id(name)} after ${sql.raw(writes)} on ${sql.id(table)}
      for each row execute function ${sql.id(name)}()`.execute(db);
  }
}
