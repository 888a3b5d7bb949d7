import { type Columns, type Entities, SIGNED, UNIT, upTo, within } from "../../sdk/index.js";
import type { EaglesScenario } from "./scenario.js";

const SIDE_ROWS = 16;
const MAX_FIGURES = 48;
/** The kernel's grid is 64 hexes a side. */
const SPAN = 64;
const OFFSET = within(SPAN, 8);
const HEXES = upTo(SPAN, 8);
const BUDGETS = upTo(4, 1);

const game: Columns = {
  round: [UNIT, "The round over the turn limit"],
  roundsLeft: [upTo(200, 16), "Rounds after this one / 16"],
  active: [UNIT, "My side is to give an order"],
  initiative: [SIGNED, "1 if my side opens the next round, else -1; half that if it alternates"],
  myLosses: [UNIT, "The share of its budget that my side has lost"],
  enemyLosses: [UNIT, "The same for the enemy"],
  myObjectives: [BUDGETS, "The points that my side holds over the enemy's budget, up to 4"],
  enemyObjectives: [BUDGETS, "The reverse"],
  budgetShare: [UNIT, "My side's share of both budgets"],
  breakPoint: [UNIT, "That house rule / 100"],
  myRearEast: [SIGNED, "The direction in which my routed units run, eastwards"],
  myRearSouth: [SIGNED, "Southwards"],
  enemyRearEast: [SIGNED, "The same for the enemy's"],
  enemyRearSouth: [SIGNED, "Southwards"],
};

const place: Columns = {
  east: [OFFSET, "Hexes east of me / 8"],
  south: [OFFSET, "Hexes south of me / 8"],
};

const flags = (description: string, ...names: string[]): Columns =>
  Object.fromEntries(names.map((name) => [name, [UNIT, description]]));

const piece: Columns = {
  ...place,
  distance: [HEXES, "Hexes from me / 8"],
  facingEast: [SIGNED, "Its facing, eastwards"],
  facingSouth: [SIGNED, "Southwards"],
  inMyFront: [UNIT, "I face it"],
  meInFront: [UNIT, "It faces me"],
  awaiting: [UNIT, "It awaits an order in this round"],
  fired: [UNIT, "It has fired in this round"],
  fought: [UNIT, "It has fought in this round"],
  figures: [upTo(MAX_FIGURES, 24), "Its figures / 24"],
  strength: [UNIT, "The share of its figures that is left"],
  flankFigures: [upTo(MAX_FIGURES, 24), "Those of its flank companies / 24"],
  sections: [upTo(MAX_FIGURES, 4), "Its gun sections / 4"],
  remainder: [UNIT, "Its losses towards the next figure / 6"],
  lossesThisRound: [upTo(6 * MAX_FIGURES, 60), "Its losses in this round / 60"],
  meleesWon: [upTo(127, 4), "The melees that it has won / 4"],
  worth: [UNIT, "The share of its side's budget that it is worth"],
  quality: [UNIT, "Its grade, as 0 to 1"],
  status: [UNIT, "0.5 if disordered, and 1 if routed"],
  roundsToForm: [upTo(8, 4), "The rounds that its change of formation still needs / 4"],
  nextFormation: [UNIT, "That formation's place among the eight below / 8"],
  flag: [UNIT, "It carries a flag"],
  cover: [UNIT, "It is in cover"],
  hill: [UNIT, "It is on a hill"],
  general: [UNIT, "1 + the charisma of its general, or his own, / 6; 0 with none"],
  speed: [UNIT, "The hexes that it may move / 6"],
  range: [upTo(20, 8), "The range of its arms, or of a general's ride, / 8"],
  ...flags("It is of this arm", "infantry", "cavalry", "artillery", "officer"),
  ...flags(
    "It is in this formation",
    ...["line", "marchColumn", "divisionColumn", "square"],
    ...["skirmishers", "foragers", "unlimbered", "limbered"],
  ),
};

const objective: Columns = {
  ...place,
  distance: [HEXES, "Hexes from me / 8"],
  points: [BUDGETS, "Its points over my budget, up to 4"],
  holder: [SIGNED, "1 if my side holds it, and -1 if the enemy does"],
};

const hex: Columns = {
  ...place,
  water: [UNIT, "It is water"],
  rough: [UNIT, "It ends the move that enters it"],
  cover: [UNIT, "It is a wood or a village"],
  hill: [UNIT, "It is a hill"],
};

const move: Columns = {
  ...hex,
  nearestEnemy: [HEXES, "Hexes from there to the nearest enemy / 8"],
  enemyAhead: [OFFSET, "The same, along the move's direction"],
  enemyRight: [OFFSET, "The same, to its right"],
  nearestObjective: [HEXES, "Hexes from there to the nearest objective / 8"],
};

/** What assembly/eagles/battle/entities.ts writes. */
export const entities: Entities<EaglesScenario> = {
  version: 1,
  tables: [
    { name: "game", rows: 1, columns: game, description: "The clock and the score" },
    {
      name: "self",
      rows: 1,
      columns: piece,
      description: "My next piece to be ordered, or else my first unit",
      actions: [{ name: "hold, spike, form, turn", first: 0, perRow: 16 }],
    },
    {
      name: "friends",
      rows: SIDE_ROWS,
      columns: piece,
      description: "My generals and then my units, in scenario order, with that one among them",
      actions: [{ name: "join", first: 188, perRow: 1 }],
    },
    {
      name: "enemies",
      rows: SIDE_ROWS,
      columns: piece,
      description: "The enemy's",
      actions: [
        { name: "fire", first: 124, perRow: 1 },
        { name: "charge", first: 156, perRow: 1 },
      ],
    },
    { name: "objectives", rows: 8, columns: objective, description: "In scenario order" },
    {
      name: "moves",
      rows: 36,
      columns: move,
      description: "The hexes that I have the speed and the room to reach: row 6 × direction + hexes - 1",
      actions: [{ name: "move", first: 16, perRow: 3 }],
    },
    {
      name: "terrain",
      rows: 61,
      columns: hex,
      description: "The board within 4 hexes of me, by q and then r",
    },
  ],
  limits: [
    {
      what: "units and generals on a side",
      most: SIDE_ROWS,
      count: ({ sides }) => Math.max(...sides.map(({ units, generals }) => units.length + generals.length)),
    },
  ],
};
