import { Flat } from "../../core/flat";
import { Parameters } from "../parameters";
import { Depot, Fortress } from "./holdings";
import { Artillery, Cavalry, MoraleGrade, Nation, Quality } from "./troops";

export const MAX_TOWNS = 2048;
export const MAX_ROADS = 4096;
const MAX_EXITS = 8;
const MAX_HEXES = 1 << 20;
export const MAX_THEATRES = 8;
/** With the slots kept for their detachments. */
export const MAX_FORMATIONS = 1536;
export const MAX_SEATS = 30;

export enum Terrain {
  PLAIN,
  FOREST,
  MARSH,
  BROKEN,
  MOUNTAIN,
  LAKE,
}

/** CAM-H9: in rising order of severity, which is the number itself. */
export enum Weather {
  FAIR,
  RAIN,
  STORM,
  SNOW,
}

/** CAM-G23: seats hold the upper three, and every formation's general the lowest. */
export enum Rank {
  DIVISION,
  CORPS,
  ARMY,
  COMMANDER_IN_CHIEF,
}

/** The scenario's counts and limits. */
@unmanaged
export class Plan {
  towns: i32;
  roads: i32;
  reaches: i32;
  theatres: i32;
  formations: i32;
  seats: i32;
  hexColumns: i32;
  hexRows: i32;
  /** Between the centres of two neighbouring hexes. */
  hexMetres: i32;
  start: i32;
  end: i32;
  majorBattlePoints: i32;
  pointsPerThousand: i32;
  fortressPoints: i32;
  majorDepotPoints: i32;
  secondaryDepotPoints: i32;
}

/** x runs east and y south. The roads that leave it follow the record. */
@unmanaged
export class Town {
  x: i32;
  y: i32;
  theatre: i32;
  owner: i32;
  /** The side to which the country round it is hostile. */
  hostileTo: i32;
  points: i32;
  fortress: Fortress;
  depot: Depot;
  exitCount: i32;
  isVillage: bool;

  @inline exit(index: i32): i32 {
    return Flat.get<i32>(changetype<usize>(this) + Flat.stride<Town>(), index, MAX_EXITS);
  }

  addExit(road: i32): void {
    Flat.set<i32>(changetype<usize>(this) + Flat.stride<Town>(), this.exitCount++, MAX_EXITS, road);
  }
}

/** CAM-H2. It is drawn straight, but its length allows for bends. */
@unmanaged
export class Road {
  from: i32;
  to: i32;
  length: i32;
  /** Metres from `from` to its bridge, or NONE. */
  bridgeAt: i32;
  isMajor: bool;
  isBridgeBroken: bool;

  @inline beyond(town: i32): i32 {
    return this.from + this.to - town;
  }
}

/** A straight stretch of river. */
@unmanaged
export class Reach {
  x1: i32;
  y1: i32;
  x2: i32;
  y2: i32;
}

/** Its first day's weather, and the percentage chance of each bad kind. */
@unmanaged
export class Theatre {
  weather: Weather;
  rain: i32;
  storm: i32;
  snow: i32;
}

/** A formation as the order of battle gives it. */
@unmanaged
export class Muster {
  side: i32;
  commander: i32;
  town: i32;
  nation: Nation;
  infantry: i32;
  cavalry: i32;
  cavalryClass: Cavalry;
  quality: Quality;
  grade: MoraleGrade;
  moralePercent: i32;
  fatigue: i32;
  artillery: Artillery;
  /** For a slot kept for a detachment, the formation that raises it; else NONE. */
  parent: i32;
  /** The slots kept for its own detachments. */
  firstSlot: i32;
  slots: i32;
  hasPark: bool;
  isAdvanceGuard: bool;
  isDetachment: bool;
  isDeployed: bool;
  hasEngineers: bool;
}

/** A seat as the order of battle gives it. */
@unmanaged
export class Seat {
  side: i32;
  rank: Rank;
  /** The formation that the headquarters starts with, or NONE, and its town. */
  escort: i32;
  town: i32;
  capacity: i32;
  /** CAM-G12: percentages added to the power of units near the headquarters. */
  attackBonus: i32;
  defenceBonus: i32;
  /** CAM-E10, in men. */
  siegecraft: i32;
}

