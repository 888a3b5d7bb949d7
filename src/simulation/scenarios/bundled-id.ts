import { findGenerated } from "../../catalogue/generated.js";
import { bundledScenario, bundledScenarioIds, bundledScenarioText } from "../../catalogue/scenarios.js";
import type { Table } from "../../sdk/table.js";

const known = new WeakMap<Table, string | undefined>();

/** The bundled scenarios that a table's might be. Reading a large one takes half a second, so few are tried. */
function candidatesFor({ ruleset, scenario }: Table): string[] {
  if (findGenerated(scenario.name)?.id === scenario.name) return [scenario.name];
  return bundledScenarioIds(ruleset.id).filter((id) => bundledScenarioText(id).includes(scenario.name));
}

/** For a server, which gets a bundled scenario's JSON from another thread: spares `bundledIdOf` the reading. */
export async function learnBundledId(
  table: Table,
  body: string,
  jsonOf: (id: string) => Promise<string>,
): Promise<void> {
  const ids = candidatesFor(table);
  const bodies = await Promise.all(ids.map(jsonOf));
  known.set(table, ids[bodies.indexOf(body)]);
}

/** The id of a bundled scenario, however it was given; undefined for a user's own. */
export function bundledIdOf(table: Table): string | undefined {
  if (known.has(table)) return known.get(table);
  const body = JSON.stringify(table.scenario);
  return candidatesFor(table).find((id) => JSON.stringify(bundledScenario(id).scenario) === body);
}
