import { type Interval, wilsonInterval } from "../../sdk/odds/intervals.js";
import type { Table } from "../../sdk/table.js";
import type { Tally } from "./tally.js";

export interface SideSummary {
  side: string;
  bot: string;
  wins: number;
  winRate: number;
  /** Wilson's 95% interval. */
  winRateInterval: Interval;
  /** Wins and half the draws, over the games. */
  score: number;
  /** In the summary's `lossUnit`. */
  meanLosses: number;
}

export interface GameLengths {
  mean: number;
  min: number;
  median: number;
  percentile95: number;
  max: number;
}

export interface SimulationSummary {
  games: number;
  seed: string;
  rulesVersion: number;
  sides: SideSummary[];
  draws: number;
  decisions: number;
  rounds: GameLengths;
  endings: { ending: string; games: number }[];
  lossUnit: string;
  /** Covers every game's outcome; the same for any number of threads. */
  checksum: string;
}

function lengthsOf({ rounds, games }: Tally): GameLengths {
  const atRank = (rank: number): number => {
    let seen = 0;
    return rounds.findIndex((count) => {
      seen += count;
      return seen >= rank;
    });
  };
  return {
    mean: rounds.reduce((total, count, length) => total + count * length, 0) / games,
    min: atRank(1),
    median: atRank(games / 2),
    percentile95: atRank(games * 0.95),
    max: atRank(games),
  };
}

/** The tally must hold at least one game. */
export function summarise(
  table: Table,
  tally: Tally,
  run: { seed: string; bots: readonly string[] },
): SimulationSummary {
  const { games, draws, decisions } = tally;
  return {
    games,
    seed: run.seed,
    rulesVersion: table.ruleset.rulesVersion,
    sides: table.sides.map((side, index) => {
      const wins = tally.wins[index] ?? 0;
      return {
        side,
        bot: run.bots[index] ?? "",
        wins,
        winRate: wins / games,
        winRateInterval: wilsonInterval(wins, games),
        score: (wins + draws / 2) / games,
        meanLosses: (tally.losses[index] ?? 0) / games,
      };
    }),
    draws,
    decisions,
    rounds: lengthsOf(tally),
    endings: tally.endings.flatMap((count, ending) =>
      count > 0 ? [{ ending: table.endingName(ending), games: count }] : [],
    ),
    lossUnit: table.ruleset.lossUnit,
    checksum: tally.checksum.map((half) => half.toString(16).padStart(8, "0")).join(""),
  };
}
