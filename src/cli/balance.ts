import { Command } from "commander";
import { badInput } from "../errors.js";
import type { AxisInput } from "../simulation/studies/axes.js";
import type { BalanceOptions, BalanceResult } from "../simulation/studies/balance.js";
import { inWords, matchUp, percent, percents, tableOf, whole } from "./figures.js";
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

interface Options extends Pick<BalanceOptions, "tolerance" | "maxGames" | "seed" | "bots" | "threads"> {
  vary: AxisInput[];
  json?: boolean;
}

const FINDINGS = {
  EVEN: "Even at",
  UNEVEN: "No value tried makes it even. The nearest is",
  UNCLEAR: "No value was shown to be even, though some may be. The nearest is",
  MOSTLY_DRAWN:
    "No value tried makes it even: at every one, most games are drawn. Stronger bots may decide more.",
};

function report(result: BalanceResult, valueText: (value: unknown) => string): string {
  const { field, sides, nearest, tolerance, untried } = result;
  const rows = result.trials.map(({ value, verdict, decidedShare, decidedShareInterval, draws, games }) => [
    valueText(value),
    verdict === "UNEVEN" ? `favours ${sides[Number(decidedShare) > 0.5 ? 0 : 1]}` : inWords(verdict),
    ...(decidedShare === null ? ["", ""] : [percent(decidedShare), percents(decidedShareInterval)]),
    percent(draws / games),
    whole(games),
  ]);
  const where = nearest
    ? ` ${field} = ${valueText(nearest.value)}, where ${sides[0]} wins ${percent(Number(nearest.decidedShare))} ` +
      `of the decided games, and ${percent(nearest.draws / nearest.games)} of all are drawn.`
    : "";
  return [
    tableOf([field, "Verdict", `Share of ${sides[0]}`, "Joint 95% interval", "Draws", "Games"], rows, 2),
    "",
    FINDINGS[result.verdict] + where,
    ...(untried > 0 ? [`${whole(untried)} values between these were not tried.`] : []),
    `Even is a share of ${percents({ low: 0.5 - tolerance, high: 0.5 + tolerance })} of the decided games, with at most half drawn.`,
    `Played by ${matchUp(sides, result.bots)}. Seed ${result.seed}, rules version ${result.rulesVersion}.`,
  ].join("\n");
}

export const balanceCommand = new Command("balance")
  .description("find the value of one field at which a scenario is even; exit with 2 if none is found")
  .argument(...SCENARIO)
  .requiredOption("--vary <field[=values]>", "a rule parameter or a path, with values like a,b or 1..6", axes)
  .option(
    "--tolerance <share>",
    "how far from 50% a side's share of the decided games may be (default: 2%)",
    share,
  )
  .addOption(maxGamesOption)
  .addOption(seedOption)
  .addOption(botsOption)
  .addOption(pythonOption)
  .addOption(timeoutOption)
  .addOption(threadsOption)
  .option("--json", "print the result as one JSON object")
  .addHelpText(
    "after",
    examples(
      "balance dogfight/escort --vary sides.blue.objectives.0.zone.radius=0..8 --bots greedy,greedy --tolerance 3% --seed even",
    ),
  )
  .action(async (scenario: string, { json, vary: [vary, ...others], ...options }: Options) => {
    if (!vary || others.length > 0) throw badInput("vary", "balance takes one field; sweep takes several");
    const { valueText } = await import("../simulation/studies/axes.js");
    const { balance } = await import("../simulation/studies/balance.js");
    const start = await readStart(scenario);
    const result = await withProgress(1, "values", (onProgress) =>
      withPolicies(() => balance({ ...start, ...options, vary, onProgress })),
    );
    console.log(json ? JSON.stringify(result) : report(result, valueText));
    if (result.verdict !== "EVEN") process.exitCode = 2;
  });
