import { CM, Plane } from "../core/plane";
import { Move, MoveKind } from "./moves";
import { MeasuredFrom } from "./parameters";
import { Setup } from "./setup";
import { Aircraft, NO_CLOUD, Sky } from "./sky";

/** What cuts a course short. */
export enum Stop {
  NONE,
  CLOUD,
  HILL,
  EDGE,
}

/** Where a move or a wind takes an aircraft: one or two straight legs, from a start by a corner to (x, y). */
@unmanaged
@final
export class Course {
  startX: i32;
  startY: i32;
  cornerX: i32;
  cornerY: i32;
  x: i32;
  y: i32;
  heading: i32;
  stop: Stop;
  /** The number of the cloud or hill that stopped it. */
  obstacle: i32;

  @inline get isFatal(): bool {
    return this.stop >= Stop.HILL;
  }

  /** A course that turns back to where it began has still moved. */
  @inline get isHover(): bool {
    const startX = this.startX;
    const startY = this.startY;
    return ((this.x ^ startX) | (this.y ^ startY) | (this.cornerX ^ startX) | (this.cornerY ^ startY)) === 0;
  }
}

/** The course last plotted. */
export const course = changetype<Course>(memory.data(offsetof<Course>(), 4));

/** More than rounding can add to the length of a course. */
export const ROUNDING = 3;
/** For `sweep`: no cloud stops this leg. */
const EVERY_CLOUD = -2;

/** Plots courses without changing the position, for play, previews and bots alike. */
export class Courses {
  /** AIR-15: how near a cloud's centre an aircraft's centre must come to be in it. */
  @inline static cloudReach(slot: i32, cloud: i32): i32 {
    const byBase = Setup.parameters.cloudContact === MeasuredFrom.BASE;
    return Setup.cloud(cloud).radius + select(Setup.sheet(slot).baseRadius, 0, byBase);
  }

  /** AIR-21: how far beyond its cloud's edge an aircraft's roll puts it; 0 without one. */
  @inline static exitDistance(aircraft: Aircraft): i32 {
    return <i32>aircraft.exitRoll * Setup.parameters.exitStep * CM;
  }

  @inline static gapToEdge(x: i32, y: i32): i32 {
    return min(min(x, Setup.parameters.width - x), min(y, Setup.parameters.height - y));
  }

  /** Whether no hill or edge lies so near a place that a course of this length could meet it. */
  @inline static isClearFor(slot: i32, x: i32, y: i32, length: i32): bool {
    const reach = length + ROUNDING;
    const hills = Setup.hillsAlong(x, y, 0, 0, reach + Setup.sheet(slot).baseRadius);
    return (hills | u32(Courses.gapToEdge(x, y) <= reach)) === 0;
  }

  /** For a legal FLY or EMERGE. */
  @inline static plot(sky: Sky, move: Move): void {
    Courses.begin(sky, move.aircraft);
    if (move.kind === MoveKind.FLY) Courses.fly(sky, move);
    else Courses.emerge(sky, move.aircraft, move.direction);
  }

  /** AIR-6: the clouds drift as far, so none is entered or left. */
  @inline static plotDrift(sky: Sky, slot: i32, dx: i32, dy: i32): void {
    Courses.begin(sky, slot);
    Courses.sweep(sky, slot, dx, dy, EVERY_CLOUD);
  }

  @inline private static begin(sky: Sky, slot: i32): void {
    const aircraft = sky.aircraft(slot);
    course.x = course.startX = course.cornerX = aircraft.x;
    course.y = course.startY = course.cornerY = aircraft.y;
    course.heading = aircraft.heading;
    course.stop = Stop.NONE;
    course.obstacle = 0;
  }

  /** AIR-10 to AIR-13. An aircraft that is stopped makes none of the turns still ahead of it. */
  private static fly(sky: Sky, move: Move): void {
    let left = move.distance;
    if (move.turn !== 0) {
      Courses.advance(sky, move.aircraft, move.turnAfter, NO_CLOUD);
      if (course.stop !== Stop.NONE) return;
      Courses.turnCorner(Plane.turned(course.heading, move.turn));
      left -= move.turnAfter;
    }
    Courses.advance(sky, move.aircraft, left, NO_CLOUD);
    if (course.stop === Stop.NONE) course.heading = Plane.turned(course.heading, move.endTurn);
  }

  /** AIR-21: through the cloud to its edge, then outward by the roll. */
  private static emerge(sky: Sky, slot: i32, direction: i32): void {
    const aircraft = sky.aircraft(slot);
    const cloud = aircraft.cloud;
    const reach = Courses.cloudReach(slot, cloud);
    const edgeX = sky.cloudX(cloud) + Plane.stepX(direction, reach);
    const edgeY = sky.cloudY(cloud) + Plane.stepY(direction, reach);
    Courses.sweep(sky, slot, edgeX - course.x, edgeY - course.y, EVERY_CLOUD);
    if (course.stop !== Stop.NONE) return;
    Courses.turnCorner(direction);
    Courses.advance(sky, slot, Courses.exitDistance(aircraft), cloud);
    if (!Setup.parameters.exitFacesOutward) course.heading = aircraft.heading;
  }

