// The units of an observation. Every measure is cut at LIMIT, so that one set of bounds holds for every scenario.
import { terrainAt } from "../map/ground";
import { Desk } from "../state/commander";
import { HOUR, NONE } from "../state/measures";
import { Setup, Terrain } from "../state/setup";

export const LIMIT: f32 = 32;
export const HALF_DAY = 12 * HOUR;

export function scaled(value: i32, unit: i32): f32 {
  return max(-LIMIT, min(LIMIT, <f32>value / <f32>unit));
}

export function men(count: i32): f32 {
  return scaled(count, 10000);
}

/** For a place on the map. */
export function offset(metres: i32): f32 {
  return scaled(metres, 100000);
}

/** For a march, in about a day's. */
export function march(metres: i32): f32 {
  return scaled(metres, 30000);
}

/** 1 for now, a half for twelve hours ago, and 0 for never. */
export function recency(desk: Desk, time: i32): f32 {
  return time < 0 ? 0 : scaled(HALF_DAY, HALF_DAY + max(0, desk.clock - time));
}

/** 1 for his own side, -1 for the enemy and 0 for neither. */
export function allegiance(desk: Desk, side: i32): f32 {
  return side === NONE ? 0 : side === Setup.seat(desk.seat).side ? 1 : -1;
}

export function ground(x: i32, y: i32): f32 {
  return scaled(terrainAt(x, y), Terrain.LAKE);
}
