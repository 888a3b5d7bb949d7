import type { IncomingMessage, ServerResponse } from "node:http";
import type { Logger } from "pino";
import { SandtableError } from "../errors.js";
import type { Api } from "./api.js";
import { parsedBodyOf, passToYoga } from "./bodies.js";
import { answerDirectly, directMediaType } from "./direct.js";
import { httpRefusal } from "./errors.js";
import type { Gate } from "./gate.js";
import type { Limits } from "./limits.js";
import type { Mount } from "./mount.js";
import type { Origins } from "./origins.js";

/** How long requests in flight get to finish when the server stops. */
export const GRACE_MS = 10_000;
const OWN_PATHS = /^\/(graphql\/?|health|ready)$/;

export interface Listener {
  handle(request: IncomingMessage, response: ServerResponse, next?: () => void): void;
  /** Waits for the requests in flight, and cuts those that take too long. */
  drain(): Promise<void>;
}

export interface ListenerOptions {
  api: Api;
  gate: Gate;
  mount: Mount;
  origins: Origins;
  limits: Limits;
  log: Logger;
  /** Rejects while the server should be sent no work. */
  checkReady(): Promise<void>;
  onError(error: unknown): void;
}

function answerProbe(response: ServerResponse, check: Promise<void>): void {
  check.then(
    () => response.writeHead(200, { "content-type": "text/plain" }).end("ok\n"),
    () => response.writeHead(503, { "content-type": "text/plain" }).end("not ready\n"),
  );
}

/** What happens to a request before Yoga reads it, so that a refusal costs almost nothing. */
export function createListener({
  api,
  gate,
  mount,
  origins,
  limits,
  log,
  checkReady,
  onError,
}: ListenerOptions): Listener {
  const corsOf = ({ headers: { origin } }: IncomingMessage): Record<string, string> =>
    origin !== undefined && origins.allows(origin)
      ? {
          "access-control-allow-origin": origin,
          vary: "Origin",
          ...(origins.sharesLogin(origin) && { "access-control-allow-credentials": "true" }),
        }
      : {};

  function refuse(request: IncomingMessage, response: ServerResponse, error: unknown): void {
    const { status, headers, body } = httpRefusal(error, onError);
    api.metrics.countError(JSON.parse(body).errors[0].extensions.code);
    response.writeHead(status, { ...headers, ...corsOf(request) }).end(body);
  }

  function logWhenAnswered(request: IncomingMessage, response: ServerResponse, path: string | null): void {
    const started = performance.now();
    response.once("close", () => {
      const ms = Math.round(performance.now() - started);
      log.debug({ method: request.method, path, status: response.statusCode, ms }, "request");
    });
  }

  const inFlight = new Set<ServerResponse>();
  let onDrained: (() => void) | undefined;
  function forget(this: ServerResponse): void {
    inFlight.delete(this);
    if (inFlight.size === 0) onDrained?.();
  }

  async function answer(
    request: IncomingMessage,
    response: ServerResponse,
    path: string | null,
  ): Promise<void> {
    origins.checkHost(request);
    const admitted = await gate.admit(request);
    if (response.destroyed) return;
    if (path === null) throw new SandtableError("NOT_FOUND", `GraphQL is served at ${mount.prefix}/graphql.`);
    const body = parsedBodyOf(request);
    const mediaType = path === "/graphql" ? directMediaType(request, body, limits.bodyBytes) : undefined;
    if (mediaType === undefined) return passToYoga(api, request, response, admitted, body);
    const headers = { "content-type": `${mediaType}; charset=utf-8`, ...corsOf(request) };
    await answerDirectly(api, request, response, admitted, headers, body);
  }

  const isOurs = (path: string): boolean =>
    OWN_PATHS.test(path) || api.routes.some((route) => route.path.test(path));

  return {
    handle(request, response, next) {
      // The query string is left out of everything here, since it may hold a token.
      const path = mount.pathOf(request);
      if (next && (path === null || !isOurs(path))) return next();
      if (response.destroyed) return;
      if (log.isLevelEnabled("debug")) logWhenAnswered(request, response, path);
      if (path === "/health") return answerProbe(response, Promise.resolve());
      if (path === "/ready") return answerProbe(response, checkReady());
      inFlight.add(response.on("close", forget));
      answer(request, response, path).catch((error: unknown) => refuse(request, response, error));
    },
    async drain() {
      if (inFlight.size === 0) return;
      let grace: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        onDrained = resolve;
        grace = setTimeout(resolve, GRACE_MS);
      });
      clearTimeout(grace);
      for (const response of inFlight) response.destroy();
    },
  };
}
