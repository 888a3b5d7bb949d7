import { itemAt } from "../engine/kernel.js";
import { badInput, checkInteger, limitExceeded } from "../errors.js";
import { stepOf } from "../sdk/steps.js";
import { replayOpening } from "../simulation/runs/opening-replay.js";
import { type Plan, planRun } from "../simulation/runs/plan.js";
import { beginRun } from "../simulation/runs/play.js";
import type { SimulationRun } from "../simulation/runs/simulation-run.js";
import type { Pool, Task } from "../simulation/threads/pool.js";
import { moveOutcome } from "./acts.js";
import { Draft } from "./draft.js";

const LIST_ACTIONS: Task<{ plan: Plan; game: number }, number[]> = {
  module: "simulation/bots/thinking.js",
  name: "listActions",
};
export const MAX_REPLAY_MS = 120_000;

/** One game of a run, with its events. The bots think on the pool; their moves are then played here. */
export async function draftOfRunGame(
  { table, settings, readers }: SimulationRun,
  index: number,
  pool: Pool,
  signal: AbortSignal,
): Promise<Draft> {
  const { opening, sources } = settings;
  const bots = table.seats.map(({ id, side }) => ({
    seat: id,
    bot: itemAt(settings.bots, table.sides.indexOf(side)),
  }));
  const options = { bots, private: sources.length > 0 || readers.visibility === "PRIVATE" };
  const plan = planRun(table, settings, await replayOpening(table, opening));
  if (plan.bots.some(({ ms }) => ms !== null)) {
    throw badInput(
      "simulationId",
      "a bot of this run thinks by the clock, so its games cannot be played again",
    );
  }
  const game = checkInteger("index", index, 0, settings.games - 1);
  const limit = AbortSignal.timeout(MAX_REPLAY_MS);
  const actions = await pool
    .run(LIST_ACTIONS, { plan, game }, AbortSignal.any([limit, signal]))
    .catch((error: unknown) => {
      throw limit.aborted
        ? limitExceeded("replayTime", `This game's bots think for more than ${MAX_REPLAY_MS} ms in all.`)
        : error;
    });
  beginRun(table.machine, plan).beginGame(index);
  let seed = table.machine.diceState();
  const draft = new Draft(table, options, { moves: opening.length, sources }, { dice: "RUN" });
  draft.past = async () => {
    await draft.repeat(opening);
    await draft.addEach(actions, (now, action) => {
      const [seat = 0] = table.toAct(now.position);
      const played = table.play(now.position, seat, { action }, { seed });
      const step = stepOf(table, seat, played, seed);
      seed = table.machine.diceState();
      draft.add(moveOutcome(now, step, played));
    });
  };
  return draft;
}