  @inline private static turnCorner(heading: i32): void {
    course.cornerX = course.x;
    course.cornerY = course.y;
    course.heading = heading;
  }

  @inline private static advance(sky: Sky, slot: i32, length: i32, ignoredCloud: i32): void {
    if (length === 0) return;
    const heading = course.heading;
    Courses.sweep(sky, slot, Plane.stepX(heading, length), Plane.stepY(heading, length), ignoredCloud);
  }

  /** Follows one leg as far as the first thing in its way. */
  private static sweep(sky: Sky, slot: i32, dx: i32, dy: i32, ignoredCloud: i32): void {
    const x = course.x;
    const y = course.y;
    const base = Setup.sheet(slot).baseRadius;
    const hills = Setup.hillsAlong(x, y, dx, dy, base);
    const clouds = ignoredCloud === EVERY_CLOUD ? 0 : sky.cloudsAlong(x, y, dx, dy, base);
    const leaves = !Plane.isOnTable(x + dx, y + dy, Setup.parameters.width, Setup.parameters.height);
    if ((hills | clouds | u32(leaves)) !== 0) {
      Courses.sweepAmong(
        sky,
        slot,
        dx,
        dy,
        hills,
        ignoredCloud < 0 ? clouds : clouds & ~(1 << ignoredCloud),
        leaves,
      );
      return;
    }
    course.x = x + dx;
    course.y = y + dy;
  }

  /** At equal distances: a hill, a cloud, the edge. */
  private static sweepAmong(
    sky: Sky,
    slot: i32,
    dx: i32,
    dy: i32,
    hills: u32,
    clouds: u32,
    leaves: bool,
  ): void {
    const x = course.x;
    const y = course.y;
    let shortest = i32.MAX_VALUE;
    // AIR-7
    for (let left = hills; left !== 0; left &= left - 1) {
      const index = ctz(left);
      const hill = Setup.hill(index);
      const reach = hill.radius + Setup.sheet(slot).baseRadius;
      if (Plane.sweepTouches(dx, dy, hill.x - x, hill.y - y, reach))
        shortest = Courses.nearer(
          shortest,
          Plane.sweepContact(dx, dy, hill.x - x, hill.y - y, reach),
          Stop.HILL,
          index,
        );
    }
    // AIR-15
    for (let left = clouds; left !== 0; left &= left - 1) {
      const index = ctz(left);
      const east = sky.cloudX(index) - x;
      const south = sky.cloudY(index) - y;
      const reach = Courses.cloudReach(slot, index);
      if (Plane.sweepTouches(dx, dy, east, south, reach))
        shortest = Courses.nearer(
          shortest,
          Plane.sweepContact(dx, dy, east, south, reach),
          Stop.CLOUD,
          index,
        );
    }
    // AIR-8
    const width = Setup.parameters.width;
    const height = Setup.parameters.height;
    if (leaves) {
      const share = min(Courses.shareOnTable(x, dx, width), Courses.shareOnTable(y, dy, height));
      shortest = Courses.nearer(shortest, <i32>ceil(share * Courses.lengthOf(dx, dy)), Stop.EDGE, 0);
    }
    if (course.stop === Stop.NONE) {
      course.x = x + dx;
      course.y = y + dy;
    } else {
      Courses.stopShort(dx, dy, shortest);
    }
  }

  @inline private static nearer(shortest: i32, distance: i32, stop: Stop, obstacle: i32): i32 {
    if (distance >= shortest) return shortest;
    course.stop = stop;
    course.obstacle = obstacle;
    return distance;
  }

  @inline private static lengthOf(dx: i32, dy: i32): f64 {
    return sqrt(<f64>Plane.squared(dx, dy));
  }

  /** How much of a step along one axis stays between 0 and `size`. */
  private static shareOnTable(from: i32, step: i32, size: i32): f64 {
    return step === 0 ? 1 : <f64>((step > 0 ? size : 0) - from) / <f64>step;
  }

  private static stopShort(dx: i32, dy: i32, distance: i32): void {
    const share = min(<f64>distance / max(Courses.lengthOf(dx, dy), 1), 1);
    // Rounding must not carry it past an edge.
    course.x = min(max(course.x + <i32>nearest(share * dx), 0), Setup.parameters.width);
    course.y = min(max(course.y + <i32>nearest(share * dy), 0), Setup.parameters.height);
  }
}
