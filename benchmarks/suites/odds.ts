import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { VolleyQuestion } from "../../src/library.js";
import { openOdds } from "../../src/library.js";
import { startServer } from "../../src/server/server.js";
import { type Row, rates, type Suite, type Work } from "../measure.js";
import { peer } from "../peer.js";
import { plainRoll } from "../plain-odds.js";

interface Roll {
  roll(): unknown;
  total: number;
}

const EXAMPLE = { aimDice: 6, aimTarget: 4, power: 6, weapon: "LASER", shield: 3, armor: 3 } as const;

/** The rulebook's example at every aim number, and with torpedoes, whose shield dice are not coins either. */
const VOLLEYS: VolleyQuestion[] = [
  EXAMPLE,
  ...[2, 3, 5, 6].map((aimTarget) => ({ ...EXAMPLE, aimTarget })),
  { ...EXAMPLE, aimTarget: 3, weapon: "TORPEDO" },
];

/** What players of well-known games roll, from an attack in D&D to a volley in Warhammer, and one large pool. */
const EXPRESSIONS = [
  "1d20+5",
  "3d6",
  "4dF+2",
  "2d20kh1+7",
  "4d6kh3",
  "1d8+2d6+3",
  "2d6ro<3+4",
  "8d6/2",
  "20d6",
  "2d6*10+d%",
  "3d6!",
  "max(d8!,d6!)",
  "6d10!!kh3",
  "10d10!!kh5",
  "10d10>=8",
  "8d10>=6f1",
  "12d6!=6>=5",
  "(2d6)d6",
  "((20d6>=3)d6>=4)d6>=5",
  "40d12kh10",
];
/** The fewer its dice and modifiers, the faster rpg-dice-roller is, so the first is the hardest to beat. */
const SAMPLED = ["1d20+5", "4d6kh3", "3d6!", "10d10>=8"];

/** Every contender writes its results into an array that it was given. Ours builds its table anew each time. */
function filling(count: number, fill: (samples: Uint16Array) => void): Work {
  const samples = new Uint16Array(count);
  return () => {
    fill(samples);
    return count;
  };
}

function shieldTarget({ weapon }: VolleyQuestion): number {
  return weapon === "LASER" ? 4 : 6;
}

function successes(dice: number, target: number): number {
  let count = 0;
  for (let die = 0; die < dice; die++) count += Number(Math.floor(Math.random() * 6) + 1 >= target);
  return count;
}

function mathRandomLoop(volley: VolleyQuestion): Work {
  const { aimDice, aimTarget, power, shield, armor } = volley;
  const shieldNeeds = shieldTarget(volley);
  return filling(20_000, (samples) => {
    for (let index = 0; index < samples.length; index++) {
      const scored = successes(successes(aimDice, aimTarget) * power, 4);
      samples[index] = Math.max(0, scored - successes(shield, shieldNeeds) - successes(armor, 4));
    }
  });
}

function parsedByRoller(notation: string): () => number {
  const { DiceRoll } = peer<{ DiceRoll: new (notation: string) => Roll }>("@dice-roller/rpg-dice-roller");
  const roll = new DiceRoll(notation);
  return () => {
    roll.roll();
    return roll.total;
  };
}

function diceRoller(volley: VolleyQuestion): Work {
  const parsed = (dice: number, target: number): (() => number) =>
    dice === 0 ? () => 0 : parsedByRoller(`${dice}d6>=${target}`);
  const aim = parsed(volley.aimDice, volley.aimTarget);
  const power = Array.from({ length: volley.aimDice + 1 }, (_, hits) => parsed(hits * volley.power, 4));
  const [shield, armor] = [parsed(volley.shield, shieldTarget(volley)), parsed(volley.armor, 4)];
  return filling(500, (samples) => {
    for (let index = 0; index < samples.length; index++)
      samples[index] = Math.max(0, (power[aim()]?.() ?? 0) - shield() - armor());
  });
}

