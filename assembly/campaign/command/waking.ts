// CAM-G20: what ends a commander's wait.

import { Journal } from "../../core/journal";
import { Pace } from "../parameters";
import { EventKind, recordFor } from "../state/events";
import { DAY, HOUR, NONE, STEP } from "../state/measures";
import { Order, WakeFor } from "../state/order";
import { rulings } from "../state/setup";
import { world } from "../state/world";

export function isAwake(seat: i32): bool {
  return (world.toAct & (1 << seat)) !== 0;
}

export function wake(seat: i32): void {
  if (isAwake(seat)) return;
  world.toAct |= 1 << seat;
  const desk = world.desk(seat);
  if (desk.clock < world.now) {
    desk.sleptAt = desk.clock;
    desk.battles.count = desk.referrals = 0;
  }
  desk.clock = world.now;
  desk.wakeAt = NONE;
  desk.ordersGiven = 0;
  if (Journal.isOpen) recordFor(seat, EventKind.WOKE);
}

/** Whether news can come while he waits, and not wake him. */
export function sleepsSoundly(seat: i32): bool {
  return world.desk(seat).wakeFor !== WakeFor.ANY;
}

/** Wakes him if he is waiting for such news. At the daily pace nobody is. */
export function alert(seat: i32, isUrgent: bool): void {
  const wakeFor = world.desk(seat).wakeFor;
  if (rulings.pace === Pace.DAILY || wakeFor === WakeFor.NOTHING) return;
  if (isUrgent || wakeFor === WakeFor.ANY) wake(seat);
}

/** Minutes since a commander's day began: two hours before dawn, so that orders arrive and columns form by first light. */
export function sinceMorning(time: i32): i32 {
  return (time + DAY - ((rulings.dawn + 22) % 24) * HOUR) % DAY;
}

function endOfWait(order: Order): i32 {
  return order.minutes > 0 ? world.now + order.minutes : order.time;
}

/** Makes a wait what it comes to at the daily pace. */
export function waitForMorning(order: Order): void {
  const earliest = max(endOfWait(order), world.now + STEP);
  order.time = earliest + ((DAY - sinceMorning(earliest)) % DAY);
  order.minutes = 0;
  order.wakeFor = max(order.wakeFor, WakeFor.URGENT);
}

export function beginWait(seat: i32, order: Order): void {
  world.desk(seat).wakeAt = endOfWait(order);
  world.desk(seat).wakeFor = order.wakeFor;
  world.toAct &= ~(1 << seat);
}
