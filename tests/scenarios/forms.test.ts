// The ways that YAML offers to write one value, and the slips that it invites.
import { describe, expect, test } from "vitest";
import { parseScenario } from "../../src/catalogue/parse.js";
import { describeFault } from "../../src/sdk/scenarios/faults.js";
import { refusalOf } from "../support/tables.js";

/** Ten lines, with b1 on line 7. */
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
const read = (text) => parseScenario(text).scenario;
const faultsIn = (text) => refusalOf(() => parseScenario(text)).details.faults.map(describeFault);

describe.each([
  ["in place", (key, value) => ["", `${key}: ${value}`]],
  ["through an alias", (key, value) => [`x-a: &a ${value}`, `${key}: *a`]],
  ["through a merge", (key, value) => ["", `<<: { ${key}: ${value} }`]],
  ["through a list of merged aliases", (key, value) => [`x-a: &a { ${key}: ${value} }`, "<<: [{}, *a]"]],
  ["through a merge of a merge", (key, value) => [`x-a: [&a { ${key}: ${value} }, &b { <<: *a }]`, "<<: *b"]],
])("a value that arrives %s", (_, write) => {
  const withField = (key, value) => {
    const [anchors, field] = write(key, value);
    const duel = DUEL.replace(new RegExp(`(?<=[{,] )${key}: \\w+`), field);
    return `${anchors}\n${duel}types: { 1.1: { range: 1 }, 1.10: { range: 7 } }`;
  };

  test.each([
    ["type", "1.10", "1.10"],
    ["id", "007", "007"],
    ["id", "TRUE", "TRUE"],
    ["facing", "ne", "NE"],
    ["speed", "04", 4],
    ["speed", "0x4", 4],
  ])("is read: %s %s", (key, value, meant) => {
    expect(read(withField(key, value)).sides[0].aircraft[0][key]).toBe(meant);
  });

  test("is refused if it has two readings", () => {
    expect(faultsIn(withField("speed", "3.000"))).toEqual([expect.stringContaining("could be 3000 or 3")]);
  });
});

describe("merges", () => {
  const facingOf = (fields) => read(DUEL.replace("facing: N", fields)).sides[0].aircraft[0].facing;

  test.each([
    "<<: { facing: S }, Facing: NE",
    "FACING: NE, <<: { facing: S }",
    "<<: [{ Facing: NE }, { facing: S }]",
    "<<: [{ <<: { facing: SW }, Facing: NE }, { facing: S }]",
    "<<: [{ <<: { Facing: NE } }, { facing: S }]",
    "<<: { facing: nowhere }, facing: NE",
  ])("the nearest key counts, in any case: %s", (fields) => {
    expect(facingOf(fields)).toBe("NE");
  });

  test("a fault is on the line where the value was written", () => {
    expect(faultsIn(`# Shared\nx-slow: &slow\n  speed: 0\n${DUEL.replace("speed: 3", "<<: *slow")}`)).toEqual(
      ["line 3: sides[0].aircraft[0].speed: must be at least 1, not 0"],
    );
  });

  test("a merged key keeps its place, on which a scenario's hash depends", () => {
    const { types } = read(`${DUEL}types: { c: {}, <<: { b: {}, a: {} }, b: { range: 2 } }`);
    expect(JSON.stringify(types)).toBe('{"c":{},"b":{"range":2},"a":{}}');
  });
});

test.each([
  ["name: Duel", "name: Duel\ndescription:\nturnLimit: # later"],
  ["name: Duel", 'name: Duel\nturnLimit: ""\nrules: { hitTest: null, floor: }'],
  ["name: Duel", "name: >\n  Duel"],
  ["dogfight", "ｄｏｇｆｉｇｈｔ\u200B"],
  ["name: Duel", "name: |\n  Duel"],
  ["name: Duel", "name: Duel # 2 aircraft\nx-notes: [anything]"],
  ["radius: 10 }", "radius: 10 #1 hex is 100 m\n  }"],
  ["altitude: 3", "altitude: 3, damaged: N"],
  ["altitude: 3", "altitude: 3, damaged: 0"],
])("%j as %j is the same scenario", (from, to) => {
  expect(read(DUEL.replace(from, to))).toEqual(read(DUEL));
});

test("y is yes, and a description keeps its last line feed", () => {
  const { sides, description } = read(
    `${DUEL.replace("altitude: 3", "altitude: 3, damaged: y")}description: >\n  Two\n`,
  );
  expect([sides[0].aircraft[0].damaged, description]).toEqual([true, "Two\n"]);
});

test("a tab between braces is named", () => {
  expect(faultsIn(DUEL.replace("radius: 10 ", "\n\tradius: 10 "))).toEqual([
    expect.stringMatching(/^line 4: Tabs/),
  ]);
});

test("a key with no colon is not taken for an empty field", () => {
  expect(faultsIn(DUEL.replace("altitude: 3", "altitude: 3, damaged"))).toEqual([
    "line 7: sides[0].aircraft[0].damaged: must be true or false, and is empty",
  ]);
});

test.each([
  ["name: Duel", "name: Raid: dawn", 2],
  ["name: Duel", "name: Raid:", 2],
  ["name: Duel", "name: Été 1940: dawn", 2],
  ["name: Duel", "name: Raid at\n  dawn: the first", 2],
  ["name: Duel", "name: [WIP] Duel", 2],
  ["name: Duel", "name: [WIP]", 2],
  ["name: Duel", 'name: "Red" Baron', 2],
  ["name: Duel", "name: *Duel*", 2],
  ["name: Duel", "name: @dawn", 2],
  ["name: Duel", "name: Raid #2", 2],
  ["name: Duel", "name: #1 Squadron", 2],
  ["id: red", "id: JG #2", 8],
  ["id: b1", "id: Spitfire #2", 7],
  ["id: r1", "id: Heinkel #a", 10],
  ["id: b1", "id: Spitfire #2,\n        ", 7],
  ["id: b1", "id: Spitfire: II", 7],
])("%j as %j is told to add quotes, on line %i", (from, to, line) => {
  expect(faultsIn(DUEL.replace(from, to))).toEqual([expect.stringMatching(`^line ${line}: .*in quotes`)]);
});
