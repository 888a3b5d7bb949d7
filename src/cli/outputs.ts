// What a command checks before its work starts, so that it loses neither that work nor a file.

import { createReadStream, existsSync } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { badInput, quote } from "../errors.js";
import { checkWritable, finalPath, STANDARD_OUTPUT } from "../simulation/datasets/whole-file.js";
import { isPostgres } from "../store/address.js";
import { isPng } from "./options.js";

/** How a file of each kind starts. */
const KINDS = {
  "an SVG picture": /^<svg /,
  "a PNG picture": /^\x89PNG/,
  "an exported game": /^\{\s*"format":\s*"sandtable-game"/,
  "a file of moves": /^\[\s*(\{\s*"seat":|\]\s*$)/,
  "a dataset": /^(PAR1|game,(winner,ending|step,round),|\{"game":\d+,"(winner|step)":)/,
  "a sweep's table": /^.*,games,score,score_low,/,
  "a found policy": /^\/\/ Found by sandtable exploit/,
  "a SQLite database": /^SQLite format 3/,
};
type Kind = keyof typeof KINDS;

const HEAD_BYTES = 4096;

/** SQLite keeps a database's latest commits in files with these endings. */
const SIDE_FILES = ["-wal", "-shm", "-journal"];

/** By the name of the argument or option that gives each. One that was not given is undefined. */
type Inputs = Record<string, string | undefined>;
type Outputs = Record<string, [path: string | undefined, kind: Kind]>;

export function pictureKind(path: string | undefined): Kind {
  return isPng(path ?? "") ? "a PNG picture" : "an SVG picture";
}

export function databaseOutput(db: string | undefined): Outputs[string] {
  return [db === undefined || db === ":memory:" || isPostgres(db) ? undefined : db, "a SQLite database"];
}

/** The same for every spelling of a file and every link to it. Null for a pipe or a device, which keeps nothing. */
async function identityOf(path: string): Promise<string | null> {
  const found = await stat(path, { bigint: true }).catch(() => null);
  if (found) return found.isFile() ? `${found.dev}:${found.ino}` : null;
  const name = await finalPath(path);
  // Elsewhere, names that differ only by case are usually one file.
  return process.platform === "linux" ? name : name.toLowerCase();
}

async function checkClashes(inputs: Inputs, outputs: Outputs): Promise<void> {
  const uses = new Map<string | null, string>();
  for (const [name, path] of Object.entries(inputs))
    if (path !== undefined && existsSync(path)) uses.set(await identityOf(path), `is read as ${name}`);
  for (const [name, [path, kind]] of Object.entries(outputs)) {
    if (path === undefined) continue;
    const real = await finalPath(path);
    for (const file of [path, ...(kind === "a SQLite database" ? SIDE_FILES.map((end) => real + end) : [])]) {
      const identity = await identityOf(file);
      const use = identity && uses.get(identity);
      if (use) throw badInput(name, `${quote(file)} ${use}, so choose another name`);
      uses.set(identity, `is also written for ${name}`);
    }
  }
}

async function startsAs(path: string, kind: Kind): Promise<boolean> {
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES })).catch(() => Buffer.of());
  return KINDS[kind].test(head.toString("latin1"));
}

async function checkKind(name: string, path: string, kind: Kind): Promise<void> {
  const real = await finalPath(path);
  for (const end of SIDE_FILES)
    if (real.endsWith(end) && (await startsAs(real.slice(0, -end.length), "a SQLite database")))
      throw badInput(name, `${quote(path)} is part of a database, so choose another name`);
  const found = await stat(path).catch(() => null);
  if (found?.isFile() && found.size > 0 && !(await startsAs(path, kind)))
    throw badInput(name, `${quote(path)} exists and is not ${kind}: choose another name, or delete it first`);
}

/** Refuses an output that cannot be written, or that would replace an input, another output or a file of another kind. */
export async function checkOutputs(inputs: Inputs, outputs: Outputs): Promise<void> {
  await checkClashes(inputs, outputs);
  for (const [name, [path, kind]] of Object.entries(outputs)) {
    if (path === undefined || path === STANDARD_OUTPUT) continue;
    // The store makes a database's folder, and says itself why it cannot.
    if (kind === "a SQLite database") await mkdir(dirname(path), { recursive: true }).catch(() => {});
    else await checkWritable(path);
    await checkKind(name, path, kind);
  }
}
