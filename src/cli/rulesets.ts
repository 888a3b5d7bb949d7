// Loads the rulesets that the command line names, and lends it to those that have commands.
import { parseArgs } from "node:util";
import { type Command, Option } from "commander";
import type { CommandKit } from "../sdk/commands.js";
import { chance, histogram } from "./histogram.js";
import { addOdds, partsOf } from "./odds.js";
import { examples, integer, languageOption } from "./options.js";

const VARIABLE = "SANDTABLE_RULESET";

/** Read ahead of commander, since a ruleset may bring the very command that is given. */
function namedRulesets(): string[] {
  const { values } = parseArgs({ options: { ruleset: { type: "string", multiple: true } }, strict: false });
  return (
    values.ruleset?.filter((value) => typeof value === "string") ??
    process.env[VARIABLE]?.split(",").filter(Boolean) ??
    []
  );
}

/** Whether these words lead to a command that does something. */
function isKnown({ commands }: Command, [word, ...rest]: readonly string[]): boolean {
  const command = commands.find((one) => one.name() === word);
  return command !== undefined && (command.commands.length === 0 || isKnown(command, rest));
}

export async function addRulesets(program: Command): Promise<void> {
  const words = process.argv.slice(2);
  const option = new Option("--ruleset <path-or-package>", "also load this built ruleset; repeatable").env(
    VARIABLE,
  );
  program.addOption(option);
  // The program reads it wherever it stands, and these only list it in their help.
  for (const command of program.commands) if (command.commands.length === 0) command.addOption(option);
  // A ruleset that is being built or tested is not loaded from an earlier build.
  if (words[0] === "ruleset") return;
  for (const source of namedRulesets()) await (await import("../catalogue/load.js")).loadRuleset(source);
  // Loading every ruleset would slow the start of commands that need few.
  if (isKnown(program, words)) return;
  const command: CommandKit["command"] = (name) => program.command(name);
  const kit = { command, odds: addOdds, partsOf, integer, languageOption, examples, histogram, chance };
  for (const ruleset of (await import("../catalogue/registry.js")).loadedRulesets()) ruleset.commands?.(kit);
}
