import pg from "pg";
import { withHost } from "../address.js";
import { TlsSettings } from "./tls.js";

const CONNECT_TIMEOUT_MS = 5000;
/** How long either end waits for the other before it takes it for dead. */
export const SILENCE_MS = 15_000;

/**
 * What we rely on, whatever the database's defaults. It is set once connected, since a pooler such as PgBouncer
 * refuses startup parameters.
 * - A server that froze in a transaction would otherwise hold its games up for the others.
 * - Writers wait for row locks and then read what is there. A stricter isolation would fail them instead.
 * - A move is acknowledged only when it is on the disk.
 */
const SETTINGS = `set idle_in_transaction_session_timeout = ${SILENCE_MS};
  set default_transaction_isolation = 'read committed';
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;

/** With these libpq would reach another database than pg, which ignores them. */
const UNSUPPORTED = ["dbname", "hostaddr", "service"];
const NO_TLS_HERE = "The server does not support SSL connections";

/** Whether a connection with TLS might be taken in place of one without, or the reverse. */
function isWorthTheOtherWay(error: unknown, hadTls: boolean): boolean {
  // 28000 is pg_hba.conf's refusal. A wrong password is not sent again in clear.
  if (error instanceof pg.DatabaseError) return !hadTls || error.code === "28000";
  const { message, code = "" } = error as NodeJS.ErrnoException;
  return message === NO_TLS_HERE || code.startsWith("ERR_SSL_");
}

/** A connection that breaks while it is in use also fails its query. Unheard, its event would end the process. */
class QuietClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.on("error", () => undefined);
  }
}

type Connected = (error: Error | undefined, client: pg.PoolClient | undefined, done: () => void) => void;

/** Every connection to PostgreSQL comes from one of these. */
export class PostgresPool extends pg.Pool {
  private readonly tls: TlsSettings;
  private readonly attempts: readonly boolean[];
  private usesTls = false;

  constructor(url: string, { searchPath, ...config }: pg.PoolConfig & { searchPath?: string }) {
    const address = new URL(withHost(url));
    const parameters = new URLSearchParams(address.search);
    const unsupported = UNSUPPORTED.find((name) => parameters.has(name));
    if (unsupported) throw new Error(`${unsupported} is not supported: write postgres://HOST/DATABASE`);
    // Whatever pg finds in the URL overrides the rest of its configuration.
    for (const name of parameters.keys()) if (name.startsWith("ssl")) address.searchParams.delete(name);
    const settings = searchPath
      ? `${SETTINGS}; set search_path = ${pg.escapeIdentifier(searchPath)}`
      : SETTINGS;
    super({
      connectionString: address.href,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: SILENCE_MS,
      keepAlive: true,
      Client: QuietClient,
      onConnect: (client) => client.query(settings),
      ...config,
    });
    this.tls = new TlsSettings(parameters);
    const isSocket = new pg.Client(address.href).host.startsWith("/");
    this.attempts = isSocket ? [false] : this.tls.attempts;
    // An idle connection that breaks is dropped.
    this.on("error", () => undefined);
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Connected): void;
  override connect(callback?: Connected): Promise<pg.PoolClient> | undefined {
    const connecting = this.negotiate();
    if (!callback) return connecting;
    connecting.then(
      (client) => callback(undefined, client, client.release),
      (error: Error) => callback(error, undefined, () => undefined),
    );
    return undefined;
  }

  /** The way that worked is kept while any connection lasts. */
  private async negotiate(): Promise<pg.PoolClient> {
    const usesTls = this.totalCount === 0 ? this.attempts[0] === true : this.usesTls;
    try {
      return await this.connectWith(usesTls);
    } catch (first) {
      if (!this.attempts.includes(!usesTls) || !isWorthTheOtherWay(first, usesTls)) throw first;
      return this.connectWith(!usesTls).catch((second: unknown) => {
        // One of the two says only that this is the wrong way to connect.
        throw isWorthTheOtherWay(second, true) && (first as Error).message !== NO_TLS_HERE ? first : second;
      });
    }
  }

  private async connectWith(usesTls: boolean): Promise<pg.PoolClient> {
    const mayOpenOne = this.idleCount === 0 && this.totalCount < this.options.max;
    if (mayOpenOne || usesTls !== this.usesTls) this.options.ssl = usesTls && this.tls.options();
    this.usesTls = usesTls;
    return super.connect();
  }
}
