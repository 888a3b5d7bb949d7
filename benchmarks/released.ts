// The first release, built beside this checkout from its commit.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const RELEASE = "9b09c09";
const CHECKOUT = new URL("../", import.meta.url);
const FOLDER = new URL(`.ci/tools/${RELEASE}/`, CHECKOUT);

function build(): void {
  const cwd = fileURLToPath(FOLDER);
  const input = execFileSync("git", ["archive", RELEASE], { cwd: CHECKOUT, maxBuffer: 2 ** 28 });
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  execFileSync("tar", ["-x"], { cwd, input });
  symlinkSync(new URL("node_modules", CHECKOUT), new URL("node_modules", FOLDER), "junction");
  const kernels = "--only=core,odds,dogfight,fleet,airships,eagles";
  execFileSync(process.execPath, ["scripts/build.js", kernels], { cwd, stdio: "inherit" });
}

/** One of its compiled modules, by its path within src/. The caller states the part of its type that it uses. */
export function released<Exports>(module: string): Promise<Exports> {
  const url = new URL(`dist/${module}`, FOLDER);
  if (!existsSync(url)) build();
  return import(url.href);
}
