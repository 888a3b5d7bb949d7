import { Flat } from "../core/flat";
import { Setup, SLOTS } from "./setup";

export enum Phase {
  OPENING,
  MOVEMENT,
  FIRE,
  OVER,
}

export enum Fate {
  FLYING,
  SHOT_DOWN,
  RAMMED,
  COLLIDED,
  CRASHED,
  LEFT_TABLE,
}

/** The first three say what became of a side's last aircraft. */
export enum Ending {
  COMBAT,
  HIGH_GROUND,
  LEFT_TABLE,
  TURN_LIMIT,
}

export const NO_CLOUD = -1;
/** The scatter die's face for "Hit"; its other faces are headings. */
export const SCATTER_HIT = -1;

@unmanaged
@final
export class Aircraft {
  /** The structure left, as hull.ts packs it. */
  hull: u64;
  x: i32;
  y: i32;
  heading: i16;
  /** The enemies that it fired at in its side's latest turn, a bit for each place in their side. */
  firedAt: u16;
  cloud: i8;
  fate: u8;
  /** A bit for each weapon that has a target and has yet to fire. */
  ready: u8;
  /** The D6 by which it is about to leave its cloud, or 0. */
  exitRoll: u8;
  /** Where its latest move began and turned, as offsets, so that its wake drifts with it. */
  startX: i16;
  startY: i16;
  cornerX: i16;
  cornerY: i16;
}

/*
 * The position (AIR-1):
 *   the fields below | one Aircraft for each slot in use
 */
@unmanaged
@final
export class Sky {
  flying: u32;
  /** Those of `flying` that are in a cloud. */
  held: u32;
  /** Those of the active side that owe a decision in this phase. */
  waiting: u32;
  phase: Phase;
  round: i32;
  side: i32;
  startingSide: i32;
  /** The latest wind: its D6, 0 before the first, and its scatter die. */
  windForce: i32;
  windHeading: i32;
  /** All the winds so far, which is how far every cloud has moved. */
  driftX: i32;
  driftY: i32;
  /** The fate of the latest aircraft to go. */
  latestFate: Fate;
  winner: i32;
  ending: Ending;
  movesPlayed: i32;

  @inline aircraft(slot: i32): Aircraft {
    return Flat.record<Aircraft>(changetype<usize>(this) + AIRCRAFT, slot, Setup.counts.aircraft);
  }

  @inline get inOpenAir(): u32 {
    return this.flying & ~this.held;
  }

  /** The aircraft that may decide now. AIR-20: those in clouds come first. */
  @inline get deciding(): u32 {
    const inClouds = this.waiting & this.held;
    return select(inClouds, this.waiting, inClouds !== 0);
  }

  /** The one that numbered actions are for. */
  @inline get next(): i32 {
    return ctz(this.deciding);
  }

  /** As `Setup.hillsAlong`. */
  @inline cloudsAlong(x: i32, y: i32, dx: i32, dy: i32, widening: i32): u32 {
    return Setup.clouds.along(Setup.counts.clouds, x - this.driftX, y - this.driftY, dx, dy, widening);
  }

  @inline cloudX(cloud: i32): i32 {
    return Setup.cloud(cloud).x + this.driftX;
  }

  @inline cloudY(cloud: i32): i32 {
    return Setup.cloud(cloud).y + this.driftY;
  }
}

const AIRCRAFT = (<i32>offsetof<Sky>() + 7) & ~7;
export const SKY_CAPACITY = AIRCRAFT + SLOTS * <i32>offsetof<Aircraft>();

export function skyBytes(): i32 {
  return AIRCRAFT + Setup.counts.aircraft * Flat.stride<Aircraft>();
}
