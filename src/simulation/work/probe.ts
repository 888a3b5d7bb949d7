// A pool thread plays a little of a run, to tell what the rest will take.
import { readStored, type Versioned } from "../../catalogue/versions.js";
import type { Step } from "../../sdk/steps.js";
import { Table } from "../../sdk/table.js";
import { replayOpening } from "../runs/opening-replay.js";
import { type Plan, planRun, type RunSettings } from "../runs/plan.js";
import { machineFor } from "../runs/shard-task.js";
import type { SweepSettings } from "../studies/sweep.js";
import { planVariant } from "../studies/variants.js";
import { msPerGame } from "./sample.js";

export interface Probe {
  scenario: Versioned;
  /** Shared between all the kinds of game that the run has. */
  sampleMs: number;
  /** Of a sweep, a simulation, or a tournament, which names its entrants. */
  settings: SweepSettings | (RunSettings & { opening: Step[]; names?: string[] });
}

/** Games whose mean stands for the run's: a sweep's first cell and last, or each entrant against itself. */
async function plansOf(table: Table, settings: Probe["settings"]): Promise<Plan[]> {
  if ("axes" in settings) {
    const corners = [0, -1].map((end) =>
      settings.axes.map(({ field, values }) => ({ field, value: values.at(end) })),
    );
    return Promise.all(corners.map((cell) => planVariant(table, cell, settings)));
  }
  const start = await replayOpening(table, settings.opening);
  const { names, botsInFull } = settings;
  const seatings = names ? botsInFull.map((bot) => [bot, bot]) : [botsInFull];
  return seatings.map((bots) => planRun(table, { seed: settings.seed, bots }, start));
}

/** The mean time of one of the run's games, in milliseconds. */
export async function probeRun(probe: Probe): Promise<number> {
  const { ruleset, scenario } = await readStored(probe.scenario);
  const plans = await plansOf(await Table.open(ruleset, scenario), probe.settings);
  let total = 0;
  for (const plan of plans) total += msPerGame(await machineFor(plan), plan, probe.sampleMs / plans.length);
  return total / plans.length;
}
