import { ActionSet, NO_ACTION } from "../core/action-set";
import { Flat } from "../core/flat";
import { dice, KernelFor } from "../core/kernel";
import { Refusal } from "../core/refusal";
import { fightPitchedBattle } from "./battle/pitched";
import { addUpdates } from "./command/updates";
import { writeFingerprint } from "./fingerprint";
import { rankNeighbours, surveyRoads } from "./map/ways";
import { Parameters } from "./parameters";
import { OrderField, pointAccepted, rangeAccepted, valuesAccepted } from "./planning/choices";
import { Forecast, forecastDraft } from "./planning/forecast";
import { Means, meansOf } from "./planning/means";
import { addLegalActions, draftAction } from "./play/actions";
import { addressees, draft, Move } from "./play/draft";
import { revealTo } from "./play/fog";
import { judgeDraft, judgeSupposition, LETTERS_A_GAME } from "./play/judge";
import { playDraft } from "./play/moves";
import { fillSlots } from "./play/options";
import { Campaign } from "./rules";
import { Desk } from "./state/commander";
import { Note } from "./state/dispatch";
import { Event, journal, snapshot, viaOf } from "./state/events";
import { Luck } from "./state/luck";
import { Order, OrderKind } from "./state/order";
import { Muster, Plan, plan, Reach, Road, SETUP, Seat, Setup, sections, Theatre, Town } from "./state/setup";
import { Nation } from "./state/troops";
import { Battle, bind, greatestPosition, layOut, World } from "./state/world";
import { DeskView, deskView, TruthView, truthView } from "./view";

export * from "../core/index";
export { RIVER_NEARBY } from "./map/ground";
export { Pace } from "./parameters";
export { OrderField } from "./planning/choices";
export { Ability } from "./planning/means";
export { stopClockAt } from "./play/clock";
export { LETTERS_A_GAME } from "./play/judge";
export { RefusalReason } from "./play/refusal-reasons";
export { Presence } from "./state/commander";
export { DispatchKind, Topic } from "./state/dispatch";
export { EventKind, Incident } from "./state/events";
export { Bridge, Depot, Fortress, Investment, Works } from "./state/holdings";
export { PartyKind } from "./state/mission";
export { ASKS_FOR_ORDERS, URGENT_TOPICS } from "./state/news";
export { Intensity, OnContact, OrderKind, Tactic, WakeFor } from "./state/order";
export { Rank, Terrain, Weather } from "./state/setup";
export { Supply } from "./state/stores";
export { Artillery, Cavalry, FatigueGrade, MoraleGrade, Nation, Quality, Stance } from "./state/troops";
export { Ending } from "./state/world";
export * from "./umpire/index";

const kernel = new KernelFor<World, Campaign>(new Campaign(), greatestPosition());
const actions = ActionSet.allocate();

// Setting a scenario up, in this order

/** Gives the address of the hexes, a byte each, row by row, for the host to fill. */
export function beginSetup(parameters: Parameters, counts: Plan): usize {
  Setup.begin(parameters, counts);
  layOut(plan.formations, plan.seats, plan.towns, plan.roads);
  return SETUP + sections.hexes;
}

export function setTown(index: i32, town: Town): void {
  Flat.copy(Setup.town(index), town);
}

export function setRoad(index: i32, road: Road): void {
  Flat.copy(Setup.road(index), road);
  Setup.town(road.from).addExit(index);
  Setup.town(road.to).addExit(index);
}

export function setReach(index: i32, reach: Reach): void {
  Flat.copy(Setup.reach(index), reach);
}

export function setTheatre(index: i32, theatre: Theatre): void {
  Flat.copy(Setup.theatre(index), theatre);
}

export function setMuster(index: i32, muster: Muster): void {
  Flat.copy(Setup.muster(index), muster);
}

export function setSeat(index: i32, seat: Seat): void {
  Flat.copy(Setup.seat(index), seat);
}

