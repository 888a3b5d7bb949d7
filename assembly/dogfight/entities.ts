// src/rulesets/dogfight/entities.ts describes these rows; change both, and their version, together.
import { HEX_SIDES, Hex } from "../core/hex";
import { isInArc } from "./arcs";
import { HitTest } from "./gunnery";
import {
  COLUMN_WIDTH,
  HEADINGS,
  PER_HALF_HEX,
  PER_HEX,
  PER_LEVEL,
  putRoom,
  viewpointOf,
} from "./observation";
import { PATH_ROWS_BYTES, putPaths } from "./path-rows";
import { CollisionTiming, FiringArc, LeavingBoard, ObjectiveKind, Setup, SIDE_CAPACITY } from "./setup";
import { Aircraft, Sky, Slots } from "./sky";
import { pointsOf, progressOf, writtenOff } from "./victory";

const SIDE_ROWS = 8;
const OBJECTIVE_ROWS = 4;
const PER_COLUMN: f32 = PER_HEX * COLUMN_WIDTH;
const THIRD: f32 = 1.0 / 3;
const QUARTER: f32 = 0.25;
/** Further ahead than this, the end of the game makes little difference. */
const HORIZON = 10;

@unmanaged
class GameRow {
  present: f32;
  round: f32;
  roundsLeft: f32;
  roomAhead: f32;
  roomAheadRight: f32;
  roomBehindRight: f32;
  roomBehind: f32;
  roomBehindLeft: f32;
  roomAheadLeft: f32;
  movesFirst: f32;
  altitude: f32;
  floor: f32;
  myLosses: f32;
  enemyLosses: f32;
  lead: f32;
  altitudeStep: f32;
  mayWithdraw: f32;
  stationaryFalls: f32;
  doomedCountAsLost: f32;
  freeTurnInLastHex: f32;
  fatalSpeedAtOnce: f32;
  collidesAtOnce: f32;
  everyPairTests: f32;
  countTargetHex: f32;
  printedHitTest: f32;
}

@unmanaged
class AircraftRow {
  present: f32;
  ahead: f32;
  right: f32;
  above: f32;
  distance: f32;
  headingCos: f32;
  headingSin: f32;
  meAhead: f32;
  meRight: f32;
  inMyArc: f32;
  meInArc: f32;
  speed: f32;
  damaged: f32;
  toMove: f32;
  doomed: f32;
  mustReach: f32;
  prize: f32;
  maxSpeed: f32;
  headroom: f32;
  maxTurns: f32;
  freeTurnAfter: f32;
  range: f32;
  arc: f32;
  shots: f32;
  fireBonus: f32;
  defenceBonus: f32;
  points: f32;
}

@unmanaged
class ObjectiveRow {
  present: f32;
  mine: f32;
  reach: f32;
  destroy: f32;
  protect: f32;
  count: f32;
  progress: f32;
  namesMe: f32;
  ahead: f32;
  right: f32;
  distance: f32;
  radius: f32;
}

const AIRCRAFT_BYTES = <i32>offsetof<AircraftRow>();
const SELF = <i32>offsetof<GameRow>();
const ENEMIES = SELF + SIDE_ROWS * AIRCRAFT_BYTES;
const OBJECTIVES = ENEMIES + SIDE_ROWS * AIRCRAFT_BYTES;
const PATH_ROWS = OBJECTIVES + OBJECTIVE_ROWS * <i32>offsetof<ObjectiveRow>();
const BYTES = PATH_ROWS + PATH_ROWS_BYTES;
export const ENTITY_SIZE = BYTES / 4;

function putGame(row: GameRow, sky: Sky, side: i32, self: Aircraft): void {
  const rulings = Setup.parameters;
  const lost = writtenOff(sky);
  const mine = pointsOf(lost & Slots.ofSide(side));
  const theirs = pointsOf(lost & Slots.ofSide(1 - side));
  row.present = 1;
  row.round = <f32>sky.round / <f32>rulings.turnLimit;
  row.roundsLeft = <f32>min(rulings.turnLimit - sky.round, HORIZON) / <f32>HORIZON;
  // The room has the same place here as in the flat observation.
  putRoom(self, changetype<usize>(row));
  row.movesFirst = f32(side === rulings.firstToMove);
  row.altitude = <f32>self.altitude * PER_LEVEL;
  row.floor = <f32>rulings.floor * PER_LEVEL;
  row.myLosses = <f32>mine * QUARTER;
  row.enemyLosses = <f32>theirs * QUARTER;
  row.lead = <f32>(i32(theirs > mine) - i32(theirs < mine));
  row.altitudeStep = <f32>rulings.altitudeStep * THIRD;
  row.mayWithdraw = f32(rulings.leavingBoard === LeavingBoard.WITHDRAWN);
  row.stationaryFalls = f32(rulings.stationaryFalls);
  row.doomedCountAsLost = f32(rulings.doomedCountAsLost);
  row.freeTurnInLastHex = f32(rulings.freeTurnInLastHex);
  row.fatalSpeedAtOnce = f32(rulings.fatalSpeedAtOnce);
  row.collidesAtOnce = f32(rulings.collisionTiming === CollisionTiming.AFTER_EACH_MOVE);
  row.everyPairTests = f32(rulings.everyPairTests);
  row.countTargetHex = f32(rulings.countTargetHex);
  row.printedHitTest = f32(rulings.hitTest === HitTest.PRINTED);
}

