// Shows the working: each step names the table, the row and the column, so that players can check the book.

import { nameOf } from "../../../sdk/index.js";
import type { Reading, Step } from "./answers.js";
import type { Blow, Book, Toll } from "./book.js";
import type { Unit } from "./inputs.js";
import type { Phrases } from "./phrases.js";
import { en } from "./phrases.js";
import { fr } from "./phrases-fr.js";

const PRINTED_PENALTIES = 10;

type Text = (say: Phrases) => string;

function cellsOf(columns: number, valueAt: (column: number) => unknown, scale: number = 1): Reading["cells"] {
  return Array.from({ length: columns }, (_, index) => ({
    column: scale * (index + 1),
    value: String(valueAt(index + 1)),
  })).filter(({ value }) => value !== "");
}

function step(rule: string, unit: string, text: Text, reading: Reading | null): Step {
  const sentence = (say: Phrases): string =>
    say.sentence(say.name(unit), text(say), reading?.printed === false);
  return { rule, unit, description: { en: sentence(en), fr: sentence(fr) }, reading };
}

export function note(rule: string, unit: string, text: Text): Step {
  return step(rule, unit, text, null);
}

export function bonusStep(
  { kernel }: Book,
  name: string,
  isMelee: boolean,
  { die, charisma, bonus }: Blow,
): Step {
  const rule = isMelee ? `AIG-${13 + charisma}` : "AIG-20";
  return step(rule, name, (say) => say.bonus(die, isMelee ? charisma : null, bonus), {
    table: isMelee ? "MELEE_BONUS" : "FIRE_BONUS",
    row: isMelee ? charisma : null,
    column: die,
    cells: cellsOf(6, (face) => kernel.dieBonus(isMelee, face, charisma)),
    printed: true,
  });
}

export function lossStep({ kernel, rulings }: Book, name: string, unit: Unit, blow: Blow): Step {
  const { fighting, factor: base = 0 } = unit;
  const read = kernel.tableLosses(rulings, blow.factor, fighting);
  const asked = base + (rulings.bonusAddedTo === kernel.BonusAddedTo.FACTOR ? blow.bonus : 0);
  const sum = read === blow.losses ? "" : `${read} + ${blow.bonus} = `;
  const isRow = asked >= kernel.LOWEST_FACTOR.value && asked <= kernel.HIGHEST_FACTOR.value;
  const printed = isRow && fighting >= 1 && fighting <= kernel.LOSS_COLUMNS.value;
  const text: Text = (say) => say.losses({ ...blow, asked, fighting, sum });
  return step(printed ? "AIG-1" : "AIG-6", name, text, {
    table: "LOSSES",
    row: blow.factor,
    column: fighting,
    cells: cellsOf(kernel.LOSS_COLUMNS.value, (figures) => kernel.tableLosses(rulings, blow.factor, figures)),
    printed,
  });
}

export function strengthStep(
  { kernel }: Book,
  name: string,
  initial: number,
  figures: number,
  percent: number,
): Step {
  const printed = kernel.hasStrengthRow(initial);
  return step(printed ? "AIG-27" : "AIG-28", name, (say) => say.strength(figures, initial, percent), {
    table: "STRENGTH",
    row: initial,
    column: percent,
    cells: printed
      ? cellsOf(9, (tenths) => kernel.strengthCell(initial, 10 * tenths) || "", 10).reverse()
      : [],
    printed,
  });
}

export function penaltyStep(
  { kernel }: Book,
  name: string,
  figures: number,
  losses: number,
  penalty: number,
): Step {
  const band = (steps: number): number[] => kernel.penaltyBand(figures, steps);
  const printed = figures <= kernel.PRINTED_FIGURES.value && losses <= Math.max(...band(PRINTED_PENALTIES));
  const text: Text = (say) => say.penalty(losses, figures, penalty);
  return step(printed ? "AIG-55" : "AIG-57", name, text, {
    table: "PENALTY",
    row: figures,
    column: penalty === 0 ? null : penalty,
    cells: cellsOf(PRINTED_PENALTIES, (steps) => band(steps).join("-"), -1),
    printed,
  });
}

export function officerStep(
  { kernel }: Book,
  name: string,
  { figures, losses, officerDie, officerFate }: Toll,
): Step {
  const fate = nameOf(kernel.OfficerFate, officerFate);
  if (figures === 0) return note("AIG-54", name, (say) => say.officerAlone(fate));
  const band = (die: number): string => kernel.officerBand(figures, die).join("-");
  const printed = figures <= kernel.PRINTED_FIGURES.value;
  const text: Text = (say) => say.officer(figures, officerDie, band(officerDie), losses, fate);
  return step(printed ? "AIG-52" : "AIG-54", name, text, {
    table: "OFFICER",
    row: figures,
    column: officerDie,
    cells: cellsOf(6, band),
    printed,
  });
}
