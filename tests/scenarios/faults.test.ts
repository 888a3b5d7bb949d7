import { describe, expect, test } from "vitest";
import { parseScenario } from "../../src/catalogue/parse.js";
import { describeFault } from "../../src/sdk/scenarios/faults.js";
import { scenarioOf } from "../dogfight/skies.js";
import { refusalOf } from "../support/tables.js";

/** Ten lines, so what is added after it starts on line 11. */
const DUEL = `ruleset: dogfight
name: Duel
board: { radius: 10 }
sides:
  - id: blue
    aircraft:
      - { id: b1, type: fighter, q: 0, r: 6, facing: N, speed: 3, altitude: 3 }
  - id: red
    aircraft:
      - { id: r1, type: bomber, q: 0, r: -6, facing: S, speed: 2, altitude: 4 }
`;
const B1 = "line 7: sides[0].aircraft[0]";
const R1 = "line 10: sides[1].aircraft[0]";
const OBJECTIVE = "line 11: sides[1].objectives[0]";

function faultsIn(text) {
  const { code, details } = refusalOf(() => parseScenario(text));
  expect(code).toBe("BAD_INPUT");
  return details.faults.map(describeFault);
}

describe("a fault has its line, its field and its cause", () => {
  test.each([
    ["name: Duel", "", "line 1: name: is missing"],
    ["name: Duel", "name:", "line 2: name: must be text, and is empty"],
    ["name: Duel", 'name: "a\\nb"', "line 2: name: must hold no control character"],
    ["radius: 10", "radius: 61", "line 3: board.radius: must be at most 60, not 61"],
    ["radius: 10", "width: 101, height: 19", "line 3: board.width: must be at most 100, not 101"],
    ["radius: 10", "radius: 10, width: 5", "line 3: board: give either radius, or both width and height"],
    ["id: red", "id: blue", 'line 8: sides[1].id: "blue" is used twice'],
    ["id: r1", "id: b1", `${R1}.id: "b1" is used twice`],
    ["id: b1", `id: ${"b".repeat(41)}`, `${B1}.id: must have at most 40 characters`],
    ["facing: N", "facing: E", `${B1}.facing: must be one of N, NE, SE, S, SW, NW, not "E"`],
    ["speed: 3", "speed: 2.5", `${B1}.speed: must be a whole number, not 2.5`],
    ["speed: 3", "speed: .nan", `${B1}.speed: must be a number, not ".nan"`],
    ["speed: 3", "speed: 0", `${B1}.speed: must be at least 1, not 0`],
    ["speed: 3", "speed: 259", `${B1}.speed: must be at most 6, its type's maximum, not 259`],
    [
      "altitude: 4",
      "altitude: 7",
      `${R1}.altitude: must be from the floor, 1, to its type's ceiling, 6, not 7`,
    ],
    ["r: 6", "r: 11", `${B1}: q and r put it at (0, 11), which is off the board`],
    ["r: 6", "r: 4294967296", `${B1}: q and r put it at (0, 4294967296), which is off the board`],
    ["bomber", "constructor", `${R1}.type: must be one of fighter, bomber, not "constructor"`],
  ])("%s changed to %s", (from, to, fault) => {
    expect(faultsIn(DUEL.replace(from, to))).toEqual([fault]);
  });

  test.each([
    ["turnLimit: 201", "line 11: turnLimit: must be at most 200, not 201"],
    ["rules:\n  floor: 1\n  maxSpeed: 10", "line 13: rules.maxSpeed: must be at most 9, not 10"],
    [
      "rules: { stationaryFalls: maybe }",
      'line 11: rules.stationaryFalls: must be true or false, not "maybe"',
    ],
    ["types: { ace: { range: 8 } }", "line 11: types.ace.range: must be at most 7, not 8"],
    ["    objectives: [{ kind: reach, aircraft: [r1] }]", `${OBJECTIVE}.zone: is missing`],
    [
      "    objectives: [{ kind: destroy, aircraft: [r1] }]",
      `${OBJECTIVE}.aircraft[0]: "r1" is not an aircraft of blue`,
    ],
    [
      "    objectives: [{ kind: protect, aircraft: [r1, r1] }]",
      `${OBJECTIVE}.aircraft[1]: "r1" is used twice`,
    ],
    [
      "    objectives: [{ kind: protect, aircraft: [r1], count: 2 }]",
      `${OBJECTIVE}.count: must be at most 1, the number of aircraft named`,
    ],
    [
      "    objectives: [{ kind: protect, aircraft: [r1], zone: { q: 0, r: 0 } }]",
      `${OBJECTIVE}.zone: only a reach objective has a zone`,
    ],
    [
      "    objectives: [{ kind: reach, aircraft: [r1], zone: { q: 6, r: 5 } }]",
      `${OBJECTIVE}.zone: its centre (6, 5) is off the board`,
    ],
  ])("%j added", (added, fault) => {
    expect(faultsIn(DUEL + added)).toEqual([fault]);
  });

  test("several faults come in the order of their lines", () => {
    expect(faultsIn(`turnLimit: 0\n${DUEL.replace("radius: 10", "radius: 0")}`)).toEqual([
      "line 1: turnLimit: must be at least 1, not 0",
      "line 4: board.radius: must be at least 1, not 0",
    ]);
  });

  test("JSON has lines too", () => {
    const json = JSON.stringify({ turnLimit: "long", ...scenarioOf() }, null, "\t");
    expect(faultsIn(json)).toEqual(['line 2: turnLimit: must be a number, not "long"']);
  });

  test("an unknown ruleset is met with the known ones", () => {
    expect(faultsIn(`# Chess\nruleset: chess`)[0]).toMatch(
      /^line 2: ruleset: must be one of dogfight.*not "chess"$/,
    );
  });

  test.each(["", "# Nothing", "[]", "Duel", "null"])("%j is no scenario", (text) => {
    expect(faultsIn(text)).toEqual(["line 1: a scenario is a set of keys, such as ruleset, name and sides"]);
  });
});

