import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { findGenerated, generate } from "../../src/catalogue/generated.js";
import { bundledScenario } from "../../src/catalogue/scenarios.js";
import { sha256 } from "../../src/engine/seeds.js";
import {
  bundledScenarioText,
  expandScenarioSet,
  openTable,
  Pool,
  parseScenario,
  replayGame,
  simulate,
  tournament,
} from "../../src/index.js";
import { simulateInThread } from "../../src/simulation/runs/in-thread.js";
import { drawScenario } from "../../src/simulation/runs/sets.js";
import { bundledIdOf } from "../../src/simulation/scenarios/bundled-id.js";
import { temporaryFolder } from "../support/server.js";
import { parseLines } from "./support.js";

const pool = new Pool(2);
afterAll(() => pool.close());

/** Published scores name these sets. A generator that must change makes those scores void. */
const CHECKSUMS = {
  airships: "454db92b3a480b97",
  campaign: "f2c9c4b1adf9d626",
  dogfight: "ce7e54c729a67cf7",
  eagles: "7db32c8f2a84c3be",
  fleet: "17abc06c953e1129",
};

describe.each(Object.entries(CHECKSUMS))("the sets of %s", (ruleset, checksum) => {
  const [training, heldOut] = ["training", "held-out"].map((set) => expandScenarioSet(`${ruleset}/${set}`));

  test("are fixed, and no scenario is in them twice", () => {
    expect([training.length, heldOut.length]).toEqual([1000, 200]);
    const bodies = [...training, ...heldOut].map((id) =>
      JSON.stringify({ ...generate(findGenerated(id)), name: "" }),
    );
    expect(new Set(bodies).size).toBe(1200);
    expect(sha256(bodies.join()).toString("hex", 0, 8)).toBe(checksum);
  });

  test("have members that print as they play, and are known as public", async () => {
    const scenario = `${ruleset}/held-out-3`;
    expect(parseScenario(bundledScenarioText(scenario)).scenario).toEqual(bundledScenario(scenario).scenario);
    expect(bundledIdOf(await openTable({ scenarioText: bundledScenarioText(scenario) }))).toBe(scenario);
  });
});

test("only a set's id expands, and a number outside a set is refused with the range", async () => {
  expect(expandScenarioSet("Fleet/HeldOut").slice(0, 2)).toEqual(["fleet/held-out-1", "fleet/held-out-2"]);
  for (const id of ["fleet/patrol", "fleet/training-4", "chess/training"])
    expect(expandScenarioSet(id)).toEqual([id]);
  for (const scenario of ["fleet/held-out", "fleet/held-out-0", "fleet/held-out-201"])
    await expect(openTable({ scenario })).rejects.toThrow("from fleet/held-out-1 to fleet/held-out-200");
});

test("games draw evenly from a set", () => {
  const counts = new Array(10).fill(0);
  for (let game = 0; game < 5000; game++) counts[drawScenario({ id: "x", size: 10 }, "a", game).member]++;
  // The 99.9th percentile of chi-squared with 9 degrees of freedom.
  expect(counts.reduce((total, count) => total + (count - 500) ** 2 / 500, 0)).toBeLessThan(27.9);
});

describe("a run over a set", () => {
  const run = { scenario: "dogfight/held-out", seed: "a", bots: ["greedy", "greedy"], games: 40 };

  test("is the same on any threads, and each game is that game of the scenario that it drew", async () => {
    const out = join(temporaryFolder(), "games.ndjson");
    const { checksum } = await simulateInThread(run);
    expect((await simulate({ ...run, pool })).checksum).toBe(checksum);
    expect((await simulate({ ...run, pool, out })).checksum).toBe(checksum);
    const rows = parseLines(readFileSync(out));
    expect(new Set(rows.map(({ scenario }) => scenario)).size).toBeGreaterThan(30);
    for (const { game, scenario, winner, decisions } of rows.slice(0, 8)) {
      const alone = await replayGame({ ...run, scenario, game });
      expect([alone.result.winner, alone.steps.length]).toEqual([winner, decisions]);
      expect(await replayGame({ ...run, game })).toEqual({ ...alone, scenario });
    }
  });

  test("in a tournament gives both games of a pair one scenario, for bots and policies", async () => {
    const cup = { ...run, pool };
    const twins = await tournament({ ...cup, entrants: ["a=greedy", "b=greedy"] });
    expect(twins.pairings[0].wins).toBe(twins.pairings[0].losses);
    expect(twins.pairings[0].draws).toBe(2 * (await simulateInThread({ ...run, games: 20 })).draws);

    const sizes = new Map();
    const policy = ({ game, observation, legalActions }) =>
      sizes.set(game, observation.length) && legalActions[0];
    await tournament({ ...cup, games: 12, entrants: ["greedy", { name: "first", policy }] });
    expect(sizes.size).toBe(6);
    for (const [game, size] of sizes) {
      const { sides } = bundledScenario((await replayGame({ ...run, game, moves: 0 })).scenario).scenario;
      expect(size).toBe(14 + 9 * sides.flatMap(({ aircraft }) => aircraft).length);
    }
  });

  test("refuses what belongs to one scenario", async () => {
    await expect(simulate({ ...run, pool, from: [{ action: 24 }] })).rejects.toThrow("is a set");
    const out = join(temporaryFolder(), "decisions.csv");
    await expect(simulate({ ...run, pool, out, rows: "decisions" })).rejects.toThrow("different sizes");
  });
});
