// The rows of towns and roads, which src/rulesets/campaign/observation/country.ts describes.
import { sideOf } from "../command/dispatches";
import { slots } from "../play/options";
import { Desk } from "../state/commander";
import { Note } from "../state/dispatch";
import { Bridge, Depot, Fortress, Investment, isStocked, Works } from "../state/holdings";
import { DAY, NONE } from "../state/measures";
import { plan, Setup } from "../state/setup";
import { allegiance, ground, LIMIT, march, men, offset, recency, scaled } from "./scales";

/** How far along the roads each is felt, less and less. */
const AT_HAND = 15000;
const NEARBY = 45000;
const PULL = 100000;
const BASE_REACH = 200000;
/** A report of troops counts for less and less, until it is this old. */
const STALE = 5 * DAY;

/** A town's row opens with `present` and these, which are repeated for the orders that aim at it. */
@unmanaged
export class Stakes {
  points: f32;
  holder: f32;
  fortress: f32;
  investment: f32;
  depot: f32;
  assigned: f32;
  enemyAtHand: f32;
  enemyNearby: f32;
  friendsAtHand: f32;
  friendsSent: f32;
  pull: f32;
  base: f32;
}

@unmanaged
class Site {
  east: f32;
  south: f32;
  news: f32;
  firstHolder: f32;
  garrison: f32;
  building: f32;
  ruined: f32;
  works: f32;
  hostile: f32;
  terrain: f32;
}

@unmanaged
export class RoadRow {
  present: f32;
  from: f32;
  to: f32;
  fromEast: f32;
  fromSouth: f32;
  toEast: f32;
  toSouth: f32;
  length: f32;
  major: f32;
  terrain: f32;
  bridge: f32;
  broken: f32;
}

const SITE = 4 + <i32>offsetof<Stakes>();
export const TOWN_BYTES = SITE + <i32>offsetof<Site>();

export function stakesOf(towns: usize, town: i32): Stakes {
  return changetype<Stakes>(towns + town * TOWN_BYTES + 4);
}

function putTown(towns: usize, desk: Desk, index: i32): void {
  const stakes = stakesOf(towns, index);
  const site = changetype<Site>(towns + index * TOWN_BYTES + SITE);
  const town = Setup.town(index);
  const note = desk.town(index);
  store<f32>(towns + index * TOWN_BYTES, 1);
  stakes.points = scaled(town.points, 10);
  stakes.holder = allegiance(desk, note.holder);
  stakes.fortress = note.infantry > 0 ? scaled(note.fortress, Fortress.IMPREGNABLE) : 0;
  stakes.investment = scaled(note.investment, Investment.ASSAULTED);
  stakes.depot = note.depot === Depot.MAJOR ? 1 : isStocked(note.depot) ? 0.5 : 0;
  stakes.assigned = f32(index === desk.objective);
  site.east = offset(town.x - desk.x);
  site.south = offset(town.y - desk.y);
  site.news = recency(desk, note.time);
  site.firstHolder = allegiance(desk, town.owner);
  site.garrison = men(note.infantry);
  site.building = f32(note.depot === Depot.BUILDING);
  site.ruined = f32(note.isRuined);
  site.works = scaled(note.works, Works.IMPROVED);
  site.hostile = allegiance(desk, town.hostileTo);
  site.terrain = ground(town.x, town.y);
}

/** Adds to one column of the towns round a source: all the amount there, and none at `reach`. */
function spread(column: usize, source: i32, amount: f32, reach: i32): void {
  for (let rank = 0; rank < plan.towns; rank++) {
    const town = Setup.neighbour(source, rank);
    const left = reach - Setup.distance(town, source);
    if (left <= 0) return;
    add(column + town * TOWN_BYTES, (amount * <f32>left) / <f32>reach);
  }
}

function add(address: usize, amount: f32): void {
  store<f32>(address, min(load<f32>(address) + amount, LIMIT));
}

function spreadTroops(stakes: usize, desk: Desk, note: Note): void {
  const trust = <f32>(STALE - min(STALE, desk.clock - note.time)) / <f32>STALE;
  const strength = men(note.infantry + note.cavalry) * trust;
  if (allegiance(desk, sideOf(note.subject)) > 0) {
    spread(stakes + offsetof<Stakes>("friendsAtHand"), note.near, strength, AT_HAND);
  } else {
    spread(stakes + offsetof<Stakes>("enemyAtHand"), note.near, strength, AT_HAND);
    spread(stakes + offsetof<Stakes>("enemyNearby"), note.near, strength, NEARBY);
  }
}

/** After `fillSlots`. */
export function putTowns(towns: usize, desk: Desk): void {
  const stakes = changetype<usize>(stakesOf(towns, 0));
  for (let town = 0; town < plan.towns; town++) {
    putTown(towns, desk, town);
    const own = stakesOf(towns, town);
    if (own.holder < 1 && own.points > 0)
      spread(stakes + offsetof<Stakes>("pull"), town, own.points / 2, PULL);
    if (own.holder === 1 && own.depot === 1) spread(stakes + offsetof<Stakes>("base"), town, 1, BASE_REACH);
  }
  for (let index = 0; index < plan.formations; index++) {
    const note = desk.note(index);
    if (note.time !== NONE && !note.isGone) spreadTroops(stakes, desk, note);
  }
  for (let slot = 0; slot < slots.length; slot++) {
    const note = desk.note(slots.at(slot));
    const town = desk.sent(note.subject).town;
    if (town !== NONE)
      add(stakes + offsetof<Stakes>("friendsSent") + town * TOWN_BYTES, men(note.infantry + note.cavalry));
  }
}

export function putRoad(row: RoadRow, desk: Desk, index: i32): void {
  const road = Setup.road(index);
  const from = Setup.town(road.from);
  const to = Setup.town(road.to);
  row.present = 1;
  row.from = scaled(road.from, 256);
  row.to = scaled(road.to, 256);
  row.fromEast = offset(from.x - desk.x);
  row.fromSouth = offset(from.y - desk.y);
  row.toEast = offset(to.x - desk.x);
  row.toSouth = offset(to.y - desk.y);
  row.length = march(road.length);
  row.major = f32(road.isMajor);
  row.terrain = ground((from.x + to.x) / 2, (from.y + to.y) / 2);
  row.bridge = f32(road.bridgeAt !== NONE);
  row.broken = scaled(desk.road(index).bridge, Bridge.DESTROYED);
}
