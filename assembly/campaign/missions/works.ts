// CAM-D23 to CAM-D38: demolition, bridges, field works and the operations of engineers.

import { setReinforcer } from "../fortresses/sieges";
import { pontoonAt } from "../map/crossings";
import { placeOf } from "../map/ways";
import { Topic } from "../state/dispatch";
import { Incident, recordIncident } from "../state/events";
import { Formation } from "../state/formation";
import { Bridge, Fortress, Investment, TownState, Works } from "../state/holdings";
import { Luck, Purpose } from "../state/luck";
import { DAY, HOUR, NONE, STEP, share, span } from "../state/measures";
import { announce, tell } from "../state/news";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { Place } from "../state/place";
import { plan, rulings, Setup } from "../state/setup";
import { Stance } from "../state/troops";
import { world } from "../state/world";
import { disturbLines } from "../supply/lines";

/** CAM-D28 */
const WORKING_PRISONERS = 2000;
/** CAM-D29, CAM-D35, CAM-D36 */
const FORTIFYING_MINUTES = DAY;
/** CAM-D38 */
const DISMANTLING_MINUTES = 2 * DAY;
/** CAM-D34 */
const BETWEEN_BRIDGES = 2 * DAY;

/** CAM-D23, CAM-D25, CAM-D26, CAM-D31 */
export function hasHandsFor(formation: Formation, kind: OrderKind): bool {
  return hasTrait(kind, Trait.ENGINEERS)
    ? formation.hasEngineers || formation.isAdvanceGuard || formation.hasPark
    : formation.infantry > 0;
}

function hasWorksAt(state: TownState, site: Place): bool {
  return (
    state.works !== Works.NONE && span(state.worksX - site.x, state.worksY - site.y) <= rulings.siteDistance
  );
}

/** CAM-D24, CAM-D27, CAM-D32: whether this work can be done on a bridge in this state. */
function suitsBridge(kind: OrderKind, bridge: Bridge): bool {
  if (kind === OrderKind.DAMAGE_BRIDGE) return bridge === Bridge.INTACT;
  if (kind === OrderKind.DESTROY_BRIDGE) return bridge !== Bridge.DESTROYED;
  return kind === OrderKind.BUILD_BRIDGE ? bridge !== Bridge.INTACT : bridge === Bridge.DAMAGED;
}

function isFeasible(formation: Formation): bool {
  const task = formation.mission.task;
  const state = world.town(formation.mission.site.near);
  const isOwn = state.owner === formation.side;
  if (!hasHandsFor(formation, task)) return false;
  if (formation.mission.road !== NONE) return suitsBridge(task, world.road(formation.mission.road).bridge);
  switch (task) {
    case OrderKind.DAMAGE_BRIDGE:
    case OrderKind.DESTROY_BRIDGE:
      return pontoonAt(formation.mission.site) !== NONE;
    case OrderKind.RAZE:
      return !state.isRuined && (isOwn || !state.isManned);
    case OrderKind.FORTIFY:
      return !hasWorksAt(state, formation.mission.site);
    case OrderKind.IMPROVE_WORKS:
      return state.works === Works.FIELD && hasWorksAt(state, formation.mission.site);
    case OrderKind.REINFORCE_FORTRESS:
      // CAM-D37
      return isOwn && state.isManned && !state.wasReinforced && state.walls < Fortress.IMPREGNABLE;
    case OrderKind.DISMANTLE_FORTRESS:
      return isOwn && state.walls !== Fortress.NONE;
    default:
      return true;
  }
}

function minutesFor(formation: Formation): i32 {
  switch (formation.mission.task) {
    case OrderKind.DAMAGE_BRIDGE:
      return rulings.demolitionHours * HOUR;
    case OrderKind.REPAIR_BRIDGE:
      return rulings.repairHours * HOUR;
    case OrderKind.DESTROY_BRIDGE:
      return rulings.destructionHours * HOUR;
    case OrderKind.BUILD_BRIDGE:
      // CAM-A57
      return share(rulings.bridgeHours * HOUR, formation.isAdvanceGuard ? rulings.advanceGuardCrossing : 100);
    case OrderKind.RAZE:
      return (
        (Setup.town(formation.mission.site.near).isVillage
          ? rulings.razeVillageHours
          : rulings.razeTownHours) * HOUR
      );
    case OrderKind.DISMANTLE_FORTRESS:
      return DISMANTLING_MINUTES;
    default:
      return FORTIFYING_MINUTES;
  }
}

function setBridge(road: i32, bridge: Bridge): void {
  world.road(road).bridge = bridge;
  world.road(road).wasBroken = true;
  disturbLines();
}

function fortify(state: TownState, x: i32, y: i32): void {
  state.works = Works.FIELD;
  state.worksX = x;
  state.worksY = y;
}

/** CAM-D38: its garrison joins the formation as stragglers do, and nobody is sheltered any longer. */
function dismantle(formation: Formation, town: i32): void {
  const state = world.town(town);
  formation.casualties.stragglers += state.garrison;
  state.garrison = 0;
  state.walls = Fortress.NONE;
  state.reinforcer = NONE;
  state.investment = Investment.FREE;
  for (let index = 0; index < plan.formations; index++)
    if (world.formation(index).place.town === town) world.formation(index).isSheltered = false;
  disturbLines();
}

function completeOnBridge(formation: Formation): void {
  const task = formation.mission.task;
  if (task === OrderKind.DAMAGE_BRIDGE) setBridge(formation.mission.road, Bridge.DAMAGED);
  else
    setBridge(formation.mission.road, task === OrderKind.DESTROY_BRIDGE ? Bridge.DESTROYED : Bridge.INTACT);
}

