// Kysely's Migrator looks for its tables in every schema and expects to be their only user, so it cannot share a
// database with another application.
import type { Kysely } from "kysely";
import { MIGRATIONS } from "./migrations.js";

const LEDGER = "sandtable_migrations";
/** Where format 1 kept it. A table of this name may as well be another application's. */
const FIRST_LEDGER = "kysely_migration";

type Ledgers = Record<typeof LEDGER | typeof FIRST_LEDGER, { name: string }>;

/** None if there is no such table, or if the first ledger's name is on one that we may not read. */
async function namesIn(db: Kysely<Ledgers>, table: keyof Ledgers): Promise<string[]> {
  try {
    return (await db.selectFrom(table).select("name").execute()).map(({ name }) => name);
  } catch (error) {
    const { code, message } = error as { code?: string; message: string };
    const isMissing = code === "42P01" || message.includes("no such table");
    if (isMissing || (table === FIRST_LEDGER && code === "42501")) return [];
    throw error;
  }
}

/** Brings the tables up to the present format, in one transaction. The caller keeps other servers out meanwhile. */
export async function migrate<Tables>(database: Kysely<Tables>): Promise<void> {
  const db = database as unknown as Kysely<Ledgers>;
  const known = Object.keys(MIGRATIONS);
  const recorded = await namesIn(db, LEDGER);
  const inherited = recorded.length === 0 ? await namesIn(db, FIRST_LEDGER) : [];
  const isInherited = inherited.some((name) => name === known[0]);
  const applied = isInherited ? inherited : recorded;
  if (applied.some((name) => !known.includes(name))) throw new Error("it was written by a newer Sandtable");
  if (recorded.length === known.length) return;

  await db.transaction().execute(async (transaction) => {
    const { schema } = transaction;
    if (recorded.length === 0) {
      const ledger = schema.createTable(LEDGER).addColumn("name", "text", (column) => column.primaryKey());
      await ledger.execute();
    }
    if (isInherited)
      for (const table of [FIRST_LEDGER, `${FIRST_LEDGER}_lock`]) await schema.dropTable(table).execute();
    for (const [name, migration] of Object.entries(MIGRATIONS)) {
      if (!applied.includes(name)) await migration.up(transaction);
      if (!recorded.includes(name)) await transaction.insertInto(LEDGER).values({ name }).execute();
    }
  });
}
