import { expect, test } from "vitest";
import { UMPIRE } from "../../src/engine/machine.js";
import { eagles } from "../../src/rulesets/eagles/ruleset.js";
import { checkedTable, recordedGame } from "../support/tables.js";
import { Battle, field, foot, guns, horse, range } from "./support.js";

const RED = [foot("b", 0, -4, "S")];
const blue = foot("a", 0, 4, "N");

test.each([
  [[foot("a", 0, 9, "N")], {}, "off the board"],
  [[blue], { terrain: { WATER: [[0, 4]] } }, "which is WATER"],
  [[blue], { terrain: { HILL: [[1, 1]], WOOD: [[1, 1]] } }, "already HILL"],
  [[blue, foot("c", 0, 4, "N")], {}, "is already at (0, 4)"],
  [[horse("a", 0, 4, "N", { formation: "SQUARE" })], {}, "for CAVALRY, not SQUARE"],
  [[{ ...blue, companies: [{ figures: 3 }] }], {}, "they have 3 figures, and the unit has 18"],
  [[{ ...blue, sections: 1 }], {}, "only ARTILLERY"],
  [[guns("a", 0, 4, "N", { sections: 7 })], {}, "at most 6"],
  [[blue, { id: "g", charisma: 1, with: "b" }], {}, 'is not a unit of "blue"'],
  [[{ ...blue, cost: 3 }], { budget: 53 }, "at least 54"],
  [[blue], { board: { radius: 31 } }, "radius of at most 30"],
])("faulty scenario %# is refused with its cause", async (pieces, more, cause) => {
  await expect(checkedTable(field(pieces, RED, more))).rejects.toThrow(cause);
});

test.each([{ radius: 30 }, { width: 40, height: 40 }])(
  "full armies fight on the largest board, %j",
  async (board) => {
    const army = (side, r, facing) =>
      range(0, 31).map((place) =>
        [foot, horse, guns][place % 3](`${side}${place}`, place - 16, r, facing, { figures: 48 }),
      );
    const table = await checkedTable(
      field(army("a", 2, "N"), army("b", -1, "S"), { board, budget: null, turnLimit: 1 }),
    );
    const { position } = recordedGame(table, 0, ["greedy", "greedy"]).at(-1);
    expect(table.result(position)).not.toBeNull();
    expect(table.view(position, UMPIRE).sides.every(({ pointsLost }) => pointsLost > 0)).toBe(true);
  },
);

test("every house rule is marked as ours", () => {
  const house = Object.values(eagles.parameters).filter(({ rule }) => rule.startsWith("AIG-H"));
  expect(house.length).toBeGreaterThan(50);
  for (const { description } of house) expect(description).toMatch(/^House rule: /);
  expect(eagles.credit).toMatch(/Hautefort.*Petit.*Asgard.*house rules, not theirs/);
});

test("French says all that English does, for every kind of event in whole games", async () => {
  const table = await checkedTable("eagles/rearguard");
  const { en, fr } = eagles.wording;
  const moves = [0, 1].flatMap((game) => recordedGame(table, game, ["greedy", game ? "greedy" : "random"]));
  const events = moves.flatMap((move) => move.events.map(({ event }) => event));
  const previews = moves.map(({ before, seat, action }) => table.preview(before, seat, { action }));
  expect(new Set(events.map(({ type }) => type)).size).toBe(10);
  const numbers = (text) => text.match(/\d+/g)?.sort();
  for (const [english, french] of [
    ...events.map((event) => [en.describeEvent(event), fr.describeEvent(event)]),
    ...previews.map((move) => [en.describeMove(move), fr.describeMove(move)]),
  ]) {
    expect(french).not.toMatch(/undefined|null|\b(the|to|and|is)\b/);
    expect(numbers(french)).toEqual(numbers(english));
  }
});

test("the picture has a legend and a scale, and keeps names as text", async () => {
  const { table } = await Battle.between([foot("<b>&", 0, 4, "N")], RED, { terrain: { WOOD: [[1, 1]] } });
  const picture = table.draw(table.opening, UMPIRE);
  for (const text of ["&#60;b&#62;&#38;", "blue: lost 0 of 1000", ">wood<", "muskets 2 hexes, guns 6"])
    expect(picture).toContain(text);
  expect(picture).not.toContain("<b>");
});
