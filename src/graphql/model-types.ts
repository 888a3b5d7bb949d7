// The GraphQL object types that follow from a model. The model has checked their values' types, so Pothos does not.
import type { FieldMap, FieldRef } from "@pothos/core";
import type { GraphQLResolveInfo } from "graphql";
import type { FieldSpec, TypeSpec } from "../sdk/model/fields.js";
import type { RecordSpec } from "../sdk/model/records.js";
import type { Resolvers } from "../sdk/model/resolvers.js";
import type { Builder, Context, Types } from "./builder.js";
import { argumentsOf, declaredOnce, leafOf, withoutNulls } from "./model-inputs.js";
import { requestOf } from "./requests.js";

type Resolve = (parent: never, args: object, context: Context, info: GraphQLResolveInfo) => unknown;
type FieldBuilder = { field(options: never): FieldRef<Types, unknown, never> };

const once = declaredOnce();

function optionsOf(builder: Builder, spec: FieldSpec, resolve: Resolve): object {
  const { type, price } = spec;
  const ref = type.kind === "record" ? objectOf(builder, type) : leafOf(builder, type);
  const complexity =
    typeof price === "function" ? (args: object) => price(withoutNulls(args) as never) : price;
  return {
    type: spec.isList ? [ref] : ref,
    nullable: Boolean(spec.isNullable || (spec.isOptional && !spec.default)),
    description: spec.description,
    resolve,
    ...(complexity && { extensions: { complexity } }),
  };
}

/** `around` lets the host stand between its own parent and a resolver. */
export function resolvedFields(
  builder: Builder,
  t: FieldBuilder,
  resolvers: Resolvers,
  around: (resolve: Resolve) => Resolve = (resolve) => resolve,
): FieldMap {
  const fields = Object.entries(resolvers).map(([name, { field, args, resolve }]) => {
    const asked: Resolve = (parent, given, context, info) =>
      resolve(parent, withoutNulls(given) as never, requestOf(context, info));
    const options = { ...optionsOf(builder, field, around(asked)), args: argumentsOf(builder, args) };
    return [name, t.field(options as never)];
  });
  return Object.fromEntries(fields);
}

export function objectOf<Value>(
  builder: Builder,
  type: TypeSpec,
  interfaces: readonly object[] = [],
): PothosSchemaTypes.ObjectRef<Types, Value> {
  const { name, description, fields, resolvers } = type as RecordSpec;
  const fieldsOf = (t: FieldBuilder): FieldMap => {
    const shown = Object.entries(fields).filter(([, { spec }]) => spec.description !== null);
    const stored = shown.map(([key, { spec }]) => [
      // Clients' caches merge all objects that share an `id`, and a model's is unique only within its game.
      spec.apiName ?? (key === "id" ? "key" : key),
      t.field(optionsOf(builder, spec, (parent) => parent[key]) as never),
    ]);
    return { ...Object.fromEntries(stored), ...resolvedFields(builder, t, resolvers) };
  };
  return once(builder, fields, () =>
    builder.objectRef<Value>(name).implement({ description, interfaces, fields: fieldsOf } as never),
  );
}
