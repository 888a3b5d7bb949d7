import { type Kysely, sql, type Transaction } from "kysely";
import type { NoticeRow, Tables } from "./tables.js";

export const NOTICE_DAYS = 30;
const NOTICES_A_SWEEP = 100;
/** A sweep is part of a move's commit, and so must be short. It still outruns the writing. */
const MOST_SWEPT = 1000;
const ROWS_AN_INSERT = 1000;

export type NewNotice = Omit<NoticeRow, "sequence">;

/** What each API key is to be told, numbered for that key from 1 without gaps. */
export class NoticeStore {
  constructor(private readonly db: Kysely<Tables>) {}

  after(owner: string, sequence: number, limit: number): Promise<NoticeRow[]> {
    const query = this.db.selectFrom("notices").selectAll().where("owner", "=", owner);
    return query.where("sequence", ">", sequence).orderBy("sequence").limit(limit).execute();
  }

  async lastSequence(owner: string): Promise<number> {
    const query = this.db.selectFrom("notice_counts").select("count").where("owner", "=", owner);
    return (await query.executeTakeFirst())?.count ?? 0;
  }
}

/**
 * A key's count stays locked until the commit, so its notices become visible in the order of their numbers, which
 * a database's own sequence would not promise. Call it last in a transaction: keys are locked in one order.
 */
export async function writeNotices(db: Transaction<Tables>, notices: readonly NewNotice[]): Promise<void> {
  for (const owner of [...new Set(notices.map((notice) => notice.owner))].sort()) {
    const own = notices.filter((notice) => notice.owner === owner);
    const { count } = await db
      .insertInto("notice_counts")
      .values({ owner, count: own.length })
      .onConflict((conflict) =>
        conflict.column("owner").doUpdateSet({ count: sql`notice_counts.count + excluded.count` }),
      )
      .returning("count")
      .executeTakeFirstOrThrow();
    const before = count - own.length;
    const rows = own.map((notice, place) => ({ ...notice, sequence: before + place + 1 }));
    while (rows.length > 0) await db.insertInto("notices").values(rows.splice(0, ROWS_AN_INSERT)).execute();
    if (Math.floor(count / NOTICES_A_SWEEP) > Math.floor(before / NOTICES_A_SWEEP)) await sweep(db, owner);
  }
}

/** Deletes from the oldest on, so that what is kept has no gap. */
async function sweep(db: Transaction<Tables>, owner: string): Promise<void> {
  const oldest = db
    .selectFrom("notices")
    .select(["sequence", "created_at"])
    .where("owner", "=", owner)
    .orderBy("sequence");
  const keptSince = Date.now() - NOTICE_DAYS * 86_400_000;
  if (((await oldest.limit(1).executeTakeFirst())?.created_at ?? keptSince) >= keptSince) return;
  const rows = await oldest.limit(MOST_SWEPT).execute();
  const kept = rows.find((row) => row.created_at >= keptSince) ?? rows.at(-1);
  await db
    .deleteFrom("notices")
    .where("owner", "=", owner)
    .where("sequence", "<", kept?.sequence ?? 0)
    .execute();
}
