import { checkSeed, randomSeed, type SeedWords, seedWords } from "../../engine/seeds.js";
import { badInput, checkInteger, quote } from "../../errors.js";
import { checkLimit } from "./limits.js";

const MAX_SAMPLES = 100_000_000;

export interface SampleOptions<Samples = Uint16Array> {
  count: number;
  /** The same seed gives the same samples, however many are asked for. A random one by default. */
  seed?: string;
  /** An array to fill, in place of a new one. */
  into?: Samples;
  /** TABLE, the default, draws from the exact distribution. DICE rolls every die, and needs no exact odds. */
  method?: "TABLE" | "DICE";
}

/** A kernel that exports assembly/odds/sampling.ts. */
interface Sampler {
  memory: WebAssembly.Memory;
  BATCH: { readonly value: number };
  seedSamplers(...seed: SeedWords): void;
  lookUp(): number;
}

interface SampleArray<Samples> {
  name: string;
  new (count: number): Samples;
  new (buffer: ArrayBuffer, address: number, count: number): Samples;
}

/** `roll` gives the address of a batch of samples. `tabulate` readies the kernel's table of the exact odds instead. */
export function sample(
  kernel: Sampler,
  options: SampleOptions,
  roll: (count: number) => number,
  tabulate: () => void,
): Uint16Array {
  return fill<Uint16Array>(Uint16Array, kernel, options, { roll, tabulate, lookUp: kernel.lookUp });
}

/** The same for values that may be negative or large. */
export function sampleTotals(
  kernel: Sampler & { lookUpTotals(): number },
  options: SampleOptions<Int32Array>,
  roll: (count: number) => number,
  tabulate: () => void,
): Int32Array {
  return fill<Int32Array>(Int32Array, kernel, options, { roll, tabulate, lookUp: kernel.lookUpTotals });
}

function fill<Samples extends Uint16Array | Int32Array>(
  Kind: SampleArray<Samples>,
  kernel: Sampler,
  { count, seed = randomSeed(), into, method = "TABLE" }: SampleOptions<Samples>,
  { roll, tabulate, lookUp }: { roll(count: number): number; tabulate(): void; lookUp(): number },
): Samples {
  if (method !== "TABLE" && method !== "DICE")
    throw badInput("method", `must be TABLE or DICE, not ${quote(method)}`);
  if (method === "TABLE") tabulate();
  const draw = method === "DICE" ? roll : lookUp;
  checkLimit("count", checkInteger("count", count, 0, Number.MAX_SAFE_INTEGER), MAX_SAMPLES, "samples");
  if (into !== undefined && !(into instanceof Kind && into.length >= count))
    throw badInput(
      "into",
      `must be ${Kind.name.startsWith("I") ? "an" : "a"} ${Kind.name} with room for ${count} samples`,
    );
  kernel.seedSamplers(...seedWords(checkSeed(seed)));
  const samples = (into?.subarray(0, count) as Samples | undefined) ?? new Kind(count);
  const batch = kernel.BATCH.value;
  for (let done = 0; done < count; done += batch) {
    const size = Math.min(batch, count - done);
    // Drawing may grow the kernel's memory, which detaches its buffer.
    const address = draw(size);
    samples.set(new Kind(kernel.memory.buffer, address, size), done);
  }
  return samples;
}
