// The expected values are counted here, die by die or in whole numbers, with none of the kernel's methods.
import { describe, expect, test } from "vitest";
import { Distribution } from "../../src/sdk/odds/distribution.js";
import { refusalOf } from "../support/tables.js";
import { EXAMPLE, odds } from "./support.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** The chances of `next(value)`, itself a Map of chances, over the chances of a value. */
function then(chances, next) {
  const result = new Map();
  for (const [value, chance] of chances) {
    for (const [after, share] of next(value)) result.set(after, (result.get(after) ?? 0) + chance * share);
  }
  return result;
}

const sure = (value) => [[value, 1]];

/** Adds to `start` the score of each of some D6. */
function rolled(dice, score, start = sure(0), faces = FACES) {
  let chances = start;
  for (let die = 0; die < dice; die++)
    chances = then(chances, (sum) => faces.map((face) => [sum + score(face), 1 / faces.length]));
  return new Map(chances);
}

const successes = (dice, target) => rolled(dice, (face) => Number(face >= target));

function countedVolley(volley) {
  const scored = (kind) =>
    [volley, ...(volley.others ?? [])]
      .filter(({ weapon }) => weapon === kind)
      .reduce((total, { aimDice, aimTarget, power }) => {
        const own = then(successes(aimDice, aimTarget), (hits) => successes(hits * power, 4));
        return then(total, (sum) => then(own, (more) => sure(sum + more)));
      }, sure(0));
  // Sixes are counted in hundreds, and fours and fives in ones.
  const shield = rolled(volley.shield, (face) => (face === 6 ? 100 : Number(face >= 4)));
  const torpedoes = scored("TORPEDO");
  const through = then(scored("LASER"), (lasers) =>
    then(shield, (saves) =>
      then(torpedoes, (others) =>
        sure(Math.max(0, lasers - (saves % 100)) + others - Math.floor(saves / 100)),
      ),
    ),
  );
  return then(
    rolled(volley.armor, (face) => -Number(face >= 4), through),
    (damage) => sure(Math.max(0, damage)),
  );
}

function expectExactly(distribution, counted) {
  const values = new Set([...counted.keys(), ...distribution.outcomes.map(({ value }) => value)]);
  const errors = [...values].map((value) =>
    Math.abs(distribution.exactly(value) - (counted.get(value) ?? 0)),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-13);
}

describe("pools", () => {
  test.each(FACES)("of any size at %d+", (target) => {
    for (const dice of [0, 1, 7, 120]) expectExactly(odds.pool({ dice, target }), successes(dice, target));
  });

  test("of 10,000 dice agree with whole-number arithmetic", () => {
    const dice = 10_000;
    const counted = new Map();
    const all = 6n ** BigInt(dice);
    let ways = 5n ** BigInt(dice);
    for (let count = 0; count <= 2200; count++) {
      counted.set(count, Number((ways << 80n) / all) / 2 ** 80);
      ways = (ways * BigInt(dice - count)) / BigInt(5 * (count + 1));
    }
    const pool = odds.pool({ dice, target: 6 });
    expectExactly(pool, counted);
    expect([pool.mean, pool.deviation]).toEqual([
      expect.closeTo(dice / 6, 9),
      expect.closeTo(Math.sqrt(5 * dice) / 6, 9),
    ]);
  });

  test.each([
    [{ target: 5, modifier: 1 }, 1 / 2],
    [{ target: 6, modifier: -1 }, 0],
    [{ target: 6, modifier: -1, naturals: true }, 1 / 6],
    [{ target: 2, modifier: 3 }, 1],
    [{ target: 2, modifier: 3, naturals: true }, 5 / 6],
    [{ target: 4, reroll: "ONES" }, 7 / 12],
    [{ target: 5, reroll: "FAILURES" }, 5 / 9],
    [{ target: 4, modifier: 1, reroll: "SUCCESSES" }, 4 / 9],
  ])("with %j give each die a chance of %f", (rule, chance) => {
    expect(odds.pool({ dice: 3, ...rule }).exactly(3)).toBeCloseTo(chance ** 3, 14);
  });

  test("opposed", () => {
    const { margin, ...verdicts } = odds.opposed({
      attacker: { dice: 9, target: 4 },
      defender: { dice: 5, target: 3 },
    });
    expectExactly(
      margin,
      rolled(5, (face) => -Number(face >= 3), successes(9, 4)),
    );
    expect(verdicts.win + verdicts.tie + verdicts.loss).toBeCloseTo(1, 14);
    expect(
      odds.opposed({ attacker: { dice: 1, target: 4 }, defender: { dice: 1, target: 6 } }),
    ).toMatchObject({
      win: expect.closeTo(5 / 12, 14),
      tie: expect.closeTo(1 / 2, 14),
      loss: expect.closeTo(1 / 12, 14),
    });
  });
});

test.each([
  [0, 6],
  [1, 1],
  [3, 6],
  [150, 6],
  [400, 2],
  [7, 100],
])("the sum of %d dice of %d sides", (dice, sides) => {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  expectExactly(
    odds.sum({ dice, sides, modifier: -2 }),
    rolled(dice, (face) => face, sure(-2), faces),
  );
});

test("the sum of 10,000 dice has the mean and variance of its parts", () => {
  const { mean, deviation } = odds.sum({ dice: 10_000 });
  expect([mean, deviation ** 2]).toEqual([expect.closeTo(35_000, 8), expect.closeTo(350_000 / 12, 8)]);
});

