// The GraphQL inputs that follow from a model.
import type { InputFieldMap, InputType } from "@pothos/core";
import type { EnumSpec } from "../sdk/model/enums.js";
import type { Fields, TypeSpec } from "../sdk/model/fields.js";
import type { RecordSpec } from "../sdk/model/records.js";
import { type Builder, declared, describedEnum, type Types } from "./builder.js";

/** GraphQL lets a client send null for any field that it may leave out. */
export function withoutNulls(input: unknown): unknown {
  if (Array.isArray(input)) return input.map(withoutNulls);
  if (typeof input !== "object" || input === null) return input;
  return Object.fromEntries(
    Object.entries(input).flatMap(([key, value]) => (value == null ? [] : [[key, withoutNulls(value)]])),
  );
}

/** Gives a function that declares a type once for each builder. A type may have many specs, and they share `key`. */
export function declaredOnce(): <Ref>(builder: Builder, key: object, declare: () => Ref) => Ref {
  const refsOf = declared(() => new Map<object, unknown>());
  return <Ref>(builder: Builder, key: object, declare: () => Ref): Ref => {
    const refs = refsOf(builder);
    if (!refs.has(key)) refs.set(key, declare());
    return refs.get(key) as Ref;
  };
}

const once = declaredOnce();

/** A scalar or an enum, which is the same both ways. */
export function leafOf(builder: Builder, type: TypeSpec): "String" {
  if (type.kind === "scalar") return type.name as "String";
  const { name, description, values } = type as EnumSpec;
  return once(builder, values, () => describedEnum(name, description, values)(builder)) as never;
}

export function inputOf(builder: Builder, type: TypeSpec): InputType<Types> {
  if (type.kind !== "record") return leafOf(builder, type);
  const record = type as RecordSpec;
  const { name, description } = record.input ?? record;
  return once(builder, record.fields, () =>
    builder.inputType(name, {
      description,
      // One that is also shown comes back with nulls, which @oneOf would refuse. Its own check counts what is set.
      ...(record.isOneOf && !record.input && { isOneOf: true }),
      fields: (t) => eachInput(builder, record.fields, (options) => t.field(options)),
    }),
  );
}

export function argumentsOf(builder: Builder, args: Fields): InputFieldMap {
  return builder.args((t) => eachInput(builder, args, (options) => t.field(options)));
}

function eachInput(
  builder: Builder,
  fields: Fields,
  declare: (options: never) => InputFieldMap[string],
): InputFieldMap {
  const shown = Object.entries(fields).filter(([, { spec }]) => spec.description !== null);
  const inputs = shown.map(([key, { spec }]) => {
    const type = inputOf(builder, spec.type);
    const options = {
      type: spec.isList ? [type] : type,
      description: spec.description,
      required: !(spec.isOptional || spec.isNullable || spec.default?.isListed === false),
      ...(spec.default?.isListed && { defaultValue: spec.default.value }),
    };
    return [key, declare(options as never)];
  });
  return Object.fromEntries(inputs);
}
