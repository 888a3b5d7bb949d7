import { type Position, SPECTATOR, UMPIRE } from "../engine/machine.js";
import { sha256 } from "../engine/seeds.js";
import type { Addressed, EventBase } from "../sdk/ruleset.js";
import type { Step } from "../sdk/steps.js";
import type { Table } from "../sdk/table.js";
import type { EntryRow } from "../store/tables.js";
import { type GameEnded, isCommonEvent } from "./game-events.js";

/** What a seat or the umpire did. `backTo`, on the entry that completes a take-back or an undo, is the length of the log to return to. */
export type Act =
  | ({ kind: "move"; timedOut?: true } & Omit<Step, "seat">)
  | { kind: "resign" | "forfeit" | "doubleForfeit" | "startClocks" | "pause" | "resume" }
  | { kind: "claim" | "withdraw" }
  | { kind: "undo"; backTo: number }
  | { kind: "askTakeBack"; backTo?: number }
  | { kind: "answerTakeBack"; accept: boolean; backTo?: number };

/** By seat; null for one that owes no move. */
export type Deadlines = (number | null)[];

export interface Entry {
  seat: number;
  act: Act;
  events: readonly Addressed<EventBase>[];
  digest: string;
  /** Null while no clock runs. */
  deadlines: Deadlines | null;
  createdAt: number;
  /** What makes a repeated request recognisable. */
  idempotency: { key: string; requestHash: string } | null;
}

/** What stays in memory of an entry. */
export interface LoggedEntry extends Pick<Entry, "seat" | "act" | "digest" | "deadlines" | "createdAt"> {
  /** A mask of the viewers who may know `createdAt`. */
  timedFor: number;
}

/** An act that has been judged, with what came of it. */
export interface Outcome extends Pick<Entry, "seat" | "act" | "events"> {
  position: Position;
}

export function endOf(entry: Pick<Entry, "events"> | undefined): GameEnded | null {
  const last = entry?.events.at(-1)?.event;
  return last && isCommonEvent(last) && last.type === "GameEnded" ? last : null;
}

/** Whether game time ran on after the move. At the end nothing is secret, so the last move keeps its sequel. */
export function hasSequel(entry: Pick<Entry, "events"> | undefined): boolean {
  return entry?.events.at(-1)?.isSequel === true;
}

/**
 * A mask of the viewers who may know when an entry was made: those who saw it, if it was made in plain sight, and
 * otherwise only its maker and the umpire. A sequel counts for nothing, since it follows whoever happened to move last.
 */
export function whoMayTime({ ruleset }: Table, { seat, events }: Pick<Entry, "seat" | "events">): number {
  const stopsAtSequel = hasSequel({ events });
  let seen = 1 << UMPIRE;
  for (const { audience, isSequel } of events) {
    if (isSequel && stopsAtSequel) break;
    seen |= audience;
  }
  return ruleset.hidesNothing || (seen >>> SPECTATOR) & 1 ? seen : seen & ((1 << seat) | (1 << UMPIRE));
}

/** Most moves of a campaign leave its fingerprint as it was, and that is long. */
let last = { fingerprint: "", digest: "" };

export function digestOf(table: Table, position: Position): string {
  const fingerprint = table.fingerprint(position);
  if (fingerprint !== last.fingerprint)
    last = { fingerprint, digest: sha256(fingerprint).toString("hex", 0, 16) };
  return last.digest;
}

export function entryRow(gameId: string, number: number, entry: Entry): EntryRow {
  return {
    game_id: gameId,
    number,
    seat: entry.seat,
    act: JSON.stringify(entry.act),
    events: JSON.stringify(entry.events),
    digest: entry.digest,
    deadlines: entry.deadlines && JSON.stringify(entry.deadlines),
    idempotency_key: entry.idempotency?.key ?? null,
    request_hash: entry.idempotency?.requestHash ?? null,
    created_at: entry.createdAt,
  };
}

export interface Clock {
  seconds: number;
  /** A turn lasts for as long as the seat goes on owing moves. */
  per: "MOVE" | "TURN";
  onTimeout: "FORFEIT" | "BOT" | "WAIT";
  /** Moves for a seat whose time has run out, when `onTimeout` is BOT. */
  bot: string;
}

/** A seed may have rolled dice that left no faces. */
export const isDiceFree = (dice: Step["dice"]): boolean => "faces" in dice && dice.faces.length === 0;
