import { expect, test } from "vitest";
import { SPECTATOR } from "../../src/engine/machine.js";
import { refusalOf } from "../support/tables.js";
import { Battle, LASER } from "./support.js";

const [BLUE, RED] = [0, 1];
const limitsOf = (battle, id = "b1", viewer = SPECTATOR) => battle.table.limits(battle.position, viewer, id);
const previewOf = (battle, typed, viewer = SPECTATOR) =>
  battle.table.previewMove(battle.position, viewer, { typed });
const names = (points) => points.map(({ x, y }) => `${x},${y}`).toSorted();
const way = (degrees) => [Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180)];

/** How far inside a convex, clockwise outline a point lies; negative outside it. */
function depthIn(outline, { x, y }) {
  return Math.min(
    ...outline.map((a, index) => {
      const b = outline[(index + 1) % outline.length];
      return ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / Math.hypot(b.x - a.x, b.y - a.y);
    }),
  );
}

/** As FleetCourse describes it. */
function stepsTo(ship, { legs }, { x, y }) {
  return legs.flatMap(({ steps, heading }) => {
    const [east, south] = way(heading);
    return [...steps, { advance: Math.round(100 * ((x - ship.x) * east + (y - ship.y) * south)) / 100 }];
  });
}

function tried(battle, typed) {
  try {
    return previewOf(battle, typed);
  } catch (error) {
    expect(error.code).toMatch(/ILLEGAL_MOVE|BAD_INPUT/);
    return null;
  }
}

test("FLT-3, FLT-4 one rotation opens a triangle on each side, and the lines ahead and abeam", async () => {
  const { maxAdvance, rotations, courses } = limitsOf(
    await Battle.of({ blue: [{ speed: 14, rotations: 1 }] }),
  );
  expect([maxAdvance, rotations]).toEqual([14, 1]);
  const headings = (turns) => turns.map(({ heading }) => heading);
  expect(
    courses.map(({ legs, area, lastTurns }) => [headings(legs), names(area), headings(lastTurns)]),
  ).toEqual([
    [[], ["100,100"], [90, 180, 0]],
    [[90], ["100,100", "114,100"], [90, 180, 0]],
    [[180], ["100,100", "100,114"], [180]],
    [[0], ["100,100", "100,86"], [0]],
    [[90, 180], ["100,100", "100,114", "114,100"], [180]],
    [[90, 0], ["100,100", "100,86", "114,100"], [0]],
  ]);
});

test.each([
  [
    "beforeMoving",
    { rotations: 2 },
    [
      [0, 4],
      [1, 1],
      [1, 1],
      [1, 1],
      [1, 1],
    ],
  ],
  [
    "afterMoving",
    { rotations: 2 },
    [
      [0, 4],
      [1, 4],
    ],
  ],
  [
    "anywhere",
    { rotations: 0 },
    [
      [0, 1],
      [1, 1],
    ],
  ],
  ["anywhere", { speed: 0 }, [[0, 4]]],
])("FLT-5 rotating %s with %o leaves these legs and last turns", async (rotationTiming, hull, expected) => {
  const { courses } = limitsOf(await Battle.of({ rules: { rotationTiming }, blue: [hull] }));
  expect(courses.map(({ legs, lastTurns }) => [legs.length, lastTurns.length])).toEqual(expected);
});

test.each([
  { x: 100, y: 100, heading: 90 },
  { x: 6, y: 9, heading: 317 },
  { x: 200, y: 195, heading: 20, rotations: 3 },
])(
  "from %o, the judge accepts a course to just inside its area, and refuses one to just outside",
  async (ship) => {
    const battle = await Battle.of({ blue: [ship] });
    const courses = limitsOf(battle).courses.filter(({ legs }) => legs.length === 2);
    expect(courses.length).toBeGreaterThan(1);
    for (const course of courses) {
      for (const [index, a] of course.area.entries()) {
        const b = course.area[(index + 1) % course.area.length];
        const inwards = 0.05 / Math.hypot(b.x - a.x, b.y - a.y);
        const [inside, outside] = [inwards, -inwards].map((step) => ({
          x: (a.x + b.x) / 2 - step * (b.y - a.y),
          y: (a.y + b.y) / 2 + step * (b.x - a.x),
        }));
        const to = (point, last = []) =>
          tried(battle, { manoeuvre: { ship: "b1", steps: [...stepsTo(ship, course, point), ...last] } });
        expect(to(outside)).toBeNull();
        for (const { steps, heading } of course.lastTurns) {
          const { end } = to(inside, steps);
          expect(Math.hypot(end.x - inside.x, end.y - inside.y)).toBeLessThan(0.02);
          expect(end.heading).toBe(heading);
        }
      }
    }
  },
);

test("FLT-2, FLT-15 the bands are the rulebook's, and their aim numbers only for those who know the orders", async () => {
  const battle = (await Battle.of()).order(7);
  const bandsFor = (viewer) => limitsOf(battle, "b1", viewer).weapons[0].bands;
  expect(bandsFor(BLUE)).toEqual([
    { range: "SHORT", from: 0, to: 20, modifier: 1, aimTarget: 3 },
    { range: "STANDARD", from: 20, to: 30, modifier: 0, aimTarget: 4 },
    { range: "MEDIUM", from: 30, to: 40, modifier: -1, aimTarget: 5 },
    { range: "LONG", from: 40, to: 50, modifier: -2, aimTarget: 6 },
  ]);
  expect(bandsFor(RED)).toEqual(bandsFor(BLUE).map((band) => ({ ...band, aimTarget: null })));
  const fire = { fire: { target: "r1", ships: ["b1"] } };
  expect(previewOf(battle, fire, BLUE)).toMatchObject({ isAimKnown: true, shots: [{ aimTarget: 4 }] });
  expect(previewOf(battle, fire, RED)).toMatchObject({ isAimKnown: false, shots: [{ aimTarget: 6 }] });
});

