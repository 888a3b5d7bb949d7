import { Command } from "commander";
import type { SweepInput, SweepResult } from "../simulation/studies/sweep.js";
import { matchUp, percent, percents, tableOf, whole } from "./figures.js";
import { examples } from "./options.js";
import { withProgress } from "./progress.js";
import {
  axes,
  botsOption,
  maxGamesOption,
  pythonOption,
  SCENARIO,
  seedOption,
  share,
  threadsOption,
  timeoutOption,
} from "./run-options.js";
import { readStart, withPolicies } from "./runs.js";

interface Options extends SweepInput {
  threads?: number;
  chart?: string;
  csv?: string;
  json?: boolean;
}

function report(result: SweepResult, valueText: (value: unknown) => string): string {
  const { cells, sides } = result;
  const header = [
    `Score of ${sides[0]}`,
    "95% interval",
    "Draws",
    "Rounds",
    ...sides.map((side) => `Losses of ${side}`),
  ];
  const rows = cells.map(({ values, score, scoreInterval, isPrecise, summary }) => [
    ...values.map(valueText),
    percent(score),
    percents(scoreInterval),
    percent(summary.draws / summary.games),
    summary.rounds.mean.toFixed(1),
    ...summary.sides.map(({ meanLosses }) => meanLosses.toFixed(2)),
    `${isPrecise ? "" : "* "}${whole(summary.games)}`,
  ]);
  return [
    tableOf([...result.axes.map(({ field }) => field), ...header, "Games"], rows, result.axes.length),
    "",
    ...(cells.every(({ isPrecise }) => isPrecise)
      ? []
      : ["* Stopped by --max-games, short of the precision."]),
    `${result.scenario}: ${matchUp(sides, result.bots)}. Rounds and losses (${cells[0]?.summary.lossUnit}) are means.`,
    `Seed ${result.seed}, rules version ${result.rulesVersion}.`,
  ].join("\n");
}

export const sweepCommand = new Command("sweep")
  .description("play a scenario with every combination of some fields' values, on the same seeds")
  .argument(...SCENARIO)
  .requiredOption(
    "--vary <field[=values]>",
    "a rule parameter or a path, with values like a,b or 1..6; repeat it for a grid",
    axes,
  )
  .option("--precision <share>", "stop a cell once its score is known to within this (default: 1%)", share)
  .addOption(maxGamesOption)
  .addOption(seedOption)
  .addOption(botsOption)
  .addOption(pythonOption)
  .addOption(timeoutOption)
  .addOption(threadsOption)
  .option("--chart <file>", "draw the scores as SVG")
  .option("--csv <file>", "write the table as CSV")
  .option("--json", "print the result as one JSON object")
  .addHelpText(
    "after",
    examples(
      "sweep dogfight/escort --vary hitTest --bots greedy,greedy",
      "sweep dogfight/duel --vary sides.red.aircraft.r1.speed=1..6 --vary firingArc --chart arcs.svg",
    ),
  )
  .action(async (scenario: string, { json, chart, csv, ...options }: Options) => {
    const { valueText } = await import("../simulation/studies/axes.js");
    const { sweep } = await import("../simulation/studies/sweep.js");
    const { sweepChart } = await import("../simulation/studies/sweep-chart.js");
    const { sweepCsv } = await import("../simulation/studies/sweep-table.js");
    const { writeWholeFile } = await import("../simulation/datasets/whole-file.js");
    const { checkOutputs } = await import("./outputs.js");
    await checkOutputs(
      { "the scenario": scenario },
      { "--csv": [csv, "a sweep's table"], "--chart": [chart, "an SVG picture"] },
    );
    const start = await readStart(scenario);
    const result = await withProgress(1, "cells", (onProgress) =>
      withPolicies(() => sweep({ ...start, ...options, onProgress })),
    );
    // Printed first, so that a file that cannot be written does not cost the result.
    console.log(json ? JSON.stringify(result) : report(result, valueText));
    if (csv !== undefined) await writeWholeFile(csv, [sweepCsv(result)]);
    if (chart !== undefined) await writeWholeFile(chart, [sweepChart(result)]);
  });
