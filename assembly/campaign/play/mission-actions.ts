// The numbered actions of chapters D, E and F: each picks its object from the commander's desk.

import { sideOf } from "../command/dispatches";
import { SQUADRON } from "../missions/riders";
import { Desk } from "../state/commander";
import { Bridge, Depot, Fortress, garrisonValue, Investment } from "../state/holdings";
import { DAY, NONE, share } from "../state/measures";
import { HARASSERS_SLOT, SCREEN_SLOT } from "../state/mission";
import { OrderKind } from "../state/order";
import { plan, Setup } from "../state/setup";
import { addressees, draft } from "./draft";
import { isEnemyFortress, isInRange, mayEngineer, maySend } from "./judge-missions";
import { nearestKnownEnemy, Option, slots } from "./options";

/** A blockading detachment has this percentage of the garrison value, so that stragglers do not undo it. */
const BLOCKADE_MARGIN = 115;
/** A screen or a harassing party takes this percentage of the cavalry. */
const PARTY_SHARE = 30;
const TOWN_ORDER_PAUSE = DAY / 2;

export enum Sought {
  ENEMY_FORTRESS,
  REFUGE,
  BASE,
}

function isSought(desk: Desk, town: i32, sought: Sought): bool {
  if (sought === Sought.ENEMY_FORTRESS) return isEnemyFortress(desk, town);
  const note = desk.town(town);
  if (note.holder !== Setup.seat(desk.seat).side) return false;
  return sought === Sought.BASE
    ? note.depot === Depot.MAJOR
    : note.infantry > 0 && note.fortress > Fortress.MINOR;
}

/** By road from where he believes the formation to be; NONE if he knows of none. */
export function nearestSought(desk: Desk, formation: i32, sought: Sought): i32 {
  const from = desk.note(formation).near;
  for (let rank = 0; rank < plan.towns; rank++)
    if (isSought(desk, Setup.neighbour(from, rank), sought)) return Setup.neighbour(from, rank);
  return NONE;
}

function draftAt(desk: Desk, formation: i32, kind: OrderKind, sought: Sought): bool {
  draft.reset(kind).town = nearestSought(desk, formation, sought);
  return draft.town !== NONE;
}

/** CAM-E15: the honours of war hasten it. */
function draftSiege(desk: Desk, formation: i32, kind: OrderKind): bool {
  const isFound = draftAt(desk, formation, kind, Sought.ENEMY_FORTRESS);
  draft.offersHonours = true;
  return isFound;
}

function hasFreeSlot(desk: Desk, formation: i32): bool {
  const muster = Setup.muster(formation);
  for (let slot = muster.firstSlot; slot < muster.firstSlot + muster.slots; slot++)
    if (desk.note(slot).time === NONE || desk.note(slot).isGone) return true;
  return false;
}

/** By a detachment if it can spare one, and else by the whole formation. */
function draftBlockade(desk: Desk, formation: i32): bool {
  if (!draftAt(desk, formation, OrderKind.BLOCKADE, Sought.ENEMY_FORTRESS)) return false;
  const men = share(garrisonValue(desk.town(draft.town).fortress), BLOCKADE_MARGIN);
  if (2 * men > desk.note(formation).infantry || !hasFreeSlot(desk, formation)) return true;
  draft.kind = OrderKind.DETACH;
  draft.infantry = men;
  return true;
}

/** Where the formation is. Only the first of his formations there has the action, so that no move has two numbers. */
function draftDepot(desk: Desk, formation: i32): bool {
  const town = desk.note(formation).near;
  const note = desk.town(town);
  addressees.length = 0;
  draft.reset(OrderKind.BUILD_DEPOT).town = town;
  if (desk.clock - desk.lastTownOrderAt < TOWN_ORDER_PAUSE) return false;
  if (note.holder !== sideOf(formation) || note.depot !== Depot.NONE || note.isRuined) return false;
  for (let slot = 0; slots.at(slot) !== formation; slot++)
    if (desk.note(slots.at(slot)).near === town) return false;
  return isInRange(desk, town);
}

function draftParty(desk: Desk, formation: i32, kind: OrderKind, slot: i32): bool {
  const note = desk.note(formation);
  draft.reset(kind).riders = max(SQUADRON, share(note.cavalry, PARTY_SHARE));
  return (<i32>note.parties & (1 << slot)) === 0 && maySend(desk, formation, kind, draft.riders);
}

/** The first broken bridge on a road out of its town that it has the means to mend. */
function draftMending(desk: Desk, formation: i32): bool {
  const town = Setup.town(desk.note(formation).near);
  const hasEngineers = mayEngineer(desk, formation);
  for (let exit = 0; exit < town.exitCount; exit++) {
    const bridge = desk.road(town.exit(exit)).bridge;
    const isRepair = bridge === Bridge.DAMAGED && desk.note(formation).infantry > 0;
    if (!isRepair && (bridge === Bridge.INTACT || !hasEngineers)) continue;
    draft.reset(isRepair ? OrderKind.REPAIR_BRIDGE : OrderKind.BUILD_BRIDGE).road = town.exit(exit);
    return true;
  }
  return false;
}

/** Writes the option's typed move into the draft; false if it has none. */
export function draftMission(desk: Desk, formation: i32, option: Option): bool {
  const note = desk.note(formation);
  switch (option) {
    case Option.BESIEGE:
      return draftSiege(desk, formation, OrderKind.BESIEGE);
    case Option.ASSAULT:
      return (
        draftSiege(desk, formation, OrderKind.ASSAULT) &&
        desk.town(draft.town).investment === Investment.BESIEGED
      );
    case Option.BLOCKADE:
      return draftBlockade(desk, formation);
    case Option.SHELTER:
      return !note.isSheltered && draftAt(desk, formation, OrderKind.SHELTER, Sought.REFUGE);
    case Option.SORTIE:
      draft.reset(OrderKind.SORTIE);
      return note.isSheltered;
    case Option.BUILD_DEPOT:
      return draftDepot(desk, formation);
    case Option.RETURN_TO_BASE:
      return draftAt(desk, formation, OrderKind.MARCH, Sought.BASE);
    case Option.SCREEN:
      return draftParty(desk, formation, OrderKind.SCREEN, SCREEN_SLOT);
    case Option.HARASS:
      if (!draftParty(desk, formation, OrderKind.HARASS, HARASSERS_SLOT)) return false;
      draft.target = nearestKnownEnemy(desk, formation);
      return draft.target !== NONE;
    case Option.MEND_BRIDGE:
      return draftMending(desk, formation);
    default:
      draft.reset(OrderKind.REJOIN);
      return Setup.muster(formation).parent !== NONE;
  }
}
