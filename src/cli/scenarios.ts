import { Command } from "commander";
import { examples } from "./options.js";

interface Listing {
  id: string;
  name: string;
  description: string | null;
  seats: string[];
}

function report(listings: readonly Listing[]): string {
  const widthOf = (key: "id" | "name"): number =>
    Math.max(...listings.map((listing) => listing[key].length)) + 2;
  return listings
    .map(({ id, name, seats }) => id.padEnd(widthOf("id")) + name.padEnd(widthOf("name")) + seats.join(", "))
    .join("\n");
}

export const scenariosCommand = new Command("scenarios")
  .description("list the bundled scenarios with their seats, or print one to start from")
  .argument("[id]", "a scenario to print, or a ruleset whose scenarios to list")
  .option("--json", "print the list, or the scenario with every default filled in, as JSON")
  .addHelpText(
    "after",
    examples(
      "scenarios",
      "scenarios fleet",
      "scenarios fleet/training-17",
      "scenarios dogfight/duel > my-battle.yaml",
    ),
  )
  .action(async (id: string | undefined, { json }: { json?: boolean }) => {
    const { bundledScenario, bundledScenarioIds, bundledScenarioText } = await import(
      "../catalogue/scenarios.js"
    );
    const ids = bundledScenarioIds(id);
    if (id !== undefined && ids.length === 0) {
      process.stdout.write(
        json ? `${JSON.stringify(bundledScenario(id).scenario, null, 2)}\n` : bundledScenarioText(id),
      );
      return;
    }
    const listings = ids.map((one) => {
      const { ruleset, scenario } = bundledScenario(one);
      const { name, description = null } = scenario;
      return {
        id: one,
        ruleset: ruleset.id,
        name,
        description,
        seats: ruleset.seats(scenario).map((seat) => seat.id),
      };
    });
    console.log(json ? JSON.stringify(listings) : report(listings));
  });
