// What can be asked of a volley, with its limits and its price.

import type * as z from "zod";
import {
  checkLimit,
  enumeration,
  type InputOf,
  int,
  likelyCounts,
  MAX_POOL,
  readInput,
  record,
  STEPS,
  schemaOf,
  type ValueOf,
  whole,
} from "../../../sdk/index.js";
import { RangeBand } from "../model/moves.js";
import { WeaponKind } from "../model/view.js";
import { parameters } from "../parameters.js";

const MAX_STRUCTURE = 10_000;
const MAX_VOLLEYS = 1000;
const MAX_OTHER_WEAPONS = 63;

const PowerDice = enumeration("FleetPowerDice", "The two readings of FLT-19.", {
  perHit: "A weapon rolls its power for each hit.",
  perWeapon: "A weapon that hits rolls its power once.",
});

const WEAPON = {
  aimDice: int("From 0; at most 10,000 in the whole volley.").check(whole(0)),
  aimTarget: int("What an aim die needs at standard range, 2 to 6.").check(whole(2, 6)),
  power: int("Power dice for each hit; at most 10,000 if every aim die hits.").check(whole(0)),
  weapon: WeaponKind("Its kind."),
  range: RangeBand("Standard by default.").default("STANDARD"),
};
const WeaponInput = record(
  "VolleyWeaponInput",
  "More aim dice in a volley, with a weapon or a range of their own.",
  WEAPON,
);

export const VolleyInput = record(
  "VolleyInput",
  "A fleet volley: the weapons that fire together, and the target's defence.",
  {
    others: WeaponInput("Up to 63 more weapons in the same salvo.").list().default([]),
    shield: int("The target's shield dice, 0 to 10,000.").check(whole(0)),
    armor: int("The target's armour dice, 0 to 10,000.").check(whole(0)),
    powerDice: PowerDice("For each hit by default.").default(parameters.powerDice.default),
    ...WEAPON,
  },
);

export const KILL = {
  volley: VolleyInput("Each volley."),
  structure: int("The ship's structure points, 1 to 10,000.").check(whole(1)),
  volleys: int("1 to 1,000; 1 by default.").check(whole(1)).default(1),
};
const killSchema = schemaOf(KILL);

export type VolleyQuestion = InputOf<typeof VolleyInput>;
export type KillQuestion = z.input<typeof killSchema>;

/** The same questions once checked, with every default filled in. */
export type Volley = ValueOf<typeof VolleyInput>;
type Weapon = ValueOf<typeof WeaponInput>;
type Kill = z.output<typeof killSchema>;

export function weaponsOf(volley: Volley): Weapon[] {
  return [volley, ...volley.others];
}

function mostPowerDice({ aimDice, power }: Weapon, { powerDice }: Volley): number {
  return (powerDice === "perHit" ? aimDice : Math.min(aimDice, 1)) * power;
}

function limitVolley(name: string, volley: Volley): Volley {
  const total = (size: (weapon: Weapon) => number): number =>
    weaponsOf(volley).reduce((sum, one) => sum + size(one), 0);
  checkLimit(`${name}.others`, volley.others.length, MAX_OTHER_WEAPONS, "weapons");
  checkLimit(
    `${name}.aimDice`,
    total(({ aimDice }) => aimDice),
    MAX_POOL,
    "aim dice in all",
  );
  const powerDice = total((weapon) => Math.max(mostPowerDice(weapon, volley), weapon.power));
  checkLimit(`${name}.power`, powerDice, MAX_POOL, "power dice if every aim die hits");
  checkLimit(`${name}.shield`, volley.shield, MAX_POOL, "dice");
  checkLimit(`${name}.armor`, volley.armor, MAX_POOL, "dice");
  return volley;
}

export function checkVolley(question: VolleyQuestion): Volley {
  return limitVolley("volley", readInput("volley", VolleyInput.schema(), question));
}

export function checkKill(question: KillQuestion): Kill {
  const kill = readInput("kill", killSchema, question);
  limitVolley("kill.volley", kill.volley);
  checkLimit("kill.structure", kill.structure, MAX_STRUCTURE, "points");
  checkLimit("kill.volleys", kill.volleys, MAX_VOLLEYS, "volleys");
  return kill;
}

function volleyEstimate(volley: Volley): { steps: number; width: number } {
  const widths = { LASER: 1, TORPEDO: 1 };
  let steps = 0;
  for (const weapon of weaponsOf(volley)) {
    const most = mostPowerDice(weapon, volley);
    const width = Math.min(most, weapon.power * likelyCounts(weapon.aimDice)) + 1;
    steps +=
      likelyCounts(weapon.aimDice) * (STEPS.allocation + STEPS.term * likelyCounts(most)) +
      STEPS.value * most;
    steps += widths[weapon.weapon] * width;
    widths[weapon.weapon] += width - 1;
  }
  const [shield, armor] = [likelyCounts(volley.shield), likelyCounts(volley.armor)];
  const width = widths.LASER + widths.TORPEDO + 2 * shield;
  const isMixed = widths.LASER > 1 && widths.TORPEDO > 1;
  steps += isMixed
    ? shield * (STEPS.allocation + (widths.LASER + shield) * (shield + STEPS.value)) +
      (widths.LASER + 2 * shield) * widths.TORPEDO
    : (widths.LASER + widths.TORPEDO) * shield;
  return { steps: steps + width * armor + STEPS.value * (width + armor), width: width + armor };
}

export function volleyPrice(volley: Volley): number {
  return volleyEstimate(volley).steps;
}

export function killPrice({ volley, structure, volleys }: Kill): number {
  const { steps, width } = volleyEstimate(volley);
  const losses = Math.min(structure + 1, volleys * width);
  return steps + volleys * (STEPS.allocation + losses * (Math.min(width, structure + 1) + STEPS.value));
}
