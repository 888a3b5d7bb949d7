// Apollo Client, urql with Graphcache, and Relay, on default settings, behind one interface:
// `run` goes to the server through the cache, and `cached` reads the cache alone.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { ApolloClient, HttpLink, InMemoryCache } from "@apollo/client";
import { Client, fetchExchange } from "@urql/core";
import { cacheExchange } from "@urql/exchange-graphcache";
import { parse } from "graphql";
import relayCompiler from "relay-compiler";
import Relay from "relay-runtime";
import { SCHEMA_FILE } from "./selections.js";

/** Each operation as the clients take it. Relay's compiler wants it in a module of its name. */
export function compile(texts, folder) {
  const source = join(folder, "src");
  mkdirSync(source);
  const operations = Object.entries(texts).map(([key, unnamed]) => {
    const isMutation = unnamed.startsWith("mutation");
    const name = key + (isMutation ? "Mutation" : "Query");
    const text = unnamed.replace(/^\w+/, `$& ${name}`);
    writeFileSync(join(source, `${key}.js`), `graphql\`${text}\`;`);
    return { key, name, text, isMutation, document: parse(text) };
  });
  const config = { src: "src", schema: resolve(SCHEMA_FILE), language: "javascript", eagerEsModules: false };
  writeFileSync(join(folder, "relay.config.json"), JSON.stringify(config));
  execFileSync(relayCompiler, ["--noWatchman"], { cwd: folder, encoding: "utf8" });
  const load = createRequire(join(source, "__generated__/"));
  return Object.fromEntries(
    operations.map((one) => [one.key, { ...one, compiled: load(`./${one.name}.graphql.js`) }]),
  );
}

function apollo(url, fetch) {
  const client = new ApolloClient({ link: new HttpLink({ uri: url, fetch }), cache: new InMemoryCache() });
  return {
    async run({ document, isMutation }, variables) {
      const answer = isMutation
        ? client.mutate({ mutation: document, variables })
        : client.query({ query: document, variables, fetchPolicy: "network-only" });
      return (await answer).data;
    },
    cached: ({ document }, variables) => client.readQuery({ query: document, variables }),
  };
}

function urql(url, fetch) {
  const client = new Client({ url, fetch, exchanges: [cacheExchange({}), fetchExchange] });
  return {
    async run({ document, isMutation }, variables) {
      const { data, error } = await (isMutation
        ? client.mutation(document, variables)
        : client.query(document, variables, { requestPolicy: "network-only" }));
      if (error) throw error;
      return data;
    },
    cached: async ({ document }, variables) =>
      (await client.query(document, variables, { requestPolicy: "cache-only" })).data,
  };
}

function relay(url, fetch) {
  const network = Relay.Network.create(async ({ text }, variables) => {
    const body = JSON.stringify({ query: text, variables });
    return (
      await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body })
    ).json();
  });
  const environment = new Relay.Environment({ network });
  return {
    run: ({ compiled, isMutation }, variables) =>
      isMutation
        ? new Promise((onCompleted, onError) =>
            Relay.commitMutation(environment, { mutation: compiled, variables, onCompleted, onError }),
          )
        : Relay.fetchQuery(environment, compiled, variables).toPromise(),
    cached: ({ compiled }, variables) =>
      environment.lookup(Relay.createOperationDescriptor(compiled, variables).fragment).data,
  };
}

export const CLIENTS = { Apollo: apollo, urql, Relay: relay };
