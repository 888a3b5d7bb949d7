import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../support/tables.js";
import { expectToFit, odds } from "./support.js";

const require = createRequire(import.meta.url);
const { DiceRoll, NumberGenerator } = require("@dice-roller/rpg-dice-roller");

/** Each modifier, and each pair whose order or reading could be mistaken. */
const SHARED = [
  "1d8+2d6-3*d4",
  "d%",
  "4dF",
  "4dF.1",
  "2dF!",
  "max(d6,d8)-min(d4,2)",
  "(1+1)d(2*3)",
  "4d6kh3",
  "4d6d1",
  "5d6dh1dl2",
  "5d6kh3kl4",
  "4d6kh3dl2",
  "2d6r",
  "2d6ro<3",
  "2d4r=1r=2",
  "2d4!",
  "2d6!>=5",
  "2d4!=1",
  "3d4!kh2",
  "3d4!!kh2",
  "3d4!dl1",
  "2d3r!",
  "2d3!r=3",
  "2d3!!r>4",
  "4d4>=3!",
  "4d4!!=4>=6",
  "5d6<>3",
  "6d10>=8f=1",
  "4d6>2f<5",
  "5d6>=4kl3",
];

function rollsOfPeer(notation) {
  NumberGenerator.generator.engine = NumberGenerator.engines.MersenneTwister19937.seed(21);
  const roll = new DiceRoll(notation);
  return Array.from({ length: 1500 }, () => {
    roll.roll();
    return roll.total;
  });
}

describe("rpg-dice-roller's rolls", () => {
  test.each(SHARED)("of %s fit our odds", (expression) => {
    expectToFit(rollsOfPeer(expression), odds.roll(expression));
  });

  test("of a division fit once they are rounded down", () => {
    expectToFit(rollsOfPeer("floor((d10-6)/d3)"), odds.roll("(d10-6)/d3"));
  });

  test("are enough to tell the order of modifiers", () => {
    // Rerolling first would make a d3 that shows only 2 or 3, and then explodes.
    expect(() => expectToFit(rollsOfPeer("2d3r!"), odds.roll("2d{2,3}!"))).toThrow();
    expect(() => expectToFit(rollsOfPeer("3d4!kh2"), odds.roll("3d4!!kh2"))).toThrow();
  });
});

test.each([...SHARED, "((20d6>=3)d6>=4)d6>=5", "(d4)d{-5,0,5}!kh2/d{-2,3}", "4d6!>4dl1dh1", "-3d6*100000"])(
  "samples of %s fit its odds, by table and die by die",
  (expression) => {
    for (const method of ["TABLE", "DICE"])
      expectToFit(odds.sampleRoll(expression, { count: 4100, seed: "tests", method }), odds.roll(expression));
  },
);

test("samples fit when there are more values than the table holds", () => {
  const samples = odds.sampleRoll("d200*200+d200-201", { count: 10_000, seed: "tests" });
  expectToFit(
    samples.map((total) => total / 2000 + 1),
    odds.roll("d20"),
  );
  expectToFit(
    samples.map((total) => (total % 20) + 1),
    odds.roll("d20"),
  );
});

test.each(["TABLE", "DICE"])(
  "by %s, a seed gives the same samples, and a shorter run starts a longer",
  (method) => {
    const run = (count, seed, into?) => odds.sampleRoll("3d6!-10", { count, seed, method, into });
    const into = new Int32Array(6000);
    run(5000, "a", into);
    expect(into.subarray(0, 100)).toEqual(run(100, "a"));
    expect(run(100, "b")).not.toEqual(run(100, "a"));
    expect(refusalOf(() => run(1, "a", new Uint16Array(1))).message).toMatch(/an Int32Array/);
  },
);

test("an expression too costly for exact odds can still be rolled, within a limit of its own", () => {
  expect(odds.rollOnce("1000d1000kh500").pools[0].dice).toHaveLength(1000);
  expect(odds.sampleRoll("1000d1000kh500", { count: 2, method: "DICE" })).toHaveLength(2);
  expect(refusalOf(() => odds.rollOnce("1000d1000r>1")).code).toBe("LIMIT_EXCEEDED");
});

test("one roll shows faces that account for its total", () => {
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  for (let run = 0; run < 20; run++) {
    const rolled = odds.rollOnce("(3d4!>=4>=2)d6!!ro1 kh2 + 10", { seed: `${run}` });
    const [hits, damage] = rolled.pools;
    expect([hits.notation, damage.notation]).toEqual(["3d4!>=4>=2", "(3d4!>=4>=2)d6!!ro1 kh2"]);
    expect(hits.dice).toHaveLength(3 + hits.dice.filter(({ value }) => value === 4).length);
    expect(damage.dice).toHaveLength(hits.dice.filter(({ value }) => value >= 2).length);
    for (const { faces, rerolls, value, exploded } of damage.dice) {
      expect(faces.map((face) => face === 6)).toEqual(faces.map((_, place) => place < faces.length - 1));
      expect([exploded, rerolls.length, value]).toEqual([
        faces[0] === 6,
        Number(faces[0] === 1),
        rerolls[0] ?? sum(faces),
      ]);
    }
    const best = damage.dice
      .map(({ value }) => value)
      .toSorted((a, b) => b - a)
      .slice(0, 2);
    expect(sum(damage.dice.filter(({ kept }) => kept).map(({ score }) => score))).toBe(sum(best));
    expect(rolled.total).toBe(sum(best) + 10);
  }
  const first = odds.rollOnce("20d20");
  expect(odds.rollOnce("20d20", { seed: first.seed })).toEqual(first);
});
