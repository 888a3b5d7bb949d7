import * as z from "zod";
import {
  checkSideIds,
  coordinateSchema,
  crossCheck,
  headerFields,
  headingSchema,
  idSchema,
  lengthSchema,
  MAX_TABLE_CM,
  type Path,
  type Point,
  parametersSchema,
  pointName,
  type Report,
  reportRepeats,
  toFixedPoint,
} from "../../sdk/index.js";
import { weaponId } from "./catalogue.js";
import { parameters } from "./parameters.js";
import { notAmong, sheetsOf, typeEntrySchema, typeId, weaponEntrySchema } from "./sheets.js";

/** The capacities of assembly/airships/setup.ts. */
const SIDE_CAPACITY = 16;
const MAX_CIRCLES = 16;
const MAX_ENTRIES = 32;
const MAX_TURN_LIMIT = 100;

const tableSide = lengthSchema(20, MAX_TABLE_CM);
const place = { x: coordinateSchema, y: coordinateSchema };
const circlesSchema = z
  .array(z.strictObject({ ...place, radius: lengthSchema(1, 50) }))
  .max(MAX_CIRCLES)
  .default([]);

const aircraftSchema = z.strictObject({ id: idSchema, type: typeId, ...place, heading: headingSchema });

const fieldsSchema = z.strictObject({
  ...headerFields("airships"),
  table: z.strictObject({ width: tableSide, height: tableSide }).describe("In cm (AIR-1)"),
  turnLimit: z
    .int()
    .min(1)
    .max(MAX_TURN_LIMIT)
    .default(30)
    .describe("Rounds before losses decide the game (AIR-35)"),
  rules: parametersSchema(parameters),
  catalogue: z.boolean().default(true).describe("Whether the built-in types and weapons may be used"),
  weapons: z.record(weaponId, weaponEntrySchema).default({}),
  types: z.record(typeId, typeEntrySchema).default({}),
  clouds: circlesSchema,
  hills: circlesSchema,
  sides: z
    .array(z.strictObject({ id: idSchema, aircraft: z.array(aircraftSchema).min(1).max(SIDE_CAPACITY) }))
    .length(2),
});

export type AirshipsScenario = z.infer<typeof fieldsSchema>;
export type Circle = AirshipsScenario["hills"][number];

function checkOnTable({ table }: AirshipsScenario, point: Point, path: Path, report: Report): void {
  if (point.x > table.width || point.y > table.height)
    report(
      path,
      `x and y put it at ${pointName(point)}, which is off the ${table.width} by ${table.height} cm table`,
    );
}

/** In the kernel's own units, so that both agree about a base that just touches. */
function standsOn(hill: Circle, { x, y }: Point, baseRadius: number): boolean {
  const [dx, dy] = [toFixedPoint(hill.x) - toFixedPoint(x), toFixedPoint(hill.y) - toFixedPoint(y)];
  return dx ** 2 + dy ** 2 <= (toFixedPoint(hill.radius) + toFixedPoint(baseRadius)) ** 2;
}

function checkAircraft(scenario: AirshipsScenario, report: Report): void {
  const sheets = sheetsOf(scenario, report);
  const ids: { id: string; path: Path }[] = [];
  for (const [side, { aircraft }] of scenario.sides.entries()) {
    for (const [index, one] of aircraft.entries()) {
      const path = ["sides", side, "aircraft", index];
      ids.push({ id: one.id, path: [...path, "id"] });
      checkOnTable(scenario, one, path, report);
      const sheet = sheets.get(one.type);
      // A type that the scenario defines badly has been reported where it stands.
      if (!sheet && !Object.hasOwn(scenario.types, one.type))
        report([...path, "type"], notAmong(sheets.keys(), one.type));
      const hill = scenario.hills.findIndex((circle) => standsOn(circle, one, sheet?.baseRadius ?? 0));
      if (hill >= 0) report(path, `its base touches hill ${hill + 1}, which would destroy it`);
    }
  }
  reportRepeats(ids, report);
}

export const scenarioSchema: z.ZodType<AirshipsScenario> = fieldsSchema.check(
  crossCheck((scenario, report) => {
    checkSideIds(scenario, report);
    for (const key of ["weapons", "types"] as const)
      if (Object.keys(scenario[key]).length > MAX_ENTRIES)
        report([key], `must have at most ${MAX_ENTRIES} entries`);
    for (const key of ["clouds", "hills"] as const)
      for (const [index, circle] of scenario[key].entries())
        checkOnTable(scenario, circle, [key, index], report);
    checkAircraft(scenario, report);
  }),
);
