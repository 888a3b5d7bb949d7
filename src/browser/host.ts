// Stands in for src/engine/host.ts in the build for browsers, which carries its files within it.
import { sha256 } from "@noble/hashes/sha2.js";
import * as english from "chrono-node/en";
import * as french from "chrono-node/fr";
import type { Bindings, Host } from "../engine/host.js";
import { badInput } from "../errors.js";

/** scripts/build-browser.js supplies these two. */
declare const KERNELS: Record<string, { bindings: Bindings<never>; base64: string }>;
declare const SCENARIOS: Record<string, string>;

export const host: Host = {
  async kernelFiles(name, checked) {
    const kernel = KERNELS[name];
    if (!kernel || checked) throw badInput("build", `browsers have no ${checked ? "checked" : name} kernel`);
    return [kernel.bindings, Uint8Array.from(atob(kernel.base64), (byte) => byte.charCodeAt(0))];
  },
  // Only stored games have older rules, and a browser stores none.
  retiredBuild: async () => undefined,
  scenarioFiles: (ruleset) =>
    Object.keys(SCENARIOS)
      .filter((path) => path.startsWith(`${ruleset}/`))
      .map((path) => path.slice(ruleset.length + 1)),
  scenarioText: (path) => SCENARIOS[path] ?? "",
  sha256: (text) => sha256(new TextEncoder().encode(text)),
  dateParsers: () => [french.casual, english.GB, english.casual],
};
