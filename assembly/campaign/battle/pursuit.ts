// Chapter C4: rout and pursuit.
import { formationGrid, formationList } from "../map/grid";
import { isDaylight } from "../map/ground";
import { isInContact, isToken, standsGround } from "../operations/presence";
import { enter, LONGEST_MARCH_HOURS } from "../operations/states";
import { destroy, removeMen } from "../operations/strength";
import { changeMorale, GREATEST_RADIUS, gapBetween, isShaken } from "../operations/units";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { HOUR, NONE, percent, rounded, share, span } from "../state/measures";
import { remark, tell } from "../state/news";
import { OnContact, OrderKind } from "../state/order";
import { rulings } from "../state/setup";
import { Artillery, Stance } from "../state/troops";
import { world } from "../state/world";
import { beginRetreat } from "./retreat";

const others = formationList();
const neighbours = formationList();

/** CAM-C24: of the victor's own accord, and for a few hours. */
export function beginPursuit(formation: Formation, quarry: Formation): void {
  const order = formation.order;
  const column = formation.column;
  const isKeen = rulings.pursuitHours > 0 && !isShaken(formation) && !formation.isDetachment;
  if (!isKeen || order.kind === OrderKind.STAND || formation.stance !== Stance.BATTLE_ORDER) return;
  if (!isDaylight(world.now) || !quarry.exists || quarry.isSheltered || quarry.combat.isAtBay) return;
  if (order.kind === OrderKind.MARCH) {
    formation.interrupted.copy(order);
    formation.combat.interruptedWaypoint = column.waypoint;
  }
  order.reset(OrderKind.PURSUE).issuedAt = world.now;
  order.hoursPerDay = LONGEST_MARCH_HOURS;
  order.target = quarry.index;
  order.town = quarry.place.near;
  order.time = world.now + rulings.pursuitHours * HOUR;
  column.waypoint = column.delayedUntil = column.detour.turn = 0;
  column.ahead = NONE;
  enter(formation, Stance.MARCHING);
}

/** CAM-A55. Gives whether it had any to lose. */
export function loseGuns(formation: Formation): bool {
  if (!formation.hasPark && formation.artillery === Artillery.UNDER_EQUIPPED) return false;
  if (formation.hasPark) formation.hasPark = false;
  else formation.artillery--;
  recordIncident(Incident.GUNS_LOST, formation.index, NONE, formation.place.near);
  return true;
}

function isBroken(formation: Formation): bool {
  return formation.exists && formation.morale === 0 && formation.stance !== Stance.ROUTED;
}

/** With the casualties of the present battle. */
function ranksOf(formation: Formation): i32 {
  return formation.men + formation.casualties.fallen;
}

/** On one battlefield, neighbours are told by where their combat units stand. */
function isNeighbour(one: Formation, other: Formation): bool {
  if (one.combat.battle === NONE || one.combat.battle !== other.combat.battle)
    return one.place.distanceTo(other.place) <= rulings.routRadius;
  for (let slot = 0; slot < one.combat.unitCount; slot++) {
    const unit = one.unit(slot);
    for (let next = 0; next < other.combat.unitCount; next++)
      if (span(unit.x - other.unit(next).x, unit.y - other.unit(next).y) <= rulings.routRadius) return true;
  }
  return false;
}

/**
 * CAM-A18, CAM-A20, CAM-B9, CAM-C16: routs it if its morale is gone, and then any neighbour whom that breaks. A neighbour
 * larger than itself is shaken less.
 */
export function breakIfSpent(first: Formation): void {
  if (first.exists && first.men === 0) destroy(first);
  if (!isBroken(first)) return;
  neighbours.length = 0;
  neighbours.push(first);
  enter(first, Stance.ROUTED);
  for (let next = 0; next < neighbours.length; next++) {
    const formation = neighbours.at(next);
    formation.hasPark = false;
    formation.artillery = Artillery.UNDER_EQUIPPED;
    const ranks = ranksOf(formation);
    beginRetreat(formation, NONE);
    tell(formation, Topic.ROUTED);
    const reach = max(rulings.routRadius, 2 * rulings.fieldRadius);
    formationGrid.find(others, formation.side, formation.place.x, formation.place.y, reach);
    for (let index = 0; index < others.length; index++) {
      const friend = others.at(index);
      if (!isNeighbour(formation, friend)) continue;
      changeMorale(friend, -rulings.routShock * min<f64>(1, <f64>ranks / max(1, ranksOf(friend))));
      if (!isBroken(friend)) continue;
      enter(friend, Stance.ROUTED);
      neighbours.push(friend);
    }
  }
}

function barsTheWay(guard: Formation, hunter: Formation): bool {
  if (guard.stance !== Stance.BATTLE_ORDER || isToken(guard.men, hunter.men)) return false;
  return standsGround(guard) && isInContact(hunter, guard);
}

