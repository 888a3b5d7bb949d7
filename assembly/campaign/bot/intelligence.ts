// What the reports on his desk say of the strength of both armies round a town.
import { sideOf } from "../command/dispatches";
import { SIEGE_WORKS_MEN } from "../fortresses/sieges";
import { distanceToTown } from "../map/ground";
import { List } from "../map/list";
import { Desk, Subjects } from "../state/commander";
import { Note } from "../state/dispatch";
import { Investment } from "../state/holdings";
import { DAY, HOUR, NONE, share, span } from "../state/measures";
import { MAX_FORMATIONS, MAX_TOWNS, plan, rulings, Setup } from "../state/setup";
import { Supply } from "../state/stores";
import { MoraleGrade } from "../state/troops";
import { tempered } from "./temper";

/** Troops count in full this near a town, and for nothing so much further off. */
export const AT_HAND = 5800;
const FADING = 3300;
const WARY_FADING = 18000;
const SUPPORT_FADING = 40000;
const WARY_SUPPORT_FADING = 10000;
/** The same for an enemy who could come to it in a day or two. */
const MENACING = 6600;
const MENACE_FADING = 21000;
const WARY_MENACE_FADING = 52000;
/** A sighting counts in full for a day, and fades until it is this many days old. */
const FORGOTTEN_DAYS = 5;
/** The percentage that counts of an enemy who has left the spot, of horse with no foot, and of troops who are shaken or in want. */
const MOVED_ON = 28;
const HORSE_ALONE = 30;
const SHAKY_WORTH = 35;
const HUNGRY_WORTH = 75;
/** Whoever stands this near a spot would see an enemy on it. */
const PLAIN_VIEW = 2000;
/** He does not count on a colleague's troops without news as fresh as this. */
const COLLEAGUE_HOURS = 25;

/** He takes the enemy within THEATRE of him to be this percentage of his own side there, until he has seen as many. */
const EXPECTED = 80;
const THEATRE = 120000;
/** The percentage of the unseen whom he expects at any town of theirs, and the distance from it at which he expects none. */
const UNSEEN_SHARE = 15;
const WARY_UNSEEN_SHARE = 135;
const UNSEEN_FADING = 10000;
const WARY_UNSEEN_FADING = 85000;

/** The formations of each side that he has news of, and what he takes each enemy to be worth. */
export const friends = new List<Note>(MAX_FORMATIONS);
const enemies = new List<Note>(MAX_FORMATIONS);
const enemyWorth = new List<i32>(MAX_FORMATIONS);
const occupiers = new StaticArray<i32>(MAX_TOWNS);
const threats = new StaticArray<i32>(MAX_TOWNS);
const menaces = new StaticArray<i32>(MAX_TOWNS);
let unseen = 0;

export function menOf(note: Note): i32 {
  return note.infantry + note.cavalry;
}

/** Those who start out shaky would never be anything else. */
export function isShaken(note: Note): bool {
  return note.morale <= MoraleGrade.SHAKY && note.morale < Setup.muster(note.subject).grade;
}

/** Its men, less for whatever is known to ail them. */
export function worthOf(note: Note): i32 {
  let men = note.infantry > 0 ? menOf(note) : share(note.cavalry, HORSE_ALONE);
  if (note.isRetreating || note.isSheltered) return men / 3;
  if (note.morale !== NONE && note.morale <= MoraleGrade.SHAKY) men = share(men, SHAKY_WORTH);
  return note.supply >= Supply.IN_WANT ? share(men, HUNGRY_WORTH) : men;
}

/** By road, so that an enemy beyond a mountain or a lake is not taken to be near. */
export function marchTo(note: Note, town: i32): i32 {
  const byRoad = Setup.distance(town, note.near) - distanceToTown(note.x, note.y, note.near);
  return max(distanceToTown(note.x, note.y, town), byRoad);
}

export function gapOf(one: Note, other: Note): i32 {
  return span(one.x - other.x, one.y - other.y);
}