/** The address of each table of the setup, from its start. */
@unmanaged
class Sections {
  towns: i32;
  roads: i32;
  reaches: i32;
  theatres: i32;
  musters: i32;
  seats: i32;
  hexes: i32;
  distances: i32;
  neighbours: i32;
  bytes: i32;
}

const TOWN_BYTES = Flat.stride<Town>() + 4 * MAX_EXITS;
/** Room for all but the three large tables. */
const RECORD_ROOM = 1 << 20;
/** The first bytes are kept for the records of fixed size, and the position's layout. */
export const LAYOUT_OFFSET = 3072;
const HEADER_BYTES = 4096;

export const SETUP = memory.data(RECORD_ROOM + MAX_HEXES + 6 * MAX_TOWNS * MAX_TOWNS, 16);
export const rulings = changetype<Parameters>(SETUP);
export const plan = changetype<Plan>(SETUP + Flat.stride<Parameters>());
export const sections = changetype<Sections>(changetype<usize>(plan) + Flat.stride<Plan>());

function reserve(bytes: i32): i32 {
  const offset = sections.bytes;
  sections.bytes += (bytes + 7) & ~7;
  return offset;
}

export class Setup {
  static begin(parameters: Parameters, counts: Plan): void {
    memory.fill(SETUP, 0, HEADER_BYTES);
    Flat.copy(rulings, parameters);
    Flat.copy(plan, counts);
    sections.bytes = HEADER_BYTES;
    sections.towns = reserve(plan.towns * TOWN_BYTES);
    sections.roads = reserve(plan.roads * Flat.stride<Road>());
    sections.reaches = reserve(plan.reaches * Flat.stride<Reach>());
    sections.theatres = reserve(plan.theatres * Flat.stride<Theatre>());
    sections.musters = reserve(plan.formations * Flat.stride<Muster>());
    sections.seats = reserve(plan.seats * Flat.stride<Seat>());
    assert(sections.bytes <= RECORD_ROOM);
    sections.hexes = reserve(plan.hexColumns * plan.hexRows);
    sections.distances = reserve(4 * plan.towns * plan.towns);
    sections.neighbours = reserve(2 * plan.towns * plan.towns);
    memory.fill(SETUP + HEADER_BYTES, 0, sections.bytes - HEADER_BYTES);
  }

  @inline static town(index: i32): Town {
    assert(<u32>index < <u32>plan.towns);
    return changetype<Town>(SETUP + sections.towns + index * TOWN_BYTES);
  }

  @inline static road(index: i32): Road {
    return Flat.record<Road>(SETUP + sections.roads, index, plan.roads);
  }

  @inline static reach(index: i32): Reach {
    return Flat.record<Reach>(SETUP + sections.reaches, index, plan.reaches);
  }

  @inline static theatre(index: i32): Theatre {
    return Flat.record<Theatre>(SETUP + sections.theatres, index, plan.theatres);
  }

  @inline static muster(index: i32): Muster {
    return Flat.record<Muster>(SETUP + sections.musters, index, plan.formations);
  }

  @inline static seat(seat: i32): Seat {
    return Flat.record<Seat>(SETUP + sections.seats, seat, plan.seats);
  }

  @inline static hex(column: i32, row: i32): i32 {
    return Flat.get<u8>(
      SETUP + sections.hexes,
      row * plan.hexColumns + column,
      plan.hexColumns * plan.hexRows,
    );
  }

  /** By the shortest road. */
  @inline static distance(from: i32, to: i32): i32 {
    return Flat.get<i32>(SETUP + sections.distances, to * plan.towns + from, plan.towns * plan.towns);
  }

  /** The towns in order of distance from one, which is itself of rank 0. Ties go to the first on the map. */
  @inline static neighbour(from: i32, rank: i32): i32 {
    return Flat.get<u16>(SETUP + sections.neighbours, from * plan.towns + rank, plan.towns * plan.towns);
  }

  @inline static setNeighbour(from: i32, rank: i32, town: i32): void {
    Flat.set<u16>(SETUP + sections.neighbours, from * plan.towns + rank, plan.towns * plan.towns, <u16>town);
  }

  @inline static setDistance(from: i32, to: i32, metres: i32): void {
    Flat.set<i32>(SETUP + sections.distances, to * plan.towns + from, plan.towns * plan.towns, metres);
  }
}
