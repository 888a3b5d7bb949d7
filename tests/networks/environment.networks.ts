// A network in a batch is checked against its twin in JavaScript, which plays its side of a batch with no opponent.
import { join } from "node:path";
import { expect, test } from "vitest";
import { Environment, openTable } from "../../src/index.js";
import { BRINK, fighter, row, STRAIGHT_ON, sky } from "../environment/support.js";
import { writeNetwork, writeTwins } from "../support/onnx.js";
import { temporaryFolder } from "../support/server.js";

const folder = temporaryFolder();
const table = await openTable({ scenario: "dogfight/duel" });
const twins = writeTwins(join(folder, "twin.onnx"), table, "entities");
const network = (name, options) => `onnx:${writeNetwork(join(folder, `${name}.onnx`), table, options)}`;
const open = (options) => Environment.open({ scenario: "dogfight/duel", seed: "a", ...options });
const favouring = (favourite) => ({ bias: (action) => (action === favourite ? 2 : 0) });

function twinsAction(environment, game) {
  const { masks, seats } = environment.current();
  const mask = row(masks, game, environment.actionCount);
  const observation = environment.tableOf(game).observe(environment.position(game), seats[game], "entities");
  return twins.policy.act({ observation, legalActions: [...mask.keys()].filter((action) => mask[action]) });
}

test.each(["blue", "red"])(
  "against %s, a network plays its twin's games, one after another",
  async (side) => {
    const scenarios = [1, 2, 3].map((number) => `dogfight/training-${number}`);
    const shared = { scenario: null, scenarios, games: 4 };
    const against = await open({ ...shared, opponent: twins.bot, side });
    const byHand = await open({ ...shared, autoReset: "disabled" });
    const own = table.sides.indexOf(side);
    const reply = (game) => {
      while (byHand.current().seats[game] === 1 - own)
        byHand.step([twinsAction(byHand, game)], { games: [game] });
    };
    const begin = (game) => {
      for (reply(game); byHand.current().seats[game] < 0; reply(game)) byHand.reset({ games: [game] });
    };
    const games = [0, 1, 2, 3];
    games.forEach(begin);
    let ended = 0;
    while (ended < 6) {
      const actions = against.botActions("random");
      const step = against.step(actions);
      byHand.step(actions);
      games.forEach(reply);
      const results = games.map((game) => byHand.tableOf(game).result(byHand.position(game)));
      expect([...step.terminated]).toEqual(results.map((result) => Number(result !== null)));
      expect([...step.rewards]).toEqual(
        results.map((result) => (result?.winner ? (result.winner === side ? 1 : -1) : 0)),
      );
      const finals = games
        .filter((game) => results[game])
        .map((game) => byHand.tableOf(game).observe(byHand.position(game), own, "entities").join());
      expect(step.finalObservations.join()).toBe(finals.join());
      ended += finals.length;
      games.forEach(begin);
      expect(step.observations.join() === byHand.current().observations.join()).toBe(true);
    }
  },
);

test("botActions asks a network in its own encoding, and reads a changed file again", async () => {
  const environment = await open({ games: 3 });
  environment.step(environment.botActions("random"));
  expect(() => environment.botActions(twins.bot)).toThrow("await loadBot");
  await environment.loadBot(twins.bot);
  expect([...environment.botActions(twins.bot)]).toEqual(
    [0, 1, 2].map((game) => twinsAction(environment, game)),
  );
  for (const favourite of [STRAIGHT_ON, environment.current().masks.indexOf(1)]) {
    const bot = network("learning", favouring(favourite));
    await environment.loadBot(bot);
    expect(environment.botActions(bot)[0]).toBe(favourite);
  }
});

test("a temperature samples the softmax, from the environment's seed", async () => {
  const environment = await open({ games: 2000 });
  const bot = `${network("warm", favouring(STRAIGHT_ON))}:temperature=0.5`;
  await environment.loadBot(bot);
  const actions = environment.botActions(bot);
  const share = Math.exp(4) / (Math.exp(4) + environment.legalMoves(0).length - 1);
  // The deviation is at most 23.
  expect(Math.abs(actions.filter((action) => action === STRAIGHT_ON).length - 2000 * share)).toBeLessThan(80);
  environment.reset({ seed: "a" });
  expect(environment.botActions(bot)).toEqual(actions);
});

test("with a search, an opponent that loves to fly straight turns from the edge", async () => {
  const reckless = network("reckless", favouring(STRAIGHT_ON));
  const scenario = sky(fighter("b", 5, "N"), fighter("r", -8, "N"));
  const rewardsAgainst = async (opponent) => {
    const environment = await open({ ...scenario, games: 3, opponent });
    return [...environment.step([STRAIGHT_ON, STRAIGHT_ON], { games: [0, 2] }).rewards];
  };
  expect(await rewardsAgainst(reckless)).toEqual([1, 0, 1]);
  expect(await rewardsAgainst(`${reckless}:simulations=32`)).toEqual([0, 0, 0]);
  await expect(open({ ...BRINK, opponent: reckless, side: "red" })).rejects.toThrow("ends every game");
});

test("a network that does not fit is refused, and one that fails stops the environment", async () => {
  await expect(open({ scenario: "fleet/patrol", opponent: twins.bot })).rejects.toThrow("not fleet");
  const scenarios = ["dogfight/duel", "dogfight/sweep"];
  await expect(open({ scenario: null, scenarios, opponent: network("flat") })).rejects.toThrow("flat values");
  const environment = await open({ opponent: network("nan", { value: Number.NaN }) });
  for (const call of [
    () => environment.step([STRAIGHT_ON]),
    () => environment.clone(),
    () => environment.reset(),
  ])
    expect(call).toThrow("gave NaN as a value");
});
