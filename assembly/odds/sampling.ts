// What every kernel that samples exports. A sampler gives the address of BATCH u16 values.
import { Dice } from "../core/dice";
import { Lanes, SAMPLES } from "./lanes";
import { LookUp } from "./look-up";

export const samplingDice = new Dice();

export function seedSamplers(a: u64, b: u64, c: u64, d: u64): void {
  samplingDice.generator.seed(a, b, c, d);
  Lanes.seed(samplingDice.generator);
}

/** From the distribution last tabulated. */
export function lookUp(): usize {
  LookUp.fill(samplingDice.generator);
  return SAMPLES;
}
