// Faults between fields, such as a unit off the board. A schema looks for them only once each field is sound.
import type { z } from "zod";
import { quote } from "../../errors.js";
import { MAX_FAULTS_LISTED } from "./faults.js";
import { choicesOf, innerShape, isRecord, type Path, type Shape, shapeOf } from "./shapes.js";
import { didYouMean, nearestWord } from "./words.js";

type Issue = z.core.$ZodIssue;
type Container = Record<PropertyKey, unknown>;

const FAR = 10_000;

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Container | undefined)?.[key], data);
}

/** The two extremes of what a field accepts; null where another field may depend on its very value. */
function standIns(shape: Shape, path: Path): [unknown, unknown] | null {
  const choices = choicesOf(shape);
  if (choices) return [choices[0], choices.at(-1)];
  if (shape.type === "boolean") return [false, true];
  if (shape.type === "string") return path.length === 1 ? ["a", "b"] : null;
  if (shape.type !== "integer" && shape.type !== "number") return null;
  return [Math.max(shape.minimum ?? -FAR, -FAR), Math.min(shape.maximum ?? FAR, FAR)];
}

/** The faults that faulty fields have hidden, and that stay whichever extreme those fields are given. */
export function hiddenIssues(schema: z.ZodType, data: unknown, issues: readonly Issue[]): Issue[] {
  if (issues.length > MAX_FAULTS_LISTED || issues.some(({ code }) => code === "custom")) return [];
  const trials = [structuredClone(data), structuredClone(data)];
  for (const { path } of issues) {
    const values = standIns(path.reduce(innerShape, shapeOf(schema)), path);
    if (!values) return [];
    for (const [end, trial] of trials.entries())
      (valueAt(trial, path.slice(0, -1)) as Container)[path.at(-1) ?? ""] = values[end];
  }
  const [low = [], high = []] = trials.map(
    (trial) => schema.safeParse(trial, { reportInput: true }).error?.issues,
  );
  const wordingOf = ({ path, message }: Issue): string => JSON.stringify([path, message]);
  const underHigh = new Set(high.map(wordingOf));
  const faulty = new Set(issues.map(({ path }) => JSON.stringify(path)));
  return low.filter((issue) => underHigh.has(wordingOf(issue)) && !faulty.has(JSON.stringify(issue.path)));
}

/** Every id that a scenario gives, and every name that it defines as a key. */
function namesIn(value: unknown, shape: Shape): string[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => namesIn(item, innerShape(shape, index)));
  if (!isRecord(value)) return [];
  const own = shape.propertyNames && !shape.propertyNames.enum ? Object.keys(value) : [value.id];
  const inner = Object.entries(value).flatMap(([key, item]) => namesIn(item, innerShape(shape, key)));
  return [...own.filter((name) => typeof name === "string"), ...inner];
}

/** Adds the nearest name to each fault that quotes a name which the scenario does not have. */
export function withSuggestions(schema: z.ZodType, data: unknown, issues: readonly Issue[]): Issue[] {
  const shape = shapeOf(schema);
  const names = namesIn(data, shape);
  return issues.map((issue, index) => {
    const { code, path, message } = issue;
    const value = code === "custom" && index < MAX_FAULTS_LISTED ? valueAt(data, path) : undefined;
    if (typeof value !== "string" || !message.includes(quote(value))) return issue;
    const known = [...(path.reduce(innerShape, shape).examples ?? []).map(String), ...names];
    return known.includes(value)
      ? issue
      : { ...issue, message: message + didYouMean(nearestWord(value, known)) };
  });
}
