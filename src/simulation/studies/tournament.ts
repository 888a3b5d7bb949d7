import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { checkInteger } from "../../errors.js";
import { parseBot } from "../bots/bots.js";
import { type OpeningOptions, playOpening } from "../runs/opening.js";
import { planRun } from "../runs/plan.js";
import { openRun } from "../runs/sets.js";
import { inShards } from "../runs/shards.js";
import { type ThreadOptions, withPool } from "../runs/simulate.js";
import type { Pool, Task } from "../threads/pool.js";
import { type Entrant, type EntrantSource, withEntrants } from "./entrants.js";
import { openPolicyGames, type Venue } from "./policy-games.js";
import { gamesIn, matchesOf, mergeScores, type RoundRobinShard, scoresOf } from "./round-robin.js";
import { type TournamentTables, tablesOf } from "./standings.js";
import { checkPairings, type PairingOptions } from "./tournament-run.js";

const MAX_TIMEOUT_SECONDS = 86_400;
const PLAY_ROUND_ROBIN: Task<RoundRobinShard, Int8Array> = {
  module: "simulation/studies/round-robin.js",
  name: "playRoundRobin",
};

export interface TournamentOptions extends ScenarioSource, OpeningOptions, PairingOptions, ThreadOptions {
  entrants: readonly EntrantSource[];
  /** The interpreter for `python:FILE`; `python`, or else `python3`, by default. */
  python?: string | undefined;
  /** How long to wait for a policy's answer, in seconds; 60 by default. */
  timeout?: number | undefined;
  onProgress?: ((gamesDone: number, games: number) => void) | undefined;
}

export interface TournamentResult extends TournamentTables {
  seed: string;
  rulesVersion: number;
  gamesPerPairing: number;
}

/** Bots meet on the pool. Policies play on this thread and in one order, so that one with a memory repeats. */
async function roundRobin(
  venue: Venue,
  seeds: number,
  entrants: readonly Entrant[],
  { pool, onProgress }: Pick<TournamentOptions, "onProgress"> & { pool: Pool },
): Promise<TournamentTables> {
  const { table, plan, signal } = venue;
  const bots = entrants.map((entrant) => ("bot" in entrant ? parseBot(entrant.bot, table.ruleset) : null));
  const matches = matchesOf(entrants.length);
  const withPolicies = [...matches.entries()].filter(([, match]) => match.some((entrant) => !bots[entrant]));
  const playHere = await openPolicyGames(venue, entrants);
  let scores = scoresOf(entrants.length, new Int8Array());
  for await (const winners of inShards({
    first: 0,
    end: seeds,
    threads: pool,
    signal,
    play: (first, count, stop) => pool.run(PLAY_ROUND_ROBIN, { plan, bots, first, count }, stop),
  })) {
    for (let at = 0, game = scores.seeds; withPolicies.length > 0 && at < winners.length; game++) {
      for (const [index, match] of withPolicies) winners[at + index] = await playHere(match, game);
      at += matches.length;
      onProgress?.((game + 1) * matches.length, seeds * matches.length);
    }
    scores = mergeScores(scores, scoresOf(entrants.length, winners));
    onProgress?.(gamesIn(scores), seeds * matches.length);
  }
  const names = entrants.map(({ name }) => name);
  return tablesOf(names, scores);
}

/** Every entrant meets every other on the same seeds, playing each seed once from each side. */
export async function tournament(options: TournamentOptions): Promise<TournamentResult> {
  const { table, set } = await openRun(options);
  const { gamesPerPairing, seed } = checkPairings(options);
  const venue = {
    table,
    plan: planRun(table, { seed, bots: [], set }, playOpening(table, options.from).position),
    timeoutMs: 1000 * checkInteger("timeout", options.timeout ?? 60, 1, MAX_TIMEOUT_SECONDS),
    signal: options.signal,
  };
  const tables = await withPool(options, (pool) =>
    withEntrants(options.entrants, options.python, (entrants) =>
      roundRobin(venue, gamesPerPairing / 2, entrants, { ...options, pool }),
    ),
  );
  return { seed, rulesVersion: table.ruleset.rulesVersion, gamesPerPairing, ...tables };
}
