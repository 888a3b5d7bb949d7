import { expect, test } from "vitest";
import {
  attack,
  battle,
  blue,
  ending,
  FIELD,
  facing,
  front,
  red,
  riders,
  tactic,
  tolls,
} from "./battle-support.js";
import { at, box, foot } from "./support.js";

const begins = async (options) => (await battle(options)).truth.battles.length === 1;
const sizes = (game, id) =>
  game.formation(id).units.map(({ men, cavalry }) => `${men}${cavalry ? " horse" : ""}`);

test("CAM-C1, CAM-A35: a battle needs contact, measured between the grounds that the two cover", async () => {
  // 4,000 men cover 0.4 km², a circle of radius 356 m, so 1,200 m leave a gap of 488.
  expect(await begins({ rules: { contactDistance: 490 } })).toBe(true);
  expect(await begins({ rules: { contactDistance: 480 } })).toBe(false);
});

test("CAM-A35: wagons take no room in battle", async () => {
  const game = await facing({ nations: ["french", "russian"] });
  expect(game.formation("Defender").areaKm2).toBe(0.7);
  expect(attack(game).formation("Defender").areaKm2).toBe(0.4);
});

test("CAM-C1: one side in battle order is enough, a detachment fights only if attacked, and nobody attacks by night", async () => {
  expect(await begins({ red: [red({ deployed: false })] })).toBe(true);
  expect(await begins({ blue: [blue({ deployed: false })] })).toBe(false);
  expect(await begins({ blue: [blue({ detachment: true })] })).toBe(false);
  expect(await begins({ red: [red({ detachment: true })] })).toBe(true);
  expect(await begins({ rules: { dawn: 8 } })).toBe(false);
});

test("CAM-C1: formations within fieldRadius join, and deploy where they stand", async () => {
  const towns = { ...FIELD, North: [1.2, 4] };
  const options = {
    towns,
    roads: ["West A B East", "B North"],
    red: [red(), red({ town: "North" }, "Near")],
  };
  const game = await battle(options);
  expect(game.spot(game.formation("Near").units[0].point)).toEqual([1.2, 4]);
  expect((await battle({ ...options, rules: { fieldRadius: 4000 } })).formation("Near").inBattle).toBe(false);
});

test.each([
  [2, "12:00"],
  [4, "14:00"],
])("CAM-C1: after a lull, respiteHours %i put the next battle at %s", async (respiteHours, time) => {
  const game = tactic(await battle({ rules: { respiteHours } }), "Attacker", "DEFEND").run(7);
  expect(ending(game)).toEqual(["10:00 null"]);
  expect(game.incidents("BATTLE_BEGAN")[1].time).toBe(at(time));
});

test("CAM-C2: the field has more sectors as the armies grow, and one in the mountains", async () => {
  const sectors = async (options) => (await battle(options)).truth.battles[0].sectors;
  const large = { blue: [blue({ infantry: 30_000 })], red: [red({ infantry: 30_000 })] };
  expect(await sectors({})).toBe(1);
  expect(await sectors(large)).toBe(3);
  expect(await sectors({ ...large, rules: { menPerSector: 1000 } })).toBe(5);
  expect(await sectors({ ...large, map: { terrain: [box("mountain", [-9, -9], [9, 9])] } })).toBe(1);
});

test("CAM-C3: a round lasts an hour unless roundMinutes says otherwise, with losses in proportion", async () => {
  expect(tolls((await battle()).run(1.75))).toEqual([[100, 100]]);
  expect(tolls((await battle({ rules: { roundMinutes: 120 } })).run(2))).toEqual([[200, 200]]);
  expect(tolls((await battle({ rules: { roundMinutes: 30 } })).run(0.5))).toEqual([[50, 50]]);
});

test("CAM-C4, CAM-C5, worked example 1: 8,000 foot and 1,000 horse make two units of 4,000 and one of 1,000", async () => {
  const game = await battle({ blue: [blue({ infantry: 8000, cavalry: 1000 })] });
  expect(sizes(game, "Attacker")).toEqual(["4000", "4000", "1000 horse"]);
});

