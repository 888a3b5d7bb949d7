// npx tsx scripts/price-airships.ts: prints the points for src/rulesets/airships/catalogue.ts.
// Greedy bots fight with random forces of about equal cost, and a logistic regression finds what one more
// aircraft of each type adds to the odds of winning. Forces and bots both depend on the prices, so it repeats.
import { createHash } from "node:crypto";
import { openTable } from "../src/catalogue/open-table.js";
import { catalogue } from "../src/rulesets/airships/catalogue.js";
import { planRun } from "../src/simulation/runs/plan.js";
import { tallyGames } from "../src/simulation/runs/play.js";
import { summarise } from "../src/simulation/runs/summary.js";

const TYPES = Object.keys(catalogue.types);
/** The first type's price, which sets the scale. */
const UNIT = 100;
const PASSES = 4;
const MATCHES = 400;
const GAMES_A_MATCH = 6;
const BUDGET = { least: 200, most: 300 };
const TABLE = { width: 160, height: 120 };
const FIT = { steps: 5000, rate: 0.2 };

interface Match {
  /** For each type, how many more the first side has. */
  surplus: number[];
  score: number;
}

let draws = 0;

/** From 0 to 1, the same in every run. */
function random(): number {
  return createHash("sha256").update(`price ${draws++}`).digest().readUInt32LE() / 2 ** 32;
}

function recruit(prices: readonly number[]): number[] {
  const force: number[] = [];
  for (let left = BUDGET.least + random() * (BUDGET.most - BUDGET.least); ; ) {
    const type = Math.floor(random() * TYPES.length);
    const price = prices[type] ?? UNIT;
    if (price / 2 > left || force.length === 10) return force;
    force.push(type);
    left -= price;
  }
}

function deploy(force: readonly number[], side: number): object {
  const aircraft = force.map((type, place) => ({
    id: `${side}-${place}`,
    type: TYPES[type],
    x: side === 0 ? 25 : TABLE.width - 25,
    y: TABLE.height / 2 + 10 * (place - (force.length - 1) / 2),
    heading: side === 0 ? 90 : 270,
  }));
  return { id: `side ${side}`, aircraft };
}

async function fight(prices: readonly number[]): Promise<Match> {
  const forces = [recruit(prices), recruit(prices)];
  const circle = (y: number): object => ({ x: 55 + 50 * random(), y, radius: 8 });
  const scenario = {
    ruleset: "airships",
    name: "Pricing",
    table: TABLE,
    types: Object.fromEntries(TYPES.map((id, type) => [id, { points: prices[type] }])),
    clouds: [circle(40), circle(80)],
    hills: [circle(10), circle(110)],
    sides: forces.map(deploy),
  };
  const table = await openTable({ scenarioText: JSON.stringify(scenario) });
  const run = { seed: `price ${draws}`, bots: ["greedy", "greedy"] };
  const { sides, draws: drawn } = summarise(
    table,
    tallyGames(table.machine, planRun(table, run), 0, GAMES_A_MATCH),
    run,
  );
  const count = (side: number, type: number): number =>
    forces[side]?.filter((one) => one === type).length ?? 0;
  return {
    surplus: TYPES.map((_, type) => count(0, type) - count(1, type)),
    score: ((sides[0]?.wins ?? 0) + drawn / 2) / GAMES_A_MATCH,
  };
}

/** The log-odds that each type is worth, by gradient ascent on the likelihood. */
function fit(matches: readonly Match[]): number[] {
  let weights = TYPES.map(() => 0);
  for (let step = 0; step < FIT.steps; step++) {
    const errors = matches.map(({ surplus, score }) => {
      const logOdds = surplus.reduce((sum, more, type) => sum + more * (weights[type] ?? 0), 0);
      return score - 1 / (1 + Math.exp(-logOdds));
    });
    weights = weights.map((weight, type) => {
      const slope = matches.reduce(
        (sum, { surplus }, match) => sum + (errors[match] ?? 0) * (surplus[type] ?? 0),
        0,
      );
      return weight + (FIT.rate * slope) / matches.length;
    });
  }
  return weights;
}

let prices = TYPES.map(() => UNIT / 2);
const matches: Match[] = [];
for (let pass = 1; pass <= PASSES; pass++) {
  for (let match = 0; match < MATCHES; match++) matches.push(await fight(prices));
  // The first pass, at flat prices, only finds where to start. The later ones are pooled, to cut the noise.
  const weights = fit(pass === 1 ? matches.splice(0) : matches);
  prices = weights.map((weight) => Math.max(1, Math.round((UNIT * weight) / (weights[0] ?? 1))));
  console.log(`Pass ${pass}: ${TYPES.map((id, type) => `${id} ${prices[type]}`).join(", ")}`);
}
