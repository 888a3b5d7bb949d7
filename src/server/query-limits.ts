import { complexityFromQuery } from "@pothos/plugin-complexity";
import {
  type DocumentNode,
  type ExecutionArgs,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  Kind,
  parse,
  type Source,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";
import type { Plugin } from "graphql-yoga";
import type { Limits } from "./limits.js";

function pastLimit(limit: keyof Limits, limits: Limits, what: string): GraphQLError {
  const message = `The query ${what}, and the limit (${limit}) is ${limits[limit]}.`;
  return new GraphQLError(message, {
    extensions: { code: "LIMIT_EXCEEDED", limit, http: { spec: true, status: 400 } },
  });
}

/** The meter does not see __typename or introspection, so a long alias there could make an answer of any size. */
const LONGEST_UNMETERED_ALIAS = 100;

function aliasTooLong(): GraphQLError {
  return new GraphQLError(
    `An alias of __typename, or in introspection, is at most ${LONGEST_UNMETERED_ALIAS} characters.`,
    {
      extensions: { code: "LIMIT_EXCEEDED", limit: "aliasLength", http: { spec: true, status: 400 } },
    },
  );
}

/** These are checked before validation, whose own time they bound. */
function checkShape(document: DocumentNode, limits: Limits): void {
  const uses = new Map<string, number>();
  let aliases = 0;
  let introspections = 0;
  let longestAlias = 0;
  visit(document, {
    Field({ name, alias }) {
      const key = (alias ?? name).value;
      uses.set(key, (uses.get(key) ?? 0) + 1);
      if (alias) aliases++;
      longestAlias = Math.max(longestAlias, alias?.value.length ?? 0);
      if (name.value === "__typename" && key.length > LONGEST_UNMETERED_ALIAS) throw aliasTooLong();
      if (name.value === "__schema" || name.value === "__type") introspections++;
    },
  });
  const repeats = Math.max(0, ...uses.values());
  if (aliases > limits.aliases) throw pastLimit("aliases", limits, `has ${aliases} aliases`);
  if (introspections > 0 && aliases > limits.introspectionAliases) {
    throw pastLimit("introspectionAliases", limits, `introspects and has ${aliases} aliases`);
  }
  if (introspections > 0 && longestAlias > LONGEST_UNMETERED_ALIAS) throw aliasTooLong();
  if (repeats > limits.repeatedFields)
    throw pastLimit("repeatedFields", limits, `names one field ${repeats} times`);
}

function parseWithin(source: string | Source, limits: Limits): DocumentNode {
  let document: DocumentNode;
  try {
    document = parse(source, { maxTokens: limits.queryTokens });
  } catch (error) {
    if (error instanceof RangeError) throw pastLimit("queryDepth", limits, "is nested too deeply to read");
    if (error instanceof GraphQLError && error.message.includes("Parsing aborted"))
      throw pastLimit("queryTokens", limits, "has too many tokens");
    throw error;
  }
  checkShape(document, limits);
  return document;
}

/** Stops counting at the limit. */
export function hasTooManyValues(variables: unknown, limits: Limits): boolean {
  const found = [variables];
  for (const value of found) {
    if (typeof value !== "object" || value === null) continue;
    const parts = Array.isArray(value) ? value : Object.values(value);
    if (found.length + parts.length > limits.variableValues) return true;
    for (const part of parts) found.push(part);
  }
  return false;
}

/** The refusal of an operation that is too deep or too costly with these variables, if it is. */
export function refusalOf(
  { schema, document, operationName, variableValues }: ExecutionArgs,
  limits: Limits,
): GraphQLError | null {
  const operation = getOperationAST(document, operationName);
  if (!operation) return null;
  if (hasTooManyValues(variableValues, limits))
    return pastLimit("variableValues", limits, "has too many values in its variables");
  const definitions = [
    operation,
    ...document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION),
  ];
  try {
    const { complexity, depth } = complexityFromQuery(
      { ...document, definitions },
      { schema, variables: variableValues ?? {} },
    );
    if (depth > limits.queryDepth) return pastLimit("queryDepth", limits, `is ${depth} levels deep`);
    return complexity > limits.queryCost ? pastLimit("queryCost", limits, `costs ${complexity}`) : null;
  } catch (error) {
    // Variables that do not fit cannot be priced, and so are refused here.
    if (!(error instanceof GraphQLError)) throw error;
    return new GraphQLError(error.message, {
      nodes: error.nodes ?? null,
      extensions: { code: "BAD_INPUT", http: { spec: true, status: 400 } },
    });
  }
}

/** Whether a variable reaches the arguments of a field whose price depends on them. */
export function priceVaries(schema: GraphQLSchema, document: DocumentNode): boolean {
  const types = new TypeInfo(schema);
  let varies = false;
  const visitor = {
    Variable(): void {
      varies ||= typeof types.getFieldDef()?.extensions.complexity === "function";
    },
  };
  visit(document, visitWithTypeInfo(types, visitor));
  return varies;
}

/** Prices every operation before it runs. */
export function useQueryLimits(limits: Limits): Plugin {
  const check = ({
    args,
    setResultAndStopExecution,
  }: {
    args: ExecutionArgs;
    setResultAndStopExecution(result: { errors: GraphQLError[] }): void;
  }): void => {
    const refusal = refusalOf(args, limits);
    if (refusal) setResultAndStopExecution({ errors: [refusal] });
  };
  return {
    onParse: ({ setParseFn }) => setParseFn((source) => parseWithin(source, limits)),
    onExecute: check,
    onSubscribe: check,
  };
}
