// Chapter B. An order given at 04:00 arrives at 04:15, and the column steps off at dawn, 06:00. A French formation of
// 4,000 foot makes 3 km/h, is 2 km long, and gains 2.5 points of fatigue in 8 hours.
import { describe, expect, test } from "vitest";
import {
  at,
  box,
  Campaign,
  foot,
  horse,
  hoursBetween,
  line,
  NO_WASTAGE,
  overrun,
  RIVER,
  tally,
} from "./support.js";

const order = (kind, id, more) => ({ kind, formations: [id], ...more });
const fatigue = (game, id = "Foot") => game.formation(id).fatigue;
const LONG_ROAD = { towns: line(0, 450), map: { hexKm: 10 } };
const FORK = { towns: { A: [0, 0], B: [12, 0], C: [6, 8] }, roads: ["A B", "A C B"] };

describe("states", () => {
  test("CAM-B1, CAM-B4, CAM-B10, CAM-B17, CAM-B18: one order takes a column to its objective and to rest", async () => {
    const game = (await Campaign.of()).march("Foot", "B");
    expect(game.formation("Foot").state).toBe("RESTING");
    expect(game.runTo(at("08:00")).where("Foot")).toEqual([6, 0]);
    expect(game.run(48).states("Foot")).toEqual(["06:00 MARCHING", "10:00 REGROUPING", "10:45 RESTING"]);
    expect(game.formation("Foot").town).toBe("B");
  });

  test("CAM-B5, CAM-B11: each change between rest, battle order and column takes an hour", async () => {
    const game = (await Campaign.of()).runTo(at("07:00"));
    game.order(order("STAND", "Foot")).run(2).order(order("REST", "Foot")).run(2).march("Foot", "B").run(2);
    expect(game.states("Foot")).toEqual(["08:15 BATTLE_ORDER", "10:15 RESTING", "12:15 MARCHING"]);
  });

  test("CAM-B5: only a formation in battle order attacks", async () => {
    const game = await Campaign.of({ red: [foot("Foe", "B", { deployed: true })] });
    game
      .march("Foot", "C", { onContact: "ATTACK" })
      .runUntil((now) => now.incidents("BATTLE_BEGAN").length > 0);
    expect(game.states("Foot").map((state) => state.slice(6))).toEqual([
      "MARCHING",
      "REGROUPING",
      "BATTLE_ORDER",
    ]);
  });

  test("CAM-B3: a day's rest makes fresh at half morale, and otherwise takes off 15 points", async () => {
    const blue = [30, 29].map((moralePercent) =>
      foot(`At${moralePercent}`, "A", { moralePercent, fatigue: 90 }),
    );
    const game = (await Campaign.of({ blue })).run(24);
    expect([fatigue(game, "At30"), fatigue(game, "At29")]).toEqual([0, 75]);
  });

  test("CAM-B2, CAM-B3: neither a broken rest nor a day in battle order restores anything", async () => {
    const worn = { moralePercent: 60, fatigue: 30 };
    const game = await Campaign.of({
      blue: [foot("Foot", "A", worn), foot("Guard", "A", { ...worn, deployed: true })],
    });
    game.run(12).order(order("STAND", "Foot")).run(2).order(order("REST", "Foot")).run(20);
    for (const id of ["Foot", "Guard"]) expect(game.formation(id)).toMatchObject({ morale: 60, fatigue: 30 });
  });

  test.each([
    [{ infantry: 6000 }, 1],
    [{ infantry: 12_000, cavalry: 1500 }, 3],
    [{ infantry: 0, cavalry: 3000 }, 1.5],
    [{ infantry: 10_400, nation: "austrian" }, 3],
  ])("CAM-B7: %o regroups in its length over its speed, %d h", async (size, hours) => {
    const game = await Campaign.of({ blue: [foot("Foot", "A", size)], rules: NO_WASTAGE });
    const [, halted, gathered] = game.march("Foot", "B").run(12).incidents("STATE_CHANGED", "Foot");
    expect(hoursBetween(halted.time, gathered.time)).toBe(hours);
  });

  test("CAM-B6: a column told to stand must first regroup", async () => {
    const game = await Campaign.of({ blue: [foot("Foot", "A", { infantry: 12_000 })] });
    game.march("Foot", "C").runTo(at("07:45")).order(order("STAND", "Foot")).run(4);
    expect(game.states("Foot")).toEqual(["06:00 MARCHING", "08:00 REGROUPING", "10:00 BATTLE_ORDER"]);
  });

  test("CAM-B18: a column that arrives with an enemy in sight within 3 km stands to arms", async () => {
    const arrival = async (km) => {
      const game = await Campaign.of({
        towns: line(0, 12, 12 + km),
        blue: [horse("Horse", "A")],
        red: [foot("Foe", "C")],
      });
      return game.march("Horse", "B").runTo(at("12:00")).formation("Horse").state;
    };
    expect([await arrival(3), await arrival(4.5)]).toEqual(["BATTLE_ORDER", "RESTING"]);
  });

  test("CAM-B8: dispersed cavalry slips past the enemy, takes no order, and gathers at its rally point", async () => {
    const game = await Campaign.of({
      towns: line(0, 6, 12),
      blue: [horse("Horse", "A")],
      red: [foot("Foe", "B", { deployed: true })],
    });
    game
      .order(order("DISPERSE", "Horse", { town: "C" }))
      .runTo(at("09:00"))
      .march("Horse", "A")
      .run(12);
    expect(game.states("Horse")).toEqual(["05:15 DISPERSED", "11:15 REGROUPING", "11:45 RESTING"]);
    expect(game.formation("Horse").town).toBe("C");
    expect(game.news().flatMap(({ topics }) => topics)).toEqual(
      expect.arrayContaining(["UNABLE", "RALLIED"]),
    );
  });

  test("CAM-B1, CAM-B24: a routed formation flees, and rallies no sooner than 12 hours later and no later than 20", async () => {
    const game = (await overrun({ disintegration: 0, pursuitHours: 0 })).run(48);
    const [routed, rallied] = game.incidents("STATE_CHANGED", "Post");
    expect([routed.detail, rallied.detail]).toEqual(["ROUTED", "REGROUPING"]);
    expect(hoursBetween(routed.time, rallied.time)).toBeGreaterThanOrEqual(12);
    // 36 km to A would take it 24 hours.
    expect(game.where("Post")).toEqual([6, 0]);
    const near = (await overrun({ disintegration: 0, pursuitHours: 0, austrianFoot: 6000 })).run(48);
    const [broke, gathered] = near.incidents("STATE_CHANGED", "Post");
    expect([hoursBetween(broke.time, gathered.time), near.formation("Post").town]).toEqual([12, "A"]);
  });
});

