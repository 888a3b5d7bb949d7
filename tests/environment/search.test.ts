import { describe, expect, test } from "vitest";
import { BRINK, fighter, open, row, STRAIGHT_ON, sky } from "./support.js";

const legalIn = (mask) => [...mask.keys()].filter((action) => mask[action]);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** `judge(leaf)` gives a leaf's value, and `logit(action, leaf)` each logit. */
const network =
  ({ actionCount, observationSize }, judge = () => 0, logit = () => 0) =>
  ({ games, seats, observations, masks }) => {
    const leaves = Array.from(games, (game, index) => ({
      game,
      seat: seats[index],
      observation: row(observations, index, observationSize),
      mask: row(masks, index, actionCount),
    }));
    return {
      values: leaves.map((leaf) => judge(leaf)),
      logits: leaves.flatMap((leaf) => Array.from(leaf.mask, (_, action) => logit(action, leaf))),
    };
  };
/** A number from -1 to 1 that depends on all of an observation. */
const scramble = (observation, salt = 0) =>
  Math.sin(observation.reduce((total, value, place) => total + value * (place + 1), salt));
const arbitrary = (environment) =>
  network(
    environment,
    ({ observation }) => scramble(observation),
    (action, { observation }) => 2 * Math.sin(action * (3 + observation[0] + observation[5])),
  );
/** Too far apart to shoot for some rounds, so that no die is rolled. */
const APART = sky(fighter("b", 25, "N"), fighter("r", -25, "S"), { board: { radius: 50 } });

test("a search of two actions gives what the paper's formulas do by hand", async () => {
  const environment = await open(APART);
  const legal = legalIn(environment.current().masks);
  const [first, second, untried] = [STRAIGHT_ON, legal[0], legal[1]];
  const logits = { [first]: Math.log(6), [second]: Math.log(3), [untried]: 0 };
  // Red is to act at the leaves, which come in the order of their actions.
  const values = [0.2, -0.8, 0.4];
  const result = await environment.search(
    network(
      environment,
      () => values.shift(),
      (action) => logits[action] ?? -1000,
    ),
    { simulations: 2, considered: 2, noise: 0 },
  );
  // The mixed value is (0.2 + 2 × (6 × -0.4 + 3 × 0.8) / 9) / 3 = 1/15. On a scale from -0.4 to 0.8 that is 7/18.
  const weights = [6, 3 * Math.exp(5.1), Math.exp((5.1 * 7) / 18)];
  const policy = weights.map((weight) => weight / sum(weights));
  const of = (numbers) => [first, second, untried].map((action) => numbers[action]);
  const near = (numbers) => numbers.map((number) => expect.closeTo(number, 5));
  expect(of(result.visits)).toEqual([1, 1, 0]);
  expect(of(result.actionValues)).toEqual(near([-0.4, 0.8, 1 / 15]));
  expect(of(result.policies)).toEqual(near(policy));
  expect(result.values[0]).toBeCloseTo(-0.4 * policy[0] + 0.8 * policy[1] + policy[2] / 15, 5);
  expect(result.actions[0]).toBe(second);
});

