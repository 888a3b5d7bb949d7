// What troops achieve merely by being somewhere depends on how many they are.
import { describe, expect, test } from "vitest";
import { Game, held, riverAt } from "./missions.support.js";
import { foot, horse, line } from "./support.js";

const army = (town, more = {}) => foot("Army", town, { infantry: 20_000, ...more });
const picket = (town, infantry, more = {}) => foot("Picket", town, { infantry, deployed: true, ...more });

describe("a token force", () => {
  test.each([
    [1999, "RESTING"],
    [2000, "BATTLE_ORDER"],
  ])("CAM-B18, CAM-C1: %i men 3 km off leave 20,000 %s", async (men, state) => {
    const game = await Game.of({
      towns: line(0, 3),
      blue: [army("A", { infantry: 19_000, cavalry: 1000 })],
      red: [picket("B", men)],
    });
    expect(game.run(6).formation("Army").state).toBe(state);
  });

  test("CAM-B18: several together are more than a token", async () => {
    const red = ["One", "Two"].map((id) => foot(id, "B", { infantry: 1200 }));
    const game = await Game.of({
      towns: line(0, 3),
      blue: [army("A", { infantry: 19_000, cavalry: 1000 })],
      red,
    });
    expect(game.run(6).formation("Army").state).toBe("BATTLE_ORDER");
  });

  test("CAM-B17, CAM-C1: it does not stop a march, and gives way though told to stand", async () => {
    const game = await Game.of({ towns: line(0, 9, 18, 40), blue: [army("A")], red: [picket("B", 1999)] });
    game.march("Army", "C", { onContact: "HOLD" }).run(9);
    expect(game.states("Army")).toEqual(["06:00 MARCHING", "12:00 REGROUPING"]);
    expect(game.where("Picket")[0]).toBeGreaterThan(18);
    expect(game.town("B").owner).toBe("blue");
  });

  test("CAM-C1, CAM-A17, CAM-E24: 100 hussars neither attack nor take 22,000 disheartened men", async () => {
    const game = await Game.of({
      towns: { A: held("blue", 0, { fortress: "impregnable" }), B: [10, 0] },
      blue: [army("A", { cavalry: 2000, moralePercent: 29 })],
      red: [horse("Hussars", "B", { cavalry: 100 })],
    });
    game.march("Hussars", "A", { onContact: "ATTACK" }, "Red").run(24);
    expect(game.incidents("BATTLE_BEGAN")).toEqual([]);
    expect(game.formation("Army")).toMatchObject({ town: "A", infantry: 20_000, captured: 0 });
  });

  test.each([
    [999, "SUPPLIED"],
    [1000, "CUT_OFF"],
  ])("CAM-F2: with %i men on its road, an army of 20,000 is %s", async (men, supply) => {
    const game = await Game.of({
      towns: { A: held("blue", 0, { depot: "major" }), B: [20, 0], C: [40, 0], D: [60, 0] },
      blue: [army("C"), foot("Few", "D")],
      red: [picket("B", men)],
    });
    expect(
      game
        .run(2)
        .truth.formations.slice(0, 2)
        .map((one) => one.supply),
    ).toEqual([supply, "CUT_OFF"]);
  });

  test.each([
    [undefined, 100],
    ["secondary", 300],
    ["major", 2500],
  ])("CAM-F16: a town whose depot is %s falls to %i men, and no fewer", async (depot, men) => {
    const owner = async (infantry) => {
      const towns = { A: [0, 0], B: held("red", 6, { depot }), C: held("red", 30, { depot: "major" }) };
      const game = await Game.of({ towns, blue: [foot("Foot", "A", { infantry })] });
      return game.march("Foot", "B").run(6).town("B").owner;
    };
    expect([await owner(men - 1), await owner(men)]).toEqual(["red", "blue"]);
  });

  test("CAM-D23: a tenth of a working party takes ten times as long over a bridge", async () => {
    const hours = async (infantry) => {
      const game = await Game.of({
        towns: line(0, 2),
        map: riverAt(1),
        blue: [foot("Foot", "A", { infantry })],
      });
      return game
        .tell("Foot", "DAMAGE_BRIDGE", { bridge: ["A", "B"] })
        .run(40)
        .hourOf("WORK_DONE");
    };
    expect([await hours(5000), await hours(500), await hours(50)]).toEqual([3, 3, 30]);
  });
});

test("CAM-C1, CAM-D44: a detachment too strong to brush aside is attacked, and the road is opened", async () => {
  const game = await Game.of({
    towns: line(0, 12, 24, 48),
    blue: [foot("Elite", "A", { infantry: 9000, cavalry: 900, quality: "elite" })],
    red: [picket("B", 5200, { detachment: true, quality: "militia" })],
  });
  game.march("Elite", "B", { onContact: "ATTACK" }).run(48);
  expect(game.incidents("BATTLE_BEGAN")[0]).toMatchObject({ subject: "Elite", object: "Picket" });
  expect(game.town("B").owner).toBe("blue");
});

test("CAM-D14: a screen drives off a handful who would watch its army", async () => {
  const game = await Game.of({
    towns: line(-30, 0, 3),
    blue: [horse("Spy", "B", { cavalry: 5 })],
    red: [army("C", { cavalry: 1000 })],
  });
  expect(game.fork().run(12).where("Spy")).toEqual([0, 0]);
  expect(game.tell("Army", "SCREEN", {}, "Red").run(12).where("Spy")[0]).toBeLessThan(-10);
});

test("CAM-E4, CAM-G20: besiegers who find the enemy under the walls ask for orders", async () => {
  const game = await Game.of({
    towns: { A: [0, 0], B: held("red", 9, { fortress: "minor" }), C: [10.8, 0] },
    red: [picket("C", 1000)],
  });
  game.tell("Foot", "BESIEGE", { town: "B" }).run(12);
  expect(game.town("B").investment).toBe("FREE");
  expect(game.news().at(-1)).toMatchObject({ asksForOrders: true });
});

describe("a detachment that joins another formation", () => {
  const beside = async (more) => {
    const game = await Game.of({
      towns: line(0, 24, 48),
      blue: [foot("Foot", "A", { cavalry: 400 }), foot("Cadre", "B", { infantry: 100, ...more })],
    });
    return game.tell("Foot", "DETACH", { infantry: 1900, riders: 100 }).run(0.5);
  };

  test.each([
    { quality: "elite" },
    { morale: "excellent" },
    { artillery: "wellEquipped" },
    { nation: "russian" },
    { cavalry: 10, cavalryClass: "heavy" },
  ])("CAM-D46: cannot become %j by it", async (more) => {
    expect((await beside(more)).ruleAgainst("Foot detachment", "REJOIN", { target: "Cadre" })).toBe(
      "CAM-D46",
    );
  });

  test("CAM-D42, CAM-B22: brings its day's march with it", async () => {
    const game = (await beside({})).tell("Foot detachment", "REJOIN", { target: "Cadre" });
    game
      .runUntil((now) => now.hourOf("REJOINED"))
      .march("Cadre", "C", { byNight: true })
      .run(10);
    // Its men have marched 8 hours, which is 7.6 for the whole: half an hour is left.
    expect(game.formation("Cadre").marchedKm).toBe(1.5);
  });
});
