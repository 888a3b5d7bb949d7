// Kysely's own driver has one connection behind one mutex, and SQLite waits for a lock by sleeping on the thread.
// Here writers take turns and wait on timers, and a read waits for nobody.
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "@photostructure/sqlite";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type SelectModifierNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";
import { lockAsOnlyServer, openPrivately } from "./sqlite-file.js";
import { type Outage, StoreUnavailable } from "./unavailable.js";

/** How long a call waits for another program's lock. */
const BUSY_TIMEOUT_MS = 5000;
const RETRY_MS = 10;
const STATEMENTS_KEPT = 200;

/** Every commit is on the disk before it returns. On macOS only fullfsync empties the drive's own cache. */
const SETTINGS = `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
  PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 0`;

// A transaction that began by reading could not wait for another program to finish writing.
const BEGIN = CompiledQuery.raw("begin immediate");
const COMMIT = CompiledQuery.raw("commit");
const ROLLBACK = CompiledQuery.raw("rollback");

/** By SQLite's primary result code: BUSY, READONLY, IOERR (as at a quota or a file-size limit), FULL, CANTOPEN. */
const OUTAGES: Readonly<Record<number, Outage>> = {
  5: "busy",
  8: "full",
  10: "full",
  13: "full",
  14: "down",
};

/** An open database and its compiled statements. */
class Handle {
  private readonly statements = new LRUCache<string, { statement: StatementSyncInstance; hasRows: boolean }>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => {
      const statement = this.database.prepare(sql);
      return { statement, hasRows: statement.columns().length > 0 };
    },
  });

  constructor(readonly database: DatabaseSyncInstance) {}

  run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const { statement, hasRows } = this.statements.memo(sql);
    if (hasRows) return { rows: statement.all(...parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) };
  }
}

/** What Kysely takes for a connection. From its first write until it is released, it has the writer to itself. */
class Borrower implements DatabaseConnection {
  turn: Promise<() => void> | undefined;

  constructor(private readonly driver: SqliteDriver) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { writer, reader } = this.driver;
    // Counted from now, so that writes which queue behind a lock give up together and not one after another.
    const deadline = performance.now() + BUSY_TIMEOUT_MS;
    const isFreeRead = reader && !this.turn && query.query.kind === "SelectQueryNode";
    if (!isFreeRead) {
      this.turn ??= this.driver.takeTurn();
      await this.turn;
    }
    for (;;) {
      try {
        // Between transactions the writer reads faster, since each commit empties the reader's cache.
        return (isFreeRead && writer.database.isTransaction ? reader : writer).run(query);
      } catch (error) {
        const outage = OUTAGES[((error as { errcode?: number }).errcode ?? 0) & 0xff];
        if (!outage) throw error;
        if (outage !== "busy" || performance.now() >= deadline) throw new StoreUnavailable(outage, error);
      }
      await sleep(RETRY_MS);
    }
  }

  streamQuery(): never {
    throw new Error("The store streams no query.");
  }
}

class SqliteDriver implements Driver {
  readonly writer: Handle;
  /** A database in memory has none, and no lock: no second connection can reach it. */
  readonly reader: Handle | undefined;
  private readonly lock: DatabaseSyncInstance | undefined;
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(path: string) {
    this.writer = new Handle(openPrivately(path, BUSY_TIMEOUT_MS));
    try {
      // SQLite's name for it, with every symbolic link followed.
      const file = this.writer.database.location();
      if (file) this.lock = lockAsOnlyServer(file);
      this.writer.database.exec(SETTINGS);
      if (file) this.reader = new Handle(new DatabaseSync(file, { readOnly: true }));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Resolves, once those who asked earlier are done, with the function that ends the turn. */
  takeTurn(): Promise<() => void> {
    const earlier = this.lastTurn;
    return new Promise((begin) => {
      this.lastTurn = new Promise((end) => void earlier.then(() => begin(end)));
    });
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Borrower> {
    return new Borrower(this);
  }

  async releaseConnection({ turn }: Borrower): Promise<void> {
    if (turn) (await turn)();
  }

  async beginTransaction(borrower: Borrower): Promise<void> {
    await borrower.executeQuery(BEGIN);
  }

  async commitTransaction(borrower: Borrower): Promise<void> {
    await borrower.executeQuery(COMMIT);
  }

  async rollbackTransaction(borrower: Borrower): Promise<void> {
    // After a failed write SQLite may have rolled back by itself, and a second attempt would hide the cause.
    if (this.writer.database.isTransaction) await borrower.executeQuery(ROLLBACK);
  }

  async destroy(): Promise<void> {
    await this.lastTurn;
    try {
      // SQLite would wait for every statement to be collected, and till then the file alone lacks the last commits.
      this.writer.database.exec("PRAGMA wal_checkpoint(PASSIVE)");
    } catch {
      // On a full disk they stay in the write-ahead log, where the next start finds them.
    }
    this.close();
  }

  private close(): void {
    for (const database of [this.reader?.database, this.writer.database, this.lock]) database?.close();
  }
}

/** A transaction holds the whole file, so FOR UPDATE and its like have nothing to add. */
class WithoutRowLocks extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (!node.modifier?.startsWith("For")) super.visitSelectModifier(node);
  }
}

export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => new SqliteDriver(path),
    createQueryCompiler: () => new WithoutRowLocks(),
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
