import type { CreatedGame } from "../games/archive.js";
import { checkRunOptions, MAX_GAMES } from "../simulation/runs/plan.js";
import { type SimulationRun, simulationRuns } from "../simulation/runs/simulation-run.js";
import { summarise } from "../simulation/runs/summary.js";
import { type Builder, declared } from "./builder.js";
import { PositionInput } from "./copies.js";
import { CreateGamePayload } from "./games.js";
import { serveRuns, startOf } from "./runs.js";
import { SimulationSummaryRef } from "./summary.js";

export const Simulation = declared((builder) =>
  builder.objectRef<SimulationRun>("Simulation").implement({
    description: "A run of many games between bots.",
    fields: (t) => ({
      games: t.int({ description: "The games asked for.", resolve: ({ settings }) => settings.games }),
      gamesDone: t.int({
        description: "The games played so far.",
        resolve: ({ progress }) => progress?.games ?? 0,
      }),
      summary: t.field({
        type: SimulationSummaryRef(builder),
        nullable: true,
        description: "Of the first gamesDone games; null before any.",
        resolve: ({ table, progress, settings }) => (progress ? summarise(table, progress, settings) : null),
      }),
    }),
  }),
);

const SimulationInput = declared((builder) =>
  builder.inputType("SimulationInput", {
    description: "What to simulate. Give one of scenario, scenarioText and from.",
    fields: (t) => ({
      scenario: t.id({ description: "A bundled or saved scenario's id." }),
      scenarioText: t.string({ description: "A scenario in YAML or JSON." }),
      from: t.field({ type: PositionInput(builder), description: "Start every game here, with fresh dice." }),
      games: t.int({ required: true, description: `From 1 to ${MAX_GAMES}.` }),
      seed: t.string({ description: "Random by default; the summary reports it." }),
      bots: t.stringList({ description: "One bot for each side, in scenario order; `random` by default." }),
    }),
  }),
);

export function addSimulations(builder: Builder): void {
  serveRuns(builder, simulationRuns, Simulation(builder));

  builder.mutationFields((t) => ({
    startSimulation: t.field({
      type: Simulation(builder),
      description: "Queues a run and answers at once.",
      args: {
        input: t.arg({ type: SimulationInput(builder), required: true, description: "What to simulate." }),
      },
      resolve: async (_, { input }, context) => {
        context.account();
        const { table, steps: opening, sources, game } = await startOf(input, context);
        const settings = { ...checkRunOptions(table, input), opening, sources };
        return context.runs.start(simulationRuns, table, settings, game);
      },
    }),
    openSimulatedGame: t.field({
      type: CreateGamePayload(builder),
      description:
        "Plays one game of a run again and stores it, with all its events and dice. It is private if the run is, or if the run started from a game.",
      args: {
        simulationId: t.arg.id({ required: true, description: "The simulation's id." }),
        index: t.arg.int({ required: true, description: "The game's index in the run, from 0." }),
      },
      resolve: async (_, { simulationId, index }, { games, runs, account, asker }) => {
        const payer = account();
        const run = await runs.get(simulationRuns, simulationId);
        const bill = await runs.billForReplay(run, 1);
        const open = (): Promise<CreatedGame> => games.archive.createFromRun(run, index, payer, asker());
        return bill ? bill.payFor(open) : open();
      },
    }),
  }));
}
