// Chapter E. Besiegers start under the walls of B, so the ring closes at the first quarter of an hour.
import { describe, expect, test } from "vitest";
import { Game, held } from "./missions.support.js";
import { foot } from "./support.js";

const BLOCKADED = 12.25;

function siege(fortress, men, { army = {}, rules = {}, ...more } = {}) {
  const halves = men > 35_000 ? [men / 2, men / 2] : [men];
  return Game.of({
    towns: {
      A: held("blue", 0),
      B: held("red", 12, { fortress }),
      C: held("red", 24, { fortress: "minor" }),
    },
    blue: halves.map((infantry, index) => foot(index ? "Second" : "Army", "B", { infantry, ...army })),
    rules,
    ...more,
  });
}

async function siegeHours(fortress, men, options = {}, terms = {}) {
  const game = await siege(fortress, men, options);
  if (terms) game.tell("Army", "BESIEGE", { town: "B", ...terms });
  return game.run(240).hourOf("SURRENDERED") - BLOCKADED;
}

describe("blockade", () => {
  test("CAM-E1: troops pass a fortress without taking its town", async () => {
    const game = await Game.of({
      towns: { A: held("blue", 0), B: held("red", 6, { fortress: "minor" }), C: held("red", 12) },
    });
    game.march("Foot", "C").run(12);
    expect(["B", "C"].map((id) => game.town(id).owner)).toEqual(["red", "blue"]);
  });

  test.each([
    ["minor", 1000],
    ["medium", 3000],
    ["major", 8000],
    ["powerful", 12_000],
    ["impregnable", 20_000],
  ])("CAM-E2, CAM-E4: a %s fortress is blockaded by %i men, and no fewer", async (level, men) => {
    expect((await siege(level, men)).run(13).town("B").investment).toBe("BLOCKADED");
    expect((await siege(level, men - 1)).run(13).town("B").investment).toBe("FREE");
  });

  test("CAM-E5: it takes effect 12 hours after arrival, and ends when the troops march off", async () => {
    const game = await siege("medium", 3000, { blue: [foot("Army", "A", { infantry: 3000 })] });
    game.tell("Army", "BLOCKADE", { town: "B" }).run(27);
    // It leaves at 06:00, and covers the 11 km to the range of its guns in 3 hours and 40 minutes.
    expect(game.hourOf("INVESTMENT_CHANGED", "SURROUNDED")).toBe(5.75);
    expect(game.hourOf("INVESTMENT_CHANGED", "BLOCKADED")).toBe(17.75);
    expect(game.march("Army", "A").run(2).town("B").investment).toBe("FREE");
  });

  test("CAM-E6, CAM-E7: a blockade never brings surrender, and its troops rest and dig", async () => {
    const game = (await siege("minor", 1999, { army: { fatigue: 30 } })).run(25);
    expect(game.formation("Army").fatigue).toBe(0);
    game.tell("Army", "FORTIFY").run(400);
    expect(game.town("B")).toMatchObject({ owner: "red", investment: "BLOCKADED", works: "FIELD" });
  });

  test("CAM-E4: a fortress cannot be surrounded while its own army stands under the walls", async () => {
    const red = [foot("Cover", "B", { deployed: true })];
    expect((await siege("minor", 4000, { red })).run(13).town("B").investment).toBe("FREE");
  });

  test("CAM-E3: a fortress stops couriers unless it is blockaded, and they go round it if they can", async () => {
    const arrives = async (blockaders, roads, rules = {}) => {
      const game = await Game.of({
        towns: { A: held("blue", 0), B: held("red", 12, { fortress: "minor" }), C: [24, 0], D: [12, 12] },
        roads,
        blue: [foot("Staff", "A"), foot("Far side", "C"), foot("Ring", "B", { infantry: blockaders })],
        rules: { fortressInterception: 100, ...rules },
      });
      return game.run(13).tell("Far side", "STAND").run(5).incidents("ORDER_RECEIVED").length > 0;
    };
    expect(await arrives(999, ["A B C D"])).toBe(false);
    expect(await arrives(1000, ["A B C D"])).toBe(true);
    expect(await arrives(999, ["A B C D A"])).toBe(true);
    expect(await arrives(999, ["A B C D"], { fortressInterception: 0 })).toBe(true);
  });
});