export function finishSetup(): void {
  surveyRoads();
  rankNeighbours();
}

// Moves pass through the draft

export function blankOrder(kind: OrderKind): Order {
  return draft.reset(kind);
}

export function writeDraft(order: Order, via: i32[], formations: i32[]): void {
  Flat.copy(draft.reset(order.kind), order);
  draft.viaCount = addressees.length = 0;
  for (let index = 0; index < via.length; index++) draft.addVia(via[index]);
  for (let index = 0; index < formations.length; index++) addressees.push(formations[index]);
}

// From the known block

export function knownWorld(): World {
  return kernel.known;
}

export function viewDesk(seat: i32): DeskView {
  return deskView(kernel.known.desk(seat));
}

export function viewTruth(): TruthView {
  bind(kernel.known);
  return truthView();
}

export function typedMove(seat: i32, action: i32): Move | null {
  const desk = kernel.known.desk(seat);
  fillSlots(desk);
  if (!draftAction(desk, action)) return null;
  const move: Move = { action, order: snapshot(draft), via: viaOf(draft) };
  for (let index = 0; index < addressees.length; index++) move.formations.push(addressees.at(index));
  return move;
}

export function numberedMoves(seat: i32): Move[] {
  const moves: Move[] = [];
  actions.clear();
  addLegalActions(kernel.known.desk(seat), actions);
  for (let action = actions.next(0); action !== NO_ACTION; action = actions.next(action + 1))
    moves.push(typedMove(seat, action) as Move);
  return moves;
}

/** Each seat has handles of its own, so that one tells nothing of what others have written. */
export function nextTextHandle(seat: i32): i32 {
  return seat * LETTERS_A_GAME + kernel.known.desk(seat).lettersWritten;
}

export function check(seat: i32): Refusal | null {
  return judgeDraft(kernel.known.desk(seat));
}

// Planning, which he may do while he waits: these too read only the known block

/** One who waits will wake with all his orders to give. */
function deskToPlanAt(seat: i32): Desk {
  const desk = kernel.known.desk(seat);
  if ((kernel.known.toAct & (1 << seat)) === 0) desk.ordersGiven = 0;
  return desk;
}

export function noteOn(seat: i32, formation: i32): Note {
  return kernel.known.desk(seat).note(formation);
}

/** For a viewer who knows the whole position. */
export function commanderOf(formation: i32): i32 {
  return kernel.known.formation(formation).commander;
}

export function checkPlan(seat: i32): Refusal | null {
  return judgeSupposition(deskToPlanAt(seat));
}

export function legalValues(seat: i32, field: OrderField, count: i32): i32[] {
  return valuesAccepted(deskToPlanAt(seat), field, count);
}

export function legalRange(seat: i32, field: OrderField, least: i32, most: i32): i32[] {
  return rangeAccepted(deskToPlanAt(seat), field, least, most);
}

export function legalPoint(seat: i32): i32[] {
  return pointAccepted(deskToPlanAt(seat));
}

export function forecast(seat: i32, enemy: Nation): Forecast {
  return forecastDraft(kernel.known.desk(seat), enemy);
}

export function means(seat: i32, formation: i32, enemy: Nation): Means {
  return meansOf(kernel.known.desk(seat), formation, enemy);
}

// On the true position

/** As `look`, but without first clearing the known block, which is slow: only the seat's own desk may then be read. */
export function lookAtDesk(seat: i32): void {
  bind(kernel.position);
  revealTo(seat, kernel.known);
}

export function fingerprint(): usize {
  bind(kernel.position);
  return writeFingerprint();
}

export function play(seat: i32): void {
  bind(kernel.position);
  Luck.use(dice.generator);
  playDraft(seat);
}

export function pitchedBattle(): Battle {
  bind(kernel.position);
  Luck.use(dice.generator);
  return fightPitchedBattle();
}

export function takeEvents(): Event[] {
  return addUpdates(journal.take(), kernel.position);
}
