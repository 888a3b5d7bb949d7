import { createHash, createHmac } from "node:crypto";
import { badInput } from "../errors.js";
import { host } from "./host.js";

export const MAX_SEED_LENGTH = 256;

/** The 256-bit state of a kernel's generator. */
export type SeedWords = readonly [bigint, bigint, bigint, bigint];

function wordsOf(digest: Uint8Array): SeedWords {
  const view = new DataView(digest.buffer, digest.byteOffset);
  const word = (place: number): bigint => view.getBigUint64(8 * place, true);
  return [word(0), word(1), word(2), word(3)];
}

export function sha256(data: string | Uint8Array): Buffer {
  return createHash("sha256").update(data).digest();
}

export function checkSeed(seed: unknown): string {
  // A control character could forge a line where the seed is printed.
  if (typeof seed === "string" && seed.length <= MAX_SEED_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(seed))
    return seed;
  throw badInput("seed", `must be text of at most ${MAX_SEED_LENGTH} characters, with no control character`);
}

export function randomSeed(): string {
  const [word = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return word.toString(16).padStart(16, "0");
}

export function seedWords(seed: string): SeedWords {
  return wordsOf(host.sha256(seed));
}

const BYTES_A_DRAW = 6;
const DRAWS_A_HASH = 5;

/** Uniform from 0 up to 1. It is SHA-256 in counter mode, so that no draw leads back to the key. */
export function hashedRandom(...key: (string | number)[]): () => number {
  let draws = 0;
  let block: Uint8Array;
  return () => {
    const start = (draws % DRAWS_A_HASH) * BYTES_A_DRAW;
    if (start === 0) block = host.sha256(JSON.stringify([...key, draws]));
    draws++;
    return block.subarray(start, start + BYTES_A_DRAW).reduce((share, byte) => (share + byte) / 256, 0);
  };
}

/** A live game's generator for one point in play. Its dice tell nothing of the secret or of later dice. */
export function keyedSeedWords(secret: Uint8Array, point: bigint | string): SeedWords {
  return wordsOf(createHmac("sha256", secret).update(String(point)).digest());
}
