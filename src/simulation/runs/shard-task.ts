// The tasks that pool threads run, by name.
import { loadKernel } from "../../engine/kernel.js";
import { Machine } from "../../engine/machine.js";
import { startStopwatch, type Timed } from "../work/stopwatch.js";
import type { Plan } from "./plan.js";
import { tallyRunHere } from "./play-run.js";
import type { Tally } from "./tally.js";

export interface Shard {
  plan: Plan;
  first: number;
  count: number;
}

export async function machineFor({ kernel, setup }: Pick<Plan, "kernel" | "setup">): Promise<Machine> {
  return new Machine(await loadKernel(kernel), setup);
}

export async function tallyShard({ plan, first, count }: Shard): Promise<Tally & Timed> {
  const machine = await machineFor(plan);
  const elapsed = startStopwatch();
  return { ...(await tallyRunHere(machine, plan, first, count)), threadMs: elapsed() };
}
