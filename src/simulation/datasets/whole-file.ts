import { randomBytes } from "node:crypto";
import { constants, type Stats, writeFileSync } from "node:fs";
import { access, type FileHandle, open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { quote, SandtableError } from "../../errors.js";

export const STANDARD_OUTPUT = "/dev/stdout";
const MAX_LINKS = 40;

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

async function writeAll(file: FileHandle, chunks: Chunks, isDurable: boolean): Promise<void> {
  try {
    // Unlike `write`, this carries on after a short write, and so meets the error of a full disk.
    for await (const chunk of chunks) await file.writeFile(chunk);
    if (isDurable) await file.sync();
  } finally {
    await file.close();
  }
}

/** Where a path leads once its links are followed, whether or not a file is there yet. */
export async function finalPath(path: string, linksLeft: number = MAX_LINKS): Promise<string> {
  const real = await realpath(path).catch(() => null);
  if (real !== null || dirname(path) === path) return real ?? path;
  const folder = await finalPath(dirname(path), linksLeft);
  const link = linksLeft > 0 ? await readlink(path).catch(() => null) : null;
  if (link === null) return join(folder, basename(path));
  return finalPath(isAbsolute(link) ? link : folder + sep + link, linksLeft - 1);
}

function cannotWrite(path: string, cause: string): SandtableError {
  return new SandtableError("BAD_INPUT", `Cannot write ${quote(path)}: ${cause}.`);
}

function refusalFor(path: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Error && "syscall" in error
      ? cannotWrite(path, error.message.split(",")[0] ?? "")
      : error;
  };
}

/** What is there now, if it may be written over. */
async function existingAt(path: string): Promise<Stats | null> {
  const existing = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return null;
    throw error;
  });
  if (existing?.isDirectory() || existing?.isBlockDevice() || /(^|[\\/])\.{0,2}$/.test(path))
    throw cannotWrite(path, "it must name a file, not a folder or a disk");
  // Renaming would replace a file that its owner has made read-only.
  if (existing) await access(path, constants.W_OK);
  return existing;
}

function partialBeside(target: string): string {
  return join(dirname(target), `sandtable-${randomBytes(6).toString("hex")}.partial`);
}

async function tryWriting(path: string): Promise<void> {
  if ((await existingAt(path))?.isFile() === false) return;
  const partial = partialBeside(await finalPath(path));
  await (await open(partial, "wx")).close();
  await rm(partial);
}

/** Refuses now what `writeWholeFile` would refuse later, and changes nothing. */
export function checkWritable(path: string): Promise<void> {
  return tryWriting(path).catch(refusalFor(path));
}

async function replace(path: string, chunks: Chunks): Promise<void> {
  const existing = await existingAt(path);
  // A pipe or a device cannot be replaced, and keeps nothing that could be taken for a whole file.
  if (existing && !existing.isFile()) return writeAll(await open(path, "w"), chunks, false);
  if (path === STANDARD_OUTPUT) {
    // The shell has opened this file, perhaps to add to it.
    for await (const chunk of chunks) writeFileSync(1, chunk);
    return;
  }
  const target = await finalPath(path);
  const partial = partialBeside(target);
  const file = await open(partial, "wx", existing?.mode);
  try {
    await writeAll(file, chunks, true);
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

/** The file takes its name only once every byte is on the disk. Until then, an older one stays as it was. */
export function writeWholeFile(path: string, chunks: Chunks): Promise<void> {
  return replace(path, chunks).catch(refusalFor(path));
}
