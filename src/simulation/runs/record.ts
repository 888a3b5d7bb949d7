import { itemAt } from "../../engine/kernel.js";
import type { Position } from "../../engine/machine.js";
import type { SeedWords } from "../../engine/seeds.js";
import type { RulesetTypes } from "../../sdk/ruleset.js";
import type { Played, Table } from "../../sdk/table.js";
import { botAction } from "../bots/bots.js";
import type { Plan } from "./plan.js";
import { beginRun, nextSeat } from "./play.js";

export interface RecordedMove<T extends RulesetTypes = RulesetTypes> extends Played<T> {
  before: Position;
  seat: number;
  action: number;
  /** The generator just before the move. */
  seed: SeedWords;
}

/**
 * Plays one game of a run as a live game would be played, with its typed moves, dice and events. The game goes on in
 * the table's machine, so ask nothing else of the table until the last move wanted. `script` holds the actions of
 * a game that agents have played.
 */
export function* recordGame<T extends RulesetTypes>(
  table: Table<T>,
  plan: Plan,
  game: number,
  script: readonly number[] = [],
): Generator<RecordedMove<T>> {
  const { machine } = table;
  const kernel = beginRun(machine, plan);
  let before = plan.start;
  kernel.beginGame(game);
  for (let seat = nextSeat(kernel), move = 0; seat >= 0; seat = nextSeat(kernel), move++) {
    const action = script[move] ?? botAction(kernel, seat, itemAt(plan.bots, itemAt(plan.sides, seat)));
    const seed = machine.diceState();
    const played = table.play(before, seat, { action }, { seed });
    yield { ...played, before, seat, action, seed };
    before = played.position;
  }
}
