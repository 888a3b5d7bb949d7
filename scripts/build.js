// Installs and builds whatever is missing or stale: the WASM kernels into build/, then src/ into dist/.
// --checked also builds the kernels with assertions, for the tests. --kernels stops before dist/.
// --only=a,b builds no other kernel, which saves time while working on one ruleset.
// --clean first empties dist/, for a package. --as-dependency builds only when another project is installing this.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const ASC = "node_modules/assemblyscript/bin/asc.js";
const TSC = "node_modules/typescript/bin/tsc";
const CONFIG = "asconfig.json";
const TRANSFORMS = readdirSync("assembly/transforms").map((file) => `assembly/transforms/${file}`);

function run(command, args, options = {}) {
  return new Promise((done) => {
    // Standard output is kept for the command that follows the build.
    spawn(command, args, { stdio: ["ignore", 2, 2], ...options }).on("close", (code) =>
      code === 0 ? done() : process.exit(code ?? 1),
    );
  });
}

function sourcesOf(file, found = new Map()) {
  if (found.has(file)) return found;
  const text = readFileSync(file, "utf8");
  found.set(file, text);
  for (const [, path] of text.matchAll(/from "(\.[^"]+)"/g))
    sourcesOf(`${join(dirname(file), path)}.ts`, found);
  return found;
}

async function compile({ entry, output, target }) {
  // A kernel's own configuration extends the top one.
  const own = join(dirname(entry), CONFIG);
  const config = existsSync(own) ? own : CONFIG;
  const args = [entry, "--target", target, "--outFile", output];
  const compiler = ["node_modules/assemblyscript/package.json", CONFIG, config, ...TRANSFORMS].map((file) =>
    readFileSync(file, "utf8"),
  );
  const hash = createHash("sha256")
    .update(JSON.stringify([compiler, args, ...sourcesOf(entry)]))
    .digest("hex");
  const stamp = `${output}.sha256`;
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  console.error(`Compiling ${output}`);
  // asc finds the transforms only from an absolute path.
  await run(process.execPath, [ASC, ...args, "--config", resolve(config)]);
  writeFileSync(stamp, hash);
}

function kernelBuilds(withChecked) {
  const only = process.argv.find((argument) => argument.startsWith("--only="));
  return (only?.slice("--only=".length).split(",") ?? readdirSync("assembly"))
    .map((name) => ({ name, entry: `assembly/${name}/index.ts` }))
    .filter(({ entry }) => existsSync(entry))
    .flatMap(({ name, entry }) => [
      { entry, output: `build/${name}.wasm`, target: "release" },
      ...(withChecked ? [{ entry, output: `build/${name}.checked.wasm`, target: "checked" }] : []),
    ]);
}

/**
 * npm prepares a git URL by running itself in a temporary clone. During a global install that inner npm is global
 * too, and puts a link to the clone where the package is about to be unpacked, so that nothing would be left.
 * No dependency is there yet to be lost, because npm first unpacks a package that has bundleDependencies.
 */
function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isInClone, npm_config_global_prefix: prefix } = process.env;
  if (!isInClone || !prefix) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "sandtable");
  if (!existsSync(installed) || realpathSync(installed) !== process.cwd()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (process.argv.includes("--as-dependency")) undoLinkToClone();
// npm runs `prepare` for an install from git, which needs the build, and for `npm ci` here, which does not.
const isRunHere = (realpathSync(process.env.INIT_CWD ?? ".") + sep).startsWith(process.cwd() + sep);
if (process.argv.includes("--as-dependency") && isRunHere) process.exit();
if (process.argv.includes("--clean")) rmSync("dist", { recursive: true, force: true });

if (!existsSync(ASC) || !existsSync(TSC)) {
  // A global install hands its settings down to this one.
  const here = ["--global=false", "--location=project"];
  await run("npm", ["ci", "--include=dev", "--ignore-scripts", ...here], {
    shell: process.platform === "win32",
  });
}
mkdirSync("build", { recursive: true });
const queue = kernelBuilds(process.argv.includes("--checked"));
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (queue.length > 0) await compile(queue.shift());
  }),
);
// Types are checked by `npm run typecheck`; skipping that here keeps a start quick.
if (!process.argv.includes("--kernels")) {
  await run(process.execPath, [TSC, "--noCheck"]);
  await import("./build-command.js");
  await import("./build-browser.js");
}
