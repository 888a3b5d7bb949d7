// The layout is named in src/rulesets/dogfight/observation.ts; change both, and its version, together.
import { HEX_SIDES, Hex, HexDirection } from "../core/hex";
import { ObjectiveKind, Setup, SIDE_CAPACITY } from "./setup";
import { Aircraft, Sky, Slots } from "./sky";

const HEADER_VALUES = 14;
const AIRCRAFT_VALUES = 9;
/** Lengths, speeds and altitudes are divided by these, to lie near 1. */
export const PER_HEX: f32 = 1.0 / 8;
export const PER_LEVEL: f32 = 1.0 / 6;
export const COLUMN_WIDTH: f32 = 0.8660254;
export const PER_HALF_HEX: f32 = PER_HEX / 2;
/** The cosine and sine of a turn of -5 to 5 hex sides. */
// biome-ignore format: a pair for each turn
export const HEADINGS = memory.data<f32>([
        0.5, COLUMN_WIDTH, -0.5, COLUMN_WIDTH, -1, 0, -0.5, -COLUMN_WIDTH, 0.5, -COLUMN_WIDTH,
  1, 0, 0.5, COLUMN_WIDTH, -0.5, COLUMN_WIDTH, -1, 0, -0.5, -COLUMN_WIDTH, 0.5, -COLUMN_WIDTH,
]);
/** Flying, damaged and yet to move, and a spare lane, for each of the four states of a flying aircraft. */
const CONDITIONS = memory.data<f32>([1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 0]);

export function observationSize(): i32 {
  return HEADER_VALUES + AIRCRAFT_VALUES * <i32>popcnt(Setup.roster.aircraft);
}

class Values {
  @inline static put(values: usize, index: i32, value: f32): void {
    store<f32>(values + index * sizeof<f32>(), value);
  }

  @inline static putRoom(
    values: usize,
    self: Aircraft,
    facing: i32,
    direction: HexDirection,
    hexes: i32,
  ): void {
    assert(hexes === Setup.board.room(self.q, self.r, direction));
    const turn = direction - facing;
    Values.put(values, 3 + turn + ((turn >> 31) & HEX_SIDES), <f32>hexes * PER_HEX);
  }
}

/** An aircraft's place is four lanes: half hexes ahead, columns to the right, altitude and speed. */
class Place {
  /** What q, r, altitude and speed each add to the lanes, for an observer with this facing. */
  @inline static axes(facing: i32): v128 {
    const ahead = Place.pair(Hex.ahead(facing, 1, 0), Hex.ahead(facing, 0, 1));
    const across = Place.pair(Hex.across(facing, 1, 0), Hex.across(facing, 0, 1));
    return i32x4(ahead, across, Place.pair(1, 0), Place.pair(0, 1));
  }

  @inline static of(axes: v128, q: i32, r: i32, altitude: i32, speed: i32): v128 {
    const hex = i32x4.splat(Place.pair(q, r));
    const flight = i32x4.splat(Place.pair(altitude, speed));
    return i32x4.dot_i16x8_s(i64x2.shuffle(hex, flight, 0, 2), axes);
  }

  @inline static scaled(place: v128): v128 {
    return f32x4.mul(
      f32x4.convert_i32x4_s(place),
      f32x4(PER_HEX / 2, PER_HEX * COLUMN_WIDTH, PER_LEVEL, PER_LEVEL),
    );
  }

  @inline private static pair(low: i32, high: i32): i32 {
    return (low & 0xffff) | (high << 16);
  }
}

/** `HexBoard.room` in all six directions at once, which spares most of its work. */
export function putRoom(self: Aircraft, values: usize): void {
  const board = Setup.board;
  const q = self.q;
  const r = self.r;
  const west = q - board.lowestQ;
  const east = <i32>board.spanQ - west;
  const halfRowsNorth = q + 2 * r - board.lowestHalfRow;
  const halfRowsSouth = <i32>board.spanHalfRows - halfRowsNorth;
  const northEast = board.radius + r;
  const southWest = board.radius - r;
  const northWest = northEast + q;
  const southEast = southWest - q;
  const facing = self.facing;
  Values.putRoom(values, self, facing, HexDirection.N, min(halfRowsNorth >> 1, min(northEast, northWest)));
  Values.putRoom(values, self, facing, HexDirection.NE, min(halfRowsNorth, min(east, northEast)));
  Values.putRoom(values, self, facing, HexDirection.SE, min(halfRowsSouth, min(east, southEast)));
  Values.putRoom(values, self, facing, HexDirection.S, min(halfRowsSouth >> 1, min(southWest, southEast)));
  Values.putRoom(values, self, facing, HexDirection.SW, min(halfRowsSouth, min(west, southWest)));
  Values.putRoom(values, self, facing, HexDirection.NW, min(halfRowsNorth, min(west, northWest)));
}

