// Nobody sees, writes or learns more than his means allow.
import { describe, expect, test } from "vitest";
import { Game, held } from "./missions.support.js";
import { at, foot, horse, line } from "./support.js";

const headquarters = (game, id = "Blue") => game.spot(game.commander(id).headquarters);

describe("a headquarters on its own", () => {
  const sent = async (red, rules = {}, towns = line(0, 12, 24)) =>
    (await Game.of({ towns, red, rules })).order({ kind: "MOVE_HEADQUARTERS", town: "C" });

  test("CAM-G2: is turned back by troops, whom it then knows of, and not by a handful", async () => {
    const game = (await sent([foot("Foe", "B")], { headquartersCapture: 0 })).run(12);
    expect(game.incidents("COMMANDER_TURNED_BACK")).toMatchObject([{ subject: "Blue", object: "Foe" }]);
    expect([headquarters(game), game.believed("Foe").infantry]).toEqual([[0, 0], 4000]);
    expect(headquarters((await sent([foot("Foe", "B", { infantry: 99 })])).run(12))).toEqual([24, 0]);
  });

  test("CAM-G2, CAM-G11: is taken one time in four, and a deputy takes over behind it", async () => {
    const game = await sent([foot("Foe", "B")]);
    const isTaken = (one) => one.run(4).incidents("COMMANDER_TAKEN").length > 0;
    expect(Math.abs(game.count(100, isTaken) - 25)).toBeLessThan(13);
    const lost = (await sent([foot("Foe", "B")], { headquartersCapture: 100 })).run(12);
    expect(lost.commander("Blue")).toMatchObject({
      deputy: true,
      escort: "Foot",
      presence: "AT_HEADQUARTERS",
    });
  });

  test("CAM-D16: is stopped by a screen", async () => {
    const game = await sent([horse("Foe", "B")], { screenBlock: 100, screenCapture: 0 });
    game.tell("Foe", "SCREEN", {}, "Red").runUntil((now) => now.hourOf("COMMANDER_TURNED_BACK"));
    expect(headquarters(game)[0]).toBeLessThan(8);
  });

  test("CAM-E1, CAM-E3: goes round an enemy fortress, and cannot enter one", async () => {
    const fortress = (id) => ({
      ...line(0, 12, 24),
      [id]: held("red", id === "B" ? 12 : 24, { fortress: "major" }),
    });
    for (const [id, east, end] of [
      ["B", 12, [24, 0]],
      ["C", 24, [0, 0]],
    ]) {
      const game = await sent(undefined, { headquartersCapture: 0 }, fortress(id));
      for (let step = 0; step < 70; step++) {
        const [x, y] = headquarters(game.run(0.25));
        expect(Math.hypot(x - east, y)).toBeGreaterThan(0.9);
      }
      expect(headquarters(game)).toEqual(end);
    }
  });
});

describe("in a blockaded fortress", () => {
  async function shutIn(rules = {}) {
    const game = await Game.of({
      towns: { A: [0, 0], B: held("blue", 6, { fortress: "medium" }), C: [30, 0] },
      blue: [foot("Inside", "B"), foot("Outside", "C")],
      red: [foot("Ring", "A", { infantry: 6000 })],
      rules,
    });
    return game
      .tell("Inside", "SHELTER", { town: "B" })
      .tell("Ring", "BESIEGE", { town: "B" }, "Red")
      .run(20);
  }

  test("CAM-E5: 15 couriers in 100 get out", async () => {
    const game = await shutIn();
    const arrives = (one) => one.tell("Outside", "STAND").run(4).formation("Outside").order.kind === "STAND";
    expect(Math.abs(game.count(100, arrives) - 15)).toBeLessThan(11);
  });

  test("CAM-E5, CAM-G3: neither a commander nor his headquarters can leave", async () => {
    const game = await shutIn({ headquartersCapture: 0 });
    expect(game.spot(game.fork().order({ kind: "RIDE", town: "C" }).run(1).commander("Blue").point)).toEqual([
      6, 0,
    ]);
    expect(headquarters(game.order({ kind: "MOVE_HEADQUARTERS", town: "C" }).run(6))[0]).toBeLessThan(7);
  });

  test("CAM-E26: he is taken when it falls", async () => {
    const game = (await shutIn({ siegeHours: 10, siegeHoursALevel: 0 })).run(24);
    expect(game.incidents("COMMANDER_TAKEN")).toMatchObject([{ subject: "Blue", object: "Ring" }]);
    expect(game.commander("Blue")).toMatchObject({ deputy: true, escort: "Outside" });
  });
});

