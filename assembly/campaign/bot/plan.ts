// The plan: the aim that gives most points for the men and the days gets the nearest troops who suffice, and so on.
import { Flat } from "../../core/flat";
import { ASSAULT_ODDS, SIEGE_ODDS, SIEGE_WORKS_MEN } from "../fortresses/sieges";
import { List } from "../map/list";
import { SLOTS, slots } from "../play/options";
import { Desk } from "../state/commander";
import { Note } from "../state/dispatch";
import { NONE } from "../state/measures";
import { hasTrait, Trait } from "../state/order-traits";
import { plan, Setup } from "../state/setup";
import { Aim, weigh } from "./aims";
import { isAvailable, isUnderWay, METRES_A_DAY } from "./formations";
import { friends, marchTo, menaceAt, menOf, worthOf } from "./intelligence";
import { costOf, liesBetween } from "./routes";
import { daysLeft, partOf, tempered } from "./temper";

/** He looks for aims this far from his formations, and twice as far if he finds none. */
const REACH = 100000;
const WARY_REACH = 35000;
/** He plans for a colleague's formations this near his own too, and expects him to reason alike. */
const NEIGHBOURS = 50000;
/** Added to the men and to the days that an aim costs: the larger, the more he prefers a rich aim to a cheap one. */
const OVERHEAD_MEN: f32 = 3200;
const OVERHEAD_DAYS: f32 = 0.5;
/** The days that a formation loses by being turned from its road, or taken from a siege. */
const TURNING_DAYS: f32 = 0.4;
/** CAM-E20: the days in which troops who are enough for an assault expect to take a fortress. */
const STORMING_DAYS: f32 = 1.6;
/** How much faster horse go than foot. */
const HORSE_PACE: f32 = 1.4;
/** A team with this percentage of what its aim needs has no chance at all. */
const FORLORN = 16;
const WARY_FORLORN = 80;
/** What an aim gains when its team has already been sent there, so that he keeps to a plan. */
const RESOLVE: f32 = 0.7;
/** He reckons a colleague's troops so much further off than they are, since they may not come. */
const COLLEAGUE_DAYS: f32 = 0.85;
/** Spare troops go where the enemy is strongest against those already sent, counting this many whom he has not seen. */
const UNSEEN_MEN: f32 = 4400;
/** They count so many times more at the main effort, which is the first aim that he chooses but for a guard, or at a siege. */
const SPARE_TO_MAIN: f32 = 3.9;
const SPARE_TO_SIEGE: f32 = 1.3;

const MAX_MEMBERS = 30;
const MAX_AIMS = 64;

/** By slot: the town that the formation is to make for, or NONE. */
export const goals = new StaticArray<i32>(SLOTS);
/** A bit for each slot that no aim needs. */
export let spareSlots = 0;

/** Those he plans for. A team is a set of them, a bit for each. */
const members = new List<Note>(MAX_MEMBERS);
const slotOfMember = new StaticArray<i32>(MAX_MEMBERS);
const worths = new StaticArray<i32>(MAX_MEMBERS);
/** Where each was last sent, or is known to be at a siege; and a bit for each that is on its way. */
const destinations = new StaticArray<i32>(MAX_MEMBERS);
let marching = 0;
const AIMS = heap.alloc(MAX_AIMS * Flat.stride<Aim>());
let aimCount = 0;
let mainEffort = NONE;
/** For each aim: every member's days of marching to it, and the members from the nearest to the furthest. */
const marches = new StaticArray<f32>(MAX_AIMS * MAX_MEMBERS);
const ranking = new StaticArray<i32>(MAX_AIMS * MAX_MEMBERS);
/** For each aim: its best team among those still free, that team's rate, and the worth allotted so far. */
const teams = new StaticArray<i32>(MAX_AIMS);
const rates = new StaticArray<f32>(MAX_AIMS);
const allotted = new StaticArray<i32>(MAX_AIMS);

function aimAt(index: i32): Aim {
  return Flat.record<Aim>(AIMS, index, MAX_AIMS);
}

