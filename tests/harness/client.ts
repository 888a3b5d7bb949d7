import { createInterface } from "node:readline";
import fetch, { type Response } from "node-fetch";

/** The server answered with an error. Any other failure is the connection's. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Operation {
  query: string;
  variables?: Record<string, unknown>;
  token?: string | undefined;
}

function post(
  url: string,
  { query, variables, token }: Operation,
  accept: string,
  signal: AbortSignal,
): Promise<Response> {
  const headers = {
    accept,
    "content-type": "application/json",
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return fetch(url, { method: "POST", headers, body: JSON.stringify({ query, variables }), signal });
}

function onlyField<Value>(text: string): Value {
  const { data, errors } = JSON.parse(text);
  if (errors) throw new Refused(errors[0].extensions?.code, errors[0].message);
  return Object.values(data)[0] as Value;
}

export async function ask<Value>(url: string, operation: Operation): Promise<Value> {
  return onlyField(
    await (await post(url, operation, "application/json", AbortSignal.timeout(60_000))).text(),
  );
}

export async function* subscribe<Value>(
  url: string,
  operation: Operation,
  signal: AbortSignal,
): AsyncGenerator<Value> {
  const { body, headers } = await post(url, operation, "text/event-stream", signal);
  if (!body) return;
  const isStream = headers.get("content-type")?.startsWith("text/event-stream");
  for await (const line of createInterface(body).on("error", () => undefined)) {
    if (line.startsWith("data: {")) yield onlyField(line.slice("data: ".length));
    else if (!isStream) yield onlyField(line);
  }
}

export interface RunState {
  status: string;
  gamesDone: number;
  seconds: number;
  summary: { checksum: string } | null;
}

/** Starts a simulation, and gives its id. */
export async function startRun(url: string, input: object): Promise<string> {
  const query = "mutation ($input: SimulationInput!) { startSimulation(input: $input) { id } }";
  return (await ask<{ id: string }>(url, { query, variables: { input } })).id;
}

export function readRun(url: string, id: string): Promise<RunState> {
  const query = "query ($id: ID!) { simulation(id: $id) { status gamesDone seconds summary { checksum } } }";
  return ask(url, { query, variables: { id } });
}

export function cancelRun(url: string, id: string): Promise<unknown> {
  return ask(url, { query: "mutation ($id: ID!) { cancelSimulation(id: $id) { id } }", variables: { id } });
}
