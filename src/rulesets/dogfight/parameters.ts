import { choice, flag, integer } from "../../sdk/index.js";

export const MAX_ALTITUDE = 20;

export const parameters = {
  firstToMove: choice({
    rule: "MBA-3",
    choices: ["first", "second"],
    default: "first",
    description: "Which of the listed sides opens each round",
  }),
  leavingBoard: choice({
    rule: "MBA-3",
    choices: ["lost", "withdrawn"],
    default: "lost",
    description:
      "An aircraft that ends its move off the board is lost, or leaves the game at no cost in points",
  }),
  stationaryFalls: flag({
    rule: "MBA-5",
    default: true,
    description: "A move that changes neither hex nor altitude loses the aircraft",
  }),
  aircraftPoints: integer({
    rule: "MBA-6",
    default: 1,
    min: 0,
    max: 1000,
    unit: "points",
    description: "What an aircraft is worth at the turn limit",
  }),
  doomedCountAsLost: flag({
    rule: "MBA-6",
    default: true,
    description: "At the turn limit, an aircraft at a fatal speed counts as lost",
  }),
  freeTurnAfter: integer({
    rule: "MBA-14",
    default: 2,
    min: 1,
    max: 9,
    unit: "hexes",
    description: "Hexes to enter before the free turn",
  }),
  freeTurnInLastHex: flag({
    rule: "MBA-14",
    default: true,
    description: "The free turn may be made in the move's last hex",
  }),
  fighterTurns: integer({
    rule: "MBA-17",
    default: 3,
    min: 0,
    max: 3,
    unit: "hex sides",
    description: "The most that a fighter turns in a complex manoeuvre",
  }),
  otherTurns: integer({
    rule: "MBA-17",
    default: 2,
    min: 0,
    max: 3,
    unit: "hex sides",
    description: "The most that any other aircraft turns in a complex manoeuvre",
  }),
  altitudeStep: integer({
    rule: "MBA-20",
    default: 1,
    min: 1,
    max: 5,
    unit: "levels",
    description: "The size of a climb or a dive",
  }),
  floor: integer({
    rule: "MBA-20",
    default: 1,
    min: 0,
    max: MAX_ALTITUDE,
    unit: "levels",
    description: "The lowest altitude",
  }),
  ceiling: integer({
    rule: "MBA-20",
    default: 6,
    min: 0,
    max: MAX_ALTITUDE,
    unit: "levels",
    description: "The highest altitude",
  }),
  fatalSpeedAtOnce: flag({
    rule: "MBA-24",
    default: false,
    description:
      "A fatal speed loses the aircraft before it fires, and not at the start of its side's next turn",
  }),
  maxSpeed: integer({
    rule: "MBA-26",
    default: 6,
    min: 1,
    max: 9,
    unit: "points",
    description: "The highest safe speed",
  }),
  collisionTiming: choice({
    rule: "MBA-27",
    choices: ["afterSide", "afterEachMove"],
    default: "afterSide",
    description: "Collisions are tested once the whole side has moved, or as each aircraft ends its move",
  }),
  everyPairTests: flag({
    rule: "MBA-29",
    default: true,
    description: "In a crowded hex a mover tests against every other aircraft, and not only the first",
  }),
  firingArc: choice({
    rule: "MBA-31",
    choices: ["cone60", "cone120", "line"],
    default: "cone60",
    description: "The hexes that count as ahead",
  }),
  shots: integer({
    rule: "MBA-32",
    default: 32,
    min: 0,
    max: 32,
    unit: "shots",
    description: "The most targets that an aircraft engages in a turn; 32 is all of them",
  }),
  countTargetHex: flag({
    rule: "MBA-33",
    default: true,
    description: "The target's hex counts in the firing distance, so an adjacent target is at 1",
  }),
  hitTest: choice({
    rule: "MBA-35",
    choices: ["corrected", "printed"],
    default: "corrected",
    description:
      "A shot hits when the die exceeds the distance or, as printed, when the distance exceeds the die",
  }),
};