test("a deep search agrees with a plain recursive one over snapshots", async () => {
  // Blue moves twice in a row, so a sign that went by depth would be wrong.
  const sides = [
    { id: "blue", aircraft: [fighter("b", 25, "N"), fighter("c", 35, "N")] },
    { id: "red", aircraft: [fighter("r", -25, "S")] },
  ];
  const scenario = sky(null, null, { sides, board: { radius: 50 } });
  const [environment, scratch] = [await open(scenario), await open(scenario)];
  const evaluate = arbitrary(environment);
  const nodeAt = (step) => {
    const { logits, values } = evaluate({ ...step, games: [0] });
    const edges = legalIn(step.masks).map((action) => ({
      action,
      logit: logits[action],
      visits: 0,
      total: 0,
    }));
    return { snapshot: scratch.clone(), sign: 1 - 2 * step.seats[0], value: values[0], edges };
  };
  const improve = ({ value, edges }) => {
    const tried = edges.filter(({ visits }) => visits > 0);
    const visits = sum(tried.map((edge) => edge.visits));
    const priors = sum(tried.map(({ logit }) => Math.exp(logit)));
    const mean = sum(tried.map((edge) => (Math.exp(edge.logit) * edge.total) / edge.visits / priors));
    const values = edges.map((edge) =>
      edge.visits ? edge.total / edge.visits : (value + visits * mean) / (visits + 1),
    );
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const scale = (0.1 * (50 + Math.max(...edges.map((edge) => edge.visits)))) / (most - least || 1);
    const weights = edges.map(({ logit }, index) => Math.exp(logit + scale * (values[index] - least)));
    for (const [index, edge] of edges.entries()) {
      edge.chance = weights[index] / sum(weights);
      edge.gap = edge.chance - edge.visits / (1 + visits);
    }
    return edges;
  };
  /** Gives blue's value. */
  const visit = (node, edge) => {
    let value;
    if (edge.child) value = visit(edge.child, improve(edge.child).toSorted((a, b) => b.gap - a.gap)[0]);
    else {
      scratch.restore(node.snapshot);
      const step = scratch.step([edge.action]);
      if (!step.terminated[0]) edge.child = nodeAt(step);
      value = edge.child ? edge.child.sign * edge.child.value : node.sign * step.rewards[0];
    }
    edge.visits++;
    edge.total += node.sign * value;
    return value;
  };
  const root = nodeAt(scratch.current());
  const ranked = (visits) =>
    improve(root)
      .filter((edge) => edge.visits === visits)
      .sort((a, b) => b.chance - a.chance);
  // Three phases of 16 simulations: 8 actions twice, 4 actions 4 times, and 2 actions 8 times.
  const widths = [...Array(2).fill(8), ...Array(4).fill(4), ...Array(8).fill(2)];
  for (const [round, width] of widths.entries())
    for (const edge of ranked(round).slice(0, width)) visit(root, edge);

  const result = await environment.search(evaluate, { simulations: 48, considered: 8, noise: 0 });
  expect(result.actions[0]).toBe(ranked(14)[0].action);
  expect(root.edges.map(({ action }) => [result.visits[action], result.policies[action]])).toEqual(
    root.edges.map(({ visits, chance }) => [visits, expect.closeTo(chance, 4)]),
  );
});

test("it overrules a network that would fly off the board, for either side", async () => {
  for (const side of ["blue", "red"]) {
    const scenario = side === "blue" ? BRINK : sky(fighter("b", 5, "N"), fighter("r", -9, "N"));
    const environment = await open(scenario);
    if (side === "red") environment.step([STRAIGHT_ON]);
    const safe = environment.legalMoves(0).flatMap(({ action, fatal }) => (fatal ? [] : [action]));
    const reckless = network(environment, undefined, (action) => (action === STRAIGHT_ON ? 2 : 0));
    const result = await environment.search(reckless, { simulations: 120, considered: 120, noise: 0 });
    expect(safe).toContain(result.actions[0]);
    expect(result.actionValues[STRAIGHT_ON]).toBe(-1);
    expect(sum(safe.map((action) => result.policies[action]))).toBeGreaterThan(0.9);
  }
});

test("with nothing to tell actions apart, it samples them as the network would", async () => {
  const environment = await open({ ...APART, games: 2000 });
  const other = environment.current().masks.indexOf(1);
  const logits = { [STRAIGHT_ON]: Math.log(3), [other]: 0 };
  const logitsOfOne = Array.from({ length: 120 }, (_, action) => logits[action] ?? -Infinity);
  const { actions } = await environment.search(
    ({ games }) => ({
      values: new Float32Array(games.length),
      logits: new Float32Array(120 * games.length).map((_, place) => logitsOfOne[place % 120]),
    }),
    { simulations: 2, considered: 2 },
  );
  expect(new Set(actions)).toEqual(new Set([STRAIGHT_ON, other]));
  // The deviation is 19.
  expect(Math.abs(actions.filter((action) => action === STRAIGHT_ON).length - 1500)).toBeLessThan(70);
});

