import { checkScenario, MAX_SCENARIO_BYTES } from "../../catalogue/parse.js";
import { badInput, quote, SandtableError } from "../../errors.js";
import type { ScenarioBase } from "../../sdk/ruleset.js";
import type { Fault } from "../../sdk/scenarios/faults.js";
import { indexOfWord, sameWord } from "../../sdk/scenarios/words.js";
import { Table } from "../../sdk/table.js";
import { type Plan, planRun, type SeedAndBots } from "../runs/plan.js";
import { pathOf } from "./axes.js";

export interface Setting {
  field: string;
  value: unknown;
}

/** A copy of `node` with a value at the end of `path`. In a list, a key is an item's id, its index, or `*`. */
function changed(node: unknown, path: readonly string[], setting: Setting, spend: () => void): unknown {
  const [key, ...rest] = path;
  if (key === undefined) {
    spend();
    return setting.value;
  }
  const refuse = (why: string): SandtableError => badInput("vary", `in ${quote(setting.field)}, ${why}`);
  if (Array.isArray(node)) {
    const named =
      key === "*"
        ? -1
        : indexOfWord(
            key,
            node.map((item) => String(item?.id ?? "*")),
          );
    const chosen = named >= 0 ? named : /^\d+$/.test(key) ? Number(key) : node.length;
    if (key === "*" ? node.length === 0 : chosen >= node.length)
      throw refuse(`${quote(key)} matches no id or index in a list of ${node.length}`);
    return node.map((item, index) =>
      key === "*" || index === chosen ? changed(item, rest, setting, spend) : item,
    );
  }
  if (node !== undefined && (typeof node !== "object" || node === null))
    throw refuse(`${quote(key)} is looked for inside a plain value`);
  if (key === "__proto__" || key === "") throw refuse(`${quote(key)} is not a key`);
  const fields = new Map(Object.entries(node ?? {}));
  if (key === "*" && fields.size === 0) throw refuse('"*" matches nothing');
  for (const name of key === "*" ? [...fields.keys()] : [sameWord(key, [...fields.keys()]) ?? key])
    fields.set(name, changed(fields.get(name), rest, setting, spend));
  return Object.fromEntries(fields);
}

/** The table's scenario with some fields changed, checked like any other. */
export function variantOf({ ruleset, scenario, sides }: Table, settings: readonly Setting[]): ScenarioBase {
  let room = MAX_SCENARIO_BYTES;
  const data = settings.reduce<unknown>((node, setting) => {
    const size = JSON.stringify(setting.value)?.length ?? 0;
    return changed(node, pathOf(ruleset, setting.field), setting, () => {
      room -= size;
      if (room < 0)
        throw new SandtableError(
          "LIMIT_EXCEEDED",
          `vary: values add at most ${MAX_SCENARIO_BYTES} bytes to a scenario.`,
        );
    });
  }, scenario);
  try {
    const { scenario: variant } = checkScenario(data, ruleset);
    if (variant.ruleset === ruleset.id && variant.sides.every(({ id }, side) => id === sides[side]))
      return variant;
  } catch (error) {
    const [fault] = (error instanceof SandtableError && (error.details.faults as Fault[] | undefined)) || [];
    if (!fault) throw error;
    const cell = settings.map(({ field, value }) => `${field} = ${quote(value)}`).join(", ");
    throw badInput("vary", `with ${cell}, the scenario is not valid (${fault.field}: ${fault.cause})`);
  }
  throw badInput("vary", "the ruleset and the sides' ids cannot be varied");
}

export async function planVariant(
  table: Table,
  settings: readonly Setting[],
  run: SeedAndBots,
): Promise<Plan> {
  return planRun(await Table.open(table.ruleset, variantOf(table, settings)), run);
}