describe("march orders", () => {
  test("CAM-B12: an order may come at any hour, and may name the hour to start", async () => {
    const game = await Campaign.of();
    expect(game.fork().runTo(at("11:30")).march("Foot", "B").run(2).states("Foot")).toEqual([
      "12:45 MARCHING",
    ]);
    expect(
      game
        .march("Foot", "B", { time: at("09:30", 2) })
        .run(30)
        .states("Foot"),
    ).toEqual(["2 09:30 MARCHING"]);
  });

  test("CAM-B13, CAM-B15: a column takes the shortest road, or the route that it is given", async () => {
    const game = await Campaign.of(FORK);
    const marched = (more) => game.fork().march("Foot", "B", more).run(12).formation("Foot");
    expect(marched({})).toMatchObject({ town: "B", marchedKm: 12 });
    expect(marched({ via: ["C"] })).toMatchObject({ town: "B", marchedKm: 20 });
  });

  test.each([
    ["One", "Two"],
    ["Two", "One"],
  ])(
    "CAM-B13: %s leads when it is named first, and %s follows its tail untired by the wait",
    async (head, tail) => {
      const game = await Campaign.of({ blue: [foot("One", "A"), foot("Two", "A")] });
      expect(fatigue(game.march([head, tail], "C").runTo(at("06:30")), tail)).toBe(0);
      expect(game.runTo(at("09:00")).where(head)).toEqual([9, 0]);
      expect(game.where(tail)[0]).toBeGreaterThan(6);
      expect(game.where(tail)[0]).toBeLessThanOrEqual(7);
    },
  );

  test("CAM-B13: a formation lets one that is named before it come up from 9 km, but not from 12", async () => {
    for (const [km, waits] of [
      [9, true],
      [12, false],
    ]) {
      const game = await Campaign.of({
        towns: line(0, km, 40),
        blue: [foot("Head", "A"), foot("Tail", "B")],
      });
      game.march(["Head", "Tail"], "C", { time: at("08:00") }).runTo(at("08:30"));
      expect(game.formation("Tail").marchedKm).toBe(waits ? 0 : 1.5);
    }
  });

  test("CAM-B14: cavalry at the head of infantry keeps to the infantry's pace", async () => {
    const game = await Campaign.of({
      blue: [horse("Horse", "A"), foot("Foot", "A", { nation: "austrian" })],
    });
    expect(game.march(["Horse", "Foot"], "C").runTo(at("08:00")).where("Horse")).toEqual([5.2, 0]);
  });

  test("CAM-B15: bound for a point in the fields, a column leaves the road only at the last town", async () => {
    const game = await Campaign.of();
    game.order(order("MARCH", "Foot", { point: game.point([12, 3]) })).run(12);
    expect(game.where("Foot")).toEqual([12, 3]);
    expect(game.formation("Foot").marchedKm).toBeCloseTo(15, 1);
  });

  test.each([
    ["plain", 2.4],
    ["forest", 1.35],
    ["marsh", 1.35],
    ["broken", 1.05],
  ])("CAM-B16: across %s a column makes %d km/h", async (kind, km) => {
    const game = await Campaign.of({ map: { terrain: [box(kind, [-9, -9], [40, 9])] } });
    game.march("Foot", "B", { crossCountry: true }).runTo(at("07:00"));
    expect(game.formation("Foot").marchedKm).toBeCloseTo(km, 1);
  });

  test("CAM-B16: a river costs 5 hours off the road, and nothing by its bridge", async () => {
    const game = await Campaign.of({ ...RIVER, roads: ["A B"] });
    const arrival = (more) => game.fork().march("Foot", "B", more).run(14).states("Foot")[1];
    expect([arrival({}), arrival({ crossCountry: true })]).toEqual(["10:00 REGROUPING", "16:00 REGROUPING"]);
  });

  test("CAM-B17, CAM-G20: a column stops before an enemy on its road, and asks for orders", async () => {
    const game = await Campaign.of({ red: [foot("Foe", "B", { deployed: true })] });
    game.march("Foot", "C", { onContact: "HOLD" }).run(12);
    expect(game.where("Foot")).toEqual([10.5, 0]);
    expect(game.formation("Foot").state).toBe("BATTLE_ORDER");
    expect(game.news().find(({ topics }) => topics.includes("CONTACT")).asksForOrders).toBe(true);
  });

  test("CAM-B17: an order to withdraw is no way through the enemy", async () => {
    const game = await Campaign.of({ red: [foot("Foe", "B", { deployed: true })] });
    game.order(order("WITHDRAW", "Foot", { town: "C" })).run(20);
    expect(game.where("Foot")[0]).toBeLessThan(12);
    expect(game.formation("Foot")).toMatchObject({ state: "BATTLE_ORDER", retreating: false });
  });

  test("CAM-B17: a formation ordered to where it stands rests on", async () => {
    const game = await Campaign.of({ blue: [foot("Foot", "A", { fatigue: 30 })] });
    expect(game.march("Foot", "A").run(24).states("Foot")).toEqual([]);
    expect(fatigue(game)).toBe(0);
  });

  test("CAM-B17, CAM-B19: a new order halts a column for 4 hours, and the same order does not", async () => {
    const game = (await Campaign.of()).march("Foot", "C").runTo(at("07:45"));
    const after = (town) => game.fork().march("Foot", town).runTo(at("13:00")).states("Foot").slice(1);
    expect(after("A")).toEqual(["08:00 REGROUPING", "08:45 RESTING", "12:00 MARCHING"]);
    expect(after("C")).toEqual([]);
  });

  test("CAM-B19: with no enemy near, a withdrawal waits out the 4 hours too", async () => {
    const game = (await Campaign.of()).march("Foot", "C").runTo(at("07:45"));
    game
      .order(order("STAND", "Foot"))
      .run(1)
      .order(order("WITHDRAW", "Foot", { town: "C" }))
      .runTo(at("13:00"));
    expect(game.states("Foot").filter((state) => state.endsWith("MARCHING"))).toEqual([
      "06:00 MARCHING",
      "12:00 MARCHING",
    ]);
  });

  test("CAM-B19, CAM-B24: after 20 hours a column halts for 4, and no order may ask for more", async () => {
    const game = await Campaign.of(LONG_ROAD);
    expect(game.refusal(order("MARCH", "Foot", { town: "B", hoursPerDay: 21 })).message).toContain("CAM-B24");
    game.runTo(at("04:45")).march("Foot", "B", { hoursPerDay: 20, byNight: true }).runTo(at("06:00", 2));
    expect(game.states("Foot")).toEqual([
      "06:00 MARCHING",
      "2 02:00 REGROUPING",
      "2 02:45 RESTING",
      "2 06:00 MARCHING",
    ]);
  });

  test("CAM-B24: hours lost at a river count towards the 20", async () => {
    const game = await Campaign.of({ ...RIVER, towns: line(0, 90) });
    game.runTo(at("04:45")).march("Foot", "B", { hoursPerDay: 20, byNight: true }).run(22);
    expect(game.states("Foot")[1]).toBe("2 02:00 REGROUPING");
  });

  describe("CAM-B20: delays", () => {
    const marched = (game, more) => game.march("Foot", "D", more).run(6).formation("Foot").marchedKm;

    test("come by chance each hour, and last from a quarter of an hour to an hour", async () => {
      const game = await Campaign.of({ rules: { delayChance: 50 } });
      const lost = new Set();
      const delayed = tally(game, 60, (other) => {
        const km = 6 - other.march("Foot", "D").runTo(at("08:00")).formation("Foot").marchedKm;
        lost.add(km);
        return km > 0;
      });
      expect([...lost].sort()).toEqual([0, 0.75, 1.5, 2.25, 3]);
      expect(Math.abs(delayed - 30)).toBeLessThan(12);
    });

    test.each([
      ["in hostile country", { towns: { ...line(0, 12, 24, 36), A: { at: [0, 0], hostileTo: "blue" } } }, {}],
      ["off the road", {}, { crossCountry: true }],
      ["in the hills", { map: { terrain: [box("broken", [-9, -9], [40, 9])] } }, {}],
      ["at night", { start: at("20:00") }, { byNight: true }],
      ["in rain (CAM-H9)", { map: { theatres: [{ id: "Italy", weather: "rain" }] } }, {}],
    ])("are likelier %s", async (_, options, more) => {
      const km = async (delayHazard) =>
        marched(await Campaign.of({ ...options, rules: { delayHazard } }), more);
      expect(await km(100)).toBeLessThan(await km(0));
    });

    test("are no likelier on a friendly road on a fine day", async () => {
      expect(marched(await Campaign.of({ rules: { delayHazard: 100 } }))).toBe(12);
    });
  });
});

