import { Flat } from "./flat";

/** Lengths and coordinates are whole hundredths of a centimetre. */
export const CM = 100;
/** The longest move, range or radius for which nothing overflows, with offsets of up to 2,000 cm on an axis. */
export const MAX_LENGTH = 300 * CM;

export const FULL_TURN = 360;
export const HALF_TURN = 180;
export const QUARTER_TURN = 90;

/** Sines, and the results of `ahead` and `across`, are scaled by SINE_ONE. */
export const SINE_BITS = 16;
export const SINE_ONE = 1 << SINE_BITS;

/** A quarter turn longer than the circle, so that a cosine is a sine read further on. */
const SINE_COUNT = FULL_TURN + QUARTER_TURN;
const SINES = memory.data(SINE_COUNT * 4, 4);

const OCTANT = 45;
/** The slope from which each whole degree of an octant rounds up to the next. */
const SLOPE_LIMITS = memory.data((OCTANT + 1) * 8, 8);
/** The angle of each slope n / SLOPE_STEPS: a slope between two steps is at most one degree more. */
const SLOPE_STEPS = 128;
const SLOPE_ANGLES = memory.data(SLOPE_STEPS + 1);

// AssemblyScript's Math is compiled into the module, so these tables are the same on every machine.
function tabulate(): void {
  const radians = Math.PI / HALF_TURN;
  for (let degrees = 0; degrees < SINE_COUNT; degrees++)
    Flat.set<i32>(SINES, degrees, SINE_COUNT, <i32>nearest(Math.sin(degrees * radians) * SINE_ONE));
  for (let degrees = 0; degrees <= OCTANT; degrees++)
    Flat.set<f64>(SLOPE_LIMITS, degrees, OCTANT + 1, Math.tan((<f64>degrees + 0.5) * radians));
  for (let step = 0; step <= SLOPE_STEPS; step++)
    Flat.set<u8>(
      SLOPE_ANGLES,
      step,
      SLOPE_STEPS + 1,
      <u8>nearest(Math.atan(<f64>step / SLOPE_STEPS) / radians),
    );
}

tabulate();

/**
 * Geometry on an open table. x runs east and y south, as in a picture. A heading is a whole number of degrees
 * clockwise from north, 0 to 359. (dx, dy) is always the offset from the subject to the other point, and
 * every boundary counts as inside: a tangent touches.
 */
export class Plane {
  @inline static sine(heading: i32): i32 {
    return Flat.get<i32>(SINES, heading, FULL_TURN);
  }

  @inline static cosine(heading: i32): i32 {
    return Flat.get<i32>(SINES + QUARTER_TURN * 4, heading, FULL_TURN);
  }

  /** `degrees` is clockwise, from -360 to 360. */
  @inline static turned(heading: i32, degrees: i32): i32 {
    const sum = heading + degrees;
    return sum + (FULL_TURN & (sum >> 31)) - (FULL_TURN & ((FULL_TURN - 1 - sum) >> 31));
  }

  /** The shorter turn from one heading to another: -179 to 180, clockwise. */
  @inline static turnBetween(from: i32, to: i32): i32 {
    const clockwise = Plane.turned(to, -from);
    return select(clockwise - FULL_TURN, clockwise, clockwise > HALF_TURN);
  }

  /** Halves round away from zero, so that mirrored moves end at mirrored points. */
  @inline private static scaled(length: i32, sine: i32): i32 {
    assert(abs(length) <= MAX_LENGTH);
    const product = length * sine;
    return (product + SINE_ONE / 2 + (product >> 31)) >> SINE_BITS;
  }

  /** How far east `length` along `heading` leads. */
  @inline static stepX(heading: i32, length: i32): i32 {
    return Plane.scaled(length, Plane.sine(heading));
  }

  /** How far south `length` along `heading` leads. */
  @inline static stepY(heading: i32, length: i32): i32 {
    return -Plane.scaled(length, Plane.cosine(heading));
  }

  @inline static squared(dx: i32, dy: i32): i64 {
    return <i64>dx * dx + <i64>dy * dy;
  }

  /** Exact: no root is taken. */
  @inline static isWithin(dx: i32, dy: i32, reach: i32): bool {
    return Plane.squared(dx, dy) <= <i64>reach * reach;
  }

  /** Rounded up, so that `distance <= reach` says the same as `isWithin`. */
  @inline static distance(dx: i32, dy: i32): i32 {
    return <i32>ceil(sqrt(<f64>Plane.squared(dx, dy)));
  }

