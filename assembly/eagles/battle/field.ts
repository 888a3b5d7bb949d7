import { Flat } from "../../core/flat";
import { Hex } from "../../core/hex";
import { LANES, Lanes } from "../../core/lanes";
import { Margin } from "../book/victory";
import { MAX_OBJECTIVES, NOBODY, Setup, SLOTS } from "./setup";

/** From FLED on, a unit is off the table. */
export enum Status {
  STEADY,
  DISORDERED,
  ROUTED,
  FLED,
  DESTROYED,
  SPIKED,
}

/** Sets of pieces, a bit for each slot. */
export class Pieces {
  @inline static of(slot: i32): u64 {
    return (<u64>1) << slot;
  }

  @inline static ofSide(side: i32): u64 {
    return (<u64>0x5555555555555555) << side;
  }

  @inline static includes(pieces: u64, slot: i32): bool {
    return (pieces & Pieces.of(slot)) !== 0;
  }
}

/** What changes in a unit or a general, but for its hex. 16 bytes. */
@unmanaged
@final
export class Piece {
  facing: i8;
  formation: i8;
  /** The formation that it is taking up, and the rounds that this still needs. */
  nextFormation: i8;
  roundsToForm: i8;
  status: i8;
  figures: i8;
  remainder: i8;
  meleesWon: i8;
  lossesThisRound: i32;
  /** A unit's general, or a general's unit; else NOBODY. */
  partner: i8;
  flagLost: bool;
  charisma: i8;
  fate: i8;
}

/*
 * The position:
 *   the fields below | holders[8] | q[64] | r[64] | a Piece for each slot in use
 * Hexes lie in columns of i8 so that SIMD measures the distance to 16 units at once.
 */
@unmanaged
@final
export class Field {
  /** The units on the table. Generals ride with them and take up no hex. */
  standing: u64;
  /** Those that have yet to be given an order this round. */
  awaiting: u64;
  fired: u64;
  fought: u64;
  round: i32;
  side: i32;
  winner: i32;
  margin: Margin;
  ordersGiven: i32;

  @inline piece(slot: i32): Piece {
    return Flat.record<Piece>(changetype<usize>(this) + PIECES, slot, Setup.roster.slots);
  }

  @inline q(slot: i32): i32 {
    return Flat.get<i8>(changetype<usize>(this) + Q, slot, SLOTS);
  }

  @inline r(slot: i32): i32 {
    return Flat.get<i8>(changetype<usize>(this) + R, slot, SLOTS);
  }

  @inline place(slot: i32, q: i32, r: i32): void {
    Flat.set<i8>(changetype<usize>(this) + Q, slot, SLOTS, <i8>q);
    Flat.set<i8>(changetype<usize>(this) + R, slot, SLOTS, <i8>r);
  }

  /** The side that holds an objective, or NOBODY. */
  @inline holder(objective: i32): i32 {
    return Flat.get<i8>(changetype<usize>(this) + HOLDERS, objective, MAX_OBJECTIVES);
  }

  @inline setHolder(objective: i32, side: i32): void {
    Flat.set<i8>(changetype<usize>(this) + HOLDERS, objective, MAX_OBJECTIVES, <i8>side);
  }

  /** The piece that numbered actions give an order to. */
  @inline get next(): i32 {
    return <i32>ctz(this.awaiting & Pieces.ofSide(this.side));
  }

  @inline friendsOf(slot: i32): u64 {
    return this.standing & Pieces.ofSide(slot & 1);
  }

  @inline enemiesOf(slot: i32): u64 {
    return this.standing & ~Pieces.ofSide(slot & 1);
  }

  @inline distance(slot: i32, other: i32): i32 {
    return Hex.distance(this.q(other) - this.q(slot), this.r(other) - this.r(slot));
  }

  /** The units at most `reach` hexes from a hex. */
  @inline within(q: i32, r: i32, reach: i32): u64 {
    let found: u64 = 0;
    for (let first = 0; first < Setup.roster.slots; first += LANES) {
      const isNear = i8x16.le_u(this.distances(first, q, r), i8x16.splat(<i8>reach));
      found |= (<u64>i8x16.bitmask(isNear)) << first;
    }
    return found & this.standing;
  }

  /** From a hex to the 16 slots from `first`, as u8. */
  @inline private distances(first: i32, q: i32, r: i32): v128 {
    const dq = i8x16.sub(v128.load(changetype<usize>(this) + Q + first), i8x16.splat(<i8>q));
    const dr = i8x16.sub(v128.load(changetype<usize>(this) + R + first), i8x16.splat(<i8>r));
    return i8x16.max_u(i8x16.max_u(i8x16.abs(dq), i8x16.abs(dr)), i8x16.abs(i8x16.add(dq, dr)));
  }

  @inline isOccupied(q: i32, r: i32): bool {
    return this.within(q, r, 0) !== 0;
  }

  /** The first of the nearest among `units`; NOBODY if there is none. */
  @inline nearest(q: i32, r: i32, units: u64): i32 {
    let best = i32.MAX_VALUE;
    for (let first = 0; first < Setup.roster.slots; first += LANES) {
      const isLeftOut = i8x16.eq(Lanes.ofBits(<u32>(units >> first)), i8x16.splat(0));
      const distances = v128.or(this.distances(first, q, r), isLeftOut);
      let least = i8x16.min_u(distances, i64x2.shuffle(distances, distances, 1, 0));
      least = i8x16.min_u(least, i64x2.shr_u(least, 32));
      least = i8x16.min_u(least, i64x2.shr_u(least, 16));
      const distance = i8x16.extract_lane_u(i8x16.min_u(least, i64x2.shr_u(least, 8)), 0);
      const lane = ctz(i8x16.bitmask(i8x16.eq(distances, i8x16.splat(<i8>distance))));
      best = min(best, <i32>distance * SLOTS + first + lane);
    }
    return units === 0 ? NOBODY : best & (SLOTS - 1);
  }
}

const HOLDERS = <i32>offsetof<Field>();
const Q = (HOLDERS + MAX_OBJECTIVES + 15) & ~15;
const R = Q + SLOTS;
const PIECES = R + SLOTS;

export function fieldBytes(slots: i32): i32 {
  return PIECES + slots * Flat.stride<Piece>();
}
