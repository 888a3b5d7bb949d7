import { describe, expect, test } from "vitest";
import { botMove } from "../../src/simulation/bots/bot-move.js";
import { planRun } from "../../src/simulation/runs/plan.js";
import { tallyGames } from "../../src/simulation/runs/play.js";
import { checkedTable } from "../support/tables.js";
import { Battle, foot, hold, objective, range } from "./support.js";

/** Greedy plays both sides, but `amend` may replace its choice for the one that is not `side`. */
async function playOut(battle, side, amend, seed = "") {
  for (let order = 0; !battle.result; order++) {
    const dice = `${seed} ${order}`;
    const { action } = await botMove(battle.table, battle.position, battle.seat, { seed: dice });
    if (battle.seat === side) battle.play(action, dice);
    else battle.play(amend(battle.legalMoves(), action), dice);
  }
  return battle;
}

/** It fires, turns and forms to fight, and never leaves its hex. */
function standStill(legalMoves, action) {
  const wished = legalMoves.find((legal) => legal.action === action).move;
  const find = (isWanted) => legalMoves.find(({ move }) => isWanted(move))?.move;
  if (wished.order === "FIRE") return wished;
  const volley = find(({ order }) => order === "FIRE");
  if (wished.formation === "SQUARE") return volley ?? wished;
  const deployment = find(({ formation }) => formation === "LINE" || formation === "UNLIMBERED");
  return volley ?? deployment ?? (wished.order === "TURN" ? wished : hold(wished.unit));
}

describe("greedy", () => {
  const blueAfter = async (objectives) => {
    const blue = [foot("a", 0, 2, "N"), foot("c", 1, 1, "N")];
    const battle = await Battle.between(blue, [foot("b", 0, -8, "S")], { turnLimit: 8, objectives });
    return playOut(battle, 0, () => 0);
  };

  test("turns its back on the enemy to take an objective", async () => {
    expect((await blueAfter([objective(-3, 7, 100, "red")])).view.objectives[0].heldBy).toBe("blue");
  });

  test("keeps one unit on the objective that it holds, and another within 2 hexes", async () => {
    const battle = await blueAfter([objective(0, 2, 100, "blue")]);
    expect(battle.unit("a").pose).toMatchObject({ q: 0, r: 2, formation: "LINE" });
    const { q, r } = battle.unit("c").pose;
    expect(Math.max(Math.abs(q), Math.abs(r - 2), Math.abs(q + r - 2))).toBeLessThanOrEqual(2);
  });
});

describe.each(["crossroads", "rearguard", "ridge"])("eagles/%s", (name) => {
  test("the French lose by standing still", async () => {
    const table = await checkedTable(`eagles/${name}`);
    const winners = [];
    for (const game of range(1, 10))
      winners.push((await playOut(new Battle(table), 1, standStill, `still ${game}`)).result.winner);
    expect(winners.filter((winner) => winner === table.sides[1]).length).toBeGreaterThanOrEqual(9);
  });

  test("either side wins a fair share between greedy bots", async () => {
    const table = await checkedTable(`eagles/${name}`);
    const plan = planRun(table, { seed: "tests", bots: ["greedy", "greedy"] });
    expect(Math.min(...tallyGames(table.machine, plan, 0, 200).wins)).toBeGreaterThan(50);
  });
});
