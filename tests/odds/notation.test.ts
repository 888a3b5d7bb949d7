import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SandtableError } from "../../src/errors.js";
import { refusalOf } from "../support/tables.js";
import { bruteForce, expressions, notationOf } from "./brute-force.js";
import { odds } from "./support.js";

function errorOf(distribution, counted) {
  const values = new Set([...counted.keys(), ...distribution.outcomes.map(({ value }) => value)]);
  return [...values].reduce(
    (worst, value) => Math.max(worst, Math.abs(distribution.exactly(value) - (counted.get(value) ?? 0))),
    0,
  );
}

const chancesOf = ({ outcomes }) => new Map(outcomes.map(({ value, probability }) => [value, probability]));
const valuesOf = (expression) => odds.roll(expression).outcomes.map(({ value }) => value);

test("generated expressions agree with brute force to 1e-12", () => {
  fc.assert(
    fc.property(expressions, (term) => {
      const [counted, notation] = [bruteForce(term), notationOf(term)];
      if (counted.has(Number.NaN)) expect(refusalOf(() => odds.roll(notation)).message).toMatch(/by zero/);
      else expect(errorOf(odds.roll(notation), counted), notation).toBeLessThan(1e-12);
    }),
    { seed: 21, numRuns: 400, endOnFailure: true },
  );
});

test.each([
  [" 4 D 6 K H 3\t+\u00a02\n", "4d6kh3+2"],
  ["MAX ( d% , 2 Df )", "max(1d100,2d{-1,0,1})"],
  ["10d10 > = 8 F 1", "10d10>7f<2"],
  ["−1d4 + 2d6×3 – 8÷2\u200b", "-1d4+2d6*3-4"],
  ["10d10≥8f≤2 + d6r≠3", "10d10>7f<3+3"],
  ["4d6k3", "4d6d1"],
  ["4d6 d 1", "4d6dl"],
  ["2d20kl", "2d20dh"],
  ["3d6+-1", "3d6-1"],
  ["3d6--1", "1+3d6"],
  ["d6r1", "d5+1"],
  ["d6r-1", "d5"],
  ["d6r!=3", "3"],
  ["d[2,4,6]", "2*d3"],
  ["2d(2*3)", "2d6"],
  ["4d6kh5", "4d6"],
  ["4d6dh5", "0d6"],
  ["4d6kh3!r1", "4d6r=1!=6kh3"],
  ["2+3*4-10/3-1", "10"],
  ["((20d6>=3)d6>=4)d6>=5", "20d9=1"],
  ["max(0,d6-3)d6", "(d{0,0,0,1,2,3})d6"],
  // These take different ways through the kernel.
  ["40d12kh40", "40d12"],
  ["60d6kh1", `max(${Array(60).fill("d6")})`],
  ["30d10kl12", "132-30d10kh12"],
  ["9d1000", "4d1000+5d1000"],
  ["5d6!kh99", "5d6!"],
  ["5d6!!kh5", "5d6!"],
  ["3d10!>8", "d10!!>8kh1+2d10!>8"],
  ["100d6>=5", "100d6kh100>=5"],
])("%j is the same as %j", (first, second) => {
  expect(errorOf(odds.roll(first), chancesOf(odds.roll(second)))).toBeLessThan(1e-13);
});

test("division rounds down, and a product keeps only the values that can occur", () => {
  expect(["7/2", "-7/2", "7/-2", "-7/-2", "0-7/2"].flatMap(valuesOf)).toEqual([3, -4, -4, 3, -3]);
  expect(valuesOf("12/d{-3,4}")).toEqual([-4, 3]);
  expect(valuesOf("(d3-2)*500000000")).toEqual([-5e8, 0, 5e8]);
  expect(valuesOf("d3*d3")).toEqual([1, 2, 3, 4, 6, 9]);
  expect(valuesOf("d2*1000+d2")).toEqual([1001, 1002, 2001, 2002]);
});

describe("large pools", () => {
  test("1000d6! has the mean and variance of its dice, and loses less than 1e-13", () => {
    const { mean, deviation, outcomes } = odds.roll("1000d6!");
    expect([mean, deviation ** 2]).toEqual([expect.closeTo(4200, 9), expect.closeTo(10_640, 7)]);
    expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 13);
    expect(odds.roll("d6!").exactly(6 * 17 + 1) * 6 ** 18).toBeCloseTo(1, 12);
  });

  test("100d100kh50 has the mean of its order statistics, and the right chance of its greatest total", () => {
    // The dice kept that show a face or more are those that do, up to 50.
    const upTo50 = (chance) => {
      let ways = 1;
      let mean = 0;
      let atLeast50 = 0;
      for (let count = 0; count <= 100; ways *= (100 - count) / ++count) {
        const share = ways * chance ** count * (1 - chance) ** (100 - count);
        mean += share * Math.min(count, 50);
        if (count >= 50) atLeast50 += share;
      }
      return { mean, atLeast50 };
    };
    const mean = Array.from({ length: 100 }, (_, face) => upTo50((face + 1) / 100).mean).reduce(
      (a, b) => a + b,
    );
    const kept = odds.roll("100d100kh50");
    expect(kept.mean).toBeCloseTo(mean, 9);
    expect(kept.exactly(5000) / upTo50(0.01).atLeast50).toBeCloseTo(1, 11);
  });

  test("both far tails keep their digits", () => {
    const total = odds.roll("100d6");
    expect([total.atMost(101), total.atLeast(599)].map((tail) => tail * 6 ** 100)).toEqual(
      Array(2).fill(expect.closeTo(101, 9)),
    );
  });
});

