import { setMaxListeners } from "node:events";
import { SPECTATOR } from "../engine/machine.js";
import { pause } from "../engine/slices.js";
import { limitExceeded, SandtableError } from "../errors.js";
import type { Seat } from "../sdk/ruleset.js";
import { Changes } from "../store/changes.js";
import type { Access, Caller } from "./access.js";
import type { SeenEvent } from "./feed.js";
import { GameView } from "./game-view.js";
import { pendingTakeBack } from "./take-backs.js";

export const MAX_TOKENS_WATCHED = 100;
/** A subscriber holds this many at most while it reads them. */
const EVENTS_A_PAGE = 100;

function owesSomething(game: GameView, seat: Seat): boolean {
  return game.toAct.includes(seat) || (pendingTakeBack(game)?.awaited.includes(game.viewer) ?? false);
}

function standingOf({ history, viewer, version }: GameView): string {
  return `${history.id} ${viewer} ${version}`;
}

function hasSleptSince(before: GameView, { history, viewer, version }: GameView): boolean {
  const isSameSeat = before.history.id === history.id && before.viewer === viewer;
  return isSameSeat && before.version < version && history.events.feed(viewer).isSequel(version);
}

/** What a caller can wait for. Tokens are checked again at every change, so a revoked one hears no more. */
export class Streams {
  constructor(
    private readonly changes: Pick<Changes, "watch" | "follow">,
    private readonly access: Access,
  ) {}

  /** The caller's events above `after`, past ones first, until the game ends or the signal aborts. */
  async *events(
    gameId: string,
    caller: Caller,
    after: number,
    signal: AbortSignal,
  ): AsyncGenerator<SeenEvent> {
    let delivered = after;
    let viewer: number | undefined;
    const nextPage = async (): Promise<{ game: GameView; page: SeenEvent[] }> => {
      const found = await this.access.get(gameId, caller);
      // A login may gain or lose a seat meanwhile, and each viewer's events have numbers of their own.
      viewer ??= found.viewer;
      if (viewer !== found.viewer && viewer !== SPECTATOR)
        throw new SandtableError("UNAUTHENTICATED", "This player no longer holds the seat.");
      const game = viewer === found.viewer ? found : new GameView(found.history, viewer);
      return { game, page: await game.events(delivered, EVENTS_A_PAGE) };
    };
    const isBehind = ({ game }: { game: GameView }): boolean => delivered < game.eventCount;
    for await (const { game, page } of this.changes.follow(gameId, signal, nextPage, isBehind)) {
      for (const event of page) {
        await pause(signal);
        delivered++;
        yield event;
      }
      if (game.end && !isBehind({ game })) return;
    }
  }

  /** The games in which one of these seats owes a move or an answer. */
  async waiting(tokens: readonly string[]): Promise<GameView[]> {
    const waiting: GameView[] = [];
    for (const game of await this.gamesOf(tokens))
      if (game.seat && !game.end && owesSomething(await game.load(), game.seat)) waiting.push(game);
    return waiting;
  }

  /** `waiting` as it is now, and again whenever it changes. */
  async *watchWaiting(tokens: readonly string[], signal: AbortSignal): AsyncGenerator<GameView[]> {
    const any = new Changes();
    // Every game's relay listens for the signal.
    setMaxListeners(0, signal);
    const relay = async (id: string): Promise<void> => {
      for await (const _ of this.changes.watch(id, signal)) any.announce("game");
    };
    for await (const games of any.follow("game", signal, () => this.gamesOf(tokens))) {
      for (const id of new Set(games.map(({ history }) => history.id))) relay(id);
      break;
    }
    let last: GameView[] | undefined;
    for await (const games of any.follow("game", signal, () => this.waiting(tokens))) {
      // Only what these seats can see counts as a change: even an empty message would show hidden activity.
      if (last?.map(standingOf).join() === games.map(standingOf).join()) continue;
      const unbroken = games.filter((game) => !last?.some((before) => hasSleptSince(before, game)));
      // A seat that slept leaves the list even if it was woken at once, which would show that nobody else was.
      if (unbroken.length < games.length) yield unbroken;
      yield games;
      last = games;
    }
  }

  private async gamesOf(tokens: readonly string[]): Promise<GameView[]> {
    if (tokens.length > MAX_TOKENS_WATCHED)
      throw limitExceeded("tokens", `tokens: give at most ${MAX_TOKENS_WATCHED}.`);
    const distinct = [...new Set(tokens)];
    const games = await Promise.all(distinct.map((token) => this.access.gameOf(token)));
    const badTokens = [...tokens.keys()].filter((place) => !games[distinct.indexOf(tokens[place] ?? "")]);
    if (badTokens.length === 0) return games.filter((game) => game !== null);
    throw new SandtableError(
      "UNAUTHENTICATED",
      `tokens[${badTokens[0]}] is not a seat's token, has been revoked, or is for a game that was deleted: leave it out.`,
      { badTokens },
    );
  }
}
