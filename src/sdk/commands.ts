// What the command line lends to a ruleset that has commands of its own.
import type { Command, Option } from "commander";
import type { Distribution } from "./odds/distribution.js";

/** Whatever was typed. A question reads and checks it, and names the field at fault. */
export type Typed = Record<string, unknown>;

export interface OddsCommand<Question, Answer> {
  name: string;
  description: string;
  /** What follows the name. */
  example: string;
  read(operands: Command["processedArgs"], options: Typed): Typed;
  ask(question: Question): Promise<Answer>;
  /** The lines to print without --json. */
  show(answer: Answer): string[];
}

export interface CommandKit {
  /** Adds `sandtable NAME`. */
  command(name: string): Command;
  /** Adds `sandtable odds NAME`, to which the ruleset gives its arguments and options. */
  odds<Question, Answer>(command: OddsCommand<Question, Answer>): Command;
  /** The groups that `form` finds in an argument, whatever spaces stand around its signs. Otherwise `advice` is given. */
  partsOf(text: string, form: RegExp, advice: string): (string | undefined)[];
  integer(text: string): number;
  languageOption(purpose: string): Option;
  examples(...lines: string[]): string;
  histogram(heading: string, distribution: Distribution): string;
  chance(probability: number): string;
}
