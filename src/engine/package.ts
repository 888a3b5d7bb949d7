import { fileURLToPath } from "node:url";

/** Where Sandtable is installed. This file is as deep as dist/cli/, so the address holds in the command's bundles too. */
export const PACKAGE = new URL("../../", import.meta.url);

export function inPackage(path: string): string {
  return fileURLToPath(new URL(path, PACKAGE));
}
