// tests/fuzz/intervals.test.ts measures how often the intervals hold.
import { describe, expect, test } from "vitest";
import { percent, percents } from "../../src/cli/figures.js";
import { studentT95 } from "../../src/sdk/odds/intervals.js";
import { percent as frenchPercent } from "../../src/sdk/wording-fr.js";
import { rate } from "../../src/simulation/studies/elo.js";
import { mergeScores, pairingsOf, scoresOf } from "../../src/simulation/studies/round-robin.js";
import { scoreOf } from "../../src/simulation/studies/score.js";
import { tablesOf } from "../../src/simulation/studies/standings.js";
import { inventedWinners, uniformDraws } from "./support.js";

const invented = (elos, seeds, luck) =>
  scoresOf(elos.length, inventedWinners(elos, seeds, uniformDraws("ratings"), luck));
const leadFor = (score) => 400 * Math.log10(score / (1 - score));
const near = (value) => expect.closeTo(value, 5);

test("two entrants stand 400 log10 of the odds apart", () => {
  // The first wins three seeds twice over, and draws both games of the fourth: 7 points to 1.
  const ratings = rate(scoresOf(2, Int8Array.of(0, 1, 0, 1, 0, 1, -1, -1)));
  expect(ratings.map(({ elo }) => elo)).toEqual([200, -200].map((half) => near(half * Math.log10(7))));
});

test("three agree with Zermelo's iteration", () => {
  const scores = invented([150, 0, -150], 50);
  const points = [0, 0, 0];
  for (const [index, [first, second]] of pairingsOf(3).entries()) {
    points[first] += scores.pairings[index].wins;
    points[second] += scores.pairings[index].losses;
  }
  let powers = [1, 1, 1];
  for (let step = 0; step < 1000; step++) {
    powers = powers.map(
      (own, one) =>
        points[one] / powers.reduce((sum, other, at) => sum + (at === one ? 0 : 100 / (own + other)), 0),
    );
  }
  const elos = powers.map((power) => 400 * Math.log10(power));
  const mean = (elos[0] + elos[1] + elos[2]) / 3;
  expect(rate(scores).map(({ elo }) => elo)).toEqual(elos.map((elo) => near(elo - mean)));
});

test("scores merge exactly", () => {
  const winners = inventedWinners([50, 0, -50], 20, uniformDraws("merge"));
  const [early, late] = [winners.slice(0, 42), winners.slice(42)].map((part) => scoresOf(3, part));
  expect(mergeScores(late, early)).toEqual(scoresOf(3, winners));
});

describe("a clean sweep", () => {
  const FAR = 10_000;
  // Of 100 seeds: Clopper and Pearson's bound, and the score at which 200 wins running are as likely as not.
  const [least, likely] = [leadFor(0.025 ** (1 / 100)), leadFor(0.5 ** (1 / 200))];

  test("between two leaves the outer ends open", () => {
    expect(rate(invented([0, FAR], 100))).toEqual([
      { elo: near(-likely / 2), eloInterval: { low: -Infinity, high: near(-least / 2) } },
      { elo: near(likely / 2), eloInterval: { low: near(least / 2), high: Infinity } },
    ]);
  });

  test("leaves the rest rated as if they had played alone", () => {
    const rest = inventedWinners([100, 0], 100, uniformDraws("rest"));
    const [better, worse] = rate(scoresOf(2, rest));
    // The third entrant loses every game, and the fourth wins every one.
    const [won, lost] = [
      [0, 1],
      [1, 0],
    ];
    const seeds = Array.from({ length: 100 }, (_, seed) => [
      ...rest.slice(2 * seed, 2 * seed + 2),
      won,
      lost,
      won,
      lost,
      lost,
    ]);
    const ratings = rate(scoresOf(4, Int8Array.from(seeds.flat(2))));
    expect(ratings).toEqual([
      ...[better, worse].map(({ elo, eloInterval: { low, high } }) => ({
        elo: near(elo),
        eloInterval: { low: near(low), high: near(high) },
      })),
      {
        elo: near(worse.elo - likely),
        eloInterval: { low: -Infinity, high: near(worse.eloInterval.high - least) },
      },
      {
        elo: near(better.elo + likely),
        eloInterval: { low: near(better.eloInterval.low + least), high: Infinity },
      },
    ]);
  });

  test.each([
    [[FAR, FAR, 0, 0, 0], "high high none none none"],
    [[0, FAR, 0, FAR], "low none low none"],
    [[FAR, 0, -FAR], "high none low"],
    [[0, FAR, 2 * FAR, 3 * FAR], "low low high high"],
  ])("among %j opens these ends: %s", (elos, ends) => {
    const open = rate(invented(elos, 20)).map(({ eloInterval: { low, high } }) =>
      high === Infinity ? "high" : low === -Infinity ? "low" : "none",
    );
    expect(open.join(" ")).toBe(ends);
  });
});

test("however few the games, ratings are finite, in order, and inside their intervals", () => {
  const random = uniformDraws("few");
  for (let round = 0; round < 300; round++) {
    const elos = Array.from({ length: 2 + (round % 7) }, () => 3000 * random() ** 2);
    const luck = { draws: Math.round(random()) * random(), shared: random() };
    const scores = scoresOf(elos.length, inventedWinners(elos, 1 + (round % 5), random, luck));
    const { standings, pairings } = tablesOf(elos.map(String), scores);
    const faults = [
      ...standings.filter(
        ({ elo, eloInterval: { low, high } }, at) =>
          !(
            Number.isFinite(elo) &&
            low <= elo &&
            elo <= high &&
            elo >= (standings[at + 1]?.elo ?? elo) - 1e-6
          ),
      ),
      ...pairings.filter(
        ({ score, scoreInterval: { low, high } }) => !(low <= score && score <= high && low < high),
      ),
    ];
    expect(faults).toEqual([]);
  }
});

test("3,999 wins and a draw are not 100%, and their ratings are bounded", () => {
  const winners = Int8Array.from({ length: 4000 }, (_, game) => (game === 0 ? -1 : game % 2));
  const { standings, pairings } = tablesOf(["a", "b"], scoresOf(2, winners));
  expect(standings.map(({ score }) => percent(score))).toEqual([">99.9%", "<0.1%"]);
  expect(standings[0].elo).toBeCloseTo(200 * Math.log10(7999), 5);
  expect(standings[0].eloInterval.high).toBeLessThan(2000);
  expect(percents(pairings[0].scoreInterval)).toBe("99.9% to >99.9%");
  expect(percents(scoreOf([0, 1, 3999]).scoreInterval)).toBe("99.9% to >99.9%");
  expect(percents(scoreOf([3999, 0, 1]).scoreInterval)).toBe("<0.1% to 0.2%");
  expect([percent(0), percent(1), frenchPercent(0.996)]).toEqual(["0.0%", "100.0%", ">99 %"]);
});

test("Student's t agrees with the printed tables", () => {
  expect([2, 5, 6, 11, 31, 121].map(studentT95)).toEqual(
    [12.706, 2.776, 2.571, 2.228, 2.042, 1.98].map((t) => expect.closeTo(t, 2)),
  );
});
