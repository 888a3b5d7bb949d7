// Row locks, for PostgreSQL. A SQLite transaction holds the whole file, and its dialect leaves them out.
import type { Transaction } from "kysely";
import type { ScenarioRow, Tables } from "./tables.js";

/** Holds those of the games that exist, and gives their ids. Taken in one order, the locks cannot deadlock. */
export async function lockGames(db: Transaction<Tables>, ids: readonly string[]): Promise<Set<string>> {
  const query = db
    .selectFrom("games")
    .select("id")
    .where("id", "in", ids)
    .where("status", "!=", "PARTIAL")
    .orderBy("id")
    .forUpdate();
  return new Set((await query.execute()).map(({ id }) => id));
}

/** Stores a scenario if it is new, and keeps it from being dropped until the transaction ends. */
export async function keepScenario(db: Transaction<Tables>, scenario: ScenarioRow): Promise<void> {
  const held = db.selectFrom("scenarios").select("hash").where("hash", "=", scenario.hash).forKeyShare();
  const insert = db.insertInto("scenarios").onConflict((conflict) => conflict.doNothing());
  while (!(await held.executeTakeFirst())) await insert.values(scenario).execute();
}

export async function dropScenarioIfUnused(db: Transaction<Tables>, hash: string): Promise<void> {
  await db.selectFrom("scenarios").select("hash").where("hash", "=", hash).forUpdate().execute();
  let unused = db.deleteFrom("scenarios").where("hash", "=", hash);
  for (const user of ["games", "runs"] as const) {
    unused = unused.where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom(user).select("id").where("scenario_hash", "=", hash))),
    );
  }
  await unused.execute();
}
