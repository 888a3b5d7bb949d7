import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { loadRuleset } from "../catalogue/load.js";
import { loadedIds } from "../catalogue/registry.js";
import { badInput } from "../errors.js";
import { Games } from "../games/games.js";
import { Networks } from "../games/networks.js";
import { openShardPool } from "../simulation/cluster/shard-pool.js";
import { Runs } from "../simulation/runs/runs.js";
import { simulationRuns } from "../simulation/runs/simulation-run.js";
import { StoredTables } from "../simulation/scenarios/stored-tables.js";
import { sweepRuns } from "../simulation/studies/sweep.js";
import { tournamentRuns } from "../simulation/studies/tournament-run.js";
import { Pool } from "../simulation/threads/pool.js";
import { Store } from "../store/store.js";
import { createApi, servedSchema } from "./api.js";
import { ApiKeys } from "./api-keys.js";
import { downloadRoute } from "./downloads.js";
import { Gate } from "./gate.js";
import { limitsOf } from "./limits.js";
import { createListener } from "./listener.js";
import { createLog, reporter } from "./log.js";
import { Login } from "./login.js";
import { Mount } from "./mount.js";
import type { HandlerOptions } from "./options.js";
import { Origins } from "./origins.js";
import { Upgrades } from "./upgrades.js";
import { serveWebSockets } from "./websockets.js";

/** Runs may fill every core, and a request must not wait for one. */
const RUN_NICENESS = 10;

/** Sandtable, to be mounted in a server. Its functions need no `this`. */
export interface Handler {
  /** Answers Sandtable's own paths, and calls `next` for any other. With no `next`, those get a 404. */
  handle(request: IncomingMessage, response: ServerResponse, next?: () => void): void;
  /** Serves Sandtable's WebSockets on this server, and leaves other upgrades to their listeners. */
  attach(server: Pick<Server, "on" | "off" | "listeners">): void;
  /** In place of `attach`, for an `upgrade` listener of your own. If it gives false, the socket is still yours. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  /** Cuts subscriptions, lets requests in flight finish, and leaves runs and bots to be resumed. */
  close(): Promise<void>;
}

export async function createHandler(options: HandlerOptions): Promise<Handler> {
  const { player, onEvent, onNotice, db = "sandtable.db", trustProxy = false, local = false } = options;
  const mount = new Mount(options.path);
  for (const [name, hook] of Object.entries({ player, onEvent, onNotice, onError: options.onError }))
    if (hook !== undefined && typeof hook !== "function") throw badInput(name, "must be a function");
  const log = createLog(options.logLevel ?? "error");
  const onError = reporter(log, options.onError);
  const limits = limitsOf(options.limits);
  const keys = new ApiKeys(options.apiKeys ?? []);
  const isOpenToAnyone = !keys.areRequired && (options.allowAnyone === true || local);
  if (!keys.areRequired && !isOpenToAnyone && !player)
    throw badInput("options", "say who may create games and start runs: give player, apiKeys or allowAnyone");
  const origins = new Origins({
    corsOrigins: options.corsOrigin ?? [],
    hosts: isOpenToAnyone ? (options.allowHost ?? []) : null,
    hasLogin: player !== undefined,
    trustProxy,
  });
  for (const source of options.rulesets ?? []) await loadRuleset(source);
  const [schema, served] = [servedSchema(), loadedIds()];
  const networks = await Networks.open(options.networks);

  // Live games have threads of their own, so that a bot never waits behind a run.
  const runPool = new Pool(options.threads, { isShared: true, niceness: RUN_NICENESS });
  const gamePool = new Pool(options.threads, { isShared: true });
  const store = await Store.open(db);
  const tables = new StoredTables(store, gamePool, served);
  const games = new Games(store, tables, gamePool, networks, onError);
  const shardPool = await openShardPool(runPool, { ...options, db, onError }).catch(
    async (error: unknown) => {
      await store.close();
      throw error;
    },
  );
  const kinds = [simulationRuns, sweepRuns, tournamentRuns];
  const runs = new Runs(store, tables, runPool, kinds, onError, shardPool);
  const gate = new Gate({
    games,
    tables,
    runs,
    usage: store.games.usage,
    keys,
    login: player ? new Login(player, origins) : null,
    isOpenToAnyone,
    limits,
    limitsCallers: keys.areRequired || !local || trustProxy,
    trustProxy,
    mount,
  });
  const api = createApi(schema, mount, origins, limits, onError, downloadRoute({ pool: runPool, onError }));
  const checkReady = async (): Promise<void> => {
    gate.checkOpen();
    await store.ping();
  };
  const listener = createListener({ api, gate, mount, origins, limits, log, checkReady, onError });
  const webSockets = serveWebSockets({ api, gate, origins, limits, onError });
  const upgrades = new Upgrades(mount, webSockets.accept);

  const tidied = store.games.deleteAbandoned().catch(onError);

  async function stop(): Promise<void> {
    gate.close();
    upgrades.detach();
    api.subscriptions.close();
    await Promise.all([listener.drain(), webSockets.close(), games.attendant.close(), runs.close()]);
    await Promise.all([runPool.close(), gamePool.close(), games.thinker.close(), tidied]);
    await store.close();
  }
  let stopping: Promise<void> | undefined;
  const close = (): Promise<void> => (stopping ??= stop());

  games.news.listen({ onEvent, onNotice });
  games.attendant.start();
  await runs.resume().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { handle: listener.handle, attach: upgrades.attach, upgrade: upgrades.take, close };
}
