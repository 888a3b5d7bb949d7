import { Flat } from "../../core/flat";
import { BATTLE_REPORTS_BYTES, BattleReports } from "./battle-reports";
import { Note } from "./dispatch";
import { NONE } from "./measures";
import { MAX_VIA, ORDER_BYTES, Order, OrderKind, WakeFor } from "./order";
import { DETOUR_BYTES, Detour, PLACE_BYTES, Place } from "./place";
import { plan, Weather } from "./setup";

export const LETTERS_KEPT = 32;
export const REFERRALS_KEPT = 16;
/** The formations that numbered actions can reach at one time. */
export const ROWS = 15;

export enum Presence {
  AT_HEADQUARTERS,
  RIDING,
  LEADING,
  RETURNING,
  FALLEN,
}

/** CAM-G2: the truth about a seat. A Place and a Detour follow it for the headquarters, and then for the man. */
@unmanaged
export class Commander {
  seat: i32;
  side: i32;
  /** The formation that the headquarters is with or making for; else its goal is `town`, or the point. */
  escort: i32;
  town: i32;
  x: i32;
  y: i32;
  presence: Presence;
  /** Where he rides to: a town, or the formation that he will lead. */
  errandTown: i32;
  errandFormation: i32;
  fitAt: i32;
  /** CAM-G13: combat units over his capacity in the present round. */
  overload: i32;
  seen: u32;
  /** When the last battle began that he came to be at. */
  battleSeen: i32;
  /** CAM-D17: the riders that he has asked for to escort his ride. */
  ridersWanted: i32;
  isEscorted: bool;
  /** He is inside an enemy screen, which has had its try at him. */
  isInScreen: bool;
  /** The same for his headquarters on its own, of a screen and of troops. */
  isHeadquartersInScreen: bool;
  isHounded: bool;
  hasPostWaiting: bool;
  /** He has come to what he rode out to see. */
  hasComeToLook: bool;
  isWithEscort: bool;
  /** A deputy has none of his chief's bonuses. */
  isDeputy: bool;

  @inline get headquarters(): Place {
    return changetype<Place>(changetype<usize>(this) + Flat.stride<Commander>());
  }

  @inline get headquartersDetour(): Detour {
    return changetype<Detour>(changetype<usize>(this.headquarters) + PLACE_BYTES);
  }

  @inline get person(): Place {
    return changetype<Place>(changetype<usize>(this.headquartersDetour) + DETOUR_BYTES);
  }

  @inline get personDetour(): Detour {
    return changetype<Detour>(changetype<usize>(this.person) + PLACE_BYTES);
  }
}

export const COMMANDER_BYTES = Flat.stride<Commander>() + 2 * (PLACE_BYTES + DETOUR_BYTES);

/** What a commander last sent to a formation, whether or not it arrived. The towns of its route follow it. */
@unmanaged
export class Sent {
  /** When he last sent it anything; an order for its riders; one to detach; and any but for its riders. */
  time: i32;
  ridersSentAt: i32;
  detachedAt: i32;
  orderedAt: i32;
  /** When it last referred another's order to him. */
  referredAt: i32;
  /** His last standing order, and where he believed the formation to be. */
  kind: OrderKind;
  from: i32;
  town: i32;
  x: i32;
  y: i32;
  viaCount: i32;
  crossCountry: bool;
  /** That order was another commander's, which he confirmed. */
  isLent: bool;

  @inline via(index: i32): i32 {
    return Flat.get<i16>(changetype<usize>(this) + Flat.stride<Sent>(), index, MAX_VIA);
  }

  @inline setVia(index: i32, town: i32): void {
    Flat.set<i16>(changetype<usize>(this) + Flat.stride<Sent>(), index, MAX_VIA, <i16>town);
  }
}

const SENT_BYTES = Flat.stride<Sent>() + 2 * MAX_VIA;

/** CAM-G25: another commander's order, on which a formation has asked for his word. The Order follows it. */
@unmanaged
export class Referral {
  /** NONE once he has sent the formation anything. */
  formation: i32;

  @inline get order(): Order {
    return changetype<Order>(changetype<usize>(this) + Flat.stride<Referral>());
  }
}

const REFERRAL_BYTES = Flat.stride<Referral>() + ORDER_BYTES;

/** The waking at which he last had news of a subject, and a bit for each Topic that it then reported. */
@unmanaged
export class Heard {
  wakingAt: i32;
  topics: u32;
}

@unmanaged
export class Letter {
  sender: i32;
  addressee: i32;
  sentAt: i32;
  receivedAt: i32;
  text: i32;
  objective: i32;
  isBinding: bool;
  isCaptured: bool;
}

/**
 * All that one commander knows, and so all that `reveal` gives him. It changes only while he is awake.
 *
 *     | Desk | Letter × 32 | Referral × 16 | BattleReports | i16 × 16 rows | Sent × formations | Note × subjects | Heard × subjects |
 */
