// Chapter G, outside battle. A courier makes 2.5 km in each quarter of an hour, and hands over within 500 m.
import { describe, expect, test } from "vitest";
import { at, Campaign, foot, horse, line, NO_WASTAGE, overrun, tally } from "./support.js";

const order = (kind, id, more) => ({ kind, formations: [id], ...more });
const letter = (commander, more) => ({ kind: "LETTER", commander, text: "Come at once", ...more });
const received = (game, id) => game.incidents("ORDER_RECEIVED", id).map(({ time }) => time.slice(11));
const reports = (game, id, commander) => game.news(commander).filter(({ sender }) => sender === id);

/** Blue is with `Foot` at A, and `Wing` is at B. */
const apart = (more) =>
  Campaign.of({ towns: line(0, 20, 40), blue: [foot("Foot", "A"), foot("Wing", "B")], ...more });

/** Chief is at A with `Guard`, and has `Wing` at B; Corps is at C with `Own`. */
const army = (more) =>
  Campaign.of({
    towns: line(0, 10, 30),
    blue: [
      { id: "Chief", rank: "commanderInChief", formations: [foot("Guard", "A"), foot("Wing", "B")] },
      { id: "Corps", formations: [foot("Own", "C")] },
    ],
    ...more,
  });

describe("commanders", () => {
  test("CAM-G1, CAM-G26: each seat is a commander, and each formation starts under one of them", async () => {
    const game = await army();
    expect(game.table.seats.map(({ id }) => id)).toEqual(["Chief", "Corps", "Red"]);
    expect(game.truth.formations.map(({ commander }) => commander)).toEqual([
      "Chief",
      "Chief",
      "Corps",
      "Red",
    ]);
    game.order(order("STAND", "Own"), "Corps").run(2);
    expect(game.formation("Own").state).toBe("BATTLE_ORDER");
  });

  test("CAM-G2: a headquarters goes with its formation, or by itself at 3 km/h to a town or another", async () => {
    const game = await apart();
    const headquarters = (other) => other.spot(other.commander("Blue").headquarters);
    expect(headquarters(game.fork().march("Foot", "B").runTo(at("08:00")))).toEqual([6, 0]);
    expect(headquarters(game.fork().order({ kind: "MOVE_HEADQUARTERS", town: "B" }).run(3))).toEqual([9, 0]);
    game.order(order("MOVE_HEADQUARTERS", "Wing")).run(7).march("Wing", "C").run(3.25);
    expect(headquarters(game)).toEqual([26, 0]);
  });

  test("CAM-G2: a headquarters that the enemy finds alone makes for the nearest friendly formation", async () => {
    const game = await Campaign.of({
      towns: { Far: [-20, 0], ...line(0, 12, 18) },
      blue: [{ id: "Blue", headquarters: "B", formations: [foot("Distant", "Far"), foot("Foot", "A")] }],
      red: [foot("Foe", "C")],
    });
    game.march("Foe", "B", {}, "Red");
    expect(game.runTo(at("07:00")).commander("Blue").escort).toBeNull();
    const { escort, headquarters } = game.runTo(at("12:00")).commander("Blue");
    expect([escort, game.spot(headquarters)]).toEqual(["Foot", [0, 0]]);
  });

  test("CAM-G7: where the headquarters is changes when an order arrives, and nothing in the march", async () => {
    const marched = async (headquarters) => {
      const game = await apart({ blue: [{ id: "Blue", headquarters, formations: [foot("Wing", "B")] }] });
      game.march("Wing", "C", { time: at("08:00") }).run(12);
      return [received(game, "Wing"), game.formation("Wing")];
    };
    const [[near, one], [far, other]] = [await marched("Wing"), await marched("A")];
    expect([near, far]).toEqual([["04:15"], ["06:00"]]);
    expect(one).toEqual(other);
  });

  test("CAM-G3: a commander rides out at 10 km/h, sees for himself and rides back", async () => {
    const game = await Campaign.of({ towns: line(0, 20, 24), red: [foot("Foe", "C")], start: at("08:00") });
    game.order({ kind: "RIDE", town: "B" }).run(1);
    const { point, headquarters } = game.commander("Blue");
    expect([game.spot(point), game.spot(headquarters)]).toEqual([
      [10, 0],
      [0, 0],
    ]);
    expect(game.run(1).believed("Foe").infantry).toBe(4000);
    expect(game.run(1.75).belief().presence).toBe("RETURNING");
    expect(game.run(0.25).belief().presence).toBe("AT_HEADQUARTERS");
  });

  test("CAM-G3: two commanders who meet share what they know", async () => {
    const game = (await army()).run(1).order({ kind: "RIDE", town: "C" }).run(2.75);
    expect(game.believed("Guard", "Corps").observedAt).toBe(at("04:00"));
    expect(game.run(0.25).believed("Guard", "Corps").observedAt).toBe(at("05:00"));
  });

  test("CAM-G4: away from his headquarters he sends nothing, and his post waits for him", async () => {
    const game = await army();
    game.order({ kind: "RIDE", town: "Far" }).order(letter("Chief"), "Corps").run(1);
    for (const move of [order("REST", "Wing"), letter("Corps")])
      expect(game.refusal(move).message).toContain("CAM-G4");
    expect(game.run(8).belief().letters).toMatchObject([{ sentAt: at("04:00"), receivedAt: at("12:00") }]);
  });

  test("CAM-G8: on a battlefield a headquarters moves at 2 km/h", async () => {
    const game = await Campaign.of({
      towns: line(0, 12, 15),
      blue: [foot("Foot", "B", { deployed: true })],
      red: [foot("Foe", "C")],
    });
    game.march("Foe", "A", { onContact: "ATTACK" }, "Red").runUntil((now) => now.truth.battles.length > 0);
    const [before] = game.spot(game.commander("Blue").headquarters);
    game.order({ kind: "MOVE_HEADQUARTERS", town: "A" }).run(1);
    expect(before - game.spot(game.commander("Blue").headquarters)[0]).toBeCloseTo(2, 2);
  });
});

