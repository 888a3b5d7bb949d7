// The parts that every ruleset's scenario schema shares.
import * as z from "zod";
import { quote } from "../../errors.js";

const PRINTABLE = /^[^\p{Cc}\p{Cs}\uFFFE\uFFFF]*$/u;
const PRINTABLE_LINES = /^(?:[^\p{Cc}\p{Cs}\uFFFE\uFFFF]|[\n\t])*$/u;

/** Not `.regex`, which would publish a pattern that few JSON Schema validators can read. */
function printable(text: z.ZodString, pattern: RegExp = PRINTABLE): z.ZodString {
  return text.refine((value) => pattern.test(value), "must hold no control character");
}

export const idSchema = printable(z.string().min(1).max(40));

/** An id that may be one of these built-in ones, which editors offer and files may write in any case. */
export function idOrBuiltIn(names: readonly string[]): z.ZodString {
  return idSchema.meta({ examples: names });
}

export function headerFields<const Id extends string>(
  ruleset: Id,
): { ruleset: z.ZodLiteral<Id>; name: z.ZodString; description: z.ZodOptional<z.ZodString> } {
  return {
    ruleset: z.literal(ruleset),
    name: printable(z.string().min(1).max(200)),
    description: printable(z.string().max(4000), PRINTABLE_LINES)
      .meta({ contentMediaType: "text/plain" })
      .optional(),
  };
}

export type Path = (string | number)[];

/** Reports a fault that no single field's type can show. */
export type Report = (path: Path, cause: string) => void;

/** For `.check()`: runs `find` on a scenario whose fields are each well formed. */
export function crossCheck<Scenario>(
  find: (scenario: Scenario, report: Report) => void,
): z.core.CheckFn<Scenario> {
  return ({ value, issues }) => {
    if (issues.length === 0)
      find(value, (path, message) => issues.push({ code: "custom", path, message, input: value }));
  };
}

export function reportRepeats(entries: readonly { id: string; path: Path }[], report: Report): void {
  const seen = new Set<string>();
  for (const { id, path } of entries) {
    if (seen.has(id)) report(path, `${quote(id)} is used twice`);
    seen.add(id);
  }
}
