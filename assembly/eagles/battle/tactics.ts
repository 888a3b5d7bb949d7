// What the bots think. Nothing here is a rule. Scores are roughly in budget points.
import { Hex } from "../../core/hex";
import { Blow, Engagement, Party } from "../book/engagement";
import { LOSSES_PER_FIGURE } from "../book/losses";
import { Action, FORM, Order, TURN } from "./actions";
import { FireFactors, lineUp } from "./factors";
import { Field, Pieces, Status } from "./field";
import { Ground, Ray, ray } from "./ground";
import { Charge } from "./melee";
import { expectedPoints, isDefending, scoreGround } from "./objective-tactics";
import { Outcome } from "./outcome";
import { Arm, Formation, Setup, Terrain } from "./setup";

const MIDDLING_DIE = 3;
const NEVER: f32 = -1000;
/** Between equals, a piece stays as it is. */
const INERTIA: f32 = 0.01;
/** The share of what is left of a unit that is as good as lost, by Status. */
const WRITTEN_OFF = memory.data<f32>([0, 0.15, 0.6]);
/** A lead of this share of the budget counts as three chances in four. */
const CLEAR_LEAD: f32 = 0.12;

const own = new Party();
const other = new Party();
const blow = new Blow();

function middlingLosses(party: Party, isMelee: bool): i32 {
  return Engagement.strike(Setup.rulings, party, isMelee, MIDDLING_DIE, blow);
}

function worth(field: Field, slot: i32): f32 {
  return <f32>(Setup.profile(slot).cost * field.piece(slot).figures);
}

function price(field: Field, slot: i32, losses: i32): f32 {
  return min(worth(field, slot), <f32>(Setup.profile(slot).cost * losses) / <f32>LOSSES_PER_FIGURE);
}

function scoreVolley(field: Field, slot: i32, target: i32, distance: i32): f32 {
  return price(field, target, middlingLosses(FireFactors.aim(field, slot, target, distance, own), false));
}

function scoreCharge(field: Field, slot: i32, target: i32): f32 {
  ray.reaches(field, slot, field.q(target), field.r(target));
  const facing = field.piece(slot).facing;
  // A charge may carry the unit off its objective.
  const ground =
    scoreGround(field, slot, ray.q, ray.r, facing) -
    scoreGround(field, slot, field.q(slot), field.r(slot), facing);
  const volley = Charge.meetsFire(field, target, ray.q, ray.r) ? scoreVolley(field, target, slot, 1) : 0;
  lineUp(field, slot, target, ray.q, ray.r, ray.length > 1, own, other);
  const dealt = middlingLosses(own, true);
  const taken = middlingLosses(other, true);
  const edge = <f32>(dealt - taken) / <f32>(dealt + taken + 1);
  const rout: f32 = 0.5 * edge * worth(field, edge > 0 ? target : slot);
  return price(field, target, dealt) - price(field, slot, taken) - volley + rout + ground;
}

function fearsCavalry(field: Field, slot: i32): bool {
  if (Ground.isCover(Ground.under(field, slot))) return false;
  const near = field.within(field.q(slot), field.r(slot), Setup.house.cavalrySpeed);
  for (let left = near & field.enemiesOf(slot) & Setup.roster.cavalry; left !== 0; left &= left - 1)
    if (field.piece(<i32>ctz(left)).status === Status.STEADY) return true;
  return false;
}

/** Columns to approach, line to fight or to defend, square against horse; guns unlimber once the enemy is in range. */
function wantedFormation(field: Field, slot: i32): Formation {
  const arm = Setup.profile(slot).arm;
  if (arm === Arm.CAVALRY) return Formation.LINE;
  const isLimbered = field.piece(slot).formation === Formation.LIMBERED;
  const range =
    arm === Arm.ARTILLERY ? Setup.house.gunRange + (isLimbered ? -1 : 1) : Setup.house.musketRange + 1;
  const isNear = (field.within(field.q(slot), field.r(slot), range) & field.enemiesOf(slot)) !== 0;
  if (arm === Arm.ARTILLERY) return isNear ? Formation.UNLIMBERED : Formation.LIMBERED;
  if (fearsCavalry(field, slot)) return Formation.SQUARE;
  const formation = field.piece(slot).formation;
  if (formation === Formation.SKIRMISHERS || (formation === Formation.MARCH_COLUMN && !isNear))
    return formation;
  return isNear || isDefending(field, slot & 1) ? Formation.LINE : Formation.DIVISION_COLUMN;
}

