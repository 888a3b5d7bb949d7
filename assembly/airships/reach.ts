import { Flat } from "../core/flat";
import { FULL_TURN, Plane } from "../core/plane";
import { Courses, course, ROUNDING, Stop } from "./course";
import { Move, MoveKind, Point } from "./moves";
import { Setup } from "./setup";
import { Aircraft, Sky } from "./sky";
import { flightEnd } from "./steering";

/** The degrees between an outline's points on an arc, whose chords then stray by a thousandth of the radius. */
export const ARC_STEP = 5;
/** Samples are so many steps of an airship's flight, or of a turn to either side; or so many degrees of a ring. */
const SAMPLE_STEPS = 4;
const SAMPLE_DEGREES = 30;
/** Each of an aeroplane's turns is tried after every such step of its flight, and more finely where it meets something. */
const TURN_STEPS = 32;

/** A closed polygon. It runs clockwise, unless it is a hole. */
export class Outline {
  points: Point[] = [];
}

/** Where an aircraft can end a move, and a few moves that are spread over that area. */
export class Reach {
  area: Outline[] = [];
  samples: Move[] = [];
}

function endOf(sky: Sky, move: Move): Point {
  Courses.plot(sky, move);
  return { x: course.x, y: course.y };
}

/** AIR-10, AIR-11: a line ahead, as far as the first thing in its way. */
export function airshipReach(sky: Sky, slot: i32): Reach {
  const start = endOf(sky, { kind: MoveKind.FLY, aircraft: slot });
  let longest = Setup.sheet(slot).speed;
  const end = endOf(sky, { kind: MoveKind.FLY, aircraft: slot, distance: longest });
  if (course.stop !== Stop.NONE)
    longest = max(Plane.distance(end.x - start.x, end.y - start.y) - ROUNDING, 0);
  const reach: Reach = { area: [{ points: [start, end] }] };
  for (let step = 0; step <= SAMPLE_STEPS; step++)
    reach.samples.push({ kind: MoveKind.FLY, aircraft: slot, distance: (longest * step) / SAMPLE_STEPS });
  return reach;
}

/** AIR-21: where each direction takes an aircraft that has passed its roll, clockwise. */
export function exitsOf(sky: Sky, slot: i32): Reach {
  const reach: Reach = { area: [new Outline()] };
  for (let direction = 0; direction < FULL_TURN; direction += ARC_STEP) {
    const move: Move = { kind: MoveKind.EMERGE, aircraft: slot, direction };
    reach.area[0].points.push(endOf(sky, move));
    if (direction % SAMPLE_DEGREES === 0) reach.samples.push(move);
  }
  return reach;
}

/** Of the flights that it is offered, keeps the one that ends nearest a goal. */
class Sample {
  readonly move: Move = new Move();
  private miss: i64 = i64.MAX_VALUE;

  constructor(private readonly goal: Point) {}

  get isFound(): bool {
    return this.miss !== i64.MAX_VALUE;
  }

  /** `flight` is the one last plotted. */
  offer(flight: Move): void {
    const miss = Plane.squared(
      course.x - course.startX - this.goal.x,
      course.y - course.startY - this.goal.y,
    );
    if (miss >= this.miss) return;
    this.miss = miss;
    Flat.copy(this.move, flight);
  }
}

/** The lengths after which one turn gives a flight that nothing stops. */
class Run {
  first: i32 = 0;
  last: i32 = 0;
}

function isClear(sky: Sky, flight: Move, turnAfter: i32): bool {
  flight.turnAfter = turnAfter;
  Courses.plot(sky, flight);
  return course.stop === Stop.NONE;
}

/** The last clear `turnAfter` on the way from a clear one to a stopped one, by halving. */
function lastClear(sky: Sky, flight: Move, clear: i32, stopped: i32): i32 {
  while (abs(stopped - clear) > ROUNDING) {
    const middle = (clear + stopped) / 2;
    if (isClear(sky, flight, middle)) clear = middle;
    else stopped = middle;
  }
  return clear;
}

function clearRuns(sky: Sky, flight: Move, samples: Sample[]): Run[] {
  const runs: Run[] = [];
  let wasClear = false;
  for (let step = 0, before = 0; step <= TURN_STEPS; step++) {
    const after = (flight.distance * step) / TURN_STEPS;
    const clear = isClear(sky, flight, after);
    if (clear) for (let index = 0; index < samples.length; index++) samples[index].offer(flight);
    if (clear && !wasClear) runs.push({ first: lastClear(sky, flight, after, before) });
    if (clear || wasClear) runs[runs.length - 1].last = clear ? after : lastClear(sky, flight, before, after);
    wasClear = clear;
    before = after;
  }
  return runs;
}

function isContinuation(runs: Run[], before: Run[]): bool {
  if (runs.length !== before.length) return false;
  for (let index = 0; index < runs.length; index++)
    if (runs[index].first > before[index].last || runs[index].last < before[index].first) return false;
  return true;
}

/** An outline grows at both ends: outside by where the earliest turn leads, and inside by where the latest does. */
function extend(outline: Outline, aircraft: Aircraft, distance: i32, turn: i32, run: Run): void {
  const points = outline.points;
  const outer = flightEnd(aircraft.heading, distance, run.first, turn);
  const inner = flightEnd(aircraft.heading, distance, run.last, turn);
  points.push({ x: aircraft.x + outer.x, y: aircraft.y + outer.y });
  const corner: Point = { x: aircraft.x + inner.x, y: aircraft.y + inner.y };
  if (points[0].x !== corner.x || points[0].y !== corner.y) points.unshift(corner);
}

/** AIR-12, AIR-13: sweeps every turn from port to starboard, and joins the clear runs of each to the next one's. */
export function aeroplaneReach(sky: Sky, slot: i32, widest: i32): Reach {
  const flight: Move = { kind: MoveKind.FLY, aircraft: slot, distance: Setup.sheet(slot).speed };
  const aircraft = sky.aircraft(slot);
  const heading = aircraft.heading;
  const samples: Sample[] = [];
  for (let step = -SAMPLE_STEPS; step <= SAMPLE_STEPS; step++) {
    const turn = (widest * step) / SAMPLE_STEPS;
    samples.push(new Sample(flightEnd(heading, flight.distance, 0, turn)));
    if (step !== 0) samples.push(new Sample(flightEnd(heading, flight.distance, flight.distance / 2, turn)));
  }
  const reach = new Reach();
  let before: Run[] = [];
  for (flight.turn = -widest; flight.turn <= widest; flight.turn++) {
    const runs = clearRuns(sky, flight, samples);
    const isNew = !isContinuation(runs, before);
    for (let index = 0; index < runs.length; index++) {
      const outline = isNew ? new Outline() : reach.area[reach.area.length - runs.length + index];
      if (isNew) reach.area.push(outline);
      // Where runs split or join, a new outline starts a degree early, so as to leave no crack.
      if (isNew && before.length > 0)
        extend(outline, aircraft, flight.distance, flight.turn - 1, runs[index]);
      extend(outline, aircraft, flight.distance, flight.turn, runs[index]);
    }
    before = runs;
  }
  for (let index = 0; index < samples.length; index++)
    if (samples[index].isFound) reach.samples.push(samples[index].move);
  return reach;
}
