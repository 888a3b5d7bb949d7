import type { instantiate } from "#kernels/core";
import { limitExceeded } from "../errors.js";
import { findBuild } from "./builds.js";
import { type Bindings, host } from "./host.js";

/** What every ruleset's module exports; assembly/core/index.ts describes each function. */
export type Kernel = Omit<Awaited<ReturnType<typeof instantiate>>, "BotKind">;

/** The checked build has assertions and bounds checks. It exists only where the tests have been run. */
export type KernelBuild = "fast" | "checked";

const shared = new Map<string, Promise<unknown>>();

async function filesOf<Exports>(
  name: string,
  checked: boolean,
): Promise<[Bindings<Exports>, Uint8Array<ArrayBuffer>]> {
  const built = await findBuild(name);
  if (!built) return host.kernelFiles(name, checked);
  return [
    built,
    Uint8Array.from(atob((checked && built.checkedWasm) || built.wasm), (byte) => byte.charCodeAt(0)),
  ];
}

/** A new instance of a kernel, for a caller that leaves things in its memory between calls. */
export async function instantiateKernel<Exports = Kernel>(
  name: string,
  build: KernelBuild = "fast",
): Promise<Exports> {
  const [bindings, binary] = await filesOf<Exports>(name, build === "checked");
  try {
    return await bindings.instantiate(await WebAssembly.compile(binary), { env: {} });
  } catch (error) {
    if (!(error instanceof RangeError && /memory/i.test(error.message))) throw error;
    throw limitExceeded(
      "addressSpace",
      `There is no room for the WebAssembly memory of ${name}: each ruleset and environment reserves 10 GB of address space. Raise \`ulimit -v\`, or start Node with --disable-wasm-trap-handler --wasm-max-mem-pages=8192, with which each reserves 512 MB.`,
    );
  }
}

/** This thread's one instance of a kernel. Scenarios take turns in it: V8 allows few WASM memories. */
export function loadKernel<Exports = Kernel>(name: string, build: KernelBuild = "fast"): Promise<Exports> {
  const key = `${name} ${build}`;
  if (!shared.has(key)) {
    const loading = instantiateKernel(name, build);
    // There may be room for it later.
    loading.catch(() => shared.delete(key));
    shared.set(key, loading);
  }
  return shared.get(key) as Promise<Exports>;
}

const CALLS_BETWEEN_COLLECTIONS = 8;
const callsSinceCollection = new WeakMap<object, number>();

/** A kernel frees nothing by itself. Call this before each stretch of work that passes arrays or records. */
export function collectGarbage(kernel: Pick<Kernel, "__collect">): void {
  const calls = ((callsSinceCollection.get(kernel) ?? 0) + 1) % CALLS_BETWEEN_COLLECTIONS;
  callsSinceCollection.set(kernel, calls);
  if (calls === 0) kernel.__collect();
}

type EnumName<Enum> = Extract<keyof Enum, string>;

/** The name of a member of an enum that a kernel exports. */
export function nameOf<Enum extends object>(members: Enum, value: number): EnumName<Enum> {
  const name = (members as Record<number, EnumName<Enum> | undefined>)[value];
  if (name === undefined) throw new RangeError(`The kernel gave ${value}, which its enum does not have`);
  return name;
}

/** The item that a kernel refers to by number. */
export function itemAt<Item>(items: ArrayLike<Item | undefined>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}`);
  return item;
}
