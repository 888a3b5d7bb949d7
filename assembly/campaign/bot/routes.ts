// The way that he would have troops go. Columns take the rules' shortest roads, so he only chooses where they turn.
import { List } from "../map/list";
import { isEnemyFortress } from "../play/judge-missions";
import { Desk } from "../state/commander";
import { Bridge, Investment } from "../state/holdings";
import { NONE } from "../state/measures";
import { MAX_TOWNS, plan, Setup } from "../state/setup";
import { enemyIn } from "./intelligence";

/** The detours, in metres, that he would make to avoid each, and for each enemy in a town. */
const FORTRESS_TOLL = 15000;
const BROKEN_BRIDGE_TOLL = 15000;
const TOLL_A_MAN = 2;
const GREATEST_TOLL = 60000;
/** A town that is so little out of the way is on it. */
const SLACK = 2000;

const tolls = new StaticArray<i32>(MAX_TOWNS);
const obstacles = new List<i32>(MAX_TOWNS);

/** After `readReports`. */
export function noteObstacles(desk: Desk): void {
  obstacles.length = 0;
  for (let town = 0; town < plan.towns; town++) {
    const isBarred = isEnemyFortress(desk, town) && desk.town(town).investment < Investment.BLOCKADED;
    tolls[town] = min(GREATEST_TOLL, TOLL_A_MAN * enemyIn(town)) + (isBarred ? FORTRESS_TOLL : 0);
    if (tolls[town] > 0) obstacles.push(town);
  }
}

/** Whether the shortest road between two towns goes through this one. */
export function liesBetween(from: i32, town: i32, goal: i32): bool {
  return Setup.distance(town, from) + Setup.distance(town, goal) === Setup.distance(from, goal);
}

/** The shortest road in metres, with the tolls of the towns on the way. */
export function costOf(from: i32, goal: i32): i32 {
  let cost = Setup.distance(from, goal);
  for (let index = 0; index < obstacles.length; index++) {
    const town = obstacles.at(index);
    if (liesBetween(from, town, goal) && town !== from && town !== goal) cost += tolls[town];
  }
  return cost;
}

function costOnwards(town: i32, goal: i32): i32 {
  return town === goal ? 0 : tolls[town] + costOf(town, goal);
}

/** The best of the town's first `count` roads; NONE at the goal, or if none of them leads nearer. */
export function exitTowards(desk: Desk, from: i32, goal: i32, count: i32 = i32.MAX_VALUE): i32 {
  const here = Setup.town(from);
  const remaining = costOf(from, goal);
  let best = NONE;
  let least = i32.MAX_VALUE;
  for (let exit = 0; exit < min(count, here.exitCount); exit++) {
    const road = here.exit(exit);
    const onwards = costOnwards(Setup.road(road).beyond(from), goal);
    const ferry = desk.road(road).bridge === Bridge.INTACT ? 0 : BROKEN_BRIDGE_TOLL;
    const cost = Setup.road(road).length + ferry + onwards;
    if (onwards >= remaining || cost >= least) continue;
    least = cost;
    best = exit;
  }
  return best;
}

/** Whether a plain march to `town` is as good a start for the goal as any. */
export function isOnTheWay(desk: Desk, from: i32, town: i32, goal: i32): bool {
  const exit = town === from ? NONE : exitTowards(desk, from, goal);
  if (exit === NONE) return false;
  const road = Setup.road(Setup.town(from).exit(exit));
  return (
    costOf(from, town) + costOnwards(town, goal) <= road.length + costOnwards(road.beyond(from), goal) + SLACK
  );
}
