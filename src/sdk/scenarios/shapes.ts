// A scenario format as its published JSON Schema has it, which is all that reading loosely needs to know.
import * as z from "zod";

/** The part of JSON Schema that the formats use. */
export interface Shape {
  type?: string;
  enum?: unknown[];
  const?: unknown;
  /** Built-in names, where a scenario may also make up its own. */
  examples?: unknown[];
  /** Set for text that may have several lines. */
  contentMediaType?: string;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
  prefixItems?: Shape[];
  items?: Shape | boolean;
  anyOf?: Shape[];
  oneOf?: Shape[];
}

export type Path = readonly PropertyKey[];

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape =
    shapes.get(schema) ?? (z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as Shape);
  shapes.set(schema, shape);
  return shape;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The only values that it takes; null if they are not listed. */
export function choicesOf(shape: Shape): unknown[] | null {
  return shape.enum ?? ("const" in shape ? [shape.const] : null);
}

export function innerShape(shape: Shape, key: PropertyKey): Shape {
  const { properties = {}, prefixItems, items, additionalProperties } = shape;
  const inner =
    typeof key === "number"
      ? (prefixItems?.[key] ?? items)
      : Object.hasOwn(properties, key)
        ? properties[String(key)]
        : additionalProperties;
  return typeof inner === "object" ? inner : {};
}
