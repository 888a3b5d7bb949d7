// Compiles a ruleset's kernel as the bundled ones are compiled.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inPackage } from "../engine/package.js";
import { SandtableError } from "../errors.js";

type Compiler = typeof import("assemblyscript/asc");

const OURS = /^.*\bnode_modules[\\/]sandtable[\\/]/;

/** The ruleset's own, or else one that is installed beside Sandtable. */
function importCompiler(folder: string): Promise<Compiler> {
  try {
    const paths = [resolve(folder), inPackage(".")];
    return import(
      pathToFileURL(createRequire(import.meta.url).resolve("assemblyscript/dist/asc.js", { paths })).href
    );
  } catch {
    throw new SandtableError(
      "NOT_FOUND",
      "The compiler is missing: run `npm install --save-dev assemblyscript`.",
    );
  }
}

/** Gives the kernel's path. The release build has its bindings and their types beside it. */
export async function compileKernel(folder: string, target: "release" | "checked"): Promise<string> {
  const asc = await importCompiler(folder);
  const output = join("build", target === "release" ? "kernel.wasm" : "kernel.checked.wasm");
  const config = inPackage("asconfig.json");
  const args = [
    "assembly/index.ts",
    "--baseDir",
    resolve(folder),
    "--config",
    config,
    "--target",
    target,
    "--outFile",
    output,
  ];
  const { error, stderr } = await asc.main(args, {
    // The core must be that of the Sandtable that is building, wherever it is installed.
    readFile: (file, base) =>
      readFile(OURS.test(file) ? inPackage(file.replace(OURS, "")) : resolve(base, file), "utf8").catch(
        () => null,
      ),
  });
  if (error) throw new SandtableError("BAD_INPUT", `${stderr.toString()}The kernel does not compile.`);
  return join(folder, output);
}