/** Whether his own people have since been on the spot, and not reported this enemy again. */
export function hasMovedOn(desk: Desk, enemy: Note): bool {
  const since = enemy.time + 5 * HOUR;
  if (desk.town(enemy.near).time > since && gapOf(enemy, desk.town(enemy.near)) < PLAIN_VIEW) return true;
  for (let index = 0; index < friends.length; index++)
    if (friends.at(index).time > since && gapOf(enemy, friends.at(index)) < PLAIN_VIEW) return true;
  return false;
}

/** Everything else in this file answers for the desk last given here. */
export function readReports(desk: Desk): void {
  const side = Setup.seat(desk.seat).side;
  const forgotten = FORGOTTEN_DAYS * DAY;
  friends.length = enemies.length = enemyWorth.length = 0;
  for (let index = 0; index < plan.formations; index++) {
    const note = desk.note(index);
    if (note.time === NONE || note.isGone) continue;
    const age = desk.clock - note.time;
    if (sideOf(index) !== side) enemies.pushIf(note, age < forgotten);
    else friends.pushIf(note, note.holder === desk.seat || age <= COLLEAGUE_HOURS * HOUR);
  }
  for (let town = 0; town < plan.towns; town++) {
    threats[town] = NONE;
    occupiers[town] = 0;
  }
  const here = desk.note(Subjects.ofSeat(desk.seat)).near;
  unseen = 0;
  for (let index = 0; index < plan.formations; index++) {
    const note = desk.note(index);
    if (note.time === NONE || note.isGone || sideOf(index) !== side) continue;
    if (Setup.distance(here, note.near) <= THEATRE) unseen += share(menOf(note), EXPECTED);
  }
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies.at(index);
    const trust = min(100, (100 * (forgotten - desk.clock + enemy.time)) / (forgotten - DAY));
    const isAway = hasMovedOn(desk, enemy);
    const worth = share(worthOf(enemy), isAway ? share(trust, MOVED_ON) : trust);
    enemyWorth.push(worth);
    if (!isAway && !enemy.isSheltered) occupiers[enemy.near] += worth;
    if (Setup.distance(here, enemy.near) <= THEATRE) unseen -= worth;
  }
}

/** What counts of a body of troops, this far beyond those who count in full. */
function faded(men: i32, metres: i32, fading: i32): i32 {
  return metres <= 0 ? men : metres >= fading ? 0 : share(men, 100 - (100 * metres) / fading);
}

function weighEnemy(town: i32): void {
  threats[town] = menaces[town] = 0;
  for (let index = 0; index < enemies.length; index++) {
    if (Setup.distance(enemies.at(index).near, town) > MENACING + tempered(MENACE_FADING, WARY_MENACE_FADING))
      continue;
    const metres = marchTo(enemies.at(index), town);
    threats[town] += faded(enemyWorth.at(index), metres - AT_HAND, tempered(FADING, WARY_FADING));
    menaces[town] += faded(
      enemyWorth.at(index),
      metres - MENACING,
      tempered(MENACE_FADING, WARY_MENACE_FADING),
    );
  }
}

/** The enemy that troops at this town may have to fight today. */
export function threatAt(town: i32): i32 {
  if (threats[town] === NONE) weighEnemy(town);
  return threats[town];
}

/** The enemy who could be there in a day or two. */
export function menaceAt(town: i32): i32 {
  if (threats[town] === NONE) weighEnemy(town);
  return menaces[town];
}

/** Those, and the enemy whom he has not seen but must expect so near their own towns. */
export function dangerAt(desk: Desk, town: i32): i32 {
  const fading = tempered(UNSEEN_FADING, WARY_UNSEEN_FADING);
  for (let rank = 0; rank < plan.towns && unseen > 0; rank++) {
    const other = Setup.neighbour(town, rank);
    if (Setup.distance(other, town) >= fading) break;
    if (desk.town(other).holder === 1 - Setup.seat(desk.seat).side)
      return (
        menaceAt(town) +
        faded(share(unseen, tempered(UNSEEN_SHARE, WARY_UNSEEN_SHARE)), Setup.distance(other, town), fading)
      );
  }
  return menaceAt(town);
}

