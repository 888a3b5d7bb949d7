import type { ZodType } from "zod";

export type ErrorCode =
  | "BAD_INPUT"
  | "NOT_FOUND"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "NOT_YOUR_TURN"
  | "STALE_VERSION"
  | "ILLEGAL_MOVE"
  | "DICE_NEEDED"
  | "GAME_OVER"
  | "LIMIT_EXCEEDED"
  | "RATE_LIMITED"
  | "UNAVAILABLE";

/** A refusal: the message says what to change, and nothing has been changed. */
export class SandtableError extends Error {
  override readonly name = "SandtableError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** Facts for programs, such as the `rule` of an illegal move. The API returns them as extensions. */
    readonly details: Readonly<Record<string, unknown>> = {},
    /** The message in French, for a refusal that a player may meet. */
    readonly french?: string,
  ) {
    super(message);
  }
}

export function illegalMove(rule: string, why: string): SandtableError {
  return new SandtableError("ILLEGAL_MOVE", `${why} (${rule}).`, { rule });
}

export function gameOver(): SandtableError {
  return new SandtableError("GAME_OVER", "The game is over.", {}, "La partie est terminée.");
}

export function badInput(field: string, why: string, french?: string): SandtableError {
  return new SandtableError(
    "BAD_INPUT",
    `${field}: ${why}${why.endsWith("?") ? "" : "."}`,
    { field },
    french,
  );
}

export function limitExceeded(limit: string, message: string): SandtableError {
  return new SandtableError("LIMIT_EXCEEDED", message, { limit });
}

const QUOTED_CHARACTERS = 60;

/** A user's value for a message: escaped, so that it cannot forge a line of a log, and cut short. */
export function quote(value: unknown): string {
  const text = typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
  return text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
}

export function checkInteger(field: string, value: unknown, lowest: number, highest: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= lowest && value <= highest)
    return value;
  throw badInput(field, `must be a whole number from ${lowest} to ${highest}, not ${quote(value)}`);
}

/** A field's path as users write it: `sides[0].aircraft[2].speed`. */
export function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) =>
      typeof key === "number"
        ? `[${key}]`
        : `.${/^[\w-]{1,60}$/.test(String(key)) ? String(key) : quote(key)}`,
    )
    .join("")
    .replace(/^\./, "");
}

/** Parses with a zod schema, or refuses with the first field at fault. */
export function parseInput<T>(name: string, schema: ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw badInput(fieldName([name, ...(issue?.path ?? [])]), issue?.message ?? "is not valid");
}
