import { expect, test } from "vitest";
import { HEX_DIRECTIONS, hexesOf, hexName } from "../../src/sdk/hexes.js";
import { sky } from "../dogfight/skies.js";

const STEPS = { N: [0, -1], NE: [1, -1], SE: [1, 0], S: [0, 1], SW: [-1, 1], NW: [-1, 0] };

test.each([
  [{ radius: 1 }, 7],
  [{ radius: 12 }, 469],
  [{ radius: 60 }, 10_981],
  [{ width: 1, height: 1 }, 1],
  [{ width: 17, height: 25 }, 425],
  [{ width: 100, height: 100 }, 10_000],
])("the board %j has %i hexes", (board, count) => {
  expect(new Set(hexesOf(board).map(hexName)).size).toBe(count);
});

test.each([
  [{ radius: 1 }, "(-1, 0) (-1, 1) (0, -1) (0, 0) (0, 1) (1, -1) (1, 0)"],
  [{ width: 4, height: 2 }, "(-2, 0) (-2, 1) (-1, 0) (-1, 1) (0, -1) (0, 0) (1, -1) (1, 0)"],
])("the board %j is %s", (board, names) => {
  expect(hexesOf(board).map(hexName).join(" ")).toBe(names);
});

test.each([
  { radius: 1 },
  { radius: 2 },
  { width: 1, height: 1 },
  { width: 4, height: 3 },
  { width: 5, height: 4 },
  { width: 7, height: 1 },
])("from every hex of %j, the kernel finds the edge where the list of hexes ends", async (board) => {
  const hexes = hexesOf(board);
  const names = new Set(hexes.map(hexName));
  for (const facing of HEX_DIRECTIONS) {
    const [dq, dr] = STEPS[facing];
    const blue = hexes.map((hex) => ({ ...hex, facing, speed: 1 }));
    const game = await sky({ board, blue, red: [{ q: 0, r: 0 }] });
    for (const [index, { q, r }] of hexes.entries()) {
      const straight = game.legalMoves(`b${index + 1}`).find(({ move }) => move.steps.join() === "FORWARD");
      expect(straight.loss !== "LEFT_BOARD").toBe(names.has(hexName({ q: q + dq, r: r + dr })));
    }
  }
});

test.each([
  [{ radius: 60 }, { q: -60, r: 60, facing: "SW" }, { q: 60, r: -60 }],
  [
    { width: 100, height: 100 },
    { q: -50, r: 74, facing: "S" },
    { q: 49, r: -74 },
  ],
])("opposite corners of %j, the largest board, do not wrap round", async (board, corner, opposite) => {
  const types = { fighter: { maxSpeed: 9, range: 7, firingArc: "cone120" } };
  const game = await sky({ board, types, blue: [{ ...corner, speed: 9 }], red: [opposite] });
  expect(game.legalMoves().flatMap(({ shots, collisionRisks }) => [...shots, ...collisionRisks])).toEqual([]);
  expect(game.preview("F".repeat(9))).toMatchObject({ loss: "LEFT_BOARD", end: { r: corner.r + 9 } });
});
