// Giving way: what it costs, where it leads, and when it ends in surrender.
import { describe, expect, test } from "vitest";
import { battle, ending, tolls } from "./battle-support.js";
import { Game, held } from "./missions.support.js";
import { at, box, foot, horse, line } from "./support.js";

const MOUNTAINS = { terrain: [box("mountain", [-20, -20], [40, 20])] };

/** Red's 4,000 have lost heart, and stand at the end of the only road. Blue comes up it to attack. */
async function cornered(infantry, { town = {}, post = {}, host = {}, ...more } = {}) {
  const game = await Game.of({
    towns: { A: [0, 0], B: held("red", 9, town) },
    blue: [foot("Host", "A", { infantry, ...host })],
    red: [foot("Post", "B", { moralePercent: 20, deployed: true, ...post })],
    ...more,
  });
  return game.march("Host", "B", { onContact: "ATTACK" }).runTo(at("14:00"));
}

describe("with no road to leave by", () => {
  test("CAM-C24: troops go across open country, and no battle is counted", async () => {
    const game = await cornered(12_000, { map: { marginKm: 15 } });
    expect(game.formation("Post")).toMatchObject({ destroyed: false, retreating: true });
    expect(game.where("Post")[0]).toBeGreaterThan(11);
    expect(game.incidents("BATTLE_BEGAN")).toEqual([]);
  });

  test("CAM-C24, CAM-E24: they shelter in their fortress", async () => {
    const game = await cornered(12_000, { town: { fortress: "medium" }, map: MOUNTAINS });
    expect(game.formation("Post")).toMatchObject({ sheltered: true, infantry: 4000 });
  });

  test("CAM-C24, CAM-A19: in the mountains they surrender to three times their number", async () => {
    const game = await cornered(12_000, { map: MOUNTAINS });
    expect(game.incidents("DESTROYED")).toMatchObject([{ subject: "Post", men: 4000 }]);
  });

  test.each([{ post: { moralePercent: 100, deployed: false } }, { host: { detachment: true } }])(
    "CAM-C24: but not if they are steady, or he cannot attack: %j",
    async (more) => {
      expect((await cornered(13_000, { map: MOUNTAINS, ...more })).formation("Post").destroyed).toBe(false);
    },
  );

  test("CAM-C24: and fight anything less", async () => {
    const game = await cornered(11_000, { map: MOUNTAINS });
    expect(tolls(game)[0].every((men) => men > 0)).toBe(true);
  });
});

test("CAM-C7: a disheartened army does not leave the field to a third of its number", async () => {
  const game = await Game.of({
    towns: line(0, 9, 30),
    blue: [foot("Foot", "A")],
    red: [foot("Host", "B", { infantry: 15_000, moralePercent: 25, deployed: true })],
  });
  game.march("Foot", "B", { onContact: "ATTACK" }).runUntil((now) => tolls(now).length > 0);
  expect(game.formation("Host")).toMatchObject({ town: "B", inBattle: true, retreating: false });
});

test("CAM-C8, CAM-C14: an order to withdraw does not undo a battle that has begun", async () => {
  const game = await battle({ rules: { tacticalDelay: 1 } });
  game.order({ kind: "WITHDRAW", formations: ["Defender"] }, "Red").run(3);
  expect(tolls(game)[0]).toEqual([100, 100]);
  expect(ending(game)).toEqual(["09:00 blue"]);
});

test("CAM-C22: no battle is begun with less than a round of daylight", async () => {
  const begun = async (start) => (await battle({ start: at(start) })).incidents("BATTLE_BEGAN").length;
  expect([await begun("17:45"), await begun("18:00")]).toEqual([1, 0]);
});

test("CAM-C24: a victor who has pursued goes on with his march", async () => {
  const game = await Game.of({
    towns: { A: [0, 0], B: [6, 0], C: [6, 12], D: [40, 0] },
    roads: ["A B D", "B C"],
    blue: [foot("Host", "A", { infantry: 8000 })],
    red: [foot("Post", "B", { moralePercent: 35, deployed: true })],
  });
  game.march("Host", "C", { onContact: "ATTACK" }).runTo(at("20:00", 2));
  expect(game.incidents("PURSUIT").length).toBeGreaterThan(0);
  expect(game.formation("Host").town).toBe("C");
});

