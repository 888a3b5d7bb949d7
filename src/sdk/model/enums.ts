import * as z from "zod";
import { NONE, type Plain, type Type, type TypeSpec, typeOf } from "./fields.js";

export interface EnumSpec extends TypeSpec {
  kind: "enum";
  description: string;
  /** Each value's description. */
  values: Readonly<Record<string, string>>;
}

export interface Enumeration<Value extends string> extends Type<Plain<Value>> {
  readonly values: readonly [Value, ...Value[]];
}

/** A word as kernels and GraphQL spell it: `veryExperienced` is VERY_EXPERIENCED, and `cone60` is CONE_60. */
export function constantName(word: string): string {
  return word.replace(/([a-z])([A-Z\d])/g, "$1_$2").toUpperCase();
}

/** The number of a word in one of a kernel's enums. */
export function numberIn(members: object | undefined, word: string): number {
  const number = (members as Record<string, number | undefined> | undefined)?.[constantName(word)];
  if (number === undefined) throw new RangeError(`The kernel exports no enum that has ${constantName(word)}`);
  return number;
}

type WithKernel = { kernel: Record<string, Record<number, string | undefined> | undefined> };

/** `kernelEnum` is the enum that the kernel exports for it. A member that is not among `values` reads as null. */
export function enumeration<const Value extends string>(
  name: string,
  description: string,
  values: Readonly<Record<Value, string>>,
  kernelEnum?: string,
): Enumeration<Value> {
  const words = Object.keys(values) as [Value, ...Value[]];
  const byName = new Map<string | undefined, Value>(words.map((word) => [constantName(word), word]));
  const spec: EnumSpec = {
    kind: "enum",
    name,
    description,
    values,
    none: NONE,
    check: () => z.enum(words),
    read: (raw: number, { kernel }: WithKernel) =>
      kernelEnum ? (byName.get(kernel[kernelEnum]?.[raw]) ?? null) : raw,
    write: (word: Value, { kernel }: WithKernel) => (kernelEnum ? numberIn(kernel[kernelEnum], word) : word),
  };
  return Object.assign(typeOf<Plain<Value>>(spec), { values: words });
}
