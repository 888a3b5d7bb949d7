import { expect, test } from "vitest";
import { parseScenario } from "../../src/catalogue/parse.js";
import { simulate } from "../../src/simulation/runs/simulate.js";
import { checkedTable, recordedGame, refusalOf } from "../support/tables.js";
import { LASER, scenarioOf } from "./support.js";

function changed(change) {
  const scenario = scenarioOf();
  change(scenario, scenario.sides[0].groups[0].ships[0]);
  return scenario;
}

test.each([
  ["a ship off the table", scenarioOf({ blue: [{ x: 200.01 }] }), /ships\[0\]\.x.*at most 200/],
  [
    "an unknown class",
    changed((_, ship) => Object.assign(ship, { class: "constructor" })),
    /"constructor" is not one of/,
  ],
  ["a repeated id", changed((_, ship) => Object.assign(ship, { id: "r1" })), /"r1" is used twice/],
  ["an unknown key", scenarioOf({ blue: [{ armour: 1 }] }), /armour/],
  ["range bands of no width", scenarioOf({ blue: [{ weapons: [{ ...LASER, delta: 0 }] }] }), /delta/],
  ["too few orders", scenarioOf({ rules: { ordersPerRound: 2 } }), /cannot pay for one activation/],
  ["too many classes", scenarioOf({ blue: Array(16).fill({}) }), /at most 16 classes/],
  [
    "too many dice",
    scenarioOf({ blue: [{ weapons: [{ ...LASER, aim: 30, power: 21 }] }] }),
    /600 power dice.*630/,
  ],
])("a scenario with %s is refused", (_, scenario, message) => {
  expect(refusalOf(() => parseScenario(JSON.stringify(scenario))).message).toMatch(message);
});

test("the largest fleets fight within the kernel's capacities", async () => {
  const side = (id, x, heading) => ({
    id,
    orders: 40,
    groups: Array.from({ length: 16 }, (_, group) => ({
      id: `${id}${group}`,
      ships: [0, 1].map((n) => ({
        id: `${id}${group}.${n}`,
        class: "b1",
        x,
        y: 10 * group + 5 * n,
        heading,
      })),
    })),
  });
  const table = await checkedTable({
    ...scenarioOf({ blue: [{ weapons: Array(4).fill(LASER) }], turnLimit: 3, rules: { activationCost: 1 } }),
    sides: [side("a", 80, 90), side("b", 120, 270)],
  });
  const events = recordedGame(table, 0, ["greedy", "greedy"]).flatMap((move) =>
    move.events.map(({ event }) => event),
  );
  expect(events.map(({ target }) => target)).toEqual(expect.arrayContaining(["a15.1", "b15.1"]));
});

test.each([
  ["greedy", "random", 100, 0.85],
  ["mcts:iterations=100", "random", 4, 0.85],
])("%s beats %s on either side", async (bot, other, games, share) => {
  const run = (bots) => simulate({ scenario: "fleet/frigates", games, seed: "strength", bots, threads: 1 });
  const wins = (await run([bot, other])).sides[0].wins + (await run([other, bot])).sides[1].wins;
  expect(wins / (2 * games)).toBeGreaterThanOrEqual(share);
});
