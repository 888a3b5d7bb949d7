// Going round a circle that lies across one's route, and the circle of a fortress's guns (CAM-E3).

import { Investment } from "../state/holdings";
import { NONE, span } from "../state/measures";
import { Detour, PLACE_BYTES, Place } from "../state/place";
import { rulings, Setup } from "../state/setup";
import { world } from "../state/world";
import { distanceToTown } from "./ground";
import { crossFields, isAt, travel } from "./ways";

/** This near a circle is on it. */
const MARGIN = 50;
const PROBE_METRES = 100;
/** A detour turns by 30 degrees at each corner. */
const COSINE = 0.8660254;
const SINE = 0.5;

const corner = changetype<Place>(memory.data(PLACE_BYTES, 8));

function fromCentre(place: Place, detour: Detour): i32 {
  return span(place.x - detour.x, place.y - detour.y);
}

/** Well inside, and not among those who stand on it. */
function isInside(distance: i32, radius: i32): bool {
  return 10 * distance < 9 * radius;
}

/**
 * For one who is at `place` and about to enter the circle: finds where his route comes out of it, and takes the shorter
 * way there. Gives false if the route ends inside.
 */
export function planDetour(detour: Detour, place: Place, goal: Place, isStraight: bool): bool {
  const exit = detour.exit.copy(place);
  while (!isAt(exit, goal)) {
    const before = fromCentre(exit, detour);
    if (isStraight) crossFields(exit, goal, PROBE_METRES);
    else travel(exit, goal, PROBE_METRES);
    if (fromCentre(exit, detour) > max(before, detour.radius)) break;
  }
  if (isInside(fromCentre(exit, detour), detour.radius)) return false;
  const cross =
    <i64>(place.x - detour.x) * (exit.y - detour.y) - <i64>(place.y - detour.y) * (exit.x - detour.x);
  detour.turn = cross < 0 ? -1 : 1;
  return true;
}

/** The next corner on the circle, or else the exit. Good until the next call. */
export function aimOnDetour(detour: Detour, place: Place): Place {
  const distance = <f64>max(1, fromCentre(place, detour));
  const x = <f64>(place.x - detour.x) / distance;
  const y = <f64>(place.y - detour.y) / distance;
  const exit = detour.exit;
  const nearness = x * (exit.x - detour.x) + y * (exit.y - detour.y);
  if (distance < MARGIN || nearness >= COSINE * fromCentre(exit, detour)) return exit;
  const sine = SINE * detour.turn;
  return corner.setPoint(
    detour.x + <i32>(detour.radius * (x * COSINE - y * sine)),
    detour.y + <i32>(detour.radius * (y * COSINE + x * sine)),
    place.near,
  );
}

/** The enemy fortress in whose country a place lies, or to which its road leads; else NONE. */
export function fortressBy(place: Place, side: i32): i32 {
  if (world.town(place.near).excludes(side)) return place.near;
  if (place.road === NONE) return NONE;
  const other = Setup.road(place.road).beyond(place.near);
  return world.town(other).excludes(side) ? other : NONE;
}

export function encircle(detour: Detour, town: i32): Detour {
  detour.x = Setup.town(town).x;
  detour.y = Setup.town(town).y;
  detour.radius = rulings.contactDistance;
  return detour;
}

/** The metres from a place to the range of a town's guns; 0 for one who has come up to it. */
export function roomBeforeGuns(place: Place, town: i32): i32 {
  const metres = distanceToTown(place.x, place.y, town) - rulings.contactDistance;
  return metres <= MARGIN ? 0 : metres;
}

export function isBeforeWalls(place: Place, town: i32, side: i32): bool {
  return world.town(town).excludes(side) && roomBeforeGuns(place, town) === 0;
}

/** At the goal, or as near to it as an enemy fortress allows. */
export function hasReached(place: Place, goal: Place, side: i32): bool {
  if (isAt(place, goal)) return true;
  return (
    isBeforeWalls(place, goal.near, side) &&
    isInside(distanceToTown(goal.x, goal.y, goal.near), rulings.contactDistance)
  );
}

/** CAM-E5: within the lines of those who blockade a fortress of the side. */
export function isBehindBlockade(place: Place, side: i32): bool {
  const state = world.town(place.near);
  if (state.investment < Investment.BLOCKADED || state.owner !== side) return false;
  return isInside(distanceToTown(place.x, place.y, place.near), rulings.contactDistance);
}
