// Values that come from elsewhere than a scenario file, read as they would be in one.
import type * as z from "zod";
import { badInput, fieldName, parseInput, SandtableError } from "../../errors.js";
import { type DocumentLimits, readDocument, type Written } from "./document.js";
import { describeFault, type Fault } from "./faults.js";
import { type Shape, shapeOf } from "./shapes.js";
import { Tidier } from "./tidy.js";

/** YAML or JSON that an option holds or names. Its values are still to be read, by `readInput` or `tidied`. */
export function readYaml(field: string, text: string, limits?: DocumentLimits): Written {
  try {
    return readDocument(text, limits);
  } catch (error) {
    const [fault] = (error instanceof SandtableError && (error.details.faults as Fault[] | undefined)) || [];
    if (!fault) throw error;
    throw badInput(field, text.includes("\n") ? describeFault(fault) : fault.cause);
  }
}

/** What was meant, not yet checked against any limit. */
export function tidied(name: string, shape: Shape, written: Written): unknown {
  const { data, slips } = new Tidier(written, shape);
  const [slip] = slips;
  if (slip) throw badInput(fieldName([name, ...slip.path]), slip.cause);
  return data;
}

/** `parseInput` for what a person may have typed. Input that is already clean costs nothing more. */
export function readInput<T>(name: string, schema: z.ZodType<T>, input: unknown): T {
  const clean = schema.safeParse(input);
  if (clean.success) return clean.data;
  return parseInput(name, schema, tidied(name, shapeOf(schema), { value: input, line: 1 }));
}
