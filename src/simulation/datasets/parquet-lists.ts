// hyparquet-writer takes a list apart one value at a time, which would be most of an export's work. Our lists
// have one length and no nulls, so their levels are a fixed pattern and their values can be copied in bulk.
// Its entry point has no way to write a ready-made page, so two functions come from the `src/` paths that it exports.
import { ByteWriter, type ParquetWriter } from "hyparquet-writer";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { snappyCompress } from "hyparquet-writer/src/snappy.js";
import type { Batch, Column } from "./columns.js";

export type RowGroup = ParquetWriter["row_groups"][number];
type ListColumn = Extract<Column, { size: number }>;

function floatBytes({ at, size }: ListColumn, { rows, words }: Batch): Uint8Array {
  const values = new Int32Array((rows.length / words) * size);
  for (let from = at, to = 0; to < values.length; from += words, to += size)
    values.set(rows.subarray(from, from + size), to);
  return new Uint8Array(values.buffer);
}

/** The rows' bits end to end, lowest first. A row's last word is zero beyond its size. */
function bitBytes({ at, size }: ListColumn, { rows, words }: Batch): Uint8Array {
  const bits = (rows.length / words) * size;
  const packed = new Int32Array(Math.ceil(bits / 32) + 1);
  for (let from = at, start = 0; start < bits; from += words, start += size) {
    const shift = start & 31;
    for (let word = 0, to = start >> 5; 32 * word < size; word++, to++) {
      const value = rows[from + word] ?? 0;
      packed[to] = (packed[to] ?? 0) | (value << shift);
      if (shift > 0) packed[to + 1] = value >>> (32 - shift);
    }
  }
  return new Uint8Array(packed.buffer, 0, Math.ceil(bits / 8));
}

function appendRun(levels: ByteWriter, level: number, length: number): void {
  if (length === 0) return;
  levels.appendVarInt(length << 1);
  levels.appendUint8(level);
}

/** Writes a list column as one page. */
export function writeListChunk(
  writer: ByteWriter,
  column: ListColumn,
  batch: Batch,
): RowGroup["columns"][number] {
  const count = batch.rows.length / batch.words;
  const levels = new ByteWriter();
  for (let row = 0; row < count; row++) {
    appendRun(levels, 0, 1);
    appendRun(levels, 1, column.size - 1);
  }
  const repetitionBytes = levels.offset;
  appendRun(levels, 1, count * column.size);
  const values = column.kind === "bits" ? bitBytes(column, batch) : floatBytes(column, batch);
  const compressed = snappyCompress(values);
  const start = writer.offset;
  writePageHeader(writer, {
    type: "DATA_PAGE_V2",
    uncompressed_page_size: levels.offset + values.length,
    compressed_page_size: levels.offset + compressed.length,
    data_page_header_v2: {
      num_values: count * column.size,
      num_nulls: 0,
      num_rows: count,
      encoding: "PLAIN",
      repetition_levels_byte_length: repetitionBytes,
      definition_levels_byte_length: levels.offset - repetitionBytes,
      is_compressed: true,
    },
  });
  writer.appendBytes(levels.getBytes());
  writer.appendBytes(compressed);
  return {
    file_offset: BigInt(start),
    meta_data: {
      type: column.kind === "bits" ? "BOOLEAN" : "FLOAT",
      encodings: ["RLE", "PLAIN"],
      path_in_schema: [column.name, "list", "element"],
      codec: "SNAPPY",
      num_values: BigInt(count * column.size),
      total_compressed_size: BigInt(writer.offset - start),
      total_uncompressed_size: BigInt(writer.offset - start - compressed.length + values.length),
      data_page_offset: BigInt(start),
    },
  };
}
