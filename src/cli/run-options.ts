// The options that the commands that play runs have in common.

import { InvalidArgumentError, Option } from "commander";
import { readNumber } from "../sdk/scenarios/numbers.js";
import type { AxisInput } from "../simulation/studies/axes.js";
import { botList, wholeNumber } from "./options.js";

export const SCENARIO = ["<scenario>", "a bundled scenario's id, or a YAML or JSON file"] as const;
export const SCENARIO_OR_SET = [SCENARIO[0], `${SCENARIO[1]}; or a set, such as fleet/held-out`] as const;

export const seedOption = new Option("--seed <text>", "gives the same games again (default: random)");
export const threadsOption = new Option("--threads <n>", "(default: one for each core)").argParser(
  wholeNumber,
);
export const botsOption = new Option(
  "--bots <a,b>",
  "one for each side: random, greedy, mcts[:option=value...], onnx:FILE, python:FILE, or a .js or .mjs file (default: random)",
).argParser(botList);
export const pythonOption = new Option(
  "--python <program>",
  "the interpreter for python:FILE (default: python, or else python3)",
);
export const timeoutOption = new Option(
  "--timeout <seconds>",
  "how long to wait for a policy's answer (default: 60)",
).argParser(wholeNumber);
export const fromOption = new Option("--from <file>", "start every game after these moves, in YAML or JSON");
export const maxGamesOption = new Option(
  "--max-games <n>",
  "the most games for one value (default: 1000000)",
).argParser(wholeNumber);

/** Reads 0.005 or 0.5%. */
export function share(text: string): number {
  const digits = text.replace(/%\s*$/, "");
  const value = readNumber(digits);
  if (value === null) throw new InvalidArgumentError("It must be a share, such as 0.01 or 1%.");
  return digits === text ? value : Number((value / 100).toPrecision(15));
}

/** Gathers each FIELD or FIELD=VALUES of a repeated option. */
export function axes(text: string, earlier: AxisInput[] = []): AxisInput[] {
  const [field = "", ...values] = text.split("=");
  return [...earlier, { field: field.trim(), values: values.length > 0 ? values.join("=") : undefined }];
}
