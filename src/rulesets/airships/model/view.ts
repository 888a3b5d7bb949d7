import {
  boolean,
  data,
  enumeration,
  float,
  id,
  int,
  itemAt,
  mapped,
  record,
  tagged,
  toCentimetres,
  toFixedPoint,
  type ValueOf,
} from "../../../sdk/index.js";
import { AircraftClass } from "../catalogue.js";
import type { KernelView } from "../kernel.js";
import type { Names } from "../roster.js";
import type { AirshipsScenario } from "../scenario.js";
import type { Sheet } from "../sheets.js";

/** The scatter die's face for a Hit. */
export const SCATTER_HIT = -1;

export const centimetres = mapped(float, toCentimetres, toFixedPoint);
/** Sections, clouds and hills are numbered from 1, in the scenario's order. */
export const ordinal = mapped(int, (place: number) => place + 1);
export const sideId = mapped(id, (side: number, { roster }: Names) => roster.side(side));
export const aircraftId = mapped(
  id,
  (slot: number, { roster }: Names) => roster.id(slot),
  (name, { roster }, field) => roster.slotOf(name, field),
);

export const FIREPOWER = {
  range: float("In cm (AIR-27)."),
  rate: int("The D6 rolled in a burst (AIR-28)."),
  impact: int("The structure points that a hit removes (AIR-34)."),
};

const MOUNT = {
  id: id("Its mount's name, by which moves refer to it."),
  weapon: id("The kind of weapon.").as("type"),
  ...FIREPOWER,
  section: int("The section that carries it, from 1 at the bow."),
  facing: int("The middle of its arc, in degrees clockwise from the bow."),
  traverse: int("How many degrees it swings to either side."),
};

const Mount = record("AirshipsMount", "A weapon as a type carries it.", MOUNT);

const Weapon = record(
  "AirshipsWeapon",
  "A weapon as one aircraft carries it, with the scenario's rules applied.",
  {
    ...MOUNT,
    working: boolean("It has not been lost with its section or its aircraft."),
    ready: boolean("It has a target, and must fire or hold fire in this phase."),
  },
);

export const SheetShape = record(
  "AirshipsSheet",
  "The characteristics of a type (AIR-14). The rulebook prints none: they are ours or the scenario's.",
  {
    id: id("The type."),
    class: AircraftClass("Its class."),
    speed: float("In cm: the most for an airship, and exact for the others."),
    turn: int("Its widest single turn, in degrees."),
    baseRadius: float("In cm."),
    sections: int("Each section's structure points when new, from the bow.").list(),
    points: int("What losing it costs its side."),
    mounts: Mount("Its weapons.").list().price({ field: 1, multiplier: 6 }),
  },
).backedBy<Sheet>();

export const Place = record("AirshipsPoint", "A place on the table.", {
  x: centimetres("In cm east of the table's west edge."),
  y: centimetres("In cm south of its north edge."),
});

export const Circle = record(
  "AirshipsCircle",
  "A cloud or a hill, by its centre. Each kind is numbered from 1, in the order of its list.",
  {
    x: centimetres("In cm east of the table's west edge."),
    y: centimetres("In cm south of its north edge."),
    radius: float("In cm."),
  },
  {
    fromKernel: (_: object, { scenario }: Names, cloud: number) => ({
      radius: itemAt(scenario.clouds, cloud).radius,
    }),
  },
);

export const Wind = record("AirshipsWind", "A roll for wind (AIR-4).", {
  force: int("The D6: the drift in cm, unless it is calm."),
  heading: int(
    "Where it blows to, in degrees clockwise from north; null for a Hit, which is a calm.",
  ).orNull(),
});

export const Fate = enumeration(
  "AirshipsFate",
  "What has become of an aircraft.",
  {
    FLYING: "It is still in play.",
    SHOT_DOWN: "Destroyed by gunfire.",
    RAMMED: "Destroyed in a ram, its own or another's (AIR-24).",
    COLLIDED: "Destroyed in a cloud (AIR-17).",
    CRASHED: "Destroyed on high ground (AIR-7).",
    LEFT_TABLE: "Removed, but not a loss (AIR-8).",
  },
  "Fate",
);

