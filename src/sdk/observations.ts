import { type Range, UNIT } from "./ranges.js";

/** `flat` fits one scenario exactly. `entities` has one shape for every scenario of a ruleset. */
export const ENCODINGS = ["flat", "entities"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** Action `first + perRow × row + n`, for each n below `perRow`, moves or targets that row. */
export interface ActionLink {
  name: string;
  first: number;
  perRow: number;
}

/** A run of values in an observation. Among entities it is a table, row after row, and has the last three. */
export interface ObservationField {
  name: string;
  size: number;
  description: string;
  rows?: number;
  /** The first is `present`. Where that is 0, so is the whole row. */
  columns?: readonly string[];
  actions?: readonly ActionLink[];
}

export interface ObservationSpec {
  version: number;
  size: number;
  actionCount: number;
  layout: readonly ObservationField[];
  /** The least and the most that each value can be. */
  low: Float32Array;
  high: Float32Array;
}

/** By name, in the kernel's order. */
export type Columns = Readonly<Record<string, readonly [range: Range, description: string]>>;

export interface EntityTable {
  name: string;
  description: string;
  rows: number;
  /** Those after `present`. */
  columns: Columns;
  actions?: readonly ActionLink[];
}

/** What the kernel's `observeEntities` writes. */
export interface Entities<Scenario> {
  version: number;
  tables: readonly EntityTable[];
  /** `what` is in the plural, as in "aircraft on a side". */
  limits: readonly { what: string; most: number; count(scenario: Scenario): number }[];
}

/** The same columns once for each prefix: `aim` becomes `firstAim`, then `secondAim`. */
export function prefixed(prefixes: readonly string[], columns: Columns): Columns {
  return Object.fromEntries(
    prefixes.flatMap((prefix) =>
      Object.entries(columns).map(([name, column]) => [
        prefix + name.replace(/^./, (letter) => letter.toUpperCase()),
        column,
      ]),
    ),
  );
}

export function layoutOf(tables: readonly EntityTable[]): ObservationField[] {
  return tables.map(({ name, description, rows, columns, actions = [] }) => {
    const names = ["present", ...Object.keys(columns)];
    return { name, size: rows * names.length, description, rows, columns: names, actions };
  });
}

export function rangesOf(tables: readonly EntityTable[]): Range[] {
  return tables.flatMap(({ rows, columns }) => {
    const row = [UNIT, ...Object.values(columns).map(([range]) => range)];
    return Array.from({ length: rows }, () => row).flat();
  });
}