function putAircraft(row: AircraftRow, sky: Sky, slot: i32, ownSlot: i32, bound: u64, prizes: u64): void {
  const self = sky.aircraft(ownSlot);
  const aircraft = sky.aircraft(slot);
  const type = Setup.typeOf(slot);
  const dq = aircraft.q - self.q;
  const dr = aircraft.r - self.r;
  const myFacing = self.facing;
  const facing = aircraft.facing;
  const heading = HEADINGS + (HEX_SIDES - 1 - myFacing + facing) * 8;
  row.present = 1;
  row.ahead = <f32>Hex.ahead(myFacing, dq, dr) * PER_HALF_HEX;
  row.right = <f32>Hex.across(myFacing, dq, dr) * PER_COLUMN;
  row.above = <f32>(aircraft.altitude - self.altitude) * PER_LEVEL;
  row.distance = <f32>Hex.distance(dq, dr) * PER_HEX;
  row.headingCos = load<f32>(heading);
  row.headingSin = load<f32>(heading, 4);
  row.meAhead = <f32>Hex.ahead(facing, -dq, -dr) * PER_HALF_HEX;
  row.meRight = <f32>Hex.across(facing, -dq, -dr) * PER_COLUMN;
  if (Slots.sideOf(slot) !== Slots.sideOf(ownSlot)) {
    row.inMyArc = f32(isInArc(Setup.typeOf(ownSlot), myFacing, dq, dr));
    row.meInArc = f32(isInArc(type, facing, -dq, -dr));
  }
  row.speed = <f32>aircraft.speed * PER_LEVEL;
  row.damaged = f32(Slots.has(sky.damaged, slot));
  row.toMove = f32(Slots.has(sky.toMove, slot));
  row.doomed = f32(Slots.has(sky.doomed, slot));
  row.mustReach = f32(Slots.has(bound, slot));
  row.prize = f32(Slots.has(prizes, slot));
  row.maxSpeed = <f32>type.maxSpeed * PER_LEVEL;
  row.headroom = <f32>(type.ceiling - aircraft.altitude) * PER_LEVEL;
  row.maxTurns = <f32>type.maxTurns * THIRD;
  row.freeTurnAfter = <f32>type.freeTurnAfter * QUARTER;
  row.range = <f32>type.range * PER_HEX;
  row.arc = type.arc === FiringArc.LINE ? 0 : type.arc === FiringArc.CONE_60 ? 0.5 : 1;
  row.shots = <f32>min(type.shots, SIDE_ROWS) / <f32>SIDE_ROWS;
  row.fireBonus = <f32>type.fireBonus * THIRD;
  row.defenceBonus = <f32>type.defenceBonus * THIRD;
  row.points = <f32>type.points * QUARTER;
}

function putObjective(row: ObjectiveRow, sky: Sky, index: i32, slot: i32): void {
  const objective = Setup.objective(index);
  const self = sky.aircraft(slot);
  row.present = 1;
  row.mine = objective.side === Slots.sideOf(slot) ? 1 : -1;
  row.reach = f32(objective.kind === ObjectiveKind.REACH);
  row.destroy = f32(objective.kind === ObjectiveKind.DESTROY);
  row.protect = f32(objective.kind === ObjectiveKind.PROTECT);
  row.count = <f32>objective.count * QUARTER;
  row.progress = <f32>progressOf(sky, index) * QUARTER;
  row.namesMe = f32(Slots.has(objective.aircraft & ~sky.arrivals(index), slot));
  if (objective.kind !== ObjectiveKind.REACH) return;
  const dq = objective.q - self.q;
  const dr = objective.r - self.r;
  row.ahead = <f32>Hex.ahead(self.facing, dq, dr) * PER_HALF_HEX;
  row.right = <f32>Hex.across(self.facing, dq, dr) * PER_COLUMN;
  row.distance = <f32>Hex.distance(dq, dr) * PER_HEX;
  row.radius = <f32>objective.radius * PER_HEX;
}

export function observeEntities(sky: Sky, side: i32, values: usize): void {
  const slot = viewpointOf(sky, side);
  let bound: u64 = 0;
  let prizes: u64 = 0;
  memory.fill(values, 0, BYTES);
  putGame(changetype<GameRow>(values), sky, side, sky.aircraft(slot));
  if (Slots.has(sky.toMove, slot)) putPaths(sky, slot, values + PATH_ROWS);
  for (let index = 0; index < min(Setup.roster.objectiveCount, OBJECTIVE_ROWS); index++) {
    const objective = Setup.objective(index);
    if (objective.kind === ObjectiveKind.REACH) bound |= objective.aircraft & ~sky.arrivals(index);
    else prizes |= objective.aircraft;
    const row = changetype<ObjectiveRow>(values + OBJECTIVES + index * offsetof<ObjectiveRow>());
    putObjective(row, sky, index, slot);
  }
  for (let left = sky.flying; left !== 0; left &= left - 1) {
    const other = Slots.first(left);
    const place = other % SIDE_CAPACITY;
    if (place >= SIDE_ROWS) continue;
    const isEnemy = Slots.sideOf(other) !== side;
    const row = isEnemy ? SIDE_ROWS + place : other === slot ? 0 : place + i32(other < slot);
    putAircraft(
      changetype<AircraftRow>(values + SELF + row * AIRCRAFT_BYTES),
      sky,
      other,
      slot,
      bound,
      prizes,
    );
  }
}
