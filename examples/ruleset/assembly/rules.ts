import { ActionSet } from "sandtable/assembly/core/action-set";
import { Dice } from "sandtable/assembly/core/dice";
import { Flat } from "sandtable/assembly/core/flat";
import { Random } from "sandtable/assembly/core/random";
import { DRAW, Rules, SIDES, UNDECIDED } from "sandtable/assembly/core/rules";
import { commit, Ending, inTheSecret, mostToCommit, winnerOf } from "./play";
import { HIDDEN, NOT_YET, Setup, STATE_BYTES, State, setup } from "./state";

const OBSERVATION_SIZE = 5;

/** Each side has one seat, and action n commits n companies. */
@final
export class BridgeRules implements Rules<State> {
  setupAddress(): usize {
    return changetype<usize>(setup);
  }

  setupBytes(): i32 {
    return <i32>offsetof<Setup>();
  }

  stateBytes(): i32 {
    return STATE_BYTES;
  }

  actionCount(): i32 {
    return setup.companies + 1;
  }

  maxDecisions(): i32 {
    return SIDES * setup.rounds;
  }

  sideOf(seat: i32): i32 {
    return seat;
  }

  start(state: State): void {
    for (let side = 0; side < SIDES; side++) {
      state.force(side).reserve = setup.companies;
      state.force(side).committed = NOT_YET;
    }
  }

  /** BRG-1: the first side commits, then the second. */
  seatsToAct(state: State): u32 {
    if (winnerOf(state) !== UNDECIDED) return 0;
    const seat = state.force(0).committed === NOT_YET ? 0 : 1;
    return 1 << seat;
  }

  legalActions(state: State, seat: i32, actions: ActionSet): void {
    for (let companies = 0; companies <= mostToCommit(state, seat); companies++) actions.add(companies);
  }

  randomAction(state: State, seat: i32, random: Random): i32 {
    return random.below(mostToCommit(state, seat) + 1);
  }

  apply(state: State, seat: i32, action: i32, dice: Dice): void {
    commit(state, seat, action, dice);
  }

  winner(state: State): i32 {
    return winnerOf(state);
  }

  ending(state: State): i32 {
    return winnerOf(state) === DRAW ? Ending.EQUAL_FIGHTS : Ending.MORE_FIGHTS;
  }

  round(state: State): i32 {
    return min(state.fights + 1, setup.rounds);
  }

  losses(state: State, side: i32): i32 {
    return setup.companies - state.force(side).reserve;
  }

  /** Only one move of a round rolls. */
  pointInPlay(state: State, _seat: i32): u64 {
    return state.fights;
  }

  reveal(state: State, viewer: i32, known: State): void {
    memory.copy(changetype<usize>(known), changetype<usize>(state), STATE_BYTES);
    for (let side = 0; side < SIDES; side++) {
      const force = known.force(side);
      if (force.committed !== NOT_YET && !((inTheSecret(side) >> viewer) & 1)) force.committed = HIDDEN;
    }
  }

  imagine(known: State, seat: i32, random: Random): void {
    const enemy = known.force(1 - seat);
    if (enemy.committed === HIDDEN) enemy.committed = this.randomAction(known, 1 - seat, random);
  }

  /** Best is an even share of the reserve for each fight to come. */
  scoreAction(state: State, seat: i32, action: i32): f32 {
    return -abs(<f32>action - <f32>state.force(seat).reserve / <f32>(setup.rounds - state.fights));
  }

  evaluate(state: State): f32 {
    return 0.5 + <f32>(state.force(0).fightsWon - state.force(1).fightsWon) / <f32>setup.rounds / 2;
  }

  observationSize(): i32 {
    return OBSERVATION_SIZE;
  }

  observe(known: State, seat: i32, observation: usize): void {
    for (let place = 0; place < SIDES; place++) {
      const force = known.force(seat ^ place);
      Flat.set<f32>(observation, place, OBSERVATION_SIZE, <f32>force.reserve / <f32>setup.companies);
      Flat.set<f32>(observation, 2 + place, OBSERVATION_SIZE, <f32>force.fightsWon / <f32>setup.rounds);
    }
    Flat.set<f32>(observation, 4, OBSERVATION_SIZE, <f32>known.fights / <f32>setup.rounds);
  }
}
