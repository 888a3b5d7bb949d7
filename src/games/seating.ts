import { itemAt } from "../engine/kernel.js";
import { UMPIRE } from "../engine/machine.js";
import { badInput, gameOver, quote, SandtableError } from "../errors.js";
import type { Store } from "../store/store.js";
import type { SeatRow } from "../store/tables.js";
import { type Access, type Caller, hashToken, newCredential, newSeatKey, type SeatKey } from "./access.js";
import { claimSeat, concede, withdraw } from "./acts.js";
import { GameView, seatNamed } from "./game-view.js";
import type { Histories } from "./histories.js";
import type { History } from "./history.js";
import type { Decision, Guards, Moves } from "./moves.js";
import { loginIn, ownsGame, type PlayerInput, playerTaking, speaksFor } from "./players.js";

export type TakenSeat = SeatKey & { game: GameView };
type Player = Pick<SeatRow, "player_id" | "name">;

const forbidden = (message: string, french?: string): SandtableError =>
  new SandtableError("FORBIDDEN", message, {}, french);
const spent = (): SandtableError =>
  forbidden(
    "This invitation has already been claimed, or was never issued.",
    "Cette invitation a déjà servi, ou n'a jamais été émise.",
  );
const ownInvitation = (): SandtableError =>
  forbidden(
    "You already have a seat in this game. The invitation is still good: send it to the other player.",
    "Vous avez déjà une place dans cette partie. L'invitation reste valable : envoyez-la à l'autre joueur.",
  );

/** How seats are taken, given up and got back. Whoever gets a seat's token must show a right to that very seat. */
export class Seating {
  constructor(
    private readonly store: Store,
    private readonly histories: Histories,
    private readonly access: Access,
    private readonly moves: Moves,
  ) {}

  async claim(invitation: string, given: PlayerInput, caller: Caller): Promise<TakenSeat> {
    const { credentials } = this.store.games;
    const offered = await credentials.find(hashToken(invitation));
    const history = offered?.kind === "invitation" ? await this.histories.find(offered.game_id) : null;
    if (!offered || !history) throw spent();
    const held = caller.token === null ? undefined : await credentials.find(hashToken(caller.token));
    if (held?.game_id === history.id && held.kind !== "invitation" && history.table.seats[held.viewer])
      throw ownInvitation();
    const player = playerTaking(caller, history.row, "player", given);
    return this.take(history, offered.viewer, (kept, others) => {
      if (player.player_id !== null && others.some(({ player_id: id }) => id === player.player_id))
        throw ownInvitation();
      const id = kept?.player_id ?? player.player_id;
      if (id !== null && (!speaksFor(caller, history.row, id) || (player.player_id ?? id) !== id))
        throw forbidden(
          "This seat is kept for one player: claim it with his login, or with the game's API key.",
          "Cette place est réservée à un autre joueur.",
        );
      return { player_id: id, name: player.name ?? kept?.name ?? null };
    });
  }

  /** Takes the seat that is kept for the caller's login, who needs no invitation. */
  async accept({ history }: GameView, caller: Caller): Promise<TakenSeat> {
    const kept = await this.keptFor(history, caller);
    if (!kept)
      throw forbidden(
        "No seat of this game is kept for this login.",
        "Aucune place de cette partie ne vous est réservée.",
      );
    const { player_id, name } = playerTaking(caller, history.row, "player", {});
    return this.take(history, kept.seat, () => ({ player_id, name: name ?? kept.name }));
  }

  /** For a caller whose right to the seat has been shown. It starts the clocks if the seat was the last. */
  async take(
    history: History,
    seat: number,
    playerOf: (kept: SeatRow | undefined, others: SeatRow[]) => Player,
  ): Promise<TakenSeat> {
    const { key, credentials } = newSeatKey(history, seat);
    const game = await this.moves.append(new GameView(history, seat), async (now) => {
      const invited = await this.access.invitedSeats(now);
      if (!invited.includes(seat)) throw spent();
      const seats = await this.store.games.seats.of(history.id);
      const kept = seats.find((row) => row.seat === seat);
      const player = playerOf(
        kept,
        seats.filter((row) => row !== kept),
      );
      const claim = { seat: { game_id: history.id, seat, ...player, is_invited: 0 }, credentials };
      // The last claim makes a timed game due, so that its clocks start even if this server dies next.
      const changes = history.clock && invited.length === 1 ? { due_at: Date.now() } : {};
      return { ...claimSeat(now, seat), claim, changes };
    });
    const startsClocks = async (): Promise<GameView> =>
      (await this.access.clocksShouldStart(game)) ? this.moves.startClocks(game) : game;
    // The invitation is spent, so its token must reach the player whatever happens: the attendant tries again.
    return { ...key, game: await startsClocks().catch(() => game) };
  }

  /** A new invitation in place of one that was lost or sent astray. */
  async reinvite(
    game: GameView,
    seatId: string,
    caller: Caller,
  ): Promise<{ seat: string; invitation: string }> {
    const { row, table } = game;
    game.checkMayWrite();
    if (game.viewer !== row.creator_seat && !ownsGame(caller, row))
      throw forbidden("Only the player or the API key that created the game reissues its invitations.");
    if (row.rematch_of !== null) throw forbidden("The seats of a rematch are for the same players alone.");
    if (game.end) throw gameOver();
    const { token, row: credential } = newCredential(row.id, "invitation", seatNamed(table, "seat", seatId));
    if (!(await this.store.games.credentials.reinvite(credential)))
      throw forbidden(`Seat ${quote(seatId)} is taken, and so has no invitation.`);
    return { seat: itemAt(table.seats, credential.viewer).id, invitation: token };
  }

