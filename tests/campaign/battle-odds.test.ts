import { describe, expect, test } from "vitest";
import { checkBattle } from "../../src/rulesets/campaign/odds/battle.js";
import { battleOdds, sampleBattles } from "../../src/rulesets/campaign/odds/estimate.js";
import { battles } from "../../src/rulesets/campaign/parameters/battles.js";
import { runCli, useServer } from "../support/server.js";
import { battle, blue, ending, ROUND_FIGURES, red, tolls } from "./battle-support.js";
import { CALM } from "./support.js";

const army = (men, more = {}) => ({ infantry: 0.85 * men, cavalry: 0.15 * men, ...more });
const odds = (attacker, defender, more = {}) => battleOdds({ attacker, defender, samples: 200, ...more });
const sample = (question) => sampleBattles(checkBattle(question), "checked");
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("a sampled battle is the battle that a game would have, pursuit included", async () => {
  const rules = { ...CALM, ...ROUND_FIGURES };
  const game = (
    await battle({ blue: [blue({ infantry: 5000 })], red: [red({ infantry: 3000 })], rules })
  ).run(12);
  const [fought] = await sample({
    attacker: { infantry: 5000 },
    defender: { infantry: 3000 },
    samples: 1,
    rules,
  });
  const pursued = sum(game.incidents("PURSUIT").map(({ men }) => men));
  expect(pursued).toBeGreaterThan(0);
  expect(ending(game)).toEqual([`${7 + fought.hours}:00 blue`]);
  expect(fought).toMatchObject({
    victor: "attacker",
    attackerLosses: sum(tolls(game).map(([lost]) => lost)),
    defenderLosses: sum(tolls(game).map(([, lost]) => lost)) + pursued,
  });
});

test.each([2000, 20_000, 75_000])(
  "CAM-C15: battles against %i men resemble those of the period",
  async (men) => {
    const [even, double] = [
      await odds(army(men), army(men)),
      await odds(army(2 * men), army(men), { samples: 60 }),
    ];
    expect(even.attackerWinRate).toBeGreaterThan(0.3);
    expect(even.attackerWinRate).toBeLessThan(0.5);
    expect(even.hours).toBeGreaterThan(8);
    expect(double.attackerWinRate).toBeGreaterThan(0.85);
    expect(double.attackerLosses / (2 * men)).toBeGreaterThan(0.05);
    expect(double.attackerLosses / (2 * men)).toBeLessThan(0.12);
    expect(double.defenderLosses / men).toBeGreaterThan(double.attackerLosses / men);
    expect(double.defenderLosses / men).toBeLessThan(0.35);
  },
);

// biome-ignore format: one row for each case
test.each([
  ["numbers", [16_000, 18_000, 20_000, 22_000, 30_000].map((men) => [army(men)])],
  ["quality", ["militia", "inexperienced", "experienced", "veryExperienced", "elite"].map((quality) => [army(20_000, { quality })])],
  ["morale", ["shaky", "good", "excellent"].map((morale) => [army(20_000, { morale })])],
  ["freshness", [80, 40, 20, 0].map((fatigue) => [army(20_000, { fatigue })])],
  ["artillery", ["underEquipped", "normal", "wellEquipped"].map((artillery) => [army(20_000, { artillery })])],
  ["a park", [false, true].map((park) => [army(20_000, { park })])],
  ["heavier cavalry", ["cossack", "medium", "heavy"].map((cavalryClass) => [army(20_000, { cavalryClass })])],
  ["open ground", ["broken", "forest", "plain"].map((terrain) => [army(20_000), { terrain }])],
  ["no river", [true, false].map((river) => [army(20_000), { river }])],
  ["fair weather", ["storm", "fair"].map((weather) => [army(20_000), { weather }])],
])("the attacker wins more often with %s", async (_, steps) => {
  let last = -1;
  for (const [attacker, field] of steps) {
    const { attackerWinRate } = await odds(attacker, army(20_000), field);
    expect(attackerWinRate).toBeGreaterThan(last);
    last = attackerWinRate;
  }
});

test.each([
  [{ infantry: 150_000 }, { infantry: 1 }],
  [
    { infantry: 0, cavalry: 1 },
    { infantry: 1, cavalry: 149_999, park: true },
  ],
  [
    { infantry: 150_000, fatigue: 100 },
    { infantry: 0, cavalry: 150_000 },
  ],
])("%j against %j ends by nightfall, and nobody loses more than he brought", async (attacker, defender) => {
  const [fought] = await sample({ attacker, defender, samples: 1, terrain: "mountain", river: true });
  expect(fought.hours).toBeLessThanOrEqual(12);
  expect(fought.attackerLosses).toBeLessThanOrEqual(attacker.infantry + (attacker.cavalry ?? 0));
  expect(fought.defenderLosses).toBeLessThanOrEqual(defender.infantry + (defender.cavalry ?? 0));
});

