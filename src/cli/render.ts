import { Command } from "commander";
import { botList, examples, languageOption, number, pictureFile, wholeNumber } from "./options.js";
import type { RenderOptions } from "./rendering.js";

export const renderCommand = new Command("render")
  .description("draw a scenario, an exported game or a game between bots, as SVG or PNG")
  .argument("<source>", "a bundled scenario's id, a scenario file, or an exported game")
  .option("--out <file>", "a .svg or .png file (default: SVG on standard output)", pictureFile)
  .option("--animate", "the whole game as one looping SVG; a scenario is first played by bots")
  .option("--viewer <seat>", "show only what this seat, or a spectator, knew (default: umpire)")
  .option("--moves <n>", "stop after this many moves (default: at the end)", wholeNumber)
  .option("--bots <a,b>", "play the scenario with these bots (default: greedy,greedy)", botList)
  .option("--seed <text>", "play the scenario with this seed, as simulate does (default: random)")
  .option("--game <n>", "the game's index in that run (default: 0)", wholeNumber)
  .option("--width <pixels>", "of a PNG (default: the picture's own)", wholeNumber)
  .option("--seconds <n>", "for each frame of an animation (default: 0.8)", (text) => number(text))
  .addOption(languageOption("of the legend, and of an animation's captions"))
  .option("--json", "with --out, print what was drawn as JSON")
  .addHelpText(
    "after",
    examples(
      "render dogfight/escort --out escort.png",
      "render dogfight/duel --animate --seed a --out duel.svg",
      "render fleet/patrol --seed a --moves 20 --viewer spectator --out patrol.svg",
    ),
  )
  .action(async (source: string, options: RenderOptions) =>
    (await import("./rendering.js")).render(source, options),
  );
