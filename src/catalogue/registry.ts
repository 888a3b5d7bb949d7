import { added } from "../engine/builds.js";
import { bundled } from "../rulesets/index.js";
import type { Ruleset } from "../sdk/ruleset.js";
import { sameWord } from "../sdk/scenarios/words.js";

/** The bundled ones. */
export const rulesets: readonly Ruleset[] = bundled;

/** With those that `loadRuleset` has added. */
export function loadedRulesets(): Ruleset[] {
  return [...rulesets, ...Array.from(added.values(), ({ ruleset }) => ruleset as Ruleset)];
}

export function loadedIds(): string[] {
  return loadedRulesets().map(({ id }) => id);
}

export function findRuleset(id: unknown): Ruleset | undefined {
  return loadedRulesets().find((ruleset) => typeof id === "string" && sameWord(id, [ruleset.id]));
}
