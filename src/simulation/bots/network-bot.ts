// How a network is named as a bot, and which scenarios it fits. Nothing here reads a file.
import { badInput, checkInteger, type ErrorCode, quote, SandtableError } from "../../errors.js";
import type { Encoding } from "../../sdk/observations.js";
import type { Ruleset } from "../../sdk/ruleset.js";
import { numberOrText } from "../../sdk/scenarios/numbers.js";
import type { Table } from "../../sdk/table.js";
import { readOptions } from "./agent-options.js";

export const MAX_SIMULATIONS = 10_000;
/** Of a name by which a server knows a network. */
export const MAX_NETWORK_NAME = 40;
const MAX_TEMPERATURE = 100;
const PREFIX = /^\s*onnx\s*:/i;

/**
 * The runtime's rounding can depend on a batch's size and on a row's place in it. So every batch has this many rows,
 * and game n always takes row n modulo this: a game is then the same whatever is played beside it.
 */
export const ROWS = 16;

/** What a file says of its network. */
export interface NetworkFacts {
  name: string;
  /** The SHA-256 of the file. */
  digest: string;
  ruleset: string;
  encoding: Encoding;
  observationVersion: number;
  observationSize: number;
  actionCount: number;
}

export interface NetworkOptions {
  temperature: number;
  simulations: number;
}

export interface NetworkBot extends NetworkFacts, NetworkOptions {}

/** The name is not cut short, since a path ends with what matters. */
export function networkError(name: string, what: string, code: ErrorCode = "BAD_INPUT"): SandtableError {
  return new SandtableError(code, `The network ${JSON.stringify(name)} ${what}.`, { network: name });
}

/** Reads `onnx:SOURCE`, with each option after a colon. Null for a bot of another kind. */
export function parseNetworkBot(text: string, field = "bots"): (NetworkOptions & { source: string }) | null {
  if (!PREFIX.test(text)) return null;
  const { source, options } = readOptions(text.replace(PREFIX, ""), ["simulations", "temperature"], field);
  const temperature = numberOrText(options.temperature ?? "0", false);
  if (typeof temperature !== "number" || !(temperature >= 0 && temperature <= MAX_TEMPERATURE))
    throw badInput(
      `${field}: temperature`,
      `must be from 0 to ${MAX_TEMPERATURE}, not ${quote(temperature)}`,
    );
  const simulations = numberOrText(options.simulations ?? "0", true);
  return {
    source,
    temperature,
    simulations: checkInteger(`${field}: simulations`, simulations, 0, MAX_SIMULATIONS),
  };
}

export function checkVersion(network: NetworkFacts, ruleset: Ruleset): void {
  const { name, encoding, observationVersion } = network;
  if (network.ruleset !== ruleset.id)
    throw networkError(name, `was made for the ruleset ${quote(network.ruleset)}, not ${ruleset.id}`);
  const version = encoding === "flat" ? ruleset.observationVersion : ruleset.entities?.version;
  if (observationVersion === version) return;
  const made = `version ${observationVersion} of the ${encoding} observation`;
  throw networkError(
    name,
    `was made for ${made}, and ${ruleset.id} has ${version ? `version ${version}` : "none"}`,
  );
}

export function checkFits(network: NetworkFacts, table: Table): void {
  checkVersion(network, table.ruleset);
  const { size, actionCount } = table.observationSpec(network.encoding);
  if (network.observationSize === size && network.actionCount === actionCount) return;
  const made = `${network.observationSize} ${network.encoding} values and ${network.actionCount} actions`;
  const here = `${quote(table.scenario.name)} has ${size} and ${actionCount}`;
  throw networkError(network.name, `was made for ${made}, and the scenario ${here}`);
}
