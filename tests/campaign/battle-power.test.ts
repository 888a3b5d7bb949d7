// Each expected loss is 100 men times the factors at work: see ROUND_FIGURES.
import { expect, test } from "vitest";
import {
  attack,
  battle,
  blue,
  FIELD,
  facing,
  firstToll,
  front,
  red,
  riders,
  tactic,
  tolls,
} from "./battle-support.js";
import { box } from "./support.js";

const WELL = { artillery: "wellEquipped" };
const UNDER = { artillery: "underEquipped" };
const PARK = { park: true };
const ground = (kind) => ({ map: { terrain: [box(kind, [-9, -9], [9, 9])] } });
const sky = (weather) => ({ map: { theatres: [{ id: "sky", weather }] } });
const river = {
  map: {
    rivers: [
      {
        name: "River",
        course: [
          [0.6, -9],
          [0.6, 9],
        ],
      },
    ],
  },
};
const ALONE = { unsupportedCavalry: 100 };

// biome-ignore format: one row for each case
test.each([
  ["CAM-A38, CAM-C15: infantry of any nation is alike", {}, {}, { nations: ["russian", "austrian"] }, {}, [100, 100]],
  ["CAM-A2, CAM-C15: numbers", { infantry: 5000 }, { infantry: 2000 }, {}, {}, [50, 125]],
  ["CAM-C15: numbersWeight", {}, { infantry: 1000 }, {}, { numbersWeight: 50 }, [50, 50]],
  ["CAM-C15: lethality", {}, {}, {}, { lethality: 500 }, [200, 200]],
  ["CAM-C15: fatigue", { fatigue: 50 }, {}, {}, { fatigueCombat: 40 }, [100, 80]],
  ["CAM-C15: caught at rest", {}, { deployed: false }, {}, { unreadyPower: 70 }, [70, 100]],
  ["CAM-A8: quality", { quality: "elite" }, { quality: "inexperienced" }, {}, { qualityCombat: 20 }, [80, 140]],
  ["CAM-C12: defenceBonus", {}, {}, {}, { defenceBonus: 130 }, [130, 100]],
  ["CAM-A41: light cavalry on infantry", riders("light"), {}, {}, { ...ALONE, lightVsInfantry: 45 }, [100, 45]],
  ["CAM-A41, CAM-A44: light on medium", riders("light"), riders("medium"), {}, {}, [100, 100]],
  ["CAM-A41, CAM-A46: light on heavy", riders("light"), riders("heavy"), {}, { lightVsHeavy: 55, heavyVsCavalry: 135 }, [135, 55]],
  ["CAM-A42: Cossacks on light", riders("cossack"), riders("light"), {}, { cossackCombat: 35 }, [100, 35]],
  ["CAM-A44: medium on heavy", riders("medium"), riders("heavy"), {}, { heavyVsCavalry: 120 }, [120, 100]],
  ["CAM-A44: medium on infantry, alone", riders("medium"), {}, {}, { mediumVsInfantry: 80, unsupportedCavalry: 50 }, [100, 40]],
  ["CAM-A45, CAM-A46: heavy cavalry charges infantry", riders("heavy"), {}, {}, { ...ALONE, heavyCharge: 125 }, [100, 125]],
  ["CAM-A46: heavy cavalry defends at par", {}, riders("heavy"), {}, ALONE, [100, 100]],
  ["CAM-A51, CAM-C18: a park in attack", PARK, {}, {}, { artilleryBonus: 130 }, [100, 130]],
  ["CAM-A53, CAM-C18: good guns in defence", {}, WELL, {}, { artilleryBonus: 140 }, [140, 100]],
  ["CAM-A53, CAM-C20: a park against good guns", WELL, PARK, {}, { artilleryBonus: 130 }, [130, 100]],
  ["CAM-A51, CAM-C21: two parks", { ...PARK, ...WELL }, PARK, {}, {}, [100, 100]],
  ["CAM-A53, CAM-C21: good guns on both sides", WELL, WELL, {}, {}, [100, 100]],
  ["CAM-A54: poor guns", {}, UNDER, {}, { poorArtillery: 115 }, [100, 115]],
  ["CAM-A54: poor guns on both sides", UNDER, UNDER, {}, {}, [100, 100]],
  ["CAM-H6: forest", {}, {}, ground("forest"), { coverDefence: 125 }, [125, 100]],
  ["CAM-H6: a town", {}, {}, {}, { coverDefence: 125, townRadius: 100 }, [125, 100]],
  ["CAM-H6: heights", {}, {}, ground("broken"), { heightDefence: 135 }, [135, 100]],
  ["CAM-H6: a river", {}, {}, river, { riverDefence: 150 }, [150, 100]],
  ["CAM-H11: a storm", {}, {}, sky("storm"), { stormAttack: 60 }, [100, 60]],
  ["CAM-H11: snow", {}, {}, sky("snow"), { stormAttack: 70 }, [100, 70]],
  ["CAM-H11: rain", {}, {}, sky("rain"), {}, [100, 100]],
])("%s", async (_, attacker, defender, field, rules, losses) => {
  expect(await firstToll({ blue: [blue(attacker)], red: [red(defender)], ...field, rules })).toEqual(losses);
});

