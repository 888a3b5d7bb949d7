// What a field of an order may hold. Each value is put to the judge, so that no rule is written here.

import { isOnMap } from "../map/ground";
import { SQUADRON } from "../missions/riders";
import { addressees, draft } from "../play/draft";
import { judgeDraft } from "../play/judge";
import { Desk } from "../state/commander";
import { ORDER_BYTES, Order } from "../state/order";
import { plan, Setup } from "../state/setup";

/** The fields of a move that hold a number, by their names in the move. */
export enum OrderField {
  FORMATIONS,
  TOWN,
  VIA,
  TARGET,
  COMMANDER,
  COURIER_VIA,
  BRIDGE,
  MINUTES,
  HOURS_PER_DAY,
  UNIT,
  COURIERS,
  COURIER_ESCORT,
  INFANTRY,
  RIDERS,
  ESCORT,
  WAKE_FOR,
  ON_CONTACT,
  TACTIC,
  INTENSITY,
}

const original = changetype<Order>(heap.alloc(ORDER_BYTES));

function fillIn(field: OrderField, value: i32): void {
  if (field === OrderField.FORMATIONS) {
    addressees.length = 0;
    addressees.push(value);
  } else if (field === OrderField.VIA) {
    draft.viaCount = 0;
    draft.addVia(value);
  } else if (field === OrderField.TOWN) draft.town = value;
  else if (field === OrderField.TARGET) draft.target = value;
  else if (field === OrderField.COMMANDER) draft.commander = value;
  else if (field === OrderField.COURIER_VIA) draft.courierVia = value;
  else if (field === OrderField.BRIDGE) draft.road = value;
  else if (field === OrderField.MINUTES) draft.minutes = value;
  else if (field === OrderField.HOURS_PER_DAY) draft.hoursPerDay = value;
  else if (field === OrderField.UNIT) draft.unit = value;
  else if (field === OrderField.COURIERS) draft.couriers = value;
  else if (field === OrderField.COURIER_ESCORT) draft.courierEscort = value;
  else if (field === OrderField.INFANTRY) draft.infantry = value;
  else if (field === OrderField.RIDERS) draft.riders = value;
  else if (field === OrderField.ESCORT) draft.escort = value;
  else if (field === OrderField.WAKE_FOR) draft.wakeFor = value;
  else if (field === OrderField.ON_CONTACT) draft.onContact = value;
  else if (field === OrderField.TACTIC) draft.tactic = value;
  else draft.intensity = value;
}

function accepts(desk: Desk, field: OrderField, value: i32): bool {
  fillIn(field, value);
  return judgeDraft(desk) === null;
}

/** Of the values below `count`. This and the next two leave the draft's order as it was. */
export function valuesAccepted(desk: Desk, field: OrderField, count: i32): i32[] {
  const values: i32[] = [];
  original.copy(draft);
  for (let value = 0; value < count; value++) if (accepts(desk, field, value)) values.push(value);
  draft.copy(original);
  return values;
}

/** The least and the greatest, or nothing. The legal figures of a field have no gap, and begin by a squadron. */
export function rangeAccepted(desk: Desk, field: OrderField, least: i32, most: i32): i32[] {
  const last = min(most, max(least, SQUADRON));
  original.copy(draft);
  let first = least;
  while (first <= last && !accepts(desk, field, first)) first++;
  let low = first;
  for (let high = most; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (accepts(desk, field, middle)) low = middle;
    else high = middle - 1;
  }
  draft.copy(original);
  return first > last ? [] : [first, low];
}

/** As x and y, or nothing. It tries each town, and then the middle of each reach of a river. */
export function pointAccepted(desk: Desk): i32[] {
  let point: i32[] = [];
  original.copy(draft);
  for (let index = 0; index < plan.towns + plan.reaches && point.length === 0; index++) {
    if (index < plan.towns) {
      draft.x = Setup.town(index).x;
      draft.y = Setup.town(index).y;
    } else {
      const reach = Setup.reach(index - plan.towns);
      draft.x = (reach.x1 + reach.x2) / 2;
      draft.y = (reach.y1 + reach.y2) / 2;
    }
    if (isOnMap(draft.x, draft.y) && judgeDraft(desk) === null) point = [draft.x, draft.y];
  }
  draft.copy(original);
  return point;
}
