import { expect, test } from "vitest";
import { parseFor } from "../../src/catalogue/parse.js";
import { rulesetOf } from "../../src/catalogue/versions.js";
import { OBSERVATIONS } from "../../src/conformance/observations.js";
import { recordedGame } from "../../src/conformance/subject.js";
import { Table } from "../../src/sdk/table.js";
import { Campaign, foot, scenarioOf } from "../campaign/support.js";
import { refusalOf } from "../support/tables.js";
import { seenBy, tablesOf } from "./support.js";

const towns = {
  A: { at: [0, 0], owner: "blue", points: 5 },
  B: [12, 0],
  C: [24, 0],
  D: { at: [36, 0], owner: "red", points: 10 },
};
const f32 = Math.fround;
const actionsOf = ({ table, position }, id) =>
  table
    .legalMoves(position, 0)
    .filter(({ move }) => move.formations?.includes(id))
    .map(({ action }) => action);

test.each(["flat", "entities"])(
  "%s: a commander sees his orders, the score, towns and roads",
  async (encoding) => {
    const game = await Campaign.of({ towns, red: [foot("Foe", "D")] });
    expect(seenBy(game, 0, encoding).commands[0]).toMatchObject({ ordered: 0, mayOrder: 1, toMarch: 0 });
    const seen = seenBy(game.march("Foot", "C"), 0, encoding);
    expect(seen.commands[0]).toMatchObject({ ordered: 1, mayOrder: 0, toMarch: 1, goalEast: f32(0.24) });
    expect(seen.commander[0]).toMatchObject({
      myPoints: f32(5 / 50),
      enemyPoints: f32(10 / 50),
      ordersGiven: 1 / 8,
    });
    expect(seen.towns[2].friendsSent).toBe(f32(0.4));
    expect(seen.towns[3]).toMatchObject({ points: 1, holder: -1, east: f32(0.36), enemyAtHand: 0 });
    expect(seen.roads[1]).toMatchObject({
      from: 1 / 256,
      to: 2 / 256,
      length: f32(12 / 30),
      toEast: f32(0.24),
    });

    const truth = tablesOf(game.table, game.table.trueState(game.position, 0, encoding), encoding);
    expect(seen.formations[1]).toBe(null);
    expect(truth.formations[1]).toMatchObject({ side: -1, infantry: f32(0.4), east: f32(0.36), news: 1 });
    expect(truth.towns[3].enemyAtHand).toBe(f32(0.4));
  },
);

test("a command's row says what each option would aim at", async () => {
  const game = await Campaign.of({ towns, blue: [foot("Foot", "B")], red: [foot("Foe", "D")] });
  expect(seenBy(game.march("Foot", "C")).commands[0]).toMatchObject({
    atRoad1Points: 0.5,
    atRoad1TowardsGoal: -1,
    atRoad2IsGoal: 1,
    atRoad3Exists: 0,
    atObjective1Distance: f32(24 / 30),
    atObjective1Holder: -1,
    atObjective2Exists: 0,
  });
});

/** Blue's first formation is handed to his colleague. */
async function afterTransfer(count) {
  const formations = Array.from({ length: count }, (_, n) =>
    foot(`F${n}`, "A", { infantry: 1000 * (n + 1) }),
  );
  const before = await Campaign.of({
    blue: [
      { id: "Chief", rank: "army", formations },
      { id: "Corps", formations: [foot("Guard", "A")] },
    ],
  });
  const after = before.fork().order({ kind: "TRANSFER", formations: ["F0"], commander: "Corps" });
  return { before, after: after.run(6) };
}

test("when a formation leaves, the others keep their actions and their rows", async () => {
  const { before, after } = await afterTransfer(3);
  const rowsOf = (game, id) => [...new Set(actionsOf(game, id).map((action) => (action >> 5) - 1))];
  expect(["F0", "F1", "F2"].map((id) => rowsOf(before, id))).toEqual([[0], [1], [2]]);
  expect(["F0", "F1", "F2"].map((id) => rowsOf(after, id))).toEqual([[], [1], [2]]);
  const men = (seat) =>
    seenBy(after, seat, "flat").commands.map((row) => row && Math.round(10 * row.infantry));
  expect([men(0).slice(0, 4), men(1).slice(0, 3)]).toEqual([
    [null, 2, 3, null],
    [4, 1, null],
  ]);
  expect(refusalOf(() => after.table.preview(after.position, 0, { action: 32 })).code).toBe("ILLEGAL_MOVE");
});

test("a sixteenth formation takes the first row to fall free", async () => {
  const { before, after } = await afterTransfer(16);
  expect([actionsOf(before, "F15")[0], actionsOf(after, "F15")[0], actionsOf(after, "F14")[0]]).toEqual([
    undefined,
    32,
    480,
  ]);
});

test("the first rules have no entities, and the conformance suite finds that they leave out his orders", async () => {
  const old = await rulesetOf("campaign", 1);
  const { scenario } = parseFor(old, JSON.stringify(scenarioOf({ calm: false, days: 1 })));
  const table = await Table.open(old, scenario);
  expect(refusalOf(() => table.observationSpec("entities")).message).toMatch(/version 1 .* has no entities/);
  const subject = { table, sample: () => recordedGame(table, 0).slice(0, 1), once: (make) => make(subject) };
  const check =
    OBSERVATIONS["positions in which a seat's actions or their effects differ have different observations"];
  expect(() => check(subject)).toThrow(/the same flat observation, and different legal actions/);
});
