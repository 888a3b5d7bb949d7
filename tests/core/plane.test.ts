// Expected values come from floating-point trigonometry, BigInt arithmetic and Pythagorean triples.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { headingSchema, lengthSchema, toCentimetres, toFixedPoint } from "../../src/sdk/plane.js";

const MAX_LENGTH = 30_000;
const HEADINGS = Array.from({ length: 360 }, (_, heading) => heading);
const RUNS = { numRuns: 2000, seed: 1899 };
const between = (min, max) => fc.integer({ min, max });
const offset = (limit) => between(-limit, limit);
const radians = (degrees) => (degrees * Math.PI) / 180;
const trueBearing = (dx, dy) => (Math.atan2(dx, -dy) * 180) / Math.PI;
const angleApart = (a, b) => Math.abs(((((a - b) % 360) + 540) % 360) - 180);

let plane;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  const binary = join(folder, "probe.wasm");
  const asc = "node_modules/assemblyscript/bin/asc.js";
  execFileSync(process.execPath, [asc, "tests/core/plane-probe.ts", "-o", binary, "--target", "checked"]);
  const abort = () => expect.unreachable("an assertion failed in the geometry");
  plane = (await WebAssembly.instantiate(readFileSync(binary), { env: { abort } })).instance.exports;
  rmSync(folder, { recursive: true });
}, 60_000);

test("a step along every heading lands within a hundredth of a centimetre of the true point", () => {
  for (const heading of HEADINGS) {
    for (const length of [0, 1, 999, MAX_LENGTH]) {
      expect(Math.abs(plane.stepX(heading, length) - length * Math.sin(radians(heading)))).toBeLessThan(0.75);
      expect(Math.abs(plane.stepY(heading, length) + length * Math.cos(radians(heading)))).toBeLessThan(0.75);
    }
  }
});

test("steps are the same mirrored and turned by a quarter, so no side of the table is favoured", () => {
  fc.assert(
    fc.property(between(0, 359), between(0, MAX_LENGTH), (heading, length) => {
      const x = plane.stepX(heading, length);
      return (
        x === -plane.stepX((360 - heading) % 360, length) && x === plane.stepY((heading + 90) % 360, length)
      );
    }),
    RUNS,
  );
});

test("turns wrap round, and the turn between two headings is the shorter one", () => {
  fc.assert(
    fc.property(between(0, 359), offset(360), (heading, degrees) => {
      const turned = plane.turned(heading, degrees);
      const back = plane.turnBetween(turned, heading);
      return (
        turned === (heading + degrees + 360) % 360 &&
        back > -180 &&
        back <= 180 &&
        plane.turned(turned, back) === heading
      );
    }),
    RUNS,
  );
});

test("bases that exactly touch are within reach, and are not one hundredth further apart", () => {
  fc.assert(
    fc.property(between(1, 40_000), (scale) => {
      const [dx, dy, reach] = [3 * scale, -4 * scale, 5 * scale];
      return (
        plane.isWithin(dx, dy, reach) === 1 &&
        !plane.isWithin(dx + 1, dy, reach) &&
        plane.distance(dx, dy) === reach
      );
    }),
    RUNS,
  );
});

test("a distance is the least reach that covers the offset", () => {
  fc.assert(
    fc.property(offset(200_000), between(1, 200_000), (dx, dy) => {
      const distance = plane.distance(dx, dy);
      return distance ** 2 >= dx ** 2 + dy ** 2 && (distance - 1) ** 2 < dx ** 2 + dy ** 2;
    }),
    RUNS,
  );
});

test("four distances at once are as exact, on a whole distance and on either side of it", () => {
  fc.assert(
    fc.property(offset(200_000), offset(200_000), between(0, 40_000), between(-1, 1), (dx, dy, size, aside) =>
      [
        [dx, dy],
        [3 * size + aside, -4 * size],
        [aside, 5 * size],
      ].every(([x, y]) => plane.distanceInLane(x, y) === Math.ceil(Math.sqrt(x * x + y * y))),
    ),
    RUNS,
  );
});

test("a bearing is the nearest degree, and undoes a step along every heading", () => {
  expect(
    HEADINGS.map((heading) => plane.bearing(plane.stepX(heading, 500), plane.stepY(heading, 500))),
  ).toEqual(HEADINGS);
  expect(plane.bearing(0, 0)).toBe(0);
  fc.assert(
    fc.property(offset(200_000), offset(200_000), (dx, dy) => {
      fc.pre(dx !== 0 || dy !== 0);
      return angleApart(plane.bearing(dx, dy), trueBearing(dx, dy)) <= 0.5;
    }),
    RUNS,
  );
});

