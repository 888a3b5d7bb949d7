// Exact odds of an attack, from the kernel code that resolves one.

import * as z from "zod";
import {
  type Budget,
  badInput,
  collectGarbage,
  describeRange,
  id,
  int,
  kernelValues,
  loadKernel,
  numberIn,
  parameterFields,
  parametersSchema,
  readInput,
  record,
  resolvers,
  schemaOf,
  type ValueOf,
} from "../../sdk/index.js";
import {
  AircraftClass,
  catalogue,
  MAX_RATE,
  MAX_SECTIONS,
  MAX_STRUCTURE,
  weaponSchema,
} from "./catalogue.js";
import type { AirshipsKernel } from "./kernel.js";
import { BurstOdds, RamOdds } from "./model/moves.js";
import { combatParameters, parameters } from "./parameters.js";
import { notAmong, packHull } from "./sheets.js";

type Rulings = Parameters<AirshipsKernel["ramOdds"]>[0];
type LooseTarget = NonNullable<Parameters<AirshipsKernel["ramOdds"]>[1]>;
type KernelTarget = { [Field in keyof LooseTarget]-?: NonNullable<LooseTarget[Field]> };

const AircraftInput = record(
  "AirshipsAircraftInput",
  "A catalogue type, with any field replaced; or a class and sections.",
  {
    type: id("rigid, semiRigid, aeroplane or interceptor.").optional(),
    class: AircraftClass("It sets the number to hit.").optional(),
    sections: int("The structure left in each of 1 to 6 sections: 0 (wrecked) to 12.")
      .check(z.int().min(0).max(MAX_STRUCTURE))
      .list({ min: 1, max: MAX_SECTIONS })
      .optional(),
  },
);

const rules = parametersSchema(combatParameters);
const RulesInput = record(
  "AirshipsRulesInput",
  "The parameters that bear on odds, as a scenario writes them under `rules`.",
  parameterFields(
    combatParameters,
    (one) => `${one.description}: ${describeRange(one)}; ${one.default} by default.`,
  ),
);

const BURST = {
  weapon: id("maxim, twinMaxim, pomPom, sixPounder or rockets.").optional(),
  rate: int("The D6 rolled, 1 to 10.")
    .check(
      z
        .int()
        .min(1)
        .max(MAX_RATE + parameters.extraDice.max),
    )
    .optional(),
  impact: int("The structure points that a hit removes, 1 to 6.").check(weaponSchema.shape.impact).optional(),
  target: AircraftInput("The aircraft attacked."),
  rules: RulesInput("Rulings other than the defaults.").optional().check(rules),
};
const RAM = {
  rammer: AircraftInput("The aircraft that moves."),
  target: AircraftInput("The aircraft attacked."),
  rules: RulesInput("Rulings other than the defaults.").optional().check(rules),
};
const [burstSchema, ramSchema] = [schemaOf(BURST), schemaOf(RAM)];

type Question<Schema extends z.ZodType> = Omit<z.input<Schema>, "rules"> & {
  rules?: Partial<z.output<typeof rules>>;
};
export type BurstInput = Question<typeof burstSchema>;
export type RamInput = Question<typeof ramSchema>;

function lookUp<Item>(
  field: string,
  items: Readonly<Record<string, Item>>,
  id: string | undefined,
): Item | undefined {
  if (id !== undefined && !Object.hasOwn(items, id)) throw badInput(field, notAmong(Object.keys(items), id));
  return id === undefined ? undefined : items[id];
}

function targetOf(
  kernel: AirshipsKernel,
  rulings: Rulings,
  field: string,
  given: ValueOf<typeof AircraftInput>,
): KernelTarget {
  const type = lookUp(`${field}.type`, catalogue.types, given.type);
  const [aircraftClass, sections] = [given.class ?? type?.class, given.sections ?? type?.sections];
  if (!aircraftClass || !sections) throw badInput(field, "give a catalogue type, or both class and sections");
  const target = {
    aircraftClass: numberIn(kernel.AircraftClass, aircraftClass),
    hull: packHull(sections),
    sections: sections.length,
  };
  if (kernel.isWreck(rulings, target))
    throw badInput(`${field}.sections`, "so many are wrecked that the aircraft is already destroyed");
  return target;
}

/** About the steps that each face of a location and damage roll takes, for each hull. */
const STEPS_A_FACE = 25;
const D6 = 6;

/** From above: the hulls are at most the multisets of that many sections. */
function priceOf({ hull, sections }: KernelTarget, damages: number): number {
  const strongest = Math.max(...new Uint8Array(BigUint64Array.of(hull).buffer));
  let hulls = 1;
  for (let section = 1; section <= sections; section++) hulls *= (strongest + section) / section;
  return STEPS_A_FACE * hulls * sections * damages;
}

async function oddsKernel(): Promise<AirshipsKernel> {
  const kernel = await loadKernel<AirshipsKernel>("airships");
  collectGarbage(kernel);
  return kernel;
}

/** One weapon's burst at one aircraft: a catalogue `weapon`, or a `rate` and an `impact`. */
export async function burstOdds(input: BurstInput, budget?: Budget): Promise<BurstOdds> {
  const burst = readInput("burst", burstSchema, input);
  const weapon = lookUp("burst.weapon", catalogue.weapons, burst.weapon);
  const [rate, impact] = [burst.rate ?? weapon?.rate, burst.impact ?? weapon?.impact];
  if (!rate || !impact) throw badInput("burst", "give a catalogue weapon, or both rate and impact");
  const kernel = await oddsKernel();
  const rulings = kernelValues(kernel, combatParameters, burst.rules);
  const target = targetOf(kernel, rulings, "burst.target", burst.target);
  budget?.spend(priceOf(target, burst.rules.impactDamage === "fixed" ? 1 : impact));
  return BurstOdds.read(kernel.burstOdds(rulings, rate, impact, target), { kernel });
}

/** One base landing on another, from the roll to hit onward. */
export async function ramOdds(input: RamInput, budget?: Budget): Promise<RamOdds> {
  const ram = readInput("ram", ramSchema, input);
  const kernel = await oddsKernel();
  const rulings = kernelValues(kernel, combatParameters, ram.rules);
  const rammer = targetOf(kernel, rulings, "ram.rammer", ram.rammer);
  const target = targetOf(kernel, rulings, "ram.target", ram.target);
  budget?.spend(priceOf(rammer, D6) + priceOf(target, D6));
  return RamOdds.read(kernel.ramOdds(rulings, rammer, target), { kernel });
}

export const odds = resolvers((t) => ({
  burst: t(
    BurstOdds("One weapon's burst in 1899: give a catalogue weapon, or a rate and an impact.").price({
      field: 5000,
    }),
    BURST,
    (_, burst, { budget }) => burstOdds(burst as BurstInput, budget),
  ),
  ram: t(
    RamOdds("One base landing on another in 1899, from the roll to hit onward.").price({ field: 5000 }),
    RAM,
    (_, ram, { budget }) => ramOdds(ram as RamInput, budget),
  ),
}));
