import type { Table } from "../../sdk/table.js";
import type { RunRow, RunStatus } from "../../store/tables.js";
import type { Pool } from "../threads/pool.js";

/** A kind of long work. Its settings and progress are JSON. */
export interface RunKind<Settings = unknown, Progress = unknown> {
  name: string;
  /** Carries on from `progress`, yielding as it goes. A restart resumes from a value that it yielded. */
  work(run: Run<Settings, Progress>, pool: Pool, signal: AbortSignal): AsyncGenerator<Progress>;
}

export type RunReaders = Pick<RunRow, "owner" | "visibility" | "game_id" | "token_hash">;

export interface Run<Settings = unknown, Progress = unknown> {
  id: string;
  table: Table;
  settings: Settings;
  progress: Progress | null;
  status: RunStatus;
  error: string | null;
  readers: RunReaders;
  seconds: number;
  /** Its owner's quota, if its work is charged, and the work that has been measured so far. */
  workQuota: number | null;
  workDone: number;
}
