import * as z from "zod";
import { crossCheck, headerFields, parametersSchema } from "../../sdk/index.js";
import { parameters } from "./parameters/index.js";
import { checkHoldings } from "./scenario/check-holdings.js";
import { checkMap } from "./scenario/check-map.js";
import { checkForces, sideSchema } from "./scenario/forces.js";
import { mapSchema } from "./scenario/map.js";
import { timeSchema } from "./time.js";

export const MAX_DAYS = 365;

const points = z.int().min(0).max(1000);

const victorySchema = z.strictObject({
  majorBattle: points.default(10).describe("Points for each major battle won (CAM-C33)"),
  fortress: points.default(2).describe("Points for each level of a fortress that surrenders"),
  majorDepot: points.default(10).describe("Points for each major depot captured (CAM-F17)"),
  secondaryDepot: points.default(3).describe("Points for each secondary depot captured"),
  thousandLosses: points.default(1).describe("Points for each 1,000 men that the enemy has lost"),
});

const fieldsSchema = z.strictObject({
  ...headerFields("campaign"),
  start: timeSchema,
  days: z.int().min(1).max(MAX_DAYS).describe("After these, points decide the game"),
  victory: victorySchema.prefault({}),
  rules: parametersSchema(parameters),
  map: mapSchema,
  sides: z.array(sideSchema).length(2),
});

export type CampaignScenario = z.infer<typeof fieldsSchema>;

export const scenarioSchema: z.ZodType<CampaignScenario> = fieldsSchema.check(
  crossCheck(({ map, sides }, report) => {
    let isSound = true;
    checkMap(
      map,
      sides.map(({ id }) => id),
      (path, cause) => {
        isSound = false;
        report(path, cause);
      },
    );
    if (isSound) checkHoldings(map, report);
    checkForces(sides, new Set(map.towns.map(({ id }) => id)), report);
  }),
);
