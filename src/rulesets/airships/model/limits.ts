import { id, int, record, tagged, text } from "../../../sdk/index.js";
import type { KernelLimits } from "../kernel.js";
import type { Names } from "../roster.js";
import { MoveKind } from "./moves.js";
import { aircraftId, centimetres, Place } from "./view.js";

const Outline = record("AirshipsOutline", "A closed polygon. It runs clockwise, unless it is a hole.", {
  points: Place("Its corners. An arc has one at least every 5°.").list().price({ field: 1, multiplier: 120 }),
});

const Area = record(
  "AirshipsArea",
  "Part of the table, or of what lies beyond its edge. Its outlines may overlap, and are filled as one by the nonzero rule.",
  { outlines: Outline("None if the area is empty.").list() },
  {
    fromKernel: (outlines: object[], names: Names) => ({
      outlines: outlines.map((outline) => Outline.read(outline, names)),
    }),
  },
).with((t) => ({
  svgPath: t(text("The same as the `d` of an SVG path, in cm.").price({ field: 100 }), ({ outlines }) =>
    outlines.map(({ points }) => `M${points.map(({ x, y }) => `${x},${y}`).join(" ")}Z`).join(""),
  ),
}));

const WeaponLimits = record("AirshipsWeaponLimits", "What a weapon covers from where its aircraft is now.", {
  weapon: id("Its mount's name."),
  range: centimetres("In cm (AIR-27)."),
  bearing: int("The middle of its arc, in degrees clockwise from north."),
  traverse: int("How many degrees its arc reaches to either side; 180 if the scenario has no arcs."),
  fieldOfFire: Area(
    "Where an enemy's centre is in range, in arc and in sight. If ranges run from base to base, the enemy's radius adds to the range. Empty in a cloud.",
  ),
  targets: id("The enemies that it could fire at.").list(),
});

export const Limits = tagged(
  "AirshipsLimits",
  "What an aircraft could do if it were its turn, before any further wind. A STEER move turns a point into a legal flight.",
  {
    aircraft: aircraftId("Whose limits they are."),
    kinds: MoveKind("How it would move: FLY; or in a cloud STAY and TRY_TO_LEAVE, and then EMERGE.").list(),
    minDistance: centimetres("Its shortest flight, in cm. In a cloud, how near to the edge it may emerge."),
    maxDistance: centimetres("Its longest flight, in cm. In a cloud, how far from the edge it may emerge."),
    maxTurn: int("Its widest turn on the way, in degrees to either side; 0 for an airship, and in a cloud."),
    maxEndTurn: int("Its widest turn at the end; 0 in a cloud."),
    reach: Area(
      "Where its centre can end a move, short of clouds, hills and the edge. Stroke it as well as filling it: an airship's is a line.",
    ),
    weapons: WeaponLimits("Those that still work.").list().price({ field: 1, multiplier: 6 }),
    threat: Area(
      "Where it could fire after moving: its fields of fire, with any turn at the end, from up to 17 places spread over its reach.",
    ),
  },
  {
    fromKernel: ({ aircraft, weapons }: KernelLimits, names: Names) => ({
      weapons: weapons.map((one) =>
        WeaponLimits.read(one, names, {
          weapon: names.roster.weaponId(aircraft, one.weapon),
          targets: names.roster.ids(one.targets),
        }),
      ),
    }),
  },
);
