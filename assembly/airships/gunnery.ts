import { Dice } from "../core/dice";
import { Journal } from "../core/journal";
import { Plane } from "../core/plane";
import { CombatTable } from "./combat-table";
import { Damage } from "./damage";
import { Roll, record } from "./events";
import { Hull } from "./hull";
import { MeasuredFrom } from "./parameters";
import { Mount, Setup, Slots } from "./setup";
import { Fate, Sky } from "./sky";

/** (dx, dy) is the offset from the shooter's centre to the target's. */
export class Gunnery {
  /** AIR-33: a weapon goes with its section. */
  @inline static isWorking(sky: Sky, slot: i32, mount: Mount): bool {
    return Hull.structure(sky.aircraft(slot).hull, mount.section) > 0 || Setup.parameters.wreckedSectionsFire;
  }

  /** A bit for each. */
  static workingWeapons(sky: Sky, slot: i32): u32 {
    let working: u32 = 0;
    for (let weapon = 0; weapon < Setup.sheet(slot).mountCount; weapon++)
      working |= u32(Gunnery.isWorking(sky, slot, Setup.mount(slot, weapon))) << weapon;
    return working;
  }

  /** AIR-27: how much of the distance between two centres is not counted as range. */
  @inline static allowance(slot: i32, target: i32): i32 {
    const bases = Setup.sheet(slot).baseRadius + Setup.sheet(target).baseRadius;
    return select(bases, 0, Setup.parameters.rangeFrom === MeasuredFrom.BASE);
  }

  /** AIR-27 */
  @inline static isInRange(slot: i32, range: i32, target: i32, dx: i32, dy: i32): bool {
    return Plane.isWithin(dx, dy, range + Gunnery.allowance(slot, target));
  }

  /** AIR-35 */
  @inline static isInArc(heading: i32, mount: Mount, dx: i32, dy: i32): bool {
    return (
      !Setup.parameters.firingArcs ||
      Plane.isInArc(Plane.turned(heading, mount.facing), mount.traverse, dx, dy)
    );
  }

  /** AIR-35. Only for a target in range. */
  static isInSight(sky: Sky, x: i32, y: i32, dx: i32, dy: i32): bool {
    const hills = Setup.parameters.hillsBlockFire ? Setup.hillsAlong(x, y, dx, dy, 0) : 0;
    for (let left = hills; left !== 0; left &= left - 1) {
      const hill = Setup.hill(ctz(left));
      if (Plane.sweepTouches(dx, dy, hill.x - x, hill.y - y, hill.radius)) return false;
    }
    const clouds = Setup.parameters.cloudsBlockFire ? sky.cloudsAlong(x, y, dx, dy, 0) : 0;
    for (let left = clouds; left !== 0; left &= left - 1) {
      const cloud = ctz(left);
      if (Plane.sweepTouches(dx, dy, sky.cloudX(cloud) - x, sky.cloudY(cloud) - y, Setup.cloud(cloud).radius))
        return false;
    }
    return true;
  }

  /** The enemies within an aircraft's longest range of a place. AIR-16: none that is in a cloud. */
  @inline static enemiesNear(sky: Sky, slot: i32, x: i32, y: i32): u32 {
    const range = Setup.sheet(slot).longestRange;
    let near: u32 = 0;
    for (let left = sky.inOpenAir & ~Slots.ofSide(Slots.sideOf(slot)); left !== 0; left &= left - 1) {
      const enemy = sky.aircraft(ctz(left));
      near |= u32(Gunnery.isInRange(slot, range, ctz(left), enemy.x - x, enemy.y - y)) << ctz(left);
    }
    return near;
  }

