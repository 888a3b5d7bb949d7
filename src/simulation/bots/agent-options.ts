import { badInput, quote } from "../../errors.js";
import { sameWord } from "../../sdk/scenarios/words.js";

/** Splits `SOURCE:name=value:name=value`. A path may have colons of its own. */
export function readOptions<Name extends string>(
  text: string,
  names: readonly Name[],
  field: string,
): { source: string; options: Partial<Record<Name, string>> } {
  const parts = text.split(":");
  const first =
    1 +
    Math.max(
      0,
      parts.findLastIndex((part) => !/^[\w\s]+=[^/\\]*$/.test(part)),
    );
  const options: Partial<Record<Name, string>> = {};
  for (const option of parts.splice(first)) {
    const [written = ""] = option.split("=");
    const name = sameWord(written, names);
    if (!name) throw badInput(field, `there is no option ${quote(written)}; there is ${names.join(", ")}`);
    if (name in options) throw badInput(field, `${name} is given twice`);
    options[name] = option.slice(written.length + 1).trim();
  }
  return { source: parts.join(":").trim(), options };
}
