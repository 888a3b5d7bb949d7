// The checks of a move are wider than the rules, so that an illegal move is refused by its rule.

import * as z from "zod";
import {
  badInput,
  boolean,
  distribution,
  enumeration,
  float,
  id,
  int,
  legalMove,
  mapped,
  nameOf,
  oneOf,
  quote,
  record,
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelMove } from "../kernel.js";
import { type Names, units } from "../roster.js";
import { CM, lengthSchema, MAX_GROUPS, SIDE_CAPACITY } from "../scenario.js";
import { centimetres, Pose, shipId, WeaponKind } from "./view.js";

const MAX_STEPS = 32;

const FIELD_OF_KIND = {
  ORDERS: "detection",
  ACTIVATE: "activate",
  PASS: "pass",
  MANOEUVRE: "manoeuvre",
  FIRE: "fire",
  HOLD_FIRE: "holdFire",
};

const Rotation = enumeration("FleetRotation", "A rotation of 90° (FLT-4).", {
  PORT: "To the left.",
  STARBOARD: "To the right.",
});

/** The kernel holds a step as one number: a length, or a negative one for a rotation. */
export const Step = mapped(
  oneOf("FleetStep", "One step of a manoeuvre: one of the two fields is set.", {
    advance: float("Centimetres straight ahead, with at most two decimals.").check(lengthSchema),
    rotate: Rotation("One rotation."),
  }).sentAs("FleetStepInput", "One step of a manoeuvre."),
  (step: number, { kernel }: Names) =>
    step < 0
      ? { rotate: step === kernel.PORT.value ? ("PORT" as const) : ("STARBOARD" as const) }
      : { advance: step / CM },
  ({ advance = 0, rotate }, { kernel }) => (rotate ? kernel[rotate].value : units(advance)),
);
export type Step = ValueOf<typeof Step>;

const Manoeuvre = record("FleetShipMove", "One ship's move.", {
  ship: id("Any ship of the active group that has yet to move."),
  steps: Step("In order; none to stay put.").list({ max: MAX_STEPS }).default([]),
}).sentAs("FleetManoeuvreInput", "One ship's move, within its speed and its rotations.");

const Fire = record("FleetFireOrder", "One salvo (FLT-12).", {
  target: id("An enemy ship."),
  ships: id("Those that fire; by default, all of the active group that can.")
    .list({ min: 1, max: SIDE_CAPACITY })
    .optional(),
}).sentAs("FleetFireInput", "One salvo (FLT-12).");

