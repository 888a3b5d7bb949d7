import { expect, test } from "vitest";
import { attack, battle, blue, ending, FIELD, facing, red, riders, tactic, tolls } from "./battle-support.js";
import { at } from "./support.js";

const NO_PURSUIT = { pursuitHours: 0, pursuitByCavalry: 0, pursuitByNumbers: 0 };
const BRITTLE = { moralePercent: 10 };
const pursuits = (game) => game.incidents("PURSUIT").map(({ men }) => men);

/** Red loses 100 men, then gets clean away. */
async function won(options = {}, kind = "REST") {
  return tactic(attack(await facing(options), kind).run(1), "Defender", "DISENGAGE").run(1);
}

/** Red is told to stand, and routs at eight. */
async function routed({ rules = {}, ...options } = {}) {
  const game = await battle({ red: [red(BRITTLE)], ...options, rules: { giveUpMorale: 0, ...rules } });
  return tactic(tactic(game, "Attacker", "ATTACK", { target: "Defender" }), "Defender", "DEFEND").run(1);
}

test("CAM-A18, CAM-C6, CAM-C16, CAM-B9: at morale 0 the whole formation routs at once, and leaves its guns", async () => {
  const defender = red({ infantry: 8000, moralePercent: 5, park: true, artillery: "wellEquipped" });
  const game = await routed({ red: [defender] });
  expect(game.formation("Defender")).toMatchObject({
    state: "ROUTED",
    morale: 0,
    park: false,
    artillery: "UNDER_EQUIPPED",
  });
  expect(game.run(1).where("Defender")[0]).toBeGreaterThan(3);
  expect((await routed({ red: [red({ moralePercent: 11 })] })).formation("Defender").state).toBe(
    "BATTLE_ORDER",
  );
});

test("CAM-A20: a rout shakes its neighbours, and spreads from one to the next", async () => {
  // Weak stands 2.4 km to one side of the defender, and Steady as far to the other.
  const after = async (rules) => {
    const game = await routed({
      red: [red({ moralePercent: 12 }, "Weak"), red({}, "Steady"), red(BRITTLE)],
      rules,
    });
    return ["Weak", "Steady"].map((id) => game.formation(id).morale);
  };
  expect(await after({ routShock: 11, routRadius: 3000 })).toEqual([1, 89]);
  expect(await after({ routShock: 12, routRadius: 5000 })).toEqual([0, 76]);
  expect(await after({ routShock: 12, routRadius: 3000 })).toEqual([0, 88]);
  expect(await after({ routShock: 12, routRadius: 2000 })).toEqual([12, 100]);
});

test("CAM-A20: a neighbour twice its size is shaken half as much", async () => {
  const game = await routed({
    red: [red({ infantry: 8000 }, "Large"), red(BRITTLE)],
    rules: { routShock: 12, routRadius: 3000 },
  });
  expect(game.formation("Large").morale).toBe(94);
});

test("CAM-A19, CAM-B9: a routed formation that is attacked may disintegrate, unless a friend supports it", async () => {
  const rules = { disintegration: 100 };
  const alone = await routed({ rules });
  expect(alone.formation("Defender")).toMatchObject({ destroyed: true, infantry: 0 });
  expect(alone.formation("Attacker").prisonersHeld).toBeGreaterThan(3800);
  const game = await battle({
    rules: { ...rules, giveUpMorale: 0, routRadius: 3000 },
    red: [red({}, "Friend"), red(BRITTLE)],
  });
  tactic(game, "Defender", "DEFEND").order({ kind: "WITHDRAW", formations: ["Friend"] }, "Red");
  const helped = game.run(1);
  expect(pursuits(helped)).toHaveLength(1);
  expect(helped.formation("Defender").destroyed).toBe(false);
});

test("CAM-B9: a routed formation loses routedLosses times as many to pursuit, mostly prisoners", async () => {
  const game = await routed({ rules: { pursuitByNumbers: 10, routedLosses: 400, pursuitPrisoners: 75 } });
  expect(pursuits(game)).toEqual([4 * 39]);
  expect(game.formation("Defender")).toMatchObject({ captured: 117, dead: 39 });
});

test("CAM-B9, CAM-C25: a rout is struck before it leaves the field, and riders catch it up afterwards", async () => {
  const rules = { pursuitByNumbers: 10, pursuitByCavalry: 0, routedLosses: 100, pursuitHours: 1 };
  const tollsWith = async (cavalry) => {
    const game = await routed({ start: at("07:15"), blue: [blue({ cavalry })], rules });
    return pursuits(game.run(3));
  };
  // It routs at half past eight, and has an hour's start when the battle ends.
  expect(await tollsWith(0)).toEqual([39]);
  expect(await tollsWith(1000)).toEqual([49, 10]);
});