describe("siege", () => {
  test("CAM-E8, CAM-E12: it begins at twice the garrison value, and the besiegers rest", async () => {
    expect((await siege("medium", 5999)).run(13).town("B").investment).toBe("BLOCKADED");
    const game = (await siege("medium", 6000, { army: { fatigue: 30 } })).run(25);
    expect(game.hourOf("INVESTMENT_CHANGED", "BESIEGED")).toBe(BLOCKADED);
    expect(game.formation("Army").fatigue).toBe(0);
  });

  test("CAM-E9: a park counts for 10,000 men once it is ordered to the works", async () => {
    const game = (await siege("powerful", 14_000, { army: { park: true } })).run(13);
    expect(game.town("B").investment).toBe("BLOCKADED");
    expect(game.tell("Army", "BESIEGE", { town: "B" }).run(1).town("B").investment).toBe("BESIEGED");
    const short = await siege("powerful", 13_999, { army: { park: true } });
    expect(short.tell("Army", "BESIEGE", { town: "B" }).run(14).town("B").investment).toBe("BLOCKADED");
  });

  test("CAM-E10: a general's siegecraft counts while he is there", async () => {
    const under = async (headquarters) => {
      const blue = [{ id: "Blue", siegecraft: 2000, headquarters, formations: [foot("Army", "B")] }];
      return (await siege("medium", 0, { blue })).run(13).town("B").investment;
    };
    expect([await under("Army"), await under("A")]).toEqual(["BESIEGED", "BLOCKADED"]);
  });

  test("CAM-E11: it lasts 48 hours and 24 for each level, less with numbers", async () => {
    expect(await siegeHours("minor", 2000)).toBe(72);
    expect(await siegeHours("major", 16_000)).toBe(120);
    expect(await siegeHours("major", 16_000, { rules: { siegeHours: 10, siegeHoursALevel: 5 } })).toBe(25);
    expect(await siegeHours("minor", 4000, { rules: { siegeNumbers: 25 } })).toBe(72 / 1.5);
  });

  test("CAM-E11: chance swings its length, within the stated bounds", async () => {
    const game = await siege("minor", 2000, { rules: { siegeLuck: 30 } });
    const hours = [..."abcdefgh"].map((seed) => game.fork(seed).run(110).hourOf("SURRENDERED") - BLOCKADED);
    expect(new Set(hours).size).toBeGreaterThan(4);
    expect(hours.filter((length) => !(length >= 50.4 && length <= 93.75))).toEqual([]);
  });

  test("CAM-A52, CAM-D39: a park hastens it, and siege works more", async () => {
    const options = { army: { park: true }, rules: { siegeNumbers: 0, parkSiege: 150, siegeWorks: 200 } };
    expect(await siegeHours("minor", 2000, options, null)).toBe(48);
    expect(await siegeHours("minor", 2000, options)).toBe(24);
  });

  test("CAM-E13, CAM-E14: below twice the value it is a blockade at once, and starts again from nothing", async () => {
    const game = await siege("medium", 0, {
      blue: [foot("Army", "B"), foot("Second", "B", { infantry: 2000 })],
    });
    game.run(74).march("Second", "A").run(2);
    expect(game.town("B")).toMatchObject({ investment: "BLOCKADED", siegeProgress: null });
    game.march("Second", "B").runUntil((now) => now.town("B").investment === "BESIEGED");
    expect(game.run(24).town("B").siegeProgress).toBe(24 / 96);
  });

  test("a commander learns of a siege and its end only by courier", async () => {
    const game = (await siege("minor", 2000)).run(3);
    // The governor's riders have 52 km to go.
    expect(game.believedTown("B", "Red").investment).toBe("FREE");
    expect(game.run(3).believedTown("B", "Red").investment).toBe("SURROUNDED");
    game.run(72 + BLOCKADED - 6 + 4);
    expect([game.town("B").owner, game.believedTown("B", "Red").owner]).toEqual(["blue", "red"]);
    expect(game.tell("Idle", "GARRISON", { town: "B" }, "Red").run(2).believedTown("B", "Red").owner).toBe(
      "blue",
    );
    expect(game.ruleAgainst("Idle", "GARRISON", { town: "B" }, "Red")).toBe("CAM-E19");
    expect(game.ruleAgainst("Army", "BESIEGE", { town: "B" })).toBe("CAM-E4");
  });
});

