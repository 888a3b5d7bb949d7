import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { loadedIds } from "../catalogue/registry.js";
import { SandtableError } from "../errors.js";
import type { Store } from "../store/store.js";
import type { Access } from "./access.js";
import { concede, playMove, timedOut } from "./acts.js";
import { BOT_LEASE_MS, firstOutOfTime } from "./clock.js";
import type { Outcome } from "./entries.js";
import { GameView } from "./game-view.js";
import type { Histories } from "./histories.js";
import type { Moves } from "./moves.js";
import type { Thinker } from "./thinker.js";

const POLL_MS = 250;
const RETRY_MS = 2000;
const GAMES_A_POLL = 1000;
const GAMES_A_TAKEOVER = 10_000;
/** The game moved on while the attendant was thinking, so it looks again. */
const OVERTAKEN = ["STALE_VERSION", "GAME_OVER", "NOT_YOUR_TURN", "NOT_FOUND"];

interface Visit {
  /** Whether the game may have changed since it was last read. */
  hasChanged: boolean;
  done?: Promise<void>;
}

/** What the attendant must do next. `version` is the seat's: a bot's choice holds until that changes. */
interface Duty {
  seat: number;
  version: number;
  isLate: boolean;
  act: { bot: string } | "forfeit" | "doubleForfeit";
}

/** A clock that has run out comes before a bot's own move. */
function dutyIn(game: GameView): Duty | null {
  if (game.end || game.isPaused) return null;
  const { history, table, length } = game;
  const { clock, bots } = history;
  const late = firstOutOfTime(game);
  const seat = late[0] ?? table.toAct(game.position).find((owing) => bots[owing]);
  if (seat === undefined) return null;
  const bot = bots[seat] ?? (clock?.onTimeout === "BOT" ? clock.bot : null);
  const isDraw = new Set(late.map((other) => table.seats[other]?.side)).size > 1;
  const act = bot === null ? (isDraw ? "doubleForfeit" : "forfeit") : { bot };
  return { seat, version: new GameView(history, seat, { length }).version, isLate: late.length > 0, act };
}

/**
 * Does what no request does: plays bots' seats, and acts when a clock runs out. Several servers may attend one
 * game, since only one of them can write each entry.
 */
export class Attendant {
  private readonly visits = new Map<string, Visit>();
  private readonly stop = new AbortController();
  /** Set while bots may have been left in mid-thought: at the start, and after a server or the store has gone. */
  private looksAhead = true;
  private polling: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly histories: Histories,
    private readonly games: { access: Access; moves: Moves; thinker: Thinker },
    private readonly onError: (error: unknown) => void,
  ) {
    setMaxListeners(0, this.stop.signal);
  }

  start(): void {
    this.store.whenServerLeaves(() => {
      this.looksAhead = true;
    });
    this.polling = this.poll();
  }

  /** Attends to the game, in the background, for as long as a bot or a clock has something to do. */
  wake(gameId: string): void {
    const visit = this.visits.get(gameId) ?? { hasChanged: true };
    visit.hasChanged = true;
    if (this.visits.has(gameId) || this.stop.signal.aborted) return;
    this.visits.set(gameId, visit);
    visit.done = this.attend(gameId, visit);
  }

  async close(): Promise<void> {
    this.stop.abort();
    await Promise.all([this.polling, ...[...this.visits.values()].map(({ done }) => done)]);
  }

  private pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.stop.signal }).catch(() => undefined);
  }

  private async poll(): Promise<void> {
    for (; !this.stop.signal.aborted; await this.pause(POLL_MS)) {
      const ahead = this.looksAhead ? BOT_LEASE_MS : 0;
      this.looksAhead = false;
      try {
        const limit = ahead ? GAMES_A_TAKEOVER : GAMES_A_POLL;
        for (const id of await this.store.games.dueBy(Date.now() + ahead, loadedIds(), limit)) {
          // A clock that runs out changes nothing in the store, and must not wait for a bot's search to end.
          if (this.visits.has(id)) this.store.changes.announce(id);
          this.wake(id);
        }
      } catch (error) {
        this.looksAhead = true;
        this.onError(error);
        await this.pause(RETRY_MS);
      }
    }
  }

  private async attend(gameId: string, visit: Visit): Promise<void> {
    while (visit.hasChanged && !this.stop.signal.aborted) {
      visit.hasChanged = false;
      try {
        if (await this.actOnce(gameId)) visit.hasChanged = true;
      } catch (error) {
        visit.hasChanged = true;
        if (this.stop.signal.aborted || (error instanceof SandtableError && OVERTAKEN.includes(error.code)))
          continue;
        this.onError(error);
        await this.pause(RETRY_MS);
      }
    }
    this.visits.delete(gameId);
  }

  /** Says whether there was anything to do. */
  private async actOnce(gameId: string): Promise<boolean> {
    const { access, moves, thinker } = this.games;
    const game = await this.open(gameId);
    if (!game || game.end || game.isPaused) return false;
    if (await access.clocksShouldStart(game)) {
      await moves.startClocks(game);
      return true;
    }
    const duty = dutyIn(game);
    if (!duty) return false;
    const { seat, version, isLate, act } = duty;
    const own = new GameView(game.history, seat, { length: game.length });
    const stands = (now: GameView | null): boolean => now !== null && isDeepStrictEqual(dutyIn(now), duty);
    if (typeof act === "string") {
      await moves.append(own, (now) => {
        if (!stands(now)) throw new SandtableError("STALE_VERSION", "The clocks have changed.");
        return concede(now, seat, act);
      });
      return true;
    }
    const isWanted = async (): Promise<boolean> => stands(await this.open(gameId));
    const action = await thinker.choose(own, act.bot, this.stop.signal, isWanted);
    if (action === null) return true;
    const play = (now: GameView): Outcome => playMove(now, seat, { action }, []);
    await moves.append(own, (now) => (isLate ? timedOut(now, play(now)) : play(now)), {
      expectedVersion: version,
    });
    return true;
  }

  private async open(gameId: string): Promise<GameView | null> {
    const history = await this.histories.find(gameId);
    const game = history && new GameView(history, history.row.creator_seat ?? 0);
    return game && !game.end ? game.load() : game;
  }
}