function putHeader(sky: Sky, side: i32, slot: i32, values: usize): void {
  const self = sky.aircraft(slot);
  Values.put(values, 0, <f32>sky.round / <f32>Setup.parameters.turnLimit);
  Values.put(values, 1, f32(side === Setup.parameters.firstToMove));
  Values.put(values, 2, <f32>self.altitude * PER_LEVEL);
  putRoom(self, values);
  v128.store(values + 9 * sizeof<f32>(), i32x4.splat(0));
  Values.put(values, 13, 0);
  for (let index = 0; index < Setup.roster.objectiveCount; index++) {
    const zone = Setup.objective(index);
    if (zone.kind !== ObjectiveKind.REACH) continue;
    Values.put(values, 9, zone.side === side ? 1 : -1);
    Values.put(values, 10, f32(Slots.has(zone.aircraft & ~sky.arrivals(index), slot)));
    const offset = Place.of(Place.axes(self.facing), zone.q - self.q, zone.r - self.r, 0, 0);
    v128.store64_lane(values + 11 * sizeof<f32>(), Place.scaled(offset), 0);
    Values.put(values, 13, <f32>zone.radius * PER_HEX);
    return;
  }
}

/** Itself, then its friends, then its enemies. Which are lost is hard to predict, so no branch asks. */
function putAircraft(sky: Sky, side: i32, ownSlot: i32, first: usize): void {
  const self = sky.aircraft(ownSlot);
  const axes = Place.axes(self.facing);
  const origin = Place.of(axes, self.q, self.r, self.altitude, 0);
  const headings = HEADINGS + (HEX_SIDES - 1 - self.facing) * 8;
  const flying = sky.flying;
  const damaged = sky.damaged;
  const toMove = sky.toMove;
  // Rotated so that the observer's side comes first.
  const turned = side * SIDE_CAPACITY;
  let left = rotr<u64>(Setup.roster.aircraft & ~Slots.only(ownSlot), turned);
  for (let slot = ownSlot, values = first; ; values += AIRCRAFT_VALUES * sizeof<f32>()) {
    const aircraft = sky.aircraft(slot);
    const shown = i32x4.splat(-(<i32>((flying >> slot) & 1)));
    const condition = <i32>((damaged >> slot) & 1) + 2 * <i32>((toMove >> slot) & 1);
    const absolute = Place.of(axes, aircraft.q, aircraft.r, aircraft.altitude, aircraft.speed);
    const place = v128.and(Place.scaled(i32x4.sub(absolute, origin)), shown);
    // Each store writes over the spare lane of the one before.
    v128.store(values, v128.and(v128.load(CONDITIONS + condition * 16), shown));
    v128.store(values, place, 3 * sizeof<f32>());
    v128.store64_lane(
      values,
      v128.and(v128.load64_zero(headings + aircraft.facing * 8), shown),
      0,
      6 * sizeof<f32>(),
    );
    v128.store32_lane(values, place, 3, 8 * sizeof<f32>());
    if (left === 0) return;
    slot = Slots.first(left) ^ turned;
    left &= left - 1;
  }
}

/** The side's next aircraft to move, or else its first. */
export function viewpointOf(sky: Sky, side: i32): i32 {
  const own = Setup.roster.aircraft & Slots.ofSide(side);
  const waiting = own & sky.toMove;
  const flying = own & sky.flying;
  return Slots.first(waiting !== 0 ? waiting : flying !== 0 ? flying : own);
}

export function observeSky(sky: Sky, side: i32, values: usize): void {
  const slot = viewpointOf(sky, side);
  putHeader(sky, side, slot, values);
  putAircraft(sky, side, slot, values + HEADER_VALUES * sizeof<f32>());
}
