import type { Run } from "../simulation/runs/run.js";
import { type Axis, valueText } from "../simulation/studies/axes.js";
import {
  type Cell,
  cellCount,
  DEFAULT_MAX_GAMES,
  DEFAULT_PRECISION,
  MAX_AXES,
  MAX_CELLS,
  type SweepProgress,
  type SweepResult,
  type SweepSettings,
  sweepResult,
  sweepRuns,
} from "../simulation/studies/sweep.js";
import { sweepChart } from "../simulation/studies/sweep-chart.js";
import { sweepCsv } from "../simulation/studies/sweep-table.js";
import { type Builder, declared } from "./builder.js";
import { serveRuns } from "./runs.js";
import { IntervalRef, SimulationSummaryRef } from "./summary.js";

type SweepRun = Run<SweepSettings, SweepProgress>;

const resultOf = ({ table, settings, progress }: SweepRun): SweepResult =>
  sweepResult(table, settings, progress);

const SweepAxis = declared((builder) =>
  builder.objectRef<Axis>("SweepAxis").implement({
    description: "A field that a sweep varies.",
    fields: (t) => ({
      field: t.exposeString("field", { description: "As it was given." }),
      values: t.stringList({
        description: "Its values: text as it is, and anything else as JSON.",
        resolve: ({ values }) => values.map(valueText),
      }),
    }),
  }),
);

const SweepCell = declared((builder) =>
  builder.objectRef<Cell>("SweepCell").implement({
    description: "One combination of values, and how its games went.",
    fields: (t) => ({
      values: t.stringList({
        description: "One for each axis.",
        resolve: ({ values }) => values.map(valueText),
      }),
      score: t.exposeFloat("score", {
        description: "The first side's wins and half the draws, over the games.",
      }),
      scoreInterval: t.expose("scoreInterval", {
        type: IntervalRef(builder),
        description: "The interval for score.",
      }),
      isPrecise: t.exposeBoolean("isPrecise", {
        description: "False if it reached maxGames before the precision.",
      }),
      summary: t.expose("summary", { type: SimulationSummaryRef(builder), description: "Of all its games." }),
    }),
  }),
);

const Sweep = declared((builder) =>
  builder.objectRef<SweepRun>("Sweep").implement({
    description: "A scenario played with every combination of some fields' values, on the same seeds.",
    fields: (t) => ({
      seed: t.string({
        description: "Gives the same sweep again.",
        resolve: ({ settings }) => settings.seed,
      }),
      precision: t.float({
        description: "As it was asked for.",
        resolve: ({ settings }) => settings.precision,
      }),
      axes: t.field({
        type: [SweepAxis(builder)],
        description: "What it varies.",
        resolve: ({ settings }) => settings.axes,
      }),
      cellCount: t.int({
        description: "The size of its grid.",
        resolve: ({ settings }) => cellCount(settings.axes),
      }),
      cellsDone: t.int({
        description: "The cells that have finished.",
        resolve: ({ progress }) => progress?.finished.length ?? 0,
      }),
      cells: t.field({
        type: [SweepCell(builder)],
        description: "The finished cells. The last axis changes fastest.",
        resolve: (run) => resultOf(run).cells,
      }),
      csv: t.string({
        description: "The finished cells as a table.",
        resolve: (run) => sweepCsv(resultOf(run)),
      }),
      chart: t.string({
        description: "An SVG document: their scores against the first axis.",
        resolve: (run) => sweepChart(resultOf(run)),
      }),
    }),
  }),
);

const SweepAxisInput = declared((builder) =>
  builder.inputType("SweepAxisInput", {
    description: "A field to vary.",
    fields: (t) => ({
      field: t.string({
        required: true,
        description:
          "A rule parameter's name, or a path in the scenario such as `sides.red.aircraft.*.speed`.",
      }),
      values: t.stringList({
        description:
          "Each a value in YAML, or a range such as `1..6` or `0..100..10`. A rule parameter takes all by default.",
      }),
    }),
  }),
);

const SweepInput = declared((builder) =>
  builder.inputType("SweepInput", {
    description: "What to sweep. Give one of scenario and scenarioText.",
    fields: (t) => ({
      scenario: t.id({ description: "A bundled or saved scenario's id." }),
      scenarioText: t.string({ description: "A scenario in YAML or JSON." }),
      vary: t.field({
        type: [SweepAxisInput(builder)],
        required: true,
        description: `From 1 to ${MAX_AXES} fields, making at most ${MAX_CELLS} cells.`,
      }),
      precision: t.float({
        description: `A cell stops once its score is known to within this, at 95%; ${DEFAULT_PRECISION} by default.`,
      }),
      maxGames: t.int({ description: `The most games for one cell; ${DEFAULT_MAX_GAMES} by default.` }),
      seed: t.string({ description: "Random by default." }),
      bots: t.stringList({ description: "One for each side, in scenario order; `random` by default." }),
    }),
  }),
);

export function addSweeps(builder: Builder): void {
  serveRuns(builder, sweepRuns, Sweep(builder));

  builder.mutationField("startSweep", (t) =>
    t.field({
      type: Sweep(builder),
      description: "Checks every cell's scenario, then queues the sweep.",
      args: { input: t.arg({ type: SweepInput(builder), required: true, description: "What to sweep." }) },
      resolve: async (_, { input: { scenario, scenarioText, ...input } }, { account, tables, runs }) => {
        account();
        const table = await tables.resolve({ scenario, scenarioText });
        const vary = input.vary.map(({ field, values }) => ({ field, values: values?.join(", ") }));
        return runs.start(sweepRuns, table, await tables.checkSweep(table, { ...input, vary }));
      },
    }),
  );
}
