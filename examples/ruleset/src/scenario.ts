import { checkSideIds, crossCheck, headerFields, idSchema, integer, parametersSchema } from "sandtable/sdk";
import * as z from "zod";

const MAX_COMPANIES = 12;

export const parameters = {
  companyBonus: integer({
    rule: "BRG-3",
    description: "What each committed company adds to the die.",
    default: 2,
    min: 0,
    max: 6,
    unit: "points",
  }),
};

const side = z.strictObject({ id: idSchema });

export const scenarioSchema = z
  .strictObject({
    ...headerFields("bridge"),
    rounds: z.int().min(1).max(9).describe("How many fights there are."),
    companies: z.int().min(1).max(MAX_COMPANIES).describe("What each side starts with."),
    rules: parametersSchema(parameters),
    sides: z.array(side).length(2),
  })
  .check(crossCheck(checkSideIds));

export type BridgeScenario = z.output<typeof scenarioSchema>;
