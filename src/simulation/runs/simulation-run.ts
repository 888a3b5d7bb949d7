import type { Step } from "../../sdk/steps.js";
import { replayOpening } from "./opening-replay.js";
import { planRun, type RunSettings } from "./plan.js";
import type { Run, RunKind } from "./run.js";
import { emptyTally, type Tally } from "./tally.js";
import { tallyRun } from "./tally-run.js";

export interface SimulationSettings extends RunSettings {
  /** The moves that lead to the position from which every game starts. */
  opening: Step[];
  /** The games that those moves came from. */
  sources: string[];
}

export type SimulationRun = Run<SimulationSettings, Tally>;

export const simulationRuns: RunKind<SimulationSettings, Tally> = {
  name: "simulation",
  async *work({ table, settings, progress }, pool, signal) {
    const plan = planRun(table, settings, await replayOpening(table, settings.opening));
    yield* tallyRun(pool, plan, settings.games, progress ?? emptyTally(), signal);
  },
};
