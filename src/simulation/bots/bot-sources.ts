// How the library and the command line name a bot. The API never calls this, since it may load files.

import { badInput, quote } from "../../errors.js";
import type { Entry, Loading } from "./agent-files.js";
import type { Agents } from "./agents.js";
import { parseNetworkBot } from "./network-bot.js";
import type { NetworkFile } from "./network-file.js";
import type { BotSource, PolicyOptions } from "./policy.js";

export interface BotOptions extends PolicyOptions {
  /** One for each side, in scenario order; `random` by default. */
  bots?: readonly BotSource[] | null | undefined;
}

/** Bots that are ready to play. */
export interface Lineup {
  /** What each is called. */
  bots: readonly string[] | null | undefined;
  agents?: Agents | undefined;
  /** The networks that the processes of a pool must hold. */
  files: readonly NetworkFile[];
}

export function isAgent(source: unknown): boolean {
  if (typeof source !== "string")
    return typeof source === "function" || (!!source && typeof source === "object");
  if (parseNetworkBot(source) || /^\s*python:|\.[cm]?js\s*(:[^/\\]*)?$/.test(source)) return true;
  if (!/\.(onnx|py)$/.test(source)) return false;
  throw badInput("bots", `put ${source.endsWith(".py") ? "python:" : "onnx:"} before ${quote(source)}`);
}

/** An entry that goes by the way it is written. */
export function entryFor(source: BotSource): Entry {
  return { name: isAgent(source) && typeof source !== "string" ? "policy" : String(source).trim(), source };
}

/** Loads the entries for as long as `work` lasts. */
export async function withEntries<Result>(
  entries: readonly Entry[],
  loading: Loading,
  work: (lineup: Lineup & { bots: string[] }) => Promise<Result>,
): Promise<Result> {
  const bots = entries.map(({ source }) => entryFor(source).name);
  if (!entries.some(({ source }) => isAgent(source))) return work({ bots, files: [] });
  const { withAgents } = await import("./agent-files.js");
  const agentEntries = entries.map((entry) => (isAgent(entry.source) ? entry : null));
  return withAgents(agentEntries, loading, (agents, files) => work({ bots, agents, files }));
}

/** Loads the bots of a run for as long as `work` lasts. Whatever else is wrong with them is for the run to find. */
export async function withBots<Result>(
  { bots, python, timeout, signal }: BotOptions,
  place: Loading["place"],
  work: (lineup: Lineup) => Promise<Result>,
): Promise<Result> {
  if (!Array.isArray(bots) || bots.length !== 2 || !bots.some(isAgent))
    return work({ bots: bots as Lineup["bots"], files: [] });
  return withEntries(bots.map(entryFor), { python, timeout, signal, role: "Bot", place }, work);
}