  /** Withdraws the seat's tokens, and parts it from its player, whose login would otherwise still open it. */
  async revoke(game: GameView, seatId: string): Promise<void> {
    game.checkMayWrite();
    if (game.viewer !== UMPIRE) throw forbidden("Only the umpire revokes seats' tokens.");
    await this.store.games.credentials.replace(game.row.id, seatOfPerson(game, seatId), []);
  }

  async reissue(game: GameView, seatId: string, caller: Caller): Promise<SeatKey> {
    game.checkMayWrite();
    if (game.viewer !== UMPIRE) {
      const seat = seatNamed(game.table, "seat", seatId);
      const held = (await this.store.games.seats.of(game.row.id)).find((row) => row.seat === seat);
      // Having created the game is not enough: its creator may be the opponent.
      if (held?.is_invited || !speaksFor(caller, game.row, held?.player_id)) {
        throw forbidden(
          "Only the umpire, the seat's player by his login, or the API key that seated him by his id reissues a token. Others use recoverSeat.",
        );
      }
    }
    return this.renew(game.history, seatOfPerson(game, seatId));
  }

  /** For a caller whose right to the seat has been shown. All that the seat held is revoked. */
  async renew(history: History, seat: number): Promise<SeatKey> {
    const { key, credentials } = newSeatKey(history, seat);
    await this.store.games.credentials.replace(history.id, seat, credentials);
    return key;
  }

  /** The code stays good, so that a lost answer is no dead end either. */
  async recover(recoveryCode: string): Promise<TakenSeat> {
    const { credentials } = this.store.games;
    const hash = hashToken(recoveryCode);
    const found = await credentials.find(hash);
    const history = found?.kind === "recovery" ? await this.histories.find(found.game_id) : null;
    if (found && history) {
      const { token, row } = newCredential(history.id, "token", found.viewer);
      const game = new GameView(history, found.viewer);
      if (await credentials.replace(history.id, found.viewer, [row], hash))
        return { game, seat: itemAt(game.table.seats, found.viewer).id, token, recoveryCode };
    }
    throw new SandtableError(
      "UNAUTHENTICATED",
      "This recovery code is not known, or has been replaced.",
      {},
      "Ce code de secours est inconnu, ou a été remplacé.",
    );
  }

  /** Nobody wins against an empty side: resigning to one withdraws the game. */
  resign(game: GameView, guards: Guards): Promise<GameView> {
    const decide = async (now: GameView, seat: number): Promise<Decision> => {
      const invited = now.row.creator_seat === null ? [] : await this.access.invitedSeats(now);
      const isOpposed = now.table.seats.some(
        ({ side }, other) => side !== now.seat?.side && !invited.includes(other),
      );
      return isOpposed ? concede(now, seat, "resign") : withdrawal(now, seat);
    };
    return this.moves.append(game, decide, guards, "resign");
  }

  /** Ends a game that still lacks a player: by its creator, or by a player who declines the seat kept for him. */
  async withdraw(game: GameView, guards: Guards, caller: Caller): Promise<GameView> {
    const { history, row, viewer } = game;
    game.checkMayWrite();
    const isCreator = viewer === row.creator_seat;
    if (!isCreator && !ownsGame(caller, row) && !(await this.keptFor(history, caller)))
      throw forbidden(
        "A game is withdrawn by the player or the API key that created it, or declined by a player's login.",
        "Seul celui qui a créé la partie peut l'annuler.",
      );
    const decide = async (now: GameView, seat: number): Promise<Decision> => {
      if ((await this.access.invitedSeats(now)).length > 0) return withdrawal(now, seat);
      throw forbidden(
        "Every seat is taken, so the game cannot be withdrawn: resign it.",
        "Toutes les places sont prises : la partie ne peut plus être annulée, seulement abandonnée.",
      );
    };
    if (isCreator) return this.moves.append(game, decide, guards, "withdraw");
    const { length } = await this.moves.append(new GameView(history, row.creator_seat ?? 0), decide);
    return new GameView(await this.histories.get(row.id), viewer, { length });
  }

  private async keptFor({ id, row }: History, caller: Caller): Promise<SeatRow | undefined> {
    const login = loginIn(caller, row);
    const seats = login ? await this.store.games.seats.of(id) : [];
    return seats.find((seat) => seat.is_invited && seat.player_id === login?.id);
  }
}

/** A withdrawn rematch makes room for another offer. */
function withdrawal(game: GameView, seat: number): Decision {
  return { ...withdraw(game, seat), changes: { rematch_of: null } };
}

function seatOfPerson({ table, history }: GameView, seatId: string): number {
  const seat = seatNamed(table, "seat", seatId);
  if (history.bots[seat]) throw badInput("seat", `${quote(seatId)} is played by a bot, and has no token`);
  return seat;
}
