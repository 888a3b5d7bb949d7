// The application's players. Sandtable keeps no accounts: it takes the word of an API key, or of a host's login.
import { badInput, quote, SandtableError } from "../errors.js";
import type { GameRow, SeatRow } from "../store/tables.js";
import { seatNamed } from "./game-view.js";
import type { History } from "./history.js";

export const MAX_PLAYER_ID_LENGTH = 200;
export const MAX_PLAYER_NAME_LENGTH = 80;
/** Control characters, halves of a pair, line breaks, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Who is asking. Without a token they are a spectator. */
export interface Caller {
  token: string | null;
  /** The name of their API key. */
  owner: string | null;
  /**
   * Who the application's login says that they are, among the players of `owner` (or of no key, if that is null).
   * They then have that player's rights, and none of the key's own.
   */
  player: { id: string; name?: string } | null;
}

export interface PlayerInput {
  id?: string | null | undefined;
  name?: string | null | undefined;
}

export type SeatedPlayer = PlayerInput & { seat: string };
type Player = Pick<SeatRow, "player_id" | "name">;

function checkText(field: string, text: string, most: number): string {
  if (text.trim() !== "" && text.length <= most && text.search(UNPRINTABLE) < 0) return text;
  throw badInput(field, `must be 1 to ${most} characters, not all spaces, with no control character`);
}

export function checkPlayerId(field: string, id: string): string {
  return checkText(field, id, MAX_PLAYER_ID_LENGTH);
}

function checkPlayer(field: string, { id, name }: PlayerInput): Player {
  return {
    player_id: id == null ? null : checkPlayerId(`${field}.id`, id),
    name: name == null ? null : checkText(`${field}.name`, name, MAX_PLAYER_NAME_LENGTH),
  };
}

/** A login's name is cut to fit, since its player could do nothing about a refusal. */
function nameOf({ name = "" }: NonNullable<Caller["player"]>): string | null {
  return name.slice(0, MAX_PLAYER_NAME_LENGTH).replace(UNPRINTABLE, "").trim() || null;
}

/** The API key whose own rights the caller has. */
export function keyOf({ owner, player }: Caller): string | null {
  return player ? null : owner;
}

export function ownsGame(caller: Caller, { owner }: GameRow): boolean {
  return owner !== null && keyOf(caller) === owner;
}

/** A game's players are those of the key that created it. To any other key's login they are strangers. */
export function loginIn({ owner, player }: Caller, row: GameRow): Caller["player"] {
  return owner === row.owner ? player : null;
}

/** Whether the caller is this player of the game, or the application that vouches for him. */
export function speaksFor(caller: Caller, row: GameRow, playerId: string | null | undefined): boolean {
  return playerId != null && (ownsGame(caller, row) || loginIn(caller, row)?.id === playerId);
}

export function cannotNamePlayer({ owner, player }: Caller, field: string): SandtableError {
  return owner === null && !player
    ? new SandtableError(
        "UNAUTHENTICATED",
        `${field}: a player's id needs an API key, or that player's login.`,
      )
    : new SandtableError(
        "FORBIDDEN",
        `${field}: only that player's login, or his own API key, may give this id.`,
      );
}

/** Who takes a seat: whom the caller names, if it may, and otherwise its login. */
export function playerTaking(caller: Caller, row: GameRow, field: string, given: PlayerInput): Player {
  const named = checkPlayer(field, given);
  if (named.player_id !== null && !speaksFor(caller, row, named.player_id))
    throw cannotNamePlayer(caller, `${field}.id`);
  const login = loginIn(caller, row);
  return login ? { player_id: checkPlayerId("player", login.id), name: nameOf(login) ?? named.name } : named;
}

/** The seats of a new game. An invitation may be kept for any player, since only he can take it up. */
export function seatsOfNewGame(
  { table, bots }: History,
  row: GameRow,
  players: readonly SeatedPlayer[],
  caller: Caller,
): SeatRow[] {
  const own = row.creator_seat;
  const given = new Map<number, PlayerInput>();
  for (const player of players) {
    const seat = seatNamed(table, "players", player.seat);
    if (given.has(seat)) throw badInput("players", `seat ${quote(player.seat)} is given two players`);
    if (bots[seat]) throw badInput("players", `seat ${quote(player.seat)} is also given to a bot`);
    given.set(seat, player);
  }
  if (own !== null && !given.has(own)) given.set(own, {});
  const seats = [...given].map(([seat, player]): SeatRow => {
    const isInvited = own !== null && seat !== own;
    const isTaken = seat === own || (!isInvited && player.id != null);
    if (player.id != null && !ownsGame(caller, row) && !loginIn(caller, row))
      throw cannotNamePlayer(caller, "players.id");
    const named = isTaken ? playerTaking(caller, row, "players", player) : checkPlayer("players", player);
    return { game_id: row.id, seat, ...named, is_invited: Number(isInvited) };
  });
  const ids = seats.flatMap(({ player_id: id }) => id ?? []);
  if (new Set(ids).size < ids.length) throw badInput("players", "a player may hold only one seat of a game");
  return seats.filter(({ player_id: id, name }) => id !== null || name !== null);
}
