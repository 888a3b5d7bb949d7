import type { Position } from "../../engine/machine.js";
import { checkSeed, randomSeed } from "../../engine/seeds.js";
import { badInput } from "../../errors.js";
import type { Table } from "../../sdk/table.js";
import { planRun } from "../runs/plan.js";
import { entryFor, withEntries } from "./bot-sources.js";
import type { BotSource, PolicyOptions } from "./policy.js";
import { chooseAction } from "./thinking.js";

export interface BotMoveOptions extends PolicyOptions {
  /** `greedy` by default. */
  bot?: BotSource | undefined;
  /** Random by default. */
  seed?: string | undefined;
}

/** What a bot would play for a seat, thought out on this thread. Give it to `table.play`. */
export async function botMove(
  table: Table,
  position: Position,
  seat: number,
  { bot = "greedy", seed = randomSeed(), ...options }: BotMoveOptions = {},
): Promise<{ action: number }> {
  if (table.legalActions(position, seat).length === 0)
    throw badInput("seat", `${seat} owes no move: choose one from toAct`);
  return withEntries(
    [entryFor(bot)],
    { ...options, role: "Bot", place: "here" },
    async ({ bots, agents }) => {
      const twice = { bots: [...bots, ...bots], agents: agents && [...agents, ...agents] };
      const plan = planRun(table, { seed: checkSeed(seed), ...twice }, position);
      return { action: await chooseAction({ plan, seat, deadline: Number.POSITIVE_INFINITY }) };
    },
  );
}
