// A page on another site can make a browser send requests to this server. These checks decide which may.
import type { IncomingMessage } from "node:http";
import { badInput, quote, SandtableError } from "../errors.js";
import { cameByHttps } from "./proxies.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

function hostnameOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname : "";
}

export interface OriginOptions {
  /** Loopback origins when empty; `*` is any. */
  corsOrigins: readonly string[];
  /** The names that a request's Host may have beside loopback; null for any. */
  hosts: readonly string[] | null;
  hasLogin: boolean;
  trustProxy: boolean;
}

export class Origins {
  constructor(private readonly options: OriginOptions) {
    const wrong = options.corsOrigins.find(
      (origin) => origin !== "*" && !(URL.canParse(origin) && new URL(origin).origin === origin),
    );
    if (wrong !== undefined)
      throw badInput(
        "corsOrigins",
        `${quote(wrong)} is not an origin, such as https://example.org with no path`,
      );
  }

  allows(origin: string): boolean {
    const { corsOrigins } = this.options;
    return corsOrigins.length === 0
      ? isLoopback(hostnameOf(origin))
      : corsOrigins.includes("*") || corsOrigins.includes(origin);
  }

  /** Only an origin that is named may act as its visitor: never one that `*` or the default lets in. */
  sharesLogin(origin: string): boolean {
    return this.options.hasLogin && origin !== "*" && this.options.corsOrigins.includes(origin);
  }

  /** Whether a request comes from the application's own pages, or from no page at all. */
  mayUseLogin(request: IncomingMessage): boolean {
    const { origin, host, "sec-fetch-site": site } = request.headers;
    if (origin !== undefined && this.sharesLogin(origin)) return true;
    if (site !== undefined) return site === "same-origin" || site === "none";
    if (origin === undefined || origin === `https://${host}`) return true;
    return origin === `http://${host}` && !cameByHttps(request, this.options.trustProxy);
  }

  /** A name that an outsider has pointed at this machine would make their page the same origin as the server. */
  checkHost({ headers }: IncomingMessage): void {
    const { hosts } = this.options;
    if (hosts === null) return;
    const host = hostnameOf(`http://${headers.host}`);
    const isAddress = /^[\d.]+$|^\[/.test(host);
    if (!isLoopback(host) && !isAddress && !hosts.some((name) => name.toLowerCase() === host)) {
      throw new SandtableError(
        "FORBIDDEN",
        "Without API keys this server answers only to addresses, localhost and --allow-host names.",
      );
    }
  }

  /** Browsers apply no CORS to WebSockets. */
  checkWebSocket(request: IncomingMessage): void {
    const { origin, host } = request.headers;
    this.checkHost(request);
    if (
      origin === undefined ||
      this.allows(origin) ||
      (URL.canParse(origin) && new URL(origin).host === host)
    )
      return;
    throw new SandtableError("FORBIDDEN", "This origin is not among the server's --cors-origin values.");
  }
}
