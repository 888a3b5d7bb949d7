import { Flat } from "../core/flat";
import { dice, KernelFor } from "../core/kernel";
import { Refusal } from "../core/refusal";
import { ACTION_COUNT } from "./actions";
import { Battle, battleBytes, Ships } from "./battle";
import { Event, journal } from "./events";
import { Gunnery, RangeBand } from "./gunnery";
import { Limits, limitsOf, NO_SHIP, shipOf, supposeTurn } from "./limits";
import { tabulateManoeuvres } from "./movement";
import { judgeMove } from "./referee";
import { Fleet } from "./rules";
import { Hull, MAX_SHIPS, Parameters, Placement, SETUP, SETUP_BYTES, Setup, Weapon } from "./setup";
import { Move, MoveKind, moveOf, nextShip, Preview, playMove, previewMove } from "./typed-moves";
import { View, viewOf } from "./view";

export * from "../core/index";
export { Ending, Phase } from "./battle";
export { EventKind } from "./events";
export { RangeBand } from "./gunnery";
export { PORT, STARBOARD } from "./movement";
export * from "./odds";
export { RefusalReason } from "./refusal-reasons";
export { PowerDice, Roll, WeaponKind } from "./salvo";
export { Arc, Initiative, RangeFrom, RotationTiming, Scoring, StandardBand } from "./setup";
export { MoveKind } from "./typed-moves";

const kernel = new KernelFor<Battle, Fleet>(new Fleet(), battleBytes(MAX_SHIPS));

// Setting a scenario up, in this order

export function beginSetup(parameters: Parameters, firstOrders: i32, secondOrders: i32): void {
  memory.fill(SETUP, 0, SETUP_BYTES);
  Flat.copy(Setup.parameters, parameters);
  Setup.force(0).orders = firstOrders;
  Setup.force(1).orders = secondOrders;
}

export function addClass(index: i32, hull: Hull): void {
  Flat.copy(Setup.shipClass(index).hull, hull);
  tabulateManoeuvres(Setup.shipClass(index));
}

export function addWeapon(index: i32, weapon: Weapon): void {
  const shipClass = Setup.shipClass(index);
  Flat.copy(shipClass.weapon(shipClass.weaponCount++), weapon);
  shipClass.reach = max(shipClass.reach, Gunnery.limit(weapon, RangeBand.LONG));
}

export function addShip(slot: i32, placement: Placement): void {
  Flat.copy(Setup.placement(slot), placement);
  Setup.force(placement.side).enlist(slot, placement.group, Setup.classOf(slot).hull.structure);
}

// From the known block

export function view(): View {
  return viewOf(kernel.known);
}

export function shipToMove(seat: i32): i32 {
  return nextShip(kernel.known, seat);
}

export function typedMove(seat: i32, action: i32): Move | null {
  return moveOf(seat, shipToMove(seat), action);
}

/** In the order of their numbers, with `slot` as the ship that manoeuvres. */
export function legalMoves(seat: i32, slot: i32): Move[] {
  const moves: Move[] = [];
  for (let action = 0; action < ACTION_COUNT; action++) {
    const move = moveOf(seat, slot, action);
    if (move !== null && check(seat, move) === null) moves.push(move);
  }
  return moves;
}

export function check(seat: i32, move: Move): Refusal | null {
  return judgeMove(kernel.known, seat, move);
}

export function preview(seat: i32, move: Move): Preview {
  return previewMove(kernel.known, seat, move);
}

export function actingShip(): i32 {
  return kernel.known.toMove === 0 ? NO_SHIP : Ships.first(kernel.known.toMove);
}

export function limits(slot: i32): Limits | null {
  return limitsOf(kernel.known, slot);
}

export function shipOfMove(move: Move): i32 {
  return shipOf(kernel.known, move);
}

/** Until the next `look`. False if it is not really the ship's turn to make a move of this kind. */
export function supposeTurnOf(slot: i32, kind: MoveKind): bool {
  return supposeTurn(kernel.known, slot, kind);
}

// On the true position

export function play(seat: i32, move: Move): void {
  playMove(kernel.position, seat, move, dice);
}

export function takeEvents(): Event[] {
  return journal.take();
}
