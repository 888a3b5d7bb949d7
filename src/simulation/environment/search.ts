// The host's side of assembly/core/network-search.ts.
import * as z from "zod";
import { itemAt, type Kernel } from "../../engine/kernel.js";
import { checkSeed, seedWords } from "../../engine/seeds.js";
import { badInput, limitExceeded } from "../../errors.js";
import { MAX_SIMULATIONS } from "../bots/network-bot.js";
import { gamesSchema, MAX_BATCH_BYTES } from "./options.js";
import { type Leaves, type NetworkShape, Questions } from "./questions.js";

const MAX_CONSIDERED = 512;
/** A small batch asks about so many leaves at once, at most. A larger one asks about as many as it has games. */
const LEAST_ROWS = 1024;
/** As in assembly/core/gumbel-node.ts. */
const NODE_BYTES = 32;
const BRANCH_BYTES = 16;

export const searchSchema = z.strictObject({
  /** For each game. 32 by default. */
  simulations: z.int().min(1).max(MAX_SIMULATIONS).nullish(),
  /** How many first actions are sampled to share the simulations. 16 by default. */
  considered: z.int().min(1).max(MAX_CONSIDERED).nullish(),
  /** The scale of the Gumbel noise: 1, the default, to explore, and 0 to play the best. */
  noise: z.number().min(0).max(100).nullish(),
  /** How far values outweigh the network's logits. 0.1 by default. */
  valueScale: z.number().min(0).max(100).nullish(),
  /** By default the search draws on the stream of the side to act, as a bot does. */
  seed: z.string().nullish(),
  games: gamesSchema,
});
export type SearchOptions = z.infer<typeof searchSchema>;

/** A network's answer, with a row for each leaf. */
export interface LeafEvaluation {
  /** `actionCount` in each row. Those of masked-out actions are ignored. */
  logits: ArrayLike<number>;
  /** The result that the side to act expects, from -1 to 1. */
  values: ArrayLike<number>;
}

/** A row for each game of the batch. One that was not searched has the action -1, and zeros. */
export interface SearchResult {
  actions: Int32Array;
  /** What the side to act expects from the improved policy. */
  values: Float32Array;
  /** The improved policy, to train on: `actionCount` probabilities in each row. */
  policies: Float32Array;
  /** Each action's mean value. For a legal one that was not tried, it is an estimate of the position's. */
  actionValues: Float32Array;
  visits: Int32Array;
}

/** Yields leaves, takes their evaluation through `next`, and returns the result. */
export type Search = Generator<Leaves, SearchResult, LeafEvaluation>;

/** The games of a batch that its kernel has been told to work on. */
export interface Searched {
  kernel: Kernel;
  games: number;
  chosen: number;
  /** The width of the batch's masks. */
  actionCount: number;
}

export function mostGamesInASearch(simulations: number, actionCount: number): number {
  return Math.floor(MAX_BATCH_BYTES / (NODE_BYTES + BRANCH_BYTES * actionCount) / (simulations + 1));
}

function checkEvaluation(evaluation: LeafEvaluation, rows: number, actionCount: number): void {
  if (evaluation?.logits?.length !== rows * actionCount)
    throw badInput("logits", `give ${actionCount} for each of ${rows} leaves, in one flat array`);
  if (evaluation.values?.length !== rows) throw badInput("values", `give one for each of ${rows} leaves`);
}

/** `checkUnchanged` throws if the batch was used otherwise while the network was thinking. */
export function* searchGames(
  { kernel, games, chosen, actionCount }: Searched,
  shape: NetworkShape,
  options: SearchOptions,
  checkUnchanged: () => void = () => undefined,
): Search {
  const simulations = options.simulations ?? 32;
  const most = mostGamesInASearch(simulations, actionCount);
  if (chosen > most)
    throw limitExceeded("simulations", `simulations: ${simulations} leave room for ${most} games at a time.`);
  const questions = new Questions(kernel, shape, Math.max(chosen, LEAST_ROWS));
  if (options.seed != null) kernel.seedResampling(...seedWords(checkSeed(options.seed)));
  const layout = kernel.beginNetworkSearch({
    simulations,
    considered: options.considered ?? 16,
    noise: options.noise ?? 1,
    valueScale: options.valueScale ?? 0.1,
    isSeeded: options.seed != null,
  });
  for (let rows = kernel.gatherLeaves(); rows > 0; rows = kernel.gatherLeaves()) {
    const leaves = questions.leaves(rows);
    const evaluation = yield leaves;
    checkUnchanged();
    checkEvaluation(evaluation, rows, shape.actionCount);
    questions.setEvaluation(evaluation.logits, evaluation.values);
    const row = kernel.absorbAnswers();
    if (row < 0) continue;
    const leaf = `leaf ${row}, of game ${itemAt(leaves.games, row)}`;
    throw badInput("network", `it gave a logit that is NaN, or a value that is not finite, for ${leaf}`);
  }
  const { buffer } = kernel.memory;
  return {
    actions: new Int32Array(buffer, layout.actions, games).slice(),
    values: new Float32Array(buffer, layout.values, games).slice(),
    policies: new Float32Array(buffer, layout.policies, games * actionCount).slice(),
    actionValues: new Float32Array(buffer, layout.actionValues, games * actionCount).slice(),
    visits: new Int32Array(buffer, layout.visits, games * actionCount).slice(),
  };
}
