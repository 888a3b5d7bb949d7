// What he makes of one of his formations, from its last report and the last order that he sent it.
import { distanceToTown } from "../map/ground";
import { Desk, Subjects } from "../state/commander";
import { COURIER_SPEED, Note } from "../state/dispatch";
import { Depot } from "../state/holdings";
import { DAY, HOUR, NONE } from "../state/measures";
import { OrderKind } from "../state/order";
import { plan, rulings, Setup } from "../state/setup";
import { Supply } from "../state/stores";
import { Stance } from "../state/troops";
import { isBase } from "./convoys";
import { enemyIn, isShaken } from "./intelligence";
import { daysLeft, fastingDays, tempered } from "./temper";

export const METRES_A_DAY = 30000;
/** From an order's arrival until the column is clear of its town, at the worst. */
const SLOWEST_START = 6 * HOUR;
const LAST_EFFORT: f32 = 4.6;
/** A cut line is given so long to open again. */
const CUT_OFF_HOURS = 32;
const WARY_CUT_OFF_HOURS = 0;
/** A formation that another commander has borrowed is left to him so long after its march. */
const LOAN = 2 * DAY;

/** When his last order should have reached it. */
function deliveredAt(desk: Desk, own: Note): i32 {
  const ride = Setup.distance(own.near, desk.note(Subjects.ofSeat(desk.seat)).near);
  return desk.sent(own.subject).orderedAt + (ride * HOUR) / COURIER_SPEED;
}

/** When it should have been on the road. Columns do not set out in the dark. */
function startedAt(desk: Desk, own: Note): i32 {
  const time = deliveredAt(desk, own) + SLOWEST_START;
  const early = (rulings.dawn + 2) * HOUR;
  const hour = time % DAY;
  return hour > rulings.dusk * HOUR ? time - hour + DAY + early : time + max(0, early - hour);
}

function dueAt(desk: Desk, own: Note): i32 {
  const sent = desk.sent(own.subject);
  const metres = sent.town === NONE ? 0 : Setup.distance(sent.from, sent.town);
  return startedAt(desk, own) + <i32>((<i64>metres * DAY) / METRES_A_DAY);
}

/** Whether his last order has had time to be obeyed, by a report since or by a day's silence. */
export function isAnswerDue(desk: Desk, own: Note): bool {
  const due = dueAt(desk, own);
  return own.time >= due || desk.clock >= due + DAY / 2;
}

/** Whether he has no reason to doubt that it is on its way to where he last sent it. */
export function isUnderWay(desk: Desk, own: Note): bool {
  const sent = desk.sent(own.subject);
  if (sent.town === NONE) return false;
  if (own.time <= deliveredAt(desk, own)) return own.near !== sent.town && !isAnswerDue(desk, own);
  const left = distanceToTown(own.x, own.y, sent.town);
  if (left <= rulings.siteDistance || own.isRetreating) return false;
  if (own.stance === Stance.MARCHING && desk.clock - own.time < DAY) return true;
  // A courier was lost, or it was driven back, if it is no nearer than when he wrote.
  const hasGained = left < distanceToTown(Setup.town(sent.from).x, Setup.town(sent.from).y, sent.town) - 500;
  return (hasGained || own.time < startedAt(desk, own)) && !isAnswerDue(desk, own);
}

/** CAM-G25: he has confirmed another commander's order to it. */
export function isLent(desk: Desk, own: Note): bool {
  return desk.sent(own.subject).isLent && desk.clock < dueAt(desk, own) + LOAN;
}

export function isRecalled(desk: Desk, own: Note): bool {
  const town = desk.sent(own.subject).town;
  return town !== NONE && town !== own.near && isBase(desk, town);
}

function isNearOpenBase(desk: Desk, own: Note): bool {
  for (let rank = 0; rank < plan.towns; rank++) {
    const town = Setup.neighbour(own.near, rank);
    if (Setup.distance(town, own.near) > METRES_A_DAY) break;
    const note = desk.town(town);
    if (note.depot === Depot.MAJOR && note.infantry === 0 && !isBase(desk, town) && enemyIn(town) === 0)
      return true;
  }
  return false;
}

/** CAM-F3: its two days' stores are gone, and it is not about to do as much to the enemy's whole army. */
export function isHungry(desk: Desk, own: Note): bool {
  if (own.supply < Supply.CUT_OFF || daysLeft(desk) < fastingDays()) return false;
  if (own.supply >= Supply.IN_WANT) return own.supply === Supply.STARVING || !isNearOpenBase(desk, own);
  return desk.clock - own.time >= tempered(CUT_OFF_HOURS, WARY_CUT_OFF_HOURS) * HOUR || isRecalled(desk, own);
}

/** CAM-F7: he has called it back or halted it, and it has yet to rest for the day that makes good its want. */
function isRefitting(desk: Desk, own: Note): bool {
  if (own.supply !== Supply.RECOVERING || daysLeft(desk) < fastingDays() || desk.clock - own.time > 2 * DAY)
    return false;
  return desk.sent(own.subject).kind === OrderKind.REST || isRecalled(desk, own);
}

/** Shaken troops are left to rest, unless there is no time to save them for. */
export function isSpent(desk: Desk, own: Note): bool {
  return isShaken(own) && daysLeft(desk) > LAST_EFFORT;
}

/** Whether the plan can count on it. */
export function isAvailable(desk: Desk, note: Note): bool {
  if (Setup.muster(note.subject).isDetachment || note.isSheltered || note.stance >= Stance.DISPERSED)
    return false;
  return !isSpent(desk, note) && !isHungry(desk, note) && !isRefitting(desk, note) && !isLent(desk, note);
}
