import { DRAW } from "../../engine/machine.js";

/** The values of an outcome, in the order of assembly/core/outcomes.ts. */
export const OUTCOME = {
  winner: 0,
  ending: 1,
  rounds: 2,
  decisions: 3,
  firstLosses: 4,
  secondLosses: 5,
} as const;
export const OUTCOME_VALUES = 6;

/** Sums of whole numbers over some games of a run, so tallies merge exactly and in any order. Plain JSON. */
export interface Tally {
  games: number;
  draws: number;
  decisions: number;
  /** By side. */
  wins: number[];
  losses: number[];
  /** Games by the kernel's ending, and by their length in rounds. */
  endings: number[];
  rounds: number[];
  /** Two wrapping 32-bit sums of a hash of each game's index and outcome. */
  checksum: number[];
}

export function emptyTally(): Tally {
  return {
    games: 0,
    draws: 0,
    decisions: 0,
    wins: [0, 0],
    losses: [0, 0],
    endings: [],
    rounds: [],
    checksum: [0, 0],
  };
}

function addAt(counts: number[], index: number, amount: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = (counts[index] ?? 0) + amount;
}

/** One round of an xorshift-multiply hash. */
function stir(hash: number, value: number, multiplier: number): number {
  const product = Math.imul(hash ^ value, multiplier);
  return product ^ (product >>> 15);
}

/** Adds the outcomes of consecutive games, the first of which has the index `firstGame`. */
export function addOutcomes(tally: Tally, firstGame: number, outcomes: Int32Array): void {
  let [high = 0, low = 0] = tally.checksum;
  for (let at = 0, game = firstGame; at < outcomes.length; at += OUTCOME_VALUES, game++) {
    const winner = outcomes[at + OUTCOME.winner] ?? 0;
    if (winner === DRAW) tally.draws++;
    else addAt(tally.wins, winner, 1);
    addAt(tally.endings, outcomes[at + OUTCOME.ending] ?? 0, 1);
    addAt(tally.rounds, outcomes[at + OUTCOME.rounds] ?? 0, 1);
    addAt(tally.losses, 0, outcomes[at + OUTCOME.firstLosses] ?? 0);
    addAt(tally.losses, 1, outcomes[at + OUTCOME.secondLosses] ?? 0);
    tally.decisions += outcomes[at + OUTCOME.decisions] ?? 0;
    let first = stir(1, game, 0x85ebca6b);
    let second = stir(2, game, 0xc2b2ae35);
    for (let index = 0; index < OUTCOME_VALUES; index++) {
      first = stir(first, outcomes[at + index] ?? 0, 0x85ebca6b);
      second = stir(second, outcomes[at + index] ?? 0, 0xc2b2ae35);
    }
    high = (high + first) | 0;
    low = (low + second) | 0;
  }
  tally.games += outcomes.length / OUTCOME_VALUES;
  tally.checksum = [high >>> 0, low >>> 0];
}

function sum(a: readonly number[], b: readonly number[]): number[] {
  return Array.from(
    { length: Math.max(a.length, b.length) },
    (_, index) => (a[index] ?? 0) + (b[index] ?? 0),
  );
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  return {
    games: a.games + b.games,
    draws: a.draws + b.draws,
    decisions: a.decisions + b.decisions,
    wins: sum(a.wins, b.wins),
    losses: sum(a.losses, b.losses),
    endings: sum(a.endings, b.endings),
    rounds: sum(a.rounds, b.rounds),
    checksum: sum(a.checksum, b.checksum).map((half) => half >>> 0),
  };
}
