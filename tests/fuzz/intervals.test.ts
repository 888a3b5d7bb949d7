// Whether the studies' intervals and verdicts hold what they claim, on invented results whose truth is known.
// docs/studies.md quotes the figures that this prints.
import { describe, expect, test } from "vitest";
import { wilsonInterval } from "../../src/sdk/odds/intervals.js";
import { judge } from "../../src/simulation/studies/balance.js";
import { pairingInterval, rate } from "../../src/simulation/studies/elo.js";
import { scoresOf } from "../../src/simulation/studies/round-robin.js";
import { firstSideScore } from "../../src/simulation/studies/score.js";
import { FIRST_LOOK, nextLook } from "../../src/simulation/studies/sweep.js";
import { expectedScore, inventedWinners, uniformDraws } from "../simulation/support.js";

const holds = ({ low, high }, truth) => low <= truth && truth <= high;
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const repeat = (length, make) => Array.from({ length }, make);
const ladder = (entrants, gap) => repeat(entrants, (_, rung) => gap * ((entrants - 1) / 2 - rung));

function percentTrue(name, outcomes) {
  const percent = 100 * mean(outcomes.flat());
  console.info(`${name}: ${percent.toFixed(1)}%`);
  return percent;
}

function tournaments(count, elos, games, luck) {
  const random = uniformDraws("coverage");
  return repeat(count, () => scoresOf(elos.length, inventedWinners(elos, games / 2, random, luck)));
}

describe.each([200, 50])("with %i games a pairing", (games) => {
  test.each([
    ["16 entrants, 100 apart", 400, ladder(16, 100), {}],
    ["8 entrants, 100 apart, on shared luck", 1500, ladder(8, 100), { shared: 1 }],
    ["8 entrants, 10 apart", 700, ladder(8, 10), {}],
    ["4 entrants, 30 apart, 80% draws", 1500, ladder(4, 30), { draws: 0.8 }],
    ["4 entrants, 50 apart, lopsided sides", 1500, ladder(4, 50), { lopsided: 0.7 }],
    ["2 entrants, 100 apart", 4000, ladder(2, 100), {}],
    ["2 equals, 80% draws", 4000, ladder(2, 0), { draws: 0.8 }],
  ])(
    "ratings hold 93 to 97 times in 100: %s",
    (name, count, elos, luck) => {
      const held = tournaments(count, elos, games, luck).map((scores) =>
        rate(scores).map(({ eloInterval }, at) => holds(eloInterval, elos[at])),
      );
      expect(Math.abs(percentTrue(`${name}, ${games} games`, held) - 95)).toBeLessThanOrEqual(2);
    },
    120_000,
  );

  test.each([400, 600, 800, 1200])("ratings %i apart hold at least 93 times in 100", (gap) => {
    const held = tournaments(2000, ladder(2, gap), games).map((scores) =>
      holds(rate(scores)[0].eloInterval, gap / 2),
    );
    expect(percentTrue(`2 entrants, ${gap} apart, ${games} games`, held)).toBeGreaterThan(93);
  });

  test.each([{}, { draws: 0.8 }, { shared: 1 }])("a pairing's interval holds its score, given %j", (luck) => {
    const held = tournaments(4000, [60, 0], games, luck).map(({ pairings }) =>
      holds(pairingInterval(pairings[0]), expectedScore(60)),
    );
    expect(Math.abs(100 * mean(held) - 95)).toBeLessThanOrEqual(2);
  });
});

test("a ladder is not shrunk", () => {
  const tops = tournaments(100, ladder(16, 100), 200).map((scores) => rate(scores)[0].elo);
  expect(Math.abs(mean(tops) - 750)).toBeLessThan(6);
}, 120_000);

function playedTo(games, tally, [win, draw], random) {
  let [[won, lost], draws] = [tally?.wins ?? [0, 0], tally?.draws ?? 0];
  while (won + lost + draws < games) {
    const roll = random();
    if (roll < win) won++;
    else if (roll < win + draw) draws++;
    else lost++;
  }
  return { games, draws, wins: [won, lost] };
}

test.each([
  [0.5, 0],
  [0.9, 0],
  [0.97, 0],
  [0.995, 0],
  [0.3, 0.6],
  [0.06, 0.94],
])(
  "a sweep's cell that wins %f and draws %f holds its score where it stops",
  (...chances) => {
    const random = uniformDraws("sweep");
    const held = repeat(3000, () => {
      let tally = null;
      for (
        let look = FIRST_LOOK;
        look !== tally?.games;
        look = nextLook(tally, { precision: 0.01, maxGames: 1e6 })
      )
        tally = playedTo(look, tally, chances, random);
      return holds(firstSideScore(tally).scoreInterval, chances[0] + chances[1] / 2);
    });
    expect(percentTrue(`Sweep, ${chances}`, held)).toBeGreaterThan(93);
  },
  120_000,
);

test("of 21 values near the edge of the tolerance, balance misjudges any in under 5 studies of 100", () => {
  const random = uniformDraws("balance");
  const sound = repeat(200, () =>
    repeat(21, (_, value) => {
      const share = 0.601 + value / 200;
      for (let look = FIRST_LOOK, tally = null; ; look *= 2) {
        tally = playedTo(look, tally, [0.7 * share, 0.3], random);
        const { isSettled, verdict, decidedShareInterval } = judge(tally, 0.1);
        if (isSettled) return verdict !== "EVEN" && holds(decidedShareInterval, share);
      }
    }).every(Boolean),
  );
  expect(percentTrue("Balance", sound)).toBeGreaterThanOrEqual(95);
}, 120_000);

test("a win rate's interval holds a rare event's rate at least 92 times in 100, by exact sums", () => {
  const games = 1000;
  const coverages = repeat(1000, (_, step) => {
    const rate = (step + 1) / 100_000;
    let [chance, held] = [(1 - rate) ** games, 0];
    for (let wins = 0; wins < 60; wins++) {
      if (holds(wilsonInterval(wins, games), rate)) held += chance;
      chance *= ((games - wins) / (wins + 1)) * (rate / (1 - rate));
    }
    return held;
  });
  expect(Math.min(...coverages)).toBeGreaterThan(0.92);
});
