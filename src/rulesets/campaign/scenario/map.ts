// The map, as a scenario writes it.

import * as z from "zod";
import { idSchema } from "../../../sdk/index.js";

/** The capacities of assembly/campaign/state/setup.ts. */
export const MAP_LIMITS = {
  towns: 2048,
  roads: 4096,
  roadsATown: 8,
  reaches: 8192,
  hexes: 1 << 20,
  theatres: 8,
  areas: 1024,
  corners: 16_384,
  sideKm: 2500,
  roadKm: 500,
} as const;

/** In the order of the kernel's enums. */
export const TERRAINS = ["plain", "forest", "marsh", "broken", "mountain", "lake"] as const;
export const WEATHERS = ["fair", "rain", "storm", "snow"] as const;
export const FORTRESSES = ["none", "minor", "medium", "major", "powerful", "impregnable"] as const;
export const DEPOTS = ["none", "secondary", "major"] as const;

const coordinate = z.number().min(-100_000).max(100_000);
const spot = z
  .array(coordinate)
  .length(2)
  .describe("[latitude, longitude] or, with `coordinates: km`, [east, north]");
const chance = z.int().min(0).max(100);

function atMost(limit: number, things: string): [number, string] {
  return [limit, `a map has at most ${limit} ${things}`];
}

const theatreSchema = z.strictObject({
  id: idSchema,
  weather: z.enum(WEATHERS).default("fair").describe("On the first day"),
  rain: chance.default(0).describe("The percentage chance of it when the weather is drawn (CAM-H7)"),
  storm: chance.default(0),
  snow: chance.default(0),
});

const townSchema = z.strictObject({
  id: idSchema.describe("Its name"),
  at: spot,
  owner: idSchema.optional().describe("The side that holds it at the start"),
  points: z.int().min(0).max(1000).default(0).describe("Victory points for holding it at the end"),
  theatre: idSchema.optional().describe("The first by default"),
  hostileTo: idSchema.optional().describe("The side to which the country round it is hostile"),
  village: z.boolean().default(false).describe("It has too few people to work for an army (CAM-D28)"),
  pass: z.boolean().default(false).describe("A mountain pass: drawn as one, and otherwise a village"),
  fortress: z.enum(FORTRESSES).exclude(["none"]).optional().describe("Its level (CAM-E2); it needs an owner"),
  depot: z
    .enum(DEPOTS)
    .exclude(["none"])
    .optional()
    .describe("Its owner's (CAM-F8, CAM-F11). A side that starts with none needs no supply"),
});

const roadSchema = z.strictObject({
  towns: z.array(idSchema).min(2).max(200).describe("A road runs between each of these and the next"),
  major: z.boolean().default(false),
  km: z
    .array(z.number().positive().max(MAP_LIMITS.roadKm))
    .optional()
    .describe("The length of each stage; by default the straight line, lengthened by `winding`"),
  brokenBridge: z.boolean().default(false).describe("Its bridges are down at the start"),
});

const riverSchema = z.strictObject({ name: idSchema, course: z.array(spot).min(2) });

const areaSchema = z.strictObject({
  kind: z.enum(TERRAINS),
  name: idSchema.optional(),
  outline: z.array(spot).min(3),
});

export const mapSchema = z.strictObject({
  coordinates: z.enum(["degrees", "km"]).default("degrees"),
  marginKm: z.number().min(1).max(200).default(6).describe("The map is the towns' box and this much more"),
  hexKm: z.number().min(1).max(20).default(2).describe("Between the centres of neighbouring hexes"),
  winding: z
    .int()
    .min(100)
    .max(300)
    .default(110)
    .describe("A road's length, as a percentage of the straight line"),
  theatres: z
    .array(theatreSchema)
    .min(1)
    .max(...atMost(MAP_LIMITS.theatres, "theatres"))
    .prefault([{ id: "theatre" }]),
  towns: z
    .array(townSchema)
    .min(2)
    .max(...atMost(MAP_LIMITS.towns, "towns")),
  roads: z
    .array(roadSchema)
    .min(1)
    .max(...atMost(MAP_LIMITS.roads, "roads")),
  rivers: z.array(riverSchema).default([]),
  terrain: z
    .array(areaSchema)
    .max(...atMost(MAP_LIMITS.areas, "areas of terrain"))
    .default([])
    .describe("Laid over the plain, each over those before it"),
});

export type MapSource = z.infer<typeof mapSchema>;