describe("far from the enemy", () => {
  test("CAM-B6, CAM-B19, CAM-B28: turning about by WITHDRAW costs what it does by MARCH", async () => {
    const turning = async (kind) => {
      const game = (await Game.of({})).march("Foot", "D").runTo(at("08:00"));
      for (const town of ["A", "D", "A", "D"]) game.tell("Foot", kind, { town }).run(1);
      const { marchedKm, fatigue } = game.run(24).formation("Foot");
      return [game.states("Foot"), marchedKm, fatigue];
    };
    const [withdrawing, marching] = [await turning("WITHDRAW"), await turning("MARCH")];
    expect(withdrawing).toEqual(marching);
    expect(withdrawing[0].slice(0, 2)).toEqual(["06:00 MARCHING", "08:15 REGROUPING"]);
  });

  test("CAM-B17, CAM-C24: a retreat that has got clear halts for the night like any march", async () => {
    const game = await Game.of({
      towns: line(-100, 0, 1.5),
      blue: [foot("Foot", "B", { deployed: true })],
      red: [foot("Foe", "C", { deployed: true })],
    });
    game.run(2).tell("Foot", "WITHDRAW", { town: "A" }).runTo(at("23:00"));
    expect(game.formation("Foot")).toMatchObject({ marchedKm: 24, retreating: false, state: "RESTING" });
  });

  test("CAM-B8, CAM-B24, CAM-B19: dispersed cavalry halts after 20 hours, for 4", async () => {
    const game = await Game.of({ towns: line(0, 300), blue: [horse("Horse", "A")] });
    game.tell("Horse", "DISPERSE", { town: "B" }).run(30);
    expect(game.states("Horse")).toEqual([
      "05:15 DISPERSED",
      "2 01:15 REGROUPING",
      "2 01:45 RESTING",
      "2 05:15 DISPERSED",
    ]);
  });
});

test("CAM-B17, CAM-C24: WITHDRAW is no way past an enemy to his rear", async () => {
  const game = await Game.of({
    towns: { A: [-2.5, 0], B: held("red", 12), X: [0, 1.2] },
    roads: ["X A B"],
    start: at("08:00"),
    blue: [foot("Foot", "A", { cavalry: 500, deployed: true })],
    red: [foot("Host", "X", { infantry: 20_000, deployed: true })],
  });
  game.run(0.25).tell("Foot", "WITHDRAW", { town: "B" }).run(12);
  expect(game.where("Foot")[0]).toBeLessThan(0);
});

test("CAM-C25: a column that comes up with a retreat harries it, and does not walk through it", async () => {
  const game = await Game.of({
    towns: line(0, 2, 40),
    start: at("08:00"),
    blue: [horse("Horse", "A", { cavalry: 3000, deployed: true })],
    red: [foot("Post", "B", { cavalry: 100, nation: "austrian", deployed: true })],
    rules: { retreatDistance: 50_000 },
  });
  game.run(0.25).tell("Post", "WITHDRAW", { town: "C" }, "Red").march("Horse", "C");
  for (let step = 0; step < 32; step++)
    expect(game.run(0.25).where("Horse")[0]).toBeLessThan(game.where("Post")[0]);
  expect(game.incidents("PURSUIT").length).toBeGreaterThan(0);
});

test("CAM-A17, CAM-C1: shaken troops attack only with three times the enemy's men", async () => {
  const attacks = async (infantry) => {
    const game = await Game.of({
      towns: line(0, 9, 30),
      blue: [foot("Host", "A", { infantry, moralePercent: 45 })],
      red: [foot("Post", "B", { deployed: true })],
    });
    return tolls(game.march("Host", "B", { onContact: "ATTACK" }).run(12)).some(([, lost]) => lost > 0);
  };
  expect([await attacks(11_900), await attacks(12_000)]).toEqual([false, true]);
});

test("CAM-B8, CAM-H5: dispersed riders get past an army in open country, and not in a pass", async () => {
  const east = async (map) => {
    const game = await Game.of({
      towns: line(0, 9, 18),
      blue: [horse("Horse", "A")],
      red: [foot("Host", "B", { deployed: true })],
      map,
    });
    return game.tell("Horse", "DISPERSE", { town: "C" }).run(8).where("Horse")[0];
  };
  expect(await east({})).toBe(18);
  expect(await east(MOUNTAINS)).toBeLessThan(9);
});
