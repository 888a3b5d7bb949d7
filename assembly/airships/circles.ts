import { Flat } from "../core/flat";

export const MAX_CIRCLES = 16;
export const CIRCLES_BYTES = 3 * MAX_CIRCLES * 4;
const XS = 0;
const YS = XS + MAX_CIRCLES * 4;
const RADII = YS + MAX_CIRCLES * 4;
/** More than an f32 can be out by, at the size of the largest table. */
const SLACK: f32 = 2;

/** The hills or the clouds, as columns of f32, to tell four at a time which need the exact test of `Plane`. */
@unmanaged
@final
export class Circles {
  set(index: i32, x: i32, y: i32, radius: i32): void {
    Flat.set<f32>(changetype<usize>(this) + XS, index, MAX_CIRCLES, <f32>x);
    Flat.set<f32>(changetype<usize>(this) + YS, index, MAX_CIRCLES, <f32>y);
    Flat.set<f32>(changetype<usize>(this) + RADII, index, MAX_CIRCLES, <f32>radius + SLACK);
  }

  /** A bit for each of the first `count` that the segment from (x, y) touches, or nearly, once they are widened. */
  @inline along(count: i32, x: i32, y: i32, dx: i32, dy: i32, widening: i32): u32 {
    const east = f32x4.splat(<f32>dx);
    const south = f32x4.splat(<f32>dy);
    const perSquare = f32x4.splat(1 / (<f32>dx * <f32>dx + <f32>dy * <f32>dy + <f32>1e-6));
    let near: u32 = 0;
    for (let first = 0; first < count; first += 4) {
      const at = changetype<usize>(this) + 4 * first;
      const centreX = f32x4.sub(v128.load(at, XS), f32x4.splat(<f32>x));
      const centreY = f32x4.sub(v128.load(at, YS), f32x4.splat(<f32>y));
      const share = f32x4.mul(f32x4.add(f32x4.mul(centreX, east), f32x4.mul(centreY, south)), perSquare);
      const nearest = f32x4.pmin(f32x4.pmax(share, f32x4.splat(0)), f32x4.splat(1));
      const gapX = f32x4.sub(centreX, f32x4.mul(nearest, east));
      const gapY = f32x4.sub(centreY, f32x4.mul(nearest, south));
      const reach = f32x4.add(v128.load(at, RADII), f32x4.splat(<f32>widening));
      const gap = f32x4.add(f32x4.mul(gapX, gapX), f32x4.mul(gapY, gapY));
      near |= i32x4.bitmask(f32x4.le(gap, f32x4.mul(reach, reach))) << first;
    }
    return near & ((1 << count) - 1);
  }
}
