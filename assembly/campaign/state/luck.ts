import { Random } from "../../core/random";
import { percent } from "./measures";
import { world } from "./world";

export enum Purpose {
  WEATHER,
  DELAY,
  SIGHTING,
  OWN_FIGURES,
  JUDGEMENT,
  COURIER,
  REFERRAL,
  DAY_FORM,
  ROUND,
  MANOEUVRE,
  LEADER,
  PURSUIT,
  SPOILS,
  PATROL,
  SPOTTING,
  HARASSMENT,
  SCREEN,
  BRIDGING,
  SIEGE,
  ASSAULT,
  HONOURS,
  RIOT,
  HEADQUARTERS,
  LASTING,
}

const stream = new Random();
const lasting = new Random();
let source = stream;
let isSuspended = false;

function keyOf(purpose: Purpose, unit: i32, detail: i32, time: i32): u64 {
  return ((<u64>time) << 44) | ((<u64>purpose) << 36) | ((<u64>unit) << 24) | <u64>detail;
}

/**
 * Every roll comes from a stream of its own for the game time, the purpose and the unit, and the game's generator
 * never advances. So nothing hidden, and no order of moves, can change the dice that another seat sees.
 */
export class Luck {
  static use(generator: Random): void {
    source = generator;
    isSuspended = false;
  }

  /** For a forecast, until the next `use`: no chance comes up, and the game's dice are not touched. */
  static suspend(generator: Random): void {
    source = generator;
    isSuspended = true;
  }

  /** Opens the stream that the other methods draw from. `unit` is below 2^12 and `detail` below 2^24. */
  static open(purpose: Purpose, unit: i32, detail: i32 = 0): void {
    stream.branch(source, keyOf(purpose, unit, detail, world.now));
  }

  /** A stream that is the same whenever it is opened, though a caller may give each move dice of its own. */
  static openLasting(purpose: Purpose, unit: i32, detail: i32, day: i32): void {
    if (world.luck === 0) {
      // Not by the time, which would tell when anyone first had need of it.
      stream.branch(source, keyOf(Purpose.LASTING, 0, 0, 0));
      world.luck = stream.next() | 1;
    }
    lasting.seed(world.luck, world.luck + 1, world.luck + 2, world.luck + 3);
    stream.branch(lasting, keyOf(purpose, unit, detail, day));
  }

  static below(bound: i32): i32 {
    return stream.below(bound);
  }

  static chance(percentage: i32): bool {
    return stream.below(100) < percentage && !isSuspended;
  }

  static weighted(percentage: i32, weight: f64): bool {
    return <f64>stream.below(10000) < 100 * weight * percentage;
  }

  /** Uniform from -`reach` to `reach`. */
  static within(reach: i32): i32 {
    return stream.below(2 * reach + 1) - reach;
  }

  /** A factor within `percentage` of 1. */
  static swing(percentage: i32): f64 {
    return 1 + percent(Luck.within(100 * percentage)) / 100;
  }
}
