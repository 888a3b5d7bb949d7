// CAM-A28, CAM-B13: columns share roads.

import { aimOnRoad, enterRoad, placeOf, roadDistance } from "../map/ways";
import { ROADS_REMEMBERED } from "../state/column";
import { Formation } from "../state/formation";
import { DAY, NONE, share } from "../state/measures";
import { Place } from "../state/place";
import { rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { columnLength } from "./units";

/** CAM-B29 */
const RETRACING_MINUTES = 3 * DAY;
/** Formations further apart than this make their own way, whatever their place in the column. */
const COLUMN_REACH = 10000;

export function takeRoad(formation: Formation, road: i32): void {
  const lane = world.lane(road, formation.side, formation.place.town === Setup.road(road).from);
  formation.column.ahead = lane.formation === formation.index ? NONE : lane.formation;
  formation.column.aheadOffset = lane.mark - formation.column.odometer;
  lane.formation = formation.index;
  lane.mark = formation.column.odometer;
  formation.column.isOnMajorRoad = Setup.road(road).isMajor;
  formation.column.isRetracing = false;
  formation.column.isOutbound = formation.place.town === Setup.road(road).from;
  for (let index = 0; index < min(formation.column.passages, ROADS_REMEMBERED); index++) {
    const passage = formation.column.passage(index);
    if (passage.road === road && world.now - passage.time < RETRACING_MINUTES)
      formation.column.isRetracing = true;
  }
  const passage = formation.column.passage(formation.column.passages++ % ROADS_REMEMBERED);
  passage.road = road;
  passage.time = world.now;
  enterRoad(formation.place, road);
}

/** CAM-B29: a column that turns round covers its own tracks, and no longer follows anyone. */
export function face(formation: Formation, isOutbound: bool): void {
  if (formation.column.isOutbound === isOutbound) return;
  formation.column.isOutbound = isOutbound;
  formation.column.isRetracing = true;
  formation.column.ahead = NONE;
  formation.column.closeUp();
}

/** How much of `metres` it can cover before it meets the tail of the column ahead. */
export function roomAhead(formation: Formation, metres: i32): i32 {
  if (formation.column.ahead === NONE) return metres;
  const ahead = world.formation(formation.column.ahead);
  const lead = ahead.column.odometer - formation.column.aheadOffset - formation.column.odometer;
  if (!ahead.exists || ahead.stance !== Stance.MARCHING || lead <= 0) return metres;
  return max(0, min(metres, lead - columnLength(ahead)));
}

/** Its stride, less if the last friendly column to come the other way is passing it. */
export function squeezePast(formation: Formation, goal: Place, metres: i32): i32 {
  const place = formation.place;
  if (place.road === NONE) return metres;
  const index = world.lane(place.road, formation.side, aimOnRoad(place, goal) < place.along).formation;
  if (index === NONE || index === formation.index) return metres;
  const other = world.formation(index);
  const isPassing =
    other.exists &&
    other.stance === Stance.MARCHING &&
    other.place.road === place.road &&
    abs(other.place.along - place.along) < max(columnLength(other), columnLength(formation));
  return isPassing ? share(metres, rulings.passingSpeed) : metres;
}

/** Whether it must let the formation that the order puts before it go by. */
export function waitsItsTurn(formation: Formation): bool {
  const order = formation.order;
  if (order.follows === NONE) return false;
  const leader = world.formation(order.follows);
  const isSameOrder = leader.order.issuedAt === order.issuedAt && leader.order.issuer === order.issuer;
  if (!leader.exists || !isSameOrder || leader.place.distanceTo(formation.place) > COLUMN_REACH) return false;
  if (leader.column.waypoint !== formation.column.waypoint)
    return leader.column.waypoint < formation.column.waypoint;
  const goal = placeOf(
    formation.column.waypoint < order.viaCount ? order.via(formation.column.waypoint) : order.town,
  );
  const own = roadDistance(formation.place, goal);
  return own > 0 && own <= roadDistance(leader.place, goal);
}
