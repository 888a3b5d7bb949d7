import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { added } from "../../engine/builds.js";
import { inPackage } from "../../engine/package.js";

/** Names all that decides a shard's result: every kernel's bytes, every added ruleset, and the release whose code drives them. */
export async function rulesHash(): Promise<string> {
  const hash = createHash("sha256").update(
    JSON.parse(await readFile(inPackage("package.json"), "utf8")).version,
  );
  const kernels = (await readdir(inPackage("build/"))).filter((file) => /^[\w-]+\.wasm$/.test(file));
  for (const file of kernels.sort()) hash.update(file).update(await readFile(inPackage(`build/${file}`)));
  for (const { build } of [...added.values()].toSorted((a, b) => a.build.id.localeCompare(b.build.id)))
    hash.update(build.hash);
  return hash.digest("hex").slice(0, 16);
}
