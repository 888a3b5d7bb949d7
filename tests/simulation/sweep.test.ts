import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { afterAll, describe, expect, test } from "vitest";
import {
  balance,
  bundledScenarioText,
  openTable,
  Pool,
  simulate,
  sweep,
  sweepChart,
  sweepCsv,
} from "../../src/index.js";
import { judge, searchValues } from "../../src/simulation/studies/balance.js";
import { scoreOf } from "../../src/simulation/studies/score.js";
import { checkSweep, sweepRuns } from "../../src/simulation/studies/sweep.js";
import { collect, runCli, temporaryFolder } from "../support/server.js";
import { uniformDraws } from "./support.js";

const pool = new Pool(1);
afterAll(() => pool.close());
const folder = temporaryFolder();
const DUEL = bundledScenarioText("dogfight/duel");
const study = { scenario: "dogfight/duel", seed: "grid", pool };
const vary = [{ field: "sides.red.aircraft.*.speed", values: "1..5..2" }, { field: "hitTest" }];

test("each cell is a run of its own scenario, on the shared seeds", async () => {
  const { cells } = await sweep({ ...study, vary, precision: 0.03 });
  expect(cells.map(({ values }) => values.join(" "))).toEqual(
    [1, 3, 5].flatMap((speed) => [`${speed} corrected`, `${speed} printed`]),
  );
  for (const { values, summary } of cells) {
    const text = DUEL.replace("facing: S, speed: 3", `facing: S, speed: ${values[0]}`);
    const scenarioText = `${text}rules: { hitTest: ${values[1]} }`;
    expect(await simulate({ scenarioText, seed: "grid", games: summary.games, pool })).toMatchObject(summary);
  }
});

test("a cell stops soon after it is precise enough, or else at maxGames", async () => {
  const options = { ...study, vary: vary.slice(1), precision: 0.01 };
  const { cells } = await sweep(options);
  for (const { isPrecise, scoreInterval } of cells) {
    expect(isPrecise).toBe(true);
    expect(scoreInterval.high - scoreInterval.low).toSatisfy((width) => width <= 0.02 && width > 0.018);
  }
  const played = cells[0].summary.games + cells[1].summary.games;
  expect(played).toBeLessThanOrEqual(checkSweep(await openTable(study), options).games);
  expect((await sweep({ ...options, maxGames: 300 })).cells).toMatchObject(
    Array(2).fill({ isPrecise: false, summary: { games: 300 } }),
  );
});

test("a score's interval holds the truth 95 times in 100", () => {
  const random = uniformDraws("scores");
  // 20% losses, 30% draws and 50% wins score 0.65.
  const intervals = Array.from({ length: 2000 }, () => {
    const counts = [0, 0, 0];
    for (const draw of Array.from({ length: 200 }, random)) counts[draw < 0.2 ? 0 : draw < 0.5 ? 1 : 2]++;
    return scoreOf(counts).scoreInterval;
  });
  const held = intervals.filter(({ low, high }) => low <= 0.65 && 0.65 <= high);
  expect(Math.abs(held.length / 2000 - 0.95)).toBeLessThan(0.015);
});

test("a stored sweep resumes from any progress with the same result", async () => {
  const table = await openTable(study);
  const settings = checkSweep(table, { vary: vary.slice(1), precision: 0.03, seed: "grid" });
  const play = (progress) => collect(sweepRuns.work({ table, settings, progress }, pool));
  const whole = await play(null);
  for (const at of [3, whole.length >> 1, -2])
    expect((await play(JSON.parse(JSON.stringify(whole.at(at))))).at(-1)).toEqual(whole.at(-1));
});

test("the command prints a table, and writes the library's CSV and chart", async () => {
  const [csv, chart] = [join(folder, "cells.csv"), join(folder, "cells.svg")];
  const flags = ["--precision", "5%", "--seed", "grid", "--threads", "1", "--csv", csv, "--chart", chart];
  const { stdout } = await runCli("sweep", "dogfight/duel", "--vary", "hitTest", ...flags);
  const result = await sweep({ ...study, vary: vary.slice(1), precision: 0.05 });
  const { score, summary } = result.cells[1];
  expect(stdout).toMatch(new RegExp(`^\\| printed +\\| +${(100 * score).toFixed(1)}% \\|`, "m"));
  expect([csv, chart].map((file) => readFileSync(file, "utf8"))).toEqual([
    sweepCsv(result),
    sweepChart(result),
  ]);
  expect(sweepCsv(result)).toContain(`\nprinted,${summary.games},${score},`);
});

test("the chart puts a higher score higher, and keeps users' text as text", async () => {
  const names = [{ field: "name", values: ["<b>&", "=A1"] }];
  const result = await sweep({ ...study, vary: [vary[0], ...names], precision: 0.1 });
  const chart = sweepChart(result);
  const [, line] = /<polyline points="([^"]+)"/.exec(chart);
  const heights = [...line.matchAll(/,(\S+)/g)].map(([, y]) => -Number(y));
  const scores = [0, 2, 4].map((cell) => result.cells[cell].score);
  const rise = (values, to) => (values[to] - values[0]) / Math.abs(values[2] - values[0]);
  expect([1, 2].map((to) => rise(heights, to))).toEqual(
    [1, 2].map((to) => expect.closeTo(rise(scores, to), 1)),
  );
  expect(chart).not.toContain("<b>");
  expect(new Resvg(chart, { font: { loadSystemFonts: false } }).width).toBeGreaterThan(600);
  expect(sweepCsv(result)).toContain(",'=A1,");
});

