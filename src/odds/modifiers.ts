// Reads what follows a die. As in rpg-dice-roller, modifiers may stand in any order, and a repeated one replaces itself.
import type { Scanner } from "./scanner.js";
import { type Dice, type Ranking, refusalAt, sidesThat, type Test, UNBOUNDED } from "./terms.js";

const within = (low: number, high: number, isOutside = false): Test => ({ low, high, isOutside });
const only = (value: number, isOutside?: boolean): Test => within(value, value, isOutside);
const compared = (scanner: Scanner): number => scanner.signedNumber("a number to compare with");

export function readModifiers(scanner: Scanner, dice: Dice): void {
  for (;;) {
    const { next } = scanner;
    if (next === "!") readExplode(scanner, dice);
    else if (next === "r") readReroll(scanner, dice);
    // A word such as "damage" is no modifier.
    else if (next === "d" && /^d[a-gi-km-z]/i.test(scanner.rest)) return;
    else if (next === "k" || next === "d") readRanking(scanner, dice);
    else if (next !== "" && "<>=≤≥≠".includes(next)) dice.success = readTest(scanner);
    else if (next === "f") readFailure(scanner, dice);
    else return;
  }
}

/** A bare number stands for `=` and that number. */
function readTest(scanner: Scanner): Test | null {
  if (scanner.take("≥")) return within(compared(scanner), UNBOUNDED);
  if (scanner.take("≤")) return within(-UNBOUNDED, compared(scanner));
  if (scanner.take("≠")) return only(compared(scanner), true);
  if (scanner.take(">"))
    return within(scanner.take("=") ? compared(scanner) : compared(scanner) + 1, UNBOUNDED);
  if (scanner.take("<")) {
    if (scanner.take(">")) return only(compared(scanner), true);
    return within(-UNBOUNDED, scanner.take("=") ? compared(scanner) : compared(scanner) - 1);
  }
  if (scanner.take("=") || scanner.isAtDigit) return only(compared(scanner));
  return scanner.takeWord("!=") ? only(compared(scanner), true) : null;
}

function readExplode(scanner: Scanner, dice: Dice): void {
  const { place } = scanner;
  const { die } = dice;
  scanner.take("!");
  dice.isCompound = scanner.take("!");
  const test = readTest(scanner) ?? only(die.highest);
  const sides = sidesThat(test, die);
  if (sides === die.sides) throw refusalAt(place, "this die always explodes, so it would never stop");
  dice.explode = sides > 0 ? test : null;
}

function readReroll(scanner: Scanner, dice: Dice): void {
  const { place } = scanner;
  const { die } = dice;
  scanner.take("r");
  dice.isRerolledOnce = scanner.take("o");
  dice.reroll = readTest(scanner) ?? only(die.lowest);
  if (!dice.isRerolledOnce && sidesThat(dice.reroll, die) === die.sides)
    throw refusalAt(place, "this die always rerolls, so it would never stop; ro rerolls only once");
}

function readRanking(scanner: Scanner, dice: Dice): void {
  const { place, isAfterSpace } = scanner;
  const isKeep = scanner.take("k") || !scanner.take("d");
  const end = scanner.take("h") ? "Highest" : scanner.take("l") ? "Lowest" : null;
  // Only "4d6d" has neither an end nor a number to show that it is meant.
  const count =
    scanner.isAtDigit || !(isKeep || end) ? scanner.number("h, l or a number of dice to drop") : 1;
  if (isAfterSpace && !isKeep && !end && dice.count.operation === "CONSTANT" && count >= dice.count.value)
    throw refusalAt(place, `d${count} here would drop every die; is a + missing before it?`);
  dice.ranking ??= { keepHighest: UNBOUNDED, keepLowest: UNBOUNDED, dropHighest: 0, dropLowest: 0 };
  const which: keyof Ranking = isKeep ? `keep${end ?? "Highest"}` : `drop${end ?? "Lowest"}`;
  dice.ranking[which] = count;
}

function readFailure(scanner: Scanner, dice: Dice): void {
  if (!dice.success) throw refusalAt(scanner.place, "failures must follow successes, as in 10d10>=8f1");
  scanner.take("f");
  dice.failure = readTest(scanner);
  if (!dice.failure) throw scanner.unexpected("the faces that fail, such as 1 or <3");
}
