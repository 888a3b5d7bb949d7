import { percent as englishPercent } from "./wording.js";

/** "0 case", "1 case", "2 cases". */
export function count(amount: number, singular: string, plural: string = `${singular}s`): string {
  return `${decimal(amount)} ${Math.abs(amount) < 2 ? singular : plural}`;
}

/** "a", "a et b", "a, b et c". */
export function list(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} et ${items.at(-1)}` : (items[0] ?? "");
}

export function decimal(value: number | string): string {
  return String(value).replace(".", ",");
}

export function percent(share: number, digits = 0): string {
  return decimal(englishPercent(share, digits)).replace("%", " %");
}
