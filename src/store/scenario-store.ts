import type { Kysely } from "kysely";
import { isId } from "./ids.js";
import type { GameRow, SavedScenarioRow, Tables } from "./tables.js";
import { UsageStore } from "./usage-store.js";

/** The scenarios that users have saved. A game keeps a copy of its own, and so outlives them. */
export class ScenarioStore {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Gives the id under which the owner now has this text; null if that would pass the quota. */
  save(row: SavedScenarioRow, quota: number): Promise<string | null> {
    return this.db.transaction().execute(async (transaction) => {
      // Writing the owner's row first makes two of their requests count one after the other.
      await new UsageStore(transaction).spend(row.owner, 0, Number.MAX_VALUE);
      const owned = transaction.selectFrom("saved_scenarios").where("owner", "=", row.owner);
      const same = await owned
        .select("id")
        .where("name", "=", row.name)
        .where("source", "=", row.source)
        .executeTakeFirst();
      if (same) return same.id;
      const { count } = await owned.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow();
      if (Number(count) >= quota) return null;
      await transaction.insertInto("saved_scenarios").values(row).execute();
      return row.id;
    });
  }

  async find(id: string): Promise<SavedScenarioRow | undefined> {
    return isId(id)
      ? this.db.selectFrom("saved_scenarios").selectAll().where("id", "=", id).executeTakeFirst()
      : undefined;
  }

  /** Newest first. */
  list(
    owner: string,
    after: string | null,
    limit: number,
    rulesets: readonly string[],
  ): Promise<Pick<SavedScenarioRow, "id" | "name" | "ruleset">[]> {
    const query = this.db
      .selectFrom("saved_scenarios")
      .select(["id", "name", "ruleset"])
      .where("owner", "=", owner)
      .where("ruleset", "in", rulesets);
    return (after === null ? query : query.where("id", "<", after))
      .orderBy("id", "desc")
      .limit(limit)
      .execute();
  }

  /** Whether the scenario has a private game of which this is an import, which keeps its original's time of creation. */
  async hasPrivateOriginal({ scenario_hash, created_at }: GameRow): Promise<boolean> {
    const originals = this.db
      .selectFrom("games")
      .select("id")
      .where((row) => row.and({ scenario_hash, created_at, visibility: "PRIVATE" }));
    return (await originals.limit(1).executeTakeFirst()) !== undefined;
  }

  async delete(id: string): Promise<void> {
    await this.db.deleteFrom("saved_scenarios").where("id", "=", id).execute();
  }
}