function completeAtSite(formation: Formation): void {
  const site = formation.mission.site;
  const state = world.town(site.near);
  switch (formation.mission.task) {
    case OrderKind.BUILD_BRIDGE:
      state.pontoonX = site.x;
      state.pontoonY = site.y;
      break;
    case OrderKind.RAZE:
      state.isRuined = true;
      break;
    case OrderKind.FORTIFY:
      fortify(state, site.x, site.y);
      break;
    case OrderKind.IMPROVE_WORKS:
      state.works = Works.IMPROVED;
      break;
    case OrderKind.REINFORCE_FORTRESS:
      setReinforcer(state, formation.index);
      state.wasReinforced = true;
      break;
    case OrderKind.DISMANTLE_FORTRESS:
      dismantle(formation, site.near);
      break;
    default:
      world.town(pontoonAt(site)).pontoonX = NONE;
  }
}

/** CAM-D33 */
function failsToBridge(formation: Formation): bool {
  Luck.open(Purpose.BRIDGING, formation.index);
  return Luck.chance(formation.seesEnemy ? rulings.bridgeFailureNearEnemy : rulings.bridgeFailure);
}

export function abandonWork(formation: Formation): void {
  recordIncident(Incident.WORK_FAILED, formation.index, NONE, formation.mission.site.near).orderKind =
    formation.mission.task;
  tell(formation, Topic.WORK_STOPPED);
}

/** CAM-D27, CAM-D34: repairs and field works need troops at rest, and the others any that are closed up. */
function isAtWork(formation: Formation): bool {
  const task = formation.mission.task;
  if (task === OrderKind.BUILD_BRIDGE && world.now <= formation.mission.bridgedAt + BETWEEN_BRIDGES)
    return false;
  if (world.now === formation.stanceSince && formation.mission.minutesWorked === 0) return false;
  if (task === OrderKind.REPAIR_BRIDGE || task === OrderKind.FORTIFY)
    return formation.stance === Stance.RESTING;
  return formation.stance !== Stance.REGROUPING;
}

/** CAM-D29 */
function isHardWork(formation: Formation): bool {
  const state = world.town(formation.mission.site.near);
  const hasPrisoners = state.owner === formation.side && state.prisoners >= WORKING_PRISONERS;
  return (
    formation.mission.task === OrderKind.RAZE ||
    (formation.mission.task === OrderKind.FORTIFY && !hasPrisoners)
  );
}

/** One step of it, on the site. Gives whether the task is over. */
export function work(formation: Formation): bool {
  if (formation.mission.road !== NONE) formation.mail.bridgeSeen = formation.mission.road;
  if (!isFeasible(formation)) {
    tell(formation, Topic.UNABLE);
    return true;
  }
  if (!isAtWork(formation)) return false;
  if (formation.stance === Stance.RESTING && isHardWork(formation)) formation.stanceSince = world.now;
  formation.mission.minutesWorked += STEP;
  // Fewer hands than a working party take longer in proportion.
  const hands = min(formation.men, rulings.workingParty);
  if (<i64>formation.mission.minutesWorked * hands < <i64>minutesFor(formation) * rulings.workingParty)
    return false;
  if (formation.mission.task === OrderKind.BUILD_BRIDGE) {
    if (failsToBridge(formation)) {
      abandonWork(formation);
      return true;
    }
    formation.mission.bridgedAt = world.now;
  }
  if (formation.mission.road === NONE) completeAtSite(formation);
  else completeOnBridge(formation);
  recordIncident(Incident.WORK_DONE, formation.index, NONE, formation.mission.site.near).orderKind =
    formation.mission.task;
  tell(formation, Topic.WORK_DONE);
  return true;
}

/** CAM-D28: for a town that the side holds. */
export function hasWorkforce(town: i32, side: i32, prisoners: i32, isRuined: bool): bool {
  const isWilling = !Setup.town(town).isVillage && !isRuined && Setup.town(town).hostileTo !== side;
  return isWilling || prisoners >= WORKING_PRISONERS;
}

/** Sets a town's people or prisoners to repair a road's bridge, or else to fortify it. Gives whether they began. */
export function beginLabour(town: i32, road: i32): bool {
  const state = world.town(town);
  if (state.labourDueAt !== NONE || !hasWorkforce(town, state.owner, state.prisoners, state.isRuined))
    return false;
  if (road === NONE ? hasWorksAt(state, placeOf(town)) : world.road(road).bridge !== Bridge.DAMAGED)
    return false;
  state.labourRoad = road;
  state.labourDueAt = world.now + (road === NONE ? FORTIFYING_MINUTES : rulings.repairHours * HOUR);
  return true;
}

export function finishLabour(town: i32): void {
  const state = world.town(town);
  const road = state.labourRoad;
  state.labourDueAt = NONE;
  if (road !== NONE && world.road(road).bridge !== Bridge.DAMAGED) {
    announce(town, state.owner, Topic.WORK_STOPPED, road);
    return;
  }
  if (road === NONE) fortify(state, Setup.town(town).x, Setup.town(town).y);
  else setBridge(road, Bridge.INTACT);
  recordIncident(Incident.WORK_DONE, NONE, NONE, town).orderKind =
    road === NONE ? OrderKind.FORTIFY : OrderKind.REPAIR_BRIDGE;
  announce(town, state.owner, Topic.WORK_DONE, road);
}
