import { type Position, UMPIRE } from "../engine/machine.js";
import type { SeedWords } from "../engine/seeds.js";
import type { Extent, RulesetTypes } from "./ruleset.js";
import type { DiceSource, Played, Table } from "./table.js";

/** A move with its dice, as JSON. Unlike a position's bytes, steps mean the same in every release. */
export interface Step {
  /** UMPIRE for an act of the umpire's. */
  seat: number;
  move: unknown;
  /** The faces rolled or, where the ruleset takes no manual dice, the generator's seed in hexadecimal. */
  dice: { faces: number[] } | { seed: string[] };
}

export function stepOf(
  table: Table,
  seat: number,
  { move, faces }: Played<RulesetTypes>,
  seed: SeedWords | null,
): Step {
  const dice =
    table.ruleset.manualDice || !seed ? { faces } : { seed: seed.map((word) => word.toString(16)) };
  return { seat, move, dice };
}

function seedOf(words: readonly string[]): SeedWords {
  const [a = 0n, b = 0n, c = 0n, d = 0n] = words.map((word) => BigInt(`0x${word}`));
  return [a, b, c, d];
}

function sourceOf(dice: Step["dice"]): DiceSource {
  return "faces" in dice ? dice : { seed: seedOf(dice.seed) };
}

export function playStep(
  table: Table,
  position: Position,
  { seat, move, dice }: Step,
  extent?: Extent,
): Played<RulesetTypes> {
  return seat === UMPIRE
    ? table.intervene(position, move, sourceOf(dice))
    : table.play(position, seat, { typed: move }, sourceOf(dice), extent);
}

/** Within `table.inPlace`, and only for a step that was judged when it was first played. */
export function repeatStep(table: Table, loaded: Position, step: Step): void {
  const { seat, move, dice } = step;
  if (seat === UMPIRE || !("seed" in dice) || !table.repeat(seat, move, seedOf(dice.seed)))
    playStep(table, loaded, step);
}