describe("couriers", () => {
  test("CAM-G5, CAM-G15: an order and a letter take an hour for each 10 km, by day or night", async () => {
    const game = await army({ start: at("20:00") });
    game.order(order("STAND", "Wing")).order(letter("Corps")).run(2.75);
    expect(received(game, "Wing")).toEqual(["21:00"]);
    expect(game.belief("Corps").letters).toEqual([]);
    expect(game.run(0.25).belief("Corps").letters).toMatchObject([{ sender: "Chief", text: "Come at once" }]);
  });

  test("CAM-G5: a letter encloses its writer's news, which replaces only what is older", async () => {
    const game = await army({ towns: line(0, 10, 30, 33), red: [foot("Foe", "D")], start: at("08:00") });
    game.order({ kind: "MOVE_HEADQUARTERS", town: "C" }, "Corps").march("Wing", "C", { hoursPerDay: 1 });
    // At 10:00 Corps believes Wing at B. Before his letter comes, Wing has told Chief that it has moved.
    game.runTo(at("10:00")).order(letter("Chief"), "Corps").runTo(at("13:00"));
    expect(game.belief("Chief").letters).toHaveLength(1);
    expect(game.believed("Foe", "Chief").observedAt).toBe(at("10:00"));
    expect(game.spot(game.believed("Wing", "Chief").point)).toEqual([13, 0]);
  });

  test("CAM-G5: a 33rd dispatch on the road is accepted, and the oldest is given up", async () => {
    const game = (await apart()).order(order("STAND", "Wing")).run(0.25);
    for (let count = 1; count <= 32; count++) {
      game.order(order("REQUEST_REPORTS", "Wing"));
      if (count === 16) game.run(0.25);
    }
    expect(received(game.run(4), "Wing")).toHaveLength(32);
    expect(game.states("Wing")).toEqual([]);
    expect(game.incidents("COURIER_LOST", "Blue")).toHaveLength(1);
  });

  test("CAM-G5: a courier catches up with a column on the march", async () => {
    const game = (await apart()).march("Wing", "C").runTo(at("07:00"));
    // It starts 20 km ahead, and he gains 7 km an hour.
    expect(received(game.order(order("REST", "Wing")).run(4), "Wing")).toEqual(["06:00", "10:00"]);
  });

  test("CAM-G5: an order overtaken by a later one is not carried out", async () => {
    const game = await apart();
    game
      .order(order("STAND", "Wing", { courierVia: "C" }))
      .run(1)
      .order(order("REST", "Wing"))
      .run(8);
    expect(received(game, "Wing")).toEqual(["07:00", "10:00"]);
    expect(game.states("Wing")).toEqual([]);
  });

  test.each([
    ["snow", { map: { theatres: [{ id: "Alps", weather: "snow" }] } }, "07:15"],
    [
      "hostile country",
      { towns: { A: { at: [0, 0], hostileTo: "blue" }, B: { at: [20, 0], hostileTo: "blue" } } },
      "06:30",
    ],
  ])("CAM-G16: %s slows a courier", async (_, options, time) => {
    // 6.4 km/h in snow, and 8 in hostile country.
    expect(received((await apart(options)).order(order("REST", "Wing")).run(4), "Wing")).toEqual([time]);
  });

  describe("CAM-G17: a courier", () => {
    /** A to B is 20 km by X, or 25 km by C. */
    const roads = (km, red, more) =>
      apart({
        towns: { A: [0, 0], X: [km, 0], B: [20, 0], C: [10, 7.5] },
        roads: ["A X B", "A C B"],
        red,
        ...more,
      });
    const arrival = async (opening, more) =>
      received((await opening).order(order("REST", "Wing", more)).run(12), "Wing");
    const deadly = { rules: { interception: 100 } };

    test("takes the shortest road, or the one that he is given", async () => {
      expect(await arrival(roads(10))).toEqual(["06:00"]);
      expect(await arrival(roads(10), { courierVia: "C" })).toEqual(["06:30"]);
    });

    test("goes round an enemy whom he sees from a town", async () => {
      expect(await arrival(roads(2.5, [horse("Foe", "X")], deadly))).toEqual(["06:30"]);
    });

    test("turns back from one whom he sees on the open road", async () => {
      const [time] = await arrival(roads(8, [horse("Foe", "X")], deadly));
      // From 5 or 6 km out, and then the long way.
      expect(["07:30", "07:45"]).toContain(time);
    });

    test("is not put off by an enemy beyond the formation that he is bound for", async () => {
      const game = await apart({ towns: line(0, 1.2, 2.1), red: [foot("Foe", "C", { infantry: 100 })] });
      expect(await arrival(game)).toEqual(["04:15"]);
    });

    test("keeps to a long way round, though the barred road is the shorter from its first town too", async () => {
      const game = await apart({
        towns: { A: [0, 0], X: [2.5, 0], B: [20, 0], C: [0, 5], D: [20, 5] },
        roads: ["A X B", "A C", { towns: ["C", "D", "B"], km: [25, 5] }],
        red: [horse("Foe", "X")],
        ...deadly,
      });
      expect(await arrival(game)).toEqual(["07:30"]);
    });

    test("does not flee up a dead end", async () => {
      const game = await apart({
        towns: { A: [0, 0], X: [2.5, 0], B: [20, 0], End: [-30, 0] },
        roads: ["End A X B"],
        red: [foot("Foe", "X")],
      });
      expect(await arrival(game)).toEqual(["07:00"]);
    });
  });

  /** The only road from A to B passes `north` km from red's `Foe`. */
  const gauntlet = (foe, north, rules) =>
    apart({
      towns: { A: [0, 0], B: [20, 0], X: [10, north] },
      roads: ["A B X"],
      red: [foe("Foe", "X")],
      rules,
    });
  const send = (game, couriers) => game.order(order("STAND", "Wing", { couriers })).run(5);
  const arrives = (couriers) => (game) => received(send(game, couriers), "Wing").length === 1;

  test("CAM-G6: with no way round he hides for an hour, and then dares the road", async () => {
    const game = await apart({ towns: { A: [0, 0], X: [2.5, 0], B: [20, 0] }, red: [foot("Foe", "X")] });
    expect(received(send(game), "Wing")).toEqual(["07:00"]);
  });

  test("CAM-G6: infantry may stop a courier, but does not get his message", async () => {
    const game = send(await gauntlet(foot, 0.5, { courierMishap: 100, capture: 100 }));
    expect(received(game, "Wing")).toEqual([]);
    expect(game.incidents("COURIER_LOST")).toMatchObject([{ subject: "Blue", object: "Foe" }]);
    expect(game.news("Red").filter(({ captured }) => captured)).toEqual([]);
  });

  test("CAM-G6: a courier gives up in the end", async () => {
    const game = send(await apart({ rules: { courierHours: 1 } }));
    expect([received(game, "Wing"), game.truth.couriers]).toEqual([[], []]);
  });

  test("CAM-G18: within 1 km of cavalry a message is taken and read, and its sender is not told", async () => {
    const rules = { interception: 100, capture: 100 };
    expect(arrives(1)(await gauntlet(horse, 1.1, rules))).toBe(true);
    const game = send(await gauntlet(horse, 0.8, rules));
    expect(received(game, "Wing")).toEqual([]);
    expect(game.news("Red").filter(({ captured }) => captured)).toMatchObject([
      { sender: "Blue", addressee: "Wing", order: { kind: "STAND" } },
    ]);
    expect(game.news("Blue")).toEqual([]);
  });

  test("CAM-G18: the log names the captor when his rider is stopped in turn", async () => {
    const game = await apart({
      towns: { A: [0, 0], X: [10, 0], B: [20, 0], Y: [10, 10], Z: [10, 20] },
      roads: ["A X B", "X Y Z"],
      blue: [foot("Foot", "A"), foot("Wing", "B"), horse("Picket", "Y")],
      red: [foot("Staff", "Z"), horse("Foe", "X")],
      rules: { interception: 100, capture: 100, courierSight: 0 },
      start: at("20:00"),
    });
    expect(send(game).incidents("COURIER_LOST")).toMatchObject([{ subject: "Foe", object: "Picket" }]);
  });

  test("CAM-G18: enemy scouts stop a courier too", async () => {
    const game = await apart({
      towns: { A: [0, 0], M: [10, 0], B: [20, 0], X: [10, 5] },
      roads: ["A M B", "M X"],
      red: [horse("Foe", "X")],
      rules: { patrolInterception: 100 },
    });
    expect(arrives(1)(game.fork().run(0.25))).toBe(true);
    expect(arrives(1)(game.order(order("SCOUT", "Foe", { town: "M" }), "Red").run(0.25))).toBe(false);
  });

  test("CAM-G14, CAM-G18: each of up to 3 couriers takes his own chance, and the order arrives once", async () => {
    const game = await gauntlet(horse, 0.5, { interception: 60 });
    // 40% for one, and 1 - 0.6³ = 78% for three.
    expect(Math.abs(tally(game, 50, arrives(1)) - 20)).toBeLessThan(9);
    expect(Math.abs(tally(game, 50, arrives(3)) - 39)).toBeLessThan(8);
    expect(game.refusal(order("REST", "Wing", { couriers: 4 })).message).toContain("CAM-G14");
  });
});

