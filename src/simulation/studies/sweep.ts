import { openTable } from "../../catalogue/open-table.js";
import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { itemAt } from "../../engine/kernel.js";
import { badInput, checkInteger, quote, SandtableError } from "../../errors.js";
import { Z_95 } from "../../sdk/odds/intervals.js";
import type { Table } from "../../sdk/table.js";
import type { Agents } from "../bots/agents.js";
import { type BotOptions, type Lineup, withBots } from "../bots/bot-sources.js";
import { checkRunOptions, MAX_GAMES, type RunOptions, type RunSettings } from "../runs/plan.js";
import type { RunKind } from "../runs/run.js";
import { type ThreadOptions, withPool } from "../runs/simulate.js";
import { type SimulationSummary, summarise } from "../runs/summary.js";
import { emptyTally, type Tally } from "../runs/tally.js";
import { tallyRun } from "../runs/tally-run.js";
import type { Pool } from "../threads/pool.js";
import { type Axis, type AxisInput, checkAxis, pathOf } from "./axes.js";
import { firstSideScore, type Score } from "./score.js";
import { planVariant, type Setting, variantOf } from "./variants.js";

export const MAX_AXES = 4;
export const MAX_CELLS = 400;
export const DEFAULT_PRECISION = 0.01;
export const DEFAULT_MAX_GAMES = 1_000_000;
/** No cell is judged on fewer games. */
export const FIRST_LOOK = 200;
/** A look plans at most this many times the games so far, since a small sample misjudges the variance. */
const MAX_GROWTH = 8;
/** A look plans a little more than seems needed, so that it is usually the last. */
const SLACK = 1.02;

export interface StudyInput extends Omit<RunOptions, "games"> {
  /** The most games for one cell; 1,000,000 by default. */
  maxGames?: number | null | undefined;
}

export interface SweepInput extends StudyInput {
  vary: readonly AxisInput[];
  /** A cell stops once the first side's score is known to within this, at 95%; 0.01 by default. */
  precision?: number | null | undefined;
}

export interface SweepOptions extends ScenarioSource, Omit<SweepInput, "bots">, BotOptions, ThreadOptions {
  onProgress?: ((cellsDone: number, cells: number) => void) | undefined;
}

/** `games` is the most that the whole sweep can take, which is what a server charges for it. */
export interface SweepSettings extends RunSettings {
  axes: Axis[];
  precision: number;
  maxGames: number;
}

export interface SweepProgress {
  finished: Tally[];
  /** The cell in play, and the number of games at which it is next judged. */
  current: { tally: Tally; look: number } | null;
}

/** The score is the first side's. */
export interface Cell extends Score {
  /** One for each axis. */
  values: unknown[];
  /** False if it ran out of games first. */
  isPrecise: boolean;
  summary: SimulationSummary;
}

export interface SweepResult {
  scenario: string;
  seed: string;
  rulesVersion: number;
  sides: readonly string[];
  bots: readonly string[];
  precision: number;
  axes: Axis[];
  /** The last axis changes fastest. */
  cells: Cell[];
}

export function checkShare(field: string, value: unknown): number {
  if (typeof value === "number" && value >= 0.0001 && value < 0.5) return value;
  throw badInput(field, `must be at least 0.0001 and below 0.5 (0.01 is one point), not ${quote(value)}`);
}

export function checkStudy(table: Table, input: StudyInput, agents?: Agents): RunSettings {
  const games = checkInteger("maxGames", input.maxGames ?? DEFAULT_MAX_GAMES, 1, MAX_GAMES);
  return checkRunOptions(table, { ...input, games }, agents);
}

export function cellCount(axes: readonly Axis[]): number {
  return axes.reduce((cells, { values }) => cells * values.length, 1);
}

function gridOf(axes: readonly Axis[]): Setting[][] {
  return axes.reduce<Setting[][]>(
    (cells, { field, values }) => cells.flatMap((cell) => values.map((value) => [...cell, { field, value }])),
    [[]],
  );
}

