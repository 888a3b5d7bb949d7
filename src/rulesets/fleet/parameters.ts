import { choice, flag, integer } from "../../sdk/index.js";

/** As in assembly/fleet/setup.ts. */
export const MAX_ORDERS = 40;

const AIM_MODIFIER = { rule: "FLT-15", min: -4, max: 4, unit: "pips" };

export const parameters = {
  standardBand: choice({
    rule: "FLT-2",
    choices: ["endsAtRange", "centredOnRange"],
    default: "endsAtRange",
    description: "The standard band, one delta wide, ends at the weapon's range or is centred on it",
  }),
  longBandDeltas: integer({
    rule: "FLT-2",
    default: 1,
    min: 0,
    max: 4,
    unit: "deltas",
    description: "The width of the long band, beyond which a weapon cannot fire",
  }),
  initiative: choice({
    rule: "FLT-5",
    choices: ["alternating", "first", "second"],
    default: "alternating",
    description: "Which listed side activates first in a round; alternating begins with the first",
  }),
  rotationTiming: choice({
    rule: "FLT-5",
    choices: ["anywhere", "beforeMoving", "afterMoving"],
    default: "anywhere",
    description: "Where in its move a ship may rotate",
  }),
  firingArc: choice({
    kernelEnum: "Arc",
    rule: "FLT-5",
    choices: ["fore", "broadside", "foreAndBroadside", "aft", "all"],
    default: "fore",
    description: "The 90° quarters into which a weapon fires, unless it has an arc of its own",
  }),
  scoring: choice({
    rule: "FLT-5",
    choices: ["structure", "ships"],
    default: "structure",
    description: "At the turn limit, every structure point removed counts, or only those of destroyed ships",
  }),
  morale: flag({
    rule: "FLT-11",
    default: false,
    description: "A battered fleet rolls a D6 at the end of each round, and loses the game if it fails",
  }),
  moraleLosses: integer({
    rule: "FLT-11",
    default: 50,
    min: 1,
    max: 100,
    unit: "percent",
    description: "The share of its structure that a fleet has lost when it begins to test its morale",
  }),
  moraleTarget: integer({
    rule: "FLT-11",
    default: 4,
    min: 2,
    max: 6,
    unit: "pips",
    description: "The lowest face that passes a morale test",
  }),
  rangeFrom: choice({
    rule: "FLT-13",
    choices: ["eachShip", "nearestShip"],
    default: "eachShip",
    description: "Range is measured from each firing ship, or from its group's ship nearest the target",
  }),
  shortModifier: integer({ ...AIM_MODIFIER, default: 1, description: "Added to aim dice at short range" }),
  mediumModifier: integer({ ...AIM_MODIFIER, default: -1, description: "Added to aim dice at medium range" }),
  longModifier: integer({ ...AIM_MODIFIER, default: -2, description: "Added to aim dice at long range" }),
  ordersPerRound: integer({
    rule: "FLT-17",
    default: 13,
    min: 1,
    max: MAX_ORDERS,
    unit: "orders",
    description:
      "What a fleet divides between detection and activations, unless its side has orders of its own",
  }),
  activationCost: integer({
    rule: "FLT-17",
    default: 3,
    min: 1,
    max: MAX_ORDERS,
    unit: "orders",
    description: "What it takes to move and fire one group",
  }),
  detectionBand: integer({
    rule: "FLT-17",
    default: 3,
    min: 1,
    max: MAX_ORDERS,
    unit: "orders",
    description: "Up to this much detection, aim dice need a 6; each further band takes one off, down to 2",
  }),
  powerDice: choice({
    rule: "FLT-19",
    choices: ["perHit", "perWeapon"],
    default: "perHit",
    description: "A weapon rolls its power for each of its hits, or once if it hits at all",
  }),
};
