import * as z from "zod";
import { type ParameterValues, valueSchema } from "../../sdk/index.js";
import { parameters } from "./parameters.js";

const MAX_RANGE = 7;
/** MBA-30 */
const PRINTED_RANGE = 4;

const bonus = z.int().min(-6).max(6).optional();

/** MBA-38: what a scenario may say of a type. What it leaves out comes from the scenario's rules. */
export const aircraftTypeSchema = z.strictObject({
  fighter: z.boolean().optional(),
  maxSpeed: valueSchema(parameters.maxSpeed).optional(),
  ceiling: valueSchema(parameters.ceiling).optional(),
  maxTurns: valueSchema(parameters.fighterTurns).optional(),
  freeTurnAfter: valueSchema(parameters.freeTurnAfter).optional(),
  range: z.int().min(0).max(MAX_RANGE).optional(),
  firingArc: valueSchema(parameters.firingArc).optional(),
  shots: valueSchema(parameters.shots).optional(),
  fireBonus: bonus,
  defenceBonus: bonus,
  points: valueSchema(parameters.aircraftPoints).optional(),
});

type TypeEntry = z.infer<typeof aircraftTypeSchema>;
export type AircraftType = { id: string } & { [Key in keyof TypeEntry]-?: NonNullable<TypeEntry[Key]> };

interface TypedScenario {
  types: Readonly<Record<string, TypeEntry>>;
  rules: ParameterValues<typeof parameters>;
}

/** The built-in `fighter` and `bomber`, which a scenario may redefine, then the scenario's own. */
export function aircraftTypes({ types, rules }: TypedScenario): AircraftType[] {
  return Object.entries<TypeEntry>({ fighter: {}, bomber: {}, ...types }).map(([id, entry]) => {
    const fighter = entry.fighter ?? id === "fighter";
    return {
      id,
      fighter,
      maxSpeed: entry.maxSpeed ?? rules.maxSpeed,
      ceiling: entry.ceiling ?? rules.ceiling,
      maxTurns: entry.maxTurns ?? (fighter ? rules.fighterTurns : rules.otherTurns),
      freeTurnAfter: entry.freeTurnAfter ?? rules.freeTurnAfter,
      range: entry.range ?? PRINTED_RANGE,
      firingArc: entry.firingArc ?? rules.firingArc,
      shots: entry.shots ?? rules.shots,
      fireBonus: entry.fireBonus ?? 0,
      defenceBonus: entry.defenceBonus ?? 0,
      points: entry.points ?? rules.aircraftPoints,
    };
  });
}
