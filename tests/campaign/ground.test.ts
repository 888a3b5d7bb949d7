// Columns, fortresses and rivers take up ground, and nobody passes through them.
import { describe, expect, test } from "vitest";
import { tolls } from "./battle-support.js";
import { Game, held, riverAt } from "./missions.support.js";
import { at, box, Campaign, foot, horse, line } from "./support.js";

describe("a column", () => {
  /** Red's 20 km of column leave W at 06:00. Blue's cavalry comes down to the crossroads at about 11:00. */
  async function crossing(onContact) {
    const game = await Game.of({
      towns: { W: [0, 0], X: [3, 0], E: [40, 0], N: [3, 14], S: [3, -14] },
      roads: ["W X E", "N X S"],
      blue: [horse("Horse", "N", { cavalry: 3000 })],
      red: [foot("Host", "W", { infantry: 20_000, cavalry: 4000, park: true })],
    });
    game.march("Host", "E", {}, "Red");
    return game.march("Horse", "S", { time: at("08:00"), onContact });
  }

  test("CAM-A28, CAM-A29: lies along its road, grows as it files off, and closes up when it halts", async () => {
    const game = await Game.of({
      towns: { A: [0, 0], B: [3, 0], C: [3, 6] },
      blue: [foot("Foot", "A", { infantry: 8000 })],
    });
    const column = (time) =>
      game
        .runTo(at(time))
        .formation("Foot")
        .column.map((point) => game.spot(point));
    game.march("Foot", "C");
    expect(column("06:30")).toEqual([
      [1.5, 0],
      [0, 0],
    ]);
    expect(column("08:00")).toEqual([
      [3, 3],
      [3, 0],
      [2, 0],
    ]);
    // Its 4 km take an hour and a half to close up.
    expect(column("09:45")[1][1]).toBeCloseTo(4, 2);
    expect(column("10:30")).toEqual([]);
  });

  test("CAM-B17, CAM-B32: is seen where it is, sees, and stops those who would cross it", async () => {
    const game = (await crossing("HOLD")).runTo(at("12:00"));
    expect(game.where("Host")[0]).toBe(18);
    expect(game.where("Horse")[1]).toBeGreaterThan(0);
    expect(game.spot(game.believed("Host").point)).toEqual([3, 0]);
    expect(game.believed("Horse", "Red")).toBeDefined();
  });

  test("CAM-C1: can be attacked in the flank, and gathers there", async () => {
    const game = (await crossing("ATTACK")).runUntil((now) => now.hourOf("BATTLE_BEGAN"), 12);
    expect(game.formation("Host")).toMatchObject({ inBattle: true, state: "REGROUPING" });
    expect(game.where("Host")[0]).toBeLessThan(5);
  });
});

describe("an enemy fortress", () => {
  const past = (map = {}, more = {}) =>
    Game.of({
      towns: { A: [0, 0], B: held("red", 9, { fortress: "major" }), C: [18, 0] },
      red: [foot("Inside", "B")],
      map,
      ...more,
    }).then((game) =>
      game.tell("Inside", "SHELTER", { town: "B" }, "Red").march("Foot", "C", { hoursPerDay: 13 }),
    );
  const arrival = (game) => game.run(15).states("Foot")[1];

  test("CAM-E1, CAM-E3: is passed through the fields, out of cannon shot, and hides those inside", async () => {
    const game = await past();
    for (let step = 0; step < 40; step++) {
      const [x, y] = game.run(0.25).where("Foot");
      expect(Math.hypot(x - 9, y)).toBeGreaterThan(0.95);
    }
    // 16 km of road at 3 km/h, and half a circle of 1 km at 2.4: 6 hours and 38 minutes.
    expect(game.states("Foot")[1]).toBe("12:45 REGROUPING");
    expect(game.believed("Inside")).toBeUndefined();
  });

  test("CAM-E3, CAM-B16: denies its bridge, so that its river costs riverHours", async () => {
    // The step on which it comes to the river is part of the 5 hours.
    expect(arrival(await past(riverAt(9.2)))).toMatch(/^17:(30|45) REGROUPING$/);
    expect(arrival(await past(riverAt(10.7)))).toMatch(/^17:(30|45) REGROUPING$/);
    expect(arrival(await past(riverAt(12)))).toBe("12:45 REGROUPING");
  });

  test("CAM-E3, CAM-H5: closes a mountain pass, until it is blockaded", async () => {
    const map = { terrain: [box("mountain", [-9, -9], [30, 9])] };
    const game = (await past(map)).run(15);
    expect([game.where("Foot"), game.topics()]).toEqual([[8, 0], expect.arrayContaining(["BLOCKED"])]);
    const opened = await past(map, { blue: [foot("Foot", "A"), foot("Ring", "A", { infantry: 8000 })] });
    opened.tell("Foot", "REST").tell("Ring", "BLOCKADE", { town: "B" }).run(24).march("Foot", "C").run(40);
    expect(opened.formation("Foot").town).toBe("C");
  });

  test("CAM-G19: shows its walls, and not what is behind them", async () => {
    const game = await past(
      {},
      {
        towns: {
          A: [0, 0],
          B: held("red", 9, { fortress: "major" }),
          C: held("red", 18, { depot: "major" }),
        },
      },
    );
    game.order({ kind: "BUILD_DEPOT", town: "B" }, "Red").tell("Foot", "BLOCKADE", { town: "B" }).run(12);
    expect(game.town("B").depot).toBe("BUILDING");
    expect(game.believedTown("B")).toMatchObject({ depot: "NONE", fortress: "MAJOR" });
    expect(game.believedTown("B").observedAt > at("08:00")).toBe(true);
  });
});

describe("a river", () => {
  async function attack(brokenBridge) {
    const game = await Game.of({
      towns: line(0, 1.4),
      roads: [{ towns: ["A", "B"], brokenBridge }],
      map: riverAt(0.9),
      start: at("06:45"),
      blue: [foot("Foot", "A", { deployed: true })],
      red: [foot("Post", "B", { deployed: true })],
      rules: { lethality: 250, numbersWeight: 100, defenceBonus: 100, townRadius: 0 },
    });
    game.tell("Foot", "STAND", { onContact: "ATTACK" }).runUntil((now) => tolls(now).length > 0);
    return [game.incidents("BATTLE_BEGAN")[0].time, tolls(game)[0]];
  }

  test("CAM-H6, CAM-B16, CAM-D23: with its bridge down, an attack waits for boats and pays more", async () => {
    expect(await attack(false)).toEqual([at("07:00"), [140, 100]]);
    expect(await attack(true)).toEqual([at("12:00"), [220, 100]]);
  });

  test("CAM-H2: a road that follows one bank round a bend has no bridge", async () => {
    const bridged = async (...course) =>
      (await Campaign.of({ towns: line(0, 12), map: { rivers: [{ name: "River", course }] } })).view.map
        .roads[0].bridge !== null;
    expect(await bridged([3, 4], [6, -1], [9, 4])).toBe(false);
    expect(await bridged([3, 4], [6, 0], [7, -4])).toBe(true);
    expect(await bridged([2, 4], [4, -1], [6, 1], [8, -4])).toBe(true);
  });
});
