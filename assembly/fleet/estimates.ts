// Quick guesses at damage, for the bots. No rule depends on them.
import { Plane } from "../core/plane";
import { Battle, Ship, Ships } from "./battle";
import { Bearings, ONE_BYTE } from "./bearings";
import { Gunnery, RangeBand } from "./gunnery";
import { Salvo } from "./salvo";
import { Arc, Setup, ShipClass, Weapon } from "./setup";

/** A ship that must turn to bring a weapon to bear seldom closes the range as well. */
const CLOSING_WHEN_TURNING: f32 = 0.6;
/** A sixth for each face of an aim die, and a half for each power die. */
const TWELFTH: f32 = 1.0 / 12;

export class Estimates {
  @inline static detectionTarget(detection: i32): i32 {
    return Salvo.detectionTarget(detection, Setup.parameters.detectionBand);
  }

  /** The faces of an aim die that hit in a range band. */
  @inline private static facesAt(band: RangeBand, needed: i32): i32 {
    return 7 - Salvo.aimTarget(needed, Gunnery.modifier(band));
  }

  /** A byte for each band, as `successes` takes them. Out of range has none. */
  @inline static facesByBand(needed: i32): v128 {
    let faces = 0;
    faces |= Estimates.facesAt(RangeBand.SHORT, needed);
    faces |= Estimates.facesAt(RangeBand.STANDARD, needed) << (8 * RangeBand.STANDARD);
    faces |= Estimates.facesAt(RangeBand.MEDIUM, needed) << (8 * RangeBand.MEDIUM);
    faces |= Estimates.facesAt(RangeBand.LONG, needed) << (8 * RangeBand.LONG);
    return i32x4(faces, 0, 0, 0);
  }

  /** The mean power successes of one weapon at four distances, as f32. */
  @inline static successes(weapon: Weapon, distances: v128, facesByBand: v128): v128 {
    const faces = i8x16.swizzle(
      facesByBand,
      v128.or(Gunnery.bands(weapon, distances), i32x4.splat(ONE_BYTE)),
    );
    const dice = f32x4.convert_i32x4_s(i32x4.mul(faces, i32x4.splat(weapon.aim * weapon.power)));
    return f32x4.mul(dice, f32x4.splat(TWELFTH));
  }

  /** The mean power successes of a ship that fires from where it stands. */
  @inline static fromPose(shipClass: ShipClass, pose: Ship, target: Ship, distance: i32, needed: i32): f32 {
    if (distance > shipClass.reach) return 0;
    const arcs = Gunnery.arcs(pose, target);
    let successes: f32 = 0;
    for (let index = 0; index < shipClass.weaponCount; index++) {
      const weapon = shipClass.weapon(index);
      const band = Gunnery.band(weapon, distance);
      if (Gunnery.covers(weapon, arcs) && band !== RangeBand.OUT_OF_RANGE)
        successes += <f32>(Estimates.facesAt(band, needed) * weapon.aim * weapon.power) * TWELFTH;
    }
    return successes;
  }

  /** The same against four targets, for a ship that may move first. */
  @inline private static against(
    shipClass: ShipClass,
    pose: Ship,
    moves: bool,
    xs: v128,
    ys: v128,
    faces: v128,
  ): v128 {
    const speed = select(shipClass.hull.speed, 0, moves);
    const rotations = select(shipClass.hull.rotations, 0, moves);
    const dx = i32x4.sub(xs, i32x4.splat(pose.x));
    const dy = i32x4.sub(ys, i32x4.splat(pose.y));
    const distances = Plane.distances(dx, dy);
    let successes = f32x4.splat(0);
    if (i32x4.all_true(i32x4.gt_s(distances, i32x4.splat(shipClass.reach + speed)))) return successes;
    const arcs = Bearings.arcs(Bearings.of(pose.heading, dx, dy), 0);
    const cannotTurn = i32x4.splat(-i32(rotations < 1));
    const isAstern = Bearings.lack(arcs, Arc.FORE_AND_BROADSIDE);
    const cannotFace = v128.or(cannotTurn, v128.and(isAstern, i32x4.splat(-i32(rotations < 2))));
    const whenTurning = v128.andnot(i32x4.splat(<i32>(<f32>speed * CLOSING_WHEN_TURNING)), cannotFace);
    const closing = v128.bitselect(whenTurning, i32x4.splat(speed), Bearings.lack(arcs, Arc.FORE));
    const ranges = i32x4.max_s(i32x4.sub(distances, closing), i32x4.splat(0));
    for (let index = 0; index < shipClass.weaponCount; index++) {
      const weapon = shipClass.weapon(index);
      const cannotBear = v128.and(
        Bearings.lack(arcs, weapon.arc),
        weapon.arc === Arc.FORE ? cannotFace : cannotTurn,
      );
      successes = f32x4.add(successes, v128.andnot(Estimates.successes(weapon, ranges, faces), cannotBear));
    }
    return successes;
  }

