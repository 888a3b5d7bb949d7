// Builds and freezes a ruleset in a folder of its own.
import { existsSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { badInput, quote } from "../errors.js";
import { writeWholeFile } from "../simulation/datasets/whole-file.js";
import { bundleRuleset, type Parts } from "./bundle.js";
import { compileKernel } from "./compile.js";

async function partsOf(folder: string): Promise<Parts> {
  const missing = ["assembly/index.ts", "src/ruleset.ts"].find((file) => !existsSync(join(folder, file)));
  if (missing)
    throw badInput("dir", `${quote(folder)} has no ${missing}: start with \`sandtable ruleset new\``);
  const frozen = join(folder, "retired");
  const files = existsSync(frozen) ? await readdir(frozen) : [];
  return {
    folder,
    entry: 'export { default } from "./src/ruleset.ts";',
    wasm: await compileKernel(folder, "release"),
    scenarios: join(folder, "scenarios"),
    retired: files
      .filter((file) => /^\d+\.js$/.test(file))
      .toSorted()
      .map((file) => join(frozen, file)),
    note: "Written by sandtable ruleset build.",
  };
}

async function save(path: string, { text }: { text: string }): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  await writeWholeFile(path, [text]);
  return path;
}

/** Gives the path of the module. One for the tests also has the kernel with assertions, and is written apart. */
export async function buildRuleset(folder: string, isForTests = false): Promise<string> {
  const parts = await partsOf(folder);
  const path = await save(join(folder, "dist", "ruleset.js"), await bundleRuleset(parts));
  if (!isForTests) return path;
  const checkedWasm = await compileKernel(folder, "checked");
  return save(join(folder, "build", "checked.mjs"), await bundleRuleset({ ...parts, checkedWasm }));
}

/** A frozen version is never written again. */
export async function freeze(parts: Parts, pathOf: (rulesVersion: number) => string): Promise<string> {
  const bundle = await bundleRuleset({ ...parts, retired: [] });
  const path = pathOf(bundle.rulesVersion);
  if (existsSync(path))
    throw badInput("rulesVersion", `version ${bundle.rulesVersion} is already frozen, in ${quote(path)}`);
  return save(path, bundle);
}

export async function freezeRuleset(folder: string): Promise<string> {
  const parts = { ...(await partsOf(folder)), note: "Written by sandtable ruleset freeze. Never change it." };
  return freeze(parts, (rulesVersion) => join(folder, "retired", `${rulesVersion}.js`));
}
