import { type ExecutionArgs, type ExecutionResult, execute, GraphQLError, locatedError } from "graphql";
import type { Plugin } from "graphql-yoga";
import { type ErrorCode, SandtableError } from "../errors.js";
import type { Context } from "../graphql/builder.js";
import { StoreUnavailable } from "../store/unavailable.js";

/** For answers that are not GraphQL, and for requests refused before any operation runs. */
const STATUSES: Partial<Record<ErrorCode, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** Passes refusals on with their code. Anything else is reported, and its cause stays here. */
export function maskError(error: unknown, onError: (error: unknown) => void): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located ? located.originalError : error;
  if (located && (!cause || cause instanceof GraphQLError)) return located;
  const place = { nodes: located?.nodes ?? null, path: located?.path };
  if (cause instanceof SandtableError) {
    return new GraphQLError(cause.message, { ...place, extensions: { ...cause.details, code: cause.code } });
  }
  onError(cause);
  if (cause instanceof StoreUnavailable)
    return new GraphQLError(cause.message, { ...place, extensions: { code: "UNAVAILABLE", retryAfter: 1 } });
  return new GraphQLError("Internal error: the server's log has its cause.", {
    ...place,
    extensions: { code: "INTERNAL_SERVER_ERROR" },
  });
}

export interface HttpRefusal {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** A whole answer, in the shape of a GraphQL error. */
export function httpRefusal(error: unknown, onError: (error: unknown) => void): HttpRefusal {
  const masked = maskError(error, onError);
  const { code, retryAfter } = masked.extensions;
  return {
    status: STATUSES[code as ErrorCode] ?? (error instanceof SandtableError ? 400 : 500),
    headers: {
      "content-type": "application/json; charset=utf-8",
      ...(retryAfter ? { "retry-after": String(retryAfter) } : {}),
    },
    body: JSON.stringify({ errors: [masked] }),
  };
}

const LIBRARY_CODES: Readonly<Record<string, ErrorCode>> = {
  GRAPHQL_PARSE_FAILED: "BAD_INPUT",
  GRAPHQL_VALIDATION_FAILED: "BAD_INPUT",
  OPERATION_RESOLUTION_FAILURE: "BAD_INPUT",
  BAD_REQUEST: "BAD_INPUT",
};

/** Gives the errors of parsing, validation and coercion one of our codes too, so clients need only one list. */
export function withOurCodes(errors: readonly GraphQLError[]): readonly GraphQLError[] {
  for (const { extensions } of errors) {
    const { code } = extensions;
    extensions.code = typeof code === "string" ? (LIBRARY_CODES[code] ?? code) : "BAD_INPUT";
  }
  return errors;
}

export function useErrorCodes(): Plugin {
  return {
    onResultProcess({ result }) {
      if ("errors" in result && result.errors) withOurCodes(result.errors);
    },
  };
}

/** Runs an operation, and gives its refusals in the caller's language where they have words in it. */
export async function executeWorded(args: ExecutionArgs): Promise<ExecutionResult> {
  const result = await execute(args);
  if (!result.errors || (args.contextValue as Context).language !== "fr") return result;
  const errors = result.errors.map((error) => {
    const { originalError: cause, nodes, path } = error;
    if (!(cause instanceof SandtableError && cause.french)) return error;
    return locatedError(new SandtableError(cause.code, cause.french, cause.details), nodes, path);
  });
  return { ...result, errors };
}
