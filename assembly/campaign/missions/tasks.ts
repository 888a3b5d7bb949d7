// A task is a march to a site, and something to do there.

import { offersRefuge, shelter } from "../fortresses/refuge";
import { makeSortie } from "../fortresses/sorties";
import { leaveGarrison } from "../fortresses/surrender";
import { enterRoad, followRoad, isAt, placeOf, roadDistance } from "../map/ways";
import { standsGround } from "../operations/presence";
import { adopt, dropTask } from "../operations/standing-orders";
import { enter, finishOrder } from "../operations/states";
import { Topic } from "../state/dispatch";
import { Formation } from "../state/formation";
import { Fortress } from "../state/holdings";
import { NONE } from "../state/measures";
import { tell } from "../state/news";
import { ORDER_BYTES, Order, OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { PLACE_BYTES, Place } from "../state/place";
import { rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { canJoin, merge } from "./detachments";
import { hasHandsFor, work } from "./works";

/** Troops sent to a bridge halt this far short of it. */
const BRIDGEHEAD = 50;

const approach = changetype<Order>(heap.alloc(ORDER_BYTES));
const spot = changetype<Place>(memory.data(PLACE_BYTES, 8));

function spotOnRoad(road: i32, along: i32): Place {
  const length = Setup.road(road).length;
  enterRoad(spot.setTown(Setup.road(road).from), road);
  followRoad(spot, max(0, min(length, along)), length);
  return spot;
}

/** On the bank that it can reach sooner. */
function bridgehead(formation: Formation, road: i32): Place {
  const along = Setup.road(road).bridgeAt;
  const before = roadDistance(formation.place, spotOnRoad(road, along - BRIDGEHEAD));
  const beyond = roadDistance(formation.place, spotOnRoad(road, along + BRIDGEHEAD));
  return spotOnRoad(road, before <= beyond ? along - BRIDGEHEAD : along + BRIDGEHEAD);
}

function siteOf(formation: Formation, order: Order, partner: i32): Place {
  if (order.kind === OrderKind.REJOIN) return world.formation(partner).place;
  if (order.road !== NONE) return bridgehead(formation, order.road);
  return order.town === NONE ? formation.place : placeOf(order.town, order.x, order.y);
}

/** What is done inside the walls needs it in the town itself. */
function isOnSite(formation: Formation, task: OrderKind): bool {
  if (task === OrderKind.SHELTER || task === OrderKind.REINFORCE_FORTRESS)
    return isAt(formation.place, formation.mission.site);
  const isNear = formation.place.distanceTo(formation.mission.site) <= rulings.siteDistance;
  return isNear && (!hasTrait(task, Trait.SIEGE) || formation.place.near === formation.mission.site.near);
}

/** Gives whether it was able to. */
export function takeUpTask(formation: Formation, order: Order): bool {
  const kind = order.kind;
  const partner = order.target === NONE ? Setup.muster(formation.index).parent : order.target;
  if (kind === OrderKind.REJOIN && (partner === NONE || !canJoin(formation, world.formation(partner))))
    return false;
  if (kind === OrderKind.SORTIE && !formation.isSheltered) return false;
  if (hasTrait(kind, Trait.WORK) && !hasHandsFor(formation, kind)) return false;
  const site = siteOf(formation, order, partner);
  const minutes =
    formation.mission.task === kind && isAt(formation.mission.site, site)
      ? formation.mission.minutesWorked
      : 0;
  formation.mission.site.copy(site);
  const isThere = isOnSite(formation, kind);
  const staysInside =
    formation.isSheltered &&
    isThere &&
    (kind === OrderKind.SHELTER || kind === OrderKind.SORTIE || kind === OrderKind.REINFORCE_FORTRESS);
  approach.copy(order);
  approach.kind = kind === OrderKind.SORTIE ? OrderKind.STAND : isThere ? OrderKind.REST : OrderKind.MARCH;
  approach.town = isThere ? NONE : formation.mission.site.near;
  approach.x = isThere || formation.mission.site.town !== NONE ? NONE : formation.mission.site.x;
  approach.y = approach.x === NONE ? 0 : formation.mission.site.y;
  approach.target = NONE;
  adopt(formation, approach);
  formation.isSheltered = staysInside;
  formation.mission.task = kind;
  formation.mission.road = order.road;
  formation.mission.partner = partner;
  formation.mission.minutesWorked = minutes;
  formation.mission.offersHonours = order.offersHonours;
  formation.mission.leavesNoGarrison = order.leavesNoGarrison;
  return true;
}

function refuse(formation: Formation): bool {
  tell(formation, Topic.UNABLE);
  return true;
}

/** Gives whether the task is over. */
function carryOut(formation: Formation): bool {
  const town = formation.mission.site.near;
  const state = world.town(town);
  switch (formation.mission.task) {
    case OrderKind.SHELTER:
      if (!offersRefuge(town, formation.side)) return refuse(formation);
      shelter(formation);
      return true;
    case OrderKind.GARRISON: {
      const isEmpty = state.owner === formation.side && state.walls !== Fortress.NONE && !state.isManned;
      if (!isEmpty || !leaveGarrison(formation, town)) return refuse(formation);
      tell(formation, Topic.FORTRESS);
      return true;
    }
    case OrderKind.REJOIN:
      return merge(formation, world.formation(formation.mission.partner));
    default:
      return hasTrait(formation.mission.task, Trait.WORK)
        ? work(formation)
        : !state.isManned || state.owner === formation.side;
  }
}

/** Gives whether the task is over. */
function pursue(formation: Formation): bool {
  if (formation.mission.task === OrderKind.SORTIE) return makeSortie(formation);
  if (formation.isFighting) return false;
  if (!formation.isSheltered && !standsGround(formation)) return true;
  if (formation.mission.task === OrderKind.REJOIN) {
    const partner = world.formation(formation.mission.partner);
    if (!canJoin(formation, partner)) {
      finishOrder(formation);
      return refuse(formation);
    }
    formation.mission.site.copy(partner.place);
    formation.order.town = partner.place.near;
  }
  if (!isOnSite(formation, formation.mission.task))
    return formation.order.kind !== OrderKind.MARCH && formation.interrupted.kind !== OrderKind.MARCH;
  if (formation.order.kind === OrderKind.PURSUE) {
    // A victor with a task on the spot does not leave it to pursue.
    finishOrder(formation);
    if (formation.stance === Stance.MARCHING) enter(formation, Stance.BATTLE_ORDER);
  }
  if (formation.stance === Stance.MARCHING) return false;
  if (formation.order.kind === OrderKind.MARCH) finishOrder(formation);
  return carryOut(formation);
}

/** Each step. */
export function pursueTask(formation: Formation): void {
  if (formation.mission.task !== OrderKind.REST && pursue(formation)) dropTask(formation);
}
