import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { z } from "zod";
import { parseScenario } from "../../src/catalogue/parse.js";
import { rulesets } from "../../src/catalogue/registry.js";
import { bundledScenario, bundledScenarioIds, bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { describeFault } from "../../src/sdk/scenarios/faults.js";
import { refusalOf } from "../support/tables.js";

const schemaOf = (ruleset) => JSON.parse(readFileSync(`schema/${ruleset}.scenario.json`, "utf8"));
const faultsIn = (text) => refusalOf(() => parseScenario(text)).details.faults.map(describeFault);

/** Rewrites the keys that a schema lists, and each value with its own schema in hand. */
function retype(data, schema, { key = (name) => name, value = (written) => written }) {
  const next = (inner, innerSchema) => retype(inner, innerSchema ?? {}, { key, value });
  if (Array.isArray(data))
    return data.map((item, index) => next(item, schema.prefixItems?.[index] ?? schema.items));
  if (typeof data !== "object") return value(data, schema);
  return Object.fromEntries(
    Object.entries(data).map(([name, inner]) => {
      const listed = schema.properties?.[name];
      return [
        listed || schema.propertyNames?.enum ? key(name) : name,
        next(inner, listed ?? schema.additionalProperties),
      ];
    }),
  );
}

const keywords = (change) => ({
  key: change,
  value: (written, { enum: words, const: word, examples, type }) =>
    type === "string" && (words || word || examples?.includes(written)) ? change(written) : written,
});
const numbers = (change) => ({
  value: (written, { type }) => (type === "number" || type === "integer" ? change(written) : written),
});

describe.each(rulesets.map(({ id }) => id))("%s", (ruleset) => {
  const ids = bundledScenarioIds(ruleset);
  const id = ids.toSorted((a, b) => bundledScenarioText(a).length - bundledScenarioText(b).length)[0];
  const text = bundledScenarioText(id);
  // With its defaults filled in, it has every parameter too.
  const { scenario } = bundledScenario(id);
  const retyped = (how) => stringify(retype(JSON.parse(JSON.stringify(scenario)), schemaOf(ruleset), how));

  test.each([
    ["upper-case keywords", () => retyped(keywords((word) => word.toUpperCase()))],
    ["lower-case keywords", () => retyped(keywords((word) => word.toLowerCase()))],
    [
      "keywords with underscores",
      () => retyped(keywords((word) => word.replace(/(?<=[a-z])(?=[A-Z])/g, "_"))),
    ],
    ["quoted numbers", () => retyped(numbers(String))],
    ["decimal commas", () => retyped(numbers((number) => number.toFixed(4).replace(".", ",")))],
    [
      "yes and no",
      () => retyped({ value: (flag, { type }) => (type === "boolean" ? (flag ? "Yes" : "NON") : flag) }),
    ],
    [
      "comments, blank lines and CRLF",
      () => `\uFEFF# Mine\r\n\r\n${text.replace(/\n(?=\w)/g, "\r\n\r\n# Next\r\n")}`,
    ],
    [
      "JSON with comments and a $schema",
      () =>
        `// Mine\n${JSON.stringify({ $schema: "a//b", ...scenario }, null, "\t").replace("{", "{ /* one\ntwo */")}`,
    ],
  ])("%s give the same scenario", (_, write) => {
    expect(parseScenario(write()).scenario).toEqual(scenario);
  });

  test("its JSON Schema accepts its bundled scenarios, and refuses an unknown key", () => {
    const published = z.fromJSONSchema(schemaOf(ruleset));
    for (const one of ids)
      expect(published.safeParse(parse(bundledScenarioText(one), { merge: true })).error).toBeUndefined();
    const { patternProperties, additionalProperties } = schemaOf(ruleset);
    const isAllowed = (key) =>
      Object.keys(patternProperties).some((pattern) => new RegExp(pattern, "u").test(key));
    expect([additionalProperties, ...["$schema", "x-ships", "colour"].map(isAllowed)]).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(published.safeParse({ ...parse(text, { merge: true }), colour: "red" }).success).toBe(false);
  });
});

describe("numbers", () => {
  const FRIGATES = bundledScenarioText("fleet/frigates").replace(/description:[\s\S]*?(?=table:)/, "");
  const withX = (x) => FRIGATES.replace("x: 46", `x: ${x}`);
  const X = /^line \d+: sides\[0\]\.groups\[0\]\.ships\[0\]\.x: /;

  test.each([
    ["46,5", 46.5],
    ["46,05", 46.05],
    ['"46,5"', 46.5],
    ["0,250", 0.25],
    ["46.500", 46.5],
    ["' 46 '", 46],
  ])("%s between braces is %d", (written, x) => {
    expect(parseScenario(withX(written)).scenario.sides[0].groups[0].ships[0]).toMatchObject({ x, y: 37 });
  });

  test.each([
    ["46,500", "46,500 could be 46500 or 46.5: write the one that you mean"],
    ["46 cm", 'must be a number, not "46 cm"'],
    ["1 200", "must be at most 1000, not 1200"],
    ["−3", "must be at least 0, not -3"],
  ])("%s is refused", (written, cause) => {
    expect(faultsIn(withX(written)).map((fault) => fault.replace(X, ""))).toEqual([cause]);
  });

  test("1.000 is not taken for 1 where a whole number is wanted", () => {
    expect(faultsIn(FRIGATES.replace("structure: 22", "structure: 1.000"))[0]).toMatch(/could be 1000 or 1:/);
  });

  test("a name or an id may be a number, and stays as it was typed", () => {
    const { scenario } = parseScenario(
      FRIGATES.replace("Three frigates", "1940").replace("id: f1", "id: 007"),
    );
    expect([scenario.name, scenario.sides[0].groups[0].ships[0].id]).toEqual(["1940", "007"]);
  });
});

test("every fault is found at once, each with the nearest word", () => {
  const text = `Ruleset: dogfigth
name: Slips
Board: { raduis: 10 }
turnLimit: 0
rules:
sides:
  - id: blue
    Aircarft:
      - { id: b1, type: figther, q: 0, r: 6, facing: N, speed: 3, altitude: 3 }
      - { id: b2, type: Bomber, q: 0, r: 11, facing: up, speed: fast, altitude:3 }
  - id: red
    aircraft:
      - { id: r1, type: bomber, q: 0, r: -6, facing: S, Facing: N, speed: 2, altitude: 4 }
    objectives: [{ kind: protekt, aircraft: [R1] }]
`;
  expect(faultsIn(text)).toEqual([
    'line 1: ruleset: must be dogfight, not "dogfigth": did you mean dogfight?',
    "line 3: board.raduis: is not a known key: did you mean radius?",
    "line 4: turnLimit: must be at least 1, not 0",
    "line 8: sides[0].Aircarft: is not a known key: did you mean aircraft?",
    'line 9: sides[0].aircraft[0].type: must be one of fighter, bomber, not "figther": did you mean fighter?',
    'line 10: sides[0].aircraft[1]."altitude:3": put a colon and a space between a key and its value',
    'line 10: sides[0].aircraft[1].facing: must be one of N, NE, SE, S, SW, NW, not "up"',
    'line 10: sides[0].aircraft[1].speed: must be a number, not "fast"',
    "line 10: sides[0].aircraft[1]: q and r put it at (0, 11), which is off the board",
    "line 13: sides[1].aircraft[0].Facing: is given twice, first on line 13",
    'line 14: sides[1].objectives[0].kind: must be one of reach, destroy, protect, not "protekt": did you mean protect?',
    'line 14: sides[1].objectives[0].aircraft[0]: "R1" is not an aircraft of red: did you mean r1?',
  ]);
});

test("a built-in type is redefined in whatever case it is written", () => {
  const { scenario } = parseScenario(
    `${bundledScenarioText("dogfight/duel")}types: { FIGHTER: { range: 2 } }`,
  );
  expect(scenario.types).toEqual({ fighter: { range: 2 } });
});
