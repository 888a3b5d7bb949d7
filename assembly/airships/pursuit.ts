// How the bots close with the enemy. Nothing here is a rule.
import { CM, HALF_TURN, MAX_LENGTH, Plane, QUARTER_TURN, SINE_ONE } from "../core/plane";
import { D6 } from "./combat-table";
import { Courses, course } from "./course";
import { Setup, Slots } from "./setup";
import { Sky } from "./sky";

/** Shares of an aircraft's own points. */
const EACH_CM_APART: f32 = 0.001;
const FACING_THE_WAY: f32 = 0.02;

/** The strongest wind, and a little. */
export const SAFE_GAP = (D6 + 2) * CM;
/** How many degrees wide of an obstacle's edge to steer. */
const BERTH = 10;
const RADIANS_A_DEGREE: f32 = Mathf.PI / <f32>HALF_TURN;

/** The way from the end of a course to the nearest enemy: straight there, or first along a heading round something. */
@unmanaged
@final
class Way {
  dx: i32;
  dy: i32;
  distance: f32;
  /** STRAIGHT, or the heading. */
  detour: i32;
  length: f32;

  /** For an aircraft that ends on this heading. */
  @inline worth(heading: i32): f32 {
    const facing =
      this.detour === STRAIGHT
        ? <f32>Plane.ahead(heading, this.dx, this.dy) / (<f32>SINE_ONE * this.distance)
        : <f32>Plane.cosine(Plane.turned(this.detour, -heading)) / <f32>SINE_ONE;
    return FACING_THE_WAY * facing - (EACH_CM_APART / <f32>CM) * this.length;
  }
}

const STRAIGHT = -1;
const way = changetype<Way>(memory.data(offsetof<Way>(), 4));

function tangentLength(dx: i32, dy: i32, radius: i32): f32 {
  return sqrt<f32>(<f32>(Plane.squared(dx, dy) - <i64>radius * radius));
}

/** Whether a circle at the offset (x, y) lies across the way to (dx, dy), and holds neither end. */
function isInTheWay(dx: i32, dy: i32, x: i32, y: i32, radius: i32): bool {
  return (
    Plane.sweepTouches(dx, dy, x, y, radius) &&
    !Plane.isWithin(x, y, radius) &&
    !Plane.isWithin(x - dx, y - dy, radius)
  );
}

/** The shorter way round such a circle: a tangent, an arc and a tangent. */
function wayRound(dx: i32, dy: i32, x: i32, y: i32, radius: i32): Way {
  const there = tangentLength(x, y, radius);
  const onward = tangentLength(x - dx, y - dy, radius);
  const towards = Plane.bearing(x, y);
  const halfWidth = Plane.bearing(radius, -(<i32>there));
  const bend = Plane.turnBetween(towards, Plane.bearing(dx - x, dy - y));
  const arc = max(0, halfWidth + Plane.bearing(radius, -(<i32>onward)) - abs(bend));
  const aside = min(halfWidth + BERTH, QUARTER_TURN);
  way.detour = Plane.turned(towards, bend < 0 ? -aside : aside);
  way.length = there + onward + <f32>(arc * radius) * RADIANS_A_DEGREE;
  return way;
}

/** From the end of the course last plotted. It is good until the next call. */
export function wayToEnemy(sky: Sky, slot: i32): Way {
  let dx = 0;
  let dy = 0;
  let nearest = i64.MAX_VALUE;
  for (let left = sky.flying & Slots.ofSide(1 - sky.side); left !== 0; left &= left - 1) {
    const enemy = sky.aircraft(ctz(left));
    const squared = Plane.squared(enemy.x - course.x, enemy.y - course.y);
    if (squared >= nearest) continue;
    nearest = squared;
    dx = enemy.x - course.x;
    dy = enemy.y - course.y;
  }
  // An airship that only faced its enemy would hover for ever behind a cloud or a hill.
  if (Setup.isAirship(slot) && Plane.isWithin(dx, dy, MAX_LENGTH)) {
    const base = Setup.sheet(slot).baseRadius;
    for (
      let left = Setup.hillsAlong(course.x, course.y, dx, dy, base + SAFE_GAP);
      left !== 0;
      left &= left - 1
    ) {
      const hill = Setup.hill(ctz(left));
      const x = hill.x - course.x;
      const y = hill.y - course.y;
      const safeReach = hill.radius + base + SAFE_GAP;
      if (!Plane.sweepTouches(dx, dy, x, y, safeReach)) continue;
      // Out of the wind's reach of the hill, or as far out as both aircraft are.
      const reach = min(safeReach, min(Plane.distance(x, y), Plane.distance(x - dx, y - dy)) - CM);
      if (reach > 0 && isInTheWay(dx, dy, x, y, reach)) return wayRound(dx, dy, x, y, reach);
    }
    for (let left = sky.cloudsAlong(course.x, course.y, dx, dy, base); left !== 0; left &= left - 1) {
      const cloud = ctz(left);
      const x = sky.cloudX(cloud) - course.x;
      const y = sky.cloudY(cloud) - course.y;
      const reach = Courses.cloudReach(slot, cloud);
      if (isInTheWay(dx, dy, x, y, reach)) return wayRound(dx, dy, x, y, reach);
    }
  }
  way.dx = dx;
  way.dy = dy;
  way.distance = sqrt(<f32>nearest) + 1;
  way.detour = STRAIGHT;
  way.length = max<f32>(0, way.distance - <f32>Setup.sheet(slot).speed);
  return way;
}
