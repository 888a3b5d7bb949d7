// A tournament is played seed by seed, every match on each, so that its scores are sums that merge exactly.
import { itemAt } from "../../engine/kernel.js";
import { DRAW } from "../../engine/machine.js";
import type { Bot } from "../bots/bots.js";
import type { Plan } from "../runs/plan.js";
import { playRun } from "../runs/play-run.js";
import { machineFor } from "../runs/shard-task.js";
import { OUTCOME, OUTCOME_VALUES } from "../runs/tally.js";
import { startStopwatch, type Timed } from "../work/stopwatch.js";

/** Two entrants, by their index. */
export type Pair = [first: number, second: number];

/** As the pairing's first entrant fared. */
export interface PairingScores {
  wins: number;
  draws: number;
  losses: number;
  /** Seeds by the half points that it took from their two games: 0 to 4. */
  halfPoints: number[];
}

/** Plain JSON. */
export interface Scores {
  seeds: number;
  /** In the order of `pairingsOf`. */
  pairings: PairingScores[];
  /** For any two entrants, the sum over the seeds of the product of their half points on that seed. */
  products: number[][];
}

export interface RoundRobinShard {
  /** Its own bots are not used, and its agents are by entrant. */
  plan: Plan;
  /** For each entrant; null for a policy, whose matches are left to the caller. */
  bots: readonly (Bot | null)[];
  first: number;
  count: number;
}

export function pairingsOf(entrants: number): Pair[] {
  const all = [...Array(entrants).keys()];
  return all.flatMap((first) => all.slice(first + 1).map((second): Pair => [first, second]));
}

/** Who takes each side: every pairing one way round, and then the other. */
export function matchesOf(entrants: number): Pair[] {
  return pairingsOf(entrants).flatMap((pair) => [pair, [pair[1], pair[0]]]);
}

export function gamesIn({ seeds, pairings }: Scores): number {
  return 2 * seeds * pairings.length;
}

function addAt(counts: number[], index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}

/** `winners` holds, seed after seed, the winning side of each match. */
export function scoresOf(entrants: number, winners: Int8Array): Scores {
  const pairs = pairingsOf(entrants);
  const pairings = pairs.map(() => ({ wins: 0, draws: 0, losses: 0, halfPoints: [0, 0, 0, 0, 0] }));
  const taken = new Array<number>(entrants);
  const products = Array.from(taken, () => new Array<number>(entrants).fill(0));
  for (let at = 0; at < winners.length; ) {
    taken.fill(0);
    for (const [index, [first, second]] of pairs.entries()) {
      const pairing = itemAt(pairings, index);
      let half = 0;
      for (let side = 0; side < 2; side++) {
        const winner = winners[at++];
        pairing[winner === side ? "wins" : winner === DRAW ? "draws" : "losses"]++;
        half += winner === side ? 2 : winner === DRAW ? 1 : 0;
      }
      addAt(pairing.halfPoints, half, 1);
      addAt(taken, first, half);
      addAt(taken, second, 4 - half);
    }
    for (const [one, row] of products.entries())
      for (let other = 0; other < entrants; other++)
        addAt(row, other, itemAt(taken, one) * itemAt(taken, other));
  }
  return { seeds: winners.length / (2 * pairs.length), pairings, products };
}

function sum(a: readonly number[], b: readonly number[]): number[] {
  return a.map((value, index) => value + itemAt(b, index));
}

export function mergeScores(a: Scores | null, b: Scores): Scores {
  if (!a) return b;
  return {
    seeds: a.seeds + b.seeds,
    pairings: a.pairings.map(({ wins, draws, losses, halfPoints }, index) => {
      const more = itemAt(b.pairings, index);
      return {
        wins: wins + more.wins,
        draws: draws + more.draws,
        losses: losses + more.losses,
        halfPoints: sum(halfPoints, more.halfPoints),
      };
    }),
    products: a.products.map((row, index) => sum(row, itemAt(b.products, index))),
  };
}

/** For a pool thread: the winners of the matches between bots, laid out for `scoresOf`. */
export async function playRoundRobin({ plan, bots, first, count }: RoundRobinShard): Promise<Int8Array> {
  const machine = await machineFor(plan);
  const matches = matchesOf(bots.length);
  const winners = new Int8Array(count * matches.length);
  for (const [index, match] of matches.entries()) {
    const seated = match.flatMap((entrant) => bots[entrant] ?? []);
    if (seated.length < match.length) continue;
    const agents = match.map((entrant) => plan.agents?.[entrant] ?? null);
    await playRun(machine, { ...plan, bots: seated, agents }, first, count, (firstGame, outcomes) => {
      for (let at = 0, game = firstGame; at < outcomes.length; at += OUTCOME_VALUES, game++)
        winners[(game - first) * matches.length + index] = itemAt(outcomes, at + OUTCOME.winner);
    });
  }
  return winners;
}

/** For a pool thread or a worker, where every entrant is a bot. */
export async function scoreRoundRobin(shard: RoundRobinShard): Promise<Scores & Timed> {
  await machineFor(shard.plan);
  const elapsed = startStopwatch();
  return { ...scoresOf(shard.bots.length, await playRoundRobin(shard)), threadMs: elapsed() };
}
