// Playing the draft. A move touches only the seat's own desk, couriers and person; the clock does the rest.

import { Journal } from "../../core/journal";
import { sideOf, write } from "../command/dispatches";
import { turnBack } from "../command/fates";
import { updateOnOrder } from "../command/updates";
import { beginWait, waitForMorning } from "../command/waking";
import { nearestTown } from "../map/ground";
import { marchSpeed } from "../operations/units";
import { Pace } from "../parameters";
import { Commander, Desk, Presence, Subjects } from "../state/commander";
import { Dispatch, DispatchKind, NOTES_A_DISPATCH } from "../state/dispatch";
import { Event, EventKind, recordFor, snapshot, viaOf } from "../state/events";
import { NONE } from "../state/measures";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { runClock } from "./clock";
import { addressees, draft } from "./draft";
import { costOfDraft } from "./judge";

function sendCourier(commander: Commander, kind: DispatchKind, recipient: i32): Dispatch {
  const dispatch = write(kind, Subjects.ofSeat(commander.seat), recipient, commander.headquarters);
  dispatch.riders = draft.couriers;
  dispatch.via = draft.courierVia;
  dispatch.ridersWanted = draft.courierEscort;
  return dispatch;
}

/** CAM-B14 */
function paceOfColumn(): i32 {
  let pace = i32.MAX_VALUE;
  for (let index = 0; index < addressees.length; index++) {
    const muster = Setup.muster(addressees.at(index));
    pace = min(
      pace,
      marchSpeed(muster.nation, muster.infantry === 0, muster.cavalryClass, muster.isAdvanceGuard),
    );
  }
  return pace;
}

/** The town that the order sends a formation to, as far as its writer knows. */
export function objectiveOf(desk: Desk): i32 {
  if (draft.kind === OrderKind.PURSUE || draft.kind === OrderKind.HARASS) return desk.note(draft.target).near;
  if (draft.kind === OrderKind.TRANSFER) return desk.note(Subjects.ofSeat(draft.commander)).near;
  return draft.x === NONE ? draft.town : nearestTown(draft.x, draft.y);
}

function sendOrder(commander: Commander, kind: DispatchKind, recipient: i32, place: i32, town: i32): void {
  const dispatch = sendCourier(commander, kind, recipient);
  const order = dispatch.order;
  dispatch.formation = addressees.at(place);
  order.copy(draft);
  order.town = town;
  order.issuedAt = world.now;
  order.issuer = commander.seat;
  if (draft.kind !== OrderKind.MARCH) return;
  // CAM-B13
  order.follows = place === 0 ? NONE : addressees.at(place - 1);
  order.pace = paceOfColumn();
}

/** CAM-G25: whatever he sends to the formation is his answer. Gives whether the draft is what was referred. */
function answerReferrals(desk: Desk, formation: i32): bool {
  let isConfirmed = false;
  for (let index = 0; index < desk.referrals; index++) {
    const referral = desk.referral(index);
    if (referral.formation !== formation) continue;
    referral.formation = NONE;
    isConfirmed = referral.order.kind === draft.kind && referral.order.town === objectiveOf(desk);
  }
  return isConfirmed;
}

function sendOrders(commander: Commander, desk: Desk): void {
  const town = objectiveOf(desk);
  for (let place = 0; place < addressees.length; place++) {
    sendOrder(commander, DispatchKind.ORDER, addressees.at(place), place, town);
    if (draft.kind === OrderKind.TRANSFER)
      sendOrder(commander, DispatchKind.TRANSFER_NOTICE, Subjects.ofSeat(draft.commander), place, town);
    const sent = desk.sent(addressees.at(place));
    sent.time = world.now;
    if (hasTrait(draft.kind, Trait.RIDERS)) sent.ridersSentAt = world.now;
    else if (draft.kind === OrderKind.DETACH) sent.detachedAt = world.now;
    else sent.orderedAt = world.now;
    const isConfirmed = answerReferrals(desk, addressees.at(place));
    if (!hasTrait(draft.kind, Trait.STANDING) && draft.kind !== OrderKind.TRANSFER) continue;
    sent.isLent = isConfirmed;
    sent.kind = draft.kind;
    sent.from = desk.note(addressees.at(place)).near;
    sent.town = town;
    sent.x = draft.x;
    sent.y = draft.y;
    sent.crossCountry = draft.crossCountry;
    sent.viaCount = draft.viaCount;
    for (let index = 0; index < draft.viaCount; index++) sent.setVia(index, draft.via(index));
  }
}