describe("surrender", () => {
  test("CAM-E15, CAM-E17, CAM-E18, CAM-E19 (example 3): 40,000 Allies take Mantua", async () => {
    const game = (await siege("impregnable", 40_000)).run(168 + BLOCKADED);
    expect(game.incidents("SURRENDERED")).toMatchObject([{ town: "B", men: 2000 }]);
    expect(game.town("B")).toMatchObject({ owner: "blue", fortress: "POWERFUL", garrison: 1200 });
    expect(game.formation("Army").infantry + game.formation("Second").infantry).toBe(38_800);
    expect(game.run(2).town("B").prisoners).toBe(2000);
  });

  test("CAM-E17 (example 2): a powerful fortress gives a tenth of 12,000, not the 1,500 printed", async () => {
    expect((await siege("powerful", 24_000)).run(160).incidents("SURRENDERED")[0].men).toBe(1200);
  });

  test("CAM-E18, CAM-E19: a minor fortress stays minor, and holds nothing until it is garrisoned", async () => {
    const game = await siege("minor", 2000);
    game.tell("Army", "BESIEGE", { town: "B", noGarrison: true }).run(90);
    expect(game.town("B")).toMatchObject({ owner: "blue", fortress: "MINOR", garrison: 0 });
    const left = game.fork().march("Army", "C").march("Idle", "B", {}, "Red");
    expect(left.run(96).town("B").owner).toBe("red");
    expect(game.tell("Army", "GARRISON", { town: "B" }).run(1).town("B").garrison).toBe(100);
  });

  test("CAM-E15, CAM-E16, CAM-D22: the honours of war hasten it, and the freed men may join another garrison", async () => {
    const honours = { honours: true };
    expect(await siegeHours("minor", 2000, { rules: { honoursSiege: 200 } }, honours)).toBe(36);
    for (const [honoursReturn, garrison] of [
      [0, 100],
      [100, 400],
    ]) {
      const game = await siege("medium", 6000, { rules: { honoursReturn } });
      game.tell("Army", "BESIEGE", { town: "B", ...honours }).run(100);
      expect(game.town("B")).toMatchObject({ owner: "blue", prisoners: 0 });
      expect([game.town("C").garrison, game.truth.sides[1].losses]).toEqual([garrison, 0]);
    }
  });

  test("CAM-E16: a reinforced garrison holds out longer", async () => {
    const rules = { honoursReturn: 100, garrisonResistance: 50, siegeNumbers: 0 };
    const game = await siege("medium", 6000, { rules });
    game
      .tell("Army", "BESIEGE", { town: "B", honours: true })
      .run(100)
      .tell("Army", "BESIEGE", { town: "C" });
    game.run(12).runUntil((now) => now.town("C").investment === "BESIEGED");
    expect(game.run(54).town("C").siegeProgress).toBe(54 / (72 * 1.5));
  });
});

