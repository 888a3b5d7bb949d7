import { ActionSet } from "../core/action-set";
import { Blocks } from "../core/blocks";
import { Dice } from "../core/dice";
import { Random } from "../core/random";
import { Rules } from "../core/rules";
import { Scores } from "../core/scores";
import { ACTION_COUNT, Actions } from "./actions";
import { ENTITY_SIZE, observeEntities } from "./entities";
import { Move } from "./moves";
import { observationSize, observeSky } from "./observation";
import { SETUP, Setup } from "./setup";
import { Phase, Sky, skyBytes } from "./sky";
import { evaluateSky, weighMoves } from "./tactics";
import { Turn } from "./turn";
import { Victory } from "./victory";

/** Rolling to leave a cloud, emerging, and flying on where the scenario allows it. */
const MOST_MOVES_A_TURN = 3;

const decoded = new Move();

/** Each side is one seat, and nothing is hidden. The first side rolls the opening dice for both. */
@final
export class Airships implements Rules<Sky> {
  setupAddress(): usize {
    return SETUP;
  }

  setupBytes(): i32 {
    return Setup.bytes;
  }

  stateBytes(): i32 {
    return skyBytes();
  }

  actionCount(): i32 {
    return ACTION_COUNT;
  }

  maxDecisions(): i32 {
    let eachRound = 0;
    for (let slot = 0; slot < Setup.counts.aircraft; slot++)
      eachRound += MOST_MOVES_A_TURN + Setup.sheet(slot).mountCount;
    return 1 + Setup.parameters.turnLimit * eachRound;
  }

  @inline sideOf(seat: i32): i32 {
    return seat;
  }

  start(sky: Sky): void {
    Turn.deploy(sky);
  }

  @inline seatsToAct(sky: Sky): u32 {
    return u32(sky.phase !== Phase.OVER) << sky.side;
  }

  legalActions(sky: Sky, _seat: i32, actions: ActionSet): void {
    Actions.addLegal(sky, sky.next, actions);
  }

  @inline randomAction(sky: Sky, _seat: i32, random: Random): i32 {
    return Actions.pickAtRandom(sky, random);
  }

  @inline apply(sky: Sky, _seat: i32, action: i32, dice: Dice): void {
    Turn.play(sky, Actions.decode(sky, sky.next, action, decoded), dice);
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
    return Victory.pointsLost(sky, side);
  }

  pointInPlay(sky: Sky, _seat: i32): u64 {
    return sky.movesPlayed;
  }

  reveal(sky: Sky, _viewer: i32, known: Sky): void {
    Blocks.copy(known, sky, skyBytes());
  }

  imagine(_known: Sky, _seat: i32, _random: Random): void {
    // Clouds hide aircraft from guns, not from players.
  }

  weighActions(sky: Sky, _seat: i32, actions: ActionSet): void {
    weighMoves(sky, actions);
  }

  @inline scoreAction(_sky: Sky, _seat: i32, action: i32): f32 {
    return Scores.of(action);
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
