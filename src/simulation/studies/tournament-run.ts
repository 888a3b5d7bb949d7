// Tournaments between built-in bots, which a server may run: nothing here loads a user's code.
import { checkSeed, randomSeed } from "../../engine/seeds.js";
import { badInput, checkInteger } from "../../errors.js";
import type { Step } from "../../sdk/steps.js";
import type { Table } from "../../sdk/table.js";
import { botInFull } from "../bots/bots.js";
import { replayOpening } from "../runs/opening-replay.js";
import { planRun, type RunSettings } from "../runs/plan.js";
import type { RunKind } from "../runs/run.js";
import { inShards } from "../runs/shards.js";
import type { Task } from "../threads/pool.js";
import type { Timed } from "../work/stopwatch.js";
import { checkEntries, readEntry } from "./entries.js";
import { matchesOf, mergeScores, pairingsOf, type RoundRobinShard, type Scores } from "./round-robin.js";

export const DEFAULT_PAIRING_GAMES = 200;
export const MAX_PAIRING_GAMES = 1_000_000;

const SCORE_ROUND_ROBIN: Task<RoundRobinShard, Scores & Timed> = {
  module: "simulation/studies/round-robin.js",
  name: "scoreRoundRobin",
};

export interface PairingOptions {
  /** For each pairing, half on each side; 200 by default. */
  games?: number | null | undefined;
  seed?: string | null | undefined;
}

/** `games` counts those of every pairing, and `bots` has one for each entrant. */
export interface TournamentSettings extends RunSettings {
  names: string[];
  /** The moves that lead to the position from which every game starts. */
  opening: Step[];
}

export function checkPairings(options: PairingOptions): { gamesPerPairing: number; seed: string } {
  const games = checkInteger("games", options.games ?? DEFAULT_PAIRING_GAMES, 2, MAX_PAIRING_GAMES);
  if (games % 2 !== 0) throw badInput("games", "must be even, since each seed is played from both sides");
  return { gamesPerPairing: games, seed: checkSeed(options.seed ?? randomSeed()) };
}

export function checkBotTournament(
  table: Table,
  input: PairingOptions & { entrants: readonly string[] },
): Omit<TournamentSettings, "opening"> {
  const { gamesPerPairing, seed } = checkPairings(input);
  const entries = checkEntries(input.entrants, readEntry);
  return {
    games: gamesPerPairing * pairingsOf(entries.length).length,
    seed,
    bots: entries.map(({ text }) => text),
    botsInFull: entries.map(({ text }) => botInFull(text, table.ruleset)),
    names: entries.map(({ name }) => name),
  };
}

export const tournamentRuns: RunKind<TournamentSettings, Scores> = {
  name: "tournament",
  async *work({ table, settings, progress }, pool, signal) {
    const plan = planRun(table, settings, await replayOpening(table, settings.opening));
    let scores = progress;
    for await (const { threadMs: _, ...shard } of inShards({
      first: scores?.seeds ?? 0,
      end: settings.games / matchesOf(plan.bots.length).length,
      threads: pool,
      signal,
      play: (first, count, stop) =>
        pool.run(SCORE_ROUND_ROBIN, { plan, bots: plan.bots, first, count }, stop),
      threadMs: ({ threadMs }) => threadMs,
    })) {
      scores = mergeScores(scores, shard);
      yield scores;
    }
  },
};
