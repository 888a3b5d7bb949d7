// Numbers as people type them.

const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED_THOUSANDS = /^[+-]?\d{1,3}([\s_'’]\d{3})+([.,]\d+)?$/;
const MARKED_MILLIONS = /^[+-]?\d{1,3}([.,])\d{3}(\1\d{3})+$/;
const OTHER_BASES = /^0(x[\da-fA-F]+|o[0-7]+)$/;
const THOUSANDS_OR_DECIMALS = /^([+-]?[1-9]\d{0,2})([.,])(\d{3})$/;

/** Reads "12", "+12", "12,5", "12 000" and "1,000,000"; null if it is not a number. */
export function readNumber(written: string): number | null {
  const text = written.trim().replace(/^[−–]/, "-");
  if (OTHER_BASES.test(text)) return Number(text);
  if (MARKED_MILLIONS.test(text)) return Number(text.replace(/[.,]/g, ""));
  const digits = GROUPED_THOUSANDS.test(text) ? text.replace(/[\s_'’]/g, "") : text;
  return PLAIN.test(digits) ? Number(digits.replace(",", ".")) : null;
}

/** The number, or else the text, for a check that will refuse it by name. */
export function numberOrText(written: string, isWhole: boolean): number | string {
  return ambiguityOf(written, isWhole) ? written : (readNumber(written) ?? written);
}

/** 1,500 is two numbers to two readers. So is 1.500 where a whole number is wanted. */
export function ambiguityOf(written: string, isWhole: boolean): string | null {
  const [text, units, mark, decimals] = THOUSANDS_OR_DECIMALS.exec(written.trim()) ?? [];
  if (text === undefined || (mark === "." && !isWhole)) return null;
  return `${text} could be ${units}${decimals} or ${Number(`${units}.${decimals}`)}: write the one that you mean`;
}
