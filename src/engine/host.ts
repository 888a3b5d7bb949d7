// All that the library asks of Node. The build for browsers puts src/browser/host.ts in this file's place.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Chrono } from "chrono-node";
import { PACKAGE } from "./package.js";

export interface Bindings<Exports> {
  instantiate(module: WebAssembly.Module, imports: { env: unknown }): Promise<Exports>;
}

export interface Host {
  /** The bindings and the binary of `assembly/<name>`. */
  kernelFiles<Exports>(name: string, checked: boolean): Promise<[Bindings<Exports>, Uint8Array<ArrayBuffer>]>;
  /** The module `retired/<name>.js`, if there is one. */
  retiredBuild(name: string): Promise<unknown>;
  /** The names of the files in `scenarios/<ruleset>`. */
  scenarioFiles(ruleset: string): string[];
  /** The text of `scenarios/<path>`. */
  scenarioText(path: string): string;
  sha256(text: string): Uint8Array;
  /** For dates in French, in British English and in American English. */
  dateParsers(): Chrono[];
}

const BUILD_FOLDER = new URL("build/", PACKAGE);
const RETIRED_FOLDER = new URL("retired/", PACKAGE);
const SCENARIO_FOLDER = new URL("scenarios/", PACKAGE);

export const host: Host = {
  kernelFiles: (name, checked) =>
    Promise.all([
      import(new URL(`${name}.js`, BUILD_FOLDER).href),
      readFile(new URL(checked ? `${name}.checked.wasm` : `${name}.wasm`, BUILD_FOLDER)),
    ]),
  async retiredBuild(name) {
    const url = new URL(`${name}.js`, RETIRED_FOLDER);
    return existsSync(url) ? import(url.href) : undefined;
  },
  scenarioFiles: (ruleset) => readdirSync(new URL(ruleset, SCENARIO_FOLDER)),
  scenarioText: (path) => readFileSync(new URL(path, SCENARIO_FOLDER), "utf8"),
  sha256: (text) => createHash("sha256").update(text).digest(),
  // Loaded only for a date that needs them, since every command and thread would wait for them.
  dateParsers() {
    const require = createRequire(import.meta.url);
    const [french, english] = [require("chrono-node/fr"), require("chrono-node/en")];
    return [french.casual, english.GB, english.casual];
  },
};
