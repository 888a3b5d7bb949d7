// The typed move that each numbered action stands for, and which are legal.

import { ActionSet } from "../../core/action-set";
import { Random } from "../../core/random";
import { MAX_COURIERS } from "../command/dispatches";
import { sinceMorning } from "../command/waking";
import { isOffensive } from "../missions/detachments";
import { SCOUT_RIDERS } from "../missions/riders";
import { Pace } from "../parameters";
import { Desk, Presence, Subjects } from "../state/commander";
import { DAY, HOUR, NONE } from "../state/measures";
import {
  Intensity,
  NORMAL_MARCH_HOURS,
  OnContact,
  OrderKind,
  PROLONGED_MARCH_HOURS,
  Tactic,
  WakeFor,
} from "../state/order";
import { hasTrait, Trait } from "../state/order-traits";
import { rulings, Setup } from "../state/setup";
import { FatigueGrade } from "../state/troops";
import { world } from "../state/world";
import { addressees, draft } from "./draft";
import { judgeDraft } from "./judge";
import { mayGo, maySend } from "./judge-missions";
import { draftMission } from "./mission-actions";
import { playDraft } from "./moves";
import {
  actionOf,
  colleague,
  fillSlots,
  nearestKnownEnemy,
  OPTIONS,
  Option,
  Own,
  objective,
  PAUSE,
  pendingReferral,
  slots,
} from "./options";

/** A road's march may take a longer day than the others, so that it is done in one. */
const ROAD_HOURS = 10;
/** CAM-B23: troops who are not tired make long days of any other march that would take more than one. */
export const LONG_HOURS = 11;
const DAYS_MARCH = 18000;
/** CAM-G14: a standing order that has further to go is sent by as many couriers as may be. */
const SAFE_RIDE = 15000;

function draftConfirmation(desk: Desk): bool {
  const referral = pendingReferral(desk);
  if (!referral) return false;
  addressees.push(referral.formation);
  draft.copy(referral.order);
  draft.issuer = draft.follows = draft.courierVia = NONE;
  draft.issuedAt = draft.pace = draft.courierEscort = 0;
  return true;
}

function draftOwn(desk: Desk, option: i32): bool {
  if (option === Own.WAIT_FOR_MORNING) {
    draft.reset(OrderKind.WAIT).time = desk.clock + DAY - sinceMorning(desk.clock);
    if (rulings.pace === Pace.DAILY) draft.wakeFor = WakeFor.URGENT;
  } else if (option <= Own.WAIT_A_DAY) {
    draft.reset(OrderKind.WAIT).minutes =
      option === Own.WAIT_A_DAY ? DAY : option === Own.WAIT_AN_HOUR ? HOUR : 4 * HOUR;
  } else if (option === Own.RETURN) draft.reset(OrderKind.RETURN);
  else if (option === Own.CONFIRM) return draftConfirmation(desk);
  else {
    draft.reset(OrderKind.LETTER).commander = colleague(desk.seat, option - Own.WRITE);
    return option < Own.CONFIRM && draft.commander !== NONE;
  }
  return true;
}

function draftTown(kind: OrderKind, town: i32): bool {
  draft.reset(kind).town = town;
  return town !== NONE;
}

export function draftOption(desk: Desk, formation: i32, option: i32): bool {
  const near = Setup.town(desk.note(formation).near);
  if (option >= Option.COUNT) return false;
  if (option >= Option.SEIZE)
    return draftTown(OrderKind.MARCH, objective(desk, formation, option - Option.SEIZE));
  if (option >= Option.TAKE_ROAD) {
    const exit = option - Option.TAKE_ROAD;
    if (exit >= near.exitCount) return false;
    draftTown(OrderKind.MARCH, Setup.road(near.exit(exit)).beyond(desk.note(formation).near));
    draft.hoursPerDay = ROAD_HOURS;
    return true;
  }
  if (option >= Option.BESIEGE) return draftMission(desk, formation, option);
  if (option >= Option.ATTACK && option <= Option.DEFEND_DESPERATELY) {
    draft.reset(OrderKind.TACTIC).tactic = option < Option.DEFEND ? Tactic.ATTACK : Tactic.DEFEND;
    if (option === Option.ATTACK_ALL_OUT || option === Option.DEFEND_DESPERATELY)
      draft.intensity = Intensity.UTMOST;
    return true;
  }
  switch (option) {
    case Option.ENGAGE:
      draft.reset(OrderKind.PURSUE).target = nearestKnownEnemy(desk, formation);
      draft.onContact = OnContact.ATTACK;
      return draft.target !== NONE;
    case Option.JOIN_HEADQUARTERS:
      draftTown(OrderKind.MARCH, desk.note(Subjects.ofSeat(desk.seat)).near);
      draft.hoursPerDay = PROLONGED_MARCH_HOURS;
      return true;
    case Option.SCOUT:
      return draftTown(OrderKind.SCOUT, objective(desk, formation, 0));
    case Option.ESCORT_HEADQUARTERS:
      draft.reset(OrderKind.MOVE_HEADQUARTERS);
      return true;
    case Option.LEAD:
      draft.reset(OrderKind.LEAD);
      return true;
    default:
      draft.reset(
        option === Option.WITHDRAW
          ? OrderKind.WITHDRAW
          : option === Option.STAND
            ? OrderKind.STAND
            : OrderKind.REST,
      );
      return true;
  }
}

