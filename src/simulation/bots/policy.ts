import { hashedRandom } from "../../engine/seeds.js";
import type { Encoding } from "../../sdk/observations.js";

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
  /** That of its observations and masks; `flat` by default. */
  encoding?: Encoding | undefined;
  act(decision: Decision): number | Promise<number>;
}

/** A bot's name, `onnx:FILE`, `python:FILE` or a JavaScript file; or a policy of the caller's. */
export type BotSource = string | Policy | Policy["act"];

export interface PolicyOptions {
  /** The interpreter for `python:FILE`; `python`, or else `python3`, by default. */
  python?: string | undefined;
  /** How long to wait for a policy's answer, in seconds; 60 by default. */
  timeout?: number | undefined;
  signal?: AbortSignal | undefined;
}

export function policyRandom(seed: string, game: number, seat: number): () => number {
  return hashedRandom("policy", seed, game, seat);
}
