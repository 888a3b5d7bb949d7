// CAM-D19 to CAM-D22: prisoners go to the rear under guard, and no order can do anything else with them.

import { sideOf } from "../command/dispatches";
import { isBeforeWalls } from "../map/detours";
import { findColumns, formationList } from "../map/grid";
import { distanceToTown } from "../map/ground";
import { contactReach, standsGround } from "../operations/presence";
import { rideClear } from "../operations/riding";
import { canScout } from "../operations/units";
import { Desk } from "../state/commander";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Investment } from "../state/holdings";
import { DAY, HOUR, NONE, STEP } from "../state/measures";
import { Party, PartyKind, PRISONERS_SLOT } from "../state/mission";
import { announce } from "../state/news";
import { OrderKind } from "../state/order";
import { Place } from "../state/place";
import { plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { goalOf, hasRiders, isIntercepted, isUpon, launch, turnHome } from "./riders";
import { reportFromAfar } from "./scouts";

/** CAM-D20 */
const COLUMN_SPEED = 2000;
/** CAM-D21 */
const PRISONERS_A_GUARD = 10;

const enemies = formationList();

/** By its commander's news, which is all that a column has to go on. */
function seemsSafe(desk: Desk, town: i32, side: i32): bool {
  if (desk.town(town).holder !== side || desk.town(town).investment !== Investment.FREE) return false;
  for (let index = 0; index < plan.formations; index++) {
    const note = desk.note(index);
    if (note.time === NONE || note.isGone || world.now - note.time > DAY || sideOf(index) === side) continue;
    if (distanceToTown(note.x, note.y, town) <= contactReach()) return false;
  }
  return true;
}

/** CAM-D19: NONE if it knows of no town that is clear of the enemy. It can see how things are where it stands. */
function prisonFor(formation: Formation, place: Place): i32 {
  const desk = world.desk(formation.commander);
  let nearest = NONE;
  for (let rank = 0; rank < plan.towns; rank++) {
    const town = Setup.neighbour(place.near, rank);
    if (
      nearest !== NONE &&
      Setup.distance(town, place.near) - Setup.distance(nearest, place.near) > rulings.prisonDetour
    )
      break;
    const isHere = town === place.town || isBeforeWalls(place, town, formation.side);
    const isFortress = isHere ? world.town(town).isManned : desk.town(town).infantry > 0;
    if (nearest !== NONE && !isFortress) continue;
    if (isHere ? world.town(town).owner !== formation.side : !seemsSafe(desk, town, formation.side)) continue;
    if (isFortress) return town;
    nearest = town;
  }
  return nearest;
}

/** CAM-D19: a handful are only ever left in the town where their captor stands. */
function destinationFrom(formation: Formation): i32 {
  if (formation.mission.prisonersHeld >= rulings.leastColumn) return prisonFor(formation, formation.place);
  const town = formation.place.town;
  return town !== NONE && world.town(town).owner === formation.side ? town : NONE;
}

/** Once an hour, with no enemy near and no pursuit in hand: as many as half its men can guard (CAM-D40), by infantry if it has any. */
export function sendPrisoners(formation: Formation): void {
  if (formation.party(PRISONERS_SLOT).kind !== PartyKind.IDLE || formation.order.kind === OrderKind.PURSUE)
    return;
  if (formation.isFighting || formation.threat !== NONE || !standsGround(formation)) return;
  const prisoners = min(formation.mission.prisonersHeld, (formation.men >> 1) * PRISONERS_A_GUARD);
  const town = destinationFrom(formation);
  if (town === NONE || prisoners === 0) return;
  const guards = (prisoners + PRISONERS_A_GUARD - 1) / PRISONERS_A_GUARD;
  const foot = min(guards, formation.infantry);
  const riders = guards - foot + formation.mission.prisonerEscort;
  const isEscorted =
    formation.mission.prisonerEscort > 0 &&
    canScout(formation.cavalryClass) &&
    hasRiders(formation.infantry - foot, formation.cavalry, riders);
  const party = launch(formation, PRISONERS_SLOT, PartyKind.PRISONERS, isEscorted ? riders : guards - foot);
  formation.infantry -= foot;
  formation.mission.prisonersHeld -= prisoners;
  party.guards = foot;
  party.prisoners = prisoners;
  party.town = town;
  party.isEscorted = isEscorted;
  recordIncident(Incident.PRISONERS_SENT, formation.index, NONE, town).men = prisoners;
}

/** The enemy formation that overtakes the column, or NONE. */
function rescuerOf(party: Party, side: i32): i32 {
  findColumns(enemies, 1 - side, party.place, contactReach());
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies.at(index);
    if (!standsGround(enemy) || enemy.men < party.guards + party.riders) continue;
    if (isUpon(party, enemy) && isIntercepted(party, enemy.index)) return enemy.index;
  }
  return NONE;
}

/** Prisoners who are freed scatter, and stay a loss to their side (CAM-A4). */
export function conductPrisoners(formation: Formation, party: Party): void {
  const metres = (COLUMN_SPEED * STEP) / HOUR;
  const hasArrived = rideClear(party.place, party.detour, goalOf(party), metres, formation.side, false);
  const rescuer = rescuerOf(party, formation.side);
  if (rescuer !== NONE)
    recordIncident(Incident.PRISONERS_FREED, formation.index, rescuer, party.place.near).men =
      party.prisoners;
  else if (!hasArrived) return;
  else if (world.town(party.town).owner === formation.side) {
    world.town(party.town).prisoners += party.prisoners;
    recordIncident(Incident.PRISONERS_DELIVERED, formation.index, NONE, party.town).men = party.prisoners;
    announce(party.town, formation.side, Topic.ARRIVED);
  } else {
    const town = prisonFor(formation, party.place);
    if (town === NONE) return;
    enemies.length = 0;
    reportFromAfar(formation, party, enemies, 0, party.town);
    party.town = town;
    return;
  }
  party.prisoners = 0;
  turnHome(party);
}
