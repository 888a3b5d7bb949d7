// Reads the characters of an expression, in either case, with any spaces between them except within a number.
import { quote, type SandtableError } from "../errors.js";
import { MAX_VALUE, type Place, refusalAt } from "./terms.js";

/** With the marks of no width that come with text from a page or a chat. */
const SPACE = /[\s\p{Cf}]/u;
/** As rulebooks print them. */
const PRINTED_SIGNS: Readonly<Record<string, string>> = { "−": "-", "–": "-", "×": "*", "÷": "/" };
const [BLANK, ZERO, CAPITAL_A, CAPITAL_Z, DELETE] = [32, 48, 65, 90, 127];
const TO_LOWER_CASE = 32;

export class Scanner {
  /** The next character that is not a space, in lower case. It is empty at the end. */
  next = "";
  private at = -1;
  /** Just past the last character that was taken. */
  private end = 0;

  constructor(
    private readonly field: string,
    private readonly text: string,
  ) {
    this.advance();
  }

  get place(): Place {
    return { field: this.field, column: this.at + 1 };
  }

  get isAtDigit(): boolean {
    return this.digit() >= 0;
  }

  get isAfterSpace(): boolean {
    return this.at > this.end;
  }

  /** What has been taken since a place. */
  since({ column }: Place): string {
    return this.text.slice(column - 1, this.end);
  }

  take(character: string): boolean {
    if (this.next !== character) return false;
    this.advance();
    return true;
  }

  /** All of it, or nothing. */
  takeWord(word: string): boolean {
    const { at, end, next } = this;
    for (const character of word) {
      if (this.take(character)) continue;
      this.at = at;
      this.end = end;
      this.next = next;
      return false;
    }
    return true;
  }

  /** Without a sign. `wanted` says what it is for. */
  number(wanted: string): number {
    if (!this.isAtDigit) throw this.unexpected(wanted);
    const { place } = this;
    let value = 0;
    for (let digit = this.digit(); digit >= 0; this.at++, digit = this.digit()) value = 10 * value + digit;
    if (value > MAX_VALUE) throw refusalAt(place, `the limit for a number is ${MAX_VALUE}`, "LIMIT_EXCEEDED");
    this.at--;
    this.advance();
    return value;
  }

  signedNumber(wanted: string): number {
    if (this.take("-")) return 0 - this.number(wanted);
    this.take("+");
    return this.number(wanted);
  }

  /** From the next character on. */
  get rest(): string {
    return this.text.slice(this.at);
  }

  unexpected(wanted: string): SandtableError {
    const [found] = /^(\d+|[a-z]+|.)/isu.exec(this.rest) ?? [];
    return refusalAt(
      this.place,
      `expected ${wanted}, but ${found ? `found ${quote(found)}` : "the expression ends"}`,
    );
  }

  private digit(): number {
    const digit = this.at < this.text.length ? this.text.charCodeAt(this.at) - ZERO : -1;
    return digit <= 9 ? digit : -1;
  }

  private advance(): void {
    const { text } = this;
    for (this.end = ++this.at; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (code === BLANK || ((code < BLANK || code > DELETE) && SPACE.test(text.charAt(this.at)))) continue;
      this.next = String.fromCharCode(code >= CAPITAL_A && code <= CAPITAL_Z ? code + TO_LOWER_CASE : code);
      if (code > DELETE) this.next = PRINTED_SIGNS[this.next] ?? this.next;
      return;
    }
    this.next = "";
  }
}
