import type { ParameterValues } from "../../../sdk/index.js";
import type { EaglesKernel } from "../kernel.js";
import type { rulings } from "../rulings.js";
import type { Bearing, Engagement, Unit } from "./inputs.js";

export type Rulings = ParameterValues<typeof rulings>;
type Encounter = Parameters<EaglesKernel["resolve"]>[1];
export type Resolution = ReturnType<EaglesKernel["resolve"]>;
export type Blow = Resolution["attack"];
export type Toll = Resolution["attacker"];

/** The kernel's tables, and the rulings to read them by. */
export interface Book {
  kernel: EaglesKernel;
  rulings: Parameters<EaglesKernel["resolve"]>[0];
}

export function bearingOf(
  { kernel }: Book,
  unit: Bearing,
  hasFlag: boolean,
): Encounter["attacker"]["bearing"] {
  return { ...unit, quality: kernel.Quality[unit.quality], hasFlag };
}

export function partyOf(book: Book, unit: Unit, flags: boolean = false): Encounter["attacker"] {
  return {
    ...unit,
    factor: unit.factor ?? 0,
    hasOfficer: unit.charisma !== undefined,
    charisma: unit.charisma ?? 0,
    bearing: bearingOf(book, unit, flags && unit.arm !== "ARTILLERY" && !unit.flagLost),
  };
}

export function encounterOf(book: Book, { kind, attacker, defender, flags, winner }: Engagement): Encounter {
  return {
    isMelee: kind === "MELEE",
    attacker: partyOf(book, attacker, flags),
    defender: partyOf(book, defender, flags),
    isWinnerGiven: winner !== undefined,
    winner: book.kernel.Winner[winner ?? "NEITHER"],
  };
}

/** Null for a unit with no figure left, for which the table has no row. */
export function penaltyOf({ kernel, rulings }: Book, unit: Unit, { figures, losses }: Toll): number | null {
  return figures === 0 ? null : kernel.lossPenalty(rulings, figures, unit.earlierLosses + losses);
}
