// Bundles src/browser into one module that holds its kernels and scenarios, so that a page needs no loader for them.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "./licences.js";

const OUTPUT = "dist/browser/sandtable.js";
const AGENTS = resolve("src/browser/agents.ts");
const HOST = resolve("src/browser/host.ts");

/** The definitions of KERNELS and SCENARIOS. */
function bundledFiles() {
  const names = readdirSync("build").flatMap((file) => /^(?!core\.)(\w+)\.wasm$/.exec(file)?.[1] ?? []);
  const kernels = names.map(
    (name) => `${name}: { bindings: ${name}, base64: "${readFileSync(`build/${name}.wasm`, "base64")}" }`,
  );
  const scenarios = readdirSync("scenarios", { recursive: true })
    .filter((path) => path.endsWith(".yaml"))
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join("scenarios", path), "utf8")]);
  return [
    ...names.map((name) => `import * as ${name} from "../../build/${name}.js";`),
    `const KERNELS = { ${kernels.join(", ")} };`,
    `const SCENARIOS = ${JSON.stringify(Object.fromEntries(scenarios))};`,
  ].join("\n");
}

const withoutNode = {
  name: "without-node",
  setup(bundler) {
    bundler.onResolve({ filter: /^(\.|.*\/engine)\/host\.js$/ }, () => ({ path: HOST }));
    bundler.onResolve({ filter: /\/(agent-files|network-player)\.js$/ }, () => ({ path: AGENTS }));
    bundler.onLoad({ filter: /src.browser.host\.ts$/ }, () => ({
      contents: `${bundledFiles()}\n${readFileSync(HOST, "utf8").replace(/^declare .*$/gm, "")}`,
      loader: "ts",
    }));
    // Functions that only the server and the command line call fall away, and their imports with them.
    bundler.onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false }));
  },
};

const { metafile } = await build({
  entryPoints: ["src/browser/index.ts"],
  outfile: OUTPUT,
  bundle: true,
  format: "esm",
  target: "es2023",
  minify: true,
  metafile: true,
  plugins: [withoutNode],
  banner: { js: "/*! Sandtable, MIT licence. The libraries within it have theirs in LICENSES.txt. */" },
});

writeLicences("dist/browser/LICENSES.txt", metafile);
