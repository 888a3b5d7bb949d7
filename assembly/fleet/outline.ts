// Convex outlines on the table, for a client to draw. No outcome depends on them, so they are in floating point.
import { HALF_TURN } from "../core/plane";
import { Setup } from "./setup";

/** Less than this, in the plane's units or their square, is rounding. */
const SLACK = 1e-3;

export class Point {
  x: f64 = 0;
  y: f64 = 0;
}

export function towards(from: Point, heading: i32, length: f64): Point {
  const radians = (<f64>heading * Math.PI) / HALF_TURN;
  return { x: from.x + length * Math.sin(radians), y: from.y - length * Math.cos(radians) };
}

/** Positive when the way from `a` by `b` to `c` bends clockwise. */
function bend(a: Point, b: Point, c: Point): f64 {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function isAt(a: Point, b: Point): bool {
  return abs(a.x - b.x) + abs(a.y - b.y) < SLACK;
}

/** The corners of the least convex area that holds the points, clockwise: two for a line, and one for a point. */
export function hullOf(points: Point[]): Point[] {
  const sorted = points
    .slice()
    .sort((a, b) => <i32>Math.sign(abs(a.x - b.x) < SLACK ? a.y - b.y : a.x - b.x));
  const hull: Point[] = [];
  for (let half = 0; half < 2; half++) {
    const start = hull.length;
    for (let index = 0; index < sorted.length; index++) {
      const point = sorted[index];
      while (hull.length >= start + 2 && bend(hull[hull.length - 2], hull[hull.length - 1], point) < SLACK)
        hull.pop();
      hull.push(point);
    }
    hull.pop();
    sorted.reverse();
  }
  return hull.length < 2 || (hull.length === 2 && isAt(hull[0], hull[1])) ? sorted.slice(0, 1) : hull;
}

/** The part of an outline where `east` × x + `south` × y is at most `limit`. */
export function clip(outline: Point[], east: f64, south: f64, limit: f64): Point[] {
  const kept: Point[] = [];
  for (let index = 0; index < outline.length; index++) {
    const from = outline[index];
    const to = outline[(index + 1) % outline.length];
    const fromBeyond = east * from.x + south * from.y - limit;
    const toBeyond = east * to.x + south * to.y - limit;
    if (fromBeyond <= SLACK) kept.push(from);
    if (fromBeyond <= SLACK === toBeyond <= SLACK) continue;
    const share = min(max(fromBeyond / (fromBeyond - toBeyond), 0), 1);
    kept.push({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
  }
  return kept;
}

/** The part of an outline that is on the table, which must hold some of it. */
export function onTable(outline: Point[]): Point[] {
  const between = clip(clip(outline, -1, 0, 0), 1, 0, Setup.parameters.width);
  return hullOf(clip(clip(between, 0, -1, 0), 0, 1, Setup.parameters.height));
}

export function encloses(outer: Point[], inner: Point[]): bool {
  for (let side = 0; side < outer.length; side++) {
    for (let index = 0; index < inner.length; index++)
      if (bend(outer[side], outer[(side + 1) % outer.length], inner[index]) < -SLACK) return false;
  }
  return true;
}
