// What a ship could do if its group were activated now, for a client to draw.
import { Plane, QUARTER_TURN } from "../core/plane";
import { TURNS } from "./actions";
import { Battle, NO_GROUP, Phase, Ship, Ships, UNKNOWN } from "./battle";
import { Gunnery, RangeBand } from "./gunnery";
import { judgeSteps, turnOf } from "./movement";
import { clip, encloses, hullOf, onTable, Point, towards } from "./outline";
import { Salvo, WeaponKind } from "./salvo";
import { Hull, RangeFrom, Setup, Weapon } from "./setup";
import { Move, MoveKind } from "./typed-moves";

export const NO_SHIP = -1;
const HALF_QUARTER = QUARTER_TURN / 2;
/** A curve is drawn as chords of this many degrees, which fall short of it by a thousandth of its radius. */
const CHORD = 5;
/** An advance for `judgeSteps` to weigh the rotations around. */
const LEAST_ADVANCE = 1;

export class Turn {
  steps: i32[] = [];
  heading: i32 = 0;
}

export class Course {
  legs: Turn[] = [];
  area: Point[] = [];
  lastTurns: Turn[] = [];
}

export class Sector {
  from: i32 = 0;
  to: i32 = 0;
}

export class Band {
  range: RangeBand = RangeBand.STANDARD;
  from: i32 = 0;
  to: i32 = 0;
  modifier: i32 = 0;
  aimTarget: i32 = UNKNOWN;
}

export class WeaponLimits {
  kind: WeaponKind = WeaponKind.LASER;
  sectors: Sector[] = [];
  bands: Band[] = [];
}

export class Area {
  outline: Point[] = [];
}

export class Limits {
  ship: i32 = 0;
  maxAdvance: i32 = 0;
  rotations: i32 = 0;
  courses: Course[] = [];
  weapons: WeaponLimits[] = [];
  rangeFrom: Point[] = [];
  threat: Area[] = [];
}

/** The ship whose move this is. NO_SHIP for one of the whole fleet's, and for fire that names no group. */
export function shipOf(known: Battle, move: Move): i32 {
  if (move.kind === MoveKind.MANOEUVRE) return move.subject;
  if (move.kind !== MoveKind.FIRE) return NO_SHIP;
  if (move.ships.length > 0) return move.ships[0];
  return known.group === NO_GROUP ? NO_SHIP : Ships.first(known.members(known.side, known.group));
}

/** Activates the ship's group afresh in a known block, unless the move is owed already. True if it was. */
export function supposeTurn(known: Battle, slot: i32, kind: MoveKind): bool {
  const placement = Setup.placement(slot);
  const isActive = known.side === placement.side && known.group === placement.group;
  const moves = kind === MoveKind.MANOEUVRE;
  if (moves ? Ships.has(known.toMove, slot) : isActive && known.phase === Phase.FIRE) return true;
  known.side = placement.side;
  known.group = placement.group;
  known.phase = moves ? Phase.MOVEMENT : Phase.FIRE;
  known.fired = 0;
  known.toMove = moves ? known.loaded : 0;
  known.targets = Gunnery.targets(known, known.loaded, known.fleet(1 - known.side));
  return false;
}

export function limitsOf(known: Battle, slot: i32): Limits | null {
  if (!Ships.has(known.afloat, slot)) return null;
  const ship = known.ship(slot);
  const shipClass = Setup.classOf(slot);
  const placement = Setup.placement(slot);
  const limits: Limits = {
    ship: slot,
    maxAdvance: shipClass.hull.speed,
    rotations: shipClass.hull.rotations,
    courses: coursesOf(ship, shipClass.hull),
  };
  for (let index = 0; index < shipClass.weaponCount; index++)
    limits.weapons.push(weaponLimits(ship, shipClass.weapon(index), known.command(placement.side).detection));
  // FLT-13
  const isAlone = Setup.parameters.rangeFrom === RangeFrom.EACH_SHIP;
  const origins = Ships.list(isAlone ? Ships.only(slot) : known.members(placement.side, placement.group));
  for (let index = 0; index < origins.length; index++)
    limits.rangeFrom.push(placeOf(known.ship(origins[index])));
  limits.threat = threatOf(slot, ship.heading, limits.courses);
  return limits;
}

function placeOf(ship: Ship): Point {
  return { x: ship.x, y: ship.y };
}

function turnFrom(heading: i32, quarterTurns: i32): Turn {
  return { steps: turnOf(quarterTurns), heading: Plane.turned(heading, quarterTurns * QUARTER_TURN) };
}

/** Staying put, each straight line, and each pair of lines at a right angle, where the judge allows them. */
function coursesOf(ship: Ship, hull: Hull): Course[] {
  const courses: Course[] = [];
  addCourse(courses, ship, hull, []);
  for (let turns = 0; turns < TURNS; turns++) addCourse(courses, ship, hull, [turnFrom(ship.heading, turns)]);
  for (let turns = 0; turns < TURNS; turns++) {
    const first = turnFrom(ship.heading, turns);
    addCourse(courses, ship, hull, [first, turnFrom(first.heading, 1)]);
    addCourse(courses, ship, hull, [first, turnFrom(first.heading, TURNS - 1)]);
  }
  return courses;
}

