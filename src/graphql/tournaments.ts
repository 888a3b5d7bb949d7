import type { Run } from "../simulation/runs/run.js";
import { MAX_ENTRANTS } from "../simulation/studies/entries.js";
import { gamesIn, type Scores } from "../simulation/studies/round-robin.js";
import { type Pairing, type Standing, tablesOf } from "../simulation/studies/standings.js";
import {
  checkBotTournament,
  DEFAULT_PAIRING_GAMES,
  MAX_PAIRING_GAMES,
  type TournamentSettings,
  tournamentRuns,
} from "../simulation/studies/tournament-run.js";
import { type Builder, declared } from "./builder.js";
import { PositionInput } from "./copies.js";
import { serveRuns, startOf } from "./runs.js";
import { IntervalRef } from "./summary.js";

const StandingRef = declared((builder) =>
  builder.objectRef<Standing>("TournamentStanding").implement({
    description: "How one entrant fared against all the others.",
    fields: (t) => ({
      name: t.exposeString("name", { description: "The entrant." }),
      elo: t.exposeFloat("elo", {
        description:
          "Its rating. 0 is the mean of the entrants whose intervals are closed, or else the median rating. Where eloInterval is open, no finite rating fits, and this is the one at which the clean sweep would be as likely as not.",
      }),
      eloInterval: t.expose("eloInterval", {
        type: IntervalRef(builder),
        description:
          "The interval for elo. It is open for entrants who won, or lost, every game against the rest.",
      }),
      score: t.exposeFloat("score", { description: "Wins and half the draws, over its games." }),
      wins: t.exposeInt("wins", { description: "Games won." }),
      draws: t.exposeInt("draws", { description: "Games drawn." }),
      losses: t.exposeInt("losses", { description: "Games lost." }),
    }),
  }),
);

const PairingRef = declared((builder) =>
  builder.objectRef<Pairing>("TournamentPairing").implement({
    description: "The games between two entrants, as the first fared.",
    fields: (t) => ({
      first: t.exposeString("first", { description: "The one that was entered earlier." }),
      second: t.exposeString("second", { description: "Its opponent." }),
      score: t.exposeFloat("score", { description: "Wins and half the draws, over the games." }),
      scoreInterval: t.expose("scoreInterval", {
        type: IntervalRef(builder),
        description: "The interval for score, counting the two games of a seed as one observation.",
      }),
      wins: t.exposeInt("wins", { description: "Games won." }),
      draws: t.exposeInt("draws", { description: "Games drawn." }),
      losses: t.exposeInt("losses", { description: "Games lost." }),
    }),
  }),
);

const Tournament = declared((builder) =>
  builder.objectRef<Run<TournamentSettings, Scores>>("Tournament").implement({
    description: "A round robin between bots. Each pairing plays the same seeds, once from each side.",
    fields: (t) => ({
      seed: t.string({
        description: "Gives the same games again.",
        resolve: ({ settings }) => settings.seed,
      }),
      rulesVersion: t.int({
        description: "The version of the rules that were played.",
        resolve: ({ table }) => table.ruleset.rulesVersion,
      }),
      games: t.int({
        description: "The games of all the pairings.",
        resolve: ({ settings }) => settings.games,
      }),
      gamesDone: t.int({
        description: "The games played so far. Every pairing has had as many.",
        resolve: ({ progress }) => (progress ? gamesIn(progress) : 0),
      }),
      standings: t.field({
        type: [StandingRef(builder)],
        description: "Best first, from the games done; empty before any.",
        resolve: ({ settings, progress }) => (progress ? tablesOf(settings.names, progress).standings : []),
      }),
      pairings: t.field({
        type: [PairingRef(builder)],
        description: "From the games done; empty before any.",
        resolve: ({ settings, progress }) => (progress ? tablesOf(settings.names, progress).pairings : []),
      }),
    }),
  }),
);
const TournamentInput = declared((builder) =>
  builder.inputType("TournamentInput", {
    description: "Who plays what. Give one of scenario, scenarioText and from.",
    fields: (t) => ({
      scenario: t.id({ description: "A bundled scenario's id." }),
      scenarioText: t.string({ description: "A scenario in YAML or JSON." }),
      from: t.field({ type: PositionInput(builder), description: "Start every game here, with fresh dice." }),
      entrants: t.stringList({
        required: true,
        description: `From 2 to ${MAX_ENTRANTS} bots, each after \`NAME=\` if it is to have a name.`,
      }),
      games: t.int({
        description: `For each pairing: an even number up to ${MAX_PAIRING_GAMES}; ${DEFAULT_PAIRING_GAMES} by default.`,
      }),
      seed: t.string({ description: "Random by default." }),
    }),
  }),
);

export function addTournaments(builder: Builder): void {
  serveRuns(builder, tournamentRuns, Tournament(builder));

  builder.mutationField("startTournament", (t) =>
    t.field({
      type: Tournament(builder),
      description: "Queues a tournament and answers at once.",
      args: {
        input: t.arg({ type: TournamentInput(builder), required: true, description: "Who plays what." }),
      },
      resolve: async (_, { input }, context) => {
        context.account();
        const { table, steps: opening, game } = await startOf(input, context);
        const settings = checkBotTournament(table, input);
        return context.runs.start(tournamentRuns, table, { ...settings, opening }, game);
      },
    }),
  );
}
