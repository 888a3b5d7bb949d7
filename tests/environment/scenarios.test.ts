import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { Environment } from "../../src/simulation/environment/environment.js";
import { refusalOf } from "../support/tables.js";
import { BRINK, fighter, open, row, STRAIGHT_ON, sky } from "./support.js";

const like = (id, changes) => JSON.stringify({ ...parse(bundledScenarioText(id)), ...changes });
const members = (set, count) => Array.from({ length: count }, (_, index) => `${set}-${index + 1}`);
const many = (scenarios, options) => open({ scenario: null, scenarios, ...options });
const play = (environment) => environment.step(environment.botActions("random"));

describe("many scenarios", () => {
  test.each([
    ["dogfight", ["dogfight/escort", ...members("dogfight/training", 3)], {}],
    ["fleet", ["fleet/frigates", ...members("fleet/training", 3)], {}],
    [
      "campaign",
      [1, 2].map((turn) => like("campaign/adige", { days: 1, rules: { sightError: 20 * turn } })),
      { encoding: "flat", games: 6, opponent: "random" },
    ],
  ])(
    "each game of %s is the one that a batch of its scenario alone would play",
    async (_, scenarios, more) => {
      const options = { games: 8, opponent: "greedy", autoReset: "disabled", encoding: "entities", ...more };
      const mixed = await many(scenarios, options);
      const alone = await Promise.all(scenarios.map((one) => many([one], options)));
      const drawn = [...mixed.current().scenarios];
      expect(new Set(drawn).size).toBeGreaterThan(1);
      const shown = (environment, step, game) =>
        [
          step.seats[game],
          step.rewards[game],
          row(step.masks, game, environment.actionCount),
          row(step.observations, game, environment.observationSize),
          Buffer.from(environment.position(game)).toString("latin1"),
        ].join();
      for (let turn = 0; turn < 12; turn++) {
        const [step, steps] = [play(mixed), alone.map(play)];
        for (const [game, scenario] of drawn.entries())
          expect(shown(mixed, step, game) === shown(alone[scenario], steps[scenario], game)).toBe(true);
      }
    },
  );

  test("a set stands for its members, which are drawn evenly, by the seed and the game's number", async () => {
    const environment = await many([BRINK.scenarioText, "dogfight/held-out"], { games: 2010 });
    expect(environment.scenarios).toEqual(["Test", ...members("dogfight/held-out", 200)]);
    expect(environment.encoding).toBe("entities");
    const drawn = environment.current().scenarios.slice();
    const counts = environment.scenarios.map((_, scenario) => drawn.filter((one) => one === scenario).length);
    // Chi-squared with 200 degrees of freedom has a mean of 200 and a deviation of 20.
    const chiSquared = counts.reduce((total, count) => total + (count - 10) ** 2 / 10, 0);
    expect(Math.abs(chiSquared - 200)).toBeLessThan(80);
    expect(environment.tableOf(7).scenario.name).toBe(environment.scenarios[drawn[7]]);
    expect(environment.reset({ seed: "other" }).scenarios).not.toEqual(drawn);
    const own = [environment.reset({ seed: ["tests"], games: [5] }).scenarios[5]];
    for (let game = 1; game < 4; game++) own.push(environment.reset({ games: [5] }).scenarios[5]);
    expect(own).toEqual([...drawn.slice(0, 4)]);
  });

  test("a snapshot takes its scenario with it", async () => {
    const scenarios = members("fleet/training", 4);
    const [first, second] = [
      await many(scenarios, { games: 8 }),
      await many(scenarios, { games: 8, seed: "b" }),
    ];
    for (let turn = 0; turn < 5; turn++) play(first);
    second.restore(first.clone());
    for (let turn = 0; turn < 5; turn++)
      expect(Buffer.from(play(second).bytes).equals(play(first).bytes)).toBe(true);
    const { masks } = second.current();
    for (let game = 0; game < 8; game++) {
      const legal = [...row(masks, game, second.actionCount).entries()].filter(([, isLegal]) => isLegal);
      expect(
        second
          .legalMoves(game)
          .map(({ action }) => action)
          .sort((a, b) => a - b),
      ).toEqual(legal.map(([action]) => action));
    }
    const reordered = await many(scenarios.toReversed(), { games: 8 });
    expect(refusalOf(() => reordered.restore(first.clone())).message).toContain("another scenario");
  });

  test("flat bounds hold every scenario's", async () => {
    const skies = [4, 12].map((radius) =>
      sky(fighter("b", 2, "N"), fighter("r", -2, "S"), { board: { radius } }),
    );
    const both = await many(
      skies.map(({ scenarioText }) => scenarioText),
      { encoding: "flat" },
    );
    expect(both.observationHigh).toEqual((await open(skies[1])).observationHigh);
  });

  const { sides } = parse(bundledScenarioText("dogfight/duel"));
  test.each([
    [{ scenarios: [] }, "scenarios"],
    [{ scenarios: ["dogfight/duel"], scenario: "dogfight/duel" }, "in place of scenario"],
    [{ scenarios: ["dogfight/duel", "fleet/patrol"] }, "scenarios[1]: it is for fleet"],
    [{ scenarios: ["dogfight/duel", "dogfight/dual"] }, "scenarios[1]: There is no scenario"],
    [{ scenarios: ["dogfight/duel", "dogfight/sweep"], encoding: "flat" }, "flat observations differently"],
    [{ scenarios: ["dogfight/duel"], encoding: "pixels" }, "encoding"],
    [
      {
        scenarios: ["dogfight/duel", like("dogfight/duel", { sides: sides.toReversed() })],
        opponent: "random",
        side: sides[0].id,
      },
      "second of others",
    ],
  ])("refusal %#", async (options, cause) => {
    await expect(open({ scenario: null, ...options })).rejects.toThrow(cause);
  });
});

