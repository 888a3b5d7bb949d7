// CAM-C7 to CAM-C14: each combat unit's order for the round, and the ground that it covers.

import { overwhelms } from "../operations/presence";
import { isMoraleUnder, isShaken } from "../operations/units";
import { CombatUnit, MAX_COMBAT_UNITS } from "../state/combat";
import { Formation } from "../state/formation";
import { Luck, Purpose } from "../state/luck";
import { NONE, span } from "../state/measures";
import { Intensity, Order, Tactic } from "../state/order";
import { rulings } from "../state/setup";
import { Stance } from "../state/troops";
import { Battle, world } from "../state/world";
import { fallBack, fighters, gapOf, hoursOf, MAX_MEMBERS, ownerOf, units } from "./field";

/** CAM-A37, CAM-A48, CAM-C10 */
const FOOT_SPEED = 2000;
const HORSE_SPEED = 3000;
/** Musket range: units this close fight. */
const REACH = 150;
/** A general looks this much further for each time that he and his friends would outnumber an enemy unit. */
const CROWDING_METRES = 700;
/** And this much further for an enemy of his own arm. */
const OTHER_ARM_METRES = 1500;

/** By place in `units`: the men that each one fights in this round. */
export const opposed = new StaticArray<i32>(MAX_MEMBERS * MAX_COMBAT_UNITS);

function isPending(unit: CombatUnit, order: Order): bool {
  return (
    unit.pendingAt !== NONE &&
    unit.pendingTactic === order.tactic &&
    unit.pendingIntensity === order.intensity &&
    unit.pendingTarget === order.target &&
    unit.pendingX === order.x &&
    unit.pendingY === order.y
  );
}

/** CAM-C8, CAM-G13: the order waits its rounds, and longer from an overloaded staff. Gives whether it can apply. */
export function giveTactic(formation: Formation, order: Order): bool {
  if (!formation.isFighting || order.unit >= formation.combat.unitCount) return false;
  const rounds = rulings.tacticalDelay * world.battle(formation.combat.battle).roundMinutes;
  for (let slot = 0; slot < formation.combat.unitCount; slot++) {
    if (order.unit !== NONE && order.unit !== slot) continue;
    const unit = formation.unit(slot);
    if (isPending(unit, order)) continue;
    // Else a stream of orders would keep putting each other off.
    if (unit.pendingAt !== NONE && unit.pendingAt <= world.now) takeUpOrder(unit);
    unit.pendingAt = world.now + rounds + world.commander(order.issuer).overload * rulings.overloadDelay;
    unit.pendingTactic = order.tactic;
    unit.pendingIntensity = order.intensity;
    unit.pendingTarget = order.target;
    unit.pendingX = order.x;
    unit.pendingY = order.y;
  }
  return true;
}

function takeUpOrder(unit: CombatUnit): void {
  unit.pendingAt = NONE;
  unit.isUnderOrders = unit.pendingTactic !== Tactic.INITIATIVE;
  unit.tactic = unit.pendingTactic;
  unit.intensity = unit.pendingIntensity;
  unit.target = unit.pendingTarget;
  unit.goalX = unit.pendingX;
  unit.goalY = unit.pendingY;
}

/** CAM-C7: whether a general would leave the field to an enemy of this strength, his side having `own` men. */
export function hasLostHeart(formation: Formation, own: i32, enemy: i32): bool {
  if (formation.combat.isAtBay || overwhelms(own, enemy)) return false;
  return isMoraleUnder(formation, rulings.giveUpMorale);
}

function givesUp(battle: Battle, formation: Formation): bool {
  const side = formation.side;
  // CAM-C8: an order to withdraw takes as long to reach the line as any other.
  const isLeaving =
    formation.isRetreating &&
    formation.order.issuedAt + rulings.tacticalDelay * battle.roundMinutes < world.now;
  return isLeaving || hasLostHeart(formation, battle.menLeft(side), battle.menLeft(1 - side));
}

/** Whether most of the men that a side brought have given up or fled. */
function isCollapsing(battle: Battle, side: i32): bool {
  let steady = 0;
  for (let index = 0; index < fighters.length; index++) {
    const formation = fighters.at(index);
    if (formation.side === side && !givesUp(battle, formation))
      steady += formation.men + formation.casualties.fallen;
  }
  return 2 * steady < battle.menBrought(side);
}

/** CAM-C7: attackers attack until shaken; defenders stand, and those not pressed go to the help of those who are. */
function useInitiative(battle: Battle, unit: CombatUnit, isLost: bool, isJoined: bool): void {
  const formation = ownerOf(unit);
  unit.intensity = Intensity.NORMAL;
  unit.target = NONE;
  if (isLost || givesUp(battle, formation)) unit.tactic = Tactic.DISENGAGE;
  else if (formation.isDetachment) unit.tactic = Tactic.DEFEND;
  else if (formation.side === battle.attacker)
    unit.tactic =
      isShaken(formation) && !overwhelms(battle.menLeft(formation.side), battle.menLeft(1 - formation.side))
        ? Tactic.DEFEND
        : Tactic.ATTACK;
  else unit.tactic = isJoined && !unit.wasAttacked && !isShaken(formation) ? Tactic.ATTACK : Tactic.DEFEND;
}

