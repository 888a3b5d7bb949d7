// Looking back at any hour, though moves are made only when a commander wakes.
import {
  badInput,
  type Position,
  parseInput,
  playStep,
  type Step,
  type Table,
  UMPIRE,
} from "../../../sdk/index.js";
import type { CampaignKernel } from "../kernel.js";
import type { CampaignTypes } from "../model.js";
import { Calendar, timeSchema } from "../time.js";

const NEVER = 2 ** 31 - 1;

export function withClockStopped<Result>(kernel: CampaignKernel, minute: number, play: () => Result): Result {
  kernel.stopClockAt(minute);
  try {
    return play();
  } finally {
    kernel.stopClockAt(NEVER);
  }
}

function waitsForUmpire(table: Table<CampaignTypes>, position: Position): boolean {
  const { time, truth } = table.view(position, UMPIRE);
  return truth?.stopsAt === time;
}

/**
 * The campaign at a game time, once every order of that time had been given. `steps` are those played since
 * `from`. The position is only for looking at, through any viewer's eyes.
 */
export function campaignAt(
  table: Table<CampaignTypes>,
  steps: readonly Step[],
  written: string,
  from: Position = table.opening,
): Position {
  const time = parseInput("time", timeSchema, written);
  const minute = new Calendar(table.scenario).minuteOf(time);
  let position = from;
  withClockStopped(table.machine.kernel, minute, () => {
    for (const step of steps) {
      if (table.toAct(position).length === 0 && !waitsForUmpire(table, position)) return;
      position = playStep(table, position, step).position;
    }
  });
  const reached = table.view(position, UMPIRE).time;
  if (reached === time) return position;
  throw badInput(
    "time",
    reached < time ? `the game has got no further than ${reached}` : `it is before the start, ${reached}`,
  );
}