describe("assault", () => {
  async function assault(men, rules) {
    const game = await siege("medium", men, { rules });
    expect(game.ruleAgainst("Army", "ASSAULT", { town: "B" })).toBe("CAM-E20");
    return game.run(13).tell("Army", "ASSAULT", { town: "B" });
  }

  test("CAM-E20, CAM-E21: it needs three times the value, waits for a day of siege, and lasts 12 hours", async () => {
    const game = (await assault(9000, { assaultChance: 100 })).run(48);
    expect(game.hourOf("INVESTMENT_CHANGED", "ASSAULTED")).toBe(BLOCKADED + 24);
    expect(game.hourOf("SURRENDERED")).toBe(BLOCKADED + 36);
    const weak = (await assault(8999, { assaultChance: 100 })).run(48);
    expect(weak.town("B").investment).toBe("BESIEGED");
    expect(weak.topics()).toContain("UNABLE");
  });

  test("CAM-E22, CAM-E23: one that is called off costs the besiegers men, and the fortress nothing", async () => {
    const game = (await assault(9000, { assaultChance: 0, assaultLosses: 20 })).run(36);
    expect(game.formation("Army")).toMatchObject({ infantry: 9000 - 600, hospital: "A" });
    expect(game.town("B")).toMatchObject({ fortress: "MEDIUM", garrison: 300, investment: "BESIEGED" });
    expect(game.topics()).toContain("ASSAULT_FAILED");
  });
});

describe("besiegers in want", () => {
  /** Their one depot is beyond the 200 km of its convoys. */
  function starving(rules) {
    return Game.of({
      towns: { A: held("blue", -250, { depot: "major" }), B: held("red", 12, { fortress: "major" }) },
      blue: [foot("Army", "B", { infantry: 30_000 })],
      rules: { siegeNumbers: 0, ...rules },
    });
  }

  test("CAM-E11: press a siege at a part of its speed, once their two days' stores are gone", async () => {
    const game = (await starving({ wantSiege: 25 })).run(24);
    // A major fortress resists for 120 hours.
    const hoursGainedInADay = () =>
      120 * (-game.town("B").siegeProgress + game.run(24).town("B").siegeProgress);
    expect(hoursGainedInADay()).toBeCloseTo(24, 3);
    expect(game.run(6).formation("Army").supply).toBe("IN_WANT");
    expect(hoursGainedInADay()).toBeCloseTo(6, 3);
  });

  test("CAM-E22: have that part of the chance in an assault", async () => {
    const ownerAfter = async (wantSiege) => {
      const game = (await starving({ assaultChance: 100, wantSiege })).run(54);
      return game.tell("Army", "ASSAULT", { town: "B" }).run(14).town("B").owner;
    };
    expect([await ownerAfter(100), await ownerAfter(0)]).toEqual(["blue", "red"]);
  });
});

