import SchemaBuilder from "@pothos/core";
import type { Caller } from "../games/access.js";
import type { Account } from "../games/archive.js";
import type { Games } from "../games/games.js";
import { constantName } from "../sdk/model/enums.js";
import type { Ruleset } from "../sdk/ruleset.js";
import type { Language } from "../sdk/wording.js";
import type { StoredTables } from "../simulation/scenarios/stored-tables.js";
import type { Asker } from "../simulation/threads/allowance.js";
import type { OwnedRuns } from "./owned-runs.js";

export interface Usage {
  key: string;
  requestsPerMinute: number;
  storedGames: number;
  storedGamesQuota: number;
  workToday: number;
  workPerDay: number;
}

/** What one request may use. */
export interface Context extends Caller {
  games: Games;
  tables: StoredTables;
  runs: OwnedRuns;
  /** Whose quota a new game uses: null on a server with no keys. Refuses a caller who needs a key and has none. */
  account(): Account | null;
  /** The same, for what a login is not enough for. */
  keyAccount(): Account | null;
  /** For work that a field's price cannot foresee. It refuses once the operation has cost too much. */
  meter: { charge(units: number): void };
  usage(): Promise<Usage | null>;
  /** For work on other threads, which is shared between callers and stops when this one leaves. */
  asker(): Asker;
  /** A path on this server as a URL that the caller can follow. */
  urlOf(path: string): string;
  /** Of descriptions, unless an argument says otherwise. */
  language: Language;
}

export interface Settings {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: { ID: { Input: string; Output: string } };
}

/** Builds the schema of one list of rulesets. */
export type Builder = PothosSchemaTypes.SchemaBuilder<Types> & { rulesets: readonly Ruleset[] };
export type Types = PothosSchemaTypes.ExtendDefaultTypes<Settings>;

export function newBuilder(rulesets: readonly Ruleset[]): Builder {
  const builder = new SchemaBuilder<Settings>({ defaultFieldNullability: false });
  builder.queryType({ description: "Reading changes nothing." });
  builder.mutationType({
    description: "A refused mutation changes nothing; an answered one is already on the disk.",
  });
  builder.subscriptionType({
    description: "Streams, as server-sent events: send Accept: text/event-stream.",
  });
  return Object.assign(builder, { rulesets });
}

/** A type, which joins a builder's schema when it is first asked for. */
export function declared<Ref>(declare: (builder: Builder) => Ref): (builder: Builder) => Ref {
  const refs = new WeakMap<Builder, Ref>();
  return (builder) => {
    if (!refs.has(builder)) refs.set(builder, declare(builder));
    return refs.get(builder) as Ref;
  };
}

/** An enum whose values are these words, each with its description. */
export function describedEnum<const Value extends string>(
  name: string,
  description: string,
  words: Readonly<Record<Value, string>>,
): (builder: Builder) => PothosSchemaTypes.EnumRef<Types, Value> {
  const values = Object.entries<string>(words).map(([value, text]) => [
    constantName(value),
    { value, description: text },
  ]);
  return declared(
    (builder) =>
      builder.enumType(name, {
        description,
        values: Object.fromEntries(values),
      }) as PothosSchemaTypes.EnumRef<Types, Value>,
  );
}
