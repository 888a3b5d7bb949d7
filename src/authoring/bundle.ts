// Writes a `Build`: a ruleset's code, kernel and scenarios as one module.
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { link } from "../catalogue/link.js";
import { readScenarioFile } from "../catalogue/scenarios.js";
import { type Build, SDK_VERSION } from "../engine/builds.js";
import { sha256 } from "../engine/seeds.js";
import { SandtableError } from "../errors.js";

export interface Parts {
  /** Where `entry` stands. */
  folder: string;
  /** The text of a module whose default export is the ruleset. */
  entry: string;
  /** The kernel, with its bindings beside it. */
  wasm: string;
  checkedWasm?: string | undefined;
  scenarios: string;
  /** Frozen builds. */
  retired: readonly string[];
  /** A comment for the top of the module. */
  note: string;
}

type Bundle = Pick<Build, "id" | "rulesVersion"> & { text: string };

/** The host hands these two to a build, so that it holds no code but the ruleset's own. */
const fromTheHost: Plugin = {
  name: "from-the-host",
  setup(bundler) {
    bundler.onResolve({ filter: /^zod$/ }, () => ({ external: true }));
    bundler.onResolve({ filter: /^sandtable\/sdk$|\/sdk\/index\.js$/ }, () => ({
      path: "sandtable/sdk",
      external: true,
    }));
  },
};

async function bundled(contents: string, folder: string, options: BuildOptions): Promise<string> {
  const stdin = { contents, resolveDir: resolve(folder) };
  const common = {
    bundle: true,
    write: false,
    platform: "neutral",
    target: "es2023",
    logLevel: "silent",
  } as const;
  const { outputFiles } = await build({
    stdin,
    absWorkingDir: resolve(folder),
    mainFields: ["module", "main"],
    ...options,
    ...common,
  });
  return outputFiles[0]?.text ?? "";
}

async function scenariosIn(folder: string): Promise<Record<string, string>> {
  const files = (existsSync(folder) ? await readdir(folder) : []).filter((file) =>
    /^[^.].*\.(ya?ml|json)$/i.test(file),
  );
  if (files.length === 0) throw new Error(`${folder} must hold at least one scenario`);
  const scenarios: Record<string, string> = {};
  for (const file of files.toSorted()) {
    const { name } = parse(file);
    if (Object.hasOwn(scenarios, name)) throw new Error(`two scenarios in ${folder} are named ${name}`);
    scenarios[name] = await readScenarioFile(join(folder, file));
  }
  return scenarios;
}

async function write({ folder, entry, wasm, checkedWasm, scenarios, retired, note }: Parts): Promise<Bundle> {
  const code = await bundled(entry, folder, { format: "cjs", plugins: [fromTheHost] });
  const define = `const module = {};\n${code}\nreturn module.exports.default;`;
  const { id, rulesVersion } = link({ define: compileFunction(define, ["require"]) as Build["define"] });
  const facts = {
    sdkVersion: SDK_VERSION,
    id,
    rulesVersion,
    scenarios: await scenariosIn(scenarios),
    wasm: await readFile(wasm, "base64"),
  };
  const older = await Promise.all(retired.map((file) => readFile(file, "utf8")));
  const hash = sha256(JSON.stringify([facts, code, older])).toString("hex", 0, 16);
  const values = {
    ...facts,
    hash,
    ...(checkedWasm && { checkedWasm: await readFile(checkedWasm, "base64") }),
  };
  const from = (file: string): string => JSON.stringify(resolve(file));
  const module = [
    ...retired.map((file, index) => `import * as retired${index} from ${from(file)};`),
    `export const retired = [${retired.map((_, index) => `retired${index}`).join()}];`,
    `export { instantiate } from ${from(wasm.replace(/\.wasm$/, ".js"))};`,
    "export const url = import.meta.url;",
    ...Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`),
    `export function define(require) {\n${define}\n}`,
  ];
  const options = {
    format: "esm",
    minifyWhitespace: true,
    charset: "utf8",
    banner: { js: `// ${note}` },
  } as const;
  return { id, rulesVersion, text: await bundled(module.join("\n"), folder, options) };
}

export function bundleRuleset(parts: Parts): Promise<Bundle> {
  return write(parts).catch((error: Error) => {
    throw new SandtableError("BAD_INPUT", `The ruleset does not build: ${error.message}`);
  });
}
