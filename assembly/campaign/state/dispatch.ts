import { Flat } from "../../core/flat";
import { NONE } from "./measures";
import { Order } from "./order";
import { PLACE_BYTES, Place } from "./place";

export const NOTES_A_DISPATCH = 8;

/** What a report is about: at most 32, since a report has a bit for each. */
export enum Topic {
  HALTED,
  ARRIVED,
  DELAYED,
  JAMMED,
  BLOCKED,
  UNABLE,
  TOWN_TAKEN,
  RESTED,
  ENEMY_SIGHTED,
  SCOUTING,
  CONTACT,
  BATTLE,
  VICTORY,
  DEFEAT,
  BATTLE_UNDECIDED,
  RETREATING,
  PURSUED,
  ROUTED,
  RALLIED,
  DESTROYED,
  REPORTING_IN,
  TRANSFERRED,
  FORTRESS,
  ASSAULT_FAILED,
  SURRENDER,
  SUPPLY,
  DEPOT,
  WORK_DONE,
  WORK_STOPPED,
  HARASSED,
  ENEMY_RIDERS,
  DETACHMENT,
}

/** How much of a town was seen. */
export enum Scope {
  WHOLE,
  /** An enemy fortress from outside: not its garrison, its stores or its prisoners. */
  WALLS,
  /** Only the works and the bridge of boats in its country. */
  WORKS,
}

/** One observation of a subject: a formation, a headquarters, a town or a bridge, as Subjects numbers them. */
@unmanaged
export class Note {
  /** When it was observed; NONE if nothing is known. */
  time: i32;
  x: i32;
  y: i32;
  /** For a town, `infantry` is its garrison and `missing` the prisoners kept there. */
  infantry: i32;
  cavalry: i32;
  /** NONE when only seen from afar. */
  dead: i32;
  wounded: i32;
  missing: i32;
  subject: i16;
  near: i16;
  /** A formation's commander, or a town's side; NONE if unknown. */
  holder: i8;
  stance: i8;
  /** Grades; NONE when only seen from afar. */
  morale: i8;
  fatigue: i8;
  /** The greatest error of its figures, as a percentage; for a town, its Scope. */
  error: i8;
  isGone: bool;
  isInBattle: bool;
  isRetreating: bool;
  hasPark: bool;
  isSheltered: bool;
  /** A Supply and an OrderKind; NONE when only seen from afar. */
  supply: i8;
  task: i8;
  /** A bit for each slot whose party is out. */
  parties: i8;
  marchesMade: i8;
  /** A town's Fortress, Investment, Depot and Works. */
  fortress: i8;
  investment: i8;
  depot: i8;
  works: i8;
  isRuined: bool;
  /** A road's Bridge; for a town, INTACT if there is a bridge of boats in its country. */
  bridge: i8;

  copy(other: Note): void {
    for (let offset = 0; offset < Flat.stride<Note>(); offset += 8)
      store<u64>(changetype<usize>(this) + offset, load<u64>(changetype<usize>(other) + offset));
  }

  reset(subject: i32, time: i32): Note {
    for (let offset = 0; offset < Flat.stride<Note>(); offset += 8)
      store<u64>(changetype<usize>(this) + offset, 0);
    this.subject = <i16>subject;
    this.time = time;
    this.dead = this.wounded = this.missing = NONE;
    this.holder = this.morale = this.fatigue = this.supply = this.task = <i8>NONE;
    return this;
  }

  locate(place: Place): void {
    this.x = place.x;
    this.y = place.y;
    this.near = <i16>place.near;
  }
}

export enum DispatchKind {
  /** These three carry an Order; the others, notes. */
  ORDER,
  REFERRAL,
  TRANSFER_NOTICE,
  REPORT,
  LETTER,
  /** What a commander sees or is told in person; it never travels. */
  OBSERVATION,
}

/**
 * A message and its couriers. Sender and recipient are subjects. In memory:
 *
 *     | Dispatch | Place | Order, or Note × 8 |
 */
@unmanaged
export class Dispatch {
  kind: DispatchKind;
  sender: i32;
  /** Whose rider has it: its sender's, or its captor's. */
  carrier: i32;
  /** Whom it was written to, and whom it is now being taken to. */
  addressee: i32;
  recipient: i32;
  /** The formation that an order concerns. */
  formation: i32;
  side: i32;
  sentAt: i32;
  /** Its number among the sender's dispatches of that minute, which keys its dice. */
  serial: i32;
  topics: u32;
  text: i32;
  /** The town that a letter names, or NONE. */
  objective: i32;
  noteCount: i32;
  riders: i32;
  via: i32;
  lastRoad: i32;
  /** The end of that road that he is making for, or NONE. */
  aim: i32;
  hidingSince: i32;
  detours: i32;
  /** The last two enemies ridden past, who get only one try each. */
  passed: i32;
  passedBefore: i32;
  /** The battle that a report tells of, if its town is not NONE, and its writer's losses there. */
  battleTown: i32;
  battleBegan: i32;
  battleLosses: i32;
  /** CAM-D17: the riders asked for, until they are mounted or refused at his first step. */
  ridersWanted: i32;
  isEscorted: bool;
  isDetouring: bool;
  hasBalked: bool;
  isCaptured: bool;
  isBinding: bool;
  /** It has reached the headquarters, and goes along with it until it is read. */
  isWaiting: bool;
  /** It has yet to get out of the blockaded fortress where it was written. */
  isShutIn: bool;

  @inline get hasOrder(): bool {
    return this.kind <= DispatchKind.TRANSFER_NOTICE;
  }

  @inline get carrierSide(): i32 {
    return this.side ^ i32(this.isCaptured);
  }

  @inline get place(): Place {
    return changetype<Place>(changetype<usize>(this) + Flat.stride<Dispatch>());
  }

  @inline get order(): Order {
    return changetype<Order>(changetype<usize>(this.place) + PLACE_BYTES);
  }

  @inline get hasRoom(): bool {
    return this.noteCount < NOTES_A_DISPATCH;
  }

  @inline note(index: i32): Note {
    return Flat.record<Note>(changetype<usize>(this.order), index, NOTES_A_DISPATCH);
  }

  addNote(): Note {
    return this.note(this.noteCount++);
  }

  @inline isAbout(topic: Topic): bool {
    return (this.topics & (1 << topic)) !== 0;
  }
}

export const DISPATCH_BYTES = Flat.stride<Dispatch>() + PLACE_BYTES + NOTES_A_DISPATCH * Flat.stride<Note>();

/** CAM-G15 */
export const COURIER_SPEED = 10000;

/** Within this distance a message is handed over, and a general can be asked in person. */
export const EARSHOT = 500;
