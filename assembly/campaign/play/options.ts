// The numbered actions. 0 to 31 are the commander's own; then come 32 for each of the 15 rows of his desk:
// 32 × (row + 1) + Option.

import { sideOf } from "../command/dispatches";
import { List } from "../map/list";
import { Desk, Referral, ROWS } from "../state/commander";
import { DAY, HOUR, NONE, span } from "../state/measures";
import { plan, Setup } from "../state/setup";

export const OPTIONS = 32;

export const SLOTS = ROWS;

export const ACTION_COUNT = OPTIONS * (SLOTS + 1);

/** Numbered orders to one formation, or letters, are this far apart; in battle, an hour. */
export const PAUSE = 4 * HOUR;

export enum Own {
  WAIT_AN_HOUR,
  WAIT_FOUR_HOURS,
  WAIT_FOR_MORNING,
  WAIT_A_DAY,
  RETURN,
  /** To each of his first four colleagues. */
  WRITE,
  /** Gives an order that a formation has referred to him. */
  CONFIRM = WRITE + 4,
  COUNT,
}

/** The kinds of march differ in their pace or their towns, so that no two numbers stand for one move. */
export enum Option {
  REST,
  STAND,
  WITHDRAW,
  ENGAGE,
  JOIN_HEADQUARTERS,
  ESCORT_HEADQUARTERS,
  SCOUT,
  ATTACK,
  ATTACK_ALL_OUT,
  DEFEND,
  DEFEND_DESPERATELY,
  LEAD,
  /** These are drafted in mission-actions.ts. */
  BESIEGE,
  ASSAULT,
  BLOCKADE,
  SHELTER,
  SORTIE,
  BUILD_DEPOT,
  RETURN_TO_BASE,
  SCREEN,
  HARASS,
  MEND_BRIDGE,
  REJOIN,
  /** Along each of five roads, and then on each of the four nearest objectives. */
  TAKE_ROAD,
  SEIZE = TAKE_ROAD + 5,
  COUNT = SEIZE + 4,
}

/** The formations in the rows of the desk last given to `fillSlots`, without the gaps. A slot is no row. */
export const slots = new List<i32>(SLOTS);

export function fillSlots(desk: Desk): void {
  slots.length = 0;
  for (let row = 0; row < ROWS; row++) slots.pushIf(desk.inRow(row), desk.inRow(row) !== NONE);
}

/** The action that gives an option to the formation in a slot. */
export function actionOf(desk: Desk, slot: i32, option: i32): i32 {
  return (desk.rowOf(slots.at(slot)) + 1) * OPTIONS + option;
}

/** Of those last seen within two days. */
export function nearestKnownEnemy(desk: Desk, formation: i32): i32 {
  const own = desk.note(formation);
  let nearest = NONE;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < plan.formations; index++) {
    const note = desk.note(index);
    if (
      note.time === NONE ||
      note.isGone ||
      desk.clock - note.time > 2 * DAY ||
      sideOf(index) === sideOf(formation)
    )
      continue;
    const distance = span(note.x - own.x, note.y - own.y);
    if (distance >= least) continue;
    least = distance;
    nearest = index;
  }
  return nearest;
}

/** Among the towns worth points that he believes his side lacks, the one of this rank by distance; or NONE. */
export function objective(desk: Desk, formation: i32, rank: i32): i32 {
  const from = desk.note(formation).near;
  for (let place = 0, left = rank; place < plan.towns; place++) {
    const town = Setup.neighbour(from, place);
    if (Setup.town(town).points > 0 && desk.town(town).holder !== sideOf(formation) && left-- === 0)
      return town;
  }
  return NONE;
}

/** Of those that came at this waking and have had no answer, the first from the highest in rank. */
export function pendingReferral(desk: Desk): Referral | null {
  let first: Referral | null = null;
  for (let index = 0; index < desk.referrals; index++) {
    const referral = desk.referral(index);
    // A number cannot stand for another man's words.
    if (referral.formation === NONE || referral.order.text !== NONE) continue;
    if (!first || Setup.seat(referral.order.issuer).rank > Setup.seat(first.order.issuer).rank)
      first = referral;
  }
  return first;
}

export function colleague(seat: i32, rank: i32): i32 {
  for (let other = 0, left = rank; other < plan.seats; other++)
    if (other !== seat && Setup.seat(other).side === Setup.seat(seat).side && left-- === 0) return other;
  return NONE;
}
