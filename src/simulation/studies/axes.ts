// What a study varies: a field of the scenario, and the values that it takes.

import { badInput, quote, SandtableError } from "../../errors.js";
import type { Ruleset } from "../../sdk/ruleset.js";
import { readDocument, type Written } from "../../sdk/scenarios/document.js";
import { readNumber } from "../../sdk/scenarios/numbers.js";
import { innerShape, type Shape, shapeOf } from "../../sdk/scenarios/shapes.js";
import { keysOf, Tidier } from "../../sdk/scenarios/tidy.js";
import { sameWord } from "../../sdk/scenarios/words.js";

export const MAX_VALUES = 2001;
export const MAX_FIELD_LENGTH = 200;
export const MAX_VALUES_TEXT = 20_000;

export interface AxisInput {
  /** A rule parameter's name, or a path such as `turnLimit` or `sides.red.aircraft.*.speed`. */
  field: string;
  /** A list, or text such as `2,4,8`, `1..6` or `0..100..10`. A rule parameter takes all its values by default. */
  values?: readonly unknown[] | string | null | undefined;
}

export interface Axis {
  field: string;
  values: unknown[];
}

const VALUES_LIMITS = { values: MAX_VALUES_TEXT, aliases: 0 };

function tooMany(field: string): SandtableError {
  return new SandtableError("LIMIT_EXCEEDED", `vary: give ${quote(field)} at most ${MAX_VALUES} values.`);
}

function range(field: string, from: number, to: number, step: number): number[] {
  if (!(step > 0 && to >= from))
    throw badInput("vary", `a range of ${quote(field)} must rise, by a step above 0`);
  // The slack and the rounding let 0..0.3..0.1 end at 0.3.
  const length = Math.floor((to - from) / step + 1e-9) + 1;
  if (!(length <= MAX_VALUES)) throw tooMany(field);
  return Array.from({ length }, (_, index) => Number((from + index * step).toFixed(10)));
}

function readValue(field: string, shape: Shape, written: Written): unknown {
  const { data, slips } = new Tidier(written, shape);
  const [slip] = slips;
  if (slip) throw badInput("vary", `${[field, ...slip.path].join(".")}: ${slip.cause}`);
  return data;
}

/** The numbers of `1..6` or `0..100..10`; null if it is no range. */
function readRange(field: string, text: string, shape: Shape): number[] | null {
  const parts = text.split("..");
  if (parts.length < 2 || parts.length > 3 || parts.some((part) => readNumber(part) === null)) return null;
  const bound = { type: shape.type === "integer" ? "integer" : "number" };
  const [from = 0, to = 0, step = 1] = parts.map((value) =>
    Number(readValue(field, bound, { value, line: 1 })),
  );
  return range(field, from, to, step);
}

/** The inside of a YAML list, in which an item may be a range. */
function listedValues(field: string, text: string, shape: Shape): Written[] {
  if (text.length > MAX_VALUES_TEXT)
    throw new SandtableError(
      "LIMIT_EXCEEDED",
      `vary: a field's values take at most ${MAX_VALUES_TEXT} characters.`,
    );
  let items: Written[] | undefined;
  try {
    ({ items } = readDocument(`[${text}]`, VALUES_LIMITS));
  } catch (error) {
    if (!(error instanceof SandtableError)) throw error;
  }
  if (!items) throw badInput("vary", `cannot read ${quote(text)}: write values as 2,4,8 or 1..6`);
  const values: Written[] = [];
  for (const item of items) {
    const { value, line } = item;
    if (shape.type === "integer" && typeof value === "string" && /^0\d\d(\.\.|$)/.test(value))
      throw badInput("vary", `a comma parts the values of ${quote(field)}, so write thousands without one`);
    const numbers = typeof value === "string" ? readRange(field, value, shape) : null;
    values.push(...(numbers?.map((number) => ({ value: number, line })) ?? [item]));
    if (values.length > MAX_VALUES) throw tooMany(field);
  }
  return values;
}

/** A field's keys as its format spells them, and the shape of what it holds. */
function locate({ parameters, scenarioSchema }: Ruleset, field: string): { path: string[]; shape: Shape } {
  const written = sameWord(field, Object.keys(parameters)) ? ["rules", field] : keysIn(field);
  let shape = shapeOf(scenarioSchema);
  const path = written.map((typed) => {
    const key = sameWord(typed, keysOf(shape).keys) ?? typed;
    shape = innerShape(shape, shape.type === "array" ? Number(key) || 0 : key);
    return key;
  });
  return { path, shape };
}

function keysIn(field: string): string[] {
  return field.replace(/\[([^[\]]*)\]/g, ".$1").split(".");
}

/** The keys that lead to a field. */
export function pathOf(ruleset: Ruleset, field: string): string[] {
  return locate(ruleset, field).path;
}

function everyValue(ruleset: Ruleset, field: string): unknown[] {
  const path = pathOf(ruleset, field).join(".");
  const [, parameter] = Object.entries(ruleset.parameters).find(([name]) => path === `rules.${name}`) ?? [];
  if (!parameter) {
    const known = Object.keys(ruleset.parameters).join(", ");
    throw badInput(
      "vary",
      `give the values of ${quote(field)}; only the rule parameters (${known}) need none`,
    );
  }
  if (parameter.kind === "integer") return range(field, parameter.min, parameter.max, 1);
  return parameter.kind === "flag" ? [false, true] : [...parameter.choices];
}

export function valueText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function checkAxis(ruleset: Ruleset, input: AxisInput): Axis {
  const { field: typed, values: given } = input ?? {};
  if (typeof typed !== "string" || typed.length > MAX_FIELD_LENGTH || !/^\P{Cc}+$/u.test(typed))
    throw badInput("vary", `a field is a name or a path of at most ${MAX_FIELD_LENGTH} characters`);
  const { path, shape } = locate(ruleset, typed);
  const spelt = path.slice(-keysIn(typed).length).join(".");
  const field = spelt === keysIn(typed).join(".") ? typed : spelt;
  const listed =
    typeof given === "string" ? listedValues(field, given, shape) : (given ?? everyValue(ruleset, field));
  if (!Array.isArray(listed) || listed.length === 0)
    throw badInput("vary", `give ${quote(field)} at least one value`);
  if (listed.length > MAX_VALUES) throw tooMany(field);
  const values = listed.map((item) =>
    readValue(field, shape, typeof given === "string" ? item : { value: item, line: 1 }),
  );
  if (new Set(values.map((value) => JSON.stringify(value))).size < values.length)
    throw badInput("vary", `${quote(field)} is given the same value twice`);
  return { field, values };
}
