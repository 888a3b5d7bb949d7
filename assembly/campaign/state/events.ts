import { EVERYONE, Journal } from "../../core/journal";
import { UMPIRE } from "../../core/rules";
import { BattleReport } from "./battle-reports";
import { Desk, Letter, Sent, Subjects } from "./commander";
import { Dispatch, Note } from "./dispatch";
import { Investment } from "./holdings";
import { NONE } from "./measures";
import { PartyKind } from "./mission";
import { Order, OrderKind } from "./order";
import { Place } from "./place";
import { Weather } from "./setup";
import { Supply } from "./stores";
import { Stance } from "./troops";
import { world } from "./world";

export enum EventKind {
  ORDER_GIVEN,
  NEWS,
  WOKE,
  INCIDENT,
  ENDED,
  DIGEST,
}

/** What only the umpire sees happen. src/rulesets/campaign/model/event-kinds.ts says which fields each one sets. */
export enum Incident {
  WEATHER,
  ORDER_RECEIVED,
  ORDER_REFERRED,
  STATE_CHANGED,
  TOWN_TAKEN,
  COURIER_LOST,
  COURIER_CAPTURED,
  BATTLE_BEGAN,
  BATTLE_JOINED,
  ROUND_FOUGHT,
  BATTLE_ENDED,
  MAJOR_BATTLE,
  PURSUIT,
  GUNS_LOST,
  DESTROYED,
  HOSPITAL_TAKEN,
  COMMANDER_WOUNDED,
  COMMANDER_CAPTURED,
  COMMANDER_KILLED,
  TRANSFERRED,
  PARTY_STOPPED,
  PARTY_TURNED_BACK,
  PARTY_DISPERSED,
  PARTY_SPOTTED,
  HARASSMENT,
  COMMANDER_TURNED_BACK,
  COMMANDER_TAKEN,
  PRISONERS_SENT,
  PRISONERS_DELIVERED,
  PRISONERS_FREED,
  WORK_DONE,
  WORK_FAILED,
  DETACHED,
  REJOINED,
  INVESTMENT_CHANGED,
  ASSAULT_FAILED,
  SURRENDERED,
  HONOURS_GRANTED,
  GARRISONED,
  GARRISON_REINFORCED,
  SHELTERED,
  SORTIE,
  SUPPLY_CHANGED,
  DISSOLVED,
  DEPOT_BUILT,
  DEPOT_DESTROYED,
  DEPOT_CAPTURED,
  RIOT,
  CLOCK_STOPPED,
}

/** What has reached a commander since he last waited. */
export class Digest {
  seat: i32 = 0;
  since: i32 = 0;
  /** Where he is. */
  x: i32 = 0;
  y: i32 = 0;
  notes: Note[] = [];
  /** For each note, a bit for each Topic that its subject has reported. */
  topics: u32[] = [];
  battles: BattleReport[] = [];
  letters: Letter[] = [];
  /** The formations that have referred an order to him. */
  referrals: i32[] = [];
}

export class SentView {
  formation: i32 = 0;
  sent: Sent = changetype<Sent>(0);
  /** As x and y in turn. */
  route: i32[] = [];
}

/** What has changed on a desk, as it now stands. */
export class Update {
  desk: Desk = changetype<Desk>(0);
  notes: Note[] = [];
  sent: SentView[] = [];
}

export class Event {
  audience: u32 = EVERYONE;
  kind: EventKind = EventKind.INCIDENT;
  time: i32 = 0;
  incident: Incident = Incident.WEATHER;
  /** Subjects, or NONE. For a seat's event, the first is that seat. */
  subject: i32 = NONE;
  object: i32 = NONE;
  town: i32 = NONE;
  side: i32 = NONE;
  men: i32 = NONE;
  theatre: i32 = NONE;
  /** An incident has at most one of these six. */
  weather: Weather = NONE;
  orderKind: OrderKind = NONE;
  stance: Stance = NONE;
  party: PartyKind = NONE;
  investment: Investment = NONE;
  supply: Supply = NONE;
  /** By side. */
  losses: i32[] = [];
  points: i32[] = [];
  order: Order | null = null;
  via: i32[] = [];
  formations: i32[] = [];
  dispatch: Dispatch | null = null;
  notes: Note[] = [];
  digest: Digest | null = null;
  update: Update | null = null;
  /** Where an incident's subject is, if it is a formation. */
  place: Place | null = null;
}

export const journal = new Journal<Event>();

/** A copy that outlives the record's slot, until the host next collects. */
export function snapshot<Record>(record: Record): Record {
  const copy = __new(offsetof<Record>(), 0);
  memory.copy(copy, changetype<usize>(record), offsetof<Record>());
  return changetype<Record>(copy);
}

export function viaOf(order: Order): i32[] {
  const via: i32[] = [];
  for (let index = 0; index < order.viaCount; index++) via.push(order.via(index));
  return via;
}

/** Only while the journal is open. */
export function recordFor(seat: i32, kind: EventKind): Event {
  const event: Event = { audience: (1 << seat) | (1 << UMPIRE), kind, time: world.now, subject: seat };
  journal.add(event);
  return event;
}

/** Takes the particulars that nobody will read, so that a playout allocates nothing. */
const unread = new Event();

/** Gives the event, for the caller to set its particulars. */
export function recordIncident(incident: Incident, subject: i32, object: i32, town: i32): Event {
  if (!Journal.isOpen) return unread;
  const event: Event = { audience: 1 << UMPIRE, time: world.now, incident, subject, object, town };
  if (subject !== NONE && Subjects.isFormation(subject))
    event.place = snapshot(world.formation(subject).place);
  journal.add(event);
  return event;
}

export function recordLosses(incident: Incident, town: i32, first: i32, second: i32): Event {
  const event = recordIncident(incident, NONE, NONE, town);
  if (Journal.isOpen) event.losses = [first, second];
  return event;
}
