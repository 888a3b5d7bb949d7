// How anyone gets from one Place to another: by the shortest road (CAM-B15, CAM-H1), leaving it only at the end.

import { NONE, span } from "../state/measures";
import { Place } from "../state/place";
import { MAX_TOWNS, plan, Setup } from "../state/setup";
import { distanceToTown } from "./ground";

const FAR = 1 << 30;
const queue = new StaticArray<i32>(MAX_TOWNS);
const isQueued = new StaticArray<bool>(MAX_TOWNS);

/** Fills the table of road distances, relaxing from each town in turn. */
export function surveyRoads(): void {
  const towns = plan.towns;
  for (let goal = 0; goal < towns; goal++) {
    for (let town = 0; town < towns; town++) Setup.setDistance(town, goal, town === goal ? 0 : FAR);
    queue[0] = goal;
    for (let head = 0, tail = 1; head < tail; head++) {
      const town = queue[head % towns];
      isQueued[town] = false;
      for (let exit = 0; exit < Setup.town(town).exitCount; exit++) {
        const road = Setup.road(Setup.town(town).exit(exit));
        const next = road.beyond(town);
        const distance = Setup.distance(town, goal) + road.length;
        if (distance >= Setup.distance(next, goal)) continue;
        Setup.setDistance(next, goal, distance);
        if (!isQueued[next]) queue[tail++ % towns] = next;
        isQueued[next] = true;
      }
    }
  }
}

/** After `surveyRoads`. */
export function rankNeighbours(): void {
  const keys = new Int64Array(plan.towns);
  for (let from = 0; from < plan.towns; from++) {
    for (let town = 0; town < plan.towns; town++)
      keys[town] = ((<i64>Setup.distance(town, from)) << 16) | town;
    keys.sort();
    for (let rank = 0; rank < plan.towns; rank++) Setup.setNeighbour(from, rank, <i32>keys[rank] & 0xffff);
  }
}

function fromTown(town: i32, goal: Place): i32 {
  if (goal.road === NONE) return Setup.distance(town, goal.near);
  const road = Setup.road(goal.road);
  return min(
    Setup.distance(town, road.from) + goal.along,
    Setup.distance(town, road.to) + road.length - goal.along,
  );
}

/** The length of the way that leaves `town` by this road. */
export function lengthBy(town: i32, index: i32, goal: Place): i32 {
  const road = Setup.road(index);
  if (index === goal.road) return town === road.from ? goal.along : road.length - goal.along;
  return road.length + fromTown(road.beyond(town), goal);
}

export function roadDistance(place: Place, goal: Place): i32 {
  if (place.road === NONE) return fromTown(place.near, goal);
  if (place.road === goal.road) return abs(place.along - goal.along);
  const road = Setup.road(place.road);
  return min(place.along + fromTown(road.from, goal), road.length - place.along + fromTown(road.to, goal));
}

/** The road out of a town; NONE if the goal is there or in its fields. */
export function exitFor(town: i32, goal: Place): i32 {
  if (goal.road === NONE && goal.near === town) return NONE;
  let best = NONE;
  let least = i32.MAX_VALUE;
  for (let exit = 0; exit < Setup.town(town).exitCount; exit++) {
    const road = Setup.town(town).exit(exit);
    const length = lengthBy(town, road, goal);
    if (length >= least) continue;
    least = length;
    best = road;
  }
  return best;
}

export function enterRoad(place: Place, road: i32): void {
  place.along = place.town === Setup.road(road).from ? 0 : Setup.road(road).length;
  place.road = road;
  place.town = NONE;
}

/** The `along` to make for on the present road. */
export function aimOnRoad(place: Place, goal: Place): i32 {
  if (place.road === goal.road) return goal.along;
  const road = Setup.road(place.road);
  const back = place.along + fromTown(road.from, goal);
  const forth = road.length - place.along + fromTown(road.to, goal);
  // The two are equal for one who has just entered his shortest road, and he must not step back into the town.
  return select<i32>(0, road.length, back < forth + i32(place.along === road.length));
}

