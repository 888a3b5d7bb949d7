import { Plane } from "../core/plane";
import { FlightLimits } from "./legality";
import { Move, MoveKind, Point } from "./moves";
import { Setup } from "./setup";
import { Sky } from "./sky";

/** AIR-10 to AIR-13: the offset at which a flight ends, if nothing stops it. */
export function flightEnd(heading: i32, distance: i32, turnAfter: i32, turn: i32): Point {
  const turned = Plane.turned(heading, turn);
  return {
    x: Plane.stepX(heading, turnAfter) + Plane.stepX(turned, distance - turnAfter),
    y: Plane.stepY(heading, turnAfter) + Plane.stepY(turned, distance - turnAfter),
  };
}

/** As much as `widest` allows of the turn from a heading to a bearing. */
export function turnTowards(heading: i32, bearing: i32, widest: i32): i32 {
  return min(max(Plane.turnBetween(heading, bearing), -widest), widest);
}

/** Of a segment that stands for `length`, how much lies before its nearest point to (dx, dy). */
function nearestAlong(from: Point, to: Point, length: i32, dx: i32, dy: i32): i32 {
  const along = <f64>(dx - from.x) * (to.x - from.x) + <f64>(dy - from.y) * (to.y - from.y);
  const share = along / max(<f64>Plane.squared(to.x - from.x, to.y - from.y), 1);
  return <i32>nearest(min(max(share, 0), 1) * length);
}

/** Sets the distance and the turn on the way that end nearest an offset. Of two as near, it turns less. */
function aim(flight: Move, heading: i32, dx: i32, dy: i32): void {
  const slot = flight.aircraft;
  const speed = Setup.sheet(slot).speed;
  const ahead = flightEnd(heading, speed, 0, 0);
  flight.distance = max(nearestAlong(new Point(), ahead, speed, dx, dy), FlightLimits.shortest(slot));
  let least = Plane.squared(ahead.x - dx, ahead.y - dy);
  for (let step = 1; step <= 2 * FlightLimits.turnOnTheWay(slot); step++) {
    const turn = step & 1 ? (step + 1) / 2 : -step / 2;
    // The later it makes this turn, the nearer it ends to straight ahead, along a line.
    const turnAfter = nearestAlong(flightEnd(heading, speed, 0, turn), ahead, speed, dx, dy);
    const end = flightEnd(heading, speed, turnAfter, turn);
    const miss = Plane.squared(end.x - dx, end.y - dy);
    if (miss >= least) continue;
    least = miss;
    flight.turn = turn;
    flight.turnAfter = turnAfter;
  }
}

/** The FLY or EMERGE that ends nearest `to`, whatever is in the way, and then turns towards `face`. */
export function steer(sky: Sky, slot: i32, to: Point, face: Point): Move {
  const aircraft = sky.aircraft(slot);
  if (aircraft.exitRoll !== 0) {
    const direction = Plane.bearing(to.x - sky.cloudX(aircraft.cloud), to.y - sky.cloudY(aircraft.cloud));
    return { kind: MoveKind.EMERGE, aircraft: slot, direction };
  }
  const sheet = Setup.sheet(slot);
  const flight: Move = { kind: MoveKind.FLY, aircraft: slot };
  aim(flight, aircraft.heading, to.x - aircraft.x, to.y - aircraft.y);
  const end = flightEnd(aircraft.heading, flight.distance, flight.turnAfter, flight.turn);
  const dx = face.x - aircraft.x - end.x;
  const dy = face.y - aircraft.y - end.y;
  // A point under its own base gives no direction.
  if (!Plane.isWithin(dx, dy, sheet.baseRadius))
    flight.endTurn = turnTowards(
      Plane.turned(aircraft.heading, flight.turn),
      Plane.bearing(dx, dy),
      sheet.turn,
    );
  return flight;
}
