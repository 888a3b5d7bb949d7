import { Command, Option } from "commander";
import { examples, languageOption, pictureFile } from "./options.js";
import type { PlayOptions } from "./playing/session.js";

export const playCommand = new Command("play")
  .description("play against a bot in the terminal, here or on a server")
  .argument("[scenario]", "a scenario's id, or a YAML or JSON file (default: dogfight/duel)")
  .option("--seat <id>", "your seat; bots play all the others (default: the first)")
  .option(
    "--bot <name>",
    "random, greedy, mcts[:option=value...] or onnx:FILE (default: mcts:iterations=200)",
  )
  .option("--seed <text>", "gives the same dice and the same bot again (default: random)")
  .addOption(languageOption("of moves, events and prompts"))
  .option("--picture <file>", "keep the board drawn in this .svg or .png file", pictureFile)
  .option("--save <file>", "write the game once it is over, for render and verify")
  .addOption(
    new Option("--db <file>", "keep a local game in this SQLite file, to resume it").conflicts("server"),
  )
  .option("--server <url>", "play on this server's /graphql address")
  .addOption(new Option("--api-key <key>", "for a server that asks for one").env("SANDTABLE_API_KEY"))
  .addOption(
    new Option("--resume <id:token>", "take a seat in a game that has begun").conflicts(["seat", "seed"]),
  )
  .option("--json", "print how the game stands at the end as JSON, and all else on standard error")
  .addHelpText(
    "after",
    examples(
      "play",
      "play fleet/frigates --seat red --bot greedy --language fr",
      "play eagles/crossroads --picture board.svg --save game.json",
    ),
  )
  .action(async (scenario: string | undefined, options: PlayOptions) =>
    (await import("./playing/session.js")).play(scenario, options),
  );