describe("reports", () => {
  test("CAM-G19: a formation reports after each march, and until then is believed where it was", async () => {
    const game = await apart({ towns: line(0, 20, 50) });
    // It leaves at 07:00 and halts at 15:00, 44 km from its commander.
    expect(game.march("Wing", "C").runTo(at("19:15")).believed("Wing")).toMatchObject({
      near: "B",
      observedAt: at("04:00"),
    });
    expect(game.spot(game.run(0.25).believed("Wing").point)).toEqual([44, 0]);
    const [first, second] = reports(game.run(24), "Wing");
    expect(first).toMatchObject({
      sentAt: at("15:00"),
      topics: ["HALTED", "TOWN_TAKEN"],
      asksForOrders: false,
    });
    expect(second.topics).toContain("ARRIVED");
  });

  test("CAM-G19: the report tells of delays on the way", async () => {
    const game = (await Campaign.of({ rules: { delayChance: 100 } })).march("Foot", "B").run(16);
    expect(reports(game, "Foot")[0].topics).toContain("DELAYED");
  });

  test("CAM-G20: news of the enemy comes by courier, wakes the commander, and is renewed every 4 hours", async () => {
    const game = await apart({
      towns: line(0, 20, 24.5),
      blue: [foot("Foot", "A"), horse("Wing", "B")],
      red: [foot("Foe", "C")],
      start: at("08:00"),
    });
    game.order({ kind: "WAIT", minutes: 600 }).order({ kind: "WAIT", minutes: 600 }, "Red");
    expect(game.belief().time).toBe(at("10:15"));
    expect(game.believed("Foe").observedAt).toBe(at("08:15"));
    const sent = reports(game.runTo(at("19:00")), "Wing").map(({ sentAt }) => sentAt.slice(11));
    expect(sent).toEqual(["08:15", "12:15", "16:15"]);
  });

  test("CAM-G21: a formation's own figures err by up to 10%, and after a day's rest by 1%", async () => {
    const game = await Campaign.of({ rules: { ...NO_WASTAGE, reportError: 10, restedReportError: 1 } });
    const games = Array.from({ length: 20 }, (_, seed) =>
      game.fork(`dice ${seed}`).march("Foot", "B").run(31),
    );
    const worst = (topic) => {
      const notes = games.map(
        (other) => other.news().find(({ topics }) => topics.includes(topic)).formations[0],
      );
      return Math.max(...notes.map(({ infantry }) => Math.abs(infantry - 4000)));
    };
    expect(worst("ARRIVED")).toBeGreaterThan(250);
    expect(worst("ARRIVED")).toBeLessThanOrEqual(400);
    expect(worst("RESTED")).toBeLessThanOrEqual(40);
  });

  test("CAM-G21: a report counts stragglers as missing, until rest shows who is gone for good", async () => {
    const game = await apart({ blue: [foot("Foot", "A"), foot("Wing", "B", { fatigue: 40 })] });
    const figures = { dead: 0, wounded: 0, morale: "GOOD" };
    expect(game.believed("Wing")).toMatchObject({
      ...figures,
      infantry: 3600,
      missing: 400,
      fatigue: "TIRED",
    });
    expect(game.run(26).believed("Wing")).toMatchObject({
      ...figures,
      infantry: 3960,
      missing: 40,
      fatigue: "FRESH",
    });
  });

  test("CAM-G21: the miscount stays the same all day, so that asking again gains nothing", async () => {
    const game = await Campaign.of({ rules: { reportError: 50 } });
    const [first, second] = [1, 10].map((hours) => game.run(hours).believed("Foot").infantry);
    expect(first).not.toBe(4000);
    expect(second).toBe(first);
  });

  test("CAM-G22 (example 7): a request for reports at set times is delivered, and ignored", async () => {
    const game = await apart();
    const asked = game.fork().order(order("REQUEST_REPORTS", "Wing")).run(72);
    expect(received(asked, "Wing")).toEqual(["06:00"]);
    expect(asked.news()).toEqual(game.run(72).news());
  });
});

