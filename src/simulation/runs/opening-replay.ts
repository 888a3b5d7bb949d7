import type { Position } from "../../engine/machine.js";
import { hasTime, inTurn } from "../../engine/slices.js";
import { repeatStep, type Step } from "../../sdk/steps.js";
import type { Table } from "../../sdk/table.js";

/** The position from which a run's games start, replayed a slice at a time. The steps were judged when first played. */
export async function replayOpening(table: Table, steps: readonly Step[]): Promise<Position> {
  let [position, played] = [table.opening, 0];
  const playSome = (loaded: Position): void => {
    do repeatStep(table, loaded, steps[played++] as Step);
    while (played < steps.length && hasTime());
  };
  while (played < steps.length) position = await inTurn(steps, () => table.inPlace(position, playSome));
  return position;
}
