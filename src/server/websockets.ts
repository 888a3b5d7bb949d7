import type { ExecutionArgs, ExecutionResult, GraphQLError } from "graphql";
import type { SubscribePayload } from "graphql-ws";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { limitExceeded } from "../errors.js";
import type { Api } from "./api.js";
import { withdrawalOn } from "./departures.js";
import { httpRefusal, maskError } from "./errors.js";
import { type Credentials, credentialsOf, type Gate, type RequestContext } from "./gate.js";
import type { Limits } from "./limits.js";
import type { Origins } from "./origins.js";
import { refuseUpgrade, type UpgradeListener } from "./upgrades.js";
import { dropTypenames } from "./variables.js";

/** Answers that a client has not read may take this much before it is disconnected. */
const MAX_UNSENT_BYTES = 8_000_000;

type Results = ExecutionResult | AsyncIterable<ExecutionResult>;

/** Yoga's own functions for one operation, which run its plugins. They travel as the root value. */
interface Enveloped {
  execute(args: ExecutionArgs): Promise<Results>;
  subscribe(args: ExecutionArgs): Promise<Results>;
}

/** The headers Authorization and X-Api-Key, under those names in any case. */
function credentialsIn(parameters: Readonly<Record<string, unknown>> | null | undefined): Credentials {
  const found: Credentials = {};
  for (const [name, value] of Object.entries(parameters ?? {})) {
    if (typeof value !== "string") continue;
    if (name.toLowerCase() === "authorization") found.authorization = value;
    if (name.toLowerCase() === "x-api-key") found.apiKey = value;
  }
  return found;
}

export interface WebSocketOptions {
  api: Api;
  gate: Gate;
  origins: Origins;
  limits: Limits;
  onError(error: unknown): void;
}

export interface WebSockets {
  accept: UpgradeListener;
  close(): Promise<void>;
}

/** Serves graphql-ws, through the same gate and plugins as HTTP. */
export function serveWebSockets({ api, gate, origins, limits, onError }: WebSocketOptions): WebSockets {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.bodyBytes });

  // Whatever is answered, a ping too, waits in memory for a client that does not read.
  sockets.on("connection", (client) => {
    const dropIfBehind = (): void => {
      if (client.bufferedAmount > MAX_UNSENT_BYTES) client.terminate();
    };
    client.on("message", dropIfBehind).on("ping", dropIfBehind);
  });

  const accept: UpgradeListener = (request, socket, head) => {
    try {
      origins.checkWebSocket(request);
      gate.check(request);
      if (sockets.clients.size >= limits.webSockets)
        throw limitExceeded("webSockets", `At most ${limits.webSockets} WebSockets may be open.`);
      sockets.handleUpgrade(request, socket, head, (client) => sockets.emit("connection", client, request));
    } catch (error) {
      refuseUpgrade(socket, httpRefusal(error, onError));
    }
  };

  async function prepare(
    admitted: RequestContext,
    payload: SubscribePayload,
    withdrawal: () => AbortSignal,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const { asker } = admitted;
    let signal: AbortSignal | undefined;
    admitted.asker = () => {
      signal ??= withdrawal();
      return { ...asker(), signal };
    };
    const { operationName, variables: variableValues } = payload;
    dropTypenames(variableValues, limits);
    const known = api.known.find(payload);
    if (known) {
      const rootValue = { execute: () => api.known.run(known, payload, admitted) };
      return { schema: api.known.schema, document: known.document, operationName, rootValue };
    }
    const { schema, parse, validate, contextFactory, execute, subscribe } = api.yoga.getEnveloped({
      admitted,
      params: payload,
    });
    const document = parse(payload.query);
    const errors: GraphQLError[] = validate(schema, document);
    if (errors.length > 0) return errors;
    return {
      schema,
      document,
      operationName,
      variableValues,
      contextValue: await contextFactory(),
      rootValue: { execute, subscribe },
    };
  }

  const server = useServer(
    {
      execute: (args) => (args.rootValue as Enveloped).execute(args),
      subscribe: (args) => (args.rootValue as Enveloped).subscribe(args),
      async onSubscribe({ connectionParams, subscriptions, extra: { request, socket } }, id, payload) {
        try {
          if (Object.keys(subscriptions).length > limits.operationsPerWebSocket) {
            throw limitExceeded(
              "operationsPerWebSocket",
              `A WebSocket carries at most ${limits.operationsPerWebSocket} operations at once.`,
            );
          }
          // An operation may bring its own token, so that one socket can play several seats.
          const credentials = {
            ...credentialsOf(request),
            ...credentialsIn(connectionParams),
            ...credentialsIn(payload.extensions),
          };
          const admitted = await gate.admit(request, credentials, connectionParams ?? {});
          return await prepare(admitted, payload, () => withdrawalOn(socket, () => id in subscriptions));
        } catch (error) {
          return [maskError(error, onError)];
        }
      },
      onError: (_context, _id, _payload, errors) => api.formatErrors(errors),
      onNext: (_context, _id, _payload, _args, { data, errors }) =>
        errors ? { ...(data !== undefined && { data }), errors: api.formatErrors(errors) } : undefined,
    },
    sockets,
  );

  async function close(): Promise<void> {
    const disposed = server.dispose();
    for (const client of sockets.clients) client.terminate();
    await disposed;
  }
  return { accept, close };
}
