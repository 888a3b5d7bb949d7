// What there is to do at each town: what it is worth, how many men it needs, and how long it will keep them.
import { hoursOfResistance, SIEGE_ODDS } from "../fortresses/sieges";
import { isEnemyFortress } from "../play/judge-missions";
import { Desk } from "../state/commander";
import { Depot, garrisonValue, Investment, isStocked } from "../state/holdings";
import { NONE, share } from "../state/measures";
import { plan, rulings, Setup } from "../state/setup";
import { cutsLine, isFed, nearestBase, rangeAt, unfedMen } from "./convoys";
import {
  dangerAt,
  enemyBehind,
  enemyIn,
  isColleaguesCharge,
  menaceAt,
  nearestRaider,
  threatAt,
} from "./intelligence";
import { daysLeft, fastingDays, tempered, temperedPart } from "./temper";

/** Percentages of the enemy at hand that he wants to attack a town, and of the enemy within reach to stay in one. */
const TAKING_ODDS = 195;
const SIEGE_COVER = 45;
const WARY_SIEGE_COVER = 100;
const HOLDING_ODDS = 50;
const WARY_HOLDING_ODDS = 80;
const COVERING_ODDS = 55;
const VISIT_COVER = 35;
const WARY_VISIT_COVER = 90;
/** Of the men that a siege needs, since some will straggle and reports err. */
const SIEGE_MARGIN = 112;
/** He expects a siege to take this percentage of the time that a fortress can resist. */
const SIEGE_TIME = 50;
/** The days for which he reckons that a guard is tied down. */
const GUARD_DAYS: f32 = 2.4;

/** In points, beyond what the scenario gives: a base that has no other within SPARE_BASE, and a road that a fortress shuts. */
const OWN_BASE = 11;
const WARY_OWN_BASE = 50;
const ENEMY_BASE: f32 = 81;
const LINE: f32 = 2.4;
const SPARE_BASE = 110000;
/** An army without bread is ruined in about so many days. */
const DAYS_TO_STARVE: f32 = 6.7;
/** Enemies in the open who are worth a point to beat. */
const MEN_A_POINT: f32 = 4500;
/** His own men who are worth a point to feed again. */
const UNFED_A_POINT: f32 = 1600;
/** The percentage of a base for which he guards it against an enemy whom he has not seen. */
const UNSEEN_RAID = 35;
const WARY_UNSEEN_RAID = 80;
/** The part of a fortress for which he covers it against one whom he has. */
const SIEGE_RISK: f32 = 0.063;
/** An enemy so near a base is all but menacing it. Until one does, this part of the duty is his if a colleague is nearer. */
const APPROACH = 45000;
const OTHERS_CHARGE: f32 = 0.43;
/** Fewer enemies than this menace nothing. */
const FELT = 3000;
/** The least that he likes to leave in a base. */
const BASE_GUARD = 4600;
/** The percentage of a walled base that he counts for standing before it. */
const AT_THE_GATES = 130;
const WARY_AT_THE_GATES = 55;
/** No raid is feared from further away. */
const RAIDING_METRES = 100000;
/** An open town changes hands easily, so it has only this part of its value until the last days. */
const EARLY_TAKING: f32 = 0.82;
const EARLY_HOLDING: f32 = 0.3;
const LAST_DAYS: f32 = 11;
/** CAM-C33: the part that it has if it is his side's own, and no enemy is left near enough to score it. */
const RETAKING: f32 = 0.41;
/** The percentage at which he counts a fortress, since unlike an open town it stays taken. */
const SIEGE_WORTH = 220;
const WARY_SIEGE_WORTH = 100;
/** The part of its value that a siege gains by having begun, since one that is given up must start from nothing. */
const BEGUN: f32 = 1.4;
/** The part of a besieged fortress that a relief is expected to save. */
const RELIEF: f32 = 0.2;
/** With time to starve, an aim is worth half with so many enemies behind it, or so far from a base, or if unfed. */
const LINE_MEN: f32 = 8800;
const LINE_METRES: f32 = 96000;
const UNFED: f32 = 3.2;

