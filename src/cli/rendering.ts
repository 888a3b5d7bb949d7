// What `sandtable render` does, apart from its options so that other commands do not load it.

import { existsSync } from "node:fs";
import { openTable } from "../catalogue/open-table.js";
import { sourceOfIdOrFile } from "../catalogue/scenarios.js";
import { UMPIRE } from "../engine/machine.js";
import { randomSeed } from "../engine/seeds.js";
import { badInput, checkInteger } from "../errors.js";
import { Draft } from "../games/draft.js";
import { filmOf, footageOf } from "../games/film.js";
import { draftOfGameFile, MAX_FILE_BYTES } from "../games/game-file.js";
import { GameView } from "../games/game-view.js";
import { readTextFile } from "../sdk/scenarios/text-file.js";
import type { Language } from "../sdk/wording.js";
import { replayGame, viewerOf } from "../simulation/runs/replay.js";
import { isPng } from "./options.js";
import { checkOutputs, pictureKind } from "./outputs.js";
import { writePicture } from "./picture-file.js";
import { withPolicies } from "./runs.js";

export interface RenderOptions {
  out?: string;
  animate?: boolean;
  viewer?: string;
  moves?: number;
  bots?: string[];
  seed?: string;
  game?: number;
  width?: number;
  seconds?: number;
  language: Language;
  json?: boolean;
}

function checkOptions({ out, animate, width, seconds, json }: RenderOptions): void {
  const wantsPng = out !== undefined && isPng(out);
  if (wantsPng && animate) throw badInput("out", "an animation is an SVG, so end its name in .svg");
  if (!wantsPng && width !== undefined) throw badInput("width", "it is for a PNG; an SVG scales by itself");
  if (!animate && seconds !== undefined)
    throw badInput("seconds", "it is for an animation, so add --animate");
  if (json && out === undefined)
    throw badInput("json", "give --out too, since the picture needs a place to go");
}

async function gameOf(source: string, options: RenderOptions): Promise<{ draft: Draft; seed?: string }> {
  const asksForBots = [options.bots, options.seed, options.game].some((option) => option !== undefined);
  const text = existsSync(source) ? await readTextFile(source, MAX_FILE_BYTES, "A game file") : null;
  if (text !== null && /"format"\s*:\s*"sandtable-game"/.test(text)) {
    if (asksForBots)
      throw badInput("source", "this game has been played, so give no --bots, --seed or --game");
    return { draft: await draftOfGameFile(text) };
  }
  const scenario = text === null ? await sourceOfIdOrFile(source) : { scenarioText: text };
  const draft = new Draft(await openTable(scenario), {});
  if (!asksForBots && !options.animate && !options.moves) return { draft };
  const { seed = randomSeed(), bots = ["greedy", "greedy"], game = 0 } = options;
  const { steps } = await withPolicies(() => replayGame({ ...scenario, seed, bots, game }));
  draft.past = () => draft.repeat(steps);
  return { draft, seed };
}

export async function render(source: string, options: RenderOptions): Promise<void> {
  checkOptions(options);
  await checkOutputs({ "the source": source }, { "--out": [options.out, pictureKind(options.out)] });
  const { draft, seed } = await gameOf(source, options);
  await draft.past?.();
  const { table, history } = draft;
  const viewer = options.viewer === undefined ? UMPIRE : viewerOf(table, options.viewer);
  const line = history.line(history.entries.length);
  const moves = checkInteger("moves", options.moves ?? line.length, 0, line.length);
  const length = options.moves === undefined ? history.entries.length : (line[moves - 1]?.index ?? -1) + 1;
  const game = new GameView(history, viewer, { length, keepsFog: true });
  const picture = options.animate
    ? filmOf(await footageOf(game, options))
    : table.draw(game.position, viewer, options.language);
  if (options.out === undefined) process.stdout.write(picture);
  else await writePicture(options.out, picture, options.width);
  if (options.json) console.log(JSON.stringify({ file: options.out, moves, seed: seed ?? null }));
  else if (seed !== undefined && options.seed === undefined) console.error(`Seed ${seed}`);
}
