import * as z from "zod";
import {
  checkSideIds,
  crossCheck,
  headerFields,
  idSchema,
  parametersSchema,
  quote,
  type Report,
  reportRepeats,
  valueSchema,
} from "../../sdk/index.js";
import { MAX_ORDERS, parameters } from "./parameters.js";

/** The capacities of assembly/fleet/setup.ts. */
export const SIDE_CAPACITY = 32;
export const MAX_GROUPS = 16;
const MAX_CLASSES = 16;
const MAX_WEAPONS = 4;

export const MAX_TABLE = 1000;
const MAX_TURN_LIMIT = 200;
/** This keeps the exact odds of every legal attack cheap. */
const MAX_POWER_DICE_A_GROUP = 600;

/** The kernel's lengths are whole hundredths of a centimetre. */
export const CM = 100;
export const lengthSchema = z.number().min(0).max(MAX_TABLE).multipleOf(0.01);

const weaponSchema = z.strictObject({
  kind: z.enum(["laser", "torpedo"]),
  aim: z.int().min(1).max(30).describe("Aim dice (FLT-1)"),
  power: z.int().min(1).max(30).describe("Power dice for each hit (FLT-1)"),
  range: z.int().min(1).max(300).describe("Standard range in cm (FLT-1)"),
  delta: z.int().min(1).max(100).describe("The width of a range band in cm (FLT-2)"),
  arc: valueSchema(parameters.firingArc).optional().describe("In place of the firingArc rule (FLT-5)"),
});

const classSchema = z.strictObject({
  shield: z.int().min(0).max(30).describe("Shield dice (FLT-3)"),
  armor: z.int().min(0).max(30).describe("Armour dice (FLT-3)"),
  speed: z.int().min(0).max(200).describe("The most cm that it moves in a round (FLT-3)"),
  rotations: z.int().min(0).max(8).describe("Rotations of 90° in a round (FLT-4)"),
  structure: z.int().min(1).max(1000).describe("Structure points (FLT-3)"),
  weapons: z.array(weaponSchema).max(MAX_WEAPONS).default([]),
});

const shipSchema = z.strictObject({
  id: idSchema,
  class: idSchema,
  x: lengthSchema.describe("cm from the west edge"),
  y: lengthSchema.describe("cm from the north edge"),
  heading: z.int().min(0).max(359).describe("Degrees clockwise from north"),
});

const groupSchema = z.strictObject({ id: idSchema, ships: z.array(shipSchema).min(1).max(SIDE_CAPACITY) });

const sideSchema = z.strictObject({
  id: idSchema,
  orders: z.int().min(1).max(MAX_ORDERS).optional().describe("In place of the ordersPerRound rule (FLT-17)"),
  groups: z.array(groupSchema).min(1).max(MAX_GROUPS),
});

const fieldsSchema = z.strictObject({
  ...headerFields("fleet"),
  table: z
    .strictObject({ width: z.int().min(10).max(MAX_TABLE), height: z.int().min(10).max(MAX_TABLE) })
    .describe("In cm"),
  turnLimit: z
    .int()
    .min(1)
    .max(MAX_TURN_LIMIT)
    .default(8)
    .describe("Rounds before losses decide the game (FLT-5)"),
  rules: parametersSchema(parameters),
  classes: z.record(idSchema, classSchema),
  sides: z.array(sideSchema).length(2),
});

export type FleetScenario = z.infer<typeof fieldsSchema>;
type Side = FleetScenario["sides"][number];
export type Weapon = z.infer<typeof weaponSchema> & { arc: FleetScenario["rules"]["firingArc"] };
export type ShipClass = Omit<z.infer<typeof classSchema>, "weapons"> & { id: string; weapons: Weapon[] };

/** FLT-1, FLT-3: the scenario's classes, each weapon with its arc. */
export function shipClasses({ classes, rules }: FleetScenario): ShipClass[] {
  return Object.entries(classes).map(([id, shipClass]) => ({
    ...shipClass,
    id,
    weapons: shipClass.weapons.map((weapon) => ({ ...weapon, arc: weapon.arc ?? rules.firingArc })),
  }));
}

export function ordersOf({ rules }: FleetScenario, side: Side): number {
  return side.orders ?? rules.ordersPerRound;
}

function checkSide(scenario: FleetScenario, side: Side, sideIndex: number, report: Report): void {
  const { table, rules } = scenario;
  const classes = shipClasses(scenario);
  if (side.groups.flatMap(({ ships }) => ships).length > SIDE_CAPACITY)
    report(["sides", sideIndex, "groups"], `a side has at most ${SIDE_CAPACITY} ships`);
  if (ordersOf(scenario, side) < rules.activationCost)
    report(
      ["sides", sideIndex],
      `its ${ordersOf(scenario, side)} orders cannot pay for one activation, at ${rules.activationCost}`,
    );
  side.groups.forEach((group, groupIndex) => {
    const path = ["sides", sideIndex, "groups", groupIndex, "ships"];
    let powerDice = 0;
    group.ships.forEach((ship, index) => {
      if (ship.x > table.width)
        report([...path, index, "x"], `must be at most ${table.width}, the table's width`);
      if (ship.y > table.height)
        report([...path, index, "y"], `must be at most ${table.height}, the table's height`);
      const shipClass = classes.find(({ id }) => id === ship.class);
      if (!shipClass)
        report([...path, index, "class"], `${quote(ship.class)} is not one of the scenario's classes`);
      for (const { aim, power } of shipClass?.weapons ?? []) powerDice += aim * power;
    });
    if (powerDice > MAX_POWER_DICE_A_GROUP)
      report(
        path,
        `a group rolls at most ${MAX_POWER_DICE_A_GROUP} power dice, and these could roll ${powerDice}`,
      );
  });
}

function checkIds({ sides }: FleetScenario, report: Report): void {
  const sidesAt = sides.map((side, index) => ({ ...side, path: ["sides", index] }));
  const groupsAt = sidesAt.flatMap(({ groups, path }) =>
    groups.map((group, index) => ({ ...group, path: [...path, "groups", index] })),
  );
  const shipsAt = groupsAt.flatMap(({ ships, path }) =>
    ships.map(({ id }, index) => ({ id, path: [...path, "ships", index] })),
  );
  for (const entries of [groupsAt, shipsAt])
    reportRepeats(
      entries.map(({ id, path }) => ({ id, path: [...path, "id"] })),
      report,
    );
}

export const scenarioSchema: z.ZodType<FleetScenario> = fieldsSchema.check(
  crossCheck((scenario, report) => {
    if (Object.keys(scenario.classes).length > MAX_CLASSES)
      report(["classes"], `at most ${MAX_CLASSES} classes`);
    checkSideIds(scenario, report);
    checkIds(scenario, report);
    for (const [index, side] of scenario.sides.entries()) checkSide(scenario, side, index, report);
  }),
);
