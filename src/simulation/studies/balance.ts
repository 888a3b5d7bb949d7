import { openTable } from "../../catalogue/open-table.js";
import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { itemAt } from "../../engine/kernel.js";
import { SandtableError } from "../../errors.js";
import type { Interval } from "../../sdk/odds/intervals.js";
import type { Table } from "../../sdk/table.js";
import { type BotOptions, type Lineup, withBots } from "../bots/bot-sources.js";
import type { Plan } from "../runs/plan.js";
import { type ThreadOptions, withPool } from "../runs/simulate.js";
import { emptyTally, type Tally } from "../runs/tally.js";
import { tallyRun } from "../runs/tally-run.js";
import type { Pool } from "../threads/pool.js";
import { type Axis, type AxisInput, checkAxis } from "./axes.js";
import { firstSideScore, type Score, scoreOf } from "./score.js";
import { checkShare, checkStudy, FIRST_LOOK, type StudyInput } from "./sweep.js";
import { planVariant, variantOf } from "./variants.js";

/** Up to this many numbers are all tried. Among more, this many are, and then the crossings between them. */
const SCANNED = 21;
/**
 * Each value is looked at many times, and the best of many values is picked. Intervals that reach this many standard
 * errors each way still hold together, wherever play stopped, 95 times in 100.
 */
const ERRORS = 3.5;
/** A share on the very edge of the tolerance would never be settled, so play ends at this part of it. */
const FINEST = 1 / 8;
/** Where more of the games than this are drawn, a value makes no contest, however the rest fall. */
const MOST_DRAWS = 0.5;

export interface BalanceOptions extends ScenarioSource, Omit<StudyInput, "bots">, BotOptions, ThreadOptions {
  vary: AxisInput;
  /** Even means that the first side's share of the decided games is within this of one half; 0.02 by default. */
  tolerance?: number | undefined;
  onProgress?: ((valuesTried: number, atLeast: number) => void) | undefined;
}

/** Unless most games were drawn, `decidedShareInterval` lies within the tolerance, outside it, or across its edge. */
export type Verdict = "EVEN" | "UNEVEN" | "UNCLEAR" | "MOSTLY_DRAWN";

const BEST_FIRST = ["EVEN", "UNCLEAR", "UNEVEN"] as const;

export interface Trial extends Score {
  value: unknown;
  games: number;
  draws: number;
  /** The first side's wins, over the games that were not drawn; null if all were. */
  decidedShare: number | null;
  decidedShareInterval: Interval;
  verdict: Verdict;
}

export interface BalanceResult {
  seed: string;
  rulesVersion: number;
  /** The scores and shares are the first's. */
  sides: readonly string[];
  bots: readonly string[];
  field: string;
  tolerance: number;
  /** The first of EVEN, UNCLEAR, UNEVEN and MOSTLY_DRAWN that any value earned. */
  verdict: Verdict;
  /** The even value whose share is nearest to one half; null if none was found. */
  value: unknown;
  /** The trial of that value or, with none, the one nearest to one half; never one that was mostly drawn. */
  nearest: Trial | null;
  /** In the order of the values. */
  trials: Trial[];
  /** How many values were passed over: between two that went the same way, or after an even one was found. */
  untried: number;
}

const lean = ({ decidedShare }: Trial): number => (decidedShare ?? 0.5) - 0.5;

/** What some games say of a value, and whether more are needed. */
export function judge(tally: Tally, tolerance: number): Omit<Trial, "value"> & { isSettled: boolean } {
  const {
    games,
    draws,
    wins: [won = 0, lost = 0],
  } = tally;
  const decided = draws < games ? scoreOf([lost, won], ERRORS) : null;
  const { low, high } = decided?.scoreInterval ?? { low: 0, high: 1 };
  const [least, most] = [0.5 - tolerance, 0.5 + tolerance];
  const evenness = least <= low && high <= most ? "EVEN" : high < least || most < low ? "UNEVEN" : "UNCLEAR";
  const isDrawn = draws > MOST_DRAWS * games;
  const isSurelyDrawn = scoreOf([games - draws, draws], ERRORS).scoreInterval.low > MOST_DRAWS;
  return {
    games,
    draws,
    ...firstSideScore(tally, ERRORS),
    decidedShare: decided?.score ?? null,
    decidedShareInterval: { low, high },
    verdict: isDrawn ? "MOSTLY_DRAWN" : evenness,
    isSettled: isSurelyDrawn || evenness !== "UNCLEAR" || (high - low) / 2 <= FINEST * tolerance,
  };
}

