import { fieldName, quote, SandtableError } from "../errors.js";
import type { Ruleset, ScenarioBase } from "../sdk/ruleset.js";
import { hiddenIssues, withSuggestions } from "../sdk/scenarios/cross-faults.js";
import { readDocument, type Written } from "../sdk/scenarios/document.js";
import { faultsOf, invalidScenario } from "../sdk/scenarios/faults.js";
import { isRecord, shapeOf } from "../sdk/scenarios/shapes.js";
import { Tidier } from "../sdk/scenarios/tidy.js";
import { nearestWord, sameWord } from "../sdk/scenarios/words.js";
import { findRuleset, loadedIds } from "./registry.js";

export const MAX_SCENARIO_BYTES = 1_000_000;

/** Editors find a file's schema by `$schema`, and an `x-` key is a place for anchors. */
export const NOT_FOR_THE_GAME = /^(\$schema$|[xX]-)/;

export interface CheckedScenario {
  ruleset: Ruleset;
  /** With every default filled in. The ruleset's schema accepts it again unchanged. */
  scenario: ScenarioBase;
}

/** A misspelt ruleset is taken for the nearest, so that the rest of the file is checked along with it. */
function rulesetOf({ value: data, line, entries }: Written): Ruleset {
  if (!isRecord(data)) {
    throw invalidScenario([
      { line: 1, field: "", cause: "a scenario is a set of keys, such as ruleset, name and sides" },
    ]);
  }
  const keys = Object.keys(data);
  const key =
    sameWord("ruleset", keys) ?? keys.find((one) => nearestWord(one, ["ruleset", "rules"]) === "ruleset");
  const id = key === undefined ? undefined : data[key];
  const ids = loadedIds();
  const ruleset = typeof id === "string" ? (findRuleset(id) ?? findRuleset(nearestWord(id, ids))) : undefined;
  if (ruleset) return ruleset;
  const cause = `must be one of ${ids.join(", ")}${id === undefined ? "" : `, not ${quote(id)}`}`;
  throw invalidScenario([
    { line: entries?.find((entry) => entry.key === key)?.line ?? line, field: "ruleset", cause },
  ]);
}

/** Checks a scenario that a program has written, and so must be exact. Every fault is on line 1. */
export function checkScenario(
  data: unknown,
  ruleset: Ruleset = rulesetOf({ value: data, line: 1 }),
): CheckedScenario {
  const parsed = ruleset.scenarioSchema.safeParse(data, { reportInput: true });
  if (!parsed.success) throw invalidScenario(faultsOf(parsed.error.issues, () => 1));
  return { ruleset, scenario: parsed.data };
}

/** Reads YAML or JSON as people type it, or refuses with each fault's line, field and cause. */
export function parseScenario(text: string): CheckedScenario {
  return parseFor(undefined, text);
}

/** By the scenario's own ruleset, unless one is given. */
export function parseFor(only: Ruleset | undefined, text: string): CheckedScenario {
  if (new TextEncoder().encode(text).length > MAX_SCENARIO_BYTES) {
    throw new SandtableError("LIMIT_EXCEEDED", `A scenario is at most ${MAX_SCENARIO_BYTES} bytes.`);
  }
  const document = readDocument(text);
  const ruleset = only ?? rulesetOf(document);
  const schema = ruleset.scenarioSchema;
  const entries = (document.entries ?? []).filter(({ key }) => !NOT_FOR_THE_GAME.test(key));
  const tidier = new Tidier({ ...document, entries }, shapeOf(schema));
  const { data, slips } = tidier;
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success && slips.length === 0) return { ruleset, scenario: parsed.data };

  const found = parsed.error?.issues ?? [];
  const issues = withSuggestions(schema, data, [...found, ...hiddenIssues(schema, data, found)]);
  const covered = new Set(slips.map(({ covers }) => covers && fieldName(covers)));
  throw invalidScenario([
    ...slips.map(({ path, line, cause }) => ({ line, field: fieldName(path), cause })),
    ...faultsOf(issues, (path) => tidier.lineAt(path)).filter(({ field }) => !covered.has(field)),
  ]);
}
