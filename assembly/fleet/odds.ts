// The odds of a volley: begin it, add its batteries, then ask. They need no scenario, and the host prices them first.
import { Chances, certain, clamped, highestOf, plus } from "../odds/chances";
import { SAMPLES } from "../odds/lanes";
import { LookUp } from "../odds/look-up";
import { samplingDice } from "../odds/sampling";
import { PowerDice, Salvo, salvo, WeaponKind } from "./salvo";
import { damageChances } from "./salvo-odds";
import { sampleDamage } from "./salvo-samples";

export { BATCH } from "../odds/lanes";
export { lookUp, seedSamplers } from "../odds/sampling";

export function beginVolley(shield: i32, armor: i32, powerDice: PowerDice): void {
  salvo.begin(0, shield, armor, powerDice);
}

export function addBattery(
  kind: WeaponKind,
  aimDice: i32,
  target: i32,
  rangeModifier: i32,
  power: i32,
): void {
  salvo.add(kind, aimDice, Salvo.aimTarget(target, rangeModifier), power);
}

export function volley(): Chances {
  return damageChances(salvo);
}

class Attrition {
  /** The chance that the ship is destroyed by the end of each volley. */
  destroyedBy: f64[] = [];
  lost: Chances = new Chances();
}

export function attrition(structure: i32, volleys: i32): Attrition {
  const damage = clamped(volley(), 0, structure);
  const destroyedBy: f64[] = [];
  let lost = certain(0);
  for (let fired = 0; fired < volleys; fired++) {
    lost = clamped(plus(lost, damage), 0, structure);
    destroyedBy.push(highestOf(lost) === structure ? min(lost.probabilities[structure - lost.lowest], 1) : 0);
  }
  return { destroyedBy, lost };
}

export function rollVolley(count: i32): usize {
  sampleDamage(salvo, samplingDice, count);
  return SAMPLES;
}

export function tabulateVolley(): void {
  LookUp.tabulate(volley());
}
