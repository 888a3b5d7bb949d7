import { type Columns, type Entities, prefixed, SIGNED, UNIT, upTo, within } from "../../sdk/index.js";
import { MAX_ORDERS } from "./parameters.js";
import { type FleetScenario, MAX_TABLE } from "./scenario.js";

const SIDE_ROWS = 8;
const WEAPONS = 2;
const MAX_STRUCTURE = 1000;
const SPAN = Math.SQRT2 * MAX_TABLE;
const OFFSET = within(SPAN, 50);
const LENGTH = upTo(SPAN, 50);
const ORDERS = upTo(MAX_ORDERS, 16);
const GROUPS = upTo(SIDE_ROWS, 4);
const DAMAGE = upTo(MAX_STRUCTURE, 5);
const STRUCTURE = upTo(MAX_STRUCTURE, 20);
const FLEET_STRUCTURE = upTo(SIDE_ROWS * MAX_STRUCTURE, 20);

const command: Columns = {
  orders: [ORDERS, "The fleet's orders in a round / 16"],
  hasOrdered: [UNIT, "It has divided them"],
  revealed: [UNIT, "It has fired, which shows the division"],
  detection: [ORDERS, "Its orders on detection / 16; 0 if I do not know them"],
  aim: [UNIT, "The chance of an aim die at standard range; 0 if I do not know it"],
  activations: [GROUPS, "The groups that it has activated / 4"],
  waiting: [GROUPS, "Those that are waiting / 4"],
  pointsLost: [FLEET_STRUCTURE, "The points that it has lost / 20"],
  structureLost: [UNIT, "The share of its structure that it has lost"],
};

const game: Columns = {
  round: [UNIT, "The round over the turn limit"],
  roundsLeft: [upTo(200, 8), "Rounds after this one / 8"],
  ordersPhase: [UNIT, "Orders are being divided"],
  activationPhase: [UNIT, "A group is to be chosen"],
  movementPhase: [UNIT, "A group is moving"],
  firePhase: [UNIT, "A group is firing"],
  active: [UNIT, "My side is active or, during orders, will activate first"],
  myActivationsLeft: [upTo(MAX_ORDERS, 4), "The activations that my orders still pay for / 4"],
  lead: [SIGNED, "1 if my side leads on points, and -1 if it trails"],
  roomAhead: [LENGTH, "Cm from me to the edge, straight ahead, / 50"],
  roomRight: [LENGTH, "The same, to starboard"],
  roomBehind: [LENGTH, "Astern"],
  roomLeft: [LENGTH, "To port"],
  x: [UNIT, "My x over the table's width"],
  y: [UNIT, "My y over its height"],
  headingCos: [SIGNED, "The cosine of my heading"],
  headingSin: [SIGNED, "The sine"],
  width: [upTo(MAX_TABLE, 100), "The table's width in cm / 100"],
  height: [upTo(MAX_TABLE, 100), "Its height"],
  initiative: [SIGNED, "1 if my side activates first in the next round, else -1; half that if it alternates"],
  activationCost: [upTo(MAX_ORDERS, 4), "That ruling / 4"],
  detectionBand: [upTo(MAX_ORDERS, 4), "That ruling / 4"],
  moraleLosses: [UNIT, "That ruling / 100; 0 without morale"],
  moraleTarget: [UNIT, "That ruling / 6; 0 without morale"],
  scoresShips: [UNIT, "scoring is ships"],
  rotationTiming: [SIGNED, "-1 before moving, 0 anywhere, 1 after moving"],
  centredBand: [UNIT, "standardBand is centredOnRange"],
  longBandDeltas: [UNIT, "That ruling / 4"],
  rangeFromNearest: [UNIT, "rangeFrom is nearestShip"],
  shortModifier: [SIGNED, "That ruling / 4"],
  mediumModifier: [SIGNED, "That ruling / 4"],
  longModifier: [SIGNED, "That ruling / 4"],
  powerPerWeapon: [UNIT, "powerDice is perWeapon"],
  ...prefixed(["my", "enemy"], command),
};

const weapon: Columns = {
  aim: [upTo(30, 4), "The weapon's aim dice / 4; all 0 if the ship has no such weapon"],
  power: [upTo(30, 8), "Its power dice / 8"],
  range: [upTo(300, 50), "Its standard range in cm / 50"],
  delta: [upTo(100, 50), "The width of its range bands in cm / 50"],
  torpedo: [UNIT, "It is a torpedo"],
  fore: [UNIT, "It fires ahead"],
  broadside: [UNIT, "It fires abeam"],
  aft: [UNIT, "It fires astern"],
};