test("a seed fixes the samples, and the intervals are those of a rate and a mean", async () => {
  const question = { attacker: army(4000), defender: army(4000), samples: 100, seed: "one" };
  const fought = await sample(question);
  expect(await sample({ ...question, samples: 10 })).toEqual(fought.slice(0, 10));
  expect(await sample({ ...question, seed: "two" })).not.toEqual(fought);
  const estimate = await battleOdds(question);
  const mean = sum(fought.map(({ hours }) => hours)) / 100;
  const deviation = Math.sqrt(sum(fought.map(({ hours }) => (hours - mean) ** 2)) / 99);
  // Student's t for 99 degrees of freedom is 1.9842.
  expect(estimate.hoursInterval.high).toBeCloseTo(mean + 0.19842 * deviation, 4);
  expect((await battleOdds({ ...question, samples: 1 })).hoursInterval).toEqual({ low: 0, high: Infinity });
  expect(estimate.attackerWinRate + estimate.defenderWinRate + estimate.undecidedRate).toBeCloseTo(1);
  expect(estimate.attackerWinRateInterval.high - estimate.attackerWinRateInterval.low).toBeCloseTo(0.19, 1);
});

/** These act only on players' orders, before a battle or after its pursuit; the other battle tests vary each. */
const OUTSIDE_THE_ODDS =
  `fieldRadius respiteHours tacticalDelay attackOdds withdrawOdds defenceIntensity attackIntensity
  unreadyPower lullRounds retreatDistance pursuitPrisoners deadShare lightShare loserEvacuation spoilsChance
  victorMorale townRadius tokenOdds leastForce surrenderOdds`.split(/\s+/);

test("every other battle parameter changes the odds", async () => {
  const question = {
    attacker: army(30_000, { park: true }),
    defender: army(24_000, { fatigue: 10 }),
    samples: 12,
  };
  const usual = JSON.stringify(await sample(question));
  const idle = [];
  for (const [name, { default: value, min, max }] of Object.entries(battles)) {
    if (OUTSIDE_THE_ODDS.includes(name)) continue;
    const rules = { [name]: value - min > max - value || name === "pursuitDistance" ? min : max };
    if (JSON.stringify(await sample({ ...question, rules })) === usual) idle.push(name);
  }
  expect(idle).toEqual([]);
});

describe("Odds.battle", () => {
  const api = useServer();
  const FORCE = "{ infantry: 4000, cavalry: 0 }";
  const ask = (attacker, more = "") =>
    `battle(input: { attacker: ${attacker}, defender: ${FORCE} ${more} }) { attackerWinRate }`;

  test("the API, the command and the library give one answer", async () => {
    const attacker = {
      infantry: 5000,
      cavalry: 500,
      quality: "veryExperienced",
      cavalryClass: "heavy",
      park: true,
    };
    const [expected, answer, printed] = await Promise.all([
      odds(attacker, { infantry: 4000, fatigue: 20 }, { terrain: "forest", seed: "s" }),
      api.ask(`{ odds { battle(input: {
        attacker: { infantry: 5000, cavalry: 500, quality: VERY_EXPERIENCED, cavalryClass: HEAVY, park: true }
        defender: { infantry: 4000, cavalry: 0, fatigue: 20, morale: null }
        terrain: FOREST, samples: 200, seed: "s"
      }) { attackerWinRate attackerLosses defenderLosses hours hoursInterval { low high } } } }`),
      runCli(
        ...`odds battle 5000+500 4000 --attacker-quality veryExperienced --attacker-cavalry-class heavy --attacker-park
          --defender-fatigue 20 --terrain forest --samples 200 --seed s --json`.split(/\s+/),
      ),
    ]);
    expect(expected).toMatchObject(answer.battle);
    expect(JSON.parse(printed.stdout)).toEqual(expected);
  });

  test.each([
    ["{ infantry: -1, cavalry: 0 }", "", "BAD_INPUT", "battle.attacker.infantry"],
    ["{ infantry: 0, cavalry: 0 }", "", "BAD_INPUT", "battle.attacker.infantry"],
    ["{ infantry: 0, cavalry: 9, park: true }", "", "BAD_INPUT", "battle.attacker.park"],
    ["{ infantry: 9, cavalry: 0, fatigue: 101 }", "", "BAD_INPUT", "battle.attacker.fatigue"],
    [FORCE, "samples: 0", "BAD_INPUT", "battle.samples"],
    [FORCE, 'seed: "\\n"', "BAD_INPUT", "seed"],
    ["{ infantry: 2000000000, cavalry: 0 }", "", "LIMIT_EXCEEDED", "battle.attacker.infantry"],
    ["{ infantry: 150000, cavalry: 1 }", "", "LIMIT_EXCEEDED", "battle.attacker.cavalry"],
    [FORCE, "samples: 10001", "LIMIT_EXCEEDED", "battle.samples"],
  ])("%s %s is refused with %s, naming %s", async (attacker, more, code, field) => {
    expect(await api.refusal(`{ odds { ${ask(attacker, more)} } }`)).toMatchObject({ code, field });
  });

  test("battles are priced by their men and samples before any is fought", async () => {
    const largest = ask("{ infantry: 150000, cavalry: 0 }", "samples: 10000");
    expect(await api.refusal(`{ odds { a: ${largest} b: ${largest} } }`)).toMatchObject({
      limit: "queryCost",
    });
  });
});
