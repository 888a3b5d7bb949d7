import {
  bitsOf,
  boolean,
  float,
  hidden,
  id,
  int,
  record,
  tagged,
  toCentimetres,
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelEvent } from "../kernel.js";
import type { Names } from "../roster.js";
import { Flight, Move } from "./moves.js";
import { aircraftId, Circle, centimetres, Fate, ordinal, sideId, Wind } from "./view.js";

type Raw<Kind extends keyof KernelEvent> = NonNullable<KernelEvent[Kind]>;

const dice = hidden(int).list();
/** For the count of luck. `hitChance` is each die's. */
const ATTACK = { side: hidden(id), hitChance: hidden(float), dice };

const Hit = record("AirshipsHit", "Where one hit fell, and what it did.", {
  section: ordinal("From 1 at the bow."),
  damage: int("In structure points, any excess included."),
  left: int("What the section then had; 0 is wrecked."),
});
export type Hit = ValueOf<typeof Hit>;

const Drift = record("AirshipsDrift", "Where a wind left an aircraft, or where it met a hill or the edge.", {
  aircraft: aircraftId("The aircraft."),
  x: centimetres("In cm east of the table's west edge."),
  y: centimetres("In cm south of its north edge."),
});

/** Of a field that events stored by version 0.1 lack. */
const SINCE = "Null in an event that version 0.1 stored.";

/** By the field that each has in the kernel's event. */
export const EVENTS = {
  opened: tagged(
    "AirshipsOpened",
    "The opening roll (AIR-2). Its dice are in pairs, the first side's first.",
    {
      side: sideId("The side that starts each round."),
      sides: hidden(id).list(),
      dice,
    },
    { fromKernel: (_: object, { roster }: Names) => ({ sides: [...roster.sides] }) },
  ),
  turnBegan: tagged("AirshipsTurnBegan", "A side's turn began.", {
    round: int("From 1."),
    side: sideId("Whose turn it is."),
  }),
  windRolled: tagged(
    "AirshipsWindRolled",
    "Aircraft and clouds drifted, or not. Its dice are the D6 and the scatter die: -1 for a Hit, or degrees.",
    {
      wind: Wind("What was rolled."),
      drifted: Drift(`Every aircraft that was flying. ${SINCE}`)
        .list()
        .optional()
        .price({ field: 1, multiplier: 32 }),
      clouds: Circle(`Every cloud, where the wind left it. ${SINCE}`).list().optional(),
      dice,
    },
    { fromKernel: (wind: object, names: Names) => ({ wind: Wind.read(wind, names) }) },
  ),
  moved: tagged(
    "AirshipsMoved",
    "An aircraft flew, or emerged from a cloud.",
    {
      aircraft: id("The mover."),
      move: Move("What it was told to do."),
      flight: Flight("Where that took it."),
    },
    { fromKernel: ({ move }: Raw<"moved">, { roster }: Names) => ({ aircraft: roster.id(move.aircraft) }) },
  ),
  exitRolled: tagged(
    "AirshipsExitRolled",
    "An aircraft rolled to leave its cloud or, with no dice, chose to stay.",
    {
      aircraft: aircraftId("The one in the cloud."),
      cloud: ordinal("The cloud's number."),
      distance: float("How many cm from the edge it will emerge; null if it stays.")
        .orNull()
        .as("exitDistance"),
      dice,
    },
    {
      fromKernel: ({ distance }: Raw<"exitRolled">) => ({ distance: toCentimetres(distance) || null }),
    },
  ),
  cloudTested: tagged(
    "AirshipsCloudTested",
    "All the aircraft in one cloud rolled for collisions (AIR-17).",
    {
      cloud: ordinal("The cloud's number."),
      occupants: id("In the order of the dice.").list(),
      dice,
    },
    {
      fromKernel: ({ aircraft }: Raw<"cloudTested">, { roster }: Names) => ({
        occupants: roster.ids(aircraft),
      }),
    },
  ),
  collided: tagged("AirshipsCollided", "Two aircraft in a cloud rolled alike (AIR-18).", {
    aircraft: aircraftId("The earlier in the scenario."),
    other: aircraftId("The later."),
  }),
  rammed: tagged(
    "AirshipsRamRolled",
    "An aircraft rolled to hit the one whose base it touched (AIR-22).",
    {
      aircraft: aircraftId("The one that rolled."),
      target: aircraftId("The other."),
      toHit: int("What the die needed."),
      hits: hidden(int),
      ...ATTACK,
    },
    {
      fromKernel: ({ aircraft }: Raw<"rammed">, { roster }: Names) => ({ side: roster.at(aircraft).side }),
    },
  ).with((t) => ({ struck: t(boolean("Both will take damage."), ({ hits }) => hits > 0) })),
  fired: tagged(
    "AirshipsFired",
    "A weapon fired a burst.",
    {
      aircraft: aircraftId("The one that fired."),
      weapon: id("Its mount's name."),
      target: aircraftId("The enemy."),
      toHit: int("What each die needed."),
      hits: int("How many dice reached it."),
      ...ATTACK,
    },
    {
      fromKernel: ({ aircraft, weapon }: Raw<"fired">, { roster }: Names) => ({
        side: roster.at(aircraft).side,
        weapon: roster.weaponId(aircraft, weapon),
      }),
    },
  ),
  heldFire: tagged(
    "AirshipsHeldFire",
    "A weapon that had a target did not fire.",
    {
      aircraft: aircraftId("The one that carries it."),
      weapon: id("Its mount's name."),
    },
    {
      fromKernel: ({ aircraft, weapon }: Raw<"heldFire">, { roster }: Names) => ({
        weapon: roster.weaponId(aircraft, weapon),
      }),
    },
  ),
  damaged: tagged(
    "AirshipsDamaged",
    "Hits from a burst, a ram or a collision were allocated (AIR-26).",
    {
      aircraft: aircraftId("The one that took them."),
      damage: Hit("In order, up to any that destroyed it.").list().from("hits").as("allocation"),
      silenced: id(`The weapons that they put out of action (AIR-33). ${SINCE}`).list().optional(),
      dice,
    },
    {
      fromKernel: ({ aircraft, silenced }: Raw<"damaged">, { roster }: Names) => ({
        silenced: bitsOf(silenced).map((weapon) => roster.weaponId(aircraft, weapon)),
      }),
    },
  ),
  removed: tagged("AirshipsAircraftRemoved", "An aircraft was destroyed, or left the table.", {
    aircraft: aircraftId("The one that is gone."),
    fate: Fate("How."),
    byWind: boolean("The wind carried it onto the hill or over the edge."),
    pointsLost: int(`What its side has now lost in all. ${SINCE}`).optional(),
  }),
};
