// Each ruling of chapters A, B, G and H must work the way that it says: from one end of its range to the other, some
// measure of a small campaign rises or falls.
import { expect, test } from "vitest";
import { parameters } from "../../src/rulesets/campaign/parameters/index.js";
import { MEASURES } from "./measures.js";
import { riverAt } from "./missions.support.js";
import { at, box, Campaign, foot, horse, line, overrun, RIVER } from "./support.js";

const order = (kind, id, more) => ({ kind, formations: [id], ...more });

/** Red's formations at B attack blue's at A at 08:15, and fight for some hours. */
async function clash(options, hours = 3) {
  const game = await Campaign.of({ towns: line(0, 1.2), start: at("08:00"), ...options });
  for (const { id } of options.red) game.order(order("STAND", id, { onContact: "ATTACK" }), "Red");
  return game.run(0.25 + hours);
}
const foe = (more) => foot("Foe", "B", { deployed: true, ...more });
const WITH_REAR = { towns: { C: [-9, 0], D: [-1, 0], A: { at: [0, 0], owner: "blue" }, B: [1.2, 0] } };
const guard = (id, more) => foot(id, "A", { deployed: true, ...more });
const riders = (cavalryClass, town) =>
  horse(cavalryClass, town, { cavalryClass, cavalry: 3000, deployed: true });

