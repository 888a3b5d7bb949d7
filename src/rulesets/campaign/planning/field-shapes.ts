// What each field of a move holds before any rule is applied, read from the field's own declaration.
import * as z from "zod";
import { boolean, id, type Type } from "../../../sdk/index.js";
import type { OrderField } from "../model/limits.js";
import { FIELDS, type MoveField } from "../model/moves.js";
import { formationId, letterText, Point, seatId, time, townId } from "../model/names.js";

interface FieldShape {
  type: OrderField["type"];
  /** The bounds of a number, or of a text's length. */
  min: number;
  max: number;
  step: number;
  maxItems: number | null;
  /** An enum's. */
  values: number;
}

const TYPES: [Type, OrderField["type"]][] = [
  [formationId, "FORMATION"],
  [seatId, "COMMANDER"],
  [townId, "TOWN"],
  [id, "BRIDGE"],
  [Point, "POINT"],
  [time, "TIME"],
  [boolean, "BOOLEAN"],
  [letterText, "TEXT"],
];

const shapes = new Map<MoveField, FieldShape>();

function readShape(field: MoveField): FieldShape {
  const { spec } = FIELDS[field];
  const json = z.toJSONSchema(spec.check());
  const type = TYPES.find(([known]) => known.spec === spec.type)?.[1] ?? (json.enum ? "ENUM" : "INT");
  return {
    type,
    min: json.minimum ?? json.minLength ?? 0,
    max: json.maximum ?? json.maxLength ?? 0,
    step: json.multipleOf ?? 1,
    maxItems: type === "BRIDGE" ? null : (json.maxItems ?? null),
    values: json.enum?.length ?? 0,
  };
}

export function shapeOf(field: MoveField): FieldShape {
  const shape = shapes.get(field) ?? readShape(field);
  shapes.set(field, shape);
  return shape;
}
