// The whole plans that a search chooses between. Each is an order, or none, for every formation at one waking.
import { sinceMorning } from "../command/waking";
import { isLegal } from "../play/actions";
import { actionOf, SLOTS, slots } from "../play/options";
import { Desk } from "../state/commander";
import { Note } from "../state/dispatch";
import { NONE } from "../state/measures";
import { OrderKind } from "../state/order";
import { plan } from "../state/setup";
import { isBase } from "./convoys";
import { isAvailable } from "./formations";
import { chooseOptions, nextAction, options, survey } from "./general";
import { goals, makePlan, takeRichestAim } from "./plan";
import { isOnTheWay } from "./routes";
import { SOBER } from "./temper";

/** He thinks of massing on each of so many aims, and of giving up each of as many of his goals. */
const RIVALS = 4;
/** He thinks of pursuing his own goals with each. */
const DARINGS: StaticArray<i32> = [SOBER, 150, 250];
export const MAX_PLANS = DARINGS.length + 1 + 2 * RIVALS;

/** For each plan: its option for each slot, and what he would do next. */
const optionsOf = new StaticArray<i32>(MAX_PLANS * SLOTS);
export const actionOfPlan = new StaticArray<i32>(MAX_PLANS);
/** How many of the orders that he has just given would be out of place in it. */
const misfits = new StaticArray<i32>(MAX_PLANS);
const ownGoals = new StaticArray<i32>(SLOTS);
const richest = new StaticArray<i32>(RIVALS);
export let planCount = 0;
/** The first of them. */
export const GENERALS_OWN = 0;

function isFirstWakingOfDay(desk: Desk): bool {
  return desk.clock === plan.start || desk.sleptAt < desk.clock - sinceMorning(desk.clock);
}

function fits(desk: Desk, own: Note, slot: i32): bool {
  const sent = desk.sent(own.subject);
  const goal = goals[slot];
  if (sent.orderedAt !== desk.clock)
    return options[slot] === NONE || !isLegal(desk, actionOf(desk, slot, options[slot]));
  if (options[slot] !== NONE) return false;
  if (sent.town === NONE || sent.kind === OrderKind.PURSUE) return true;
  return goal !== NONE && (sent.town === goal || isOnTheWay(desk, sent.from, sent.town, goal));
}

/** Orders go out slot by slot, so all are settled up to the last that he has just given. */
function settledSlots(desk: Desk): i32 {
  let settled = slots.length;
  while (settled > 0 && desk.sent(slots.at(settled - 1)).orderedAt !== desk.clock) settled--;
  return settled;
}

function hasSameOptions(index: i32): bool {
  for (let slot = 0; slot < slots.length; slot++)
    if (optionsOf[index * SLOTS + slot] !== options[slot]) return false;
  return true;
}

/** Lists the orders for the goals as they stand, if they are new and there is room. */
function addPlan(desk: Desk, width: i32, daring: i32 = SOBER): void {
  if (planCount >= width) return;
  chooseOptions(desk, daring);
  const action = nextAction(desk);
  const settled = settledSlots(desk);
  let misfit = 0;
  for (let slot = 0; slot < slots.length; slot++) {
    if (slot < settled) misfit += i32(!fits(desk, desk.note(slots.at(slot)), slot));
    if (options[slot] !== NONE && !isLegal(desk, actionOf(desk, slot, options[slot]))) options[slot] = NONE;
  }
  let index = 0;
  while (index < planCount && !hasSameOptions(index)) index++;
  misfits[index] = index < planCount ? min(misfits[index], misfit) : misfit;
  if (index < planCount) return;
  for (let slot = 0; slot < slots.length; slot++) optionsOf[index * SLOTS + slot] = options[slot];
  actionOfPlan[planCount++] = action;
}

/** All but the guards of his bases go to this town, or with NONE stay where they are. */
function massOn(desk: Desk, town: i32): void {
  for (let slot = 0; slot < slots.length; slot++) {
    const own = desk.note(slots.at(slot));
    const goal = ownGoals[slot];
    const isKept = !isAvailable(desk, own) || (goal !== NONE && goal !== town && isBase(desk, goal));
    goals[slot] = isKept ? goal : town === NONE ? own.near : town;
  }
}

/** Of the different goals in his own plan, the one of this rank; or NONE. */
function ownGoalOfRank(rank: i32): i32 {
  for (let slot = 0, left = rank; slot < slots.length; slot++)
    if (ownGoals[slot] !== NONE && ownGoals.indexOf(ownGoals[slot]) === slot && left-- === 0)
      return ownGoals[slot];
  return NONE;
}

function addOtherGoals(desk: Desk, width: i32): void {
  for (let slot = 0; slot < slots.length; slot++) ownGoals[slot] = goals[slot];
  for (let rank = 0; rank < RIVALS; rank++) richest[rank] = takeRichestAim();
  massOn(desk, NONE);
  addPlan(desk, width);
  for (let rank = 0; rank < RIVALS && planCount < width; rank++) {
    if (richest[rank] !== NONE) {
      massOn(desk, richest[rank]);
      addPlan(desk, width);
    }
    if (ownGoalOfRank(rank) !== NONE) {
      makePlan(desk, ownGoalOfRank(rank));
      addPlan(desk, width);
    }
  }
}

/**
 * Lists up to `width` plans, and gives a bit for each that he may still follow. A bot
 * remembers nothing, so a plan that he has begun is found again among those that best fit the orders just given.
 */
export function listPlans(desk: Desk, width: i32, mayChangeGoals: bool): u32 {
  planCount = 0;
  survey(desk);
  makePlan(desk);
  for (let rank = 0; rank < DARINGS.length; rank++) addPlan(desk, width, DARINGS[rank]);
  // CAM-G24: a superior's objective leaves him no choice of goals.
  if (mayChangeGoals && desk.objective === NONE && isFirstWakingOfDay(desk)) addOtherGoals(desk, width);
  let least = misfits[0];
  for (let index = 1; index < planCount; index++) least = min(least, misfits[index]);
  let open: u32 = 0;
  for (let index = 0; index < planCount; index++) open |= u32(misfits[index] === least) << index;
  return open;
}

/** In place of `chooseOptions`, at the desk that the plans were listed for. */
export function followPlan(index: i32): void {
  for (let slot = 0; slot < slots.length; slot++) options[slot] = optionsOf[index * SLOTS + slot];
}
