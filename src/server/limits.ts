import { badInput, checkInteger, quote } from "../errors.js";

/** What one request or caller may ask of the server. A refusal names its limit by its key here. */
export const LIMITS = {
  bodyBytes: 8_000_000,
  /** Room for the largest game file, escaped as JSON. */
  importBytes: 160_000_000,
  /** Each is checked against its type in one go. */
  variableValues: 120_000,
  queryTokens: 10_000,
  queryDepth: 20,
  aliases: 200,
  /** Introspection is not priced, so it may not be multiplied. */
  introspectionAliases: 3,
  /** Checking that fields of one name agree takes time that grows with the square of their number. */
  repeatedFields: 300,
  queryCost: 1_000_000,
  answerCharacters: 150_000_000,
  subscriptions: 10_000,
  /** These two apply to each API key or address, on a server that has keys or listens beyond loopback. */
  subscriptionsPerCaller: 1000,
  requestsPerMinute: 6000,
  /** A subscriber that takes no message for this long is disconnected. */
  slowSubscriberMs: 30_000,
  webSockets: 10_000,
  operationsPerWebSocket: 200,
};

export type Limits = typeof LIMITS;

export function limitsOf(overrides: Partial<Limits> = {}): Limits {
  for (const [name, value] of Object.entries(overrides)) {
    if (!Object.hasOwn(LIMITS, name))
      throw badInput("limit", `there is no ${quote(name)}; they are ${Object.keys(LIMITS).join(", ")}`);
    checkInteger(name, value, 1, 2 ** 31 - 1);
  }
  return { ...LIMITS, ...overrides };
}
