import { ActionSet } from "../core/action-set";
import { Blocks } from "../core/blocks";
import { Dice } from "../core/dice";
import { Random } from "../core/random";
import { Rules } from "../core/rules";
import { ACTION_COUNT } from "./actions";
import { ENTITY_SIZE, observeEntities } from "./entities";
import { Moves } from "./move-lists";
import { observationSize, observeSky } from "./observation";
import { SETUP, Setup } from "./setup";
import { SKY_BYTES, Sky, Slots } from "./sky";
import { evaluateSky, Tactics } from "./tactics";
import { Turn } from "./turn";
import { lostAircraft, pointsOf, writtenOff } from "./victory";

/** Each side is one seat, nothing is hidden, and an action moves the side's first aircraft yet to move. */
@final
export class Dogfight implements Rules<Sky> {
  setupAddress(): usize {
    return SETUP;
  }

  setupBytes(): i32 {
    return Setup.bytes;
  }

  @inline stateBytes(): i32 {
    return SKY_BYTES;
  }

  actionCount(): i32 {
    return ACTION_COUNT;
  }

  maxDecisions(): i32 {
    return Setup.parameters.turnLimit * <i32>popcnt(Setup.roster.aircraft);
  }

  @inline sideOf(seat: i32): i32 {
    return seat;
  }

  start(sky: Sky): void {
    Turn.openGame(sky);
  }

  @inline seatsToAct(sky: Sky): u32 {
    return u32(sky.toMove !== 0) << sky.side;
  }

  legalActions(sky: Sky, _seat: i32, actions: ActionSet): void {
    const slot = Slots.first(sky.toMove);
    Moves.addLegal(sky.aircraft(slot), Setup.typeOf(slot), actions);
  }

  @inline randomAction(sky: Sky, _seat: i32, random: Random): i32 {
    const slot = Slots.first(sky.toMove);
    return Moves.pickAtRandom(sky.aircraft(slot), Setup.typeOf(slot), random);
  }

  @inline apply(sky: Sky, _seat: i32, action: i32, dice: Dice): void {
    Turn.move(sky, Slots.first(sky.toMove), action, dice);
  }

  winner(sky: Sky): i32 {
    return sky.winner;
  }

  ending(sky: Sky): i32 {
    return sky.ending;
  }

  round(sky: Sky): i32 {
    return sky.round;
  }

  losses(sky: Sky, side: i32): i32 {
    return <i32>popcnt(lostAircraft(sky) & Slots.ofSide(side));
  }

  points(sky: Sky, side: i32): i32 {
    return pointsOf(writtenOff(sky) & Slots.ofSide(1 - side));
  }

  pointInPlay(sky: Sky, _seat: i32): u64 {
    return sky.movesPlayed;
  }

  reveal(sky: Sky, _viewer: i32, known: Sky): void {
    Blocks.copy(known, sky, SKY_BYTES);
  }

  imagine(_known: Sky, _seat: i32, _random: Random): void {
    // What a seat knows is already the whole position.
  }

  weighActions(sky: Sky, _seat: i32, _actions: ActionSet): void {
    Tactics.weighMoves(sky, Slots.first(sky.toMove));
  }

  @inline scoreAction(_sky: Sky, _seat: i32, action: i32): f32 {
    return Tactics.scoreOf(action);
  }

  evaluate(sky: Sky): f32 {
    return evaluateSky(sky);
  }

  observationSize(): i32 {
    return observationSize();
  }

  observe(known: Sky, seat: i32, observation: usize): void {
    observeSky(known, seat, observation);
  }

  entitySize(): i32 {
    return ENTITY_SIZE;
  }

  entityActionCount(): i32 {
    return ACTION_COUNT;
  }

  observeEntities(known: Sky, seat: i32, observation: usize): void {
    observeEntities(known, seat, observation);
  }
}
