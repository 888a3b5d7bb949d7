import type { FormationNote } from "./model/notes.js";
import type { CampaignMove } from "./model.js";

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** "26 March, 06:15". */
export function describeTime(time: string): string {
  return `${Number(time.slice(8, 10))} ${MONTHS[Number(time.slice(5, 7)) - 1]}, ${time.slice(11)}`;
}

/** "7,500". */
export function figure(men: number): string {
  return String(men).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function phrases(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

/** As written. Its later lines are set in, so that none can pass for a line of a log. */
export function quoted(text: string, [opening, closing] = ["“", "”"]): string {
  return `${opening}${text.replace(/[\n\u2028\u2029]/g, "\n      ")}${closing}`;
}

export function describeGoal({ town, point }: CampaignMove): string {
  return point ? `the point (${point.x}, ${point.y})` : `${town}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "the French side". */
export function theSide(side: string | null): string {
  return `the ${capitalised(side ?? "")} side`;
}

/** A formation's name keeps its own case. */
export function sentence(order: string, { formations }: CampaignMove): string {
  const startsWithName = formations?.some((name) => order.startsWith(`${name} `));
  return `${startsWithName ? order : capitalised(order)}.`;
}

export function roughly({ infantry, cavalry }: FormationNote): number {
  const men = infantry + cavalry;
  return men < 1000 ? men : 100 * Math.round(men / 100);
}
