import { closest, distance } from "fastest-levenshtein";
import { badInput, quote } from "../../errors.js";

const YES = ["true", "yes", "y", "on", "oui", "o", "vrai", "1"];
const NO = ["false", "no", "n", "off", "non", "faux", "0"];

/** Any word this short is near to every other. */
const SHORTEST_GUESSED = 3;
const SLIPS_A_LETTER = 0.4;

/** A keyword without its case, accents, quotes and separators: `Turn_Limit` and `turnLimit` are one. */
function fold(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\s_\-“”‘’«»]/gu, "")
    .toLowerCase();
}

/** The keyword that `written` spells, however it is cased. */
export function sameWord<Word extends string>(written: string, words: readonly Word[]): Word | undefined {
  if (words.includes(written as Word)) return written as Word;
  const folded = fold(String(written));
  const same = words.filter((word) => fold(word) === folded);
  return same.length === 1 ? same[0] : undefined;
}

/** Its place among `words`, or -1. */
export function indexOfWord(written: string, words: readonly string[]): number {
  return words.indexOf(sameWord(written, words) ?? written);
}

/** The keyword that `written` spells, or a refusal that lists them. */
export function readWord<Word extends string>(field: string, written: string, words: readonly Word[]): Word {
  const word = sameWord(written, words);
  if (word === undefined) throw badInput(field, `must be one of ${words.join(", ")}, not ${quote(written)}`);
  return word;
}

/** Null if it is neither yes nor no. */
export function readFlag(written: string): boolean | null {
  const word = written.trim().toLowerCase();
  return YES.includes(word) ? true : NO.includes(word) ? false : null;
}

/** The word that `written` most likely misspells. */
export function nearestWord(written: string, words: readonly string[]): string | undefined {
  if (written.length < SHORTEST_GUESSED) return sameWord(written, words);
  const [lower, lowered] = [written.toLowerCase(), words.map((word) => word.toLowerCase())];
  const nearest = closest(lower, lowered) ?? "";
  return distance(lower, nearest) <= SLIPS_A_LETTER * written.length + 1
    ? words[lowered.indexOf(nearest)]
    : undefined;
}

/** To end a cause with. */
export function didYouMean(word: string | undefined): string {
  return word === undefined ? "" : `: did you mean ${word}?`;
}
