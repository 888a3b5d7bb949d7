import { HALF_TURN, Plane } from "../core/plane";
import { TO_LEAVE } from "./clouds";
import { D6 } from "./combat-table";
import { Courses, course, Stop } from "./course";
import { fieldOfFire } from "./field-of-fire";
import { Gunnery } from "./gunnery";
import { FlightLimits, judgeMove } from "./legality";
import { Move, MoveKind, Point } from "./moves";
import { aeroplaneReach, airshipReach, exitsOf, Outline, Reach } from "./reach";
import { Setup, Slots } from "./setup";
import { Sky } from "./sky";
import { supposeTurn } from "./supposed-turn";

export class WeaponLimits {
  weapon: i32 = 0;
  range: i32 = 0;
  bearing: i32 = 0;
  traverse: i32 = 0;
  fieldOfFire: Outline[] = [];
  targets: u32 = 0;
}

export class Limits {
  aircraft: i32 = 0;
  kinds: MoveKind[] = [];
  minDistance: i32 = 0;
  maxDistance: i32 = 0;
  maxTurn: i32 = 0;
  maxEndTurn: i32 = 0;
  reach: Outline[] = [];
  weapons: WeaponLimits[] = [];
  threat: Outline[] = [];
}

function addIfAny(area: Outline[], outline: Outline): void {
  if (outline.points.length > 0) area.push(outline);
}

/** A move that is cut short leaves the aircraft in a cloud, or gone, and so threatens nothing. */
function addThreat(sky: Sky, move: Move, limits: Limits): void {
  Courses.plot(sky, move);
  if (course.stop !== Stop.NONE) return;
  const weapons = Gunnery.workingWeapons(sky, move.aircraft);
  const end: Point = { x: course.x, y: course.y };
  addIfAny(limits.threat, fieldOfFire(sky, move.aircraft, weapons, end, course.heading, limits.maxEndTurn));
}

function flightsOf(sky: Sky, slot: i32, limits: Limits): Reach {
  const sheet = Setup.sheet(slot);
  limits.minDistance = FlightLimits.shortest(slot);
  limits.maxDistance = sheet.speed;
  limits.maxTurn = FlightLimits.turnOnTheWay(slot);
  limits.maxEndTurn = sheet.turn;
  return Setup.isAirship(slot) ? airshipReach(sky, slot) : aeroplaneReach(sky, slot, limits.maxTurn);
}

/** AIR-20, AIR-21: between the least and the best roll that it has or may get. It leaves it with the best. */
function ringOf(supposed: Sky, slot: i32, limits: Limits): Reach {
  const aircraft = supposed.aircraft(slot);
  const rolled = aircraft.exitRoll;
  aircraft.exitRoll = rolled !== 0 ? rolled : <u8>(Setup.parameters.exitRollsAgain ? 1 : TO_LEAVE);
  limits.minDistance = Courses.exitDistance(aircraft);
  const hole = exitsOf(supposed, slot).area[0];
  hole.points.reverse();
  aircraft.exitRoll = rolled !== 0 ? rolled : <u8>D6;
  limits.maxDistance = Courses.exitDistance(aircraft);
  const ring = exitsOf(supposed, slot);
  ring.area.push(hole);
  return ring;
}

function addWeapons(sky: Sky, slot: i32, limits: Limits): void {
  const aircraft = sky.aircraft(slot);
  for (let left = Gunnery.workingWeapons(sky, slot); left !== 0; left &= left - 1) {
    const weapon = <i32>ctz(left);
    const mount = Setup.mount(slot, weapon);
    const one: WeaponLimits = {
      weapon,
      range: mount.range,
      bearing: Plane.turned(aircraft.heading, mount.facing),
      traverse: Setup.parameters.firingArcs ? mount.traverse : HALF_TURN,
    };
    limits.weapons.push(one);
    // AIR-16
    if (Slots.holds(sky.held, slot)) continue;
    const at: Point = { x: aircraft.x, y: aircraft.y };
    addIfAny(one.fieldOfFire, fieldOfFire(sky, slot, Slots.bit(weapon), at, aircraft.heading, 0));
    one.targets = Gunnery.targets(sky, slot, weapon);
  }
}

/** What an aircraft could do if it were its turn. Null once it is gone. */
export function limitsOf(sky: Sky, slot: i32): Limits | null {
  if (!Slots.holds(sky.flying, slot)) return null;
  const limits: Limits = { aircraft: slot };
  addWeapons(sky, slot, limits);
  const supposed = supposeTurn(sky, slot, MoveKind.FLY);
  const sheet = Setup.sheet(slot);
  for (let kind = MoveKind.FLY; kind <= MoveKind.EMERGE; kind++)
    if (judgeMove(supposed, { kind, aircraft: slot, distance: sheet.speed }) === null)
      limits.kinds.push(kind);
  const reach = Slots.holds(sky.held, slot) ? ringOf(supposed, slot, limits) : flightsOf(sky, slot, limits);
  limits.reach = reach.area;
  for (let index = 0; index < reach.samples.length; index++)
    addThreat(supposed, reach.samples[index], limits);
  return limits;
}
