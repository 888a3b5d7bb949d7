import { Flat } from "../core/flat";
import { dice, KernelFor } from "../core/kernel";
import { Refusal } from "../core/refusal";
import { Actions } from "./actions";
import { beginRecord, Event, journal } from "./events";
import { judgeAircraft, judgeMove } from "./legality";
import { Limits, limitsOf } from "./limits";
import { Move, Point } from "./moves";
import { CombatRulings, Parameters } from "./parameters";
import { Preview, previewAll, previewMove, previewSupposed } from "./previews";
import { Airships } from "./rules";
import { Circle, Mount, Setup, Sheet } from "./setup";
import { SKY_CAPACITY, Sky } from "./sky";
import { steer } from "./steering";
import { supposeTurn } from "./supposed-turn";
import { Turn } from "./turn";
import { View, viewOf } from "./view";

export * from "../core/index";
export { Stop } from "./course";
export { Roll } from "./events";
export { RefusalReason } from "./legality";
export { MoveKind } from "./moves";
// These need no scenario, and leave the one that is set up alone.
export { burstOdds, isWreck, ramOdds } from "./odds";
export {
  CloudCollision,
  DestroyedWhen,
  HitLocation,
  ImpactDamage,
  MeasuredFrom,
  OpeningTie,
  WindRolls,
} from "./parameters";
export { AircraftClass } from "./setup";
export { Ending, Fate, Phase } from "./sky";

const kernel = new KernelFor<Sky, Airships>(new Airships(), SKY_CAPACITY);

// Setting a scenario up, in this order

export function beginSetup(parameters: Parameters, combat: CombatRulings): void {
  Setup.clear();
  Flat.copy(Setup.parameters, parameters);
  Flat.copy(Setup.combat, combat);
}

export function addCloud(cloud: Circle): void {
  Setup.clouds.set(Setup.counts.clouds, cloud.x, cloud.y, cloud.radius);
  Flat.copy(Setup.cloud(Setup.counts.clouds++), cloud);
}

export function addHill(hill: Circle): void {
  Setup.hills.set(Setup.counts.hills, hill.x, hill.y, hill.radius);
  Flat.copy(Setup.hill(Setup.counts.hills++), hill);
}

/** All of the first side's, then the second's. */
export function addAircraft(side: i32, sheet: Sheet): void {
  Flat.copy(Setup.sheet(Setup.counts.aircraft++), sheet);
  Setup.counts.firstSide += i32(side === 0);
}

export function setMount(slot: i32, weapon: i32, mount: Mount): void {
  Flat.copy(Setup.mount(slot, weapon), mount);
}

// From the known block

export function view(): View {
  return viewOf(kernel.known);
}

export function nextAircraft(): i32 {
  return kernel.known.next;
}

export function checkAircraft(slot: i32): Refusal | null {
  return judgeAircraft(kernel.known, slot);
}

export function legalMoves(slot: i32): Preview[] {
  return previewAll(kernel.known, slot);
}

export function typedMove(action: i32): Move | null {
  const sky = kernel.known;
  return Actions.isMeaningful(sky, action) ? Actions.decode(sky, sky.next, action, new Move()) : null;
}

export function check(move: Move): Refusal | null {
  return judgeMove(kernel.known, move);
}

export function preview(move: Move): Preview {
  return previewMove(kernel.known, move);
}

export function steered(slot: i32, to: Point, face: Point): Move {
  return steer(kernel.known, slot, to, face);
}

// From the known block, as though it were that aircraft's turn

export function limits(slot: i32): Limits | null {
  return limitsOf(kernel.known, slot);
}

export function checkAnyTime(move: Move): Refusal | null {
  return judgeMove(supposeTurn(kernel.known, move.aircraft, move.kind), move);
}

export function previewAnyTime(move: Move): Preview {
  return previewSupposed(kernel.known, move);
}

// On the true position

export function play(move: Move): void {
  beginRecord();
  Turn.play(kernel.position, move, dice);
}

export function takeEvents(): Event[] {
  return journal.take();
}
