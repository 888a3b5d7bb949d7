import { Flat } from "../../core/flat";
import { NONE } from "./measures";

export const MAX_VIA = 16;

/** All that a seat can do. order-traits.ts says what each kind is. */
export enum OrderKind {
  REST,
  STAND,
  MARCH,
  PURSUE,
  WITHDRAW,
  DISPERSE,
  SPECIAL_MISSION,
  BLOCKADE,
  BESIEGE,
  ASSAULT,
  SHELTER,
  SORTIE,
  GARRISON,
  REJOIN,
  DAMAGE_BRIDGE,
  REPAIR_BRIDGE,
  RAZE,
  FORTIFY,
  DESTROY_BRIDGE,
  BUILD_BRIDGE,
  IMPROVE_WORKS,
  REINFORCE_FORTRESS,
  DISMANTLE_FORTRESS,
  SCOUT,
  HARASS,
  SCREEN,
  RECALL,
  ESCORT_PRISONERS,
  DETACH,
  TACTIC,
  TRANSFER,
  REQUEST_REPORTS,
  WAIT,
  LETTER,
  MOVE_HEADQUARTERS,
  RIDE,
  LEAD,
  RETURN,
  BUILD_DEPOT,
  DESTROY_DEPOT,
  LABOUR,
}

/** What a formation does on meeting the enemy. */
export enum OnContact {
  JUDGE,
  ATTACK,
  HOLD,
  WITHDRAW,
}

/** CAM-C9, and leaving the choice to the unit's own general. */
export enum Tactic {
  INITIATIVE,
  MOVE,
  DEFEND,
  ATTACK,
  DISENGAGE,
}

/** CAM-C12: light, determined, desperate. CAM-C13: timid, strong, all-out. */
export enum Intensity {
  LOW,
  NORMAL,
  UTMOST,
}

/** CAM-G20: the news that ends a wait. */
export enum WakeFor {
  ANY,
  URGENT,
  NOTHING,
}

/** CAM-B23: the longest normal day's march, and the longest prolonged one. */
export const NORMAL_MARCH_HOURS = 8;
export const PROLONGED_MARCH_HOURS = 12;

/** One record serves every kind; a field that the kind does not use keeps the value that `reset` gives it. */
@unmanaged
export class Order {
  kind: OrderKind;
  town: i32;
  /** A point in the fields; x is NONE without one. */
  x: i32;
  y: i32;
  /** A formation, of either side. */
  target: i32;
  commander: i32;
  hoursPerDay: i32;
  onContact: OnContact;
  tactic: Tactic;
  intensity: Intensity;
  /** One combat unit, or NONE for all. */
  unit: i32;
  /** When a march starts, or a wait or a pursuit ends. */
  time: i32;
  minutes: i32;
  wakeFor: WakeFor;
  couriers: i32;
  courierVia: i32;
  /** The road whose bridge is meant. */
  road: i32;
  /** The men for a detachment or a party. */
  infantry: i32;
  riders: i32;
  /** CAM-D17: riders who escort the mission, and riders who escort the courier. */
  escort: i32;
  courierEscort: i32;
  /** The host's handle of a letter's text. */
  text: i32;
  viaCount: i32;
  // The kernel fills in these four.
  issuedAt: i32;
  issuer: i32;
  /** The formation next ahead in the column, and the speed of the column's slowest. */
  follows: i32;
  pace: i32;
  // Flags come last: the host's copy would bring stray bytes in any padding between fields.
  byNight: bool;
  crossCountry: bool;
  isBinding: bool;
  isInForce: bool;
  offersHonours: bool;
  leavesNoGarrison: bool;

  @inline via(index: i32): i32 {
    return Flat.get<i16>(changetype<usize>(this) + Flat.stride<Order>(), index, MAX_VIA);
  }

  addVia(town: i32): void {
    Flat.set<i16>(changetype<usize>(this) + Flat.stride<Order>(), this.viaCount++, MAX_VIA, <i16>town);
  }

  reset(kind: OrderKind): Order {
    for (let offset = 0; offset < ORDER_BYTES; offset += 8) store<u64>(changetype<usize>(this) + offset, 0);
    this.kind = kind;
    this.town = this.x = this.target = this.commander = this.unit = this.time = NONE;
    this.road = this.courierVia = this.text = this.issuer = this.follows = NONE;
    this.hoursPerDay = NORMAL_MARCH_HOURS;
    this.intensity = Intensity.NORMAL;
    this.couriers = 1;
    return this;
  }

  copy(other: Order): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), ORDER_BYTES);
  }
}

export const ORDER_BYTES = Flat.stride<Order>() + 2 * MAX_VIA;
