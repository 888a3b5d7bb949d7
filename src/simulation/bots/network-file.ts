// Reads an ONNX file and what it says of itself. This needs no runtime.
import { readFile, stat } from "node:fs/promises";
import * as z from "zod";
import { sha256 } from "../../engine/seeds.js";
import { ENCODINGS } from "../../sdk/observations.js";
import { type NetworkFacts, networkError } from "./network-bot.js";

export const MAX_NETWORK_BYTES = 256 * 2 ** 20;

export interface NetworkFile {
  facts: NetworkFacts;
  bytes: Uint8Array;
}

/** Field numbers in onnx.proto: a model's metadata_props, and the two halves of each. */
const FIELD = { metadata: 14, key: 1, value: 2 };
const WIRE = { varint: 0, delimited: 2 };
const PREFIX = "sandtable.";

const count = z
  .string()
  .regex(/^[1-9]\d{0,8}$/)
  .transform(Number);
const stampSchema = z.object({
  ruleset: z.string(),
  encoding: z.enum(ENCODINGS),
  observationVersion: count,
  observationSize: count,
  actionCount: count,
});

/** The delimited fields of a Protocol Buffers message. The runtime's binding does not give a model's metadata. */
function* fieldsOf(message: Buffer): Generator<[number, Buffer]> {
  let at = 0;
  const varint = (): number => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = message.readUInt8(at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  while (at < message.length) {
    const [tag, number] = [varint(), varint()];
    if (tag % 8 === WIRE.varint && tag > 0) continue;
    if (tag % 8 !== WIRE.delimited || !(at + number <= message.length)) throw new RangeError("No such field");
    yield [tag >>> 3, message.subarray(at, at + number)];
    at += number;
  }
}

function stampOf(model: Buffer): object {
  const stamp = new Map<string, string>();
  for (const [field, entry] of fieldsOf(model)) {
    if (field !== FIELD.metadata) continue;
    const halves = new Map(fieldsOf(entry));
    const key = String(halves.get(FIELD.key));
    if (key.startsWith(PREFIX)) stamp.set(key.slice(PREFIX.length), String(halves.get(FIELD.value) ?? ""));
  }
  return Object.fromEntries(stamp);
}

/** Every later message calls the network `name`, so a server can keep the path to itself. */
export async function readNetwork(path: string, name: string = path): Promise<NetworkFile> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw networkError(name, `cannot be read: ${code === "ENOENT" ? "there is no such file" : code}`);
  };
  const found = await stat(path).catch(unreadable);
  if (!found.isFile()) throw networkError(name, "is not a file");
  if (found.size > MAX_NETWORK_BYTES)
    throw networkError(name, `has ${found.size} bytes, and may have ${MAX_NETWORK_BYTES}`, "LIMIT_EXCEEDED");
  const bytes = await readFile(path).catch(unreadable);
  let written: object;
  try {
    written = stampOf(bytes);
  } catch {
    throw networkError(name, "is damaged, or is not an ONNX file");
  }
  const { data, error } = stampSchema.safeParse(written);
  if (data) return { facts: { ...data, name, digest: sha256(bytes).toString("hex") }, bytes };
  const key = `${PREFIX}${String(error.issues[0]?.path[0])}`;
  throw networkError(name, `has no valid ${key} in its metadata: write it with sandtable.network.stamp`);
}
