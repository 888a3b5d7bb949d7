import type { IncomingMessage } from "node:http";
import Negotiator from "negotiator";
import { SandtableError } from "../errors.js";
import { URL_TOKEN_PREFIX } from "../games/access.js";
import type { Context, Usage } from "../graphql/builder.js";
import { LANGUAGES, type Language } from "../sdk/wording.js";
import type { Runs } from "../simulation/runs/runs.js";
import type { UsageStore } from "../store/usage-store.js";
import { type ApiKey, type ApiKeys, keyNeeded } from "./api-keys.js";
import { departureOf } from "./departures.js";
import type { Limits } from "./limits.js";
import type { Login } from "./login.js";
import { Meter } from "./meter.js";
import type { Mount } from "./mount.js";
import { ownedRuns } from "./owned-runs.js";
import { callerNetwork, cameByHttps } from "./proxies.js";
import { RateLimiter } from "./rate-limiter.js";
import { RunAccess } from "./run-access.js";

/** What a caller shows, in headers or in a WebSocket's connection parameters. */
export interface Credentials {
  authorization?: string | undefined;
  apiKey?: string | undefined;
  urlToken?: string | undefined;
}

export interface RequestContext extends Context {
  meter: Meter;
  /** Whose limits it counts against; null where none apply. */
  caller: string | null;
  /** Cuts its connection. */
  drop(): void;
}

export interface GateOptions extends Pick<Context, "games" | "tables"> {
  runs: Runs;
  usage: UsageStore;
  keys: ApiKeys;
  login: Login | null;
  /** Whether a caller with no key may do all that one with a key may. */
  isOpenToAnyone: boolean;
  limits: Limits;
  limitsCallers: boolean;
  trustProxy: boolean;
  mount: Mount;
}

function tokenOf({ authorization, urlToken }: Credentials): string | null {
  if (urlToken !== undefined && !urlToken.startsWith(URL_TOKEN_PREFIX)) {
    throw new SandtableError(
      "UNAUTHENTICATED",
      "Only a token from createUrlToken may travel in a URL, where logs would keep it.",
    );
  }
  if (authorization === undefined) return urlToken ?? null;
  const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (token === undefined)
    throw new SandtableError("UNAUTHENTICATED", "Send a token as Authorization: Bearer TOKEN.");
  return token;
}

/** An application may keep its own login in the Authorization header. */
function withoutLogin(credentials: Credentials): Credentials {
  const isOurs = /^Bearer +(url\.)?[\w-]{43} *$/i.test(credentials.authorization ?? "");
  return isOurs ? credentials : { ...credentials, authorization: undefined };
}

export function credentialsOf({ headers, url = "" }: IncomingMessage): Credentials {
  const query = url.includes("token=") ? new URLSearchParams(url.slice(url.indexOf("?") + 1)) : null;
  return {
    authorization: headers.authorization,
    apiKey: headers["x-api-key"]?.toString(),
    urlToken: query?.get("token") ?? undefined,
  };
}

function languageOf(request: IncomingMessage): Language {
  const wanted = request.headers["accept-language"] && new Negotiator(request).language([...LANGUAGES]);
  return LANGUAGES.find((language) => language === wanted) ?? LANGUAGES[0];
}

/** Every operation, picture and download comes in here, whatever carries it. */
export class Gate {
  private readonly rates = new RateLimiter();
  private isClosed = false;

  constructor(private readonly options: GateOptions) {}

  /** It admits nobody after this. */
  close(): void {
    this.isClosed = true;
  }

  checkOpen(): void {
    if (this.isClosed) throw new SandtableError("UNAVAILABLE", "The server is stopping.", { retryAfter: 1 });
  }

  /** For a WebSocket that is opening. Each of its operations is admitted by itself. */
  check(request: IncomingMessage): void {
    const credentials = credentialsOf(request);
    this.count(request, credentials);
    if (!this.options.login) tokenOf(credentials);
  }

  /** Counts a request against its caller's rate, and gives what it may use. */
  async admit(
    request: IncomingMessage,
    credentials: Credentials = credentialsOf(request),
    connectionParams?: Readonly<Record<string, unknown>>,
  ): Promise<RequestContext> {
    const { games, tables, runs, usage, keys, login, isOpenToAnyone, limits } = this.options;
    const { key, caller } = this.count(request, credentials);
    const player = login && !key ? await login.playerOf(request, connectionParams) : null;
    const keyAccount = (): ApiKey | null => {
      if (!key && !isOpenToAnyone) throw keyNeeded(login !== null && player === null);
      return key ?? null;
    };
    const token = tokenOf(player ? withoutLogin(credentials) : credentials);
    const asker = { token, owner: (player ? keys.ofPlayers : key)?.name ?? null, player };
    return {
      games,
      tables,
      runs: ownedRuns(runs, usage, keyAccount, new RunAccess(games.access, asker, !isOpenToAnyone)),
      ...asker,
      account: player ? () => keys.ofPlayers : keyAccount,
      keyAccount,
      meter: new Meter(limits),
      usage: async () => (key ? this.usageOf(key) : null),
      asker: () => ({ caller: key?.name ?? caller, signal: departureOf(request.socket) }),
      urlOf: (path) => this.urlOf(request, path),
      language: languageOf(request),
      caller,
      drop: () => request.socket.destroy(),
    };
  }

  private count(
    request: IncomingMessage,
    { apiKey }: Credentials,
  ): { key?: ApiKey | undefined; caller: string | null } {
    const { keys, limits, limitsCallers, trustProxy } = this.options;
    this.checkOpen();
    const key = keys.find(apiKey);
    const caller = key
      ? `key ${key.name}`
      : limitsCallers
        ? `address ${callerNetwork(request, trustProxy)}`
        : null;
    if (caller !== null) this.rates.take(caller, key?.requestsPerMinute ?? limits.requestsPerMinute);
    if (!key && keys.areRequired && apiKey !== undefined) {
      throw new SandtableError("UNAUTHENTICATED", "This API key is not known.");
    }
    return { key, caller };
  }

  private urlOf(request: IncomingMessage, path: string): string {
    const { trustProxy, mount } = this.options;
    const base = `${cameByHttps(request, trustProxy) ? "https" : "http"}://${request.headers.host ?? ""}`;
    return URL.canParse(base) ? new URL(mount.prefix + path, base).href : mount.prefix + path;
  }

  private async usageOf({ name, requestsPerMinute, storedGames, workPerDay }: ApiKey): Promise<Usage> {
    const { usage } = this.options;
    const used = { storedGames: await usage.storedGames(name), workToday: await usage.workToday(name) };
    return { key: name, requestsPerMinute, storedGamesQuota: storedGames, workPerDay, ...used };
  }
}