test("the chart shows the draws under the scores", async () => {
  const axis = { field: "turnLimit", values: [1, 20] };
  const result = await sweep({ ...study, bots: ["greedy", "greedy"], vary: [axis], precision: 0.1 });
  const chart = sweepChart(result);
  const levelOf = (label) =>
    Number([...chart.matchAll(new RegExp(`y="([\\d.]+)"[^>]*>${label}<`, "g"))].at(-1)[1]) - 4;
  const [, [, line]] = chart.matchAll(/<polyline points="([^"]+)"/g);
  const shares = [...line.matchAll(/,(\S+)/g)].map(
    ([, y]) => (levelOf("0%") - y) / (levelOf("0%") - levelOf("100%")),
  );
  const { draws, games } = result.cells[1].summary;
  expect(shares).toEqual([1, expect.closeTo(draws / games, 2)]);
});

test.each([
  [[{ field: "hitTest", values: "sideways" }], /with hitTest = "sideways", the scenario is not valid/],
  [[{ field: "turnLimit" }], /give the values of "turnLimit"/],
  [[{ field: "sides.green.id", values: "a" }], /"green" matches no id/],
  [[{ field: "turnLimit", values: "5..1" }], /must rise/],
  [[{ field: "hitTest" }, { field: "rules.hitTest" }], /given twice/],
  [[{ field: "aircraftPoints" }], /at most 400 cells/],
])("varying %j is refused", async (axes, message) => {
  await expect(sweep({ ...study, vary: axes })).rejects.toThrow(message);
});

describe("balance", () => {
  test("narrows a long range down to a value at which fresh games are even", async () => {
    // The more that blue's aircraft are worth, the more its losses weigh at the turn limit.
    const scenario = (points) =>
      bundledScenarioText("dogfight/sweep")
        .replace(/(b\d, type: )fighter/g, "$1prize")
        .replace(
          "turnLimit: 30",
          `turnLimit: 3\ntypes: { prize: { fighter: true, points: ${points} }, fighter: { points: 10 } }`,
        );
    const options = { seed: "grid", pool, tolerance: 0.03 };
    const axis = { field: "types.prize.points", values: "0..200" };
    const { verdict, value, trials, untried } = await balance({
      ...options,
      scenarioText: scenario(1),
      vary: axis,
    });
    expect([verdict, trials.at(-1).verdict]).toEqual(["EVEN", "UNEVEN"]);
    expect(untried).toBeGreaterThan(170);
    const { sides } = await simulate({ scenarioText: scenario(value), seed: "fresh", games: 20_000, pool });
    expect(Math.abs(sides[0].score - 0.5)).toBeLessThan(0.04);
  });

  const tallyOf = (won, lost, draws) => ({ games: won + lost + draws, wins: [won, lost], draws });

  test.each([
    [[0, 0, 200], "MOSTLY_DRAWN"],
    [[20_000, 20_000, 40_001], "MOSTLY_DRAWN"],
    [[20_000, 20_000, 40_000], "EVEN"],
    // A score of 51.6%, but 53% of the decided games.
    [[53_000, 47_000, 90_000], "UNEVEN"],
    [[100, 100, 0], "UNCLEAR"],
  ])("judges wins, losses and draws of %j to be %s", (counts, verdict) => {
    expect(judge(tallyOf(...counts), 0.02).verdict).toBe(verdict);
  });

  test("finds an even value between a drawn one and an uneven one", async () => {
    const values = Array.from({ length: 201 }, (_, value) => value);
    const countsAt = (value) => (value < 13 ? [10, 0, 990] : value === 13 ? [9000, 9000, 0] : [900, 100, 0]);
    const trials = await searchValues(values, (value) => ({
      value,
      ...judge(tallyOf(...countsAt(value)), 0.02),
    }));
    expect(trials.filter(({ verdict }) => verdict === "EVEN")).toMatchObject([{ value: 13 }]);
  });

  test("never offers a value at which most games are drawn", async () => {
    const duel = { ...study, bots: ["greedy", "greedy"] };
    const limits = (values) => balance({ ...duel, vary: { field: "turnLimit", values } });
    expect(await limits("1,2,20")).toMatchObject({ verdict: "UNEVEN", value: null, nearest: { value: 20 } });
    expect(await limits("1")).toMatchObject({
      verdict: "MOSTLY_DRAWN",
      nearest: null,
      trials: [{ games: 200, draws: 200, decidedShare: null }],
    });
  });

  test("says so, and exits with 2, when no value is even", async () => {
    const flags = ["--vary", "hitTest", "--bots", "greedy,random", "--seed", "a", "--threads", "1"];
    expect(await runCli("balance", "dogfight/duel", ...flags)).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/Draws.*favours blue.*No value tried makes it even/s),
    });
  });
});
