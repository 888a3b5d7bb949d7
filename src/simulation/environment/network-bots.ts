// `onnx:FILE` in a batch: the kernel lists the decisions that are owed, and the network judges them all at once.
import { stat } from "node:fs/promises";
import { itemAt, type Kernel } from "../../engine/kernel.js";
import type { Table } from "../../sdk/table.js";
import { Network } from "../bots/network.js";
import { checkFits, type NetworkOptions, networkError } from "../bots/network-bot.js";
import { readNetwork } from "../bots/network-file.js";
import { drawIndex } from "../bots/network-player.js";
import type { BatchLayout } from "./frame.js";
import { Questions } from "./questions.js";
import { mostGamesInASearch, searchGames } from "./search.js";

const MAX_HELD_NETWORKS = 16;

export interface SeatedNetwork extends NetworkOptions {
  network: Network;
}

export async function openNetwork(path: string, tables: readonly Table[]): Promise<Network> {
  const file = await readNetwork(path);
  for (const table of tables) checkFits(file.facts, table);
  return Network.open(file);
}

/** Plays networks in one batch, and holds those that `botActions` may be asked about. */
export class NetworkBots {
  private readonly held = new Map<string, { network: Network; stamp: string }>();

  constructor(
    private readonly kernel: Kernel,
    private readonly batch: BatchLayout,
    private readonly games: number,
    private readonly actionCount: number,
  ) {}

  /** A trainer writes over its file as it learns, so one that has changed is read again. */
  async hold(path: string, tables: readonly Table[]): Promise<void> {
    const found = await stat(path, { bigint: true }).catch(() => null);
    const stamp = `${found?.ino} ${found?.size} ${found?.mtimeNs}`;
    const before = this.held.get(path);
    const network = before?.stamp === stamp ? before.network : await openNetwork(path, tables);
    if (this.held.get(path)?.network !== network) this.release(path);
    // A map keeps the order of insertion, so the first is the one that was asked for longest ago.
    this.held.delete(path);
    this.held.set(path, { network, stamp });
    const [oldest = path] = this.held.keys();
    if (this.held.size > MAX_HELD_NETWORKS) this.release(oldest);
  }

  /** What a held network would play for each of the caller's seats to act, or -1. */
  advise({ source, ...options }: NetworkOptions & { source: string }): Int32Array {
    const network = this.held.get(source)?.network;
    if (!network) throw networkError(source, "is not loaded: await loadBot first");
    const actions = new Int32Array(this.games).fill(-1);
    const { games, answers } = this.ask({ network, ...options }, false);
    for (const [row, game] of games.entries()) actions[game] = itemAt(answers, row);
    return actions;
  }

  /** Plays the opponent's decisions in every game, until it owes none. */
  reply(opponent: SeatedNetwork): void {
    while (this.ask(opponent, true).games.length > 0) this.kernel.playAnswers();
  }

  private release(path: string): void {
    this.held.get(path)?.network.close();
    this.held.delete(path);
  }

  /** Leaves the answers in the kernel's rows. */
  private ask(bot: SeatedNetwork, isForOpponent: boolean): { games: Int32Array; answers: Int32Array } {
    const searched =
      bot.simulations > 0 ? this.search(bot, this.list(bot, isForOpponent).games.slice()) : null;
    // A search writes over the rows, so they are listed after it.
    const { games, observations, masks, draws, answers } = this.list(bot, isForOpponent);
    if (searched) {
      answers.set(searched);
    } else if (games.length > 0) {
      const { logits } = bot.network.evaluate(observations, masks);
      const { actionCount } = bot.network.facts;
      for (const [row, draw] of draws.entries()) {
        const first = row * actionCount;
        const legal: number[] = [];
        for (let action = 0; action < actionCount; action++) if (masks[first + action]) legal.push(action);
        const own = legal.map((action) => itemAt(logits, first + action));
        answers[row] = itemAt(
          legal,
          drawIndex(own, bot.temperature, () => draw / 2 ** 32),
        );
      }
    }
    return { games, answers };
  }

  private list({ network }: SeatedNetwork, isForOpponent: boolean) {
    const questions = new Questions(this.kernel, shapeOf(network), this.games);
    const rows = this.kernel.askAboutBatch(isForOpponent);
    return { ...questions.leaves(rows), ...questions.choices(rows) };
  }

  private search({ network, simulations, temperature }: SeatedNetwork, games: Int32Array): number[] {
    const { kernel, actionCount } = this;
    const chosen = (): Uint8Array => new Uint8Array(kernel.memory.buffer, this.batch.chosen, this.games);
    // A step under way still needs to know which games it is for.
    const stepped = chosen().slice();
    const answers: number[] = [];
    while (answers.length < games.length) {
      const part = games.subarray(
        answers.length,
        answers.length + mostGamesInASearch(simulations, actionCount),
      );
      const flags = chosen().fill(0);
      for (const game of part) flags[game] = 1;
      const searched = { kernel, actionCount, games: this.games, chosen: part.length };
      const search = searchGames(searched, shapeOf(network), { simulations, noise: temperature });
      let step = search.next();
      while (!step.done) step = search.next(network.evaluate(step.value.observations, step.value.masks));
      for (const game of part) answers.push(itemAt(step.value.actions, game));
    }
    chosen().set(stepped);
    return answers;
  }
}

function shapeOf({ facts: { encoding, observationSize, actionCount } }: Network) {
  return { encoding, size: observationSize, actionCount };
}