/** CAM-C26: a pursuer who has an enemy in battle order before him must deal with that one first. */
function isHeldOff(hunter: Formation): bool {
  if (hunter.combat.battle === NONE)
    return hunter.threat !== NONE && barsTheWay(world.formation(hunter.threat), hunter);
  for (
    let index = world.battle(hunter.combat.battle).first;
    index !== NONE;
    index = world.formation(index).combat.nextInBattle
  )
    if (world.formation(index).side !== hunter.side && barsTheWay(world.formation(index), hunter))
      return true;
  return false;
}

/** By order, or because it has come upon the quarry on its march and is free to strike. */
function isAfter(hunter: Formation, quarry: Formation): bool {
  const order = hunter.order;
  if (order.kind === OrderKind.PURSUE) return true;
  const isFree = order.onContact === OnContact.JUDGE || order.onContact === OnContact.ATTACK;
  return isFree && order.kind === OrderKind.MARCH && isInContact(hunter, quarry);
}

/** How many of its men are at the quarry's heels. After a rout its riders alone range twice as far. */
function menHunting(hunter: Formation, quarry: Formation): i32 {
  if (!standsGround(hunter) || hunter.isDetachment || isHeldOff(hunter)) return 0;
  const isRouted = quarry.stance === Stance.ROUTED;
  if (isRouted && hunter.stance === Stance.BATTLE_ORDER) {
    const isOnItsField = quarry.combat.battle !== NONE && quarry.combat.battle === hunter.combat.battle;
    if (!isOnItsField && !isInContact(hunter, quarry)) return 0;
  } else if (hunter.stance !== Stance.MARCHING || !isAfter(hunter, quarry)) return 0;
  const gap = gapBetween(hunter, quarry);
  if (gap <= rulings.pursuitDistance) return hunter.men;
  return isRouted && gap <= 2 * rulings.pursuitDistance ? hunter.cavalry : 0;
}

/** CAM-A19: by any friend near who is still in order, even if he too retreats. */
function isSupported(formation: Formation): bool {
  formationGrid.find(others, formation.side, formation.place.x, formation.place.y, rulings.routRadius);
  let men = 0;
  for (let index = 0; index < others.length; index++)
    if (others.at(index).stance < Stance.DISPERSED) men += others.at(index).men;
  return men > 0 && !isToken(men, formation.men);
}

/** A pursuer's effort is shared among all the fugitives in his reach, by their numbers. */
function shareOfFugitives(formation: Formation): f64 {
  formationGrid.find(others, formation.side, formation.place.x, formation.place.y, rulings.pursuitDistance);
  let men = formation.men;
  for (let index = 0; index < others.length; index++)
    if (others.at(index).isRetreating && others.at(index) !== formation) men += others.at(index).men;
  return <f64>formation.men / max(1, men);
}

/** CAM-C25, CAM-A19, CAM-B9: once an hour by day, for a formation in retreat. Dispersed cavalry escapes (CAM-B8). */
export function sufferPursuit(formation: Formation): void {
  const place = formation.place;
  formationGrid.find(
    others,
    1 - formation.side,
    place.x,
    place.y,
    2 * (rulings.pursuitDistance + GREATEST_RADIUS),
  );
  let captor = NONE;
  let men = 0;
  let riders = 0;
  for (let index = 0; index < others.length; index++) {
    const hunter = others.at(index);
    const hunting = menHunting(hunter, formation);
    if (hunting === 0) continue;
    captor = hunter.index;
    men += hunting;
    riders += hunter.cavalry;
  }
  if (captor === NONE) return;
  const isRouted = formation.stance === Stance.ROUTED;
  const part = shareOfFugitives(formation);
  const spareRiders = max<f64>(0, part * riders - (isRouted ? 0 : formation.cavalry));
  const toll = (spareRiders * rulings.pursuitByCavalry + part * men * rulings.pursuitByNumbers) / 1000;
  const before = max(1, formation.men);
  const lost = removeMen(formation, rounded(isRouted ? toll * percent(rulings.routedLosses) : toll));
  const prisoners = share(lost, rulings.pursuitPrisoners);
  formation.casualties.captured += prisoners;
  formation.casualties.dead += lost - prisoners;
  world.formation(captor).mission.prisonersHeld += prisoners;
  changeMorale(formation, (-10.0 * lost * rulings.moralePerLoss) / before);
  remark(formation, Topic.PURSUED);
  recordIncident(Incident.PURSUIT, formation.index, captor, place.near).men = lost;
  Luck.open(Purpose.PURSUIT, formation.index);
  // A few pursuers only snap up stragglers.
  const weight = min<f64>(1, <f64>men / before);
  if (Luck.weighted(rulings.gunLoss, weight)) loseGuns(formation);
  if (isRouted && Luck.weighted(rulings.disintegration, weight) && !isSupported(formation)) {
    world.formation(captor).mission.prisonersHeld += formation.men;
    destroy(formation);
  }
  breakIfSpent(formation);
}
