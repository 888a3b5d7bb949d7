// CAM-G2: a headquarters goes with a formation, or takes its chance alone.

import { isBehindBlockade } from "../map/detours";
import { findColumns, formationGrid, formationList } from "../map/grid";
import { distanceToTown } from "../map/ground";
import { isAt, placeOf, travel } from "../map/ways";
import { covers, screenOver } from "../missions/screen-cover";
import { distanceToColumn, gapTo, nearestSpot } from "../operations/columns";
import { contactReach, isForce, isWithinLines } from "../operations/presence";
import { rideClear } from "../operations/riding";
import { Commander, Presence, Subjects } from "../state/commander";
import { EARSHOT } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { HOUR, NONE, STEP } from "../state/measures";
import { PLACE_BYTES, Place } from "../state/place";
import { plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { fall } from "./fates";
import { noteEnemyMet } from "./staff";
import { alert } from "./waking";

/** CAM-G8 */
const BATTLEFIELD_SPEED = 2000;

const PROBE_METRES = 200;

const nearby = formationList();
const before = changetype<Place>(memory.data(PLACE_BYTES, 8));
const danger = changetype<Place>(memory.data(PLACE_BYTES, 8));
const probe = changetype<Place>(memory.data(PLACE_BYTES, 8));

function isOnBattlefield(commander: Commander): bool {
  if (world.battlesRaging === 0) return false;
  const place = commander.headquarters;
  formationGrid.find(nearby, commander.side, place.x, place.y, rulings.fieldRadius);
  for (let index = 0; index < nearby.length; index++) if (nearby.at(index).isFighting) return true;
  return false;
}

function leadsAway(place: Place, goal: Place): bool {
  travel(probe.copy(place), goal, PROBE_METRES);
  return probe.distanceTo(danger) >= place.distanceTo(danger);
}

/** Of its side's formations that no blockade keeps from it, and that do not lie beyond the danger; or NONE. */
function nearestFriend(commander: Commander, isFleeing: bool): i32 {
  const place = commander.headquarters;
  let nearest = NONE;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < plan.formations; index++) {
    const formation = world.formation(index);
    const distance = formation.place.distanceTo(place);
    if (formation.side !== commander.side || !formation.exists || distance >= least) continue;
    const isParted =
      isBehindBlockade(place, commander.side) || isBehindBlockade(formation.place, commander.side);
    if ((isParted && distance > EARSHOT) || (isFleeing && !leadsAway(place, formation.place))) continue;
    least = distance;
    nearest = index;
  }
  return nearest;
}

/** Of the towns next to it, the furthest from the danger. */
function townToFleeTo(commander: Commander): i32 {
  const place = commander.headquarters;
  const here = Setup.town(place.near);
  let best = NONE;
  for (let exit = -1; exit < here.exitCount && !isBehindBlockade(place, commander.side); exit++) {
    const town = exit < 0 ? place.near : Setup.road(here.exit(exit)).beyond(place.near);
    if (world.town(town).excludes(commander.side) || !leadsAway(place, placeOf(town))) continue;
    if (best === NONE || distanceToTown(danger.x, danger.y, town) > distanceToTown(danger.x, danger.y, best))
      best = town;
  }
  return best;
}

/** It makes for the nearest of its side's formations, or else for a town away from the danger, or stays. */
function seekShelter(commander: Commander, isFleeing: bool): void {
  const place = commander.headquarters;
  commander.escort = nearestFriend(commander, isFleeing);
  commander.isWithEscort = false;
  commander.headquartersDetour.turn = 0;
  const town = isFleeing && commander.escort === NONE ? townToFleeTo(commander) : NONE;
  commander.town = town === NONE ? place.near : town;
  commander.x = town === NONE && place.town === NONE ? place.x : NONE;
  commander.y = place.y;
  if (commander.presence === Presence.AT_HEADQUARTERS) alert(commander.seat, true);
}

/** CAM-G11: he is taken with it if he is there. A new one is set up with a formation on this side of the danger. */
function captureHeadquarters(commander: Commander, captor: i32): void {
  const place = commander.headquarters;
  const isThere = commander.presence === Presence.AT_HEADQUARTERS;
  const fate = isThere ? Incident.COMMANDER_TAKEN : Incident.COMMANDER_TURNED_BACK;
  recordIncident(fate, Subjects.ofSeat(commander.seat), captor, place.near);
  if (isThere) fall(commander, true);
  seekShelter(commander, true);
  commander.isWithEscort = commander.escort !== NONE;
  if (commander.isWithEscort) place.copy(world.formation(commander.escort).place);
}