describe("the chain of command", () => {
  test("CAM-G23, CAM-G24: a letter binds only a commander of lower rank", async () => {
    const ranks = ["corps", "army", "commanderInChief"];
    const blue = ranks.map((rank) => ({ id: rank, rank, formations: [foot(`${rank}'s`, "A")] }));
    const game = await Campaign.of({ blue: [...blue, { id: "peer", headquarters: "A", formations: [] }] });
    for (const [high, writer] of ranks.entries()) {
      for (const [low, reader] of ["peer", ...ranks.slice(1)].entries()) {
        if (reader === writer) continue;
        const move = letter(reader, { binding: true });
        if (high > low)
          expect(game.fork().order(move, writer).run(1).belief(reader).letters[0].binding).toBe(true);
        else expect(game.refusal(move, writer).message).toContain("CAM-G24");
      }
    }
  });

  test("CAM-G24: a commander may order another's formation, which may obey", async () => {
    const game = (await army({ rules: { referral: 0 } })).order(order("STAND", "Own")).run(5);
    expect(game.formation("Own").state).toBe("BATTLE_ORDER");
  });

  test("CAM-G25: nine times in ten it refers even the commander-in-chief's order to its own commander", async () => {
    const game = (await army()).order(order("STAND", "Own"));
    const referred = tally(game, 60, (other) => {
      const referral = other
        .run(5)
        .news("Corps")
        .find(({ kind }) => kind === "REFERRAL");
      expect(other.formation("Own").state).toBe(referral ? "RESTING" : "BATTLE_ORDER");
      return referral?.issuer === "Chief" && referral.order.kind === "STAND";
    });
    expect(referred).toBeGreaterThanOrEqual(48);
    expect(referred).toBeLessThan(60);
  });

  test("CAM-G29: in battle it refers only three in ten", async () => {
    const game = await army({ towns: line(0, 25, 30, 33), red: [foot("Foe", "D")] });
    game.order(order("STAND", "Own"), "Corps").order({ kind: "MOVE_HEADQUARTERS", town: "A" });
    game.march("Foe", "A", { onContact: "ATTACK" }, "Red").runUntil((now) => now.formation("Own").inBattle);
    game.order(order("TACTIC", "Own", { tactic: "DEFEND" })).run(2.5);
    const referred = tally(game, 60, (other) => other.run(1).incidents("ORDER_REFERRED").length > 0);
    expect(Math.abs(referred - 18)).toBeLessThan(10);
  });

  describe("a transfer", () => {
    const transfer = (more) => order("TRANSFER", "Wing", { commander: "Corps", ...more });

    test("CAM-G27, CAM-G28: sends the formation towards its new commander, to report in from 10 km", async () => {
      const game = (await army()).order(transfer()).runTo(at("09:15"));
      expect(game.formation("Wing")).toMatchObject({ commander: "Chief", state: "MARCHING" });
      // It is 9.5 km off at 09:30, and its courier takes an hour.
      expect(game.runTo(at("10:15")).formation("Wing").commander).toBe("Chief");
      expect(game.run(0.25).formation("Wing").commander).toBe("Corps");
      expect(reports(game, "Wing", "Corps")[0]).toMatchObject({ sentAt: at("09:30"), asksForOrders: true });
      game.run(6);
      for (const commander of ["Chief", "Corps"])
        expect(game.believed("Wing", commander).commander).toBe("Corps");
      expect(game.refusal(transfer()).message).toContain("CAM-G28");
    });

    test("CAM-G27: waits until the new commander has the old one's word of it", async () => {
      // The notice to Corps must pass the enemy's cavalry; the order to Wing need not.
      const transferred = async (rules) => {
        const game = await army({
          towns: { A: [0, 0], B: [0, 20], C: [8, 20], X: [4, 10.5] },
          roads: ["A B C A", "C X"],
          red: [horse("Foe", "X")],
          rules: { courierSight: 0, ...rules },
        });
        game.order(transfer()).run(30);
        expect(reports(game, "Wing", "Corps")[0].topics).toContain("REPORTING_IN");
        return game.formation("Wing").commander;
      };
      expect([await transferred({}), await transferred({ interception: 100 })]).toEqual(["Corps", "Chief"]);
    });

    test("CAM-G28: follows a new commander who has moved on", async () => {
      const game = await army({ towns: line(0, 10, 30, 50) });
      game.order(transfer()).march("Own", "D", {}, "Corps").run(48);
      expect(game.formation("Wing")).toMatchObject({ commander: "Corps", near: "D" });
    });

    test("CAM-G27: is cancelled by a later standing order", async () => {
      const game = (await army()).order(transfer()).run(1).march("Wing", "C").run(24);
      expect(game.formation("Wing")).toMatchObject({ commander: "Chief", town: "C" });
    });

    test("CAM-G27: is not undone by an older order that arrives after it", async () => {
      const game = await army();
      game
        .order(order("REST", "Wing", { courierVia: "C" }))
        .run(0.25)
        .order(transfer())
        .run(12);
      expect(game.formation("Wing").commander).toBe("Corps");
    });
  });
});

