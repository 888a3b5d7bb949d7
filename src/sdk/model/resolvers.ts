// Fields that only GraphQL has, and that are worked out when they are asked for.
import type * as z from "zod";
import type { Budget } from "../odds/budget.js";
import type { Language } from "../wording.js";
import type { Checks, Field, FieldSpec, Fields } from "./fields.js";

/** What one request to a server may use. */
export interface Request {
  /** By its Accept-Language header. */
  language: Language;
  /** All its odds are paid for from this. */
  budget: Budget;
  /** Runs one of a ruleset's `tasks` on another thread. `work` is its price. */
  onThread<Result>(ruleset: string, task: string, input: unknown, work: number): Promise<Result>;
}

export interface Resolver {
  field: FieldSpec;
  args: Fields;
  resolve(parent: never, args: never, request: Request): unknown;
}

export type Resolvers = Readonly<Record<string, Resolver>>;

type Answer<Schema extends z.ZodType> = z.output<Schema> | Promise<z.output<Schema>>;

/** An argument that is sent as null is left out. Its range is for the resolver to check. */
export interface Resolving<Parent> {
  <Schema extends z.ZodType>(field: Field<Schema>, resolve: (parent: Parent) => Answer<Schema>): Resolver;
  <Schema extends z.ZodType, Args extends Fields>(
    field: Field<Schema>,
    args: Args,
    resolve: (
      parent: Parent,
      args: z.input<z.ZodObject<Checks<Args>, z.core.$strict>>,
      request: Request,
    ) => Answer<Schema>,
  ): Resolver;
}

function resolver(
  { spec }: Field,
  args: Fields | Resolver["resolve"],
  resolve?: Resolver["resolve"],
): Resolver {
  return typeof args === "function"
    ? { field: spec, args: {}, resolve: args }
    : { field: spec, args, resolve: resolve as Resolver["resolve"] };
}

export function resolvers<Parent>(declare: (t: Resolving<Parent>) => Resolvers): Resolvers {
  return declare(resolver);
}
