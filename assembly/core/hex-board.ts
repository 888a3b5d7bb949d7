import { Hex } from "./hex";

/** Far beyond any board, and twice it fits an i16. */
const UNBOUNDED = 1 << 13;

/**
 * A hexagonal or rectangular board, as bounds on q, r, q + r and q + 2r. The last counts half rows down a
 * rectangle, whose odd columns stand half a hex lower.
 */
@unmanaged
@final
export class HexBoard {
  lowestQ: i32;
  spanQ: u32;
  lowestHalfRow: i32;
  spanHalfRows: u32;
  radius: i32;

  shapeHexagon(radius: i32): void {
    this.lowestQ = -radius;
    this.spanQ = 2 * radius;
    this.lowestHalfRow = -UNBOUNDED;
    this.spanHalfRows = 2 * UNBOUNDED;
    this.radius = radius;
  }

  /** Centred on (0, 0); an even size has its extra column to the west and its extra row to the north. */
  shapeRectangle(width: i32, height: i32): void {
    this.lowestQ = -(width >> 1);
    this.spanQ = width - 1;
    this.lowestHalfRow = -2 * (height >> 1);
    this.spanHalfRows = 2 * height - 1;
    this.radius = UNBOUNDED;
  }

  @inline contains(q: i32, r: i32): bool {
    const radius = this.radius;
    // One branch in place of four: which bound fails is hard to predict.
    return <bool>(
      (i32(<u32>(q - this.lowestQ) <= this.spanQ) &
        i32(<u32>(q + 2 * r - this.lowestHalfRow) <= this.spanHalfRows) &
        i32(<u32>(r + radius) <= <u32>(2 * radius)) &
        i32(<u32>(q + r + radius) <= <u32>(2 * radius)))
    );
  }

  /** `contains` for eight hexes, as i16: a lane is all ones if its hex is off the board. */
  @inline excludes(q: v128, r: v128): v128 {
    const board = changetype<usize>(this);
    const radius = v128.load16_splat(board, offsetof<HexBoard>("radius"));
    const sum = i16x8.add(q, r);
    const column = i16x8.sub(q, v128.load16_splat(board, offsetof<HexBoard>("lowestQ")));
    const halfRow = i16x8.sub(
      i16x8.add(sum, r),
      v128.load16_splat(board, offsetof<HexBoard>("lowestHalfRow")),
    );
    const beyond = v128.or(
      v128.or(
        i16x8.sub_sat_u(column, v128.load16_splat(board, offsetof<HexBoard>("spanQ"))),
        i16x8.sub_sat_u(halfRow, v128.load16_splat(board, offsetof<HexBoard>("spanHalfRows"))),
      ),
      i16x8.sub_sat_u(i16x8.max_s(i16x8.abs(r), i16x8.abs(sum)), radius),
    );
    return i16x8.ne(beyond, i16x8.splat(0));
  }

  /** How many hexes lie between this one and the edge, in a straight line. */
  @inline room(q: i32, r: i32, direction: i32): i32 {
    const dq = Hex.stepQ(direction);
    const dr = Hex.stepR(direction);
    const radius = this.radius;
    const alongQ = HexBoard.steps(q - this.lowestQ, dq, this.spanQ);
    const alongRows = HexBoard.steps(q + 2 * r - this.lowestHalfRow, dq + 2 * dr, this.spanHalfRows);
    const alongR = HexBoard.steps(r + radius, dr, 2 * radius);
    return min(min(alongQ, alongRows), min(alongR, HexBoard.steps(q + r + radius, dq + dr, 2 * radius)));
  }

  /** The steps of -2 to 2 that stay within 0 to `span`. */
  @inline private static steps(from: i32, step: i32, span: i32): i32 {
    return select<i32>(UNBOUNDED, select<i32>(span - from, from, step > 0) >> (abs(step) >> 1), step === 0);
  }
}