@unmanaged
export class Aim {
  town: i32;
  /** In points. */
  value: f32;
  /** The fighting worth that it wants, and the men without whom it cannot be done at all. */
  worth: i32;
  men: i32;
  /** They are to surround a fortress; and what it is worth for too few just to stand on its roads. */
  isSiege: bool;
  lesserValue: f32;
  /** They are to keep a base without walls. */
  isGuard: bool;
  /** The days that it takes once they are there, and how many of those must be left. */
  days: f32;
  leastDays: f32;
}

function lateness(desk: Desk, early: f32): f32 {
  return early + (1 - early) * max<f32>(0, 1 - daysLeft(desk) / LAST_DAYS);
}

/** What its depot is worth to whoever would keep it or take it. */
function depotValue(desk: Desk, town: i32, base: f32): f32 {
  const note = desk.town(town);
  if (note.depot !== Depot.MAJOR) return isStocked(note.depot) ? <f32>plan.secondaryDepotPoints + 0.5 : 0;
  let bases = 0;
  for (let rank = 0; rank < plan.towns; rank++) {
    const other = Setup.neighbour(town, rank);
    if (Setup.distance(other, town) > SPARE_BASE) break;
    bases += i32(desk.town(other).depot === Depot.MAJOR && desk.town(other).holder === note.holder);
  }
  const hunger = max<f32>(0, min<f32>(1, (daysLeft(desk) - 2) / DAYS_TO_STARVE));
  return <f32>plan.majorDepotPoints + (base * hunger) / <f32>(bases * bases);
}

function ownDepotValue(desk: Desk, town: i32): f32 {
  return depotValue(desk, town, <f32>tempered(OWN_BASE, WARY_OWN_BASE));
}

function isExposed(desk: Desk, town: i32): bool {
  for (let rank = 0; rank < plan.towns; rank++) {
    const other = Setup.neighbour(town, rank);
    if (Setup.distance(other, town) > RAIDING_METRES) break;
    if (desk.town(other).holder === 1 - desk.town(town).holder) return true;
  }
  return false;
}

/** For a base that no enemy is known to menace. */
function riskOfRaid(desk: Desk, town: i32): f32 {
  const risk: f32 = nearestRaider(town) < APPROACH ? 1 : temperedPart(UNSEEN_RAID, WARY_UNSEEN_RAID);
  return isColleaguesCharge(desk, town) ? risk * OTHERS_CHARGE : risk;
}

function aimToBesiege(desk: Desk, aim: Aim, stake: f32): void {
  const note = desk.town(aim.town);
  const days = <f32>share(hoursOfResistance(note.fortress), SIEGE_TIME) / 24;
  const isOpen = note.investment >= Investment.BESIEGED;
  aim.value = stake + <f32>(note.fortress * plan.fortressPoints) + (cutsLine(aim.town) ? LINE : 0);
  aim.value += <f32>(note.infantry * plan.pointsPerThousand) / 1000;
  if (note.investment !== Investment.FREE) aim.value *= 1 + BEGUN;
  aim.value *= temperedPart(SIEGE_WORTH, WARY_SIEGE_WORTH);
  aim.isSiege = true;
  // CAM-F2: no convoy leaves a base with the enemy at its gates.
  if (note.depot === Depot.MAJOR)
    aim.lesserValue = depotValue(desk, aim.town, ENEMY_BASE) * temperedPart(AT_THE_GATES, WARY_AT_THE_GATES);
  aim.men = share(garrisonValue(note.fortress), isOpen ? 100 : SIEGE_MARGIN);
  aim.worth = share(dangerAt(desk, aim.town), tempered(SIEGE_COVER, WARY_SIEGE_COVER));
  // He does not know how long the garrison can last, so he takes a siege that is open to be half done.
  aim.days = isOpen ? days / 2 : days + 0.5;
  aim.leastDays = isOpen ? 0 : aim.days;
}

/** CAM-E4: troops under the walls keep a siege from beginning. */
function aimToCover(desk: Desk, aim: Aim, stake: f32): void {
  const note = desk.town(aim.town);
  const ring = garrisonValue(note.fortress);
  if (note.investment !== Investment.FREE) {
    aim.value = stake * RELIEF;
    aim.worth = share(max(ring, threatAt(aim.town)), TAKING_ODDS);
  } else if (
    dangerAt(desk, aim.town) >= SIEGE_ODDS * ring &&
    daysLeft(desk) * 24 > <f32>hoursOfResistance(note.fortress) / 2
  ) {
    aim.value = stake * SIEGE_RISK;
    aim.worth = share(dangerAt(desk, aim.town), COVERING_ODDS);
    aim.days = GUARD_DAYS;
  }
}

