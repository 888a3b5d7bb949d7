import type { IncomingMessage } from "node:http";
import { badInput } from "../errors.js";

/** Where in a server's URLs Sandtable stands. */
export class Mount {
  /** With no slash at its end, and so empty at the root. */
  readonly prefix: string;

  constructor(path: string) {
    if (typeof path !== "string" || !/^(?=\/)(\/(?!\.+(\/|$))[\w.~-]+)*\/?$/.test(path))
      throw badInput("path", 'must be "/", or a path such as "/wargames" of letters, digits and - . _ ~');
    this.prefix = path.replace(/\/$/, "");
  }

  /** A request's path below the prefix, with no query string; null if it lies elsewhere. */
  pathOf({ url = "", originalUrl = url }: IncomingMessage & { originalUrl?: string }): string | null {
    // Express takes the path at which a middleware is mounted out of `url`.
    const [path = ""] = originalUrl.split("?", 1);
    return path.startsWith(`${this.prefix}/`) ? path.slice(this.prefix.length) : null;
  }
}