describe("nothing is ignored", () => {
  test.each([
    [`${DUEL}turnlimt: 3`, "line 11: turnlimt"],
    [`${DUEL}rules: { hitTets: printed }`, "line 11: rules.hitTets"],
    [`${DUEL}types: { ace: { guns: 4 } }`, "line 11: types.ace.guns"],
    [`${DUEL}    colour: red`, "line 11: sides[1].colour"],
    [`${DUEL}    objectives: [{ kind: protect, aircraft: [r1], by: 3 }]`, `${OBJECTIVE}.by`],
    [DUEL.replace("radius: 10", "radius: 10, wrap: true"), "line 3: board.wrap"],
    [DUEL.replace("speed: 3", "speed: 3, pilot: Ada"), `${B1}.pilot`],
    [`${DUEL}"a\\nb": 1`, 'line 11: "a\\nb"'],
  ])("an unknown key is refused (%#)", (text, place) => {
    expect(faultsIn(text)).toEqual([expect.stringContaining(`${place}: is not a known key`)]);
  });

  test.each([
    ["name: Again", "line 11: name: is given twice, first on line 2"],
    ["types: { 109: {}, '109': {} }", "line 11: types.109: is given twice, first on line 11"],
    ["types: { __proto__: {} }", "line 11: types.__proto__: cannot be a key"],
    ["---\nturnLimit: 3", "line 11: a file holds one scenario, and a second starts here"],
    ["rules: !!omap [floor: 2]", "line 11: Unresolved tag: tag:yaml.org,2002:omap"],
    ["rules: { <<: 3 }", 'line 11: rules."<<": must merge sets of keys and values'],
    [
      "rules: *house",
      'line 11: rules: the alias "house" names no anchor above it: if it is text, put the text in quotes',
    ],
    ["types: &all { ace: *all }", 'line 11: types.ace: the alias "all" stands inside what it names'],
    ["```", "line 11: remove the Markdown fences around the scenario"],
    ["// Short\nturnLimit: 3", "line 11: a comment starts with #"],
    ["turnLimit:\u00A03", "line 11: replace its no-break spaces with plain ones"],
    ["\tturnLimit: 3", "line 11: Tabs are not allowed as indentation"],
  ])("%j is refused", (added, fault) => {
    expect(faultsIn(DUEL + added)).toEqual([fault]);
  });
});