function scoreFormation(field: Field, slot: i32, formation: i32): f32 {
  if (formation !== wantedFormation(field, slot)) return -4;
  if (formation === Formation.SQUARE) return 0.3 * worth(field, slot);
  return formation === Formation.DIVISION_COLUMN ? 0.7 : 2.5;
}

/** Near the range that suits the arm, facing the nearest enemy, round its flank, on good ground. */
function scoreStation(field: Field, slot: i32, q: i32, r: i32, facing: i32): f32 {
  const enemy = field.nearest(q, r, field.enemiesOf(slot));
  const arm = Setup.profile(slot).arm;
  const dq = field.q(enemy) - q;
  const dr = field.r(enemy) - r;
  const distance = Hex.distance(dq, dr);
  const wanted = arm === Arm.INFANTRY ? 1 : arm === Arm.CAVALRY ? 3 : Setup.house.gunRange - 2;
  const terrain = Setup.terrain(q, r);
  let score: f32 =
    -0.5 * <f32>abs(distance - wanted) + (0.3 * <f32>Hex.ahead(facing, dq, dr)) / <f32>distance;
  if (distance <= 4 && !Ray.isInFront(field.piece(enemy).facing, -dq, -dr)) score += 0.4;
  if (terrain === Terrain.HILL || (arm === Arm.INFANTRY && Ground.isCover(terrain))) score += 0.2;
  return score + scoreGround(field, slot, q, r, facing);
}

/** A general is best with a sound, valuable unit that is close to the enemy. */
function scoreEscort(field: Field, unit: i32): f32 {
  if (field.piece(unit).status === Status.ROUTED || Setup.profile(unit).arm === Arm.ARTILLERY) return NEVER;
  const enemy = field.nearest(field.q(unit), field.r(unit), field.enemiesOf(unit));
  return 0.3 * <f32>field.piece(unit).figures - <f32>field.distance(unit, enemy);
}

/** What an order is worth for a unit that it leaves where it stands, or that it throws into a melee. */
function scoreDeed(field: Field, slot: i32, order: Order, action: i32): f32 {
  if (order === Order.HOLD) return field.piece(slot).status === Status.DISORDERED ? 2 : INERTIA;
  if (order === Order.FORM) return scoreFormation(field, slot, action - FORM);
  if (order === Order.SPIKE) return NEVER;
  const target = Action.target(action, slot);
  if (order === Order.CHARGE) return scoreCharge(field, slot, target);
  return 1 + scoreVolley(field, slot, target, field.distance(slot, target));
}

export function scoreOrder(field: Field, slot: i32, action: i32): f32 {
  const order = Action.order(action);
  const piece = field.piece(slot);
  const q = field.q(slot);
  const r = field.r(slot);
  if (order === Order.MOVE) {
    const direction = Action.direction(action);
    const toQ = q + Action.hexes(action) * Hex.stepQ(direction);
    const toR = r + Action.hexes(action) * Hex.stepR(direction);
    return scoreStation(field, slot, toQ, toR, Hex.turned(direction, Action.turn(action)));
  }
  if (order === Order.TURN) return scoreStation(field, slot, q, r, action - TURN);
  if (order === Order.JOIN) return scoreEscort(field, Action.target(action, slot));
  if (Setup.profile(slot).arm === Arm.GENERAL) return scoreEscort(field, piece.partner) + INERTIA;
  return scoreStation(field, slot, q, r, piece.facing) + scoreDeed(field, slot, order, action);
}

/** The share of its budget that a side has lost, or is about to, in men and in ground. */
function expectedLoss(field: Field, side: i32): f32 {
  let lost = <f32>Outcome.loss(field, side) / 2 + expectedPoints(field, 1 - side);
  for (let left = field.standing & Pieces.ofSide(side); left !== 0; left &= left - 1) {
    const slot = <i32>ctz(left);
    const piece = field.piece(slot);
    lost +=
      price(field, slot, piece.remainder) +
      worth(field, slot) * load<f32>(WRITTEN_OFF + 4 * <i32>piece.status);
  }
  return lost / <f32>Setup.army(side).budget;
}

export function evaluateField(field: Field): f32 {
  const lead = expectedLoss(field, 1) - expectedLoss(field, 0);
  return 0.5 + (0.5 * lead) / (abs(lead) + CLEAR_LEAD);
}