describe("fatigue", () => {
  async function daysToStrain(hoursPerDay) {
    const game = (await Campaign.of(LONG_ROAD)).runTo(at("04:45"));
    game.march("Foot", "B", { hoursPerDay, byNight: true }).runTo(at("05:00"));
    let days = 0;
    for (; game.formation("Foot").fatigueGrade === "FRESH" && days < 20; days++) game.run(24);
    return days;
  }

  test("CAM-B25 (example 5): normal marches strain a fresh formation only after more than a week", async () => {
    expect(await daysToStrain(8)).toBe(9);
  });

  test("CAM-B26 (example 5): prolonged marches strain it in 4 or 5 days", async () => {
    for (const hours of [9, 10, 11, 12]) expect([4, 5]).toContain(await daysToStrain(hours));
  });

  test("CAM-B27 (example 5): forced marches strain it in 1 or 2 days", async () => {
    for (const hours of [13, 14, 16, 18, 20]) expect([1, 2]).toContain(await daysToStrain(hours));
  });

  test("CAM-B22, CAM-B23: fatigue is in proportion up to 8 hours, and exponential beyond", async () => {
    const game = await Campaign.of(LONG_ROAD);
    for (const [hoursPerDay, points] of [
      [4, 1.25],
      [8, 2.5],
      [9, 2.5 * 1.5 * Math.exp(0.14)],
      [12, 2.5 * 1.5 * Math.exp(0.56)],
      [13, 2.5 * 2.22 * Math.exp(0.7)],
    ])
      expect(fatigue(game.fork().march("Foot", "B", { hoursPerDay }).run(20))).toBeCloseTo(points, 2);
  });

  test("CAM-B22: two marches in one day count as one", async () => {
    const game = await Campaign.of({ towns: line(0, 12, 27) });
    game.march("Foot", "B").runTo(at("11:00")).march("Foot", "C", { hoursPerDay: 9 }).runTo(at("20:00"));
    expect(game.formation("Foot").town).toBe("C");
    expect(fatigue(game)).toBeCloseTo(2.5 * 1.5 * Math.exp(0.14), 2);
  });

  test("CAM-B22, CAM-B23: yesterday's late start does not stretch today's normal march", async () => {
    const game = await Campaign.of({ towns: line(0, 6, 90) });
    game
      .march("Foot", "B", { time: at("10:00") })
      .runTo(at("04:00", 2))
      .march("Foot", "C")
      .runTo(at("20:00", 2));
    expect(game.states("Foot").slice(3, 5)).toEqual(["2 06:00 MARCHING", "2 14:00 REGROUPING"]);
  });

  test("CAM-B22: after a night's halt, a march begun late goes on for a whole day", async () => {
    const game = (await Campaign.of(LONG_ROAD))
      .march("Foot", "B", { time: at("14:00") })
      .runTo(at("20:00", 2));
    expect(game.states("Foot").slice(3)).toEqual([
      "2 06:00 MARCHING",
      "2 14:00 REGROUPING",
      "2 14:45 RESTING",
    ]);
  });

  test.each([
    ["CAM-B21: in hostile country", { towns: { A: { at: [0, 0], hostileTo: "blue" }, B: [24, 0] } }, 1.15],
    [
      "CAM-B21: in country hostile to the enemy",
      { towns: { A: { at: [0, 0], hostileTo: "red" }, B: [24, 0] } },
      1,
    ],
    ["CAM-A27, CAM-B30: at night", { start: at("20:00") }, 1.5],
    ["CAM-B31: for cavalry", { blue: [horse("Foot", "A")] }, 1.1],
    [
      "CAM-A27, CAM-B21: in sight of the enemy",
      {
        towns: { B: [24, 0], A: [0, 0], C: [1.5, 4] },
        blue: [foot("Foot", "A", { cavalry: 100 })],
        red: [foot("Foe", "C")],
      },
      1.25,
    ],
  ])("%s, an hour's march tires by its factor", async (_, options, factor) => {
    const game = await Campaign.of({ start: at("08:00"), ...options });
    game.march("Foot", "B", { byNight: true }).run(2.25);
    expect(fatigue(game)).toBeCloseTo((2.5 / 8) * factor, 3);
  });

  test("CAM-B30: a column halts at dusk unless told to march by night", async () => {
    const game = (await Campaign.of()).runTo(at("15:45"));
    const km = (byNight) => game.fork().march("Foot", "D", { byNight }).runTo(at("23:00")).where("Foot")[0];
    expect([km(false), km(true)]).toEqual([6, 18]);
  });

  test("CAM-A27, CAM-B28: a different march order within 6 hours costs 2 points", async () => {
    const tomorrow = { time: at("12:00", 2) };
    const game = (await Campaign.of()).march("Foot", "B", tomorrow);
    const cost = (hours, town) => fatigue(game.fork().run(hours).march("Foot", town, tomorrow).run(1));
    expect([cost(5.75, "C"), cost(6, "C"), cost(1, "B")]).toEqual([2, 0, 0]);
  });

  test("CAM-B29: a road covered in the last 3 days tires half as much again", async () => {
    const game = (await Campaign.of()).march("Foot", "B");
    const back = (day) => {
      const other = game.fork().runTo(at("04:00", day)).march("Foot", "A").runTo(at("06:00", day));
      const before = fatigue(other);
      return fatigue(other.run(4)) - before;
    };
    expect(back(3)).toBeCloseTo(1.875, 2);
    expect(back(4)).toBeCloseTo(1.25, 2);
  });

  test("CAM-B29: so does turning round half-way", async () => {
    const game = await Campaign.of({ rules: { counterOrderFatigue: 0 } });
    game.march("Foot", "B").runTo(at("07:45")).march("Foot", "A").runTo(at("15:00"));
    expect(fatigue(game)).toBeCloseTo(0.625 + 0.625 * 1.5, 2);
  });
});