  /** `distance` for four offsets, as i32. */
  @inline static distances(dx: v128, dy: v128): v128 {
    const east = f32x4.convert_i32x4_s(dx);
    const south = f32x4.convert_i32x4_s(dy);
    const rough = f32x4.sqrt(f32x4.add(f32x4.mul(east, east), f32x4.mul(south, south)));
    // Adding 2^23 leaves the nearest whole number in the low bits. That is the distance, or 1 short of it.
    const whole = v128.and(f32x4.add(rough, f32x4.splat(<f32>(1 << 23))), i32x4.splat((1 << 23) - 1));
    // The squares may overflow, but their difference is small, and so exact.
    const excess = i32x4.sub(i32x4.add(i32x4.mul(dx, dx), i32x4.mul(dy, dy)), i32x4.mul(whole, whole));
    return i32x4.sub(whole, i32x4.gt_s(excess, i32x4.splat(0)));
  }

  /** How far an offset lies ahead of `heading`, times SINE_ONE. */
  @inline static ahead(heading: i32, dx: i32, dy: i32): i64 {
    return <i64>dx * Plane.sine(heading) - <i64>dy * Plane.cosine(heading);
  }

  /** How far an offset lies to starboard of `heading`, times SINE_ONE. */
  @inline static across(heading: i32, dx: i32, dy: i32): i64 {
    return <i64>dx * Plane.cosine(heading) + <i64>dy * Plane.sine(heading);
  }

  /** The heading towards an offset, to the nearest degree; 0 for no offset. */
  static bearing(dx: i32, dy: i32): i32 {
    const east = abs(dx);
    const north = abs(dy);
    const slope = <f64>min(east, north) / <f64>max(max(east, north), 1);
    const lower = <i32>Flat.get<u8>(SLOPE_ANGLES, <i32>(slope * SLOPE_STEPS), SLOPE_STEPS + 1);
    const inOctant = lower + i32(slope >= Flat.get<f64>(SLOPE_LIMITS, lower, OCTANT + 1));
    const inQuadrant = select(QUARTER_TURN - inOctant, inOctant, east > north);
    const inHalf = select(HALF_TURN - inQuadrant, inQuadrant, dy > 0);
    return Plane.turned(0, select(-inHalf, inHalf, dx < 0));
  }

  /** Whether an offset lies within `halfWidth` degrees (0 to 180) of `heading`. No offset is in every arc. */
  @inline static isInArc(heading: i32, halfWidth: i32, dx: i32, dy: i32): bool {
    // Measuring from each edge keeps a point that is exactly on a square or diagonal edge inside.
    const insidePort = i32(Plane.across(Plane.turned(heading, -halfWidth), dx, dy) >= 0);
    const insideStarboard = i32(Plane.across(Plane.turned(heading, halfWidth), dx, dy) <= 0);
    const isAhead = i32(Plane.ahead(heading, dx, dy) >= 0);
    return <bool>(
      select(insidePort | insideStarboard, insidePort & insideStarboard & isAhead, halfWidth > QUARTER_TURN)
    );
  }

  /** Whether the segment from (0, 0) to (endX, endY), at most MAX_LENGTH long, touches a circle. Exact. */
  @inline static sweepTouches(endX: i32, endY: i32, centreX: i32, centreY: i32, radius: i32): bool {
    // Most circles are outside the segment's box, which takes one branch to see.
    const spareX = abs(endX) + 2 * radius - abs(2 * centreX - endX);
    const spareY = abs(endY) + 2 * radius - abs(2 * centreY - endY);
    return (spareX | spareY) >= 0 && Plane.sweepTouchesNear(endX, endY, centreX, centreY, radius);
  }

  private static sweepTouchesNear(endX: i32, endY: i32, centreX: i32, centreY: i32, radius: i32): bool {
    const along = <i64>centreX * endX + <i64>centreY * endY;
    if (along <= 0) return Plane.isWithin(centreX, centreY, radius);
    const lengthSquared = Plane.squared(endX, endY);
    if (along >= lengthSquared) return Plane.isWithin(centreX - endX, centreY - endY, radius);
    const aside = abs(<i64>centreX * endY - <i64>centreY * endX);
    // The first test keeps the squares of the second inside 64 bits.
    return aside <= <i64>radius * (abs(endX) + abs(endY)) && aside * aside <= lengthSquared * radius * radius;
  }

  /** How far along a segment that `sweepTouches` a circle it first does so, rounded up; 0 from inside it. */
  static sweepContact(endX: i32, endY: i32, centreX: i32, centreY: i32, radius: i32): i32 {
    if (Plane.isWithin(centreX, centreY, radius)) return 0;
    const lengthSquared = Plane.squared(endX, endY);
    const along = <i64>centreX * endX + <i64>centreY * endY;
    const aside = <i64>centreX * endY - <i64>centreY * endX;
    const halfChord = sqrt(<f64>(lengthSquared * radius * radius - aside * aside));
    return <i32>ceil((<f64>along - halfChord) / sqrt(<f64>lengthSquared));
  }

  /** Whether a point is on a table whose north-west corner is (0, 0). */
  @inline static isOnTable(x: i32, y: i32, width: i32, height: i32): bool {
    return <bool>(i32(<u32>x <= <u32>width) & i32(<u32>y <= <u32>height));
  }
}
