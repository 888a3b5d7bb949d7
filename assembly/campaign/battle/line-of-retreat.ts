// CAM-C24: the way that a general chooses for a retreat, from what he can see and hear.

import { hasRefuge } from "../fortresses/refuge";
import { findColumns, formationList } from "../map/grid";
import { crossesRiver, distanceToTown, isOnMap, isPassable, nearestTown, terrainAt } from "../map/ground";
import { distanceToPart, partAlong } from "../map/ways";
import { distanceToColumn, gapTo, nearestSpot } from "../operations/columns";
import { liesAcross } from "../operations/heading";
import { isToken, standsGround } from "../operations/presence";
import { canSee } from "../operations/sight";
import { Formation } from "../state/formation";
import { NONE, span } from "../state/measures";
import { Order } from "../state/order";
import { PLACE_BYTES, Place } from "../state/place";
import { rulings, Setup } from "../state/setup";
import { world } from "../state/world";

const LOOK_ROUND = 12000;
const MAX_STAGES = 6;
/** A friendly town is worth this much more distance from the enemy, and so is one on the line of supply. */
const FRIENDLY_METRES = 1000;
const SUPPLIED_METRES = 5000;
/** Across country he tries so many directions, in legs of this length, and wants this much open ground. */
const DIRECTIONS = 12;
const LEG = 500;
const LEAST_FLIGHT = 3000;
const COSINES: StaticArray<f64> = [1, 0.866, 0.5, 0, -0.5, -0.866, -1, -0.866, -0.5, 0, 0.5, 0.866];

/** Those that matter to him, and the nearest point of them: his own place if there is none. */
const enemies = formationList();
const danger = changetype<Place>(memory.data(PLACE_BYTES, 8));

function lookRound(formation: Formation): void {
  const place = formation.place;
  findColumns(enemies, 1 - formation.side, place, LOOK_ROUND);
  danger.copy(place);
  let least = i32.MAX_VALUE;
  let kept = 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies.at(index);
    if (!standsGround(enemy) || isToken(enemy.men, formation.men)) continue;
    if (distanceToColumn(place, enemy) > rulings.fieldRadius && !canSee(formation, enemy)) continue;
    enemies.set(kept++, enemy);
    if (gapTo(place, enemy) >= least) continue;
    least = gapTo(place, enemy);
    danger.copy(nearestSpot(enemy, place.x, place.y));
  }
  enemies.length = kept;
}

function isWayCut(x: i32, y: i32, toX: i32, toY: i32): bool {
  for (let index = 0; index < enemies.length; index++)
    if (liesAcross(enemies.at(index), x, y, toX - x, toY - y)) return true;
  return false;
}

function isCut(x: i32, y: i32, town: i32, side: i32): bool {
  return world.town(town).bars(side) || isWayCut(x, y, Setup.town(town).x, Setup.town(town).y);
}

/** Whether the road between two towns passes closer to the nearest enemy than he stands now. */
function leadsBack(formation: Formation, from: i32, to: i32): bool {
  const part = partAlong(danger, from, to);
  return part > 0 && part < 1 && distanceToPart(danger, from, to, part) < formation.place.distanceTo(danger);
}

/** How much further from the enemy a town lies than from here: greatest straight behind. */
function shelterOf(formation: Formation, town: i32): i32 {
  const place = formation.place;
  const known = world.desk(formation.commander).town(town);
  let bonus = known.holder === formation.side ? FRIENDLY_METRES : 0;
  if (world.town(town).range(formation.side) >= 0) bonus += SUPPLIED_METRES;
  return distanceToTown(danger.x, danger.y, town) - distanceToTown(place.x, place.y, town) + bonus;
}

