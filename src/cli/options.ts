import { InvalidArgumentError, Option } from "commander";
import { ambiguityOf, readNumber } from "../sdk/scenarios/numbers.js";
import { sameWord } from "../sdk/scenarios/words.js";
import { LANGUAGES } from "../sdk/wording.js";

export function number(text: string, isWhole: boolean = false): number {
  const ambiguity = ambiguityOf(text, isWhole);
  if (ambiguity) throw new InvalidArgumentError(`${ambiguity}.`);
  const value = readNumber(text);
  if (value === null || (isWhole && !Number.isInteger(value)))
    throw new InvalidArgumentError(`It must be a ${isWhole ? "whole number" : "number, such as 0.5"}.`);
  return value;
}

export function integer(text: string): number {
  return number(text, true);
}

/** Reads 1000000, 1_000_000 or 1e6. Its range is checked where it is used. */
export function wholeNumber(text: string): number {
  const value = integer(text);
  if (value < 0) throw new InvalidArgumentError("It must be a whole number, from 0 up.");
  return value;
}

/** Reads one of some keywords, however it is cased. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = sameWord(text, words);
    if (word === undefined) throw new InvalidArgumentError(`It must be one of ${words.join(", ")}.`);
    return word;
  };
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

/** The comma of `mcts:exploration=0,5` is a decimal one. */
export function botList(text: string): string[] {
  return text.split(/,(?!\d)/);
}

export function isPng(path: string): boolean {
  return /\.png$/i.test(path);
}

export function pictureFile(path: string): string {
  if (!/\.(svg|png)$/i.test(path)) throw new InvalidArgumentError("It must end in .svg or .png.");
  return path;
}

export function languageOption(purpose: string): Option {
  return new Option("--language <code>", `${purpose}: ${LANGUAGES.join(" or ")}`)
    .argParser(oneOf(LANGUAGES))
    .default(LANGUAGES[0]);
}

/** Help text to follow a command's options. */
export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  sandtable ${line}`).join("\n")}`;
}