  /** Those of `enemiesNear` that a weapon could fire at from that place. */
  static targetsAmong(sky: Sky, near: u32, slot: i32, weapon: i32, x: i32, y: i32, heading: i32): u32 {
    const mount = Setup.mount(slot, weapon);
    if (!Gunnery.isWorking(sky, slot, mount)) return 0;
    let targets: u32 = 0;
    for (let left = near; left !== 0; left &= left - 1) {
      const target = ctz(left);
      const dx = sky.aircraft(target).x - x;
      const dy = sky.aircraft(target).y - y;
      const bears =
        i32(Gunnery.isInRange(slot, mount.range, target, dx, dy)) &
        i32(Gunnery.isInArc(heading, mount, dx, dy));
      if (bears !== 0 && Gunnery.isInSight(sky, x, y, dx, dy)) targets |= Slots.bit(target);
    }
    return targets;
  }

  static targets(sky: Sky, slot: i32, weapon: i32): u32 {
    const aircraft = sky.aircraft(slot);
    const near = Gunnery.enemiesNear(sky, slot, aircraft.x, aircraft.y);
    return Gunnery.targetsAmong(sky, near, slot, weapon, aircraft.x, aircraft.y, aircraft.heading);
  }

  /** Opens the fire phase. AIR-16: an aircraft in a cloud has no part in it. */
  static readyWeapons(sky: Sky): void {
    for (let left = sky.inOpenAir & Slots.ofSide(sky.side); left !== 0; left &= left - 1)
      Gunnery.keepReady(sky, ctz(left), (1 << Setup.sheet(ctz(left)).mountCount) - 1);
  }

  /** Of these weapons, only those with a target are a decision. */
  private static keepReady(sky: Sky, slot: i32, weapons: u32): void {
    const aircraft = sky.aircraft(slot);
    const near = Gunnery.enemiesNear(sky, slot, aircraft.x, aircraft.y);
    let ready: u32 = 0;
    for (let left = near === 0 ? 0 : weapons; left !== 0; left &= left - 1) {
      const targets = Gunnery.targetsAmong(
        sky,
        near,
        slot,
        ctz(left),
        aircraft.x,
        aircraft.y,
        aircraft.heading,
      );
      ready |= u32(targets !== 0) << ctz(left);
    }
    Gunnery.setReady(sky, slot, ready);
  }

  @inline private static setReady(sky: Sky, slot: i32, weapons: u32): void {
    sky.aircraft(slot).ready = <u8>weapons;
    sky.waiting = (sky.waiting & ~Slots.bit(slot)) | (u32(weapons !== 0) << slot);
  }

  @inline private static spend(sky: Sky, slot: i32, weapon: i32): void {
    Gunnery.setReady(sky, slot, <u32>sky.aircraft(slot).ready & ~(1 << weapon));
  }

  static holdFire(sky: Sky, slot: i32, weapon: i32, dice: Dice): void {
    Gunnery.spend(sky, slot, weapon);
    if (Journal.isOpen) record(dice, { heldFire: { aircraft: slot, weapon } });
  }

  static fire(sky: Sky, slot: i32, weapon: i32, target: i32, dice: Dice): void {
    const rulings = Setup.combat;
    const mount = Setup.mount(slot, weapon);
    const targetClass = Setup.sheet(target).aircraftClass;
    const toHit = CombatTable.toHit(rulings, targetClass);
    let hits = 0;
    // AIR-28
    for (let die = 0; die < mount.rate; die++) hits += i32(dice.d6(Roll.SHOT, slot, target) >= toHit);
    if (Journal.isOpen) {
      const hitChance = CombatTable.hitChance(rulings, targetClass);
      record(dice, { fired: { aircraft: slot, target, weapon, toHit, hitChance, hits } });
    }
    Gunnery.spend(sky, slot, weapon);
    sky.aircraft(slot).firedAt |= <u16>Slots.bit(target - Slots.firstOfSide(1 - sky.side));
    // AIR-34
    Damage.inflict(
      sky,
      target,
      hits,
      CombatTable.leastDamage(rulings, mount.impact),
      mount.impact,
      Fate.SHOT_DOWN,
      dice,
    );
    if (Slots.holds(sky.flying, target)) return;
    for (let left = sky.waiting; left !== 0; left &= left - 1)
      Gunnery.keepReady(sky, ctz(left), sky.aircraft(ctz(left)).ready);
  }
}
