// YAML or JSON as it was written, with aliases and merges followed. The work grows in step with the text.
import {
  type Alias,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { quote } from "../../errors.js";
import { ADD_QUOTES, refusal } from "./faults.js";
import type { Path } from "./shapes.js";
import { onlyDocument } from "./syntax.js";

export interface DocumentLimits {
  /** With aliases written out. */
  values: number;
  /** Anchors are limited to as many. */
  aliases: number;
}

const SCENARIO_LIMITS: DocumentLimits = { values: 100_000, aliases: 2000 };

/** A value and where it stands. One that a program gave has `value` and `line` alone. */
export interface Written {
  /** A number or a flag that would not print as it was typed, such as 1.10 or 007, is still text. */
  value: unknown;
  line: number;
  items?: Written[];
  entries?: Entry[];
  /** What follows a `#` after text with no quotes. */
  comment?: string | null | undefined;
  /** Its key has no colon, as in `{ damaged }`. */
  isUnstated?: boolean;
}

export interface Entry {
  key: string;
  line: number;
  content: Written;
  /** 0 for a map's own key, and more for each map merged into it. Of two keys that are one, the lower counts. */
  rank: number;
}

/** Between braces, YAML reads `x: 46,5` as 46 and then a key, 5, with no value. */
function joinDecimalCommas(map: YAMLMap): void {
  let last: unknown;
  map.items = map.items.filter(({ key, value }) => {
    if (value === null && isScalar(key) && isScalar(last) && key.range?.[0] === (last.range?.[1] ?? 0) + 1) {
      const joined = `${last.source},${key.source}`;
      if (/^[+-]?\d+,\d+$/.test(joined)) {
        last.value = last.source = joined;
        return false;
      }
    }
    last = value;
    return true;
  });
}

function scalarAt(line: number, { value, source, type, comment }: Scalar): Written {
  const isAsTyped = value === null || typeof value === "string" || String(value) === source;
  return { value: isAsTyped ? value : source, line, comment: type === "PLAIN" ? comment : null };
}

function recordOf(entries: readonly Entry[]): Record<string, unknown> {
  const ranked = entries.toSorted((a, b) => b.rank - a.rank);
  return Object.fromEntries(ranked.map(({ key, content }) => [key, content.value]));
}

/** One walk, which checks keys and aliases as it goes. */
class Survey {
  private readonly anchors = new Map<string, Node>();
  private readonly targets = new Map<Node, { written: Written; size: number }>();
  private aliases = 0;
  private values = 0;

  constructor(
    private readonly lines: LineCounter,
    private readonly limits: DocumentLimits,
  ) {}

  read(node: unknown, path: Path): Written {
    const line = this.lineOf(node);
    if (!isNode(node)) return { value: null, line, isUnstated: true };
    if (isAlias(node)) return this.follow(node, path);
    if (node.anchor) this.anchors.set(node.anchor, node);
    const before = this.values++;
    let written: Written;
    if (isMap(node)) {
      const entries = this.readMap(node, path);
      written = { value: recordOf(entries), line, entries };
    } else if (isSeq(node)) {
      const items = node.items.map((item, index) => this.read(item, [...path, index]));
      written = { value: items.map(({ value }) => value), line, items };
    } else written = scalarAt(line, node);
    const size = this.values - before;
    this.checkSize(size, line, path);
    if (node.anchor && this.targets.set(node, { written, size }).size > this.limits.aliases)
      throw refusal(line, `there may be at most ${this.limits.aliases} anchors`, path);
    return written;
  }

  private checkSize(size: number, line: number, path: Path): void {
    if (size > this.limits.values)
      throw refusal(line, `holds more than ${this.limits.values} values, with aliases written out`, path);
  }

  private lineOf(node: unknown): number {
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : 1;
  }

  private readMap(map: YAMLMap, path: Path): Entry[] {
    const entries: Entry[] = [];
    const firstLines = new Map<string, number>();
    let lastRank = 0;
    if (map.flow) joinDecimalCommas(map);
    for (const pair of map.items) {
      const key = String(pair.key);
      const field = [...path, key];
      const line = this.lineOf(pair.key);
      if (firstLines.has(key))
        throw refusal(line, `is given twice, first on line ${firstLines.get(key)}`, field);
      // zod would drop it from a record without a word.
      if (key === "__proto__") throw refusal(line, "cannot be a key", field);
      firstLines.set(key, line);
      if (isNode(pair.key) && pair.key.anchor) this.read(pair.key, field);
      const content = this.read(pair.value, field);
      if (key !== "<<") entries.push({ key, line, content, rank: 0 });
      else
        for (const source of content.items ?? [content]) {
          if (!source.entries) throw refusal(line, "must merge sets of keys and values", field);
          const firstRank = lastRank + 1;
          for (const entry of source.entries) {
            entries.push({ ...entry, rank: firstRank + entry.rank });
            lastRank = Math.max(lastRank, firstRank + entry.rank);
          }
        }
    }
    return entries;
  }

  private follow(alias: Alias, path: Path): Written {
    const [line, name] = [this.lineOf(alias), quote(alias.source)];
    const anchored = this.anchors.get(alias.source);
    if (!anchored)
      throw refusal(line, `the alias ${name} names no anchor above it: if it is text, ${ADD_QUOTES}`, path);
    const target = this.targets.get(anchored);
    if (!target) throw refusal(line, `the alias ${name} stands inside what it names`, path);
    if (++this.aliases > this.limits.aliases)
      throw refusal(line, `there may be at most ${this.limits.aliases} aliases`, path);
    this.values += target.size;
    // Merges are written out at once, so the whole is bounded before it is all read.
    this.checkSize(this.values, line, path);
    return target.written;
  }
}

export function readDocument(text: string, limits: DocumentLimits = SCENARIO_LIMITS): Written {
  const lines = new LineCounter();
  const document = onlyDocument(text, lines);
  return new Survey(lines, limits).read(document?.contents, []);
}
