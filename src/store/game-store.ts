import type { Kysely, SelectQueryBuilder, Transaction } from "kysely";
import { pause } from "../engine/slices.js";
import type { Changes } from "./changes.js";
import { CredentialStore } from "./credential-store.js";
import { firstIdAt, isId } from "./ids.js";
import { dropScenarioIfUnused, keepScenario, lockGames } from "./locks.js";
import { LogStore } from "./log-store.js";
import { type NewNotice, NoticeStore, writeNotices } from "./notice-store.js";
import { SeatStore } from "./seat-store.js";
import type { CredentialRow, EntryRow, GameRow, ScenarioRow, SeatRow, Tables } from "./tables.js";
import { UsageStore } from "./usage-store.js";

/** Few, because each count of rows is a statement of its own, and SQLite keeps each with its last values. */
const ROWS_OF_A_PAST = 32;
const ROWS_A_DELETE = 500;
/** No copy of a game takes this long, so one that is still partial was left by a server that died. */
const ABANDONED_MS = 3_600_000;

export interface NewGame {
  scenario: ScenarioRow;
  game: GameRow;
  credentials: readonly CredentialRow[];
  seats: readonly SeatRow[];
  notices: readonly NewNotice[];
}

export interface GameFilter {
  status?: GameRow["status"] | null | undefined;
  /** Only games older than the one with this id. */
  after?: string | null | undefined;
}

