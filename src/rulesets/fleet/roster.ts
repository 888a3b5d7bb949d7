import { badInput, itemAt, quote } from "../../sdk/index.js";
import type { FleetKernel } from "./kernel.js";
import { CM, type FleetScenario } from "./scenario.js";

type Placement = FleetScenario["sides"][number]["groups"][number]["ships"][number];

export interface GroupEntry {
  id: string;
  side: number;
  /** Its place in its side. */
  place: number;
  ships: readonly Placement[];
}

export function units(centimetres: number): number {
  return Math.round(centimetres * CM);
}

/** All that the model needs to put names to the kernel's numbers. */
export interface Names {
  kernel: FleetKernel;
  scenario: FleetScenario;
  roster: Roster;
}

/** A scenario's groups and ships, as the kernel numbers them. */
export class Roster {
  readonly groups: readonly GroupEntry[];
  /** By slot. */
  readonly ships: readonly (Placement & { group: GroupEntry })[];

  constructor(private readonly scenario: FleetScenario) {
    this.groups = scenario.sides.flatMap(({ groups }, side) =>
      groups.map((group, place) => ({ ...group, side, place })),
    );
    this.ships = this.groups.flatMap((group) => group.ships.map((ship) => ({ ...ship, group })));
  }

  side(side: number): string {
    return itemAt(this.scenario.sides, side).id;
  }

  group(side: number, place: number): string {
    return itemAt(itemAt(this.scenario.sides, side).groups, place).id;
  }

  ship(slot: number): string {
    return itemAt(this.ships, slot).id;
  }

  slotOf(field: string, id: string): number {
    const slot = this.ships.findIndex((ship) => ship.id === id);
    if (slot < 0) throw badInput(field, `this game has no ship ${quote(id)}`);
    return slot;
  }
}
