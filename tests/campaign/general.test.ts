// The conduct of `greedy`, who commands blue. These campaigns last 30 days unless a test says otherwise, so he is wary.
import { describe, expect, test } from "vitest";
import { base, command, division, orders, ours, ownerOf, prize } from "./general-support.js";
import { at, Campaign, foot, horse, line } from "./support.js";

describe("the general", () => {
  test("scouts an objective as he marches on it, and takes it", async () => {
    const game = await Campaign.of({ towns: { ...line(0, 12), C: prize(24) }, blue: [division("One", "A")] });
    command(game, at("04:00", 3));
    expect(orders(game, "SCOUT")[0]).toMatchObject({ time: at("04:00"), move: { town: "C" } });
    expect(ownerOf(game, "C")).toBe("blue");
  });

  test("does not attack a stronger enemy whom his scouts have found", async () => {
    const game = await Campaign.of({
      towns: { ...line(0, 14), C: prize(28) },
      blue: [division("One", "A")],
      red: [foot("Host", "C", { infantry: 12000 })],
    });
    command(game, at("04:00", 4));
    expect(game.believed("Host")).toBeDefined();
    expect(game.incidents("BATTLE_BEGAN")).toEqual([]);
    expect(game.where("One")[0]).toBeLessThan(20);
  });

  test("brings up his second division before he attacks an enemy who is a match for the first", async () => {
    const game = await Campaign.of({
      towns: { ...line(0, 15, 30), D: prize(45) },
      blue: [division("Van", "C"), division("Rear", "A")],
      red: [foot("Post", "D", { infantry: 4500 })],
    });
    for (let day = 2; day < 6 && game.incidents("BATTLE_ENDED").length === 0; day++)
      command(game, at("04:00", day));
    expect(game.incidents("BATTLE_BEGAN")).toHaveLength(1);
    expect(["Van", "Rear"].filter((id) => game.formation(id).dead > 0)).toEqual(["Van", "Rear"]);
    command(game, at("04:00", 6));
    expect(ownerOf(game, "D")).toBe("blue");
  });

  test("rests tired men before he marches", async () => {
    const game = await Campaign.of({
      towns: { A: [0, 0], B: prize(12) },
      blue: [foot("Weary", "A", { fatigue: 60 })],
    });
    command(game, at("04:00", 4));
    expect(orders(game, "MARCH")[0].time >= at("04:00", 2)).toBe(true);
    expect(ownerOf(game, "B")).toBe("blue");
  });

  test("besieges a fortress that he has the men for, and leaves alone one that he has not", async () => {
    const before = (fortress) =>
      Campaign.of({ towns: { A: [0, 0], B: prize(12, { fortress }) }, blue: [foot("One", "A")] });
    expect(ownerOf(command(await before("minor"), at("04:00", 8)), "B")).toBe("blue");
    expect(orders(command(await before("major"), at("04:00", 3)), "BESIEGE", "ASSAULT", "MARCH")).toEqual([]);
  });

  test("finishes a siege before he goes after a richer prize", async () => {
    const game = await Campaign.of({
      towns: { A: [0, 0], B: prize(12, { fortress: "minor", points: 1 }), C: prize(-12, { points: 3 }) },
      roads: ["C A B"],
      blue: [foot("One", "B")],
    });
    game.order({ kind: "BESIEGE", formations: ["One"], town: "B" }).run(14);
    command(game, at("04:00", 10));
    expect(game.incidents("TOWN_TAKEN", "One").map(({ town }) => town)).toEqual(["B", "A", "C"]);
  });

  test("does not march past a fortress that would cut his supply", async () => {
    const game = await Campaign.of({
      towns: { A: base, B: prize(12, { fortress: "major", points: 0 }), C: prize(24) },
      blue: [foot("One", "A")],
    });
    expect(orders(command(game, at("04:00", 3)), "MARCH")).toEqual([]);
  });

  test("brings back a formation that is beyond the reach of his convoys", async () => {
    const game = await Campaign.of({
      towns: { A: base, B: [190, 0], C: [210, 0] },
      blue: [foot("One", "C")],
    });
    expect(command(game, at("04:00", 5)).formation("One").supply).toBe("SUPPLIED");
    expect(game.incidents("SUPPLY_CHANGED", "One").length).toBeGreaterThan(1);
  });

  test("founds a depot where his convoys are near the end of their range", async () => {
    const game = await Campaign.of({
      towns: { A: base, B: { at: [170, 0], owner: "blue" } },
      blue: [foot("One", "B")],
    });
    expect(command(game, at("04:00", 5)).incidents("DEPOT_BUILT")).toMatchObject([{ town: "B" }]);
  });
});

