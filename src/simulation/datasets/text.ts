// CSV and NDJSON. Pool threads run `encodeCsv` and `encodeNdjson`.
import { startStopwatch, type Timed } from "../work/stopwatch.js";
import type { Batch, Column } from "./columns.js";

const DIGIT_ZERO = 48;

export interface EncodedText extends Timed {
  bytes: Uint8Array;
}

type Scalar = string | number | boolean | null;

/** Where a spreadsheet may start a cell (some split at semicolons), followed by what starts a formula. */
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function csvCell(value: Scalar): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = value.replace(FORMULA, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(values: readonly Scalar[]): string {
  return `${values.map(csvCell).join(",")}\n`;
}

export function csvHeader(columns: readonly Column[]): string {
  return csvLine(
    columns.flatMap((column) =>
      "size" in column
        ? Array.from({ length: column.size }, (_, index) => `${column.name}_${index}`)
        : column.name,
    ),
  );
}

/** The fewest digits that read back as the same f32. */
function floatText(value: number): string {
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
  return String(Number(value.toPrecision(9)));
}

/** Gives the text of a column in the row that starts at a word. */
function cellWriter(
  column: Column,
  rows: Int32Array,
  write: (value: Scalar) => string,
): (row: number) => string {
  switch (column.kind) {
    case "constant": {
      const text = write(column.value);
      return () => text;
    }
    case "integer":
      return (row) => String(rows[row + column.at]);
    case "label": {
      const [none = "", ...labels] = [null, ...column.labels].map((label) => write(label));
      return (row) => labels[rows[row + column.at] ?? 0] ?? none;
    }
    case "bits": {
      const text = Buffer.alloc(2 * column.size - 1, ",");
      return (row) => {
        for (let bit = 0; bit < column.size; bit++)
          text[2 * bit] = DIGIT_ZERO + (((rows[row + column.at + (bit >> 5)] ?? 0) >>> (bit & 31)) & 1);
        return text.toString("latin1");
      };
    }
    case "floats": {
      const floats = new Float32Array(rows.buffer, rows.byteOffset, rows.length);
      // Observations are scaled whole numbers, so the same few values come again and again.
      const known = new Map<number | undefined, string>();
      const texts = new Array<string>(column.size);
      return (row) => {
        for (let index = 0, at = row + column.at; index < texts.length; index++, at++) {
          let text = known.get(rows[at]);
          if (text === undefined) {
            text = floatText(floats[at] ?? 0);
            known.set(rows[at], text);
          }
          texts[index] = text;
        }
        return texts.join();
      };
    }
  }
}

function encodeLines(
  { rows, words, columns }: Batch,
  write: (value: Scalar) => string,
  around: (column: Column, index: number) => [before: string, after: string],
  lineEnd: string,
): EncodedText {
  const elapsed = startStopwatch();
  const cells = columns.map((column, index) => {
    const [before, after] = around(column, index);
    return { before, after, text: cellWriter(column, rows, write) };
  });
  let bytes = Buffer.allocUnsafeSlow(4 * rows.length);
  let end = 0;
  for (let row = 0; row < rows.length; row += words) {
    let line = "";
    for (const { before, text, after } of cells) line += before + text(row) + after;
    line += lineEnd;
    // Lines go straight into bytes, so that they die young. UTF-8 takes at most three for a character.
    if (end + 3 * line.length > bytes.length)
      bytes = Buffer.concat([bytes], 2 * bytes.length + 3 * line.length);
    end += bytes.write(line, end);
  }
  return { bytes: new Uint8Array(bytes.subarray(0, end)), threadMs: elapsed() };
}

export function encodeCsv(batch: Batch): EncodedText {
  return encodeLines(batch, csvCell, (_, index) => [index === 0 ? "" : ",", ""], "\n");
}

export function encodeNdjson(batch: Batch): EncodedText {
  const around = (column: Column, index: number): [string, string] => {
    const key = `${index === 0 ? "{" : ","}"${column.name}":`;
    return "size" in column ? [`${key}[`, "]"] : [key, ""];
  };
  return encodeLines(batch, (value) => JSON.stringify(value), around, "}\n");
}
