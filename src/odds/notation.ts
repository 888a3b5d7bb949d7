// Reads dice notation.
//
//   sum     = product {("+" | "-") product}
//   product = signed {("*" | "/") signed}
//   signed  = {"+" | "-"} (dice | operand)
//   operand = number | "(" sum ")" | ("min" | "max") "(" sum "," sum {"," sum} ")"
//   dice    = [operand] "d" (number | "(" sum ")" | "%" | "f" [".1" | ".2"] | "{" faces "}" | "[" faces "]") modifiers
import { badInput, quote, type SandtableError } from "../errors.js";
import { checkLimit } from "../sdk/index.js";
import { estimate } from "./estimate.js";
import { readModifiers } from "./modifiers.js";
import { Scanner } from "./scanner.js";
import {
  binary,
  constant,
  type Die,
  diceOf,
  difference,
  numbered,
  type Place,
  refusalAt,
  type Term,
} from "./terms.js";

const MAX_CHARACTERS = 1000;
const MAX_DEPTH = 32;
const MAX_SIDES = 10_000;

/** What to say of text that is no part of the notation, but that someone had a reason to type. */
const HINTS: [RegExp, string][] = [
  [/^[.,]\d/, "only whole numbers are taken"],
  [/^(floor|ceil|round)/i, "/ is whole division and rounds down, so there is no floor, ceil or round"],
  [
    /^[<>=≤≥≠]/,
    "a comparison counts successes, so it must follow dice, as in 10d10>=8; to set one total against another, use compare",
  ],
  [/^(min|max)\s*\d/i, "a least or greatest face is not supported: list the faces, as in d{2,2,3,4}"],
  [/^p\b/i, "penetrating dice are not supported"],
  [/^x/i, "write * to multiply"],
];

export function parse(field: string, text: unknown): Term {
  if (typeof text !== "string") throw badInput(field, `must be text, such as "4d6kh3", not ${quote(text)}`);
  checkLimit(field, text.length, MAX_CHARACTERS, "characters");
  const scanner = new Scanner(field, text);
  const term = readSum(scanner, 0);
  if (scanner.next === ")") throw refusalAt(scanner.place, "this bracket closes nothing");
  if (scanner.next !== "") throw slip(scanner, "+, -, *, / or the end");
  return term;
}

function slip(scanner: Scanner, wanted: string): SandtableError {
  const [, hint] = HINTS.find(([form]) => form.test(scanner.rest)) ?? [];
  return hint ? refusalAt(scanner.place, hint) : scanner.unexpected(wanted);
}

function readSum(scanner: Scanner, depth: number): Term {
  if (depth > MAX_DEPTH)
    throw refusalAt(scanner.place, `the limit is ${MAX_DEPTH} brackets deep`, "LIMIT_EXCEEDED");
  for (let term = readProduct(scanner, depth); ; ) {
    const { place } = scanner;
    if (scanner.take("+")) term = binary("ADD", term, readProduct(scanner, depth), place);
    else if (scanner.take("-")) term = difference(term, readProduct(scanner, depth), place);
    else return term;
  }
}

function readProduct(scanner: Scanner, depth: number): Term {
  for (let term = readSigned(scanner, depth); ; ) {
    const { place } = scanner;
    if (scanner.take("*")) term = binary("MULTIPLY", term, readSigned(scanner, depth), place);
    else if (scanner.take("/")) term = binary("DIVIDE", term, readSigned(scanner, depth), place);
    else return term;
  }
}

function readSigned(scanner: Scanner, depth: number): Term {
  let isNegative = false;
  for (; scanner.next === "-" || scanner.next === "+"; scanner.take(scanner.next))
    if (scanner.next === "-") isNegative = !isNegative;
  const { place } = scanner;
  let term = scanner.next === "d" ? constant(1) : readOperand(scanner, depth);
  if (scanner.take("d")) {
    term = diceOf(term, readDie(scanner, depth), place);
    readModifiers(scanner, term);
    term.notation = scanner.since(place);
  }
  return isNegative ? { operation: "NEGATE", left: term } : term;
}

function readOperand(scanner: Scanner, depth: number): Term {
  if (scanner.isAtDigit) return constant(scanner.number("a number"));
  const { place } = scanner;
  if (scanner.take("(")) return closed(scanner, readSum(scanner, depth + 1), place);
  const operation = scanner.takeWord("min") ? "MIN" : scanner.takeWord("max") ? "MAX" : null;
  if (!operation) throw slip(scanner, "a number, a die or a bracket");
  const opening = scanner.place;
  if (!scanner.take("(")) throw scanner.unexpected('"("');
  let term = readSum(scanner, depth + 1);
  if (scanner.next === ")")
    throw refusalAt(place, "min and max take two or more values; for the best die of a pool, write 4d6kh1");
  while (scanner.take(",")) term = binary(operation, term, readSum(scanner, depth + 1), place);
  return closed(scanner, term, opening);
}

function closed(scanner: Scanner, term: Term, opening: Place): Term {
  if (scanner.next === "") throw refusalAt(opening, "this bracket is never closed");
  if (!scanner.take(")")) throw slip(scanner, '+, -, *, / or ")"');
  return term;
}

function readDie(scanner: Scanner, depth: number): Die {
  if (scanner.take("%")) return numbered(1, 100);
  if (scanner.take("{")) return readFaces(scanner, "}");
  if (scanner.take("[")) return readFaces(scanner, "]");
  if (scanner.take("f")) {
    if (scanner.takeWord(".1")) return listed([-1, 0, 0, 0, 0, 1]);
    scanner.takeWord(".2");
    return numbered(-1, 1);
  }
  const { place } = scanner;
  const sides =
    scanner.next === "("
      ? fixedSides(readOperand(scanner, depth), place)
      : scanner.number("a number of sides, %, F or faces in { }");
  if (sides < 1) throw refusalAt(place, `a die needs at least 1 side, not ${sides}`);
  if (sides > MAX_SIDES)
    throw refusalAt(place, `the limit is ${MAX_SIDES} sides, not ${sides}`, "LIMIT_EXCEEDED");
  return numbered(1, sides);
}

function fixedSides(term: Term, place: Place): number {
  const { low, high } = estimate(term).reach;
  if (low !== high)
    throw refusalAt(place, "the number of sides must be fixed, though the number of dice need not be");
  return low;
}

function readFaces(scanner: Scanner, closing: string): Die {
  const faces = [];
  do faces.push(scanner.signedNumber("a face, which is a whole number"));
  while (scanner.take(","));
  if (!scanner.take(closing)) throw scanner.unexpected(`"," or "${closing}"`);
  return listed(faces);
}

function listed(faces: number[]): Die {
  return { sides: faces.length, lowest: Math.min(...faces), highest: Math.max(...faces), faces };
}
