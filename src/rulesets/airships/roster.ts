import { badInput, itemAt, quote } from "../../sdk/index.js";
import type { AirshipsKernel } from "./kernel.js";
import type { AirshipsScenario } from "./scenario.js";
import { notAmong, type Sheet, sheetsOf } from "./sheets.js";

type Entry = AirshipsScenario["sides"][number]["aircraft"][number] & { side: string; sheet: Sheet };

/** All that the model needs to put names to the kernel's numbers. */
export interface Names {
  kernel: AirshipsKernel;
  scenario: AirshipsScenario;
  roster: Roster;
}

/** A scenario's aircraft and their weapons, as the kernel numbers them. */
export class Roster {
  readonly aircraft: readonly Entry[];
  readonly sides: readonly string[];

  constructor(scenario: AirshipsScenario) {
    const sheets = sheetsOf(scenario);
    this.sides = scenario.sides.map(({ id }) => id);
    this.aircraft = scenario.sides.flatMap((side) =>
      side.aircraft.map((aircraft) => {
        const sheet = sheets.get(aircraft.type);
        if (!sheet) throw badInput("type", notAmong(sheets.keys(), aircraft.type));
        return { ...aircraft, side: side.id, sheet };
      }),
    );
  }

  at(slot: number): Entry {
    return itemAt(this.aircraft, slot);
  }

  id(slot: number): string {
    return this.at(slot).id;
  }

  /** `slots` has a bit for each. */
  ids(slots: number): string[] {
    return this.aircraft.filter((_, slot) => (slots >>> slot) & 1).map(({ id }) => id);
  }

  side(index: number): string {
    return itemAt(this.sides, index);
  }

  weaponId(slot: number, weapon: number): string {
    return itemAt(this.at(slot).sheet.mounts, weapon).id;
  }

  slotOf(id: string, field: string = "aircraft"): number {
    const slot = this.aircraft.findIndex((aircraft) => aircraft.id === id);
    if (slot < 0) throw badInput(field, `this game has no aircraft ${quote(id)}`);
    return slot;
  }

  weaponOf(slot: number, id: string): number {
    const mounts = this.at(slot).sheet.mounts.map((mount) => mount.id);
    if (mounts.length === 0) throw badInput("weapon", `${this.id(slot)} is unarmed`);
    if (!mounts.includes(id)) throw badInput("weapon", notAmong(mounts, id));
    return mounts.indexOf(id);
  }
}
