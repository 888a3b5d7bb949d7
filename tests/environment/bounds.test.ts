// Scenarios that push each measure to its end. The bundled ones are held to their ranges in tests/conformance.
import { expect, test } from "vitest";
import { parse } from "yaml";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { Environment } from "../../src/simulation/environment/environment.js";

const like = (id, changes) => ({ ...parse(bundledScenarioText(id)), ...changes });
const flyer = (id, rest) => ({
  id,
  type: "fighter",
  q: 0,
  r: 0,
  facing: "N",
  speed: 6,
  altitude: 20,
  ...rest,
});
const sky = (board, far) => ({
  ruleset: "dogfight",
  name: "Corners",
  board,
  rules: { ceiling: 20, fatalSpeedAtOnce: false },
  sides: [
    { id: "blue", aircraft: [flyer("b", far)] },
    { id: "red", aircraft: [flyer("r", { q: -far.q, r: -far.r, altitude: 1 })] },
  ],
});
const ship = (id, at, heading) => ({
  id,
  groups: [{ id, ships: [{ id, class: "hulk", x: at, y: at, heading }] }],
});

/** The least and the most of each value, in play by a bot on both sides. */
async function play(scenario, bot, encoding, steps) {
  const environment = await Environment.open({
    scenarioText: JSON.stringify(scenario),
    games: 16,
    encoding,
    seed: "a",
  });
  const size = environment.observationSize;
  const [least, most] = [Array(size).fill(Infinity), Array(size).fill(-Infinity)];
  for (let step = 0; step < steps; step++) {
    const { observations, finalObservations } = environment.step(environment.botActions(bot));
    for (const rows of [observations, finalObservations]) {
      for (let index = 0; index < rows.length; index++) {
        least[index % size] = Math.min(least[index % size], rows[index]);
        most[index % size] = Math.max(most[index % size], rows[index]);
      }
    }
  }
  return { least, most, low: environment.observationLow, high: environment.observationHigh };
}

test.each([
  ["a sky of seven hexes", sky({ radius: 1 }, { q: 1, r: 0 }), "random"],
  ["the widest sky", sky({ radius: 60 }, { q: 60, r: -60 }), "random"],
  ["a sky one hex wide", sky({ width: 1, height: 99 }, { q: 0, r: 49 }), "random"],
  [
    "ships in opposite corners",
    {
      ruleset: "fleet",
      name: "Corners",
      table: { width: 1000, height: 1000 },
      classes: { hulk: { shield: 0, armor: 0, speed: 200, rotations: 4, structure: 1 } },
      sides: [ship("a", 0, 135), ship("b", 1000, 135)],
    },
    "random",
  ],
  [
    "clouds in a wind that never drops",
    like("airships/cloudbank", { turnLimit: 100, rules: { calmFaces: 0, windRolls: "eachTurn" } }),
    "random",
  ],
  [
    "murderous volleys and slow drill",
    like("eagles/rearguard", { rules: { musketFactor: 8, gunFactor: 8, formationTime: 8, breakPoint: 100 } }),
    "random",
  ],
  [
    "scouts who can neither count nor read a map",
    like("campaign/adige", { days: 1, rules: { sightError: 90, reportError: 90, positionError: 5000 } }),
    "greedy",
  ],
])("observations keep within their bounds with %s", async (_, scenario, bot) => {
  // The campaign's entities are long, and cut by the same code as its flat observation.
  for (const encoding of scenario.ruleset === "campaign" ? ["flat"] : ["flat", "entities"]) {
    const { least, most, low, high } = await play(scenario, bot, encoding, 150);
    expect(
      [...least.keys()].filter((index) => !(low[index] <= least[index] && most[index] <= high[index])),
    ).toEqual([]);
  }
});

test("the bounds follow the scenario", async () => {
  const { observationLow, observationHigh } = await Environment.open({ scenario: "dogfight/duel" });
  // The enemy's flags, then 20 hexes of board and a move of 6 either way, 6 levels, its heading, and speed 7.
  const highs = [1, 1, 1, 26 / 8, 26 / 8, 1, 1, 1, 7 / 6];
  const lows = [0, 0, 0, -26 / 8, -26 / 8, -1, -1, -1, 0];
  expect([...observationLow.slice(-9), ...observationHigh.slice(-9)]).toEqual(
    [...lows, ...highs].map((bound) => expect.closeTo(bound, 2)),
  );
});
