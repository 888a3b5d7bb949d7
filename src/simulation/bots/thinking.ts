// What pool threads do for live games, where the caller holds one position and not a run.
import { itemAt } from "../../engine/kernel.js";
import type { Plan } from "../runs/plan.js";
import { beginRun, stepGame } from "../runs/play.js";
import { machineFor } from "../runs/shard-task.js";
import { botAction, search } from "./bots.js";

export interface Question {
  /** Its `start` is the position, and its seed the bot's. */
  plan: Plan;
  seat: number;
  /** A search stops by this `Date.now()`, whatever its budget and however long it has waited. */
  deadline: number;
}

export interface RankedAction {
  action: number;
  visits: number;
  value: number;
}

export async function chooseAction({ plan, seat, deadline }: Question): Promise<number> {
  const kernel = beginRun(await machineFor(plan), plan);
  const bot = itemAt(plan.bots, itemAt(plan.sides, seat));
  kernel.beginGame(0);
  return bot.kind === "mcts" ? search(kernel, seat, bot, deadline - Date.now()) : kernel.botAction(seat);
}

/** The actions that a search tried, its favourite first. */
export async function rankActions({ plan, seat, deadline }: Question): Promise<RankedAction[]> {
  const kernel = beginRun(await machineFor(plan), plan);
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
