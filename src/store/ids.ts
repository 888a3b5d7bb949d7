import { randomBytes } from "node:crypto";

let latest = 0;

/** 12 hex digits of time, so that ids sort by age, then 20 that cannot be guessed. */
export function newId(): string {
  latest = Math.max(latest + 1, Date.now());
  return firstIdAt(latest) + randomBytes(10).toString("hex");
}

/** Sorts below every id made since that time. */
export function firstIdAt(time: number): string {
  return time.toString(16).padStart(12, "0");
}

/** Anything else names nothing, and need not reach the database. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}
