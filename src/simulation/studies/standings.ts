import { itemAt } from "../../engine/kernel.js";
import type { Interval } from "../../sdk/odds/intervals.js";
import { pairingInterval, type Rating, rate } from "./elo.js";
import { pairingsOf, type Scores } from "./round-robin.js";

interface Results {
  wins: number;
  draws: number;
  losses: number;
  score: number;
}

export interface Standing extends Results, Rating {
  name: string;
}

/** As `first` fared. */
export interface Pairing extends Results {
  first: string;
  second: string;
  /** 95%, counting the two games of a seed as one observation. */
  scoreInterval: Interval;
}

export interface TournamentTables {
  /** Best first. */
  standings: Standing[];
  pairings: Pairing[];
}

function scored({ wins, draws, losses }: Omit<Results, "score">): Results {
  return { wins, draws, losses, score: (wins + draws / 2) / (wins + draws + losses) };
}

function resultsOf(name: string, pairings: readonly Pairing[]): Results {
  const total = (asFirst: keyof Results, asSecond: keyof Results): number =>
    pairings.reduce(
      (sum, pairing) =>
        sum + (pairing.first === name ? pairing[asFirst] : pairing.second === name ? pairing[asSecond] : 0),
      0,
    );
  return scored({
    wins: total("wins", "losses"),
    draws: total("draws", "draws"),
    losses: total("losses", "wins"),
  });
}

export function tablesOf(names: readonly string[], scores: Scores): TournamentTables {
  const pairings = pairingsOf(names.length).map(([first, second], index) => {
    const played = itemAt(scores.pairings, index);
    return {
      first: itemAt(names, first),
      second: itemAt(names, second),
      ...scored(played),
      scoreInterval: pairingInterval(played),
    };
  });
  const ratings = rate(scores);
  const standings = names.map((name, index) => ({
    name,
    ...itemAt(ratings, index),
    ...resultsOf(name, pairings),
  }));
  // In a round robin the ratings run in the order of the scores, which rounding cannot split when they tie.
  return { standings: standings.toSorted((a, b) => b.score - a.score), pairings };
}
