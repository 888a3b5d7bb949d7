import { Flat } from "../core/flat";
import { SIDES } from "../core/rules";
import { PowerDice, WeaponKind } from "./salvo";

export const SIDE_CAPACITY = 32;
/** Ships are numbered through both fleets, in scenario order, so that a set of them is a u64. */
export const MAX_SHIPS = SIDES * SIDE_CAPACITY;
export const MAX_GROUPS = 16;
export const MAX_CLASSES = 16;
export const MAX_WEAPONS = 4;
export const MAX_ORDERS = 40;

export enum Initiative {
  ALTERNATING,
  FIRST,
  SECOND,
}

export enum RotationTiming {
  ANYWHERE,
  BEFORE_MOVING,
  AFTER_MOVING,
}

export enum StandardBand {
  ENDS_AT_RANGE,
  CENTRED_ON_RANGE,
}

export enum RangeFrom {
  EACH_SHIP,
  NEAREST_SHIP,
}

export enum Scoring {
  STRUCTURE,
  SHIPS,
}

export enum Arc {
  FORE,
  BROADSIDE,
  FORE_AND_BROADSIDE,
  AFT,
  ALL,
}

/** src/rulesets/fleet/parameters.ts describes each ruling. */
@unmanaged
export class Parameters {
  width: i32;
  height: i32;
  turnLimit: i32;
  standardBand: StandardBand;
  longBandDeltas: i32;
  initiative: Initiative;
  rotationTiming: RotationTiming;
  scoring: Scoring;
  morale: bool;
  moraleLosses: i32;
  moraleTarget: i32;
  rangeFrom: RangeFrom;
  shortModifier: i32;
  mediumModifier: i32;
  longModifier: i32;
  activationCost: i32;
  detectionBand: i32;
  powerDice: PowerDice;
}

/** FLT-1. Lengths are in the plane's units. */
@unmanaged
export class Weapon {
  kind: WeaponKind;
  aim: i32;
  power: i32;
  range: i32;
  delta: i32;
  arc: Arc;
}

/** FLT-3 */
@unmanaged
export class Hull {
  shield: i32;
  armor: i32;
  speed: i32;
  rotations: i32;
  structure: i32;
}

/** The record is followed by its hull, its weapons and its numbered manoeuvres. */
@unmanaged
@final
export class ShipClass {
  /** A bit for each of its numbered manoeuvres up to 63, and for each after. */
  firstManoeuvres: u64;
  lastManoeuvres: u64;
  weaponCount: i32;
  /** The longest range of any of its weapons. */
  reach: i32;
  manoeuvreCount: i32;

  @inline get hull(): Hull {
    return changetype<Hull>(changetype<usize>(this) + CLASS_HULL);
  }

  @inline weapon(index: i32): Weapon {
    return Flat.record<Weapon>(changetype<usize>(this) + CLASS_WEAPONS, index, MAX_WEAPONS);
  }

  @inline manoeuvre(index: i32): i32 {
    return Flat.get<u8>(changetype<usize>(this) + CLASS_MANOEUVRES, index, MANOEUVRE_CAPACITY);
  }

  addManoeuvre(action: i32): void {
    if (action < 64) this.firstManoeuvres |= (<u64>1) << action;
    else this.lastManoeuvres |= (<u64>1) << action;
    Flat.set<u8>(
      changetype<usize>(this) + CLASS_MANOEUVRES,
      this.manoeuvreCount++,
      MANOEUVRE_CAPACITY,
      <u8>action,
    );
  }
}

@unmanaged
export class Placement {
  side: i32;
  group: i32;
  shipClass: i32;
  x: i32;
  y: i32;
  heading: i32;
}

/** What a side starts with. The record is followed by the ships of each group (FLT-13). */
@unmanaged
@final
export class Force {
  ships: u64;
  groupCount: i32;
  orders: i32;
  structure: i32;
  firstShip: i32;

  @inline group(index: i32): u64 {
    return Flat.get<u64>(changetype<usize>(this) + offsetof<Force>(), index, MAX_GROUPS);
  }

  enlist(slot: i32, group: i32, structure: i32): void {
    const ship = (<u64>1) << slot;
    if (this.ships === 0) this.firstShip = slot;
    this.ships |= ship;
    this.groupCount = max(this.groupCount, group + 1);
    this.structure += structure;
    Flat.set<u64>(changetype<usize>(this) + offsetof<Force>(), group, MAX_GROUPS, this.group(group) | ship);
  }
}

// The setup block:  parameters | forces | placements | classes
const MANOEUVRE_CAPACITY = 80;
const CLASS_HULL = <i32>offsetof<ShipClass>();
const CLASS_WEAPONS = CLASS_HULL + <i32>offsetof<Hull>();
const CLASS_MANOEUVRES = CLASS_WEAPONS + MAX_WEAPONS * ((<i32>offsetof<Weapon>() + 7) & ~7);
const CLASS_BYTES = CLASS_MANOEUVRES + MANOEUVRE_CAPACITY;
const FORCE_BYTES = <i32>offsetof<Force>() + MAX_GROUPS * sizeof<u64>();
const FORCES = (<i32>offsetof<Parameters>() + 7) & ~7;
const PLACEMENTS = FORCES + SIDES * FORCE_BYTES;
const CLASSES = PLACEMENTS + MAX_SHIPS * ((<i32>offsetof<Placement>() + 7) & ~7);
export const SETUP_BYTES = CLASSES + MAX_CLASSES * CLASS_BYTES;
export const SETUP = memory.data(SETUP_BYTES, 16);

export class Setup {
  @inline static get parameters(): Parameters {
    return changetype<Parameters>(SETUP);
  }

  @inline static force(side: i32): Force {
    assert(<u32>side < <u32>SIDES);
    return changetype<Force>(SETUP + FORCES + side * FORCE_BYTES);
  }

  @inline static get shipCount(): i32 {
    return <i32>popcnt(Setup.force(0).ships | Setup.force(1).ships);
  }

  @inline static placement(slot: i32): Placement {
    return Flat.record<Placement>(SETUP + PLACEMENTS, slot, MAX_SHIPS);
  }

  @inline static shipClass(index: i32): ShipClass {
    assert(<u32>index < <u32>MAX_CLASSES);
    return changetype<ShipClass>(SETUP + CLASSES + index * CLASS_BYTES);
  }

  @inline static classOf(slot: i32): ShipClass {
    return Setup.shipClass(Setup.placement(slot).shipClass);
  }
}