/** The enemy who are nearer to a base than this town is, and need go little out of their way to cut its road. */
export function enemyBehind(town: i32, base: i32): i32 {
  const length = Setup.distance(town, base);
  let men = 0;
  for (let index = 0; index < enemies.length; index++) {
    const near = enemies.at(index).near;
    if (Setup.distance(near, base) >= length || near === town) continue;
    const detour = Setup.distance(near, town) + Setup.distance(near, base) - length;
    men += faded(enemyWorth.at(index), detour, tempered(MENACE_FADING, WARY_MENACE_FADING));
  }
  return men;
}

/** The road to the nearest enemy who is strong enough to take a base. */
export function nearestRaider(town: i32): i32 {
  let least = i32.MAX_VALUE;
  for (let index = 0; index < enemies.length; index++)
    if (enemyWorth.at(index) >= rulings.majorDepotGuard / 2)
      least = min(least, Setup.distance(enemies.at(index).near, town));
  return least;
}

/** Whether the nearest of his side's divisions, by his last news however old, is a colleague's. */
export function isColleaguesCharge(desk: Desk, town: i32): bool {
  let least = i32.MAX_VALUE;
  let holder = desk.seat;
  for (let index = 0; index < plan.formations; index++) {
    const note = desk.note(index);
    if (note.time === NONE || note.isGone || note.infantry === 0) continue;
    if (sideOf(index) !== Setup.seat(desk.seat).side || Setup.distance(note.near, town) >= least) continue;
    least = Setup.distance(note.near, town);
    holder = note.holder;
  }
  return holder !== desk.seat;
}

/** The enemy who is at this very town. */
export function enemyIn(town: i32): i32 {
  return occupiers[town];
}

/** CAM-E9: what counts towards the siege of a fortress. */
export function besiegersOf(town: i32): i32 {
  let men = 0;
  for (let index = 0; index < friends.length; index++) {
    const friend = friends.at(index);
    if (friend.near === town) men += menOf(friend) + (friend.hasPark ? SIEGE_WORKS_MEN : 0);
  }
  return men;
}

/** A formation, with the friends who would fight beside it from the first shot. */
export function worthBeside(own: Note): i32 {
  let men = 0;
  for (let index = 0; index < friends.length; index++)
    if (gapOf(own, friends.at(index)) <= AT_HAND) men += worthOf(friends.at(index));
  return men;
}

/** His side's strength at a town, if the formation went there with all of his that are no further off. */
export function supportAt(town: i32, formation: Note): i32 {
  const lead = max(AT_HAND, marchTo(formation, town) + AT_HAND / 2);
  let men = 0;
  for (let index = 0; index < friends.length; index++) {
    const friend = friends.at(index);
    if (friend !== formation && Setup.muster(friend.subject).isDetachment) continue;
    const reach = friend.holder === formation.holder ? lead : (lead + AT_HAND) / 2;
    men += faded(
      worthOf(friend),
      marchTo(friend, town) - reach,
      tempered(SUPPORT_FADING, WARY_SUPPORT_FADING),
    );
  }
  return men;
}

/** Of the towns that his side began with, those that are lost, invested or overrun. */
export function pointsAtStake(desk: Desk): f32 {
  const side = Setup.seat(desk.seat).side;
  let points = 0;
  for (let town = 0; town < plan.towns; town++) {
    if (Setup.town(town).owner !== side || Setup.town(town).points === 0) continue;
    const note = desk.town(town);
    if (note.holder !== side || note.investment !== Investment.FREE || enemyIn(town) > 0)
      points += Setup.town(town).points;
  }
  return <f32>points;
}
