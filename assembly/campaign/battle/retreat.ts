// CAM-C24: falling back before the enemy, and what becomes of those who cannot.

import { hasRefuge, shelter } from "../fortresses/refuge";
import { findColumns, formationGrid, formationList } from "../map/grid";
import { screenOver } from "../missions/screen-cover";
import { distanceToColumn } from "../operations/columns";
import { isBarred } from "../operations/heading";
import {
  contactReach,
  isInContact,
  isToken,
  overwhelms,
  standsGround,
  strengthAround,
} from "../operations/presence";
import { adopt, dropTask, riskCountermarch, startAfresh } from "../operations/standing-orders";
import { enter, finishOrder, halt, LONGEST_MARCH_HOURS } from "../operations/states";
import { destroy } from "../operations/strength";
import { isShaken } from "../operations/units";
import { Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { HOUR, NONE } from "../state/measures";
import { tell } from "../state/news";
import { NORMAL_MARCH_HOURS, OnContact, ORDER_BYTES, Order, OrderKind } from "../state/order";
import { rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { mustTurnBack, planRetreat } from "./line-of-retreat";

const flight = changetype<Order>(heap.alloc(ORDER_BYTES));
const nearby = formationList();

/** An order that keeps a column going at any hour. */
function hastyOrder(): Order {
  flight.reset(OrderKind.WITHDRAW).issuedAt = world.now;
  flight.byNight = true;
  flight.hoursPerDay = LONGEST_MARCH_HOURS;
  return flight;
}

/**
 * CAM-A19: to overwhelming numbers who could attack or, for men in rout, to equal ones. Steady troops do so only if they
 * are a token. Gives whether it has.
 */
function laysDownArms(formation: Formation): bool {
  const place = formation.place;
  findColumns(nearby, 1 - formation.side, place, rulings.fieldRadius);
  let captor: Formation | null = null;
  let men = 0;
  for (let index = 0; index < nearby.length; index++) {
    const enemy = nearby.at(index);
    if (!standsGround(enemy) || enemy.isDetachment || isShaken(enemy)) continue;
    if (distanceToColumn(place, enemy) > rulings.fieldRadius) continue;
    men += enemy.men;
    if (!captor || enemy.men > captor.men) captor = enemy;
  }
  const own = max(formation.men, strengthAround(place, formation.side, rulings.fieldRadius));
  if (!captor || !(isShaken(formation) || isToken(own, men))) return false;
  if (formation.stance === Stance.ROUTED ? men < own : !overwhelms(men, own)) return false;
  captor.mission.prisonersHeld += formation.men;
  destroy(formation);
  return true;
}

/** CAM-E24: with no way out it takes refuge, surrenders, or fights where it stands. */
function turnAtBay(formation: Formation): void {
  dropTask(formation);
  finishOrder(formation);
  formation.order.onContact = OnContact.HOLD;
  if (formation.stance === Stance.MARCHING) halt(formation, Topic.CONTACT);
  if (hasRefuge(formation)) shelter(formation);
  else if (!laysDownArms(formation)) {
    if (!formation.combat.isAtBay) tell(formation, Topic.CONTACT);
    formation.combat.isAtBay = true;
  }
}

/** CAM-B19 gives way before the enemy: troops in battle order file off at once, whenever they last halted. */
function fileOff(formation: Formation): void {
  if (formation.stance === Stance.BATTLE_ORDER && formation.combat.battle === NONE)
    enter(formation, Stance.MARCHING);
}

/** In a battle its units first disengage. `town` is NONE to let its general choose. Gives whether it has a way to go. */
export function beginRetreat(formation: Formation, town: i32): bool {
  const order = hastyOrder();
  order.town = town;
  if (town === NONE && !planRetreat(formation, order)) {
    if (!formation.isFighting) {
      turnAtBay(formation);
      return false;
    }
    // He finds that out when he has broken off.
    order.town = formation.place.near;
  }
  if (formation.isRetreating) order.issuedAt = formation.order.issuedAt;
  formation.order.copy(order);
  startAfresh(formation);
  formation.column.ahead = NONE;
  formation.column.retreatFrom = formation.column.odometer;
  formation.isRetreating = true;
  formation.combat.isAtBay = false;
  if (formation.threat !== NONE || formation.combat.foughtAt === world.now) fileOff(formation);
  return true;
}

/** On the town that it was told to withdraw on, if the enemy lets it; else where its general chooses. */
export function retreatAsOrdered(formation: Formation): bool {
  const issuer = formation.order.issuer;
  const order = formation.order;
  const isNamed =
    order.kind === OrderKind.WITHDRAW && issuer !== NONE && order.viaCount === 0 && order.x === NONE;
  if (!isNamed || isBarred(formation)) return beginRetreat(formation, NONE);
  beginRetreat(formation, order.town);
  order.issuer = issuer;
  return true;
}

/** Of its general's own accord. */
export function fallBackOrStand(formation: Formation): void {
  if (retreatAsOrdered(formation)) tell(formation, Topic.RETREATING);
}

/** CAM-B19, CAM-B28: with no enemy at hand, a withdrawal is a march like any other. Gives whether it can obey. */
export function withdraw(formation: Formation, order: Order): bool {
  if (formation.isFighting && formation.combat.isAtBay) return false;
  const isPressed =
    formation.isFighting || formation.threat !== NONE || (formation.isRetreating && formation.isEnemyNear);
  if (!isPressed) {
    flight.copy(order);
    if (order.town === NONE && !planRetreat(formation, flight)) return false;
    adopt(formation, flight);
    return true;
  }
  const isUnchanged = formation.isRetreating && (order.town === NONE || order.town === formation.order.town);
  if (formation.stance === Stance.MARCHING && !isUnchanged) riskCountermarch(formation);
  dropTask(formation);
  beginRetreat(formation, order.town);
  if (order.town !== NONE) formation.order.issuer = order.issuer;
  return true;
}

/** Each step: it looks for another way if its own is cut, and marches at the usual pace once it is clear. */
export function keepRetreating(formation: Formation): void {
  const order = formation.order;
  if (formation.isEnemyNear) {
    const isTurned = formation.threat !== NONE && mustTurnBack(formation);
    if (isTurned || (order.issuer === NONE && isBarred(formation))) beginRetreat(formation, NONE);
    else if (formation.threat !== NONE && formation.column.minutesMarched < order.hoursPerDay * HOUR)
      fileOff(formation);
    return;
  }
  const metres = formation.column.odometer - formation.column.retreatFrom;
  if (formation.stance === Stance.ROUTED || metres < rulings.retreatDistance) return;
  formation.isRetreating = order.byNight = false;
  order.hoursPerDay = NORMAL_MARCH_HOURS;
}

/** By a formation that can fight for it. */
function isBacked(detachment: Formation): bool {
  const place = detachment.place;
  formationGrid.find(nearby, detachment.side, place.x, place.y, rulings.contactDistance);
  for (let index = 0; index < nearby.length; index++)
    if (!nearby.at(index).isDetachment && standsGround(nearby.at(index))) return true;
  return false;
}

/** CAM-C1, CAM-D44: whatever its orders, a token force gives way, and so does a detachment before much less. */
export function giveWay(formation: Formation): void {
  if (formation.threat === NONE || formation.isFighting || !standsGround(formation)) return;
  if (!formation.isDetachment && !isToken(formation.men, formation.enemiesInSight)) return;
  if (formation.combat.isAtBay && world.now % HOUR !== 0) return;
  findColumns(nearby, 1 - formation.side, formation.place, contactReach());
  let men = 0;
  let attackers = 0;
  for (let index = 0; index < nearby.length; index++) {
    const enemy = nearby.at(index);
    if (!standsGround(enemy) || !isInContact(formation, enemy)) continue;
    men += enemy.men;
    if (!enemy.isDetachment) attackers += enemy.men;
  }
  const isOutmatched =
    formation.isDetachment && <i64>attackers * 100 >= <i64>formation.men * rulings.detachmentOdds;
  const isSweptAside =
    isToken(formation.men, men) &&
    isToken(strengthAround(formation.place, formation.side, rulings.contactDistance), men);
  if (isSweptAside || (isOutmatched && !isBacked(formation))) fallBackOrStand(formation);
}

/** CAM-D14, CAM-D15: once an hour. A screen drives off a handful of men as it would scouts. */
export function leaveScreen(formation: Formation): void {
  if (formation.isFighting || !standsGround(formation)) return;
  const screen = screenOver(formation.place, 1 - formation.side);
  if (!screen) return;
  const own = strengthAround(formation.place, formation.side, rulings.contactDistance);
  if (own < rulings.leastForce || isToken(own, screen.riders)) fallBackOrStand(formation);
}
