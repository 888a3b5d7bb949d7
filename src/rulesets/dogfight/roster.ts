import { badInput, type Hex, itemAt, quote } from "../../sdk/index.js";
import type { DogfightKernel } from "./kernel.js";
import { type DogfightScenario, SIDE_CAPACITY } from "./scenario.js";

type Entry = DogfightScenario["sides"][number]["aircraft"][number] & { slot: number; side: string };

const OBJECTIVE_KINDS = { reach: "REACH", destroy: "DESTROY", protect: "PROTECT" } as const;

interface Objective {
  side: string;
  kind: keyof DogfightKernel["ObjectiveKind"];
  aircraft: string[];
  count: number;
  zone: (Hex & { radius: number }) | null;
}

/** All that the model needs to put names to the kernel's numbers. */
export interface Names {
  kernel: DogfightKernel;
  scenario: DogfightScenario;
  roster: Roster;
}

/** A scenario's aircraft and objectives, as the kernel numbers them. */
export class Roster {
  readonly aircraft: readonly Entry[];
  readonly objectives: readonly Objective[];
  private readonly bySlot: Entry[] = [];

  constructor(scenario: DogfightScenario) {
    this.aircraft = scenario.sides.flatMap((side, index) =>
      side.aircraft.map((aircraft, place) => ({
        ...aircraft,
        side: side.id,
        slot: index * SIDE_CAPACITY + place,
      })),
    );
    for (const entry of this.aircraft) this.bySlot[entry.slot] = entry;
    this.objectives = scenario.sides.flatMap((side) =>
      side.objectives.map(({ kind, aircraft, count, zone }) => ({
        side: side.id,
        kind: OBJECTIVE_KINDS[kind],
        aircraft,
        count: count ?? aircraft.length,
        zone: zone ?? null,
      })),
    );
  }

  at(slot: number): Entry {
    return itemAt(this.bySlot, slot);
  }

  slotOf(id: string): number {
    const entry = this.aircraft.find((aircraft) => aircraft.id === id);
    if (!entry) throw badInput("aircraft", `this game has no aircraft ${quote(id)}`);
    return entry.slot;
  }
}
