import { float, int, mapped, record, tagged } from "../../../sdk/index.js";
import { CM } from "../scenario.js";
import { RangeBand, Step } from "./moves.js";
import { centimetres, shipId, WeaponKind } from "./view.js";

const coordinate = mapped(float, (length: number) => Math.max(0, Math.round(length)) / CM);

const Point = record("FleetPoint", "A place on the table.", {
  x: coordinate("Centimetres from the west edge."),
  y: coordinate("Centimetres from the north edge."),
});

const Turn = record("FleetTurn", "Rotations on the spot.", {
  steps: Step("As a manoeuvre takes them; none to keep the heading.")
    .list()
    .price({ field: 1, multiplier: 2 }),
  heading: int("The ship's heading after them."),
});

const Course = record(
  "FleetCourse",
  "A shape of manoeuvre. To end at a point of its area, take each leg's steps and then advance as far as the point " +
    "lies from the ship along that leg's heading. End with the steps of one of lastTurns.",
  {
    legs: Turn("The turn before each advance: none to stay put, one, or two at a right angle.")
      .list()
      .price({ field: 1, multiplier: 2 }),
    area: Point(
      "The corners of the convex area where it may end, clockwise: two for a line, one for a point.",
    )
      .list()
      .price({ field: 1, multiplier: 4 }),
    lastTurns: Turn("The ways to finish; the first keeps the heading.")
      .list()
      .price({ field: 1, multiplier: 4 }),
  },
);

const Sector = record("FleetSector", "A quarter of the circle around a ship, its edges included (FLT-5).", {
  from: int("Its first bearing, in degrees clockwise from north."),
  to: int("Its last, going clockwise."),
});

const Band = record("FleetBand", "The distances that make one range band (FLT-2).", {
  range: RangeBand("The band."),
  from: centimetres("It begins beyond this many cm; the first begins at the ship."),
  to: centimetres("Its far limit in cm, which is inside it."),
  modifier: int("Added to aim dice (FLT-15)."),
  aimTarget: int("What they need. Null until the viewer knows the side's division of this round.").orNull(),
});

const Weapon = record("FleetWeaponLimits", "Where one weapon bears, as the ship now stands.", {
  kind: WeaponKind("Its kind."),
  sectors: Sector("The quarters that it fires into.").list().price({ field: 1, multiplier: 4 }),
  bands: Band("Nearest first. There is no fire beyond the last.").list().price({ field: 1, multiplier: 4 }),
});

const Area = record("FleetArea", "A convex part of the table.", {
  outline: Point("Its corners, clockwise.").list().price({ field: 1, multiplier: 25 }),
});

export const Limits = tagged("FleetLimits", "What a ship could do if its group were activated now.", {
  ship: shipId("The ship."),
  maxAdvance: centimetres("The most cm that its advances may add up to (FLT-3)."),
  rotations: int("The most rotations of 90° that it may make (FLT-4)."),
  courses: Course("Where it can go with up to two advances, simplest first. Their areas overlap.").list(),
  weapons: Weapon("In the order of its class.").list().price({ field: 1, multiplier: 4 }),
  rangeFrom: Point(
    "Range is measured from the nearest of these: the ship, or all its group (FLT-13).",
  ).list(),
  threat: Area(
    "Together, all that it could fire at after one of its courses, with range taken from itself.",
  ).list(),
});
