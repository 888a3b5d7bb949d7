import type { ServerResponse } from "node:http";
import type { Plugin } from "graphql-yoga";
import { httpRefusal } from "./errors.js";
import type { RequestContext } from "./gate.js";
import type { Mount } from "./mount.js";

/** A GET or HEAD that is not GraphQL. It passes the same gate. Node sends no body in answer to a HEAD. */
export interface Route {
  path: RegExp;
  answer(
    captures: readonly (string | undefined)[],
    query: URLSearchParams,
    context: RequestContext,
    /** For a body that is streamed, and may have to be broken off, or is too costly to make for a HEAD. */
    connection: ServerResponse,
  ): Promise<Response>;
}

export interface Admitted {
  admitted: RequestContext;
}

/** What a viewer is shown may be secret, and its URL may hold a token. */
const PRIVATE_HEADERS = {
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

export function useRoutes(
  routes: readonly Route[],
  { prefix }: Mount,
  onError: (error: unknown) => void,
): Plugin<object, Admitted> {
  const pathOf = ({ pathname }: URL): string => pathname.slice(prefix.length);
  async function respond(
    route: Route,
    url: URL,
    { admitted, res }: Admitted & { res?: unknown },
  ): Promise<Response> {
    try {
      const response = await route.answer(
        route.path.exec(pathOf(url))?.slice(1) ?? [],
        url.searchParams,
        admitted,
        res as ServerResponse,
      );
      for (const [name, value] of Object.entries(PRIVATE_HEADERS)) response.headers.set(name, value);
      return response;
    } catch (error) {
      const { body, ...init } = httpRefusal(error, onError);
      return new Response(body, init);
    }
  }
  return {
    onRequest({ request, url, serverContext, endResponse }) {
      const isRead = request.method === "GET" || request.method === "HEAD";
      const route = isRead ? routes.find(({ path }) => path.test(pathOf(url))) : undefined;
      return route && respond(route, url, serverContext).then(endResponse);
    },
  };
}
