import { describe, expect, test } from "vitest";
import { UMPIRE } from "../../src/engine/machine.js";
import { eagles } from "../../src/rulesets/eagles/ruleset.js";
import { checkedTable } from "../support/tables.js";
import { Battle, field, fire, foot, hold, horse, march, objective, range } from "./support.js";

const BLUE = [foot("a", 0, 1, "N")];
const RED = [foot("b", 0, -6, "S")];
const holders = (battle) => battle.view.objectives.map(({ heldBy }) => heldBy);

describe("AIG-H12: taking and holding", () => {
  test("a unit takes an objective at the end of the round, and its side keeps it when it leaves", async () => {
    const battle = await Battle.between(BLUE, RED, { objectives: [objective(0, 0, 30, "red")] });
    battle.play(march("a", 0, 0));
    expect(holders(battle)).toEqual(["red"]);
    battle.finishRound();
    expect(battle.last("ObjectiveTaken")).toMatchObject({
      type: "EaglesObjectiveTaken",
      objective: { id: "mill", q: 0, r: 0, points: 30, heldBy: "blue" },
      unit: "a",
      formerHolder: "red",
    });
    battle.finishRound();
    battle.play(march("a", 0, -1));
    battle.finishRound();
    expect(battle.view.sides.map(({ pointsHeld }) => pointsHeld)).toEqual([30, 0]);
    expect(battle.events.filter(({ type }) => type === "EaglesObjectiveTaken")).toHaveLength(1);
  });

  test("riding over it or standing beside it takes nothing, and nor does a general", async () => {
    const blue = [horse("a", 0, 1, "N"), { id: "g", charisma: 1, with: "a" }];
    const battle = await Battle.between(blue, RED, { objectives: [objective(0, 0, 30)] });
    battle.play(march("a", 0, -1));
    battle.finishRound();
    expect(holders(battle)).toEqual([null]);
  });

  test.each([
    ["rallies in disorder takes the one where it halts", 5, "DISORDERED", 3, [null, "blue", null]],
    ["runs on takes none", 1, "ROUTED", 5, [null, null, null]],
  ])("a routed unit that %s", async (_, rallyDie, status, r, expected) => {
    const battle = await Battle.between(BLUE, [foot("b", 0, 0, "S")], {
      objectives: [1, 3, 5].map((row) => ({ ...objective(0, row, 10), id: `row-${row}` })),
      rules: { moraleTarget: 2, initiative: "second" },
    });
    // The volley takes 3 figures. A morale of 0 fails by 2, so the unit runs 2 hexes, and the round ends.
    battle.play(fire("b", "a"), [5, 1, rallyDie]);
    expect(battle.unit("a")).toMatchObject({ status, pose: { q: 0, r } });
    expect(holders(battle)).toEqual(expected);
  });

  test("a unit that has left the field takes nothing", async () => {
    const battle = await Battle.between([...BLUE, foot("c", 5, 1, "N")], [foot("b", 0, 0, "S")], {
      objectives: [objective(0, 1, 10)],
      rules: { moraleTarget: 4, initiative: "second" },
    });
    battle.play(fire("b", "a"), [5, 1]);
    battle.finishRound();
    expect([battle.unit("a").status, holders(battle)]).toEqual(["FLED", [null]]);
  });
});

describe("AIG-H12: the result", () => {
  test.each([
    [49, null, "INDECISIVE"],
    [50, "red", "MINOR_VICTORY"],
    [100, "red", "VICTORY"],
    [151, "red", "MAJOR_VICTORY"],
    [600, "red", "MAJOR_VICTORY"],
  ])(
    "%i points of a budget of 1000 count at the turn limit, and break nobody",
    async (points, winner, ending) => {
      const battle = await Battle.between(BLUE, RED, {
        turnLimit: 2,
        objectives: [objective(3, 0, points, "red")],
      });
      battle.finishRound();
      expect(battle.result).toBeNull();
      battle.finishRound();
      expect(battle.result).toMatchObject({ winner, ending });
      expect(battle.view.sides.map(({ pointsLost }) => pointsLost)).toEqual([0, 0]);
    },
  );

  test("they add to the enemy's losses, as a share of its budget, even if taken in the last round", async () => {
    const scenario = field(BLUE, [foot("b", 0, 0, "S")], {
      turnLimit: 1,
      objectives: [objective(0, 1, 14, "red"), { ...objective(3, 0, 10, "red"), id: "farm" }],
    });
    scenario.sides[0].budget = 200;
    scenario.sides[1].budget = 100;
    const battle = new Battle(await checkedTable(scenario));
    battle.play(fire("a", "b"), [5, 1]);
    battle.play(hold("b"));
    // Red has lost 3 figures at 2 points and the mill, 20 of 100. Blue lacks the farm, 10 of 200.
    expect(battle.last("BattleEnded").standing).toEqual({
      winner: "blue",
      margin: "VICTORY",
      gapPercent: 15,
    });
  });

  test.each([0, 1])("losses alone decide once side %i has broken", async (loser) => {
    const [units, sides] = [
      ["a", "b"],
      ["blue", "red"],
    ];
    const battle = await Battle.between(BLUE, [foot("b", 0, 0, "S")], {
      budget: 100,
      rules: { breakPoint: 6, initiative: loser ? "first" : "second" },
      objectives: [objective(3, 0, 40, sides[loser])],
    });
    expect(battle.view.standing).toMatchObject({ winner: sides[loser], gapPercent: 40 });
    battle.play(fire(units[1 - loser], units[loser]), [5, 1]);
    expect(battle.view.standing).toMatchObject({ winner: sides[1 - loser], gapPercent: 6 });
    expect(battle.result).toMatchObject({ winner: sides[1 - loser], ending: "MINOR_VICTORY" });
  });
});