/** CAM-E26 */
export function captureHeadquartersIn(town: i32, side: i32, captor: Formation): void {
  danger.setTown(town);
  for (let seat = 0; seat < plan.seats; seat++) {
    const commander = world.commander(seat);
    if (commander.side === side && commander.headquarters.town === town)
      captureHeadquarters(commander, captor.index);
  }
}

/** It goes back to where its step began. `enemy` is a subject, who stands at `danger`. */
function stop(commander: Commander, enemy: i32, captureChance: i32): void {
  const place = commander.headquarters.copy(before);
  Luck.open(Purpose.HEADQUARTERS, commander.seat, 1);
  if (Luck.chance(captureChance)) {
    captureHeadquarters(commander, enemy);
    return;
  }
  recordIncident(Incident.COMMANDER_TURNED_BACK, Subjects.ofSeat(commander.seat), enemy, place.near);
  seekShelter(commander, true);
}

/** Formed enemies have one try when they come upon it, and another whenever it turns towards them. */
function meetsTroops(commander: Commander): bool {
  const place = commander.headquarters;
  const wasHounded = commander.isHounded;
  commander.isHounded = false;
  findColumns(nearby, 1 - commander.side, place, contactReach());
  for (let index = 0; index < nearby.length; index++) {
    const enemy = nearby.at(index);
    if (!isForce(enemy) || gapTo(place, enemy) > rulings.contactDistance) continue;
    const distance = distanceToColumn(place, enemy);
    if (isWithinLines(place, commander.side, distance)) continue;
    commander.isHounded = true;
    if (wasHounded && distance >= distanceToColumn(before, enemy)) continue;
    danger.copy(nearestSpot(enemy, before.x, before.y));
    stop(commander, enemy.index, rulings.headquartersCapture);
    if (commander.presence === Presence.AT_HEADQUARTERS) noteEnemyMet(commander, enemy);
    return true;
  }
  return false;
}

/** CAM-D16: as it enters one. */
function meetsScreen(commander: Commander): void {
  const place = commander.headquarters;
  const screen = screenOver(place, 1 - commander.side);
  const wasInScreen = commander.isHeadquartersInScreen;
  commander.isHeadquartersInScreen = screen !== null;
  if (!screen || wasInScreen || isWithinLines(place, commander.side, place.distanceTo(screen.place))) return;
  Luck.open(Purpose.HEADQUARTERS, commander.seat);
  if (!Luck.chance(rulings.screenBlock)) return;
  danger.copy(screen.place);
  stop(commander, screen.formation, rulings.screenCapture);
  commander.isHeadquartersInScreen = covers(screen, place);
}

/** CAM-G7, CAM-G8, CAM-E3, CAM-E5 */
function travelAlone(commander: Commander): void {
  const place = commander.headquarters;
  const side = commander.side;
  const hasEscort = commander.escort !== NONE;
  const goal = hasEscort
    ? world.formation(commander.escort).place
    : placeOf(commander.town, commander.x, commander.y);
  const metres = ((isOnBattlefield(commander) ? BATTLEFIELD_SPEED : rulings.frenchFoot) * STEP) / HOUR;
  before.copy(place);
  const hasArrived = rideClear(place, commander.headquartersDetour, goal, metres, side, false);
  const isShutOut = hasArrived && !hasEscort && !isAt(place, goal);
  const isBehindWalls = place.town !== NONE && world.town(place.town).isManned && isAt(place, before);
  if (isShutOut || isBehindBlockade(place, side) !== isBehindBlockade(before, side)) {
    const town = isShutOut ? goal.near : place.near;
    danger.setTown(town);
    stop(commander, Subjects.ofTown(town), rulings.headquartersCapture);
  } else if (hasArrived && hasEscort) commander.isWithEscort = true;
  else if (!isBehindWalls && !meetsTroops(commander)) meetsScreen(commander);
}

export function moveHeadquarters(commander: Commander): void {
  if (commander.isWithEscort && !world.formation(commander.escort).exists) seekShelter(commander, false);
  if (!commander.isWithEscort) travelAlone(commander);
  if (!commander.isWithEscort) return;
  commander.headquarters.copy(world.formation(commander.escort).place);
  commander.isHounded = commander.isHeadquartersInScreen = false;
}
