// The Bridge, under a new name.
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { rulesetId } from "../catalogue/link.js";
import { findRuleset } from "../catalogue/registry.js";
import { inPackage } from "../engine/package.js";
import { badInput, parseInput, quote } from "../errors.js";

const TEMPLATE = inPackage("examples/ruleset");
const MADE_BY_COMMANDS = /^(build|dist|golden|node_modules)\b/;

/** The game's own prose still speaks of a bridge. */
function renamed(text: string, id: string): string {
  const names: Record<string, string> = {
    b: id,
    B: id.replace(/^./, (first) => first.toUpperCase()),
    BRG: id.slice(0, 3).toUpperCase(),
  };
  return text.replace(
    /(?<!(?:\ba|the) )\b(b)ridge\b|(?:The )?(B)ridge|(BRG)/g,
    (_, ...found) => names[found.find(Boolean)] ?? "",
  );
}

export async function writeTemplate(name: string): Promise<void> {
  const id = parseInput("name", rulesetId, name);
  if (findRuleset(id)) throw badInput("name", `a bundled ruleset has the id ${quote(id)}`);
  if (existsSync(id)) throw badInput("name", `${quote(id)} already exists here`);
  for (const entry of await readdir(TEMPLATE, { recursive: true, withFileTypes: true })) {
    const path = relative(TEMPLATE, join(entry.parentPath, entry.name));
    if (!entry.isFile() || MADE_BY_COMMANDS.test(path)) continue;
    await mkdir(dirname(join(id, path)), { recursive: true });
    await writeFile(join(id, path), renamed(await readFile(join(TEMPLATE, path), "utf8"), id));
  }
  // npm leaves this file out of a package.
  await writeFile(join(id, ".gitignore"), "build/\ndist/\nnode_modules/\n");
}