test("CAM-A44: infantry in its sector supports cavalry", async () => {
  const rules = { mediumVsInfantry: 80, unsupportedCavalry: 50 };
  const game = await battle({ blue: [blue({ cavalry: 4000, cavalryClass: "medium" })], rules });
  expect(tolls(tactic(game, "Attacker", "DEFEND", { unit: 1 }).run(1))).toEqual([[100, 80]]);
});

test("CAM-C15: a unit shares its men among its foes by their size, so a handful draws off little", async () => {
  const game = await battle({ blue: [blue({ cavalry: 40, cavalryClass: "heavy" })] });
  expect(game.run(1).formation("Attacker")).toMatchObject({ infantry: 4000 - 99, cavalry: 40 - 1 });
});

test("CAM-A16, CAM-C15: losses are the fallen and the prisoners, and cost morale in proportion", async () => {
  const game = await battle({ rules: { moralePerLoss: 60, battlePrisoners: 30 } });
  expect(game.run(1).formation("Defender")).toMatchObject({
    infantry: 3900,
    fallen: 70,
    captured: 30,
    morale: 85,
  });
});

test("CAM-C15: dayLuck holds for a whole battle, and roundLuck is drawn each round", async () => {
  const swings = async (rules) => {
    const game = await facing({ rules: { ...rules, lethality: 50 } });
    return ["a", "b", "c", "d", "e", "f"].map((seed) =>
      tolls(attack(game.fork(seed)).run(2)).map(([lost]) => lost),
    );
  };
  const [byDay, byRound] = [await swings({ dayLuck: 50 }), await swings({ roundLuck: 50 })];
  expect([...byDay, ...byRound].flat().every((lost) => lost >= 10 && lost <= 30)).toBe(true);
  expect(new Set(byDay.map(([first]) => first)).size).toBeGreaterThan(3);
  expect(byDay.every(([first, second]) => Math.abs(first - second) <= 1)).toBe(true);
  expect(byRound.some(([first, second]) => Math.abs(first - second) > 3)).toBe(true);
});

test("CAM-C17: everyone on the field tires, and those engaged twice as fast", async () => {
  const game = (await battle({ red: [red({}, "Idle"), red()], rules: { battleFatigue: 150 } })).run(1);
  expect(game.truth.formations.map(({ fatigue }) => fatigue)).toEqual([3, 1.5, 3]);
});

test.each([
  ["a park at 488 m", PARK, 1.2, [97, 2]],
  ["a park at 508 m", PARK, 1.22, [100, 0]],
  ["ordinary guns against poor ones (CAM-A54)", {}, 1.2, [100, 0]],
])("CAM-C19: bombardment with no combat, by %s", async (_, guns, km, expected) => {
  const towns = { ...FIELD, B: [km, 0] };
  const rules = { bombardMorale: 3, bombardFatigue: 2 };
  const game = await battle({ towns, blue: [blue(guns)], red: [red(UNDER)], rules });
  const { morale, fatigue } = tactic(game, "Attacker", "DEFEND").run(1).formation("Defender");
  expect([morale, fatigue]).toEqual(expected);
});

