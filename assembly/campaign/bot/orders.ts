// The standing order that one formation needs now: the first of these rules that applies.
import { sinceMorning } from "../command/waking";
import { ASSAULT_ODDS, SIEGE_ODDS } from "../fortresses/sieges";
import { distanceToTown, isAcrossRiver } from "../map/ground";
import { draftOption } from "../play/actions";
import { draft } from "../play/draft";
import { isEnemyFortress } from "../play/judge-missions";
import { nearestSought, Sought } from "../play/mission-actions";
import { nearestKnownEnemy, Option, PAUSE } from "../play/options";
import { Desk } from "../state/commander";
import { Note } from "../state/dispatch";
import { garrisonValue, Investment } from "../state/holdings";
import { DAY, HOUR, NONE, share } from "../state/measures";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { plan, rulings, Setup } from "../state/setup";
import { Supply } from "../state/stores";
import { FatigueGrade, Stance } from "../state/troops";
import { cutsLine, isBase, isFed, rangeAt } from "./convoys";
import { isAnswerDue, isHungry, isLent, isRecalled, isSpent, isUnderWay } from "./formations";
import {
  besiegersOf,
  gapOf,
  hasMovedOn,
  isShaken,
  marchTo,
  menaceAt,
  supportAt,
  threatAt,
  worthBeside,
  worthOf,
} from "./intelligence";
import { dares, fallbackOf, furthestSafe, hasOdds, optionTowards } from "./marches";
import { costOf, isOnTheWay, liesBetween } from "./routes";
import { daysLeft, fastingDays, tempered } from "./temper";

/** Percentages of the enemy's strength at which he attacks, marches to the guns, falls back, and breaks off a battle. */
const ATTACK_ODDS = 270;
const GUNS_ODDS = 53;
const RETREAT_ODDS = 31;
const WARY_RETREAT_ODDS = 95;
const HOPELESS_ODDS = 30;
const WARY_HOPELESS_ODDS = 60;
/** The same at which worn troops fall back, and at which any stand under his own walls. */
const UNFIT_ODDS = 67;
const WARY_UNFIT_ODDS = 250;
const WALLS_ODDS = 33;
/** Between these, troops who hold an open town stand to arms in it. */
const STANDING_ODDS = 70;
const SECURE_ODDS = 150;
/** The percentage of the usual odds that he wants before troops attack a stronger enemy. */
const IF_WEAKER = 110;
/** How far a formation goes to a battle or to an enemy at its goal, and how far it turns aside for any other. */
const STRIKING_METRES = 4400;
const ASIDE_METRES = 5100;
/** A sighting at dusk is still good the next morning. */
const FRESH = 14 * HOUR;
/** After his morning: an attack that is ordered later waits for fresher news. */
const LAST_ATTACK_HOURS = 20;
/** Order, counter-order, disorder: a march that is safe stands so long, whatever he has thought of since. */
const STANDING_HOURS = 8;
const WARY_STANDING_HOURS = 16;
/** A day's rest mends most ills, so an older complaint means that the report of recovery was lost. */
const COMPLAINT_LASTS = 2 * DAY;
/** Of the men that an assault needs, since some will straggle and reports err. */
const ASSAULT_MARGIN = 105;
/** Troops who are only strained get a day of rest if so many are left. */
const LEISURE_DAYS: f32 = 16;
/** A detachment for a blockade is sent no further. */
const BLOCKADE_METRES = 20000;

function halt(desk: Desk, own: Note): i32 {
  const sent = desk.sent(own.subject);
  // Troops in battle order get no rest.
  if (sent.kind === OrderKind.STAND) return menaceAt(own.near) === 0 ? Option.REST : NONE;
  return isUnderWay(desk, own) && (sent.kind === OrderKind.PURSUE || sent.town !== own.near)
    ? Option.REST
    : NONE;
}

