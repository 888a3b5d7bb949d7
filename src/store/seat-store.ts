import type { Kysely, Transaction } from "kysely";
import { prepared } from "./prepared.js";
import type { CredentialRow, SeatRow, Tables } from "./tables.js";

/** An invitation that is taken up, with what replaces it. */
export interface Claim {
  seat: SeatRow;
  credentials: readonly CredentialRow[];
}

/** Who sits where. A seat with neither a player nor a name may have no row. */
export class SeatStore {
  readonly of: (gameId: string) => Promise<SeatRow[]>;

  constructor(db: Kysely<Tables>) {
    this.of = prepared(db, db.selectFrom("seats").selectAll().where("game_id", "=", ""));
  }
}

/** In the transaction of the entry that tells of it, which only one claimant can write. */
export async function writeClaim(db: Transaction<Tables>, { seat, credentials }: Claim): Promise<void> {
  await db
    .deleteFrom("credentials")
    .where("game_id", "=", seat.game_id)
    .where("viewer", "=", seat.seat)
    .execute();
  await db.insertInto("credentials").values(credentials).execute();
  await db
    .insertInto("seats")
    .values(seat)
    .onConflict((conflict) => conflict.columns(["game_id", "seat"]).doUpdateSet(seat))
    .execute();
}
