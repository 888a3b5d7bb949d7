import type { Kysely } from "kysely";
import type { Changes } from "./changes.js";
import { lockGames } from "./locks.js";
import { prepared } from "./prepared.js";
import type { CredentialRow, Tables } from "./tables.js";

export type Credential = Omit<CredentialRow, "hash">;

export class CredentialStore {
  private readonly read: (hash: string) => Promise<Credential[]>;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly changes: Changes,
  ) {
    const query = db.selectFrom("credentials").select(["game_id", "kind", "viewer", "expires_at"]);
    this.read = prepared(db, query.where("hash", "=", ""));
  }

  async find(hash: string): Promise<Credential | undefined> {
    return (await this.read(hash))[0];
  }

  async invitedSeats(gameId: string): Promise<number[]> {
    const query = this.db.selectFrom("credentials").select("viewer").where("game_id", "=", gameId);
    return (await query.where("kind", "=", "invitation").execute()).map(({ viewer }) => viewer);
  }

  /** Puts an invitation in the place of the seat's present one. False if the seat has been claimed. */
  reinvite({ game_id: gameId, viewer, hash }: CredentialRow): Promise<boolean> {
    return this.db.transaction().execute(async (transaction) => {
      await lockGames(transaction, [gameId]);
      const { numUpdatedRows } = await transaction
        .updateTable("credentials")
        .set({ hash })
        .where((row) => row.and({ game_id: gameId, viewer, kind: "invitation" }))
        .executeTakeFirst();
      return numUpdatedRows > 0;
    });
  }

  /**
   * Withdraws everything that a viewer holds, and puts the replacements in its place. With none, the seat loses its
   * player too. `keptHash` is spared, and nothing is done if it has gone. Says whether it was done.
   */
  async replace(
    gameId: string,
    viewer: number,
    replacements: readonly CredentialRow[],
    keptHash = "",
  ): Promise<boolean> {
    const isDone = await this.db.transaction().execute(async (transaction) => {
      if ((await lockGames(transaction, [gameId])).size === 0) return false;
      const kept = transaction.selectFrom("credentials").select("hash").where("hash", "=", keptHash);
      if (keptHash !== "" && !(await kept.executeTakeFirst())) return false;
      await transaction
        .deleteFrom("credentials")
        .where("game_id", "=", gameId)
        .where("viewer", "=", viewer)
        .where("hash", "!=", keptHash)
        .execute();
      if (replacements.length > 0) await transaction.insertInto("credentials").values(replacements).execute();
      else
        await transaction
          .deleteFrom("seats")
          .where("game_id", "=", gameId)
          .where("seat", "=", viewer)
          .execute();
      return true;
    });
    // Open subscriptions check their token again.
    this.changes.announce(gameId);
    return isDone;
  }

  /**
   * Adds a token that expires, unless its viewer already has `limit` live ones, or the token that asks for it
   * (`parentHash`) has been revoked meanwhile.
   */
  addExpiring(
    credential: CredentialRow,
    parentHash: string | null,
    limit: number,
  ): Promise<"added" | "full" | "revoked"> {
    return this.db.transaction().execute(async (transaction) => {
      const { game_id: gameId, viewer } = credential;
      if ((await lockGames(transaction, [gameId])).size === 0) return "revoked";
      await transaction
        .deleteFrom("credentials")
        .where("game_id", "=", gameId)
        .where("expires_at", "<=", Date.now())
        .execute();
      const held = await transaction
        .selectFrom("credentials")
        .select(["hash", "kind"])
        .where("game_id", "=", gameId)
        .where("viewer", "=", viewer)
        .execute();
      if (parentHash !== null && !held.some(({ hash }) => hash === parentHash)) return "revoked";
      if (held.filter(({ kind }) => kind === "url").length >= limit) return "full";
      await transaction.insertInto("credentials").values(credential).execute();
      return "added";
    });
  }
}
