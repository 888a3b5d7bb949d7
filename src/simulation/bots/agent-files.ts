// This file reads users' files and runs their code, so nothing that the API calls may lead to it.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { checkInteger, quote, SandtableError } from "../../errors.js";
import { ENCODINGS } from "../../sdk/observations.js";
import { readWord } from "../../sdk/scenarios/words.js";
import { readOptions } from "./agent-options.js";
import type { Agent, Agents } from "./agents.js";
import { Network } from "./network.js";
import { parseNetworkBot } from "./network-bot.js";
import { type NetworkFile, readNetwork } from "./network-file.js";
import { NetworkPlayer } from "./network-player.js";
import type { BotSource, Policy, PolicyOptions } from "./policy.js";
import { PolicyPlayer } from "./policy-player.js";
import { PythonPolicy } from "./python-policy.js";

const MAX_TIMEOUT_SECONDS = 86_400;
const PYTHON = "python:";

export interface Entry {
  name: string;
  source: BotSource;
}

export interface Loading extends PolicyOptions {
  /** What errors call a policy. */
  role: "Bot" | "Entrant";
  /** Where networks play. Against a policy they play here in any case. */
  place: "here" | "pool";
}

type Opened = { close(): unknown }[];

function policyOf(value: unknown): Policy {
  if (typeof value === "function") return { act: value as Policy["act"] };
  if (typeof (value as Partial<Policy> | null | undefined)?.act === "function") return value as Policy;
  throw new Error("a policy, or a module's default export, must be a function or have an act method");
}

function existing(file: string): string {
  if (!existsSync(file)) throw new Error(`there is no file ${quote(file)}`);
  return resolve(file);
}

async function loadPolicy(source: BotSource, python: string | undefined, opened: Opened): Promise<Policy> {
  if (typeof source !== "string") return policyOf(source);
  if (source.startsWith(PYTHON)) {
    const policy = await PythonPolicy.start(existing(source.slice(PYTHON.length)), python);
    opened.push(policy);
    return policy;
  }
  const module = await import(pathToFileURL(existing(source)).href);
  return policyOf(module.default ?? module);
}

async function policyAgent({ name, source }: Entry, loading: Loading, opened: Opened): Promise<Agent> {
  const { role, python, timeout, signal } = loading;
  const blame = (what: string, cause?: unknown): SandtableError => {
    const why = cause === undefined ? "" : `: ${cause instanceof Error ? cause.message : quote(cause)}`;
    const details = { [role.toLowerCase()]: name };
    return Object.assign(new SandtableError("BAD_INPUT", `${role} ${quote(name)} ${what}${why}.`, details), {
      cause,
    });
  };
  const timeoutMs = 1000 * checkInteger("timeout", timeout ?? 60, 1, MAX_TIMEOUT_SECONDS);
  const written = typeof source === "string" ? readOptions(source, ["encoding"], "bots") : null;
  const policy = await loadPolicy(written?.source ?? source, python, opened).catch((error: unknown) => {
    throw blame("cannot be loaded", error);
  });
  const encoding = readWord("encoding", written?.options.encoding ?? policy.encoding ?? "flat", ENCODINGS);
  return { encoding, player: new PolicyPlayer(policy, { encoding, timeoutMs, signal, blame }) };
}

/** An entry is null for a bot of the kernel's. No process or session outlives `work`. */
export async function withAgents<Result>(
  entries: readonly (Entry | null)[],
  loading: Loading,
  work: (agents: Agents, files: NetworkFile[]) => Promise<Result>,
): Promise<Result> {
  const networks = entries.map((entry) =>
    typeof entry?.source === "string" ? parseNetworkBot(entry.source) : null,
  );
  const isHere = loading.place === "here" || entries.some((entry, index) => entry && !networks[index]);
  const agents: (Agent | null)[] = [];
  const files: NetworkFile[] = [];
  const opened: Opened = [];
  try {
    for (const [index, entry] of entries.entries()) {
      const named = networks[index];
      if (!named) {
        agents.push(entry && (await policyAgent(entry, loading, opened)));
        continue;
      }
      const { source, ...options } = named;
      const file = await readNetwork(source);
      const network = { ...file.facts, ...options };
      const loaded = isHere ? await Network.open(file) : null;
      if (loaded) opened.push(loaded);
      agents.push(loaded ? { network, player: new NetworkPlayer(loaded, options) } : { network });
      files.push(file);
    }
    return await work(agents, files);
  } finally {
    await Promise.all(opened.map((one) => one.close()));
  }
}
