import { Command } from "commander";
import { examples } from "./options.js";

const DIR = ["<dir>", "the ruleset's folder"] as const;

export const rulesetCommand = new Command("ruleset")
  .description("make a game of your own")
  .addHelpText("after", examples("ruleset new skirmish", "ruleset build skirmish"));

function subcommand(name: string, description: string): Command {
  return rulesetCommand
    .command(name)
    .description(description)
    .addHelpText("after", examples(`ruleset ${name} skirmish`));
}

subcommand("new", "write a small working game into a new folder")
  .argument("<name>", "its id, and its folder: one lower-case word")
  .action(async (name: string) => {
    await (await import("../authoring/template.js")).writeTemplate(name);
    console.log(`Wrote ./${name}. Next: sandtable ruleset build ${name}`);
  });

subcommand("build", "compile a ruleset into the one module that --ruleset loads")
  .argument(...DIR)
  .action(async (folder: string) => {
    console.log(`Built ${await (await import("../authoring/build.js")).buildRuleset(folder)}`);
  });

subcommand("test", "build a ruleset, and put each of its scenarios through the conformance suite")
  .argument(...DIR)
  .option("--update", "rewrite its golden games")
  .action(async (folder: string, { update = false }: { update?: boolean }) => {
    const { testRuleset } = await import("../authoring/test.js");
    if (!(await testRuleset(folder, update, console.log))) process.exitCode = 1;
  });

subcommand("freeze", "keep today's rules version in retired/, so that its games outlast any correction")
  .argument(...DIR)
  .action(async (folder: string) => {
    const file = await (await import("../authoring/build.js")).freezeRuleset(folder);
    console.log(`Wrote ${file}. Keep it with the source, and raise rulesVersion before you change a rule.`);
  });
