// Finds a built ruleset on the disk.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Build } from "../engine/builds.js";
import { quote } from "../errors.js";
import type { Ruleset, RulesetTypes } from "../sdk/ruleset.js";
import { addRuleset, cannotLoad } from "./link.js";

async function importBuild(pathOrPackage: string): Promise<Partial<Build>> {
  const found = statSync(pathOrPackage, { throwIfNoEntry: false });
  // Without its slash, the folder `raid` would resolve to a file such as raid.json beside it.
  const path = found && resolve(pathOrPackage) + (found.isDirectory() ? "/" : "");
  let file: string;
  try {
    file = createRequire(join(process.cwd(), "package.json")).resolve(path ?? pathOrPackage);
  } catch {
    throw new Error(
      path
        ? "it has not been built: run `sandtable ruleset build` on it"
        : "there is no such file, folder or installed package",
    );
  }
  return import(pathToFileURL(file).href);
}

/**
 * Adds a ruleset to this process and its threads. It takes a folder, a built file, an installed package's name, or
 * the module itself. The module is code, and runs with the process's rights.
 */
export async function loadRuleset<T extends RulesetTypes = RulesetTypes>(
  source: string | object,
): Promise<Ruleset<T>> {
  if (typeof source !== "string") return addRuleset(source);
  const build = await importBuild(source).catch((error: unknown) => {
    throw cannotLoad(quote(source), error);
  });
  return addRuleset(build, quote(source));
}

/** For a thread, which must play by the very rules that its process loaded. */
export async function loadAgain({ url, hash }: Pick<Build, "url" | "hash">): Promise<void> {
  const build: Build = await import(url);
  if (build.hash !== hash)
    throw cannotLoad(url, "it has been rebuilt since this process loaded it, so start again");
  await addRuleset(build);
}
