// CAM-D40 to CAM-D47. An order given at the start arrives a quarter of an hour later.
import { describe, expect, test } from "vitest";
import { Game, held } from "./missions.support.js";
import { foot, horse } from "./support.js";

describe("detachments", () => {
  const PART = "Foot detachment";
  const parent = (rules = {}, more = {}) =>
    Game.of({
      blue: [
        foot("Foot", "A", { cavalry: 400, fatigue: 10, moralePercent: 80, ...more }),
        foot("Other", "B"),
      ],
      rules,
    });
  const detached = async (rules, order = {}) =>
    (await parent(rules)).tell("Foot", "DETACH", { infantry: 1000, ...order }).run(0.5);

  test("CAM-D40: at most half, and no more detachments than the scenario allows", async () => {
    const game = await parent();
    expect(game.ruleAgainst("Foot", "DETACH", { infantry: 2000, riders: 201 })).toBe("CAM-D40");
    expect(game.ruleAgainst(PART, "REST")).toBe("CAM-D40");
    game
      .tell("Foot", "DETACH", { infantry: 2000, riders: 200 })
      .tell("Foot", "DETACH", { infantry: 10 })
      .run(1);
    expect(
      game.truth.formations
        .filter(({ id }) => id.startsWith("Foot"))
        .map(({ infantry, cavalry }) => [infantry, cavalry]),
    ).toEqual([
      [2000, 200],
      [2000, 200],
    ]);
    expect(game.topics()).toContain("UNABLE");
    expect((await parent({}, { detachments: 0 })).ruleAgainst("Foot", "DETACH", { infantry: 1 })).toBe(
      "CAM-D40",
    );
  });

  test("CAM-D41: it has its parent's speed and abilities, but not its park", async () => {
    const game = await parent({}, { advanceGuard: true, engineers: true, park: true, quality: "elite" });
    game.tell("Foot", "DETACH", { infantry: 500, town: "D" }).run(4);
    const alone = (await parent({}, { advanceGuard: true })).march("Foot", "D").run(4);
    expect(game.where(PART)).toEqual(alone.where("Foot"));
    expect(game.formation(PART)).toMatchObject({
      quality: "ELITE",
      engineers: true,
      park: false,
      parent: "Foot",
    });
  });

  test("CAM-D42: it starts with its parent's morale and fatigue, and keeps its own until it rejoins", async () => {
    const game = await detached({}, { town: "B" });
    expect(game.formation(PART)).toMatchObject({ morale: 80, fatigue: 10 });
    game
      .run(7)
      .tell(PART, "REJOIN")
      .runUntil((now) => now.where(PART)[0] < 3);
    expect([game.formation("Foot").fatigue, game.formation(PART).fatigue > 12]).toEqual([10, true]);
    game.run(2);
    expect([game.formation(PART), game.believed(PART), game.formation("Foot").infantry]).toEqual([
      undefined,
      undefined,
      4000,
    ]);
    expect(game.formation("Foot").fatigue).toBeGreaterThan(10.4);
    expect(game.tell("Foot", "DETACH", { riders: 100 }).run(1).formation(PART)).toMatchObject({
      infantry: 0,
      cavalry: 100,
    });
  });

  test("CAM-D43, CAM-D47: it marches to one position and back, unless the umpire allows more", async () => {
    expect((await detached({}, { town: "B" })).ruleAgainst(PART, "MARCH", { town: "C" })).toBe("CAM-D43");
    const unaware = (await detached()).march(PART, "B").march(PART, "C").run(14);
    expect(unaware.formation(PART).town).toBe("B");
    const allowed = (await detached({ detachmentMarches: 2 })).march(PART, "B").march(PART, "C").run(14);
    expect(allowed.formation(PART).town).toBe("C");
  });

  test("CAM-D43: nor does it reach another position by withdrawing on it", async () => {
    const game = (await detached({}, { town: "B" })).run(10);
    expect(game.ruleAgainst(PART, "WITHDRAW", { town: "D" })).toBe("CAM-D43");
    expect(game.tell(PART, "WITHDRAW").run(3).formation(PART).order.kind).toBe("WITHDRAW");
  });

  test("CAM-D43: nor by dispersing towards it", async () => {
    const game = await Game.of({ blue: [horse("Horse", "A")] });
    game.tell("Horse", "DETACH", { riders: 200, town: "B" }).run(10);
    expect(game.ruleAgainst("Horse detachment", "DISPERSE", { town: "D" })).toBe("CAM-D43");
    game.tell("Horse detachment", "DISPERSE", { town: "B" }).run(3);
    expect(game.formation("Horse detachment").state).toBe("DISPERSED");
  });

  test("CAM-D22: the prisoners of one that starves do not pass to its parent", async () => {
    const game = await Game.of({
      towns: {
        A: held("blue", 0, { depot: "major" }),
        C: [15, 0],
        B: held("red", 30, { fortress: "minor" }),
        D: [15, 12],
      },
      roads: ["A C B", "C D"],
      blue: [foot("Foot", "A", { infantry: 8000 })],
      red: [foot("Foe", "D", { infantry: 12_000 })],
      rules: { siegeHours: 24, siegeHoursALevel: 0, leastColumn: 1000, dissolutionDays: 5 },
    });
    game.tell("Foot", "DETACH", { infantry: 3000, point: game.point([30, 1]) }).run(96);
    expect(game.formation(PART).prisonersHeld).toBe(100);
    game.march("Foe", "C", {}, "Red").run(7 * 24);
    expect(game.incidents("DISSOLVED")).toMatchObject([{ subject: PART }]);
    expect(game.incidents("PRISONERS_SENT", PART)).toEqual([]);
    expect(game.tell("Foot", "DETACH", { infantry: 500 }).run(0.25).formation("Foot")).toMatchObject({
      infantry: 4500,
      prisonersHeld: 0,
    });
  });

  test("CAM-D44: it never attacks, and gives way to twice its number", async () => {
    for (const [detachmentOdds, town] of [
      [200, false],
      [500, true],
    ]) {
      const game = await Game.of({
        blue: [foot("Foot", "A")],
        red: [foot("Foe", "C")],
        rules: { detachmentOdds },
      });
      game.tell("Foot", "DETACH", { infantry: 1000, town: "B", onContact: "ATTACK" }).run(8);
      expect(game.ruleAgainst(PART, "TACTIC", { tactic: "ATTACK" })).toBe("CAM-D44");
      game.march("Foe", "B", { onContact: "HOLD" }, "Red").run(8);
      expect([game.formation(PART).town === "B", game.incidents("BATTLE_BEGAN")]).toEqual([town, []]);
    }
  });

  test("CAM-D45: it runs missions if the umpire allows", async () => {
    expect(
      (await detached({}, { riders: 200 })).tell(PART, "SCREEN").run(1).party(PART, "SCREEN").riders,
    ).toBe(100);
    expect((await detached({ detachmentMissions: 0 })).ruleAgainst(PART, "FORTIFY")).toBe("CAM-D45");
  });

  test("CAM-D46: it passes for good to another formation if the umpire allows", async () => {
    const game = (await detached()).tell(PART, "REJOIN", { target: "Other" }).run(8);
    expect(["Foot", "Other"].map((id) => game.formation(id).infantry)).toEqual([3000, 5000]);
    expect(
      (await detached({ detachmentTransfers: 0 })).ruleAgainst(PART, "REJOIN", { target: "Other" }),
    ).toBe("CAM-D46");
  });
});
