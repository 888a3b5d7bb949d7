// An agent is a bot from outside the kernel: a network, or a policy in JavaScript or Python.
import type { Encoding } from "../../sdk/observations.js";
import type { Table } from "../../sdk/table.js";
import { checkFits, type NetworkBot } from "./network-bot.js";
import type { Player } from "./player.js";

/** A network without a `player` is plain data, for the processes of a pool that hold it. */
export type Agent =
  { network: NetworkBot; player?: Player } | { network?: undefined; player: Player; encoding: Encoding };

/** One for each side, or for each entrant: null where it is a bot of the kernel's. */
export type Agents = readonly (Agent | null)[];

/** A policy lives on the calling thread, and may have a memory, so its games are played there and in order. */
export function hasPolicy(agents: Agents = []): boolean {
  return agents.some((agent) => agent && !agent.network);
}

export function checkAgents(table: Table, agents: Agents = []): void {
  for (const agent of agents) {
    if (agent?.network) checkFits(agent.network, table);
    else if (agent) table.observationSpec(agent.encoding);
  }
}

export async function playerOf(agent: Agent): Promise<Player> {
  if (!agent.network) return agent.player;
  return agent.player ?? (await import("./network-player.js")).heldPlayer(agent.network);
}
