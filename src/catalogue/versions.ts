// The rules that a stored game, run or file began with.
import { findBuild, retiredKernel } from "../engine/builds.js";
import { quote, SandtableError } from "../errors.js";
import type { Rules, Ruleset, ScenarioBase } from "../sdk/ruleset.js";
import { type CheckedScenario, checkScenario } from "./parse.js";
import { findRuleset } from "./registry.js";

/** A scenario as JSON, with the version of the rules that it is played by. */
export interface Versioned {
  body: string;
  rulesVersion: number;
}

const retired = new Map<string, Ruleset>();

/** Its `ruleset` detail tells it from other refusals. */
function lacking(ruleset: string, rulesVersion: number, message: string): SandtableError {
  return new SandtableError("BAD_INPUT", message, { ruleset, rulesVersion });
}

/** Every member is named, so that one which the old version lacked is not taken from today's. */
const RULES: Record<keyof Rules, true> = {
  rulesVersion: true,
  parameters: true,
  scenarioSchema: true,
  moveSchema: true,
  actionRule: true,
  manualDice: true,
  search: true,
  seats: true,
  adapter: true,
  hidesNothing: true,
  revealsNothing: true,
  hidesSetUp: true,
  blindsSpectators: true,
  fingerprint: true,
  observationVersion: true,
  observationLayout: true,
  observationRanges: true,
  entities: true,
};

/** A frozen version's rules, with today's words, picture and model. */
export async function retiredRuleset(today: Ruleset, rulesVersion: number): Promise<Ruleset | undefined> {
  const kernel = retiredKernel(today.id, rulesVersion);
  const build = retired.has(kernel) ? undefined : await findBuild(kernel);
  if (build) {
    // It brings the whole of the SDK and of zod, which only old games need.
    const { link } = await import("./link.js");
    const old = link(build);
    const rules = Object.keys(RULES).map((member) => [member, old[member as keyof Rules]]);
    retired.set(kernel, { ...today, ...Object.fromEntries(rules), kernel });
  }
  return retired.get(kernel);
}

/** Today's version by default. */
export async function rulesetOf(id: string, rulesVersion?: number): Promise<Ruleset> {
  const today = findRuleset(id);
  const version = rulesVersion ?? today?.rulesVersion ?? 1;
  if (!today)
    throw lacking(
      id,
      version,
      `This needs the ruleset ${quote(id)}, which is not loaded: add it with --ruleset.`,
    );
  const ruleset = version === today.rulesVersion ? today : await retiredRuleset(today, version);
  if (ruleset) return ruleset;
  const cure = version > today.rulesVersion ? "upgrade it" : "it has no frozen build of that one";
  throw lacking(
    id,
    version,
    `This needs version ${version} of the rules of ${id}, and version ${today.rulesVersion} is loaded: ${cure}.`,
  );
}

/** For a scenario that comes from outside, as in a game's file. */
export async function checkVersioned({ body, rulesVersion }: Versioned): Promise<CheckedScenario> {
  const data = JSON.parse(body);
  const id: unknown = data?.ruleset;
  return checkScenario(data, typeof id === "string" ? await rulesetOf(id, rulesVersion) : undefined);
}

/** For one that was checked before it was stored. It gains any new defaults, and no later check refuses it. */
export async function readStored({ body, rulesVersion }: Versioned): Promise<CheckedScenario> {
  const data: ScenarioBase = JSON.parse(body);
  const ruleset = await rulesetOf(data.ruleset, rulesVersion);
  return {
    ruleset,
    scenario: ruleset.scenarioSchema.catch(({ value }) => value as ScenarioBase).parse(data),
  };
}
