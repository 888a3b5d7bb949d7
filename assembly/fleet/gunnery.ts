// Which weapons reach a target, and what they need to hit it.
import { Plane } from "../core/plane";
import { Battle, Ship, Ships } from "./battle";
import { Salvo, salvo } from "./salvo";
import { Arc, RangeFrom, Setup, StandardBand, Weapon } from "./setup";

export enum RangeBand {
  SHORT,
  STANDARD,
  MEDIUM,
  LONG,
  OUT_OF_RANGE,
}

export class Gunnery {
  /** FLT-2: the far limit of a band, which is inside it. */
  @inline static limit(weapon: Weapon, band: RangeBand): i32 {
    const rulings = Setup.parameters;
    const shift = rulings.standardBand === StandardBand.CENTRED_ON_RANGE ? weapon.delta / 2 : 0;
    const deltas = band === RangeBand.LONG ? 1 + rulings.longBandDeltas : band - RangeBand.STANDARD;
    return weapon.range + shift + deltas * weapon.delta;
  }

  @inline static band(weapon: Weapon, distance: i32): RangeBand {
    return (
      i32(distance > Gunnery.limit(weapon, RangeBand.SHORT)) +
      i32(distance > Gunnery.limit(weapon, RangeBand.STANDARD)) +
      i32(distance > Gunnery.limit(weapon, RangeBand.MEDIUM)) +
      i32(distance > Gunnery.limit(weapon, RangeBand.LONG))
    );
  }

  /** `band` for four distances, as i32. */
  @inline static bands(weapon: Weapon, distances: v128): v128 {
    const near = i32x4.add(
      i32x4.gt_s(distances, i32x4.splat(Gunnery.limit(weapon, RangeBand.SHORT))),
      i32x4.gt_s(distances, i32x4.splat(Gunnery.limit(weapon, RangeBand.STANDARD))),
    );
    const far = i32x4.add(
      i32x4.gt_s(distances, i32x4.splat(Gunnery.limit(weapon, RangeBand.MEDIUM))),
      i32x4.gt_s(distances, i32x4.splat(Gunnery.limit(weapon, RangeBand.LONG))),
    );
    return i32x4.neg(i32x4.add(near, far));
  }

  /** FLT-14, FLT-15 */
  @inline static modifier(band: RangeBand): i32 {
    const rulings = Setup.parameters;
    const beyond = select(rulings.mediumModifier, rulings.longModifier, band === RangeBand.MEDIUM);
    return select(
      beyond,
      select(rulings.shortModifier, 0, band === RangeBand.SHORT),
      band > RangeBand.STANDARD,
    );
  }

  /** FLT-5: a bit for each arc that holds the target. The diagonals part the quarters, and belong to both. */
  @inline static arcs(ship: Ship, target: Ship): i32 {
    const ahead = Plane.ahead(ship.heading, target.x - ship.x, target.y - ship.y);
    const abeam = abs(Plane.across(ship.heading, target.x - ship.x, target.y - ship.y));
    return (
      (i32(ahead >= abeam) << Arc.FORE) |
      (i32(abs(ahead) <= abeam) << Arc.BROADSIDE) |
      (i32(-ahead <= abeam) << Arc.FORE_AND_BROADSIDE) |
      (i32(-ahead >= abeam) << Arc.AFT) |
      (1 << Arc.ALL)
    );
  }

  @inline static covers(weapon: Weapon, arcs: i32): bool {
    return ((arcs >> weapon.arc) & 1) !== 0;
  }

  @inline static between(ship: Ship, other: Ship): i32 {
    return Plane.distance(other.x - ship.x, other.y - ship.y);
  }

  /** FLT-13 */
  @inline static distance(battle: Battle, slot: i32, target: Ship): i32 {
    return Setup.parameters.rangeFrom === RangeFrom.EACH_SHIP
      ? Gunnery.between(battle.ship(slot), target)
      : distanceFromGroup(battle, slot, target);
  }

  /** Whether any weapon of the ship has the target in its arc and within its range. */
  @inline static bears(battle: Battle, slot: i32, target: Ship): bool {
    const shipClass = Setup.classOf(slot);
    const distance = Gunnery.distance(battle, slot, target);
    if (distance > shipClass.reach) return false;
    const arcs = Gunnery.arcs(battle.ship(slot), target);
    let bears = 0;
    for (let index = 0; index < shipClass.weaponCount; index++) {
      const weapon = shipClass.weapon(index);
      bears |= i32(Gunnery.covers(weapon, arcs)) & i32(distance <= Gunnery.limit(weapon, RangeBand.LONG));
    }
    return bears !== 0;
  }

  /** Those of `enemies` that any of `ships` can fire at. */
  static targets(battle: Battle, ships: u64, enemies: u64): u64 {
    let targets: u64 = 0;
    for (let shooters = ships; shooters !== 0; shooters &= shooters - 1) {
      for (let left = enemies & ~targets; left !== 0; left &= left - 1) {
        const target = Ships.first(left);
        targets |= u64(Gunnery.bears(battle, Ships.first(shooters), battle.ship(target))) << target;
      }
    }
    return targets;
  }

  /** FLT-12, FLT-18: pools in `salvo` every weapon of `ships` that bears, and gives the ships that have one. */
  static aim(battle: Battle, ships: u64, target: i32): u64 {
    const hull = Setup.classOf(target).hull;
    const needed = Salvo.detectionTarget(
      battle.command(battle.side).detection,
      Setup.parameters.detectionBand,
    );
    let firing: u64 = 0;
    salvo.begin(target, hull.shield, hull.armor, Setup.parameters.powerDice);
    for (let left = ships; left !== 0; left &= left - 1) {
      const slot = Ships.first(left);
      const shipClass = Setup.classOf(slot);
      const distance = Gunnery.distance(battle, slot, battle.ship(target));
      const arcs = Gunnery.arcs(battle.ship(slot), battle.ship(target));
      for (let index = 0; index < shipClass.weaponCount; index++) {
        const weapon = shipClass.weapon(index);
        const band = Gunnery.band(weapon, distance);
        if (band === RangeBand.OUT_OF_RANGE || !Gunnery.covers(weapon, arcs)) continue;
        const battery = salvo.add(
          weapon.kind,
          weapon.aim,
          Salvo.aimTarget(needed, Gunnery.modifier(band)),
          weapon.power,
        );
        battery.ship = slot;
        battery.band = band;
        firing |= Ships.only(slot);
      }
    }
    return firing;
  }
}

function distanceFromGroup(battle: Battle, slot: i32, target: Ship): i32 {
  const placement = Setup.placement(slot);
  let nearest = i32.MAX_VALUE;
  for (let left = battle.members(placement.side, placement.group); left !== 0; left &= left - 1)
    nearest = min(nearest, Gunnery.between(battle.ship(Ships.first(left)), target));
  return nearest;
}
