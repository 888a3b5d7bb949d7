import type { Kysely, Migration } from "kysely";
import { keepSecretsAndMeasureWork } from "./format-2.js";

/** One for each format version. A released one never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-games-and-runs": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("scenarios")
        .addColumn("hash", "text", (column) => column.primaryKey())
        .addColumn("body", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("saved_scenarios")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("owner", "text", (column) => column.notNull())
        .addColumn("ruleset", "text", (column) => column.notNull())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("source", "text", (column) => column.notNull())
        .addColumn("body", "text", (column) => column.notNull())
        .execute();
      await schema.createIndex("saved_scenarios_by_owner").on("saved_scenarios").column("owner").execute();
      await schema
        .createTable("games")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("ruleset", "text", (column) => column.notNull())
        .addColumn("rules_version", "integer", (column) => column.notNull())
        .addColumn("scenario_hash", "text", (column) => column.notNull().references("scenarios.hash"))
        .addColumn("scenario_id", "text")
        .addColumn("dice", "text", (column) => column.notNull())
        .addColumn("secret", "text", (column) => column.notNull())
        .addColumn("bots", "text", (column) => column.notNull())
        .addColumn("visibility", "text", (column) => column.notNull())
        .addColumn("owner", "text")
        .addColumn("creator_seat", "integer")
        .addColumn("clock", "text")
        .addColumn("inheritance", "text", (column) => column.notNull())
        .addColumn("due_at", "bigint")
        .addColumn("status", "text", (column) => column.notNull())
        .addColumn("created_at", "bigint", (column) => column.notNull())
        .execute();
      await schema.createIndex("games_by_status").on("games").columns(["status", "id"]).execute();
      await schema.createIndex("games_by_owner").on("games").column("owner").execute();
      await schema.createIndex("games_by_scenario").on("games").column("scenario_hash").execute();
      await schema.createIndex("games_by_due_time").on("games").column("due_at").execute();
      await schema
        .createTable("credentials")
        .addColumn("hash", "text", (column) => column.primaryKey())
        .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
        .addColumn("kind", "text", (column) => column.notNull())
        .addColumn("viewer", "integer", (column) => column.notNull())
        .addColumn("expires_at", "bigint")
        .execute();
      await schema.createIndex("credentials_by_game").on("credentials").column("game_id").execute();
      await schema
        .createTable("entries")
        .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
        .addColumn("number", "integer", (column) => column.notNull())
        .addColumn("seat", "integer", (column) => column.notNull())
        .addColumn("act", "text", (column) => column.notNull())
        .addColumn("events", "text", (column) => column.notNull())
        .addColumn("digest", "text", (column) => column.notNull())
        .addColumn("deadlines", "text")
        .addColumn("idempotency_key", "text")
        .addColumn("request_hash", "text")
        .addColumn("created_at", "bigint", (column) => column.notNull())
        .addPrimaryKeyConstraint("entries_key", ["game_id", "number"])
        .execute();
      await schema
        .createTable("runs")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("kind", "text", (column) => column.notNull())
        .addColumn("rules_version", "integer", (column) => column.notNull())
        .addColumn("scenario_hash", "text", (column) => column.notNull().references("scenarios.hash"))
        .addColumn("settings", "text", (column) => column.notNull())
        .addColumn("progress", "text")
        .addColumn("status", "text", (column) => column.notNull())
        .addColumn("error", "text")
        .addColumn("owner", "text")
        .addColumn("seconds", "double precision", (column) => column.notNull())
        .addColumn("created_at", "bigint", (column) => column.notNull())
        .execute();
      await schema.createIndex("runs_by_status").on("runs").columns(["status", "id"]).execute();
      await schema
        .createTable("usage")
        .addColumn("owner", "text", (column) => column.notNull())
        .addColumn("day", "integer", (column) => column.notNull())
        .addColumn("work", "double precision", (column) => column.notNull())
        .addPrimaryKeyConstraint("usage_key", ["owner", "day"])
        .execute();
    },
  },
  "002-secrets-and-measured-work": { up: keepSecretsAndMeasureWork },
};

export const STORE_VERSION = Object.keys(MIGRATIONS).length;
