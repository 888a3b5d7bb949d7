// V8 reserves 10 GB of address space for each WASM memory, so that it need check no bounds. `ulimit -v` counts that.
import { readFileSync } from "node:fs";

const PAGE_BYTES = 65_536;
const MAX_PAGES = 65_536;
/** A process has a memory for each kernel, and Node has its own needs. */
const MEMORIES = 16;

/** In bytes, or null for none. Only Linux enforces one. */
function addressSpaceLimit(): number | null {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1];
    return limit === undefined ? null : Number(limit);
  } catch {
    return null;
  }
}

/** The flags with which Node fits under the limit, or none where there is none. They work only as a process starts. */
export function frugalFlags(): string[] {
  const limit = addressSpaceLimit();
  if (limit === null) return [];
  const pages = Math.min(MAX_PAGES, Math.floor(limit / MEMORIES / PAGE_BYTES));
  return ["--disable-wasm-trap-handler", `--wasm-max-mem-pages=${pages}`];
}