/** NONE if every way to a town is cut. */
function firstTown(formation: Formation): i32 {
  const place = formation.place;
  const side = formation.side;
  if (place.town !== NONE) return place.town;
  if (place.road === NONE) return isCut(place.x, place.y, place.near, side) ? NONE : place.near;
  const road = Setup.road(place.road);
  const isToCut = isCut(place.x, place.y, road.to, side);
  if (isCut(place.x, place.y, road.from, side)) return isToCut ? NONE : road.to;
  return isToCut || shelterOf(formation, road.from) > shelterOf(formation, road.to) ? road.from : road.to;
}

/** NONE if no open road leads further from the enemy. To leave the town where it stands, any open road will do. */
function nextTown(formation: Formation, from: i32): i32 {
  const town = Setup.town(from);
  const least = from === formation.place.town ? 0 : distanceToTown(danger.x, danger.y, from);
  let best = NONE;
  for (let exit = 0; exit < town.exitCount; exit++) {
    const next = Setup.road(town.exit(exit)).beyond(from);
    if (distanceToTown(danger.x, danger.y, next) <= least || isCut(town.x, town.y, next, formation.side))
      continue;
    if (least > 0 && leadsBack(formation, from, next)) continue;
    if (best === NONE || shelterOf(formation, next) > shelterOf(formation, best)) best = next;
  }
  return best;
}

function planByRoad(formation: Formation, order: Order): bool {
  let town = firstTown(formation);
  if (town === NONE) return false;
  for (let stage = 0; stage < MAX_STAGES; stage++) {
    if (town !== formation.place.town && distanceToTown(danger.x, danger.y, town) >= rulings.retreatDistance)
      break;
    const next = nextTown(formation, town);
    if (next === NONE) break;
    order.addVia(town);
    town = next;
  }
  order.town = town;
  return town !== formation.place.town;
}

/** How far it could go that way before a river, impassable ground or the map's edge. */
function openGround(place: Place, cosine: f64, sine: f64): i32 {
  let metres = 0;
  for (let x = place.x, y = place.y; metres < rulings.retreatDistance; metres += LEG) {
    const nextX = x + <i32>(cosine * LEG);
    const nextY = y + <i32>(sine * LEG);
    if (!isOnMap(nextX, nextY) || !isPassable(terrainAt(nextX, nextY)) || crossesRiver(x, y, nextX, nextY))
      break;
    x = nextX;
    y = nextY;
  }
  return metres;
}

function planAcrossCountry(formation: Formation, order: Order): bool {
  const place = formation.place;
  let most = place.distanceTo(danger);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const cosine = COSINES[direction];
    const sine = COSINES[(direction + 9) % DIRECTIONS];
    const metres = openGround(place, cosine, sine);
    const x = place.x + <i32>(cosine * metres);
    const y = place.y + <i32>(sine * metres);
    const distance = span(x - danger.x, y - danger.y);
    if (metres < min(LEAST_FLIGHT, rulings.retreatDistance) || distance <= most) continue;
    if (isWayCut(place.x, place.y, x, y)) continue;
    most = distance;
    order.x = x;
    order.y = y;
    order.crossCountry = true;
  }
  if (order.crossCountry) order.town = nearestTown(order.x, order.y);
  return order.crossCountry;
}

/** Writes a way into the order: by road if one is open, else across country. Gives false if there is none, or a refuge. */
export function planRetreat(formation: Formation, order: Order): bool {
  lookRound(formation);
  if (planByRoad(formation, order)) return true;
  return !hasRefuge(formation) && planAcrossCountry(formation, order);
}

/** Whether a column in retreat has an enemy on the road before it, and none behind. */
export function mustTurnBack(formation: Formation): bool {
  const place = formation.place;
  const order = formation.order;
  if (place.road === NONE || order.crossCountry) return false;
  const road = Setup.road(place.road);
  const waypoint = formation.column.waypoint;
  const next = waypoint < order.viaCount ? order.via(waypoint) : order.town;
  if (next !== road.from && next !== road.to) return false;
  lookRound(formation);
  return (
    isCut(place.x, place.y, next, formation.side) &&
    !isCut(place.x, place.y, road.beyond(next), formation.side)
  );
}
