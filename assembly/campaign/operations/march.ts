// Chapter B2: a quarter of an hour on the move.

import { isBridgeOpen, pontoonAt } from "../map/crossings";
import { aimOnDetour, hasReached } from "../map/detours";
import { crossesRiver, isPassable, terrainAt } from "../map/ground";
import { aimInFields, aimOnRoad, crossFields, exitFor, followRoad } from "../map/ways";
import { Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { HOUR, NONE, percent, STEP, share, wholeSteps } from "../state/measures";
import { remark, tell } from "../state/news";
import { OrderKind } from "../state/order";
import { Place } from "../state/place";
import { plan, rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { drawInTail, markCorner } from "./columns";
import { isWayMade, regainRoute, roomBeforeFortress } from "./fortress-ground";
import { isBarred, isOnHeels, nextGoal, quarryOf } from "./heading";
import { riskDelay, stride, tireOnMarch } from "./march-fatigue";
import { finishOrder, halt, hasSomewhereToGo } from "./states";
import { occupy } from "./towns";
import { face, roomAhead, squeezePast, takeRoad, waitsItsTurn } from "./traffic";
import { columnLength, gapBetween, tire } from "./units";

const probe = changetype<Place>(memory.data(<i32>offsetof<Place>(), 8));

/** CAM-A57: gives whether it may cross now; if not, it has begun the work. */
export function forceCrossing(formation: Formation): bool {
  formation.column.hasCrossing = !formation.column.hasCrossing;
  if (!formation.column.hasCrossing) return true;
  const minutes = share(
    rulings.riverHours * HOUR,
    formation.isAdvanceGuard ? rulings.advanceGuardCrossing : 100,
  );
  formation.column.delayedUntil = world.now - STEP + wholeSteps(minutes);
  remark(formation, Topic.DELAYED);
  return false;
}

function marchOnRoad(formation: Formation, goal: Place, metres: i32): i32 {
  const place = formation.place;
  const aim = aimOnRoad(place, goal);
  face(formation, aim > place.along);
  markCorner(formation, true);
  const room = formation.stance === Stance.MARCHING ? roomAhead(formation, metres) : metres;
  if (room === 0 && formation.column.ahead !== formation.order.follows) {
    tire(formation, (percent(rulings.jamFatigue) * STEP) / HOUR);
    remark(formation, Topic.JAMMED);
  }
  if (room === 0) return 0;
  const bridgeAt = Setup.road(place.road).bridgeAt;
  const toBridge = (bridgeAt - place.along) * (aim > place.along ? 1 : -1);
  if (bridgeAt !== NONE && toBridge > 0 && toBridge <= min(room, abs(aim - place.along))) {
    if (world.road(place.road).wasBroken) formation.mail.bridgeSeen = place.road;
    if (!isBridgeOpen(place.road, formation.side) && !forceCrossing(formation)) return 0;
  }
  return followRoad(place, aim, room);
}

function aimOffRoad(formation: Formation, goal: Place): Place {
  const detour = formation.column.detour;
  if (detour.turn !== 0) return aimOnDetour(detour, formation.place);
  return formation.order.crossCountry ? goal : aimInFields(formation.place, goal);
}

/** CAM-H5. One that finds itself in the mountains may still come down. */
function isImpassable(formation: Formation, aim: Place): bool {
  const place = formation.place;
  // The last hex before a town is its own ground, whatever the terrain.
  const isEntering = isPassable(terrainAt(place.x, place.y)) && probe.distanceTo(aim) > plan.hexMetres;
  const isByChoice =
    formation.order.crossCountry || aim.isInFields || (isEntering && !formation.isRetreating);
  return isByChoice && probe.town === NONE && !isPassable(terrainAt(probe.x, probe.y));
}

/** CAM-B16 */
function marchInFields(formation: Formation, goal: Place, metres: i32): i32 {
  const place = formation.place;
  const column = formation.column;
  const aim = aimOffRoad(formation, goal);
  const covered = crossFields(probe.copy(place), aim, metres);
  if (!isWayMade(formation)) {
    if (isImpassable(formation, aim)) {
      finishOrder(formation);
      if (formation.stance === Stance.MARCHING) halt(formation, Topic.BLOCKED);
      return 0;
    }
    const isUnbridged = crossesRiver(place.x, place.y, probe.x, probe.y) && pontoonAt(place) === NONE;
    if (isUnbridged && !forceCrossing(formation)) return 0;
  }
  markCorner(formation, false);
  column.isOnMajorRoad = false;
  column.ahead = NONE;
  place.copy(probe);
  if (column.detour.turn !== 0) regainRoute(formation, goal);
  return covered;
}

function advance(formation: Formation): void {
  const place = formation.place;
  const column = formation.column;
  const before = column.odometer;
  let wasOffRoad = false;
  for (let left: f64 = 1; left > 0.01 && hasSomewhereToGo(formation); ) {
    if (column.odometer > before && isBarred(formation)) break;
    const goal = nextGoal(formation);
    if (hasReached(place, goal, formation.side)) break;
    const isOnRoute = column.detour.turn === 0;
    if (place.town !== NONE && isOnRoute && !formation.order.crossCountry) {
      const road = exitFor(place.town, goal);
      if (road !== NONE) takeRoad(formation, road);
    }
    const isOffRoad = !isOnRoute || formation.order.crossCountry || place.road === NONE;
    const full = isOffRoad
      ? stride(formation, true)
      : max(1, squeezePast(formation, goal, stride(formation, false)));
    let metres = max(1, <i32>(left * full));
    // No leg is long enough to leap over an enemy.
    if (formation.isEnemyNear) metres = min(metres, rulings.contactDistance);
    if (isOnRoute) metres = roomBeforeFortress(formation, goal, metres);
    if (metres === 0 && column.detour.turn !== 0) continue;
    const covered = isOffRoad ? marchInFields(formation, goal, metres) : marchOnRoad(formation, goal, metres);
    if (covered === 0) break;
    column.odometer += covered;
    if (formation.stance === Stance.MARCHING)
      column.stretch = min(columnLength(formation), column.stretch + covered);
    left -= <f64>covered / full;
    wasOffRoad = wasOffRoad || isOffRoad;
    if (place.town !== NONE) occupy(formation, place.town);
  }
  if (column.odometer > before) tireOnMarch(formation, wasOffRoad);
}

/** CAM-C24: a victor who has pursued of his own accord goes back to the march that he was on. Gives whether he has. */
function resumeMarch(formation: Formation): bool {
  if (formation.order.kind !== OrderKind.PURSUE || formation.interrupted.kind === OrderKind.REST)
    return false;
  formation.order.copy(formation.interrupted);
  formation.interrupted.kind = OrderKind.REST;
  formation.column.waypoint = formation.combat.interruptedWaypoint;
  formation.column.detour.turn = 0;
  return true;
}

/** A pursuer hangs on its quarry's heels, and ends its pursuit when its time is up. */
function holdsBack(formation: Formation): bool {
  const order = formation.order;
  if (order.kind !== OrderKind.PURSUE) return false;
  if (order.time !== NONE && world.now > order.time) {
    if (!resumeMarch(formation)) finishOrder(formation);
    return true;
  }
  const quarry = quarryOf(formation);
  if (quarry === NONE) return false;
  order.town = world.formation(quarry).place.near;
  return gapBetween(formation, world.formation(quarry)) <= rulings.contactDistance;
}

export function march(formation: Formation): void {
  const stance = formation.stance;
  const isColumn = stance === Stance.MARCHING;
  if (stance === Stance.REGROUPING) drawInTail(formation);
  if (!isColumn && stance !== Stance.ROUTED && stance !== Stance.DISPERSED) return;
  if (!hasSomewhereToGo(formation) || world.now <= formation.column.delayedUntil) return;
  if (isBarred(formation)) {
    // A general who chose his own line of retreat looks for another (battle/retreat.ts).
    if (formation.isRetreating && formation.order.issuer === NONE) return;
    if (formation.isRetreating || !isColumn) finishOrder(formation);
    halt(formation, Topic.CONTACT);
    return;
  }
  if (isColumn && (holdsBack(formation) || isOnHeels(formation) || waitsItsTurn(formation))) return;
  advance(formation);
  if (!hasSomewhereToGo(formation)) return;
  if (quarryOf(formation) === NONE && hasReached(formation.place, nextGoal(formation), formation.side)) {
    if (resumeMarch(formation)) return;
    finishOrder(formation);
    if (isColumn) halt(formation, Topic.ARRIVED);
    else tell(formation, Topic.ARRIVED);
  } else if (isColumn && world.now % HOUR === 0 && world.now > formation.column.delayedUntil)
    riskDelay(formation);
}
