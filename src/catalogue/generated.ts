import { hashedRandom } from "../engine/seeds.js";
import { Draws } from "../sdk/draws.js";
import type { Ruleset } from "../sdk/ruleset.js";
import { sameWord } from "../sdk/scenarios/words.js";
import { findRuleset } from "./registry.js";

export const SET_SIZES = { training: 1000, "held-out": 200 } as const;
type SetName = keyof typeof SET_SIZES;
const SET_NAMES = Object.keys(SET_SIZES) as SetName[];

/** The held-out seeds follow this one, and the training seeds lie on both sides of them. */
const BEFORE_HELD_OUT = 100;

export interface ScenarioSet {
  id: string;
  ruleset: Ruleset;
  name: SetName;
}

export interface Generated {
  id: string;
  ruleset: Ruleset;
  seed: number;
}

/** The set that `written` spells, such as dogfight/training, whether or not its ruleset can generate it. */
export function spelledSet(written: string): ScenarioSet | undefined {
  const [, rulesetId, setName = ""] = /^([^/]+)\/([^/]+)$/.exec(written) ?? [];
  const [ruleset, name] = [findRuleset(rulesetId), sameWord(setName, SET_NAMES)];
  return ruleset && name ? { id: `${ruleset.id}/${name}`, ruleset, name } : undefined;
}

export function findSet(written: string): ScenarioSet | undefined {
  const set = spelledSet(written);
  return set?.ruleset.generateScenario ? set : undefined;
}

export function membersOf({ id, name }: ScenarioSet): string[] {
  return Array.from({ length: SET_SIZES[name] }, (_, index) => `${id}-${index + 1}`);
}

function seedOf(name: SetName, number: number): number {
  if (name === "held-out") return BEFORE_HELD_OUT + number;
  return number <= BEFORE_HELD_OUT ? number : number + SET_SIZES["held-out"];
}

/** The member of a set that `written` spells, such as dogfight/training-17. */
export function findGenerated(written: string): Generated | undefined {
  const [, setId = "", digits] = /^(.*)-([1-9]\d*)$/.exec(written) ?? [];
  const [set, number] = [findSet(setId), Number(digits)];
  if (!set || number > SET_SIZES[set.name]) return undefined;
  return { id: `${set.id}-${number}`, ruleset: set.ruleset, seed: seedOf(set.name, number) };
}

/** The scenario as its file would give it. Its name is its id. */
export function generate({ id, ruleset, seed }: Generated): object {
  // Published figures rest on these very draws, so the key never changes.
  const draws = new Draws(hashedRandom("policy", "map", seed, 0));
  return { ruleset: ruleset.id, name: id, ...ruleset.generateScenario?.(draws) };
}
