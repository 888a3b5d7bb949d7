import type { Machine } from "../../engine/machine.js";
import { type Fixture, playAgentGames } from "./agent-games.js";
import type { Plan } from "./plan.js";
import { playGames } from "./play.js";
import { addOutcomes, emptyTally, type Tally } from "./tally.js";

async function fixtureOf(machine: Machine, plan: Plan, game: number): Promise<Fixture & { member?: number }> {
  if (!plan.set) return { machine, plan, game };
  // Other runs spare their threads the loading of every ruleset.
  const drawn = await (await import("./sets.js")).drawGame(plan.set, plan, game);
  return { machine: drawn.table.machine, plan: drawn.plan, game, member: drawn.member };
}

/**
 * As `playGames`, for a plan that may have agents or a set. With a set each game has a machine of its own, and
 * `onOutcomes` is told which member it played.
 */
export async function playRun(
  machine: Machine,
  plan: Plan,
  first: number,
  count: number,
  onOutcomes: (firstGame: number, outcomes: Int32Array, member?: number) => void,
): Promise<void> {
  if (plan.agents?.some(Boolean)) {
    const fixtures = [];
    for (let game = first; game < first + count; game++) fixtures.push(await fixtureOf(machine, plan, game));
    for (const [index, { outcome }] of (await playAgentGames(fixtures)).entries())
      onOutcomes(first + index, outcome, fixtures[index]?.member);
    return;
  }
  if (!plan.set) return playGames(machine, plan, first, count, onOutcomes);
  for (let game = first; game < first + count; game++) {
    const drawn = await fixtureOf(machine, plan, game);
    playGames(drawn.machine, drawn.plan, game, 1, (_, outcome) => onOutcomes(game, outcome, drawn.member));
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