describe("what shows of objectives", () => {
  const objectives = [objective(0, 0, 30, "red"), { ...objective(2, -3, 50), id: "<farm>" }];

  test("the event has words in English and French", async () => {
    const battle = await Battle.between([...BLUE, foot("c", 2, -3, "N")], RED, { objectives });
    battle.play(march("a", 0, 0));
    battle.finishRound();
    const taken = battle.events.filter(({ type }) => type === "EaglesObjectiveTaken");
    expect(taken.map(eagles.wording.en.describeEvent)).toEqual([
      "a takes the objective mill at (0, 0) from red: 30 points for blue.",
      "c takes the objective <farm> at (2, -3): 50 points for blue.",
    ]);
    expect(taken.map(eagles.wording.fr.describeEvent)).toEqual([
      "a prend l'objectif mill en (0, 0), que tenait red : 30 points pour blue.",
      "c prend l'objectif <farm> en (2, -3) : 50 points pour blue.",
    ]);
  });

  test("the observation ends with them, as each side sees them", async () => {
    const { table } = await Battle.between(BLUE, RED, { objectives });
    const tail = (seat) => [...table.observe(table.opening, seat).slice(151 + 2 * 36)];
    expect(tail(0)).toEqual([0, -1 / 8, 0.03, 0, 1, 2 / 8, -4 / 8, 0.05, 0, 0].map(Math.fround));
    expect(tail(1)).toEqual([0, 6 / 8, 0.03, 1, 0, 2 / 8, 3 / 8, 0.05, 0, 0].map(Math.fround));
    expect(eagles.observationLayout(table.scenario).at(-1)).toMatchObject({ name: "objectives", size: 10 });
  });

  test("the picture gives each one's points and holder", async () => {
    const { table } = await Battle.between(BLUE, RED, { objectives });
    const picture = table.draw(table.opening, UMPIRE);
    for (const text of ["mill: 30 points, held by red", ">mill: 30, red<", "&#60;farm&#62;: 50, not held"])
      expect(picture).toContain(text);
  });

  test("the fingerprint tells one holder from another", async () => {
    const fingerprint = async (heldBy) => {
      const { table } = await Battle.between(BLUE, RED, { objectives: [objective(0, 0, 30, heldBy)] });
      return table.fingerprint(table.opening);
    };
    expect(new Set(await Promise.all(["blue", "red", undefined].map(fingerprint))).size).toBe(3);
  });
});

const inRow = (length) => range(1, length).map((q) => ({ ...objective(q - 4, 0, q, "red"), id: `o${q}` }));

test("a scenario may have 8 objectives", async () => {
  const battle = await Battle.between(BLUE, RED, { objectives: inRow(8) });
  expect(battle.view.sides.map(({ pointsHeld }) => pointsHeld)).toEqual([0, 36]);
});

test.each([
  [[objective(0, 9, 10)], "q and r put it at (0, 9), which is off the board"],
  [[objective(2, 2, 10)], "q and r put it at (2, 2), which is WATER"],
  [[objective(0, 0, 10), { ...objective(0, 0, 10), id: "farm" }], '"mill" is already at (0, 0)'],
  [[objective(0, 0, 10), objective(1, 0, 10)], '"mill" is used twice'],
  [[objective(0, 0, 10, "green")], 'must be one of blue, red, not "green"'],
  [[objective(0, 0, 0)], "at least 1"],
  [inRow(9), "at most 8"],
])("faulty objectives %# are refused with their cause", async (objectives, cause) => {
  const scenario = field(BLUE, RED, { objectives, terrain: { WATER: [[2, 2]] } });
  await expect(checkedTable(scenario)).rejects.toThrow(cause);
});
