import { Kysely, sql } from "kysely";
import type { Changes } from "../changes.js";
import type { Database } from "../database.js";
import { migrate } from "../migrate.js";
import type { Tables } from "../tables.js";
import { postgresDialect } from "./connections.js";
import { Session } from "./session.js";
import { installTriggers } from "./triggers.js";

const CONNECTIONS = 10;
/** The first with idle_session_timeout. */
const OLDEST_VERSION = 14;

/** Servers that start together take turns. There is one connection, which holds the lock, and no time limit. */
async function prepare(url: string): Promise<void> {
  const config = { max: 1, idleTimeoutMillis: 0, query_timeout: 0 };
  const db = new Kysely<Tables>({ dialect: postgresDialect(url, config) });
  try {
    const { rows } = await sql<{ server_version: string }>`show server_version`.execute(db);
    if (Number.parseInt(rows[0]?.server_version ?? "", 10) < OLDEST_VERSION)
      throw new Error(`Sandtable needs PostgreSQL ${OLDEST_VERSION} or later`);
    await sql`select pg_advisory_lock(hashtextextended('sandtable migrations', 0))`.execute(db);
    await migrate(db);
    await installTriggers(db);
  } finally {
    await db.destroy();
  }
}

export async function openPostgres(url: string, changes: Changes): Promise<Database> {
  await prepare(url);
  const session = new Session(url, changes);
  await session.open();
  const db = new Kysely<Tables>({ dialect: postgresDialect(url, { max: CONNECTIONS }) });
  return {
    db,
    leases: session,
    close(): Promise<void> {
      session.close();
      return db.destroy();
    },
  };
}