/** CAM-F12, CAM-D28: no troops need be there. */
function sendToTown(commander: Commander, desk: Desk): void {
  const order = sendCourier(commander, DispatchKind.ORDER, Subjects.ofTown(draft.town)).order;
  order.copy(draft);
  order.issuedAt = desk.lastTownOrderAt = world.now;
  order.issuer = commander.seat;
}

/** Encloses his latest notes on one side's formations, up to `count` notes in all. */
function enclose(letter: Dispatch, desk: Desk, side: i32, count: i32): void {
  let before = i64.MAX_VALUE;
  while (letter.noteCount < count) {
    let latest: i64 = -1;
    for (let index = 0; index < plan.formations; index++) {
      const key = ((<i64>desk.note(index).time) << 16) | index;
      if (sideOf(index) === side && key > latest && key < before) latest = key;
    }
    if (latest < 0) return;
    letter.addNote().copy(desk.note(<i32>latest & 0xffff));
    before = latest;
  }
}

/** A letter also carries where its writer is, and his freshest news of both armies. */
function sendLetter(commander: Commander, desk: Desk): void {
  const letter = sendCourier(commander, DispatchKind.LETTER, Subjects.ofSeat(draft.commander));
  letter.text = draft.text;
  letter.isBinding = draft.isBinding;
  letter.objective = draft.town;
  letter.addNote().copy(desk.note(Subjects.ofSeat(commander.seat)));
  enclose(letter, desk, 1 - commander.side, NOTES_A_DISPATCH / 2 + 1);
  enclose(letter, desk, commander.side, NOTES_A_DISPATCH);
  desk.lastLetterAt = world.now;
}

function redirectHeadquarters(commander: Commander, desk: Desk): void {
  const escort = addressees.length > 0 ? addressees.at(0) : NONE;
  commander.isWithEscort = commander.isWithEscort && escort === commander.escort;
  desk.escort = commander.escort = escort;
  commander.town = escort === NONE ? objectiveOf(desk) : commander.headquarters.near;
  commander.headquartersDetour.turn = 0;
  commander.x = draft.x;
  commander.y = draft.y;
}

/** CAM-G3, CAM-G10 */
function mount(commander: Commander, desk: Desk): void {
  turnBack(commander);
  if (draft.kind !== OrderKind.RETURN) commander.presence = Presence.RIDING;
  commander.errandTown = draft.town;
  commander.ridersWanted = draft.escort;
  commander.errandFormation = addressees.length > 0 ? addressees.at(0) : NONE;
  desk.presence = commander.presence;
}

function recordMove(seat: i32): Event {
  const event = recordFor(seat, EventKind.ORDER_GIVEN);
  event.order = snapshot(draft);
  event.via = viaOf(draft);
  for (let index = 0; index < addressees.length; index++) event.formations.push(addressees.at(index));
  return event;
}

export function playDraft(seat: i32): void {
  const commander = world.commander(seat);
  const desk = world.desk(seat);
  if (draft.kind === OrderKind.WAIT && rulings.pace === Pace.DAILY) waitForMorning(draft);
  const event = Journal.isOpen ? recordMove(seat) : null;
  if (draft.kind === OrderKind.WAIT) {
    beginWait(seat, draft);
    if (event) event.update = updateOnOrder(desk, event.formations);
    runClock();
    return;
  }
  desk.ordersGiven += costOfDraft();
  if (draft.text !== NONE) desk.lettersWritten++;
  if (hasTrait(draft.kind, Trait.TO_FORMATIONS)) sendOrders(commander, desk);
  else if (hasTrait(draft.kind, Trait.TO_A_TOWN)) sendToTown(commander, desk);
  else if (draft.kind === OrderKind.LETTER) sendLetter(commander, desk);
  else if (draft.kind === OrderKind.MOVE_HEADQUARTERS) redirectHeadquarters(commander, desk);
  else mount(commander, desk);
  if (event) event.update = updateOnOrder(desk, event.formations);
}
