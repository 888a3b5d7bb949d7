import type { Machine } from "../../engine/machine.js";
import type { Plan } from "./plan.js";
import { playGames } from "./play.js";
import { addOutcomes, emptyTally, type Tally } from "./tally.js";

/**
 * As `playGames`, for a plan that may have a set. Each game then has a machine of its own, and `onOutcomes` is told
 * which member it played.
 */
export async function playRun(
  machine: Machine,
  plan: Plan,
  first: number,
  count: number,
  onOutcomes: (firstGame: number, outcomes: Int32Array, member?: number) => void,
): Promise<void> {
  if (!plan.set) return playGames(machine, plan, first, count, onOutcomes);
  // Other runs spare their threads the loading of every ruleset.
  const { drawGame } = await import("./sets.js");
  for (let game = first; game < first + count; game++) {
    const drawn = await drawGame(plan.set, plan, game);
    playGames(drawn.table.machine, drawn.plan, game, 1, (_, outcome) =>
      onOutcomes(game, outcome, drawn.member),
    );
  }
}

export async function tallyRunHere(
  machine: Machine,
  plan: Plan,
  first: number,
  count: number,
): Promise<Tally> {
  const tally = emptyTally();
  await playRun(machine, plan, first, count, (game, outcomes) => addOutcomes(tally, game, outcomes));
  return tally;
}
