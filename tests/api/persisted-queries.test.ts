import { createHash } from "node:crypto";
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import fetch from "node-fetch";
import { expect, test } from "vitest";
import { PersistedQueries } from "../../src/server/persisted-queries.js";
import { useServer } from "../support/server.js";

const api = useServer({ limits: { queryCost: 30_000 } });
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const named = (query) => ({ persistedQuery: { version: 1, sha256Hash: sha256(query) } });

/** A query string keeps a POST off the direct path. */
const WAYS = {
  direct: (body, headers) => post(api.url, body, headers),
  Yoga: (body, headers) => post(`${api.url}?yoga`, body, headers),
  GET(body, headers) {
    const parts = Object.entries(body).map(([key, value]) => [
      key,
      key === "query" ? value : JSON.stringify(value),
    ]);
    return fetch(`${api.url}?${new URLSearchParams(parts)}`, { headers });
  },
};

function post(url, body, headers) {
  const all = { "content-type": "application/json", ...headers };
  return fetch(url, { method: "POST", headers: all, body: JSON.stringify(body) });
}

test.each([false, true])("Apollo sends a query's text once (GET: %s)", async (useGETForHashedQueries) => {
  const sent = [];
  const http = new HttpLink({
    uri: api.url,
    fetch(url, options) {
      sent.push(`${options.method} ${options.body?.includes('"query"') ? "text" : "hash"}`);
      return fetch(url, options);
    },
  });
  const link = new PersistedQueryLink({ sha256, useGETForHashedQueries }).concat(http);
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  const query = gql(`query By${useGETForHashedQueries}($id: ID!) { scenario(id: $id) { id } }`);
  for (const id of ["dogfight/duel", "airships/squadrons", "fleet/patrol"])
    expect((await client.query({ query, variables: { id } })).data.scenario.id).toBe(id);
  const hash = useGETForHashedQueries ? "GET hash" : "POST hash";
  expect(sent).toEqual([hash, "POST text", hash, hash]);
});

test.each(Object.keys(WAYS))("%s: a hash is priced, checked and kept for its sender alone", async (way) => {
  const send = async (body, headers) => (await WAYS[way](body, headers)).json();
  const refusal = async (body, headers) => (await send(body, headers)).errors?.[0].extensions;
  const query = `query ${way}($first: Int!) { games(first: $first) { games { state { __typename } } } }`;
  const extensions = named(query);
  const variables = { first: 1 };
  expect(await refusal({ extensions, variables })).toEqual({ code: "PERSISTED_QUERY_NOT_FOUND" });
  expect(await refusal({ query, extensions, variables })).toBeUndefined();
  expect(await send({ extensions, variables })).toEqual(await api.send(query, variables));
  expect(await refusal({ extensions, variables: { first: 100 } })).toMatchObject({ limit: "queryCost" });

  const { tokens } = await api.createGame({ scenario: "dogfight/duel" });
  const asRed = { authorization: `Bearer ${tokens.red}` };
  expect(await refusal({ extensions, variables }, asRed)).toEqual({ code: "PERSISTED_QUERY_NOT_FOUND" });

  expect(await refusal({ query: "{ __typename }", extensions })).toEqual({ code: "BAD_INPUT" });
  expect((await send({ extensions, variables })).data).toHaveProperty("games");
  for (const persistedQuery of [
    7,
    {},
    { version: 2, sha256Hash: sha256(query) },
    { version: 1, sha256Hash: [] },
  ])
    expect(await refusal({ extensions: { persistedQuery } })).toEqual({ code: "BAD_INPUT" });
});

test("a GET runs no mutation by its hash, and no cache may keep its answer", async () => {
  const query = `mutation { createGame(input: { scenario: "dogfight/duel" }) { game { version } } }`;
  await WAYS.direct({ query, extensions: named(query) });
  expect((await WAYS.GET({ extensions: named(query) })).status).toBe(405);
  expect((await WAYS.GET({ query: "{ __typename }" })).headers.get("cache-control")).toBe("no-store");
});

test("the oldest texts are forgotten, and a very long one is never kept", () => {
  const persisted = new PersistedQueries();
  const caller = { token: null, owner: null, player: null };
  const keep = (query) => persisted.queryOf({ query, extensions: named(query) }, caller);
  const recall = (query) => persisted.queryOf({ extensions: named(query) }, caller);
  const texts = Array.from({ length: 250 }, (_, index) => keep(`{ a${index} }`.padEnd(45_000)));
  expect(recall(texts.at(-1))).toBe(texts.at(-1));
  expect(() => recall(texts[0])).toThrow("PersistedQueryNotFound");
  expect(() => recall(keep("{ a }".padEnd(50_001)))).toThrow("PersistedQueryNotFound");
});
