import { Flat } from "../core/flat";
import { HEX_SIDES, Hex } from "../core/hex";
import { AircraftType, FiringArc, Setup, SIDE_CAPACITY } from "./setup";
import { Column, Sky, Slots } from "./sky";

/** The 15 columns of hexes within this range fit one SIMD lookup. */
export const MAX_RANGE = 7;
const LANES = 16;

/** MBA-30: ahead and within range, at any altitude. MBA-31: the shape of "ahead", edges included. */
export function isInArc(type: AircraftType, facing: i32, dq: i32, dr: i32): bool {
  const hexes = Hex.distance(dq, dr);
  if (hexes === 0 || hexes > type.range) return false;
  const ahead = Hex.ahead(facing, dq, dr);
  const across = abs(Hex.across(facing, dq, dr));
  if (type.arc === FiringArc.LINE) return across === 0 && ahead > 0;
  return ahead >= (type.arc === FiringArc.CONE_60 ? 3 : 1) * across;
}

/*
 * An arc is convex, so each of its columns is one run of hexes:
 *   the run's lowest dr, for dq = -7 to 8 | the run's length, likewise
 */
export class Arcs {
  static tabulate(type: AircraftType): void {
    for (let facing = 0; facing < HEX_SIDES; facing++) {
      const table = Setup.arcAddress(type, facing);
      for (let dq = -MAX_RANGE; dq <= MAX_RANGE; dq++) {
        let length = 0;
        for (let dr = MAX_RANGE; dr >= -MAX_RANGE; dr--) {
          if (!isInArc(type, facing, dq, dr)) continue;
          Flat.set<i8>(table, dq + MAX_RANGE, LANES, <i8>dr);
          Flat.set<i8>(table + LANES, dq + MAX_RANGE, LANES, <i8>++length);
        }
      }
    }
  }

  /** The flying enemies that the aircraft in `slot` would have in its arc from this hex and facing. */
  @inline static targets(sky: Sky, slot: i32, q: i32, r: i32, facing: i32): u64 {
    const enemy = 1 - Slots.sideOf(slot);
    const enemies = sky.flying & Slots.ofSide(enemy);
    const table = Setup.arcAddress(Setup.typeOf(slot), facing);
    const first = enemy * SIDE_CAPACITY;
    let inArc = Arcs.lanesInArc(sky, first, table, q, r);
    if (enemies >> (first + LANES) !== 0) inArc |= Arcs.lanesInArc(sky, first + LANES, table, q, r);
    return inArc & enemies;
  }

  @inline private static lanesInArc(sky: Sky, first: i32, table: usize, q: i32, r: i32): u64 {
    const column = i8x16.sub(sky.lanes(Column.Q, first), i8x16.splat(<i8>(q - MAX_RANGE)));
    const dr = i8x16.sub(sky.lanes(Column.R, first), i8x16.splat(<i8>r));
    return (<u64>i8x16.bitmask(Arcs.holds(table, column, dr))) << first;
  }

  /** `isInArc` for 16 offsets, as i8. `column` is dq + MAX_RANGE. */
  @inline static holds(table: usize, column: v128, dr: v128): v128 {
    // A column outside the table looks up a run of length 0.
    const alongRun = i8x16.sub(dr, i8x16.swizzle(v128.load(table), column));
    return i8x16.lt_u(alongRun, i8x16.swizzle(v128.load(table, LANES), column));
  }
}
