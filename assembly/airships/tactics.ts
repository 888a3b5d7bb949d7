// What the bots think of moves and positions, in points. Nothing here is a rule.
import { ActionSet, NO_ACTION } from "../core/action-set";
import { Plane } from "../core/plane";
import { Scores } from "../core/scores";
import { Actions, TURNS } from "./actions";
import { CombatTable } from "./combat-table";
import { Courses, course, Stop } from "./course";
import { Gunnery } from "./gunnery";
import { Hull } from "./hull";
import { Move, MoveKind } from "./moves";
import { SAFE_GAP, wayToEnemy } from "./pursuit";
import { Ramming } from "./ramming";
import { Setup, Slots } from "./setup";
import { Fate, Sky } from "./sky";

/** Shares of an aircraft's own points. */
const CRASH: f32 = 2;
const DEPARTURE: f32 = 1;
const IN_CLOUD: f32 = 0.08;
const NO_WAY_ON: f32 = 0.6;
const ON_THE_BRINK: f32 = 0.35;

const MEAN_D6: f32 = 3.5;

/** What taking this much structure from an aircraft is worth. The more damaged it is, the more. */
function worthOfDamage(sky: Sky, slot: i32, damage: f32): f32 {
  return <f32>Setup.sheet(slot).points * min<f32>(1, damage / <f32>Hull.total(sky.aircraft(slot).hull));
}

function worthOfShot(sky: Sky, slot: i32, weapon: i32, target: i32): f32 {
  const mount = Setup.mount(slot, weapon);
  const impact = <f32>(CombatTable.leastDamage(Setup.combat, mount.impact) + mount.impact) / 2;
  const chance = <f32>CombatTable.hitChance(Setup.combat, Setup.sheet(target).aircraftClass);
  return worthOfDamage(sky, target, <f32>mount.rate * chance * impact);
}

/** The headings that one course may end on, and the worth of the fire from there on each. */
const headings = new StaticArray<i32>(TURNS);
const shots = new StaticArray<f32>(TURNS);
const bestShots = new StaticArray<f32>(TURNS);

/** Each weapon takes its best target. Range and sight are the same on every heading. */
function weighShots(sky: Sky, slot: i32, count: i32): void {
  const near = Gunnery.enemiesNear(sky, slot, course.x, course.y);
  let inSight: u32 = 0;
  for (let left = near; left !== 0; left &= left - 1) {
    const enemy = sky.aircraft(ctz(left));
    inSight |=
      u32(Gunnery.isInSight(sky, course.x, course.y, enemy.x - course.x, enemy.y - course.y)) << ctz(left);
  }
  for (let end = 0; end < TURNS; end++) shots[end] = bestShots[end] = 0;
  for (let weapon = 0; inSight !== 0 && weapon < Setup.sheet(slot).mountCount; weapon++) {
    const mount = Setup.mount(slot, weapon);
    if (!Gunnery.isWorking(sky, slot, mount)) continue;
    for (let left = inSight; left !== 0; left &= left - 1) {
      const dx = sky.aircraft(ctz(left)).x - course.x;
      const dy = sky.aircraft(ctz(left)).y - course.y;
      if (!Gunnery.isInRange(slot, mount.range, ctz(left), dx, dy)) continue;
      const worth = worthOfShot(sky, slot, weapon, ctz(left));
      for (let end = 0; end < count; end++)
        if (worth > bestShots[end] && Gunnery.isInArc(headings[end], mount, dx, dy)) bestShots[end] = worth;
    }
    for (let end = 0; end < TURNS; end++) {
      shots[end] += bestShots[end];
      bestShots[end] = 0;
    }
  }
}

function worthOfRams(sky: Sky, slot: i32): f32 {
  let worth: f32 = 0;
  for (let left = Ramming.targets(sky, slot); left !== 0; left &= left - 1) {
    const target = ctz(left);
    const dealt = worthOfDamage(sky, target, MEAN_D6 * <f32>Ramming.hitsDealtBy(sky, slot));
    const taken = worthOfDamage(sky, slot, MEAN_D6 * <f32>Ramming.hitsDealtBy(sky, target));
    const chance = CombatTable.ramChance(
      Setup.combat,
      Setup.sheet(slot).aircraftClass,
      Setup.sheet(target).aircraftClass,
    );
    worth += <f32>chance * ((Slots.sideOf(target) === sky.side ? -dealt : dealt) - taken);
  }
  return worth;
}

/** From 0, out of the wind's reach of any hill or edge, to 1, touching one. */
function exposureToWind(slot: i32): f32 {
  let gap = min(SAFE_GAP, Courses.gapToEdge(course.x, course.y));
  for (let index = 0; index < Setup.counts.hills; index++) {
    const hill = Setup.hill(index);
    const reach = hill.radius + Setup.sheet(slot).baseRadius;
    if (Plane.isWithin(hill.x - course.x, hill.y - course.y, reach + gap))
      gap = Plane.distance(hill.x - course.x, hill.y - course.y) - reach;
  }
  const exposure: f32 = 1 - <f32>gap / <f32>SAFE_GAP;
  return exposure * exposure;
}

