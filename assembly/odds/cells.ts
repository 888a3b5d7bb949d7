// Runs of chances, worked two at a time. An odd run is rounded up, so it needs a cell of zero after it.
import { Arena, CELL } from "./arena";
import { NEGLIGIBLE } from "./chances";

const VECTOR: usize = 2 * CELL;

/** The address of a chance, and so of those that follow it. */
@unmanaged
@final
export class Cells {
  @inline static zeroed(count: i32): Cells {
    const cells = changetype<Cells>(Arena.take(<usize>count * CELL));
    cells.clear(count);
    return cells;
  }

  @inline get(index: i32): f64 {
    return load<f64>(changetype<usize>(this) + <usize>index * CELL);
  }

  @inline set(index: i32, chance: f64): void {
    store<f64>(changetype<usize>(this) + <usize>index * CELL, chance);
  }

  @inline add(index: i32, chance: f64): void {
    this.set(index, this.get(index) + chance);
  }

  @inline from(index: i32): Cells {
    return changetype<Cells>(changetype<usize>(this) + <usize>index * CELL);
  }

  @inline clear(count: i32): void {
    memory.fill(changetype<usize>(this), 0, <usize>count * CELL);
  }

  /** The two runs may overlap. */
  @inline copy(count: i32, source: Cells): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), <usize>count * CELL);
  }

  sum(count: i32): f64 {
    let total: f64 = 0;
    for (let index = 0; index < count; index++) total += this.get(index);
    return total;
  }

  /** What becomes negligible becomes zero. A subnormal number would slow later work a hundredfold. */
  @inline scale(count: i32, factor: f64): void {
    const factors = f64x2.splat(factor);
    const least = f64x2.splat(NEGLIGIBLE);
    for (let at: usize = 0, end = <usize>count * CELL; at < end; at += VECTOR) {
      const scaled = f64x2.mul(this.pair(at), factors);
      this.setPair(at, v128.and(scaled, f64x2.ge(scaled, least)));
    }
  }

  @inline addScaled(count: i32, source: Cells, weight: f64): void {
    const weights = f64x2.splat(weight);
    for (let at: usize = 0, end = <usize>count * CELL; at < end; at += VECTOR)
      this.setPair(at, f64x2.add(this.pair(at), f64x2.mul(source.pair(at), weights)));
  }

  /** Four of `addScaled` in one pass, which reads and writes these cells a quarter as often. */
  @inline addFour(
    count: i32,
    a: Cells,
    b: Cells,
    c: Cells,
    d: Cells,
    wa: f64,
    wb: f64,
    wc: f64,
    wd: f64,
  ): void {
    const ofA = f64x2.splat(wa);
    const ofB = f64x2.splat(wb);
    const ofC = f64x2.splat(wc);
    const ofD = f64x2.splat(wd);
    for (let at: usize = 0, end = <usize>count * CELL; at < end; at += VECTOR) {
      const first = f64x2.add(f64x2.mul(a.pair(at), ofA), f64x2.mul(b.pair(at), ofB));
      const second = f64x2.add(f64x2.mul(c.pair(at), ofC), f64x2.mul(d.pair(at), ofD));
      this.setPair(at, f64x2.add(this.pair(at), f64x2.add(first, second)));
    }
  }

  @inline private pair(at: usize): v128 {
    return v128.load(changetype<usize>(this) + at);
  }

  @inline private setPair(at: usize, chances: v128): void {
    v128.store(changetype<usize>(this) + at, chances);
  }
}