describe("the general's plans", () => {
  test.each(["continuous", "daily"])(
    "one order serves for a march of three days, at the %s pace",
    async (pace) => {
      const game = await Campaign.of({
        towns: { ...line(0, 25, 50), D: prize(75) },
        blue: [foot("One", "A")],
        rules: { pace },
        days: 8,
      });
      command(game, at("04:00", 6));
      expect(ownerOf(game, "D")).toBe("blue");
      expect(orders(game, "MARCH", "REST").map(({ move }) => move.town)).toEqual(["D"]);
    },
  );

  test("a division stays in a base without walls, and holds it against a raid", async () => {
    const game = await Campaign.of({
      towns: { A: base, B: ours(15), C: prize(30), R: { at: [-30, 0], owner: "red" } },
      roads: ["R A B C"],
      blue: [division("Guard", "A"), division("Van", "B")],
      red: [foot("Raid", "R", { infantry: 3000 })],
      days: 14,
    });
    command(game.march("Raid", "A", {}, "Red"), at("04:00", 5));
    expect([ownerOf(game, "A"), ownerOf(game, "C")]).toEqual(["blue", "blue"]);
    expect(game.incidents("DEPOT_CAPTURED")).toEqual([]);
  });

  test("he goes back to guard a base, unless a colleague's troops are nearer to it", async () => {
    const goals = async (km) => {
      const game = await Campaign.of({
        towns: { F: ours(-km), A: base, B: ours(30), C: prize(60, { points: 12 }) },
        blue: [
          { id: "Blue", formations: [foot("One", "B")] },
          { id: "Other", formations: [foot("Two", "F", { infantry: 500 })] },
        ],
      });
      return orders(command(game, at("08:00")), "MARCH").map(({ move }) => move.town);
    };
    expect([await goals(35), await goals(25)]).toEqual([["A"], ["C"]]);
  });

  test("he turns on an enemy who stands on his line, and opens it again", async () => {
    const game = await Campaign.of({
      towns: { A: ours(0, { depot: "major", fortress: "major" }), B: ours(20), C: ours(24) },
      blue: [division("One", "C", { infantry: 9000 })],
      red: [foot("Raid", "B", { infantry: 2000 })],
    });
    command(game, at("04:00", 4));
    expect(orders(game, "PURSUE")[0].move.target).toBe("Raid");
    expect(["RECOVERING", "SUPPLIED"]).toContain(game.formation("One").supply);
  });

  test("he stands at the gates of a base that he is too weak to besiege, and no convoy leaves it", async () => {
    const game = await Campaign.of({
      towns: {
        A: ours(0),
        B: prize(20, { depot: "major", fortress: "impregnable" }),
        C: prize(60, { points: 0 }),
      },
      blue: [foot("One", "A")],
      red: [foot("Army", "C")],
      days: 14,
    });
    expect(command(game, at("04:00", 5)).formation("Army").supply).toBe("IN_WANT");
  });

  test("he assaults with three times the garrison's value, and only besieges with twice", async () => {
    const given = async (infantry) => {
      const game = await Campaign.of({
        towns: { A: [0, 0], B: prize(12, { fortress: "medium" }) },
        blue: [foot("One", "A", { infantry })],
        days: 10,
      });
      return orders(command(game, at("04:00", 3)), "BESIEGE", "ASSAULT").map(({ move }) => move.kind);
    };
    expect([await given(7500), await given(10_000)]).toEqual([["BESIEGE"], ["BESIEGE", "ASSAULT"]]);
  });

  test("he leaves a detachment before a fortress that shuts his road, and marches on", async () => {
    const game = await Campaign.of({
      towns: { A: base, B: prize(12, { fortress: "minor", points: 0 }), C: prize(30, { points: 40 }) },
      blue: [foot("One", "A", { infantry: 6000 })],
      days: 4,
    });
    command(game, at("04:00", 4));
    expect(orders(game, "DETACH").map(({ move }) => move.town)).toEqual(["B"]);
    expect(game.truth.towns.find(({ id }) => id === "B").investment).toBe("BLOCKADED");
    expect(ownerOf(game, "C")).toBe("blue");
  });

  test("he attacks at odds that he would not take across a river", async () => {
    const attacks = async (rivers) => {
      const game = await Campaign.of({
        towns: line(0, 4),
        map: { rivers },
        blue: [division("One", "A", { infantry: 12000 })],
        red: [foot("Post", "B")],
      });
      return orders(command(game.run(3), at("08:00")), "PURSUE").length > 0;
    };
    const river = {
      name: "River",
      course: [
        [2, -5],
        [2, 5],
      ],
    };
    expect([await attacks([]), await attacks([river])]).toEqual([true, false]);
  });

  test("his light horse harass an enemy who is too strong to attack", async () => {
    const game = await Campaign.of({
      towns: line(-20, 0, 4),
      blue: [horse("Hussars", "B", { cavalry: 1500 })],
      red: [foot("Host", "C", { infantry: 9000 })],
    });
    expect(orders(command(game.run(2), at("09:00")), "HARASS")).toMatchObject([{ move: { target: "Host" } }]);
  });

  test("he screens his besiegers from a stronger enemy", async () => {
    const game = await Campaign.of({
      towns: { A: [0, 0], B: prize(12, { fortress: "minor" }), C: [15, 0] },
      blue: [division("One", "B", { cavalry: 600 })],
      red: [foot("Host", "C", { infantry: 6000 })],
    });
    game.order({ kind: "BESIEGE", formations: ["One"], town: "B" }).run(2);
    expect(orders(command(game, at("07:00")), "SCREEN")).toHaveLength(1);
  });
});

