// The conduct of `mcts`, who commands blue, and the worlds that he makes up.
import { describe, expect, test } from "vitest";
import { imagined } from "../../src/conformance/subject.js";
import { command, orders, ownerOf, prize } from "./general-support.js";
import { at, Campaign, foot, line } from "./support.js";

const MCTS = "mcts:iterations=60";
const ELITE = { quality: "elite", morale: "excellent" };
const MILITIA = { quality: "militia", morale: "shaky" };

describe("the search", () => {
  const facing = (ours, theirs) =>
    Campaign.of({
      days: 3,
      towns: { A: [0, 0], B: prize(4) },
      blue: [foot("Ours", "A", { infantry: 4400, ...ours })],
      red: [foot("Theirs", "B", { infantry: 4000, ...theirs })],
    });

  test("attacks at odds that the general refuses, where its playouts win", async () => {
    const game = await facing(ELITE, MILITIA);
    expect(command(game.fork(), at("04:00", 4)).incidents("BATTLE_BEGAN")).toEqual([]);
    expect(ownerOf(command(game, at("04:00", 4), "Blue", MCTS), "B")).toBe("blue");
  });

  test("does not attack the same numbers where its playouts lose", async () => {
    const game = command(await facing(MILITIA, ELITE), at("04:00", 4), "Blue", MCTS);
    expect(orders(game, "PURSUE")).toEqual([]);
  });
});

describe("a made-up world", () => {
  const madeUp = (game) =>
    Object.assign(game.fork(), { position: imagined(game.table, game.position, 0, "world") });
  const marching = async () =>
    (await Campaign.of({ towns: line(0, 40), blue: [foot("One", "A")] })).march("One", "B");

  test("has a column on the road by day, if he has sent it off, and at rest before dawn", async () => {
    const game = await marching();
    expect(madeUp(game).formation("One").state).toBe("RESTING");
    game.runTo(at("10:00"));
    expect(game.formation("One").state).toBe("MARCHING");
    expect(madeUp(game).formation("One").state).toBe("MARCHING");
  });

  test("has a formation where it last reported, and not in the nearest town", async () => {
    const game = await marching();
    game.runTo(at("04:00", 2));
    const [km] = game.spot(game.believed("One").point);
    expect(Math.min(km, 40 - km)).toBeGreaterThan(3);
    expect(madeUp(game).where("One")[0]).toBeCloseTo(km, 1);
  });
});

test("a made-up pursuit makes for where its quarry was seen, and can be played on", async () => {
  const game = await Campaign.of({
    towns: line(0, 4),
    blue: [foot("One", "A", { cavalry: 300 })],
    red: [foot("Quarry", "B")],
  });
  game.runTo(at("07:00"));
  game.order({ kind: "PURSUE", formations: ["One"], target: "Quarry" });
  game.position = imagined(game.table, game.position, 0, "world");
  game.order({ kind: "WAIT", time: at("12:00") });
  game.runTo(at("12:00"));
  expect(game.where("One")[0]).toBeGreaterThan(2);
});
