// Dice notation on the command line: its words coming in, and a roll's faces going out.
import type { RolledExpression } from "../odds/questions.js";

const BEGINS = /^\s*(\d|\(|d\s*[\d%f{[(]|min|max)/i;
const ENDS = /[\d)\]}%!fhlkro]\s*$/i;

const isBalanced = (text: string): boolean => text.split(/[([{]/).length <= text.split(/[)\]}]/).length;

/** A shell cuts `3d6 + 2` into three words. A word starts another expression only if it cannot go on with the last. */
export function expressionsIn(words: readonly string[]): string[] {
  const expressions: string[] = [];
  for (const word of words) {
    const last = expressions.at(-1);
    const isNew = last === undefined || (ENDS.test(last) && isBalanced(last) && BEGINS.test(word));
    expressions.push(isNew ? word : `${expressions.pop()} ${word}`);
  }
  return expressions;
}

export function describeRoll({ total, seed, pools }: RolledExpression): string[] {
  const lines = pools.map(({ notation, total, dice }) => {
    const shown = dice.map(({ faces, rerolls, exploded, kept }) => {
      const first = exploded && faces.length === 1 ? `${faces[0]}!` : faces.join("!+");
      const all = [first, ...rerolls].join("→");
      return kept ? all : `(${all})`;
    });
    return `${notation}: ${shown.join(" ") || "no dice"} = ${total}`;
  });
  return [...lines, `Total ${total}, with seed ${seed}`];
}