export class GameStore {
  readonly log: LogStore;
  readonly credentials: CredentialStore;
  readonly seats: SeatStore;
  readonly notices: NoticeStore;
  readonly usage: UsageStore;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly changes: Changes,
  ) {
    this.log = new LogStore(db, changes);
    this.credentials = new CredentialStore(db, changes);
    this.seats = new SeatStore(db);
    this.notices = new NoticeStore(db);
    this.usage = new UsageStore(db);
  }

  /** Stores the game, unless its owner already has `quota` of them, or it is a second rematch of one game. */
  async create(added: NewGame, quota: number): Promise<"created" | "full" | "second"> {
    const { scenario, game } = added;
    const outcome = await this.db.transaction().execute(async (transaction) => {
      if (game.owner !== null) {
        const usage = new UsageStore(transaction);
        // Writing the owner's row first makes two of their requests count one after the other.
        await usage.spend(game.owner, 0, Number.MAX_VALUE);
        if ((await usage.storedGames(game.owner)) >= quota) return "full";
      }
      if (game.rematch_of !== null) {
        await lockGames(transaction, [game.rematch_of]);
        if (await this.rematchOf(game.rematch_of, transaction)) return "second";
      }
      await keepScenario(transaction, scenario);
      await transaction.insertInto("games").values(game).execute();
      await insertWithGame(transaction, added);
      return "created";
    });
    if (game.owner !== null) this.changes.announce(game.owner);
    return outcome;
  }

  /** For a game that was created as PARTIAL. A long past is never one commit, which would hold the thread. */
  addEntries(entries: readonly EntryRow[]): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      for (let first = 0; first < entries.length; first += ROWS_OF_A_PAST)
        await transaction
          .insertInto("entries")
          .values(entries.slice(first, first + ROWS_OF_A_PAST))
          .execute();
    });
  }

  /** Gives a PARTIAL game its final row, by which it can be found. */
  async complete(added: NewGame): Promise<void> {
    const { id, ...row } = added.game;
    await this.db.transaction().execute(async (transaction) => {
      await transaction.updateTable("games").set(row).where("id", "=", id).execute();
      await insertWithGame(transaction, added);
    });
    if (row.owner !== null) this.changes.announce(row.owner);
  }

  rematchOf(id: string, db: Kysely<Tables> = this.db): Promise<GameRow | undefined> {
    const query = db.selectFrom("games").selectAll().where("rematch_of", "=", id);
    return query.where("status", "!=", "PARTIAL").executeTakeFirst();
  }

  async find(id: string): Promise<GameRow | undefined> {
    return isId(id)
      ? this.db
          .selectFrom("games")
          .selectAll()
          .where("id", "=", id)
          .where("status", "!=", "PARTIAL")
          .executeTakeFirst()
      : undefined;
  }

  /** The public games and the owner's own, newest first. */
  list(
    filter: GameFilter,
    rulesets: readonly string[],
    owner: string | null,
    limit: number,
  ): Promise<GameRow[]> {
    return this.page(filter, rulesets, limit)
      .where((row) => row.or([row("visibility", "=", "PUBLIC"), row("owner", "=", owner)]))
      .execute();
  }

  /** The games of one of the owner's players, newest first, each with his seat. */
  listOfPlayer(
    filter: GameFilter,
    rulesets: readonly string[],
    { owner, id }: { owner: string | null; id: string },
    limit: number,
  ): Promise<(GameRow & Pick<SeatRow, "seat" | "is_invited">)[]> {
    return this.page(filter, rulesets, limit)
      .innerJoin("seats", "seats.game_id", "games.id")
      .select(["seat", "is_invited"])
      .where("player_id", "=", id)
      .where("owner", owner === null ? "is" : "=", owner)
      .execute();
  }

  private page(
    { status, after }: GameFilter,
    rulesets: readonly string[],
    limit: number,
  ): SelectQueryBuilder<Tables, "games", GameRow> {
    let query = this.db
      .selectFrom("games")
      .selectAll("games")
      .where("status", "!=", "PARTIAL")
      .where("ruleset", "in", rulesets)
      .orderBy("id", "desc")
      .limit(limit);
    if (status != null) query = query.where("status", "=", status);
    if (after != null) query = query.where("id", "<", after);
    return query;
  }

  /** The games that need a server by this time, the most overdue first. */
  async dueBy(time: number, rulesets: readonly string[], limit: number): Promise<string[]> {
    const query = this.db
      .selectFrom("games")
      .select("id")
      .where("due_at", "<=", time)
      .where("ruleset", "in", rulesets)
      .orderBy("due_at")
      .limit(limit);
    return (await query.execute()).map(({ id }) => id);
  }

  /** Deletes a game with its log and its tokens, and its scenario if nothing else uses that. */
  async delete({ id, scenario_hash: hash }: GameRow): Promise<void> {
    await this.db.transaction().execute(async (transaction) => {
      await lockGames(transaction, [id]);
      await transaction
        .updateTable("games")
        .set({ status: "PARTIAL", due_at: null, owner: null })
        .where("id", "=", id)
        .execute();
      for (const table of ["credentials", "seats"] as const)
        await transaction.deleteFrom(table).where("game_id", "=", id).execute();
    });
    this.changes.announce(id);
    const entries = this.db.deleteFrom("entries").where("game_id", "=", id);
    const numbers = this.db
      .selectFrom("entries")
      .select("number")
      .where("game_id", "=", id)
      .limit(ROWS_A_DELETE);
    while ((await entries.where("number", "in", numbers).executeTakeFirst()).numDeletedRows >= ROWS_A_DELETE)
      await pause(entries);
    await this.db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("games").where("id", "=", id).execute();
      await dropScenarioIfUnused(transaction, hash);
    });
  }

  /** Deletes what was left half written or half deleted. */
  async deleteAbandoned(): Promise<void> {
    const partial = this.db.selectFrom("games").selectAll().where("status", "=", "PARTIAL");
    for (const row of await partial.where("id", "<", firstIdAt(Date.now() - ABANDONED_MS)).execute())
      await this.delete(row);
  }
}

async function insertWithGame(
  db: Transaction<Tables>,
  { credentials, seats, notices }: NewGame,
): Promise<void> {
  if (credentials.length > 0) await db.insertInto("credentials").values(credentials).execute();
  if (seats.length > 0) await db.insertInto("seats").values(seats).execute();
  await writeNotices(db, notices);
}
