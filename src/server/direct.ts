// A known operation in a small, plain POST is answered here. Every other request is Yoga's.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Api } from "./api.js";
import { passToYoga, readBody } from "./bodies.js";
import type { RequestContext } from "./gate.js";
import type { Parameters } from "./known-operations.js";
import { stringifierOf } from "./long-json.js";

const MAX_BODY_BYTES = 16_384;
const PARAMETERS = new Set(["query", "operationName", "variables", "extensions"]);
const FIRST_CHOICE = /^application\/(graphql-response\+)?json(?=\s*(,|$))/;

/** The media type to answer in, if the request is plain enough. */
export function directMediaType(
  { method, url, headers }: IncomingMessage,
  parsedBody: string | undefined,
  bodyBytes: number,
): string | undefined {
  const { accept = "*/*", "content-type": type = "" } = headers;
  const length = parsedBody === undefined ? Number(headers["content-length"]) : Buffer.byteLength(parsedBody);
  const isPlain =
    method === "POST" &&
    !url?.includes("?") &&
    length > 0 &&
    length <= Math.min(MAX_BODY_BYTES, bodyBytes) &&
    /^application\/json(; ?charset=utf-8)?$/i.test(type);
  if (!isPlain) return undefined;
  return accept === "*/*" ? "application/json" : FIRST_CHOICE.exec(accept)?.[0];
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Undefined for any that are faulty, which Yoga will say. */
function parametersIn(body: string, { complete }: Api, admitted: RequestContext): Parameters | undefined {
  try {
    const parsed: unknown = JSON.parse(body);
    if (!isMap(parsed) || !Object.keys(parsed).every((key) => PARAMETERS.has(key))) return undefined;
    if (!isMap(parsed.variables ?? {}) || !isMap(parsed.extensions ?? {})) return undefined;
    const parameters = complete(parsed, admitted);
    return typeof parameters.query === "string" ? (parameters as Parameters) : undefined;
  } catch {
    return undefined;
  }
}

export async function answerDirectly(
  api: Api,
  request: IncomingMessage,
  response: ServerResponse,
  admitted: RequestContext,
  headers: Record<string, string>,
  parsedBody: string | undefined,
): Promise<void> {
  const { known, formatErrors } = api;
  const body = parsedBody ?? (await readBody(request));
  const parameters = parametersIn(body, api, admitted);
  const operation = parameters && known.find(parameters);
  const { data, errors } = operation ? await known.run(operation, parameters, admitted) : {};
  if (data === undefined) return passToYoga(api, request, response, admitted, body);
  const stringify = await stringifierOf(data, admitted.meter);
  const answer = stringify({ errors: errors && formatErrors(errors), data });
  response.writeHead(200, { ...headers, "content-length": Buffer.byteLength(answer) }).end(answer);
}
