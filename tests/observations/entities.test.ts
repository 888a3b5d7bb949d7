// Bounds, links and secrecy are held in tests/conformance. Here, the values are counted by hand.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../src/catalogue/registry.js";
import { bundledScenarioIds } from "../../src/catalogue/scenarios.js";
import { OBSERVATIONS } from "../../src/conformance/observations.js";
import { checkedTable, Match, refusalOf } from "../support/tables.js";
import { bundled, seenBy, tablesOf } from "./support.js";

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 3)]));

async function opening(id, change = () => {}) {
  const scenario = bundled(id);
  change(scenario);
  const table = await checkedTable(scenario);
  return table.observe(table.opening, 0, "entities").join();
}

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))("%s", (id, { entities }) => {
  test("every bundled scenario has the same entities", async () => {
    const specs = new Set();
    for (const scenario of bundledScenarioIds().filter((each) => each.startsWith(`${id}/`)))
      specs.add(JSON.stringify((await checkedTable(scenario)).observationSpec("entities")));
    expect(specs.size).toBe(1);
  });

  test("each record of the kernel's rows is a run of declared columns", () => {
    const records = readdirSync(`assembly/${id}`, { recursive: true })
      .filter((file) => /entities\.ts|^observation\//.test(file))
      .flatMap((file) => readFileSync(`assembly/${id}/${file}`, "utf8").match(/(^ {2}\w+: f32;\n)+/gm) ?? [])
      .map((record) => new RegExp(` \\w*${record.match(/\w+(?=:)/g).join(" \\w*")} `, "i"));
    const declared = entities.tables.map(({ columns }) => ` present ${Object.keys(columns).join(" ")} `);
    expect(records.length).toBeGreaterThan(2);
    expect(records.filter((record) => !declared.some((columns) => record.test(columns)))).toEqual([]);
  });
});

test.each([
  ...["shield", "armor", "speed", "rotations", "structure"].map((field) => [
    `a fleet ship's ${field}`,
    "fleet/frigates",
    ({ classes }) => classes.cruiser[field]++,
  ]),
  ...["aim", "power", "range", "delta"].map((field) => [
    `its second weapon's ${field}`,
    "fleet/frigates",
    ({ classes }) => classes.cruiser.weapons[1][field]++,
  ]),
  [
    "that weapon's kind",
    "fleet/frigates",
    ({ classes }) => Object.assign(classes.cruiser.weapons[1], { kind: "laser" }),
  ],
  ["its arc", "fleet/frigates", ({ classes }) => Object.assign(classes.cruiser.weapons[1], { arc: "all" })],
  ...["maxSpeed", "ceiling", "range", "shots", "defenceBonus", "points"].map((field) => [
    `a bomber's ${field}`,
    "dogfight/escort",
    ({ types }) => types.bomber[field]++,
  ]),
  [
    "an airship's gun",
    "airships/patrol",
    (scenario) => Object.assign(scenario, { weapons: { pomPom: { impact: 3 } } }),
  ],
  [
    "a battalion's quality",
    "eagles/ridge",
    ({ sides }) => Object.assign(sides[1].units[1], { quality: "ELITE" }),
  ],
])("%s shows in the opening observation", async (_, id, change) => {
  expect(await opening(id, change)).not.toBe(await opening(id));
});

test("the dogfight is seen from the cockpit of the aircraft to move", async () => {
  const match = await Match.of("dogfight/escort");
  // The leader flies straight on, 2 hexes to (0, 7). The left bomber is next, at (-2, 11).
  match.play(24);
  const { self, friends, enemies, objectives } = seenBy(match);
  expect(self[0]).toMatchObject(near({ toMove: 1, mustReach: 1, prize: 1, maxSpeed: 3 / 6, range: 2 / 8 }));
  expect(friends[0]).toMatchObject(
    near({ ahead: 3 / 8, right: Math.sqrt(3) / 8, distance: 4 / 8, toMove: 0 }),
  );
  expect([friends, enemies].map((rows) => rows.filter(Boolean).length)).toEqual([4, 3]);
  // The second interceptor, at (0, -11), faces south from two levels above.
  expect(enemies[1]).toMatchObject(near({ ahead: 21 / 8, meAhead: 21 / 8, above: 2 / 6, headingCos: -1 }));
  expect(objectives[0]).toMatchObject(near({ mine: 1, reach: 1, namesMe: 1, ahead: 19 / 8, radius: 2 / 8 }));
  expect(objectives[1]).toMatchObject({ mine: -1, destroy: 1, count: 2 / 4 });
});

describe("the fleet", () => {
  const DETECT = 130;

  test("a division of orders has the row of its action", async () => {
    const { divisions, enemies } = seenBy(await Match.of("fleet/frigates"));
    // Of 13 orders, 7 on detection need a 4. The one group costs 3, which leaves 3.
    expect(divisions[7]).toEqual({ present: 1, aim: 3 / 6, activations: 1 / 4, idle: 3 / 4 });
    expect(divisions.filter(Boolean)).toHaveLength(14);
    // From (46, 37), heading east, to (74, 45).
    expect(enemies[0]).toMatchObject(
      near({ ahead: 28 / 50, right: 8 / 50, structure: 22 / 20, secondTorpedo: 1 }),
    );
  });

  test("only the true state has the enemy's secret orders", async () => {
    const match = await Match.of("fleet/frigates");
    match.play(DETECT + 8, [], 1);
    const { table, position } = match;
    expect(seenBy(match).game[0]).toMatchObject({ enemyHasOrdered: 1, enemyDetection: 0 });
    expect(tablesOf(table, table.trueState(position, 0, "entities")).game[0].enemyDetection).toBe(8 / 16);
    expect([table.observe(position, 0)[12], table.trueState(position, 0)[12]]).toEqual([
      0,
      Math.fround(8 / 13),
    ]);
  });
});

test("an airship sees clouds and then hills", async () => {
  const aircraft = (id, x, heading) => ({ id, aircraft: [{ id, type: "rigid", x, y: 50, heading }] });
  const { terrain, enemies } = seenBy(
    await Match.of({
      ruleset: "airships",
      name: "Test",
      table: { width: 100, height: 100 },
      hills: [{ x: 50, y: 90, radius: 10 }],
      clouds: [{ x: 20, y: 47, radius: 5 }],
      sides: [aircraft("a", 20, 90), aircraft("b", 80, 0)],
    }),
  );
  expect(terrain.slice(0, 3)).toMatchObject([
    near({ hill: 0, right: -3 / 50, gap: -2 / 50, holdsMe: 1 }),
    near({ hill: 1, ahead: 30 / 50, right: 40 / 50, gap: 40 / 50, holdsMe: 0 }),
    null,
  ]);
  expect(enemies[0]).toMatchObject(
    near({ ahead: 60 / 50, headingSin: -1, meRight: -60 / 50, hitChance: 4 / 6 }),
  );
});

test("a battalion sees where each of its moves would end", async () => {
  const side = (id, r, facing, rear) => ({
    id,
    rear,
    units: [{ id, arm: "INFANTRY", figures: 12, q: 0, r, facing, formation: "DIVISION_COLUMN" }],
  });
  const { moves, terrain, enemies } = seenBy(
    await Match.of({
      ruleset: "eagles",
      name: "Test",
      board: { radius: 3 },
      terrain: { HILL: [[0, 0]], WATER: [[1, 1]] },
      sides: [side("a", 2, "N", "S"), side("b", -3, "S", "N")],
    }),
  );
  // Two hexes north or north-west, none into the water, and one after any wheel.
  expect([...moves.keys()].filter((row) => moves[row])).toEqual([0, 1, 12, 18, 24, 30, 31]);
  expect(moves[1]).toMatchObject({ south: -2 / 8, hill: 1, nearestEnemy: 3 / 8, enemyAhead: 3 / 8 });
  expect(terrain.filter((hex) => hex?.water)).toMatchObject([
    near({ east: Math.sqrt(0.75) / 8, south: -0.5 / 8 }),
  ]);
  expect(enemies[0]).toMatchObject({
    south: -5 / 8,
    facingSouth: 1,
    meInFront: 1,
    divisionColumn: 1,
    infantry: 1,
  });
});

test("a scenario that is too large is refused by name, and keeps its flat observation", async () => {
  const scenario = bundled("dogfight/duel");
  const [first] = scenario.sides[1].aircraft;
  scenario.sides[1].aircraft = Array.from({ length: 9 }, (_, q) => ({ ...first, id: `r${q}`, q }));
  const table = await checkedTable(scenario);
  expect(refusalOf(() => table.observe(table.opening, 0, "entities"))).toMatchObject({
    code: "BAD_INPUT",
    message: expect.stringMatching(/"Duel" has 9 aircraft on a side, and entities hold at most 8/),
  });
  expect(table.observe(table.opening, 0)).toHaveLength(14 + 9 * 10);
  expect(refusalOf(() => table.observationSpec("pixels")).message).toMatch(/flat or entities, not "pixels"/);
});

test("the conformance suite finds an observation that hides what an action will do", async () => {
  const scenario = bundled("dogfight/duel");
  scenario.sides[1].aircraft[0].r = -2;
  const table = await checkedTable(scenario);
  const subject = {
    table,
    sample: () => [{ before: table.opening, seat: 0 }],
    once: (make) => make(subject),
  };
  const check =
    OBSERVATIONS["positions in which a seat's actions or their effects differ have different observations"];
  check(subject);
  // Without the enemy's place, heading and speed, red has the same moves wherever blue has gone, but not the same shots.
  const observe = table.observe.bind(table);
  table.observe = (...asked) => observe(...asked).fill(0, -6);
  expect(() => check(subject)).toThrow(/the same flat observation, and an action has different effects/);
});
