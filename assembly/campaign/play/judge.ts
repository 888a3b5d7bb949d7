// Whether a move is legal, from the commander's desk and the map alone.

import { Refusal, refuse } from "../../core/refusal";
import { MAX_COURIERS, sideOf } from "../command/dispatches";
import { isPassable, terrainAt } from "../map/ground";
import { isOffensive } from "../missions/detachments";
import { LONGEST_MARCH_HOURS } from "../operations/states";
import { canScout, isLight } from "../operations/units";
import { MAX_COMBAT_UNITS } from "../state/combat";
import { Desk, Presence } from "../state/commander";
import { NONE } from "../state/measures";
import { OrderKind } from "../state/order";
import { rulings, Setup } from "../state/setup";
import { addressees, draft } from "./draft";
import { judgeMeans, judgeMission } from "./judge-missions";
import { RefusalReason } from "./refusal-reasons";

export const LETTERS_A_GAME = 300;

export function mayScout(desk: Desk, formation: i32): bool {
  return desk.note(formation).cavalry > 0 && canScout(Setup.muster(formation).cavalryClass);
}

export function mayDisperse(formation: i32): bool {
  return Setup.muster(formation).infantry === 0 && isLight(Setup.muster(formation).cavalryClass);
}

/** CAM-G1, CAM-G24: every seat outranks every formation of its side. */
function judgeAddressee(desk: Desk, formation: i32): Refusal | null {
  const note = desk.note(formation);
  const kind = draft.kind;
  if (sideOf(formation) !== Setup.seat(desk.seat).side)
    return refuse("CAM-G1", RefusalReason.ENEMY_FORMATION, 0, formation);
  if (note.time === NONE || (note.isGone && note.task === OrderKind.REJOIN))
    return refuse("CAM-D40", RefusalReason.NOT_DETACHED, 0, formation);
  if (note.isGone) return refuse("CAM-A19", RefusalReason.FORMATION_DESTROYED, 0, formation);
  if (kind === OrderKind.TRANSFER && note.holder !== desk.seat)
    return refuse("CAM-G28", RefusalReason.NOT_HIS_OWN, 0, formation);
  if (kind === OrderKind.SCOUT && !mayScout(desk, formation))
    return refuse("CAM-B35", RefusalReason.CANNOT_SCOUT, 0, formation);
  if (kind === OrderKind.DISPERSE && !mayDisperse(formation))
    return refuse("CAM-B8", RefusalReason.CANNOT_DISPERSE, 0, formation);
  if (kind === OrderKind.LEAD && !note.isInBattle)
    return refuse("CAM-G10", RefusalReason.NOT_IN_BATTLE, 0, formation);
  if (isOffensive(draft) && Setup.muster(formation).isDetachment)
    return refuse("CAM-D44", RefusalReason.DETACHMENT_ATTACKS, 0, formation);
  return judgeMeans(desk, formation);
}

/** Each dispatch counts, and so does each thing that he does in person. */
export function costOfDraft(): i32 {
  return draft.kind === OrderKind.TRANSFER ? 2 * addressees.length : max(1, addressees.length);
}

function judgeCommander(desk: Desk): Refusal | null {
  const kind = draft.kind;
  if (desk.presence === Presence.FALLEN) return refuse("CAM-G11", RefusalReason.FALLEN);
  const isInPerson = kind === OrderKind.RIDE || kind === OrderKind.LEAD || kind === OrderKind.RETURN;
  const isAtHeadquarters = desk.presence === Presence.AT_HEADQUARTERS;
  if (!isInPerson && !isAtHeadquarters) return refuse("CAM-G4", RefusalReason.AWAY_FROM_HEADQUARTERS);
  if (kind === OrderKind.RETURN && isAtHeadquarters) return refuse("CAM-G3", RefusalReason.AT_HEADQUARTERS);
  const total = desk.ordersGiven + costOfDraft();
  if (total > rulings.ordersPerStep)
    return refuse("CAM-G1", RefusalReason.TOO_MANY_ORDERS, rulings.ordersPerStep, total);
  if (draft.text !== NONE && desk.lettersWritten >= LETTERS_A_GAME)
    return refuse("CAM-G5", RefusalReason.TOO_MANY_LETTERS, LETTERS_A_GAME);
  if (draft.commander === NONE) return null;
  const own = Setup.seat(desk.seat);
  const other = Setup.seat(draft.commander);
  if (draft.commander === desk.seat || other.side !== own.side)
    return refuse("CAM-G5", RefusalReason.NOT_A_COLLEAGUE);
  return draft.isBinding && other.rank >= own.rank
    ? refuse("CAM-G24", RefusalReason.NOT_A_SUBORDINATE)
    : null;
}

function judgeFigures(): Refusal | null {
  if (draft.couriers > MAX_COURIERS)
    return refuse("CAM-G14", RefusalReason.TOO_MANY_COURIERS, MAX_COURIERS, draft.couriers);
  if (draft.hoursPerDay > LONGEST_MARCH_HOURS)
    return refuse("CAM-B24", RefusalReason.MARCH_TOO_LONG, LONGEST_MARCH_HOURS, draft.hoursPerDay);
  if (draft.unit >= MAX_COMBAT_UNITS)
    return refuse("CAM-C5", RefusalReason.NO_SUCH_UNIT, MAX_COMBAT_UNITS, draft.unit + 1);
  if (draft.x !== NONE && !isPassable(terrainAt(draft.x, draft.y)))
    return refuse("CAM-H5", RefusalReason.IMPASSABLE);
  return null;
}

export function judgeDraft(desk: Desk): Refusal | null {
  if (draft.kind === OrderKind.WAIT)
    return draft.time !== NONE && draft.time <= desk.clock
      ? refuse("CAM-B12", RefusalReason.TIME_PAST, desk.clock, draft.time)
      : null;
  let refusal = judgeCommander(desk);
  if (!refusal) refusal = judgeFigures();
  if (refusal) return refusal;
  const target = draft.target;
  if (target !== NONE) {
    const isFriend = sideOf(target) === Setup.seat(desk.seat).side;
    const isKnown = desk.note(target).time !== NONE;
    if (draft.kind === OrderKind.SCREEN || draft.kind === OrderKind.REJOIN) {
      if (!isFriend || desk.note(target).isGone || Setup.muster(target).isDetachment)
        return refuse(
          draft.kind === OrderKind.SCREEN ? "CAM-D12" : "CAM-D46",
          RefusalReason.TARGET_NOT_FRIENDLY,
          0,
          target,
        );
    } else if (isFriend || !isKnown)
      return refuse(
        draft.kind === OrderKind.HARASS ? "CAM-D11" : "CAM-C13",
        RefusalReason.TARGET_UNKNOWN,
        0,
        target,
      );
  }
  for (let index = 0; index < addressees.length; index++) {
    const fault = judgeAddressee(desk, addressees.at(index));
    if (fault) return fault;
  }
  return judgeMission(desk);
}

/** For a forecast he may also suppose a march by enemies of whom he has news. */
export function judgeSupposition(desk: Desk): Refusal | null {
  if (draft.kind !== OrderKind.MARCH) return judgeDraft(desk);
  for (let index = 0; index < addressees.length; index++) {
    const formation = addressees.at(index);
    if (sideOf(formation) === Setup.seat(desk.seat).side) return judgeDraft(desk);
    if (desk.note(formation).isGone)
      return refuse("CAM-A19", RefusalReason.FORMATION_DESTROYED, 0, formation);
  }
  return judgeFigures();
}
