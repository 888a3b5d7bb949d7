// How even the generated scenarios are, and how much play decides them, over the first of each training set:
// npx tsx benchmarks/generated.ts [RULESET...]
import { rulesets } from "../src/catalogue/registry.js";
import { expandScenarioSet } from "../src/catalogue/scenarios.js";
import { percent, tableOf } from "../src/cli/figures.js";
import { simulateInThread } from "../src/simulation/runs/in-thread.js";

const SCENARIOS = 50;
const GAMES = 40;

async function firstSideScore(scenario: string, bots: string[], games: number): Promise<number> {
  return (await simulateInThread({ scenario, bots, games, seed: scenario })).sides[0]?.score ?? Number.NaN;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

const rows: string[][] = [];
for (const ruleset of process.argv.length > 2 ? process.argv.slice(2) : rulesets.map(({ id }) => id)) {
  const even: number[] = [];
  const skilled: number[] = [];
  for (const id of expandScenarioSet(`${ruleset}/training`).slice(0, SCENARIOS)) {
    even.push(await firstSideScore(id, ["greedy", "greedy"], GAMES));
    skilled.push(await firstSideScore(id, ["greedy", "random"], 2));
    skilled.push(1 - (await firstSideScore(id, ["random", "greedy"], 2)));
  }
  const close = even.filter((score) => score >= 0.25 && score <= 0.75).length;
  rows.push([ruleset, ...[mean(even), close / SCENARIOS, mean(skilled)].map((share) => percent(share, 0))]);
}
console.log(
  tableOf(["Ruleset", "First side's score", "Scenarios within 25% to 75%", "greedy against random"], rows),
);
