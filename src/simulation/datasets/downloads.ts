import { badInput, SandtableError } from "../../errors.js";
import { UNFINISHED } from "../../store/run-store.js";
import { parseBot } from "../bots/bots.js";
import type { SimulationRun } from "../runs/simulation-run.js";
import type { Tally } from "../runs/tally.js";
import type { Pool } from "../threads/pool.js";
import { ROW_KINDS } from "./columns.js";
import { datasetBytes } from "./dataset.js";
import { type DatasetShape, FORMATS } from "./formats.js";

export const DOWNLOAD_PATH = /^\/simulations\/([^/]+)\/(\w+)\.(\w+)$/;

export function downloadPath(id: string, { rows, format }: DatasetShape): string {
  return `/simulations/${id}/${rows}.${format}`;
}

export function readShape(kind: unknown, extension: unknown): DatasetShape {
  const rows = ROW_KINDS.find((known) => known === kind);
  const format = FORMATS.find((known) => known === extension);
  if (rows && format) return { rows, format };
  throw new SandtableError("NOT_FOUND", "There is no such file: use a Simulation's downloadUrl.");
}

/** The tally of the games that a run offers for download, or why it offers none. */
export function downloadable({ status, progress, settings }: SimulationRun): Tally | SandtableError {
  if (UNFINISHED.includes(status)) return badInput("simulation", "it has not ended: wait, or cancel it");
  if (!progress) return badInput("simulation", "it ended before any game was played");
  if (settings.bots.some((bot) => parseBot(bot).ms !== null))
    return badInput(
      "simulation",
      "a bot of this run thinks by the clock, so its games cannot be played again",
    );
  return progress;
}

/** A stored run keeps no rows: its games are played again, and must come out as they did. */
export function runBytes(
  run: SimulationRun,
  stored: Tally,
  shape: DatasetShape,
  pool: Pool,
  signal: AbortSignal,
  hidesOpening: boolean,
): AsyncGenerator<Uint8Array> {
  const onTally = ({ games, checksum }: Tally): void => {
    if (games === stored.games && checksum.join() !== stored.checksum.join())
      throw new Error(`The games of simulation ${run.id} no longer give its checksum`);
  };
  const settings = { ...run.settings, games: stored.games, hidesOpening };
  return datasetBytes({ ...shape, table: run.table, settings, pool, signal, onTally });
}
