// npm run freeze -- RULESET: keeps a bundled ruleset's present rules version in retired/.
import { execFileSync } from "node:child_process";
import { freeze } from "../src/authoring/build.js";
import { rulesets } from "../src/catalogue/registry.js";
import { retiredKernel } from "../src/engine/builds.js";

const git = (...args: string[]): string => execFileSync("git", args, { encoding: "utf8" }).trim();

const { id } = rulesets.find((ruleset) => ruleset.id === process.argv[2]) ?? {};
if (!id) throw new Error(`Name one of ${rulesets.map((ruleset) => ruleset.id).join(", ")}.`);
if (git("status", "--porcelain"))
  throw new Error("Commit first: a frozen build names the commit that it was made from.");

const parts = {
  folder: ".",
  entry: `export { ${id} as default } from "./src/rulesets/${id}/ruleset.ts";`,
  wasm: `build/${id}.wasm`,
  scenarios: `scenarios/${id}`,
  retired: [],
  note: `Written by npm run freeze, from commit ${git("rev-parse", "HEAD")}. Never change it.`,
};
console.log(
  `Wrote ${await freeze(parts, (rulesVersion) => `retired/${retiredKernel(id, rulesVersion)}.js`)}`,
);
