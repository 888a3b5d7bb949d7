// An expression once it has been read. assembly/odds/terms.ts is the kernel's form of the same.
import { SandtableError } from "../errors.js";

/** No number, and no result of any part, lies further from zero. The difference of two is then still an Int. */
export const MAX_VALUE = 1_000_000_000;
/** Beyond every value. */
export const UNBOUNDED = 2 ** 31 - 1;

/** A compare point, such as `>=5`: the values from `low` to `high`, or all the others. */
export interface Test {
  low: number;
  high: number;
  isOutside: boolean;
}

export interface Die {
  sides: number;
  lowest: number;
  highest: number;
  /** Null if they run from `lowest` to `highest`. */
  faces: number[] | null;
}

/** Each ranks the whole pool, and a die must pass all four. */
export interface Ranking {
  keepHighest: number;
  keepLowest: number;
  dropHighest: number;
  dropLowest: number;
}

/** Where a part stands in the text: its first column, counted from 1, and the field that holds that text. */
export interface Place {
  field: string;
  column: number;
}

export interface Dice extends Place {
  operation: "DICE";
  /** As it was typed. */
  notation: string;
  count: Term;
  die: Die;
  /** Only if some face explodes. */
  explode: Test | null;
  isCompound: boolean;
  reroll: Test | null;
  isRerolledOnce: boolean;
  ranking: Ranking | null;
  success: Test | null;
  failure: Test | null;
}

export interface Binary extends Place {
  operation: "ADD" | "MULTIPLY" | "DIVIDE" | "MIN" | "MAX";
  left: Term;
  right: Term;
}

export type Term =
  { operation: "CONSTANT"; value: number } | { operation: "NEGATE"; left: Term } | Dice | Binary;

export const constant = (value: number): Term => ({ operation: "CONSTANT", value });

export function binary(
  operation: Binary["operation"],
  left: Term,
  right: Term,
  { field, column }: Place,
): Term {
  return { operation, left, right, field, column };
}

export function difference(left: Term, right: Term, place: Place): Term {
  return binary("ADD", left, { operation: "NEGATE", left: right }, place);
}

export function numbered(lowest: number, highest: number): Die {
  return { sides: highest - lowest + 1, lowest, highest, faces: null };
}

/** With no modifier yet. */
export function diceOf(count: Term, die: Die, { field, column }: Place): Dice {
  return {
    operation: "DICE",
    field,
    column,
    notation: "",
    count,
    die,
    explode: null,
    isCompound: false,
    reroll: null,
    isRerolledOnce: false,
    ranking: null,
    success: null,
    failure: null,
  };
}

export function matches({ low, high, isOutside }: Test, value: number): boolean {
  return (value >= low && value <= high) !== isOutside;
}

/** How many of a die's sides pass a test. */
export function sidesThat(test: Test, { sides, lowest, highest, faces }: Die): number {
  if (faces) return faces.filter((face) => matches(test, face)).length;
  const inside = Math.max(0, Math.min(test.high, highest) - Math.max(test.low, lowest) + 1);
  return test.isOutside ? sides - inside : inside;
}

export function refusalAt(
  { field, column }: Place,
  cause: string,
  code: "BAD_INPUT" | "LIMIT_EXCEEDED" = "BAD_INPUT",
): SandtableError {
  return new SandtableError(code, `${field}, column ${column}: ${cause}${cause.endsWith("?") ? "" : "."}`, {
    field,
    column,
  });
}
