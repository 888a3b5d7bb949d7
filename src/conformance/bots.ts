// A bot's choice depends on what its seat knows and on its own stream, and on nothing else.
import assert from "node:assert/strict";
import { itemAt } from "../engine/kernel.js";
import type { Position } from "../engine/machine.js";
import { seedWords } from "../engine/seeds.js";
import type { Table } from "../sdk/table.js";
import { botAction, search } from "../simulation/bots/bots.js";
import type { RankedAction } from "../simulation/bots/player.js";
import { planRun } from "../simulation/runs/plan.js";
import { beginRun } from "../simulation/runs/play.js";
import type { RecordedMove } from "../simulation/runs/record.js";
import { type Checks, imagined, recordedGame, type Subject, spread } from "./subject.js";

const POSITIONS = 5;
/** More than the host asks of the kernel in one call. */
const MCTS = "mcts:iterations=34:depth=1";
const TRIED = ["random", "greedy", MCTS, "mcts:iterations=8:rollout=random"];

const turnsOf = ({ table }: Subject): RecordedMove[] => spread(recordedGame(table, 1), POSITIONS);

/** With a search's visits and values, which show a difference that its choice might hide. */
export function thoughtOf(
  table: Table,
  name: string,
  position: Position,
  seat: number,
  { dice = "dice", think = botAction } = {},
): { action: number; tried: RankedAction[] } {
  const plan = planRun(table, { seed: "bots", bots: [name, name] }, position);
  const [kernel, bot] = [beginRun(table.machine, plan), itemAt(plan.bots, 0)];
  kernel.beginGame(0);
  kernel.seedDice(...seedWords(dice));
  const toCome = table.machine.diceState();
  const action = think(kernel, seat, bot);
  assert.deepEqual(table.machine.diceState(), toCome, "the bot rolled the game's own dice");
  return { action, tried: bot.kind === "mcts" ? kernel.triedActions() : [] };
}

function choosesAlike(bot: string): Checks[string] {
  return (subject) => {
    const { table } = subject;
    for (const [index, { before, seat }] of subject.once(turnsOf).entries()) {
      const thought = thoughtOf(table, bot, before, seat);
      const world = imagined(table, before, seat, `world ${index}`);
      assert.deepEqual(thoughtOf(table, bot, world, seat, { dice: "other dice" }), thought);
      assert(
        table.legalActions(before, seat).includes(thought.action),
        `action ${thought.action} is not legal`,
      );
    }
  };
}

export const BOTS: Checks = {
  ...Object.fromEntries(
    TRIED.map((bot) => [
      `${bot} makes the same legal choice whatever is hidden, and whatever dice are to come`,
      choosesAlike(bot),
    ]),
  ),

  "a search goes the same way in a run as in a live game"(subject) {
    const { table } = subject;
    const choices = subject
      .once(turnsOf)
      .filter(({ before, seat }) => table.legalActions(before, seat).length > 1);
    const thoughts = choices.map(({ before, seat }) => thoughtOf(table, MCTS, before, seat));
    // In the other order, so that nothing left by one search can serve the next.
    const again = choices
      .toReversed()
      .map(({ before, seat }) => thoughtOf(table, MCTS, before, seat, { think: search }));
    for (const [index, live] of again.toReversed().entries()) {
      const { action, tried } = itemAt(thoughts, index);
      assert(live.tried.some((move) => move.action === action));
      // A run does not search where that could not change the answer.
      assert.deepEqual(live, { action, tried: tried.length > 0 ? tried : live.tried });
    }
  },
};
