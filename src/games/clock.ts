import { itemAt } from "../engine/kernel.js";
import { badInput, checkInteger, SandtableError } from "../errors.js";
import type { Standing } from "../store/log-store.js";
import { type Clock, type Deadlines, endOf, hasSequel, type Outcome } from "./entries.js";
import type { GameView } from "./game-view.js";
import { checkLiveBot } from "./networks.js";

export const MAX_CLOCK_SECONDS = 60 * 86_400;

export type ClockOptions = Pick<Clock, "seconds"> & { [Key in keyof Clock]?: Clock[Key] | null | undefined };

export function checkClock(options: ClockOptions, hasManualDice: boolean): Clock {
  const clock: Clock = {
    seconds: checkInteger("clock.seconds", options.seconds, 1, MAX_CLOCK_SECONDS),
    per: options.per ?? "MOVE",
    onTimeout: options.onTimeout ?? "FORFEIT",
    bot: options.bot?.trim() ?? "greedy",
  };
  checkLiveBot(clock.bot, "clock.bot");
  if (options.bot != null && clock.onTimeout !== "BOT")
    throw badInput("clock.bot", "it is used only when onTimeout is BOT");
  if (clock.onTimeout === "BOT" && hasManualDice)
    throw badInput("clock.onTimeout", "a bot cannot roll real dice");
  return clock;
}

/** A seat keeps its deadline while it goes on owing the same move, or the same turn. Bots are not timed. */
export function nextDeadlines(
  clock: Clock,
  bots: readonly (string | null)[],
  owing: readonly number[],
  before: Deadlines | null,
  mover: number | null,
): Deadlines {
  const fresh = Date.now() + 1000 * clock.seconds;
  return bots.map((bot, seat) => {
    if (bot || !owing.includes(seat)) return null;
    return seat === mover && clock.per === "MOVE" ? fresh : (before?.[seat] ?? fresh);
  });
}

/** Longer than a bot may think, so that another server steps in only if the one that woke it has gone. */
export const BOT_LEASE_MS = 70_000;

/** The seats whose time ran out first, at one instant, under a clock that acts on it. */
export function firstOutOfTime({ history, length }: GameView): number[] {
  const deadlines = (history.clock?.onTimeout !== "WAIT" && history.deadlinesAt(length)) || [];
  const earliest = Math.min(...deadlines.filter((deadline) => deadline !== null));
  return earliest > Date.now() ? [] : [...deadlines.keys()].filter((seat) => deadlines[seat] === earliest);
}

/** When a server should next look at the game by itself. */
export function dueAt(clock: Clock | null, deadlines: Deadlines | null, botOwesMove: boolean): number | null {
  const firing = clock?.onTimeout === "WAIT" ? [] : (deadlines ?? []).filter((deadline) => deadline !== null);
  const times = botOwesMove ? [...firing, Date.now() + BOT_LEASE_MS] : firing;
  return times.length > 0 ? Math.min(...times) : null;
}

/** What the seat had left just before the move at `backTo`, less all the time that its clock has run since. */
function timeLeftAt({ history, length }: GameView, clock: Clock, backTo: number, seat: number): number {
  const { entries } = history;
  const deadline = history.deadlinesAt(backTo)?.[seat];
  let left = deadline == null ? 1000 * clock.seconds : deadline - itemAt(entries, backTo).createdAt;
  for (let index = backTo; index < length; index++) {
    const { act, createdAt, deadlines } = itemAt(entries, index);
    if (act.kind === "resume") left = 1000 * clock.seconds;
    if (deadlines?.[seat] != null) left -= (entries[index + 1]?.createdAt ?? Date.now()) - createdAt;
  }
  return left;
}

export function hasTimeToGoBack(game: GameView, backTo: number, seat: number): boolean {
  const { clock } = game.history;
  if (!clock || clock.onTimeout === "WAIT" || game.history.deadlinesAt(game.length) === null) return true;
  return timeLeftAt(game, clock, backTo, seat) > 0;
}

/** A take-back gives no time back, and is refused where it would leave a seat with none. */
function deadlinesBackAt(game: GameView, clock: Clock, backTo: number, owing: readonly number[]): Deadlines {
  return game.history.bots.map((bot, seat) => {
    if (bot || !owing.includes(seat)) return null;
    const left = timeLeftAt(game, clock, backTo, seat);
    if (left <= 0 && clock.onTimeout !== "WAIT")
      throw new SandtableError(
        "FORBIDDEN",
        "That move cannot be taken back: its time has been used up.",
        {},
        "Ce coup ne peut plus être repris : son temps est épuisé.",
      );
    return Date.now() + left;
  });
}

/** These bind live play alone: a game's file holds no times. */
function checkInTime({ history, length, isPaused }: GameView, { act, seat }: Outcome): void {
  const isAsking = act.kind === "askTakeBack";
  if (isAsking && isPaused)
    throw new SandtableError(
      "NOT_YOUR_TURN",
      "No take-back while the game is paused: wait until it resumes.",
    );
  // The attendant acts on a clock a moment after it runs out. Nothing may slip in between.
  const onTimeout = history.clock?.onTimeout;
  const isBarred =
    isAsking || "backTo" in act ? onTimeout !== "WAIT" : act.kind === "move" && onTimeout === "FORFEIT";
  if (isBarred && (history.deadlinesAt(length)?.[seat] ?? Number.POSITIVE_INFINITY) <= Date.now())
    throw new SandtableError("NOT_YOUR_TURN", "This seat's time has run out.", {}, "Votre temps est épuisé.");
}

/** The deadlines after an outcome, and what it changes in the game's row. It refuses one that comes too late. */
export function timingOf(
  game: GameView,
  outcome: Outcome,
): { deadlines: Deadlines | null; standing: Standing } {
  checkInTime(game, outcome);
  const { history, table, length, isPaused } = game;
  const { clock, bots } = history;
  if (endOf(outcome)) return { deadlines: null, standing: { status: "FINISHED", due_at: null } };
  if (!clock && !bots.some(Boolean)) return { deadlines: null, standing: null };
  const { act, seat, position } = outcome;
  const owing = act.kind === "pause" || (isPaused && act.kind !== "resume") ? [] : table.toAct(position);
  const before = history.deadlinesAt(length);
  let deadlines: Deadlines | null = null;
  if (clock && (before !== null || act.kind === "startClocks")) {
    const mover = act.kind === "move" ? seat : null;
    deadlines =
      "backTo" in act && act.backTo !== undefined
        ? deadlinesBackAt(game, clock, act.backTo, owing)
        : nextDeadlines(clock, bots, owing, hasSequel(outcome) ? null : before, mover);
  }
  const botOwesMove = owing.some((other) => bots[other]);
  return { deadlines, standing: { status: "ACTIVE", due_at: dueAt(clock, deadlines, botOwesMove) } };
}