describe("what a commander may order", () => {
  test("CAM-G5: an order to a formation that is gone is accepted until he hears of it", async () => {
    const game = (await overrun({ disintegration: 100 })).runUntil((now) => now.formation("Post").destroyed);
    expect(game.believed("Post").destroyed).toBe(false);
    const twin = game.fork().march("Post", "A");
    expect(twin.belief().sent).toMatchObject([{ formation: "Post", kind: "MARCH" }]);
    expect(twin.run(12).believed("Post").destroyed).toBe(true);
    expect(twin.refusal(order("REST", "Post")).message).toContain("no longer exists");
  });

  test("CAM-G1: orders and letters are limited for each seat and step, and waiting is always allowed", async () => {
    const game = await army({ rules: { ordersPerStep: 3 } });
    game.order({ kind: "REST", formations: ["Guard", "Wing"] });
    expect(game.refusal({ kind: "REST", formations: ["Guard", "Wing"] }).message).toContain("CAM-G1");
    game.order(letter("Corps"));
    for (const move of [order("REST", "Wing"), letter("Corps"), { kind: "RIDE", town: "B" }])
      expect(game.refusal(move).message).toContain("CAM-G1");
    expect(game.table.legalMoves(game.position, 0).every(({ move }) => move.kind === "WAIT")).toBe(true);
    expect([game.belief("Chief").ordersLeft, game.belief("Corps").ordersLeft]).toEqual([0, 3]);
    expect(game.run(0.25).belief("Chief").ordersLeft).toBe(3);
  });

  test("CAM-G5: a letter is at most 2,000 characters, and a seat writes at most 300", async () => {
    const game = await army({ rules: { ordersPerStep: 20 } });
    expect(game.refusal(letter("Corps", { text: "x".repeat(2001) })).message).toContain("2000 characters");
    for (let count = 1; count <= 300; count++) {
      game.order(letter("Corps", { text: "x" }));
      if (count % 20 === 0) game.run(0.25);
    }
    expect(game.refusal(letter("Corps")).message).toContain("CAM-G5");
    expect(game.order({ kind: "LETTER", commander: "Corps" }).belief().lettersLeft).toBe(0);
  });

  test("an impossible order is refused with its rule, and changes nothing", async () => {
    const game = (await army()).run(1);
    const { position } = game;
    for (const [rule, move] of [
      ["CAM-G1", order("REST", "Idle")],
      ["CAM-G3", { kind: "RETURN" }],
      ["CAM-G5", letter("Red")],
      ["CAM-G5", letter("Chief")],
      ["CAM-G5", order("TRANSFER", "Wing", { commander: "Red" })],
      ["CAM-G10", order("LEAD", "Wing")],
      ["CAM-G28", order("TRANSFER", "Own", { commander: "Corps" })],
      ["CAM-B8", order("DISPERSE", "Wing", { town: "A" })],
      ["CAM-B12", { kind: "WAIT", time: at("05:00") }],
      ["CAM-B35", order("SCOUT", "Wing", { town: "A" })],
      ["CAM-C13", order("PURSUE", "Wing", { target: "Idle" })],
      ["CAM-C13", order("PURSUE", "Wing", { target: "Own" })],
    ]) {
      const { code, message } = game.refusal(move);
      expect([code, message.match(/CAM-\w+/)?.[0]], JSON.stringify(move)).toEqual(["ILLEGAL_MOVE", rule]);
    }
    expect(game.position).toBe(position);
  });
});
