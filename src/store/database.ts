import type { Kysely } from "kysely";
import type { Leases } from "./leases.js";
import type { Tables } from "./tables.js";

export interface Database {
  db: Kysely<Tables>;
  leases: Leases;
  close(): Promise<void>;
}
