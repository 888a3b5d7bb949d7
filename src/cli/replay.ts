import { Command } from "commander";
import type { ReplayedGame, ReplayOptions } from "../simulation/runs/replay.js";
import { inWords } from "./figures.js";
import { examples, wholeNumber } from "./options.js";
import { botsOption, fromOption, pythonOption, SCENARIO_OR_SET, timeoutOption } from "./run-options.js";
import { readStart, withPolicies } from "./runs.js";

interface Options extends Pick<ReplayOptions, "seed" | "bots" | "game" | "moves" | "viewer"> {
  from?: string;
  save?: string;
  svg?: string;
  json?: boolean;
}

function report({ scenario, events, result }: ReplayedGame): string {
  const width = String(events.at(-1)?.move).length;
  const lines = events.map(({ move, description }, index) => {
    const number = move === events[index - 1]?.move ? "" : String(move);
    return `${number.padStart(width)}  ${description}`;
  });
  if (scenario) lines.unshift(`This game is played on ${scenario}.`);
  const verdict = result?.winner == null ? "A draw" : `${result.winner} wins`;
  return [...lines, result ? `${verdict}: ${inWords(result.ending)}.` : "The game goes on."].join("\n");
}

export const replayCommand = new Command("replay")
  .description("show one game of a run, move by move, with its dice")
  .argument(...SCENARIO_OR_SET)
  .requiredOption("--seed <text>", "the run's seed")
  .option("--game <n>", "the game's index in the run", wholeNumber, 0)
  .addOption(botsOption)
  .addOption(pythonOption)
  .addOption(timeoutOption)
  .addOption(fromOption)
  .option("--moves <n>", "stop after this many moves", wholeNumber)
  .option("--viewer <seat>", "show only what this seat, or a spectator, saw (default: umpire)")
  .option("--save <file>", "write the moves as JSON, for --from")
  .option("--svg <file>", "draw the last position")
  .option("--json", "print the events, the result and the moves as one JSON object")
  .addHelpText(
    "after",
    examples(
      "replay dogfight/duel --seed a --bots greedy,random --game 17",
      "replay dogfight/sweep --seed a --moves 8 --save round-2.json --svg round-2.svg",
    ),
  )
  .action(async (scenario: string, { json, from, save, svg, ...options }: Options) => {
    const { replayGame } = await import("../simulation/runs/replay.js");
    const { writeWholeFile } = await import("../simulation/datasets/whole-file.js");
    const { checkOutputs } = await import("./outputs.js");
    await checkOutputs(
      { "the scenario": scenario, "--from": from },
      { "--save": [save, "a file of moves"], "--svg": [svg, "an SVG picture"] },
    );
    const start = await readStart(scenario, from);
    const game = await withPolicies(() => replayGame({ ...start, ...options }));
    const { picture, ...record } = game;
    if (save !== undefined)
      await writeWholeFile(save, [
        `[\n${game.steps.map((step) => `  ${JSON.stringify(step)}`).join(",\n")}\n]\n`,
      ]);
    if (svg !== undefined) await writeWholeFile(svg, [picture]);
    console.log(json ? JSON.stringify(record) : report(game));
  });
