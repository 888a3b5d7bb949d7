// The files on disk: who may read them, and which server has them.
import { chmodSync, chownSync, closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";

const OWNER_ONLY = 0o700;
const EVERYONE = 0o007;
const SQLITE_BUSY = 5;

/** Never opens a file that exists: closing it again would drop every lock that this process has on it. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY });
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
}

function makePrivate(path: string): void {
  const mode = (statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o777;
  if (mode === (mode & OWNER_ONLY)) return;
  try {
    chmodSync(path, mode & OWNER_ONLY);
  } catch (error) {
    // Only its owner may change it, who may have shared it with our group on purpose.
    if (mode & EVERYONE) throw new Error("it is open to every user: run chmod 600 on it", { cause: error });
  }
}

/** Opens a database, creating it and its folder if need be. It holds games' secrets, so only its owner may read it. */
export function openPrivately(path: string, timeout: number): DatabaseSyncInstance {
  // SQLite takes these for no path.
  if (!/^(:memory:$|file:)/.test(path)) createPrivately(path);
  const database = new DatabaseSync(path, { timeout });
  try {
    // A file that is no database fails here, and is left as it was.
    database.exec("PRAGMA schema_version");
    const file = database.location();
    // SQLite gives the other two the mode of the first when it creates them, but a kill leaves them behind.
    if (file) for (const suffix of ["", "-wal", "-shm"]) makePrivate(file + suffix);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/**
 * Makes this the file's only server, until the lock is closed or the process ends, however it ends. The lock is on
 * an empty database beside the file, so other programs can still read the file itself. It is never deleted, since
 * two servers could then each hold a lock file of their own.
 */
export function lockAsOnlyServer(file: string): DatabaseSyncInstance {
  const path = `${file}-lock`;
  createPrivately(path);
  const [owner, ours] = [statSync(file), statSync(path)];
  // One run under sudo must not shut the file's owner out.
  if (process.getuid?.() === 0 && ours.uid !== owner.uid) chownSync(path, owner.uid, owner.gid);
  const lock = new DatabaseSync(path);
  try {
    // IMMEDIATE lets one of two that start together win, where EXCLUSIVE could refuse both.
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
    throw new Error(
      "another Sandtable is using it. Stop that one, join it with play --server, or use PostgreSQL for several servers",
    );
  }
}
