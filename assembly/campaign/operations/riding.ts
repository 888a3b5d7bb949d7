// How a few riders get about with the enemy near: round his fortresses and, if they choose, round his troops.

import { aimOnDetour, encircle, fortressBy, planDetour } from "../map/detours";
import { formationGrid, formationList } from "../map/grid";
import { crossFields, isAt, travelLeg } from "../map/ways";
import { NONE, span } from "../state/measures";
import { Detour, PLACE_BYTES, Place } from "../state/place";
import { rulings } from "../state/setup";
import { contactReach, isForce } from "./presence";
import { radiusOf } from "./units";

const LEG = 400;

const troops = formationList();
const probe = changetype<Place>(memory.data(PLACE_BYTES, 8));

function leadsInto(detour: Detour, place: Place): bool {
  const distance = span(probe.x - detour.x, probe.y - detour.y);
  return distance < detour.radius && distance < span(place.x - detour.x, place.y - detour.y);
}

/** They keep half a cannon shot from an enemy's ground, unless it is there that they are going. */
function avoidsTroops(detour: Detour, place: Place, goal: Place): bool {
  for (let index = 0; index < troops.length; index++) {
    const enemy = troops.at(index);
    if (!isForce(enemy)) continue;
    detour.x = enemy.place.x;
    detour.y = enemy.place.y;
    detour.radius = radiusOf(enemy) + rulings.contactDistance / 2;
    if (leadsInto(detour, place) && planDetour(detour, place, goal, false)) return true;
  }
  return false;
}

/** Gives whether they are at the goal, or as near to it as a fortress allows. */
export function rideClear(
  place: Place,
  detour: Detour,
  goal: Place,
  metres: i32,
  side: i32,
  isWary: bool,
): bool {
  troops.length = 0;
  if (isWary) formationGrid.find(troops, 1 - side, place.x, place.y, metres + contactReach());
  for (let left = metres; left > 0 && !isAt(place, goal); ) {
    if (detour.turn !== 0) {
      left -= max(1, crossFields(place, aimOnDetour(detour, place), left));
      if (isAt(place, detour.exit)) detour.turn = 0;
      continue;
    }
    const fortress = fortressBy(place, side);
    const isClear = troops.length === 0 && fortress === NONE && place.road !== NONE;
    const covered = max(1, travelLeg(probe.copy(place), goal, isClear ? left : min(left, LEG)));
    if (fortress !== NONE && leadsInto(encircle(detour, fortress), place)) {
      if (!planDetour(detour, place, goal, false)) return true;
    } else if (!avoidsTroops(detour, place, goal)) {
      place.copy(probe);
      left -= covered;
    }
  }
  if (!isAt(place, goal)) return false;
  place.copy(goal);
  detour.turn = 0;
  return true;
}
