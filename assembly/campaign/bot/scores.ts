// The general behind `greedy` and `mcts`. He reads only his desk, and plans afresh from it for each decision.
import { Pace } from "../parameters";
import { fillSlots, OPTIONS, Option, Own, PAUSE, SLOTS, slots } from "../play/options";
import { Desk } from "../state/commander";
import { HOUR, NONE } from "../state/measures";
import { rulings } from "../state/setup";
import { traceConvoys } from "./convoys";
import { pointsAtStake, readReports } from "./intelligence";
import { mayStrike, orderFor } from "./orders";
import { goals, makePlan } from "./plan";
import { wantsRiders } from "./riders";
import { noteObstacles } from "./routes";
import { betterEscort, letterDue, shouldConfirm, wantsDepot } from "./staff";
import { setTemper } from "./temper";

/** He does all that scores above WAITING, in this order, and then waits. A search also tries what is BOLD. */
const MOVING: f32 = 7;
const CONFIRMING: f32 = 6;
const ORDERING: f32 = 5;
const BUILDING: f32 = 4;
const HARASSING: f32 = 3;
const SCREENING: f32 = 2.5;
const SCOUTING: f32 = 2;
const WRITING: f32 = 1;
const WAITING: f32 = 0;
const BOLD: f32 = -1;
const IDLING: f32 = -2;
const NEVER: f32 = -3;
const EVEN_ODDS = 100;

const options = new StaticArray<i32>(SLOTS);
let planned: usize = 0;
let escort = NONE;
let wait = Own.WAIT_FOR_MORNING;

/** One plan serves all the actions of a decision. Call this whenever a desk may have changed. */
export function forgetPlan(): void {
  planned = 0;
}

function think(desk: Desk): void {
  planned = changetype<usize>(desk);
  fillSlots(desk);
  readReports(desk);
  setTemper(desk, pointsAtStake(desk));
  traceConvoys(desk);
  noteObstacles(desk);
  makePlan(desk);
  escort = desk.ordersGiven === 0 ? betterEscort(desk) : NONE;
  // News wakes him in any case, so he names an hour only for an order that it is too soon to give.
  wait = Own.WAIT_FOR_MORNING;
  for (let slot = 0; slot < slots.length; slot++) {
    options[slot] = orderFor(desk, desk.note(slots.at(slot)), goals[slot]);
    if (options[slot] === NONE || rulings.pace === Pace.DAILY) continue;
    const left = desk.sent(slots.at(slot)).orderedAt + PAUSE - desk.clock;
    wait = min(wait, left > 0 && left <= 2 * HOUR ? Own.WAIT_AN_HOUR : Own.WAIT_FOUR_HOURS);
  }
}

function scoreOwn(desk: Desk, action: i32): f32 {
  if (action === Own.RETURN) return MOVING;
  if (action === Own.CONFIRM) return shouldConfirm(desk) ? CONFIRMING : NEVER;
  if (action >= Own.WRITE) return action === letterDue(desk) ? WRITING : NEVER;
  return action === wait ? WAITING : IDLING;
}

export function scoreOrder(desk: Desk, action: i32): f32 {
  if (planned !== changetype<usize>(desk)) think(desk);
  if (action < OPTIONS) return scoreOwn(desk, action);
  let slot = 0;
  while (slots.at(slot) !== desk.inRow(action / OPTIONS - 1)) slot++;
  const option = action % OPTIONS;
  const own = desk.note(slots.at(slot));
  // Slot by slot, so that the order of his orders is no matter of chance.
  const turn = <f32>(SLOTS - slot) / <f32>(SLOTS * 4);
  if (option === options[slot]) return ORDERING + turn;
  switch (option) {
    case Option.ESCORT_HEADQUARTERS:
      return slot === escort ? MOVING : NEVER;
    case Option.BUILD_DEPOT:
      return wantsDepot(desk, own) ? BUILDING + turn : NEVER;
    case Option.HARASS:
      return wantsRiders(desk, own, option) ? HARASSING + turn : NEVER;
    case Option.SCREEN:
      return wantsRiders(desk, own, option) ? SCREENING + turn : NEVER;
    case Option.SCOUT:
      return wantsRiders(desk, own, option) ? SCOUTING + turn : NEVER;
    default:
      return option === Option.ENGAGE && mayStrike(desk, own, goals[slot], EVEN_ODDS) ? BOLD : NEVER;
  }
}