describe("shaping", () => {
  test("losses and points are those of the step, the acting side's first", async () => {
    const types = { fighter: { points: 7 } };
    const redAtTheBrink = sky(fighter("b", 5, "N"), fighter("r", -9, "N"), { types });
    const environment = await open({ ...redAtTheBrink, scores: true });
    const scores = ({ losses, points }) => [...losses, ...points];
    expect(scores(environment.step([STRAIGHT_ON]))).toEqual([0, 0, 0, 0]);
    expect(scores(environment.step([STRAIGHT_ON]))).toEqual([1, 0, 0, 7]);
    expect(scores(environment.step([STRAIGHT_ON]))).toEqual([0, 0, 0, 0]);
  });

  test("with the opponent's replies, a game's steps add up to the referee's score", async () => {
    const options = { opponent: "greedy", side: "red", autoReset: "disabled", scores: true };
    const environment = await open({ scenario: "dogfight/sweep", ...options });
    const totals = [0, 0];
    for (let step = environment.current(); step.seats[0] >= 0; ) {
      step = environment.step(environment.botActions("greedy"));
      for (const column of [0, 1]) totals[column] += step.losses[column];
    }
    const kernel = environment.table.machine.load(environment.position(0));
    expect(totals).toEqual([kernel.losses(1), kernel.losses(0)]);
    expect(totals[0] + totals[1]).toBeGreaterThan(0);
  });

  test.each(["flat", "entities"])(
    "the %s true state holds the orders that the seat cannot see",
    async (encoding) => {
      const environment = await open({ scenario: "fleet/patrol", games: 2, trueStates: true, encoding });
      const orders = environment.legalMoves(0).map(({ action }) => action);
      const { observations, trueStates } = environment.step([orders[0], orders.at(-1)]);
      const rows = (values) => [0, 1].map((game) => row(values, game, environment.observationSize).join());
      expect([observations, trueStates].map((values) => new Set(rows(values)).size)).toEqual([1, 2]);
      expect(rows(trueStates)[1]).toBe(
        environment.table.trueState(environment.position(1), 1, encoding).join(),
      );
    },
  );
});

describe("a search of your own", () => {
  test("stepping some games leaves the others as they are, even those that have ended", async () => {
    const environment = await open({ ...BRINK, games: 3, autoReset: "next-step" });
    const safe = environment.legalMoves(0).find(({ fatal }) => !fatal).action;
    expect([...environment.step([safe, STRAIGHT_ON], { games: [2, 0] }).seats]).toEqual([-1, 0, 1]);
    const others = environment.clone([0, 2]);
    const { seats, terminated } = environment.step([STRAIGHT_ON], { games: [1] });
    expect([...seats, ...terminated]).toEqual([-1, -1, 1, 0, 1, 0]);
    expect(environment.clone([0, 2])).toEqual(others);
    expect(refusalOf(() => environment.step([1, 1], { games: [2, 2] })).message).toContain("twice");
    expect(refusalOf(() => environment.step([-1], { games: [2] })).message).toContain(
      "-1 is masked out in game 2",
    );
  });

  test("snapshots are cut up and joined", async () => {
    const environment = await open({ games: 3 });
    play(environment);
    const [a, b, c] = environment.split(environment.clone());
    expect(b).toEqual(environment.clone([1]));
    environment.restore([c, Buffer.concat([a, b])]);
    expect(environment.split(environment.clone())).toEqual([c, a, b]);
  });

  test("a game that has ended reports its result again when it is restored", async () => {
    const options = { ...BRINK, games: 3, maxSteps: 1, autoReset: "disabled" };
    const [first, second] = [await open(options), await open(options)];
    const safe = first.legalMoves(0).find(({ fatal }) => !fatal).action;
    const ending = first.step([safe, STRAIGHT_ON], { games: [0, 2] });
    const restored = second.restore(first.clone());
    expect([...restored.rewards, ...restored.terminated, ...restored.truncated]).toEqual([
      0, 0, -1, 0, 0, 1, 1, 0, 0,
    ]);
    expect(restored.bytes).toEqual(ending.bytes);
    expect(second.truncatedDecisions()).toEqual(first.truncatedDecisions());
  });

  test("a seat's key follows what it knows, and nothing else", async () => {
    const environment = await Environment.open({ scenario: "fleet/patrol", games: 3 }, "checked");
    const orders = environment.legalMoves(0).map(({ action }) => action);
    const opening = environment.informationKeys()[0];
    environment.step([orders[0], orders[0], orders[1]]);
    const [own, enemy] = [environment.informationKeys(0), environment.informationKeys(1)];
    expect([own[0] === own[1], own[0] === own[2], own[0] === opening]).toEqual([true, false, false]);
    expect(new Set(enemy).size).toBe(1);
    expect(environment.informationKeys()).toEqual(enemy);
    expect(refusalOf(() => environment.informationKeys(2)).message).toContain("seat");
  });
});
