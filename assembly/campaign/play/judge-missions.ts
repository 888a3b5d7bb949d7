// The orders of chapters D, E and F, judged like the rest from the commander's desk and the map alone.

import { Refusal, refuse } from "../../core/refusal";
import { isRiverside, RIVERSIDE } from "../map/crossings";
import { canSpare, isNewPosition, mayPassTo } from "../missions/detachments";
import { hasRiders, ridersFor, SQUADRON, suitsMission } from "../missions/riders";
import { hasWorkforce } from "../missions/works";
import { Desk } from "../state/commander";
import { Bridge, Depot, Fortress, Investment, Works } from "../state/holdings";
import { NONE } from "../state/measures";
import { OrderKind } from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { plan, rulings, Setup } from "../state/setup";
import { rangeOf } from "../supply/lines";
import { draft } from "./draft";
import { RefusalReason } from "./refusal-reasons";

// Numbered actions ask these questions in every playout, where a Refusal must not be allocated.

/** CAM-D31 */
export function mayEngineer(desk: Desk, formation: i32): bool {
  const muster = Setup.muster(formation);
  return muster.hasEngineers || muster.isAdvanceGuard || desk.note(formation).hasPark;
}

export function maySend(desk: Desk, formation: i32, kind: OrderKind, riders: i32): bool {
  const note = desk.note(formation);
  return (
    suitsMission(Setup.muster(formation).cavalryClass, kind) && hasRiders(note.infantry, note.cavalry, riders)
  );
}

/** CAM-D43, CAM-D47 */
export function mayGo(desk: Desk, formation: i32): bool {
  const note = desk.note(formation);
  return !isNewPosition(draft, note.near) || note.marchesMade < rulings.detachmentMarches;
}

export function isEnemyFortress(desk: Desk, town: i32): bool {
  return desk.town(town).infantry > 0 && desk.town(town).holder !== Setup.seat(desk.seat).side;
}

/** CAM-F12: by the map and his news of depots, with no thought of the enemy. */
export function isInRange(desk: Desk, town: i32): bool {
  for (let depot = 0; depot < plan.towns; depot++) {
    const note = desk.town(depot);
    if (note.holder === Setup.seat(desk.seat).side && Setup.distance(depot, town) <= rangeOf(note.depot))
      return true;
  }
  return false;
}

function judgeDetachment(desk: Desk, formation: i32): Refusal | null {
  if (hasTrait(draft.kind, Trait.MISSION) && rulings.detachmentMissions === 0)
    return refuse("CAM-D45", RefusalReason.DETACHMENT_MISSION, 0, formation);
  if (!mayGo(desk, formation))
    return refuse("CAM-D43", RefusalReason.DETACHMENT_MARCHES, rulings.detachmentMarches, formation);
  if (draft.kind !== OrderKind.REJOIN) return null;
  const parent = Setup.muster(formation).parent;
  const isTransfer = draft.target !== NONE && draft.target !== parent;
  if (
    isTransfer &&
    !mayPassTo(Setup.muster(formation), Setup.muster(draft.target), desk.note(formation).cavalry > 0)
  )
    return refuse("CAM-D46", RefusalReason.UNLIKE_TROOPS, 0, formation);
  return (isTransfer ? rulings.detachmentTransfers === 0 : parent === NONE)
    ? refuse("CAM-D46", RefusalReason.DETACHMENT_TRANSFER, 0, formation)
    : null;
}

function judgeRiders(desk: Desk, formation: i32): Refusal | null {
  const kind = draft.kind;
  const rule = kind === OrderKind.HARASS ? "CAM-D8" : kind === OrderKind.SCREEN ? "CAM-D12" : "CAM-D17";
  if (!suitsMission(Setup.muster(formation).cavalryClass, kind))
    return refuse(
      rule,
      kind === OrderKind.HARASS ? RefusalReason.CANNOT_HARASS : RefusalReason.CANNOT_SCOUT,
      0,
      formation,
    );
  if (draft.riders > 0 && draft.riders < SQUADRON)
    return refuse(rule, RefusalReason.TOO_FEW_RIDERS, SQUADRON, draft.riders);
  const riders = kind === OrderKind.ESCORT_PRISONERS ? draft.escort : ridersFor(draft);
  if (maySend(desk, formation, kind, riders)) return null;
  const isUnescortedScout = kind === OrderKind.SCOUT && draft.escort === 0;
  const scouting = draft.isInForce ? "CAM-D5" : "CAM-D3";
  return refuse(isUnescortedScout ? scouting : rule, RefusalReason.LACKS_RIDERS, riders, formation);
}

/** Whether a formation has what the order needs. */
export function judgeMeans(desk: Desk, formation: i32): Refusal | null {
  const kind = draft.kind;
  const note = desk.note(formation);
  const muster = Setup.muster(formation);
  if (muster.isDetachment) {
    const refusal = judgeDetachment(desk, formation);
    if (refusal) return refusal;
  } else if (kind === OrderKind.REJOIN)
    return refuse("CAM-D43", RefusalReason.NOT_A_DETACHMENT, 0, formation);
  if (hasTrait(kind, Trait.ENGINEERS))
    return mayEngineer(desk, formation) ? null : refuse("CAM-D31", RefusalReason.NO_ENGINEERS, 0, formation);
  if ((hasTrait(kind, Trait.WORK) || kind === OrderKind.GARRISON) && note.infantry === 0)
    return refuse(ruleOfInfantry(kind), RefusalReason.NO_INFANTRY, 0, formation);
  if (kind === OrderKind.SORTIE && !note.isSheltered)
    return refuse("CAM-E28", RefusalReason.NOT_SHELTERED, 0, formation);
  if (kind === OrderKind.DETACH) {
    if (muster.slots === 0) return refuse("CAM-D40", RefusalReason.CANNOT_DETACH, 0, formation);
    if (!canSpare(note.infantry, note.cavalry, draft))
      return refuse(
        "CAM-D40",
        RefusalReason.DETACHMENT_TOO_LARGE,
        (note.infantry + note.cavalry) / 2,
        formation,
      );
  }
  return hasTrait(kind, Trait.RIDERS) ? judgeRiders(desk, formation) : null;
}

