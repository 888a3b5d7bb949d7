import { EVERYONE, Journal } from "../core/journal";
import { UMPIRE } from "../core/rules";
import { Chances, meanOf } from "../odds/chances";
import { Battle, Ship } from "./battle";
import { Gunnery, RangeBand } from "./gunnery";
import { salvo, WeaponKind } from "./salvo";
import { damageChances } from "./salvo-odds";

export class Pose {
  x: i32 = 0;
  y: i32 = 0;
  heading: i32 = 0;
}

/** One weapon's part in an attack. */
export class Shot {
  ship: i32 = 0;
  weapon: WeaponKind = WeaponKind.LASER;
  distance: i32 = 0;
  range: RangeBand = RangeBand.STANDARD;
  aimDice: i32 = 0;
  aimTarget: i32 = 0;
  power: i32 = 0;
}

export class Attack {
  shots: Shot[] = [];
  damage: Chances = new Chances();
}

export class Moved {
  ship: i32 = 0;
  steps: i32[] = [];
  from: Pose = new Pose();
  path: Pose[] = [];
  to: Pose = new Pose();
}

export class Fired {
  target: i32 = 0;
  shots: Shot[] = [];
  expectedDamage: f64 = 0;
  aimDice: i32[] = [];
  powerDice: i32[] = [];
  shieldDice: i32[] = [];
  armorDice: i32[] = [];
  hits: i32 = 0;
  successes: i32 = 0;
  saves: i32 = 0;
  damage: i32 = 0;
  structureLost: i32 = 0;
  structureLeft: i32 = 0;
  pointsLost: i32 = 0;
}

/** What `value` holds is given beside each kind. */
export enum EventKind {
  /** The round. */
  ROUND_BEGAN,
  /** The orders on detection. */
  ORDERS_GIVEN,
  ORDERS_SEALED,
  /** The orders on detection. */
  ORDERS_REVEALED,
  /** The group. */
  GROUP_ACTIVATED,
  PASSED,
  SHIP_MOVED,
  FIRED,
  /** The group. */
  FIRE_HELD,
  /** The ship. */
  SHIP_DESTROYED,
  /** The die. */
  MORALE_HELD,
  /** The die. */
  MORALE_BROKE,
}

export class Event {
  audience: u32 = EVERYONE;
  kind: EventKind = EventKind.PASSED;
  side: i32 = 0;
  value: i32 = 0;
  moved: Moved | null = null;
  fired: Fired | null = null;
}

export const journal = new Journal<Event>();

export function record(kind: EventKind, side: i32, value: i32 = 0): void {
  journal.add({ kind, side, value });
}

/** The fleet and the umpire learn the division; the others, only that it has been made. */
export function recordOrders(side: i32, detection: i32): void {
  const insiders: u32 = (1 << side) | (1 << UMPIRE);
  journal.add({ audience: insiders, kind: EventKind.ORDERS_GIVEN, side, value: detection });
  journal.add({ audience: ~insiders, kind: EventKind.ORDERS_SEALED, side });
}

export function poseOf(ship: Ship): Pose {
  return { x: ship.x, y: ship.y, heading: ship.heading };
}

/** The salvo that `Gunnery.aim` has pooled. */
export function attackOf(battle: Battle): Attack {
  const shots: Shot[] = [];
  for (let index = 0; index < salvo.size; index++) {
    const battery = salvo.battery(index);
    shots.push({
      ship: battery.ship,
      weapon: battery.kind,
      distance: Gunnery.distance(battle, battery.ship, battle.ship(salvo.target)),
      range: battery.band,
      aimDice: battery.aimDice,
      aimTarget: battery.aimTarget,
      power: battery.power,
    });
  }
  return { shots, damage: damageChances(salvo) };
}

/** The salvo has just been rolled, as the first dice of its move, at a target that had `structure`. */
export function recordSalvo(
  battle: Battle,
  faces: i32[],
  damage: i32,
  structure: i32,
  pointsLost: i32,
): void {
  const attack = attackOf(battle);
  let hits = 0;
  let aimEnd = 0;
  for (let index = 0; index < salvo.size; index++) {
    hits += salvo.battery(index).hits;
    aimEnd += salvo.battery(index).aimDice;
  }
  const powerEnd = faces.length - (salvo.successes > 0 ? salvo.shield + salvo.armor : 0);
  const fired: Fired = {
    target: salvo.target,
    shots: attack.shots,
    expectedDamage: meanOf(attack.damage),
    aimDice: faces.slice(0, aimEnd),
    powerDice: faces.slice(aimEnd, powerEnd),
    shieldDice: faces.slice(powerEnd, powerEnd + salvo.shield),
    armorDice: faces.slice(powerEnd + salvo.shield),
    hits,
    successes: salvo.successes,
    saves: salvo.successes - damage,
    damage,
    structureLost: min(damage, structure),
    structureLeft: max(structure - damage, 0),
    pointsLost,
  };
  journal.add({ kind: EventKind.FIRED, side: battle.side, fired });
  if (fired.structureLeft === 0) record(EventKind.SHIP_DESTROYED, 1 - battle.side, salvo.target);
}
