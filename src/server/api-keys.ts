import { readFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { type ErrorCode, LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod";
import { sha256 } from "../engine/seeds.js";
import { badInput, parseInput, quote, SandtableError } from "../errors.js";
import { textOf } from "../sdk/scenarios/text-file.js";
import { LIMITS } from "./limits.js";

const PLAYERS = "players";
const MAX_QUOTA = 2 ** 31 - 1;

const YAML_FAULTS: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: "repeats a field",
  MULTIPLE_DOCS: "starts a second document, but the keys must be one list",
};

const text = z.string(
  "must be text, in quotes if it looks like a number or starts with a sign such as ! & or #",
);
const fields = {
  name: text.regex(/^[\w.-]{1,60}$/, "must be 1 to 60 letters, digits, dots, dashes or underscores"),
  key: text.regex(
    /^[!-~]{16,200}$/,
    "must be 16 to 200 visible ASCII characters, in quotes if it starts with a sign",
  ),
  requestsPerMinute: z.int().min(1).max(MAX_QUOTA).default(LIMITS.requestsPerMinute),
  storedGames: z.int().min(0).max(MAX_QUOTA).default(10_000),
  savedScenarios: z.int().min(0).max(MAX_QUOTA).default(100),
  workPerDay: z.number().min(0).default(1_000_000_000),
};
// Zod's own message would quote an unknown field, which is what "key:SECRET" is without its space.
const keySchema = z.strictObject(
  fields,
  `may hold only the fields ${Object.keys(fields).join(", ")}, each followed by a colon and a space`,
);
const keyFileSchema = z
  .array(keySchema, "must be a list, with a line such as - { name: club, key: KEY }")
  .min(1, "must list a key");

export type ApiKeyOptions = z.input<typeof keySchema>;
export type ApiKey = Omit<z.output<typeof keySchema>, "key">;

function bytesOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    // Not even the path is repeated: SANDTABLE_KEYS is easily given a key that was meant for SANDTABLE_API_KEYS.
    const why =
      getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? "it is too large";
    throw badInput("keys", `must be the path of a key file, and this one cannot be read: ${why}`);
  }
}

/** A YAML or JSON list of keys. No message quotes the file, nor the parser, since their words may hold a key. */
export function readKeyFile(path: string): ApiKeyOptions[] {
  const lineCounter = new LineCounter();
  // At "silent", whatever follows a second "---" would be dropped unsaid.
  const document = parseDocument(textOf(bytesOf(path)), { logLevel: "error", lineCounter });
  const faultAt = (offset: number, why: string): SandtableError =>
    badInput("keys", `line ${lineCounter.linePos(offset).line} of ${quote(path)} ${why}`);
  const [fault] = document.errors;
  if (fault)
    throw faultAt(
      fault.pos[0],
      YAML_FAULTS[fault.code] ??
        "is not valid YAML: indent with spaces, and put a key that has signs in quotes",
    );
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        throw faultAt(alias.range?.[0] ?? 0, "has a value that starts with *, which needs quotes");
    },
  });
  let keys: unknown;
  try {
    keys = document.toJS();
  } catch {
    throw badInput("keys", `${quote(path)} has too many aliases, or a merge that is not valid`);
  }
  return parseInput("keys", keyFileSchema, keys);
}

/** Keys with the default quotas, each named after its hash. */
export function keysFromList(list: string): ApiKeyOptions[] {
  return list
    .split(",")
    .map((key) => ({ key: key.trim(), name: `key-${sha256(key.trim()).toString("hex", 0, 6)}` }));
}

export class ApiKeys {
  /** Looking up a hash takes no time that depends on how much of a key was guessed. */
  private readonly byHash = new Map<string, ApiKey>();
  /** What owns the games of those who log in. If none is listed, it has the default quotas and nobody holds it. */
  readonly ofPlayers: ApiKey;

  constructor(options: readonly ApiKeyOptions[]) {
    const keys = parseInput("keys", z.array(keySchema), options);
    for (const { key, ...rest } of keys) this.byHash.set(sha256(key).toString("hex"), rest);
    if (new Set([...this.byHash.values()].map(({ name }) => name)).size < keys.length) {
      throw badInput("keys", "each needs a name and a key of its own");
    }
    this.ofPlayers =
      [...this.byHash.values()].find(({ name }) => name === PLAYERS) ??
      keySchema.omit({ key: true }).parse({ name: PLAYERS });
  }

  get areRequired(): boolean {
    return this.byHash.size > 0;
  }

  find(header: string | undefined): ApiKey | undefined {
    return header === undefined ? undefined : this.byHash.get(sha256(header).toString("hex"));
  }
}

export function keyNeeded(mayLogIn: boolean): SandtableError {
  const needs = "This server needs an API key for that: send it as X-Api-Key.";
  return new SandtableError(
    "UNAUTHENTICATED",
    mayLogIn ? `${needs} To create a game, it is enough to log in.` : needs,
  );
}