async function measure(
  pool: Pool,
  plan: Plan,
  { maxGames, tolerance, signal }: { maxGames: number; tolerance: number; signal: AbortSignal | undefined },
): Promise<Omit<Trial, "value">> {
  let tally = emptyTally();
  for (let look = FIRST_LOOK; ; look *= 2) {
    for await (const latest of tallyRun(pool, plan, Math.min(look, maxGames), tally, signal)) tally = latest;
    const { isSettled, ...trial } = judge(tally, tolerance);
    if (isSettled || look >= maxGames) return trial;
  }
}

/** A value that the user names must be valid. Of a parameter's whole range, those that the scenario allows. */
function candidatesOf(table: Table, input: AxisInput): Axis {
  const { field, values } = checkAxis(table.ruleset, input);
  const isValid = (value: unknown): boolean => {
    try {
      variantOf(table, [{ field, value }]);
      return true;
    } catch (error) {
      if (input.values == null && error instanceof SandtableError) return false;
      throw error;
    }
  };
  const valid = values.filter(isValid);
  return {
    field,
    values: valid.every((value) => typeof value === "number") ? valid.toSorted((a, b) => a - b) : valid,
  };
}

/** Tries values by their index, and gives the trials in that order. */
export async function searchValues(
  values: readonly unknown[],
  tryValue: (value: unknown) => Promise<Trial>,
  onProgress: BalanceOptions["onProgress"],
): Promise<Trial[]> {
  const isScale = values.every((value) => typeof value === "number");
  const count = isScale ? Math.min(SCANNED, values.length) : values.length;
  const scanned = Array.from({ length: count }, (_, at) =>
    Math.round((at * (values.length - 1)) / (count - 1 || 1)),
  );
  const trials: (Trial | undefined)[] = [];
  let tried = 0;
  /** 1 or -1 for the favoured side, and 0 for neither. */
  const sideAt = async (index: number): Promise<number> => {
    if (!trials[index]) {
      trials[index] = await tryValue(values[index]);
      onProgress?.(++tried, Math.max(tried, count));
    }
    const trial = itemAt(trials, index);
    return trial.verdict === "MOSTLY_DRAWN" ? 0 : Math.sign(lean(trial));
  };
  const narrow = async (low: number, high: number): Promise<void> => {
    if (high - low < 2 || trials.some((trial) => trial?.verdict === "EVEN")) return;
    if ((await sideAt(low)) === (await sideAt(high))) return;
    const middle = (low + high) >> 1;
    await sideAt(middle);
    await narrow(low, middle);
    await narrow(middle, high);
  };
  for (const index of scanned) await sideAt(index);
  for (let at = 1; at < count; at++) await narrow(itemAt(scanned, at - 1), itemAt(scanned, at));
  return trials.filter((trial) => trial !== undefined);
}

/** Looks for the value of one field at which most games are decided, and neither side is favoured in them. */
export function balance(options: BalanceOptions): Promise<BalanceResult> {
  return withBots(options, "pool", (lineup) => balanceWith(options, lineup));
}

async function balanceWith(options: BalanceOptions, lineup: Lineup): Promise<BalanceResult> {
  const { agents, files } = lineup;
  const table = await openTable(options);
  const { games: maxGames, seed, bots } = checkStudy(table, { ...options, bots: lineup.bots }, agents);
  const tolerance = checkShare("tolerance", options.tolerance ?? 0.02);
  const { field, values } = candidatesOf(table, options.vary);
  const trials = await withPool({ ...options, files }, (pool) => {
    const tryValue = async (value: unknown): Promise<Trial> => {
      const plan = await planVariant(table, [{ field, value }], { seed, bots, agents });
      return { value, ...(await measure(pool, plan, { maxGames, tolerance, signal: options.signal })) };
    };
    return searchValues(values, tryValue, options.onProgress);
  });
  const ranked = trials
    .filter(({ verdict }) => verdict !== "MOSTLY_DRAWN")
    .toSorted((a, b) => Math.abs(lean(a)) - Math.abs(lean(b)));
  const even = ranked.find(({ verdict }) => verdict === "EVEN");
  return {
    seed,
    rulesVersion: table.ruleset.rulesVersion,
    sides: table.sides,
    bots,
    field,
    tolerance,
    verdict: BEST_FIRST.find((best) => trials.some(({ verdict }) => verdict === best)) ?? "MOSTLY_DRAWN",
    value: even ? even.value : null,
    nearest: even ?? ranked[0] ?? null,
    trials,
    untried: values.length - trials.length,
  };
}
