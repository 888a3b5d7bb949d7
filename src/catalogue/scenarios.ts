import { existsSync } from "node:fs";
import { Document, isCollection, isPair, visit } from "yaml";
import { added } from "../engine/builds.js";
import { host } from "../engine/host.js";
import { quote, SandtableError } from "../errors.js";
import { readTextFile } from "../sdk/scenarios/text-file.js";
import { didYouMean, nearestWord, sameWord } from "../sdk/scenarios/words.js";
import { findGenerated, findSet, generate, membersOf, SET_SIZES, spelledSet } from "./generated.js";
import { type CheckedScenario, checkScenario, MAX_SCENARIO_BYTES, parseScenario } from "./parse.js";
import { loadedIds } from "./registry.js";

const parsed = new Map<string, CheckedScenario>();

function namesIn(ruleset: string): string[] {
  const own = added.get(ruleset)?.build.scenarios;
  return own
    ? Object.keys(own)
    : host.scenarioFiles(ruleset).flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
}

/** Those that come with the loaded rulesets. */
export function bundledScenarioIds(ruleset?: string): string[] {
  return loadedIds()
    .filter((id) => ruleset === undefined || sameWord(ruleset, [id]))
    .flatMap((id) =>
      namesIn(id)
        .toSorted()
        .map((name) => `${id}/${name}`),
    );
}

/** The bundled or generated id that `written` spells, if any. */
export function findBundledId(written: string): string | undefined {
  return sameWord(written, bundledScenarioIds()) ?? findGenerated(written)?.id;
}

/** The ids of a set's scenarios, for a set such as dogfight/training. Any other id gives itself. */
export function expandScenarioSet(id: string): string[] {
  const set = findSet(id);
  return set && findBundledId(id) === undefined ? membersOf(set) : [id];
}

function bundledId(written: string): string {
  const id = findBundledId(written);
  if (id !== undefined) return id;
  const set = spelledSet(written) ?? spelledSet(written.replace(/-?\d+$/, ""));
  if (set) {
    throw new SandtableError(
      "NOT_FOUND",
      set.ruleset.generateScenario
        ? `${quote(written)} is not one scenario. Give one from ${set.id}-1 to ${set.id}-${SET_SIZES[set.name]}.`
        : `There is no ${quote(written)}, since the ruleset ${set.ruleset.id} has no generateScenario.`,
    );
  }
  const ids = bundledScenarioIds();
  throw new SandtableError(
    "NOT_FOUND",
    `There is no scenario ${quote(written)}${didYouMean(nearestWord(written, ids)) || "."} The bundled ones are ${ids.join(", ")}. A ruleset of your own needs --ruleset.`,
  );
}

/** A ruleset's own file of the same name comes first. */
function generatedData(id: string): object | undefined {
  const generated = findGenerated(id);
  return generated && !bundledScenarioIds(generated.ruleset.id).includes(id)
    ? generate(generated)
    : undefined;
}

/** Laid out like the bundled files, with what holds only plain values on one line. */
function yamlOf(data: object): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      node.flow = !node.items.some((item) => isCollection(isPair(item) ? item.value : item));
    },
  });
  return document.toString({ lineWidth: 110 });
}

export function bundledScenarioText(written: string): string {
  const id = bundledId(written);
  const data = generatedData(id);
  if (data) return yamlOf(data);
  const [ruleset = "", name = ""] = id.split("/");
  return added.get(ruleset)?.build.scenarios[name] ?? host.scenarioText(`${id}.yaml`);
}

function readBundled(id: string): CheckedScenario {
  const data = generatedData(id);
  return data ? checkScenario(data) : parseScenario(bundledScenarioText(id));
}

export function bundledScenario(written: string): CheckedScenario {
  const id = parsed.has(written) ? written : bundledId(written);
  const scenario = parsed.get(id) ?? readBundled(id);
  parsed.set(id, scenario);
  return scenario;
}

export function readScenarioFile(path: string): Promise<string> {
  return readTextFile(path, MAX_SCENARIO_BYTES, "A scenario");
}

/** A bundled scenario's id, or else a path. For the command line only: the API never reads a user's path. */
export async function sourceOfIdOrFile(idOrFile: string): Promise<ScenarioSource> {
  const isFile =
    !bundledScenarioIds().includes(idOrFile) && (existsSync(idOrFile) || /\.\w+$/.test(idOrFile));
  return isFile
    ? { scenarioText: await readScenarioFile(idOrFile) }
    : { scenario: findBundledId(idOrFile) ?? idOrFile };
}

/** Give one of the two. */
export interface ScenarioSource {
  /** A bundled scenario's id, such as dogfight/duel. */
  scenario?: string | null | undefined;
  /** A scenario in YAML or JSON. */
  scenarioText?: string | null | undefined;
}

export function resolveScenario({ scenario, scenarioText }: ScenarioSource): CheckedScenario {
  if (typeof scenario === "string" && scenarioText == null) return bundledScenario(scenario);
  if (typeof scenarioText === "string" && scenario == null) return parseScenario(scenarioText);
  throw new SandtableError(
    "BAD_INPUT",
    "Give exactly one of scenario (a bundled id) and scenarioText (YAML or JSON).",
  );
}
