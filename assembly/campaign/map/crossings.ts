// Where a river can be passed.

import { NONE, span } from "../state/measures";
import { PLACE_BYTES, Place } from "../state/place";
import { plan, rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { crossesRiver } from "./ground";
import { enterRoad, followRoad } from "./ways";

export const RIVERSIDE = 1000;

export function isRiverside(x: i32, y: i32): bool {
  return (
    crossesRiver(x, y, x + RIVERSIDE, y) ||
    crossesRiver(x, y, x - RIVERSIDE, y) ||
    crossesRiver(x, y, x, y + RIVERSIDE) ||
    crossesRiver(x, y, x, y - RIVERSIDE)
  );
}

/** The town that has a bridge of boats near this place, or NONE. */
export function pontoonAt(place: Place): i32 {
  for (let town = 0; town < plan.towns; town++) {
    const state = world.town(town);
    if (
      state.pontoonX !== NONE &&
      span(state.pontoonX - place.x, state.pontoonY - place.y) <= rulings.siteDistance
    )
      return town;
  }
  return NONE;
}

/** CAM-D23, CAM-E3: a bridge is of no use if it is down, or under the guns of a fortress that bars the side. */
export function isBridgeOpen(index: i32, side: i32): bool {
  const road = Setup.road(index);
  if (world.road(index).isBridgeBroken) return false;
  if (road.bridgeAt <= rulings.siteDistance && world.town(road.from).bars(side)) return false;
  return road.length - road.bridgeAt > rulings.siteDistance || !world.town(road.to).bars(side);
}

const middle = changetype<Place>(memory.data(PLACE_BYTES, 8));
const bridge = changetype<Place>(memory.data(PLACE_BYTES, 8));

function hasBridgeNear(town: i32, side: i32, reach: i32): bool {
  for (let exit = 0; exit < Setup.town(town).exitCount; exit++) {
    const index = Setup.town(town).exit(exit);
    const road = Setup.road(index);
    if (road.bridgeAt === NONE || !isBridgeOpen(index, side)) continue;
    enterRoad(bridge.setTown(road.from), index);
    followRoad(bridge, road.bridgeAt, road.length);
    if (bridge.isWithin(middle, reach)) return true;
  }
  return false;
}

/** CAM-H6: whether troops of a side, at `from`, have a bridge by which to get at an enemy across a river. */
export function isBridged(from: Place, to: Place, side: i32): bool {
  middle.setPoint((from.x + to.x) / 2, (from.y + to.y) / 2, to.near);
  const reach = max(rulings.siteDistance, from.distanceTo(middle));
  return (
    hasBridgeNear(from.near, side, reach) || hasBridgeNear(to.near, side, reach) || pontoonAt(middle) !== NONE
  );
}
