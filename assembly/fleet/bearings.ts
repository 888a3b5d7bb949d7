// The arcs that hold four targets at once, from tables that `Gunnery.arcs` fills.
import { Plane, QUARTER_TURN } from "../core/plane";
import { TURNS } from "./actions";
import { Ship } from "./battle";
import { Gunnery } from "./gunnery";
import { Arc } from "./setup";

/** For each quarter turn that the ship might yet make, a byte of arcs for each bearing. */
const ARCS = memory.data(TURNS * 16, 16);
/** In an i32 lane that looks up a byte, these make the other three bytes 0. */
export const ONE_BYTE = 0x80808000;

/** A bearing is 0 to 8, in an i32 lane: on which side of each of a ship's two diagonals a target lies, if on either. */
export class Bearings {
  @inline static of(heading: i32, dx: v128, dy: v128): v128 {
    const sum = f64x2.splat(Plane.sine(heading) + Plane.cosine(heading));
    const difference = f64x2.splat(Plane.sine(heading) - Plane.cosine(heading));
    const firstX = f64x2.convert_low_i32x4_s(dx);
    const firstY = f64x2.convert_low_i32x4_s(dy);
    const lastX = f64x2.convert_low_i32x4_s(i64x2.shuffle(dx, dx, 1, 1));
    const lastY = f64x2.convert_low_i32x4_s(i64x2.shuffle(dy, dy, 1, 1));
    // `ahead` less `across`, and then the two added.
    const port = Bearings.signs(
      f64x2.sub(f64x2.mul(firstX, difference), f64x2.mul(firstY, sum)),
      f64x2.sub(f64x2.mul(lastX, difference), f64x2.mul(lastY, sum)),
    );
    const starboard = Bearings.signs(
      f64x2.add(f64x2.mul(firstX, sum), f64x2.mul(firstY, difference)),
      f64x2.add(f64x2.mul(lastX, sum), f64x2.mul(lastY, difference)),
    );
    return i32x4.add(i32x4.add(i32x4.add(port, port), i32x4.add(port, starboard)), i32x4.splat(ONE_BYTE + 4));
  }

  /** -1, 0 or 1 for each of four whole numbers, from their upper halves. */
  @inline private static signs(first: v128, last: v128): v128 {
    const upper = i32x4.shuffle(first, last, 1, 3, 5, 7);
    return i32x4.sub(f32x4.lt(upper, f32x4.splat(0)), f32x4.gt(upper, f32x4.splat(0)));
  }

  @inline static arcs(bearings: v128, quarterTurns: i32): v128 {
    return i8x16.swizzle(v128.load(ARCS + 16 * quarterTurns), bearings);
  }

  /** All ones in each lane whose arcs leave this one out. */
  @inline static lack(arcs: v128, arc: Arc): v128 {
    return i32x4.eq(v128.and(arcs, i32x4.splat(1 << arc)), i32x4.splat(0));
  }
}

function tabulate(ship: Ship, target: Ship): void {
  for (let port = -1; port <= 1; port++) {
    for (let starboard = -1; starboard <= 1; starboard++) {
      target.x = starboard - port;
      target.y = -starboard - port;
      for (let turns = 0; turns < TURNS; turns++) {
        ship.heading = turns * QUARTER_TURN;
        store<u8>(ARCS + 16 * turns + 3 * port + starboard + 4, Gunnery.arcs(ship, target));
      }
    }
  }
}

tabulate(
  changetype<Ship>(memory.data(<i32>offsetof<Ship>(), 8)),
  changetype<Ship>(memory.data(<i32>offsetof<Ship>(), 8)),
);