test("the judge agrees with each band's limit and each sector's edge", async () => {
  const blue = [{ heading: 30, weapons: [{ ...LASER, range: 8, arc: "broadside" }] }];
  const [{ bands, sectors }] = limitsOf(await Battle.of({ blue })).weapons;
  expect(sectors).toEqual([
    { from: 75, to: 165 },
    { from: 255, to: 345 },
  ]);
  expect(bands.map(({ range }) => range)).toEqual(["STANDARD", "MEDIUM", "LONG"]);
  const marks = [
    ...bands.flatMap(({ range, to }, index) => [
      [90, to, range],
      [90, to + 0.01, bands[index + 1]?.range],
    ]),
    ...sectors.flatMap(({ from, to }) => [
      [from - 1, 5],
      [from + 1, 5, "STANDARD"],
      [to - 1, 5, "STANDARD"],
      [to + 1, 5],
    ]),
  ];
  const red = marks.map(([bearing, distance]) => {
    const [x, y] = way(bearing).map((part) => Math.round(100 * (100 + part * distance)) / 100);
    return { x, y };
  });
  const battle = await Battle.of({ blue, red });
  const bandAt = (index) =>
    tried(battle, { fire: { target: `r${index + 1}`, ships: ["b1"] } })?.shots[0].range;
  expect(marks.map((_, index) => bandAt(index))).toEqual(marks.map(([, , range]) => range));
});

test("the threat reaches as far as speed and range together, where a rotation is left to bear", async () => {
  // Speed 20, range 50, a fore arc, heading east from (100, 100).
  const depthAt = async (rotations, x, y) => {
    const { threat } = limitsOf(await Battle.of({ blue: [{ rotations }] }));
    return Math.max(...threat.map(({ outline }) => depthIn(outline, { x, y })));
  };
  for (const [rotations, x, y] of [
    [0, 170, 100],
    [0, 110, 110],
    [1, 100, 170],
    [2, 30, 100],
  ])
    expect(await depthAt(rotations, x, y)).toBeCloseTo(0, 1);
  expect(await depthAt(0, 100, 130)).toBeLessThan(0);
  expect(await depthAt(1, 80, 100)).toBeLessThan(0);
  expect(await depthAt(2, 80, 100)).toBeGreaterThan(0);
});

test("the ships inside the threat are those that some manoeuvre bears on", async () => {
  const red = Array.from({ length: 15 }, (_, n) => ({ x: 5 + 25 * (n % 4), y: 5 + 25 * (n >> 2) }));
  const battle = await Battle.moving({ blue: [{ x: 20, y: 30, heading: 123, rotations: 1 }], red });
  const { threat } = limitsOf(battle);
  const inside = red.flatMap((point, n) =>
    threat.some(({ outline }) => depthIn(outline, point) >= 0) ? `r${n + 1}` : [],
  );
  expect(inside.length).toBeLessThan(red.length);
  const bent = [4, 8, 12, 16].flatMap((advance) =>
    ["PORT", "STARBOARD"].map((rotate) => [{ advance }, { rotate }, { advance: 20 - advance }]),
  );
  const moves = [
    ...battle.legalMoves(),
    ...bent.flatMap((steps) => tried(battle, { manoeuvre: { ship: "b1", steps } }) ?? []),
  ];
  expect(inside.toSorted()).toEqual([...new Set(moves.flatMap(({ targets }) => targets))].toSorted());
});

test("FLT-13 range is taken from the whole group where the scenario says so", async () => {
  const blue = [{}, { x: 90 }, { x: 80, group: 2 }];
  expect(names(limitsOf(await Battle.of({ blue })).rangeFrom)).toEqual(["100,100"]);
  const pooled = await Battle.of({ blue, rules: { rangeFrom: "nearestShip" } });
  expect(names(limitsOf(pooled).rangeFrom)).toEqual(["100,100", "90,100"]);
});

test("off turn a ship's move is previewed without a number, and a move of the whole fleet is not", async () => {
  const battle = await Battle.moving();
  expect(battle.table.actingUnit(battle.position, RED)).toBe("b1");
  const manoeuvre = (advance) => ({ manoeuvre: { ship: "r1", steps: [{ advance }] } });
  expect(previewOf(battle, manoeuvre(20), BLUE)).toMatchObject({
    action: -1,
    end: { x: 110 },
    targets: ["b1"],
  });
  expect(refusalOf(() => previewOf(battle, manoeuvre(20.01), BLUE)).details.rule).toBe("FLT-3");
  expect(previewOf(battle, { fire: { target: "r1" } }, BLUE)).toMatchObject({ action: -1, target: "r1" });
  expect(refusalOf(() => previewOf(battle, { pass: true }, RED)).code).toBe("NOT_YOUR_TURN");
  expect(refusalOf(() => previewOf(battle, { pass: true })).code).toBe("BAD_INPUT");
  expect(battle.stay().table.actingUnit(battle.position, BLUE)).toBeNull();
});

test("FLT-10 a destroyed ship has no limits and no move", async () => {
  const battle = await Battle.firing({ red: [{ structure: 1 }, { x: 190 }] });
  battle.fire([6, 1, 6, 6]);
  expect(limitsOf(battle, "r1")).toBeNull();
  for (const move of [{ manoeuvre: { ship: "r1" } }, { fire: { target: "b1", ships: ["r1"] } }])
    expect(refusalOf(() => previewOf(battle, move)).details.rule).toBe("FLT-10");
});
