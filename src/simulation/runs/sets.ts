// Runs over a set of scenarios, such as dogfight/held-out, in which each game draws its own.
import { LRUCache } from "lru-cache";
import { findSet } from "../../catalogue/generated.js";
import { openTable } from "../../catalogue/open-table.js";
import { expandScenarioSet, type ScenarioSource } from "../../catalogue/scenarios.js";
import { hashedRandom } from "../../engine/seeds.js";
import { badInput } from "../../errors.js";
import { Draws } from "../../sdk/draws.js";
import type { Table } from "../../sdk/table.js";
import { checkAgents } from "../bots/agents.js";
import type { OpeningOptions } from "./opening.js";
import { type Plan, placesOf, type ScenarioSet } from "./plan.js";

const TABLE_BYTES_KEPT = 128_000_000;

const tables = new LRUCache<string, Table>({
  maxSize: TABLE_BYTES_KEPT,
  sizeCalculation: ({ machine }) => machine.setup.length + machine.opening.length,
  fetchMethod: (scenario) => openTable({ scenario }),
});

/** For a set, the table is that of its first scenario, which has the ruleset and the sides of them all. */
export async function openRun(
  options: ScenarioSource & OpeningOptions,
): Promise<{ table: Table; set: ScenarioSet | undefined }> {
  const members = typeof options.scenario === "string" ? expandScenarioSet(options.scenario) : [];
  const found = members.length > 1 && findSet(options.scenario ?? "");
  if (!found) return { table: await openTable(options), set: undefined };
  if (options.from !== undefined)
    throw badInput("from", `moves belong to one scenario, such as ${members[0]}, and ${found.id} is a set`);
  const table = await openTable({ ...options, scenario: members[0] });
  return { table, set: { id: found.id, size: members.length } };
}

/**
 * The scenario that a game plays, and its index in the set. Games draw evenly and each by itself, so they are independent trials of the
 * whole set, as the intervals assume.
 */
export function drawScenario(set: ScenarioSet, seed: string, game: number): { id: string; member: number } {
  const member = new Draws(hashedRandom("scenario", seed, game)).between(0, set.size - 1);
  return { id: `${set.id}-${member + 1}`, member };
}

/** The table on which a game of a run is played, and the run's plan for that table. */
export async function drawGame(
  set: ScenarioSet,
  plan: Plan,
  game: number,
): Promise<{ table: Table; plan: Plan; member: number }> {
  const { id, member } = drawScenario(set, plan.seed, game);
  const table = await tables.forceFetch(id);
  checkAgents(table, plan.agents);
  return { table, plan: { ...plan, ...placesOf(table) }, member };
}