function enlist(desk: Desk, note: Note, slot: i32): void {
  const siege = hasTrait(note.task, Trait.SIEGE) ? note.near : NONE;
  destinations[members.length] = slot === NONE ? siege : desk.sent(note.subject).town;
  if (slot !== NONE && isUnderWay(desk, note)) marching |= 1 << members.length;
  slotOfMember[members.length] = slot;
  worths[members.length] = worthOf(note);
  members.push(note);
}

function isWithin(town: i32, metres: i32, count: i32): bool {
  for (let member = 0; member < count; member++)
    if (Setup.distance(town, members.at(member).near) <= metres) return true;
  return false;
}

function daysOfMarch(member: i32, town: i32): f32 {
  const note = members.at(member);
  const metres = costOf(note.near, town) - Setup.distance(note.near, town) + marchTo(note, town);
  const days = <f32>metres / <f32>METRES_A_DAY / (note.infantry === 0 ? HORSE_PACE : 1);
  let isTurned = hasTrait(note.task, Trait.SIEGE) && note.near !== town;
  if ((marching & (1 << member)) !== 0) isTurned = !liesBetween(note.near, destinations[member], town);
  return days + (isTurned ? TURNING_DAYS : 0) + (slotOfMember[member] === NONE ? COLLEAGUE_DAYS : 0);
}

function rankMembers(index: i32): void {
  const first = index * MAX_MEMBERS;
  for (let member = 0; member < members.length; member++) {
    const days = daysOfMarch(member, aimAt(index).town);
    marches[first + member] = days;
    let place = first + member;
    for (; place > first && marches[first + ranking[place - 1]] > days; place--)
      ranking[place] = ranking[place - 1];
    ranking[place] = member;
  }
}

/** The nearest first, if there are too many. */
function listAims(desk: Desk, reach: i32, own: i32, forgone: i32): void {
  aimCount = 0;
  for (let rank = 0; rank < plan.towns && aimCount < MAX_AIMS; rank++) {
    const town = Setup.neighbour(members.at(0).near, rank);
    if (town === forgone || !isWithin(town, reach, own) || !weigh(desk, town, aimAt(aimCount))) continue;
    allotted[aimCount] = 0;
    rankMembers(aimCount++);
  }
}

/** Takes the nearest of the free who can be there in time, for as long as one more improves its rate. */
function pickTeam(desk: Desk, index: i32, free: i32): void {
  const aim = aimAt(index);
  const first = index * MAX_MEMBERS;
  let team = 0;
  let worth = 0;
  let bound = 0;
  let men = 0;
  let works = 0;
  teams[index] = 0;
  rates[index] = 0;
  for (let rank = 0; rank < members.length; rank++) {
    const member = ranking[first + rank];
    const days = marches[first + member];
    if ((free & (1 << member)) === 0) continue;
    if (days > daysLeft(desk)) break;
    team |= 1 << member;
    worth += worths[member];
    if (destinations[member] === aim.town) bound += worths[member];
    men += menOf(members.at(member));
    if (members.at(member).hasPark) works += SIEGE_WORKS_MEN;
    const isStorm = aim.isSiege && men + works >= ASSAULT_ODDS * aim.men;
    const stay = isStorm ? min(aim.days, STORMING_DAYS) : aim.days;
    const areEnough = men >= aim.men && (!aim.isSiege || men + works >= SIEGE_ODDS * aim.men);
    const isInTime = days + min(stay, aim.leastDays) <= daysLeft(desk);
    const value = areEnough && isInTime ? aim.value : aim.lesserValue;
    const chance = partOf(
      (<f32>worth * 100) / <f32>max(1, aim.worth),
      <f32>tempered(FORLORN, WARY_FORLORN),
      100,
    );
    const resolve: f32 = 1 + (RESOLVE * <f32>bound) / <f32>max(1, worth);
    const rate = (value * chance * resolve) / ((<f32>worth + OVERHEAD_MEN) * (days + stay + OVERHEAD_DAYS));
    if (rate > rates[index]) {
      teams[index] = team;
      rates[index] = rate;
    }
    if (chance === 1 && areEnough && (isStorm || !aim.isSiege)) break;
  }
}

