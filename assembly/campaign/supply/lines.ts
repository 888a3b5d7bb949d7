// CAM-F1, CAM-F2, CAM-F8 to CAM-F11: where convoys can go. Depots never run dry, so only the roads matter.

import { distanceToTown } from "../map/ground";
import { List } from "../map/list";
import { distanceToPart, partAlong } from "../map/ways";
import { standsGround } from "../operations/presence";
import { Formation } from "../state/formation";
import { Depot, Investment, isStocked } from "../state/holdings";
import { NONE } from "../state/measures";
import { Place } from "../state/place";
import { MAX_FORMATIONS, MAX_ROADS, MAX_TOWNS, plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";

/** CAM-F8, CAM-F11 */
const MAJOR_RANGE = 200000;
const SECONDARY_RANGE = 100000;

// The enemies of the side last given to `surveyLines`. A road's two figures are the metres free of them from each end.
const isTownClosed = new StaticArray<bool>(MAX_TOWNS);
const isRoadClosed = new StaticArray<bool>(MAX_ROADS);
const freeFromStart = new StaticArray<i32>(MAX_ROADS);
const freeFromEnd = new StaticArray<i32>(MAX_ROADS);
const closedTowns = new List<i32>(MAX_FORMATIONS);
const closedRoads = new List<i32>(MAX_FORMATIONS);

const queue = new StaticArray<i32>(MAX_TOWNS);
const isQueued = new StaticArray<bool>(MAX_TOWNS);
/** The fewest men who close anything. */
export let weakestRaider = 0;

/** For whatever changes a depot, a fortress or a bridge. */
export function disturbLines(): void {
  world.tally(0).haveLinesChanged = world.tally(1).haveLinesChanged = true;
}

function roadBeside(place: Place): i32 {
  const town = Setup.town(place.near);
  for (let exit = 0; exit < town.exitCount; exit++) {
    const road = Setup.road(town.exit(exit));
    const part = partAlong(place, road.from, road.to);
    if (distanceToPart(place, road.from, road.to, part) <= rulings.cutDistance) return town.exit(exit);
  }
  return NONE;
}

function closeRoad(road: i32, place: Place): void {
  const length = Setup.road(road).length;
  const along =
    place.road === road
      ? place.along
      : <i32>(partAlong(place, Setup.road(road).from, Setup.road(road).to) * length);
  freeFromStart[road] = isRoadClosed[road] ? min(freeFromStart[road], along) : along;
  freeFromEnd[road] = isRoadClosed[road] ? min(freeFromEnd[road], length - along) : length - along;
  isRoadClosed[road] = true;
  closedRoads.push(road);
}

function markEnemy(enemy: Formation, leastMen: i32): void {
  const place = enemy.place;
  let town = NONE;
  let road = NONE;
  if (standsGround(enemy) && enemy.men >= leastMen) {
    if (distanceToTown(place.x, place.y, place.near) <= rulings.cutDistance) town = place.near;
    road = place.isInFields && town === NONE ? roadBeside(place) : place.road;
  }
  if (town !== enemy.stores.closesTown || road !== enemy.stores.closesRoad)
    world.tally(1 - enemy.side).haveLinesChanged = true;
  enemy.stores.closesTown = town;
  enemy.stores.closesRoad = road;
  if (town !== NONE || road !== NONE) weakestRaider = min(weakestRaider, enemy.men);
  if (road !== NONE) closeRoad(road, place);
  if (town === NONE) return;
  isTownClosed[town] = true;
  closedTowns.push(town);
}

/** CAM-F2, CAM-E3: convoys can come up to such a town, but neither pass through it nor leave it. */
function isClosed(town: i32, side: i32): bool {
  const state = world.town(town);
  const isShutIn = state.owner === side && state.investment >= Investment.BLOCKADED;
  return isTownClosed[town] || isShutIn || state.bars(side);
}

function ferrying(isBridgeBroken: bool): i32 {
  return isBridgeBroken ? rulings.brokenBridgeRange : 0;
}

/** What the tracing needs to know of towns and roads: the truth, or a commander's notes. */
export interface Country {
  /** NONE unless the side holds the town. */
  depotAt(town: i32, side: i32): Depot;
  isClosed(town: i32, side: i32): bool;
  isRoadClosed(road: i32): bool;
  isBridgeBroken(road: i32): bool;
  range(town: i32, side: i32): i32;
  setRange(town: i32, side: i32, metres: i32): void;
}

@final
class TrueCountry implements Country {
  depotAt(town: i32, side: i32): Depot {
    return world.town(town).owner === side ? world.town(town).depot : Depot.NONE;
  }

  isClosed(town: i32, side: i32): bool {
    return isClosed(town, side);
  }

  isRoadClosed(road: i32): bool {
    return isRoadClosed[road];
  }

  isBridgeBroken(road: i32): bool {
    return world.road(road).isBridgeBroken;
  }

  range(town: i32, side: i32): i32 {
    return world.town(town).range(side);
  }

  setRange(town: i32, side: i32, metres: i32): void {
    world.town(town).setRange(side, metres);
  }
}

const truth = new TrueCountry();

/** Spreads from the major depots, and afresh from each secondary one that is reached (CAM-F9). */
export function traceLines<C extends Country>(country: C, side: i32): void {
  let tail = 0;
  for (let town = 0; town < plan.towns; town++) {
    isQueued[town] = country.depotAt(town, side) === Depot.MAJOR;
    country.setRange(town, side, isQueued[town] ? MAJOR_RANGE : NONE);
    if (isQueued[town]) queue[tail++] = town;
  }
  for (let head = 0; head < tail; head++) {
    const town = queue[head % MAX_TOWNS];
    isQueued[town] = false;
    if (country.isClosed(town, side)) continue;
    const from = Setup.town(town);
    const left = country.range(town, side);
    for (let exit = 0, exits = from.exitCount; exit < exits; exit++) {
      const road = from.exit(exit);
      const next = Setup.road(road).beyond(town);
      let range = left - Setup.road(road).length - ferrying(country.isBridgeBroken(road));
      if (range < 0 || country.isRoadClosed(road)) continue;
      if (isStocked(country.depotAt(next, side))) range = max(range, SECONDARY_RANGE);
      if (range <= country.range(next, side)) continue;
      country.setRange(next, side, range);
      if (!isQueued[next]) queue[tail++ % MAX_TOWNS] = next;
      isQueued[next] = true;
    }
  }
}

/**
 * Brings each town's range for this side up to date, tracing the roads again only if something has changed. Enemy
 * formations of under `leastMen` close nothing.
 */
export function surveyLines(side: i32, leastMen: i32 = rulings.leastForce): void {
  weakestRaider = i32.MAX_VALUE;
  for (let index = 0; index < closedTowns.length; index++) isTownClosed[closedTowns.at(index)] = false;
  for (let index = 0; index < closedRoads.length; index++) isRoadClosed[closedRoads.at(index)] = false;
  closedTowns.length = closedRoads.length = 0;
  for (let index = 0; index < plan.formations; index++)
    if (world.formation(index).side !== side) markEnemy(world.formation(index), leastMen);
  if (world.tally(side).haveLinesChanged) traceLines(truth, side);
  world.tally(side).haveLinesChanged = false;
}

function reaches(town: i32, side: i32, metres: i32): bool {
  return world.town(town).range(side) >= metres && !isClosed(town, side);
}

/** CAM-F2, CAM-E27, after `surveyLines` for its side. Troops at a town draw on whatever comes up to it. */
export function hasLine(formation: Formation): bool {
  if (formation.isSheltered) return false;
  const place = formation.place;
  const side = formation.side;
  const metres = distanceToTown(place.x, place.y, place.near);
  if (metres <= rulings.siteDistance && world.town(place.near).range(side) >= metres) return true;
  if (place.road === NONE) return reaches(place.near, side, metres);
  const road = Setup.road(place.road);
  const isOpen = !isRoadClosed[place.road];
  const back = place.along;
  const forth = road.length - back;
  const ferry = ferrying(world.road(place.road).isBridgeBroken);
  return (
    ((isOpen || back < freeFromStart[place.road]) &&
      reaches(road.from, side, back + (back > road.bridgeAt ? ferry : 0))) ||
    ((isOpen || forth < freeFromEnd[place.road]) &&
      reaches(road.to, side, forth + (back < road.bridgeAt ? ferry : 0)))
  );
}

export function rangeOf(depot: Depot): i32 {
  return depot === Depot.MAJOR ? MAJOR_RANGE : isStocked(depot) ? SECONDARY_RANGE : NONE;
}
