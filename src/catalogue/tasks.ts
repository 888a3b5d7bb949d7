// What a pool thread does for a ruleset's own questions.
import { findRuleset } from "./registry.js";

export interface TaskOrder {
  ruleset: string;
  task: string;
  input: unknown;
}

export async function runTask({ ruleset, task, input }: TaskOrder): Promise<unknown> {
  const run = findRuleset(ruleset)?.tasks?.[task];
  if (!run) throw new Error(`The ruleset ${ruleset} has no task ${task}`);
  return run(input as never);
}
