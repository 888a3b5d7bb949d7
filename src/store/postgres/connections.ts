import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { type Outage, StoreUnavailable } from "../unavailable.js";
import { PostgresPool } from "./pool.js";

/** By SQLSTATE, or by its class of two characters. Any other is a fault of ours. */
const OUTAGES: Readonly<Record<string, Outage>> = {
  "08": "down", // connection exception
  "25006": "down", // read-only, as after a failover
  "25P03": "down", // idle in a transaction for too long
  "40": "busy", // deadlock
  "53": "busy", // out of memory or connections
  "53100": "full",
  "55P03": "busy", // lock timeout
  "57": "down", // shutting down or starting
  "58": "full", // I/O error
};

/** An error without a SQLSTATE comes from the connection. */
export function asOutage(error: unknown): unknown {
  if (error instanceof TypeError) return error;
  if (!(error instanceof pg.DatabaseError)) return new StoreUnavailable("down", error);
  const outage = OUTAGES[error.code ?? ""] ?? OUTAGES[error.code?.slice(0, 2) ?? ""];
  return outage ? new StoreUnavailable(outage, error) : error;
}

/** Times, counts and sums are all far below 2^53, and SQLite gives them as numbers. */
function numberTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  return types;
}

/** A pool of connections whose outages are thrown as StoreUnavailable. */
export function postgresDialect(url: string, config: pg.PoolConfig): Dialect {
  const pool = new PostgresPool(url, { ...config, types: numberTypes() });

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: unknown) => {
      throw new StoreUnavailable("down", error);
    });
    let broken: StoreUnavailable | undefined;
    const query = async (text: string, parameters: unknown[]): Promise<pg.QueryResult> => {
      // A rollback would wait behind the query that was never answered.
      if (broken) throw broken;
      try {
        return await client.query(text, parameters);
      } catch (error) {
        const thrown = asOutage(error);
        if (thrown instanceof StoreUnavailable) broken = thrown;
        throw thrown;
      }
    };
    // Kysely's type also has an overload for cursors, which nothing here uses.
    return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
  }

  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