@unmanaged
export class Desk {
  seat: i32;
  /** When he last woke: the true clock would tell him when others are woken. */
  clock: i32;
  /** NONE while he is awake, or waits only for news. */
  wakeAt: i32;
  wakeFor: WakeFor;
  /** When the wait began that he last woke from. */
  sleptAt: i32;
  ordersGiven: i32;
  lettersWritten: i32;
  lettersReceived: i32;
  lastLetterAt: i32;
  lastTownOrderAt: i32;
  /** CAM-G24: the town named by the latest order from a superior, or NONE; and when that was written. */
  objective: i32;
  objectiveGivenAt: i32;
  /** Those that have come at this waking. */
  referrals: i32;
  presence: Presence;
  escort: i32;
  weather: Weather;
  /** Where he is in person. */
  x: i32;
  y: i32;

  @inline letter(index: i32): Letter {
    return Flat.record<Letter>(changetype<usize>(this) + Flat.stride<Desk>(), index, LETTERS_KEPT);
  }

  @inline referral(index: i32): Referral {
    assert(<u32>index < <u32>REFERRALS_KEPT);
    return changetype<Referral>(changetype<usize>(this) + REFERRALS_AT + index * REFERRAL_BYTES);
  }

  /** Those that have come at this waking. */
  @inline get battles(): BattleReports {
    return changetype<BattleReports>(changetype<usize>(this) + BATTLES_AT);
  }

  /** The formation in a row of his numbered actions, or NONE. It is kept as 1 more, so that a blank desk has none. */
  @inline inRow(row: i32): i32 {
    return <i32>Flat.get<i16>(changetype<usize>(this) + ROWS_AT, row, ROWS) - 1;
  }

  setRow(row: i32, formation: i32): void {
    Flat.set<i16>(changetype<usize>(this) + ROWS_AT, row, ROWS, <i16>(formation + 1));
  }

  /** NONE if it has none. Given NONE, the first row that is free. */
  rowOf(formation: i32): i32 {
    for (let row = 0; row < ROWS; row++) if (this.inRow(row) === formation) return row;
    return NONE;
  }

  /** After any change to his note on this formation. It keeps one row for as long as he believes it to be his. */
  enrol(formation: i32): void {
    const row = this.rowOf(formation);
    if (this.isHis(formation)) {
      if (row === NONE && this.rowOf(NONE) !== NONE) this.setRow(this.rowOf(NONE), formation);
    } else if (row !== NONE) {
      this.setRow(row, NONE);
      // Another may have been waiting for a row.
      for (let other = 0; other < plan.formations; other++) if (this.isHis(other)) this.enrol(other);
    }
  }

  isHis(formation: i32): bool {
    return this.note(formation).holder === this.seat && !this.note(formation).isGone;
  }

  @inline sent(formation: i32): Sent {
    assert(<u32>formation < <u32>plan.formations);
    return changetype<Sent>(changetype<usize>(this) + SENT_AT + formation * SENT_BYTES);
  }

  @inline town(town: i32): Note {
    return this.note(Subjects.ofTown(town));
  }

  @inline road(road: i32): Note {
    return this.note(Subjects.ofRoad(road));
  }

  @inline note(subject: i32): Note {
    const notes = changetype<usize>(this) + SENT_AT + plan.formations * SENT_BYTES;
    return Flat.record<Note>(notes, subject, Subjects.count);
  }

  @inline heard(subject: i32): Heard {
    const first = changetype<usize>(this.note(0)) + Subjects.count * Flat.stride<Note>();
    return Flat.record<Heard>(first, subject, Subjects.count);
  }
}

const REFERRALS_AT = Flat.stride<Desk>() + LETTERS_KEPT * Flat.stride<Letter>();
const BATTLES_AT = REFERRALS_AT + REFERRALS_KEPT * REFERRAL_BYTES;
const ROWS_AT = BATTLES_AT + BATTLE_REPORTS_BYTES;
const SENT_AT = ROWS_AT + ((2 * ROWS + 7) & ~7);

export function deskBytes(formations: i32, subjects: i32): i32 {
  return SENT_AT + formations * SENT_BYTES + subjects * (Flat.stride<Note>() + Flat.stride<Heard>());
}

/** One numbering for whatever can be known or written to: formations, seats, towns, then the bridges of roads. */
export class Subjects {
  @inline static get count(): i32 {
    return plan.formations + plan.seats + plan.towns + plan.roads;
  }

  @inline static ofSeat(seat: i32): i32 {
    return plan.formations + seat;
  }

  @inline static ofTown(town: i32): i32 {
    return plan.formations + plan.seats + town;
  }

  @inline static ofRoad(road: i32): i32 {
    return Subjects.ofTown(plan.towns) + road;
  }

  /** Negative for a formation or a seat. */
  @inline static town(subject: i32): i32 {
    return subject - plan.formations - plan.seats;
  }

  @inline static isFormation(subject: i32): bool {
    return subject < plan.formations;
  }

  @inline static seat(subject: i32): i32 {
    return subject - plan.formations;
  }
}
