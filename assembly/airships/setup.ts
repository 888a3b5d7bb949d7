import { Flat } from "../core/flat";
import { SIDES } from "../core/rules";
import { CIRCLES_BYTES, Circles, MAX_CIRCLES } from "./circles";
import { CombatRulings, Parameters } from "./parameters";

export const SIDE_CAPACITY = 16;
export const SLOTS = SIDES * SIDE_CAPACITY;
export const MAX_MOUNTS = 6;

/** Airships come first. */
export enum AircraftClass {
  RIGID,
  SEMI_RIGID,
  NON_RIGID,
  AEROPLANE,
  INTERCEPTOR,
}

/** AIR-14: an aircraft's sheet, and where the scenario places it. */
@unmanaged
export class Sheet {
  /** Its structure when new, as hull.ts packs it. */
  hull: u64;
  sections: i32;
  aircraftClass: AircraftClass;
  speed: i32;
  turn: i32;
  baseRadius: i32;
  points: i32;
  mountCount: i32;
  longestRange: i32;
  x: i32;
  y: i32;
  heading: i32;
}

/** AIR-27, AIR-28, AIR-34: a weapon, and how it is mounted. */
@unmanaged
export class Mount {
  range: i32;
  rate: i32;
  impact: i32;
  section: i32;
  /** The middle of its arc, clockwise from the bow, and how far it swings to either side. */
  facing: i32;
  traverse: i32;
}

/** A hill, or a cloud before any wind. */
@unmanaged
export class Circle {
  x: i32;
  y: i32;
  radius: i32;
}

/** Slots number the first side's aircraft, then the second's, without a gap. */
@unmanaged
export class Counts {
  aircraft: i32;
  firstSide: i32;
  clouds: i32;
  hills: i32;
}

/*
 * The setup block:
 *   counts | parameters | combat rulings | clouds | hills | both again, as columns | for each slot: sheet, mounts
 */
const PARAMETERS = <i32>offsetof<Counts>();
const COMBAT = PARAMETERS + ((<i32>offsetof<Parameters>() + 7) & ~7);
const CLOUDS = COMBAT + ((<i32>offsetof<CombatRulings>() + 7) & ~7);
const CIRCLE_BYTES = (<i32>offsetof<Circle>() + 7) & ~7;
const HILLS = CLOUDS + MAX_CIRCLES * CIRCLE_BYTES;
const COLUMNS = HILLS + MAX_CIRCLES * CIRCLE_BYTES;
const SHEETS = COLUMNS + 2 * CIRCLES_BYTES;
const SHEET_MOUNTS = (<i32>offsetof<Sheet>() + 7) & ~7;
const SHEET_BYTES = SHEET_MOUNTS + MAX_MOUNTS * ((<i32>offsetof<Mount>() + 7) & ~7);
const CAPACITY = SHEETS + SLOTS * SHEET_BYTES;

export const SETUP = memory.data(CAPACITY, 16);

export class Setup {
  @inline static get counts(): Counts {
    return changetype<Counts>(SETUP);
  }

  @inline static get parameters(): Parameters {
    return changetype<Parameters>(SETUP + PARAMETERS);
  }

  @inline static get combat(): CombatRulings {
    return changetype<CombatRulings>(SETUP + COMBAT);
  }

  @inline static cloud(index: i32): Circle {
    return Flat.record<Circle>(SETUP + CLOUDS, index, MAX_CIRCLES);
  }

  @inline static hill(index: i32): Circle {
    return Flat.record<Circle>(SETUP + HILLS, index, MAX_CIRCLES);
  }

  @inline static get clouds(): Circles {
    return changetype<Circles>(SETUP + COLUMNS);
  }

  @inline static get hills(): Circles {
    return changetype<Circles>(SETUP + COLUMNS + CIRCLES_BYTES);
  }

  /** A bit for each hill that a segment may touch, once they are widened. */
  @inline static hillsAlong(x: i32, y: i32, dx: i32, dy: i32, widening: i32): u32 {
    return Setup.hills.along(Setup.counts.hills, x, y, dx, dy, widening);
  }

  @inline static sheet(slot: i32): Sheet {
    assert(<u32>slot < <u32>SLOTS);
    return changetype<Sheet>(SETUP + SHEETS + slot * SHEET_BYTES);
  }

  @inline static mount(slot: i32, index: i32): Mount {
    return Flat.record<Mount>(changetype<usize>(Setup.sheet(slot)) + SHEET_MOUNTS, index, MAX_MOUNTS);
  }

  @inline static isAirship(slot: i32): bool {
    return Setup.sheet(slot).aircraftClass < AircraftClass.AEROPLANE;
  }

  static get bytes(): i32 {
    return SHEETS + Setup.counts.aircraft * SHEET_BYTES;
  }

  static clear(): void {
    memory.fill(SETUP, 0, CAPACITY);
  }
}

/** Sets of aircraft, a bit for each slot. */
export class Slots {
  @inline static get all(): u32 {
    return u32.MAX_VALUE >> (SLOTS - Setup.counts.aircraft);
  }

  @inline static ofSide(side: i32): u32 {
    const first = ((<u32>1) << Setup.counts.firstSide) - 1;
    return select(first, Slots.all & ~first, side === 0);
  }

  @inline static firstOfSide(side: i32): i32 {
    return side * Setup.counts.firstSide;
  }

  @inline static sideOf(slot: i32): i32 {
    return i32(slot >= Setup.counts.firstSide);
  }

  @inline static bit(slot: i32): u32 {
    return (<u32>1) << slot;
  }

  @inline static holds(slots: u32, slot: i32): bool {
    return (slots & Slots.bit(slot)) !== 0;
  }
}
