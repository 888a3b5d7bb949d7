import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createClient } from "graphql-ws";
import { afterAll, onTestFinished } from "vitest";
import WebSocket from "ws";
import { createHandler } from "../../src/server/index.js";
import { temporaryFolder } from "../support/server.js";

/** Gives a function that makes handlers, which last as long as the file's tests. */
export function useHandlers() {
  const opened = [];
  const folder = temporaryFolder();
  afterAll(() => Promise.all(opened.map((handler) => handler.close())));
  return async (options) => {
    const handler = await createHandler({ db: join(folder, `${opened.length}.db`), threads: 1, ...options });
    opened.push(handler);
    return handler;
  };
}

/** An application's server, until the test ends. */
export async function listen(listener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** One operation's first answer over a WebSocket that opens with these headers. */
export async function overWebSocket(url, query, headers = {}, connectionParams = {}) {
  class WithHeaders extends WebSocket {
    constructor(address, protocols) {
      super(address, protocols, { headers });
    }
  }
  const client = createClient({
    url: url.replace("http", "ws"),
    webSocketImpl: WithHeaders,
    connectionParams,
    retryAttempts: 0,
  });
  try {
    return (await client.iterate({ query }).next()).value;
  } catch (errors) {
    return { errors };
  } finally {
    await client.dispose().catch(() => undefined);
  }
}