describe("limits", () => {
  const many = (count, item) => Array.from({ length: count }, (_, index) => item(index));
  const types = (count) => Object.fromEntries(many(count, (index) => [`type${index}`, {}]));
  const objectives = (count) => many(count, () => ({ kind: "protect", aircraft: ["b1"] }));

  test.each([
    [32, (count) => ({ blue: many(count, () => ({})) }), "sides[0].aircraft: must list at most 32"],
    [14, (count) => ({ types: types(count) }), "types: at most 16 types, fighter and bomber included"],
    [4, (count) => ({ blueObjectives: objectives(count) }), "sides[0].objectives: must list at most 4"],
  ])("%i are accepted, and one more is not (%#)", (limit, options, fault) => {
    const textOf = (count) => JSON.stringify(scenarioOf(options(count)));
    expect(parseScenario(textOf(limit)).ruleset.id).toBe("dogfight");
    expect(faultsIn(textOf(limit + 1))).toEqual([`line 1: ${fault}`]);
  });

  test("a scenario is at most a million bytes", () => {
    const padded = `${DUEL}#`.padEnd(1_000_000, "x");
    expect(parseScenario(padded).scenario.name).toBe("Duel");
    expect(refusalOf(() => parseScenario(`${padded.slice(0, -1)}é`)).code).toBe("LIMIT_EXCEEDED");
  });

  const tenfold = many(6, (level) => `k${level + 1}: &k${level + 1} [${many(10, () => `*k${level}`)}]\n`);

  test.each([
    [`rules: ${"[".repeat(100_000)}`, "line 11: lists and keys nest at most 32 deep"],
    [`rules:\n${"- ".repeat(100_000)}`, "line 12: lists and keys nest at most 32 deep"],
    [`a: &a 1\nb: [${many(2001, () => "*a")}]`, "line 12: b[2000]: there may be at most 2000 aliases"],
    [
      `k0: &k0 1\n${tenfold.join("")}`,
      "line 16: k5[7]: holds more than 100000 values, with aliases written out",
    ],
  ])("nesting and aliases are bounded (%#)", (added, fault) => {
    expect(faultsIn(DUEL + added)).toEqual([fault]);
  });

  test("the first 50 faults are listed, and the rest counted", () => {
    const error = refusalOf(() => parseScenario(DUEL + many(60, (index) => `k${index}: 1\n`).join("")));
    expect(error.details.faults).toHaveLength(50);
    expect(error.message).toMatch(/line 60: k49: is not a known key.*\n {2}and 10 more$/);
  });
});

describe("what YAML allows is read", () => {
  test.each([
    ["document markers", `---\n${DUEL}...\n`],
    ["a closing marker", `${DUEL}---\n`],
    ["a YAML 1.1 header, under which N would be false", `%YAML 1.1\n---\n${DUEL}`],
    ["its own checked form, as JSON", JSON.stringify(parseScenario(DUEL).scenario)],
    [
      "a merged alias",
      DUEL.replace("{ id: b1", "&first { id: b1").replace("bomber, q: 0", "bomber, <<: *first"),
    ],
  ])("%s", (_, text) => {
    expect(parseScenario(text).scenario).toEqual(parseScenario(DUEL).scenario);
  });

  test("a fault behind an alias is on its anchor's line", () => {
    expect(faultsIn(`${DUEL}types:\n  ace: &long { range: 9 }\n  scout: *long`)).toEqual([
      "line 12: types.ace.range: must be at most 7, not 9",
      "line 12: types.scout.range: must be at most 7, not 9",
    ]);
  });
});
