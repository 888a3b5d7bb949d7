// An illegal move's refusal is written once, as a sentence with blanks. What fills the blanks is its data.
import { SandtableError } from "../errors.js";
import * as english from "./wording.js";
import * as french from "./wording-fr.js";

/** A value that has words of its own, such as a member of an enum. */
type Worded = english.Bilingual & { value: string };
type Fact = string | number | readonly string[] | Worded | null | undefined;
type Facts = Readonly<Record<string, Fact>>;

/** `{name}` is a fact, and `{name|hex|hexes}` a number with its noun. A plural in s may be left out. */
const BLANK = /\{(\w+)(?:\|([^|}]+))?(?:\|([^|}]+))?\}/g;

const isWorded = (fact: Fact): fact is Worded => fact instanceof Object && "value" in fact;

function fill(sentence: string, facts: Facts, language: english.Language): string {
  const { count, list } = language === "fr" ? french : english;
  return sentence.replace(BLANK, (_, name: string, singular?: string, plural?: string) => {
    const fact = facts[name];
    if (fact instanceof Object) return isWorded(fact) ? fact[language] : list(fact);
    if (typeof fact !== "number") return String(fact);
    if (singular) return count(fact, singular, plural);
    return language === "fr" ? french.decimal(fact) : String(fact);
  });
}

/**
 * Gives the function that makes a ruleset's refusals from its sentences, one for each reason. Of the facts that it is
 * handed, those that the English sentence names become the refusal's `values`.
 */
export function refusals<Reason extends string>(
  en: Readonly<Record<Reason, string>>,
  fr: Readonly<Record<NoInfer<Reason>, string>> = en,
): (rule: string, reason: Reason, facts: Facts) => SandtableError {
  return (rule, reason, facts) => {
    const values = Array.from(en[reason].matchAll(BLANK), ([, name = ""]) => {
      const fact = facts[name];
      return [name, isWorded(fact) ? fact.value : fact];
    });
    return new SandtableError(
      "ILLEGAL_MOVE",
      `${fill(en[reason], facts, "en")} (${rule}).`,
      { rule, reason, values: Object.fromEntries(values) },
      fr === en ? undefined : `${fill(fr[reason], facts, "fr")} (${rule}).`,
    );
  };
}
