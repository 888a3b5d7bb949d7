import * as z from "zod";
import type { Position } from "../../engine/machine.js";
import { seedWords } from "../../engine/seeds.js";
import { badInput, SandtableError } from "../../errors.js";
import { readInput } from "../../sdk/scenarios/input.js";
import { readWord } from "../../sdk/scenarios/words.js";
import { type Step, stepOf } from "../../sdk/steps.js";
import type { DiceSource, Table } from "../../sdk/table.js";

export const MAX_OPENING_STEPS = 100_000;

const word = z
  .string()
  .regex(/^[\da-f]{1,16}$/i)
  .transform((digits) => BigInt(`0x${digits}`));
const faces = z.array(z.number());

const stepSchema = z.strictObject({
  seat: z.union([z.string(), z.int()], "must be a seat's id or number").optional(),
  move: z.unknown().optional(),
  action: z.int().optional(),
  dice: z
    .union(
      [faces, z.strictObject({ faces }), z.strictObject({ seed: z.tuple([word, word, word, word]) })],
      "must be a list of faces",
    )
    .optional(),
});

const stepsSchema = z.array(stepSchema).max(MAX_OPENING_STEPS);

/** A recorded Step, or the shorter form that people write: only `move` or `action` is needed. */
export type OpeningStep = z.input<typeof stepSchema>;

export interface OpeningOptions {
  /** Moves that lead to the position from which every game starts, with fresh dice. */
  from?: readonly OpeningStep[] | undefined;
}

export interface Opening {
  steps: Step[];
  position: Position;
}

function seatOf(table: Table, position: Position, seat: string | number | undefined): number {
  if (typeof seat !== "string") return seat ?? table.toAct(position)[0] ?? 0;
  const ids = table.seats.map(({ id }) => id);
  return ids.indexOf(readWord("seat", seat, ids));
}

/** Referees a user's steps. Dice that a step leaves out do not depend on the run, so a file is one position. */
export function playOpening(table: Table, from: unknown = []): Opening {
  let position = table.opening;
  const written = readInput("from", stepsSchema, from);
  const steps = written.map(({ seat: named, move, action, dice }, index) => {
    if ((move === undefined) === (action === undefined))
      throw badInput(`from[${index}]`, "give one of move and action");
    const source: DiceSource = Array.isArray(dice)
      ? { faces: dice }
      : (dice ?? { seed: seedWords(`opening ${index}`) });
    try {
      if ("faces" in source && !table.ruleset.manualDice)
        throw badInput("dice", `${table.ruleset.id} takes no faces: leave them out`);
      const seat = seatOf(table, position, named);
      const { id, moveSchema } = table.ruleset;
      const request = action === undefined ? { typed: readInput(id, moveSchema, move) } : { action };
      const played = table.play(position, seat, request, source);
      position = played.position;
      return stepOf(table, seat, played, "seed" in source ? source.seed : null);
    } catch (error) {
      if (!(error instanceof SandtableError)) throw error;
      throw new SandtableError(error.code, `from[${index}]: ${error.message}`, error.details);
    }
  });
  if (steps.length > 0 && table.result(position))
    throw badInput("from", "the game is over after these steps: give fewer");
  return { steps, position };
}
