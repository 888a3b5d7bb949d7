import * as z from "zod";
import {
  checkSideIds,
  crossCheck,
  HEX_DIRECTIONS,
  type Hex,
  headerFields,
  hexBoardSchema,
  hexesOf,
  hexName,
  idSchema,
  type Path,
  parametersSchema,
  quote,
  type Report,
  reportRepeats,
} from "../../sdk/index.js";
import { MAX_COST } from "./house-rules.js";
import { Arm, Formation, MAX_CHARISMA, MAX_COMPANIES, Quality, Terrain } from "./names.js";
import { parameters } from "./parameters.js";

/** The capacities of assembly/eagles/battle/setup.ts. */
const SIDE_CAPACITY = 32;
const MAX_FIGURES = 48;
const MAX_OBJECTIVES = 8;
const MAX_RADIUS = 30;
const MAX_BOARD_SIDE = 40;
const MAX_TERRAIN_HEXES = 3000;
const MAX_TURN_LIMIT = 200;
const MAX_BUDGET = 10_000_000;

/** The first of each is the one that a unit starts in by default. */
export const FORMATIONS_OF: Readonly<Record<Arm, readonly [Formation, ...Formation[]]>> = {
  INFANTRY: ["LINE", "MARCH_COLUMN", "DIVISION_COLUMN", "SQUARE", "SKIRMISHERS"],
  CAVALRY: ["LINE", "MARCH_COLUMN", "DIVISION_COLUMN", "FORAGERS"],
  ARTILLERY: ["UNLIMBERED", "LIMBERED"],
};

const figures = z.int().min(1).max(MAX_FIGURES);
const cost = z.int().min(1).max(MAX_COST).optional();

const unitSchema = z.strictObject({
  id: idSchema,
  arm: z.enum(Arm.values),
  figures,
  quality: z.enum(Quality.values).default("REGULAR"),
  q: z.int(),
  r: z.int(),
  facing: z.enum(HEX_DIRECTIONS),
  formation: z.enum(Formation.values).optional().describe("LINE by default, or UNLIMBERED for a battery"),
  cost: cost.describe("Budget points for each figure"),
  companies: z
    .array(z.strictObject({ figures, centre: z.boolean().default(true) }))
    .max(MAX_COMPANIES)
    .default([])
    .describe("They must add up to the unit's figures (AIG-9)"),
  sections: z
    .int()
    .min(1)
    .optional()
    .describe("A battery's gun sections; one for every two figures by default"),
});

const generalSchema = z.strictObject({
  id: idSchema,
  charisma: z.int().min(0).max(MAX_CHARISMA),
  with: idSchema.describe("The unit that he starts with"),
  cost: cost.describe("Budget points"),
});

const sideSchema = z.strictObject({
  id: idSchema,
  rear: z.enum(HEX_DIRECTIONS).describe("The direction in which its routed units run"),
  budget: z.int().min(1).max(MAX_BUDGET).optional().describe("What its army costs, by default"),
  units: z.array(unitSchema).min(1).max(SIDE_CAPACITY),
  generals: z.array(generalSchema).max(SIDE_CAPACITY).default([]),
});

const objectiveSchema = z.strictObject({
  id: idSchema,
  q: z.int(),
  r: z.int(),
  points: z.int().min(1).max(MAX_BUDGET).describe("Budget points, which count as lost by its holder's enemy"),
  heldBy: idSchema.optional().describe("The side that holds it at the start; neither by default"),
});

const fieldsSchema = z.strictObject({
  ...headerFields("eagles"),
  board: hexBoardSchema,
  turnLimit: z
    .int()
    .min(1)
    .max(MAX_TURN_LIMIT)
    .default(16)
    .describe("Rounds before the budgets are compared"),
  rules: parametersSchema(parameters),
  terrain: z
    .partialRecord(z.enum(Terrain.values), z.array(z.tuple([z.int(), z.int()])).max(MAX_TERRAIN_HEXES))
    .default({})
    .describe("The hexes of each kind, as [q, r]; the rest are clear"),
  // No default, so that a scenario without any keeps the hash under which its games and runs are stored.
  objectives: z
    .array(objectiveSchema)
    .max(MAX_OBJECTIVES)
    .optional()
    .describe("House rule: hexes that count towards the result at the turn limit (AIG-H12)"),
  sides: z.array(sideSchema).length(2),
});

export type EaglesScenario = z.infer<typeof fieldsSchema>;
export type ScenarioSide = EaglesScenario["sides"][number];
export type ScenarioUnit = ScenarioSide["units"][number];

export function figureCost({ rules }: EaglesScenario, { arm, cost }: ScenarioUnit): number {
  return (
    cost ?? { INFANTRY: rules.infantryCost, CAVALRY: rules.cavalryCost, ARTILLERY: rules.artilleryCost }[arm]
  );
}

function armyCost(scenario: EaglesScenario, { units, generals }: ScenarioSide): number {
  const costs = [
    ...units.map((unit) => unit.figures * figureCost(scenario, unit)),
    ...generals.map(({ cost }) => cost ?? scenario.rules.generalCost),
  ];
  return costs.reduce((total, points) => total + points, 0);
}

