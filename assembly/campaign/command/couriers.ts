// Chapter G3: the ride from sender to recipient.
import { List } from "../map/list";
import { enterRoad, exitFor, followRoad, isAt, roadDistance, travelLeg } from "../map/ways";
import { lendEscort } from "../missions/riders";
import { Commander, Presence, Subjects } from "../state/commander";
import { COURIER_SPEED, Dispatch, DispatchKind, EARSHOT } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { HOUR, NONE, STEP } from "../state/measures";
import { Place } from "../state/place";
import { rulings, Setup } from "../state/setup";
import { SEAT_COURIERS, world } from "../state/world";
import { faceDanger, lookAbout, runBlockade, runPastFortress } from "./courier-dangers";
import { aimOf, balk, chooseRoad, isBarredAt, strideOf, wayRound } from "./courier-roads";
import { dismiss, whereIs } from "./dispatches";
import { receiveOrder, receiveTownOrder } from "./obedience";
import { receive } from "./staff";
import { noteTransferNews } from "./transfers";

/** Half of a stride: too short to leap over a danger, which is 2 km across. */
const LEG = 1250;

/** One owner's dispatches in order, each with its slot in the low bits. */
const turns = new List<i32>(SEAT_COURIERS);
const waypoint = changetype<Place>(memory.data(<i32>offsetof<Place>(), 8));

export function hasArrived(dispatch: Dispatch): bool {
  return isWithinEarshot(dispatch.place, whereIs(dispatch.recipient)) && dispatch.via === NONE;
}

function isWithinEarshot(place: Place, other: Place): bool {
  // Nearly always he is far off, which shows without a square root.
  return max(abs(place.x - other.x), abs(place.y - other.y)) <= EARSHOT && place.distanceTo(other) <= EARSHOT;
}

function ride(dispatch: Dispatch): void {
  const place = dispatch.place;
  if (dispatch.ridersWanted > 0) {
    const minutes = <i32>((<i64>roadDistance(place, whereIs(dispatch.recipient)) * HOUR) / COURIER_SPEED);
    dispatch.isEscorted = lendEscort(Subjects.seat(dispatch.sender), dispatch.ridersWanted, minutes);
    dispatch.ridersWanted = 0;
  }
  const stride = strideOf(dispatch);
  const isSafe = !lookAbout(dispatch, place, stride, stride + rulings.courierSight) && !dispatch.isEscorted;
  for (let left = stride; left > 0 && dispatch.riders > 0; ) {
    if (dispatch.via !== NONE && place.town === dispatch.via) dispatch.via = dispatch.lastRoad = NONE;
    const goal = dispatch.via === NONE ? whereIs(dispatch.recipient) : waypoint.setTown(dispatch.via);
    if (dispatch.via === NONE ? isWithinEarshot(place, goal) : isAt(place, goal)) return;
    const shortest = place.town === NONE ? NONE : exitFor(place.town, goal);
    if (shortest !== NONE) {
      const isBarred =
        shortest !== goal.road && isBarredAt(dispatch, Setup.road(shortest).beyond(place.town));
      const road = chooseRoad(dispatch, goal, isBarred ? wayRound(dispatch, goal, shortest) : shortest);
      if (road === NONE) return;
      enterRoad(place, road);
      dispatch.hidingSince = NONE;
      dispatch.lastRoad = road;
      dispatch.isDetouring = road !== shortest;
      dispatch.detours += i32(dispatch.isDetouring);
      dispatch.aim = place.along === 0 ? Setup.road(road).length : 0;
    } else if (!isSafe) balk(dispatch, goal);
    const leg = isSafe && !place.isInFields ? left : min(left, LEG);
    const isOnRoad = place.road !== NONE;
    if (!isOnRoad) dispatch.aim = NONE;
    left -= max(1, isOnRoad ? followRoad(place, aimOf(dispatch, goal), leg) : travelLeg(place, goal, leg));
    if (!isSafe) runBlockade(dispatch, goal);
    if (!isSafe) faceDanger(dispatch);
    if (place.town !== NONE && isBarredAt(dispatch, place.town)) runPastFortress(dispatch);
  }
}