describe("it cannot cheat", () => {
  const search = (environment) =>
    environment.search(arbitrary(environment), { simulations: 40, seed: "fair" });

  test.each([
    ["dogfight", sky(fighter("b", 4, "N"), fighter("r", 0, "N")), 0],
    ["fleet", { scenario: "fleet/patrol" }, 1],
    ["campaign", { scenario: "campaign/adige" }, 9],
  ])(
    "other dice and other secrets change nothing in %s, and the game does not move",
    async (_, scenario, steps) => {
      const environment = await open(scenario);
      for (let step = 0; step < steps; step++) environment.step(environment.botActions("random"));
      const snapshot = environment.clone();
      const expected = await search(environment);
      expect(sum(expected.visits)).toBe(40);
      expect(Buffer.from(snapshot).equals(environment.clone())).toBe(true);
      for (const resample of ["a", "b"]) {
        environment.restore(snapshot, { resample });
        expect(await search(environment)).toEqual(expected);
      }
    },
  );

  test("a leaf shows its seat no secret of the searcher's", async () => {
    const environment = await open({ scenario: "fleet/patrol" });
    const seen = [];
    await environment.search(
      network(environment, (leaf) => 0 * seen.push(leaf)),
      { simulations: 3 },
    );
    environment.step(environment.botActions("random"));
    expect(seen.slice(1).map(({ seat, observation }) => [seat, observation])).toEqual(
      Array(3).fill([1, environment.current().observations]),
    );
  });
});

test("a game's search does not depend on the rest of the batch", async () => {
  const scenarios = ["fleet/training-1", "fleet/training-2", "fleet/training-3"];
  const environment = await open({ scenario: null, scenarios, games: 80 });
  for (let step = 0; step < 4; step++) environment.step(environment.botActions("random"));
  const { actionCount, observationSize } = environment;
  const quick = ({ games, observations }) => ({
    values: Array.from(games, (_, leaf) =>
      scramble(observations.subarray(leaf * observationSize, leaf * observationSize + 200)),
    ),
    logits: new Float32Array(games.length * actionCount),
  });
  const all = await environment.search(quick, { seed: "a" });
  const some = await environment.search(quick, { seed: "a", games: [79, 3] });
  for (const game of [3, 79])
    expect(row(some.policies, game, actionCount)).toEqual(row(all.policies, game, actionCount));
  expect([...some.actions]).toEqual(
    Array.from(all.actions, (action, game) => ([3, 79].includes(game) ? action : -1)),
  );
  environment.step(all.actions);
});

test("a wrong answer or a step ends the search, and the next one works", async () => {
  const environment = await open({ games: 2 });
  const plain = network(environment);
  for (const [evaluate, options, cause] of [
    [network(environment, () => Number.NaN), {}, "not finite, for leaf 0"],
    [network(environment, undefined, (_, { game }) => (game ? Number.NaN : 0)), {}, "of game 1"],
    [() => ({ logits: [0], values: [0, 0] }), {}, "120 for each of 2 leaves"],
    [() => undefined, {}, "logits"],
    [(leaves) => environment.reset() && plain(leaves), {}, "during a search"],
    [plain, { simulations: 0 }, "simulations"],
    [plain, { simulation: 5 }, "simulation"],
  ])
    await expect(environment.search(evaluate, options)).rejects.toThrow(cause);
  expect(sum((await environment.search(plain)).visits)).toBe(64);
  await expect((await open({ games: 64 })).search(plain, { simulations: 10_000 })).rejects.toThrow(
    "room for 27 games",
  );
});
