// What a general does with an order that reaches him.

import { withdraw } from "../battle/retreat";
import { giveTactic } from "../battle/tactics";
import { isShutIn } from "../fortresses/refuge";
import { allowsDetachment, detach } from "../missions/detachments";
import { recall, sendParty } from "../missions/riders";
import { takeUpTask } from "../missions/tasks";
import { beginLabour } from "../missions/works";
import { adopt } from "../operations/standing-orders";
import { Subjects } from "../state/commander";
import { DispatchKind, Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { NONE } from "../state/measures";
import { tell } from "../state/news";
import { Order, OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { buildDepot, closeDepot } from "../supply/depots";
import { write } from "./dispatches";
import { writeFromTown } from "./reports";
import { beginTransfer } from "./transfers";

/** CAM-G25, CAM-G29 */
function refers(formation: Formation, order: Order): bool {
  if (order.issuer === formation.commander) return false;
  Luck.open(Purpose.REFERRAL, formation.index, order.issuer);
  if (
    order.kind !== OrderKind.TRANSFER &&
    !Luck.chance(formation.isFighting ? rulings.battleReferral : rulings.referral)
  )
    return false;
  const referral = write(
    DispatchKind.REFERRAL,
    formation.index,
    Subjects.ofSeat(formation.commander),
    formation.place,
  );
  referral.formation = formation.index;
  referral.order.copy(order);
  return true;
}

/** CAM-E28: all that troops can be told to do while the enemy has them shut in. */
function isDoneInside(formation: Formation, order: Order): bool {
  const kind = order.kind;
  if (kind === OrderKind.SHELTER || kind === OrderKind.REINFORCE_FORTRESS)
    return order.town === formation.place.town;
  return kind === OrderKind.SORTIE || kind === OrderKind.REQUEST_REPORTS;
}

/** Gives whether it was able to. */
function obey(formation: Formation, order: Order): bool {
  const isFormed = formation.stance < Stance.DISPERSED;
  if (isShutIn(formation) && !isDoneInside(formation, order)) return false;
  if (isFormed && formation.isDetachment && !allowsDetachment(formation, order)) return false;
  if (hasTrait(order.kind, Trait.TASK)) return isFormed && takeUpTask(formation, order);
  switch (order.kind) {
    case OrderKind.REQUEST_REPORTS:
      // CAM-G22
      return true;
    case OrderKind.SCOUT:
    case OrderKind.HARASS:
    case OrderKind.SCREEN:
      return isFormed && sendParty(formation, order);
    case OrderKind.RECALL:
      recall(formation);
      return true;
    case OrderKind.ESCORT_PRISONERS:
      formation.mission.prisonerEscort = order.escort;
      return true;
    case OrderKind.DETACH:
      return isFormed && detach(formation, order);
    case OrderKind.TACTIC:
      return giveTactic(formation, order);
    case OrderKind.TRANSFER:
      return isFormed && beginTransfer(formation, order);
    case OrderKind.WITHDRAW:
      return isFormed && withdraw(formation, order);
    default:
      if (isFormed) adopt(formation, order);
      return isFormed;
  }
}

export function receiveOrder(formation: Formation, order: Order): void {
  if (!formation.exists) {
    // The courier finds only stragglers, and rides back with their tale.
    tell(formation, formation.isRaised ? Topic.DESTROYED : Topic.DETACHMENT);
    return;
  }
  const isReferred = refers(formation, order);
  recordIncident(
    isReferred ? Incident.ORDER_REFERRED : Incident.ORDER_RECEIVED,
    formation.index,
    Subjects.ofSeat(order.issuer),
    formation.place.near,
  ).orderKind = order.kind;
  if (isReferred) return;
  // An order that was overtaken on the road by a later one is stale.
  if (hasTrait(order.kind, Trait.STANDING) || order.kind === OrderKind.TRANSFER) {
    if (order.issuedAt < formation.mail.lastOrderIssuedAt) return;
    formation.mail.lastOrderIssuedAt = order.issuedAt;
    formation.mail.transferTo = NONE;
  }
  if (!obey(formation, order)) tell(formation, Topic.UNABLE);
}

/** A courier who finds the town in other hands rides back with that news. */
export function receiveTownOrder(town: i32, order: Order): void {
  const side = Setup.seat(order.issuer).side;
  const isLabour = order.kind === OrderKind.LABOUR;
  let isBegun = world.town(town).owner === side;
  if (isBegun && isLabour) isBegun = beginLabour(town, order.road);
  else if (isBegun) isBegun = order.kind === OrderKind.BUILD_DEPOT ? buildDepot(town) : closeDepot(town);
  if (!isBegun || !isLabour)
    writeFromTown(town, order.issuer, 1 << (isBegun ? Topic.DEPOT : Topic.UNABLE), order.road);
}
