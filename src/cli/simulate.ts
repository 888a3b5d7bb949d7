import { Command } from "commander";
import { examples, wholeNumber } from "./options.js";
import {
  botsOption,
  fromOption,
  pythonOption,
  SCENARIO_OR_SET,
  seedOption,
  threadsOption,
  timeoutOption,
} from "./run-options.js";
import type { Options } from "./simulating.js";

export const simulateCommand = new Command("simulate")
  .description("play many games between bots and summarise them")
  .argument(...SCENARIO_OR_SET)
  .option("--games <n>", "how many games", wholeNumber, 1000)
  .addOption(seedOption)
  .addOption(botsOption)
  .addOption(pythonOption)
  .addOption(timeoutOption)
  .addOption(fromOption)
  .addOption(threadsOption)
  .option("--out <file>", "also write a dataset: a .parquet, .ndjson or .csv file")
  .option("--rows <kind>", "a row for each of the games (default) or each of the decisions")
  .option("--format <name>", "parquet, ndjson or csv, if the file's extension does not say")
  .option("--json", "print the summary as one JSON object")
  .addHelpText(
    "after",
    examples(
      "simulate dogfight/sweep --games 1000000",
      "simulate dogfight/duel --bots mcts:iterations=200,greedy",
      "simulate dogfight/duel --bots greedy,greedy --rows decisions --out duel.parquet",
    ),
  )
  .action(async (scenario: string, options: Options) =>
    (await import("./simulating.js")).simulateAndReport(scenario, options),
  );
