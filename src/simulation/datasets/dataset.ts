// Games are played into rows on the pool, gathered here into batches, and encoded on the pool again.
import { setMaxListeners } from "node:events";
import type { Table } from "../../sdk/table.js";
import { replayOpening } from "../runs/opening-replay.js";
import { planRun } from "../runs/plan.js";
import type { Shard } from "../runs/shard-task.js";
import { inShards, shardPlayer } from "../runs/shards.js";
import { emptyTally, mergeTallies, type Tally } from "../runs/tally.js";
import type { Pool, Task } from "../threads/pool.js";
import { type Batch, type RowKind, valuesInRow } from "./columns.js";
import { type DatasetSettings, describeDataset } from "./description.js";
import type { DatasetShape } from "./formats.js";
import type { EncodedGroup, Footer } from "./parquet.js";
import { decisionRows, gameRows, type PlayedRows } from "./rows.js";
import { csvHeader, type EncodedText } from "./text.js";

const FOLDER = "simulation/datasets";
const PLAY_ROWS: Record<RowKind, Task<Shard, PlayedRows>> = {
  games: { module: `${FOLDER}/rows.js`, name: "gameRows" },
  decisions: { module: `${FOLDER}/rows.js`, name: "decisionRows" },
};
const ENCODE_TEXT: Record<"csv" | "ndjson", Task<Batch, EncodedText>> = {
  csv: { module: `${FOLDER}/text.js`, name: "encodeCsv" },
  ndjson: { module: `${FOLDER}/text.js`, name: "encodeNdjson" },
};
const ENCODE_ROW_GROUP: Task<Batch, EncodedGroup> = {
  module: `${FOLDER}/parquet.js`,
  name: "encodeRowGroup",
};
const ENCODE_FOOTER: Task<Footer, Uint8Array> = { module: `${FOLDER}/parquet.js`, name: "encodeFooter" };

/** These bound the memory of an export. A shard's holds even if every game runs to its greatest length. */
const MAX_SHARD_WORDS = 1 << 21;
const MAX_SHARD_GAMES = 1 << 15;
const TEXT_BATCH_VALUES = 1 << 18;
const ROW_GROUP_WORDS = 1 << 21;
const MAX_GROUP_ROWS = 1 << 16;

export interface Dataset extends DatasetShape {
  table: Table;
  settings: DatasetSettings;
  pool: Pool;
  signal?: AbortSignal | undefined;
  /** Told of the first n games as n grows, before their rows are given. It may throw to stop the export. */
  onTally(tally: Tally): void;
}

async function* playRows(dataset: Dataset, words: number): AsyncGenerator<Int32Array> {
  const { table, settings, pool, rows, signal } = dataset;
  const plan = planRun(table, settings, await replayOpening(table, settings.opening));
  const wordsInGame = words * (rows === "games" ? 1 : table.machine.layout.maxDecisions);
  let tally = emptyTally();
  for await (const shard of inShards({
    first: 0,
    end: settings.games,
    threads: plan.agents ? pool : pool.threads,
    maxShard: Math.min(MAX_SHARD_GAMES, Math.ceil(MAX_SHARD_WORDS / wordsInGame)),
    signal,
    play: shardPlayer(pool, plan, PLAY_ROWS[rows], rows === "games" ? gameRows : decisionRows),
  })) {
    tally = mergeTallies(tally, shard.tally);
    dataset.onTally(tally);
    yield shard.rows;
  }
}

/** Pieces of `size` words. Without `waitsUntilFull` they may be smaller, so that a slow run's rows still flow. */
async function* regroup(
  shards: AsyncIterable<Int32Array>,
  size: number,
  waitsUntilFull: boolean,
): AsyncGenerator<Int32Array> {
  const piece = new Int32Array(size);
  let filled = 0;
  for await (const shard of shards) {
    for (let taken = 0; taken < shard.length; ) {
      const part = shard.subarray(taken, taken + size - filled);
      piece.set(part, filled);
      taken += part.length;
      filled += part.length;
      if (waitsUntilFull && filled < size) continue;
      yield piece.slice(0, filled);
      filled = 0;
    }
  }
  if (filled > 0) yield piece.slice(0, filled);
}

/** Keeps each thread at work on one input, and yields the outputs in order. */
async function* onThreads<Input, Output>(
  inputs: AsyncIterable<Input>,
  { pool, signal }: Dataset,
  work: (input: Input, signal: AbortSignal) => Promise<Output>,
): AsyncGenerator<Output> {
  const stop = new AbortController();
  const either = signal ? AbortSignal.any([signal, stop.signal]) : stop.signal;
  setMaxListeners(pool.threads + 1, either);
  const pending: Promise<Output>[] = [];
  try {
    for await (const input of inputs) {
      const output = work(input, either);
      // A failure is thrown when its turn comes.
      output.catch(() => undefined);
      pending.push(output);
      if (pending.length >= pool.threads) yield* pending.splice(0, 1);
    }
    yield* pending;
  } finally {
    stop.abort();
  }
}

/** The bytes of a dataset, the same on any number of threads. Games are played only as fast as they are read. */
export async function* datasetBytes(dataset: Dataset): AsyncGenerator<Uint8Array> {
  const { pool, format } = dataset;
  const { metadata, ...layout } = describeDataset(dataset.table, dataset.settings, dataset.rows);
  const isParquet = format === "parquet";
  const batchRows = isParquet
    ? Math.min(MAX_GROUP_ROWS, Math.ceil(ROW_GROUP_WORDS / layout.words))
    : Math.ceil(TEXT_BATCH_VALUES / valuesInRow(layout));
  const batches = regroup(playRows(dataset, layout.words), batchRows * layout.words, isParquet);
  const encoded = <Output>(task: Task<Batch, Output>): AsyncGenerator<Output> =>
    onThreads(batches, dataset, (rows, signal) => pool.run(task, { ...layout, rows }, signal));

  if (!isParquet) {
    if (format === "csv") yield Buffer.from(csvHeader(layout.columns));
    for await (const { bytes } of encoded(ENCODE_TEXT[format])) yield bytes;
    return;
  }
  yield Buffer.from("PAR1");
  const groups: Footer["groups"] = [];
  for await (const { bytes, entry } of encoded(ENCODE_ROW_GROUP)) {
    groups.push({ entry, length: bytes.length });
    yield bytes;
  }
  yield await pool.run(ENCODE_FOOTER, { columns: layout.columns, groups, metadata }, dataset.signal);
}
