// Apollo's automatic persisted queries: a client sends a query's hash, and its text only if that is not known.
import { GraphQLError } from "graphql";
import type { GraphQLParams } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import { sha256 } from "../engine/seeds.js";
import type { Caller } from "../games/access.js";

const QUERIES_KEPT = 20_000;
const CHARACTERS_KEPT = 10_000_000;
const LONGEST_KEPT = 50_000;

function malformed(why: string): GraphQLError {
  return new GraphQLError(`extensions.persistedQuery: ${why}.`, {
    extensions: { code: "BAD_INPUT", http: { status: 400 } },
  });
}

/** It only supplies a query's text, which then passes every check that any other does. */
export class PersistedQueries {
  private readonly texts = new LRUCache<string, string>({
    max: QUERIES_KEPT,
    maxSize: CHARACTERS_KEPT,
    maxEntrySize: LONGEST_KEPT,
    sizeCalculation: (text, key) => text.length + key.length,
  });

  /** The query that a request with this extension holds or names. */
  queryOf({ query, extensions }: GraphQLParams, { token, owner, player }: Caller): string {
    const { version, sha256Hash: hash } = extensions?.persistedQuery ?? {};
    if (version !== 1) throw malformed("version must be 1");
    if (typeof hash !== "string" || !/^[\da-f]{64}$/.test(hash))
      throw malformed("sha256Hash must be 64 hexadecimal digits, in lower case");
    // Were they shared, a player could guess the text of an opponent's secret move, and ask whether it is known.
    const key = JSON.stringify([hash, token, owner, player?.id]);
    if (query == null) {
      const text = this.texts.get(key);
      if (text !== undefined) return text;
      // Clients know this refusal by these very words.
      throw new GraphQLError("PersistedQueryNotFound", {
        extensions: { code: "PERSISTED_QUERY_NOT_FOUND", http: { status: 200 } },
      });
    }
    if (typeof query !== "string" || sha256(query).toString("hex") !== hash)
      throw malformed("sha256Hash is not the hash of the query");
    this.texts.set(key, query);
    return query;
  }
}
