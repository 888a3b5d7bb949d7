import { Flat } from "../core/flat";
import { HEX_SIDES } from "../core/hex";
import { HexBoard } from "../core/hex-board";
import { SIDES } from "../core/rules";
import { HitTest } from "./gunnery";

/** An aircraft's slot is 32 × its side + its place in the side, so a side is half of a u64. */
export const SIDE_CAPACITY = 32;
export const SLOTS = SIDES * SIDE_CAPACITY;
export const MAX_TYPES = 16;
export const MAX_OBJECTIVES = 8;
export const MAX_SPEED = 9;

/** Each is also that side's number. */
export enum FirstToMove {
  FIRST,
  SECOND,
}

export enum LeavingBoard {
  LOST,
  WITHDRAWN,
}

export enum CollisionTiming {
  AFTER_SIDE,
  AFTER_EACH_MOVE,
}

export enum FiringArc {
  CONE_60,
  CONE_120,
  LINE,
}

export enum ObjectiveKind {
  REACH,
  DESTROY,
  PROTECT,
}

/** The rulings that hold for every aircraft; src/rulesets/dogfight/parameters.ts describes each. */
@unmanaged
export class Parameters {
  turnLimit: i32;
  firstToMove: FirstToMove;
  leavingBoard: LeavingBoard;
  stationaryFalls: bool;
  doomedCountAsLost: bool;
  freeTurnInLastHex: bool;
  fatalSpeedAtOnce: bool;
  altitudeStep: i32;
  floor: i32;
  collisionTiming: CollisionTiming;
  everyPairTests: bool;
  countTargetHex: bool;
  hitTest: HitTest;
}

/** MBA-18, MBA-38: every aircraft has the same profile, unless its type gives it limits and bonuses. */
@unmanaged
export class AircraftType {
  maxSpeed: i32;
  ceiling: i32;
  maxTurns: i32;
  freeTurnAfter: i32;
  range: i32;
  arc: FiringArc;
  shots: i32;
  fireBonus: i32;
  defenceBonus: i32;
  points: i32;
}

/** MBA-3: an aircraft as the scenario places it. */
@unmanaged
export class Placement {
  type: i32;
  q: i32;
  r: i32;
  facing: i32;
  speed: i32;
  altitude: i32;
  damaged: bool;
}

/** MBA-6. The zone is for REACH alone. */
@unmanaged
export class Objective {
  aircraft: u64;
  side: i32;
  kind: ObjectiveKind;
  count: i32;
  q: i32;
  r: i32;
  radius: i32;
}

@unmanaged
export class Roster {
  aircraft: u64;
  typeCount: i32;
  objectiveCount: i32;
}

/*
 * The setup block:
 *   roster | parameters | board | objectives | placements | for each type: profile, arcs, moves by speed
 * Each `(offsetof + 7) & ~7` is Flat.stride, spelt out because these must be compile-time constants.
 */
export const ARC_BYTES = 32;
export const MOVE_LIST_BYTES = 544;
const TYPE_ARCS = (<i32>offsetof<AircraftType>() + 7) & ~7;
const TYPE_MOVES = TYPE_ARCS + HEX_SIDES * ARC_BYTES;
const TYPE_BYTES = TYPE_MOVES + MAX_SPEED * MOVE_LIST_BYTES;
const PARAMETERS = (<i32>offsetof<Roster>() + 7) & ~7;
const BOARD = PARAMETERS + ((<i32>offsetof<Parameters>() + 7) & ~7);
const OBJECTIVES = BOARD + ((<i32>offsetof<HexBoard>() + 7) & ~7);
const PLACEMENTS = OBJECTIVES + MAX_OBJECTIVES * ((<i32>offsetof<Objective>() + 7) & ~7);
const TYPES = PLACEMENTS + SLOTS * ((<i32>offsetof<Placement>() + 7) & ~7);
const CAPACITY = TYPES + MAX_TYPES * TYPE_BYTES;

export const SETUP = memory.data(CAPACITY, 16);

export class Setup {
  @inline static get roster(): Roster {
    return changetype<Roster>(SETUP);
  }

  @inline static get parameters(): Parameters {
    return changetype<Parameters>(SETUP + PARAMETERS);
  }

  @inline static get board(): HexBoard {
    return changetype<HexBoard>(SETUP + BOARD);
  }

  @inline static objective(index: i32): Objective {
    return Flat.record<Objective>(SETUP + OBJECTIVES, index, MAX_OBJECTIVES);
  }

  @inline static placement(slot: i32): Placement {
    return Flat.record<Placement>(SETUP + PLACEMENTS, slot, SLOTS);
  }

  @inline static type(index: i32): AircraftType {
    assert(<u32>index < <u32>MAX_TYPES);
    return changetype<AircraftType>(SETUP + TYPES + index * TYPE_BYTES);
  }

  @inline static typeOf(slot: i32): AircraftType {
    return Setup.type(Setup.placement(slot).type);
  }

  @inline static arcAddress(type: AircraftType, facing: i32): usize {
    assert(<u32>facing < <u32>HEX_SIDES);
    return changetype<usize>(type) + TYPE_ARCS + facing * ARC_BYTES;
  }

  @inline static moveListAddress(type: AircraftType, speed: i32): usize {
    assert(speed >= 1 && speed <= MAX_SPEED);
    return changetype<usize>(type) + TYPE_MOVES + (speed - 1) * MOVE_LIST_BYTES;
  }

  static get bytes(): i32 {
    return TYPES + Setup.roster.typeCount * TYPE_BYTES;
  }

  static clear(): void {
    memory.fill(SETUP, 0, CAPACITY);
  }
}
