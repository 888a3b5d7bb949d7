import { ActionSet, NO_ACTION } from "../../core/action-set";
import { Blocks } from "../../core/blocks";
import { Dice } from "../../core/dice";
import { Hex } from "../../core/hex";
import { Refusal, refuse } from "../../core/refusal";
import { Deployment } from "../book/deployment";
import { Party } from "../book/engagement";
import { Action, FORM, Order, Reason, TURN } from "./actions";
import { prospectOf } from "./casualties";
import { beginRecord, endRecord, Move, Ordered, Prospect, poseOf, record } from "./events";
import { FireFactors, lineUp } from "./factors";
import { Field, fieldBytes, Pieces, Status } from "./field";
import { Fire } from "./fire";
import { Formations } from "./formations";
import { Generals } from "./generals";
import { Ray } from "./ground";
import { addOrders } from "./legal-orders";
import { Charge } from "./melee";
import { Movement } from "./movement";
import { Arm, Formation, NOBODY, Setup, SLOTS } from "./setup";
import { Turn } from "./turn";

/** What a legal order would do. */
export class Preview {
  /** NO_ACTION unless the piece is the one that numbered actions go to. */
  action: i32 = 0;
  ordered: Ordered = new Ordered();
  isFlank: bool = false;
  /** The unit's own blow; then, in a charge, the defender's, and the volley that it fires first. */
  attack: Prospect | null = null;
  defence: Prospect | null = null;
  defensiveFire: Prospect | null = null;
}

const actions = ActionSet.allocate();
const trial = Blocks.allocate<Field>(fieldBytes(SLOTS));

export function moveOf(field: Field, unit: i32, action: i32): Move {
  const move: Move = { unit, order: Action.order(action) };
  if (move.order === Order.FORM) move.formation = action - FORM;
  if (move.order === Order.TURN) move.facing = action - TURN;
  if (move.order >= Order.FIRE) move.target = Action.target(action, unit);
  if (move.order === Order.MOVE) {
    const direction = Action.direction(action);
    move.q = field.q(unit) + Action.hexes(action) * Hex.stepQ(direction);
    move.r = field.r(unit) + Action.hexes(action) * Hex.stepR(direction);
    move.facing = Hex.turned(direction, Action.turn(action));
  }
  return move;
}

function finalTurn(move: Move, direction: i32): i32 {
  return move.facing < 0 ? 0 : Movement.turnBetween(direction, move.facing);
}

function actionOf(field: Field, move: Move): i32 {
  if (move.order >= Order.FIRE) return Action.aimed(move.order, move.target);
  if (move.order === Order.FORM) return FORM + move.formation;
  if (move.order === Order.TURN) return TURN + move.facing;
  if (move.order !== Order.MOVE) return move.order;
  const dq = move.q - field.q(move.unit);
  const dr = move.r - field.r(move.unit);
  const direction = Ray.directionOf(dq, dr);
  return Action.move(direction, Hex.distance(dq, dr), finalTurn(move, direction));
}

function refuseFor(rule: string, reason: Reason, limit: i32 = 0, actual: i32 = 0): Refusal | null {
  return reason === Reason.NONE ? null : refuse(rule, reason, limit, actual);
}

export function judgePiece(field: Field, side: i32, slot: i32): Refusal | null {
  const piece = field.piece(slot);
  const isGeneral = Setup.profile(slot).arm === Arm.GENERAL;
  if ((slot & 1) !== side) return refuse("AIG-H1", Reason.NOT_YOURS);
  if (Pieces.includes(field.awaiting, slot)) return null;
  if (isGeneral ? piece.partner === NOBODY : piece.status > Status.ROUTED)
    return refuse("AIG-H1", Reason.OFF_TABLE);
  if (piece.status === Status.ROUTED) return refuse("AIG-H9", Reason.ROUTED);
  if (piece.roundsToForm > 0) return refuse("AIG-H2", Reason.FORMING, piece.roundsToForm);
  return refuse("AIG-H1", Reason.HAS_ACTED);
}

function judgeFormation(field: Field, slot: i32, into: Formation): Refusal | null {
  const reason = Formations.objection(field, slot, into);
  if (reason !== Reason.TOO_LARGE_TO_DEPLOY) return refuseFor("AIG-H2", reason);
  const piece = field.piece(slot);
  const largest = Deployment.largestSize(Formations.openOrder(into), piece.formation);
  return refuse("AIG-36", reason, largest, Formations.size(piece.figures, piece.formation));
}

function judgeMarch(field: Field, move: Move): Refusal | null {
  const slot = move.unit;
  const piece = field.piece(slot);
  const speed = Movement.speed(piece, Setup.profile(slot).arm);
  const dq = move.q - field.q(slot);
  const dr = move.r - field.r(slot);
  const hexes = Hex.distance(dq, dr);
  const direction = Ray.directionOf(dq, dr);
  if (speed === 0) return refuse("AIG-H3", Reason.WRONG_FORMATION);
  if (hexes === 0 || Hex.across(direction, dq, dr) !== 0) return refuse("AIG-H3", Reason.NOT_STRAIGHT);
  const allowance = Movement.allowance(piece, speed, direction);
  if (hexes > allowance) return refuse("AIG-H3", Reason.TOO_FAR, allowance, hexes);
  const turn = abs(finalTurn(move, direction));
  if (turn > 1) return refuse("AIG-H3", Reason.TURNS_TOO_MUCH, 1, turn);
  return Movement.room(field, slot, direction, hexes) < hexes ? refuse("AIG-H4", Reason.PATH_BLOCKED) : null;
}

