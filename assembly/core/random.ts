const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

/** The xoshiro256++ generator of Blackman and Vigna. */
@final
export class Random {
  private a: u64 = 1;
  private b: u64 = 2;
  private c: u64 = 3;
  private d: u64 = 4;

  /** SplitMix64's finaliser: a bijection in which every input bit reaches every output bit. */
  @inline static mix(value: u64): u64 {
    const first = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    const second = (first ^ (first >> 27)) * 0x94d049bb133111eb;
    return second ^ (second >> 31);
  }

  seed(a: u64, b: u64, c: u64, d: u64): void {
    // The all-zero state would never leave zero.
    this.a = (a | b | c | d) === 0 ? GOLDEN_GAMMA : a;
    this.b = b;
    this.c = c;
    this.d = d;
  }

  /** Changes with each draw. */
  @inline get mark(): u64 {
    return this.a;
  }

  get state(): u64[] {
    return [this.a, this.b, this.c, this.d];
  }

  /** Starts the stream numbered `stream` of `parent`, which does not advance. */
  branch(parent: Random, stream: u64): void {
    const offset = Random.mix((stream + 1) * GOLDEN_GAMMA);
    this.seed(
      Random.mix(parent.a + offset),
      Random.mix(parent.b + offset * 3),
      Random.mix(parent.c + offset * 5),
      Random.mix(parent.d + offset * 7),
    );
  }

  @inline next(): u64 {
    const a = this.a;
    const b = this.b;
    const c = this.c ^ a;
    const d = this.d ^ b;
    const result = rotl<u64>(a + this.d, 23) + a;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 17);
    this.d = rotl<u64>(d, 45);
    return result;
  }

  /** Uniform on 0 to `bound` - 1, by Lemire's multiply and reject, so with no modulo bias. */
  @inline below(bound: i32): i32 {
    assert(bound > 0);
    const product = (this.next() >> 32) * <u64>(<u32>bound);
    return <u32>product < <u32>bound ? this.settle(product, bound) : <i32>(product >> 32);
  }

  private settle(first: u64, bound: u32): i32 {
    const biased = <u32>(0 - bound) % bound;
    let product = first;
    while (<u32>product < biased) product = (this.next() >> 32) * <u64>bound;
    return <i32>(product >> 32);
  }
}
