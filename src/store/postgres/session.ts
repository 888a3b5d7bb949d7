import { randomInt } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type pg from "pg";
import { type Changes, SERVER_LEFT } from "../changes.js";
import type { Lease, Leases } from "../leases.js";
import { StoreUnavailable } from "../unavailable.js";
import { PostgresPool, SILENCE_MS } from "./pool.js";
import { CHANNEL } from "./triggers.js";

const HEARTBEAT_MS = 1000;
const RECONNECT_MS = 250;
const NAME = "sandtable server";
const ARRIVALS = "sandtable_arrivals";

const BEGIN = `set application_name = '${NAME}'; set idle_session_timeout = ${SILENCE_MS};
  listen ${CHANNEL}; listen ${ARRIVALS}; notify ${ARRIVALS}`;
const SERVERS =
  "select pid from pg_stat_activity where datname = current_database() and application_name = $1";
// A lease is two locks: on its name, and on a random pair that shows who took it. A backend's pid would not, since
// a pooler hands the same backend to the next server.
const LOCK = `select case when pg_try_advisory_lock(hashtextextended($1, 0))
  then pg_try_advisory_lock($2::int, $3::int) end as taken`;
const UNLOCK = "select pg_advisory_unlock($2::int, $3::int), pg_advisory_unlock(hashtextextended($1, 0))";

/** One connection, given up at its first error. Its queries take turns. */
class Link {
  private readonly lost = new AbortController();
  readonly signal = this.lost.signal;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly client: pg.PoolClient) {
    client.on("error", (error) => this.drop(error));
    setMaxListeners(0, this.signal);
  }

  query<Row extends pg.QueryResultRow>(text: string, ...values: unknown[]): Promise<Row[]> {
    const rows = this.turn
      .then(async () => (await this.client.query<Row>(text, values)).rows)
      .catch((error: unknown) => {
        this.drop(error);
        throw this.signal.reason;
      });
    this.turn = rows.catch(() => undefined);
    return rows;
  }

  drop(cause?: unknown): void {
    if (this.signal.aborted) return;
    this.lost.abort(new StoreUnavailable("down", cause));
    this.client.release(true);
  }
}

/**
 * A server's standing connection. It hears of changes, notices servers that leave, and holds leases as advisory
 * locks, which PostgreSQL frees the moment that a server dies or after it has been silent too long.
 */
export class Session implements Leases {
  private readonly pool: PostgresPool;
  private link: Link | undefined;
  private readonly servers = new Set<number>();
  private isClosed = false;

  constructor(
    url: string,
    private readonly changes: Changes,
  ) {
    this.pool = new PostgresPool(url, { max: 1 });
  }

  async open(): Promise<void> {
    void this.keepUp(await this.connect());
  }

  async take(name: string): Promise<Lease | null> {
    const { link } = this;
    if (!link) throw new StoreUnavailable("down");
    const pair = [randomInt(2 ** 31), randomInt(2 ** 31)];
    const [lock] = await link.query<{ taken: boolean | null }>(LOCK, name, ...pair);
    if (!lock?.taken) return null;
    return {
      signal: link.signal,
      isHeld: sql`exists (select from pg_locks where locktype = 'advisory' and classid = ${pair[0]} and objid = ${pair[1]})`,
      // If this fails the link is dropped, which frees the lock too.
      release: async () => void (await link.query(UNLOCK, name, ...pair).catch(() => undefined)),
    };
  }

  close(): void {
    this.isClosed = true;
    this.link?.drop();
  }

  private async connect(): Promise<Link> {
    const client = await this.pool.connect();
    const link = new Link(client);
    client.on("notification", ({ channel, payload = "", processId }) => {
      // Without its greeting, a server could come and go between two heartbeats.
      if (channel === ARRIVALS) this.servers.add(processId);
      else this.changes.announce(payload);
    });
    await link.query(BEGIN);
    this.link = link;
    if (this.isClosed) link.drop();
    return link;
  }

  private async keepUp(first: Link): Promise<void> {
    for (let link = first; !this.isClosed; ) {
      try {
        if (link.signal.aborted) {
          link = await this.connect();
          // Whatever was announced in between is lost.
          this.changes.announceAll();
        }
        await this.countServers(link);
        await sleep(HEARTBEAT_MS, undefined, { signal: link.signal });
      } catch {
        await sleep(RECONNECT_MS, undefined, { ref: false });
      }
    }
  }

  private async countServers(link: Link): Promise<void> {
    const known = [...this.servers];
    const present = new Set((await link.query<{ pid: number }>(SERVERS, NAME)).map(({ pid }) => pid));
    const gone = known.filter((pid) => !present.has(pid));
    for (const pid of gone) this.servers.delete(pid);
    for (const pid of present) this.servers.add(pid);
    if (gone.length > 0) this.changes.announce(SERVER_LEFT);
  }
}
