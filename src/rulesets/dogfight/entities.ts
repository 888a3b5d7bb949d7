import { between, type Columns, type Entities, SIGNED, UNIT, upTo, within } from "../../sdk/index.js";
import { MAX_ALTITUDE, parameters } from "./parameters.js";
import type { DogfightScenario } from "./scenario.js";

const SIDE_ROWS = 8;
const OBJECTIVE_ROWS = 4;
const PATHS = 24;
const MODES = ["slower", "steady", "faster", "climb", "dive"];
const FASTEST = parameters.maxSpeed.max;
/** Corner to corner of the largest board, from a lost aircraft that lies a whole move off it. */
const SPAN = 150 + FASTEST;
const OFFSET = within(SPAN, 8);
const ROOM = between(-2 * FASTEST, SPAN, 8);
const LEVELS = upTo(MAX_ALTITUDE, 6);
const LOSSES = upTo(SIDE_ROWS * parameters.aircraftPoints.max, 4);

const game: Columns = {
  round: [UNIT, "The round over the turn limit"],
  roundsLeft: [UNIT, "Rounds after this one, up to 10, / 10"],
  roomAhead: [ROOM, "Hexes from me to the edge, straight ahead, / 8"],
  roomAheadRight: [ROOM, "The same, one hex side to the right"],
  roomBehindRight: [ROOM, "Two sides to the right"],
  roomBehind: [ROOM, "Straight behind"],
  roomBehindLeft: [ROOM, "Two sides to the left"],
  roomAheadLeft: [ROOM, "One side to the left"],
  movesFirst: [UNIT, "My side opens each round"],
  altitude: [LEVELS, "My altitude / 6"],
  floor: [LEVELS, "The lowest altitude / 6"],
  myLosses: [LOSSES, "The points that my side has lost / 4"],
  enemyLosses: [LOSSES, "The same for the enemy"],
  lead: [SIGNED, "1 if my side leads on points, and -1 if it trails"],
  altitudeStep: [upTo(parameters.altitudeStep.max, 3), "That ruling / 3"],
  mayWithdraw: [UNIT, "leavingBoard is withdrawn"],
  stationaryFalls: [UNIT, "That ruling"],
  doomedCountAsLost: [UNIT, "That ruling"],
  freeTurnInLastHex: [UNIT, "That ruling"],
  fatalSpeedAtOnce: [UNIT, "That ruling"],
  collidesAtOnce: [UNIT, "collisionTiming is afterEachMove"],
  everyPairTests: [UNIT, "That ruling"],
  countTargetHex: [UNIT, "That ruling"],
  printedHitTest: [UNIT, "hitTest is printed"],
};

const aircraft: Columns = {
  ahead: [OFFSET, "Hexes ahead of me / 8"],
  right: [OFFSET, "Hexes to my right / 8"],
  above: [within(MAX_ALTITUDE, 6), "Levels above me / 6"],
  distance: [upTo(SPAN, 8), "Hexes from me / 8"],
  headingCos: [SIGNED, "The cosine of its heading, clockwise from mine"],
  headingSin: [SIGNED, "The sine"],
  meAhead: [OFFSET, "Hexes that I am ahead of it / 8"],
  meRight: [OFFSET, "Hexes that I am to its right / 8"],
  inMyArc: [UNIT, "It is an enemy within my arc and range"],
  meInArc: [UNIT, "It is an enemy, and I am within its arc and range"],
  speed: [upTo(FASTEST + 1, 6), "Its speed / 6"],
  damaged: [UNIT, "It is damaged"],
  toMove: [UNIT, "It has yet to move in this turn"],
  doomed: [UNIT, "It flies at a fatal speed"],
  mustReach: [UNIT, "It has yet to reach a zone"],
  prize: [UNIT, "An objective is to destroy or to protect it"],
  maxSpeed: [upTo(FASTEST, 6), "Its highest safe speed / 6"],
  headroom: [LEVELS, "Levels to its ceiling / 6"],
  maxTurns: [upTo(3, 3), "The hex sides that it may turn on the spot / 3"],
  freeTurnAfter: [upTo(parameters.freeTurnAfter.max, 4), "Hexes before its free turn / 4"],
  range: [UNIT, "Its range / 8"],
  arc: [UNIT, "0 for a line, 0.5 for a cone of 60° and 1 for one of 120°"],
  shots: [UNIT, "The targets that it engages in a turn, up to 8, / 8"],
  fireBonus: [within(6, 3), "Its bonus to hit / 3"],
  defenceBonus: [within(6, 3), "Its bonus against being hit / 3"],
  points: [upTo(parameters.aircraftPoints.max, 4), "What it is worth / 4"],
};