test("CAM-C26: friends who still stand in the battle cover a rout", async () => {
  const game = await routed({ red: [red({}, "Friend"), red(BRITTLE)] });
  expect([game.formation("Defender").state, pursuits(game)]).toEqual(["ROUTED", []]);
});

test.each([
  [25, "16:00 blue"],
  [65, "12:00 blue"],
])(
  "CAM-A38, CAM-C7: with giveUpMorale %i, a general who loses 10 points a round is gone at %s",
  async (giveUpMorale, end) => {
    const game = tactic(await battle({ rules: { giveUpMorale } }), "Attacker", "ATTACK");
    expect(ending(game.run(9))).toEqual([end]);
  },
);

test("CAM-C22: night ends the battle, and cuts its last round short", async () => {
  const game = (await battle({ start: at("10:15"), rules: { dusk: 12 } })).run(2);
  expect(tolls(game)).toEqual([
    [100, 100],
    [49, 49],
  ]);
  expect(ending(game)).toEqual(["12:00 null"]);
  expect(game.truth.formations.map(({ retreating }) => retreating)).toEqual([false, false]);
});

test("CAM-C22: at nightfall a side under half its morale leaves the field to a steadier one", async () => {
  const game = await battle({ start: at("10:45"), red: [red({ moralePercent: 55 })], rules: { dusk: 12 } });
  expect(ending(game.run(1))).toEqual(["12:00 blue"]);
});

test("CAM-C22: a battle dies down after lullRounds with no blow struck", async () => {
  const game = tactic(await battle({ rules: { lullRounds: 2 } }), "Attacker", "DEFEND");
  expect(ending(game.run(3))).toEqual(["09:00 null"]);
});

test("CAM-C23: a battle ends after one whole round of general retreat, by order or in rout", async () => {
  expect(ending(await won())).toEqual(["09:00 blue"]);
  expect(ending(await won({ red: [red(), red({}, "Friend")] }))).toEqual([]);
  const game = await routed();
  expect(ending(game)).toEqual([]);
  expect(ending(game.run(1))).toEqual(["09:00 blue"]);
});

test("CAM-C24: the beaten side makes for a town retreatDistance away, and is pursued for pursuitHours", async () => {
  const towns = { ...FIELD, Farther: [40, 0] };
  const goal = async (retreatDistance) =>
    (await won({ towns, rules: { retreatDistance } })).formation("Defender").order.town;
  expect([await goal(10_000), await goal(30_000)]).toEqual(["East", "Farther"]);
  const hours = async (pursuitHours, kind) =>
    pursuits((await won({ rules: { pursuitHours } }, kind)).run(5)).length;
  expect([await hours(0), await hours(1), await hours(3), await hours(3, "STAND")]).toEqual([0, 2, 4, 0]);
});

test("CAM-C24: a retreat shuns a road that the enemy holds, if its general can know of it", async () => {
  const goal = async (east, more) => {
    const towns = { ...FIELD, East: [east, 0], Beyond: [30, 0], North: [1.2, 15] };
    const block = blue({ town: "East", detachment: true }, "Block");
    const game = await won({
      towns,
      roads: ["West A B East Beyond", "B North"],
      blue: [blue(), ...(more ? [block] : [])],
    });
    return game.formation("Defender").order.town;
  };
  // Infantry sees 1 km, and hears what is within the 5 km of a battlefield.
  expect([await goal(6, false), await goal(6, true), await goal(11, true)]).toEqual([
    "Beyond",
    "North",
    "East",
  ]);
});

test("CAM-C24: a retreat that finds the enemy across its road leaves it, and does not pass him", async () => {
  const game = await facing({
    blue: [blue(), blue({ town: "East" }, "Block")],
    rules: { retreatDistance: 30_000 },
  });
  game
    .run(0.25)
    .order({ kind: "WITHDRAW", formations: ["Defender"], town: "East" }, "Red")
    .run(10);
  expect(game.formation("Defender").order.town).not.toBe("East");
  expect(game.where("Defender")[0]).toBeLessThan(20);
});

test("CAM-C24: an army that retreats before any battle can be pursued", async () => {
  const game = (await facing({ blue: [blue(riders("light", 1000))] })).run(0.25);
  game.order({ kind: "PURSUE", formations: ["Attacker"], target: "Defender", onContact: "HOLD" });
  game.order({ kind: "WITHDRAW", formations: ["Defender"] }, "Red").run(4);
  expect(game.incidents("BATTLE_BEGAN")).toEqual([]);
  expect(pursuits(game).length).toBeGreaterThan(0);
});