function addCourse(courses: Course[], ship: Ship, hull: Hull, legs: Turn[]): void {
  let steps: i32[] = [];
  let heading = ship.heading;
  for (let index = 0; index < legs.length; index++) {
    steps = steps.concat(legs[index].steps);
    steps.push(LEAST_ADVANCE);
    heading = legs[index].heading;
  }
  if (judgeSteps(hull, steps) !== null) return;
  const course: Course = { legs, area: areaOf(placeOf(ship), hull.speed, legs) };
  // At the table's edge a leg may have no room, and a shorter course then says the same.
  if (course.area.length <= legs.length) return;
  for (let turns = 0; turns < TURNS; turns++) {
    const turn = turnFrom(heading, turns);
    if (judgeSteps(hull, steps.concat(turn.steps)) === null) course.lastTurns.push(turn);
  }
  courses.push(course);
}

/** The legs share the ship's speed (FLT-3), and each must end on the table (FLT-5). */
function areaOf(start: Point, speed: f64, legs: Turn[]): Point[] {
  const corners = [start];
  for (let index = 0; index < legs.length; index++) corners.push(towards(start, legs[index].heading, speed));
  if (legs.length < 2) return onTable(corners);
  const way = towards(new Point(), legs[0].heading, 1);
  const firstLeg = onTable(corners.slice(0, 2));
  let furthest = -Infinity;
  for (let index = 0; index < firstLeg.length; index++)
    furthest = max(furthest, way.x * firstLeg[index].x + way.y * firstLeg[index].y);
  return onTable(clip(corners, way.x, way.y, furthest));
}

const shooter = changetype<Ship>(memory.data(<i32>offsetof<Ship>(), 8));
const mark = changetype<Ship>(memory.data(<i32>offsetof<Ship>(), 8));

/** Whether the weapon fires into the quarter that lies this many degrees from the bow. */
function firesInto(weapon: Weapon, degrees: i32): bool {
  mark.x = Plane.stepX(degrees, 1);
  mark.y = Plane.stepY(degrees, 1);
  return Gunnery.covers(weapon, Gunnery.arcs(shooter, mark));
}

function weaponLimits(ship: Ship, weapon: Weapon, detection: i32): WeaponLimits {
  const limits: WeaponLimits = { kind: weapon.kind };
  for (let turns = 0; turns < TURNS; turns++) {
    const middle = Plane.turned(ship.heading, turns * QUARTER_TURN);
    if (firesInto(weapon, turns * QUARTER_TURN))
      limits.sectors.push({
        from: Plane.turned(middle, -HALF_QUARTER),
        to: Plane.turned(middle, HALF_QUARTER),
      });
  }
  const needed = Salvo.detectionTarget(detection, Setup.parameters.detectionBand);
  let from = 0;
  for (let range = RangeBand.SHORT; range < RangeBand.OUT_OF_RANGE; range++) {
    const to = Gunnery.limit(weapon, range);
    // A delta longer than the range leaves no short band.
    if (to < 0 || Gunnery.band(weapon, to) !== range) continue;
    const modifier = Gunnery.modifier(range);
    const aimTarget = detection === UNKNOWN ? UNKNOWN : Salvo.aimTarget(needed, modifier);
    limits.bands.push({ range, from, to, modifier, aimTarget });
    from = to;
  }
  return limits;
}

/** How far the ship can fire on a bearing at the end of a course, with the best of its last turns. */
function rangeAfter(slot: i32, course: Course, bearing: i32): i32 {
  const shipClass = Setup.classOf(slot);
  let range = 0;
  for (let turn = 0; turn < course.lastTurns.length; turn++) {
    for (let index = 0; index < shipClass.weaponCount; index++) {
      const weapon = shipClass.weapon(index);
      if (firesInto(weapon, Plane.turned(bearing, -course.lastTurns[turn].heading)))
        range = max(range, Gunnery.limit(weapon, RangeBand.LONG));
    }
  }
  return range;
}

/** All that a quarter of a circle covers as its centre moves over an area. */
function swept(area: Point[], bearing: i32, range: i32): Point[] {
  const points = area.slice();
  for (let degrees = bearing - HALF_QUARTER; degrees <= bearing + HALF_QUARTER; degrees += CHORD) {
    const edge = towards(new Point(), degrees, range);
    for (let index = 0; index < area.length; index++)
      points.push({ x: area[index].x + edge.x, y: area[index].y + edge.y });
  }
  return onTable(hullOf(points));
}

function threatOf(slot: i32, heading: i32, courses: Course[]): Area[] {
  const threat: Area[] = [];
  // The widest courses come last, and enclose most of the others.
  for (let index = courses.length - 1; index >= 0; index--) {
    for (let turns = 0; turns < TURNS; turns++) {
      const bearing = Plane.turned(heading, turns * QUARTER_TURN);
      const range = rangeAfter(slot, courses[index], bearing);
      if (range === 0) continue;
      const outline = swept(courses[index].area, bearing, range);
      let isNew = outline.length > 2;
      for (let other = 0; isNew && other < threat.length; other++)
        isNew = !encloses(threat[other].outline, outline);
      if (isNew) threat.push({ outline });
    }
  }
  return threat;
}
