import { isPostgres } from "../../store/address.js";
import type { Pool } from "../threads/pool.js";
import type { QueuePoolOptions } from "./queue-pool.js";

/** Where a server's runs are played: by the workers on PostgreSQL, and on `own` with SQLite. */
export async function openShardPool(own: Pool, options: QueuePoolOptions): Promise<Pool> {
  return isPostgres(options.db) ? (await import("./queue-pool.js")).QueuePool.open(options) : own;
}
