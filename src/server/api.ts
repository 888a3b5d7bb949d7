import { GraphQLError, type GraphQLFormattedError, type GraphQLSchema, subscribe } from "graphql";
import { createYoga, type GraphQLParams, type Plugin, type YogaServerInstance } from "graphql-yoga";
import { loadedRulesets } from "../catalogue/registry.js";
import { buildSchema } from "../graphql/schema.js";
import { executeWorded, maskError, useErrorCodes, withOurCodes } from "./errors.js";
import { graphiql } from "./first-game.js";
import type { RequestContext } from "./gate.js";
import { KnownOperations, queryCache } from "./known-operations.js";
import type { Limits } from "./limits.js";
import { useLongJson } from "./long-json.js";
import { meterSchema } from "./meter.js";
import { Metrics } from "./metrics.js";
import type { Mount } from "./mount.js";
import type { Origins } from "./origins.js";
import { PersistedQueries } from "./persisted-queries.js";
import { pictureRoute } from "./pictures.js";
import { priceSchema } from "./prices.js";
import { proxyHeaders } from "./proxies.js";
import { useQueryLimits } from "./query-limits.js";
import { type Admitted, type Route, useRoutes } from "./routes.js";
import { Subscriptions } from "./subscriptions.js";
import { dropTypenames } from "./variables.js";

export interface Api {
  yoga: YogaServerInstance<Admitted, RequestContext>;
  subscriptions: Subscriptions;
  metrics: Metrics;
  known: KnownOperations;
  routes: readonly Route[];
  /** An HTTP request's parameters as they are to be run. Nothing has checked their types yet. */
  complete(parameters: GraphQLParams, caller: RequestContext): GraphQLParams;
  /** Counts errors and makes them fit to send, for answers that Yoga does not write. */
  formatErrors(errors: readonly GraphQLError[]): GraphQLFormattedError[];
}

/** A form can post across origins without asking first, but never as JSON. */
const jsonOnly: Plugin = {
  onRequestParse({ request }) {
    if (
      request.method !== "POST" ||
      /^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")
    )
      return;
    throw new GraphQLError("Send the request with Content-Type: application/json.", {
      extensions: { code: "BAD_INPUT", http: { status: 415 } },
    });
  },
};

/** Yoga's executor writes fields in the order that they finish, so an answer's bytes would depend on timing. */
const fieldsInOrder: Plugin = {
  onExecute({ executeFn, setExecuteFn }) {
    setExecuteFn(async (args) => {
      const result = await executeWorded(args);
      // With no data, nothing was run. Yoga's refusal of such a request carries its HTTP status.
      return result.data === undefined ? executeFn(args) : result;
    });
  },
  onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(subscribe),
};

/** The schema of the loaded rulesets, priced and metered. */
export function servedSchema(): GraphQLSchema {
  const schema = buildSchema(loadedRulesets());
  priceSchema(schema);
  meterSchema(schema);
  return schema;
}

export function createApi(
  schema: GraphQLSchema,
  mount: Mount,
  origins: Origins,
  limits: Limits,
  onError: (error: unknown) => void,
  downloads: Route,
): Api {
  const mask = (error: unknown): GraphQLError => maskError(error, onError);
  const subscriptions = new Subscriptions(limits, mask);
  const metrics = new Metrics(() => subscriptions.count);
  const known = new KnownOperations(schema, limits, metrics, mask);
  const metricsRoute: Route = {
    path: /^\/metrics$/,
    answer: async (_, __, context) => {
      context.keyAccount();
      return metrics.response();
    },
  };
  const routes = [pictureRoute, metricsRoute, downloads];
  const persisted = new PersistedQueries();
  const complete: Api["complete"] = (sent, caller) => {
    dropTypenames(sent?.variables, limits);
    return sent?.extensions?.persistedQuery == null
      ? sent
      : { ...sent, query: persisted.queryOf(sent, caller) };
  };
  const parameters: Plugin<object, Admitted> = {
    onParams: ({ params, setParams, context }) => setParams(complete(params, context.admitted)),
  };
  const yoga = createYoga<Admitted, RequestContext>({
    schema,
    graphqlEndpoint: `${mount.prefix}/graphql`,
    context: ({ admitted }) => admitted,
    plugins: [
      useRoutes(routes, mount, onError),
      jsonOnly,
      fieldsInOrder,
      proxyHeaders,
      parameters,
      useQueryLimits(limits),
      known.plugin,
      subscriptions.plugin,
      useErrorCodes(),
      metrics.plugin,
      useLongJson(limits),
    ],
    maskedErrors: { maskError: mask },
    cors: (request) => {
      const origin = request.headers.get("origin");
      // With "*" Yoga repeats the origin, and tells caches that the answer varies by it.
      return origin !== null && origins.allows(origin)
        ? { origin: "*", credentials: origins.sharesLogin(origin), maxAge: 600 }
        : false;
    },
    maxRequestBodySize: false,
    parserAndValidationCache: { documentCache: queryCache(), errorCache: queryCache() },
    multipart: false,
    landingPage: false,
    logging: false,
    ...graphiql,
  });
  const formatErrors: Api["formatErrors"] = (errors) =>
    withOurCodes(errors).map(({ message, nodes, path, extensions: { http: _, ...extensions } }) => {
      metrics.countError(extensions.code);
      return new GraphQLError(message, { nodes: nodes ?? null, path, extensions }).toJSON();
    });
  return { yoga, subscriptions, metrics, known, routes, complete, formatErrors };
}
