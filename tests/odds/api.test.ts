import { expect, test } from "vitest";
import { runCli, useServer } from "../support/server.js";

const api = useServer();
const VOLLEY = "aimDice: 6, aimTarget: 4, power: 6, shield: 3, armor: 3";
const near = (value) => expect.closeTo(value, 10);

test("Query.odds answers each kind of question, taking null for a default", async () => {
  expect(
    await api.ask(`{ odds {
      pool(dice: 2, target: 4, reroll: null) { mean deviation median quantiles atLeast(value: 1) outcomes { value probability } }
      opposed(attacker: { dice: 1, target: 4, reroll: FAILURES }, defender: { dice: 1, target: 4 }) { win }
      sum(dice: 2) { exactly(value: 7) atMost(value: 3) }
      volley(input: { ${VOLLEY}, weapon: TORPEDO }) { mean }
      kill(volley: { aimDice: 0, aimTarget: 4, power: 1, weapon: LASER, shield: 0, armor: 0, powerDice: PER_WEAPON,
        others: [{ aimDice: 1, aimTarget: 5, range: SHORT, power: 1, weapon: TORPEDO }] }, structure: 1, volleys: 2) { byVolley }
      shot(hexes: 2, hitTest: PRINTED) { missed }
    } }`),
  ).toEqual({
    pool: {
      mean: 1,
      deviation: near(Math.SQRT1_2),
      median: 1,
      quantiles: [0, 0, 1, 1, 2],
      atLeast: 0.75,
      outcomes: [0.25, 0.5, 0.25].map((probability, value) => ({ value, probability })),
    },
    opposed: { win: near(3 / 8) },
    sum: { exactly: near(1 / 6), atMost: near(1 / 12) },
    volley: { mean: near(7.0596716613) },
    kill: { byVolley: [near(1 / 4), near(7 / 16)] },
    shot: { missed: near(4 / 6) },
  });
});

test.each([
  ["pool(dice: -3, target: 4)", "BAD_INPUT", "dice"],
  ["pool(dice: 3, target: 9)", "BAD_INPUT", "target"],
  ["pool(dice: 2000000000, target: 4)", "LIMIT_EXCEEDED", "dice"],
  [
    "volley(input: { aimDice: 10000, aimTarget: 4, power: 10000, weapon: LASER, shield: 0, armor: 0 })",
    "LIMIT_EXCEEDED",
    "power",
  ],
])("%s is refused with %s, naming %s", async (question, code, field) => {
  expect(await api.refusal(`{ odds { ${question} { mean } } }`)).toMatchObject({
    code,
    message: expect.stringContaining(field),
  });
});

test.each([
  "odds { sum(dice: 10000, sides: 12) { mean } }",
  "odds { sum(dice: 2000) { outcomes { value } } }",
])("%s is answered alone, but aliases share one budget", async (field) => {
  const aliases = Array.from({ length: 5 }, (_, index) => `a${index}: ${field}`);
  expect(await api.refusal(`{ ${aliases.join(" ")} }`)).toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringMatching(/^Together/),
  });
  expect((await api.ask(`{ ${field} }`)).sum).toBeDefined();
});

test("a question is priced by its size, and by how much is asked of each outcome", async () => {
  const fields = Array.from({ length: 90 }, (_, index) => `a${index}: value`).join(" ");
  const query = `query ($dice: Int!) { odds { sum(dice: $dice) { outcomes { ${fields} } } } }`;
  expect((await api.ask(query, { dice: 2 })).sum.outcomes).toHaveLength(11);
  expect(await api.refusal(query, { dice: 10_000 })).toMatchObject({ limit: "queryCost" });
});

test("sandtable odds draws a histogram, prints JSON and refuses nonsense", async () => {
  const [drawn, json, refused] = await Promise.all([
    runCli("odds", "pool", "2@4"),
    runCli("odds", "volley", "6@5x6:torpedo:short", "--shield", "3", "--armor", "3", "--json"),
    runCli("odds", "kill", "6@4x6", "--structure", "many"),
  ]);
  expect(drawn.stdout.split("\n").slice(1, 4)).toEqual([
    `        0   25.00%   100.00%  ${"█".repeat(20)}`,
    `        1   50.00%    75.00%  ${"█".repeat(40)}`,
    `        2   25.00%    25.00%  ${"█".repeat(20)}`,
  ]);
  expect(JSON.parse(json.stdout).mean).toBeCloseTo(7.0596716613, 10);
  expect(refused).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/structure: must be a whole number.*"many"/),
  });
});

test("Query.odds takes dice notation", async () => {
  expect(
    await api.ask(`{ odds {
      roll(expression: "4d6KH3 + 2") { exactly(value: 20) }
      compare(first: "d2", second: "d2 - 1") { win tie loss }
      rollOnce(expression: "2d{4}kh1", seed: null) { total pools { notation dice { faces kept } } }
      sampleRoll(expression: "-2d{4}", count: 2)
    } }`),
  ).toEqual({
    roll: { exactly: near(21 / 1296) },
    compare: { win: 0.75, tie: 0.25, loss: 0 },
    rollOnce: {
      total: 4,
      pools: [{ notation: "2d{4}kh1", dice: [false, true].map((kept) => ({ faces: [4], kept })) }],
    },
    sampleRoll: [-8, -8],
  });
  expect(await api.refusal('{ odds { roll(expression: "3d6+") { mean } } }')).toMatchObject({
    code: "BAD_INPUT",
    field: "expression",
    column: 5,
  });
});

test.each(["100d100kh50", "1000d6!"])("every outcome of %s fits in one request", async (expression) => {
  const { roll } = await api.ask(
    `{ odds { roll(expression: "${expression}") { outcomes { value probability } } } }`,
  );
  expect(roll.outcomes.length).toBeGreaterThan(3000);
});