function ruleOfInfantry(kind: OrderKind): string {
  if (kind === OrderKind.GARRISON) return "CAM-E19";
  if (kind === OrderKind.DAMAGE_BRIDGE) return "CAM-D23";
  return kind === OrderKind.RAZE ? "CAM-D25" : kind === OrderKind.FORTIFY ? "CAM-D27" : "CAM-D26";
}

/** CAM-D17: couriers and commanders are escorted by the formation that the headquarters is with. */
function judgeEscorts(desk: Desk): Refusal | null {
  const least = min(
    draft.escort > 0 ? draft.escort : SQUADRON,
    draft.courierEscort > 0 ? draft.courierEscort : SQUADRON,
  );
  if (least < SQUADRON) return refuse("CAM-D17", RefusalReason.TOO_FEW_RIDERS, SQUADRON, least);
  const riders = draft.kind === OrderKind.RIDE ? draft.escort : draft.courierEscort;
  if (riders === 0 || (desk.escort !== NONE && maySend(desk, desk.escort, OrderKind.SCOUT, riders)))
    return null;
  return refuse("CAM-D17", RefusalReason.NO_ESCORT_AT_HAND, riders);
}

function judgeFortress(desk: Desk): Refusal | null {
  const kind = draft.kind;
  const note = desk.town(draft.town);
  if (hasTrait(kind, Trait.SIEGE)) {
    if (!isEnemyFortress(desk, draft.town)) return refuse("CAM-E4", RefusalReason.NO_ENEMY_FORTRESS);
    return kind === OrderKind.ASSAULT && note.investment < Investment.BESIEGED
      ? refuse("CAM-E20", RefusalReason.NOT_BESIEGED)
      : null;
  }
  const isShelter = kind === OrderKind.SHELTER;
  if (note.holder !== Setup.seat(desk.seat).side || note.fortress === Fortress.NONE) {
    const building = kind === OrderKind.REINFORCE_FORTRESS ? "CAM-D36" : "CAM-D38";
    return refuse(
      isShelter ? "CAM-E24" : hasTrait(kind, Trait.WORK) ? building : "CAM-E19",
      RefusalReason.NO_FRIENDLY_FORTRESS,
    );
  }
  if (isShelter && note.fortress === Fortress.MINOR) return refuse("CAM-E24", RefusalReason.MINOR_FORTRESS);
  return kind === OrderKind.REINFORCE_FORTRESS && note.fortress === Fortress.IMPREGNABLE
    ? refuse("CAM-D37", RefusalReason.STRONGEST_FORTRESS)
    : null;
}

function judgeTownOrder(desk: Desk): Refusal | null {
  const kind = draft.kind;
  const side = Setup.seat(desk.seat).side;
  const note = desk.town(draft.town);
  if (note.holder !== side)
    return refuse(kind === OrderKind.LABOUR ? "CAM-D28" : "CAM-F10", RefusalReason.TOWN_NOT_HELD);
  if (kind === OrderKind.LABOUR)
    return hasWorkforce(draft.town, side, note.missing, note.isRuined)
      ? null
      : refuse("CAM-D28", RefusalReason.NO_WORKFORCE);
  if (kind === OrderKind.DESTROY_DEPOT) {
    if (note.depot === Depot.SECONDARY) return null;
    return refuse(note.depot === Depot.MAJOR ? "CAM-F15" : "CAM-F14", RefusalReason.NO_SECONDARY_DEPOT);
  }
  if (note.depot !== Depot.NONE) return refuse("CAM-F13", RefusalReason.DEPOT_EXISTS);
  if (note.isRuined) return refuse("CAM-D25", RefusalReason.TOWN_RUINED);
  return isInRange(desk, draft.town) ? null : refuse("CAM-F12", RefusalReason.OUT_OF_RANGE);
}

/** Whether the place, and any escort, suit the order. */
export function judgeMission(desk: Desk): Refusal | null {
  const kind = draft.kind;
  const refusal = judgeEscorts(desk);
  if (refusal) return refusal;
  if (draft.road !== NONE) {
    if (Setup.road(draft.road).bridgeAt === NONE) return refuse("CAM-D23", RefusalReason.NO_BRIDGE);
    const isRepair = kind === OrderKind.REPAIR_BRIDGE || kind === OrderKind.LABOUR;
    if (isRepair && desk.road(draft.road).bridge === Bridge.DESTROYED)
      return refuse("CAM-D27", RefusalReason.BRIDGE_DESTROYED);
  } else if (kind === OrderKind.BUILD_BRIDGE && !isRiverside(draft.x, draft.y))
    return refuse("CAM-D33", RefusalReason.NO_RIVER, RIVERSIDE);
  if (kind === OrderKind.IMPROVE_WORKS && draft.town !== NONE && desk.town(draft.town).works === Works.NONE)
    return refuse("CAM-D35", RefusalReason.NO_WORKS);
  if (hasTrait(kind, Trait.TO_A_TOWN)) return judgeTownOrder(desk);
  return hasTrait(kind, Trait.AT_FORTRESS) ? judgeFortress(desk) : null;
}
