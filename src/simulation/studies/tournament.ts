import type { ScenarioSource } from "../../catalogue/scenarios.js";
import { itemAt } from "../../engine/kernel.js";
import type { Machine } from "../../engine/machine.js";
import { badInput, quote } from "../../errors.js";
import type { Entry } from "../bots/agent-files.js";
import { hasPolicy } from "../bots/agents.js";
import { isAgent, withEntries } from "../bots/bot-sources.js";
import { parseBot } from "../bots/bots.js";
import type { BotSource, PolicyOptions } from "../bots/policy.js";
import { type OpeningOptions, playOpening } from "../runs/opening.js";
import { type Plan, planRun } from "../runs/plan.js";
import { playRun } from "../runs/play-run.js";
import { openRun } from "../runs/sets.js";
import { inShards } from "../runs/shards.js";
import { type ThreadOptions, withPool } from "../runs/simulate.js";
import { OUTCOME } from "../runs/tally.js";
import type { Pool, Task } from "../threads/pool.js";
import { checkEntries, readEntry } from "./entries.js";
import {
  gamesIn,
  matchesOf,
  mergeScores,
  type RoundRobinShard,
  type Scores,
  scoresOf,
} from "./round-robin.js";
import { type TournamentTables, tablesOf } from "./standings.js";
import { checkPairings, type PairingOptions } from "./tournament-run.js";

const PLAY_ROUND_ROBIN: Task<RoundRobinShard, Int8Array> = {
  module: "simulation/studies/round-robin.js",
  name: "playRoundRobin",
};

/** A bot or a file, after `NAME=` if it is to have a name; or a policy of the caller's. */
export type EntrantSource = string | { name: string; policy: Exclude<BotSource, string> };

export interface TournamentOptions
  extends ScenarioSource,
    OpeningOptions,
    PairingOptions,
    PolicyOptions,
    ThreadOptions {
  entrants: readonly EntrantSource[];
  onProgress?: ((gamesDone: number, games: number) => void) | undefined;
}

export interface TournamentResult extends TournamentTables {
  seed: string;
  rulesVersion: number;
  gamesPerPairing: number;
}

function entryOf(entrant: EntrantSource): Entry {
  if (typeof entrant !== "string") return { name: entrant?.name, source: Object(entrant?.policy) };
  const { name, text } = readEntry(entrant);
  if (isAgent(text)) return { name, source: text };
  if (!/^(random|greedy|mcts)\s*(:|$)/i.test(text))
    throw badInput(
      "entrants",
      `${quote(text)} is not random, greedy, mcts, onnx:FILE, python:FILE, or a .js or .mjs file`,
    );
  parseBot(text);
  return { name, source: text };
}

/**
 * The plan's bots and agents are by entrant. Bots and networks meet on the pool. Policies play on this thread and in
 * one order, so that one with a memory repeats.
 */
async function roundRobin(
  machine: Machine,
  plan: Plan,
  seeds: number,
  { pool, signal, onProgress }: Pick<TournamentOptions, "signal" | "onProgress"> & { pool: Pool },
): Promise<Scores> {
  const agents = plan.bots.map((_, entrant) => plan.agents?.[entrant] ?? null);
  const bots = plan.bots.map((bot, entrant) => (hasPolicy([itemAt(agents, entrant)]) ? null : bot));
  const sent = {
    ...plan,
    agents: agents.map((agent) => (agent?.network ? { network: agent.network } : null)),
  };
  const matches = matchesOf(bots.length);
  const withPolicies = [...matches.entries()].filter(([, match]) => match.some((entrant) => !bots[entrant]));
  let scores = scoresOf(bots.length, new Int8Array());
  for await (const winners of inShards({
    first: 0,
    end: seeds,
    threads: pool,
    signal,
    play: (first, count, stop) => pool.run(PLAY_ROUND_ROBIN, { plan: sent, bots, first, count }, stop),
  })) {
    for (let at = 0, game = scores.seeds; withPolicies.length > 0 && at < winners.length; game++) {
      for (const [index, match] of withPolicies) {
        const seated = <Item>(items: readonly Item[]): Item[] =>
          match.map((entrant) => itemAt(items, entrant));
        await playRun(
          machine,
          { ...plan, bots: seated(plan.bots), agents: seated(agents) },
          game,
          1,
          (_, outcome) => {
            winners[at + index] = itemAt(outcome, OUTCOME.winner);
          },
        );
      }
      at += matches.length;
      onProgress?.((game + 1) * matches.length, seeds * matches.length);
    }
    scores = mergeScores(scores, scoresOf(bots.length, winners));
    onProgress?.(gamesIn(scores), seeds * matches.length);
  }
  return scores;
}

/** Every entrant meets every other on the same seeds, playing each seed once from each side. */
export async function tournament(options: TournamentOptions): Promise<TournamentResult> {
  const { table, set } = await openRun(options);
  const { gamesPerPairing, seed } = checkPairings(options);
  const start = playOpening(table, options.from).position;
  const entries = checkEntries(options.entrants, entryOf);
  const scores = await withEntries(
    entries,
    { ...options, role: "Entrant", place: "pool" },
    ({ bots, agents, files }) => {
      const plan = planRun(table, { seed, bots, agents, set }, start);
      return withPool({ ...options, files }, (pool) =>
        roundRobin(table.machine, plan, gamesPerPairing / 2, { ...options, pool }),
      );
    },
  );
  const tables = tablesOf(
    entries.map(({ name }) => name),
    scores,
  );
  return { seed, rulesVersion: table.ruleset.rulesVersion, gamesPerPairing, ...tables };
}
