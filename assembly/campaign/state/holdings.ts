// What can change in a town or on a road.
import { NONE } from "./measures";

/** CAM-E2 */
export enum Fortress {
  NONE,
  MINOR,
  MEDIUM,
  MAJOR,
  POWERFUL,
  IMPREGNABLE,
}

/** How closely the enemy holds a fortress, in rising order. */
export enum Investment {
  FREE,
  /** Enough men are there, and the blockade has yet to take effect. */
  SURROUNDED,
  BLOCKADED,
  BESIEGED,
  ASSAULTED,
}

export enum Depot {
  NONE,
  SECONDARY,
  MAJOR,
  /** A secondary one that is being destroyed, and works until it is. */
  CLOSING,
  BUILDING,
}

export enum Works {
  NONE,
  FIELD,
  IMPROVED,
}

/** CAM-D24, CAM-D32 */
export enum Bridge {
  INTACT,
  DAMAGED,
  DESTROYED,
}

@unmanaged
export class TownState {
  owner: i32;
  /** Without the level that `reinforcer` adds while it stays. */
  walls: Fortress;
  reinforcer: i32;
  /** The men really in the fortress, which does nothing without them. */
  garrison: i32;
  investment: Investment;
  /** When the fortress was surrounded, when its siege began, and when the assault will end. */
  surroundedAt: i32;
  besiegedAt: i32;
  assaultEndsAt: i32;
  /** Both in minutes of an unaided siege. */
  resistance: f32;
  progress: f32;
  depot: Depot;
  /** When a depot that is building or closing is done. */
  depotDueAt: i32;
  prisoners: i32;
  /** When the work of its people or prisoners is done, or NONE; and the road whose bridge they repair, if any. */
  labourDueAt: i32;
  labourRoad: i32;
  /** Its country has one fortified site and one bridge of boats; pontoonX is NONE without that. */
  works: Works;
  worksX: i32;
  worksY: i32;
  pontoonX: i32;
  pontoonY: i32;
  /** By side: the metres that convoys can still go on reaching it; negative if they cannot reach it. */
  firstRange: i32;
  secondRange: i32;
  /** By side, a bit for each Topic that it has yet to write about; and the road whose bridge that concerns. */
  firstNews: u32;
  secondNews: u32;
  newsRoad: i32;
  wasReinforced: bool;
  isRuined: bool;

  @inline get fortress(): Fortress {
    return this.walls + i32(this.reinforcer !== NONE);
  }

  @inline get isManned(): bool {
    return this.garrison > 0;
  }

  /** CAM-E1: whether its fortress keeps this side out of the town. */
  @inline excludes(side: i32): bool {
    return this.isManned && this.owner !== side;
  }

  /** CAM-E3: whether its fortress closes the roads to this side. */
  @inline bars(side: i32): bool {
    return this.excludes(side) && this.investment < Investment.BLOCKADED;
  }

  @inline range(side: i32): i32 {
    return side === 0 ? this.firstRange : this.secondRange;
  }

  @inline setRange(side: i32, metres: i32): void {
    if (side === 0) this.firstRange = metres;
    else this.secondRange = metres;
  }
}

@unmanaged
export class RoadState {
  bridge: Bridge;
  /** Only then is the sight of it whole worth reporting. */
  wasBroken: bool;

  @inline get isBridgeBroken(): bool {
    return this.bridge !== Bridge.INTACT;
  }
}

const GARRISON_VALUES: StaticArray<i32> = [0, 1000, 3000, 8000, 12000, 20000];

/** CAM-E2 */
export function garrisonValue(level: Fortress): i32 {
  return GARRISON_VALUES[level];
}

/** CAM-E17, CAM-E19 */
export function usualGarrison(level: Fortress): i32 {
  return garrisonValue(level) / 10;
}

export function isStocked(depot: Depot): bool {
  return depot !== Depot.NONE && depot !== Depot.BUILDING;
}