describe("sight", () => {
  /** What Blue, far away, hears from `observer` at B, which has red's `Foe` so many km off. */
  async function watching(observer, km, { foe = {}, ...more } = {}) {
    return Campaign.of({
      towns: line(-12, 0, km),
      blue: [foot("Foot", "A"), observer],
      red: [foot("Foe", "C", foe)],
      start: at("08:00"),
      ...more,
    });
  }
  const sees = async (...options) => (await watching(...options)).run(2).believed("Foe") !== undefined;
  const terrain = (kind, west, east) => ({ map: { hexKm: 1, terrain: [box(kind, [west, -3], [east, 3])] } });
  const hussars = horse("Eyes", "B");

  test("CAM-B32: with any cavalry a formation sees 5 km", async () => {
    for (const observer of [hussars, foot("Eyes", "B", { cavalry: 50, cavalryClass: "heavy" })])
      expect([await sees(observer, 5), await sees(observer, 5.1)]).toEqual([true, false]);
  });

  test("CAM-B34: infantry alone sees 1 km beyond its own ground", async () => {
    const picket = foot("Eyes", "B", { infantry: 10 });
    const small = { foe: { infantry: 10 } };
    expect([await sees(picket, 1, small), await sees(picket, 1.1, small)]).toEqual([true, false]);
    // 4,000 men cover a circle of 357 m.
    expect([await sees(foot("Eyes", "B"), 1.7), await sees(foot("Eyes", "B"), 1.8)]).toEqual([true, false]);
  });

  test.each([
    ["from a forest", terrain("forest", -1, 1), 2.5],
    ["into a forest", terrain("forest", 1.5, 9), 2.5],
    ["in mountains", terrain("mountain", -1, 9), 2.5],
    ["from hills", terrain("broken", -1, 1), 6],
    ["by night", { start: at("21:00") }, 1.5],
  ])("CAM-B33: %s cavalry sees another distance", async (_, options, km) => {
    const more = { foe: { infantry: 100 }, ...options };
    expect([await sees(hussars, km, more), await sees(hussars, km + 0.1, more)]).toEqual([true, false]);
  });

  test("CAM-B35, CAM-B36: scouts ride off alone, see 5 km, write home and come back", async () => {
    const scouting = async (km) => {
      const game = await Campaign.of({
        towns: { A: [0, 0], B: [20, 0], C: [20, km] },
        blue: [foot("Foot", "A", { cavalry: 500 })],
        red: [foot("Foe", "C")],
        start: at("07:45"),
      });
      return game.order(order("SCOUT", "Foot", { town: "B" }));
    };
    // They reach B at 12:00, and their courier needs 2 hours.
    const game = (await scouting(5)).runTo(at("13:45"));
    expect(game.formation("Foot")).toMatchObject({ town: "A", cavalry: 490, parties: [{ riders: 10 }] });
    expect(game.believed("Foe")).toBeUndefined();
    expect(game.run(0.25).believed("Foe")).toMatchObject({ observedAt: at("12:00"), infantry: 4000 });
    expect(game.run(3).formation("Foot")).toMatchObject({ cavalry: 500, parties: [] });
    expect((await scouting(5.1)).run(12).believed("Foe")).toBeUndefined();
  });

  test("CAM-B37: a sighting errs by up to 25% in men and 500 m each way in place", async () => {
    const game = await watching(hussars, 4, { rules: { sightError: 25, positionError: 500 } });
    const notes = Array.from({ length: 40 }, (_, seed) => game.fork(`dice ${seed}`).run(2).believed("Foe"));
    const errors = {
      1000: notes.map((note) => note.infantry - 4000),
      0.5: notes.map((note) => game.spot(note.point)[0] - 4),
    };
    for (const [limit, list] of Object.entries(errors)) {
      for (const extreme of [-Math.min(...list), Math.max(...list)]) {
        expect(extreme).toBeLessThanOrEqual(Number(limit));
        expect(extreme).toBeGreaterThan(0.6 * Number(limit));
      }
    }
    expect(notes[0]).toMatchObject({ morale: null, fatigue: null, commander: null, dead: null });
  });

  test("CAM-B37: relief, the enemy's cavalry and the observer's fatigue each widen the error", async () => {
    const error = async (observer, more) =>
      (await watching(observer, 4, { calm: false, rules: { delayChance: 0 }, ...more }))
        .run(2)
        .believed("Foe").errorPercent;
    expect(await error(hussars)).toBe(25);
    expect(await error(hussars, terrain("broken", 2, 9))).toBe(40);
    expect(await error(hussars, { foe: { cavalry: 300 } })).toBe(40);
    expect(await error(horse("Eyes", "B", { fatigue: 50 }))).toBe(40);
  });
});
