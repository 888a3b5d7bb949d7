import { type Kysely, type Nullable, sql, type Transaction } from "kysely";
import type { Changes } from "./changes.js";
import { lockGames } from "./locks.js";
import { type NewNotice, writeNotices } from "./notice-store.js";
import { prepared } from "./prepared.js";
import { type Claim, writeClaim } from "./seat-store.js";
import type { EntryRow, GameRow, Tables } from "./tables.js";

/** Keeps an insert within the 32,766 parameters that SQLite binds. */
const ROWS_AN_INSERT = 1000;
/** A long log is read in pages, so that no one read holds the thread. */
export const ROWS_A_READ = 100;

/** What an entry changes in its game's own row; null when nothing. */
export type Standing = Partial<Pick<GameRow, "status" | "due_at" | "glance" | "rematch_of">> | null;

/** An entry, and all that is committed with it or not at all. */
interface Commit {
  entry: EntryRow;
  standing: Standing;
  notices: readonly NewNotice[];
  claim?: Claim | undefined;
}

interface Append extends Commit {
  resolve(isWritten: boolean): void;
  reject(error: unknown): void;
}

export class LogStore {
  private readonly waiting: Append[] = [];
  private isCommitting = false;
  private readonly readAfter: (after: number, last: number, gameId: string) => Promise<Nullable<EntryRow>[]>;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly changes: Changes,
  ) {
    this.readAfter = prepared(
      db,
      db
        .selectFrom("games")
        .leftJoin("entries", (join) =>
          join
            .onRef("entries.game_id", "=", "games.id")
            .on("entries.number", ">", 0)
            .on("entries.number", "<=", 0),
        )
        .selectAll("entries")
        .where("games.id", "=", "")
        .where("games.status", "!=", sql.lit("PARTIAL"))
        .orderBy("entries.number"),
    );
  }

  /** The next page of them. Null if the game does not exist, or no longer does. */
  async entriesAfter(gameId: string, number: number): Promise<EntryRow[] | null> {
    const rows = await this.readAfter(number, number + ROWS_A_READ, gameId);
    return rows.length === 0 ? null : rows.filter((row): row is EntryRow => row.number !== null);
  }

  /** The JSON of the events of those of these entries that exist, in order. */
  async eventsOf(gameId: string, numbers: readonly number[]): Promise<string[]> {
    const query = this.db.selectFrom("entries").select("events").where("game_id", "=", gameId);
    return (await query.where("number", "in", numbers).orderBy("number").execute()).map(
      ({ events }) => events,
    );
  }

  async lastEvents(gameId: string): Promise<string | undefined> {
    const query = this.db.selectFrom("entries").select("events").where("game_id", "=", gameId);
    return (await query.orderBy("number", "desc").limit(1).executeTakeFirst())?.events;
  }

  /**
   * Resolves once the entry is committed, or with false if another writer took its number or deleted its game.
   * Entries that arrive together, or during a commit, share the next one and its wait for the disk.
   */
  append({ entry, standing, notices, claim }: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ entry, standing, notices, claim, resolve, reject });
      this.commitSoon();
    });
  }

  private commitSoon(): void {
    if (this.isCommitting || this.waiting.length === 0) return;
    this.isCommitting = true;
    setImmediate(() => this.commit(this.waiting.splice(0, ROWS_AN_INSERT)));
  }

  private async commit(batch: readonly Append[]): Promise<void> {
    try {
      const written = await this.db.transaction().execute((transaction) => insertAll(transaction, batch));
      for (const append of batch) append.resolve(written.has(append));
      for (const { entry, notices } of written) {
        this.changes.announce(entry.game_id);
        if (notices[0]) this.changes.announce(notices[0].owner);
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.isCommitting = false;
    this.commitSoon();
  }
}

async function insertAll(db: Transaction<Tables>, batch: readonly Append[]): Promise<Set<Append>> {
  const open = await lockGames(
    db,
    batch.map(({ entry }) => entry.game_id),
  );
  // Of several entries for one game only the first stands a chance.
  const tried = batch.filter(({ entry }) => open.delete(entry.game_id));
  if (tried.length === 0) return new Set();
  const rows = await db
    .insertInto("entries")
    .values(tried.map(({ entry }) => entry))
    .onConflict((conflict) => conflict.doNothing())
    .returning("game_id")
    .execute();
  const inserted = new Set(rows.map(({ game_id: id }) => id));
  const written = tried.filter(({ entry }) => inserted.has(entry.game_id));
  for (const { entry, standing, claim } of written) {
    if (standing) await db.updateTable("games").set(standing).where("id", "=", entry.game_id).execute();
    if (claim) await writeClaim(db, claim);
  }
  await writeNotices(
    db,
    written.flatMap(({ notices }) => notices),
  );
  return new Set(written);
}
