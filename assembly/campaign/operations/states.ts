// Chapter B1: the six states, and how a formation passes between them by itself (CAM-B10).

import { isDaylight } from "../map/ground";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { DAY, HOUR, NONE, STEP, share, wholeSteps } from "../state/measures";
import { tell } from "../state/news";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { isBarred } from "./heading";
import { enjoyRest, shedStragglers, sufferAttrition } from "./strength";
import { columnLength, speedOf } from "./units";

/** CAM-B11 */
const CHANGE_MINUTES = HOUR;
/** CAM-B19 */
export const LEAST_HALT = 4 * HOUR;
/** CAM-B24 */
export const LONGEST_MARCH_HOURS = 20;
const RALLIED_MORALE = 10;

/** CAM-B22: whether a march that starts at `time` counts its hours afresh: a day on, or after a night's halt. */
function opensMarchingDay(formation: Formation, time: i32): bool {
  if (formation.stance === Stance.MARCHING) return false;
  const dawn = time - ((time + DAY - rulings.dawn * HOUR) % DAY);
  const hasSlept =
    formation.column.marchDayBegan < dawn &&
    time >= formation.column.haltedAt + rulings.nightHaltHours * HOUR;
  return hasSlept || time >= formation.column.marchDayBegan + DAY;
}

export function enter(formation: Formation, stance: Stance): void {
  if (stance === Stance.MARCHING && opensMarchingDay(formation, world.now)) {
    formation.column.marchDayBegan = world.now;
    formation.column.minutesMarched = 0;
  }
  if (stance !== Stance.REGROUPING) formation.column.closeUp();
  formation.stance = formation.nextStance = stance;
  formation.readyAt = formation.stanceSince = world.now;
  recordIncident(Incident.STATE_CHANGED, formation.index, NONE, formation.place.near).stance = stance;
}

/** CAM-B6, CAM-B7, CAM-B18, CAM-G19: the tail closes up on the head, and the general reports. */
export function halt(formation: Formation, topic: Topic): void {
  const minutes = share((columnLength(formation) * HOUR) / speedOf(formation), rulings.regroupTime);
  enter(formation, Stance.REGROUPING);
  formation.readyAt = world.now + wholeSteps(minutes);
  formation.column.haltedAt = world.now;
  sufferAttrition(formation);
  shedStragglers(formation);
  tell(formation, topic);
}

export function hasSomewhereToGo(formation: Formation): bool {
  return hasTrait(formation.order.kind, Trait.MOVEMENT);
}

/** Ends the order, leaving the formation to rest or stand as the situation demands. */
export function finishOrder(formation: Formation): void {
  const onContact = formation.order.onContact;
  formation.order.reset(OrderKind.REST).onContact = onContact;
  formation.isRetreating = false;
  formation.interrupted.kind = OrderKind.REST;
  formation.column.detour.turn = 0;
}

/** CAM-B4, CAM-B17, CAM-B19, CAM-B24: whether it may be on the road in the step that starts at `time`. */
function mayMarch(formation: Formation, time: i32): bool {
  const order = formation.order;
  if (!hasSomewhereToGo(formation) || order.kind === OrderKind.DISPERSE) return false;
  if (formation.stance === Stance.MARCHING) {
    if (time - formation.stanceSince >= LONGEST_MARCH_HOURS * HOUR) return false;
  } else if (time < formation.column.haltedAt + LEAST_HALT) return false;
  if (order.kind === OrderKind.MARCH && time < order.time) return false;
  if (!order.byNight && !isDaylight(time)) return false;
  return opensMarchingDay(formation, time) || formation.column.minutesMarched < order.hoursPerDay * HOUR;
}

function haltedStance(formation: Formation): Stance {
  return formation.order.kind === OrderKind.STAND || formation.threat !== NONE
    ? Stance.BATTLE_ORDER
    : Stance.RESTING;
}

function wantedStance(formation: Formation, time: i32): Stance {
  if (formation.isFighting) return Stance.BATTLE_ORDER;
  // CAM-B19 gives way before the enemy.
  const isFree = formation.threat !== NONE || time >= formation.column.haltedAt + LEAST_HALT;
  if (formation.order.kind === OrderKind.DISPERSE && isFree) return Stance.DISPERSED;
  return mayMarch(formation, time) && !isBarred(formation) ? Stance.MARCHING : haltedStance(formation);
}

/** CAM-B8, CAM-B9, CAM-B24: scattered men gather once they have reached their town and had the time, or can go no further. */
function gather(formation: Formation): void {
  const isRouted = formation.stance === Stance.ROUTED;
  if (hasSomewhereToGo(formation) && world.now - formation.stanceSince >= LONGEST_MARCH_HOURS * HOUR) {
    if (isRouted) finishOrder(formation);
    else halt(formation, Topic.HALTED);
    return;
  }
  const hours = isRouted ? rulings.rallyHours : rulings.dispersedHours;
  if (
    hasSomewhereToGo(formation) ||
    formation.combat.battle !== NONE ||
    world.now < formation.stanceSince + hours * HOUR
  )
    return;
  if (isRouted) formation.morale = max(formation.morale, share(formation.baseMorale, RALLIED_MORALE));
  halt(formation, Topic.RALLIED);
}

export function changeState(formation: Formation): void {
  const now = world.now;
  const stance = formation.stance;
  if (stance === Stance.RESTING && now > formation.stanceSince && (now - formation.stanceSince) % DAY === 0)
    enjoyRest(formation);
  if (now < formation.readyAt) return;
  if (
    formation.isRetreating &&
    formation.order.issuer !== NONE &&
    formation.combat.battle === NONE &&
    stance !== Stance.MARCHING &&
    isBarred(formation)
  ) {
    finishOrder(formation);
    tell(formation, Topic.CONTACT);
  }
  if (stance === Stance.ROUTED || stance === Stance.DISPERSED) {
    gather(formation);
    return;
  }
  if (stance === Stance.MARCHING) {
    if (!mayMarch(formation, now)) halt(formation, Topic.HALTED);
    return;
  }
  if (stance === Stance.REGROUPING)
    enter(formation, formation.isFighting ? Stance.BATTLE_ORDER : haltedStance(formation));
  else if (formation.nextStance !== stance) {
    const next = formation.nextStance;
    formation.nextStance = stance;
    if (next === wantedStance(formation, now)) enter(formation, next);
    if (formation.stance === Stance.MARCHING || formation.stance === Stance.DISPERSED) return;
  }
  const wanted = wantedStance(formation, now + CHANGE_MINUTES);
  // Troops about to march again do not first go into camp.
  if (
    wanted === formation.stance ||
    (wanted === Stance.RESTING && mayMarch(formation, now + 2 * CHANGE_MINUTES - STEP))
  )
    return;
  formation.nextStance = wanted;
  formation.readyAt = now + CHANGE_MINUTES;
}
