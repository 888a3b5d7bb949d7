import { itemAt } from "../../engine/kernel.js";
import { Network } from "./network.js";
import { type NetworkBot, type NetworkOptions, ROWS } from "./network-bot.js";
import type { NetworkFile } from "./network-file.js";
import { searchTurn } from "./network-search.js";
import type { Player, RankedAction, Turn } from "./player.js";

/** Those of a pool's process, by their digests. */
const held = new Map<string, Network>();

/** What each process of a pool runs first. */
export async function holdNetworks(files: readonly NetworkFile[]): Promise<void> {
  for (const file of files)
    if (!held.has(file.facts.digest)) held.set(file.facts.digest, await Network.open(file));
}

export function heldPlayer(bot: NetworkBot): NetworkPlayer {
  const network = held.get(bot.digest);
  if (!network) throw new Error(`This thread was not given the network ${bot.name}`);
  return new NetworkPlayer(network, bot);
}

interface Opinion {
  actions: number[];
  logits: number[];
  value: number;
}

/** From 0 for a loss to 1 for a win. */
const scoreOf = (value: number): number => Math.min(Math.max((value + 1) / 2, 0), 1);

/** An index, drawn from the softmax of the logits over the temperature. At 0 it is the first of the highest. */
export function drawIndex(logits: readonly number[], temperature: number, random: () => number): number {
  const highest = Math.max(...logits);
  if (temperature === 0) return logits.indexOf(highest);
  const weights = logits.map((logit) => Math.exp((logit - highest) / temperature));
  let left = random() * weights.reduce((total, weight) => total + weight);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return index;
  }
  return logits.indexOf(highest);
}

export class NetworkPlayer implements Player {
  private readonly observations: Float32Array;
  private readonly masks: Uint8Array;

  constructor(
    private readonly network: Network,
    private readonly options: NetworkOptions,
  ) {
    this.observations = new Float32Array(ROWS * network.facts.observationSize);
    this.masks = new Uint8Array(ROWS * network.facts.actionCount);
  }

  choose(turns: readonly Turn[]): number[] {
    if (this.options.simulations > 0)
      return turns.map((turn) => itemAt(searchTurn(this.network, this.options, turn).actions, 0));
    return this.ask(turns).map(({ actions, logits }, index) =>
      itemAt(actions, drawIndex(logits, this.options.temperature, itemAt(turns, index).random)),
    );
  }

  /** Its favourite first. With no search, every action has the value of the position. */
  rank(turn: Turn): RankedAction[] {
    if (this.options.simulations > 0) return this.rankBySearch(turn);
    const { actions, logits, value } = itemAt(this.ask([turn]), 0);
    return [...actions.keys()]
      .sort((a, b) => itemAt(logits, b) - itemAt(logits, a))
      .map((index) => ({ action: itemAt(actions, index), visits: 0, value: scoreOf(value) }));
  }

  private rankBySearch(turn: Turn): RankedAction[] {
    const { visits, policies, actionValues } = searchTurn(this.network, this.options, turn);
    return turn.machine
      .legalActions(turn.seat)
      .sort((a, b) => itemAt(visits, b) - itemAt(visits, a) || itemAt(policies, b) - itemAt(policies, a))
      .map((action) => ({
        action,
        visits: itemAt(visits, action),
        value: scoreOf(itemAt(actionValues, action)),
      }));
  }

  private ask(turns: readonly Turn[]): Opinion[] {
    const { encoding, observationSize, actionCount } = this.network.facts;
    this.masks.fill(0);
    const asked = turns.map(({ machine, position, seat, game }) => {
      const row = game % ROWS;
      machine.load(position);
      this.observations.set(machine.observation(seat, encoding === "entities"), row * observationSize);
      const actions = machine.legalActions(seat);
      for (const action of actions) this.masks[row * actionCount + action] = 1;
      return { row, actions };
    });
    const { logits, values } = this.network.evaluate(this.observations, this.masks);
    return asked.map(({ row, actions }) => ({
      actions,
      logits: actions.map((action) => itemAt(logits, row * actionCount + action)),
      value: itemAt(values, row),
    }));
  }
}
