// The built rulesets that this thread knows of, beside the bundled ones.
import { type Bindings, host } from "./host.js";

/** Rises when a change to `sandtable/sdk` or to `assembly/core/` would break a ruleset that is already built. */
export const SDK_VERSION = 1;

/** What `sandtable ruleset build` writes: one module, which imports nothing and so loads from anywhere. */
export interface Build extends Bindings<never> {
  sdkVersion: number;
  id: string;
  rulesVersion: number;
  /** Of its kernel and its code, with those of its older versions. */
  hash: string;
  /** Its own, by which other threads load it. */
  url: string;
  /** In base64. Only a build for the tests has the second. */
  wasm: string;
  checkedWasm?: string;
  /** Their texts, by name. */
  scenarios: Readonly<Record<string, string>>;
  /** Gives the ruleset, made with the host's own `sandtable/sdk` and `zod`. */
  define(require: (name: string) => unknown): unknown;
  /** The frozen builds of its released rules versions. */
  retired: readonly Build[];
}

/** By id. */
export const added = new Map<string, { build: Build; ruleset: unknown }>();

export function retiredKernel(id: string, rulesVersion: number): string {
  return `${id}-${rulesVersion}`;
}

/** By the name of its kernel. Today's bundled rulesets have none. */
export async function findBuild(kernel: string): Promise<Build | undefined> {
  const [id = "", version] = kernel.split("-");
  const own = added.get(id)?.build;
  if (version === undefined) return own;
  if (own) return own.retired.find(({ rulesVersion }) => rulesVersion === Number(version));
  return (await host.retiredBuild(kernel)) as Build | undefined;
}
