// Lengths and angles on an open table, as users write them. assembly/core/plane.ts has the geometry.
import * as z from "zod";

/** A kernel counts in hundredths of a centimetre. */
const FIXED_PER_CM = 100;

/** These keep the kernel's products inside its integers. */
export const MAX_LENGTH_CM = 300;
export const MAX_TABLE_CM = 1000;

/** Centimetres from the table's north-west corner: x runs east and y south. */
export interface Point {
  x: number;
  y: number;
}

/** To the nearest hundredth of a centimetre. */
export function toFixedPoint(centimetres: number): number {
  return Math.round(centimetres * FIXED_PER_CM);
}

export function toCentimetres(fixedPoint: number): number {
  return fixedPoint / FIXED_PER_CM;
}

/** Centimetres. NaN and the infinities are refused with everything else out of range. */
export function lengthSchema(lowest: number = 0, highest: number = MAX_LENGTH_CM): z.ZodNumber {
  return z.number().min(lowest).max(highest);
}

export const coordinateSchema = lengthSchema(0, MAX_TABLE_CM);

/** Whole degrees clockwise from north. */
export const headingSchema = z.int().min(0).max(359);

export function pointName({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