const Phase = enumeration(
  "AirshipsPhase",
  "Where a turn stands (AIR-9).",
  {
    OPENING: "The first side must roll the opening dice for both.",
    MOVEMENT: "Aircraft in clouds decide, then the others fly.",
    FIRE: "Each weapon that has a target fires or holds.",
    OVER: "The rules have ended the game.",
  },
  "Phase",
);

const Aircraft = record(
  "AirshipsAircraft",
  "One aircraft. One that is gone keeps its last place.",
  {
    id: id("As the scenario names it."),
    side: id("Whose it is."),
    sheet: SheetShape("Its type."),
    x: centimetres("In cm east of the table's west edge."),
    y: centimetres("In cm south of its north edge."),
    heading: int("In degrees clockwise from north."),
    fate: Fate("Whether it flies, or why not."),
    cloud: ordinal("The number of the cloud that holds it.").orNull(),
    exitDistance: float(
      "Once it has passed its roll to leave: how many cm from the cloud's edge it will emerge.",
    ).orNull(),
    toAct: boolean("It owes a decision in this phase."),
    structure: int("The points left in each section, from the bow.").list(),
    weapons: Weapon("Its armament.").list().price({ field: 1, multiplier: 6 }),
    wake: Place("Its latest move, drifted by the winds since.").list().price({ field: 1, multiplier: 3 }),
    firedAt: id("Its targets in its side's latest turn.").list(),
  },
  {
    fromKernel(
      { exitDistance, weapons, firedAt }: KernelView["aircraft"][number],
      { roster }: Names,
      slot: number,
    ) {
      const { id, side, sheet } = roster.at(slot);
      return {
        id,
        side,
        sheet,
        exitDistance: toCentimetres(exitDistance) || null,
        weapons: weapons.map((state, index) => ({ ...itemAt(sheet.mounts, index), ...state })),
        firedAt: roster.ids(firedAt),
      };
    },
  },
);

const Side = record("AirshipsSide", "How a side stands.", {
  id: id("Its name in the scenario."),
  pointsLost: int("The cost of its destroyed aircraft."),
});

export const State = tagged(
  "AirshipsState",
  "A game of 1899. Nothing in it is hidden.",
  {
    round: int("From 1; a round is one turn for each side."),
    turnLimit: int("The round after which losses decide."),
    phase: Phase("What the active side must do."),
    activeSide: id("Null in the phase OVER.").orNull(),
    wind: Wind("The latest; null before the first.").orNull(),
    aircraft: Aircraft("All of them, in scenario order.").list().price({ field: 1, multiplier: 32 }),
    clouds: Circle("Where they are now, on the table or off it.").list(),
    hills: Circle("The high ground.").list(),
    sides: Side("In scenario order.").list(),
    table: data<AirshipsScenario["table"]>(),
  },
  {
    fromKernel(view: KernelView, names: Names) {
      const {
        kernel,
        roster,
        scenario: { table, turnLimit, hills },
      } = names;
      return {
        activeSide: view.phase === kernel.Phase.OVER ? null : roster.side(view.side),
        wind:
          view.windForce > 0 ? Wind.read({ force: view.windForce, heading: view.windHeading }, names) : null,
        sides: view.pointsLost.map((pointsLost, side) => ({ id: roster.side(side), pointsLost })),
        hills,
        table,
        turnLimit,
      };
    },
  },
).with((t) => ({
  width: t(float("The table from west to east, in cm."), ({ table }) => table.width),
  height: t(float("From north to south, in cm."), ({ table }) => table.height),
}));

export type AircraftView = ValueOf<typeof Aircraft>;
export type Fate = ValueOf<typeof Fate>;
export type Wind = ValueOf<typeof Wind>;