test("CAM-A51, CAM-C2: a park tells in its own sector only", async () => {
  const wings = { blue: [blue(PARK), blue({}, "Wing")], red: [red({}, "Flank"), red()] };
  const fallen = async (sectorWidth) => {
    const game = (
      await battle({ ...wings, rules: { menPerSector: 1000, sectorWidth, artilleryBonus: 130 } })
    ).run(1);
    return ["Defender", "Flank"].map((id) => game.formation(id).fallen);
  };
  expect(await fallen(2000)).toEqual([130, 100]);
  expect(await fallen(10_000)).toEqual([130, 130]);
});

test("CAM-A49: cavalry breaks off from infantry, or from a charge that fails, at no cost in morale", async () => {
  for (const [id, options, back] of [
    ["Attacker", { blue: [blue(riders("heavy"))] }, -0.7],
    ["Defender", { red: [red(riders("heavy"))] }, 0.7],
  ]) {
    const after = async (cavalryBreakOff) =>
      (await battle({ ...options, rules: { cavalryBreakOff, breakOffDistance: 700 } })).run(1);
    const [stays, goes] = [await after(0), await after(100)];
    expect(front(goes, id) - front(stays, id)).toBeCloseTo(back);
    expect(goes.formation(id).morale).toBe(stays.formation(id).morale);
  }
});

test("CAM-A49: cavalry that broke off spends a round re-forming, and one whose enemy gives way stays", async () => {
  const options = { blue: [blue(riders("heavy"))], rules: { cavalryBreakOff: 100 } };
  const game = tactic(await battle(options), "Defender", "DEFEND");
  const yielding = tactic(game.fork(), "Defender", "DEFEND", { intensity: "LOW" });
  expect(tolls(game.run(3)).map(([lost]) => lost > 0)).toEqual([true, false, true]);
  expect(tolls(yielding.run(3)).map(([lost]) => lost > 0)).toEqual([true, true, true]);
});

test("CAM-G10, CAM-A21: a formation led in person fights better and takes heart", async () => {
  const game = await battle({ rules: { leaderBonus: 130, leaderMorale: 3, leaderRisk: 0 } });
  game.order({ kind: "LEAD", formations: ["Attacker"] }).run(1);
  expect(tolls(game)).toEqual([[100, 130]]);
  expect(game.formation("Attacker").morale).toBe(93);
});

test("CAM-G11: only a commander who leads an engaged formation is at risk", async () => {
  const game = await battle({ rules: { leaderRisk: 100 } });
  const lead = () => game.fork().order({ kind: "LEAD", formations: ["Attacker"] });
  expect(lead().run(1).commander("Blue").deputy).toBe(true);
  expect(
    tactic(game.fork(), "Attacker", "DEFEND")
      .order({ kind: "LEAD", formations: ["Attacker"] })
      .run(1)
      .commander("Blue").deputy,
  ).toBe(false);
  expect(game.run(1).commander("Blue").deputy).toBe(false);
});

test("CAM-G12: a commander's own bonus reaches inspirationRadius from his headquarters", async () => {
  const gifts = { attackBonus: 20, defenceBonus: 10 };
  const sides = {
    blue: [{ id: "Blue", ...gifts, formations: [blue()] }],
    red: [{ id: "Red", ...gifts, formations: [red()] }],
  };
  expect(await firstToll(sides)).toEqual([110, 120]);
  // The attackers have walked some 400 m from theirs.
  expect(await firstToll({ ...sides, rules: { inspirationRadius: 300 } })).toEqual([110, 100]);
});

test("CAM-G13: units over a commander's capacity cost power, morale, fatigue and time", async () => {
  const game = await battle({
    blue: [{ id: "Blue", capacity: 1, formations: [blue({ infantry: 8000 })] }],
    red: [red({ infantry: 8000 })],
    rules: { overloadPenalty: 25, overloadDelay: 60, battleFatigue: 100 },
  });
  expect(tolls(game.run(1))).toEqual([[200, 160]]);
  expect(game.formation("Attacker")).toMatchObject({ morale: 87.5, fatigue: 2.5 });
  tactic(game, "Attacker", "DEFEND");
  expect([1, 2].map(() => game.run(1).formation("Attacker").units[0].tactic)).toEqual(["ATTACK", "DEFEND"]);
});
