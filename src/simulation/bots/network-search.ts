// A network's search of one position, in a batch of one game that borrows this thread's shared kernel.
import type { Kernel } from "../../engine/kernel.js";
import type { Machine } from "../../engine/machine.js";
import { type SearchResult, searchGames } from "../environment/search.js";
import type { Network } from "./network.js";
import type { NetworkOptions } from "./network-bot.js";
import type { Turn } from "./player.js";

/** As in assembly/core/action-set.ts. */
const MAX_ACTIONS = 512;

const batches = new WeakMap<Kernel, ReturnType<Kernel["openBatch"]> & { positionBytes: number }>();

/** It holds no setup, and so uses whichever is loaded. A batch is never freed, so one that is outgrown doubles. */
function batchFor({ kernel, layout }: Machine) {
  const known = batches.get(kernel);
  if (known && known.positionBytes >= layout.positionBytes) return known;
  const positionBytes = 2 * layout.positionBytes;
  const batch = kernel.openBatch({
    count: 1,
    positionBytes,
    actionCount: MAX_ACTIONS,
    scenarioCount: 1,
    setupBytes: 0,
    chunkCount: 0,
    observationSize: 0,
    botSides: 0,
    maxSteps: 1,
    autoReset: 0,
    isOpponentInHost: false,
    alternatesSides: false,
    asEntities: false,
    listsScenarios: false,
    hasScores: false,
    hasTrueStates: false,
  });
  batches.set(kernel, { ...batch, positionBytes });
  return batch;
}

/** The network's batches are this search's own leaves, so its result does not depend on any other game. */
export function searchTurn(
  network: Network,
  { simulations, temperature }: NetworkOptions,
  { machine, position, seat, random }: Turn,
): SearchResult {
  const { encoding, observationSize: size, actionCount } = network.facts;
  const kernel = machine.load(position);
  const batch = batchFor(machine);
  const game = machine.bytes(batch.games, batch.gameBytes).fill(0);
  game.set(position.subarray(0, machine.layout.positionBytes), batch.positionOffset);
  game[batch.seatOffset] = seat;
  machine.bytes(batch.chosen, 1).fill(1);
  const search = searchGames(
    { kernel, games: 1, chosen: 1, actionCount: MAX_ACTIONS },
    { encoding, size, actionCount },
    { simulations, noise: temperature, seed: String(random()) },
  );
  let step = search.next();
  while (!step.done) step = search.next(network.evaluate(step.value.observations, step.value.masks));
  return step.value;
}
