/** memory.copy and memory.fill leave WASM for the runtime, which pays only for a block longer than this. */
const SHORT_BYTES = 1024;

/** Whole positions, as blocks whose size is a multiple of 8. */
export class Blocks {
  /** For a block that is always written before it is read: the pages that no scenario reaches cost nothing. */
  static reserve<State>(capacity: i32): State {
    return changetype<State>(heap.alloc(capacity));
  }

  /** Zeroed, and never freed: a kernel allocates its few blocks once. */
  static allocate<State>(capacity: i32): State {
    const address = heap.alloc(capacity);
    memory.fill(address, 0, capacity);
    return changetype<State>(address);
  }

  @inline static copy<State>(to: State, from: State, bytes: i32): void {
    if (bytes > SHORT_BYTES) memory.copy(changetype<usize>(to), changetype<usize>(from), bytes);
    else Blocks.copyShort(changetype<usize>(to), changetype<usize>(from), bytes);
  }

  private static copyShort(to: usize, from: usize, bytes: i32): void {
    assert(bytes % 8 === 0);
    let offset = 0;
    for (; offset + 32 <= bytes; offset += 32) {
      v128.store(to + offset, v128.load(from + offset));
      v128.store(to + offset, v128.load(from + offset, 16), 16);
    }
    for (; offset < bytes; offset += 8) store<u64>(to + offset, load<u64>(from + offset));
  }

  @inline static clear<State>(state: State, bytes: i32): void {
    if (bytes > SHORT_BYTES) memory.fill(changetype<usize>(state), 0, bytes);
    else Blocks.clearShort(changetype<usize>(state), bytes);
  }

  private static clearShort(at: usize, bytes: i32): void {
    assert(bytes % 8 === 0);
    const zero = i64x2.splat(0);
    let offset = 0;
    for (; offset + 32 <= bytes; offset += 32) {
      v128.store(at + offset, zero);
      v128.store(at + offset, zero, 16);
    }
    for (; offset < bytes; offset += 8) store<u64>(at + offset, 0);
  }

  static hash<State>(state: State, bytes: i32): u64 {
    // Two chains, so that one multiplies while the other waits.
    let even: u64 = 0;
    let odd: u64 = 1;
    let at = changetype<usize>(state);
    const end = at + bytes;
    for (; at + 16 <= end; at += 16) {
      even = Blocks.stir(even, load<u64>(at));
      odd = Blocks.stir(odd, load<u64>(at, 8));
    }
    if (at < end) even = Blocks.stir(even, load<u64>(at));
    return Blocks.stir(Blocks.stir(even, 0), odd);
  }

  @inline private static stir(hash: u64, word: u64): u64 {
    return rotl<u64>((hash ^ word) * 0x9e3779b97f4a7c15, 29);
  }
}
