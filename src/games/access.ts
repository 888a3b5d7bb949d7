import { randomBytes } from "node:crypto";
import { findRuleset, loadedIds } from "../catalogue/registry.js";
import { itemAt } from "../engine/kernel.js";
import { SPECTATOR } from "../engine/machine.js";
import { sha256 } from "../engine/seeds.js";
import { badInput, checkInteger, limitExceeded, quote, SandtableError } from "../errors.js";
import type { StoredTables } from "../simulation/scenarios/stored-tables.js";
import type { Credential } from "../store/credential-store.js";
import type { GameFilter } from "../store/game-store.js";
import { isId } from "../store/ids.js";
import type { Store } from "../store/store.js";
import type { CredentialRow, GameRow, SeatRow } from "../store/tables.js";
import { GameView } from "./game-view.js";
import { type Histories, noSuchGame } from "./histories.js";
import type { History } from "./history.js";
import { ListedGame } from "./listed-game.js";
import { type Caller, cannotNamePlayer, checkPlayerId, keyOf, loginIn, ownsGame } from "./players.js";

export const MAX_GAMES_A_PAGE = 100;
export const MAX_URL_TOKEN_SECONDS = 3600;
const MAX_URL_TOKENS = 100;
/** No other token holds a full stop, so a server can refuse the others in a URL without looking them up. */
export const URL_TOKEN_PREFIX = "url.";

export type { Caller };

export interface GamePage {
  games: (GameView | ListedGame)[];
  nextCursor: string | null;
}

export interface SeatKey {
  seat: string;
  token: string;
  /** Null in a game with an umpire, who reissues tokens. */
  recoveryCode: string | null;
}

/** A token is 256 random bits, so a plain hash is enough to make the stored form useless. */
export function hashToken(token: string): string {
  return sha256(token).toString("hex");
}

export function newCredential(
  gameId: string,
  kind: CredentialRow["kind"],
  viewer: number,
): { token: string; row: CredentialRow } {
  const token = (kind === "url" ? URL_TOKEN_PREFIX : "") + randomBytes(32).toString("base64url");
  return { token, row: { hash: hashToken(token), game_id: gameId, kind, viewer, expires_at: null } };
}

export function newSeatKey(
  { row, table }: History,
  seat: number,
): { key: SeatKey; credentials: CredentialRow[] } {
  const token = newCredential(row.id, "token", seat);
  const recovery = row.creator_seat === null ? null : newCredential(row.id, "recovery", seat);
  return {
    key: { seat: itemAt(table.seats, seat).id, token: token.token, recoveryCode: recovery?.token ?? null },
    credentials: recovery ? [token.row, recovery.row] : [token.row],
  };
}

/** A player for whom a seat is only kept watches, even if the game is private. */
function viewerAt({ seat, is_invited: isInvited }: Pick<SeatRow, "seat" | "is_invited">): number {
  return isInvited ? SPECTATOR : seat;
}

/** Who may see which game, and as whom. */
export class Access {
  constructor(
    private readonly store: Store,
    private readonly histories: Histories,
    private readonly tables: StoredTables,
  ) {}

  /** To those who may not see it, a private game is like one that does not exist. */
  async find(id: string, caller: Caller): Promise<GameView | null> {
    const history = await this.histories.find(id);
    if (!history) return null;
    const { token } = caller;
    const mayWatch = history.row.visibility === "PUBLIC" || ownsGame(caller, history.row);
    if (token === null) {
      const login = loginIn(caller, history.row);
      const own = login && (await this.seatsOf(history)).find(({ player_id: player }) => player === login.id);
      if (own) return new GameView(history, viewerAt(own));
      return mayWatch ? new GameView(history, SPECTATOR) : null;
    }
    const credential = await this.credentialOf(token);
    if (credential.game_id === id)
      return new GameView(history, credential.viewer, { isReadOnly: credential.kind === "url" });
    if (!mayWatch) return null;
    throw new SandtableError("FORBIDDEN", "This token is for another game.");
  }

  async get(id: string, caller: Caller): Promise<GameView> {
    const game = await this.find(id, caller);
    if (!game) throw noSuchGame(id);
    return game;
  }

  /** The game that a token is for; null if the token is no longer good. */
  async gameOf(token: string): Promise<GameView | null> {
    const credential = await this.store.games.credentials.find(hashToken(token));
    const history = credential?.kind === "token" ? await this.histories.find(credential.game_id) : null;
    return history && credential ? new GameView(history, credential.viewer) : null;
  }