/** Whether an aeroplane could fly its next move on this heading, with room to spare. */
function hasWayOn(slot: i32, heading: i32): bool {
  const sheet = Setup.sheet(slot);
  const dx = Plane.stepX(heading, sheet.speed);
  const dy = Plane.stepY(heading, sheet.speed);
  if (Courses.gapToEdge(course.x + dx, course.y + dy) < SAFE_GAP) return false;
  const berth = sheet.baseRadius + SAFE_GAP / 2;
  for (let left = Setup.hillsAlong(course.x, course.y, dx, dy, berth); left !== 0; left &= left - 1) {
    const hill = Setup.hill(ctz(left));
    const reach = hill.radius + berth;
    if (Plane.sweepTouches(dx, dy, hill.x - course.x, hill.y - course.y, reach)) return false;
  }
  return true;
}

function isCornered(slot: i32, heading: i32): bool {
  const turn = Setup.sheet(slot).turn;
  return !(
    hasWayOn(slot, heading) ||
    hasWayOn(slot, Plane.turned(heading, turn)) ||
    hasWayOn(slot, Plane.turned(heading, -turn))
  );
}

/** Scores `count` actions from `first`, which follow the course last plotted and differ only in `headings`. */
function weighCourse(sky: Sky, slot: i32, first: i32, count: i32): void {
  const points = <f32>Setup.sheet(slot).points;
  if (course.isFatal) {
    const loss = -points * (1 + (course.stop === Stop.HILL ? CRASH : DEPARTURE));
    for (let end = 0; end < count; end++) Scores.set(first + end, loss);
    return;
  }
  const way = wayToEnemy(sky, slot);
  const brink = ON_THE_BRINK * exposureToWind(slot);
  if (course.stop === Stop.CLOUD) {
    const hiding = points * (way.worth(course.heading) - brink - IN_CLOUD);
    for (let end = 0; end < count; end++) Scores.set(first + end, hiding);
    return;
  }
  const rams = worthOfRams(sky, slot);
  const hasRoom =
    Setup.isAirship(slot) || Courses.isClearFor(slot, course.x, course.y, Setup.sheet(slot).speed + SAFE_GAP);
  weighShots(sky, slot, count);
  for (let end = 0; end < count; end++) {
    const position = way.worth(headings[end]) - brink;
    const trap: f32 = !hasRoom && isCornered(slot, headings[end]) ? NO_WAY_ON : 0;
    Scores.set(first + end, points * (position - trap) + shots[end] + rams);
  }
}

const move = new Move();

export function weighMoves(sky: Sky, actions: ActionSet): void {
  const slot = sky.next;
  for (let action = actions.next(0); action !== NO_ACTION; action = actions.next(action + 1)) {
    Actions.decode(sky, slot, action, move);
    if (move.kind === MoveKind.FIRE) {
      Scores.set(action, worthOfShot(sky, slot, move.weapon, move.target));
    } else if (move.kind === MoveKind.EMERGE) {
      Courses.plot(sky, move);
      headings[0] = course.heading;
      weighCourse(sky, slot, action, 1);
    } else if (move.kind === MoveKind.FLY) {
      // Flights come in fives, one for each turn at the end.
      move.endTurn = 0;
      Courses.plot(sky, move);
      for (let end = 0; end < TURNS; end++)
        headings[end] = Plane.turned(course.heading, Actions.turnOf(slot, end));
      weighCourse(sky, slot, action, TURNS);
      action += TURNS - 1;
    } else {
      Scores.set(action, f32(move.kind === MoveKind.TRY_TO_LEAVE));
    }
  }
}

/** Of an aircraft's points, the share that goes with its structure; the rest goes when it does. */
const WORTH_OF_STRUCTURE: f32 = 0.8;
/** One that has left is no loss, but fights no more. */
const WORTH_DEPARTED: f32 = 0.4;
/** The lead, as a share of all the points still in play, that makes a win about 85% likely. */
const CLEAR_LEAD: f32 = 0.25;

function strength(sky: Sky, side: i32): f32 {
  let total: f32 = 0;
  for (let left = Slots.ofSide(side); left !== 0; left &= left - 1) {
    const aircraft = sky.aircraft(ctz(left));
    const sheet = Setup.sheet(ctz(left));
    const damage: f32 = 1 - <f32>Hull.total(aircraft.hull) / <f32>Hull.total(sheet.hull);
    if (<i32>aircraft.fate === Fate.FLYING) total += <f32>sheet.points * (1 - WORTH_OF_STRUCTURE * damage);
    else if (<i32>aircraft.fate === Fate.LEFT_TABLE) total += <f32>sheet.points * WORTH_DEPARTED;
  }
  return total;
}

export function evaluateSky(sky: Sky): f32 {
  const first = strength(sky, 0);
  const second = strength(sky, 1);
  const lead = (first - second) / (first + second);
  return 0.5 + (0.5 * lead) / sqrt(lead * lead + CLEAR_LEAD * CLEAR_LEAD);
}
