// What works, fortresses and supply bring to a battle.

import { distanceToTown } from "../map/ground";
import { Formation } from "../state/formation";
import { Fortress, Works } from "../state/holdings";
import { HOUR, percent, span } from "../state/measures";
import { rulings } from "../state/setup";
import { Supply } from "../state/stores";
import { world } from "../state/world";
import { degreeOfWant } from "../supply/want";

/** CAM-E30 */
const GUN_RANGE = 500;
const LEAST_POWER = 20;

/** CAM-F4, CAM-F5 */
export function wantFactor(formation: Formation): f64 {
  return percent(max(LEAST_POWER, 100 - degreeOfWant(formation) * rulings.wantCombat));
}

/** CAM-D29, CAM-D35: for a unit of this formation that holds its ground at a spot. */
export function worksFactor(formation: Formation, x: i32, y: i32): f64 {
  const state = world.town(formation.place.near);
  if (state.works === Works.NONE || span(state.worksX - x, state.worksY - y) > rulings.siteDistance) return 1;
  return percent(state.works === Works.FIELD ? rulings.worksDefence : rulings.improvedDefence);
}

/** CAM-E30: for a unit whose ground has this centre and radius, in the country of `town`. */
export function supportingFire(side: i32, town: i32, x: i32, y: i32, radius: i32): f64 {
  const state = world.town(town);
  if (!state.isManned || state.owner !== side || distanceToTown(x, y, town) - radius >= GUN_RANGE) return 1;
  return percent(100 + max(0, state.fortress - Fortress.MEDIUM) * rulings.fortressFire);
}

/** CAM-C30 */
export function seizeWagons(loser: Formation, victor: Formation): void {
  if (loser.stores.supply !== Supply.SUPPLIED) loser.stores.want += rulings.wagonHours * HOUR;
  victor.stores.want = max(0, victor.stores.want - rulings.wagonHours * HOUR);
}
