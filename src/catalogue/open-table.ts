import type { KernelBuild } from "../engine/kernel.js";
import { badInput } from "../errors.js";
import type { bundled } from "../rulesets/index.js";
import type { Ruleset, RulesetTypes } from "../sdk/ruleset.js";
import { Table } from "../sdk/table.js";
import { resolveScenario, type ScenarioSource } from "./scenarios.js";

export interface TableOptions<T extends RulesetTypes> extends ScenarioSource {
  /** The ruleset that the scenario must be for. Giving it types the table's views, moves and events. */
  ruleset?: Ruleset<T>;
}

type Bundled = (typeof bundled)[number];
/** The types of the bundled ruleset whose scenario this is. */
type TypesFor<Id extends string, One = Bundled> =
  One extends Ruleset<infer T> ? (Id extends `${T["scenario"]["ruleset"]}/${string}` ? T : never) : never;
type BundledId = `${ReturnType<Bundled["scenarioSchema"]["parse"]>["ruleset"]}/${string}`;

/** Sets up a bundled scenario or a user's own, ready to referee. A bundled scenario's id types the table. */
export function openTable<const Id extends BundledId>(
  options: { scenario: Id; ruleset?: never },
  build?: KernelBuild,
): Promise<Table<TypesFor<Id>>>;
export function openTable<T extends RulesetTypes = RulesetTypes>(
  options: TableOptions<T>,
  build?: KernelBuild,
): Promise<Table<T>>;
export async function openTable<T extends RulesetTypes = RulesetTypes>(
  options: TableOptions<T>,
  build: KernelBuild = "fast",
): Promise<Table<T>> {
  const { ruleset, scenario } = resolveScenario(options);
  if (options.ruleset && options.ruleset !== ruleset) {
    throw badInput("scenario", `it is for ${ruleset.id}, not ${options.ruleset.id}`);
  }
  return Table.open(ruleset as Ruleset<T>, scenario, build);
}