export function chooseTactics(battle: Battle): void {
  const isFirstLost = isCollapsing(battle, 0);
  const isSecondLost = isCollapsing(battle, 1);
  for (let index = 0; index < units.length; index++) {
    const unit = units.at(index);
    if (unit.pendingAt !== NONE && unit.pendingAt < world.now) takeUpOrder(unit);
    const formation = ownerOf(unit);
    if (!unit.isUnderOrders || formation.isRetreating)
      useInitiative(battle, unit, formation.side === 0 ? isFirstLost : isSecondLost, battle.hasComeToBlows);
    if (formation.combat.isAtBay && unit.tactic === Tactic.DISENGAGE) unit.tactic = Tactic.DEFEND;
  }
}

/** The enemy unit to go for: of the named formation if it can be reached, else of any. Its index in `units`, or NONE. */
function pickFoe(unit: CombatUnit, target: i32, isChoosy: bool): i32 {
  const side = ownerOf(unit).side;
  let best = NONE;
  let least = i32.MAX_VALUE;
  for (let index = 0; index < units.length; index++) {
    const other = units.at(index);
    if (ownerOf(other).side === side || other.isClear || (target !== NONE && other.formation !== target))
      continue;
    let cost = gapOf(unit, other);
    if (isChoosy)
      cost +=
        (CROWDING_METRES * min(opposed[index] + unit.men, 10 * other.men)) / other.men +
        OTHER_ARM_METRES * i32(unit.isCavalry !== other.isCavalry);
    if (cost >= least) continue;
    least = cost;
    best = index;
  }
  return best === NONE && target !== NONE ? pickFoe(unit, NONE, isChoosy) : best;
}

function walk(unit: CombatUnit, x: i32, y: i32, metres: i32): void {
  const distance = span(x - unit.x, y - unit.y);
  if (distance === 0 || metres <= 0) return;
  const part = min<f64>(1, <f64>metres / distance);
  unit.x += <i32>(part * (x - unit.x));
  unit.y += <i32>(part * (y - unit.y));
}

function paceOf(battle: Battle, unit: CombatUnit): i32 {
  return <i32>(hoursOf(battle) * (unit.isCavalry ? HORSE_SPEED : FOOT_SPEED));
}

function engage(unit: CombatUnit, foe: i32): void {
  unit.foe = foe;
  units.at(foe).assailants++;
  opposed[foe] += unit.men;
}

/** CAM-C13 */
function attack(battle: Battle, unit: CombatUnit): void {
  const foe = unit.isBlown ? NONE : pickFoe(unit, unit.target, true);
  if (foe === NONE) return;
  const other = units.at(foe);
  walk(unit, other.x, other.y, min(paceOf(battle, unit), gapOf(unit, other) - REACH / 2));
  if (gapOf(unit, other) <= REACH) engage(unit, foe);
}

/** CAM-C10, CAM-C11: in short bounds, so that it meets whoever is in its way. */
function move(battle: Battle, unit: CombatUnit): void {
  for (let left = paceOf(battle, unit); left > 0; left -= REACH) {
    const foe = pickFoe(unit, NONE, false);
    const other = units.at(max(0, foe));
    const isInTheWay =
      <i64>(other.x - unit.x) * (unit.goalX - unit.x) + <i64>(other.y - unit.y) * (unit.goalY - unit.y) > 0;
    if (foe !== NONE && isInTheWay && gapOf(unit, other) <= REACH) {
      if (100 * unit.men >= rulings.attackOdds * other.men) engage(unit, foe);
      else unit.isHolding = true;
      return;
    }
    walk(unit, unit.goalX, unit.goalY, min(left, REACH));
  }
  if (unit.x === unit.goalX && unit.y === unit.goalY) unit.tactic = Tactic.DEFEND;
}

/** CAM-C14 */
function disengage(battle: Battle, unit: CombatUnit, index: i32): void {
  let isCovered = unit.duels === 0;
  for (let other = 0; other < units.length && !isCovered; other++) {
    const friend = units.at(other);
    isCovered =
      ownerOf(friend).side === ownerOf(unit).side &&
      friend.tactic !== Tactic.DISENGAGE &&
      gapOf(unit, friend) <= rulings.sectorWidth;
  }
  Luck.open(Purpose.MANOEUVRE, unit.formation, index);
  unit.isClear = isCovered || Luck.chance(rulings.disengageChance);
  if (unit.isClear) fallBack(battle, unit, paceOf(battle, unit));
}

/** Leaves in each attacking unit's `foe` the unit that it has reached. */
export function manoeuvre(battle: Battle): void {
  for (let index = 0; index < units.length; index++) {
    const unit = units.at(index);
    unit.foe = NONE;
    unit.assailants = opposed[index] = 0;
    unit.isClear = false;
    unit.isHolding = unit.tactic === Tactic.DEFEND;
    if (unit.tactic === Tactic.DISENGAGE) disengage(battle, unit, index);
  }
  for (let index = 0; index < units.length; index++) {
    const unit = units.at(index);
    if (!isReady(ownerOf(unit))) continue;
    if (unit.tactic === Tactic.ATTACK) attack(battle, unit);
    else if (unit.tactic === Tactic.MOVE) move(battle, unit);
  }
  for (let index = 0; index < units.length; index++)
    if (units.at(index).foe !== NONE) opposed[index] += units.at(units.at(index).foe).men;
}

/** CAM-B5 */
export function isReady(formation: Formation): bool {
  return formation.stance === Stance.BATTLE_ORDER;
}
