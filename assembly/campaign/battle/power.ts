// What a combat unit is worth against a given enemy.

import { isBridged } from "../map/crossings";
import { distanceToTown, isAcrossRiver, terrainAt, weatherNear } from "../map/ground";
import { supportingFire, wantFactor, worksFactor } from "../operations/advantages";
import { isToken } from "../operations/presence";
import { radiusOfMen } from "../operations/units";
import { CombatUnit } from "../state/combat";
import { Presence } from "../state/commander";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { NONE, POINT, percent, span } from "../state/measures";
import { Intensity } from "../state/order";
import { plan, rulings, Setup, Terrain, Weather } from "../state/setup";
import { Artillery, Cavalry, Quality } from "../state/troops";
import { Battle, world } from "../state/world";
import { fighters, MAX_SECTORS, ownerOf, sectorAt, units } from "./field";
import { isReady } from "./tactics";

/** CAM-C20: a park outranks a well-equipped unit, which outranks the rest. */
enum Guns {
  ORDINARY,
  WELL_EQUIPPED,
  PARK,
}

const guns = new StaticArray<i32>(2 * MAX_SECTORS);
const hasInfantry = new StaticArray<bool>(2 * MAX_SECTORS);

/**
 * Notes what each side has in each sector; an attacker counts in the sector of his foe. A park stands with its
 * formation's first unit (CAM-A50, CAM-A51).
 */
export function surveySectors(battle: Battle): void {
  for (let cell = 0; cell < 2 * MAX_SECTORS; cell++) {
    guns[cell] = Guns.ORDINARY;
    hasInfantry[cell] = false;
  }
  for (let index = 0; index < units.length; index++) {
    const unit = units.at(index);
    const formation = ownerOf(unit);
    const front = unit.foe === NONE ? unit : units.at(unit.foe);
    unit.sector = sectorAt(battle, front.x, front.y);
    const cell = 2 * unit.sector + formation.side;
    if (unit.isClear) continue;
    if (!unit.isCavalry) hasInfantry[cell] = true;
    if (isToken(formation.men, battle.menLeft(formation.side) / battle.sectors) && !formation.hasPark)
      continue;
    if (formation.hasPark && unit === formation.unit(0)) guns[cell] = Guns.PARK;
    else if (formation.artillery === Artillery.WELL_EQUIPPED)
      guns[cell] = max(guns[cell], Guns.WELL_EQUIPPED);
  }
}

/** CAM-C18, CAM-C20, CAM-C21, CAM-A53 */
export function hasSuperiority(side: i32, sector: i32): bool {
  return guns[2 * sector + side] > guns[2 * sector + 1 - side];
}

/** CAM-G13: counts the combat units that each commander has in battle. */
export function weighCommands(): void {
  for (let index = 0; index < fighters.length; index++) {
    const seat = fighters.at(index).commander;
    let count = 0;
    for (let other = 0; other < fighters.length; other++)
      if (fighters.at(other).commander === seat) count += fighters.at(other).combat.unitCount;
    world.commander(seat).overload = max(0, count - Setup.seat(seat).capacity);
  }
}

export function strainOf(formation: Formation): f64 {
  return 1 + percent(rulings.overloadPenalty * world.commander(formation.commander).overload);
}

/** CAM-A38, CAM-A41, CAM-A42, CAM-A44, CAM-A46 */
function matchUp(unit: CombatUnit, foe: CombatUnit, isAttacking: bool): f64 {
  if (!unit.isCavalry) return 1;
  const kind = ownerOf(unit).cavalryClass;
  const worth = kind === Cavalry.COSSACK ? percent(rulings.cossackCombat) : 1;
  if (foe.isCavalry) {
    if (kind === Cavalry.HEAVY) return percent(rulings.heavyVsCavalry);
    return kind !== Cavalry.MEDIUM && ownerOf(foe).cavalryClass === Cavalry.HEAVY
      ? worth * percent(rulings.lightVsHeavy)
      : worth;
  }
  const support = hasInfantry[2 * unit.sector + ownerOf(unit).side] ? 1 : percent(rulings.unsupportedCavalry);
  if (kind === Cavalry.HEAVY) return support * (isAttacking ? percent(rulings.heavyCharge) : 1);
  return (
    support * worth * percent(kind === Cavalry.MEDIUM ? rulings.mediumVsInfantry : rulings.lightVsInfantry)
  );
}