test("CAM-A2, CAM-C5: one unit for each 5,000 men or part of it, evenly shared", async () => {
  const game = await battle({
    blue: [blue({ infantry: 5000 }), blue({ infantry: 5001 }, "Odd")],
    red: [red({ infantry: 35_000, cavalry: 10 }), red(riders("heavy", 6000), "Horse")],
  });
  expect(sizes(game, "Attacker")).toEqual(["5000"]);
  expect(sizes(game, "Odd")).toEqual(["2500", "2501"]);
  expect(sizes(game, "Defender")).toEqual([...Array(7).fill("5000"), "10 horse"]);
  expect(sizes(game, "Horse")).toEqual(["3000 horse", "3000 horse"]);
});

test("CAM-C6, CAM-C7, CAM-C9: each unit has one order, a player's or else its general's", async () => {
  const game = await battle({ blue: [blue({ infantry: 20_000 })] });
  tactic(game, "Attacker", "MOVE", { unit: 2, point: game.point([-9, 0]) });
  tactic(game, "Attacker", "DEFEND", { unit: 3 });
  tactic(game, "Attacker", "DISENGAGE", { unit: 4 });
  const orders = () =>
    game
      .run(1)
      .formation("Attacker")
      .units.map((unit) => `${unit.tactic} ${unit.underOrders}`);
  expect(orders()).toEqual(["ATTACK false", "MOVE true", "DEFEND true", "DISENGAGE true"]);
  tactic(game, "Attacker", "INITIATIVE", { unit: 3 });
  expect(orders()[2]).toBe("ATTACK false");
});

test.each([
  [0, 1],
  [1, 2],
  [3, 4],
])("CAM-C8: with tacticalDelay %i, an order first acts in round %i", async (tacticalDelay, round) => {
  const game = await battle({ rules: { tacticalDelay } });
  // Repeating it must not put it off.
  for (let hour = 0; hour < round; hour++) tactic(game, "Attacker", "DEFEND").run(1);
  expect(tolls(game).findIndex(([lost]) => lost === 0)).toBe(round - 1);
});

test("CAM-C8, CAM-G9: the courier's ride from the headquarters adds to the delay", async () => {
  const game = await facing({ blue: [{ id: "Blue", headquarters: "West", formations: [blue()] }] });
  attack(game).runUntil(() => game.truth.battles.length > 0);
  // 20 km at 10 km/h: two rounds are fought before it arrives.
  tactic(game, "Attacker", "DEFEND").run(3);
  expect(tolls(game).map(([lost]) => lost > 0)).toEqual([true, true, false]);
});

test.each([
  ["CAM-A37: infantry", {}, -2],
  ["CAM-A48: Cossacks", riders("cossack"), -3],
  ["CAM-A48: heavy cavalry", riders("heavy"), -3],
])("CAM-C10, %s moves at its battle speed", async (_, arm, km) => {
  const game = await battle({ blue: [blue(arm)] });
  tactic(game, "Attacker", "MOVE", { point: game.point([-9, 0]) }).run(1);
  expect(front(game, "Attacker")).toBeCloseTo(km, 1);
});

test.each([
  [4800, 120, true],
  [4700, 120, false],
  [4700, 110, true],
])(
  "CAM-C11: %i men who meet 4,000, with attackOdds %i, attack: %s",
  async (infantry, attackOdds, attacks) => {
    const game = await battle({ blue: [blue({ infantry })], rules: { attackOdds } });
    tactic(game, "Attacker", "MOVE", { point: game.point([5, 0]) }).run(1);
    expect(tolls(game)[0][1] > 0).toBe(attacks);
    expect(front(game, "Attacker")).toBeLessThan(0.5);
  },
);

test("CAM-C11: a general left to himself declines battle under withdrawOdds", async () => {
  const retreats = async (withdrawOdds) => {
    const game = await facing({ red: [red({ infantry: 10_000 })], rules: { withdrawOdds } });
    return game
      .order({ kind: "REST", formations: ["Attacker"] })
      .run(0.25)
      .formation("Attacker").retreating;
  };
  expect([await retreats(41), await retreats(40)]).toEqual([true, false]);
});

