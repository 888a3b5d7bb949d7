// A field is declared once. Its TypeScript type, its check, its GraphQL form and its kernel's number all follow from that.
import * as z from "zod";

/** The kernel's number for nothing. Any negative number reads as null, in a field declared `orNull`. */
export const NONE = -1;

/** A field's own cost in plain fields, and how many times its selection is counted. A list's counts 10 by default. */
export type Price = { field: number; multiplier?: number };

export interface TypeSpec {
  kind: "scalar" | "enum" | "record";
  /** In GraphQL. */
  name: string;
  check(): z.ZodType;
  /** From the kernel's form, and to it. `names` is the ruleset's own object, and `index` a place in a list. */
  read(raw: never, names: never, index: number): unknown;
  write(value: never, names: never, field: string): unknown;
  /** What the kernel is given for a field that is left out. */
  none: unknown;
}

export interface FieldSpec {
  type: TypeSpec;
  /** Null for a field that GraphQL does not show. */
  description: string | null;
  check(): z.ZodType;
  isList?: true;
  isNullable?: true;
  isOptional?: true;
  default?: { value: unknown; isListed: boolean };
  kernelName?: string;
  apiName?: string;
  price?: Price | ((args: never) => Price);
}

/** `Schema` carries its types. The schema itself is built only for a field that users send. */
export class Field<Schema extends z.ZodType = z.ZodType> {
  declare readonly schema?: Schema;

  constructor(readonly spec: FieldSpec) {}

  list(length: { min?: number; max?: number } = {}): Field<z.ZodArray<Schema>> {
    return this.wrapped({ isList: true }, (item) => {
      const list = length.min === undefined ? z.array(item) : z.array(item).min(length.min);
      return length.max === undefined ? list : list.max(length.max);
    });
  }

  orNull(): Field<z.ZodNullable<Schema>> {
    return this.wrapped({ isNullable: true }, (schema) => schema.nullable());
  }

  /** The library leaves it out where GraphQL has null. */
  optional(): Field<z.ZodOptional<Schema>> {
    return this.wrapped({ isOptional: true }, (schema) => schema.optional());
  }

  /** With `isListed`, the GraphQL schema states it too, and refuses null unless the field is optional. */
  default(
    value: z.core.util.NoUndefined<z.output<Schema>>,
    { isListed = false } = {},
  ): Field<z.ZodDefault<Schema>> {
    return this.wrapped({ default: { value, isListed } }, (schema) => schema.default(value));
  }

  /** What users may send. Give every number its range, since a kernel's bindings coerce silently. */
  check<Checked extends z.ZodType>(schema: Checked): Field<Checked> {
    return new Field({ ...this.spec, check: () => schema });
  }

  /** Its name in the kernel's record, where that differs. */
  from(kernelName: string): Field<Schema> {
    return new Field({ ...this.spec, kernelName });
  }

  /** Its name in GraphQL, where that differs. */
  as(apiName: string): Field<Schema> {
    return new Field({ ...this.spec, apiName });
  }

  /** For a slow field, or a list that is not of about ten. A question's price may depend on its arguments. */
  price(price: NonNullable<FieldSpec["price"]>): Field<Schema> {
    return new Field({ ...this.spec, price });
  }

  private wrapped<Wrapped extends z.ZodType>(
    changes: Partial<FieldSpec>,
    wrap: (schema: z.ZodType) => z.ZodType,
  ): Field<Wrapped> {
    const { spec } = this;
    return new Field({ ...spec, ...changes, check: () => wrap(spec.check()) });
  }
}

export type Fields = Readonly<Record<string, Field>>;
export type Checks<F extends Fields> = { -readonly [Key in keyof F]: NonNullable<F[Key]["schema"]> };

export function checksOf<F extends Fields>(fields: F): Checks<F> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, { spec }]) => [key, spec.check()]),
  ) as Checks<F>;
}

/** The check of an object that has these fields and no other. */
export function schemaOf<F extends Fields>(fields: F): z.ZodObject<Checks<F>, z.core.$strict> {
  return z.strictObject(checksOf(fields)) as z.ZodObject<Checks<F>, z.core.$strict>;
}

/** Called with a description, a type gives a field. */
export interface Type<Schema extends z.ZodType = z.ZodType> {
  (description: string): Field<Schema>;
  readonly spec: TypeSpec;
}

/** What the library gives, and what it takes. */
export type ValueOf<T> = T extends Type<infer Schema> ? z.output<Schema> : never;
export type InputOf<T> = T extends Type<infer Schema> ? z.input<Schema> : never;

export type Plain<Value> = z.ZodType<Value, Value>;

export function typeOf<Schema extends z.ZodType>(spec: TypeSpec): Type<Schema> {
  const field = (description: string): Field<Schema> =>
    new Field({ type: spec, description, check: spec.check });
  return Object.assign(field, { spec });
}

/** A field that only the library shows. */
export function hidden<Schema extends z.ZodType>(type: Type<Schema>): Field<Schema> {
  return new Field({ ...type("").spec, description: null });
}

const same = (value: unknown): unknown => value;

function scalar<Value>(name: string, none: unknown, check: () => z.ZodType): Type<Plain<Value>> {
  return typeOf({ kind: "scalar", name, none, check, read: same, write: same });
}

export const int = scalar<number>("Int", 0, z.int32);
export const float = scalar<number>("Float", 0, z.number);
export const boolean = scalar<boolean>("Boolean", false, z.boolean);
export const text = scalar<string>("String", NONE, z.string);
export const id = scalar<string>("ID", NONE, () => z.string().max(200));

/** Any value, for a hidden field. */
export function data<Value>(): Field<Plain<Value>> {
  return hidden(scalar<Value>("", null, z.unknown));
}

/** A type that the kernel holds in another form, such as an id as a number. `field` is for a refusal to name. */
export function mapped<Schema extends z.ZodType, Raw, Names>(
  type: Type<Schema>,
  read: (raw: Raw, names: Names) => z.output<Schema> | null,
  write?: (value: z.output<Schema>, names: Names, field: string) => Raw,
): Type<Schema> {
  return typeOf({ ...type.spec, read, write: write ?? same });
}
