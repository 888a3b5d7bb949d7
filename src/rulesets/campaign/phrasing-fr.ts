// The small parts of the campaign's French.
import { french } from "../../sdk/index.js";
import type { CampaignMove } from "./model.js";
import { figure as englishFigure, quoted as inMarks } from "./phrasing.js";

const { decimal } = french;

const MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(
  " ",
);

/** "26 mars, 06 h 15". */
export function describeTime(time: string): string {
  const day = Number(time.slice(8, 10));
  return `${day === 1 ? "1er" : day} ${MONTHS[Number(time.slice(5, 7)) - 1]}, ${time.slice(11).replace(":", " h ")}`;
}

export function figure(men: number): string {
  return englishFigure(men).replaceAll(",", " ");
}

/** "de Verona", "d'Ostiglia". */
export function of(name: string | null | undefined): string {
  return /^[aeiouàâéèêîôû]/i.test(name ?? "") ? `d'${name}` : `de ${name}`;
}

const SIDES = new Map([
  ["french", "français"],
  ["austrian", "autrichien"],
  ["russian", "russe"],
  ["allied", "allié"],
  ["blue", "bleu"],
  ["red", "rouge"],
]);

/** "camp français". A side of another name keeps it. */
export function camp(side: string | null): string {
  return `camp ${SIDES.get(side ?? "") ?? side}`;
}

export function describeGoal({ town, point }: CampaignMove): string {
  return point ? `le point (${decimal(point.x)} ; ${decimal(point.y)})` : `${town}`;
}

export function quoted(text: string): string {
  return inMarks(text, ["« ", " »"]);
}
