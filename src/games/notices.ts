import { pause } from "../engine/slices.js";
import { badInput, SandtableError } from "../errors.js";
import { NOTICE_DAYS } from "../store/notice-store.js";
import type { Store } from "../store/store.js";
import type { NoticeRow } from "../store/tables.js";
import type { Caller } from "./access.js";
import { keyOf } from "./players.js";

const NOTICES_A_PAGE = 100;

function tooOld(oldest: NoticeRow): SandtableError {
  return new SandtableError(
    "BAD_INPUT",
    `after: notices are kept for ${NOTICE_DAYS} days, and some after this cursor are gone. Read games(player:) again, and subscribe with no cursor.`,
    { field: "after", cursorExpired: true, oldestCursor: String(oldest.sequence) },
  );
}

/** One API key's stored notices. */
export class Notices {
  constructor(private readonly store: Store) {}

  /** Checks the request, and gives the stream: past notices first, and with no cursor all that are kept. */
  async open(
    caller: Caller,
    cursor: string | null,
  ): Promise<(signal: AbortSignal) => AsyncGenerator<NoticeRow>> {
    const owner = keyOf(caller);
    if (owner === null) {
      throw caller.player
        ? new SandtableError("FORBIDDEN", "Notices are for the application, and not for a player's login.")
        : new SandtableError(
            "UNAUTHENTICATED",
            "Notices are kept for each API key: send one as X-Api-Key. A server with no keys keeps none.",
          );
    }
    if (
      cursor !== null &&
      !(/^\d{1,15}$/.test(cursor) && Number(cursor) <= (await this.store.games.notices.lastSequence(owner)))
    )
      throw badInput("after", "must be the cursor of a notice that this API key was sent");
    const after = cursor === null ? null : Number(cursor);
    await this.page(owner, after, 1);
    return (signal) => this.follow(owner, after, signal);
  }

  private async page(owner: string, after: number | null, size: number): Promise<NoticeRow[]> {
    const page = await this.store.games.notices.after(owner, after ?? 0, size);
    if (after !== null && page[0] && page[0].sequence !== after + 1) throw tooOld(page[0]);
    return page;
  }

  private async *follow(owner: string, after: number | null, signal: AbortSignal): AsyncGenerator<NoticeRow> {
    let delivered = after;
    const nextPage = (): Promise<NoticeRow[]> => this.page(owner, delivered, NOTICES_A_PAGE);
    const isFull = ({ length }: NoticeRow[]): boolean => length === NOTICES_A_PAGE;
    for await (const page of this.store.changes.follow(owner, signal, nextPage, isFull)) {
      for (const notice of page) {
        await pause(signal);
        delivered = notice.sequence;
        yield notice;
      }
    }
  }
}
