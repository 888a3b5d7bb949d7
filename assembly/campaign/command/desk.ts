// What is written on a commander's desk, while he is awake.

import { Flat } from "../../core/flat";
import { Desk, LETTERS_KEPT, REFERRALS_KEPT, Subjects } from "../state/commander";
import { Dispatch, Note, Scope } from "../state/dispatch";
import { Digest, snapshot } from "../state/events";
import { Depot, usualGarrison } from "../state/holdings";
import { NONE } from "../state/measures";
import { plan } from "../state/setup";
import { world } from "../state/world";

const earlier = changetype<Note>(heap.alloc(Flat.stride<Note>()));

/** Of two observations of one subject: the later or, of two made at once, the more exact. */
export function supersedes(note: Note, known: Note): bool {
  return note.time > known.time || (note.time === known.time && note.error <= known.error);
}

export function isTownNote(note: Note): bool {
  return <u32>Subjects.town(note.subject) < <u32>plan.towns;
}

/** What was not seen of a town is taken to be as he last knew it. */
export function completeTown(desk: Desk, note: Note): void {
  const known = desk.note(note.subject);
  if (note.error === Scope.WORKS) {
    note.holder = known.holder;
    note.fortress = known.fortress;
    note.investment = known.investment;
    note.isRuined = known.isRuined;
  }
  if (note.error === Scope.WHOLE) return;
  const isUnchanged = note.holder === known.holder && (known.infantry > 0 || note.error === Scope.WORKS);
  note.infantry = isUnchanged ? known.infantry : usualGarrison(note.fortress);
  note.missing = isUnchanged ? known.missing : 0;
  note.depot = isUnchanged ? known.depot : <i8>Depot.NONE;
}

/** For his digest. */
export function hear(desk: Desk, subject: i32, topics: u32): void {
  const heard = desk.heard(subject);
  heard.topics = heard.wakingAt === desk.clock ? heard.topics | topics : topics;
  heard.wakingAt = desk.clock;
}

export function learn(desk: Desk, note: Note): void {
  const known = desk.note(note.subject);
  if (isTownNote(note)) completeTown(desk, note);
  if (isTownNote(note) && note.error === Scope.WORKS) {
    if (note.time < known.time) return;
    known.works = note.works;
    known.bridge = note.bridge;
  } else {
    if (!supersedes(note, known)) return;
    earlier.copy(known);
    known.copy(note);
  }
  hear(desk, note.subject, 0);
  if (!Subjects.isFormation(note.subject)) return;
  if (note.morale === NONE) keepUnseen(known);
  desk.enrol(note.subject);
}

/** A glimpse from afar does not show whose it is, how it feels or what it has lost. */
function keepUnseen(known: Note): void {
  known.holder = earlier.holder;
  known.morale = earlier.morale;
  known.fatigue = earlier.fatigue;
  known.supply = earlier.supply;
  known.task = earlier.task;
  known.parties = earlier.parties;
  known.marchesMade = earlier.marchesMade;
  known.dead = earlier.dead;
  known.wounded = earlier.wounded;
  known.missing = earlier.missing;
}

export function fileLetter(desk: Desk, dispatch: Dispatch): void {
  const letter = desk.letter(desk.lettersReceived++ % LETTERS_KEPT);
  letter.sender = dispatch.sender;
  letter.addressee = dispatch.addressee;
  letter.sentAt = dispatch.sentAt;
  letter.receivedAt = world.now;
  letter.text = dispatch.text;
  letter.objective = dispatch.objective;
  letter.isBinding = dispatch.isBinding;
  letter.isCaptured = dispatch.isCaptured;
}

/** CAM-G24. One that was overtaken on the road by a later one is stale. */
export function noteObjective(desk: Desk, order: Dispatch): void {
  if (order.sentAt < desk.objectiveGivenAt) return;
  desk.objective = order.objective;
  desk.objectiveGivenAt = order.sentAt;
}

/** CAM-G25 */
export function fileReferral(desk: Desk, dispatch: Dispatch): void {
  desk.sent(dispatch.formation).referredAt = desk.clock;
  if (desk.referrals === REFERRALS_KEPT) return;
  const referral = desk.referral(desk.referrals++);
  referral.formation = dispatch.formation;
  referral.order.copy(dispatch.order);
}

/** It outlives the desk, for an event. */
export function digestOf(desk: Desk): Digest {
  const digest: Digest = { seat: desk.seat, since: desk.sleptAt, x: desk.x, y: desk.y };
  for (let subject = 0; subject < Subjects.count; subject++) {
    if (desk.heard(subject).wakingAt !== desk.clock || desk.note(subject).time === NONE) continue;
    digest.notes.push(snapshot(desk.note(subject)));
    digest.topics.push(desk.heard(subject).topics);
  }
  for (let index = 0; index < desk.battles.count; index++)
    digest.battles.push(snapshot(desk.battles.at(index)));
  for (let index = max(0, desk.lettersReceived - LETTERS_KEPT); index < desk.lettersReceived; index++) {
    const letter = desk.letter(index % LETTERS_KEPT);
    if (letter.receivedAt === desk.clock) digest.letters.push(snapshot(letter));
  }
  for (let index = 0; index < plan.formations; index++)
    if (desk.sent(index).referredAt === desk.clock) digest.referrals.push(index);
  return digest;
}
