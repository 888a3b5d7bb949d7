import { itemAt } from "../../../sdk/index.js";
import type { Casualties, Step } from "./answers.js";
import { type Book, penaltyOf, type Toll } from "./book.js";
import type { Unit } from "./inputs.js";
import type { Phrases } from "./phrases.js";
import { note, penaltyStep, strengthStep } from "./steps.js";

function removalSteps(unit: Unit, after: Omit<Casualties, "steps">): Step[] {
  const { name, losses, removed, figures, remainder, companies, sections } = after;
  const steps = [
    note("AIG-7", name, (say) =>
      say.removal({ losses, carried: unit.remainder, removed, figures, remainder }),
    ),
  ];
  if (removed > 0 && companies.length > 0) {
    const shares = (say: Phrases): string[] =>
      companies.flatMap((company, index) =>
        company.removed > 0 ? say.companyShare(company.removed, index + 1) : [],
      );
    const left = companies.map((company) => company.figures).join(", ");
    steps.push(note("AIG-9", name, (say) => say.companies(shares(say).join(", "), left)));
  }
  if (unit.spiked) steps.push(note("AIG-12", name, (say) => say.spiked(figures)));
  else if (sections !== null)
    steps.push(note("AIG-11", name, (say) => say.sections(sections, unit.sections ?? 0)));
  return steps;
}

export function casualtiesOf(book: Book, name: string, unit: Unit, toll: Toll): Casualties {
  const { kernel, rulings } = book;
  const { losses, removed, figures, remainder } = toll;
  const companies = kernel
    .companiesAfter(rulings, unit.companies, unit.companies.length > 0 ? removed : 0)
    .map((company, index) => ({
      ...company,
      removed: itemAt(unit.companies, index).figures - company.figures,
    }));
  const sections = unit.sections && kernel.sectionsLeft(unit.sections, unit.initial, figures, unit.spiked);
  const strengthPercent = kernel.strengthPercent(rulings, unit.initial, figures);
  const penalty = penaltyOf(book, unit, toll);
  const after = { name, losses, removed, figures, remainder, companies, sections, strengthPercent, penalty };
  const steps = removalSteps(unit, after);
  if (penalty !== null) {
    steps.push(
      strengthStep(book, name, unit.initial, figures, strengthPercent),
      penaltyStep(book, name, figures, unit.earlierLosses + losses, penalty),
    );
  }
  return { ...after, steps };
}
