import * as z from "zod";
import {
  boolean,
  enumeration,
  float,
  type InputOf,
  idSchema,
  int,
  record,
  schemaOf,
  text,
  type ValueOf,
} from "../../../sdk/index.js";
import { MAX_COST } from "../house-rules.js";
import { Arm, MAX_CHARISMA, MAX_COMPANIES, Quality } from "../names.js";

export const MAX_FIGURES = 1000;
export const MAX_FACTOR = 100;
export const MAX_LOSSES = 1_000_000;
export const MAX_BUDGET = 10_000_000;
const MAX_UNITS = 200;

function whole(lowest: number, highest: number): z.ZodInt {
  const error = `must be a whole number from ${lowest} to ${highest}`;
  return z.int({ error }).min(lowest, { error }).max(highest, { error });
}

const charisma = whole(0, MAX_CHARISMA);
const losses = whole(0, MAX_LOSSES);
const figures = whole(1, MAX_FIGURES);
const face = whole(1, 6);

const CompanyInput = record(
  "EaglesCompanyInput",
  "A company. Between equals, the first listed loses a figure (AIG-10).",
  {
    initial: int("Its figures at full strength.").check(figures),
    figures: int("Its figures now; all of them by default.").check(whole(0, MAX_FIGURES)).optional(),
    centre: boolean("False for a flank company.").optional().default(true, { isListed: true }),
  },
).checkedBy((fields) =>
  z
    .strictObject(fields)
    .transform((company) => ({ ...company, figures: company.figures ?? company.initial }))
    .refine(({ initial, figures }) => figures <= initial, {
      path: ["figures"],
      error: "must be at most initial",
    }),
);

/** What the flag test asks about a unit. */
const BEARING = {
  quality: Quality("For the flag test; REGULAR by default (AIG-49).").default("REGULAR"),
  extraUnits: int("Further friendly units in contact, 0 to 20 (AIG-39).").check(whole(0, 20)).default(0),
  meleesWon: int("Melees won in a row before this one (AIG-40).").check(whole(0, 100)).default(0),
  charging: boolean("It charged, and so its enemy was charged (AIG-46).").default(false),
  unformed: boolean("It has no formation (AIG-41).").default(false),
  disordered: boolean("It is in disorder (AIG-41).").default(false),
  routed: boolean("It is routed (AIG-42).").default(false),
  fleeing: boolean("It is fleeing (AIG-42).").default(false),
};

export const UnitInput = record(
  "EaglesUnitInput",
  "A unit on the table, before the losses that are being worked out. Give figures or companies.",
  {
    name: text("What the steps call it; at most 40 characters.").check(idSchema).optional(),
    arm: Arm("INFANTRY by default.").default("INFANTRY"),
    figures: int("Its figures now, 1 to 1000.").check(figures).optional(),
    initial: int("Its figures at full strength; `figures` by default.").check(figures).optional(),
    companies: CompanyInput("At most 12.").list({ max: MAX_COMPANIES }).default([]),
    remainder: int("The losses that it carries, 0 to 5 (AIG-8).").check(whole(0, 5)).default(0),
    earlierLosses: int("Other losses that count towards its penalty (AIG-55).").check(losses).default(0),
    sections: int("A battery's sections at full strength; one for two figures by default.")
      .check(figures)
      .optional(),
    factor: int("Its factor before the die, from your book; -100 to 100. Needed if it strikes.")
      .check(whole(-MAX_FACTOR, MAX_FACTOR))
      .optional(),
    fighting: int("The figures that fire or fight; all by default (AIG-5).")
      .check(whole(0, MAX_FIGURES))
      .optional(),
    charisma: int("That of the officer with it, 0 to 5. Leave it out if there is none.")
      .check(charisma)
      .optional(),
    inContact: boolean("The officer is in contact, as by default (AIG-19).").default(true),
    flagLost: boolean("Its flag was taken earlier.").default(false),
    spiked: boolean("A battery's guns are spiked, so it keeps no section (AIG-12).").default(false),
    ...BEARING,
  },
).checkedBy((fields) =>
  z.strictObject(fields).transform((unit, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    const total = (field: "figures" | "initial"): number | undefined => {
      if (unit.companies.length === 0) return unit[field];
      const sum = unit.companies.reduce((figures, company) => figures + company[field], 0);
      if ((unit[field] ?? sum) !== sum) fault(field, `must be ${sum}, the total of the companies`);
      return sum;
    };
    const figures = total("figures") ?? 0;
    const initial = total("initial") ?? figures;
    if (figures < 1 || figures > MAX_FIGURES)
      fault("figures", `give 1 to ${MAX_FIGURES}, here or by companies`);
    if (initial < figures || initial > MAX_FIGURES)
      fault("initial", `must be from ${figures} to ${MAX_FIGURES}`);
    if ((unit.fighting ?? 0) > figures) fault("fighting", `must be from 0 to ${figures}, the unit's figures`);
    if (unit.sections !== undefined && unit.arm !== "ARTILLERY")
      fault("sections", "only arm ARTILLERY has them");
    if (unit.spiked && unit.arm !== "ARTILLERY") fault("spiked", "only arm ARTILLERY has guns to spike");
    const sections = unit.arm === "ARTILLERY" ? (unit.sections ?? Math.ceil(initial / 2)) : null;
    return { ...unit, figures, initial, sections, fighting: unit.fighting ?? figures };
  }),
);

