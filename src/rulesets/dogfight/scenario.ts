import * as z from "zod";
import {
  checkSideIds,
  crossCheck,
  HEX_DIRECTIONS,
  headerFields,
  hexBoardSchema,
  hexesOf,
  hexName,
  idOrBuiltIn,
  idSchema,
  parametersSchema,
  quote,
  type Report,
  reportRepeats,
} from "../../sdk/index.js";
import { aircraftTypeSchema, aircraftTypes } from "./aircraft-types.js";
import { MAX_ALTITUDE, parameters } from "./parameters.js";

/** The capacities of assembly/dogfight/setup.ts. */
export const SIDE_CAPACITY = 32;
const MAX_TYPES = 16;
const MAX_OBJECTIVES_A_SIDE = 4;
const MAX_TURN_LIMIT = 200;

const typeId = idOrBuiltIn(["fighter", "bomber"]);

const aircraftSchema = z.strictObject({
  id: idSchema,
  type: typeId,
  q: z.int(),
  r: z.int(),
  facing: z.enum(HEX_DIRECTIONS),
  speed: z.int().min(1),
  altitude: z.int().min(0).max(MAX_ALTITUDE),
  damaged: z.boolean().default(false),
});

const objectiveSchema = z.strictObject({
  kind: z.enum(["reach", "destroy", "protect"]),
  aircraft: z.array(idSchema).min(1).max(SIDE_CAPACITY),
  count: z.int().min(1).optional().describe("How many of those aircraft are needed; all of them by default"),
  zone: z.strictObject({ q: z.int(), r: z.int(), radius: z.int().min(0).max(100).default(0) }).optional(),
});

const sideSchema = z.strictObject({
  id: idSchema,
  aircraft: z.array(aircraftSchema).min(1).max(SIDE_CAPACITY),
  objectives: z.array(objectiveSchema).max(MAX_OBJECTIVES_A_SIDE).default([]),
});

const fieldsSchema = z.strictObject({
  ...headerFields("dogfight"),
  board: hexBoardSchema,
  turnLimit: z
    .int()
    .min(1)
    .max(MAX_TURN_LIMIT)
    .default(30)
    .describe("Rounds before losses decide the game (MBA-6)"),
  rules: parametersSchema(parameters),
  types: z.record(typeId, aircraftTypeSchema).default({}),
  sides: z.array(sideSchema).length(2),
});

export type DogfightScenario = z.infer<typeof fieldsSchema>;

function checkAircraft(scenario: DogfightScenario, board: ReadonlySet<string>, report: Report): void {
  const types = aircraftTypes(scenario);
  if (types.length > MAX_TYPES) report(["types"], `at most ${MAX_TYPES} types, fighter and bomber included`);
  const entries = scenario.sides.flatMap((side, sideIndex) =>
    side.aircraft.map((aircraft, index) => ({ aircraft, path: ["sides", sideIndex, "aircraft", index] })),
  );
  reportRepeats(
    entries.map(({ aircraft, path }) => ({ id: aircraft.id, path: [...path, "id"] })),
    report,
  );
  for (const { aircraft, path } of entries) {
    if (!board.has(hexName(aircraft)))
      report(path, `q and r put it at ${hexName(aircraft)}, which is off the board`);
    const type = types.find(({ id }) => id === aircraft.type);
    if (!type) {
      report(
        [...path, "type"],
        `must be one of ${types.map(({ id }) => id).join(", ")}, not ${quote(aircraft.type)}`,
      );
      continue;
    }
    if (aircraft.speed > type.maxSpeed) {
      report(
        [...path, "speed"],
        `must be at most ${type.maxSpeed}, its type's maximum, not ${aircraft.speed}`,
      );
    }
    if (aircraft.altitude < scenario.rules.floor || aircraft.altitude > type.ceiling) {
      const range = `from the floor, ${scenario.rules.floor}, to its type's ceiling, ${type.ceiling}`;
      report([...path, "altitude"], `must be ${range}, not ${aircraft.altitude}`);
    }
  }
}

function checkObjectives(scenario: DogfightScenario, board: ReadonlySet<string>, report: Report): void {
  scenario.sides.forEach((side, sideIndex) => {
    side.objectives.forEach(({ kind, aircraft, count, zone }, index) => {
      const path = ["sides", sideIndex, "objectives", index];
      const owner = scenario.sides[kind === "destroy" ? 1 - sideIndex : sideIndex];
      const named = aircraft.map((id, place) => ({ id, path: [...path, "aircraft", place] }));
      reportRepeats(named, report);
      for (const { id, path: place } of named) {
        if (!owner?.aircraft.some((own) => own.id === id))
          report(place, `${quote(id)} is not an aircraft of ${owner?.id}`);
      }
      if (count !== undefined && count > aircraft.length) {
        report([...path, "count"], `must be at most ${aircraft.length}, the number of aircraft named`);
      }
      if (kind === "reach" && !zone) report([...path, "zone"], "is missing");
      if (kind !== "reach" && zone) report([...path, "zone"], "only a reach objective has a zone");
      if (zone && !board.has(hexName(zone)))
        report([...path, "zone"], `its centre ${hexName(zone)} is off the board`);
    });
  });
}

export const scenarioSchema: z.ZodType<DogfightScenario> = fieldsSchema.check(
  crossCheck((scenario, report) => {
    const board = new Set(hexesOf(scenario.board).map(hexName));
    checkSideIds(scenario, report);
    checkAircraft(scenario, board, report);
    checkObjectives(scenario, board, report);
  }),
);
