// `sandtable ruleset test`: the conformance suite, with a line for each check.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { loadRuleset } from "../catalogue/load.js";
import { loadedRulesets } from "../catalogue/registry.js";
import { bundledScenarioIds, bundledScenarioText } from "../catalogue/scenarios.js";
import { CHECKS } from "../conformance/checks.js";
import { goldenGame } from "../conformance/golden.js";
import { checkRetired } from "../conformance/retired.js";
import { Subject } from "../conformance/subject.js";
import { added } from "../engine/builds.js";
import { buildSchema } from "../graphql/schema.js";
import { buildRuleset } from "./build.js";

const LINES_OF_A_FAILURE = 20;

async function compareGolden(path: string, game: string, rewrites: boolean): Promise<void> {
  if (rewrites || !existsSync(path)) {
    await mkdir(dirname(path), { recursive: true });
    return writeFile(path, game);
  }
  const kept = (await readFile(path, "utf8")).replaceAll("\r\n", "\n");
  assert(kept === game, `It no longer plays as ${path} says. If that is meant, test again with --update.`);
}

/** Says whether every check passed. */
export async function testRuleset(
  folder: string,
  rewritesGolden: boolean,
  say: (line: string) => void,
): Promise<boolean> {
  const ruleset = await loadRuleset(await buildRuleset(folder, true));
  const counts = { passed: 0, failed: 0 };
  async function attempt<Result>(name: string, check: () => Result): Promise<Awaited<Result> | undefined> {
    try {
      const result = await check();
      say(`  ok    ${name}`);
      counts.passed++;
      return result;
    } catch (error) {
      const lines = String(error instanceof Error ? error.message : error)
        .split("\n")
        .slice(0, LINES_OF_A_FAILURE);
      say([`  FAIL  ${name}`, ...lines].join("\n          "));
      counts.failed++;
      return undefined;
    }
  }
  say(ruleset.id);
  await attempt("its model makes a valid GraphQL schema", () => buildSchema(loadedRulesets()));
  for (const { rulesVersion } of added.get(ruleset.id)?.build.retired ?? [])
    await attempt(`games of the frozen version ${rulesVersion} still open`, () =>
      checkRetired(ruleset, rulesVersion),
    );
  for (const id of bundledScenarioIds(ruleset.id)) {
    say(id);
    const subject = await attempt("it is valid, and bots can play it", () =>
      Subject.open(bundledScenarioText(id)),
    );
    if (!subject) continue;
    for (const [name, check] of Object.entries(CHECKS)) await attempt(name, () => check(subject));
    const golden = join(folder, "golden", `${id.slice(ruleset.id.length + 1)}.txt`);
    await attempt("it plays its golden game", () =>
      compareGolden(golden, goldenGame(id, subject.table), rewritesGolden),
    );
  }
  say(`${counts.passed} passed, ${counts.failed} failed`);
  return counts.failed === 0;
}
