/** The sides of a flat-topped hex, clockwise. */
export enum HexDirection {
  N,
  NE,
  SE,
  S,
  SW,
  NW,
}

export const HEX_SIDES = 6;

const STEP_Q = memory.data<i8>([0, 1, 1, 0, -1, -1]);
const STEP_R = memory.data<i8>([-1, -1, 0, 1, 1, 0]);

/** Integer geometry in axial coordinates, where N is (0, -1) and SE is (1, 0). */
export class Hex {
  @inline static stepQ(direction: i32): i32 {
    assert(<u32>direction < <u32>HEX_SIDES);
    return load<i8>(STEP_Q + direction);
  }

  @inline static stepR(direction: i32): i32 {
    assert(<u32>direction < <u32>HEX_SIDES);
    return load<i8>(STEP_R + direction);
  }

  /** `sides` is clockwise, from -6 up. */
  @inline static turned(direction: i32, sides: i32): i32 {
    return <u32>(direction + sides + HEX_SIDES) % <u32>HEX_SIDES;
  }

  @inline static distance(dq: i32, dr: i32): i32 {
    return (abs(dq) + abs(dr) + abs(dq + dr)) >> 1;
  }

  /** `distance` for eight offsets, as i16. */
  @inline static distances(dq: v128, dr: v128): v128 {
    return i16x8.max_s(i16x8.max_s(i16x8.abs(dq), i16x8.abs(dr)), i16x8.abs(i16x8.add(dq, dr)));
  }

  /** How far an offset lies ahead of `facing`, in half hexes. */
  @inline static ahead(facing: i32, dq: i32, dr: i32): i32 {
    return Hex.stepQ(facing) * (2 * dq + dr) + Hex.stepR(facing) * (dq + 2 * dr);
  }

  /** `ahead` for eight offsets and the steps of their facings, as i16. */
  @inline static aheadOf(stepQ: v128, stepR: v128, dq: v128, dr: v128): v128 {
    const sum = i16x8.add(dq, dr);
    return i16x8.add(i16x8.mul(stepQ, i16x8.add(sum, dq)), i16x8.mul(stepR, i16x8.add(sum, dr)));
  }

  /** Eight offsets, as i16, each turned so that its step would point north: their q, and then their r. */
  @inline static northwardQ(stepQ: v128, stepR: v128, dq: v128, dr: v128): v128 {
    return i16x8.sub(i16x8.mul(stepQ, dr), i16x8.mul(stepR, dq));
  }

  @inline static northwardR(stepQ: v128, stepR: v128, dq: v128, dr: v128): v128 {
    return i16x8.neg(i16x8.add(i16x8.mul(stepQ, dq), i16x8.mul(i16x8.add(stepQ, stepR), dr)));
  }

  /** How far an offset lies to the right of `facing`, in columns of hexes. */
  @inline static across(facing: i32, dq: i32, dr: i32): i32 {
    return Hex.stepQ(facing) * dr - Hex.stepR(facing) * dq;
  }
}
