import * as z from "zod";
import { quote, SandtableError } from "../../errors.js";

export const MAX_POOL = 10_000;

export function whole(lowest: number, highest?: number): z.ZodNumber {
  const range = highest === undefined ? `from ${lowest} up` : `from ${lowest} to ${highest}`;
  const error = ({ input }: { input?: unknown }): string =>
    `must be a whole number ${range}, not ${quote(input)}`;
  return z
    .number({ error })
    .refine((value) => Number.isInteger(value) && value >= lowest && value <= (highest ?? value), { error })
    .meta({ type: "integer" });
}

export function checkLimit(field: string, value: number, most: number, things: string): void {
  if (value > most)
    throw new SandtableError("LIMIT_EXCEEDED", `${field}: the limit is ${most} ${things}, not ${value}.`, {
      field,
    });
}