test("an arc of any width holds what lies within its angle", () => {
  fc.assert(
    fc.property(
      between(0, 359),
      between(0, 180),
      offset(9000),
      offset(9000),
      (heading, halfWidth, dx, dy) => {
        const apart = angleApart(heading, trueBearing(dx, dy));
        fc.pre((dx !== 0 || dy !== 0) && Math.abs(apart - halfWidth) > 0.01);
        return plane.isInArc(heading, halfWidth, dx, dy) === Number(apart < halfWidth);
      },
    ),
    RUNS,
  );
});

test("a point exactly on an arc's edge is inside, from every heading", () => {
  for (const heading of HEADINGS) {
    const halfWidth = angleApart(heading, 45);
    expect(plane.isInArc(heading, halfWidth, 700, -700)).toBe(1);
    if (halfWidth > 0) expect(plane.isInArc(heading, halfWidth - 1, 700, -700)).toBe(0);
    expect(plane.isInArc(heading, 0, 0, 0)).toBe(1);
  }
});

/** The nearest point of the segment is t / length² of the way along. */
function touchesExactly(...numbers) {
  const [endX, endY, x, y, radius] = numbers.map(BigInt);
  const squared = endX ** 2n + endY ** 2n || 1n;
  const along = x * endX + y * endY;
  const t = along < 0n ? 0n : along > squared ? squared : along;
  return (x * squared - t * endX) ** 2n + (y * squared - t * endY) ** 2n <= (radius * squared) ** 2n;
}

test.each([6, 21_000])("a sweep agrees with unbounded arithmetic, at lengths up to %i", (size) => {
  const far = offset(3 * size);
  fc.assert(
    fc.property(offset(size), offset(size), far, far, between(0, size), (...sweep) => {
      return plane.sweepTouches(...sweep) === Number(touchesExactly(...sweep));
    }),
    RUNS,
  );
});

test("a tangent touches, at the foot of the radius, and a circle one hundredth smaller is missed", () => {
  fc.assert(
    fc.property(between(1, 2000), between(1, 2000), (along, aside) => {
      const sweep = [3 * 4000, 4 * 4000, 3 * along + 4 * aside, 4 * along - 3 * aside];
      return (
        plane.sweepTouches(...sweep, 5 * aside) === 1 &&
        plane.sweepTouches(...sweep, 5 * aside - 1) === 0 &&
        plane.sweepContact(...sweep, 5 * aside) === 5 * along
      );
    }),
    RUNS,
  );
});

test("a sweep of no length touches only a circle that holds its point", () => {
  expect([plane.sweepTouches(0, 0, 30, 40, 50), plane.sweepTouches(0, 0, 30, 40, 49)]).toEqual([1, 0]);
  expect(plane.sweepContact(0, 0, 30, 40, 50)).toBe(0);
});

test("no heading jumps over a small circle, and contact comes at its near edge", () => {
  for (const heading of HEADINGS) {
    const step = (length) => [plane.stepX(heading, length), plane.stepY(heading, length)];
    const sweep = [...step(MAX_LENGTH), ...step(10_000), 100];
    expect(plane.sweepTouches(...sweep)).toBe(1);
    expect(Math.abs(plane.sweepContact(...sweep) - 9900)).toBeLessThanOrEqual(2);
  }
});

test("the corners are on the table, and a hundredth beyond either of their edges is not", () => {
  for (const [x, outX] of [
    [0, -1],
    [900, 901],
  ]) {
    for (const [y, outY] of [
      [0, -1],
      [600, 601],
    ]) {
      const points = [
        [x, y],
        [outX, y],
        [x, outY],
      ];
      expect(points.map((point) => plane.isOnTable(...point, 900, 600))).toEqual([1, 0, 0]);
    }
  }
});

test("hundredths of a centimetre survive the round trip, and what is not a length or a heading is refused", () => {
  fc.assert(
    fc.property(offset(200_000), (fixed) => toFixedPoint(toCentimetres(fixed)) === fixed),
    RUNS,
  );
  expect(
    [Number.NaN, Number.POSITIVE_INFINITY, -0.01, 301].filter((cm) => lengthSchema().safeParse(cm).success),
  ).toEqual([]);
  expect([-1, 0, 0.5, 359, 360].filter((degrees) => headingSchema.safeParse(degrees).success)).toEqual([
    0, 359,
  ]);
});
