import { Dice } from "../../core/dice";
import { Hex } from "../../core/hex";
import { Journal } from "../../core/journal";
import { UNDECIDED } from "../../core/rules";
import { Action, FORM, Order, TURN } from "./actions";
import { record } from "./events";
import { Field, Pieces, Status } from "./field";
import { Fire } from "./fire";
import { Formations } from "./formations";
import { Generals } from "./generals";
import { Initiative } from "./house-rules";
import { Charge } from "./melee";
import { Morale } from "./morale";
import { Movement } from "./movement";
import { Objectives } from "./objectives";
import { Outcome } from "./outcome";
import { NOBODY, Setup } from "./setup";

/** AIG-H1: in each round the sides take turns to give one order, until every piece has had its own. */
export class Turn {
  static openBattle(field: Field): void {
    const roster = Setup.roster;
    for (let slot = 0; slot < roster.slots; slot++) {
      const profile = Setup.profile(slot);
      const piece = field.piece(slot);
      field.place(slot, profile.q, profile.r);
      piece.facing = <i8>profile.facing;
      piece.formation = piece.nextFormation = <i8>profile.formation;
      piece.figures = <i8>profile.figures;
      piece.charisma = <i8>profile.charisma;
      piece.partner = <i8>NOBODY;
    }
    for (let left = roster.generals; left !== 0; left &= left - 1)
      Generals.attach(field, <i32>ctz(left), Setup.profile(<i32>ctz(left)).host);
    field.standing = roster.units;
    field.winner = UNDECIDED;
    Objectives.open(field);
    Turn.beginRound(field);
  }

  /** The part of an order that needs no die. */
  @inline static manoeuvre(field: Field, slot: i32, order: Order, action: i32): void {
    const piece = field.piece(slot);
    if (order === Order.MOVE) {
      Movement.advance(field, slot, Action.direction(action), Action.hexes(action));
      piece.facing = <i8>Hex.turned(Action.direction(action), Action.turn(action));
    } else if (order === Order.TURN) {
      piece.facing = <i8>(action - TURN);
    } else if (order === Order.FORM) {
      Formations.begin(piece, action - FORM);
    } else if (order === Order.JOIN) {
      Generals.detach(field, slot);
      Generals.attach(field, slot, Action.target(action, slot));
    }
  }

  static give(field: Field, slot: i32, action: i32, dice: Dice): void {
    const order = Action.order(action);
    field.awaiting &= ~Pieces.of(slot);
    field.ordersGiven++;
    if (order === Order.FIRE || order === Order.CHARGE || order === Order.SPIKE) {
      if (order === Order.FIRE) Fire.volley(field, slot, Action.target(action, slot), dice);
      else if (order === Order.CHARGE) Charge.deliver(field, slot, Action.target(action, slot), dice);
      else Morale.remove(field, slot, Status.SPIKED);
      if (Turn.endsOnLosses(field)) return;
    } else if (order === Order.HOLD) {
      if (field.piece(slot).status === Status.DISORDERED) Morale.rally(field, slot, dice);
    } else {
      Turn.manoeuvre(field, slot, order, action);
    }
    Turn.passTo(field, 1 - (slot & 1));
    while (field.awaiting === 0 && field.winner === UNDECIDED) Turn.endRound(field, dice);
  }

  @inline private static passTo(field: Field, side: i32): void {
    field.side = (field.awaiting & Pieces.ofSide(side)) !== 0 ? side : 1 - side;
  }

  private static endsOnLosses(field: Field): bool {
    const isOver = Outcome.isBroken(field, 0) || Outcome.isBroken(field, 1);
    if (isOver) Outcome.finish(field);
    return isOver;
  }

  /** AIG-H9: each routed unit rallies or runs on. Objectives then change hands (AIG-H12). */
  private static endRound(field: Field, dice: Dice): void {
    const before = field.standing;
    for (let left = before; left !== 0; left &= left - 1) {
      const slot = <i32>ctz(left);
      const piece = field.piece(slot);
      if (piece.status === Status.ROUTED && !Morale.rally(field, slot, dice)) Morale.run(field, slot);
      // AIG-40: a round without a melee breaks a run of wins.
      if (!Pieces.includes(field.fought, slot)) piece.meleesWon = 0;
      piece.lossesThisRound = 0;
    }
    if (field.standing !== before && Turn.endsOnLosses(field)) return;
    Objectives.changeHands(field);
    if (field.round === Setup.house.turnLimit) Outcome.finish(field);
    else Turn.beginRound(field);
  }

  private static beginRound(field: Field): void {
    field.round++;
    field.fired = 0;
    field.fought = 0;
    if (Journal.isOpen) record(field, { roundBegan: field.round });
    for (let left = field.standing; left !== 0; left &= left - 1) {
      const slot = <i32>ctz(left);
      const piece = field.piece(slot);
      if (piece.roundsToForm > 0) Formations.carryOn(field, slot);
      else if (piece.status !== Status.ROUTED) field.awaiting |= Pieces.of(slot);
      if (piece.partner !== NOBODY) field.awaiting |= Pieces.of(piece.partner);
    }
    const initiative = Setup.house.initiative;
    Turn.passTo(
      field,
      initiative === Initiative.ALTERNATE ? 1 - (field.round & 1) : initiative - Initiative.FIRST,
    );
  }
}
