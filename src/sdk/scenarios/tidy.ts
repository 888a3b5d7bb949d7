// Turns a value as someone typed it into the one that they meant, led by its format's shape.
import { quote } from "../../errors.js";
import type { Entry, Written } from "./document.js";
import { CUT_BY_COMMENT, MAX_FAULTS_LISTED } from "./faults.js";
import { ambiguityOf, readNumber } from "./numbers.js";
import { choicesOf, innerShape, isRecord, type Path, type Shape } from "./shapes.js";
import { didYouMean, nearestWord, readFlag, sameWord } from "./words.js";

const MAX_KEYS_NAMED = 12;

export interface Slip {
  path: Path;
  line: number;
  cause: string;
  /** A field whose own fault would only say the same again. */
  covers?: Path | undefined;
}

function wordsIn(values: readonly unknown[] | null | undefined): string[] {
  return (values ?? []).filter((value) => typeof value === "string");
}

/** The keys that a shape knows by name, and whether it takes no others. */
export function keysOf(shape: Shape): { keys: string[]; isClosed: boolean } {
  const listed = shape.additionalProperties === false ? shape.properties : undefined;
  const only = listed ? Object.keys(listed) : shape.propertyNames?.enum?.map(String);
  return { keys: only ?? wordsIn(shape.propertyNames?.examples), isClosed: only !== undefined };
}

/** Whether a value is written as this branch of a union expects, leaving aside what tidying would mend. */
function fits(shape: Shape, value: unknown): boolean {
  const words = choicesOf(shape)?.map(String);
  if (words) return sameWord(String(value), words) !== undefined;
  if (Array.isArray(value)) return shape.type === "array";
  if (shape.type === "integer" || shape.type === "number")
    return typeof value !== "object" && readNumber(String(value)) !== null;
  if (shape.type === "boolean") return typeof value !== "object" && readFlag(String(value)) !== null;
  if (!isRecord(value)) return shape.type === typeof value;
  const keys = Object.keys(value);
  const hasRequired = (key: string): boolean => {
    const given = sameWord(key, keys);
    const inner = innerShape(shape, key);
    return given !== undefined && (!("const" in inner) || fits(inner, value[given]));
  };
  return shape.type === "object" && (shape.required ?? []).every(hasRequired);
}

/** A key with nothing after it, or a heading with all beneath it commented out. */
function isEmpty({ value, isUnstated }: Written, shape: Shape): boolean {
  if (isUnstated) return shape.type === "object" || shape.type === "array";
  return value == null || (value === "" && (shape.type !== "string" || choicesOf(shape) !== null));
}

function entriesOf({ value, line, entries }: Written): Entry[] {
  return (
    entries ??
    Object.entries(value as object)
      .filter(([, inner]) => inner !== undefined)
      .map(([key, inner]) => ({ key, line, content: { value: inner, line }, rank: 0 }))
  );
}

/** It mends only what has one reading. A misspelling is a slip, read as the nearest word so that checks go on. */
export class Tidier {
  readonly slips: Slip[] = [];
  readonly data: unknown;
  /** Where the parts of each list and record of `data` stand. */
  private readonly places = new Map<unknown, Map<PropertyKey, { line: number }>>();

  constructor(
    private readonly root: Written,
    shape: Shape,
  ) {
    this.data = this.tidy(root, shape, [], root.line);
  }

  /** The line of a field of `data`, or of the nearest thing around it that was written. */
  lineAt(path: Path): number {
    let [value, line] = [this.data, this.root.line];
    for (const key of path) {
      const place = this.places.get(value)?.get(key);
      if (!place) break;
      [value, line] = [(value as Record<PropertyKey, unknown>)[key], place.line];
    }
    return line;
  }

