import * as z from "zod";
import {
  boolean,
  enumeration,
  float,
  hex,
  hexDirection,
  int,
  legalMove,
  nameOf,
  record,
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelMove, KernelPreview } from "../kernel.js";
import { Formation } from "../names.js";
import type { Names } from "../roster.js";
import { Pose, pieceId } from "./view.js";

export const Order = enumeration(
  "EaglesOrder",
  "What a piece does with its round, by our house rules.",
  {
    HOLD: "Nothing; a disordered unit tries to rally (AIG-H9).",
    SPIKE: "A battery spikes its guns and leaves the field (AIG-12).",
    FORM: "Change to `formation` (AIG-H2).",
    TURN: "Turn on the spot to `facing` (AIG-H3).",
    MOVE: "Go in a straight line `to` a hex (AIG-H3).",
    FIRE: "Fire at `target` (AIG-H5).",
    CHARGE: "Close with `target` and fight a melee (AIG-H6).",
    JOIN: "A general rides to `target` (AIG-H10).",
  },
  "Order",
);

const DETAILS = ["to", "facing", "formation", "target"] as const;

/** What each order needs. A MOVE may also have a facing. */
const NEEDS: Readonly<Record<ValueOf<typeof Order>, (typeof DETAILS)[number] | null>> = {
  HOLD: null,
  SPIKE: null,
  FORM: "formation",
  TURN: "facing",
  MOVE: "to",
  FIRE: "target",
  CHARGE: "target",
  JOIN: "target",
};

const coordinate = z.int().min(-1000).max(1000);

const Goal = hex
  .sentAs("EaglesHexInput", "A hex in axial coordinates.")
  .checkedBy(() => z.strictObject({ q: coordinate, r: coordinate }));

/** Its checks are wider than the rules, so that an illegal order is refused by its rule. */
export const Move = record(
  "EaglesMove",
  "An order in the form that EaglesMoveInput takes.",
  {
    unit: pieceId("Any of the side's units or generals that awaits an order."),
    order: Order("What it does."),
    to: Goal("For MOVE.").orNull().optional(),
    facing: hexDirection("For TURN; or for MOVE, within one hex side of its direction, which is the default.")
      .orNull()
      .optional(),
    formation: Formation("For FORM.").orNull().optional(),
    target: pieceId("For FIRE, CHARGE and JOIN.").orNull().optional(),
  },
  {
    only({ order: number }: KernelMove, { kernel }: Names) {
      const order = nameOf(kernel.Order, number);
      return ["unit", "order", "target", NEEDS[order] ?? "", order === "MOVE" ? "facing" : ""];
    },
    fromKernel: ({ q, r }: KernelMove) => ({ to: { q, r } }),
    toKernel: ({ to }) => ({ q: to?.q ?? 0, r: to?.r ?? 0 }),
  },
)
  .sentAs("EaglesMoveInput", "An order to one piece.")
  .checkedBy((fields) =>
    z.strictObject(fields).superRefine((move, context) => {
      for (const detail of DETAILS) {
        const isGiven = move[detail] != null;
        if (isGiven === (NEEDS[move.order] === detail) || (move.order === "MOVE" && detail === "facing"))
          continue;
        const message = isGiven ? `a ${move.order} order takes none` : `a ${move.order} order needs it`;
        context.addIssue({ code: "custom", path: [detail], message });
      }
    }),
  );

export const Prospect = record("EaglesProspect", "A blow before its die is rolled.", {
  unit: pieceId("Who strikes or fires."),
  target: pieceId("At whom."),
  baseFactor: int("Before the die's bonus, by our house rules."),
  figures: int("The figures that count, by our house rules."),
  meanLosses: float("Over the six faces, from the loss table."),
});
export type Prospect = ValueOf<typeof Prospect>;

/** An order with what it does. */
export const GIVEN_ORDER = {
  move: Move("The order, typed."),
  end: Pose("Where the order leaves the unit, before any die; for a general, his unit's pose."),
  rounds: int("The rounds that the order takes: more than 1 for a slow change of formation."),
};

export const LegalMove = legalMove(
  "EaglesLegalMove",
  "legalMoves lists the orders of the state's nextPiece.",
  {
    flank: boolean("It strikes a flank or the rear.").from("isFlank"),
    attack: Prospect("The unit's volley, or its blow in the melee.").orNull(),
    defence: Prospect("In a charge, the target's blow.").orNull(),
    defensiveFire: Prospect(
      "The volley that a charge meets first. `attack` does not allow for its losses.",
    ).orNull(),
    ...GIVEN_ORDER,
  },
  {
    fromKernel: ({ move }: KernelPreview["ordered"], { kernel }: Names) => ({
      fatal: move.order === kernel.Order.SPIKE,
    }),
  },
);
