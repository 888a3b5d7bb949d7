import { sha256 } from "../../engine/seeds.js";

/** What a seat knows when it must act. The arrays are the policy's to keep or change. */
export interface Decision {
  /** As the ruleset's observation layout describes it. */
  observation: Float32Array;
  /** For each action number, 1 if it is legal. */
  mask: Uint8Array;
  /** The same actions as numbers, lowest first. There is at least one. */
  legalActions: number[];
  seat: string;
  /** The game's index: a policy with a memory starts afresh when `step` is 0. */
  game: number;
  /** How many decisions this seat has made in this game. */
  step: number;
  /** Uniform from 0 up to 1. The stream is this seat's for this game, and tells nothing of the dice. */
  random(): number;
}

/** A player from outside the kernel. It plays every seat of its side, one decision at a time. */
export interface Policy {
  act(decision: Decision): number | Promise<number>;
}

const BYTES_A_DRAW = 6;
const DRAWS_A_HASH = 5;

/** SHA-256 in counter mode, so that no draw leads back to the run's seed. */
export function policyRandom(seed: string, game: number, seat: number): () => number {
  let draws = 0;
  let block: Buffer;
  return () => {
    const place = draws % DRAWS_A_HASH;
    if (place === 0) block = sha256(JSON.stringify(["policy", seed, game, seat, draws]));
    draws++;
    return block.readUIntLE(place * BYTES_A_DRAW, BYTES_A_DRAW) / 2 ** (8 * BYTES_A_DRAW);
  };
}
