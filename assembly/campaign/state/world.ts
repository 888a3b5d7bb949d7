import { Flat } from "../../core/flat";
import { SIDES } from "../../core/rules";
import { COMMANDER_BYTES, Commander, Desk, deskBytes, Subjects } from "./commander";
import { DISPATCH_BYTES, Dispatch } from "./dispatch";
import { FORMATION_BYTES, Formation } from "./formation";
import { RoadState, TownState } from "./holdings";
import {
  LAYOUT_OFFSET,
  MAX_FORMATIONS,
  MAX_ROADS,
  MAX_SEATS,
  MAX_THEATRES,
  MAX_TOWNS,
  plan,
  SETUP,
  Weather,
} from "./setup";
import { Tray, trayBytes } from "./tray";

/** Each sender has couriers of its own, so that nobody's traffic can crowd out another's. */
export const FORMATION_COURIERS = 4;
export const SEAT_COURIERS = 32;
/** The towns share a few for their news to each seat. */
export const TOWN_COURIERS = 8;

export enum Ending {
  TIME_LIMIT,
  ARMY_DESTROYED,
}

/** One side's traffic in one direction of a road: the last column to enter it, and its odometer then. */
@unmanaged
export class Lane {
  formation: i32;
  mark: i32;
}

@unmanaged
export class Tally {
  majorVictories: i32;
  /** Points won for good, as against those of the towns now held. */
  points: i32;
  /** Men of its garrisons who were made prisoner. */
  garrisonsLost: i32;
  /** A side that starts with no depot lives off the country. */
  needsSupply: bool;
  /** Something has happened that may change where its convoys can go. */
  haveLinesChanged: bool;
}

/** Its members are a list through `Combat.nextInBattle`. */
@unmanaged
export class Battle {
  index: i32;
  first: i32;
  members: i32;
  x: i32;
  y: i32;
  near: i32;
  /** The attacker's direction, in thousandths. */
  axisX: i32;
  axisY: i32;
  attacker: i32;
  began: i32;
  roundBegan: i32;
  roundMinutes: i32;
  sectors: i32;
  quietRounds: i32;
  /** By side: men brought to the field, and men lost. */
  firstMen: i32;
  secondMen: i32;
  firstLosses: i32;
  secondLosses: i32;
  /** The prisoners that each side has taken. */
  firstPrisoners: i32;
  secondPrisoners: i32;
  /** CAM-C15: each side's luck for the day. */
  firstForm: f64;
  secondForm: f64;
  /** Set when it ends: the side that holds the field, or NONE. */
  victor: i32;
  isRaging: bool;
  hasComeToBlows: bool;

  menBrought(side: i32): i32 {
    return side === 0 ? this.firstMen : this.secondMen;
  }

  menLeft(side: i32): i32 {
    return this.menBrought(side) - (side === 0 ? this.firstLosses : this.secondLosses);
  }

  addPrisoners(captor: i32, men: i32): void {
    if (captor === 0) this.firstPrisoners += men;
    else this.secondPrisoners += men;
  }
}

/** The address of each table of a position, from its start. */
@unmanaged
class Layout {
  formations: i32;
  commanders: i32;
  towns: i32;
  roads: i32;
  lanes: i32;
  battles: i32;
  weather: i32;
  tallies: i32;
  riding: i32;
  dispatches: i32;
  desks: i32;
  deskBytes: i32;
  trays: i32;
  trayBytes: i32;
  bytes: i32;
}

export const layout = changetype<Layout>(SETUP + LAYOUT_OFFSET);

function reserve(bytes: i32): i32 {
  const offset = layout.bytes;
  layout.bytes += (bytes + 7) & ~7;
  return offset;
}

/** Lays a position out for these counts, and gives its size. A new table is one more line here. */
export function layOut(formations: i32, seats: i32, towns: i32, roads: i32): i32 {
  layout.bytes = Flat.stride<World>();
  layout.formations = reserve(formations * FORMATION_BYTES);
  layout.commanders = reserve(seats * COMMANDER_BYTES);
  layout.towns = reserve(towns * Flat.stride<TownState>());
  layout.roads = reserve(roads * Flat.stride<RoadState>());
  layout.lanes = reserve(roads * 2 * SIDES * Flat.stride<Lane>());
  layout.battles = reserve((formations >> 1) * Flat.stride<Battle>());
  layout.weather = reserve(MAX_THEATRES * 4);
  layout.tallies = reserve(SIDES * Flat.stride<Tally>());
  layout.riding = reserve((formations + 2 * seats) * 4);
  layout.dispatches = reserve(
    (formations * FORMATION_COURIERS + seats * (SEAT_COURIERS + TOWN_COURIERS)) * DISPATCH_BYTES,
  );
  layout.deskBytes = deskBytes(formations, formations + seats + towns + roads);
  layout.desks = reserve(seats * layout.deskBytes);
  layout.trayBytes = trayBytes(formations + seats + towns + roads);
  layout.trays = reserve(seats * layout.trayBytes);
  return layout.bytes;
}

