// A request's body may have been read already: by direct.ts, or by a parser of the application that we are mounted in.
import type { IncomingMessage, ServerResponse } from "node:http";
import { badInput } from "../errors.js";
import type { Api } from "./api.js";
import type { RequestContext } from "./gate.js";

/** What a parser has left in `request.body`, as text again. Undefined if the body is still to be read. */
export function parsedBodyOf(request: IncomingMessage & { body?: unknown }): string | undefined {
  if (request.method !== "POST" || !request.readableEnded) return undefined;
  const { body = "" } = request;
  if (typeof body === "string" || Buffer.isBuffer(body)) return String(body);
  try {
    return JSON.stringify(body);
  } catch {
    throw badInput("body", "is nested too deeply");
  }
}

/** It never resolves for a client that leaves before the end. */
export function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => resolve(String(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks))));
  });
}

/** Yoga is shown nothing that a framework has added to the request, since it would trust `query` and `body`. */
export function passToYoga(
  { yoga }: Api,
  request: IncomingMessage,
  response: ServerResponse,
  admitted: RequestContext,
  body: string | undefined,
): void {
  const { method, socket } = request;
  const headers =
    body === undefined
      ? request.headers
      : { ...request.headers, "content-length": String(Buffer.byteLength(body)) };
  // It takes an empty body for none, and would wait for the stream.
  const shown = {
    raw: request,
    read: () => request.read(),
    method,
    socket,
    headers,
    body: body === "" ? " " : body,
  };
  void yoga.handle(shown, response, { admitted });
}
