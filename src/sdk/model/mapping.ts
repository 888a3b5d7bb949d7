// A record from its kernel's form, and to it. Each field goes by its name, unless the record says otherwise.
import type { FieldSpec, Fields } from "./fields.js";

type Row = Record<string, unknown>;

/** Some of a record's fields. Null leaves an optional one out. */
export type Given<Value> = {
  [Key in keyof Value]?: Value[Key] | (undefined extends Value[Key] ? null : never);
};

export interface Mapping<Value = Row, Raw = never, Names = never> {
  /** The fields that do not follow by name. `index` is the record's place in its list. */
  fromKernel?: (raw: Raw, names: Names, index: number) => Given<Value>;
  /** The same for the kernel's record. */
  toKernel?: (value: Value, names: Names) => object;
  /** For a record of several kinds: the fields that this one has. */
  only?: (raw: Raw, names: Names) => readonly string[];
  /** The kernel's record with nothing given. An optional field that equals it is left out. */
  blank?: (names: Names) => object;
}

export type Reader = (raw: Row, names: never, index: number, given?: Row) => Row;

function readField({ type, isList, isNullable, isOptional }: FieldSpec, raw: unknown, names: never): unknown {
  if (isOptional && raw == null) return null;
  if (isNullable && (raw == null || (typeof raw === "number" && raw < 0))) return null;
  if (raw === undefined) return undefined;
  if (isList) return (raw as never[]).map((item, index) => type.read(item, names, index));
  return type.read(raw as never, names, 0) ?? (isNullable || isOptional ? null : undefined);
}

/** `tag` is what every value starts with. */
export function readerOf(
  name: string,
  fields: Fields,
  tag: Row,
  { fromKernel, only, blank }: Mapping,
): Reader {
  const all = Object.entries(fields).map(([key, { spec }]) => ({ key, from: spec.kernelName ?? key, spec }));
  // Copying an object that has its keys is faster than adding them, and keeps a long record out of V8's slow mode.
  const kept = all.filter(({ spec }) => !only && !spec.isOptional).map(({ key }) => [key, null]);
  const template: Row = JSON.parse(JSON.stringify({ ...tag, ...Object.fromEntries(kept) }));
  return (raw, names, index, given) => {
    const value = { ...template };
    const derived = fromKernel?.(raw as never, names, index);
    const keys = only?.(raw as never, names);
    const usual = blank?.(names) as Row | undefined;
    for (const { key, from, spec } of all) {
      if (keys && !keys.includes(key)) continue;
      let field = given?.[key];
      if (field === undefined) field = derived?.[key];
      if (field === undefined && spec.isOptional && usual && raw[from] === usual[from]) continue;
      if (field === undefined) field = readField(spec, raw[from], names);
      if (field === undefined)
        throw new RangeError(`The kernel gave no ${from} that ${name}.${key} can hold`);
      if (field !== null || !spec.isOptional) value[key] = field;
    }
    return value;
  };
}

export function writerOf(fields: Fields, { toKernel, blank }: Mapping): (value: Row, names: never) => Row {
  const all = Object.entries(fields).map(([key, { spec }]) => ({ key, to: spec.kernelName ?? key, spec }));
  return (value, names) => {
    const derived = toKernel?.(value, names);
    const raw: Row = { ...blank?.(names) };
    for (const { key, to, spec } of all) {
      if (derived && to in derived) continue;
      const field = value[key] as never;
      if (field == null) raw[to] ??= spec.isList ? [] : spec.type.none;
      else if (spec.isList) raw[to] = (field as never[]).map((item) => spec.type.write(item, names, key));
      else raw[to] = spec.type.write(field, names, key);
    }
    return Object.assign(raw, derived);
  };
}