describe("refuge", () => {
  async function refuge(men, besiegers, rules = {}) {
    const game = await siege("medium", 0, {
      blue: [foot("Army", "A", { infantry: besiegers })],
      red: [foot("Inside", "B", { infantry: men }), foot("Idle", "C")],
      rules,
    });
    return game.tell("Inside", "SHELTER", { town: "B" }, "Red");
  }

  test("CAM-E24: troops shelter in a friendly fortress that is not minor, where they cannot be attacked", async () => {
    const game = await refuge(2000, 5000);
    expect(game.ruleAgainst("Idle", "SHELTER", { town: "C" }, "Red")).toBe("CAM-E24");
    expect(game.ruleAgainst("Army", "SHELTER", { town: "B" })).toBe("CAM-E24");
    game.march("Army", "B", { onContact: "ATTACK" }).run(30);
    expect(game.incidents("BATTLE_BEGAN")).toEqual([]);
    expect(game.march("Inside", "C", {}, "Red").run(6).formation("Inside")).toMatchObject({
      sheltered: true,
      town: "B",
    });
  });

  test("CAM-E25, CAM-E26: they add nothing to the siege, and are taken with the fortress", async () => {
    const game = (await refuge(9000, 6000)).tell("Army", "BESIEGE", { town: "B" }).run(18 + 96);
    expect(game.hourOf("SURRENDERED")).toBe(17.75 + 96);
    expect(game.formation("Inside")).toMatchObject({ destroyed: true, captured: 9000 });
  });

  test("CAM-E28, CAM-E29: a sortie is a battle, even against a detachment, and a victory lifts the blockade", async () => {
    const game = await refuge(12_000, 6000);
    expect(game.ruleAgainst("Idle", "SORTIE", {}, "Red")).toBe("CAM-E28");
    game.tell("Army", "DETACH", { infantry: 3000, town: "B" }).run(26);
    expect(game.town("B").investment).toBe("BLOCKADED");
    game.tell("Inside", "SORTIE", {}, "Red").run(14);
    expect(game.incidents("BATTLE_BEGAN")).toMatchObject([{ subject: "Inside", object: "Army detachment" }]);
    expect(game.town("B").investment).toBe("FREE");
    expect(game.formation("Inside").sheltered).toBe(false);
  });

  test("CAM-E28: a beaten sortie retreats if the fortress has fallen behind it", async () => {
    const rules = { siegeHours: 10, siegeHoursALevel: 0, siegeNumbers: 0 };
    const game = (await refuge(3000, 12_000, rules)).tell("Army", "BESIEGE", { town: "B" }).run(26);
    game.tell("Inside", "SORTIE", {}, "Red").runUntil((now) => now.hourOf("BATTLE_ENDED"), 16);
    expect(game.hourOf("SURRENDERED")).toBe(17.75 + 10);
    expect(game.run(0.25).formation("Inside")).toMatchObject({ retreating: true, sheltered: false });
  });

  test("CAM-E28: no detachment slips through the blockade to rejoin them", async () => {
    const game = await siege("medium", 0, {
      blue: [foot("Army", "A", { infantry: 3000 })],
      red: [foot("Inside", "B", { infantry: 6000 })],
    });
    game.tell("Inside", "DETACH", { infantry: 3000, town: "C" }, "Red").run(0.5);
    game.tell("Inside", "SHELTER", { town: "B" }, "Red").tell("Army", "BLOCKADE", { town: "B" }).run(20);
    expect(game.town("B").investment).toBe("BLOCKADED");
    expect(game.tell("Inside detachment", "REJOIN", {}, "Red").run(16).incidents("REJOINED")).toEqual([]);
  });

  test("CAM-D36: a level added during a siege lengthens it", async () => {
    const game = await siege("medium", 0, {
      blue: [foot("Army", "A", { infantry: 16_000 })],
      red: [foot("Inside", "B", { engineers: true })],
      rules: { siegeNumbers: 0 },
    });
    game.tell("Inside", "SHELTER", { town: "B" }, "Red").run(0.5);
    game
      .tell("Inside", "REINFORCE_FORTRESS", { town: "B" }, "Red")
      .tell("Army", "BESIEGE", { town: "B" })
      .run(150);
    const opened = game.hourOf("INVESTMENT_CHANGED", "BESIEGED");
    expect(game.hourOf("WORK_DONE")).toBeGreaterThan(opened);
    // 48 hours, and 24 for each of a major fortress's three levels.
    expect(game.hourOf("SURRENDERED") - opened).toBe(120);
  });

  test("CAM-E28: a sortie that fails goes back inside, and the siege goes on", async () => {
    const game = (await refuge(3000, 12_000)).tell("Army", "BESIEGE", { town: "B" }).run(26);
    game.tell("Inside", "SORTIE", {}, "Red").run(16);
    expect(game.incidents("BATTLE_ENDED")).toMatchObject([{ side: "blue" }]);
    expect(game.formation("Inside")).toMatchObject({ sheltered: true, town: "B" });
    expect(game.incidents("INVESTMENT_CHANGED").map(({ detail }) => detail)).toEqual([
      "SURROUNDED",
      "BESIEGED",
    ]);
  });
});

test("CAM-E30: from major upwards, a fortress supports friends who fight under its guns", async () => {
  const attackersLost = async (fortress, fortressFire) => {
    const game = await siege(fortress, 0, {
      blue: [foot("Army", "A", { infantry: 5000 })],
      red: [foot("Cover", "B", { infantry: 5000, deployed: true })],
      rules: { fortressFire },
    });
    return game
      .march("Army", "B", { onContact: "ATTACK" })
      .run(12)
      .incidents("ROUND_FOUGHT")
      .find(({ losses }) => losses[0].men > 0).losses[0].men;
  };
  const alone = await attackersLost("powerful", 0);
  expect(await attackersLost("medium", 50)).toBe(alone);
  expect(await attackersLost("major", 50)).toBeGreaterThan(1.2 * alone);
});
