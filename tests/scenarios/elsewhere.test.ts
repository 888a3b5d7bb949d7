// Names and values that are typed outside a scenario file are read as they would be in one.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { botList, wholeNumber } from "../../src/cli/options.js";
import { share } from "../../src/cli/run-options.js";
import { readStart } from "../../src/cli/runs.js";
import { SPECTATOR } from "../../src/engine/machine.js";
import { Draft } from "../../src/games/draft.js";
import { seatNamed } from "../../src/games/game-view.js";
import { checkPool } from "../../src/odds/questions.js";
import { checkBattle } from "../../src/rulesets/campaign/odds/battle.js";
import { campaign } from "../../src/rulesets/campaign/ruleset.js";
import { campaignAt } from "../../src/rulesets/campaign/umpire/hindsight.js";
import { readKeyFile } from "../../src/server/api-keys.js";
import { parseBot } from "../../src/simulation/bots/bots.js";
import { playOpening } from "../../src/simulation/runs/opening.js";
import { viewerOf } from "../../src/simulation/runs/replay.js";
import { checkAxis } from "../../src/simulation/studies/axes.js";
import { variantOf } from "../../src/simulation/studies/variants.js";
import { refusalOf } from "../support/tables.js";

const duel = await openTable({ scenario: " Dogfight/DUEL" });
const folder = mkdtempSync(join(tmpdir(), "sandtable-elsewhere-"));
afterAll(() => rmSync(folder, { recursive: true }));

function inUtf16(text) {
  const path = join(folder, "saved by Notepad.txt");
  writeFileSync(path, `\uFEFF${text}`, "utf16le");
  return path;
}

test("scenarios, seats and viewers are named in any case", () => {
  expect([duel.scenario.name, seatNamed(duel, "seat", "RED"), viewerOf(duel, "Spectator")]).toEqual([
    "Duel",
    1,
    SPECTATOR,
  ]);
  const twice = { playAs: "Red", bots: [{ seat: "red", bot: "random" }] };
  expect(refusalOf(() => new Draft(duel, twice)).message).toMatch(/also given to a bot/);
});

test("a bot's name, options and numbers", () => {
  expect(parseBot("MCTS: Iterations = 2 000:expand_after=4:exploration=0,5:rollout=Random")).toMatchObject({
    kind: "mcts",
    iterations: 2000,
    expandAfter: 4,
    exploration: 0.5,
    rollout: "random",
  });
  for (const bot of ["mcts:iterations=2.000", "mcts:exploration=-1", "mcts:depth=1:Depth=2"])
    expect(refusalOf(() => parseBot(bot)).code).toBe("BAD_INPUT");
});

test("the numbers of options", () => {
  expect(["1 000", "1,000,000", "1e3", "+7"].map(wholeNumber)).toEqual([1000, 1_000_000, 1000, 7]);
  expect(["0,7 %", "0,02"].map(share)).toEqual([0.007, 0.02]);
  expect(botList("mcts:exploration=0,5,greedy")).toEqual(["mcts:exploration=0,5", "greedy"]);
  expect(() => wholeNumber("10.000")).toThrow("could be 10000 or 10");
});

test("the questions of odds", () => {
  expect(checkPool({ Dice: "1 200", target: 4, reroll: "ones", naturals: "y" })).toEqual({
    dice: 1200,
    target: 4,
    modifier: 0,
    reroll: "ONES",
    naturals: true,
  });
  const battle = { attacker: { infantry: "6.000" }, defender: { infantry: 5000 } };
  expect(refusalOf(() => checkBattle(battle)).message).toMatch(/attacker.infantry: 6.000 could be 6000 or 6/);
});

test("a time of hindsight", async () => {
  const table = await openTable({ scenario: "campaign/adige", ruleset: campaign });
  expect(table.view(campaignAt(table, [], "26 mars 1799 à 4h"), 0).time).toBe("1799-03-26T04:00");
});

test("a file of moves, and a file of keys", async () => {
  const { from } = await readStart(
    "dogfight/duel",
    inUtf16("- Seat: Blue\r\n  move: { <<: { Aircraft: b1 }, steps: [forward, Forward, forward] }\r\n"),
  );
  expect(playOpening(duel, from).steps).toMatchObject([
    { seat: 0, move: { aircraft: "b1", steps: ["FORWARD", "FORWARD", "FORWARD"] } },
  ]);
  expect(readKeyFile(inUtf16("- { name: club, key: 0123456789abcdef }"))).toMatchObject([{ name: "club" }]);
});

describe("a study's values", () => {
  test.each([
    ["Turn_Limit", "5, +10, 1 .. 2", "turnLimit", [5, 10, 1, 2]],
    ["HIT-TEST", null, "hitTest", ["corrected", "printed"]],
    ["Rules.stationaryFalls", "y, NON", "rules.stationaryFalls", [true, false]],
    ["sides[1].aircraft.*.facing", "n, se", "sides[1].aircraft.*.facing", ["N", "SE"]],
    [
      "sides.red.aircraft.r1.type",
      "1.10, 007, Bomber",
      "sides.red.aircraft.r1.type",
      ["1.10", "007", "bomber"],
    ],
    ["board", "{ Radius: '9' }", "board", [{ radius: 9 }]],
    ["hitTest", ["Printed"], "hitTest", ["printed"]],
  ])("%s=%j", (typed, given, field, values) => {
    expect(checkAxis(duel.ruleset, { field: typed, values: given })).toEqual({ field, values });
  });

  test.each([
    ["6.000", "could be 6000 or 6"],
    ["1..6.000", "could be 6000 or 6"],
    ["6,000", "write thousands without one"],
    ["5, +5", "the same value twice"],
  ])("%s is refused", (values, cause) => {
    expect(refusalOf(() => checkAxis(duel.ruleset, { field: "turnLimit", values })).message).toContain(cause);
  });

  test("a path names ids in any case", () => {
    const { sides } = variantOf(duel, [{ field: "Sides.RED.aircraft.R1.Speed", value: 5 }]);
    expect(sides.map(({ aircraft }) => aircraft[0].speed)).toEqual([3, 5]);
  });
});