test.each([
  ["LOW", 30, 70, 1.6],
  ["NORMAL", 30, 100, 1.2],
  ["UTMOST", 50, 150, 1.2],
])(
  "CAM-C12: a %s defence with defenceIntensity %i costs each side %i men",
  async (intensity, defenceIntensity, men, km) => {
    const game = tactic(await battle({ rules: { defenceIntensity } }), "Defender", "DEFEND", {
      intensity,
    }).run(1);
    expect(tolls(game)).toEqual([[men, men]]);
    expect(front(game, "Defender")).toBe(km);
  },
);

test("CAM-A17, CAM-C12: under half its morale a unit gives ground and fights on, unless its defence is desperate", async () => {
  const options = { red: [red({ moralePercent: 65 })], rules: { groundGiven: 300 } };
  const game = await battle(options);
  const desperate = tactic(game.fork(), "Defender", "DEFEND", { intensity: "UTMOST" }).run(2);
  expect([1, 2, 3].map(() => front(game.run(1), "Defender"))).toEqual([1.2, 1.5, 1.8]);
  expect(tolls(game)[2][1]).toBeGreaterThan(90);
  expect(desperate.formation("Defender").morale).toBeLessThan(50);
  expect(front(desperate, "Defender")).toBe(1.2);
});

test.each([
  ["LOW", 40, 60],
  ["UTMOST", 20, 120],
])(
  "CAM-C13: a %s attack with attackIntensity %i costs each side %i men",
  async (intensity, attackIntensity, men) => {
    const game = tactic(await battle({ rules: { attackIntensity } }), "Attacker", "ATTACK", { intensity });
    expect(tolls(game.run(1))).toEqual([[men, men]]);
  },
);

test.each(["Defender", "Other"])("CAM-C13: an attack on %s goes for that formation", async (target) => {
  const game = await battle({ red: [red(), red({}, "Other")] });
  tactic(game, "Attacker", "ATTACK", { target }).run(1);
  expect(game.truth.formations.filter(({ side, fallen }) => side === "red" && fallen > 0)).toMatchObject([
    { id: target, fallen: 100 },
  ]);
});

test("CAM-C14: a unit that fails to break contact suffers caughtLosses; a friend's cover makes it certain", async () => {
  const leaving = async (rules, friends = []) => {
    const game = (await battle({ red: [...friends, red()], rules })).run(1);
    tactic(game, "Attacker", "ATTACK", { target: "Defender" });
    return tactic(game, "Defender", "DISENGAGE").run(1);
  };
  const caught = { disengageChance: 0, caughtLosses: 200, sectorWidth: 3000 };
  expect(tolls(await leaving({ disengageChance: 100 }))[1]).toEqual([0, 0]);
  // 3,900 men are left on each side.
  expect(tolls(await leaving(caught))[1]).toEqual([98, 195]);
  expect((await leaving(caught, [red({}, "Friend")])).formation("Defender").fallen).toBe(100);
});

test("CAM-G8: on a battlefield a headquarters moves at 2 km/h", async () => {
  const game = (await battle()).order({ kind: "MOVE_HEADQUARTERS", town: "West" }).run(1);
  expect(game.spot(game.commander("Blue").headquarters)).toEqual([-2, 0]);
});

test("CAM-A21: a friend's arrival raises the morale of those in the battle", async () => {
  const morale = async (reinforcementMorale) => {
    const towns = { West: FIELD.West, Rear: [-6, 0], ...FIELD };
    const game = await battle({
      towns,
      blue: [blue(), foot("Help", "Rear")],
      rules: { reinforcementMorale },
    });
    game.march("Help", "A").runUntil(() => game.formation("Help").inBattle);
    return game.formation("Attacker").morale;
  };
  expect((await morale(5)) - (await morale(0))).toBeCloseTo(5);
});
