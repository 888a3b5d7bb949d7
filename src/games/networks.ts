import { findRuleset } from "../catalogue/registry.js";
import { badInput, quote, SandtableError } from "../errors.js";
import type { Table } from "../sdk/table.js";
import { parseBot } from "../simulation/bots/bots.js";
import {
  checkFits,
  checkVersion,
  MAX_NETWORK_NAME,
  type NetworkBot,
  type NetworkFacts,
  networkError,
  parseNetworkBot,
} from "../simulation/bots/network-bot.js";
import { type NetworkFile, readNetwork } from "../simulation/bots/network-file.js";
import { HOLD_NETWORKS, NetworkPool } from "../simulation/bots/network-pool.js";

export const MAX_NETWORKS = 16;
const NAME = new RegExp(`^[\\w-]{1,${MAX_NETWORK_NAME}}$`);
const NAME_RULE = `1 to ${MAX_NETWORK_NAME} letters, digits, hyphens and underscores`;

/** Checks how the bot of a live game is written. A network need not be registered: the game may be an old one. */
export function checkLiveBot(text: string, field: string): void {
  const network = parseNetworkBot(text, field);
  if (!network) parseBot(text);
  else if (!NAME.test(network.source))
    throw badInput(
      field,
      `a server loads no file: after onnx: give a registered network's name, of ${NAME_RULE}`,
    );
}

/** The networks that the operator has registered. Their paths are forgotten once they are read. */
export class Networks {
  private readonly byName: ReadonlyMap<string, NetworkFacts>;

  private constructor(readonly files: readonly NetworkFile[]) {
    this.byName = new Map(files.map(({ facts }) => [facts.name, facts]));
  }

  /** Each is loaded once in another process, so that a bad one stops the server from starting. */
  static async open(paths: Readonly<Record<string, string>> = {}): Promise<Networks> {
    const entries = Object.entries(paths ?? {});
    if (
      typeof paths !== "object" ||
      Array.isArray(paths) ||
      entries.some(([, path]) => typeof path !== "string")
    )
      throw badInput("networks", "must give a file's path for each name");
    if (entries.length > MAX_NETWORKS) throw badInput("networks", `give at most ${MAX_NETWORKS}`);
    const files: NetworkFile[] = [];
    for (const [name, path] of entries) {
      if (!NAME.test(name)) throw badInput("networks", `a name is ${NAME_RULE}, not ${quote(name)}`);
      const file = await readNetwork(path, name);
      const ruleset = findRuleset(file.facts.ruleset);
      if (!ruleset)
        throw networkError(name, `was made for ${quote(file.facts.ruleset)}, which is not served`);
      checkVersion(file.facts, ruleset);
      files.push(file);
    }
    if (files.length > 0) {
      const trial = new NetworkPool(files, 1);
      await trial.run(HOLD_NETWORKS, []).finally(() => trial.close());
    }
    return new Networks(files);
  }

  /** Null for a bot that is no network. One that is not registered, or does not fit the table, is refused. */
  find(bot: string, table: Table, field = "bots"): NetworkBot | null {
    const named = parseNetworkBot(bot, field);
    if (!named) return null;
    checkLiveBot(bot, field);
    const { source: name, ...options } = named;
    const facts = this.byName.get(name);
    if (!facts) {
      const known = [...this.byName.keys()].join(", ") || "none";
      throw networkError(name, `is not registered on this server, which has ${known}`);
    }
    checkFits(facts, table);
    return { ...facts, ...options };
  }

  /** Why a stored game's bot cannot play here, if it cannot. */
  faultOf(bot: string, table: Table): string | null {
    try {
      this.find(bot, table);
      return null;
    } catch (error) {
      if (error instanceof SandtableError) return error.message;
      throw error;
    }
  }
}
