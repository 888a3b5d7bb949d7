import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import { SandtableError } from "../errors.js";

/** A refusal, so that work which it stops is not logged as a fault. */
const CALLER_LEFT = new SandtableError("UNAVAILABLE", "The caller has left.");

const signals = new WeakMap<Socket, AbortSignal>();

/** Aborts when a connection closes, whatever it carries. It is made when first needed, so a plain move pays nothing. */
export function departureOf(socket: Socket): AbortSignal {
  const known = socket.destroyed ? AbortSignal.abort(CALLER_LEFT) : signals.get(socket);
  if (known) return known;
  const left = new AbortController();
  setMaxListeners(0, left.signal);
  socket.once("close", () => left.abort(CALLER_LEFT));
  signals.set(socket, left.signal);
  return left.signal;
}

/** Aborts when a WebSocket closes or withdraws one operation, of which graphql-ws tells no resolver. */
export function withdrawalOn(client: WebSocket, isOpen: () => boolean): AbortSignal {
  const left = new AbortController();
  setMaxListeners(0, left.signal, client);
  const look = (): void => {
    if (isOpen() && client.readyState === client.OPEN) return;
    client.off("message", lookSoon).off("close", look);
    left.abort(CALLER_LEFT);
  };
  // By then graphql-ws has read the message.
  const lookSoon = (): void => void setImmediate(look);
  client.on("message", lookSoon).on("close", look);
  look();
  return left.signal;
}
