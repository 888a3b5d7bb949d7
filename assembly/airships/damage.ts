import { Dice } from "../core/dice";
import { Journal } from "../core/journal";
import { Hit, Roll, record } from "./events";
import { Gunnery } from "./gunnery";
import { Hull } from "./hull";
import { Setup, Slots } from "./setup";
import { Fate, NO_CLOUD, Sky } from "./sky";
import { Victory } from "./victory";

let hitsTaken: Hit[] = [];

export class Damage {
  /** Allocates hits one by one, until the aircraft is destroyed. A die of one face is not rolled. */
  static inflict(sky: Sky, slot: i32, hits: i32, least: i32, most: i32, fate: Fate, dice: Dice): void {
    if (hits === 0 || !Slots.holds(sky.flying, slot)) return;
    const rulings = Setup.combat;
    const sections = Setup.sheet(slot).sections;
    let hull = sky.aircraft(slot).hull;
    if (Journal.isOpen) hitsTaken = [];
    for (let hit = 0; hit < hits && !Hull.isDestroyed(rulings, hull, sections); hit++) {
      const locations = Hull.locations(rulings, hull, sections);
      // AIR-26
      const face = locations > 1 ? dice.roll(1, locations, Roll.LOCATION, slot, 0) : 1;
      const section = Hull.sectionAt(rulings, hull, face);
      const damage = least < most ? dice.roll(least, most, Roll.DAMAGE, slot, section) : most;
      hull = Hull.damaged(hull, section, damage);
      if (Journal.isOpen) hitsTaken.push({ section, damage, left: Hull.structure(hull, section) });
    }
    const working = Journal.isOpen ? Gunnery.workingWeapons(sky, slot) : 0;
    sky.aircraft(slot).hull = hull;
    if (Journal.isOpen) {
      const silenced = working & ~Gunnery.workingWeapons(sky, slot);
      record(dice, { damaged: { aircraft: slot, hits: hitsTaken, silenced } });
    }
    if (Hull.isDestroyed(rulings, hull, sections)) Damage.remove(sky, slot, fate, false, dice);
  }

  static remove(sky: Sky, slot: i32, fate: Fate, byWind: bool, dice: Dice): void {
    if (!Slots.holds(sky.flying, slot)) return;
    const aircraft = sky.aircraft(slot);
    sky.flying &= ~Slots.bit(slot);
    sky.held &= sky.flying;
    sky.waiting &= sky.flying;
    sky.latestFate = fate;
    aircraft.fate = <u8>fate;
    aircraft.cloud = <i8>NO_CLOUD;
    aircraft.exitRoll = 0;
    if (!Journal.isOpen) return;
    const pointsLost = Victory.pointsLost(sky, Slots.sideOf(slot));
    record(dice, { removed: { aircraft: slot, fate, byWind, pointsLost } });
  }
}
