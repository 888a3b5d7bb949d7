import { itemAt } from "../engine/kernel.js";
import { badInput, SandtableError } from "../errors.js";
import type { Table } from "../sdk/table.js";
import type { Store } from "../store/store.js";
import type { GameRow, SeatRow } from "../store/tables.js";
import type { Account, Archive } from "./archive.js";
import { Draft } from "./draft.js";
import { GameView } from "./game-view.js";
import type { Histories } from "./histories.js";
import { type Caller, loginIn } from "./players.js";
import type { Seating, TakenSeat } from "./seating.js";

/** Seats are named as in the game that is over. */
export interface Rematch {
  gameId: string;
  offeredBy: string;
  awaiting: string[];
  swapsSides: boolean;
}

/** A seat's place in the other game, either way. With a swap it is the seat of the same rank on the other side. */
function counterpart({ seats }: Table, place: number, swaps: boolean): number {
  if (!swaps) return place;
  const seat = itemAt(seats, place);
  const own = seats.filter(({ side }) => side === seat.side);
  const others = seats.filter(({ side }) => side !== seat.side);
  if (own.length !== others.length) throw badInput("swapSides", "the sides have different numbers of seats");
  return seats.indexOf(itemAt(others, own.indexOf(seat)));
}

/** A rematch has no invitations to hand round: each player's seat in the old game is his right to one in the new. */
export class Rematches {
  constructor(
    private readonly store: Store,
    private readonly histories: Histories,
    private readonly archive: Archive,
    private readonly seating: Seating,
  ) {}

  async of({ id }: GameRow, table: Table): Promise<Rematch | null> {
    const row = await this.store.games.rematchOf(id);
    if (!row) return null;
    const swapsSides = row.swaps_sides === 1;
    const former = (seat: number): string => itemAt(table.seats, counterpart(table, seat, swapsSides)).id;
    const invited = (await this.store.games.credentials.invitedSeats(row.id)).toSorted((a, b) => a - b);
    return {
      gameId: row.id,
      offeredBy: former(row.creator_seat ?? 0),
      awaiting: invited.map(former),
      swapsSides,
    };
  }

  /** The first player to ask makes the game, and the others join it. Only the first needs an account. */
  async join(
    old: GameView,
    swapSides: boolean | null,
    caller: Caller & { account(): Account | null },
  ): Promise<TakenSeat> {
    old.checkMayWrite();
    if (!old.seat)
      throw new SandtableError("FORBIDDEN", "A rematch is for the players: send a seat's token.");
    if (!old.end)
      throw new SandtableError(
        "FORBIDDEN",
        "A rematch is offered once the game is over.",
        {},
        "Une revanche se propose une fois la partie terminée.",
      );
    const login = loginIn(caller, old.row);
    const seats = login ? await this.store.games.seats.of(old.row.id) : [];
    if (
      seats.some(({ seat, player_id: id }) =>
        seat === old.viewer ? id !== null && id !== login?.id : id === login?.id,
      )
    )
      throw new SandtableError(
        "FORBIDDEN",
        "That token is for another player's seat.",
        {},
        "Ce jeton est celui d'un autre joueur.",
      );
    for (;;) {
      const offered = await this.store.games.rematchOf(old.row.id);
      const taken = offered
        ? await this.accept(old, offered, swapSides)
        : await this.offer(old, swapSides ?? false, caller.account());
      if (taken) return taken;
    }
  }

  /** Null if another player's offer came first. */
  private async offer(old: GameView, swaps: boolean, account: Account | null): Promise<TakenSeat | null> {
    const { table, row, history, viewer } = old;
    if ((await this.store.games.credentials.invitedSeats(row.id)).length > 0)
      throw new SandtableError(
        "FORBIDDEN",
        "A seat of this game was never claimed: create a new game instead.",
        {},
        "Une place de cette partie n'a jamais été prise : créez plutôt une nouvelle partie.",
      );
    const next = (seat: number): number => counterpart(table, seat, swaps);
    const idOf = (seat: number): string => itemAt(table.seats, next(seat)).id;
    const { clock } = history;
    const options = {
      playAs: idOf(viewer),
      bots: history.bots.flatMap((bot, seat) => (bot ? [{ seat: idOf(seat), bot }] : [])),
      dice: row.dice === "MANUAL" ? row.dice : null,
      clock: clock && { ...clock, bot: clock.onTimeout === "BOT" ? clock.bot : null },
      private: row.visibility === "PRIVATE",
    };
    const draft = new Draft(table, options, undefined, {
      scenario_id: row.scenario_id,
      rematch_of: row.id,
      swaps_sides: Number(swaps),
    });
    // Under another key the same ids would be other people.
    const keepsIds = (account?.name ?? null) === row.owner;
    const seats = (await this.store.games.seats.of(row.id)).map(
      ({ seat, player_id: id, name }): SeatRow => ({
        game_id: draft.history.id,
        seat: next(seat),
        player_id: keepsIds ? id : null,
        name,
        is_invited: Number(seat !== viewer),
      }),
    );
    const created = await this.archive.createRematch(draft, account, seats);
    return created && { ...itemAt(created.seats, 0), game: created.game };
  }

  private async accept(old: GameView, offered: GameRow, swapSides: boolean | null): Promise<TakenSeat> {
    const swaps = offered.swaps_sides === 1;
    if (swapSides !== null && swapSides !== swaps)
      throw badInput(
        "swapSides",
        `the rematch on offer ${swaps ? "swaps" : "keeps"} the sides`,
        `La revanche proposée se joue ${swaps ? "en changeant" : "sans changer"} de camp.`,
      );
    const seat = counterpart(old.table, old.viewer, swaps);
    const invited = await this.store.games.credentials.invitedSeats(offered.id);
    const history = await this.histories.get(offered.id);
    if (invited.includes(seat))
      return this.seating.take(history, seat, (kept) => ({
        player_id: kept?.player_id ?? null,
        name: kept?.name ?? null,
      }));
    // Whoever made a game with an umpire had every token of it, so there an old token proves too little. Nor does
    // one open a seat that has moved, whose new token has plainly arrived.
    const hasMoved = history.entries.some((entry) => entry.seat === seat && entry.act.kind === "move");
    if (old.row.creator_seat === null || hasMoved)
      throw new SandtableError(
        "FORBIDDEN",
        "This seat of the rematch is taken: use its own token or its recovery code.",
        {},
        "Cette place de la revanche est déjà prise.",
      );
    return { ...(await this.seating.renew(history, seat)), game: new GameView(history, seat) };
  }
}
