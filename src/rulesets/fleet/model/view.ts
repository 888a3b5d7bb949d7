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
  type ValueOf,
} from "../../../sdk/index.js";
import type { KernelView } from "../kernel.js";
import { type Names, units } from "../roster.js";
import { CM, type FleetScenario, ordersOf, shipClasses, type Weapon } from "../scenario.js";

export const centimetres = mapped(float, (length: number) => length / CM, units);
export const sideId = mapped(id, (side: number, { roster }: Names) => roster.side(side));
export const shipId = mapped(id, (slot: number, { roster }: Names) => roster.ship(slot));

export const WeaponKind = enumeration(
  "FleetWeaponKind",
  "What a shield die needs against a weapon.",
  {
    LASER: "Shields save on 4+ (FLT-6).",
    TORPEDO: "Shields save on 6 (FLT-7).",
  },
  "WeaponKind",
);

export const Pose = record("FleetPose", "Where a ship is, to a hundredth of a centimetre.", {
  x: centimetres("Centimetres from the west edge."),
  y: centimetres("Centimetres from the north edge."),
  heading: int("Degrees clockwise from north, 0 to 359."),
});

const Arc = enumeration(
  "FleetArc",
  "The 90° quarters into which a weapon fires, their edges included (FLT-5).",
  {
    fore: "Ahead.",
    broadside: "To port and to starboard.",
    foreAndBroadside: "All but astern.",
    aft: "Astern.",
    all: "All round.",
  },
);

const WeaponShape = record("FleetWeapon", "A weapon (FLT-1).", {
  aim: int("Its aim dice."),
  power: int("Its power dice for each hit."),
  range: int("Its standard range in cm."),
  delta: int("The width of its range bands in cm."),
  arc: Arc("Where it bears."),
})
  .backedBy<Weapon>()
  .with((t) => ({
    kind: t(WeaponKind("Its kind."), ({ kind }) => (kind === "laser" ? "LASER" : "TORPEDO")),
  }));

const ShipClassShape = record("FleetShipClass", "A kind of ship (FLT-3).", {
  id: id("Its id in the scenario."),
  shield: int("Its shield dice."),
  armor: int("Its armour dice."),
  speed: int("The most cm that it moves in a round."),
  rotations: int("Its rotations of 90° in a round."),
  structure: int("The structure points that it starts with."),
  weapons: WeaponShape("All that bear fire together.").list(),
});

const Ship = record(
  "FleetShip",
  "One ship.",
  {
    id: id("Its id in the scenario."),
    side: id("Its side."),
    group: id("Its group."),
    shipClass: id("The id of one of the state's classes.").as("class"),
    pose: Pose("For a destroyed ship, its last."),
    structure: int("Its structure points left."),
    destroyed: boolean("It has none left (FLT-10)."),
    toMove: boolean("Its group is active, and it has yet to move."),
    hasFired: boolean("It has fired in this round (FLT-22)."),
    isTarget: boolean("The active group can fire at it now."),
  },
  {
    fromKernel({ structure }: KernelView["ships"][number], { roster }: Names, slot: number) {
      const { id, group, class: shipClass } = itemAt(roster.ships, slot);
      return { id, side: roster.side(group.side), group: group.id, shipClass, destroyed: structure === 0 };
    },
  },
);

const Group = record("FleetGroup", "Ships that are activated together, and may pool their fire (FLT-12).", {
  id: id("Its id in the scenario."),
  side: id("Its side."),
  ships: id("Its ships, the destroyed ones too.").list(),
  waiting: boolean("It may yet be activated in this round, orders allowing."),
});

const Side = record(
  "FleetSide",
  "A fleet's orders for this round, and its standing.",
  {
    id: id("The side."),
    orders: int("What it divides each round."),
    hasOrdered: boolean("It has divided them."),
    isRevealed: boolean("It has fired, so that all know its division."),
    detection: int("Its orders on detection. Null until the viewer knows the side's division.").orNull(),
    aimTarget: int(
      "What its aim dice need at standard range. Null until the viewer knows the side's division.",
    ).orNull(),
    activations: int("The groups that it has activated in this round."),
    activationsLeft: int(
      "How many more it can pay for. Null until the viewer knows the side's division.",
    ).orNull(),
    pointsLost: int("At the turn limit, the side that has lost fewer wins."),
  },
  {
    fromKernel: ({ detection }: KernelView["sides"][number], { scenario, roster }: Names, side: number) => ({
      id: roster.side(side),
      orders: ordersOf(scenario, itemAt(scenario.sides, side)),
      ...(detection < 0 && { aimTarget: null, activationsLeft: null }),
    }),
  },
);

const Phase = enumeration(
  "FleetPhase",
  "The kind of move that is owed.",
  {
    ORDERS: "Both fleets divide their orders, in secret and in either order.",
    ACTIVATION: "The active side activates a group, or passes.",
    MOVEMENT: "It moves each ship of that group.",
    FIRE: "It fires with that group, or holds fire.",
    OVER: "The rules have ended the game.",
  },
  "Phase",
);

const TableSize = record("FleetTable", "The space fought over, which no ship may leave.", {
  width: int("From west to east, in cm."),
  height: int("From north to south, in cm."),
});

export const State = tagged(
  "FleetState",
  "A space fleet battle. Only a fleet's division of its orders is ever hidden.",
  {
    round: int("From 1."),
    phase: Phase("Where the round stands."),
    activeSide: id(
      "Whose turn it is, or will be once orders are given; null once the rules have ended the game.",
    ).orNull(),
    activeGroup: id("The group that is moving or firing.").orNull(),
    sides: Side("Both sides, in order.").list(),
    groups: Group("Every group of the scenario.").list(),
    ships: Ship("Every ship of the scenario, the destroyed ones too.").list(),
    scenario: data<FleetScenario>(),
  },
  {
    fromKernel(view: KernelView, { kernel, scenario, roster }: Names) {
      const isOver = view.phase === kernel.Phase.OVER;
      return {
        activeSide: isOver ? null : roster.side(view.side),
        activeGroup: view.group < 0 ? null : roster.group(view.side, view.group),
        groups: roster.groups.map(({ id, side, place, ships }) => ({
          id,
          side: roster.side(side),
          ships: ships.map((ship) => ship.id),
          waiting: !isOver && ((itemAt(view.sides, side).waiting >> place) & 1) === 1,
        })),
        scenario,
      };
    },
  },
).with((t) => ({
  turnLimit: t(int("The last round."), ({ scenario }) => scenario.turnLimit),
  table: t(TableSize("Its size."), ({ scenario }) => scenario.table),
  classes: t(ShipClassShape("The kinds of ship.").list(), ({ scenario }) => shipClasses(scenario)),
}));

export type Phase = ValueOf<typeof Phase>;
export type Pose = ValueOf<typeof Pose>;
export type ShipView = ValueOf<typeof Ship>;
export type SideView = ValueOf<typeof Side>;
