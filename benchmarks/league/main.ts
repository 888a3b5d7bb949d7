// The campaign's general against each scripted opponent, with sides swapped:
// npx tsx benchmarks/league/main.ts [--games N] [--daily] [--against NAME,NAME] [MAP...]
// A map is a scenario's id or file, a seed for the generator, or one of the sets `bundled`, `tuning` and `held-out`.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { generate } from "../../src/catalogue/generated.js";
import {
  bundledScenarioIds,
  expandScenarioSet,
  resolveScenario,
  sourceOfIdOrFile,
} from "../../src/catalogue/scenarios.js";
import { percent, tableOf } from "../../src/cli/figures.js";
import { campaign } from "../../src/rulesets/campaign/ruleset.js";
import { Table } from "../../src/sdk/table.js";
import { match } from "./match.js";
import { LEAGUE } from "./opponents.js";

const TWO_RIVERS = fileURLToPath(new URL("../held-out/campaign/two-rivers.yaml", import.meta.url));
const SETS: Record<string, string[]> = {
  bundled: bundledScenarioIds("campaign"),
  // The general's constants were chosen on these, and on the bundled maps.
  tuning: expandScenarioSet("campaign/training").slice(0, 12),
  "held-out": [TWO_RIVERS, ...expandScenarioSet("campaign/held-out").slice(0, 3)],
};

const { values, positionals } = parseArgs({
  options: {
    games: { type: "string", default: "100" },
    daily: { type: "boolean" },
    against: { type: "string", default: Object.keys(LEAGUE).join() },
  },
  allowPositionals: true,
});
// An even number, so that the general has each side as often.
const games = 2 * Math.ceil(Number(values.games) / 2);
if (!(games > 0)) throw new Error("--games takes a number of games");
const names = values.against.split(",");
const opponents = names.map((name) => {
  const opponent = LEAGUE[name];
  if (!opponent) throw new Error(`There is no opponent ${name}; they are ${Object.keys(LEAGUE).join(", ")}`);
  return opponent;
});

const rows: string[][] = [];
for (const map of (positionals.length > 0 ? positionals : ["tuning"]).flatMap((name) => SETS[name] ?? name)) {
  const source = /^\d+$/.test(map)
    ? {
        scenarioText: JSON.stringify(
          generate({ id: `Generated map ${map}`, ruleset: campaign, seed: Number(map) }),
        ),
      }
    : await sourceOfIdOrFile(map);
  const given = campaign.scenarioSchema.parse(resolveScenario(source).scenario);
  const rules = { ...given.rules, ...(values.daily && { pace: "daily" as const }) };
  const table = await Table.open(campaign, { ...given, rules });
  const scores = opponents.map((opponent) => {
    const { score, scoreInterval } = match(table, opponent, games, "league");
    const [low, high] = [scoreInterval.low, scoreInterval.high].map((share) => Math.round(100 * share));
    return `${percent(score, 0)} (${low} to ${high})`;
  });
  rows.push([given.name, ...scores]);
}
console.log(tableOf([`${games} games each, with 95% intervals`, ...names], rows));
