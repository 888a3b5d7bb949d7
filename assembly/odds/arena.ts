// The memory of one question. It is handed out in order and taken back all at once, so nothing is collected.

export const CELL: usize = sizeof<f64>();
/** The host's prices hold a question to this. A page that is never written takes no real memory. */
const CAPACITY: usize = (1 << 22) * CELL;

let start: usize = 0;
let next: usize = 0;
let paidFor: usize = 0;

export class Arena {
  /** Forgets the last question. The checked build holds the next one to the cells that it has paid for. */
  static begin(cells: i32): void {
    if (start === 0) start = heap.alloc(CAPACITY);
    next = start;
    paidFor = start + <usize>cells * CELL;
  }

  @inline static get mark(): usize {
    return next;
  }

  /** Takes back all that was handed out since the mark. */
  @inline static release(mark: usize): void {
    next = mark;
  }

  /** They hold whatever was there before. */
  @inline static take(bytes: usize): usize {
    const taken = next;
    const rounded = (bytes + CELL - 1) & ~(CELL - 1);
    if (rounded > start + CAPACITY - taken) unreachable();
    next += rounded;
    assert(next <= paidFor, "The question takes more memory than its price allows");
    return taken;
  }

  @inline static make<Record>(): Record {
    return changetype<Record>(Arena.take(offsetof<Record>()));
  }
}