/** Each stage says which rulings raise or lower which measure, and plays with `rules` laid over its own. */
const STAGES = [
  {
    raises: {
      km: "frenchFoot austrianFoot russianFoot frenchHorse austrianHorse russianHorse cossackSpeed advanceGuardSpeed",
      fatigue: "marchFatigue cavalryFatigue",
      error: "reportError",
    },
    async play(rules) {
      const blue = ["french", "austrian", "russian"].flatMap((nation) => [
        foot(`${nation} foot`, "A", { nation }),
        horse(`${nation} horse`, "A", { nation }),
      ]);
      blue.push(
        horse("Cossacks", "A", { cavalryClass: "cossack" }),
        foot("Van", "A", { cavalry: 100, advanceGuard: true }),
      );
      const spokes = blue.map((_, index) => [`T${index}`, [9, index]]);
      const game = await Campaign.of({
        towns: { A: [0, 0], ...Object.fromEntries(spokes) },
        roads: spokes.map(([id]) => `A ${id}`),
        blue,
        red: [foot("Idle", "T7")],
        rules,
      });
      for (const [index, { id }] of blue.entries()) game.march(id, `T${index}`);
      return game.runTo(at("07:00"));
    },
  },
  {
    raises: {
      missing: "marchAttrition",
      stragglers: "stragglers",
      regrouping: "regroupTime",
      km: "passingSpeed",
      fatigue: `jamFatigue hostileFatigue fatigueGrowth prolongedFatigue forcedFatigue counterOrderHours
        counterOrderFatigue retracedFatigue nightFatigue weatherFatigue weatherCavalry`,
    },
    lowers: { fatigue: "qualityEndurance", km: "nightHaltHours weatherSlowing" },
    async play(rules) {
      const game = await Campaign.of({
        towns: { A: [0, 0], B: { at: [12, 0], hostileTo: "blue" }, C: [60, 0] },
        blue: [foot("Foot", "A", { quality: "elite" }), foot("Rear", "A"), horse("Horse", "B")],
        map: { theatres: [{ id: "Italy", weather: "rain" }] },
        rules,
      });
      game.march("Foot", "C", { hoursPerDay: 16, byNight: true }).march("Rear", "C").march("Horse", "A");
      return game.run(4.5).march("Horse", "C").runTo(at("12:00", 2));
    },
  },
  {
    raises: {
      morale: "baseMorale restMorale",
      men: "stragglerReturn",
      fatigue: "freshMorale",
      scattered: "dispersedHours",
      error: "restedReportError",
    },
    lowers: { morale: "moraleGradeStep", fatigue: "restFatigue", weatherChanges: "weatherPersistence" },
    async play(rules) {
      const game = await Campaign.of({
        blue: [
          foot("Foot", "A", { fatigue: 50, moralePercent: 10, morale: "fair" }),
          foot("Other", "A", { fatigue: 50, moralePercent: 50 }),
          horse("Horse", "B"),
        ],
        map: { theatres: [{ id: "Italy", storm: 100 }] },
        calm: false,
        rules,
      });
      return game.order(order("DISPERSE", "Horse", { town: "A" })).run(25);
    },
  },
  {
    raises: {
      marching: "riverHours advanceGuardCrossing delayChance delayHazard delayMinutes",
      fatigue: "plainFatigue forestFatigue brokenFatigue",
    },
    lowers: { marching: "plainSpeed forestSpeed brokenSpeed" },
    async play(rules) {
      const terrain = [box("forest", [2, -4], [4, 4]), box("broken", [4, -4], [6, 4])];
      const game = await Campaign.of({
        ...RIVER,
        map: { ...RIVER.map, hexKm: 1, terrain },
        blue: [foot("Foot", "A", { cavalry: 100, advanceGuard: true })],
        rules: { delayChance: 30, delayHazard: 4, ...rules },
      });
      return game.march("Foot", "B", { crossCountry: true, hoursPerDay: 12 }).run(15);
    },
  },
  {
    raises: {
      fatigue: "nearEnemyFatigue",
      sightings: "hillSight",
      error: "sightError reliefError screenError fatigueError",
      misplacement: "positionError",
      underArms: "alertDistance",
    },
    lowers: { sightings: "sightingHours", firstSighting: "nightSight" },
    async play(rules) {
      const game = await Campaign.of({
        towns: line(0, 14, 17.5),
        map: { hexKm: 1, terrain: [box("broken", [11, -4], [20, 4])] },
        blue: [horse("Horse", "A", { fatigue: 30 }), horse("Picket", "B")],
        red: [foot("Foe", "C", { cavalry: 300 })],
        calm: false,
        rules: { delayChance: 0, delayHazard: 0, ...rules },
      });
      return game.march("Horse", "B").run(10);
    },
  },
  {
    raises: { sightings: "coverSight" },
    async play(rules) {
      const game = await Campaign.of({
        towns: line(0, 4),
        map: { terrain: [box("forest", [-4, -4], [9, 4])] },
        red: [foot("Foe", "B")],
        blue: [horse("Horse", "A")],
        rules,
      });
      return game.run(3);
    },
  },
  {
    raises: {
      couriersLost: "courierMishap interception",
      couriersCaptured: "capture",
      delivery: "courierPatience courierSight weatherCourier",
    },
    lowers: { delivery: "hostileCourier courierHours" },
    async play(rules) {
      const game = await Campaign.of({
        towns: { A: { at: [0, 0], hostileTo: "blue" }, X: [2.5, 0], Y: [12, 0], B: [20, 0] },
        map: { theatres: [{ id: "Italy", weather: "rain" }] },
        blue: [foot("Foot", "A"), foot("Wing", "B")],
        red: [foot("Foe", "X", { infantry: 100 }), horse("Hussars", "Y")],
        calm: false,
        rules,
      });
      for (let count = 0; count < 4; count++) game.order(order("STAND", "Wing", { couriers: 3 }));
      return game.run(6);
    },
  },
  {
    raises: { referrals: "referral", transfers: "reportInDistance" },
    lowers: { absence: "rideSpeed" },
    async play(rules) {
      const game = await Campaign.of({
        blue: [
          { id: "Chief", rank: "army", formations: [foot("Guard", "A"), foot("Wing", "A")] },
          { id: "Corps", formations: [foot("Own", "B")] },
        ],
        rules,
      });
      game.order(order("STAND", "Own")).order(order("TRANSFER", "Wing", { commander: "Corps" }));
      return game.order({ kind: "RIDE", town: "B" }).run(6);
    },
  },
  {
    raises: {
      wounded: "woundedDays",
      redLosses: "qualityCombat poorArtillery inspirationRadius coverDefence",
      battleMorale: "reinforcementMorale leaderMorale",
      falls: "leaderRisk",
      referrals: "battleReferral",
      blueLosses: "stormAttack",
    },
    // The order that is delayed is for a desperate defence.
    lowers: { redLosses: "overloadPenalty overloadDelay", blueLosses: "leaderBonus" },
    async play(rules) {
      const formations = [guard("Foot", { infantry: 16_000, quality: "elite" })];
      const blue = [
        { id: "Blue", capacity: 1, defenceBonus: 20, formations },
        { id: "Other", formations: [foot("Reserve", "C")] },
      ];
      const red = [foe({ infantry: 20_000, artillery: "underEquipped" })];
      const map = { theatres: [{ id: "Italy", weather: "storm" }] };
      const game = await clash({ ...WITH_REAR, blue, red, map, rules }, 1);
      const defend = (intensity) => order("TACTIC", "Foot", { tactic: "DEFEND", intensity });
      game.order(defend("UTMOST")).march("Reserve", "A", {}, "Other").order(order("LEAD", "Foot"));
      return game.run(2).order(defend("LOW"), "Other").runTo(at("01:00", 2));
    },
  },
  {
    raises: { absence: "successionHours" },
    lowers: { baseMorale: "leaderLoss" },
    async play(rules) {
      const game = await clash(
        { blue: [guard("Foot")], red: [foe()], rules: { leaderRisk: 100, ...rules } },
        0.5,
      );
      // A wound costs no morale, so both ride in.
      return game.order(order("LEAD", "Foot")).order(order("LEAD", "Foe"), "Red").run(9);
    },
  },
  {
    raises: { redLosses: "heightDefence" },
    lowers: { morale: "moralePerLoss" },
    play(rules) {
      const terrain = [box("broken", [-4, -4], [9, 4])];
      return clash({ blue: [guard("Foot")], red: [foe()], map: { terrain }, rules });
    },
  },
  {
    raises: { redLosses: "townRadius", groundLost: "groundGiven" },
    play: (rules) => clash({ blue: [guard("Foot", { moralePercent: 45 })], red: [foe()], rules }, 1),
  },
  {
    raises: { redLosses: "riverDefence" },
    play(rules) {
      return clash({ blue: [guard("Foot")], red: [foe()], map: riverAt(0.3), rules });
    },
  },
  ...Object.entries({
    light: {
      raises: { blueLosses: "lightVsInfantry unsupportedCavalry" },
      lowers: { blueLosses: "cavalryBreakOff" },
    },
    cossack: { raises: { blueLosses: "cossackCombat" } },
    medium: { raises: { blueLosses: "mediumVsInfantry" } },
    heavy: { raises: { blueLosses: "heavyCharge" } },
  }).map(([kind, effects]) => ({
    ...effects,
    play: (rules) => clash({ blue: [guard("Foot")], red: [riders(kind, "B")], rules }),
  })),
  {
    raises: { redLosses: "lightVsHeavy", blueLosses: "heavyVsCavalry" },
    play: (rules) => clash({ blue: [riders("light", "A")], red: [riders("heavy", "B")], rules }),
  },
  {
    raises: { captured: "disintegration routedLosses", scattered: "rallyHours" },
    play: async (rules) => (await overrun({ disintegration: 0, ...rules })).run(36),
  },
  {
    raises: { routs: "routShock routRadius" },
    play(rules) {
      const blue = [
        guard("Post", { moralePercent: 1 }),
        guard("Foot", { town: "D", moralePercent: 40, park: true }),
      ];
      const red = [foe({ infantry: 12_000, cavalry: 1000 })];
      return clash({ ...WITH_REAR, blue, red, rules: { giveUpMorale: 0, ...rules } }, 10);
    },
  },
  {
    raises: { gunsLost: "gunLoss" },
    async play(rules) {
      const red = [foe({ cavalry: 500 })];
      const game = await clash(
        {
          ...WITH_REAR,
          blue: [guard("Foot", { park: true, nation: "austrian" })],
          red,
          rules: { spoilsChance: 0, austrianFoot: 1500, ...rules },
        },
        1,
      );
      game.order(order("PURSUE", "Foe", { target: "Foot", onContact: "ATTACK" }), "Red");
      return game.order(order("WITHDRAW", "Foot", { town: "C" })).run(8);
    },
  },
  {
    raises: { error: "postedScreenError", couriersLost: "patrolReach patrolInterception" },
    async play(rules) {
      const game = await Campaign.of({
        towns: { A: [0, 0], B: [20, 0], X: [10, 15], Y: [10, 3], Z: [20, 4] },
        roads: ["A B Z X Y"],
        blue: [foot("Foot", "A"), horse("Wing", "B")],
        red: [horse("Foe", "Z"), horse("Hussars", "X")],
        start: at("08:00"),
        rules: { patrolInterception: 100, patrolReach: 5000, ...rules },
      });
      game.order(order("SCREEN", "Foe"), "Red").order(order("SCOUT", "Hussars", { town: "Y" }), "Red");
      return game.run(3).order(order("STAND", "Wing")).run(6);
    },
  },
  {
    lowers: { siegeHours: "parkSiege" },
    async play(rules) {
      const game = await Campaign.of({
        towns: { A: [0, 0], B: { at: [6, 0], owner: "red", fortress: "minor" } },
        blue: [foot("Foot", "A", { park: true })],
        rules,
      });
      return game.order(order("BESIEGE", "Foot", { town: "B" })).run(72);
    },
  },
  {
    raises: { groundLostByRed: "breakOffDistance" },
    play: (rules) =>
      clash(
        { blue: [guard("Foot")], red: [riders("light", "B")], rules: { cavalryBreakOff: 100, ...rules } },
        1,
      ),
  },
  {
    raises: { redLosses: "unbridgedDefence" },
    play(rules) {
      const roads = [{ towns: ["A", "B"], brokenBridge: true }];
      return clash({ blue: [guard("Foot")], red: [foe()], roads, map: riverAt(0.3), rules }, 7);
    },
  },
  {
    raises: { falls: "headquartersCapture" },
    async play(rules) {
      const game = await Campaign.of({ red: [foot("Foe", "B")], rules });
      return game.order({ kind: "MOVE_HEADQUARTERS", town: "C" }).run(5);
    },
  },
];

const claims = STAGES.flatMap((stage) =>
  ["raises", "lowers"].flatMap((verb) =>
    Object.entries(stage[verb] ?? {}).flatMap(([measure, names]) =>
      names.split(/\s+/).map((name) => ({ rule: parameters[name].rule, name, verb, measure, stage })),
    ),
  ),
);

test("every ruling of these chapters has a claim", () => {
  // command.test.ts holds `ordersPerStep` to its refusals, and pace.test.ts holds `pace`.
  const claimed = ["ordersPerStep", "pace", ...claims.map(({ name }) => name)];
  const names = Object.keys(parameters).filter((name) => /^CAM-[ABGH]/.test(parameters[name].rule));
  expect(names.filter((name) => !claimed.includes(name))).toEqual([]);
});

test.each(claims)("$rule: $name $verb $measure", async ({ name, verb, measure, stage }) => {
  const at = async (value) => MEASURES[measure](await stage.play({ [name]: value }));
  const [low, high] = [await at(parameters[name].min), await at(parameters[name].max)];
  if (verb === "raises") expect(high).toBeGreaterThan(low);
  else expect(high).toBeLessThan(low);
});
