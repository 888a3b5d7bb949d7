import * as z from "zod";
import { numberIn } from "./model/enums.js";
import { boolean, type Fields, int, text } from "./model/fields.js";

/** A number or reading that a rulebook leaves open. Every default is our ruling, not the authors'. */
interface Ruling {
  /** The ID of the rule that leaves it open. */
  rule: string;
  description: string;
}

export interface IntegerParameter extends Ruling {
  kind: "integer";
  default: number;
  min: number;
  max: number;
  unit: string;
}

export interface FlagParameter extends Ruling {
  kind: "flag";
  default: boolean;
}

export interface ChoiceParameter<Choice extends string = string> extends Ruling {
  kind: "choice";
  default: Choice;
  choices: readonly Choice[];
  /** The enum that the kernel exports for it: by default its name, with a capital. */
  kernelEnum?: string;
}

export type Parameter = IntegerParameter | FlagParameter | ChoiceParameter;
type Parameters = Readonly<Record<string, Parameter>>;

export type ParameterValues<P extends Parameters> = { -readonly [Name in keyof P]: P[Name]["default"] };
type KernelValues<P extends Parameters> = {
  [Name in keyof P]: P[Name] extends FlagParameter ? boolean : number;
};

export function integer(parameter: Omit<IntegerParameter, "kind">): IntegerParameter {
  return { kind: "integer", ...parameter };
}

export function flag(parameter: Omit<FlagParameter, "kind">): FlagParameter {
  return { kind: "flag", ...parameter };
}

export function choice<const Choice extends string>(
  parameter: Ruling & { choices: readonly Choice[]; default: NoInfer<Choice>; kernelEnum?: string },
): ChoiceParameter<Choice> {
  return { kind: "choice", ...parameter };
}

/** The values that a parameter accepts, with no default. */
export function valueSchema<P extends Parameter>(parameter: P): z.ZodType<P["default"]> {
  if (parameter.kind === "integer") return z.int().min(parameter.min).max(parameter.max);
  return parameter.kind === "flag" ? z.boolean() : z.enum(parameter.choices);
}

/** The `rules` key of a scenario: any of the parameters, the rest taking their defaults. */
export function parametersSchema<P extends Parameters>(parameters: P): z.ZodType<ParameterValues<P>> {
  const fieldOf = ([name, parameter]: [string, Parameter]): [string, z.ZodType] => [
    name,
    valueSchema(parameter)
      .default(parameter.default)
      .describe(`${parameter.description} (${parameter.rule})`),
  ];
  // Built at first use: all the rulesets have hundreds between them, and a command needs one ruleset's.
  const schema = z.lazy(() => z.strictObject(Object.fromEntries(Object.entries(parameters).map(fieldOf))));
  return schema.prefault({}) as z.ZodType as z.ZodType<ParameterValues<P>>;
}

/** The values with each choice replaced by its number in the kernel's enum. */
export function kernelValues<P extends Parameters>(
  kernel: object,
  parameters: P,
  values: ParameterValues<P>,
): KernelValues<P> {
  const entries = Object.entries(parameters).map(([name, parameter]) => {
    if (parameter.kind !== "choice") return [name, values[name]];
    const members = parameter.kernelEnum ?? name.replace(/^./, (first) => first.toUpperCase());
    return [name, numberIn(Reflect.get(kernel, members), String(values[name]))];
  });
  return Object.fromEntries(entries);
}

/** Parameters as the fields of a question. Each may be left out. */
export function parameterFields(parameters: Parameters, describe: (parameter: Parameter) => string): Fields {
  const types = { integer: int, flag: boolean, choice: text };
  return Object.fromEntries(
    Object.entries(parameters).map(([name, one]) => [name, types[one.kind](describe(one)).optional()]),
  );
}

export function describeRange(parameter: Parameter): string {
  if (parameter.kind === "integer") return `${parameter.min} to ${parameter.max} ${parameter.unit}`;
  return parameter.kind === "flag" ? "true, false" : parameter.choices.join(", ");
}
