import { Journal } from "sandtable/assembly/core/journal";

export enum EventKind {
  COMMITTED,
  ROLLED,
  FIGHT_ENDED,
}

/** One class serves every kind, since the bindings have no unions. A literal gives only the fields that it needs. */
export class Event {
  kind: EventKind = EventKind.COMMITTED;
  audience: u32 = 0;
  /** Who committed, rolled or won; DRAW for a fight that nobody won. */
  side: i32 = 0;
  companies: i32 = 0;
  die: i32 = 0;
  total: i32 = 0;
}

export const journal = new Journal<Event>();
