// The rulebook's aircraft sheets were never published. These are ours; scripts/price-airships.ts sets the points.

import * as z from "zod";
import {
  enumeration,
  headingSchema,
  idOrBuiltIn,
  idSchema,
  lengthSchema,
  type ValueOf,
} from "../../sdk/index.js";

export const AircraftClass = enumeration(
  "AirshipsClass",
  "How an aircraft moves, and how easily it is hit.",
  {
    rigid: "An airship, hit on 3+ (AIR-29).",
    semiRigid: "An airship, hit on 4+ (AIR-30).",
    nonRigid: "An airship, hit on the otherToHit parameter (AIR-32).",
    aeroplane: "Always at full speed; hit on otherToHit (AIR-32).",
    interceptor: "Rocket-driven, always at full speed; hit on 6 (AIR-31).",
  },
);

/** The capacities of assembly/airships/setup.ts and hull.ts. */
export const MAX_MOUNTS = 6;

export const MAX_SECTIONS = 6;

/** This bounds the hulls that exact odds must tell apart: 18,564 at most. */
export const MAX_STRUCTURE = 12;

export const MAX_RATE = 8;

const MAX_IMPACT = 6;

export const weaponSchema = z.strictObject({
  range: lengthSchema(0, 100).describe("In cm (AIR-27)"),
  rate: z.int().min(1).max(MAX_RATE).describe("The D6 rolled in a burst (AIR-28)"),
  impact: z.int().min(1).max(MAX_IMPACT).describe("The structure points that a hit removes (AIR-34)"),
});

const weapons = {
  maxim: { range: 14, rate: 4, impact: 1 },
  twinMaxim: { range: 14, rate: 6, impact: 1 },
  pomPom: { range: 22, rate: 3, impact: 2 },
  sixPounder: { range: 34, rate: 1, impact: 5 },
  rockets: { range: 10, rate: 3, impact: 4 },
} satisfies Record<string, Weapon>;

export const weaponId = idOrBuiltIn(Object.keys(weapons));

const mountSchema = z.strictObject({
  id: idSchema,
  weapon: weaponId,
  section: z.int().min(1).max(MAX_SECTIONS).default(1).describe("The section that carries it, from the bow"),
  facing: headingSchema.default(0).describe("The middle of its arc, in degrees clockwise from the bow"),
  traverse: z.int().min(0).max(180).default(180).describe("How many degrees it swings to either side"),
});

export const typeSchema = z.strictObject({
  class: z.enum(AircraftClass.values),
  speed: lengthSchema(1, 100).describe("In cm: the most for an airship, and exact for the others"),
  turn: z.int().min(2).max(180).describe("The widest single turn, in degrees"),
  baseRadius: lengthSchema(0.5, 10).describe("In cm"),
  sections: z
    .array(z.int().min(1).max(MAX_STRUCTURE))
    .min(1)
    .max(MAX_SECTIONS)
    .describe("The structure points of each section, from the bow"),
  points: z.int().min(1).max(10_000).describe("What losing it costs its side"),
  mounts: z.array(mountSchema).max(MAX_MOUNTS),
});

export type Weapon = z.infer<typeof weaponSchema>;

export type AircraftType = z.infer<typeof typeSchema>;

export type AircraftClass = ValueOf<typeof AircraftClass>;

const types = {
  rigid: {
    class: "rigid",
    speed: 10,
    turn: 30,
    baseRadius: 4,
    sections: [6, 8, 8, 8, 6],
    points: 100,
    mounts: [
      { id: "bow", weapon: "sixPounder", section: 1, facing: 0, traverse: 90 },
      { id: "port", weapon: "pomPom", section: 2, facing: 270, traverse: 60 },
      { id: "starboard", weapon: "pomPom", section: 4, facing: 90, traverse: 60 },
      { id: "stern", weapon: "maxim", section: 5, facing: 180, traverse: 90 },
    ],
  },
  semiRigid: {
    class: "semiRigid",
    speed: 14,
    turn: 45,
    baseRadius: 3,
    sections: [5, 7, 5],
    points: 54,
    mounts: [
      { id: "bow", weapon: "pomPom", section: 1, facing: 0, traverse: 100 },
      { id: "stern", weapon: "maxim", section: 3, facing: 180, traverse: 100 },
    ],
  },
  aeroplane: {
    class: "aeroplane",
    speed: 18,
    turn: 75,
    baseRadius: 2,
    sections: [7],
    points: 29,
    mounts: [{ id: "nose", weapon: "twinMaxim", section: 1, facing: 0, traverse: 45 }],
  },
  interceptor: {
    class: "interceptor",
    speed: 28,
    turn: 60,
    baseRadius: 1.5,
    sections: [4],
    points: 34,
    mounts: [{ id: "rack", weapon: "rockets", section: 1, facing: 0, traverse: 30 }],
  },
} satisfies Record<string, AircraftType>;

export const catalogue: {
  weapons: Readonly<Record<string, Weapon>>;
  types: Readonly<Record<string, AircraftType>>;
} = {
  weapons,
  types,
};
