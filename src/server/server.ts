// What `sandtable serve` runs: the handler, at the root of a server that has nothing else.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { badInput, checkInteger, quote } from "../errors.js";
import { createHandler } from "./handler.js";
import { GRACE_MS } from "./listener.js";
import { createLog } from "./log.js";
import type { HandlerOptions } from "./options.js";
import { isLoopback } from "./origins.js";
import { UpgradesOnlyToWebSocket } from "./upgrade-offers.js";

/** Longer than the minute after which proxies give up an idle connection, so that none is closed as they reuse it. */
const KEEP_ALIVE_MS = 65_000;
const IDLE_CHECK_MS = 25;

export interface ServerOptions extends Omit<HandlerOptions, "path" | "local"> {
  host?: string | undefined;
  port?: number | undefined;
}

export interface RunningServer {
  url: string;
  /** Stops listening, and closes the handler. */
  close(): Promise<void>;
}

async function drain(http: Server): Promise<void> {
  const idle = setInterval(() => http.closeIdleConnections(), IDLE_CHECK_MS);
  const grace = setTimeout(() => http.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => http.close(resolve));
  clearInterval(idle);
  clearTimeout(grace);
}

export async function startServer({
  host = "127.0.0.1",
  port = 4000,
  ...options
}: ServerOptions = {}): Promise<RunningServer> {
  checkInteger("port", port, 0, 65_535);
  const log = createLog(options.logLevel ?? "error");
  const local = isLoopback(host);
  const apiKeys = options.apiKeys?.length ?? 0;
  if (!local && apiKeys === 0 && !options.allowAnyone) {
    throw badInput(
      "host",
      `${quote(host)} is not loopback, so give API keys, or --allow-anyone to let anyone create games and start runs`,
    );
  }
  const allowHost = [host, ...(options.allowHost ?? [])];
  const handler = await createHandler({ ...options, path: "/", local, allowHost });
  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, IncomingMessage: UpgradesOnlyToWebSocket },
    handler.handle,
  );
  handler.attach(http);
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    await handler.close();
    throw badInput(
      "port",
      `cannot listen on ${quote(host)}, port ${port}: ${error instanceof Error ? error.message : error}`,
    );
  }
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${(http.address() as AddressInfo).port}/graphql`;
  log.info({ url, apiKeys }, "listening");

  async function close(): Promise<void> {
    await Promise.all([drain(http), handler.close()]);
    log.info("stopped");
  }
  let closing: Promise<void> | undefined;
  return { url, close: () => (closing ??= close()) };
}
