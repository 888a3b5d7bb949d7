import {
  between,
  type Columns,
  type Entities,
  MAX_TABLE_CM,
  prefixed,
  SIGNED,
  UNIT,
  upTo,
  within,
} from "../../sdk/index.js";
import { MAX_RATE } from "./catalogue.js";
import type { AirshipsScenario } from "./scenario.js";

const SIDE_ROWS = 8;
const TERRAIN_ROWS = 16;
const MAX_POINTS = 10_000;
const SPAN = Math.SQRT2 * MAX_TABLE_CM;
/** The wind may carry a cloud 6 cm the same way in each turn of 100 rounds (AIR-6). */
const CLOUD_SPAN = SPAN + 1200;
const OFFSET = within(SPAN, 50);
const EDGE = upTo(MAX_TABLE_CM, 50);
const LOSSES = upTo(SIDE_ROWS * MAX_POINTS, 100);
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

const game: Columns = {
  round: [UNIT, "The round over the turn limit"],
  roundsLeft: [upTo(100, 30), "Rounds after this one / 30"],
  starts: [UNIT, "My side won the opening roll"],
  movementPhase: [UNIT, "Aircraft are moving"],
  firePhase: [UNIT, "Aircraft are firing"],
  exitRoll: [UNIT, "The die by which I am about to leave a cloud / 6, or 0"],
  headingCos: [SIGNED, "The cosine of my heading"],
  headingSin: [SIGNED, "The sine"],
  north: [EDGE, "Cm from me to the north edge / 50"],
  east: [EDGE, "To the east edge"],
  south: [EDGE, "To the south edge"],
  west: [EDGE, "To the west edge"],
  myLosses: [LOSSES, "The points that my side has lost / 100"],
  enemyLosses: [LOSSES, "The same for the enemy"],
  lead: [SIGNED, "1 if my side leads on points, and -1 if it trails"],
  windEachTurn: [UNIT, "windRolls is eachTurn"],
  calmFaces: [UNIT, "That ruling / 6"],
  cloudContactByBase: [UNIT, "cloudContact is base"],
  cloudCollisionDestroys: [UNIT, "cloudCollision is bothDestroyed"],
  everyPairCollides: [UNIT, "That ruling"],
  exitRollsAgain: [UNIT, "That ruling"],
  exitStep: [UNIT, "That ruling / 10"],
  exitFacesOutward: [UNIT, "That ruling"],
  exitEndsMove: [UNIT, "That ruling"],
  ramInPassing: [UNIT, "That ruling"],
  ramFriends: [UNIT, "That ruling"],
  missedRamReturned: [UNIT, "That ruling"],
  wreckedSectionsRam: [UNIT, "That ruling"],
  rangeFromBase: [UNIT, "rangeFrom is base"],
  hitsAnySection: [UNIT, "hitLocation is anySection"],
  impactRolled: [UNIT, "impactDamage is rolled"],
  destroyedWhen: [UNIT, "0 for one section, 0.5 for half and 1 for every section"],
  cloudsBlockFire: [UNIT, "That ruling"],
  hillsBlockFire: [UNIT, "That ruling"],
  emptySkyLoses: [UNIT, "That ruling"],
};

const weapon: Columns = {
  rate: [upTo(MAX_RATE + 2, 6), "The weapon's dice / 6; all 0 if there is none, or it no longer works"],
  impact: [upTo(6, 6), "Its impact / 6"],
  range: [upTo(200, 50), "Its range in cm / 50"],
  facingCos: [SIGNED, "The cosine of the middle of its arc, clockwise from the bow"],
  facingSin: [SIGNED, "The sine"],
  traverse: [upTo(180, 180), "The degrees that it swings to either side / 180"],
  section: [UNIT, "The section that carries it, from 0 at the bow, / 6"],
  ready: [UNIT, "1 if it is the aircraft's next to fire, and 0.5 if it fires later"],
};

const aircraft: Columns = {
  ahead: [OFFSET, "Cm ahead of me / 50"],
  right: [OFFSET, "Cm to my starboard / 50"],
  distance: [upTo(SPAN, 50), "Cm from me / 50"],
  headingCos: [SIGNED, "The cosine of its heading, clockwise from mine"],
  headingSin: [SIGNED, "The sine"],
  meAhead: [OFFSET, "Cm that I am ahead of it / 50"],
  meRight: [OFFSET, "Cm that I am to its starboard / 50"],
  inCloud: [UNIT, "It is in a cloud"],
  waiting: [UNIT, "It has yet to act in this phase"],
  target: [UNIT, "My next weapon can fire at it"],
  structure: [UNIT, "The share of its structure that is left"],
  sections: [upTo(6, 6), "The sections on its sheet / 6"],
  airship: [UNIT, "It is an airship"],
  speed: [upTo(200, 50), "Its speed in cm / 50"],
  turn: [upTo(180, 180), "Its widest turn in degrees / 180"],
  baseRadius: [UNIT, "The radius of its base in cm / 50"],
  hitChance: [UNIT, "The chance that a die hits it"],
  points: [upTo(MAX_POINTS, 100), "What it is worth / 100"],
  ...prefixed(ORDINALS, { hull: [upTo(12, 12), "The structure left in that section, from the bow, / 12"] }),
  ...prefixed(ORDINALS, weapon),
};

const terrain: Columns = {
  hill: [UNIT, "1 for a hill, and 0 for a cloud"],
  ahead: [within(CLOUD_SPAN, 50), "Cm from me to its centre, ahead, / 50"],
  right: [within(CLOUD_SPAN, 50), "The same, to starboard"],
  gap: [between(-50, CLOUD_SPAN, 50), "Cm from me to its edge / 50; below 0 inside it"],
  radius: [upTo(50, 50), "Its radius in cm / 50"],
  holdsMe: [UNIT, "I am in it"],
};

/** What assembly/airships/entities.ts writes. */
export const entities: Entities<AirshipsScenario> = {
  version: 1,
  tables: [
    {
      name: "game",
      rows: 1,
      columns: game,
      description: "The clock, the table, the score and the rulings",
      actions: [{ name: "open, stay, try to leave, hold fire", first: 0, perRow: 4 }],
    },
    {
      name: "self",
      rows: 1,
      columns: aircraft,
      description: "My side's aircraft that decides next, or else its first",
      actions: [{ name: "emerge, fly", first: 20, perRow: 102 }],
    },
    { name: "friends", rows: SIDE_ROWS - 1, columns: aircraft, description: "Its others, in scenario order" },
    {
      name: "enemies",
      rows: SIDE_ROWS,
      columns: aircraft,
      description: "The enemy's, in scenario order",
      actions: [{ name: "fire", first: 4, perRow: 1 }],
    },
    { name: "terrain", rows: TERRAIN_ROWS, columns: terrain, description: "The clouds, and then the hills" },
  ],
  limits: [
    {
      what: "aircraft on a side",
      most: SIDE_ROWS,
      count: ({ sides }) => Math.max(...sides.map((side) => side.aircraft.length)),
    },
    {
      what: "clouds and hills",
      most: TERRAIN_ROWS,
      count: ({ clouds, hills }) => clouds.length + hills.length,
    },
  ],
};
