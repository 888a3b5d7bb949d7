import * as z from "zod";
import {
  boolean,
  type Checks,
  checksOf,
  type Field,
  type Fields,
  hidden,
  int,
  type Plain,
  type Type,
  type TypeSpec,
  typeOf,
} from "./fields.js";
import { type Given, type Mapping, type Reader, readerOf, writerOf } from "./mapping.js";
import { type Resolvers, type Resolving, resolvers } from "./resolvers.js";

export interface RecordSpec extends TypeSpec {
  kind: "record";
  description: string;
  fields: Fields;
  resolvers: Resolvers;
  /** Its GraphQL input type, for a record that is both sent and shown. */
  input?: { name: string; description: string };
  isOneOf?: true;
  read: Reader;
}

type Flat<Value> = { [Key in keyof Value]: Value[Key] } & {};
type Strict<F extends Fields> = z.ZodObject<Checks<F>, z.core.$strict>;
type ValueWith<F extends Fields, Tag = unknown> = Flat<
  Tag & (keyof F extends never ? unknown : z.output<Strict<F>>)
>;

export interface Shape<Value, Input = Value, F extends Fields = Fields>
  extends Type<z.ZodType<Value, Input>> {
  readonly spec: RecordSpec;
  /** The check of one that a user sends. */
  schema(): z.ZodType<Value, Input>;
  /** From the kernel's record. The fields in `given` are taken as they are. */
  read(raw: object, names: object, given?: Given<Value>): Value;
  /** As the kernel's record. */
  write<Raw>(value: Value, names: object): Raw;
  /** With more fields in GraphQL. */
  with(declare: (t: Resolving<Value>) => Resolvers): this;
  /** Names its GraphQL input type, for a record that is both sent and shown. */
  sentAs(name: string, description: string): this;
  /** For checks of one field against another. */
  checkedBy<Schema extends z.ZodType>(
    build: (fields: Checks<F>) => Schema,
  ): Shape<z.output<Schema>, z.input<Schema>, F>;
  /** For values that no kernel gives, and that have a wider type of their own. */
  backedBy<Wider extends Value>(): Shape<Wider>;
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

function shapeOf<Made>(spec: RecordSpec): Made {
  return Object.assign(typeOf(spec), {
    schema: spec.check,
    read: (raw: never, names: never, given?: never) => spec.read(raw, names, 0, given),
    write: (value: never, names: never) => spec.write(value, names, ""),
    with: (declare: (t: Resolving<never>) => Resolvers) =>
      shapeOf({ ...spec, resolvers: { ...spec.resolvers, ...resolvers(declare) } }),
    sentAs: (name: string, description: string) => shapeOf({ ...spec, input: { name, description } }),
    checkedBy: (build: (fields: object) => z.ZodType) =>
      shapeOf({ ...spec, check: once(() => build(checksOf(spec.fields))) }),
    backedBy: () => shapeOf(spec),
  }) as Made;
}

function specOf(
  name: string,
  description: string,
  fields: Fields,
  mapping: object = {},
  tag = {},
): RecordSpec {
  // Each part is built at its first use: the rulesets have hundreds of records, and a command needs few.
  const [reader, writer] = [
    once(() => readerOf(name, fields, tag, mapping)),
    once(() => writerOf(fields, mapping)),
  ];
  return {
    kind: "record",
    name,
    description,
    fields,
    resolvers: {},
    none: null,
    check: once(() => z.strictObject(checksOf(fields))),
    read: (raw, names, index, given) => reader()(raw, names, index, given),
    write: (value, names) => writer()(value, names),
  };
}

/** `name` and `description` are those of its GraphQL type. */
export function record<F extends Fields, Raw = never, Names = never>(
  name: string,
  description: string,
  fields: F,
  mapping?: Mapping<NoInfer<ValueWith<F>>, Raw, Names>,
): Shape<ValueWith<F>, z.input<Strict<F>>, F> {
  return shapeOf(specOf(name, description, fields, mapping));
}

type OneOf<Row> = { [Key in keyof Row]?: Row[Key] | undefined };

/** A record in which exactly one field is given. */
export function oneOf<F extends Fields, Raw = never, Names = never>(
  name: string,
  description: string,
  fields: F,
  mapping?: Mapping<NoInfer<OneOf<ValueWith<F>>>, Raw, Names>,
): Shape<OneOf<ValueWith<F>>, OneOf<z.input<Strict<F>>>> {
  const optional = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.optional()]));
  const spec = specOf(name, description, optional, mapping);
  const hasOne = (given: unknown): boolean =>
    Object.values(given as object).filter((value) => value !== undefined).length === 1;
  const check = once(() =>
    spec.check().refine(hasOne, `give exactly one of ${Object.keys(fields).join(", ")}`),
  );
  return shapeOf({ ...spec, isOneOf: true, check });
}

/** A view or an event: a record whose `type` is its name. An event's `dice` are shown if it has that field. */
export function tagged<const Name extends string, F extends Fields, Raw = never, Names = never>(
  name: Name,
  description: string,
  fields: F,
  mapping?: Mapping<NoInfer<ValueWith<F, { type: Name }>>, Raw, Names>,
): Shape<ValueWith<F, { type: Name }>> {
  return shapeOf(specOf(name, description, fields, mapping, { type: name }));
}

type Listed = { action: Field<Plain<number>>; fatal: Field<Plain<boolean>> };

/** A tagged record that also has `action` and `fatal`. Its `move` field is the typed move. */
export function legalMove<
  const Name extends string,
  F extends Fields & { move: Field },
  Raw = never,
  Names = never,
>(
  name: Name,
  description: string,
  fields: F,
  mapping?: Mapping<NoInfer<ValueWith<F & Listed, { type: Name }>>, Raw, Names>,
): Shape<ValueWith<F & Listed, { type: Name }>> {
  const listed = { action: hidden(int), fatal: hidden(boolean), ...fields };
  return shapeOf(specOf(name, description, listed, mapping, { type: name }));
}