const objective: Columns = {
  mine: [SIGNED, "1 if it is my side's, and -1 if the enemy's"],
  reach: [UNIT, "It is to reach a zone"],
  destroy: [UNIT, "It is to destroy aircraft"],
  protect: [UNIT, "It is to protect aircraft"],
  count: [upTo(SIDE_ROWS, 4), "The aircraft that it needs / 4"],
  progress: [upTo(SIDE_ROWS, 4), "Those that count so far / 4"],
  namesMe: [UNIT, "It names me, and I have not yet reached its zone"],
  ahead: [OFFSET, "Hexes from me to the zone's centre, ahead, / 8"],
  right: [OFFSET, "The same, to my right"],
  distance: [upTo(SPAN, 8), "The same, in all"],
  radius: [upTo(100, 8), "The zone's radius / 8"],
};

const SHOTS = upTo(SIDE_ROWS, 1);
/** A path may end a whole move off the board. */
const FROM_END = within(SPAN + FASTEST, 8);

const path: Columns = {
  facesEdge: [UNIT, "From the end of level flight, flying straight on at this speed would leave the board"],
  toZone: [FROM_END, "Hexes from that end to the centre of the zone that I must reach / 8"],
  distance: [FROM_END, "Hexes from that end to the nearest enemy / 8"],
  ahead: [FROM_END, "Hexes that that enemy would be ahead of me / 8"],
  meAhead: [FROM_END, "Hexes that I would be ahead of it / 8"],
  diveSafe: [UNIT, "`safe` after a dive. This and the next two are 0 where a dive is not legal."],
  diveShots: [SHOTS, "`shots` after a dive"],
  diveThreats: [SHOTS, "`threats` after a dive"],
  safe: [UNIT, "Level flight ends on the board, clear of the enemy and of friends that have moved"],
  shots: [SHOTS, "The aircraft that my shots from there should destroy, with damage counted as 0.4"],
  threats: [SHOTS, "The same for the best shot at me that each enemy could fly to, added up"],
  climbSafe: [UNIT, "`safe` after a climb. This and the next two are 0 where a climb is not legal."],
  climbShots: [SHOTS, "`shots` after a climb"],
  climbThreats: [SHOTS, "`threats` after a climb"],
};

/** What assembly/dogfight/entities.ts writes. */
export const entities: Entities<DogfightScenario> = {
  version: 1,
  tables: [
    { name: "game", rows: 1, columns: game, description: "The clock, the board, the score and the rulings" },
    {
      name: "self",
      rows: 1,
      columns: aircraft,
      description: "My side's next aircraft to move, or else its first",
    },
    { name: "friends", rows: SIDE_ROWS - 1, columns: aircraft, description: "Its others, in scenario order" },
    { name: "enemies", rows: SIDE_ROWS, columns: aircraft, description: "The enemy's, in scenario order" },
    { name: "objectives", rows: OBJECTIVE_ROWS, columns: objective, description: "Those of both sides" },
    {
      name: "paths",
      rows: PATHS,
      columns: path,
      description: "Where each legal path would take me, while it is my move",
      actions: MODES.map((name, mode) => ({ name, first: mode * PATHS, perRow: 1 })),
    },
  ],
  limits: [
    {
      what: "aircraft on a side",
      most: SIDE_ROWS,
      count: ({ sides }) => Math.max(...sides.map((side) => side.aircraft.length)),
    },
    {
      what: "objectives",
      most: OBJECTIVE_ROWS,
      count: ({ sides }) => sides.flatMap((side) => side.objectives).length,
    },
  ],
};