test.each([
  ["1,000 riders to none", "light", 0, 50 + 50],
  ["Cossacks (CAM-A42)", "cossack", 0, 50 + 50],
  ["heavy cavalry (CAM-A45)", "heavy", 0, 50 + 50],
  ["1,000 riders to 600", "light", 600, 20 + 50],
  ["1,000 riders to 2,000", "light", 2000, 50],
])("CAM-C25: an hour's pursuit by 5,000 men with %s", async (_, cavalryClass, cavalry, men) => {
  const game = await won({
    blue: [blue({ cavalry: 1000, cavalryClass })],
    red: [red({ cavalry })],
    rules: { lethality: 0, pursuitByCavalry: 50, pursuitByNumbers: 10 },
  });
  expect(pursuits(game)).toEqual([men]);
  expect(game.formation("Defender").morale).toBeCloseTo(100 - (400 * men) / (4000 + cavalry), 2);
});

test("CAM-C25: a pursuer further off than pursuitDistance takes nobody", async () => {
  const towns = { ...FIELD, B: [1.6, 0] };
  expect(pursuits(await won({ towns, rules: { pursuitDistance: 900 } }))).toHaveLength(1);
  expect(pursuits(await won({ towns, rules: { pursuitDistance: 800 } }))).toHaveLength(0);
});

test("CAM-C26: a rearguard in battle order makes the pursuer stop and deploy, and the rest get away", async () => {
  const towns = { West: FIELD.West, A: FIELD.A, B: FIELD.B, Gap: [7, 0], East: FIELD.East };
  const game = await won({
    towns,
    red: [red(), red({ town: "Gap" }, "Rearguard")],
    rules: { pursuitHours: 8 },
  });
  game.runUntil(() => game.formation("Attacker").state !== "MARCHING");
  const before = pursuits(game).length;
  expect(game.run(2).formation("Attacker").state).toBe("BATTLE_ORDER");
  expect(game.where("Attacker")[0]).toBeLessThan(7);
  expect(game.where("Defender")[0]).toBeGreaterThan(11);
  expect(pursuits(game)).toHaveLength(before);
});

test("CAM-A55: a pursued formation may lose its park, then its own guns", async () => {
  const game = await won({ red: [red({ park: true })], rules: { gunLoss: 100 } });
  expect(game.formation("Defender")).toMatchObject({ park: false, artillery: "NORMAL" });
  expect(game.run(1).formation("Defender").artillery).toBe("UNDER_EQUIPPED");
});

test("CAM-C27, CAM-C28, CAM-C29: the dead, the wounded who rejoin, those in hospital and those taken", async () => {
  const shares = {
    deadShare: 25,
    lightShare: 80,
    victorRecovery: 60,
    loserRecovery: 20,
    loserEvacuation: 75,
  };
  const game = await won({ rules: { ...NO_PURSUIT, ...shares } });
  // Of 100 casualties a side, 25 are dead, 15 badly wounded and 60 lightly.
  expect(game.truth.formations).toMatchObject([
    { dead: 25, infantry: 3900 + 36, wounded: 15 + 24, hospital: "A", captured: 0, prisonersHeld: 27 },
    { dead: 25, infantry: 3900 + 12, wounded: 36, hospital: "East", captured: 15 + 12, prisonersHeld: 0 },
  ]);
});

test("CAM-C30: the victor may seize guns, also those that a rout left behind", async () => {
  const guns = (game) => game.truth.formations.map(({ artillery }) => artillery);
  const rules = { spoilsChance: 100 };
  expect(guns(await won())).toEqual(["NORMAL", "NORMAL"]);
  expect(guns(tactic(await battle({ rules }), "Defender", "DISENGAGE").run(1))).toEqual(["NORMAL", "NORMAL"]);
  expect(guns(await won({ rules }))).toEqual(["WELL_EQUIPPED", "UNDER_EQUIPPED"]);
  expect(guns((await routed({ rules })).run(1))).toEqual(["WELL_EQUIPPED", "UNDER_EQUIPPED"]);
});

test("CAM-C31: the side that holds the field regains victorMorale of what it lost", async () => {
  const game = await won({ rules: { ...NO_PURSUIT, victorMorale: 70 } });
  expect(game.truth.formations.map(({ morale }) => morale)).toEqual([97, 90]);
});

test("CAM-C32, CAM-C33: with 20,000 men a side a battle is major and earns points, if it came to blows", async () => {
  const options = (cavalry) => ({
    blue: [blue({ infantry: 30_000 })],
    red: [red({ infantry: 19_000, cavalry })],
    victory: { majorBattle: 7, thousandLosses: 0 },
  });
  const score = (game) => game.truth.sides.map(({ points, majorVictories }) => [points, majorVictories]);
  expect(score(await won(options(1000)))).toEqual([
    [7, 1],
    [0, 0],
  ]);
  expect(score(await won(options(999)))[0]).toEqual([0, 0]);
  const declined = tactic(await battle(options(1000)), "Defender", "DISENGAGE").run(1);
  expect([ending(declined), score(declined)[0]]).toEqual([["08:00 blue"], [0, 0]]);
});
