// This file runs users' code, so nothing that the API reaches may import it.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { badInput, quote, SandtableError } from "../../errors.js";
import { parseBot } from "../bots/bots.js";
import type { Policy } from "../bots/policy.js";
import { checkEntries, readEntry } from "./entries.js";
import { PythonPolicy } from "./python-policy.js";

/** A bot, a JavaScript file or `python:FILE`, after `NAME=` if it is to have a name; or a policy of the caller's. */
export type EntrantSource = string | { name: string; policy: Policy | Policy["act"] };

export type Entrant = { name: string; close?(): Promise<void> } & ({ bot: string } | { policy: Policy });

export function entrantError(name: string, what: string, cause?: unknown): SandtableError {
  const why = cause === undefined ? "" : `: ${cause instanceof Error ? cause.message : quote(cause)}`;
  const error = new SandtableError("BAD_INPUT", `Entrant ${quote(name)} ${what}${why}.`, { entrant: name });
  return Object.assign(error, { cause });
}

function policyOf(value: unknown): Policy {
  if (typeof value === "function") return { act: value as Policy["act"] };
  if (typeof (value as Partial<Policy> | null | undefined)?.act === "function") return value as Policy;
  throw new Error("a policy, or a module's default export, must be a function or have an act method");
}

function existing(file: string): string {
  if (!existsSync(file)) throw new Error(`there is no file ${quote(file)}`);
  return resolve(file);
}

interface Entry {
  name: string;
  load(python: string | undefined): Promise<Entrant>;
}

function entryOf(source: EntrantSource): Entry {
  if (typeof source !== "string")
    return { name: source?.name, load: async () => ({ name: source.name, policy: policyOf(source.policy) }) };
  const { name, text } = readEntry(source);
  if (text.startsWith("python:")) {
    const load = async (python: string | undefined): Promise<Entrant> => {
      const policy = await PythonPolicy.start(existing(text.slice("python:".length)), python);
      return { name, policy, close: () => policy.close() };
    };
    return { name, load };
  }
  if (/\.[cm]?js$/.test(text)) {
    const load = async (): Promise<Entrant> => {
      const module = await import(pathToFileURL(existing(text)).href);
      return { name, policy: policyOf(module.default ?? module) };
    };
    return { name, load };
  }
  if (!/^(random|greedy|mcts)\s*(:|$)/i.test(text))
    throw badInput(
      "entrants",
      `${quote(text)} is not random, greedy, mcts, a .js or .mjs file, or python:FILE`,
    );
  parseBot(text);
  return { name, load: async () => ({ name, bot: text }) };
}

/** Loads the entrants for as long as `work` lasts. No process outlives it. */
export async function withEntrants<Result>(
  sources: readonly EntrantSource[],
  python: string | undefined,
  work: (entrants: Entrant[]) => Promise<Result>,
): Promise<Result> {
  const entrants: Entrant[] = [];
  try {
    for (const { name, load } of checkEntries(sources, entryOf)) {
      const refuse = (error: unknown): never => {
        throw entrantError(name, "cannot be loaded", error);
      };
      entrants.push(await load(python).catch(refuse));
    }
    return await work(entrants);
  } finally {
    await Promise.all(entrants.map((entrant) => entrant.close?.()));
  }
}
