// CAM-G27, CAM-G28: passing a formation to another commander.

import { adopt } from "../operations/standing-orders";
import { Subjects } from "../state/commander";
import { Dispatch, DispatchKind, Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { DAY, NONE } from "../state/measures";
import { tell } from "../state/news";
import { ORDER_BYTES, Order, OrderKind } from "../state/order";
import { rulings } from "../state/setup";
import { world } from "../state/world";
import { hasCourier } from "./dispatches";
import { reportTo } from "./reports";

const approach = changetype<Order>(heap.alloc(ORDER_BYTES));

function marchTowards(formation: Formation, town: i32): void {
  approach.reset(OrderKind.MARCH).town = town;
  approach.issuedAt = world.now;
  adopt(formation, approach);
}

/** It sets off for where its old commander believed the new one to be. */
export function beginTransfer(formation: Formation, order: Order): bool {
  formation.mail.transferTo = order.commander;
  formation.mail.hasSentReportingIn = formation.mail.hasReportedIn = false;
  if (!isNearNewCommander(formation)) marchTowards(formation, order.town);
  return true;
}

function isNearNewCommander(formation: Formation): bool {
  return (
    formation.place.distanceTo(world.commander(formation.mail.transferTo).headquarters) <=
    rulings.reportInDistance
  );
}

export function pursueTransfer(formation: Formation): void {
  const seat = formation.mail.transferTo;
  if (seat === NONE || !hasCourier(formation.index)) return;
  if (formation.mail.hasReportedIn && formation.mail.expectedBy === seat) {
    const former = formation.commander;
    formation.commander = seat;
    formation.mail.transferTo = formation.mail.expectedBy = NONE;
    recordIncident(Incident.TRANSFERRED, formation.index, Subjects.ofSeat(seat), formation.place.near);
    reportTo(formation, former, 1 << Topic.TRANSFERRED);
    tell(formation, Topic.TRANSFERRED);
  } else if (formation.mail.hasSentReportingIn) {
    // It reports in again each day, in case its courier was lost.
    if (!formation.mail.hasReportedIn && world.now % DAY === 0) formation.mail.hasSentReportingIn = false;
  } else if (isNearNewCommander(formation)) {
    formation.mail.hasSentReportingIn = true;
    reportTo(formation, seat, 1 << Topic.REPORTING_IN);
  } else if (formation.order.kind === OrderKind.REST && !formation.isFighting) {
    // He has moved on, and the townspeople say where.
    const town = world.commander(seat).headquarters.near;
    if (town !== formation.place.town) marchTowards(formation, town);
  }
}

/** The new commander must have both the old one's notice and the formation's own report. */
export function noteTransferNews(seat: i32, dispatch: Dispatch): void {
  if (dispatch.formation === NONE) return;
  const formation = world.formation(dispatch.formation);
  if (dispatch.kind === DispatchKind.TRANSFER_NOTICE) formation.mail.expectedBy = seat;
  else if (dispatch.isAbout(Topic.REPORTING_IN) && formation.mail.transferTo === seat)
    formation.mail.hasReportedIn = true;
}