  /** The structure that this many successes take, on average: near their excess over the saves once they are many. */
  @inline static damage(successes: f32, target: ShipClass): f32 {
    const saves = <f32>0.5 * <f32>target.hull.armor + <f32>0.4 * <f32>target.hull.shield;
    return (successes * successes) / (successes + saves + <f32>0.01);
  }

  /** The most structure that `ships` should take from one enemy. Those in `moving` move first. */
  static strike(battle: Battle, side: i32, ships: u64, moving: u64, needed: i32): f32 {
    const faces = Estimates.facesByBand(needed);
    let best = f32x4.splat(0);
    for (let enemies = battle.fleet(1 - side); enemies !== 0; ) {
      // The last enemy is taken again to fill the lanes.
      const first = Ships.first(enemies);
      const second = Estimates.following(enemies, first);
      const third = Estimates.following(enemies, second);
      const fourth = Estimates.following(enemies, third);
      enemies &= (<u64>-2) << fourth;
      const xs = i32x4(
        battle.ship(first).x,
        battle.ship(second).x,
        battle.ship(third).x,
        battle.ship(fourth).x,
      );
      const ys = i32x4(
        battle.ship(first).y,
        battle.ship(second).y,
        battle.ship(third).y,
        battle.ship(fourth).y,
      );
      let successes = f32x4.splat(0);
      for (let left = ships; left !== 0; left &= left - 1) {
        const slot = Ships.first(left);
        const own = Estimates.against(
          Setup.classOf(slot),
          battle.ship(slot),
          Ships.has(moving, slot),
          xs,
          ys,
          faces,
        );
        successes = f32x4.add(successes, own);
      }
      if (!v128.any_true(successes)) continue;
      const taken = f32x4(
        Estimates.taken(battle, first, f32x4.extract_lane(successes, 0)),
        Estimates.taken(battle, second, f32x4.extract_lane(successes, 1)),
        Estimates.taken(battle, third, f32x4.extract_lane(successes, 2)),
        Estimates.taken(battle, fourth, f32x4.extract_lane(successes, 3)),
      );
      best = f32x4.pmax(best, taken);
    }
    best = f32x4.pmax(best, i64x2.shuffle(best, best, 1, 0));
    return f32x4.extract_lane(f32x4.pmax(best, i32x4.shuffle(best, best, 1, 0, 3, 2)), 0);
  }

  /** The next of these ships after a slot, or that slot if there is none. */
  @inline private static following(ships: u64, slot: i32): i32 {
    const later = ships & ((<u64>-2) << slot);
    return select(Ships.first(later), slot, later !== 0);
  }

  /** `damage`, up to what the ship has left. */
  @inline static taken(battle: Battle, slot: i32, successes: f32): f32 {
    const damage = f32x4.splat(Estimates.damage(successes, Setup.classOf(slot)));
    return f32x4.extract_lane(f32x4.pmin(damage, f32x4.splat(<f32>battle.ship(slot).structure)), 0);
  }

  /** The strikes of the best `count` of these groups, each of which is also worth `bonus` for being activated. */
  static bestStrikes(battle: Battle, side: i32, groups: u32, count: i32, needed: i32, bonus: f32): f32 {
    let size = 0;
    for (let left = count > 0 ? groups : 0; left !== 0; left &= left - 1) {
      const ships = battle.members(side, ctz(left));
      const strike = Estimates.strike(battle, side, ships, ships, needed) + bonus;
      let place = size++;
      for (; place > 0 && ranked[place - 1] < strike; place--) ranked[place] = ranked[place - 1];
      ranked[place] = strike;
    }
    let total: f32 = 0;
    for (let place = 0; place < min(size, count); place++) total += ranked[place];
    return total;
  }
}

const ranked = new StaticArray<f32>(32);
