import { extname } from "node:path";
import { badInput, quote } from "../../errors.js";
import { sameWord } from "../../sdk/scenarios/words.js";
import { ROW_KINDS, type RowKind } from "./columns.js";

export const FORMATS = ["parquet", "ndjson", "csv"] as const;
export type Format = (typeof FORMATS)[number];

export interface DatasetShape {
  rows: RowKind;
  format: Format;
}

export interface DatasetOptions {
  /** A file to write the run's rows to. It appears only once it is whole. */
  out?: string | undefined;
  /** A row for each of the `games`, by default, or for each of their `decisions`. */
  rows?: RowKind | undefined;
  /** By default, the extension of `out`. */
  format?: Format | undefined;
}

/** Null if no dataset is asked for. */
export function checkDataset({ out, rows, format }: DatasetOptions): (DatasetShape & { out: string }) | null {
  if (out === undefined) {
    if (rows === undefined && format === undefined) return null;
    throw badInput("out", "rows and format describe a file, so name one");
  }
  if (typeof out !== "string" || out === "") throw badInput("out", "must be the name of a file");
  const kind = sameWord(rows ?? "games", ROW_KINDS);
  if (!kind) throw badInput("rows", `must be games or decisions, not ${quote(rows)}`);
  const wanted = format ?? extname(out).slice(1).toLowerCase().replace("jsonl", "ndjson");
  const known = sameWord(wanted, FORMATS);
  if (known) return { out, rows: kind, format: known };
  throw format === undefined
    ? badInput("out", `${quote(out)} must end in .parquet, .ndjson or .csv, unless a format is given`)
    : badInput("format", `must be one of ${FORMATS.join(", ")}, not ${quote(format)}`);
}