/** Ruins give no cover (CAM-D25). */
function isInTown(unit: CombatUnit, town: i32): bool {
  return distanceToTown(unit.x, unit.y, town) < rulings.townRadius && !world.town(town).isRuined;
}

/** CAM-C12, CAM-H6 */
function defenceFactor(battle: Battle, unit: CombatUnit, foe: CombatUnit): f64 {
  const terrain = terrainAt(unit.x, unit.y);
  let ground = 100;
  if (terrain === Terrain.BROKEN || terrain === Terrain.MOUNTAIN) ground = rulings.heightDefence;
  else if (terrain !== Terrain.PLAIN || isInTown(unit, battle.near)) ground = rulings.coverDefence;
  const attacker = ownerOf(foe).place;
  if (isAcrossRiver(attacker.x, attacker.y, unit.x, unit.y)) {
    const hasBridge = isBridged(attacker, ownerOf(unit).place, ownerOf(foe).side);
    ground = max(
      ground,
      hasBridge ? rulings.riverDefence : max(rulings.riverDefence, rulings.unbridgedDefence),
    );
  }
  return percent(rulings.defenceBonus) * percent(ground) * worksFactor(ownerOf(unit), unit.x, unit.y);
}

/** CAM-G9, CAM-G10, CAM-G12 */
function leadership(unit: CombatUnit, isAttacking: bool): f64 {
  const formation = ownerOf(unit);
  let best = 0;
  for (let seat = 0; seat < plan.seats; seat++) {
    const bonus = isAttacking ? Setup.seat(seat).attackBonus : Setup.seat(seat).defenceBonus;
    const commander = world.commander(seat);
    if (bonus <= best || commander.side !== formation.side || commander.isDeputy) continue;
    if (commander.presence !== Presence.AT_HEADQUARTERS && commander.presence !== Presence.LEADING) continue;
    if (span(commander.person.x - unit.x, commander.person.y - unit.y) > rulings.inspirationRadius) continue;
    best = bonus;
  }
  return percent(100 + best) * (formation.combat.leader === NONE ? 1 : percent(rulings.leaderBonus));
}

/** CAM-A8, CAM-C15: what does not depend on the enemy. */
function condition(battle: Battle, formation: Formation): f64 {
  let worth = percent(100 + (formation.quality - Quality.EXPERIENCED) * rulings.qualityCombat);
  worth *= 1 - (percent(rulings.fatigueCombat) * formation.fatigue) / (100 * POINT);
  worth *= wantFactor(formation);
  if (!isReady(formation)) worth *= percent(rulings.unreadyPower);
  worth *= formation.side === 0 ? battle.firstForm : battle.secondForm;
  Luck.open(Purpose.ROUND, formation.index);
  return (worth * Luck.swing(rulings.roundLuck)) / strainOf(formation);
}

/** What each of its men is worth against one foe, in the sector where they meet: 1 for the common soldier. */
export function powerOf(
  battle: Battle,
  unit: CombatUnit,
  foe: CombatUnit,
  isAttacking: bool,
  sector: i32,
): f64 {
  const formation = ownerOf(unit);
  let power = condition(battle, formation) * matchUp(unit, foe, isAttacking) * leadership(unit, isAttacking);
  if (hasSuperiority(formation.side, sector)) power *= percent(rulings.artilleryBonus);
  power *= supportingFire(formation.side, battle.near, unit.x, unit.y, radiusOfMen(unit.men));
  // CAM-A54
  if (ownerOf(foe).artillery === Artillery.UNDER_EQUIPPED && formation.artillery !== Artillery.UNDER_EQUIPPED)
    power *= percent(rulings.poorArtillery);
  // CAM-H11
  if (isAttacking && weatherNear(battle.near) >= Weather.STORM) power *= percent(rulings.stormAttack);
  return !isAttacking && unit.isHolding ? power * defenceFactor(battle, unit, foe) : power;
}

/** CAM-C12, CAM-C13: how an intensity scales both sides' losses. */
export function tempo(intensity: Intensity, step: i32): f64 {
  return percent(100 + (intensity - Intensity.NORMAL) * step);
}
