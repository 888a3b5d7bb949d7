import { Flat } from "../../core/flat";
import { isBehindBlockade } from "../map/detours";
import { placeOf } from "../map/ways";
import { Subjects } from "../state/commander";
import { DISPATCH_BYTES, Dispatch, DispatchKind } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { NONE } from "../state/measures";
import { Place } from "../state/place";
import { plan, Setup } from "../state/setup";
import { FORMATION_COURIERS, SEAT_COURIERS, TOWN_COURIERS, world } from "../state/world";

/** CAM-G14 */
export const MAX_COURIERS = 3;

const inPerson = changetype<Dispatch>(heap.alloc(DISPATCH_BYTES));

export function sideOf(subject: i32): i32 {
  return Subjects.isFormation(subject) ? Setup.muster(subject).side : Setup.seat(Subjects.seat(subject)).side;
}

export function whereIs(subject: i32): Place {
  if (Subjects.isFormation(subject)) return world.formation(subject).place;
  const town = Subjects.town(subject);
  return town < 0 ? world.commander(Subjects.seat(subject)).headquarters : placeOf(town);
}

export function hasCourier(owner: i32): bool {
  const couriers = Subjects.town(owner) < 0 ? SEAT_COURIERS : TOWN_COURIERS;
  return <i32>popcnt(world.riding(owner)) < (Subjects.isFormation(owner) ? FORMATION_COURIERS : couriers);
}

export function dismiss(owner: i32, slot: i32): void {
  world.setRiding(owner, world.riding(owner) & ~(1 << slot));
}

function address(dispatch: Dispatch, kind: DispatchKind, sender: i32, recipient: i32): Dispatch {
  for (let offset = 0; offset < Flat.stride<Dispatch>(); offset += 8)
    store<u64>(changetype<usize>(dispatch) + offset, 0);
  dispatch.kind = kind;
  dispatch.sender = dispatch.carrier = sender;
  dispatch.addressee = dispatch.recipient = recipient;
  dispatch.side = sideOf(Subjects.town(sender) < 0 ? sender : recipient);
  dispatch.sentAt = world.now;
  dispatch.riders = 1;
  dispatch.formation =
    dispatch.text =
    dispatch.objective =
    dispatch.via =
    dispatch.lastRoad =
    dispatch.aim =
    dispatch.hidingSince =
    dispatch.passed =
    dispatch.passedBefore =
    dispatch.battleTown =
      NONE;
  return dispatch;
}

/**
 * CAM-G5: a new dispatch, ready to ride from `from`. With every courier out, the oldest is given up: a refusal
 * would tell a commander that his earlier ones had not arrived.
 */
export function write(kind: DispatchKind, sender: i32, recipient: i32, from: Place): Dispatch {
  const owner = Subjects.town(sender) < 0 ? sender : recipient + plan.seats;
  const riding = world.riding(owner);
  let oldest = NONE;
  let serial = 0;
  for (let left = riding; left !== 0; left &= left - 1) {
    const out = world.dispatch(owner, ctz(left));
    if (out.sentAt === world.now) serial++;
    if (oldest === NONE || out.sentAt < world.dispatch(owner, oldest).sentAt) oldest = ctz(left);
  }
  const slot = hasCourier(owner) ? <i32>ctz(~riding) : oldest;
  if (!hasCourier(owner)) {
    const givenUp = world.dispatch(owner, slot);
    recordIncident(Incident.COURIER_LOST, givenUp.carrier, NONE, givenUp.place.near);
  }
  world.setRiding(owner, riding | (1 << slot));
  const dispatch = address(world.dispatch(owner, slot), kind, sender, recipient);
  dispatch.serial = serial;
  dispatch.place.copy(from);
  dispatch.isShutIn = isBehindBlockade(from, dispatch.side);
  return dispatch;
}

/** A sheet for what a commander learns in person. Good until the next call. */
export function observation(sender: i32, seat: i32): Dispatch {
  return address(inPerson, DispatchKind.OBSERVATION, sender, Subjects.ofSeat(seat));
}