export function budgetOf(scenario: EaglesScenario, side: ScenarioSide): number {
  return side.budget ?? armyCost(scenario, side);
}

/** Gives what each hex of the board is. */
function checkGround({ board, terrain }: EaglesScenario, report: Report): Map<string, string> {
  if ("radius" in board ? board.radius > MAX_RADIUS : Math.max(board.width, board.height) > MAX_BOARD_SIDE)
    report(
      ["board"],
      `a battlefield has a radius of at most ${MAX_RADIUS}, or sides of at most ${MAX_BOARD_SIDE}`,
    );
  const ground = new Map(hexesOf(board).map((hex) => [hexName(hex), "CLEAR"]));
  for (const kind of Terrain.values) {
    terrain[kind]?.forEach(([q, r], index) => {
      const hex = hexName({ q, r });
      const found = ground.get(hex);
      if (found === "CLEAR") ground.set(hex, kind);
      else report(["terrain", kind, index], `${hex} is ${found ? `already ${found}` : "off the board"}`);
    });
  }
  return ground;
}

function checkUnit(unit: ScenarioUnit, path: Path, report: Report): void {
  const allowed = FORMATIONS_OF[unit.arm];
  if (unit.formation && !allowed.includes(unit.formation))
    report(
      [...path, "formation"],
      `must be one of ${allowed.join(", ")} for ${unit.arm}, not ${unit.formation}`,
    );
  const listed = unit.companies.reduce((total, company) => total + company.figures, 0);
  if (listed > 0 && listed !== unit.figures)
    report([...path, "companies"], `they have ${listed} figures, and the unit has ${unit.figures}`);
  if (unit.sections === undefined) return;
  if (unit.arm !== "ARTILLERY") report([...path, "sections"], "only ARTILLERY has gun sections");
  else if (unit.sections > unit.figures)
    report([...path, "sections"], `must be at most ${unit.figures}, the battery's figures`);
}

function checkSide(scenario: EaglesScenario, side: ScenarioSide, path: Path, report: Report): void {
  if (side.units.length + side.generals.length > SIDE_CAPACITY)
    report(path, `a side has at most ${SIDE_CAPACITY} units and generals in all`);
  const spent = armyCost(scenario, side);
  if (side.budget !== undefined && side.budget < spent)
    report([...path, "budget"], `must be at least ${spent}, what the army costs`);
  const escorts = side.generals.map((general, index) => ({
    id: general.with,
    path: [...path, "generals", index, "with"],
  }));
  reportRepeats(escorts, report);
  for (const escort of escorts) {
    if (!side.units.some(({ id }) => id === escort.id))
      report(escort.path, `${quote(escort.id)} is not a unit of ${quote(side.id)}`);
  }
}

/** Reports a place where no unit can stand, or that is in `taken`, to which it is then added. */
function checkPlace(
  place: Hex & { id: string },
  ground: ReadonlyMap<string, string>,
  taken: Map<string, string>,
  path: Path,
  report: Report,
): void {
  const hex = hexName(place);
  if (!ground.has(hex)) report(path, `q and r put it at ${hex}, which is off the board`);
  if (ground.get(hex) === "WATER") report(path, `q and r put it at ${hex}, which is WATER`);
  if (taken.has(hex)) report(path, `${quote(taken.get(hex))} is already at ${hex}`);
  taken.set(hex, place.id);
}

function idsOf(items: readonly { id: string }[], path: Path): { id: string; path: Path }[] {
  return items.map(({ id }, index) => ({ id, path: [...path, index, "id"] }));
}

function checkObjectives(
  { objectives = [], sides }: EaglesScenario,
  ground: ReadonlyMap<string, string>,
  report: Report,
): void {
  const taken = new Map<string, string>();
  const sideIds = sides.map(({ id }) => id);
  reportRepeats(idsOf(objectives, ["objectives"]), report);
  objectives.forEach((objective, index) => {
    const { heldBy } = objective;
    checkPlace(objective, ground, taken, ["objectives", index], report);
    if (heldBy !== undefined && !sideIds.includes(heldBy))
      report(["objectives", index, "heldBy"], `must be one of ${sideIds.join(", ")}, not ${quote(heldBy)}`);
  });
}

export const scenarioSchema: z.ZodType<EaglesScenario> = fieldsSchema.check(
  crossCheck((scenario, report) => {
    const ground = checkGround(scenario, report);
    const taken = new Map<string, string>();
    checkSideIds(scenario, report);
    checkObjectives(scenario, ground, report);
    reportRepeats(
      scenario.sides.flatMap(({ units, generals }, side) => [
        ...idsOf(units, ["sides", side, "units"]),
        ...idsOf(generals, ["sides", side, "generals"]),
      ]),
      report,
    );
    scenario.sides.forEach((side, sideIndex) => {
      checkSide(scenario, side, ["sides", sideIndex], report);
      side.units.forEach((unit, index) => {
        const path = ["sides", sideIndex, "units", index];
        checkUnit(unit, path, report);
        checkPlace(unit, ground, taken, path, report);
      });
    });
  }),
);
