import { Command } from "commander";
import { SandtableError } from "../errors.js";
import { examples } from "./options.js";

export const validateCommand = new Command("validate")
  .description("check a scenario file, listing each fault with its line and cause")
  .argument("<file>", "a scenario in YAML or JSON")
  .option("--json", "print the verdict as JSON")
  .addHelpText("after", examples("validate my-battle.yaml"))
  .action(async (file: string, { json }: { json?: boolean }) => {
    const { readScenarioFile } = await import("../catalogue/scenarios.js");
    const { openTable } = await import("../catalogue/open-table.js");
    try {
      const { ruleset, scenario } = await openTable({ scenarioText: await readScenarioFile(file) });
      const verdict = { valid: true, ruleset: ruleset.id, name: scenario.name, faults: [] };
      console.log(json ? JSON.stringify(verdict) : `Valid: ${scenario.name} (${ruleset.id})`);
    } catch (error) {
      if (!json || !(error instanceof SandtableError)) throw error;
      console.log(
        JSON.stringify({
          valid: false,
          faults: error.details.faults ?? [{ line: 1, field: "", cause: error.message }],
        }),
      );
      process.exitCode = 1;
    }
  });
