import type { TadaDocumentNode } from "gql.tada";
import type { DocumentNode } from "graphql";
import { ClientError } from "./errors.js";
import { Operation, SEQUENCE_ALIAS, type Variables } from "./operations.js";
import { Retries, type RetryOptions } from "./retries.js";
import { type Endpoint, type Fetch, send, stream } from "./transport.js";

export interface ClientOptions extends RetryOptions {
  /** The server's `/graphql` address. */
  url: string;
  /** A seat's, the umpire's or a spectator's token. */
  token?: string | null | undefined;
  apiKey?: string | null | undefined;
  /** The language of descriptions, as Accept-Language: `en` or `fr`. */
  language?: string | undefined;
  /** How long the server may be silent before its connection counts as lost; 30,000 by default. */
  timeoutMs?: number | undefined;
  fetch?: Fetch | undefined;
}

export interface CallOptions {
  /** Ends the call, retries included. A request rejects with the signal's reason; a subscription just ends. */
  signal?: AbortSignal | undefined;
}

export interface SubscribeOptions extends CallOptions {
  /** Told each time that the server accepts the connection. */
  onOpen?: (() => void) | undefined;
}

/** From `graphql(…)`, which types the result and the variables, or plain text. */
export type Document<Result, Input> = TadaDocumentNode<Result, Input> | string;

type Arguments<Input, Options> =
  Record<string, never> extends Input
    ? [variables?: Input, options?: Options]
    : [variables: Input, options?: Options];

/** setTimeout takes anything longer for 1 ms. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

function endpointOf({ url, token, apiKey, language, timeoutMs = 30_000, fetch }: ClientOptions): Endpoint {
  const page = (globalThis as { location?: { href: string } }).location?.href;
  if (!URL.canParse(url, page) || !/^https?:$/.test(new URL(url, page).protocol))
    throw new ClientError("BAD_INPUT", "url: give an address such as http://127.0.0.1:4000/graphql.");
  for (const [name, value] of Object.entries({ token, apiKey, language })) {
    if (value && /[^ -~]/.test(value))
      throw new ClientError("BAD_INPUT", `${name}: it may hold only printable ASCII characters.`);
  }
  return {
    url,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(apiKey && { "x-api-key": apiKey }),
      ...(language && { "accept-language": language }),
    },
    fetch: fetch ?? globalThis.fetch,
    timeoutMs: Math.min(timeoutMs, LONGEST_TIMEOUT_MS),
  };
}

export class Client {
  private readonly endpoint: Endpoint;

  constructor(private readonly options: ClientOptions) {
    this.endpoint = endpointOf(options);
  }

  /** A client like this one but for some options, such as a seat's `token`. */
  with(options: Partial<ClientOptions>): Client {
    return new Client({ ...this.options, ...options });
  }

  /** Runs a query or a mutation and gives its data. It is sent again only where that cannot act twice. */
  async request<Result = unknown, Input = Variables>(
    document: Document<Result, Input>,
    ...[variables, { signal } = {}]: Arguments<NoInfer<Input>, CallOptions>
  ): Promise<Result> {
    const operation = new Operation(document as DocumentNode | string, variables as Variables);
    if (operation.isSubscription) throw new ClientError("BAD_INPUT", "Give a subscription to subscribe().");
    const { body, isRepeatable } = operation.keyed();
    const retries = new Retries(this.options, isRepeatable, signal);
    for (;;) {
      try {
        return (await send(this.endpoint, body, signal)) as Result;
      } catch (error) {
        await retries.after(error);
      }
    }
  }

  /** A subscription's values, across lost connections. Leaving the loop closes it. */
  async *subscribe<Result = unknown, Input = Variables>(
    document: Document<Result, Input>,
    ...[variables, { signal, onOpen } = {}]: Arguments<NoInfer<Input>, SubscribeOptions>
  ): AsyncGenerator<Result, void> {
    const operation = new Operation(document as DocumentNode | string, variables as Variables);
    if (!operation.isSubscription)
      throw new ClientError("BAD_INPUT", "Give a query or a mutation to request().");
    const retries = new Retries(this.options, true, signal);
    let after: number | string | undefined;
    let latest: string | undefined;
    const opened = (): void => {
      retries.connected();
      onOpen?.();
    };
    while (!signal?.aborted) {
      try {
        let isFirst = true;
        for await (const data of stream(this.endpoint, operation.resumed(after), opened, signal)) {
          // The other subscriptions start each connection with how things stand, which may be nothing new.
          const text = JSON.stringify(data);
          const isRepeat = isFirst && text === latest;
          [isFirst, latest] = [false, text];
          after = takeSequence(data) ?? after;
          if (isRepeat) continue;
          retries.reset();
          yield data as Result;
        }
        return;
      } catch (error) {
        if (!signal?.aborted) await retries.after(error);
      }
    }
  }
}

function takeSequence(data: Record<string, unknown>): number | string | undefined {
  const event = (Object.values(data)[0] ?? {}) as { [SEQUENCE_ALIAS]?: number | string };
  const sequence = event[SEQUENCE_ALIAS];
  delete event[SEQUENCE_ALIAS];
  return sequence;
}
