import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expressionsIn } from "../../src/cli/rolls.js";
import { runCli, temporaryFolder } from "../support/server.js";

const folder = temporaryFolder();

test("the words that a shell makes of expressions are put together again", () => {
  const words = "3d6 + 2 4d6 dl1 max( d6, d8 ) 10d10 >= 8 d% (2d4)d6 -1".split(" ");
  expect(expressionsIn(words)).toEqual([
    "3d6 + 2",
    "4d6 dl1",
    "max( d6, d8 )",
    "10d10 >= 8",
    "d%",
    "(2d4)d6 -1",
  ]);
});

test("odds roll prints what odds sum does, and both take spaces and +-1", async () => {
  const [roll, sum] = await Promise.all([
    runCli("odds", "roll", "3d6 - 1", "--json"),
    runCli("odds", "sum", "3", "d6", "+-1", "--json"),
  ]);
  expect(JSON.parse(roll.stdout).mean).toBeCloseTo(9.5, 12);
  expect(sum.stdout).toBe(roll.stdout);
});

test("odds roll draws several distributions in one chart, with their text kept as text", async () => {
  const chart = join(folder, "odds.svg");
  const { stdout } = await runCli("odds", "roll", "2d6", "4d6<3", "--chart", chart, "--json");
  expect(JSON.parse(stdout).map(({ outcomes }) => outcomes.length)).toEqual([11, 5]);
  const picture = readFileSync(chart, "utf8");
  const lines = [...picture.matchAll(/points="(.*?) "/g)].map(([, points]) => points.split(" ").length);
  expect(lines.slice(0, 4)).toEqual([11, 5, 11, 5]);
  expect(picture).toContain(">4d6&#60;3<");
});
