import { Command } from "commander";
import type { Interval } from "../sdk/odds/intervals.js";
import type { TournamentOptions, TournamentResult } from "../simulation/studies/tournament.js";
import { percent, percents, tableOf, whole } from "./figures.js";
import { examples, wholeNumber } from "./options.js";
import { withProgress } from "./progress.js";
import {
  fromOption,
  pythonOption,
  SCENARIO_OR_SET,
  seedOption,
  threadsOption,
  timeoutOption,
} from "./run-options.js";
import { readStart, withPolicies } from "./runs.js";

interface Options extends Pick<TournamentOptions, "seed" | "threads" | "python" | "timeout"> {
  games: number;
  from?: string;
  json?: boolean;
}

const endOf = (end: number): string => (Number.isFinite(end) ? whole(end) : "open");
const isOpen = ({ low, high }: Interval): boolean => high - low === Infinity;

function notesOn(standings: TournamentResult["standings"]): string[] {
  const open = standings.filter(({ eloInterval }) => isOpen(eloInterval));
  if (open.length === 0) return [];
  const zero = open.length < standings.length ? "the mean of the entrants with no star" : "the median rating";
  return [
    "* No finite rating fits a clean sweep. At this one, the sweep would be as likely as not: quote the interval.\n" +
      `0 is ${zero}.`,
  ];
}

function report({ standings, pairings, gamesPerPairing, seed, rulesVersion }: TournamentResult): string {
  const ratings = standings.map(({ name, elo, eloInterval, score, wins, draws, losses }) => [
    name,
    `${isOpen(eloInterval) ? "* " : ""}${whole(elo)}`,
    `${endOf(eloInterval.low)} to ${endOf(eloInterval.high)}`,
    percent(score),
    ...[wins, draws, losses].map(whole),
  ]);
  const meetings = pairings.map(({ first, second, score, scoreInterval, wins, draws, losses }) => [
    first,
    second,
    percent(score),
    percents(scoreInterval),
    ...[wins, draws, losses].map(whole),
  ]);
  return [
    tableOf(["Entrant", "Elo", "95% interval", "Score", "Won", "Drawn", "Lost"], ratings),
    ...notesOn(standings),
    tableOf(["Entrant", "Against", "Score", "95% interval", "Won", "Drawn", "Lost"], meetings, 2),
    `${whole(gamesPerPairing)} games a pairing, sides swapped. Seed ${seed}, rules version ${rulesVersion}.`,
  ].join("\n\n");
}

export const tournamentCommand = new Command("tournament")
  .description("play a round robin with sides swapped, and rate the entrants")
  .argument(...SCENARIO_OR_SET)
  .argument(
    "<entrants...>",
    "each a bot, onnx:FILE, python:FILE, or a .js or .mjs file; NAME= before one names it",
  )
  .option("--games <n>", "for each pairing, half on each side", wholeNumber, 200)
  .addOption(seedOption)
  .addOption(fromOption)
  .addOption(threadsOption)
  .addOption(pythonOption)
  .addOption(timeoutOption)
  .option("--json", "print the result as one JSON object")
  .addHelpText(
    "after",
    examples(
      "tournament dogfight/duel random greedy mcts:iterations=200",
      "tournament fleet/held-out random greedy",
      "tournament dogfight/duel greedy mine=policy.mjs python:policy.py --games 1000",
    ),
  )
  .action(async (scenario: string, entrants: string[], { json, from, ...options }: Options) => {
    const { tournament } = await import("../simulation/studies/tournament.js");
    const start = await readStart(scenario, from);
    const games = (options.games * entrants.length * (entrants.length - 1)) / 2;
    const result = await withProgress(games, "games", (onProgress) =>
      withPolicies(() => tournament({ ...start, ...options, entrants, onProgress })),
    );
    process.stdout.write(`${json ? JSON.stringify(result) : report(result)}\n`);
  });
