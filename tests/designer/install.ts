// Packs the built checkout, and installs it with the compiler in an empty folder.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function install({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-designer-"));
  const npm = (cwd, ...args) => execFileSync("npm", [...args, "--loglevel", "error"], { cwd });
  const { version, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  npm(".", "pack", "--ignore-scripts", "--pack-destination", folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  const packages = [`./sandtable-${version}.tgz`, `assemblyscript@${devDependencies.assemblyscript}`];
  npm(folder, "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  provide("folder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
