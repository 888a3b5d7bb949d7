// What is stored beside a log so that a club need not read it: whose turn it is, and the notices.
import { type Position, SPECTATOR } from "../engine/machine.js";
import type { NewNotice } from "../store/notice-store.js";
import type { GameRow, SeatRow } from "../store/tables.js";
import { endOf, hasSequel, type Outcome, whoMayTime } from "./entries.js";
import type { GameView } from "./game-view.js";
import type { History } from "./history.js";
import type { Notice } from "./news.js";
import { lastTime } from "./times.js";

export interface Turn {
  /** The seats that owe a move, which may be a secret. */
  owing: number[];
  /** Those of them that a spectator knows of. */
  shown: number[];
}

export interface Glance extends Turn {
  /** Each viewer's `updatedAt`. One who is not there has the time of creation. */
  times: Record<number, number>;
}

/** Who holds the seats, and which have yet to be claimed. */
export interface Seated {
  seats: readonly SeatRow[];
  invited: readonly number[];
}

export interface Occasion {
  kind: Notice["kind"];
  seat: number | null;
}

const NOBODY: Turn = { owing: [], shown: [] };

export function turnAt({ table }: History, position: Position): Turn {
  const owing = table.toAct(position);
  const { hidesNothing, blindsSpectators } = table.ruleset;
  return { owing, shown: hidesNothing ? owing : blindsSpectators ? [] : table.toAct(position, SPECTATOR) };
}

export function turnAfter({ history, isPaused }: GameView, outcome: Outcome): Turn {
  const { kind } = outcome.act;
  const isStill = endOf(outcome) || kind === "pause" || (isPaused && kind !== "resume");
  return isStill ? NOBODY : turnAt(history, outcome.position);
}

/** Only a game that has players, or may gain them by a claim, pays for keeping one. */
export function keepsGlance({ glance, creator_seat: creator }: GameRow): boolean {
  return glance !== null || creator !== null;
}

export function glanceAfter(
  { history, length, table }: GameView,
  outcome: Outcome,
  turn: Turn,
  now: number,
): Glance {
  const timedFor = whoMayTime(table, outcome);
  const times = [...table.seats.keys(), SPECTATOR].map((viewer) => [
    viewer,
    (timedFor >>> viewer) & 1 ? now : lastTime(history, viewer, length),
  ]);
  return { ...turn, times: Object.fromEntries(times) };
}

export function turnsOwed(seats: readonly number[]): Occasion[] {
  return seats.map((seat) => ({ kind: "TURN_OWED", seat }));
}

/** A turn is told when it begins, and not again for each of its moves. */
export function occasionsOf(game: GameView, outcome: Outcome, { owing }: Turn): Occasion[] {
  const { act, seat } = outcome;
  const seats = [...game.table.seats.keys()];
  if (endOf(outcome)) return seats.map((other) => ({ kind: "GAME_ENDED", seat: other }));
  if (act.kind === "claim")
    return [{ kind: "SEAT_CLAIMED", seat }, ...turnsOwed(owing.filter((other) => other === seat))];
  if (act.kind === "askTakeBack" && act.backTo === undefined)
    return turnsOwed(seats.filter((other) => other !== seat));
  const before = game.isPaused || hasSequel(outcome) ? [] : game.table.toAct(game.position);
  return turnsOwed(owing.filter((other) => !before.includes(other)));
}

/**
 * What the host's own process hears, and what is stored for the game's API key. A key may be a player's, so it is
 * told of a secret turn only where it vouches for that seat's player.
 */
export function noticesOf(
  { row, table, bots }: Pick<History, "row" | "table" | "bots">,
  occasions: readonly Occasion[],
  { shown }: Turn,
  { seats, invited }: Seated,
  now: number,
): { heard: Notice[]; stored: NewNotice[] } {
  const { id: gameId, owner } = row;
  const told = occasions.filter(({ seat }) => seat !== null && !bots[seat] && !invited.includes(seat));
  if (told.length === 0 && occasions[0]?.kind === "GAME_ENDED") told.push({ kind: "GAME_ENDED", seat: null });
  const heard: Notice[] = [];
  const stored: NewNotice[] = [];
  for (const { kind, seat: place } of told) {
    const seat = table.seats[place ?? -1]?.id ?? null;
    const { player_id: id = null, name = null } = seats.find((held) => held.seat === place) ?? {};
    const player = id === null && name === null ? null : { id, name };
    heard.push({ kind, gameId, owner, seat, player, createdAt: new Date(now).toISOString() });
    const isSecret = kind === "TURN_OWED" && !table.ruleset.hidesNothing && !shown.includes(place ?? -1);
    if (owner !== null && (id !== null || !isSecret))
      stored.push({ owner, kind, game_id: gameId, seat, player_id: id, name, created_at: now });
  }
  return { heard, stored };
}
