import { ActionSet, NO_ACTION } from "../../core/action-set";
import { Blocks } from "../../core/blocks";
import { Hex } from "../../core/hex";
import { Order, Reason } from "./actions";
import { FireFactors } from "./factors";
import { Field, fieldBytes, Pieces } from "./field";
import { Fire } from "./fire";
import { Formations } from "./formations";
import { Ground } from "./ground";
import { addOrders } from "./legal-orders";
import { Charge } from "./melee";
import { Movement } from "./movement";
import { Arm, Formation, GRID, Setup, SLOTS } from "./setup";
import { judgePiece, moveOf } from "./typed-orders";

export class Place {
  q: i32 = 0;
  r: i32 = 0;
}

export class Destination {
  q: i32 = 0;
  r: i32 = 0;
  facings: i32[] = [];
}

export class FormationChange {
  formation: Formation = Formation.LINE;
  rounds: i32 = 0;
}

export class RangeBand {
  from: i32 = 0;
  to: i32 = 0;
  factor: i32 = 0;
}

export class Aim {
  order: Order = Order.FIRE;
  target: i32 = 0;
  q: i32 = 0;
  r: i32 = 0;
}

export class Limits {
  unit: i32 = 0;
  orders: Order[] = [];
  speed: i32 = 0;
  destinations: Destination[] = [];
  facings: i32[] = [];
  formations: FormationChange[] = [];
  rangeBands: RangeBand[] = [];
  fireHexes: Place[] = [];
  chargeHexes: Place[] = [];
  aims: Aim[] = [];
}

const actions = ActionSet.allocate();
const supposed = Blocks.allocate<Field>(fieldBytes(SLOTS));

/** A copy of the position in which a piece that has had this round's order awaits the next round's. */
export function supposeTurn(field: Field, slot: i32): Field {
  Blocks.copy(supposed, field, fieldBytes(Setup.roster.slots));
  const refusal = judgePiece(field, slot & 1, slot);
  if (refusal !== null && refusal.reason === Reason.HAS_ACTED) {
    supposed.awaiting |= Pieces.of(slot);
    supposed.fired = 0;
  }
  return supposed;
}

/** A hex's moves are consecutive actions. */
function addDestination(destinations: Destination[], q: i32, r: i32, facing: i32): void {
  const last = destinations.length > 0 ? destinations[destinations.length - 1] : null;
  if (last !== null && last.q === q && last.r === r) last.facings.push(facing);
  else destinations.push({ q, r, facings: [facing] });
}

function addLegalOrders(field: Field, slot: i32, limits: Limits): void {
  actions.clear();
  addOrders(field, slot, actions);
  for (let action = actions.next(0); action !== NO_ACTION; action = actions.next(action + 1)) {
    const move = moveOf(field, slot, action);
    const order = move.order;
    if (!limits.orders.includes(order)) limits.orders.push(order);
    if (order === Order.MOVE) addDestination(limits.destinations, move.q, move.r, move.facing);
    if (order === Order.TURN) limits.facings.push(move.facing);
    if (order === Order.FORM)
      limits.formations.push({
        formation: move.formation,
        rounds: Formations.rounds(field.piece(slot), move.formation),
      });
    if (order >= Order.FIRE)
      limits.aims.push({ order, target: move.target, q: field.q(move.target), r: field.r(move.target) });
  }
}

/** AIG-H5 */
function addRangeBands(slot: i32, bands: RangeBand[]): void {
  for (let distance = 1; distance <= Fire.range(slot); distance++) {
    const factor = FireFactors.atRange(slot, distance);
    if (distance > 1 && bands[bands.length - 1].factor === factor) bands[bands.length - 1].to = distance;
    else bands.push({ from: distance, to: distance, factor });
  }
}

/** AIG-H5, AIG-H6: the hexes in which an enemy could be fired at, or charged. */
function addThreats(field: Field, slot: i32, limits: Limits): void {
  const mayFire = Fire.objection(field, slot) === Reason.NONE;
  const mayCharge = Charge.objection(field, slot) === Reason.NONE;
  if (mayFire) addRangeBands(slot, limits.rangeBands);
  const furthest = max(Fire.range(slot), Charge.range(field, slot));
  for (let q = -GRID / 2; q < GRID / 2; q++) {
    for (let r = -GRID / 2; r < GRID / 2; r++) {
      if (Hex.distance(q - field.q(slot), r - field.r(slot)) > furthest) continue;
      if (!Ground.isPassable(Setup.terrain(q, r)) || (field.within(q, r, 0) & field.friendsOf(slot)) !== 0)
        continue;
      if (mayFire && Fire.objectionToHex(field, slot, q, r) === Reason.NONE) limits.fireHexes.push({ q, r });
      if (mayCharge && Charge.objectionToHex(field, slot, q, r) === Reason.NONE)
        limits.chargeHexes.push({ q, r });
    }
  }
}

/** What a piece could do with its next order, as things stand. Null once it has left the field. */
export function limitsOf(known: Field, slot: i32): Limits | null {
  const field = supposeTurn(known, slot);
  const limits: Limits = { unit: slot };
  const refusal = judgePiece(field, slot & 1, slot);
  if (refusal !== null) return refusal.reason === Reason.OFF_TABLE ? null : limits;
  const arm = Setup.profile(slot).arm;
  limits.speed = arm === Arm.GENERAL ? Setup.house.generalSpeed : Movement.speed(field.piece(slot), arm);
  addLegalOrders(field, slot, limits);
  if (arm !== Arm.GENERAL) addThreats(field, slot, limits);
  return limits;
}