/** Gives whether the dispatch is done with. */
function deliver(dispatch: Dispatch): bool {
  const recipient = dispatch.recipient;
  if (Subjects.isFormation(recipient) && dispatch.kind === DispatchKind.REPORT) {
    // Scouts write to their formation, which sends the rider on.
    dispatch.addressee = dispatch.recipient = Subjects.ofSeat(world.formation(recipient).commander);
    dispatch.lastRoad = dispatch.aim = NONE;
    return hasArrived(dispatch) && deliver(dispatch);
  }
  if (Subjects.isFormation(recipient)) {
    receiveOrder(world.formation(recipient), dispatch.order);
    return true;
  }
  if (Subjects.town(recipient) >= 0) {
    receiveTownOrder(Subjects.town(recipient), dispatch.order);
    return true;
  }
  const seat = Subjects.seat(recipient);
  const commander = world.commander(seat);
  // CAM-G4: it waits at the headquarters until he is back.
  const isPresent = commander.presence === Presence.AT_HEADQUARTERS;
  if (isPresent && !dispatch.isCaptured) noteTransferNews(seat, dispatch);
  if (isPresent && receive(seat, dispatch)) return true;
  dispatch.isWaiting = commander.hasPostWaiting = true;
  return false;
}

function isOverdue(dispatch: Dispatch): bool {
  return world.now - dispatch.sentAt >= rulings.courierHours * HOUR;
}

/** Most steps are a stride along an empty road, which need not wait its turn. Gives whether he has taken one. */
function cruise(dispatch: Dispatch): bool {
  const place = dispatch.place;
  if (place.road === NONE || dispatch.via !== NONE || dispatch.ridersWanted > 0) return false;
  if (dispatch.isWaiting || dispatch.isShutIn || dispatch.sentAt === world.now || isOverdue(dispatch))
    return false;
  const goal = whereIs(dispatch.recipient);
  const stride = strideOf(dispatch);
  const aim = aimOf(dispatch, goal);
  if (abs(aim - place.along) <= stride || place.isWithin(goal, stride + 2 * EARSHOT)) return false;
  followRoad(waypoint.copy(place), aim, stride);
  // He looks ahead, so from the end of his stride one circle holds both the ride and the view.
  if (dispatch.isEscorted || lookAbout(dispatch, waypoint, stride, max(stride, rulings.courierSight)))
    return false;
  place.copy(waypoint);
  return true;
}

/** Those written in this very step do not ride yet, but are handed over if the recipient is at hand. */
function takeTurn(owner: i32, slot: i32): void {
  const dispatch = world.dispatch(owner, slot);
  if (dispatch.isWaiting) dispatch.place.copy(whereIs(dispatch.recipient));
  else if (dispatch.sentAt < world.now) ride(dispatch);
  if (dispatch.riders === 0) dismiss(owner, slot);
  else if (hasArrived(dispatch)) {
    if (deliver(dispatch)) dismiss(owner, slot);
  } else if (isOverdue(dispatch)) {
    recordIncident(Incident.COURIER_LOST, dispatch.sender, NONE, dispatch.place.near);
    dismiss(owner, slot);
  }
}

export function moveCouriers(): void {
  for (let owner = 0; owner < world.stables; owner++) {
    if (world.riding(owner) === 0) continue;
    turns.length = 0;
    for (let left = world.riding(owner); left !== 0; left &= left - 1) {
      const dispatch = world.dispatch(owner, ctz(left));
      if (!cruise(dispatch)) lineUp(dispatch, ctz(left));
    }
    for (let turn = 0; turn < turns.length; turn++) takeTurn(owner, turns.at(turn) & (SEAT_COURIERS - 1));
  }
}

/** Dispatches are taken in the order in which they were written: which slot each got depends on hidden losses. */
function lineUp(dispatch: Dispatch, slot: i32): void {
  const turn = (((dispatch.sentAt / STEP) << 6) | dispatch.serial) * SEAT_COURIERS + slot;
  let place = turns.length;
  turns.push(turn);
  for (; place > 0 && turns.at(place - 1) > turn; place--) turns.set(place, turns.at(place - 1));
  turns.set(place, turn);
}

/** Reports written at the end of a step reach a commander who is on the spot at once. */
export function handOverReports(formation: Formation): void {
  for (let left = world.riding(formation.index); left !== 0; left &= left - 1) {
    const dispatch = world.dispatch(formation.index, ctz(left));
    if (dispatch.sentAt === world.now && hasArrived(dispatch) && deliver(dispatch))
      dismiss(formation.index, ctz(left));
  }
}

/** For a commander who has woken since the couriers moved. */
export function handOverWaitingPost(commander: Commander): void {
  commander.hasPostWaiting = false;
  for (let owner = 0; owner < world.stables; owner++) {
    turns.length = 0;
    for (let left = world.riding(owner); left !== 0; left &= left - 1) {
      const dispatch = world.dispatch(owner, ctz(left));
      if (dispatch.isWaiting && dispatch.recipient === Subjects.ofSeat(commander.seat))
        lineUp(dispatch, ctz(left));
    }
    for (let turn = 0; turn < turns.length; turn++) takeTurn(owner, turns.at(turn) & (SEAT_COURIERS - 1));
  }
}
