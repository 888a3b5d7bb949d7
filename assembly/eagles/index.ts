// book/ holds the printed rules, battle/ our game around them, and referee.ts serves the book alone.
import { NO_ACTION } from "../core/action-set";
import { Flat } from "../core/flat";
import { dice, KernelFor } from "../core/kernel";
import { Refusal } from "../core/refusal";
import { Event, journal, Move } from "./battle/events";
import { Field, fieldBytes, Pieces } from "./battle/field";
import { HouseRules } from "./battle/house-rules";
import { Limits, limitsOf, supposeTurn } from "./battle/limits";
import { Battle } from "./battle/rules";
import { Arm, Army, Objective, Profile, Setup, SLOTS, Terrain } from "./battle/setup";
import {
  judgeMove,
  judgePiece,
  moveOf,
  Preview,
  playMove,
  previewMove,
  previewOrders,
} from "./battle/typed-orders";
import { View, viewOf } from "./battle/view";
import { Company, removeFigures } from "./book/removal";
import { Rulings } from "./book/rulings";

export { HexDirection } from "../core/hex";
export * from "../core/index";
export { Order, Reason } from "./battle/actions";
export { Change, Roll } from "./battle/events";
export { Status } from "./battle/field";
export { Initiative } from "./battle/house-rules";
export { Arm, Formation, Terrain } from "./battle/setup";
export { CloseOrder, OpenOrder } from "./book/deployment";
export { Winner } from "./book/engagement";
export { FLAG_THRESHOLD, LOST_FLAG_MORALE, Quality } from "./book/flags";
export { HIGHEST_FACTOR, LOSS_COLUMNS, LOWEST_FACTOR } from "./book/losses";
export { OfficerFate, PRINTED_FIGURES } from "./book/officers";
export { halfPointsLost, sectionsLeft } from "./book/removal";
export {
  BonusAddedTo,
  BudgetBasis,
  ChargeStateOf,
  CompanyRemoval,
  EnemyStates,
  FactorsBeyondTable,
  FiguresBeyondTable,
  OversizeDeployment,
  SecondLossLine,
  SharedPenaltyLimit,
  UnlistedSizes,
} from "./book/rulings";
export { Margin } from "./book/victory";
export * from "./referee";

const kernel = new KernelFor<Field, Battle>(new Battle(), fieldBytes(SLOTS));

// Setting a scenario up: `beginSetup` first

export function beginSetup(rulings: Rulings, house: HouseRules): void {
  Setup.clear();
  Flat.copy(Setup.rulings, rulings);
  Flat.copy(Setup.house, house);
}

/** A hex that is given no terrain is off the board. */
export function setTerrain(q: i32, r: i32, terrain: Terrain): void {
  Setup.setTerrain(q, r, terrain);
}

export function setArmy(side: i32, army: Army): void {
  Flat.copy(Setup.army(side), army);
}

/** `companies` are at full strength, and may be none. */
export function addPiece(slot: i32, profile: Profile, companies: Company[]): void {
  const roster = Setup.roster;
  Flat.copy(Setup.profile(slot), profile);
  roster.slots = max(roster.slots, slot + 1);
  if (profile.arm === Arm.GENERAL) roster.generals |= Pieces.of(slot);
  else roster.units |= Pieces.of(slot);
  if (profile.arm === Arm.CAVALRY) roster.cavalry |= Pieces.of(slot);
  // Figures always leave in the same order (AIG-9), so a position need not keep the companies.
  for (let figures = profile.figures; figures > 0 && companies.length > 0; figures--) {
    let flank = 0;
    for (let index = 0; index < companies.length; index++)
      if (!companies[index].centre) flank += companies[index].figures;
    Setup.setFlankFigures(slot, figures, flank);
    removeFigures(Setup.rulings, companies, 1);
  }
}

export function addObjective(objective: Objective): void {
  Flat.copy(Setup.objective(Setup.roster.objectives++), objective);
}

// From the known block

export function view(): View {
  return viewOf(kernel.known);
}

export function nextPiece(): i32 {
  return kernel.known.next;
}

export function checkPiece(seat: i32, slot: i32): Refusal | null {
  return judgePiece(kernel.known, seat, slot);
}

export function legalMoves(slot: i32): Preview[] {
  return previewOrders(kernel.known, slot);
}

export function typedMove(action: i32): Move {
  return moveOf(kernel.known, kernel.known.next, action);
}

export function check(seat: i32, move: Move): Refusal | null {
  return judgeMove(kernel.known, seat, move);
}

export function preview(move: Move): Preview {
  return previewMove(kernel.known, move);
}

// From the known block, as though it were that piece's turn

export function limits(slot: i32): Limits | null {
  return limitsOf(kernel.known, slot);
}

export function checkAnyTime(move: Move): Refusal | null {
  return judgeMove(supposeTurn(kernel.known, move.unit), move.unit & 1, move);
}

export function previewAnyTime(move: Move): Preview {
  const preview = previewMove(supposeTurn(kernel.known, move.unit), move);
  if (move.unit !== kernel.known.next) preview.action = NO_ACTION;
  return preview;
}

// On the true position

export function play(move: Move): void {
  playMove(kernel.position, move, dice);
}

export function takeEvents(): Event[] {
  return journal.take();
}