/** Gives the metres covered. */
export function followRoad(place: Place, aim: i32, metres: i32): i32 {
  const road = Setup.road(place.road);
  const covered = min(metres, abs(aim - place.along));
  const along = place.along + select<i32>(covered, -covered, aim > place.along);
  if (along === aim && (aim === 0 || aim === road.length)) {
    place.setTown(aim === 0 ? road.from : road.to);
    return covered;
  }
  const from = Setup.town(road.from);
  const to = Setup.town(road.to);
  const part = <f64>along / road.length;
  place.along = along;
  place.x = from.x + <i32>(part * (to.x - from.x));
  place.y = from.y + <i32>(part * (to.y - from.y));
  place.near = select<i32>(road.from, road.to, part < 0.5);
  return covered;
}

/** Goes straight towards the goal, and gives the metres covered. */
export function crossFields(place: Place, goal: Place, metres: i32): i32 {
  const distance = place.distanceTo(goal);
  if (distance <= metres) {
    place.copy(goal);
    return distance;
  }
  const part = <f64>metres / distance;
  const x = place.x + <i32>(part * (goal.x - place.x));
  const y = place.y + <i32>(part * (goal.y - place.y));
  let near = distanceToTown(x, y, goal.near) < distanceToTown(x, y, place.near) ? goal.near : place.near;
  const town = place.near;
  for (let exit = 0; exit < Setup.town(town).exitCount; exit++) {
    const next = Setup.road(Setup.town(town).exit(exit)).beyond(town);
    if (distanceToTown(x, y, next) < distanceToTown(x, y, near)) near = next;
  }
  place.setPoint(x, y, near);
  return metres;
}

const junction = changetype<Place>(memory.data(<i32>offsetof<Place>(), 8));

/** Where to head from off the roads: the goal if it is close, else the town where the road is joined. */
export function aimInFields(place: Place, goal: Place): Place {
  if (place.near === goal.near && goal.road === NONE) return goal;
  const town = Setup.town(place.near);
  const isCloser = place.distanceTo(goal) <= span(town.x - goal.x, town.y - goal.y);
  return goal.isInFields && isCloser ? goal : junction.setTown(place.near);
}

export function isAt(place: Place, goal: Place): bool {
  return place.x === goal.x && place.y === goal.y;
}

/** Covers up to `metres`, stopping at the next town, and gives the metres covered. */
export function travelLeg(place: Place, goal: Place, metres: i32): i32 {
  if (place.town !== NONE) {
    const road = exitFor(place.town, goal);
    if (road !== NONE) enterRoad(place, road);
  }
  if (place.road !== NONE) return followRoad(place, aimOnRoad(place, goal), metres);
  return crossFields(place, aimInFields(place, goal), metres);
}

/** For those whom traffic does not hinder. Gives whether the goal is reached. */
export function travel(place: Place, goal: Place, metres: i32): bool {
  for (let left = metres; left > 0 && !isAt(place, goal); ) left -= max(1, travelLeg(place, goal, left));
  if (!isAt(place, goal)) return false;
  place.copy(goal);
  return true;
}

const destination = changetype<Place>(memory.data(<i32>offsetof<Place>(), 8));

/** A town, or a point in its fields if `x` is not NONE. Good until the next call. */
export function placeOf(town: i32, x: i32 = NONE, y: i32 = 0): Place {
  return x === NONE ? destination.setTown(town) : destination.setPoint(x, y, town);
}

/** How far along the straight way between two towns, as a part of it, the point nearest to a place lies. */
export function partAlong(place: Place, from: i32, to: i32): f64 {
  const start = Setup.town(from);
  const dx = <f64>(Setup.town(to).x - start.x);
  const dy = <f64>(Setup.town(to).y - start.y);
  const ahead = dx * (place.x - start.x) + dy * (place.y - start.y);
  return max<f64>(0, min<f64>(1, ahead / max<f64>(1, dx * dx + dy * dy)));
}

/** From a place to the point at that part of the way. */
export function distanceToPart(place: Place, from: i32, to: i32, part: f64): i32 {
  const start = Setup.town(from);
  const x = start.x + <i32>(part * (Setup.town(to).x - start.x));
  const y = start.y + <i32>(part * (Setup.town(to).y - start.y));
  return span(x - place.x, y - place.y);
}
