import { describe, expect, test } from "vitest";
import { SPECTATOR } from "../../src/engine/machine.js";
import { airshipsCatalogue } from "../../src/library.js";
import { useServer } from "../support/server.js";
import { Match, refusalOf } from "../support/tables.js";
import { Battle, emerge, fire, fly, scenario, tryToLeave } from "./sky.js";

const limits = (match, unit) => match.table.limits(match.position, SPECTATOR, unit);
const preview = (match, typed) => match.table.previewMove(match.position, SPECTATOR, { typed });
const steer = (aircraft, x, y, more = {}) => ({ kind: "STEER", aircraft, to: { x, y }, ...more });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function along({ x, y }, degrees, length) {
  const radians = (degrees * Math.PI) / 180;
  return { x: x + length * Math.sin(radians), y: y - length * Math.cos(radians) };
}

/** By the nonzero rule, as SVG fills a path. */
function covers({ outlines }, { x, y }) {
  let winding = 0;
  for (const { points } of outlines)
    for (const [index, a] of points.entries()) {
      const b = points[(index + 1) % points.length];
      if (a.y <= y !== b.y <= y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x))
        winding += Math.sign(b.y - a.y);
    }
  return winding !== 0;
}

/** Whether the point and four others this near it are all inside, all outside, or neither (null). */
function clearly(area, point, margin) {
  const answers = [point, ...[0, 90, 180, 270].map((way) => along(point, way, margin))].map((one) =>
    covers(area, one),
  );
  return new Set(answers).size === 1 ? answers[0] : null;
}

