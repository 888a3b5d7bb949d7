import { enumeration, type ValueOf } from "../../sdk/index.js";

export const Arm = enumeration(
  "EaglesArm",
  "A kind of unit.",
  {
    INFANTRY: "A battalion.",
    CAVALRY: "A regiment of horse.",
    ARTILLERY: "A battery, which has gun sections and no flag.",
  },
  "Arm",
);

export const Quality = enumeration(
  "EaglesQuality",
  "A unit's grade.",
  {
    CONSCRIPT: "Our grade below regular; the flag test takes it as regular.",
    REGULAR: "No modifier.",
    VETERAN: "-1 to a test for its flag (AIG-49).",
    ELITE: "-2 to a test for its flag.",
    GUARD: "-3 to a test for its flag.",
  },
  "Quality",
);

export const Formation = enumeration(
  "EaglesFormation",
  "How a unit stands. The effects are our house rules (AIG-H2).",
  {
    LINE: "Slow, with the best fire.",
    MARCH_COLUMN: "Fast, and unable to fire or charge.",
    DIVISION_COLUMN: "The column of attack.",
    SQUARE: "Infantry, still and without flanks: proof against cavalry and a mark for guns.",
    SKIRMISHERS: "Infantry in open order.",
    FORAGERS: "Cavalry in open order.",
    UNLIMBERED: "A battery that can fire.",
    LIMBERED: "A battery that can move.",
  },
  "Formation",
);

export const Terrain = enumeration(
  "EaglesTerrain",
  "Ground that is not clear, by our house rule (AIG-H4).",
  {
    HILL: "Blocks sight, sees over units, and is hard to attack from below.",
    WOOD: "Ends a move, blocks sight, gives cover and keeps cavalry from charging in.",
    VILLAGE: "The same as a wood.",
    FORD: "Ends a move.",
    WATER: "Cannot be entered.",
  },
  "Terrain",
);

export const Status = enumeration(
  "EaglesStatus",
  "A unit's condition, by our house rules (AIG-H8).",
  {
    STEADY: "In good order.",
    DISORDERED: "It cannot charge or change formation until it rallies.",
    ROUTED: "It takes no order, and runs until it rallies.",
    FLED: "Off the field, and lost whole.",
    DESTROYED: "No figure is left.",
    SPIKED: "Off the field, its remaining gunners counting for half (AIG-12).",
  },
  "Status",
);

export const OfficerFate = enumeration(
  "OfficerFate",
  "What the officer table gives (AIG-52).",
  {
    UNHURT: "The losses are below the band.",
    WOUNDED: "They are within it.",
    KILLED: "They are above it.",
  },
  "OfficerFate",
);

export const Margin = enumeration(
  "EaglesMargin",
  "The gap between the sides' losses, as a share of the budget.",
  {
    INDECISIVE: "Under 5%: a draw, by our ruling (AIG-25).",
    MINOR_VICTORY: "From 5% (AIG-22).",
    VICTORY: "From 10% to 15% (AIG-23).",
    MAJOR_VICTORY: "Over 15% (AIG-24).",
  },
  "Margin",
);

export type Arm = ValueOf<typeof Arm>;
export type Formation = ValueOf<typeof Formation>;
export type Terrain = ValueOf<typeof Terrain>;
export type OfficerFate = ValueOf<typeof OfficerFate>;
export type Margin = ValueOf<typeof Margin>;

export const MAX_CHARISMA = 5;
export const MAX_COMPANIES = 12;

/** MARCH_COLUMN as "march column". */
export function spoken(name: string): string {
  return name === "DIVISION_COLUMN" ? "column of divisions" : name.toLowerCase().replaceAll("_", " ");
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}
