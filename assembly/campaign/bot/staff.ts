// What he does besides ordering troops: placing his headquarters, founding depots, and writing to colleagues.

import { isEnemyFortress } from "../play/judge-missions";
import { colleague, Own, pendingReferral, slots } from "../play/options";
import { Desk, Referral, Subjects } from "../state/commander";
import { Note } from "../state/dispatch";
import { Depot, Investment } from "../state/holdings";
import { HOUR, NONE } from "../state/measures";
import { plan, Setup } from "../state/setup";
import { BUILDING_MINUTES } from "../supply/depots";
import { rangeAt } from "./convoys";
import { enemyIn, threatAt } from "./intelligence";
import { goals, spareSlots } from "./plan";
import { liesBetween } from "./routes";

/** The mean courier's ride that a move of the headquarters must save. */
const WORTH_MOVING = 19000;
/** A depot is begun where convoys have less range than this left, and no other is nearer than DEPOT_SPACING. */
const SHORT_RANGE = 60000;
const DEPOT_SPACING = 40000;
const NEIGHBOURING = 120000;
const LETTER_HOURS = 12;

function meanRide(desk: Desk, from: i32): i32 {
  let metres = 0;
  for (let slot = 0; slot < slots.length; slot++)
    metres += Setup.distance(desk.note(slots.at(slot)).near, from) / slots.length;
  return metres;
}

/** Whether a headquarters on its own would meet no enemy that he knows of, by the shortest road. */
function isRoadSafe(desk: Desk, to: i32): bool {
  const from = desk.note(Subjects.ofSeat(desk.seat)).near;
  for (let rank = 0; rank < plan.towns; rank++) {
    const town = Setup.neighbour(from, rank);
    if (Setup.distance(town, from) > Setup.distance(to, from)) break;
    if (!liesBetween(from, town, to)) continue;
    const isShutIn = desk.town(town).investment !== Investment.FREE && !isEnemyFortress(desk, town);
    if (isShutIn || enemyIn(town) > 0) return false;
  }
  return true;
}

/** The slot of the formation that the headquarters should go to; NONE if it is well enough where it is. */
export function betterEscort(desk: Desk): i32 {
  const hasEscort = desk.escort !== NONE && !desk.note(desk.escort).isGone;
  let least = hasEscort ? meanRide(desk, desk.note(desk.escort).near) - WORTH_MOVING : i32.MAX_VALUE;
  let best = NONE;
  for (let slot = 0; slot < slots.length; slot++) {
    const own = desk.note(slots.at(slot));
    if (own.isRetreating || own.isSheltered || meanRide(desk, own.near) >= least) continue;
    if (!isRoadSafe(desk, own.near)) continue;
    least = meanRide(desk, own.near);
    best = slot;
  }
  return best;
}

export function wantsDepot(desk: Desk, own: Note): bool {
  const range = rangeAt(own.near);
  if (range < 0 || range >= SHORT_RANGE || threatAt(own.near) > 0) return false;
  if (plan.end - desk.clock < 2 * BUILDING_MINUTES) return false;
  for (let town = 0; town < plan.towns; town++)
    if (Setup.distance(town, own.near) < DEPOT_SPACING && desk.town(town).depot !== Depot.NONE) return false;
  return true;
}

/** CAM-G25: he confirms any order of a superior's, and another's only for a formation that he can spare. */
export function shouldConfirm(desk: Desk): bool {
  const referral = pendingReferral(desk) as Referral;
  if (Setup.seat(referral.order.issuer).rank > Setup.seat(desk.seat).rank) return true;
  for (let slot = 0; slot < slots.length; slot++)
    if (slots.at(slot) === referral.formation)
      return goals[slot] === NONE || (spareSlots & (1 << slot)) !== 0;
  return false;
}

/** The action that writes to the next of his neighbours in turn; NONE if no letter is due. */
export function letterDue(desk: Desk): i32 {
  const pause = LETTER_HOURS * HOUR;
  if (desk.clock - desk.lastLetterAt < pause) return NONE;
  const here = desk.note(Subjects.ofSeat(desk.seat)).near;
  const count = Own.CONFIRM - Own.WRITE;
  for (let tried = 0; tried < count; tried++) {
    const rank = (desk.clock / pause + tried) % count;
    const seat = colleague(desk.seat, rank);
    if (seat !== NONE && Setup.distance(desk.note(Subjects.ofSeat(seat)).near, here) < NEIGHBOURING)
      return Own.WRITE + rank;
  }
  return NONE;
}