test("CAM-B37: looks and observers do not average a sighting's error away, whatever dice each move has", async () => {
  const opening = await Game.of({
    towns: line(0, 4),
    start: at("08:00"),
    blue: [horse("One", "A"), horse("Two", "A")],
    red: [foot("Host", "B", { infantry: 10_000 })],
    rules: { sightError: 25 },
  });
  const errors = Array.from({ length: 12 }, (_, seed) => {
    const game = opening.fork();
    const readings = Array.from({ length: 10 }, (_, look) => {
      game.seed = `${seed} ${look}`;
      return game.run(0.25).believed("Host").infantry;
    });
    expect(new Set(readings).size).toBe(1);
    return Math.abs(readings[0] - 10_000);
  });
  expect(Math.max(...errors)).toBeLessThanOrEqual(2500);
  expect(errors.filter((error) => error > 500).length).toBeGreaterThan(4);
});

test("CAM-G18: couriers run the full risk from cavalry formations, and none within their own lines", async () => {
  const arrives = async (foe, east) => {
    const towns = { A: [0, 0], B: [20, 0], X: [east, 0.9] };
    const rules = { interception: 100, courierSight: 0, alertDistance: 0 };
    const game = await Game.of({
      towns,
      blue: [foot("Foot", "A"), foot("Wing", "B")],
      red: [{ ...foe, deployed: true }],
      rules,
    });
    return game.tell("Wing", "STAND").run(3).incidents("ORDER_RECEIVED").length;
  };
  const [hussars, division] = [horse("Foe", "X"), foot("Foe", "X", { cavalry: 1000 })];
  expect([await arrives(hussars, 10), await arrives(division, 10), await arrives(hussars, 20)]).toEqual([
    0, 1, 1,
  ]);
});

describe("riders", () => {
  const scouting = (more) => Game.of({ towns: line(0, 60), blue: [horse("Horse", "A")], ...more });

  test("CAM-G5: RECALL reaches them when a courier would", async () => {
    const game = (await scouting()).tell("Horse", "SCOUT", { town: "B" }).run(2.25).tell("Horse", "RECALL");
    // They are 11.25 km off when it sets out, and it gains 5 km an hour.
    expect(game.run(2.25).party("Horse", "SCOUTS").returning).toBe(false);
    expect(game.run(0.5).party("Horse", "SCOUTS").returning).toBe(true);
  });

  test("CAM-D4: on the way home they go round an enemy who has come behind them", async () => {
    const game = await scouting({
      towns: { A: [0, 0], B: [10, 0], C: [25, 0], X: [10, 9] },
      roads: ["A B C", "B X"],
      red: [foot("Foe", "X", { infantry: 10_000 })],
    });
    game.tell("Horse", "SCOUT", { town: "C" }).march("Foe", "B", {}, "Red").runTo(at("10:00"));
    for (; game.party("Horse", "SCOUTS"); game.run(0.25)) {
      const [x, y] = game.spot(game.party("Horse", "SCOUTS").point);
      expect(Math.hypot(x - 10, y)).toBeGreaterThan(1);
    }
    expect(game.formation("Horse").cavalry).toBe(1000);
  });
});

test("CAM-D19: prisoners are sent by what their captor's side knows, and not by where the enemy is", async () => {
  const game = await Game.of({
    towns: {
      Rear: held("blue", -40),
      Near: held("blue", -20),
      A: held("red", 0, { depot: "major" }),
      B: [1.2, 0],
      C: [30, 0],
      X: [-20, 3],
    },
    roads: ["Rear Near A B C", "Near X"],
    start: at("06:45"),
    blue: [foot("Foot", "A", { infantry: 8000, deployed: true })],
    red: [foot("Post", "B", { moralePercent: 40, deployed: true }), foot("Raiders", "X")],
    rules: { battlePrisoners: 100, pursuitHours: 0, majorDepotGuard: 20_000 },
  });
  game.tell("Foot", "STAND", { onContact: "ATTACK" }).runUntil((now) => now.hourOf("PRISONERS_SENT"));
  expect(game.incidents("PRISONERS_SENT")[0].town).toBe("Near");
});

test("CAM-G19: works in a town's country tell nothing of the town", async () => {
  const game = await Game.of({
    towns: { A: [0, 0], B: held("red", 12), C: held("red", 30, { depot: "major" }) },
  });
  game.order({ kind: "BUILD_DEPOT", town: "B" }, "Red");
  game.order({ kind: "MARCH", formations: ["Foot"], point: game.point([8, 2]), crossCountry: true }).run(10);
  game.tell("Foot", "FORTIFY").run(40);
  expect([game.town("B"), game.believedTown("B")]).toMatchObject([
    { works: "FIELD", depot: "BUILDING" },
    { works: "FIELD", depot: "NONE" },
  ]);
});
