// How strong the bots are, with sides swapped: npx tsx benchmarks/strength.ts [--games N] [--threads N] [RULESET...]
// A ruleset plays the scenarios of held-out/<ruleset>/, which no tuning may look at, or else its bundled ones.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { rulesets } from "../src/catalogue/registry.js";
import { bundledScenarioIds, type ScenarioSource } from "../src/catalogue/scenarios.js";
import { percent, percents, tableOf, whole } from "../src/cli/figures.js";
import { itemAt } from "../src/engine/kernel.js";
import { tournament } from "../src/simulation/studies/tournament.js";
import { Pool } from "../src/simulation/threads/pool.js";

const SEED = "strength";

interface Match {
  entrants: string[];
  /** Without one, the score is only reported. */
  atLeast?: number;
  /** Its games, as a multiple of --games. */
  times: number;
}

/** Games without a search are cheap, so there are more of them. */
const againstRandom = (atLeast: number): Match => ({ entrants: ["greedy", "random"], atLeast, times: 10 });
const againstGreedy = (atLeast: number): Match => ({
  entrants: ["mcts:iterations=1000", "greedy"],
  atLeast,
  times: 1,
});
const USUAL_MATCHES = [againstRandom(0.85), againstGreedy(0.7)];
const MATCHES: Record<string, Match[]> = {
  // A campaign has a thousand decisions, and each playout runs the clock for days.
  campaign: [
    { ...againstRandom(0.9), times: 2 },
    { entrants: ["mcts:iterations=200", "greedy"], atLeast: 0.65, times: 0.25 },
  ],
};

function scenariosOf(ruleset: string): { name: string; source: ScenarioSource }[] {
  const folder = new URL(`held-out/${ruleset}/`, import.meta.url);
  if (!existsSync(folder))
    return bundledScenarioIds(ruleset).map((id) => ({ name: `${id} (bundled)`, source: { scenario: id } }));
  return readdirSync(folder).map((file) => ({
    name: `${ruleset}/${file.replace(/\.\w+$/, "")}`,
    source: { scenarioText: readFileSync(new URL(file, folder), "utf8") },
  }));
}

const { values, positionals } = parseArgs({
  options: { games: { type: "string", default: "200" }, threads: { type: "string" } },
  allowPositionals: true,
});
const known: string[] = rulesets.map(({ id }) => id);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined) throw new Error(`There is no ruleset ${unknown}; they are ${known.join(", ")}`);

const pool = new Pool(values.threads === undefined ? undefined : Number(values.threads));
const rows: string[][] = [];
for (const ruleset of positionals.length > 0 ? positionals : known) {
  for (const { name, source } of scenariosOf(ruleset)) {
    for (const { entrants, atLeast, times } of MATCHES[ruleset] ?? USUAL_MATCHES) {
      // An even number, so that each bot has each side as often.
      const games = 2 * Math.ceil((times * Number(values.games)) / 2);
      const { pairings } = await tournament({ ...source, entrants, games, seed: SEED, pool });
      const { first, second, score, scoreInterval } = itemAt(pairings, 0);
      const isMissed = atLeast !== undefined && score < atLeast;
      const target =
        atLeast === undefined ? "none" : `${percent(atLeast, 0)}, ${isMissed ? "missed" : "met"}`;
      rows.push([name, first, second, percent(score), percents(scoreInterval), whole(games), target]);
      console.error(`${name}: ${first} scores ${percent(score)} against ${second}`);
      if (isMissed) process.exitCode = 1;
    }
  }
}
await pool.close();
console.log(tableOf(["Scenario", "Bot", "Against", "Score", "95% interval", "Games", "Target"], rows, 3));