const ship: Columns = {
  ahead: [OFFSET, "Cm ahead of me / 50"],
  right: [OFFSET, "Cm to my starboard / 50"],
  distance: [LENGTH, "Cm from me / 50"],
  headingCos: [SIGNED, "The cosine of its heading, clockwise from mine"],
  headingSin: [SIGNED, "The sine"],
  meAhead: [OFFSET, "Cm that I am ahead of it / 50"],
  meRight: [OFFSET, "Cm that I am to its starboard / 50"],
  structure: [STRUCTURE, "The structure that it has left / 20"],
  fullStructure: [STRUCTURE, "The structure of its class / 20"],
  group: [UNIT, "Its group's place in its fleet, from 0, / 8"],
  waiting: [UNIT, "Its group is waiting"],
  active: [UNIT, "Its group is moving or firing"],
  toMove: [UNIT, "It has yet to move in this activation"],
  fired: [UNIT, "It has fired in this round"],
  myFire: [DAMAGE, "For an enemy: about how much structure I would take from it, from where I stand, / 5"],
  itsFire: [
    DAMAGE,
    "The same for its fire at me. Aim dice are taken to need a 4 while detection is unknown.",
  ],
  target: [UNIT, "It can be fired at now"],
  salvo: [DAMAGE, "As myFire, for the ships of my active group that have moved and not fired"],
  salvoShare: [UNIT, "That as a share of the structure that it has left"],
  shield: [upTo(30, 4), "Its shield dice / 4"],
  armor: [upTo(30, 4), "Its armour dice / 4"],
  speed: [upTo(200, 50), "Its speed in cm / 50"],
  rotations: [upTo(8, 4), "Its rotations in a round / 4"],
  ...prefixed(["first", "second"], weapon),
};

const group: Columns = {
  waiting: [UNIT, "It is waiting"],
  ships: [GROUPS, "The ships that it has left / 4"],
  structure: [FLEET_STRUCTURE, "Their structure / 20"],
  ahead: [OFFSET, "Cm from me to their centre, ahead, / 50"],
  right: [OFFSET, "The same, to starboard"],
  nearestEnemy: [LENGTH, "Cm from its nearest ship to an enemy / 50"],
  strike: [
    DAMAGE,
    "If it is waiting: about how much structure it could take from one enemy after moving / 5",
  ],
};

const division: Columns = {
  aim: [UNIT, "The chance that it gives an aim die at standard range"],
  activations: [GROUPS, "The groups that the other orders activate / 4"],
  idle: [upTo(MAX_ORDERS, 4), "The orders that are then left over / 4"],
};

function shipsOf({ groups }: FleetScenario["sides"][number]) {
  return groups.flatMap(({ ships }) => ships);
}

/** What assembly/fleet/entities.ts writes. */
export const entities: Entities<FleetScenario> = {
  version: 1,
  tables: [
    {
      name: "game",
      rows: 1,
      columns: game,
      description: "The clock, the table, the rulings and both fleets' orders",
      actions: [{ name: "hold fire, pass", first: 112, perRow: 2 }],
    },
    {
      name: "self",
      rows: 1,
      columns: ship,
      description: "My next ship to move or fire, or else my first",
      actions: [{ name: "manoeuvre", first: 0, perRow: 80 }],
    },
    { name: "friends", rows: SIDE_ROWS - 1, columns: ship, description: "My others, in scenario order" },
    {
      name: "enemies",
      rows: SIDE_ROWS,
      columns: ship,
      description: "The enemy's, in scenario order",
      actions: [{ name: "fire", first: 80, perRow: 1 }],
    },
    {
      name: "groups",
      rows: SIDE_ROWS,
      columns: group,
      description: "My groups, in scenario order, while none is moving or firing",
      actions: [{ name: "activate", first: 114, perRow: 1 }],
    },
    {
      name: "divisions",
      rows: MAX_ORDERS + 1,
      columns: division,
      description: "Until I have divided my orders: row n puts n of them on detection",
      actions: [{ name: "divide", first: 130, perRow: 1 }],
    },
  ],
  limits: [
    {
      what: "ships on a side",
      most: SIDE_ROWS,
      count: ({ sides }) => Math.max(...sides.map((side) => shipsOf(side).length)),
    },
    {
      what: "weapons on a ship",
      most: WEAPONS,
      count: ({ sides, classes }) =>
        Math.max(...sides.flatMap(shipsOf).map((each) => classes[each.class]?.weapons.length ?? 0)),
    },
  ],
};