function aimToHold(desk: Desk, aim: Aim, points: f32): void {
  const town = aim.town;
  const isMenaced = menaceAt(town) >= FELT;
  // CAM-C33: a conquest scores only with troops at hand.
  if (isMenaced || Setup.town(town).owner !== desk.town(town).holder)
    aim.value = points * lateness(desk, isMenaced ? EARLY_HOLDING : 0);
  if (desk.town(town).depot === Depot.MAJOR && (isMenaced || isExposed(desk, town)))
    aim.value += (points + ownDepotValue(desk, town)) * (isMenaced ? 1 : riskOfRaid(desk, town));
  aim.worth = max(
    share(dangerAt(desk, town), tempered(HOLDING_ODDS, WARY_HOLDING_ODDS)),
    desk.town(town).depot === Depot.MAJOR ? BASE_GUARD : 0,
  );
  aim.days = GUARD_DAYS;
}

/** A part of 1: less if convoys cannot reach it now, and less for the enemy beside their way from the nearest base. */
function safetyOfLine(desk: Desk, town: i32, weight: f32): f32 {
  const base = nearestBase(desk, town);
  if (base === NONE || weight === 0) return 1;
  const danger = <f32>enemyBehind(town, base) / LINE_MEN + <f32>Setup.distance(town, base) / LINE_METRES;
  return 1 / (1 + weight * (danger * danger + (isFed(town) ? 0 : UNFED)));
}

/** Gives whether there is anything to do there. */
export function weigh(desk: Desk, town: i32, aim: Aim): bool {
  const note = desk.town(town);
  // What one side gains the other loses.
  const points = <f32>Setup.town(town).points * 2;
  if (points === 0 && note.depot === Depot.NONE && note.infantry === 0 && enemyIn(town) === 0) return false;
  const isOurs = note.holder === Setup.seat(desk.seat).side;
  const isOpenBase = note.depot === Depot.MAJOR && note.infantry === 0;
  if (rangeAt(town) < 0 && daysLeft(desk) > fastingDays() && note.depot !== Depot.MAJOR) return false;
  aim.town = town;
  aim.value = aim.lesserValue = aim.days = aim.leastDays = 0;
  aim.worth = aim.men = 0;
  aim.isSiege = false;
  aim.isGuard = isOurs && isOpenBase;
  if (isEnemyFortress(desk, town)) aimToBesiege(desk, aim, points + depotValue(desk, town, ENEMY_BASE));
  else if (isOurs && note.infantry > 0) aimToCover(desk, aim, points + ownDepotValue(desk, town));
  else if (isOurs) aimToHold(desk, aim, points);
  else {
    const isDeserted = Setup.town(town).owner === Setup.seat(desk.seat).side && menaceAt(town) === 0;
    aim.value = points * lateness(desk, EARLY_TAKING) * (isDeserted ? RETAKING : 1);
    if (note.holder !== NONE) aim.value += depotValue(desk, town, ENEMY_BASE);
    aim.worth = share(dangerAt(desk, town), tempered(VISIT_COVER, WARY_VISIT_COVER));
    if (isOpenBase) aim.men = share(rulings.majorDepotGuard, SIEGE_MARGIN);
  }
  if (enemyIn(town) > 0) {
    aim.value += <f32>(enemyIn(town) * plan.pointsPerThousand) / MEN_A_POINT;
    if (cutsLine(town)) aim.value += <f32>unfedMen() / UNFED_A_POINT;
    aim.worth = max(aim.worth, share(threatAt(town), TAKING_ODDS));
  }
  // The longer the war has to run, the more a line of supply matters.
  const safety = safetyOfLine(desk, town, max<f32>(0, daysLeft(desk) - fastingDays()) / DAYS_TO_STARVE);
  aim.value *= safety;
  aim.lesserValue *= safety;
  return aim.value > 0;
}
