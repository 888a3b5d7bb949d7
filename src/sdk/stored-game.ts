import type { Position } from "../engine/machine.js";
import type { EventBase, RulesetTypes } from "./ruleset.js";
import type { Step } from "./steps.js";
import type { Table } from "./table.js";

/** A server's game, for a ruleset's own fields of Game. Its work is charged to the request. */
export interface StoredGame<T extends RulesetTypes = RulesetTypes> {
  /** The game may be of any ruleset. */
  table: Table<T>;
  /** The whole log, for a viewer who may see all of it. Anyone else is refused. */
  log(): GameLog<T>;
}

/** Entries are counted from 0. */
export interface GameLog<T extends RulesetTypes> {
  length: number;
  /** Null for an entry that is not a move. */
  stepOf(entry: number): Step | null;
  eventsOf(entry: number): Promise<EventBase[]>;
  /** What `work` makes of the position before an entry. It waits for its turn on the thread. */
  before<Result>(entry: number, work: (position: Position) => Result): Promise<Result>;
  view(position: Position, viewer: number): T["view"];
  draw(position: Position, viewer: number): string | Promise<string>;
}
