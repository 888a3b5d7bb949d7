import { type Kysely, sql } from "kysely";
import type { Tables } from "./tables.js";

const MS_A_DAY = 86_400_000;

/** What each API key has used of its quotas. */
export class UsageStore {
  constructor(private readonly db: Kysely<Tables>) {}

  async storedGames(owner: string): Promise<number> {
    const query = this.db.selectFrom("games").select(({ fn }) => fn.countAll().as("count"));
    return Number((await query.where("owner", "=", owner).executeTakeFirstOrThrow()).count);
  }

  async workToday(owner: string): Promise<number> {
    const query = this.db
      .selectFrom("usage")
      .select("work")
      .where("owner", "=", owner)
      .where("day", "=", dayOf(Date.now()));
    return Math.round((await query.executeTakeFirst())?.work ?? 0);
  }

  /** Adds to a day's work in one statement, unless that would pass the quota. Says whether it did. */
  async spend(owner: string, work: number, quota: number, time: number = Date.now()): Promise<boolean> {
    if (work > quota) return false;
    const total = sql<number>`usage.work + excluded.work`;
    const insert = this.db
      .insertInto("usage")
      .values({ owner, day: dayOf(time), work })
      .onConflict((conflict) =>
        conflict.columns(["owner", "day"]).doUpdateSet({ work: total }).where(total, "<=", quota),
      );
    return Boolean((await insert.executeTakeFirst()).numInsertedOrUpdatedRows);
  }

  /** Charges for work that has been done, whatever the quota, as far as it was not paid for in advance. */
  async chargeBeyond(owner: string, work: number, prepaid: number): Promise<void> {
    const owed = work - Math.max(0, prepaid);
    if (owed > 0) await this.spend(owner, owed, Number.MAX_VALUE);
  }

  /** To the day that paid, so that no quota is carried over midnight. */
  async refund(owner: string, work: number, paidAt: number): Promise<void> {
    if (work > 0) await this.spend(owner, -work, Number.MAX_VALUE, paidAt);
  }
}

function dayOf(time: number): number {
  return Math.floor(time / MS_A_DAY);
}
