// Which way a courier goes, and how fast.

import { weatherNear } from "../map/ground";
import { aimOnRoad, enterRoad, followRoad, lengthBy } from "../map/ways";
import { isForce } from "../operations/presence";
import { COURIER_SPEED, Dispatch } from "../state/dispatch";
import { Formation } from "../state/formation";
import { HOUR, NONE, STEP, share } from "../state/measures";
import { Place } from "../state/place";
import { rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { DANGER_RADIUS, troopsAbout } from "./courier-dangers";
import { whereIs } from "./dispatches";

/** After this many roads out of his way, a courier dares the shortest. */
const MAX_DETOURS = 6;

const probe = changetype<Place>(memory.data(<i32>offsetof<Place>(), 8));

/** CAM-G16: metres in one step. */
export function strideOf(dispatch: Dispatch): i32 {
  const town = dispatch.place.near;
  const speed = share(COURIER_SPEED, 100 - weatherNear(town) * rulings.weatherCourier);
  const isHostile = Setup.town(town).hostileTo === dispatch.carrierSide;
  return (share(speed, select<i32>(rulings.hostileCourier, 100, isHostile)) * STEP) / HOUR;
}

/** On a road. He keeps on to the end of it, unless his goal is on it. */
export function aimOf(dispatch: Dispatch, goal: Place): i32 {
  if (dispatch.place.road === goal.road) {
    dispatch.aim = NONE;
    return goal.along;
  }
  if (dispatch.aim === NONE) dispatch.aim = aimOnRoad(dispatch.place, goal);
  return dispatch.aim;
}

/** CAM-E3: a fortress does not stop one who starts or ends his ride at it, among the troops outside. */
export function isBarredAt(dispatch: Dispatch, town: i32): bool {
  return world.town(town).bars(dispatch.carrierSide) && whereIs(dispatch.recipient).near !== town;
}

/** CAM-E3: he goes round a fortress only by a road that does not bring him straight back. */
export function wayRound(dispatch: Dispatch, goal: Place, shortest: i32): i32 {
  const town = dispatch.place.town;
  const fortress = Setup.road(shortest).beyond(town);
  const rest = lengthBy(town, shortest, goal) - Setup.road(shortest).length;
  let best = shortest;
  let least = i32.MAX_VALUE;
  for (let exit = 0; exit < Setup.town(town).exitCount; exit++) {
    const road = Setup.town(town).exit(exit);
    const next = Setup.road(road).beyond(town);
    const length = lengthBy(town, road, goal);
    const isClear = length - Setup.road(road).length < Setup.distance(next, fortress) + rest;
    if (!isClear || length >= least || road === dispatch.lastRoad || isBarredAt(dispatch, next)) continue;
    least = length;
    best = road;
  }
  return best;
}

/** An enemy who stands beyond the end of the ride is no reason to turn aside. */
function barsRide(dispatch: Dispatch, enemy: Formation, goal: Place): bool {
  return isForce(enemy) && dispatch.place.distanceTo(enemy.place) < dispatch.place.distanceTo(goal);
}

function isDeadEnd(town: i32, road: i32): bool {
  return Setup.town(Setup.road(road).beyond(town)).exitCount === 1;
}

/** CAM-G17: once in a ride, he turns back from an enemy on the open road, if the last town has another way on. */
export function balk(dispatch: Dispatch, goal: Place): void {
  const place = dispatch.place;
  if (troopsAbout.length === 0 || dispatch.hasBalked || rulings.courierSight === 0) return;
  if (place.road === NONE || place.road === goal.road) return;
  const aim = aimOf(dispatch, goal);
  followRoad(probe.copy(place), aim, rulings.courierSight);
  let isBarred = false;
  for (let index = 0; index < troopsAbout.length; index++) {
    const enemy = troopsAbout.at(index);
    if (enemy.place.isWithin(probe, DANGER_RADIUS) && barsRide(dispatch, enemy, goal)) isBarred = true;
  }
  if (!isBarred) return;
  const road = Setup.road(place.road);
  const town = aim === 0 ? road.to : road.from;
  dispatch.hasBalked = true;
  for (let exit = 0; exit < Setup.town(town).exitCount; exit++) {
    const other = Setup.town(town).exit(exit);
    if (other === place.road || isDeadEnd(town, other)) continue;
    if (lengthBy(town, other, goal) >= 2 * Setup.road(other).length + lengthBy(town, place.road, goal))
      continue;
    dispatch.isDetouring = true;
    dispatch.aim = road.length - aim;
    dispatch.lastRoad = place.road;
    return;
  }
}

function isThreatened(dispatch: Dispatch, town: i32, road: i32, goal: Place): bool {
  if (troopsAbout.length === 0) return false;
  enterRoad(probe.setTown(town), road);
  followRoad(probe, probe.along === 0 ? Setup.road(road).length : 0, rulings.courierSight);
  for (let index = 0; index < troopsAbout.length; index++) {
    const place = troopsAbout.at(index).place;
    const isAhead = place.isWithin(probe, DANGER_RADIUS + (place.road === road ? rulings.courierSight : 0));
    if (isAhead && barsRide(dispatch, troopsAbout.at(index), goal) && place.town !== town) return true;
  }
  return false;
}

/** CAM-G17, CAM-G6: the shortest road on which he sees no enemy, and never straight back; NONE while he hides. */
export function chooseRoad(dispatch: Dispatch, goal: Place, shortest: i32): i32 {
  const town = dispatch.place.town;
  if (
    (shortest !== dispatch.lastRoad || !dispatch.isDetouring) &&
    (rulings.courierSight === 0 || !isThreatened(dispatch, town, shortest, goal))
  )
    return shortest;
  if (dispatch.detours >= MAX_DETOURS) return shortest;
  let best = NONE;
  for (let exit = 0; exit < Setup.town(town).exitCount; exit++) {
    const road = Setup.town(town).exit(exit);
    if (road === shortest || road === dispatch.lastRoad || isDeadEnd(town, road)) continue;
    if (isThreatened(dispatch, town, road, goal)) continue;
    if (best === NONE || lengthBy(town, road, goal) < lengthBy(town, best, goal)) best = road;
  }
  if (best !== NONE) return best;
  if (shortest === dispatch.lastRoad) return shortest;
  if (dispatch.hidingSince === NONE) dispatch.hidingSince = world.now;
  return world.now - dispatch.hidingSince >= rulings.courierPatience ? shortest : NONE;
}
