// What pool threads do for live games, where the caller holds one position and not a run.
import { itemAt } from "../../engine/kernel.js";
import type { Machine } from "../../engine/machine.js";
import type { Plan } from "../runs/plan.js";
import { beginRun, stepGame } from "../runs/play.js";
import { machineFor } from "../runs/shard-task.js";
import { playerOf } from "./agents.js";
import { botAction, search } from "./bots.js";
import type { RankedAction, Turn } from "./player.js";
import { policyRandom } from "./policy.js";

export interface Question {
  /** Its `start` is the position, and its seed the bot's. */
  plan: Plan;
  seat: number;
  /** A search stops by this `Date.now()`, whatever its budget and however long it has waited. */
  deadline: number;
}

function turnOf(machine: Machine, { start: position, seats, seed }: Plan, seat: number): Turn {
  const random = policyRandom(seed, 0, seat);
  return { machine, position, seat, seatId: itemAt(seats, seat), seed, game: 0, step: 0, random };
}

export async function chooseAction({ plan, seat, deadline }: Question): Promise<number> {
  const machine = await machineFor(plan);
  const agent = plan.agents?.[itemAt(plan.sides, seat)];
  if (agent) return itemAt(await (await playerOf(agent)).choose([turnOf(machine, plan, seat)]), 0);
  const kernel = beginRun(machine, plan);
  const bot = itemAt(plan.bots, itemAt(plan.sides, seat));
  kernel.beginGame(0);
  return bot.kind === "mcts" ? search(kernel, seat, bot, deadline - Date.now()) : kernel.botAction(seat);
}

/** The actions that a search tried, its favourite first. */
export async function rankActions({ plan, seat, deadline }: Question): Promise<RankedAction[]> {
  const machine = await machineFor(plan);
  const network = plan.agents?.[itemAt(plan.sides, seat)]?.network;
  if (network)
    return (await import("./network-player.js")).heldPlayer(network).rank(turnOf(machine, plan, seat));
  const kernel = beginRun(machine, plan);
  kernel.beginGame(0);
  search(kernel, seat, itemAt(plan.bots, itemAt(plan.sides, seat)), deadline - Date.now());
  return kernel.triedActions().toSorted((a, b) => b.visits - a.visits || b.value - a.value);
}

/** The actions of one game of a run, in order. */
export async function listActions({ plan, game }: { plan: Plan; game: number }): Promise<number[]> {
  const kernel = beginRun(await machineFor(plan), plan);
  const actions: number[] = [];
  stepGame(kernel, game, (seat) => {
    const action = botAction(kernel, seat, itemAt(plan.bots, itemAt(plan.sides, seat)));
    actions.push(action);
    return action;
  });
  return actions;
}