describe("the general as a subordinate", () => {
  const chain = (rank = "army", towns = {}) =>
    Campaign.of({
      towns: { A: ours(0), B: prize(12), W: ours(-12), ...towns },
      roads: ["W A B"],
      blue: [
        { id: "Chief", rank, formations: [horse("Escort", "W", { cavalry: 100 })] },
        { id: "Blue", rank: "corps", formations: [foot("One", "A")] },
      ],
      rules: { referral: 100 },
      days: 10,
    });

  test("CAM-G24: he marches on the town that his superior's order names, until he is released", async () => {
    const game = await chain();
    game
      .order({ kind: "LETTER", commander: "Blue", binding: true, town: "W", text: "Fall back" }, "Chief")
      .run(2);
    expect(game.belief("Blue").letters).toMatchObject([{ objective: "W" }]);
    expect(command(game, at("04:00", 3)).where("One")).toEqual([-12, 0]);
    game.order({ kind: "LETTER", commander: "Blue", binding: true }, "Chief");
    expect(ownerOf(command(game, at("04:00", 6)), "B")).toBe("blue");
  });

  test("CAM-G24: a letter that is not binding does not turn him from his own plan", async () => {
    const game = await chain();
    game.order({ kind: "LETTER", commander: "Blue", town: "W" }, "Chief").run(2);
    expect(ownerOf(command(game, at("04:00", 3)), "B")).toBe("blue");
  });

  test("CAM-G25: he confirms a superior's order to his division, and then leaves it alone", async () => {
    const game = command((await chain()).march("One", "W", {}, "Chief"), at("04:00", 3));
    expect(game.incidents("ORDER_REFERRED", "One")).toHaveLength(1);
    expect(game.where("One")).toEqual([-12, 0]);
  });

  test("CAM-G25: he confirms an equal's only for a division that he can spare", async () => {
    const whereAfter = async (towns) =>
      command((await chain("corps", towns)).march("One", "W", {}, "Chief"), at("04:00", 3)).where("One");
    expect(await whereAfter({ B: prize(12, { fortress: "minor" }) })).not.toEqual([-12, 0]);
    expect(await whereAfter({ B: ours(12) })).toEqual([-12, 0]);
  });
});
