import { ActionSet } from "./action-set";
import { Dice } from "./dice";
import { Random } from "./random";

export const SIDES = 2;

/** What `winner` gives when it is not a side. */
export const DRAW = -1;
export const UNDECIDED = -2;

/** A viewer is a seat (0 to 29) or one of these. */
export const SPECTATOR = 30;
export const UMPIRE = 31;

/**
 * A ruleset: a stateless class over `State`, one flat block of pointer-free `@unmanaged` records. What never
 * changes in a game lies in a second block, the setup. Playouts, bots and the environment are generic over
 * the class, so its methods are called directly and can be inlined.
 *
 * Nothing here may allocate, unless `Journal.isOpen`.
 */
export interface Rules<State> {
  setupAddress(): usize;
  /** The bytes in use for this scenario, in each block. A state's are a multiple of 8. */
  setupBytes(): i32;
  stateBytes(): i32;
  /** At most MAX_ACTIONS. Each number keeps its meaning from position to position. */
  actionCount(): i32;
  /** No game of this scenario takes more decisions. */
  maxDecisions(): i32;
  sideOf(seat: i32): i32;

  /** Writes the opening position into a zeroed block. An opening roll is part of the first decision. */
  start(state: State): void;
  /** One bit for each seat that owes a decision; 0 once the game is over. */
  seatsToAct(state: State): u32;
  /** Adds the seat's choices, at least one, to an empty set. They depend only on what it knows. */
  legalActions(state: State, seat: i32, actions: ActionSet): void;
  /** Uniform among the legal actions that do not by themselves lose a unit; among all if every one does. */
  randomAction(state: State, seat: i32, random: Random): i32;
  /** Plays a legal action, and all that follows from it up to the next decision. */
  apply(state: State, seat: i32, action: i32, dice: Dice): void;

  /** A side, DRAW or UNDECIDED. */
  winner(state: State): i32;
  /** Why a finished game ended, from 0 to 7. */
  ending(state: State): i32;
  round(state: State): i32;
  /** What the side has lost so far, in the ruleset's own unit. */
  losses(state: State, side: i32): i32;
  // Optional: `points(state: State, side: i32): i32`, what the side has scored so far. Without it, the enemy's losses.
  /**
   * A live game seeds the dice of the seat's next move from this number. It differs between any two moves of
   * a game that roll, and depends on nothing that is hidden from a viewer of those dice. A ruleset may instead
   * keep it constant, never advance the generator, and branch from it a stream for each time, purpose and unit.
   */
  pointInPlay(state: State, seat: i32): u64;

  /** Copies what the viewer knows into a zeroed block. Whatever leaves the kernel is built from that block. */
  reveal(state: State, viewer: i32, known: State): void;
  /** Turns a block that `reveal` filled into a whole position, making up what the seat does not know. */
  imagine(known: State, seat: i32, random: Random): void;

  /** How good a legal action looks, on any scale: `greedy` plays the best, and `mcts` tries the best first. */
  scoreAction(state: State, seat: i32, action: i32): f32;
  // Optional: `weighActions(state: State, seat: i32, actions: ActionSet): void`, called with a position's legal
  // actions before any is scored, to work out in one pass what their scores share.
  // Optional: `greedyAction(known: State, seat: i32): i32`, for a heuristic that names its one best action from a
  // block that `reveal` filled. `greedy` then makes up no position, and lists no actions.
  /** The first side's prospects in an unfinished game, from 0 to 1. */
  evaluate(state: State): f32;

  observationSize(): i32;
  /**
   * Writes `observationSize` f32 values, all of them, from a block that `reveal` filled. Given a whole position
   * in its place, it writes the true state, as a critic in training sees it.
   */
  observe(known: State, seat: i32, observation: usize): void;

  // A ruleset may also have these three, which an interface cannot make optional. Both sizes are the same for
  // every scenario, and the second is at least `actionCount`. Action numbers mean the same in both encodings.
  //   entitySize(): i32;
  //   entityActionCount(): i32;
  //   observeEntities(known: State, seat: i32, observation: usize): void;

  // One whose decisions are too small for a tree search may give `mcts` its own, with two blocks to work in.
  //   searcher(known: State, world: State): Searcher<State>;
}
