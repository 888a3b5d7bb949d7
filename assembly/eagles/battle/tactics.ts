// What the bots think. Nothing here is a rule. Scores are roughly in budget points.
import { ActionSet, NO_ACTION } from "../../core/action-set";
import { HEX_SIDES, Hex } from "../../core/hex";
import { Scores } from "../../core/scores";
import { Blow, Engagement, Party } from "../book/engagement";
import { LOSSES_PER_FIGURE } from "../book/losses";
import { Action, FINAL_TURNS, FIRE, FORM, HOLD, JOIN, MOVE, Order, SPIKE, TURN } from "./actions";
import { FireFactors, lineUp } from "./factors";
import { Field, Pieces, Status } from "./field";
import { Ground, Ray, ray } from "./ground";
import { Charge } from "./melee";
import { expectedPoints, isDefending, noteObjectives, scoreGround } from "./objective-tactics";
import { Outcome } from "./outcome";
import { Arm, FORMATIONS, Formation, Setup, Terrain } from "./setup";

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
  const ground = scoreGround(ray.q, ray.r, facing) - scoreGround(field.q(slot), field.r(slot), facing);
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

function scoreFormation(field: Field, slot: i32, formation: i32, wanted: Formation): f32 {
  if (formation !== wanted) return -4;
  if (formation === Formation.SQUARE) return 0.3 * worth(field, slot);
  return formation === Formation.DIVISION_COLUMN ? 0.7 : 2.5;
}

/** Near the range that suits the arm, facing the nearest enemy, round its flank, on good ground. */
@final
class Station {
  private q: i32 = 0;
  private r: i32 = 0;
  /** To the nearest enemy. */
  private dq: i32 = 0;
  private dr: i32 = 0;
  private distance: f32 = 0;
  private forRange: f32 = 0;
  private forFlank: f32 = 0;
  private forTerrain: f32 = 0;

  /** Works out all that does not depend on the facing. */
  @inline take(field: Field, slot: i32, q: i32, r: i32): void {
    const enemy = field.nearest(q, r, field.enemiesOf(slot));
    const arm = Setup.profile(slot).arm;
    const dq = field.q(enemy) - q;
    const dr = field.r(enemy) - r;
    const distance = Hex.distance(dq, dr);
    const wanted = arm === Arm.INFANTRY ? 1 : arm === Arm.CAVALRY ? 3 : Setup.house.gunRange - 2;
    const terrain = Setup.terrain(q, r);
    const isFlanking = i32(distance <= 4) & i32(!Ray.isInFront(field.piece(enemy).facing, -dq, -dr));
    const isGood = i32(terrain === Terrain.HILL) | (i32(arm === Arm.INFANTRY) & i32(Ground.isCover(terrain)));
    this.q = q;
    this.r = r;
    this.dq = dq;
    this.dr = dr;
    this.distance = <f32>distance;
    this.forRange = -0.5 * <f32>abs(distance - wanted);
    this.forFlank = 0.4 * <f32>isFlanking;
    this.forTerrain = 0.2 * <f32>isGood;
  }

  @inline score(facing: i32): f32 {
    const forFacing: f32 = (0.3 * <f32>Hex.ahead(facing, this.dq, this.dr)) / this.distance;
    return this.forRange + forFacing + this.forFlank + this.forTerrain + scoreGround(this.q, this.r, facing);
  }
}

const station = new Station();

/** A general is best with a sound, valuable unit that is close to the enemy. */
function scoreEscort(field: Field, unit: i32): f32 {
  if (field.piece(unit).status === Status.ROUTED || Setup.profile(unit).arm === Arm.ARTILLERY) return NEVER;
  const enemy = field.nearest(field.q(unit), field.r(unit), field.enemiesOf(unit));
  return 0.3 * <f32>field.piece(unit).figures - <f32>field.distance(unit, enemy);
}

function weighRides(field: Field, general: i32, actions: ActionSet): void {
  Scores.set(HOLD, scoreEscort(field, field.piece(general).partner) + INERTIA);
  for (let action = actions.next(JOIN); action !== NO_ACTION; action = actions.next(action + 1))
    Scores.set(action, scoreEscort(field, Action.target(action, general)));
}

/** The orders that leave a unit where it stands, or throw it into a melee. */
function weighDeeds(field: Field, slot: i32, actions: ActionSet): void {
  const piece = field.piece(slot);
  station.take(field, slot, field.q(slot), field.r(slot));
  const here = station.score(piece.facing);
  const wanted = wantedFormation(field, slot);
  Scores.set(HOLD, here + (piece.status === Status.DISORDERED ? 2 : INERTIA));
  Scores.set(SPIKE, here + NEVER);
  for (let formation = 0; formation < FORMATIONS; formation++)
    Scores.set(FORM + formation, here + scoreFormation(field, slot, formation, wanted));
  for (let facing = 0; facing < HEX_SIDES; facing++) Scores.set(TURN + facing, station.score(facing));
  for (let action = actions.next(FIRE); action !== NO_ACTION; action = actions.next(action + 1)) {
    const target = Action.target(action, slot);
    const deed =
      Action.order(action) === Order.CHARGE
        ? scoreCharge(field, slot, target)
        : 1 + scoreVolley(field, slot, target, field.distance(slot, target));
    Scores.set(action, here + deed);
  }
}

function weighMoves(field: Field, slot: i32, actions: ActionSet): void {
  for (
    let action = actions.next(MOVE);
    <u32>action < <u32>FIRE;
    action = actions.next(action + FINAL_TURNS)
  ) {
    const direction = Action.direction(action);
    const hexes = Action.hexes(action);
    const q = field.q(slot) + hexes * Hex.stepQ(direction);
    station.take(field, slot, q, field.r(slot) + hexes * Hex.stepR(direction));
    Scores.set(action, station.score(Hex.turned(direction, -1)));
    Scores.set(action + 1, station.score(direction));
    Scores.set(action + 2, station.score(Hex.turned(direction, 1)));
  }
}

export function weighOrders(field: Field, slot: i32, actions: ActionSet): void {
  if (Setup.profile(slot).arm === Arm.GENERAL) {
    weighRides(field, slot, actions);
    return;
  }
  noteObjectives(field, slot);
  weighDeeds(field, slot, actions);
  weighMoves(field, slot, actions);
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