function marchOn(desk: Desk, own: Note, town: i32): i32 {
  const sent = desk.sent(own.subject);
  const isBound = sent.kind !== OrderKind.PURSUE && isUnderWay(desk, own);
  // One that is almost at the end of its stage is left to finish it.
  if (
    isBound &&
    (sent.town === town || sent.town === own.near || isOnTheWay(desk, own.near, sent.town, town))
  )
    return NONE;
  const isThere = own.near === town && distanceToTown(own.x, own.y, town) <= rulings.siteDistance;
  if (isThere && desk.town(town).holder === Setup.seat(desk.seat).side) return halt(desk, own);
  const option = optionTowards(desk, own, town);
  if (option === NONE) return halt(desk, own);
  draftOption(desk, own.subject, option);
  const isRepeat = sent.kind === OrderKind.MARCH && draft.town === sent.town;
  return isRepeat && (isBound || (sent.town === own.near && !isAnswerDue(desk, own))) ? NONE : option;
}

/** CAM-E20: an assault costs few men and saves days, so he orders one whenever he has the numbers. */
function besiege(desk: Desk, own: Note, town: i32): i32 {
  const sent = desk.sent(own.subject);
  const fortress = desk.town(town);
  if (!hasTrait(sent.kind, Trait.SIEGE) || sent.town !== town) return Option.BESIEGE;
  // Only a report can say that his last order to assault has been spent.
  const isOver =
    own.task !== OrderKind.ASSAULT &&
    (sent.kind !== OrderKind.ASSAULT || own.time > sent.orderedAt + DAY / 2);
  if (own.near === town && fortress.investment === Investment.BESIEGED && isOver) {
    const wanted = share(ASSAULT_ODDS * garrisonValue(fortress.fortress), ASSAULT_MARGIN);
    if (besiegersOf(town) >= wanted) return Option.ASSAULT;
  }
  const isAtIt = hasTrait(own.task, Trait.SIEGE) && own.near === town;
  return isAtIt || isUnderWay(desk, own) || (own.near === town && !isAnswerDue(desk, own))
    ? NONE
    : Option.BESIEGE;
}

function advance(desk: Desk, own: Note, goal: i32): i32 {
  const sent = desk.sent(own.subject);
  const isRecent = desk.clock - sent.orderedAt < tempered(STANDING_HOURS, WARY_STANDING_HOURS) * HOUR;
  if (isRecent && sent.kind !== OrderKind.PURSUE && isUnderWay(desk, own) && dares(desk, own, sent.town))
    return NONE;
  const town = furthestSafe(desk, own, goal);
  if (town === goal && nearestSought(desk, own.subject, Sought.ENEMY_FORTRESS) === goal)
    if (own.near === goal || isOnTheWay(desk, own.near, goal, goal)) return besiege(desk, own, goal);
  return town === own.near && town !== goal ? halt(desk, own) : marchOn(desk, own, town);
}

/** Whether the nearest enemy is within its reach, and the side has these odds there. */
function mayStrike(desk: Desk, own: Note, goal: i32): bool {
  const target = nearestKnownEnemy(desk, own.subject);
  if (target === NONE || Setup.muster(own.subject).isDetachment) return false;
  const enemy = desk.note(target);
  if (desk.clock - enemy.time > FRESH || enemy.isSheltered) return false;
  if (gapOf(own, enemy) > STRIKING_METRES || marchTo(own, enemy.near) > 2 * STRIKING_METRES) return false;
  // Besiegers and the guard of a base stay at their posts for anything but an enemy at hand.
  const isPosted = own.near === goal && (hasTrait(own.task, Trait.SIEGE) || isBase(desk, goal));
  if (isPosted && enemy.near !== goal) return false;
  if (enemy.isInBattle && desk.clock - enemy.time < PAUSE) return hasOdds(own, enemy.near, GUNS_ODDS);
  if (enemy.near !== goal && (gapOf(own, enemy) > ASIDE_METRES || rangeAt(enemy.near) < 0)) return false;
  // Fugitives are left to the pursuit that follows a battle, and foot cannot catch horse.
  if (own.infantry > 0 && (enemy.isRetreating || (enemy.infantry === 0 && enemy.near !== goal))) return false;
  // Support may come late, so troops that are the weaker without it want more.
  let wanted = worthBeside(own) < worthOf(enemy) ? share(ATTACK_ODDS, IF_WEAKER) : ATTACK_ODDS;
  // CAM-H6
  if (isAcrossRiver(own.x, own.y, enemy.x, enemy.y)) wanted = share(wanted, rulings.riverDefence);
  return !hasMovedOn(desk, enemy) && hasOdds(own, enemy.near, wanted);
}

