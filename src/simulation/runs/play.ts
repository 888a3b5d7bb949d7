import { itemAt, type Kernel } from "../../engine/kernel.js";
import type { Machine } from "../../engine/machine.js";
import { seedWords } from "../../engine/seeds.js";
import { botAction, seatBot } from "../bots/bots.js";
import type { Plan } from "./plan.js";
import { addOutcomes, emptyTally, OUTCOME_VALUES, type Tally } from "./tally.js";

/** A first call stays in V8's baseline code until it returns, so calls start short and grow. */
const FIRST_CHUNK = 16;

/** Seats the plan's bots and seeds its run, after which the kernel can play or step any of its games. */
export function beginRun(machine: Machine, plan: Plan): Kernel {
  const kernel = machine.load(plan.start);
  for (const [side, bot] of plan.bots.entries()) seatBot(kernel, side, bot);
  kernel.beginRun(...seedWords(plan.seed));
  return kernel;
}

/** The seat that acts next in a run; -1 once the game is over. */
export function nextSeat(kernel: Kernel): number {
  const seats = kernel.seatsToAct();
  return 31 - Math.clz32(seats & -seats);
}

/** Plays one game a decision at a time, for choosers that live outside the kernel. */
export function stepGame(kernel: Kernel, game: number, choose: (seat: number) => number): Int32Array {
  let decisions = 0;
  kernel.beginGame(game);
  for (let seat = nextSeat(kernel); seat >= 0; seat = nextSeat(kernel), decisions++)
    kernel.applyAction(seat, choose(seat));
  return outcomeOf(kernel, decisions);
}

export function outcomeOf(kernel: Kernel, decisions: number): Int32Array {
  return Int32Array.of(
    kernel.winner(),
    kernel.ending(),
    kernel.round(),
    decisions,
    kernel.losses(0),
    kernel.losses(1),
  );
}

/** Plays `count` games from index `first` on this thread. `outcomes` is lent only for the call. */
export function playGames(
  machine: Machine,
  plan: Plan,
  first: number,
  count: number,
  onOutcomes: (firstGame: number, outcomes: Int32Array) => void,
): void {
  const kernel = beginRun(machine, plan);
  const end = first + count;
  if (plan.bots.some(({ ms }) => ms !== null)) {
    const choose = (seat: number): number =>
      botAction(kernel, seat, itemAt(plan.bots, itemAt(plan.sides, seat)));
    for (let game = first; game < end; game++) onOutcomes(game, stepGame(kernel, game, choose));
    return;
  }
  for (let game = first, chunk = FIRST_CHUNK; game < end; chunk *= 2) {
    chunk = Math.min(chunk, end - game, kernel.OUTCOME_CAPACITY.value);
    const address = kernel.playGames(game, chunk);
    onOutcomes(game, new Int32Array(kernel.memory.buffer, address, chunk * OUTCOME_VALUES));
    game += chunk;
  }
}

export function tallyGames(machine: Machine, plan: Plan, first: number, count: number): Tally {
  const tally = emptyTally();
  playGames(machine, plan, first, count, (game, outcomes) => addOutcomes(tally, game, outcomes));
  return tally;
}
