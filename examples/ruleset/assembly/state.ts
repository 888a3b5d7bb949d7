import { Flat } from "sandtable/assembly/core/flat";
import { SIDES } from "sandtable/assembly/core/rules";

/** What `Force.committed` holds when it is not a number of companies. */
export const NOT_YET = -1;
export const HIDDEN = -2;

/** What never changes in a game. */
@unmanaged
export class Setup {
  rounds: i32;
  companies: i32;
  companyBonus: i32;
}

export const setup = changetype<Setup>(memory.data(offsetof<Setup>(), 8));

@unmanaged
export class Force {
  /** Committed companies stay in it until the fight, or it would give their number away. */
  reserve: i32;
  committed: i32;
  fightsWon: i32;
}

/** The position: this record, then a Force for each side. */
@unmanaged
export class State {
  fights: i32;

  force(side: i32): Force {
    return Flat.record<Force>(changetype<usize>(this) + Flat.stride<State>(), side, SIDES);
  }
}

export const STATE_BYTES = Flat.stride<State>() + SIDES * Flat.stride<Force>();
