// CAM-E3: a column cannot come under the guns of an enemy fortress, and goes round through the fields.

import { aimOnDetour, encircle, fortressBy, planDetour, roomBeforeGuns } from "../map/detours";
import { crossesRiver, distanceToTown, isPassable, terrainAt } from "../map/ground";
import { aimOnRoad, isAt } from "../map/ways";
import { Formation } from "../state/formation";
import { NONE } from "../state/measures";
import { PLACE_BYTES, Place } from "../state/place";
import { Setup } from "../state/setup";
import { world } from "../state/world";
import { lookAhead } from "./heading";

const PROBE_METRES = 25;
/** What a river and impassable ground add to a way round, in metres. */
const RIVER = 20000;
const NO_WAY = 1000000;

const walker = changetype<Place>(memory.data(PLACE_BYTES, 8));

function costOfTurning(formation: Formation, turn: i32): i32 {
  const detour = formation.column.detour;
  detour.turn = turn;
  let cost = 0;
  for (walker.copy(formation.place); !isAt(walker, detour.exit); ) {
    const next = aimOnDetour(detour, walker);
    cost += walker.distanceTo(next);
    if (crossesRiver(walker.x, walker.y, next.x, next.y)) cost += RIVER;
    if (!isPassable(terrainAt(next.x, next.y))) cost += NO_WAY;
    walker.copy(next);
  }
  return cost;
}

/** How much of `metres` it can cover on its route. If none, it has begun to go round, unless its route ends there. */
export function roomBeforeFortress(formation: Formation, goal: Place, metres: i32): i32 {
  const place = formation.place;
  const town = fortressBy(place, formation.side);
  if (town === NONE || roomBeforeGuns(place, town) >= metres) return metres;
  const ahead = lookAhead(formation, goal, PROBE_METRES);
  if (distanceToTown(ahead.x, ahead.y, town) >= distanceToTown(place.x, place.y, town)) return metres;
  const room = roomBeforeGuns(place, town);
  const detour = formation.column.detour;
  if (room > 0 || !planDetour(encircle(detour, town), place, goal, formation.order.crossCountry)) return room;
  const shorter = detour.turn;
  if (world.town(town).bars(formation.side))
    detour.turn = costOfTurning(formation, -shorter) < costOfTurning(formation, shorter) ? -shorter : shorter;
  return 0;
}

/** CAM-E3: those who blockade a fortress have made a way round it, over any river or mountain. */
export function isWayMade(formation: Formation): bool {
  return formation.column.detour.turn !== 0 && !world.town(formation.place.near).bars(formation.side);
}

/** After a leg of a detour. */
export function regainRoute(formation: Formation, goal: Place): void {
  const column = formation.column;
  const place = formation.place;
  if (!isAt(place, column.detour.exit)) return;
  column.detour.turn = 0;
  if (place.road === NONE) return;
  column.isOutbound = aimOnRoad(place, goal) > place.along;
  column.isOnMajorRoad = Setup.road(place.road).isMajor;
}