export const Move = oneOf(
  "FleetMove",
  "One decision in a fleet battle: one of the fields is set.",
  {
    detection: int("Put this many orders on detection, and keep the rest for activations.").check(
      z.int().min(0).max(1_000_000),
    ),
    activate: id("Activate this group."),
    pass: boolean("True, to activate no more groups in this round.").check(z.literal(true)),
    manoeuvre: Manoeuvre("Move a ship."),
    fire: Fire("Fire at a ship."),
    holdFire: boolean("True, to end the activation without firing again.").check(z.literal(true)),
  },
  {
    // For the moves that action numbers stand for, which never name the firing ships.
    only: ({ kind }: KernelMove, { kernel }: Names) => [FIELD_OF_KIND[nameOf(kernel.MoveKind, kind)]],
    fromKernel(raw: KernelMove, names: Names) {
      const { kernel, roster } = names;
      const { kind, subject } = raw;
      switch (nameOf(kernel.MoveKind, kind)) {
        case "ACTIVATE":
          return { activate: roster.group(Math.floor(subject / MAX_GROUPS), subject % MAX_GROUPS) };
        case "MANOEUVRE":
          return { manoeuvre: Manoeuvre.read(raw, names, { ship: roster.ship(subject) }) };
        case "FIRE":
          return { fire: Fire.read({}, names, { target: roster.ship(subject) }) };
        default:
          return { detection: subject, pass: true as const, holdFire: true as const };
      }
    },
    toKernel({ detection, activate, manoeuvre, fire, pass }, names: Names): KernelMove {
      const {
        roster,
        kernel: { MoveKind },
      } = names;
      const blank = { subject: 0, steps: [], ships: [] };
      if (detection !== undefined) return { ...blank, kind: MoveKind.ORDERS, subject: detection };
      if (activate !== undefined) {
        const group = roster.groups.find(({ id }) => id === activate);
        if (!group) throw badInput("activate", `this game has no group ${quote(activate)}`);
        return { ...blank, kind: MoveKind.ACTIVATE, subject: MAX_GROUPS * group.side + group.place };
      }
      if (manoeuvre) {
        const subject = roster.slotOf("ship", manoeuvre.ship);
        return { ...blank, ...Manoeuvre.write<object>(manoeuvre, names), kind: MoveKind.MANOEUVRE, subject };
      }
      if (!fire) return { ...blank, kind: pass ? MoveKind.PASS : MoveKind.HOLD_FIRE };
      const ships = (fire.ships ?? []).map((id) => roster.slotOf("ships", id));
      if (new Set(ships).size < ships.length) throw badInput("ships", "name each ship once");
      const subject = roster.slotOf("target", fire.target);
      return { ...blank, ...Fire.write<object>(fire, names), kind: MoveKind.FIRE, subject, ships };
    },
  },
).sentAs("FleetMoveInput", "One decision in a fleet battle: set exactly one field.");

export const RangeBand = enumeration(
  "FleetRangeBand",
  "A weapon's range bands, one delta apart (FLT-2).",
  {
    SHORT: "Aim dice get +1, by default.",
    STANDARD: "Aim dice get no modifier (FLT-14).",
    MEDIUM: "Aim dice get -1, by default.",
    LONG: "Aim dice get -2, by default.",
  },
  "RangeBand",
);

export const Shot = record("FleetShot", "One weapon's part in a salvo.", {
  ship: shipId("The ship that carries it."),
  weapon: WeaponKind("Its kind."),
  distance: centimetres("To the target, in cm."),
  range: RangeBand("The band that this falls in."),
  aimDice: int("How many it rolls."),
  aimTarget: int("What each needs, after detection and range."),
  power: int("Its power dice for each hit."),
});
export type Shot = ValueOf<typeof Shot>;

const move = Move("Its typed form, to send as `fleet`.");

/** By the field of the move that each is for. */
export const LEGAL_MOVES = {
  detection: legalMove("FleetOrders", "A secret division of the fleet's orders (FLT-17).", {
    detection: int("The orders on detection."),
    aimTarget: int("What aim dice would need at standard range."),
    activations: int("The activations that the other orders pay for."),
    move,
  }),
  activate: legalMove("FleetActivation", "A group's turn to move and fire.", {
    group: id("The group."),
    move,
  }),
  pass: legalMove("FleetPass", "The fleet activates no more groups in this round.", { move }),
  manoeuvre: legalMove(
    "FleetManoeuvre",
    "A ship's move. legalMoves lists a grid of them; the typed move takes any distances.",
    {
      ship: id("The ship."),
      steps: Step("In order.").list(),
      path: Pose("The pose after each step.").list(),
      end: Pose("Where it ends."),
      targets: shipId("The enemies that it could fire at from there.").list(),
      move,
    },
  ),
  fire: legalMove("FleetAttack", "A salvo, with its exact odds.", {
    target: id("The ship fired at."),
    shots: Shot("The weapons that fire, in the order of their dice.").list(),
    damage: distribution(
      "The successes that get through, even beyond the structure that the target has left.",
    ),
    destroyChance: float("The chance of destroying the target."),
    isAimKnown: boolean(
      "False when the viewer does not know the side's division: the odds are then those of no detection.",
    ),
    move,
  }),
  holdFire: legalMove("FleetHoldFire", "The active group fires no more.", { move }),
};
