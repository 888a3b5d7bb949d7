// The only ways in which news reaches a commander: to his desk if he is awake, and else to his tray.

import { Journal } from "../../core/journal";
import { UMPIRE } from "../../core/rules";
import { sketch } from "../operations/sight";
import { Commander, Subjects } from "../state/commander";
import { Dispatch, DispatchKind, Note, Scope } from "../state/dispatch";
import { EventKind, recordFor, snapshot, viaOf } from "../state/events";
import { Formation } from "../state/formation";
import { DAY, NONE } from "../state/measures";
import { URGENT_TOPICS } from "../state/news";
import { Setup } from "../state/setup";
import { Tray } from "../state/tray";
import { world } from "../state/world";
import {
  completeTown,
  fileLetter,
  fileReferral,
  hear,
  isTownNote,
  learn,
  noteObjective,
  supersedes,
} from "./desk";
import { observation, sideOf } from "./dispatches";
import { alert, isAwake, wake } from "./waking";

/** 0 for a note that tells all. Others tell only a part, and must not replace it. */
function partOf(note: Note): i32 {
  if (Subjects.isFormation(note.subject)) return i32(note.morale === NONE);
  return isTownNote(note) ? note.error : 0;
}

function keepInTray(tray: Tray, note: Note): void {
  let index = 0;
  while (
    index < tray.noteCount &&
    (tray.note(index).subject !== note.subject || partOf(tray.note(index)) !== partOf(note))
  )
    index++;
  if (index === tray.noteCount) tray.noteCount++;
  else if (!supersedes(note, tray.note(index))) return;
  tray.note(index).copy(note);
}

export function emptyTray(seat: i32): void {
  const tray = world.tray(seat);
  const desk = world.desk(seat);
  for (let part = 0; part <= Scope.WORKS; part++)
    for (let index = 0; index < tray.noteCount; index++)
      if (partOf(tray.note(index)) === part) learn(desk, tray.note(index));
  for (let index = 0; index < tray.battles.count; index++) {
    const report = tray.battles.at(index);
    desk.battles.add(report.formation, report.town, report.began, report.losses, report.topics);
  }
  for (let subject = 0; tray.hasTopics && subject < Subjects.count; subject++) {
    if (tray.topics(subject) !== 0) hear(desk, subject, tray.topics(subject));
    tray.setTopics(subject, 0);
  }
  tray.noteCount = tray.battles.count = 0;
  tray.hasTopics = false;
}

/** Nothing is lost: a full tray wakes him. */
export function inform(seat: i32, note: Note): void {
  if (world.tray(seat).isFull) wake(seat);
  if (isAwake(seat)) learn(world.desk(seat), note);
  else if (supersedes(note, world.desk(seat).note(note.subject))) keepInTray(world.tray(seat), note);
}

function takeReport(seat: i32, report: Dispatch): void {
  const tray = world.tray(seat);
  const sender = report.sender;
  if (isAwake(seat)) hear(world.desk(seat), sender, report.topics);
  else {
    tray.setTopics(sender, tray.topics(sender) | report.topics);
    tray.hasTopics = true;
  }
  if (report.battleTown === NONE) return;
  const battles = isAwake(seat) ? world.desk(seat).battles : tray.battles;
  battles.add(sender, report.battleTown, report.battleBegan, report.battleLosses, report.topics);
}

/** What goes to his tray is an event only for the umpire. */
function recordNews(seat: i32, dispatch: Dispatch): void {
  const event = recordFor(seat, EventKind.NEWS);
  if (!isAwake(seat)) event.audience = 1 << UMPIRE;
  event.dispatch = snapshot(dispatch);
  for (let index = 0; index < dispatch.noteCount; index++) {
    const note = snapshot(dispatch.note(index));
    if (isTownNote(note)) completeTown(world.desk(seat), note);
    event.notes.push(note);
  }
  if (!dispatch.hasOrder) return;
  event.order = snapshot(dispatch.order);
  event.via = viaOf(dispatch.order);
  if (dispatch.formation !== NONE) event.formations = [dispatch.formation];
}

export function takeIn(seat: i32, dispatch: Dispatch): void {
  const desk = world.desk(seat);
  for (let index = 0; index < dispatch.noteCount; index++) {
    const note = dispatch.note(index);
    // What the enemy makes of his own troops is no news of them.
    const isOfHisOwn = Subjects.isFormation(note.subject) && sideOf(note.subject) !== dispatch.side;
    if (!(dispatch.isCaptured && isOfHisOwn)) inform(seat, note);
  }
  if (dispatch.kind === DispatchKind.LETTER && dispatch.text !== NONE) fileLetter(desk, dispatch);
  if (!dispatch.isCaptured) {
    if (dispatch.kind === DispatchKind.REPORT) takeReport(seat, dispatch);
    if (dispatch.kind === DispatchKind.REFERRAL) fileReferral(desk, dispatch);
    if (dispatch.isBinding) noteObjective(desk, dispatch);
  }
  if (Journal.isOpen) recordNews(seat, dispatch);
}

/** Words and orders are for his own eyes. */
function isPersonal(dispatch: Dispatch): bool {
  return dispatch.hasOrder || dispatch.text !== NONE || dispatch.isBinding;
}

function namesFreshEnemy(seat: i32, dispatch: Dispatch): bool {
  for (let index = 0; index < dispatch.noteCount; index++) {
    const note = dispatch.note(index);
    if (!Subjects.isFormation(note.subject) || sideOf(note.subject) === Setup.seat(seat).side) continue;
    const known = world.desk(seat).note(note.subject);
    if (known.time === NONE || note.time - known.time > DAY) return true;
  }
  return false;
}

/** CAM-G20. Gives false for a dispatch that must wait until he wakes. */
export function receive(seat: i32, dispatch: Dispatch): bool {
  const isGrave = !dispatch.isCaptured && (dispatch.topics & URGENT_TOPICS) !== 0;
  alert(seat, isGrave || isPersonal(dispatch) || namesFreshEnemy(seat, dispatch));
  if (!isAwake(seat) && isPersonal(dispatch)) return false;
  takeIn(seat, dispatch);
  return true;
}

/** Night and cover hide a formation, but not from one whom it has stopped. */
export function noteEnemyMet(commander: Commander, enemy: Formation): void {
  const sheet = observation(Subjects.ofSeat(commander.seat), commander.seat);
  sketch(sheet.addNote(), enemy, commander.person, commander.side, 0);
  takeIn(commander.seat, sheet);
}
