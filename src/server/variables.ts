import type { Limits } from "./limits.js";
import { hasTooManyValues } from "./query-limits.js";

/**
 * Caching clients add `__typename` to all that they read, and it comes along when a move is sent back. No input can
 * have a field of that name, so nothing is lost with it.
 */
export function dropTypenames(variables: unknown, limits: Limits): void {
  if (hasTooManyValues(variables, limits)) return;
  const found = [variables];
  for (const value of found) {
    if (typeof value !== "object" || value === null) continue;
    if (value !== variables && "__typename" in value) delete value.__typename;
    for (const part of Object.values(value)) found.push(part);
  }
}
