import type { Machine, Position } from "../../engine/machine.js";
import type { Decision } from "./policy.js";

/** A decision that is owed. It holds the true position, of which a player may pass on only what the seat knows. */
export interface Turn extends Pick<Decision, "game" | "step" | "random"> {
  machine: Machine;
  position: Position;
  seat: number;
  seatId: string;
  /** The run's. */
  seed: string;
}

export interface Player {
  /** A legal action for each turn. No two are of games that share one of a network's `ROWS`. */
  choose(turns: readonly Turn[]): number[] | Promise<number[]>;
}

export interface RankedAction {
  action: number;
  visits: number;
  value: number;
}
