// The general behind `greedy` and `mcts`. He reads only his desk, and plans afresh from it for each decision.
import { Pace } from "../parameters";
import { isLegal } from "../play/actions";
import { actionOf, fillSlots, Option, Own, PAUSE, SLOTS, slots } from "../play/options";
import { Desk } from "../state/commander";
import { HOUR, NONE } from "../state/measures";
import { rulings } from "../state/setup";
import { traceConvoys } from "./convoys";
import { pointsAtStake, readReports } from "./intelligence";
import { orderFor } from "./orders";
import { goals, makePlan } from "./plan";
import { wantsRiders } from "./riders";
import { noteObstacles } from "./routes";
import { betterEscort, letterDue, shouldConfirm, wantsDepot } from "./staff";
import { SOBER, setDaring, setTemper } from "./temper";

/** What he asks of a formation besides its standing order, the most pressing first. */
const ERRANDS: StaticArray<Option> = [Option.BUILD_DEPOT, Option.HARASS, Option.SCREEN, Option.SCOUT];

/** By slot: the Option that takes the formation towards its goal, or NONE if it needs no new order. */
export const options = new StaticArray<i32>(SLOTS);

/** All that comes before a plan. */
export function survey(desk: Desk): void {
  fillSlots(desk);
  readReports(desk);
  setTemper(desk, pointsAtStake(desk));
  traceConvoys(desk);
  noteObstacles(desk);
}

/** For the goals as they stand. */
export function chooseOptions(desk: Desk, daring: i32 = SOBER): void {
  setDaring(daring);
  for (let slot = 0; slot < slots.length; slot++)
    options[slot] = orderFor(desk, desk.note(slots.at(slot)), goals[slot]);
}

function nextErrand(desk: Desk): i32 {
  for (let rank = 0; rank < ERRANDS.length; rank++) {
    const option = ERRANDS[rank];
    for (let slot = 0; slot < slots.length; slot++) {
      const own = desk.note(slots.at(slot));
      const isWanted = option === Option.BUILD_DEPOT ? wantsDepot(desk, own) : wantsRiders(desk, own, option);
      if (isWanted && isLegal(desk, actionOf(desk, slot, option))) return actionOf(desk, slot, option);
    }
  }
  return NONE;
}

/** News wakes him in any case, so he names an hour only for an order that it is too soon to give. */
function nextWait(desk: Desk): i32 {
  let wait = Own.WAIT_FOR_MORNING;
  for (let slot = 0; slot < slots.length && rulings.pace !== Pace.DAILY; slot++) {
    const left = desk.sent(slots.at(slot)).orderedAt + PAUSE - desk.clock;
    if (options[slot] === NONE || left === PAUSE) continue;
    wait = min(wait, left > 0 && left <= 2 * HOUR ? Own.WAIT_AN_HOUR : Own.WAIT_FOUR_HOURS);
  }
  return wait;
}

/** The first thing that he has yet to do at this waking, after `chooseOptions`. The last is to wait. */
export function nextAction(desk: Desk): i32 {
  if (isLegal(desk, Own.RETURN)) return Own.RETURN;
  const escort = desk.ordersGiven === 0 ? betterEscort(desk) : NONE;
  if (escort !== NONE && isLegal(desk, actionOf(desk, escort, Option.ESCORT_HEADQUARTERS)))
    return actionOf(desk, escort, Option.ESCORT_HEADQUARTERS);
  if (isLegal(desk, Own.CONFIRM) && shouldConfirm(desk)) return Own.CONFIRM;
  for (let slot = 0; slot < slots.length; slot++)
    if (options[slot] !== NONE && isLegal(desk, actionOf(desk, slot, options[slot])))
      return actionOf(desk, slot, options[slot]);
  const errand = nextErrand(desk);
  if (errand !== NONE) return errand;
  const letter = letterDue(desk);
  return letter !== NONE && isLegal(desk, letter) ? letter : nextWait(desk);
}

export function generalsChoice(desk: Desk): i32 {
  survey(desk);
  makePlan(desk);
  chooseOptions(desk);
  return nextAction(desk);
}
