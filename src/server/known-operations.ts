import {
  type DocumentNode,
  type ExecutionResult,
  type GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  OperationTypeNode,
} from "graphql";
import type { Plugin } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import { executeWorded } from "./errors.js";
import type { RequestContext } from "./gate.js";
import type { Limits } from "./limits.js";
import type { Metrics } from "./metrics.js";
import { hasTooManyValues, priceVaries, refusalOf } from "./query-limits.js";

/** Of query text, in each cache. A parsed query takes up to a hundred times its length. */
const CHARACTERS_KEPT = 500_000;
const LONGEST_KEPT = 50_000;

/** A cache by query text that long queries cannot swell. */
export function queryCache<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({
    max: 1000,
    maxSize: CHARACTERS_KEPT,
    maxEntrySize: LONGEST_KEPT,
    sizeCalculation: (_, query) => query.length + 1,
  });
}

export interface Parameters {
  query: string;
  operationName?: string | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
}

/** A query or a mutation that is valid, and within the limits. */
export interface KnownOperation {
  document: DocumentNode;
  type: OperationTypeNode;
  priceVaries: boolean;
}

/**
 * Clients send the same few operations again and again. Once one has been through Yoga's checks it is run
 * directly, since Yoga's pipeline costs several times what a move or a read does.
 */
export class KnownOperations {
  private readonly byQuery = queryCache<Map<string | null, KnownOperation>>();

  constructor(
    readonly schema: GraphQLSchema,
    private readonly limits: Limits,
    private readonly metrics: Metrics,
    private readonly mask: (error: unknown) => GraphQLError,
  ) {}

  /** It must follow useQueryLimits, which stops what is too costly before this hears of it. */
  get plugin(): Plugin {
    return {
      onExecute: ({ args: { document, operationName = null } }) => {
        const query = document.loc?.source.body;
        const type = getOperationAST(document, operationName)?.operation;
        if (query === undefined || type === undefined || type === OperationTypeNode.SUBSCRIPTION) return;
        const known = this.byQuery.get(query) ?? new Map();
        if (known.has(operationName)) return;
        known.set(operationName, { document, type, priceVaries: priceVaries(this.schema, document) });
        this.byQuery.set(query, known);
      },
    };
  }

  /** Undefined for whatever Yoga must judge. */
  find({ query, operationName = null, variables }: Parameters): KnownOperation | undefined {
    const known = this.byQuery.get(query)?.get(operationName);
    if (hasTooManyValues(variables, this.limits)) return undefined;
    if (!known?.priceVaries) return known;
    const args = { schema: this.schema, document: known.document, operationName, variableValues: variables };
    return refusalOf(args, this.limits) ? undefined : known;
  }

  /** A result without `data` means that the variables did not fit, and nothing was run. */
  async run(
    { document, type }: KnownOperation,
    { operationName, variables: variableValues }: Parameters,
    contextValue: RequestContext,
  ): Promise<ExecutionResult> {
    const started = performance.now();
    const result = await executeWorded({
      schema: this.schema,
      document,
      operationName,
      variableValues,
      contextValue,
    });
    if (result.data !== undefined) this.metrics.countOperation(type, started);
    return result.errors ? { ...result, errors: result.errors.map(this.mask) } : result;
  }
}
