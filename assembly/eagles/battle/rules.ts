import { ActionSet } from "../../core/action-set";
import { Blocks } from "../../core/blocks";
import { Dice } from "../../core/dice";
import { Random } from "../../core/random";
import { Rules } from "../../core/rules";
import { Scores } from "../../core/scores";
import { ACTION_COUNT } from "./actions";
import { ENTITY_SIZE, observeEntities } from "./entities";
import { Field, fieldBytes } from "./field";
import { addOrders, randomOrder } from "./legal-orders";
import { Objectives } from "./objectives";
import { observationSize, observeField } from "./observation";
import { Outcome } from "./outcome";
import { SETUP, Setup } from "./setup";
import { evaluateField, weighOrders } from "./tactics";
import { Turn } from "./turn";

/** Each side is one seat and sees everything. An action is an order to its first piece that awaits one. */
@final
export class Battle implements Rules<Field> {
  setupAddress(): usize {
    return SETUP;
  }

  setupBytes(): i32 {
    return Setup.bytes;
  }

  @inline stateBytes(): i32 {
    return fieldBytes(Setup.roster.slots);
  }

  actionCount(): i32 {
    return ACTION_COUNT;
  }

  maxDecisions(): i32 {
    return Setup.house.turnLimit * <i32>popcnt(Setup.roster.units | Setup.roster.generals);
  }

  @inline sideOf(seat: i32): i32 {
    return seat;
  }

  start(field: Field): void {
    Turn.openBattle(field);
  }

  @inline seatsToAct(field: Field): u32 {
    return u32(field.awaiting !== 0) << field.side;
  }

  legalActions(field: Field, _seat: i32, actions: ActionSet): void {
    addOrders(field, field.next, actions);
  }

  @inline randomAction(field: Field, _seat: i32, random: Random): i32 {
    return randomOrder(field, field.next, random);
  }

  @inline apply(field: Field, _seat: i32, action: i32, dice: Dice): void {
    Turn.give(field, field.next, action, dice);
  }

  winner(field: Field): i32 {
    return field.winner;
  }

  ending(field: Field): i32 {
    return field.margin;
  }

  round(field: Field): i32 {
    return field.round;
  }

  /** Budget points, a half rounded up. */
  losses(field: Field, side: i32): i32 {
    return (Outcome.loss(field, side) + 1) >> 1;
  }

  points(field: Field, side: i32): i32 {
    return this.losses(field, 1 - side) + Objectives.pointsHeld(field, side);
  }

  pointInPlay(field: Field, _seat: i32): u64 {
    return field.ordersGiven;
  }

  reveal(field: Field, _viewer: i32, known: Field): void {
    Blocks.copy(known, field, this.stateBytes());
  }

  imagine(_known: Field, _seat: i32, _random: Random): void {
    // Nothing is hidden, so there is nothing to make up.
  }

  weighActions(field: Field, _seat: i32, actions: ActionSet): void {
    weighOrders(field, field.next, actions);
  }

  @inline scoreAction(_field: Field, _seat: i32, action: i32): f32 {
    return Scores.of(action);
  }

  evaluate(field: Field): f32 {
    return evaluateField(field);
  }

  observationSize(): i32 {
    return observationSize();
  }

  observe(known: Field, seat: i32, observation: usize): void {
    observeField(known, seat, observation);
  }

  entitySize(): i32 {
    return ENTITY_SIZE;
  }

  entityActionCount(): i32 {
    return ACTION_COUNT;
  }

  observeEntities(known: Field, seat: i32, observation: usize): void {
    observeEntities(known, seat, observation);
  }
}
