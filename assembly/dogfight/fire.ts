import { Dice } from "../core/dice";
import { Hex } from "../core/hex";
import { Journal } from "../core/journal";
import { Arcs } from "./arcs";
import { journal, Roll, Shot } from "./events";
import { Loss } from "./fate";
import { DIE_FACES, Gunnery, ShotResult } from "./gunnery";
import { lose } from "./movement";
import { Setup } from "./setup";
import { Aircraft, Sky, Slots } from "./sky";

export class Fire {
  /** MBA-32: every shooter engages every target in its arc, both in scenario order. */
  @inline static withAll(sky: Sky, shooters: u64, dice: Dice): void {
    for (let left = shooters; left !== 0; left &= left - 1) {
      const slot = Slots.first(left);
      const shooter = sky.aircraft(slot);
      const targets = Arcs.targets(sky, slot, shooter.q, shooter.r, shooter.facing);
      if (targets !== 0) Fire.engage(sky, slot, targets, dice);
    }
  }

  /** Those of the targets in its arc for which the aircraft has a shot (MBA-32, MBA-38). */
  @inline static engaged(slot: i32, targets: u64): u64 {
    let spared = targets;
    for (let shots = Setup.typeOf(slot).shots; shots > 0 && spared !== 0; shots--) spared &= spared - 1;
    return targets & ~spared;
  }

  @inline static distance(q: i32, r: i32, altitude: i32, target: Aircraft): i32 {
    const hexes = Hex.distance(target.q - q, target.r - r);
    return Gunnery.distance(hexes, target.altitude - altitude, Setup.parameters.countTargetHex);
  }

  @inline static bonus(slot: i32, target: i32): i32 {
    return Setup.typeOf(slot).fireBonus - Setup.typeOf(target).defenceBonus;
  }

  private static engage(sky: Sky, slot: i32, targets: u64, dice: Dice): void {
    const shooter = sky.aircraft(slot);
    for (let left = Fire.engaged(slot, targets); left !== 0; left &= left - 1) {
      const target = Slots.first(left);
      const distance = Fire.distance(shooter.q, shooter.r, shooter.altitude, sky.aircraft(target));
      const die = dice.d6(Roll.SHOT, slot, target);
      const isDamaged = Slots.has(sky.damaged, target);
      const result = Gunnery.result(
        die,
        distance,
        Fire.bonus(slot, target),
        Setup.parameters.hitTest,
        isDamaged,
      );
      if (Journal.isOpen) recordShot(sky, slot, target, die, result);
      if (result === ShotResult.DAMAGED) sky.damaged |= Slots.only(target);
      if (result === ShotResult.DESTROYED) lose(sky, target, Loss.SHOT_DOWN);
    }
  }
}

export function hitChance(distance: i32, bonus: i32): f64 {
  const misses = Gunnery.faces(ShotResult.MISSED, distance, bonus, Setup.parameters.hitTest, false);
  return <f64>(DIE_FACES - misses) / DIE_FACES;
}

export function aim(sky: Sky, slot: i32, target: i32): Shot {
  const shooter = sky.aircraft(slot);
  const distance = Fire.distance(shooter.q, shooter.r, shooter.altitude, sky.aircraft(target));
  const bonus = Fire.bonus(slot, target);
  const test = Setup.parameters.hitTest;
  const isDamaged = Slots.has(sky.damaged, target);
  const kills = Gunnery.faces(ShotResult.DESTROYED, distance, bonus, test, isDamaged);
  return {
    target,
    distance,
    bonus,
    hitChance: hitChance(distance, bonus),
    destroyChance: <f64>kills / DIE_FACES,
  };
}

function recordShot(sky: Sky, slot: i32, target: i32, die: i32, result: ShotResult): void {
  journal.add({ fired: { aircraft: slot, shot: aim(sky, slot, target), die, result } });
}
