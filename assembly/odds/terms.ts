// An expression in dice notation, as the host has read it. Its parts lie in the arena.

export enum Operation {
  CONSTANT,
  DICE,
  NEGATE,
  ADD,
  MULTIPLY,
  DIVIDE,
  MIN,
  MAX,
}

/** A compare point, such as `>=5`: the values in a range, or those outside it. */
@unmanaged
@final
export class Test {
  low: i32 = 0;
  high: i32 = 0;
  isOutside: bool = false;

  @inline matches(value: i32): bool {
    return (value >= this.low && value <= this.high) !== this.isOutside;
  }
}

/** A kind of die and its modifiers, which apply in this order: explode, reroll, keep and drop, count. */
@unmanaged
@final
export class Dice {
  sides: i32 = 0;
  /** Its faces run up from here, unless there is a list of them. */
  lowest: i32 = 0;
  list: usize = 0;
  explode: Test | null = null;
  /** An explosion adds to the die, and makes no new one. */
  isCompound: bool = false;
  reroll: Test | null = null;
  isRerolledOnce: bool = false;
  /** Whether the four that follow apply. Each ranks the whole pool, and a die must pass them all. */
  isRanked: bool = false;
  keepHighest: i32 = 0;
  keepLowest: i32 = 0;
  dropHighest: i32 = 0;
  dropLowest: i32 = 0;
  success: Test | null = null;
  failure: Test | null = null;

  @inline face(side: i32): i32 {
    return this.list === 0 ? this.lowest + side : load<i32>(this.list + side * sizeof<i32>());
  }

  /** The rank of the first die that is kept, counting from 0 for the lowest. */
  keptFrom(count: i32): i32 {
    return max(count - this.keepHighest, this.dropLowest);
  }

  /** The rank after the last. */
  keptUntil(count: i32): i32 {
    return min(count - this.dropHighest, this.keepLowest);
  }

  /** What a kept die adds to the total. A success is never also a failure. */
  @inline score(value: i32): i32 {
    const success = this.success;
    return success === null ? value : success.matches(value) ? 1 : -i32(passes(this.failure, value));
  }
}

export function passes(test: Test | null, value: i32): bool {
  return test === null ? false : test.matches(value);
}

@unmanaged
@final
export class Term {
  operation: Operation = Operation.CONSTANT;
  /** A constant's value. For dice or a division, the host's number for it. */
  value: i32 = 0;
  /** For dice, their count. */
  left: Term = changetype<Term>(0);
  right: Term = changetype<Term>(0);
  dice: Dice = changetype<Dice>(0);
}

export const NO_FAULT = -1;

export class Fault {
  /** The host's number for a division that has met a zero. Whatever was worked out then means nothing. */
  static division: i32 = NO_FAULT;
}