describe("by hand", () => {
  test("a semi-rigid's limits are those of its sheet (AIR-10, AIR-11)", async () => {
    const battle = await Battle.opened({ catalogue: true, blue: [["semiRigid", 50, 50, 90]] });
    const { reach, weapons, threat, ...figures } = limits(battle, "b1");
    expect(figures).toMatchObject({
      kinds: ["FLY"],
      minDistance: 0,
      maxDistance: 14,
      maxTurn: 0,
      maxEndTurn: 45,
    });
    expect(reach.outlines).toEqual([
      {
        points: [
          { x: 50, y: 50 },
          { x: 64, y: 50 },
        ],
      },
    ]);
    expect(weapons).toMatchObject([
      { weapon: "bow", range: 22, bearing: 90, traverse: 100, targets: [] },
      { weapon: "stern", range: 14, bearing: 270, traverse: 100 },
    ]);
    // Ahead: 14 of flight, 3 of base and 22 of range. Astern: 3 and 14, from where it is.
    expect([88.9, 89.1, 33.1, 32.9].map((x) => covers(threat, { x, y: 50.01 }))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test("an aeroplane reaches what lies between its arc and its chord (AIR-12, AIR-13)", async () => {
    const battle = await Battle.opened({ blue: [["plane", 50, 50, 0]] });
    const { reach, threat, ...figures } = limits(battle, "b1");
    expect(figures).toMatchObject({
      minDistance: 20,
      maxDistance: 20,
      maxTurn: 90,
      maxEndTurn: 90,
      weapons: [],
    });
    expect(threat.outlines).toEqual([]);
    for (const bearing of [45, 315])
      expect(
        [14.1, 14.2, 19.9, 20.1].map((cm) => covers(reach, along({ x: 50, y: 50 }, bearing, cm))),
      ).toEqual([false, true, true, false]);
  });

  test("a hill cuts an airship's reach short, and casts a shadow on an aeroplane's (AIR-7)", async () => {
    const hills = [
      { x: 20, y: 40, radius: 2 },
      { x: 55, y: 45, radius: 1 },
    ];
    const battle = await Battle.opened({
      blue: [
        ["gunship", 20, 50],
        ["plane", 50, 50],
      ],
      hills,
    });
    const ship = limits(battle, "b1");
    expect(ship.reach.outlines[0].points[1]).toEqual({ x: 20, y: 44 });
    expect([41.9, 42.1].map((x) => covers(ship.threat, { x, y: 44.1 }))).toEqual([true, false]);
    // The hill and the base hide 16° to either side of 45°, unless it first flies straight past.
    const { reach } = limits(battle, "b2");
    const at = (bearing, cm) => covers(reach, along({ x: 50, y: 50 }, bearing, cm));
    expect([at(25, 19.9), at(45, 19.9), at(65, 19.9), at(315, 19.9), at(45, 15)]).toEqual([
      true,
      false,
      true,
      true,
      true,
    ]);
  });

  test("a cloud holds an aircraft, whose reach is then a ring (AIR-16, AIR-20, AIR-21)", async () => {
    const cloud = { x: 50, y: 50, radius: 10 };
    const battle = await Battle.opened({
      blue: [["gunship", 52, 50]],
      red: [["ship", 70, 50]],
      clouds: [cloud],
    });
    const held = limits(battle, "b1");
    expect(held).toMatchObject({ kinds: ["STAY", "TRY_TO_LEAVE"], minDistance: 3, maxDistance: 6 });
    expect(held.weapons).toMatchObject([{ targets: [], fieldOfFire: { outlines: [] } }]);
    expect([12.9, 13.1, 15.9, 16.1].map((cm) => covers(held.reach, along(cloud, 10, cm)))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(refusalOf(() => preview(battle, steer("b1", 50, 90))).details.rule).toBe("AIR-19");
    battle.play(tryToLeave("b1"), [4]);
    expect(limits(battle, "b1")).toMatchObject({ kinds: ["EMERGE"], minDistance: 4, maxDistance: 4 });
    expect(preview(battle, steer("b1", 50, 90))).toMatchObject({
      move: emerge("b1", 180),
      flight: { end: { x: 50, y: 64 } },
    });
  });

  test("STEER flies as near as it may, and turns towards the point", async () => {
    const battle = await Battle.opened({
      blue: [
        ["ship", 20, 50],
        ["plane", 50, 50],
      ],
    });
    const moveOf = (...goal) => preview(battle, steer(...goal)).move;
    const flight = (aircraft, distance, turnAfter, turn, endTurn) =>
      fly(aircraft, distance, { turnAfter, turn, endTurn });
    expect(moveOf("b1", 20.5, 44)).toEqual(flight("b1", 6, 0, 0, 0));
    expect(moveOf("b1", 10, 0)).toEqual(flight("b1", 10, 0, 0, -14));
    expect(moveOf("b1", 30, 60)).toEqual(flight("b1", 0, 0, 0, 30));
    expect(moveOf("b2", 50, -500)).toEqual(flight("b2", 20, 0, 0, 0));
    expect(moveOf("b2", 38, 42)).toEqual(flight("b2", 20, 8, -90, 0));
    expect(moveOf("b2", 38, 42, { face: { x: 28, y: 32 } })).toEqual(flight("b2", 20, 8, -90, 45));
    expect(battle.play(steer("b2", 38, 42))[0].move).toEqual(flight("b2", 20, 8, -90, 0));
    expect(battle.pose("b2")).toEqual([38, 42, 270]);
    expect(battle.refusal(steer("b2", 0, 0)).details.rule).toBe("AIR-9");
    for (const bad of [steer("b1", 2001, 0), steer("b1", 0, Number.NaN), { kind: "STEER", aircraft: "b1" }])
      expect(battle.refusal(bad).code).toBe("BAD_INPUT");
  });

  test("a preview off turn is what the move then does, and changes nothing", async () => {
    const battle = await Battle.opened({ blue: [["ship", 50, 50]], red: [["gunship", 50, 28, 180]] });
    const { view } = battle;
    const [flight, burst] = [preview(battle, fly("r1", 0)), preview(battle, fire("r1", "b1"))];
    expect([flight.action, burst.action, battle.view]).toEqual([-1, -1, view]);
    expect(preview(battle, fly("b1", 0)).action).toBe(34);
    expect(battle.table.actingUnit(battle.position, SPECTATOR)).toBe("b1");
    battle.play(fly("b1", 0));
    expect(preview(battle, fly("r1", 0))).toEqual({ ...flight, action: 34 });
    battle.play(fly("r1", 0));
    expect(battle.legalMoves()[1]).toEqual({ ...burst, action: 4 });
  });

  test("one that is gone has no limits, and an unknown one is bad input", async () => {
    const battle = await Battle.opened({
      blue: [
        ["ship", 50, 5],
        ["ship", 20, 50],
      ],
    });
    battle.play(fly("b1", 10));
    expect(limits(battle, "b1")).toBeNull();
    expect(refusalOf(() => preview(battle, fly("b1", 1))).message).toContain("no longer flying");
    expect(refusalOf(() => limits(battle, "b9")).code).toBe("BAD_INPUT");
  });
});

describe("against the judge", () => {
  test.each(["cloudbank", "squadrons"])("throughout a game of %s", async (name) => {
    const match = await Match.of(`airships/${name}`);
    const judge = (typed) => match.table.preview(match.position, match.seat, { typed });
    let flights = 0;
    for (let step = 0; !match.result && flights < 40; step++) {
      const moves = match.legalMoves().filter(({ fatal }) => !fatal);
      const { aircraft, kind } = moves[0]?.move ?? {};
      if (kind === "FLY") {
        flights++;
        const { minDistance, maxDistance, maxTurn, maxEndTurn, reach } = limits(match, aircraft);
        const way = step % 2 ? 1 : -1;
        const [turn, endTurn] = [way * maxTurn, way * maxEndTurn];
        for (const distance of [minDistance, maxDistance]) judge(fly(aircraft, distance, { turn, endTurn }));
        for (const beyond of [
          { distance: maxDistance + 0.01 },
          { turn: turn + way },
          { endTurn: endTurn + way },
          ...(minDistance > 0 ? [{ distance: minDistance - 0.01 }] : []),
        ])
          expect(refusalOf(() => judge(fly(aircraft, maxDistance, beyond))).code).toBe("ILLEGAL_MOVE");

        const start = match.view.aircraft.find(({ id }) => id === aircraft);
        for (let sample = 0; sample < 12; sample++) {
          const goal = along(
            start,
            start.heading + ((sample * 37 + step * 11) % 180) - 90,
            maxDistance * (0.8 + sample / 50),
          );
          const { flight } = judge(steer(aircraft, goal.x, goal.y));
          // Whole degrees leave up to a quarter of a cm between the longest flights.
          const isInside = clearly(reach, goal, 0.4);
          if (isInside !== null && maxTurn > 0)
            expect(!flight.stop && apart(flight.end, goal) < 0.25).toBe(isInside);
          if (flight.stop) continue;
          for (const listed of moves.filter((one) => !one.flight.stop))
            if (apart(listed.flight.end, goal) < apart(flight.end, goal) - 0.02)
              expect.fail("A listed flight ends nearer");
        }
      }
      match.play(moves[(step * 7) % moves.length]?.action ?? match.legalMoves()[0].action, `${name}${step}`);
    }
    expect(flights).toBeGreaterThan(20);
  });

  test.each([
    ["centre", 0],
    ["base", 0.5],
  ])(
    "a field of fire holds just the enemies that may be fired at, with ranges from the %s",
    async (rangeFrom, slack) => {
      const centre = { x: 50, y: 50 };
      const counts = { true: 0, false: 0, null: 0 };
      for (let round = 0; round < 12; round++) {
        const places = Array.from({ length: 16 }, (_, index) =>
          along(centre, index * 47 + round * 13, 14 + ((index * 5 + round) % 11)),
        );
        const battle = await Battle.firing({
          rules: { rangeFrom },
          types: {
            turret: {
              ...scenario({ blue: [] }).types.ship,
              mounts: [{ id: "gun", weapon: "gun", facing: 40, traverse: 120 }],
            },
            speck: { ...scenario({ blue: [] }).types.ship, baseRadius: 0.5 },
          },
          blue: [["turret", 50, 50, round * 29]],
          red: places.map(({ x, y }) => ["speck", x, y]),
          clouds: [{ x: 58, y: 47, radius: 3 }],
          hills: [{ x: 44, y: 56, radius: 2 }],
        });
        const [{ fieldOfFire, targets }] = limits(battle, "b1").weapons;
        expect(targets).toEqual(battle.legalMoves().flatMap(({ move }) => move.target ?? []));
        for (const [index, place] of places.entries()) {
          const isInside = clearly(fieldOfFire, place, 0.45 + slack);
          counts[isInside]++;
          if (isInside !== null) expect(targets.includes(`r${index + 1}`)).toBe(isInside);
        }
      }
      expect(Math.min(counts.true, counts.false)).toBeGreaterThan(30);
    },
  );

  test("the threat holds the enemies that some flight brings under fire, and no other", async () => {
    const places = Array.from({ length: 16 }, (_, index) =>
      along({ x: 50, y: 60 }, index * 22.5, index % 2 ? 22 : 37),
    );
    const battle = await Battle.opened({
      catalogue: true,
      rules: { rangeFrom: "centre" },
      blue: [["aeroplane", 50, 60]],
      red: places.map(({ x, y }) => ["ship", x, y]),
    });
    const { threat } = limits(battle, "b1");
    const offered = new Set(battle.legalMoves().flatMap(({ shots }) => shots.map(({ target }) => target)));
    const held = places.flatMap((place, index) => (covers(threat, place) ? `r${index + 1}` : []));
    expect(held.toSorted()).toEqual([...offered].toSorted());
    expect(held.length).toBeGreaterThan(3);
  });
});

describe("over GraphQL", () => {
  const api = useServer();

  test("a click becomes a move that can be sent back", async () => {
    const { id, tokens } = await api.createGame({
      scenarioText: JSON.stringify(scenario({ blue: [["ship", 50, 50]] })),
      dice: "MANUAL",
    });
    await api.move(id, tokens.blue, { move: { airships: { kind: "OPEN" } }, dice: [6, 1, 1, -1] });
    const read = await api.read(
      id,
      `limits(unit: "b1") { ... on AirshipsLimits { reach { svgPath } } }
       previewMove(move: { airships: { kind: STEER, aircraft: "b1", to: { x: 50, y: 43 }, face: null } }) {
         ... on AirshipsLegalMove { move { kind aircraft distance turn endTurn to { x y } } }
       }`,
    );
    expect(read.limits.reach.svgPath).toBe("M50,50 50,40Z");
    const { events } = await api.move(
      id,
      tokens.blue,
      { move: { airships: read.previewMove.move } },
      "events { ... on AirshipsMoved { flight { end { y } } } }",
    );
    expect(events[0].flight.end.y).toBe(43);
  });

  test("the catalogue is that of the rules page, and of the library", async () => {
    const { types, weapons } = await api.ask(
      "{ airshipsCatalogue { types { key class speed points mounts { key type range facing } } weapons { key range rate impact } } }",
    );
    expect(types.map(({ key, points }) => `${key} ${points}`)).toEqual([
      "rigid 100",
      "semiRigid 54",
      "aeroplane 29",
      "interceptor 34",
    ]);
    expect(types[1]).toMatchObject({
      class: "SEMI_RIGID",
      speed: 14,
      mounts: [{ key: "bow", type: "pomPom", range: 22 }, { facing: 180 }],
    });
    expect(weapons).toContainEqual({ key: "sixPounder", range: 34, rate: 1, impact: 5 });
    airshipsCatalogue().types[0].sections.fill(1);
    expect(airshipsCatalogue().types[0].sections).toEqual([6, 8, 8, 8, 6]);
  });
});
