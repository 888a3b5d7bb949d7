// How one standing order gives way to another.

import { hasReached } from "../map/detours";
import { placeOf } from "../map/ways";
import { Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { HOUR, NONE } from "../state/measures";
import { tell } from "../state/news";
import { Order, OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { finishOrder, halt } from "./states";
import { tire } from "./units";

export function dropTask(formation: Formation): void {
  formation.mission.task = OrderKind.REST;
  formation.mission.minutesWorked = 0;
  formation.mission.offersHonours = formation.mission.leavesNoGarrison = false;
}

function isSameMarch(one: Order, other: Order): bool {
  if (one.kind !== other.kind || one.town !== other.town || one.x !== other.x || one.y !== other.y)
    return false;
  if (
    one.viaCount !== other.viaCount ||
    one.target !== other.target ||
    one.crossCountry !== other.crossCountry
  )
    return false;
  for (let index = 0; index < one.viaCount; index++) if (one.via(index) !== other.via(index)) return false;
  return true;
}

/** CAM-B28: for an order that sends it somewhere else. */
export function riskCountermarch(formation: Formation): void {
  if (world.now - formation.column.marchOrderedAt < rulings.counterOrderHours * HOUR)
    tire(formation, rulings.counterOrderFatigue);
  formation.column.marchOrderedAt = world.now;
}

export function startAfresh(formation: Formation): void {
  const column = formation.column;
  column.waypoint = column.delayedUntil = column.detour.turn = 0;
  column.hasCrossing = false;
  formation.interrupted.kind = OrderKind.REST;
}

function isThere(formation: Formation, order: Order): bool {
  if (order.kind !== OrderKind.MARCH && order.kind !== OrderKind.WITHDRAW) return false;
  if (order.x !== NONE || order.viaCount > 0 || formation.stance === Stance.MARCHING) return false;
  return hasReached(formation.place, placeOf(order.town), formation.side);
}

/** CAM-B12, CAM-B17, CAM-B28: it replaces the standing order, and a column on another errand halts. */
export function adopt(formation: Formation, order: Order): void {
  dropTask(formation);
  formation.isSheltered = formation.combat.isAtBay = false;
  if (isThere(formation, order)) {
    formation.order.onContact = order.onContact;
    finishOrder(formation);
    tell(formation, Topic.ARRIVED);
    return;
  }
  const isSame = isSameMarch(formation.order, order);
  if (!isSame && hasTrait(order.kind, Trait.MOVEMENT)) riskCountermarch(formation);
  formation.order.copy(order);
  formation.isRetreating = false;
  if (isSame) return;
  startAfresh(formation);
  if (formation.stance === Stance.MARCHING) halt(formation, Topic.HALTED);
}