async function compareSamplers(volley: VolleyQuestion): Promise<Row[]> {
  const odds = await openOdds();
  const { ours, rolled, loop, roller } = await rates({
    ours: filling(1_000_000, (into) => odds.sampleVolley(volley, { count: into.length, into })),
    rolled: filling(1_000_000, (into) =>
      odds.sampleVolley(volley, { count: into.length, into, method: "DICE" }),
    ),
    loop: mathRandomLoop(volley),
    roller: diceRoller(volley),
  });
  const name = `${volley.weapon.toLowerCase()} at ${volley.aimTarget}+`;
  return [
    { measure: `Batch volleys, ${name}`, value: ours, unit: "volleys/s" },
    {
      measure: "against a Math.random loop",
      value: ours / loop,
      unit: "times",
      atLeast: volley === EXAMPLE ? 400 : 100,
    },
    { measure: "against rpg-dice-roller, parsed once", value: ours / roller, unit: "times", atLeast: 1000 },
    { measure: "with method DICE, against the Math.random loop", value: rolled / loop, unit: "times" },
  ];
}

/** Both sides read the text each time, and keep no answer. */
async function compareCalculators(): Promise<Row[]> {
  const odds = await openOdds();
  for (const expression of EXPRESSIONS) {
    const [ours, plain] = [odds.roll(expression), plainRoll(expression)];
    if (plain.outcomes.some(({ value, probability }) => Math.abs(ours.exactly(value) - probability) > 1e-12))
      throw new Error(`The baseline disagrees about ${expression}`);
  }
  const calculating =
    (expressions: string[], calculate: (expression: string) => unknown): Work =>
    () => {
      for (let round = 0; round < 10; round++) for (const expression of expressions) calculate(expression);
      return 10 * expressions.length;
    };
  const against = (expressions: string[]) =>
    rates({ ours: calculating(expressions, odds.roll), plain: calculating(expressions, plainRoll) });
  const [all, smallest] = [await against(EXPRESSIONS), await against(EXPRESSIONS.slice(0, 10))];
  return [
    { measure: "Exact odds of 20 typical expressions", value: all.ours, unit: "expressions/s" },
    {
      measure: "against the same algorithms on Maps",
      value: all.ours / all.plain,
      unit: "times",
      atLeast: 30,
    },
    { measure: "the first ten alone, which are small", value: smallest.ours / smallest.plain, unit: "times" },
  ];
}

async function compareRolls(expression: string): Promise<Row[]> {
  const odds = await openOdds();
  const into = new Int32Array(1_000_000);
  const roll = parsedByRoller(expression);
  const { ours, rolled, roller } = await rates({
    ours: () => odds.sampleRoll(expression, { count: into.length, into }).length,
    rolled: () => odds.sampleRoll(expression, { count: 100_000, into, method: "DICE" }).length,
    roller() {
      for (let index = 0; index < 500; index++) into[index] = roll();
      return 500;
    },
  });
  return [
    { measure: `Batch samples of ${expression}`, value: ours, unit: "samples/s" },
    { measure: "against rpg-dice-roller, parsed once", value: ours / roller, unit: "times", atLeast: 500 },
    { measure: "with method DICE, against the same", value: rolled / roller, unit: "times" },
  ];
}

async function compareQueries(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  const server = await startServer({ port: 0, db: join(folder, "games.db"), threads: 1 });
  const post = async (query: string): Promise<string> => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(server.url, { method: "POST", headers, body: JSON.stringify({ query }) });
    const text = await response.text();
    if (!text.startsWith('{"data"')) throw new Error(text);
    return text;
  };
  const asking =
    (query: string): Work =>
    () =>
      post(query).then(() => 1);
  try {
    const created = await post(
      'mutation { createGame(input: { scenario: "fleet/patrol" }) { game { id } } }',
    );
    const ships = "ships { key side pose { x y heading } structure }";
    const input = "{ aimDice: 24, aimTarget: 4, power: 8, weapon: LASER, shield: 3, armor: 3 }";
    const { state, volley } = await rates({
      state: asking(
        `{ game(id: "${JSON.parse(created).data.createGame.game.id}") { state { ... on FleetState { round ${ships} } } } }`,
      ),
      volley: asking(`{ odds { volley(input: ${input}) { mean deviation quantiles atLeast(value: 40) } } }`),
    });
    return [
      { measure: "Exact odds of 24 aim dice at power 8, over HTTP", value: volley, unit: "queries/s" },
      {
        measure: "their cost against a query of 8 ships' state",
        value: state / volley,
        unit: "times",
        atMost: 1,
      },
    ];
  } finally {
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

export const suite: Suite = {
  title: "Odds and batch samplers, one thread",
  async run() {
    const rows = await compareCalculators();
    for (const expression of SAMPLED) rows.push(...(await compareRolls(expression)));
    for (const volley of VOLLEYS) rows.push(...(await compareSamplers(volley)));
    return [...rows, ...(await compareQueries())];
  },
};
