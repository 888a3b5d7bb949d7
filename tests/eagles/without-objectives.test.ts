// Stored games hold scenarios with no objectives, such as the three that were bundled before there were any.
// The expected values come from the build of that time. They may change only with the rules version.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../../src/catalogue/open-table.js";
import { checksumOf } from "../../src/conformance/golden.js";
import { sha256 } from "../../src/engine/seeds.js";
import { recordedGame } from "../support/tables.js";

const hash = (value) => sha256(JSON.stringify(value)).toString("hex", 0, 8);

test.each(
  Object.entries({
    crossroads: {
      scenario: "c9fe04aedf259ac4",
      random: "bba1027e842da500",
      greedy: "13455808f9b3be02",
      mcts: "32e6edc28cab69cc",
      fingerprints: "8a22f3c6a2d08110",
      observationSize: 583,
    },
    rearguard: {
      scenario: "e5842a9fc8a7f065",
      random: "94644478acb54cdc",
      greedy: "8fe89da2628a68ba",
      mcts: "a140b8052ba01d30",
      fingerprints: "172af427787c9534",
      observationSize: 619,
    },
    ridge: {
      scenario: "63e1d52065df2659",
      random: "478f8bd0445c7e5a",
      greedy: "4fbd9d63c725636f",
      mcts: "559e024af8ff6f35",
      fingerprints: "58612ea49d0d799a",
      observationSize: 799,
    },
  }),
)("%s without objectives plays as it always has", async (name, expected) => {
  const scenarioText = readFileSync(new URL(`without-objectives/${name}.yaml`, import.meta.url), "utf8");
  const table = await openTable({ scenarioText }, "checked");
  const game = recordedGame(table, 0, ["greedy", "random"]);
  expect({
    scenario: hash(table.scenario),
    random: checksumOf(table, "random", 20),
    greedy: checksumOf(table, "greedy", 20),
    mcts: checksumOf(table, "mcts:iterations=20", 2),
    fingerprints: hash(game.map(({ position }) => table.fingerprint(position))),
    observationSize: table.observe(table.opening, 0).length,
  }).toEqual(expected);
  expect(table.ruleset.observationLayout(table.scenario).at(-1).name).toBe("pieces");
});
