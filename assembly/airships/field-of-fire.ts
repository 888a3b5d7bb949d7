import { FULL_TURN, Plane } from "../core/plane";
import { Gunnery } from "./gunnery";
import { Point } from "./moves";
import { ARC_STEP, Outline } from "./reach";
import { Setup } from "./setup";
import { Sky } from "./sky";
import { turnTowards } from "./steering";

function pointAt(x: i32, y: i32, bearing: i32, length: i32): Point {
  return { x: x + Plane.stepX(bearing, length), y: y + Plane.stepY(bearing, length) };
}

function isInSight(sky: Sky, x: i32, y: i32, bearing: i32, length: i32): bool {
  return Gunnery.isInSight(sky, x, y, Plane.stepX(bearing, length), Plane.stepY(bearing, length));
}

/** AIR-35: how much of a length is in sight, by halving. */
function lengthInSight(sky: Sky, x: i32, y: i32, bearing: i32, length: i32): i32 {
  if (length === 0 || isInSight(sky, x, y, bearing, length)) return length;
  let seen = 0;
  for (let hidden = length; hidden - seen > 1; ) {
    const middle = (seen + hidden) / 2;
    if (isInSight(sky, x, y, bearing, middle)) seen = middle;
    else hidden = middle;
  }
  return seen;
}

/** AIR-27, AIR-35: from its centre, the longest range of those weapons that bear. It leaves out the target's base. */
function rangeAlong(slot: i32, weapons: u32, heading: i32, endTurn: i32, bearing: i32): i32 {
  let longest = 0;
  for (let left = weapons; left !== 0; left &= left - 1) {
    const mount = Setup.mount(slot, ctz(left));
    const turn = turnTowards(Plane.turned(heading, mount.facing), bearing, endTurn);
    if (Gunnery.isInArc(Plane.turned(heading, turn), mount, Plane.sine(bearing), -Plane.cosine(bearing)))
      longest = max(longest, mount.range + Gunnery.allowance(slot, slot) / 2);
  }
  return longest;
}

const lengths = new StaticArray<i32>(FULL_TURN);

/** What some weapons cover from a place, if the aircraft may first turn by `endTurn`. */
export function fieldOfFire(
  sky: Sky,
  slot: i32,
  weapons: u32,
  at: Point,
  heading: i32,
  endTurn: i32,
): Outline {
  for (let bearing = 0; bearing < FULL_TURN; bearing++)
    lengths[bearing] = lengthInSight(
      sky,
      at.x,
      at.y,
      bearing,
      rangeAlong(slot, weapons, heading, endTurn, bearing),
    );
  const outline = new Outline();
  for (let bearing = 0; bearing < FULL_TURN; bearing++) {
    const length = lengths[bearing];
    const isCorner = length !== lengths[Plane.turned(bearing, -1)];
    if (
      isCorner ||
      (length > 0 && (bearing % ARC_STEP === 0 || length !== lengths[Plane.turned(bearing, 1)]))
    )
      outline.points.push(pointAt(at.x, at.y, bearing, length));
  }
  return outline;
}