function allot(member: i32, index: i32): void {
  allotted[index] += worths[member] + 1;
  if (slotOfMember[member] !== NONE) goals[slotOfMember[member]] = aimAt(index).town;
}

/** Gives the members who are left. */
function allotTeams(desk: Desk): i32 {
  let free = (1 << members.length) - 1;
  mainEffort = NONE;
  for (let index = 0; index < aimCount; index++) pickTeam(desk, index, free);
  while (free !== 0) {
    let best = NONE;
    for (let index = 0; index < aimCount; index++) {
      if (allotted[index] > 0) continue;
      if ((teams[index] & ~free) !== 0) pickTeam(desk, index, free);
      if (rates[index] > (best === NONE ? 0 : rates[best])) best = index;
    }
    if (best === NONE) break;
    if (mainEffort === NONE && !aimAt(best).isGuard) mainEffort = best;
    for (let left = teams[best]; left !== 0; left &= left - 1) allot(ctz(left), best);
    free &= ~teams[best];
  }
  return free;
}

function reinforce(member: i32): void {
  let best = NONE;
  let most: f32 = 0;
  for (let index = 0; index < aimCount; index++) {
    if (allotted[index] === 0) continue;
    const danger = (<f32>menaceAt(aimAt(index).town) + UNSEEN_MEN) / <f32>(allotted[index] + worths[member]);
    const weight: f32 =
      (index === mainEffort ? SPARE_TO_MAIN : 1) * (aimAt(index).isSiege ? SPARE_TO_SIEGE : 1);
    const rate =
      (weight * danger * sqrt(aimAt(index).value)) / (marches[index * MAX_MEMBERS + member] + OVERHEAD_DAYS);
    if (rate <= most) continue;
    most = rate;
    best = index;
  }
  if (best !== NONE) allot(member, best);
}

/** The town of the aim that is worth most for the days of those he plans for, which then leaves the list; or NONE. */
export function takeRichestAim(): i32 {
  let best = NONE;
  let most: f32 = 0;
  for (let index = 0; index < aimCount; index++) {
    const aim = aimAt(index);
    const march = marches[index * MAX_MEMBERS + ranking[index * MAX_MEMBERS + members.length / 2]];
    const rate = aim.value / (march + aim.days + OVERHEAD_DAYS);
    if (rate <= most) continue;
    most = rate;
    best = index;
  }
  if (best === NONE) return NONE;
  aimAt(best).value = 0;
  return aimAt(best).town;
}

/** Sets the goals. A search may have him do without one town. */
export function makePlan(desk: Desk, forgone: i32 = NONE): void {
  aimCount = members.length = spareSlots = marching = 0;
  for (let slot = 0; slot < slots.length; slot++) {
    const note = desk.note(slots.at(slot));
    // CAM-G24: a superior's objective takes the place of all his own.
    goals[slot] = Setup.muster(note.subject).isDetachment ? NONE : desk.objective;
    if (desk.objective === NONE && isAvailable(desk, note)) enlist(desk, note, slot);
  }
  const own = members.length;
  if (own === 0) return;
  for (let index = 0; index < friends.length && members.length < MAX_MEMBERS; index++) {
    const note = friends.at(index);
    if (note.holder !== desk.seat && isAvailable(desk, note) && isWithin(note.near, NEIGHBOURS, own))
      enlist(desk, note, NONE);
  }
  const all = (1 << members.length) - 1;
  let free = all;
  for (
    let reach = tempered(REACH, WARY_REACH);
    reach <= 2 * tempered(REACH, WARY_REACH) && free === all;
    reach += tempered(REACH, WARY_REACH)
  ) {
    listAims(desk, reach, own, forgone);
    free = allotTeams(desk);
  }
  for (; free !== 0; free &= free - 1) {
    if (ctz(free) < own) spareSlots |= 1 << slotOfMember[ctz(free)];
    reinforce(ctz(free));
  }
}
