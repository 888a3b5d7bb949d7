import { Flat } from "../core/flat";
import { dice, KernelFor } from "../core/kernel";
import { Refusal } from "../core/refusal";
import { Arcs } from "./arcs";
import { Event, journal } from "./events";
import { Limits, limitsOf, supposeTurn } from "./limits";
import { Moves } from "./move-lists";
import { Dogfight } from "./rules";
import { AircraftType, Objective, Parameters, Placement, Setup } from "./setup";
import { SKY_BYTES, Sky, Slots } from "./sky";
import {
  judgeAircraft,
  judgeMove,
  Move,
  moveOf,
  Preview,
  playMove,
  previewAll,
  previewMove,
} from "./typed-moves";
import { View, viewOf } from "./view";

export { HexDirection } from "../core/hex";
export * from "../core/index";
export { Roll } from "./events";
export { Loss } from "./fate";
export { HitTest, ShotResult } from "./gunnery";
export { RefusalReason, Step } from "./manoeuvres";
export * from "./odds";
export { CollisionTiming, FiringArc, FirstToMove, LeavingBoard, ObjectiveKind, SIDE_CAPACITY } from "./setup";
export { Ending } from "./sky";
export { Condition } from "./view";

const kernel = new KernelFor<Sky, Dogfight>(new Dogfight(), SKY_BYTES);

// Setting a scenario up, in this order

export function beginSetup(parameters: Parameters): void {
  Setup.clear();
  Flat.copy(Setup.parameters, parameters);
}

export function shapeHexagon(radius: i32): void {
  Setup.board.shapeHexagon(radius);
}

export function shapeRectangle(width: i32, height: i32): void {
  Setup.board.shapeRectangle(width, height);
}

export function addType(profile: AircraftType): void {
  const type = Setup.type(Setup.roster.typeCount++);
  Flat.copy(type, profile);
  Arcs.tabulate(type);
  Moves.tabulate(type);
}

export function addAircraft(slot: i32, placement: Placement): void {
  Flat.copy(Setup.placement(slot), placement);
  Setup.roster.aircraft |= Slots.only(slot);
}

export function addObjective(objective: Objective): void {
  Flat.copy(Setup.objective(Setup.roster.objectiveCount++), objective);
}

// From the known block

export function view(): View {
  return viewOf(kernel.known);
}

export function nextAircraft(): i32 {
  return Slots.first(kernel.known.toMove);
}

export function checkAircraft(seat: i32, slot: i32): Refusal | null {
  return judgeAircraft(kernel.known, seat, slot);
}

export function legalMoves(slot: i32): Preview[] {
  return previewAll(kernel.known, slot);
}

export function typedMove(action: i32): Move {
  return moveOf(kernel.known, nextAircraft(), action);
}

export function check(seat: i32, move: Move): Refusal | null {
  return judgeMove(kernel.known, seat, move);
}

export function preview(move: Move): Preview {
  return previewMove(kernel.known, move);
}

export function limits(slot: i32): Limits | null {
  return limitsOf(kernel.known, slot);
}

/** Until the next `look`. False if it is not really the aircraft's turn. */
export function supposeTurnOf(slot: i32): bool {
  return supposeTurn(kernel.known, slot);
}

// On the true position

export function play(move: Move): void {
  playMove(kernel.position, move, dice);
}

export function takeEvents(): Event[] {
  return journal.take();
}
