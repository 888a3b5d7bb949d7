// The house rules should reward what the period rewarded. Each claim is played out with seeded dice.
import { describe, expect, test } from "vitest";
import { planRun } from "../../src/simulation/runs/plan.js";
import { tallyGames } from "../../src/simulation/runs/play.js";
import { checkedTable } from "../support/tables.js";
import { Battle, charge, fire, foot, guns, horse, range } from "./support.js";

const TRIALS = 200;

/** Plays the orders from the opening many times, and gives the mean of each measure. */
async function trial(blue, red, orders, measures) {
  const { table } = await Battle.between([blue], [red]);
  const battles = range(1, TRIALS).map((seed) => {
    const battle = new Battle(table);
    for (const [index, order] of orders.entries())
      if (index === 0 || battle.unit(order.unit).awaitingOrder) battle.play(order, `${seed} ${index}`);
    return battle;
  });
  return measures.map(
    (measure) => battles.reduce((sum, battle) => sum + Number(measure(battle)), 0) / TRIALS,
  );
}

const lossesOf =
  (id) =>
  ({ events }) =>
    events.reduce((sum, { prospect, losses }) => sum + (prospect?.target === id ? losses : 0), 0);
const meleeWonBy = (id) => (battle) => battle.last("MeleeDecided")?.winner === id;
const broken = (id) => (battle) => !["STEADY", "DISORDERED"].includes(battle.unit(id).status);

describe("period tactics", () => {
  test("a line outshoots a column, even one that fires first", async () => {
    const [column, line] = await trial(
      foot("column", 0, 1, "N", { formation: "DIVISION_COLUMN" }),
      foot("line", 0, 0, "S"),
      [fire("column", "line"), fire("line", "column")],
      [lossesOf("column"), lossesOf("line")],
    );
    expect(column).toBeGreaterThan(2.5 * line);
  });

  test("a square stops the cavalry that rides down a line", async () => {
    const against = (formation) =>
      trial(
        horse("a", 0, 3, "N"),
        foot("b", 0, 0, "S", { formation }),
        [charge("a", "b")],
        [meleeWonBy("a"), broken("b")],
      );
    expect(await against("SQUARE")).toEqual([0, 0]);
    const [wins] = await against("LINE");
    expect(wins).toBeGreaterThan(0.5);
  });

  test("a square suffers from guns", async () => {
    const losses = async (formation) =>
      (
        await trial(
          guns("a", 0, 4, "N"),
          foot("b", 0, 0, "S", { formation }),
          [fire("a", "b")],
          [lossesOf("b")],
        )
      )[0];
    expect(await losses("SQUARE")).toBeGreaterThan(2 * (await losses("LINE")));
  });

  test("a flank attack tells", async () => {
    const attack = (facing) =>
      trial(
        foot("a", 0, 1, "N"),
        foot("b", 0, 0, facing),
        [charge("a", "b")],
        [meleeWonBy("a"), broken("b")],
      );
    const [[frontWins, frontRouts], [flankWins, flankRouts]] = [await attack("S"), await attack("NE")];
    expect(frontWins).toBeLessThan(0.4);
    expect(frontRouts).toBeLessThan(0.1);
    expect(flankWins).toBeGreaterThan(0.95);
    expect(flankRouts).toBeGreaterThan(1 / 3);
  });
});

test.each([
  ["greedy", "random", 25, 0.85],
  ["mcts:iterations=60", "greedy", 4, 0.7],
])("%s beats %s from either side of the rearguard", async (bot, rival, games, least) => {
  const table = await checkedTable("eagles/rearguard");
  const points = [0, 1].map((side) => {
    const plan = planRun(table, { seed: "tests", bots: side === 0 ? [bot, rival] : [rival, bot] });
    const { wins, draws } = tallyGames(table.machine, plan, 0, games);
    return wins[side] + draws / 2;
  });
  expect((points[0] + points[1]) / (2 * games)).toBeGreaterThanOrEqual(least);
});
