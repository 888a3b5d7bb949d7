import { expect, test } from "vitest";
import { Game, held } from "./missions.support.js";
import { foot } from "./support.js";

const NOTHING = { majorBattle: 0, fortress: 0, majorDepot: 0, secondaryDepot: 0, thousandLosses: 0 };
const points = (game) => game.truth.sides.map((side) => side.points);

test("CAM-C33: the towns held at the end decide the game", async () => {
  const game = await Game.of({
    towns: { A: held("red", 0, { points: 5 }), B: held("red", 12, { points: 4 }) },
    days: 1,
  });
  expect(points(game)).toEqual([0, 9]);
  expect(points(game.run(24))).toEqual([5, 4]);
  expect(game.result.winner).toBe("blue");
});

test("CAM-C33: a surrender scores each level of the fortress, and its garrison is a loss", async () => {
  const game = await Game.of({
    towns: { A: held("red", 0, { fortress: "powerful" }), B: [12, 0] },
    blue: [foot("Army", "A", { infantry: 24_000 })],
    victory: { ...NOTHING, fortress: 7, thousandLosses: 100 },
  });
  expect(points(game.run(160))).toEqual([4 * 7 + 100, 0]);
});

test("CAM-F17: a captured depot scores for good, by its kind", async () => {
  const game = await Game.of({
    towns: { A: held("red", 0, { depot: "secondary" }), B: held("red", 12, { depot: "major" }) },
    victory: { ...NOTHING, majorDepot: 20, secondaryDepot: 3 },
  });
  expect(points(game.run(1))).toEqual([3, 0]);
  game.march("Foot", "B").march("Idle", "A", {}, "Red").run(48);
  expect([game.town("A").owner, points(game)]).toEqual(["red", [23, 0]]);
});

test("CAM-C32, CAM-C33: a battle scores only with 20,000 men on each side", async () => {
  for (const [infantry, score] of [
    [20_000, 13],
    [19_999, 0],
  ]) {
    const game = await Game.of({
      towns: { A: [0, 0], B: [2, 0], C: [20, 0] },
      blue: [foot("Army", "A", { infantry: 35_000, quality: "elite" })],
      red: [foot("Foe", "B", { infantry, deployed: true, quality: "militia" })],
      victory: { ...NOTHING, majorBattle: 13 },
    });
    expect(points(game.tell("Army", "STAND", { onContact: "ATTACK" }).run(16))).toEqual([score, 0]);
  }
});

test("CAM-C33: a town that was only walked through scores for the side that began with it", async () => {
  const after = async (km, rules = {}) => {
    const game = await Game.of({
      towns: { A: [0, 0], B: held("red", 6, { points: 4 }), C: [6 + km, 0] },
      blue: [foot("Foot", "A")],
      victory: NOTHING,
      rules,
    });
    expect(game.march("Foot", "C").run(48).town("B").owner).toBe("blue");
    return points(game);
  };
  expect(await after(20)).toEqual([4, 0]);
  expect(await after(21)).toEqual([0, 4]);
  expect(await after(21, { holdingDistance: 0 })).toEqual([4, 0]);
});