function judgeAttack(field: Field, slot: i32, target: i32, isFire: bool): Refusal | null {
  const rule = isFire ? "AIG-H5" : "AIG-H6";
  const unable = isFire ? Fire.objection(field, slot) : Charge.objection(field, slot);
  if (unable !== Reason.NONE) return refuse(unable === Reason.NO_GUNS ? "AIG-11" : rule, unable);
  if (!Pieces.includes(field.enemiesOf(slot), target)) return refuse(rule, Reason.NOT_AN_ENEMY);
  const reason = isFire
    ? Fire.objectionToTarget(field, slot, target)
    : Charge.objectionToTarget(field, slot, target);
  return refuseFor(
    rule,
    reason,
    isFire ? Fire.range(slot) : Charge.range(field, slot),
    field.distance(slot, target),
  );
}

export function judgeMove(field: Field, side: i32, move: Move): Refusal | null {
  const slot = move.unit;
  const wrongPiece = judgePiece(field, side, slot);
  if (wrongPiece !== null || move.order === Order.HOLD) return wrongPiece;
  const arm = Setup.profile(slot).arm;
  const piece = field.piece(slot);
  if ((arm === Arm.GENERAL) !== (move.order === Order.JOIN)) return refuse("AIG-H10", Reason.WRONG_ARM);
  switch (move.order) {
    case Order.JOIN: {
      const distance = field.distance(piece.partner, move.target);
      return refuseFor(
        "AIG-H10",
        Generals.objection(field, slot, move.target),
        Setup.house.generalSpeed,
        distance,
      );
    }
    case Order.SPIKE:
      return arm === Arm.ARTILLERY ? null : refuse("AIG-12", Reason.WRONG_ARM);
    case Order.FORM:
      return judgeFormation(field, slot, move.formation);
    case Order.TURN:
      if (piece.formation === Formation.SQUARE) return refuse("AIG-H3", Reason.WRONG_FORMATION);
      return piece.facing === move.facing ? refuse("AIG-H3", Reason.ALREADY_SO) : null;
    case Order.MOVE:
      return judgeMarch(field, move);
    default:
      return judgeAttack(field, slot, move.target, move.order === Order.FIRE);
  }
}

function volleyProspect(slot: i32, target: i32): Prospect {
  return prospectOf(
    slot,
    target,
    FireFactors.aim(trial, slot, target, trial.distance(slot, target), new Party()),
    false,
  );
}

function previewCharge(slot: i32, target: i32, preview: Preview): void {
  const attacker = new Party();
  const defender = new Party();
  const isCharging = Charge.close(trial, slot, target);
  lineUp(trial, slot, target, trial.q(slot), trial.r(slot), isCharging, attacker, defender);
  preview.attack = prospectOf(slot, target, attacker, true);
  preview.defence = prospectOf(target, slot, defender, true);
  if (Charge.meetsFire(trial, target, trial.q(slot), trial.r(slot)))
    preview.defensiveFire = volleyProspect(target, slot);
}

export function previewAction(field: Field, slot: i32, action: i32): Preview {
  const move = moveOf(field, slot, action);
  const preview: Preview = { action: slot === field.next ? action : NO_ACTION };
  Blocks.copy(trial, field, fieldBytes(Setup.roster.slots));
  Turn.manoeuvre(trial, slot, move.order, action);
  if (move.order === Order.FIRE) preview.attack = volleyProspect(slot, move.target);
  if (move.order === Order.CHARGE) previewCharge(slot, move.target, preview);
  preview.isFlank =
    preview.attack !== null && !Formations.faces(trial, move.target, trial.q(slot), trial.r(slot));
  const piece = trial.piece(slot);
  const end = poseOf(trial, Setup.profile(slot).arm === Arm.GENERAL ? piece.partner : slot);
  preview.ordered = { move, end, rounds: 1 + <i32>piece.roundsToForm };
  return preview;
}

export function previewMove(field: Field, move: Move): Preview {
  return previewAction(field, move.unit, actionOf(field, move));
}

export function previewOrders(field: Field, slot: i32): Preview[] {
  const previews: Preview[] = [];
  actions.clear();
  addOrders(field, slot, actions);
  for (let action = actions.next(0); action !== NO_ACTION; action = actions.next(action + 1))
    previews.push(previewAction(field, slot, action));
  return previews;
}

export function playMove(field: Field, move: Move, dice: Dice): void {
  const ordered = previewMove(field, move).ordered;
  beginRecord(field);
  // The preview has left in `trial` the part of the order that needs no die.
  record(trial, { ordered });
  Turn.give(field, move.unit, actionOf(field, move), dice);
  endRecord(field);
}
