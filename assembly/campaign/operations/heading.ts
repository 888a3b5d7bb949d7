// Where a formation is making for, and whether the enemy lets it go on.

import { aimOnDetour, isBeforeWalls } from "../map/detours";
import { findColumns, formationList } from "../map/grid";
import { isPassable, terrainAt } from "../map/ground";
import { crossFields, placeOf, travel } from "../map/ways";
import { Formation } from "../state/formation";
import { NONE, span } from "../state/measures";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { PLACE_BYTES, Place } from "../state/place";
import { rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { distanceToColumn, gapTo, nearestSpot } from "./columns";
import { contactReach, isToken, standsGround } from "./presence";
import { canSee } from "./sight";
import { gapBetween, radiusOf } from "./units";

const PROBE_METRES = 200;

const probe = changetype<Place>(memory.data(PLACE_BYTES, 8));

const enemies = formationList();

/** The enemy that a pursuit order names, while it is in sight; else NONE. */
export function quarryOf(formation: Formation): i32 {
  const order = formation.order;
  if (order.kind !== OrderKind.PURSUE) return NONE;
  const quarry = world.formation(order.target);
  // CAM-C25: a retreat leaves a trail that even infantry can follow.
  const isOnTrail =
    quarry.exists && quarry.isRetreating && gapBetween(formation, quarry) <= rulings.pursuitDistance;
  return isOnTrail || canSee(formation, quarry) ? order.target : NONE;
}

function isAtTown(formation: Formation, town: i32): bool {
  return formation.place.town === town || isBeforeWalls(formation.place, town, formation.side);
}

/** CAM-B13: the next waypoint of its route, or else its objective. */
export function nextGoal(formation: Formation): Place {
  const order = formation.order;
  const column = formation.column;
  if (quarryOf(formation) !== NONE) return world.formation(order.target).place;
  while (column.waypoint < order.viaCount && isAtTown(formation, order.via(column.waypoint)))
    column.waypoint++;
  if (column.waypoint < order.viaCount) return placeOf(order.via(column.waypoint));
  const hasSite = order.kind === OrderKind.MARCH && formation.mission.task !== OrderKind.REST;
  return hasSite ? formation.mission.site : placeOf(order.town, order.x, order.y);
}

/** Where it would be a little further on. Good until the next call. */
export function lookAhead(formation: Formation, goal: Place, metres: i32): Place {
  const detour = formation.column.detour;
  probe.copy(formation.place);
  if (detour.turn !== 0) crossFields(probe, aimOnDetour(detour, probe), metres);
  else if (formation.order.crossCountry) crossFields(probe, goal, metres);
  else travel(probe, goal, metres);
  return probe;
}

function isAhead(place: Place, x: i32, y: i32, dx: f64, dy: f64): bool {
  const ahead = dx * (place.x - x) + dy * (place.y - y);
  if (ahead <= 0) return false;
  const part = min<f64>(1, ahead / (dx * dx + dy * dy));
  return span(x + <i32>(part * dx) - place.x, y + <i32>(part * dy) - place.y) <= rulings.contactDistance;
}

/** Whether an enemy stands ahead, within cannon shot of the straight way from (x, y) by (dx, dy). */
export function liesAcross(enemy: Formation, x: i32, y: i32, dx: f64, dy: f64): bool {
  if (isAhead(enemy.place, x, y, dx, dy)) return true;
  const part = <f64>rulings.contactDistance / max<f64>(1, sqrt(dx * dx + dy * dy));
  return isAhead(nearestSpot(enemy, x + <i32>(part * dx), y + <i32>(part * dy)), x, y, dx, dy);
}

/**
 * CAM-B17, CAM-C26: whether going on would bring it closer to enemies who stand in contact, and are more than a token.
 * A general who chose his own line of retreat slips past all who are not right across it.
 */
export function isBarred(formation: Formation): bool {
  if (!formation.isEnemyNear || !hasTrait(formation.order.kind, Trait.MOVEMENT)) return false;
  const place = formation.place;
  // CAM-B8, CAM-H5: scattered riders get round anyone, where they can leave the road.
  if (formation.stance === Stance.DISPERSED && isPassable(terrainAt(place.x, place.y))) return false;
  const goal = nextGoal(formation);
  const ahead = lookAhead(formation, goal, PROBE_METRES);
  const scale = <f64>min(contactReach(), place.distanceTo(goal)) / max(1, place.distanceTo(ahead));
  findColumns(enemies, 1 - formation.side, place, contactReach());
  let men = 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies.at(index);
    if (!standsGround(enemy) || gapTo(place, enemy) - radiusOf(formation) > rulings.contactDistance) continue;
    const isInTheWay =
      formation.isRetreating && formation.order.issuer === NONE
        ? !isToken(enemy.men, formation.men) &&
          liesAcross(enemy, place.x, place.y, scale * (ahead.x - place.x), scale * (ahead.y - place.y))
        : distanceToColumn(ahead, enemy) <= distanceToColumn(place, enemy);
    if (isInTheWay) men += enemy.men;
  }
  return men > 0 && !isToken(men, formation.men);
}

/** CAM-C25: whether it has come up with the head of a retreating enemy, whom it can harry and cannot overtake. */
export function isOnHeels(formation: Formation): bool {
  if (!formation.isEnemyNear || formation.isRetreating) return false;
  const place = formation.place;
  const ahead = lookAhead(formation, nextGoal(formation), PROBE_METRES);
  findColumns(enemies, 1 - formation.side, place, contactReach());
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies.at(index);
    if (!enemy.isRetreating || enemy.stance === Stance.ROUTED || isToken(enemy.men, formation.men)) continue;
    const isCloser = ahead.distanceTo(enemy.place) < place.distanceTo(enemy.place);
    if (isCloser && gapBetween(formation, enemy) <= rulings.contactDistance) return true;
  }
  return false;
}
