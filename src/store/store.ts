import { Kysely } from "kysely";
import { SandtableError } from "../errors.js";
import { cannotOpen, isPostgres } from "./address.js";
import { Changes, SERVER_LEFT } from "./changes.js";
import type { Database } from "./database.js";
import { GameStore } from "./game-store.js";
import { type Leases, SOLE_SERVER } from "./leases.js";
import { migrate } from "./migrate.js";
import { RunStore } from "./run-store.js";
import { ScenarioStore } from "./scenario-store.js";
import { sqliteDialect } from "./sqlite.js";
import type { Tables } from "./tables.js";

async function openSqlite(path: string): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(path) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { db, leases: SOLE_SERVER, close: () => db.destroy() };
}

/** Any call may throw StoreUnavailable. */
export class Store {
  readonly games: GameStore;
  readonly runs: RunStore;
  readonly savedScenarios: ScenarioStore;
  readonly leases: Leases;
  private readonly db: Kysely<Tables>;
  private readonly closing = new AbortController();

  private constructor(
    private readonly database: Database,
    readonly changes: Changes,
  ) {
    this.db = database.db;
    this.leases = database.leases;
    this.games = new GameStore(this.db, this.changes);
    this.runs = new RunStore(this.db, this.changes);
    this.savedScenarios = new ScenarioStore(this.db);
  }

  /** Opens a SQLite file or a postgres:// URL, creating the tables or bringing them up to the present format. */
  static async open(address: string): Promise<Store> {
    const open = isPostgres(address) ? (await import("./postgres/open.js")).openPostgres : openSqlite;
    const changes = new Changes();
    try {
      return new Store(await open(address, changes), changes);
    } catch (error) {
      throw cannotOpen(address, error);
    }
  }

  /** Resolves if the database answers. One that is full still does. */
  async ping(): Promise<void> {
    await this.db.selectFrom("scenarios").select("hash").limit(1).execute();
  }

  /** Calls `takeOver` now, and whenever another server has gone or this one has reconnected, until the store closes. */
  whenServerLeaves(takeOver: () => void): void {
    const listen = async (): Promise<void> => {
      for await (const _ of this.changes.watch(SERVER_LEFT, this.closing.signal)) takeOver();
    };
    void listen();
  }

  async scenario(hash: string): Promise<string> {
    const query = this.db.selectFrom("scenarios").select("body").where("hash", "=", hash);
    const row = await query.executeTakeFirst();
    if (!row) throw new SandtableError("NOT_FOUND", "It has just been deleted.");
    return row.body;
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.database.close();
  }
}