  private tidy(written: Written, shape: Shape, path: Path, line: number): unknown {
    const { value } = written;
    const branches = shape.anyOf ?? shape.oneOf;
    if (branches) {
      const branch = branches.find((one) => fits(one, value));
      return branch ? this.tidy(written, branch, path, line) : value;
    }
    if (isRecord(value)) return shape.type === "object" ? this.tidyRecord(written, shape, path) : value;
    if (!Array.isArray(value)) return value == null ? value : this.tidyScalar(written, shape, path, line);
    if (shape.type !== "array") return value;
    const items = written.items ?? value.map((item): Written => ({ value: item, line }));
    const list = items.map((item, index) =>
      this.tidy(item, innerShape(shape, index), [...path, index], item.line),
    );
    this.places.set(list, new Map(items.entries()));
    return list;
  }

  private tidyRecord(written: Written, shape: Shape, path: Path): unknown {
    const { keys, isClosed } = keysOf(shape);
    const entries = entriesOf(written);
    const known = entries.map(({ key }) => sameWord(key, keys));
    const given = new Set(known);
    const chosen = new Map<string, Entry>();
    for (const [index, entry] of entries.entries()) {
      const name = known[index] ?? (isClosed ? this.mendKey(entry, path, keys, given) : entry.key);
      if (name === undefined) continue;
      const earlier = chosen.get(name);
      if (!earlier || entry.rank < earlier.rank) chosen.set(name, entry);
      else if (entry.rank === earlier.rank) {
        const cause = `is given twice, first on line ${earlier.line}`;
        this.slips.push({ path: [...path, entry.key], line: entry.line, cause });
      }
    }
    const fields: [string, unknown][] = [];
    for (const [name, { content, line }] of chosen) {
      const [inner, field] = [innerShape(shape, name), [...path, name]];
      if (inner.type === "string" && !choicesOf(inner) && /^\d/.test(content.comment ?? ""))
        this.slips.push({ path: field, line, cause: CUT_BY_COMMENT, covers: field });
      if (!isClosed || shape.required?.includes(name) || !isEmpty(content, inner))
        fields.push([name, this.tidy(content, inner, field, line)]);
    }
    const record = Object.fromEntries(fields);
    this.places.set(record, chosen);
    return record;
  }

  private mendKey(
    { key, line }: Entry,
    path: Path,
    keys: readonly string[],
    given: Set<unknown>,
  ): string | undefined {
    const [beforeColon = "", afterColon] = key.split(/[:=]/);
    const unused = keys.filter((word) => !given.has(word));
    const nearest = this.slips.length < MAX_FAULTS_LISTED ? nearestWord(beforeColon, unused) : undefined;
    const named = keys.length <= MAX_KEYS_NAMED ? `: the keys here are ${keys.join(", ")}` : "";
    const cause =
      afterColon === undefined
        ? `is not a known key${didYouMean(nearest) || named}`
        : "put a colon and a space between a key and its value";
    const covers = nearest !== undefined && afterColon !== undefined ? [...path, nearest] : undefined;
    this.slips.push({ path: [...path, key], cause, line, covers });
    given.add(nearest);
    return nearest;
  }

  private tidyScalar({ value }: Written, shape: Shape, path: Path, line: number): unknown {
    const text = String(value);
    switch (shape.type) {
      case "string":
        // `>` and `|` end their text with a line feed.
        return this.tidyWord(shape.contentMediaType ? text : text.replace(/\n$/, ""), shape, path, line);
      case "boolean":
        return readFlag(text) ?? value;
      case "integer":
      case "number": {
        const ambiguity = ambiguityOf(text, shape.type === "integer");
        if (ambiguity) this.slips.push({ path, cause: ambiguity, line, covers: path });
        return ambiguity ? text : (readNumber(text) ?? value);
      }
      default:
        return value;
    }
  }

  private tidyWord(text: string, shape: Shape, path: Path, line: number): string {
    const choices = choicesOf(shape);
    const words = wordsIn(choices ?? shape.examples);
    const known = sameWord(text, words);
    if (known !== undefined || !choices) return known ?? text;
    const nearest = nearestWord(text, words);
    if (nearest !== undefined) {
      const cause = `must be ${words.length > 1 ? "one of " : ""}${words.join(", ")}, not ${quote(text)}${didYouMean(nearest)}`;
      this.slips.push({ path, cause, line });
    }
    return nearest ?? text;
  }
}
