import { Flat } from "../../core/flat";
import { SIDES } from "../../core/rules";
import { Quality } from "../book/flags";
import { Rulings } from "../book/rulings";
import { HouseRules } from "./house-rules";

/** A piece's slot is 2 × its place in its side + the side, so a small battle uses only the first few. */
export const SIDE_CAPACITY = 32;
export const SLOTS = SIDES * SIDE_CAPACITY;
export const NOBODY = -1;
export const MAX_FIGURES = 48;
export const MAX_SPEED = 6;
export const MAX_OBJECTIVES = 8;
/** Coordinates run from -32 to 31, and the board leaves a rim of OFF_BOARD within that. */
export const GRID = 64;

export enum Arm {
  INFANTRY,
  CAVALRY,
  ARTILLERY,
  GENERAL,
}

/** The first three are the book's CloseOrder. */
export enum Formation {
  LINE,
  MARCH_COLUMN,
  DIVISION_COLUMN,
  SQUARE,
  SKIRMISHERS,
  FORAGERS,
  UNLIMBERED,
  LIMBERED,
}

export const FORMATIONS = 8;

export enum Terrain {
  OFF_BOARD,
  WATER,
  CLEAR,
  HILL,
  FORD,
  WOOD,
  VILLAGE,
}

/** A unit or a general, as the scenario gives it. */
@unmanaged
export class Profile {
  arm: Arm;
  quality: Quality;
  figures: i32;
  /** Of one figure. A general is one figure. */
  cost: i32;
  sections: i32;
  charisma: i32;
  /** The unit that a general starts with. */
  host: i32;
  q: i32;
  r: i32;
  facing: i32;
  formation: Formation;
}

@unmanaged
export class Army {
  budget: i32;
  /** The direction in which its routed units run. */
  rear: i32;
}

/** AIG-H12 */
@unmanaged
export class Objective {
  q: i32;
  r: i32;
  /** Budget points. */
  points: i32;
  /** The side that holds it at the start, or NOBODY. */
  heldBy: i32;
}

@unmanaged
export class Roster {
  units: u64;
  generals: u64;
  cavalry: u64;
  /** One more than the highest slot in use. */
  slots: i32;
  objectives: i32;
}

/*
 * The setup block:
 *   roster | rulings | house rules | armies | objectives[8] | terrain[64 × 64] |
 *   for each slot: profile, flank figures[49]
 */
const RULINGS = (<i32>offsetof<Roster>() + 7) & ~7;
const HOUSE = RULINGS + ((<i32>offsetof<Rulings>() + 7) & ~7);
const ARMIES = HOUSE + ((<i32>offsetof<HouseRules>() + 7) & ~7);
const OBJECTIVES = ARMIES + SIDES * ((<i32>offsetof<Army>() + 7) & ~7);
const TERRAIN = OBJECTIVES + MAX_OBJECTIVES * ((<i32>offsetof<Objective>() + 7) & ~7);
const PIECES = TERRAIN + GRID * GRID;
const PIECE_BYTES = (<i32>offsetof<Profile>() + MAX_FIGURES + 8) & ~7;
const CAPACITY = PIECES + SLOTS * PIECE_BYTES;

export const SETUP = memory.data(CAPACITY, 16);

export class Setup {
  @inline static get roster(): Roster {
    return changetype<Roster>(SETUP);
  }

  @inline static get rulings(): Rulings {
    return changetype<Rulings>(SETUP + RULINGS);
  }

  @inline static get house(): HouseRules {
    return changetype<HouseRules>(SETUP + HOUSE);
  }

  @inline static army(side: i32): Army {
    return Flat.record<Army>(SETUP + ARMIES, side, SIDES);
  }

  @inline static objective(index: i32): Objective {
    return Flat.record<Objective>(SETUP + OBJECTIVES, index, MAX_OBJECTIVES);
  }

  @inline static profile(slot: i32): Profile {
    assert(<u32>slot < <u32>SLOTS);
    return changetype<Profile>(SETUP + PIECES + slot * PIECE_BYTES);
  }

  @inline static terrain(q: i32, r: i32): Terrain {
    return Flat.get<u8>(SETUP + TERRAIN, (q + GRID / 2) * GRID + r + GRID / 2, GRID * GRID);
  }

  static setTerrain(q: i32, r: i32, terrain: Terrain): void {
    Flat.set<u8>(SETUP + TERRAIN, (q + GRID / 2) * GRID + r + GRID / 2, GRID * GRID, <u8>terrain);
  }

  /** How many of a unit's remaining figures belong to its flank companies. */
  @inline static flankFigures(slot: i32, figures: i32): i32 {
    return Flat.get<u8>(
      changetype<usize>(Setup.profile(slot)) + offsetof<Profile>(),
      figures,
      MAX_FIGURES + 1,
    );
  }

  static setFlankFigures(slot: i32, figures: i32, flank: i32): void {
    Flat.set<u8>(
      changetype<usize>(Setup.profile(slot)) + offsetof<Profile>(),
      figures,
      MAX_FIGURES + 1,
      <u8>flank,
    );
  }

  static get bytes(): i32 {
    return PIECES + Setup.roster.slots * PIECE_BYTES;
  }

  static clear(): void {
    memory.fill(SETUP, 0, CAPACITY);
  }
}
