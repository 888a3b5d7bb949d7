import { expect, test } from "vitest";
import { planRun } from "../../src/simulation/runs/plan.js";
import { beginRun } from "../../src/simulation/runs/play.js";
import { looksUniform } from "../support/uniformity.js";
import { sky } from "./skies.js";

const DRAWS = 40_000;

test.each([
  ["in open sky", { blue: [{}] }, 41],
  // Straight, 10 free turns and 5 turns on the spot, at 2 speeds: a dive or more speed is fatal.
  ["at top speed and at the ceiling", { blue: [{ speed: 6, altitude: 6 }] }, 2 * 16],
  // Level: 2 sides either way, at 3 speeds. Climbing or diving: the same turns, staying in the hex.
  ["facing out of a corner", { blue: [{ r: -40 }] }, 2 * 3 + 2 * 2],
  // It can only fly straight or turn for free, all off the board: 5 paths at 3 speeds, and 3 paths twice.
  ["when every move is fatal", { blue: [{ r: -40 }], rules: { fighterTurns: 0 } }, 5 * 3 + 3 * 2],
])("the random bot chooses evenly among the moves that are not fatal, %s", async (_, options, choices) => {
  const game = await sky(options);
  const moves = game.legalMoves();
  const safe = moves.filter(({ fatal }) => !fatal);
  const kernel = beginRun(
    game.table.machine,
    planRun(game.table, { seed: "even", bots: ["random", "random"] }),
  );
  kernel.beginGame(0);
  const counts = new Map();
  for (let draw = 0; draw < DRAWS; draw++) {
    const action = kernel.botAction(0);
    counts.set(action, (counts.get(action) ?? 0) + 1);
  }
  expect(counts.size).toBe(choices);
  expect(new Set(counts.keys())).toEqual(
    new Set((safe.length > 0 ? safe : moves).map(({ action }) => action)),
  );
  expect(looksUniform([...counts.values()])).toBe(true);
});
