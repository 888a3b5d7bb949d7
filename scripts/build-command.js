// Bundles the start of the command line, and `simulate`, over tsc's output: loading their hundreds of modules one by
// one would take most of a short run.
import { chmodSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "./licences.js";

const NOTICE = "/*! Sandtable, MIT licence. The libraries within it have theirs in LICENSES.txt. */";
/** `instanceof` must know the errors, and there is one list of added rulesets. */
const SHARED = ["./../errors.js", "./../engine/builds.js"];
/** commander and yaml are CommonJS. */
const REQUIRE =
  'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);';

/** Leaves as files of their own the modules that all must share, and the later imports that `isLeft`. */
function leaving(isLeft) {
  return {
    name: "leaving",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind, resolveDir }) => {
        const isOurs = path.startsWith(".");
        const fromCli = `./${relative("src/cli", join(resolveDir, path)).replaceAll(sep, "/")}`;
        if (SHARED.includes(fromCli) || (kind === "dynamic-import" && isLeft(isOurs, path)))
          return { path: isOurs ? fromCli : path, external: true };
      });
    },
  };
}

async function bundle(name, isLeft) {
  const { metafile } = await build({
    entryPoints: [`src/cli/${name}.ts`],
    outfile: `dist/cli/${name}.js`,
    bundle: true,
    platform: "node",
    format: "esm",
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
    plugins: [leaving(isLeft)],
    banner: { js: `${NOTICE}\n${REQUIRE}` },
  });
  return metafile;
}

writeLicences(
  "dist/cli/LICENSES.txt",
  await bundle("main", () => true),
  await bundle("simulating", (isOurs, path) => !isOurs || path.endsWith("/link.js")),
);
chmodSync("dist/cli/main.js", 0o755);
