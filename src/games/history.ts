import { itemAt } from "../engine/kernel.js";
import type { Step } from "../sdk/steps.js";
import type { Table } from "../sdk/table.js";
import type { EntryRow, GameRow } from "../store/tables.js";
import {
  type Act,
  type Clock,
  type Deadlines,
  type Entry,
  endOf,
  type LoggedEntry,
  whoMayTime,
} from "./entries.js";
import { EventLog, type EventReader } from "./event-log.js";
import { countUpTo } from "./feed.js";
import type { GameEnded } from "./game-events.js";
import { Positions } from "./positions.js";

/** Rough sizes in memory. */
const BYTES_A_GAME = 5000;
const BYTES_AN_ENTRY = 180;
const BYTES_A_CHARACTER = 4;

/** The moves that a fork or a run's game began with, whose dice did not come from its own secret. */
export interface Inheritance {
  moves: number;
  /** The ids of the games in which they were played. */
  sources: string[];
}

/** A game's log in memory. The log is the record, and its positions are worked out from it. */
export class History {
  readonly entries: LoggedEntry[] = [];
  readonly events: EventLog;
  readonly positions: Positions;
  readonly bots: readonly (string | null)[];
  readonly inheritance: Inheritance;
  clock: (Clock & { deadlines: Deadlines | null }) | null;
  /** Of the last entry. */
  end: GameEnded | null = null;
  /** The length of the log after each pause and each resumption. */
  private readonly pauses: number[] = [];
  /** By their JSON. Most of a long game's acts are repeats, and share one object. */
  private readonly acts = new Map<string, Act>();
  private readonly requests = new Map<string, { length: number; requestHash: string | null }>();
  private characters = 0;

  constructor(
    /** As it was when read: its status, due time and glance are not kept up. */
    public row: GameRow,
    readonly table: Table,
    readEvents: EventReader,
  ) {
    this.bots = JSON.parse(row.bots);
    this.clock = JSON.parse(row.clock ?? "null");
    this.inheritance = JSON.parse(row.inheritance);
    this.events = new EventLog(table.ruleset, readEvents);
    this.positions = new Positions(row.id, table, this.entries);
  }

  get id(): string {
    return this.row.id;
  }

  get isOver(): boolean {
    return this.end !== null;
  }

  /** An estimate, for the cache. */
  get bytes(): number {
    const entries = BYTES_AN_ENTRY * this.entries.length + BYTES_A_CHARACTER * this.characters;
    return BYTES_A_GAME + entries + this.events.bytes + this.positions.bytes;
  }

  /** Takes the next row; one already taken is ignored. `events` saves parsing them. */
  add(row: EntryRow, events?: Entry["events"]): void {
    const { number, seat, digest, idempotency_key: key, request_hash: requestHash } = row;
    if (number !== this.entries.length + 1) return;
    const addressed: Entry["events"] = events ?? JSON.parse(row.events);
    const act = this.acts.get(row.act) ?? this.readAct(row.act);
    const isCopy = row.created_at === 0 || number <= this.inheritance.moves;
    this.entries.push({
      seat,
      act,
      digest,
      deadlines: JSON.parse(row.deadlines ?? "null"),
      createdAt: row.created_at,
      timedFor: isCopy ? 0 : whoMayTime(this.table, { seat, events: addressed }),
    });
    this.events.add(addressed);
    this.end = endOf({ events: addressed });
    if (act.kind === "pause" || act.kind === "resume") this.pauses.push(number);
    if (key !== null) this.requests.set(`${seat} ${key}`, { length: number, requestHash });
    this.characters += (key === null ? 0 : key.length + 40) + (row.deadlines?.length ?? 0);
  }

  /** The same log under its final row, with its events now in the store. */
  storedAs(row: GameRow, readEvents: EventReader): this {
    this.events.readStored = readEvents;
    this.row = row;
    this.clock = JSON.parse(row.clock ?? "null");
    return this;
  }

  /** The log's length after the request that carried this seat's idempotency key, if one has. */
  requestWith(seat: number, key: string): { length: number; requestHash: string | null } | undefined {
    return this.requests.get(`${seat} ${key}`);
  }

  isPausedAt(length: number): boolean {
    return countUpTo(this.pauses, length) % 2 === 1;
  }

  /** Null while no clock runs. */
  deadlinesAt(length: number): Deadlines | null {
    const first = length === this.inheritance.moves ? this.clock?.deadlines : null;
    return this.entries[length - 1]?.deadlines ?? first ?? null;
  }

  /** The moves that stand after the first `length` entries, each with its place in the log. */
  line(length: number): { index: number; step: Step }[] {
    const line: { index: number; step: Step }[] = [];
    for (let index = length - 1; index >= 0; index--) {
      const { seat, act } = itemAt(this.entries, index);
      if (act.kind === "move") line.push({ index, step: { seat, move: act.move, dice: act.dice } });
      else if ("backTo" in act && act.backTo !== undefined) index = act.backTo;
    }
    return line.reverse();
  }

  private readAct(text: string): Act {
    const act: Act = JSON.parse(text);
    this.acts.set(text, act);
    this.characters += text.length;
    return act;
  }
}
