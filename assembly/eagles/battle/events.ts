import { Blocks } from "../../core/blocks";
import { EVERYONE, Journal } from "../../core/journal";
import { Blow, Toll, Winner } from "../book/engagement";
import { FlagTest } from "../book/flags";
import { Verdict } from "../book/victory";
import { Order } from "./actions";
import { Changes, changesSince } from "./changes";
import { Field, fieldBytes, Status } from "./field";
import { Formation, NOBODY, Setup, SLOTS } from "./setup";

/** What a die is rolled for. */
export enum Roll {
  FIRE,
  MELEE,
  OFFICER,
  MORALE,
  FLAG_WINNER,
  FLAG_LOSER,
}

/** What befalls a piece without an order. */
export enum Change {
  FORMED,
  FELL_BACK,
  RAN,
  FLED,
  DESTROYED,
  SPIKED,
  JOINED,
  LEFT_FIELD,
}

export class Pose {
  q: i32 = 0;
  r: i32 = 0;
  facing: i32 = 0;
  formation: Formation = Formation.LINE;
}

export function poseOf(field: Field, slot: i32): Pose {
  const piece = field.piece(slot);
  return { q: field.q(slot), r: field.r(slot), facing: piece.facing, formation: piece.formation };
}

/** A typed order. Only the fields that the order uses mean anything. */
export class Move {
  unit: i32 = 0;
  order: Order = Order.HOLD;
  q: i32 = 0;
  r: i32 = 0;
  /** -1 in a MOVE: the direction of travel. */
  facing: i32 = 0;
  formation: Formation = Formation.LINE;
  target: i32 = NOBODY;
}

/** A unit's blow before its die is rolled. */
export class Prospect {
  unit: i32 = 0;
  target: i32 = 0;
  baseFactor: i32 = 0;
  figures: i32 = 0;
  meanLosses: f64 = 0;
}

export class Ordered {
  move: Move = new Move();
  end: Pose = new Pose();
  rounds: i32 = 0;
}

export class Struck {
  isMelee: bool = false;
  isFlank: bool = false;
  prospect: Prospect = new Prospect();
  blow: Blow = new Blow();
  toll: Toll = new Toll();
}

export class OfficerTested {
  general: i32 = 0;
  unit: i32 = 0;
  toll: Toll = new Toll();
}

export class MeleeDecided {
  attacker: i32 = 0;
  defender: i32 = 0;
  winner: Winner = Winner.NEITHER;
}

export class MoraleTested {
  unit: i32 = 0;
  isRally: bool = false;
  die: i32 = 0;
  bonus: i32 = 0;
  strengthPercent: i32 = 0;
  lossPenalty: i32 = 0;
  total: i32 = 0;
  needed: i32 = 0;
  status: Status = Status.STEADY;
}

export class FlagTested {
  unit: i32 = 0;
  enemy: i32 = 0;
  test: FlagTest = new FlagTest();
}

export class Changed {
  unit: i32 = 0;
  change: Change = Change.FORMED;
  /** For a general, that of the unit that he is with, or was. */
  pose: Pose = new Pose();
  partner: i32 = NOBODY;
}

export class ObjectiveTaken {
  index: i32 = 0;
  unit: i32 = 0;
  formerHolder: i32 = NOBODY;
}

/** Beside `changes`, exactly one of the records is set, or else `roundBegan`. */
export class Event {
  audience: u32 = EVERYONE;
  changes: Changes | null = null;
  ordered: Ordered | null = null;
  struck: Struck | null = null;
  officerTested: OfficerTested | null = null;
  meleeDecided: MeleeDecided | null = null;
  moraleTested: MoraleTested | null = null;
  flagTested: FlagTested | null = null;
  changed: Changed | null = null;
  objectiveTaken: ObjectiveTaken | null = null;
  ended: Verdict | null = null;
  roundBegan: i32 = 0;
}

export const journal = new Journal<Event>();

/** The position at the latest event, and at the one before it. */
const atLatest = Blocks.allocate<Field>(fieldBytes(SLOTS));
const beforeLatest = Blocks.allocate<Field>(fieldBytes(SLOTS));
let latest: Event | null = null;

export function beginRecord(field: Field): void {
  Blocks.copy(atLatest, field, fieldBytes(Setup.roster.slots));
}

/** Adds an event, with what has changed since the one before. Only while the journal is open. */
export function record(field: Field, event: Event): void {
  Blocks.copy(beforeLatest, atLatest, fieldBytes(Setup.roster.slots));
  beginRecord(field);
  event.changes = changesSince(beforeLatest, field);
  latest = event;
  journal.add(event);
}

/** A move's last event also tells what changed after it. */
export function endRecord(field: Field): void {
  (latest as Event).changes = changesSince(beforeLatest, field);
  latest = null;
}

export function recordChange(field: Field, unit: i32, change: Change): void {
  const partner: i32 = field.piece(unit).partner;
  const pose = poseOf(field, change === Change.JOINED ? partner : unit);
  record(field, { changed: { unit, change, pose, partner } });
}
