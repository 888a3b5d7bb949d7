import { Random } from "./random";

export const LANES = 16;
export const RANDOM_BYTES = 32;

/** Small copies for the step of a batch, without the call into V8 that `memory.copy` makes. */
export class Lanes {
  /** Writes a byte, 0 or 1, for each of the first `count` bits at `bits`. */
  @inline static writeMask(bits: usize, mask: usize, count: i32): void {
    if (count < LANES) {
      for (let bit = 0; bit < count; bit++) store<u8>(mask + bit, (load<u32>(bits) >> bit) & 1);
      return;
    }
    // The last store overlaps the one before, so that it does not run into the next mask.
    const last = count - LANES;
    for (let first = 0; first < last; first += LANES)
      v128.store(mask + first, Lanes.ofBits(load<u16>(bits + (first >> 3))));
    v128.store(mask + last, Lanes.ofBits(load<u32>(bits + (last >> 3)) >> (last & 7)));
  }

  /** A byte, 0 or 1, for each of the low 16 bits. */
  @inline static ofBits(bits: u32): v128 {
    const bytes = i8x16.swizzle(i32x4.splat(bits), i64x2(0, 0x0101010101010101));
    return i8x16.min_u(v128.and(bytes, i64x2.splat(0x8040201008040201)), i8x16.splat(1));
  }

  @inline static loadRandom(random: Random, from: usize): void {
    Lanes.copyRandom(changetype<usize>(random), from);
  }

  @inline static saveRandom(random: Random, to: usize): void {
    Lanes.copyRandom(to, changetype<usize>(random));
  }

  @inline private static copyRandom(to: usize, from: usize): void {
    assert(offsetof<Random>() === RANDOM_BYTES);
    // By words, as the generator writes itself: a wider load would wait for those stores to land.
    store<u64>(to, load<u64>(from));
    store<u64>(to, load<u64>(from, 8), 8);
    store<u64>(to, load<u64>(from, 16), 16);
    store<u64>(to, load<u64>(from, 24), 24);
  }
}
