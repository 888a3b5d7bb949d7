// Pool threads encode row groups apart from each other. The file is those, end to end, and a footer that lists them.
import { deserialize, serialize } from "node:v8";
import { ByteWriter, type ColumnSource, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import { itemAt } from "../../engine/kernel.js";
import { startStopwatch, type Timed } from "../work/stopwatch.js";
import type { Batch, Column } from "./columns.js";
import { type RowGroup, writeListChunk } from "./parquet-lists.js";

/** A writer starts with "PAR1", which the file has only once at its head. */
const MAGIC_BYTES = 4;

export interface EncodedGroup extends Timed {
  bytes: Uint8Array;
  /**
   * Its RowGroup, as if it were the file's first, serialised until the footer needs it. It is text because small
   * buffers that are kept so long split the free space left by large ones, and memory then grows with the run.
   */
  entry: string;
}

const TEXT = { type: "BYTE_ARRAY", converted_type: "UTF8" } as const;

function elementsOf(column: Column): SchemaElement[] {
  const field = { name: column.name, repetition_type: "REQUIRED" } as const;
  if (column.kind === "label") return [{ ...field, ...TEXT, repetition_type: "OPTIONAL" }];
  if (column.kind === "constant" && typeof column.value === "string") return [{ ...field, ...TEXT }];
  if (!("size" in column)) return [{ ...field, type: "INT32" }];
  return [
    { ...field, converted_type: "LIST", num_children: 1 },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    { name: "element", repetition_type: "REQUIRED", type: column.kind === "bits" ? "BOOLEAN" : "FLOAT" },
  ];
}

function schemaOf(columns: readonly Column[]): SchemaElement[] {
  return [{ name: "root", num_children: columns.length }, ...columns.flatMap(elementsOf)];
}

function valuesOf(column: Column, { rows, words }: Batch): ColumnSource["data"] {
  const count = rows.length / words;
  if (column.kind === "constant") return new Array(count).fill(column.value);
  const numbers = new Int32Array(count).map((_, row) => rows[row * words + column.at] ?? 0);
  return column.kind === "label" ? Array.from(numbers, (number) => column.labels[number] ?? null) : numbers;
}

export function encodeRowGroup(batch: Batch): EncodedGroup {
  const elapsed = startStopwatch();
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema: schemaOf(batch.columns) });
  const count = batch.rows.length / batch.words;
  const columns = batch.columns.map((column) => {
    if ("size" in column) return writeListChunk(writer, column, batch);
    const { name } = column;
    // Rows are in game order, so only that column's range lets a reader skip groups.
    const source = { name, data: valuesOf(column, batch), offsetIndex: false, statistics: name === "game" };
    parquet.write({ columnData: [source], rowGroupSize: count, pageSize: 0 });
    return itemAt(parquet.row_groups.pop()?.columns ?? [], 0);
  });
  const group: RowGroup = {
    columns,
    num_rows: BigInt(count),
    total_byte_size: columns.reduce(
      (total, chunk) => total + (chunk.meta_data?.total_uncompressed_size ?? 0n),
      0n,
    ),
    total_compressed_size: BigInt(writer.offset - MAGIC_BYTES),
  };
  return {
    bytes: writer.getBytes().slice(MAGIC_BYTES),
    entry: serialize(group).toString("latin1"),
    threadMs: elapsed(),
  };
}

export interface Footer {
  columns: readonly Column[];
  /** For each group in order, its entry and the bytes that it takes. */
  groups: { entry: string; length: number }[];
  metadata: string;
}

export function encodeFooter({ columns, groups, metadata }: Footer): Uint8Array {
  const writer = new ByteWriter();
  const kvMetadata = [{ key: "sandtable", value: metadata }];
  const parquet = new ParquetWriter({ writer, schema: schemaOf(columns), kvMetadata });
  let shift = 0n;
  for (const { entry, length } of groups) {
    const group: RowGroup = deserialize(Buffer.from(entry, "latin1"));
    for (const chunk of group.columns) {
      chunk.file_offset += shift;
      const offsets = chunk.meta_data;
      if (offsets) offsets.data_page_offset += shift;
      if (offsets?.dictionary_page_offset !== undefined) offsets.dictionary_page_offset += shift;
    }
    parquet.row_groups.push(group);
    parquet.num_rows += group.num_rows;
    shift += BigInt(length);
  }
  parquet.finish();
  return writer.getBytes().slice(MAGIC_BYTES);
}