  /**
   * Newest first, each as a spectator sees it, or as the player does whose games they are. The token's own game is
   * as the token sees it. Those of a ruleset that is not loaded are left out.
   */
  async list(
    filter: GameFilter & { ruleset?: string | null | undefined; player?: string | null | undefined },
    first: number,
    caller: Caller,
  ): Promise<GamePage> {
    const { token, owner } = caller;
    const player = filter.player == null ? null : checkPlayerId("player", filter.player);
    if (player !== null && keyOf(caller) === null && caller.player?.id !== player)
      throw cannotNamePlayer(caller, "player");
    if (first > MAX_GAMES_A_PAGE)
      throw limitExceeded("pageSize", `first: a page is at most ${MAX_GAMES_A_PAGE} games.`);
    if (filter.after != null && !isId(filter.after))
      throw badInput("after", "must be the nextCursor of an earlier page");
    const ruleset = findRuleset(filter.ruleset)?.id;
    if (filter.ruleset != null && !ruleset)
      throw badInput("ruleset", `there is no ruleset ${quote(filter.ruleset)}`);
    const ownId = token === null ? null : (await this.credentialOf(token)).game_id;
    const rulesets = ruleset ? [ruleset] : loadedIds();
    const limit = checkInteger("first", first, 1, MAX_GAMES_A_PAGE) + 1;
    const { games: stored } = this.store;
    const listed = (row: GameRow, viewer: number): ListedGame =>
      new ListedGame(row, viewer, this.histories, this.tables);
    // As `find` gives it: a client's cache holds one object for each game.
    const asCallerSees = async (row: GameRow): Promise<ListedGame> => {
      const login = loginIn(caller, row);
      const own = login && (await this.seatsOf({ row })).find(({ player_id: id }) => id === login.id);
      return listed(row, own ? viewerAt(own) : SPECTATOR);
    };
    const found =
      player === null
        ? await Promise.all((await stored.list(filter, rulesets, keyOf(caller), limit)).map(asCallerSees))
        : (await stored.listOfPlayer(filter, rulesets, { owner, id: player }, limit)).map((row) =>
            listed(row, viewerAt(row)),
          );
    const own =
      ownId !== null && found.some(({ row }) => row.id === ownId) ? await this.find(ownId, caller) : null;
    const games = found.slice(0, first).map((game) => (own && game.row.id === ownId ? own : game));
    return { games, nextCursor: found.length > first ? itemAt(found, first - 1).row.id : null };
  }

  /** Whether the game has clocks that wait for nobody, and yet do not run. */
  async clocksShouldStart({ history, length, end }: GameView): Promise<boolean> {
    if (!history.clock || end || history.deadlinesAt(length) !== null) return false;
    return (await this.store.games.credentials.invitedSeats(history.id)).length === 0;
  }

  invitedSeats({ row }: GameView | ListedGame): Promise<number[]> {
    return this.store.games.credentials.invitedSeats(row.id);
  }

  seatsOf({ row }: { row: GameRow }): Promise<SeatRow[]> {
    return this.store.games.seats.of(row.id);
  }

  /** A token that shows what the viewer sees, changes nothing and expires, and so may travel in a URL. */
  async issueUrlToken(
    id: string,
    caller: Caller,
    seconds: number,
  ): Promise<{ token: string; expiresAt: number }> {
    const game = await this.get(id, caller);
    game.checkMayWrite();
    if (game.viewer === SPECTATOR && game.history.row.visibility === "PUBLIC") {
      throw new SandtableError(
        "UNAUTHENTICATED",
        "A spectator of a public game needs no token. For a seat's view, send its token.",
      );
    }
    const expiresAt = Date.now() + 1000 * checkInteger("seconds", seconds, 1, MAX_URL_TOKEN_SECONDS);
    const { token, row } = newCredential(game.history.id, "url", game.viewer);
    const parent = caller.token === null ? null : hashToken(caller.token);
    const outcome = await this.store.games.credentials.addExpiring(
      { ...row, expires_at: expiresAt },
      parent,
      MAX_URL_TOKENS,
    );
    if (outcome === "added") return { token, expiresAt };
    if (outcome === "revoked") throw unknownToken();
    throw limitExceeded(
      "urlTokens",
      `A viewer may hold ${MAX_URL_TOKENS} URL tokens at once: reuse one, or wait for one to expire.`,
    );
  }

  private async credentialOf(token: string): Promise<Credential> {
    const credential = await this.store.games.credentials.find(hashToken(token));
    if (credential?.kind === "invitation") {
      throw new SandtableError("UNAUTHENTICATED", "That is an invitation: claimSeat turns it into a token.");
    }
    if (credential?.kind === "recovery") {
      throw new SandtableError(
        "UNAUTHENTICATED",
        "That is a recovery code: recoverSeat turns it into a token.",
      );
    }
    if (credential && (credential.expires_at === null || credential.expires_at > Date.now()))
      return credential;
    throw unknownToken();
  }
}

function unknownToken(): SandtableError {
  return new SandtableError("UNAUTHENTICATED", "This token is not known, has expired, or has been revoked.");
}
