// CAM-A28: a column lies along the way that its head has come.

import { plotEveryone } from "../map/grid";
import { followRoad } from "../map/ways";
import { Formation } from "../state/formation";
import { NONE, STEP, squareOf } from "../state/measures";
import { Place } from "../state/place";
import { Setup } from "../state/setup";
import { world } from "../state/world";
import { radiusOf } from "./units";

/** Off the roads a corner is kept this often, and more often on the curve round a fortress. */
const FIELD_LEG = 2500;
const DETOUR_LEG = 700;

/** A point of a column. */
@unmanaged
export class Spot extends Place {
  /** From the place that was asked about. */
  distance: i32;
  /** The corner behind it, or NONE at the head, and the metres from that corner. */
  corner: i32;
  beyondCorner: i32;
}

const spot = changetype<Spot>(memory.data(<i32>offsetof<Spot>(), 8));

/** Before each leg of a march. */
export function markCorner(formation: Formation, isOnRoad: bool): void {
  const column = formation.column;
  if (column.corners > 0 && column.corner(0).isOnRoad === isOnRoad) {
    const last = column.corner(0);
    const longest = column.detour.turn === 0 ? FIELD_LEG : DETOUR_LEG;
    if (isOnRoad ? last.place.road === formation.place.road : column.odometer - last.odometer < longest)
      return;
  }
  column.corners++;
  const corner = column.corner(0);
  corner.odometer = column.odometer;
  corner.isOnRoad = isOnRoad;
  corner.isOutbound = column.isOutbound;
  corner.place.copy(formation.place);
}

/** CAM-B7: a step of regrouping. */
export function drawInTail(formation: Formation): void {
  const left = max(0, formation.readyAt - world.now);
  formation.column.stretch = <i32>((<i64>formation.column.stretch * left) / (left + STEP));
}

/** The point of a formation that is nearest to a place. Good until the next call. */
export function nearestSpot(formation: Formation, x: i32, y: i32): Spot {
  const column = formation.column;
  let front = formation.place;
  let least = squareOf(front.x - x, front.y - y);
  spot.copy(front);
  spot.corner = NONE;
  for (let back = 0, behind = 0; behind < column.stretch && back < column.cornersKept; back++) {
    const rear = column.corner(back).place;
    const length = column.odometer - behind - column.corner(back).odometer;
    const dx = <f64>(rear.x - front.x);
    const dy = <f64>(rear.y - front.y);
    const ahead = dx * (x - front.x) + dy * (y - front.y);
    if (length > 0 && ahead > 0) {
      const part = min<f64>(
        ahead / (dx * dx + dy * dy),
        min<f64>(1, <f64>(column.stretch - behind) / length),
      );
      const spotX = front.x + <i32>(part * dx);
      const spotY = front.y + <i32>(part * dy);
      if (squareOf(spotX - x, spotY - y) < least) {
        least = squareOf(spotX - x, spotY - y);
        spot.setPoint(spotX, spotY, part < 0.5 ? front.near : rear.near);
        spot.corner = back;
        spot.beyondCorner = <i32>((1 - part) * length);
      }
    }
    behind += length;
    front = rear;
  }
  spot.distance = <i32>sqrt<f64>(<f64>least);
  return spot;
}

export function distanceToColumn(place: Place, formation: Formation): i32 {
  if (formation.column.stretch === 0) return place.distanceTo(formation.place);
  return nearestSpot(formation, place.x, place.y).distance;
}

/** The open ground between a place and a formation, whose head has a breadth and whose column has none. */
export function gapTo(place: Place, formation: Formation): i32 {
  return min(place.distanceTo(formation.place) - radiusOf(formation), distanceToColumn(place, formation));
}

/** As `gapBetween`, but to any part of either column. */
export function gapAlong(one: Formation, other: Formation): i32 {
  const first = radiusOf(one);
  const second = radiusOf(other);
  let gap = one.place.distanceTo(other.place) - first - second;
  if (other.column.stretch > 0) gap = min(gap, nearestSpot(other, one.place.x, one.place.y).distance - first);
  if (one.column.stretch > 0)
    gap = min(gap, nearestSpot(one, other.place.x, other.place.y).distance - second);
  return gap;
}

/** CAM-C1: a column that is struck in the flank gathers there, from both ends. */
export function closeOn(formation: Formation, attacker: Place): void {
  const struck = nearestSpot(formation, attacker.x, attacker.y);
  if (struck.corner === NONE) return;
  const column = formation.column;
  const corner = column.corner(struck.corner);
  const place = formation.place.copy(corner.isOnRoad ? corner.place : struck);
  if (corner.isOnRoad)
    followRoad(place, corner.isOutbound ? Setup.road(place.road).length : 0, struck.beyondCorner);
  column.isOutbound = corner.isOutbound;
  column.ahead = NONE;
  column.detour.turn = 0;
  column.closeUp();
  plotEveryone();
}

/** From the head to the tail, as x and y in turn; empty when it is closed up. */
export function outlineOf(formation: Formation): i32[] {
  const column = formation.column;
  let front = formation.place;
  const points: i32[] = column.stretch === 0 ? [] : [front.x, front.y];
  for (let back = 0, behind = 0; behind < column.stretch && back < column.cornersKept; back++) {
    const rear = column.corner(back).place;
    const length = column.odometer - behind - column.corner(back).odometer;
    const part = min<f64>(1, <f64>(column.stretch - behind) / max(1, length));
    if (length > 0) {
      points.push(front.x + <i32>(part * (rear.x - front.x)));
      points.push(front.y + <i32>(part * (rear.y - front.y)));
    }
    behind += length;
    front = rear;
  }
  return points;
}