test("two expressions are compared", () => {
  expect(odds.compare("d6", "d4")).toMatchObject({
    win: expect.closeTo(14 / 24, 14),
    tie: expect.closeTo(4 / 24, 14),
    loss: expect.closeTo(6 / 24, 14),
  });
  expect(refusalOf(() => odds.compare("d6", "d4+")).message).toMatch(/^second, column 4: /);
});

test.each([
  ["", 1, "expected a number, a die or a bracket, but the expression ends"],
  ["3d", 3, "expected a number of sides"],
  ["3d6 +", 6, "the expression ends"],
  ["3d6 2d6", 5, 'found "2"'],
  ["3d6 d8", 5, "is a + missing"],
  ["3d6 fire", 5, "failures must follow successes"],
  ["3d6😀", 4, 'found "😀"'],
  ["2*(3d6+1", 3, "never closed"],
  ["3d6)", 4, "closes nothing"],
  ["3d0", 3, "at least 1 side"],
  ["3d6*1.5", 6, "whole numbers"],
  ["4d6>=", 6, "a number to compare with"],
  ["4d6>4f", 7, "the faces that fail"],
  ["d20+5>=15", 6, "use compare"],
  ["floor(d6/2)", 1, "rounds down"],
  ["max(4d6)", 1, "two or more"],
  ["d{1,,2}", 5, "a face"],
  ["2d(d6)", 3, "sides must be fixed"],
  ["1+(d6-2)d6", 3, "the number of dice can be -1"],
  ["d1!", 3, "always explodes"],
  ["2+3d6!!>0", 6, "always explodes"],
  ["d{2,2}r", 7, "always rerolls"],
  ["d6r<7", 3, "always rerolls"],
  ["d6/0", 3, "division by zero"],
  ["6/2+d6/(d20-20)", 7, "division by zero"],
])("%j is refused at column %d: %s", (expression, column, cause) => {
  const asks = [odds.roll, odds.rollOnce, (text) => odds.sampleRoll(text, { count: 1, method: "DICE" })];
  for (const ask of asks) {
    const { code, message } = refusalOf(() => ask(expression));
    expect([code, message.split(": ")[0], message]).toEqual([
      "BAD_INPUT",
      `expression, column ${column}`,
      expect.stringContaining(cause),
    ]);
  }
});

test.each([
  ["1000 characters", `${"1+".repeat(500)}1`],
  ["32 brackets", `${"(".repeat(33)}1${")".repeat(33)}`],
  ["10000 dice", "10001d6"],
  ["10000 dice", "(200d100)d6"],
  ["10000 sides", "d10001"],
  ["limit for a number", "9".repeat(400)],
  ["either side of zero", "d1000*d1000*d2000"],
  ["steps", "1000d1000kh500"],
  ["steps", "100d1000!>1"],
  ["steps", "d6*100000000+d6"],
])("the limit of %s is kept", (limit, expression) => {
  expect(refusalOf(() => odds.roll(expression))).toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(limit),
  });
});

// The checked kernel also fails if it takes more memory than the price allows.
test("any text is either answered with chances that add up to 1, or refused with a cause", () => {
  const piece = fc.constantFrom(
    ..."d d6 d20 2d4 3d10 dF d% d{ { } [ ] ( ) ( ) , + - * / ! !! r ro k kh kl dh dl > >= < <> = f min( max( . 0 1 2 3 7 40 999 1000000000".split(
      " ",
    ),
    " ",
  );
  const spoil = ([term, at, cut, added]) => {
    const text = notationOf(term);
    return text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + cut);
  };
  const texts = fc.oneof(
    fc.string({ unit: "binary", maxLength: 8 }),
    fc.array(piece, { maxLength: 9 }).map((pieces) => `2d6${pieces.join("")}`),
    fc.tuple(expressions, fc.nat(), fc.nat(2), piece).map(spoil),
  );
  let answered = 0;
  fc.assert(
    fc.property(texts, (text) => {
      try {
        const { outcomes } = odds.roll(text);
        answered++;
        return Math.abs(outcomes.reduce((sum, { probability }) => sum + probability, 0) - 1) < 1e-11;
      } catch (error) {
        if (!(error instanceof SandtableError)) throw error;
        return error.code === "LIMIT_EXCEEDED" || error.details.column <= text.length + 1;
      }
    }),
    { seed: 21, numRuns: 3000, endOnFailure: true },
  );
  expect(answered).toBeGreaterThan(300);
});

test("a word after dice is named whole", () => {
  expect(refusalOf(() => odds.roll("2d6 damage")).message).toContain('found "damage"');
});
