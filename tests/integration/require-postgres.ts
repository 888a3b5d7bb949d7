import { postgres } from "../harness/processes.js";
import { query } from "./databases.js";

/** A missing service fails the whole run. */
export default async function requirePostgres() {
  await query(postgres().url, "select 1");
}
