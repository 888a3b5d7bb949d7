import { type IntegerParameter, integer } from "../../../sdk/index.js";

export function ruling(
  rule: string,
  value: number,
  [min, max]: [number, number],
  unit: string,
  description: string,
): IntegerParameter {
  return integer({ rule, default: value, min, max, unit, description });
}
