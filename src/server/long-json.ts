// A long request or answer is read or written a slice at a time.
import { stringifyChunked } from "@discoveryjs/json-ext";
import { type ExecutionResult, GraphQLError } from "graphql";
import { isAsyncIterable, type Plugin } from "graphql-yoga";
import { parseInSlices } from "../engine/json-slices.js";
import { pause } from "../engine/slices.js";
import { limitExceeded, SandtableError } from "../errors.js";
import { FORMAT_NAME } from "../games/game-file.js";
import type { RequestContext } from "./gate.js";
import type { Limits } from "./limits.js";
import type { Meter } from "./meter.js";
import type { Admitted } from "./routes.js";

const LONG_BODY_BYTES = 200_000;
const LONG_ANSWER_CHARACTERS = 500_000;

/** Gives what to use in the place of JSON.stringify, for a result with this data. */
export async function stringifierOf(data: unknown, meter: Meter): Promise<(result: object) => string> {
  if (meter.characters < LONG_ANSWER_CHARACTERS) return JSON.stringify;
  let text = "";
  for (const piece of stringifyChunked(data)) {
    text += piece;
    await pause(meter);
  }
  return ({ errors }: ExecutionResult) =>
    `{${errors ? `"errors":${JSON.stringify(errors)},` : ""}"data":${text}}`;
}

function refusal(message: string, status: number, extensions: object): GraphQLError {
  return new GraphQLError(message, { extensions: { ...extensions, http: { status } } });
}

/** A body may pass `bodyBytes` only to bring a game file, from a caller who may import one. */
async function* textOf(
  chunks: AsyncIterator<Uint8Array>,
  limits: Limits,
  { account }: RequestContext,
): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let [bytes, previous, isImport] = [0, "", false];
  for (let chunk = await chunks.next(); !chunk.done; chunk = await chunks.next()) {
    const piece = decoder.decode(chunk.value, { stream: true });
    isImport ||= (previous + piece).includes(FORMAT_NAME);
    previous = (previous + piece).slice(-FORMAT_NAME.length);
    bytes += chunk.value.length;
    const limit = isImport ? "importBytes" : "bodyBytes";
    if (bytes > limits[limit])
      throw limitExceeded(limit, `The body is over the limit (${limit}) of ${limits[limit]} bytes.`);
    if (bytes > limits.bodyBytes) account();
    yield piece;
  }
}

/** A client that is still sending hears no refusal, so the rest of a body is read and dropped, within reason. */
async function drain(chunks: AsyncIterator<Uint8Array>, bytes: number): Promise<void> {
  for (let left = bytes; left > 0; ) {
    const chunk = await chunks.next();
    if (chunk.done) return;
    left -= chunk.value.length;
  }
  await chunks.return?.();
}

async function parseBody(request: Request, limits: Limits, context: RequestContext): Promise<object> {
  const chunks = (request.body as unknown as AsyncIterable<Uint8Array>)[Symbol.asyncIterator]();
  const body = await parseInSlices(textOf(chunks, limits, context)).catch(async (error: unknown) => {
    await drain(chunks, limits.importBytes).catch(() => undefined);
    if (!(error instanceof SandtableError)) return null;
    const status = error.code === "LIMIT_EXCEEDED" ? 413 : 401;
    throw refusal(error.message, status, { ...error.details, code: error.code });
  });
  if (typeof body === "object" && body !== null) return body;
  throw refusal("The body is not a JSON object.", 400, { code: "BAD_INPUT" });
}

/** It stands in for Yoga's own limit on a body. */
export function useLongJson(limits: Limits): Plugin<object, Admitted> {
  return {
    onRequestParse({ request, serverContext: { admitted }, setRequestParser }) {
      const length = Number(request.headers.get("content-length") ?? Number.POSITIVE_INFINITY);
      if (request.method === "POST" && length > Math.min(LONG_BODY_BYTES, limits.bodyBytes))
        setRequestParser(() => parseBody(request, limits, admitted));
    },
    async onResultProcess({ result, setResult, serverContext: { admitted } }) {
      if (isAsyncIterable(result) || Array.isArray(result) || !result.data) return;
      setResult({ ...result, stringify: await stringifierOf(result.data, admitted.meter) });
    },
  };
}