export const ROLE_NAMES = { attacker: "Attacker", defender: "Defender" } as const;

const Kind = enumeration("EaglesEngagementKind", "A kind of engagement.", {
  VOLLEY: "The attacker fires at the defender.",
  MELEE: "Both strike at once.",
});

export const MeleeWinner = enumeration("EaglesMeleeWinner", "Who wins a melee.", {
  ATTACKER: "The attacker.",
  DEFENDER: "The defender.",
  NEITHER: "It is drawn.",
});

export const EngagementInput = record("EaglesEngagementInput", "A volley or a melee between two units.", {
  kind: Kind("Which of the two."),
  attacker: UnitInput("The unit that fires or attacks."),
  defender: UnitInput("Its target."),
  flags: boolean("Play the optional rule on flags (AIG-37).").default(false),
  winner: MeleeWinner(
    "The winner by your book's melee chapter. By our ruling, it is whoever inflicts more.",
  ).optional(),
}).checkedBy((fields) =>
  z.strictObject(fields).superRefine(({ kind, attacker, defender, winner }, context) => {
    const fault = (message: string, ...path: string[]): void =>
      context.addIssue({ code: "custom", path, message });
    const missing = "is needed: work it out from the book's chapter on fire or melee (AIG-5)";
    if (attacker.factor === undefined) fault(missing, "attacker", "factor");
    if (kind === "MELEE" && defender.factor === undefined) fault(missing, "defender", "factor");
    if (kind === "VOLLEY" && attacker.spiked) fault("spiked guns cannot fire (AIG-12)", "attacker", "spiked");
    if (kind === "VOLLEY" && winner !== undefined) fault("only a melee has one", "winner");
  }),
);

const DIE_FIELDS = {
  attacker: int("The attacker's die.").check(face).optional(),
  defender: int("The defender's, in a melee.").check(face).optional(),
  attackerOfficer: int("For the attacker's officer, if his unit takes losses.").check(face).optional(),
  defenderOfficer: int("For the defender's officer, if his unit takes losses.").check(face).optional(),
  flagWinner: int("Added to a flag test.").check(face).optional(),
  flagLoser: int("Taken from a flag test.").check(face).optional(),
};
export const DICE = Object.keys(DIE_FIELDS) as (keyof typeof DIE_FIELDS)[];
export const Dice = record(
  "EaglesDice",
  "The dice of an engagement; null for one that was not needed.",
  DIE_FIELDS,
).sentAs(
  "EaglesDiceInput",
  "The players' dice. One that is not needed is ignored, and a missing one is asked for.",
);
export const facesSchema = z.array(face).max(DICE.length);

export const CASUALTIES = {
  unit: UnitInput("The unit."),
  losses: int("0 to 1,000,000.").check(losses),
};

const ContenderInput = record("EaglesContenderInput", "One of the two units in a flag test.", {
  die: int("Its die (AIG-48).").check(face),
  inflicted: int("The losses that it inflicted in the melee (AIG-44, AIG-45).").check(losses).default(0),
  charisma: int("That of a general with it (AIG-47).").check(charisma).default(0),
  ...BEARING,
});

export const FLAG_TEST = {
  winner: ContenderInput("The melee's winner."),
  loser: ContenderInput("The unit with the flag."),
};

const LostUnitInput = record("EaglesLostUnitInput", "A unit at the end of a battle.", {
  initial: int("Its figures at the start.").check(figures),
  figures: int("Those that are left.").check(whole(0, MAX_FIGURES)),
  cost: int("The points for one figure, 1 to 1000.").check(whole(1, MAX_COST)),
  spiked: boolean("Its guns were spiked, so those left count for half (AIG-12).").default(false),
}).checkedBy((fields) =>
  z.strictObject(fields).refine(({ initial, figures }) => figures <= initial, {
    path: ["figures"],
    error: "must be at most initial",
  }),
);

const ArmyInput = record("EaglesArmyInput", "A side's budget and losses.", {
  budget: int("In points, up to 10,000,000.").check(whole(1, MAX_BUDGET)),
  lost: float("Points lost, whole or half, besides those of `units`.")
    .check(z.number().min(0).max(MAX_BUDGET).multipleOf(0.5))
    .default(0),
  units: LostUnitInput("At most 200, whose losses are added up.").list({ max: MAX_UNITS }).default([]),
});

export const VICTORY = {
  first: ArmyInput("One army."),
  second: ArmyInput("The other."),
};

export const casualtiesSchema = schemaOf(CASUALTIES);
export const flagTestSchema = schemaOf(FLAG_TEST);
export const victorySchema = schemaOf(VICTORY);

export type EngagementInput = InputOf<typeof EngagementInput>;
export type CasualtiesInput = z.input<typeof casualtiesSchema>;
export type FlagTestInput = z.input<typeof flagTestSchema>;
export type VictoryInput = z.input<typeof victorySchema>;
export type Dice = InputOf<typeof Dice>;
export type Engagement = ValueOf<typeof EngagementInput>;
export type Unit = ValueOf<typeof UnitInput>;
export type Bearing = Pick<Unit, keyof typeof BEARING>;
