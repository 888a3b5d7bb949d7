// Where he believes that convoys can go: the rules' own tracing, over the country as his notes describe it.
import { Desk } from "../state/commander";
import { Bridge, Depot, Investment } from "../state/holdings";
import { NONE } from "../state/measures";
import { MAX_TOWNS, plan, Setup } from "../state/setup";
import { Country, traceLines } from "../supply/lines";
import { enemyIn, friends, menOf } from "./intelligence";

/** Fewer enemies than this are taken for raiders, who will be gone before the stores run out. */
const RAIDERS = 1000;

@final
class ReportedCountry implements Country {
  desk: Desk = changetype<Desk>(0);
  private readonly ranges: StaticArray<i32> = new StaticArray<i32>(MAX_TOWNS);

  constructor(private readonly countsTroops: bool) {}

  depotAt(town: i32, side: i32): Depot {
    return this.desk.town(town).holder === side ? this.desk.town(town).depot : Depot.NONE;
  }

  isClosed(town: i32, side: i32): bool {
    const note = this.desk.town(town);
    const isBlockaded = note.investment >= Investment.BLOCKADED;
    if (note.infantry > 0 && note.holder !== side && !isBlockaded) return true;
    return this.countsTroops && (enemyIn(town) >= RAIDERS || (note.holder === side && isBlockaded));
  }

  isRoadClosed(_road: i32): bool {
    return false;
  }

  isBridgeBroken(road: i32): bool {
    return this.desk.road(road).bridge !== Bridge.INTACT;
  }

  range(town: i32, _side: i32): i32 {
    return this.ranges[town];
  }

  setRange(town: i32, _side: i32, metres: i32): void {
    this.ranges[town] = metres;
  }
}

/** As it would be with the enemy's field army out of the way, and as it is. */
const cleared = new ReportedCountry(false);
const present = new ReportedCountry(true);
/** With no base, whether it never had one or has lost them all, one place is as good as another. */
let hasBase = false;

export function isBase(desk: Desk, town: i32): bool {
  return desk.town(town).depot === Depot.MAJOR && desk.town(town).holder === Setup.seat(desk.seat).side;
}

export function nearestBase(desk: Desk, from: i32): i32 {
  for (let rank = 0; rank < plan.towns && hasBase; rank++)
    if (isBase(desk, Setup.neighbour(from, rank))) return Setup.neighbour(from, rank);
  return NONE;
}

/** After `readReports`. */
export function traceConvoys(desk: Desk): void {
  hasBase = false;
  for (let town = 0; town < plan.towns && !hasBase; town++) hasBase = isBase(desk, town);
  cleared.desk = present.desk = desk;
  traceLines(cleared, Setup.seat(desk.seat).side);
  traceLines(present, Setup.seat(desk.seat).side);
}

/** The metres that convoys could still go on reaching it, if no troops were in their way; negative if none. */
export function rangeAt(town: i32): i32 {
  return hasBase ? cleared.range(town, 0) : i32.MAX_VALUE;
}

/** Whether they can reach it past the enemy whom he knows of. */
export function isFed(town: i32): bool {
  return !hasBase || present.range(town, 0) >= 0;
}

/** Whether the enemy in this town, or its fortress, keeps them from the next. */
export function cutsLine(town: i32): bool {
  const here = Setup.town(town);
  if (!isFed(town)) return false;
  for (let exit = 0; exit < here.exitCount; exit++)
    if (!isFed(Setup.road(here.exit(exit)).beyond(town))) return true;
  return false;
}

/** His side's men whom only the enemy's troops keep from their bread. */
export function unfedMen(): i32 {
  let men = 0;
  for (let index = 0; index < friends.length; index++) {
    const friend = friends.at(index);
    if (!isFed(friend.near) && rangeAt(friend.near) >= 0) men += menOf(friend);
  }
  return men;
}
