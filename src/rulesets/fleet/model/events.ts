import * as z from "zod";
import { boolean, float, hidden, id, int, tagged, type ValueOf } from "../../../sdk/index.js";
import type { KernelEvent } from "../kernel.js";
import type { Names } from "../roster.js";
import { Shot, Step } from "./moves.js";
import { Pose, shipId, sideId } from "./view.js";

const SINCE = "Null in an event stored by version 0.1.";

const ofGroup = {
  fromKernel: ({ side, value }: KernelEvent, { roster }: Names) => ({ group: roster.group(side, value) }),
};

const OrdersGiven = tagged(
  "FleetOrdersGiven",
  "A fleet divided its orders (FLT-17).",
  {
    side: sideId("The fleet."),
    detection: int("Null for all but that fleet and the umpire.").orNull(),
  },
  {
    fromKernel: ({ kind, value }: KernelEvent, { kernel }: Names) => ({
      detection: kind === kernel.EventKind.ORDERS_SEALED ? null : value,
    }),
  },
);

const MoraleTested = tagged(
  "FleetMoraleTested",
  "A battered fleet rolled for its morale (FLT-11).",
  {
    side: sideId("The fleet."),
    broken: boolean("It failed."),
    dice: hidden(int).list(),
  },
  {
    fromKernel: ({ kind, value }: KernelEvent, { kernel }: Names) => ({
      dice: [value],
      broken: kind === kernel.EventKind.MORALE_BROKE,
    }),
  },
);

export const ShipMoved = tagged("FleetShipMoved", "A ship made its move.", {
  side: sideId("The fleet."),
  ship: shipId("The ship."),
  steps: Step("How it moved.").list(),
  from: Pose("Where it began."),
  path: Pose(`The pose after each step. ${SINCE}`).list().optional(),
  to: Pose("Where it ended."),
});

export const Fired = tagged(
  "FleetFired",
  "A salvo. Its dice are those of aim, power, shield and armour, in that order.",
  {
    side: sideId("The fleet."),
    target: shipId("The ship fired at."),
    shots: Shot("The weapons that fired.").list(),
    aimDice: int("Weapon by weapon.").list(),
    powerDice: int("Weapon by weapon.").list(),
    shieldDice: int("Empty if there was no success to cancel.").list(),
    armorDice: int("Empty if there was no success to cancel.").list(),
    hits: int("The aim dice that succeeded (FLT-18)."),
    successes: int("The power dice that succeeded (FLT-20)."),
    saves: int("The successes that were cancelled (FLT-21)."),
    damage: int("The successes that were not."),
    expectedDamage: float("The exact mean of damage, before the dice."),
    structureLost: int("The damage, up to what the target had left."),
    structureLeft: int("What it has left now."),
    pointsLost: int(`What its side has now lost in all. ${SINCE}`).optional(),
    dice: hidden(int).list(),
  },
  {
    fromKernel: ({ aimDice, powerDice, shieldDice, armorDice }: NonNullable<KernelEvent["fired"]>) => ({
      dice: [...aimDice, ...powerDice, ...shieldDice, ...armorDice],
    }),
  },
);
export type FleetFired = ValueOf<typeof Fired>;

/** Those that the kernel gives as a kind, a side and one value. */
export const SIMPLE_EVENTS = {
  ROUND_BEGAN: tagged("FleetRoundBegan", "A round after the first began.", {
    round: int("The round.").from("value"),
    side: sideId("The fleet that will activate first."),
  }),
  ORDERS_GIVEN: OrdersGiven,
  ORDERS_SEALED: OrdersGiven,
  ORDERS_REVEALED: tagged(
    "FleetOrdersRevealed",
    "A fleet fired for the first time in a round, and so showed its division.",
    {
      side: sideId("The fleet."),
      // Never null, but GraphQL lets a client select it beside FleetOrdersGiven's only if their types agree.
      detection: int("Its orders on detection.").orNull().check(z.int()).from("value"),
    },
  ),
  GROUP_ACTIVATED: tagged(
    "FleetGroupActivated",
    "A group began its turn.",
    {
      side: sideId("The fleet."),
      group: id("The group."),
    },
    ofGroup,
  ),
  PASSED: tagged("FleetPassed", "A fleet passed for the rest of the round.", {
    side: sideId("The fleet."),
  }),
  FIRE_HELD: tagged(
    "FleetFireHeld",
    "A group that could have fired did not.",
    {
      side: sideId("The fleet."),
      group: id("The group."),
    },
    ofGroup,
  ),
  SHIP_DESTROYED: tagged("FleetShipDestroyed", "A ship lost its last structure point (FLT-10).", {
    side: sideId("The fleet that lost it."),
    ship: shipId("The ship.").from("value"),
  }),
  MORALE_HELD: MoraleTested,
  MORALE_BROKE: MoraleTested,
};