/** Checks every cell's scenario, so that a sweep never fails hours in. */
export function checkSweep(table: Table, input: SweepInput, agents?: Agents): SweepSettings {
  const run = checkStudy(table, input, agents);
  const precision = checkShare("precision", input.precision ?? DEFAULT_PRECISION);
  if (!Array.isArray(input.vary) || input.vary.length === 0 || input.vary.length > MAX_AXES)
    throw badInput("vary", `give from 1 to ${MAX_AXES} fields`);
  const axes = input.vary.map((axis) => checkAxis(table.ruleset, axis));
  if (new Set(axes.map(({ field }) => pathOf(table.ruleset, field).join("."))).size < axes.length)
    throw badInput("vary", "a field is given twice");
  if (cellCount(axes) > MAX_CELLS) {
    const message = `vary: a sweep has at most ${MAX_CELLS} cells, and this one has ${cellCount(axes)}.`;
    throw new SandtableError("LIMIT_EXCEEDED", message);
  }
  for (const cell of gridOf(axes)) variantOf(table, cell);
  // No result varies more than a fair coin's.
  const enough = Math.max(FIRST_LOOK, Math.ceil(SLACK * (Z_95 / (2 * precision)) ** 2));
  const games = cellCount(axes) * Math.min(run.games, enough);
  return { ...run, games, maxGames: run.games, axes, precision };
}

/** It depends on the first n games alone, so threads and restarts cannot change where a cell stops. */
export function nextLook(tally: Tally, { precision, maxGames }: SweepSettings): number {
  const shortfall = (firstSideScore(tally).margin / precision) ** 2;
  if (shortfall <= 1) return tally.games;
  return Math.min(maxGames, Math.ceil(tally.games * Math.min(SLACK * shortfall, MAX_GROWTH)));
}

async function* playSweep(
  { table, settings, progress }: { table: Table; settings: SweepSettings; progress: SweepProgress | null },
  pool: Pool,
  signal?: AbortSignal,
): AsyncGenerator<SweepProgress> {
  let { finished, current } = progress ?? { finished: [], current: null };
  for (const cell of gridOf(settings.axes).slice(finished.length)) {
    const plan = await planVariant(table, cell, settings);
    let { tally, look } = current ?? { tally: emptyTally(), look: Math.min(FIRST_LOOK, settings.maxGames) };
    do {
      for await (tally of tallyRun(pool, plan, look, tally, signal))
        yield { finished, current: { tally, look } };
      look = nextLook(tally, settings);
    } while (look > tally.games);
    finished = [...finished, tally];
    current = null;
    yield { finished, current };
  }
}

export const sweepRuns: RunKind<SweepSettings, SweepProgress> = { name: "sweep", work: playSweep };

/** With the cells that have finished. */
export function sweepResult(
  table: Table,
  settings: SweepSettings,
  progress: SweepProgress | null,
): SweepResult {
  const { seed, bots, precision, axes } = settings;
  const grid = gridOf(axes);
  const cells = (progress?.finished ?? []).map((tally, index) => {
    const score = firstSideScore(tally);
    return {
      values: itemAt(grid, index).map(({ value }) => value),
      ...score,
      isPrecise: score.margin <= precision,
      summary: summarise(table, tally, settings),
    };
  });
  const { rulesVersion } = table.ruleset;
  return {
    scenario: table.scenario.name,
    seed,
    rulesVersion,
    sides: table.sides,
    bots,
    precision,
    axes,
    cells,
  };
}

/** Plays every combination of some fields' values on the same seeds, each until it is known precisely enough. */
export function sweep(options: SweepOptions): Promise<SweepResult> {
  return withBots(options, "pool", (lineup) => sweepWith(options, lineup));
}

async function sweepWith(options: SweepOptions, { bots, agents, files }: Lineup): Promise<SweepResult> {
  const table = await openTable(options);
  const settings = checkSweep(table, { ...options, bots }, agents);
  // A cell that an agent does not fit is refused before any is played.
  for (const cell of agents ? gridOf(settings.axes) : []) await planVariant(table, cell, settings);
  return withPool({ ...options, files }, async (pool) => {
    let progress: SweepProgress | null = null;
    for await (progress of playSweep({ table, settings, progress }, pool, options.signal))
      options.onProgress?.(progress.finished.length, cellCount(settings.axes));
    return sweepResult(table, settings, progress);
  });
}
