// AssemblyScript: plane.test.ts compiles this to call the geometry directly.
import { Plane } from "../../assembly/core/plane";

export function stepX(heading: i32, length: i32): i32 {
  return Plane.stepX(heading, length);
}

export function stepY(heading: i32, length: i32): i32 {
  return Plane.stepY(heading, length);
}

export function turned(heading: i32, degrees: i32): i32 {
  return Plane.turned(heading, degrees);
}

export function turnBetween(from: i32, to: i32): i32 {
  return Plane.turnBetween(from, to);
}

export function isWithin(dx: i32, dy: i32, reach: i32): bool {
  return Plane.isWithin(dx, dy, reach);
}

export function distance(dx: i32, dy: i32): i32 {
  return Plane.distance(dx, dy);
}

export function bearing(dx: i32, dy: i32): i32 {
  return Plane.bearing(dx, dy);
}

export function isInArc(heading: i32, halfWidth: i32, dx: i32, dy: i32): bool {
  return Plane.isInArc(heading, halfWidth, dx, dy);
}

export function sweepTouches(endX: i32, endY: i32, centreX: i32, centreY: i32, radius: i32): bool {
  return Plane.sweepTouches(endX, endY, centreX, centreY, radius);
}

export function sweepContact(endX: i32, endY: i32, centreX: i32, centreY: i32, radius: i32): i32 {
  return Plane.sweepContact(endX, endY, centreX, centreY, radius);
}

export function isOnTable(x: i32, y: i32, width: i32, height: i32): bool {
  return Plane.isOnTable(x, y, width, height);
}

/** Through the lanes, one of which it takes. */
export function distanceInLane(dx: i32, dy: i32): i32 {
  return i32x4.extract_lane(Plane.distances(i32x4(0, 0, dx, 0), i32x4(0, 0, dy, 0)), 2);
}
