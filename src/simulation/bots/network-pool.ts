import { Pool, type PoolOptions, type Task } from "../threads/pool.js";
import { ROWS } from "./network-bot.js";
import type { NetworkFile } from "./network-file.js";

export const HOLD_NETWORKS: Task<readonly NetworkFile[], void> = {
  module: "simulation/bots/network-player.js",
  name: "holdNetworks",
};

/** Processes that hold some networks. Each is sent them once, so a file may change or go while they play. */
export class NetworkPool extends Pool {
  /** The rows of a batch fall idle as a shard ends, so shards are long. */
  override readonly shardMs = 400;
  override readonly shardGrain = ROWS;

  constructor(files: readonly NetworkFile[], threads?: number, settings: PoolOptions = {}) {
    super(threads, { ...settings, native: { task: HOLD_NETWORKS, input: files } });
  }
}
