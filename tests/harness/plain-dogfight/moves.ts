import type { AircraftType } from "../../../src/rulesets/dogfight/aircraft-types.js";
import { direction, isOnBoard, turned } from "./hexes.js";
import { type Aircraft, type Pose, type Setup, typeOf } from "./model.js";

/** Where a move leaves an aircraft. It is fatal if by itself it loses the aircraft. */
export interface Move extends Pose {
  fatal: boolean;
}

/** MBA-25, MBA-26 */
export function isFatalSpeed(type: AircraftType, speed: number): boolean {
  return speed < 1 || speed > type.maxSpeed;
}

/** MBA-5 */
export function falls(setup: Setup, from: Pose, q: number, r: number, altitude: number): boolean {
  return setup.rules.stationaryFalls && q === from.q && r === from.r && altitude === from.altitude;
}

/** Hexes flown, then hex sides turned to the right, then hexes flown. */
interface Path {
  before: number;
  sides: number;
  after: number;
}

function pathsFor(setup: Setup, type: AircraftType, points: number): Path[] {
  // MBA-13, MBA-14
  const paths: Path[] = [{ before: points, sides: 0, after: 0 }];
  const lastTurningHex = setup.rules.freeTurnInLastHex ? points : points - 1;
  for (let before = type.freeTurnAfter; before <= lastTurningHex; before++) {
    const after = points - before;
    paths.push({ before, sides: -1, after }, { before, sides: 1, after });
  }
  // MBA-15 to MBA-17. A reversal ends the same by the left as by the right.
  for (let sides = 1; sides <= Math.min(type.maxTurns, points); sides++) {
    const after = points - sides;
    paths.push({ before: 0, sides, after });
    if (sides < 3) paths.push({ before: 0, sides: -sides, after });
  }
  return paths;
}

/** Adds a move for each path and each speed, ending at this altitude. */
function addMoves(
  moves: Move[],
  setup: Setup,
  aircraft: Aircraft,
  paths: readonly Path[],
  altitude: number,
  speeds: readonly number[],
): void {
  const type = typeOf(setup, aircraft);
  const nose = direction(aircraft.facing);
  for (const { before, sides, after } of paths) {
    const facing = turned(aircraft.facing, sides);
    const heading = direction(facing);
    // 0 * -1 is -0, which would make V8 hold every coordinate as a boxed float.
    const q = aircraft.q + Math.imul(before, nose.q) + Math.imul(after, heading.q);
    const r = aircraft.r + Math.imul(before, nose.r) + Math.imul(after, heading.r);
    const isLost = !isOnBoard(setup.board, q, r) || falls(setup, aircraft, q, r, altitude);
    for (const speed of speeds)
      moves.push({ q, r, facing, altitude, speed, fatal: isLost || isFatalSpeed(type, speed) });
  }
}

/** MBA-8 to MBA-12, MBA-19 to MBA-23 */
export function legalMoves(setup: Setup, aircraft: Aircraft): Move[] {
  const { speed, altitude } = aircraft;
  const { altitudeStep, floor } = setup.rules;
  const type = typeOf(setup, aircraft);
  const moves: Move[] = [];
  addMoves(moves, setup, aircraft, pathsFor(setup, type, speed), altitude, [speed - 1, speed, speed + 1]);
  const shortPaths = pathsFor(setup, type, speed - 1);
  if (altitude + altitudeStep <= type.ceiling)
    addMoves(moves, setup, aircraft, shortPaths, altitude + altitudeStep, [speed - 1]);
  if (altitude - altitudeStep >= floor)
    addMoves(moves, setup, aircraft, shortPaths, altitude - altitudeStep, [speed + 1]);
  return moves;
}

/** What the random bot chooses among: the moves that are not fatal, or all of them when every one is. */
export function sensibleMoves(setup: Setup, aircraft: Aircraft): Move[] {
  const moves = legalMoves(setup, aircraft);
  const safe = moves.filter((move) => !move.fatal);
  return safe.length > 0 ? safe : moves;
}
