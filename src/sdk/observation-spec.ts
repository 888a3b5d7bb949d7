import type { Layout } from "../engine/machine.js";
import { badInput, quote } from "../errors.js";
import { ENCODINGS, type Encoding, layoutOf, type ObservationSpec, rangesOf } from "./observations.js";
import type { Ruleset, RulesetTypes } from "./ruleset.js";

function entitiesFor<T extends RulesetTypes>(ruleset: Ruleset<T>, scenario: T["scenario"]) {
  const { entities, id, rulesVersion } = ruleset;
  if (!entities)
    throw badInput("encoding", `version ${rulesVersion} of the rules of ${id} has no entities: use "flat"`);
  for (const { what, most, count } of entities.limits) {
    if (count(scenario) <= most) continue;
    throw badInput(
      "encoding",
      `the scenario ${quote(scenario.name)} has ${count(scenario)} ${what}, and entities hold at most ${most}`,
    );
  }
  return entities;
}

/** Refuses an encoding that the ruleset lacks, or that the scenario is too large for. */
export function specOf<T extends RulesetTypes>(
  ruleset: Ruleset<T>,
  scenario: T["scenario"],
  sizes: Layout,
  encoding: Encoding,
): ObservationSpec {
  if (!ENCODINGS.includes(encoding))
    throw badInput("encoding", `must be ${ENCODINGS.join(" or ")}, not ${quote(encoding)}`);
  const entities = encoding === "entities" ? entitiesFor(ruleset, scenario) : undefined;
  if (entities && !sizes.entitySize)
    throw badInput("encoding", `${ruleset.id} declares entities, but its kernel has no observeEntities`);
  const ranges = entities ? rangesOf(entities.tables) : ruleset.observationRanges(scenario);
  return {
    version: entities ? entities.version : ruleset.observationVersion,
    size: entities ? sizes.entitySize : sizes.observationSize,
    actionCount: entities ? sizes.entityActionCount : sizes.actionCount,
    layout: entities ? layoutOf(entities.tables) : ruleset.observationLayout(scenario),
    low: Float32Array.from(ranges, ([low]) => low),
    high: Float32Array.from(ranges, ([, high]) => high),
  };
}
