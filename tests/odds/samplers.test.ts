import { expect, test } from "vitest";
import { seedWords } from "../../src/engine/seeds.js";
import { openOdds } from "../../src/library.js";
import { Distribution } from "../../src/sdk/odds/distribution.js";
import { Battle, LASER, TORPEDO } from "../fleet/support.js";
import { refusalOf } from "../support/tables.js";
import { EXAMPLE, expectToFit, odds } from "./support.js";

const RUN = { count: 100_000, seed: "tests" };
const ROLLED = { ...RUN, method: "DICE" };
const TORPEDOES = { aimDice: 4, aimTarget: 3, power: 2, weapon: "TORPEDO", range: "MEDIUM" };
/** A battery that can add nothing, with more aim dice than a SIMD lane counts: it forces the pools of playouts. */
const IDLE = { aimDice: 256, aimTarget: 4, power: 0, weapon: "LASER" };

const VOLLEYS = [
  ...[2, 3, 4, 5, 6].map((aimTarget) => ({ aimTarget, aimDice: 11 })),
  {},
  { weapon: "TORPEDO" },
  { aimDice: 0 },
  { aimDice: 255, aimTarget: 2, power: 1, shield: 200, armor: 55 },
  { aimDice: 2, power: 2, shield: 7, armor: 1, others: [TORPEDOES] },
  { powerDice: "perWeapon", armor: 0, others: [TORPEDOES] },
];

test.each([
  ...[1, 2, 3, 4, 5, 6].map((target) => ({ dice: 13, target })),
  { dice: 0, target: 4 },
  { dice: 5, target: 6, modifier: -1 },
  { dice: 8, target: 4, reroll: "ONES" },
  { dice: 8, target: 4, reroll: "FAILURES" },
  { dice: 600, target: 5 },
])("samples of the pool %j fit its exact distribution", (pool) => {
  for (const run of [RUN, ROLLED]) expectToFit(odds.samplePool(pool, run), odds.pool(pool));
});

test.each(VOLLEYS)(
  "samples of the volley %j fit its exact distribution, by table, in lanes and one by one",
  (change) => {
    const volley = { ...EXAMPLE, ...change };
    for (const run of [RUN, ROLLED]) expectToFit(odds.sampleVolley(volley, run), odds.volley(volley));
    expectToFit(
      odds.sampleVolley({ ...volley, others: [...(volley.others ?? []), IDLE] }, ROLLED),
      odds.volley(volley),
    );
  },
);

test("the test of fit tells neighbouring pools apart", () => {
  const samples = odds.samplePool({ dice: 40, target: 4 }, RUN);
  expect(() => expectToFit(samples, odds.pool({ dice: 41, target: 4 }))).toThrow();
});

test("the table gives its due to a value that is rarer than one of its slices", () => {
  const pool = { dice: 14, target: 4 };
  const extremes = odds.samplePool(pool, { ...RUN, count: 2 ** 22 }).filter((count) => count % 14 === 0);
  expect(Math.abs(extremes.length - 512)).toBeLessThan(5 * Math.sqrt(512));
});

test.each([1, 2, 8, 16, 4096])("samples %d apart are independent", (lag) => {
  for (const run of [RUN, ROLLED]) {
    const coins = odds.samplePool({ dice: 1, target: 5 }, run);
    const firsts = [...coins.keys()].filter((index) => index % (2 * lag) < lag && index + lag < coins.length);
    expectToFit(
      firsts.map((index) => coins[index] + coins[index + lag]),
      odds.pool({ dice: 2, target: 5 }),
    );
  }
});

test.each(["TABLE", "DICE"])(
  "by %s a seed gives the same samples in any build, for any count and array",
  async (method) => {
    const samples = odds.sampleVolley(EXAMPLE, { count: 9000, seed: "a", method });
    const into = new Uint16Array(5001).fill(999);
    (await openOdds()).sampleVolley(EXAMPLE, { count: 5000, seed: "a", method, into });
    expect([...into]).toEqual([...samples.subarray(0, 5000), 999]);
    expect(odds.sampleVolley(EXAMPLE, { count: 9000, seed: "b", method })).not.toEqual(samples);
  },
);

test.each([
  [{ count: -1 }, "BAD_INPUT"],
  [{ count: 1e9 }, "LIMIT_EXCEEDED"],
  [{ count: 2, into: new Uint16Array(1) }, "BAD_INPUT"],
  [{ count: 2, method: "guess" }, "BAD_INPUT"],
  [{ count: 2, seed: 7 }, "BAD_INPUT"],
])("sampling with %j is refused", (options, code) => {
  expect(refusalOf(() => odds.sampleVolley(EXAMPLE, options)).code).toBe(code);
});

test("the faces shown for a game's pools are those of fair dice, in every place", async () => {
  const weapons = [
    { ...LASER, aim: 9 },
    { ...TORPEDO, aim: 9, range: 25 },
  ];
  const { table, position, attacks } = await Battle.firing({
    blue: [{ weapons }],
    red: [{ shield: 4, armor: 2 }],
  });
  const salvos = Array.from({ length: 1500 }, (_, index) => {
    const { events } = table.play(
      position,
      0,
      { action: attacks[0].action },
      { seed: seedWords(`${index}`) },
    );
    return events[1].event;
  });
  const die = new Distribution(Array(6).fill(1 / 6), 1);
  for (const pool of ["aimDice", "powerDice", "shieldDice", "armorDice"]) {
    for (const place of [0, -1])
      expectToFit(
        salvos.flatMap((salvo) => salvo[pool].at(place) ?? []),
        die,
      );
  }
  expectToFit(
    salvos.map(({ damage }) => damage),
    attacks[0].damage,
  );
});
