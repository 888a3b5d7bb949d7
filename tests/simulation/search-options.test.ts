import { expect, test } from "vitest";
import { thoughtOf } from "../../src/conformance/bots.js";
import { parseBot } from "../../src/simulation/bots/bots.js";
import { checkedTable, refusalOf } from "../support/tables.js";

const STRAIGHT_ON = 24;

/** Two fighters head on, at a speed of 3 and a range of 4. */
function headOn(hexes, turnLimit, blueType = "fighter") {
  const aircraft = (id, type, r, facing) => [{ id, type, q: 0, r, facing, speed: 3, altitude: 3 }];
  return checkedTable({
    ruleset: "dogfight",
    name: "Head on",
    board: { radius: 16 },
    turnLimit,
    types: { unarmed: { range: 0 } },
    sides: [
      { id: "blue", aircraft: aircraft("b", blueType, hexes, "N") },
      { id: "red", aircraft: aircraft("r", "fighter", 0, "S") },
    ],
  });
}

const triedAt = (table, options) => thoughtOf(table, `mcts:${options}`, table.opening, 0).tried;

test("with rerolls, one playout gives a shot's odds and not its result", async () => {
  const table = await headOn(8, 1, "unarmed");
  const { position } = table.play(table.opening, 0, { action: STRAIGHT_ON }, { faces: [] });
  const valueWith = (rerolls) =>
    thoughtOf(table, `mcts:iterations=1:rerolls=${rerolls}`, position, 1).tried[0].value;
  // The game's last shot wins on a 6, and otherwise draws.
  expect(Math.abs(valueWith(100) - 7 / 12)).toBeLessThan(0.05);
  expect([0.5, 1]).toContain(valueWith(0));
});

test("a search sees nothing beyond its rounds, in the tree or out of it", async () => {
  // They are still 6 hexes apart after one round, and in range in the next.
  const table = await headOn(12, 20);
  const valuesWith = (rounds) =>
    triedAt(table, `iterations=200:width=2:depth=100:rounds=${rounds}`).map(({ value }) => value);
  expect(valuesWith(1)).toEqual([0.5, 0.5]);
  expect(valuesWith(2)).not.toEqual([0.5, 0.5]);
});

test("an opponent who is wholly trusted answers as greedy does in a rollout", async () => {
  const table = await headOn(8, 20);
  const withoutTree = triedAt(table, "width=20:iterations=8000:rounds=1:expandAfter=1000000");
  expect(triedAt(table, "width=20:iterations=8000:rounds=1:trust=1")).toEqual(withoutTree);
  expect(triedAt(table, "width=20:iterations=8000:rounds=1:trust=0")).not.toEqual(withoutTree);
});

test("a ruleset's defaults give way to what the user's options imply", () => {
  const ruleset = { search: { rounds: 2, rerolls: 4, trust: 0.5 } };
  expect(parseBot("mcts:depth=50", ruleset)).toMatchObject({ rounds: 0, rerolls: 4 });
  expect(parseBot("mcts:depth=50:rounds=3", ruleset)).toMatchObject({ rounds: 3 });
  expect(parseBot("mcts:rollout=random", ruleset)).toMatchObject({ rounds: 2, rerolls: 0, trust: 0 });
  for (const option of ["trust=1.5", "trust=much", "rerolls=101", "rounds=-1"])
    expect(refusalOf(() => parseBot(`mcts:${option}`)).code).toBe("BAD_INPUT");
});