describe("volleys", () => {
  const torpedoes = { aimDice: 3, aimTarget: 5, power: 2, weapon: "TORPEDO" };

  test("of the rulebook's example have the known means", () => {
    expect(odds.volley(EXAMPLE).mean).toBeCloseTo(6.1276452368, 10);
    expect(odds.volley({ ...EXAMPLE, weapon: "TORPEDO" }).mean).toBeCloseTo(7.0596716613, 10);
  });

  test.each([
    {},
    { aimDice: 0 },
    { power: 0 },
    { shield: 0, armor: 0, aimTarget: 2 },
    { aimDice: 24, power: 8, weapon: "TORPEDO", shield: 12 },
    { others: [torpedoes, { ...torpedoes, weapon: "LASER" }], shield: 9 },
  ])("with %j", (change) => {
    expectExactly(odds.volley({ ...EXAMPLE, ...change }), countedVolley({ ...EXAMPLE, ...change }));
  });

  test.each([
    [4, "SHORT", 3],
    [2, "SHORT", 2],
    [4, "MEDIUM", 5],
    [3, "LONG", 5],
    [5, "LONG", 6],
  ])("FLT-15 at %d+ and %s range need %d+", (aimTarget, range, needed) => {
    expectExactly(
      odds.volley({ ...EXAMPLE, aimTarget, range }),
      countedVolley({ ...EXAMPLE, aimTarget: needed }),
    );
  });

  test("of 10,000 aim dice lose no precision", () => {
    const volley = odds.volley({
      aimDice: 10_000,
      aimTarget: 5,
      power: 1,
      weapon: "LASER",
      shield: 0,
      armor: 0,
    });
    const pool = odds.pool({ dice: 10_000, target: 6 });
    expectExactly(volley, new Map(pool.outcomes.map(({ value, probability }) => [value, probability])));
  });

  test("repeated give the chance of a kill by each", () => {
    const { chance, byVolley, structureLost } = odds.kill({ volley: EXAMPLE, structure: 40, volleys: 5 });
    const damage = countedVolley(EXAMPLE);
    let lost = sure(0);
    for (const share of byVolley) {
      lost = then(lost, (sum) => then(damage, (more) => sure(Math.min(40, sum + more))));
      expect(share).toBeCloseTo(lost.get(40) ?? 0, 13);
    }
    expect([byVolley.length, byVolley[0], chance]).toEqual([5, 0, byVolley[4]]);
    expectExactly(structureLost, lost);
  });
});

test.each([
  [{ hexes: 2 }, [2, 3, 1]],
  [{ hexes: 2, altitudeDifference: -2 }, [4, 1, 1]],
  [{ hexes: 2, bonus: 1 }, [1, 4, 1]],
  [{ hexes: 2, countTargetHex: false }, [1, 4, 1]],
  [{ hexes: 2, damaged: true }, [2, 0, 4]],
  [{ hexes: 2, hitTest: "printed" }, [4, 1, 1]],
])("a dogfight shot with %j misses, damages and destroys on %j faces", (shot, faces) => {
  const { missed, damaged, destroyed } = odds.shot(shot);
  expect([missed, damaged, destroyed]).toEqual(faces.map((count) => count / 6));
});

test("a distribution gives its mean, deviation, tails and quantiles", () => {
  const chances = new Distribution([0, 0.25, 0.25, 0, 0.5], -2);
  expect([chances.mean, chances.deviation ** 2]).toEqual([0.75, expect.closeTo(1.6875, 14)]);
  expect([-9, -1, 0, 1, 2, 3].map((value) => chances.atLeast(value))).toEqual([1, 1, 0.75, 0.5, 0.5, 0]);
  expect([-2, -1, 1, 2].map((value) => chances.atMost(value))).toEqual([0, 0.25, 0.5, 1]);
  expect(chances.quantiles([0, 0.25, 0.26, 0.5, 0.51, 1])).toEqual([-1, -1, 0, 0, 2, 2]);
  expect(odds.pool({ dice: 100, target: 4 }).atLeast(100) * 2 ** 100).toBeCloseTo(1, 12);
  expect(refusalOf(() => chances.quantile(1.5)).code).toBe("BAD_INPUT");
});

test.each([
  ["pool", { dice: -1, target: 4 }, "BAD_INPUT", "pool.dice"],
  ["pool", { dice: 1.5, target: 4 }, "BAD_INPUT", "pool.dice"],
  ["pool", { dice: 1, target: 9 }, "BAD_INPUT", "pool.target"],
  ["pool", { dice: 1, target: 4, rerol: "ONES" }, "BAD_INPUT", "rerol"],
  ["pool", { dice: 10_001, target: 4 }, "LIMIT_EXCEEDED", "pool.dice"],
  [
    "opposed",
    { attacker: { dice: 1, target: 4 }, defender: { dice: 1e9, target: 4 } },
    "LIMIT_EXCEEDED",
    "defender.dice",
  ],
  ["sum", { dice: 1, sides: 0 }, "BAD_INPUT", "sum.sides"],
  ["sum", { dice: 10_000, sides: 1000 }, "LIMIT_EXCEEDED", "steps"],
  ["volley", { ...EXAMPLE, armor: Number.NaN }, "BAD_INPUT", "volley.armor"],
  ["volley", { ...EXAMPLE, aimDice: 2000 }, "LIMIT_EXCEEDED", "volley.power"],
  ["volley", { ...EXAMPLE, aimDice: 0, power: 2 ** 32 }, "LIMIT_EXCEEDED", "volley.power"],
  [
    "kill",
    { volley: { ...EXAMPLE, aimDice: 500 }, structure: 10_000, volleys: 1000 },
    "LIMIT_EXCEEDED",
    "steps",
  ],
  ["kill", { volley: EXAMPLE, structure: 0 }, "BAD_INPUT", "kill.structure"],
  ["shot", { hexes: -1 }, "BAD_INPUT", "shot.hexes"],
])("%s of %j is refused with %s, naming %s", (kind, question, code, cause) => {
  expect(refusalOf(() => odds[kind](question))).toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});
