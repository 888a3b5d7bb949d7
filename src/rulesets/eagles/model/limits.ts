import { hex, hexDirection, int, record, tagged } from "../../../sdk/index.js";
import { Formation } from "../names.js";
import { Order } from "./moves.js";
import { pieceId } from "./view.js";

const HEX = { q: int("The column of the hex."), r: int("The place of the hex down that column.") };

const Destination = record("EaglesDestination", "A hex that a MOVE may give as `to`.", {
  ...HEX,
  facings: hexDirection("Those that it may end with: turned left, straight, turned right.").list(),
});

const FormationChange = record("EaglesFormationChange", "A formation that a FORM may give (AIG-H2).", {
  formation: Formation("The new formation."),
  rounds: int("The rounds that the change takes."),
});

const RangeBand = record("EaglesRangeBand", "Distances at which a unit fires equally well (AIG-H5).", {
  from: int("The least, in hexes."),
  to: int("The greatest."),
  factor: int("Before the target's formation and cover, a flank and the firer's disorder are counted."),
});

const Aim = record("EaglesAim", "A legal order that has a target, and where that target stands.", {
  order: Order("FIRE, CHARGE or JOIN."),
  target: pieceId("The unit."),
  ...HEX,
});

export const Limits = tagged(
  "EaglesLimits",
  "What a unit or a general could do with its next order, as things stand. Empty while it is routed or changing formation.",
  {
    unit: pieceId("Whose limits they are."),
    orders: Order("The orders that it could be given.").list(),
    speed: int("In hexes: its longest move or charge, or a general's longest ride."),
    destinations: Destination("Where it could move (AIG-H3, AIG-H4).")
      .list()
      .price({ field: 1, multiplier: 24 }),
    facings: hexDirection("Those that a TURN may give.").list(),
    formations: FormationChange("Those that it could change to.").list(),
    rangeBands: RangeBand("Nearest first; empty if it cannot fire.").list(),
    fireHexes: hex("Where an enemy would be in its range, front and sight (AIG-H5).")
      .list()
      .price({ field: 1, multiplier: 60 }),
    chargeHexes: hex("Where it could charge an enemy (AIG-H6).").list().price({ field: 1, multiplier: 24 }),
    aims: Aim("The units that it could fire at, charge or join.").list(),
  },
);
