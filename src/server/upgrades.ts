// Which of a server's upgrades are ours. The others are its application's.
import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { SandtableError } from "../errors.js";
import { type HttpRefusal, httpRefusal } from "./errors.js";
import type { Mount } from "./mount.js";

export type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export function refuseUpgrade(socket: Duplex, { status, body }: HttpRefusal): void {
  socket.on("error", () => undefined);
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json\r\n\r\n${body}`,
    () => socket.destroy(),
  );
}

/** Of every handler in the process, since several may share a server. */
const byListener = new WeakMap<object, Upgrades>();

export class Upgrades {
  private readonly removals: (() => void)[] = [];

  constructor(
    private readonly mount: Mount,
    private readonly accept: UpgradeListener,
  ) {}

  readonly take = (request: IncomingMessage, socket: Duplex, head: Buffer): boolean => {
    if (!this.owns(request)) return false;
    this.accept(request, socket, head);
    return true;
  };

  readonly attach = (server: Pick<Server, "on" | "off" | "listeners">): void => {
    if (server.listeners("upgrade").some((other) => byListener.get(other) === this)) return;
    const listener: UpgradeListener = (request, socket, head) => {
      if (this.take(request, socket, head) || socket.writableEnded) return;
      // Node leaves a socket open, and its errors fatal, once any listener could have taken it.
      if (!server.listeners("upgrade").every((other) => byListener.get(other)?.owns(request) === false))
        return;
      const refusal = new SandtableError(
        "NOT_FOUND",
        `WebSockets are served at ${this.mount.prefix}/graphql.`,
      );
      refuseUpgrade(
        socket,
        httpRefusal(refusal, () => undefined),
      );
    };
    byListener.set(listener, this);
    server.on("upgrade", listener);
    this.removals.push(() => server.off("upgrade", listener));
  };

  detach(): void {
    for (const remove of this.removals.splice(0)) remove();
  }

  private owns(request: IncomingMessage): boolean {
    return this.mount.pathOf(request) === "/graphql";
  }
}