function strike(desk: Desk, own: Note): i32 {
  const sent = desk.sent(own.subject);
  const enemy = desk.note(nearestKnownEnemy(desk, own.subject));
  const isOnIt =
    sent.kind === OrderKind.PURSUE && (sent.town === enemy.near || own.stance === Stance.MARCHING);
  if (isOnIt && !isAnswerDue(desk, own)) return NONE;
  return sinceMorning(desk.clock) < LAST_ATTACK_HOURS * HOUR ? Option.ENGAGE : NONE;
}

/** CAM-H6: behind a river, troops stand against longer odds. */
function isOutmatched(desk: Desk, own: Note, odds: i32): bool {
  if (hasOdds(own, own.near, odds)) return false;
  const target = nearestKnownEnemy(desk, own.subject);
  if (target === NONE || !isAcrossRiver(own.x, own.y, desk.note(target).x, desk.note(target).y)) return true;
  return !hasOdds(own, own.near, (100 * odds) / rulings.riverDefence);
}

/** CAM-E4: a base is held at any odds, and a fortress at long ones, since no siege can begin while he stands there. */
function shouldStand(desk: Desk, own: Note, isGuard: bool): bool {
  const town = own.near;
  if (threatAt(town) === 0 || distanceToTown(own.x, own.y, town) > rulings.siteDistance) return false;
  if (isGuard) return true;
  if (desk.town(town).holder !== Setup.seat(desk.seat).side) return false;
  if (desk.town(town).infantry > 0) return hasOdds(own, town, WALLS_ODDS);
  return hasOdds(own, town, STANDING_ODDS) && !hasOdds(own, town, SECURE_ODDS);
}

function stand(desk: Desk, own: Note): i32 {
  const isStanding = own.stance === Stance.BATTLE_ORDER || !isAnswerDue(desk, own);
  return desk.sent(own.subject).kind === OrderKind.STAND && isStanding ? NONE : Option.STAND;
}

/** CAM-E24, CAM-E26: walls are a trap, unless the enemy is too few to besiege them. */
function mayShelter(desk: Desk, own: Note): bool {
  if (nearestSought(desk, own.subject, Sought.REFUGE) !== own.near) return false;
  return menaceAt(own.near) < SIEGE_ODDS * garrisonValue(desk.town(own.near).fortress);
}

/** CAM-E27: nobody is fed inside, so it comes out as soon as it safely can. */
function leaveShelter(desk: Desk, own: Note): i32 {
  const kind = desk.sent(own.subject).kind;
  const odds = own.supply >= Supply.IN_WANT ? GUNS_ODDS : ATTACK_ODDS;
  // `worthOf` counts troops in a fortress at a third.
  if (supportAt(own.near, own) + 2 * worthOf(own) < share(threatAt(own.near), odds)) return NONE;
  if (kind !== OrderKind.SHELTER && !isAnswerDue(desk, own)) return NONE;
  return desk.town(own.near).investment === Investment.FREE ? Option.REST : Option.SORTIE;
}

function needsRest(desk: Desk, own: Note): bool {
  if (isSpent(desk, own)) return desk.clock - own.time < 2 * COMPLAINT_LASTS;
  if (!isFed(own.near) || desk.clock - own.time > COMPLAINT_LASTS || daysLeft(desk) < 2) return false;
  // Tired troops still march, unless there is time for fatigue to tell.
  if (own.fatigue >= (daysLeft(desk) > fastingDays() ? FatigueGrade.TIRED : FatigueGrade.EXHAUSTED))
    return true;
  // CAM-F7
  if (own.supply === Supply.RECOVERING) return threatAt(own.near) === 0 && daysLeft(desk) > fastingDays();
  return own.fatigue > FatigueGrade.FRESH && menaceAt(own.near) === 0 && daysLeft(desk) > LEISURE_DAYS;
}

/** Towards the base that it can most easily reach. One order takes it all the way, in case no other gets through. */
function recall(desk: Desk, own: Note): i32 {
  if (isRecalled(desk, own) && isUnderWay(desk, own)) return NONE;
  let base = NONE;
  for (let town = 0; town < plan.towns; town++)
    if (isBase(desk, town) && (base === NONE || costOf(own.near, town) < costOf(own.near, base))) base = town;
  return base === NONE ? halt(desk, own) : marchOn(desk, own, base);
}

