import * as z from "zod";
import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { badInput, quote, SandtableError } from "../../errors.js";
import { ENCODINGS, type Encoding, type ObservationSpec } from "../../sdk/observations.js";
import { readInput } from "../../sdk/scenarios/input.js";
import { indexOfWord } from "../../sdk/scenarios/words.js";
import type { Table } from "../../sdk/table.js";
import { type Bot, parseBot } from "../bots/bots.js";
import { MAX_THREADS } from "../threads/pool.js";

export const MAX_BATCH_GAMES = 65_536;
export const MAX_SCENARIOS = 20_000;
export const MAX_BATCH_BYTES = 512 * 2 ** 20;
const MAX_CREW_BYTES = 4 * 2 ** 30;
const MAX_STEPS = 2 ** 31 - 1;

/** In the order of the kernel's AutoReset. */
export const AUTO_RESETS = ["same-step", "next-step", "disabled"] as const;

export interface EnvironmentOptions extends ScenarioSource {
  /** In place of one scenario: ids, sets such as dogfight/training, and texts, of one ruleset. Each game draws one. */
  scenarios?: readonly string[] | null | undefined;
  /** `entities` by default with `scenarios`, and otherwise `flat`. */
  encoding?: Encoding | null | undefined;
  /** Each step gives its `losses` and `points`. */
  scores?: boolean | null | undefined;
  /** Each step gives its `trueStates`. */
  trueStates?: boolean | null | undefined;
  /** How many games are stepped together; 1 by default. */
  games?: number | null | undefined;
  /** How many threads share each step, the caller's among them; 1 by default. The results are the same. */
  threads?: number | null | undefined;
  /** Random by default. */
  seed?: string | null | undefined;
  /** A bot that plays the other side, which may be `onnx:FILE`. Without one, the caller plays every seat. */
  opponent?: string | null | undefined;
  /** The caller's side against an opponent; the scenario's first by default. */
  side?: string | null | undefined;
  /** The caller and the opponent change sides from each game to the next. */
  alternateSides?: boolean | null | undefined;
  /** A game still going after so many of the caller's steps is truncated. */
  maxSteps?: number | null | undefined;
  /** When a game that has ended gives way to the next; `same-step` by default. */
  autoReset?: (typeof AUTO_RESETS)[number] | null | undefined;
}

const optionsSchema = z.strictObject({
  scenario: z.string().nullish(),
  scenarioText: z.string().nullish(),
  scenarios: z.array(z.string()).min(1).max(MAX_SCENARIOS).nullish(),
  encoding: z.enum(ENCODINGS).nullish(),
  scores: z.boolean().nullish(),
  trueStates: z.boolean().nullish(),
  games: z.int().min(1).max(MAX_BATCH_GAMES).nullish(),
  threads: z.int().min(1).max(MAX_THREADS).nullish(),
  seed: z.string().nullish(),
  opponent: z.string().nullish(),
  side: z.string().nullish(),
  alternateSides: z.boolean().nullish(),
  maxSteps: z.int().min(1).max(MAX_STEPS).nullish(),
  autoReset: z.enum(AUTO_RESETS).nullish(),
});

export function checkEnvironmentOptions(options: unknown): EnvironmentOptions {
  return readInput("options", optionsSchema, options);
}

export const gamesSchema = z.array(z.number()).readonly().nullish();

export const resetSchema = z.strictObject({
  seed: z
    .union([z.string(), z.array(z.string().nullable()).readonly()], "must be text, or a list of texts")
    .nullish(),
  games: gamesSchema,
});
export const stepSchema = z.strictObject({ games: gamesSchema });
export const restoreSchema = z.strictObject({ games: gamesSchema, resample: z.string().nullish() });

export type ResetOptions = z.infer<typeof resetSchema>;
export type StepOptions = z.infer<typeof stepSchema>;
export type RestoreOptions = z.infer<typeof restoreSchema>;

/** A whole step runs inside the kernel, which has no clock. */
export function parseUntimedBot(field: string, text: string, { ruleset }: Table): Bot {
  const bot = parseBot(text, ruleset);
  if (bot.ms !== null) throw badInput(field, "give mcts a budget in iterations here, not in ms");
  return bot;
}

function botSidesOf(
  tables: readonly Table[],
  { opponent, side, alternateSides }: EnvironmentOptions,
): number {
  if (opponent == null) {
    if (side == null && !alternateSides) return 0;
    throw badInput("opponent", "name a bot to play the other side; without one, you play every seat");
  }
  const places = tables.map(({ sides }) => {
    const place = side == null ? 0 : indexOfWord(side, sides);
    if (place < 0) throw badInput("side", `must be one of ${sides.join(", ")}, not ${quote(side)}`);
    return place;
  });
  const [own = 0] = places;
  if (places.includes(1 - own))
    throw badInput(
      "side",
      `${quote(side)} is the first side of some of the scenarios, and the second of others`,
    );
  return 1 << (1 - own);
}

/** What the options, and the sizes of the scenarios, decide of the kernel's BatchOptions. */
export function batchOptions(tables: readonly Table[], spec: ObservationSpec, options: EnvironmentOptions) {
  const positionBytes = tables.reduce((most, { machine }) => Math.max(most, machine.layout.positionBytes), 0);
  const count = options.games ?? 1;
  const observationBytes = (options.trueStates ? 12 : 8) * spec.size;
  // Each thread lays out the whole batch.
  const threads = threadsOf(options);
  const room = Math.min(MAX_BATCH_BYTES, MAX_CREW_BYTES / threads);
  const most = Math.floor(room / (positionBytes + observationBytes + spec.actionCount));
  if (count > most) {
    throw new SandtableError(
      "LIMIT_EXCEEDED",
      `games: a batch of this scenario holds at most ${most} games${threads > 1 ? ` on ${threads} threads` : ""}.`,
    );
  }
  return {
    count,
    botSides: botSidesOf(tables, options),
    alternatesSides: options.alternateSides ?? false,
    maxSteps: options.maxSteps ?? MAX_STEPS,
    autoReset: AUTO_RESETS.indexOf(options.autoReset ?? "same-step"),
    listsScenarios: options.scenarios != null,
    hasScores: options.scores ?? false,
    hasTrueStates: options.trueStates ?? false,
    observationSize: spec.size,
    actionCount: spec.actionCount,
    positionBytes,
    scenarioCount: tables.length,
  };
}

/** No thread is left without a game. */
export function threadsOf({ threads, games }: EnvironmentOptions): number {
  return Math.min(threads ?? 1, games ?? 1);
}
