// What would come of the draft, found by playing it in a supposed world with the rules' own couriers and marches.

import { hasArrived, moveCouriers } from "../command/couriers";
import { sideOf } from "../command/dispatches";
import { isAt, placeOf } from "../map/ways";
import { freeSlot } from "../missions/detachments";
import { pursueTask } from "../missions/tasks";
import { march } from "../operations/march";
import { adopt } from "../operations/standing-orders";
import { changeState, hasSomewhereToGo } from "../operations/states";
import { fatigueGrade } from "../operations/units";
import { addressees, draft } from "../play/draft";
import { objectiveOf, playDraft } from "../play/moves";
import { Desk, Subjects } from "../state/commander";
import { DispatchKind, Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { DAY, NONE, STEP } from "../state/measures";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { Place } from "../state/place";
import { plan, Setup } from "../state/setup";
import { FatigueGrade, Nation, Stance } from "../state/troops";
import { world } from "../state/world";
import { suppose, supposeEnemy } from "./supposition";

const LONGEST_FORECAST = 60 * DAY;

export class Delivery {
  /** A subject. */
  recipient: i32 = NONE;
  deliveredAt: i32 = NONE;
}

export class Halt {
  time: i32 = 0;
  x: i32 = 0;
  y: i32 = 0;
}

export class March {
  formation: i32 = NONE;
  /** As x and y in turn. */
  route: i32[] = [];
  towns: i32[] = [];
  halts: Halt[] = [];
  metres: i32 = 0;
  departsAt: i32 = NONE;
  arrivesAt: i32 = NONE;
  fatigue: i32 = 0;
  fatigueGrade: FatigueGrade = FatigueGrade.FRESH;
  isBlocked: bool = false;
}

export class Forecast {
  deliveries: Delivery[] = [];
  marches: March[] = [];
}

function passBy(trip: March, place: Place): void {
  const route = trip.route;
  if (route.length > 0 && route[route.length - 2] === place.x && route[route.length - 1] === place.y) return;
  route.push(place.x);
  route.push(place.y);
  if (isAt(place, placeOf(place.near))) trip.towns.push(place.near);
}

function hasToTell(formation: Formation, topic: Topic): bool {
  return (formation.mail.news & (1 << topic)) !== 0;
}

function moveOn(trip: March): void {
  const formation = world.formation(trip.formation);
  const column = formation.column;
  const fatigue = formation.fatigue;
  march(formation);
  for (let back = column.cornersKept - 1; back >= 0; back--)
    if (column.corner(back).odometer >= trip.metres) passBy(trip, column.corner(back).place);
  if (trip.metres === 0 && column.odometer > 0) trip.departsAt = world.now - STEP;
  trip.metres = column.odometer;
  trip.fatigue += formation.fatigue - fatigue;
}

/** The end of its step. Gives whether it has further to go. */
function settle(trip: March): bool {
  const formation = world.formation(trip.formation);
  const place = formation.place;
  const wasMarching = formation.stance === Stance.MARCHING;
  trip.isBlocked = hasToTell(formation, Topic.BLOCKED) || hasToTell(formation, Topic.UNABLE);
  if (hasSomewhereToGo(formation)) pursueTask(formation);
  if (!hasSomewhereToGo(formation)) {
    if (!trip.isBlocked) trip.arrivesAt = world.now;
    return false;
  }
  changeState(formation);
  if (wasMarching && formation.stance !== Stance.MARCHING)
    trip.halts.push({ time: world.now, x: place.x, y: place.y });
  return true;
}

function sendsTroops(): bool {
  if (draft.kind === OrderKind.DETACH) return draft.town !== NONE || draft.x !== NONE;
  return draft.kind !== OrderKind.SORTIE && hasTrait(draft.kind, Trait.MOVEMENT | Trait.TASK);
}

function begin(forecast: Forecast, formation: i32): March {
  const trip: March = { formation };
  passBy(trip, world.formation(formation).place);
  forecast.marches.push(trip);
  return trip;
}

/** Moves the couriers, and adds to `going` the marches that their orders begin. */
function deliver(forecast: Forecast, owner: i32, riding: u32, going: March[]): u32 {
  // Which detachment an order raises can be told only before it does.
  const raised = draft.kind === OrderKind.DETACH ? freeSlot(world.formation(addressees.at(0))) : NONE;
  moveCouriers();
  for (let done = riding & ~world.riding(owner); done !== 0; done &= done - 1) {
    const dispatch = world.dispatch(owner, ctz(done));
    if (!hasArrived(dispatch)) continue;
    forecast.deliveries[ctz(done)].deliveredAt = world.now;
    if (dispatch.kind !== DispatchKind.ORDER || !sendsTroops()) continue;
    const isRaised = raised !== NONE && world.formation(raised).exists;
    going.push(begin(forecast, isRaised ? raised : dispatch.recipient));
    // Columns move in the order of battle, as in play.
    going.sort((one, other) => one.formation - other.formation);
  }
  return riding & world.riding(owner);
}

/** For a draft that the judge has passed. An enemy needs no courier, and is taken to be of `enemy`. */
export function forecastDraft(desk: Desk, enemy: Nation): Forecast {
  const forecast = new Forecast();
  if (draft.kind === OrderKind.WAIT) return forecast;
  const owner = Subjects.ofSeat(desk.seat);
  const end = min(plan.end, desk.clock + LONGEST_FORECAST);
  const going: March[] = [];
  suppose(desk);
  if (addressees.length === 0 || sideOf(addressees.at(0)) === Setup.seat(desk.seat).side)
    playDraft(desk.seat);
  else {
    draft.town = objectiveOf(desk);
    for (let index = 0; index < addressees.length; index++) {
      const formation = world.formation(addressees.at(index));
      supposeEnemy(formation, enemy);
      adopt(formation, draft);
      const trip = begin(forecast, formation.index);
      if (settle(trip)) going.push(trip);
    }
  }
  // No other courier is out, so these have the first slots.
  let riding = world.riding(owner);
  for (let slot = 0; slot < <i32>popcnt(riding); slot++)
    forecast.deliveries.push({ recipient: world.dispatch(owner, slot).recipient });
  while (world.now < end && (riding !== 0 || going.length > 0)) {
    world.now += STEP;
    for (let index = 0; index < going.length; index++) moveOn(going[index]);
    if (riding !== 0) riding = deliver(forecast, owner, riding, going);
    for (let index = going.length - 1; index >= 0; index--) if (!settle(going[index])) going.splice(index, 1);
  }
  for (let index = 0; index < forecast.marches.length; index++) {
    const trip = forecast.marches[index];
    passBy(trip, world.formation(trip.formation).place);
    trip.fatigueGrade = fatigueGrade(world.formation(trip.formation));
  }
  return forecast;
}
