import { Arena, CELL } from "./arena";
import { Cells } from "./cells";
import { Chances } from "./chances";

/** The cells of zero on either side of a spread, which let a convolution run past its ends. */
const MARGIN = 4;

export function gcd(first: i32, second: i32): i32 {
  let a = abs(first);
  let b = abs(second);
  while (b > 1) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return b === 1 ? 1 : a;
}

/**
 * The chances of evenly spaced values, in the arena: cell n is that of `lowest + n * step`. So `3d6 * 1000` takes
 * 16 cells. A single value has a step of 0. Chances are only ever added and multiplied, so none can be negative
 * and the smallest keep their digits.
 */
@unmanaged
@final
export class Spread {
  lowest: i32 = 0;
  step: i32 = 0;
  length: i32 = 0;
  cells: Cells = changetype<Cells>(0);

  /** No chance yet of any value. */
  static blank(lowest: i32, highest: i32, step: i32): Spread {
    const length = lowest === highest ? 1 : (highest - lowest) / step + 1;
    return Spread.over(Cells.zeroed(length + 2 * MARGIN).from(MARGIN), lowest, step, length);
  }

  static certain(value: i32): Spread {
    const spread = Spread.blank(value, value, 0);
    spread.cells.set(0, 1);
    return spread;
  }

  /** Of `offset + step * value`. */
  static of(chances: Chances, offset: i32, step: i32): Spread {
    const length = chances.probabilities.length;
    const lowest = offset + step * chances.lowest;
    const spread = Spread.blank(lowest, lowest + step * (length - 1), step);
    spread.cells.copy(length, changetype<Cells>(chances.probabilities.dataStart));
    return spread.tidy();
  }

  /** With a cell for each value of both. */
  static covering(a: Spread, b: Spread): Spread {
    return Spread.blank(min(a.lowest, b.lowest), max(a.highest, b.highest), a.stepWith(b));
  }

  @inline private static over(cells: Cells, lowest: i32, step: i32, length: i32): Spread {
    const spread = Arena.make<Spread>();
    spread.lowest = lowest;
    spread.step = length === 1 ? 0 : step;
    spread.length = length;
    spread.cells = cells;
    return spread;
  }

  @inline get highest(): i32 {
    return this.valueAt(this.length - 1);
  }

  @inline get total(): f64 {
    return this.cells.sum(this.length);
  }

  @inline valueAt(index: i32): i32 {
    return this.lowest + index * this.step;
  }

  @inline indexOf(value: i32): i32 {
    const index = this.step <= 1 ? value - this.lowest : (value - this.lowest) / this.step;
    assert(index >= 0 && index < this.length && this.valueAt(index) === value);
    return index;
  }

  /** The longest step that reaches every value of both. */
  stepWith(other: Spread): i32 {
    return gcd(this.lowest - other.lowest, gcd(this.step, other.step));
  }

  @inline add(value: i32, chance: f64): void {
    this.cells.add(this.indexOf(value), chance);
  }

  /** There must be a cell for each value of the part. */
  include(part: Spread, weight: f64): Spread {
    const cells = this.cells.from(this.indexOf(part.lowest));
    if (part.step === this.step) cells.addScaled(part.length, part.cells, weight);
    else {
      const stride = part.step / this.step;
      for (let index = 0; index < part.length; index++)
        cells.add(index * stride, part.cells.get(index) * weight);
    }
    return this;
  }

  /** It shares these cells. */
  shifted(by: i32): Spread {
    return Spread.over(this.cells, this.lowest + by, this.step, this.length);
  }

  /** Turns weights into chances. */
  normalise(): Spread {
    const total = this.total;
    for (let index = 0; index < this.length; index++) this.cells.set(index, this.cells.get(index) / total);
    return this;
  }

  /** Drops negligible chances, and takes the longest step that the rest allow. */
  tidy(): Spread {
    this.cells.scale(this.length, 1);
    let first = 0;
    let last = this.length - 1;
    while (first < last && this.cells.get(first) === 0) first++;
    while (last > first && this.cells.get(last) === 0) last--;
    const cells = this.cells.from(first);
    const span = last - first;
    let stride = span;
    for (let index = 1; index < span && stride > 1; index++)
      if (cells.get(index) !== 0) stride = gcd(stride, index);
    this.cells = cells;
    this.lowest = this.valueAt(first);
    this.step *= stride;
    this.length = span + 1;
    if (stride <= 1) return this;
    this.length = span / stride + 1;
    for (let index = 1; index < this.length; index++) cells.set(index, cells.get(index * stride));
    cells.from(this.length).clear(MARGIN);
    return this;
  }

  /** Releases all else that the arena has handed out since the mark, so that a long loop takes no more memory. */
  keptFrom(mark: usize): Spread {
    const lowest = this.lowest;
    const step = this.step;
    const length = this.length;
    const source = this.cells;
    Arena.release(mark);
    const cells = changetype<Cells>(Arena.take(<usize>(length + 2 * MARGIN) * CELL));
    cells.copy(length + 2 * MARGIN, source.from(-MARGIN));
    return Spread.over(cells.from(MARGIN), lowest, step, length);
  }
}