export function greatestPosition(): i32 {
  return layOut(MAX_FORMATIONS, MAX_SEATS, MAX_TOWNS, MAX_ROADS);
}

/** A position: this record, then the tables of Layout. */
@unmanaged
export class World {
  /** The source of errors that last, drawn when it is first needed. */
  luck: u64;
  now: i32;
  toAct: u32;
  winner: i32;
  ending: Ending;
  battlesRaging: i32;
  /** In a world that a bot has made up, a bit for each seat whose desk is yet to be filled. */
  unbriefed: u32;
  /** When the clock stops for the umpire, or NONE. */
  umpireAt: i32;
  /** False in a block that holds only what a seat or a spectator knows. */
  isWhole: bool;

  @inline at(offset: i32): usize {
    return changetype<usize>(this) + offset;
  }

  @inline formation(index: i32): Formation {
    assert(<u32>index < <u32>plan.formations);
    return changetype<Formation>(this.at(layout.formations) + index * FORMATION_BYTES);
  }

  @inline commander(seat: i32): Commander {
    assert(<u32>seat < <u32>plan.seats);
    return changetype<Commander>(this.at(layout.commanders) + seat * COMMANDER_BYTES);
  }

  @inline desk(seat: i32): Desk {
    assert(<u32>seat < <u32>plan.seats);
    return changetype<Desk>(this.at(layout.desks) + seat * layout.deskBytes);
  }

  @inline tray(seat: i32): Tray {
    assert(<u32>seat < <u32>plan.seats);
    return changetype<Tray>(this.at(layout.trays) + seat * layout.trayBytes);
  }

  @inline town(index: i32): TownState {
    return Flat.record<TownState>(this.at(layout.towns), index, plan.towns);
  }

  @inline road(index: i32): RoadState {
    return Flat.record<RoadState>(this.at(layout.roads), index, plan.roads);
  }

  @inline lane(road: i32, side: i32, isOutward: bool): Lane {
    return Flat.record<Lane>(this.at(layout.lanes), 4 * road + 2 * side + i32(isOutward), 4 * plan.roads);
  }

  @inline battle(index: i32): Battle {
    return Flat.record<Battle>(this.at(layout.battles), index, plan.formations >> 1);
  }

  @inline tally(side: i32): Tally {
    return Flat.record<Tally>(this.at(layout.tallies), side, SIDES);
  }

  @inline weather(theatre: i32): Weather {
    return Flat.get<i32>(this.at(layout.weather), theatre, MAX_THEATRES);
  }

  @inline setWeather(theatre: i32, weather: Weather): void {
    Flat.set<i32>(this.at(layout.weather), theatre, MAX_THEATRES, weather);
  }

  /** Couriers belong to a formation, a seat, or the towns that write to one seat, numbered in that order. */
  @inline get stables(): i32 {
    return plan.formations + 2 * plan.seats;
  }

  /** A bit for each of an owner's couriers that is out. */
  @inline riding(owner: i32): u32 {
    return Flat.get<u32>(this.at(layout.riding), owner, this.stables);
  }

  @inline setRiding(owner: i32, slots: u32): void {
    Flat.set<u32>(this.at(layout.riding), owner, this.stables, slots);
  }

  @inline dispatch(owner: i32, slot: i32): Dispatch {
    const seat = Subjects.seat(owner);
    const first =
      seat < 0
        ? owner * FORMATION_COURIERS
        : plan.formations * FORMATION_COURIERS +
          min(seat, plan.seats) * SEAT_COURIERS +
          max(0, seat - plan.seats) * TOWN_COURIERS;
    return changetype<Dispatch>(this.at(layout.dispatches) + (first + slot) * DISPATCH_BYTES);
  }
}

/** The position that the rules are working on. Every entry to them binds it first, and none is re-entered. */
export let world: World = changetype<World>(0);

export function bind(state: World): World {
  world = state;
  return state;
}