/** CAM-E3: a fortress that shuts the road behind it is masked by a detachment, and the rest march on. */
function shouldMask(desk: Desk, own: Note, goal: i32): bool {
  if (goal === NONE || desk.clock - desk.sent(own.subject).detachedAt < 2 * DAY) return false;
  if (!draftOption(desk, own.subject, Option.BLOCKADE) || draft.kind !== OrderKind.DETACH) return false;
  const town = draft.town;
  if (town === goal || marchTo(own, town) > BLOCKADE_METRES || menaceAt(town) > draft.infantry) return false;
  if (desk.town(town).investment !== Investment.FREE || !cutsLine(town)) return false;
  return liesBetween(own.near, town, goal) || !isFed(goal);
}

/** It goes back to its parent once it has no fortress to watch, or no bread. */
function orderDetachment(desk: Desk, own: Note): i32 {
  const sent = desk.sent(own.subject);
  const parent = Setup.muster(own.subject).parent;
  if (parent === NONE || desk.note(parent).isGone || own.stance === Stance.MARCHING) return NONE;
  if (desk.clock - desk.sent(parent).detachedAt < 2 * DAY) return NONE;
  if (isEnemyFortress(desk, own.near) && !isHungry(desk, own)) return NONE;
  if (own.task === OrderKind.REJOIN || (sent.kind === OrderKind.REJOIN && !isAnswerDue(desk, own)))
    return NONE;
  return Option.REJOIN;
}

/** An Option, or NONE to leave it to its present order. */
export function orderFor(desk: Desk, own: Note, goal: i32): i32 {
  const sent = desk.sent(own.subject);
  if (isLent(desk, own)) return NONE;
  if (own.isInBattle && desk.clock - own.time < FRESH) {
    const isLeaving =
      own.isRetreating || (sent.kind === OrderKind.WITHDRAW && desk.clock - sent.orderedAt < FRESH);
    return isLeaving ||
      isBase(desk, own.near) ||
      hasOdds(own, own.near, tempered(HOPELESS_ODDS, WARY_HOPELESS_ODDS))
      ? NONE
      : Option.WITHDRAW;
  }
  if ((own.isRetreating || own.stance >= Stance.DISPERSED) && desk.clock - own.time < DAY) return NONE;
  if (own.isSheltered) return leaveShelter(desk, own);
  if (Setup.muster(own.subject).isDetachment) return orderDetachment(desk, own);
  const isFit = !isShaken(own) && own.supply < Supply.STARVING && own.fatigue < FatigueGrade.EXHAUSTED;
  if (isFit && mayStrike(desk, own, goal)) return strike(desk, own);
  const isGuard = goal !== NONE && isBase(desk, goal) && desk.town(goal).infantry === 0;
  if (goal === own.near && shouldStand(desk, own, isGuard)) return stand(desk, own);
  if (
    !isGuard &&
    isOutmatched(
      desk,
      own,
      isFit ? tempered(RETREAT_ODDS, WARY_RETREAT_ODDS) : tempered(UNFIT_ODDS, WARY_UNFIT_ODDS),
    )
  ) {
    const town = fallbackOf(desk, own);
    if (town !== NONE) return isHungry(desk, own) ? recall(desk, own) : marchOn(desk, own, town);
    if (mayShelter(desk, own))
      return sent.kind === OrderKind.SHELTER && !isAnswerDue(desk, own) ? NONE : Option.SHELTER;
  }
  const isExposed = (own.supply >= Supply.CUT_OFF || !isFed(own.near)) && daysLeft(desk) > fastingDays();
  if (goal === NONE && isRecalled(desk, own) && isUnderWay(desk, own) && threatAt(own.near) > 0) return NONE;
  if (goal === NONE ? isExposed : isHungry(desk, own)) return recall(desk, own);
  if (goal === NONE || (!isGuard && needsRest(desk, own))) return halt(desk, own);
  return shouldMask(desk, own, goal) ? Option.BLOCKADE : advance(desk, own, goal);
}