/** Writes the action's typed move into the draft, after `fillSlots`; false if it has none. */
export function draftAction(desk: Desk, action: i32): bool {
  addressees.length = 0;
  if (action < OPTIONS) return draftOwn(desk, action);
  const formation = desk.inRow(action / OPTIONS - 1);
  if (formation === NONE) return false;
  addressees.push(formation);
  if (!draftOption(desk, formation, action % OPTIONS)) return false;
  const own = desk.note(formation);
  const isFar = draft.town !== NONE && Setup.distance(own.near, draft.town) > DAYS_MARCH;
  const isMarch = draft.kind === OrderKind.MARCH || hasTrait(draft.kind, Trait.SIEGE);
  if (isMarch && isFar && draft.hoursPerDay === NORMAL_MARCH_HOURS && own.fatigue < FatigueGrade.TIRED)
    draft.hoursPerDay = LONG_HOURS;
  const ride = Setup.distance(own.near, desk.note(Subjects.ofSeat(desk.seat)).near);
  if (ride > SAFE_RIDE && hasTrait(draft.kind, Trait.STANDING)) draft.couriers = MAX_COURIERS;
  return true;
}

function isOffered(desk: Desk, action: i32): bool {
  const isDaily = rulings.pace === Pace.DAILY;
  if (action <= Own.WAIT_A_DAY) return !isDaily || action === Own.WAIT_FOR_MORNING;
  if (desk.ordersGiven >= rulings.ordersPerStep) return false;
  if (action === Own.RETURN) return desk.presence === Presence.RIDING || desk.presence === Presence.LEADING;
  if (desk.presence !== Presence.AT_HEADQUARTERS) return false;
  if (action === Own.CONFIRM) return true;
  if (action < OPTIONS) return desk.clock - desk.lastLetterAt >= PAUSE;
  const formation = desk.inRow(action / OPTIONS - 1);
  if (formation === NONE) return false;
  const option = action % OPTIONS;
  const isInBattle = desk.note(formation).isInBattle;
  const pause = isInBattle ? HOUR : PAUSE;
  // Riders go off by themselves, so he may send them in the same breath as an order to march.
  const sent = desk.sent(formation);
  const isForRiders = option === Option.SCOUT || option === Option.SCREEN || option === Option.HARASS;
  if (desk.clock - (isForRiders ? sent.ridersSentAt : sent.orderedAt) < pause) return false;
  if (option === Option.BLOCKADE && desk.clock - sent.detachedAt < pause) return false;
  if (option === Option.WITHDRAW) return true;
  if (option === Option.ESCORT_HEADQUARTERS) return desk.escort !== formation && desk.ordersGiven === 0;
  if (option >= Option.ATTACK && option <= Option.LEAD) return isInBattle;
  return !isInBattle && (option !== Option.SCOUT || maySend(desk, formation, OrderKind.SCOUT, SCOUT_RIDERS));
}

/** After `fillSlots`. */
export function isLegal(desk: Desk, action: i32): bool {
  if (!isOffered(desk, action) || !draftAction(desk, action)) return false;
  if (action === Own.CONFIRM) return judgeDraft(desk) === null;
  if (addressees.length === 0 || !Setup.muster(addressees.at(0)).isDetachment) return true;
  if (isOffensive(draft) || (hasTrait(draft.kind, Trait.MISSION) && rulings.detachmentMissions === 0))
    return false;
  return mayGo(desk, addressees.at(0));
}

export function addLegalActions(desk: Desk, actions: ActionSet): void {
  fillSlots(desk);
  for (let action = 0; action < Own.COUNT; action++) if (isLegal(desk, action)) actions.add(action);
  for (let slot = 0; slot < slots.length; slot++) {
    const first = actionOf(desk, slot, 0);
    for (let action = first; action < first + Option.COUNT; action++)
      if (isLegal(desk, action)) actions.add(action);
  }
}

export function playAction(seat: i32, action: i32): void {
  fillSlots(world.desk(seat));
  draftAction(world.desk(seat), action);
  playDraft(seat);
}

/** Draws until it meets a legal one, which is uniform and spares listing them all. */
export function pickAtRandom(desk: Desk, random: Random): i32 {
  fillSlots(desk);
  while (true) {
    const draw = random.below(Own.COUNT + slots.length * Option.COUNT) - Own.COUNT;
    const action = draw < 0 ? draw + Own.COUNT : actionOf(desk, draw / Option.COUNT, draw % Option.COUNT);
    if (isLegal(desk, action)) return action;
  }
}
