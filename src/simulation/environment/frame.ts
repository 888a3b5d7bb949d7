// The arrays of a step, as windows on a batch's kernel.
import type { Kernel } from "../../engine/kernel.js";

export type BatchLayout = ReturnType<Kernel["openBatch"]>;

/** The batch after a call. The arrays are windows on the kernel's memory, good until the next call. */
export interface Step {
  /** The seat that is to act in each game, as a place in its table's `seats`; -1 in a game that has ended. */
  seats: Int32Array;
  /** A row of `observationSize` values for each game: what its seat to act knows. */
  observations: Float32Array;
  /** A row of `actionCount` bytes for each game: 1 where the action is legal. */
  masks: Uint8Array;
  /** For the side that has just acted: 1 if the step won it the game, -1 if it lost it, else 0. */
  rewards: Float32Array;
  terminated: Uint8Array;
  truncated: Uint8Array;
  /** The scenario of each game that is shown, as a place in `scenarios`. Empty without that option. */
  scenarios: Int32Array;
  /** Two for each game: what the step cost the side that has just acted, then the other. Empty without `scores`. */
  losses: Int32Array;
  /** The same for the points that the step scored. */
  points: Int32Array;
  /** As `observations`, with nothing hidden. Empty without `trueStates`. */
  trueStates: Float32Array;
  /** A row for each game that this step ended, in order: its last position, as the seat that acted sees it. */
  finalObservations: Float32Array;
  /** All of the above in one run of bytes, as docs/pipe.md lays it out. */
  bytes: Uint8Array;
}

/** Decisions that are owed, a row for each, as in a `Step`. */
export type Decisions = Pick<Step, "seats" | "observations" | "masks">;

/** `finalValues` is the length of the final observations. Every other array ends where the next begins. */
export function frameOf({ memory: { buffer } }: Kernel, at: BatchLayout, finalValues: number): Step {
  const games = at.truncated - at.terminated;
  const words = (start: number, end: number): number => (end - start) / 4;
  return {
    seats: new Int32Array(buffer, at.seats, games),
    observations: new Float32Array(buffer, at.observations, words(at.observations, at.masks)),
    masks: new Uint8Array(buffer, at.masks, at.terminated - at.masks),
    rewards: new Float32Array(buffer, at.rewards, games),
    terminated: new Uint8Array(buffer, at.terminated, games),
    truncated: new Uint8Array(buffer, at.truncated, games),
    scenarios: new Int32Array(buffer, at.scenarios, words(at.scenarios, at.losses)),
    losses: new Int32Array(buffer, at.losses, words(at.losses, at.points)),
    points: new Int32Array(buffer, at.points, words(at.points, at.trueStates)),
    trueStates: new Float32Array(buffer, at.trueStates, words(at.trueStates, at.finalObservations)),
    finalObservations: new Float32Array(buffer, at.finalObservations, finalValues),
    bytes: new Uint8Array(buffer, at.seats, at.finalObservations - at.seats + 4 * finalValues),
  };
}
